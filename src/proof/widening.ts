import { isSingledOut, withItsFile } from '../runners/test-case.js';
import { inBatches, runsAlone, runsAlongside, type RunnableFailure } from './failure.js';
import { Observation } from './observation.js';
import type { Tester } from './tester.js';

export interface Widened {
  /** As it must be run from now on: changed only if a wider run made it pass. */
  failure: RunnableFailure;
  /** The run in which it passed, or else the widest in which it failed. */
  seen: Observation;
}

/**
 * A test that needs an earlier one fails alone on any commit. Tries failures that have just failed
 * on this one with their files, and then in the suite, until they pass. Those that no wider run
 * shows are left out.
 */
export async function widen(
  tester: Tester,
  commit: string,
  failures: readonly RunnableFailure[],
  mayRunSuite = true,
): Promise<Map<RunnableFailure, Widened>> {
  const found = new Map<RunnableFailure, Widened>();
  const open = new Set(failures.filter(runsAlone));
  const note = (failure: RunnableFailure, wider: RunnableFailure, seen: Observation): void => {
    const status = seen.statusOf(failure.test);
    if (status === 'fail') found.set(failure, { failure, seen });
    if (status !== 'pass') return;
    found.set(failure, { failure: wider, seen });
    open.delete(failure);
  };

  for (const batch of inBatches([...open].filter(({ test }) => isSingledOut(test)))) {
    const files = batch.map(({ test }) => withItsFile(test));
    const seen = new Observation(await tester.rerun(commit, files));
    for (const one of batch) note(one, { ...one, test: withItsFile(one.test) }, seen);
  }
  // The tester runs a tree's suite once. A test that hangs would use up the suite's time limit.
  for (const one of mayRunSuite ? [...open].filter(runsAlongside) : []) {
    const { cases } = await tester.suite(one.commit);
    if (cases.every(({ file }) => file === one.test.file)) continue;
    note(one, { ...one, needsSuite: true }, new Observation(await tester.suite(commit)));
  }
  return found;
}
