import type { TriagedOutcome } from '../formats/outcome.js';
import { counted } from '../formats/text.js';
import type { TestCase, TestRun } from '../runners/test-case.js';
import { causeOf } from './cause.js';
import { changesForeignDependencies, comparableBase, type Change } from './change.js';
import {
  inBatches,
  isRunnable,
  outputOf,
  runsAlongside,
  type Failure,
  type RunnableFailure,
} from './failure.js';
import { Observation, type ObservedStatus } from './observation.js';
import { environmentalLine, failAlike, lastLines } from './symptoms.js';
import type { Tester } from './tester.js';
import { widen } from './widening.js';

/** What the re-runs of one failure showed. */
interface History {
  failure: RunnableFailure;
  /** Short runs, shared with the other failures. */
  reruns: ObservedStatus[];
  /** In each of them it failed with another error than in the suite. */
  differsAlone?: boolean;
  /** A second run of the whole suite, for a test that failed in none of them. */
  inSuite?: ObservedStatus;
  onBase?: { status: ObservedStatus; failsAlike: boolean; ranNoTest: boolean };
}

const COPY_MAY_DIFFER =
  " (If it works in your checkout, PRoctor's scratch copy may differ from that: `setup` in " +
  '.pr-test.yml can supply what it lacks.)';

/** Finds, by re-running and before any money is spent, the failures that the change did not cause. */
export async function triage(
  failures: readonly Failure[],
  tester: Tester,
  change: Change,
): Promise<Failure[]> {
  const histories = new Map<Failure, History>(
    failures
      .filter(isRunnable)
      .filter(({ test, result }) => test.status === 'fail' && result.reason !== 'environment')
      .map((failure) => [failure, { failure, reruns: [] }]),
  );
  const observe = async (
    subjects: readonly RunnableFailure[],
    run: ReturnType<Tester['rerun']>,
    note: (history: History, seen: Observation) => void,
  ): Promise<void> => {
    const seen = new Observation(await run);
    const asked = new Set(subjects);
    for (const history of histories.values()) if (asked.has(history.failure)) note(history, seen);
  };
  const where = (holds: (history: History) => boolean): RunnableFailure[] =>
    [...histories.values()].filter(holds).map(({ failure }) => failure);
  const commit = failures[0]?.commit ?? change.head;

  const rerunOnHead = async (isAsked: (history: History) => boolean): Promise<void> => {
    for (const batch of inBatches(where(isAsked))) {
      await observe(batch, tester.rerun(commit, testsOf(batch)), (history, seen) => {
        history.reruns.push(seen.statusOf(history.failure.test));
        history.differsAlone =
          history.differsAlone !== false && !failsAlikeIn(seen, history.failure.test);
      });
    }
  };
  const isLost = ({ failure, reruns }: History): boolean =>
    failure.test.kind === 'test' && reruns[0] === 'absent';

  await rerunOnHead(() => true);
  if (await tester.learnVaryingNames(commit, testsOf(where(isLost)))) {
    for (const history of [...histories.values()].filter(isLost)) history.reruns = [];
    await rerunOnHead(({ reruns }) => reruns.length === 0);
  }
  // Twice, because a test that fails on every other run would fail once too. A long or hanging run is not repeated.
  await rerunOnHead(({ failure }) => runsAlongside(failure));

  const onlyInSuite = where(
    ({ reruns, failure }) => !reruns.includes('fail') && failure.test.selector !== undefined,
  );
  if (onlyInSuite.length > 0) {
    await observe(onlyInSuite, tester.suiteAgain(commit), (history, seen) => {
      history.inSuite = seen.statusOf(history.failure.test);
    });
  }

  const base = comparableBase(change);
  if (base) {
    const noteBase = (history: History, seen: Observation): void => {
      const { test } = history.failure;
      history.onBase = {
        status: seen.statusOf(test),
        failsAlike: failsAlikeIn(seen, test),
        ranNoTest: seen.statusOf(test) !== 'pass' && !ranTestsOf(test, seen.run),
      };
    };
    const added = new Set(change.files.filter(({ before }) => !before).map(({ path }) => path));
    const asked = (history: History): boolean =>
      !isFlaky(history) && !added.has(history.failure.test.file ?? '');
    for (const batch of inBatches(where((history) => asked(history) && !history.inSuite))) {
      await observe(batch, tester.rerun(base, testsOf(batch)), noteBase);
    }
    const failingThere = where(({ onBase }) => onBase?.status === 'fail');
    for (const [original, { failure, seen }] of await widen(tester, base, failingThere)) {
      const history = histories.get(original);
      if (history) noteBase(Object.assign(history, { failure }), seen);
    }
    const orderDependent = where((history) => asked(history) && history.inSuite !== undefined);
    if (orderDependent.length > 0) await observe(orderDependent, tester.suite(base), noteBase);
  }

  const wholeRun = histories.size > 0 ? await tester.suite(commit) : undefined;
  return failures.map((failure) => {
    const history = histories.get(failure);
    return history && wholeRun
      ? verdictFrom(history, wholeRun, change)
      : verdictWithoutReruns(failure);
  });
}

function failsAlikeIn(seen: Observation, test: TestCase): boolean {
  const other = seen.find(test);
  if (other?.status !== 'fail') return false;
  // A step after the tests shares its output with them, and theirs differs from commit to commit.
  const telling = test.kind === 'command' && ranTestsOf(test, seen.run) ? lastLines : String;
  return failAlike(telling(other.message), telling(test.message));
}

function ranTestsOf({ suite }: TestCase, { cases }: TestRun): boolean {
  return cases.some((test) => test.kind === 'test' && test.suite === suite);
}

function testsOf(batch: readonly RunnableFailure[]): TestCase[] {
  return batch.map(({ test }) => test);
}

function isFlaky({ reruns, inSuite }: History): boolean {
  return inSuite ? inSuite === 'pass' : reruns.includes('pass');
}

function verdictFrom(history: History, wholeRun: TestRun, change: Change): Failure {
  const { reruns, inSuite, onBase, differsAlone } = history;
  const needsSuite = history.failure.needsSuite === true || inSuite !== undefined;
  const failure = { ...history.failure, needsSuite, differsAlone, onBase: onBase?.status };
  const excused = (outcome: TriagedOutcome, detail: string): Failure => ({
    ...failure,
    excuse: { outcome, detail },
  });

  if (isFlaky(history)) {
    const all = inSuite ? [...reruns, inSuite] : reruns;
    const passes = all.filter((status) => status === 'pass').length;
    return excused(
      'flaky',
      `It passed ${passes} of ${counted(all.length, 're-run')} on the same code.`,
    );
  }
  // A machine on which the base passes is sound, and a dependency bump is the change's doing.
  const testFile = change.files.find(({ path }) => path === failure.test.file)?.after;
  const symptom = environmentalLine(outputOf(failure), testFile?.content.toString());
  if (symptom && onBase?.status !== 'pass' && !changesForeignDependencies(change)) {
    return excused('environment', `The machine looks to be at fault: ${symptom.slice(0, 200)}`);
  }
  if (!onBase) return failure;
  const cause = causeOf(outputOf(failure));
  const neverStarts = onBase.ranNoTest && !ranTestsOf(failure.test, wholeRun);
  // A plain command never lists tests, so only a like error shows that it did not get going.
  if (neverStarts && !failure.test.isPlain) {
    return excused('environment', `No test ran, on the base either: ${cause}${COPY_MAY_DIFFER}`);
  }
  if (onBase.failsAlike) {
    const hint = neverStarts ? COPY_MAY_DIFFER : '';
    return excused('pre_existing', `The error is the same there: ${cause}${hint}`);
  }
  return failure;
}

function verdictWithoutReruns(failure: Failure): Failure {
  if (failure.result.reason === 'environment') {
    const detail = `It could not run here: ${causeOf(outputOf(failure))}`;
    return { ...failure, excuse: { outcome: 'environment', detail } };
  }
  if (!failure.test) return failure;
  const detail =
    failure.test.status === 'pass'
      ? "It passes on this commit. If it failed in a pull request's CI, it may fail only once merged with the base."
      : 'It is skipped here, so the failure could not be seen.';
  return { ...failure, excuse: { outcome: 'not_reproduced', detail } };
}
