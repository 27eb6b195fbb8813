import type { TriagedOutcome } from '../formats/outcome.js';
import { counted, firstLine } from '../formats/text.js';
import { changesDependencies, comparableBase, type Change } from './change.js';
import {
  inBatches,
  isRunnable,
  outputOf,
  runsAlongside,
  type Failure,
  type RunnableFailure,
} from './failure.js';
import { Observation, type Standing } from './observation.js';
import { environmentalLine, failAlike } from './symptoms.js';
import type { Tester } from './tester.js';

export interface Triaged {
  /** With what triage learned about how to check it. */
  failure: Failure;
  /** Why the change is not to blame. Absent when it is. */
  excuse?: { outcome: TriagedOutcome; detail: string };
}

/** What the re-runs of one failure showed. */
interface History {
  failure: RunnableFailure;
  alone: Standing[];
  /** A second run of the whole suite, for a test that never failed alone. */
  inSuite?: Standing;
  onBase?: { standing: Standing; message: string };
}

/** Two, because a test that fails on every other run would fail a single one too. */
const RERUNS = 2;

/** Finds, by re-running and before any money is spent, the failures that the change did not cause. */
export async function triage(
  failures: readonly Failure[],
  tester: Tester,
  change: Change,
): Promise<Triaged[]> {
  const histories = new Map<Failure, History>(
    failures
      .filter(isRunnable)
      .filter(({ test, result }) => test.status === 'fail' && result.reason !== 'environment')
      .map((failure) => [failure, { failure, alone: [] }]),
  );
  const observe = async (
    subjects: readonly RunnableFailure[],
    run: ReturnType<Tester['rerun']>,
    note: (history: History, seen: Observation) => void,
  ): Promise<void> => {
    const seen = new Observation(await run);
    for (const history of subjects.flatMap((failure) => histories.get(failure) ?? []))
      note(history, seen);
  };
  const where = (holds: (history: History) => boolean): RunnableFailure[] =>
    [...histories.values()].filter(holds).map(({ failure }) => failure);
  const commit = failures[0]?.commit ?? change.head;

  for (let rerun = 0; rerun < RERUNS; rerun += 1) {
    // A long or hanging run is repeated only once.
    for (const batch of inBatches(where(({ failure }) => rerun === 0 || runsAlongside(failure)))) {
      await observe(batch, tester.rerun(commit, testsOf(batch)), (history, seen) =>
        history.alone.push(seen.standingOf(history.failure.test)),
      );
    }
  }

  const neverAlone = where(
    ({ alone, failure }) => !alone.includes('fail') && failure.test.selector !== undefined,
  );
  if (neverAlone.length > 0) {
    await observe(neverAlone, tester.suiteAgain(commit), (history, seen) => {
      history.inSuite = seen.standingOf(history.failure.test);
    });
  }

  const base = comparableBase(change);
  if (base) {
    const noteBase = (history: History, seen: Observation): void => {
      const { test } = history.failure;
      history.onBase = { standing: seen.standingOf(test), message: seen.explain(test) };
    };
    const added = new Set(change.files.filter(({ before }) => !before).map(({ path }) => path));
    const asked = (history: History): boolean =>
      !isFlaky(history) && !added.has(history.failure.test.file ?? '');
    for (const batch of inBatches(where((history) => asked(history) && !history.inSuite))) {
      await observe(batch, tester.rerun(base, testsOf(batch)), noteBase);
    }
    const orderDependent = where((history) => asked(history) && history.inSuite !== undefined);
    if (orderDependent.length > 0) await observe(orderDependent, tester.suite(base), noteBase);
  }

  return failures.map((failure) => {
    const history = histories.get(failure);
    return history ? verdictFrom(history, change) : verdictWithoutReruns(failure);
  });
}

function testsOf(batch: readonly RunnableFailure[]): RunnableFailure['test'][] {
  return batch.map(({ test }) => test);
}

function isFlaky({ alone, inSuite }: History): boolean {
  return inSuite ? inSuite === 'pass' : alone.includes('pass');
}

function verdictFrom(history: History, change: Change): Triaged {
  const { alone, inSuite, onBase } = history;
  const failure = { ...history.failure, needsSuite: inSuite !== undefined };
  const excused = (outcome: TriagedOutcome, detail: string): Triaged => ({
    failure,
    excuse: { outcome, detail },
  });

  if (isFlaky(history)) {
    const reruns = inSuite ? [...alone, inSuite] : alone;
    const passes = reruns.filter((standing) => standing === 'pass').length;
    return excused(
      'flaky',
      `It passed ${passes} of ${counted(reruns.length, 're-run')} on the same code.`,
    );
  }
  // A machine on which the base passes is sound, and a dependency bump is the change's doing.
  const symptom = environmentalLine(outputOf(failure));
  if (symptom && onBase?.standing !== 'pass' && !changesDependencies(change)) {
    return excused('environment', `The machine looks to be at fault: ${symptom.slice(0, 200)}`);
  }
  if (onBase?.standing === 'fail' && failAlike(onBase.message, failure.test.message)) {
    return excused('pre_existing', 'It fails in the same way on the base.');
  }
  return { failure };
}

function verdictWithoutReruns(failure: Failure): Triaged {
  if (failure.result.reason === 'environment') {
    const detail = `It could not run here: ${firstLine(failure.result.evidence).slice(0, 200)}`;
    return { failure, excuse: { outcome: 'environment', detail } };
  }
  if (!failure.test) return { failure };
  const detail =
    failure.test.status === 'pass'
      ? "It passes on this commit. If it failed in a pull request's CI, it may fail only once merged with the base."
      : 'It is skipped here, so the failure could not be seen.';
  return { failure, excuse: { outcome: 'not_reproduced', detail } };
}
