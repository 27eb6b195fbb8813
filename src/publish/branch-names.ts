import { shortSha } from '../formats/text.js';
import type { RemoteBranch } from '../workspace/remote-branches.js';

const FIX_BRANCH = /^(fix-\d+-[0-9a-f]{7})(?:-\d+)?$/;

/** The name of a commit's first fix branch. Later ones add `-2`, `-3`… */
export function branchStem(prNumber: number, headSha: string): string {
  return `fix-${prNumber}-${shortSha(headSha)}`;
}

/** Nothing when the branch is not named like one of ours. */
export function stemOf(branch: string): string | undefined {
  return FIX_BRANCH.exec(branch)?.[1];
}

export function isFixBranchOf(prNumber: number, branch: string): boolean {
  return FIX_BRANCH.test(branch) && branch.startsWith(`fix-${prNumber}-`);
}

/** `taken` includes the deleted branches of earlier fix PRs, so that no name is used twice. */
export function freeBranchName(stem: string, taken: readonly string[]): string {
  // `a/b` rules out `a`.
  const names = new Set(taken.map((name) => name.split('/')[0]));
  let name = stem;
  for (let suffix = 2; names.has(name); suffix += 1) name = `${stem}-${suffix}`;
  return name;
}

/** The branch that an earlier try at this run pushed. A message ends in the id of its run. */
export function findOwnBranch(
  branches: readonly RemoteBranch[],
  tip: { tree: string; message: string },
): RemoteBranch | undefined {
  return branches.find(
    ({ name, tree, message }) =>
      stemOf(name) !== undefined && tree === tip.tree && message.trim() === tip.message.trim(),
  );
}
