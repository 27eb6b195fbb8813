import { isAccepted } from '../formats/outcome.js';
import {
  patchIdOf,
  unproven,
  type ShardReport,
  type Run,
  type RunOutcome,
  type RunPatch,
} from '../formats/run.js';
import type { Candidate } from '../proof/rules/rule.js';
import { patchRechecker, type RecheckRules } from '../proof/recheck.js';
import { commitMessage } from '../report/commit-message.js';
import type { Repository } from '../workspace/repository.js';
import { outcomesTogether } from './merge-jobs.js';
import { RefusedFolder, type ProposedRun } from './proposal.js';

export interface FixCommit extends Pick<Candidate, 'id' | 'parent' | 'commit' | 'changes'> {
  tree: string;
  message: string;
}

/** The run, with each outcome checked against the patch files, and a commit for each patch. */
export interface Checked {
  run: Run;
  commits: FixCommit[];
}

const OTHER_FILES = 'The patches give other files here than a leg of the matrix tested.';

/** Commits the patches on the pull request's head, and judges them by what they really change. */
export async function commitPatches(
  repository: Repository,
  { run, patches }: ProposedRun,
  rules: RecheckRules,
): Promise<Checked> {
  const recheck = patchRechecker(repository, run.head_sha, rules);
  const commits: FixCommit[] = [];
  const checked: RunPatch[] = [];
  const doubts = new Map<string, string[]>();
  for (const claimed of run.patches) {
    const { id, rationale } = claimed;
    const patch = patches.get(id) ?? Buffer.alloc(0);
    const { candidate, refusal } = await recheck({ id, rationale, patch });
    // Each job made its patches on the head, with no sight of the others'.
    if (run.jobs && refusal?.outcome === 'bad_patch') continue;
    if (refusal) throw new RefusedFolder(`patch ${id} breaks a rule. ${refusal.detail}`);
    const { changes, testEdits } = candidate;
    doubts.set(id, candidate.doubts);
    checked.push({ ...claimed, files: changes.map(({ path }) => path), test_edits: testEdits });

    const parent = commits.at(-1)?.commit ?? run.head_sha;
    const message = commitMessage(run, claimed).trimEnd();
    const tree = await repository.treeOf(candidate.commit);
    const commit = await repository.commit(tree, parent, message);
    commits.push({ id, parent, commit, tree, message, changes });
  }
  const outcomes = (run.jobs ? outcomesTogether(run, checked) : run.outcomes).map((outcome) =>
    withoutFalseProof(outcome, checked, doubts),
  );
  return {
    run: unprovenIfTreeDiffers({ ...run, patches: checked, outcomes }, commits.at(-1)?.tree),
    commits,
  };
}

/** A shard drops the lines that one patch repeats from another, so it may have tested other files. */
function unprovenIfTreeDiffers(run: Run, published?: string): Run {
  // Where a shard ran with other patches, merging has already marked the fixes unproven.
  const differs = ({ tree, ran_with }: ShardReport): boolean =>
    tree !== undefined && tree !== published && ran_with.length === 0;
  if (!run.legs?.some(differs)) return run;
  const outcomes = run.outcomes.map((one) =>
    isAccepted(one.outcome) ? unproven(one, OTHER_FILES) : one,
  );
  return { ...run, outcomes, notes: [OTHER_FILES, ...run.notes] };
}

/** Whatever the folder says, a patch that edits a test or leaves a doubt proves nothing. */
function withoutFalseProof(
  claimed: RunOutcome,
  patches: readonly RunPatch[],
  doubts: ReadonlyMap<string, string[]>,
): RunOutcome {
  if (claimed.outcome !== 'fixed' && claimed.outcome !== 'fixed_by_other') return claimed;
  const patch = patches.find(({ id }) => id === patchIdOf(claimed));
  if (patch?.test_edits.length)
    return { ...claimed, outcome: 'test_updated', detail: 'The patch changes an existing test.' };
  const doubt = patch && doubts.get(patch.id)?.join(' ');
  return doubt ? unproven(claimed, doubt) : claimed;
}
