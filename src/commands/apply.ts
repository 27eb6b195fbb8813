import { runPath, type Run } from '../formats/run.js';
import { shortSha } from '../formats/text.js';
import { UserError } from '../formats/user-error.js';
import { findCheckout, type Checkout } from '../workspace/checkout.js';
import { deliver } from '../workspace/deliver.js';
import type { Environment } from '../workspace/environment.js';
import { Repository } from '../workspace/repository.js';
import { RunFolder } from '../workspace/run-folder.js';
import { withScratch } from '../workspace/scratch.js';
import type { Invocation } from './invocation.js';

export interface ApplyRequest extends Invocation {
  /** The failures whose patches to apply. All, when empty. */
  ids: readonly string[];
}

export interface Applied {
  run_id: string;
  /** Ids of patches: those that changed files now, and those that the files already had. */
  applied: string[];
  already_applied: string[];
  /** The patch that clashes with later edits. Nothing is then applied. */
  conflict: string | null;
  files: string[];
}

/** Applies the last run's patches to the user's files, on a dirty tree too. */
export async function apply({ cwd, env, signal, progress, ids }: ApplyRequest): Promise<Applied> {
  const checkout = await findCheckout(cwd, env, signal);
  const [folder] = await RunFolder.finished(checkout.root);
  if (!folder) throw new UserError('There is no run to apply.', 'Run `proctor fix` first.');
  const run = await folder.readRun();
  const wanted = patchIdsFor(run, ids);
  if (!(await isOnBranch(checkout, run.head_sha))) {
    progress.warn(`The patches were proven on ${shortSha(run.head_sha)}, which this branch lacks.`);
  }
  const patches = await Promise.all(
    wanted.map(async (id) => ({ id, patch: await folder.readPatch(id) })),
  );
  return applyPatches(checkout, { runId: run.run_id, patches }, env);
}

export async function isOnBranch({ git }: Checkout, commit: string): Promise<boolean> {
  return (await git.attempt(['merge-base', '--is-ancestor', commit, 'HEAD'])).code === 0;
}

export async function applyPatches(
  checkout: Checkout,
  { runId, patches }: { runId: string; patches: readonly { id: string; patch: Buffer }[] },
  env: Environment,
): Promise<Applied> {
  const delivery = await withScratch(async (scratch) =>
    deliver(checkout, await Repository.create(scratch, checkout.git, checkout), patches, env),
  );
  const nothing = { run_id: runId, applied: [], already_applied: [], conflict: null, files: [] };
  if (delivery.kind === 'conflict') return { ...nothing, conflict: delivery.patch.id };
  const applied = delivery.applied.map(({ id }) => id);
  const already_applied = patches.map(({ id }) => id).filter((id) => !applied.includes(id));
  return { ...nothing, applied, already_applied, files: delivery.files };
}

/** In the run's order. A failure that another's patch cured stands for that patch. */
function patchIdsFor({ run_id, patches, outcomes }: Run, ids: readonly string[]): string[] {
  const all = patches.map(({ id }) => id);
  if (all.length === 0)
    throw new UserError(
      `The last run, ${run_id}, has no patch.`,
      `${runPath(run_id)}run.json says why, for each failure.`,
    );
  const wanted = ids.map((id) => {
    const patchId = outcomes.find((outcome) => outcome.id === id)?.fixed_by ?? id;
    if (all.includes(patchId)) return patchId;
    throw new UserError(`The last run has no patch for ${id}.`, `It has: ${all.join(', ')}.`);
  });
  return ids.length === 0 ? all : all.filter((id) => wanted.includes(id));
}
