import { Baseline } from './baseline.js';
import { comparableBase, type Change } from './change.js';
import { BUILD_SUITE, isCrash } from './crashes.js';
import type { Tester } from './tester.js';

/** What passes on a commit, and what the base says that a crash there is hiding. */
export async function openBaseline(
  tester: Tester,
  change: Change,
  start: string,
): Promise<Baseline> {
  const run = await tester.suite(start);
  const baseline = new Baseline(run);
  const base = comparableBase(change);
  const crashes = run.cases.filter(isCrash);
  if (base && crashes.length > 0) {
    // The change may have removed tests from the files that it touches.
    const changed = new Set(change.files.map(({ path, before }) => before?.path ?? path));
    const hidesAll = crashes.some(({ suite }) => suite === BUILD_SUITE);
    const { cases } = await (hidesAll ? tester.suite(base) : tester.rerun(base, crashes));
    baseline.standIn(cases.filter(({ file }) => file !== undefined && !changed.has(file)));
  }
  return baseline;
}
