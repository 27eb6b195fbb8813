import type { Config } from '../formats/config.js';
import { isTestMaterial } from '../runners/file-roles.js';
import type { Repository } from '../workspace/repository.js';
import { Baseline } from './baseline.js';
import { comparableBase, type Change } from './change.js';
import { Checker } from './checker.js';
import { BUILD_SUITE, isCrash } from './crashes.js';
import { Gate } from './gate/gate.js';
import type { Tester } from './tester.js';

interface Setting {
  repository: Repository;
  change: Change;
  config: Pick<Config, 'test_edits'>;
}

/** All that it takes to prove a stack of patches. */
export interface Bench extends Omit<Setting, 'repository'> {
  gate: Gate;
  tester: Tester;
  checker: Checker;
  baseline: Baseline;
}

/** With no patch yet on `start`. */
export async function openBench(setting: Setting, tester: Tester, start: string): Promise<Bench> {
  const { repository, change, config } = setting;
  return {
    change,
    config,
    tester,
    gate: new Gate(repository, start),
    checker: new Checker(repository, tester),
    baseline: await openBaseline(setting, tester, start),
  };
}

/** What passes on a commit, and what the base says that a crash there is hiding. */
async function openBaseline(
  { repository, change }: Setting,
  tester: Tester,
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
