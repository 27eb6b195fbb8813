import type { RunnableFailure } from './failure.js';
import { Observation } from './observation.js';
import type { Tester } from './tester.js';

const SAMPLE_RUNS = 8;

/** The chance that an unfixed test gets through its run of passes by luck. */
const LUCK = 0.01;

/** How many passes in a row prove a fix: so many that luck would explain them less often than `LUCK`. */
export function passesNeeded(failures: number, runs: number): number {
  // One pass more than was seen keeps the rate below 1, and on the careful side.
  return Math.ceil(Math.log(LUCK) / Math.log(1 - failures / (runs + 1)));
}

/** Measures how often a flaky test fails, to set the proof that a fix of it needs. */
export async function withFlakyProof(
  failure: RunnableFailure,
  tester: Tester,
): Promise<RunnableFailure> {
  const { test, commit } = failure;
  let failures = 0;
  for (let run = 0; run < SAMPLE_RUNS; run += 1) {
    if (new Observation(await tester.rerun(commit, [test])).statusOf(test) === 'fail')
      failures += 1;
  }
  // Passing alone proves nothing of a test that has only failed in the suite, once in two runs.
  return failures === 0 && failure.needsSuite
    ? { ...failure, passesNeeded: passesNeeded(1, 2) }
    : {
        ...failure,
        needsSuite: false,
        passesNeeded: passesNeeded(Math.max(failures, 1), SAMPLE_RUNS),
      };
}
