import { Observation } from '../observation.js';
import type { Tester } from '../tester.js';
import type { BrokenTest } from './baseline.js';
import type { ProofParts } from './final-check.js';

export interface ConfirmedBreak extends BrokenTest {
  /** How many runs of this test alone it takes to see it. Absent when only the suite shows it. */
  soloRuns?: number;
}

/** Two, because a test that fails on every other run would pass a single one. */
const RERUNS = 2;

/** For a test that fails only now and then. */
const PATIENT_RERUNS = 6;

/**
 * The broken tests at the tip that are the patches' doing: they come back, and not without the patches.
 * The others are marked as flaky, except a test that a patch claims to have fixed.
 */
export async function confirmedBreaks({
  environment: { tester },
  stack: { start, tip, accepted },
  baseline,
  cures,
}: ProofParts): Promise<ConfirmedBreak[]> {
  const findBroken = async (): Promise<BrokenTest[]> =>
    baseline.brokenIn(await tester.suite(tip), accepted, cures);
  const known = new Set((await tester.suite(start)).cases.map(({ key }) => key));
  const missing = (await findBroken()).filter(
    ({ test, status }) => status === 'absent' && test.kind === 'test' && known.has(test.key),
  );
  await tester.learnVaryingNames(
    start,
    missing.map(({ test }) => test),
  );
  const brokenTests = await findBroken();
  const selectable = brokenTests.filter(
    ({ test, status }) => status === 'fail' && test.selector !== undefined,
  );
  const withPatches = await countFailures(tester, tip, selectable, RERUNS);
  const judged = brokenTests.map((brokenTest): ConfirmedBreak => {
    const failures = withPatches.get(brokenTest.test.key);
    return failures
      ? { ...brokenTest, soloRuns: failures === RERUNS ? 1 : PATIENT_RERUNS }
      : brokenTest;
  });

  const failingAlone = judged.filter(({ soloRuns, promisedBy }) => soloRuns && !promisedBy);
  const controlRuns = failingAlone.reduce((most, { soloRuns = 0 }) => Math.max(most, soloRuns), 0);
  const without = await countFailures(tester, start, failingAlone, controlRuns);
  let lasting = judged.filter(
    ({ test, soloRuns, promisedBy }) => promisedBy ?? (soloRuns && !without.has(test.key)),
  );
  if (lasting.length > 0) return lasting;

  const keysIn = (found: readonly BrokenTest[]): Set<string> =>
    new Set(found.map(({ test }) => test.key));
  lasting = judged.filter(({ soloRuns }) => !soloRuns);
  if (lasting.length > 0) {
    const again = keysIn(baseline.brokenIn(await tester.suiteAgain(tip), accepted, cures));
    lasting = lasting.filter(({ test }) => again.has(test.key));
  }
  if (lasting.length > 0) {
    const control = keysIn(baseline.brokenIn(await tester.suiteAgain(start), []));
    lasting = lasting.filter(({ test }) => !control.has(test.key));
  }
  for (const brokenTest of judged)
    if (!lasting.includes(brokenTest)) baseline.markFlaky(brokenTest.test);
  return lasting;
}

/** By test key. A test that never failed is left out. */
async function countFailures(
  tester: Tester,
  commit: string,
  brokenTests: readonly BrokenTest[],
  runs: number,
): Promise<Map<string, number>> {
  const tests = brokenTests.map(({ test }) => test);
  const counts = new Map<string, number>();
  for (let run = 0; tests.length > 0 && run < runs; run += 1) {
    const seen = new Observation(await tester.rerun(commit, tests));
    for (const { key } of tests.filter((test) => seen.statusOf(test) === 'fail')) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  return counts;
}
