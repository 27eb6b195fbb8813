import type { Config } from '../formats/config.js';
import type { Repository } from '../workspace/repository.js';
import type { DependencyChanges } from './dependencies/changes.js';
import { changesDependenciesSoundly } from './dependencies/rules.js';
import { keepsTheUpgrade } from './dependencies/taking-back.js';
import { touchesNothingProtected, type ProtectionPolicy } from './rules/protected-paths.js';
import type { Patch } from './rules/rule.js';
import { editsTestsOnlyIfAllowed } from './rules/test-edits.js';
import { PatchStack, type Admission } from './prover/patch-stack.js';

export interface RecheckRules {
  config: Config;
  policy: ProtectionPolicy;
  /** What the pull request itself does to them. */
  dependencies: DependencyChanges;
}

/**
 * For the half that holds the write token, which runs no tests and trusts no run folder. Gives a
 * function that stacks patches on a commit, and refuses one that touches what it may not. How a
 * patch changes a test is not judged again: any such change makes the fix PR a draft.
 */
export function patchRechecker(
  repository: Repository,
  start: string,
  { policy, config, dependencies }: RecheckRules,
): (patch: Patch) => Promise<Admission> {
  const stack = new PatchStack(repository, start);
  const rules = [
    touchesNothingProtected(policy, repository),
    changesDependenciesSoundly(repository, dependencies),
    keepsTheUpgrade(dependencies),
    editsTestsOnlyIfAllowed(config),
  ];
  return (patch) => stack.admit(patch, rules);
}
