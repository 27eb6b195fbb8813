import { compareCheck } from '../../checks/compare.js';
import type { TestCase } from '../../runners/test-case.js';
import { pathsIn } from '../../workspace/file-change.js';
import type { TestEnvironment } from '../environment.js';
import { outputOfCheck } from '../failing-checks.js';
import { inBatches, isRunnable, type Failure, type RunnableFailure } from '../failure.js';
import { isRetired, retirementOf } from '../rules/retired-tests.js';
import { parseChanges } from '../rules/test-code.js';
import { testEditsOf } from '../rules/test-edits.js';
import { pairUnits } from '../rules/test-pairs.js';
import { Observation, type ObservedStatus } from '../observation.js';
import { widen } from '../widening.js';

export interface Retest {
  status: ObservedStatus;
  /** Why it did not pass. */
  output: string;
}

/** Says whether a failure passes on a commit. It runs a test once for each tree. */
export class Retester {
  private readonly results = new Map<string, Retest>();
  private readonly widened = new Map<string, RunnableFailure>();

  constructor(private readonly environment: TestEnvironment) {}

  /** A check passes once it has lost the faults that the change brought, and gained none. */
  async retest(commit: string, failure: Failure): Promise<Retest> {
    const { check } = failure;
    if (!check) {
      const [result] = await this.retestAll(commit, [failure].filter(isRunnable));
      return result ?? { status: 'absent', output: '' };
    }
    const now = await compareCheck(this.environment.checkRunner, check, check.since, commit);
    if (now.status === 'introduced') return { status: 'fail', output: outputOfCheck(now) };
    return now.status === 'unavailable'
      ? { status: 'absent', output: now.reason }
      : { status: 'pass', output: '' };
  }

  /**
   * As `retest`, for a verdict on the failure's own patch. Where the base has not shown that the
   * test can pass alone, it may need an earlier one, so wider runs get a say.
   */
  async retestWidening(commit: string, failure: Failure, mayRunSuite = true): Promise<Retest> {
    const { tester, repository } = this.environment;
    const alone = await this.retest(commit, failure);
    if (alone.status !== 'fail' || !isRunnable(failure)) return alone;
    if (failure.onBase === 'pass' || failure.passesNeeded) return alone;
    const [wider] = (await widen(tester, commit, [this.asRun(failure)], mayRunSuite)).values();
    if (!wider) return alone;
    const result = resultIn(wider.seen, failure.test);
    if (result.status !== 'pass') return result;
    this.widened.set(failure.result.id, wider.failure);
    this.results.set(keyOn(await repository.treeOf(commit), failure), result);
    return result;
  }

  /** The failure with as much around its test as that has been found to need. */
  asRun<T extends Failure>(failure: T): T | RunnableFailure {
    return this.widened.get(failure.result.id) ?? failure;
  }

  /** Those of the failures that pass on the commit. Tests share runs where they can. */
  async passing(commit: string, failures: readonly Failure[]): Promise<Failure[]> {
    await this.retestAll(commit, failures.filter(isRunnable));
    const passing: Failure[] = [];
    for (const failure of failures) {
      if ((await this.retest(commit, failure)).status === 'pass') passing.push(failure);
    }
    return passing;
  }

  private async retestAll(
    commit: string,
    failures: readonly RunnableFailure[],
  ): Promise<(Retest | undefined)[]> {
    const tree = await this.environment.repository.treeOf(commit);
    const keyOf = (failure: Failure): string => keyOn(tree, failure);
    const unknown = failures.filter((one) => !this.results.has(keyOf(one)));
    for (const batch of inBatches(unknown.map((one) => this.asRun(one)))) {
      const seen = await this.observe(commit, batch);
      for (const failure of batch) {
        this.results.set(keyOf(failure), await this.repeatIfFlaky(commit, failure, seen));
      }
    }
    return failures.map((failure) => this.results.get(keyOf(failure)));
  }

  private async observe(commit: string, batch: readonly RunnableFailure[]): Promise<Observation> {
    const { tester } = this.environment;
    const tests = batch.map(({ test }) => test);
    const isWholeSuite = batch.some(
      ({ needsSuite, test }) =>
        needsSuite === true || (test.selector === undefined && tester.isEverything(test.suite)),
    );
    const seen = new Observation(
      await (isWholeSuite ? tester.suite(commit) : tester.rerun(commit, tests)),
    );
    // A test that the run lacks may have been renamed or deleted by a patch. Only whole runs can show that.
    const lost = batch.find(
      ({ test }) => test.kind !== 'command' && seen.statusOf(test) === 'absent',
    );
    if (!lost) return seen;
    const changes = await this.environment.repository.changes(lost.commit, commit);
    if ((await testEditsOf(changes)).length === 0) return seen;
    const before = await tester.suite(lost.commit);
    const units = await pairUnits(await parseChanges(changes));
    const retired = (await retirementOf(units, this.environment.change.files)).tests;
    return new Observation(await tester.suite(commit))
      .followRenames(before.cases, pathsIn(changes))
      .excusing((test) => isRetired(test, retired, changes));
  }

  private async repeatIfFlaky(
    commit: string,
    { test: original, passesNeeded = 1, needsSuite }: RunnableFailure,
    first: Observation,
  ): Promise<Retest> {
    const { tester } = this.environment;
    let result = resultIn(first, original);
    const test = first.find(original) ?? original;
    for (let passes = 1; passes < passesNeeded && result.status === 'pass'; passes += 1) {
      const run = needsSuite ? tester.suiteAgain(commit) : tester.rerun(commit, [test]);
      result = resultIn(new Observation(await run), test);
    }
    return result;
  }
}

function resultIn(seen: Observation, test: TestCase): Retest {
  const status = seen.statusOf(test);
  return { status, output: status === 'pass' ? '' : seen.explain(test) };
}

function keyOn(tree: string, { result }: Failure): string {
  return `${tree} ${result.id}`;
}
