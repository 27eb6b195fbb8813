import { isTestMaterial } from '../runners/file-roles.js';
import type { Repository } from '../workspace/repository.js';
import { Baseline } from './baseline.js';
import { comparableBase, type Change } from './change.js';
import { BUILD_SUITE, isCrash } from './crashes.js';
import type { Tester } from './tester.js';

/** What passes on a commit, and what the base says that a crash there is hiding. */
export async function openBaseline(
  tester: Tester,
  { repository, change }: { repository: Repository; change: Change },
  start: string,
): Promise<Baseline> {
  const run = await tester.suite(start);
  const baseline = new Baseline(run);
  const base = comparableBase(change);
  const crashes = run.cases.filter(isCrash);
  if (!base || crashes.length === 0) return baseline;

  const hidesAll = crashes.some(({ suite }) => suite === BUILD_SUITE);
  const { cases } = await (hidesAll ? tester.suite(base) : tester.rerun(base, crashes));
  // The change may have removed tests from the files that it touches, or that are built from those.
  const changed = new Set(change.files.map(({ path, before }) => before?.path ?? path));
  const tracked = [...changed].some(isTestMaterial) && new Set(await repository.paths(base));
  const isUntouched = (file: string): boolean =>
    !changed.has(file) && (!tracked || tracked.has(file));
  baseline.standIn(cases.filter(({ file }) => file !== undefined && isUntouched(file)));
  return baseline;
}
