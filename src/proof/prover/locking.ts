import { clip, plainText } from '../../formats/text.js';
import { locksAffectedBy } from '../../workspace/provision/locks.js';
import type { FailedStep } from '../../workspace/provision/steps.js';
import { editsMaking } from '../../workspace/repository.js';
import { dependencyChangesIn, keeperOf } from '../dependencies/changes.js';
import { doubtOnMoves, isIndirect } from '../dependencies/rules.js';
import type { TestEnvironment } from '../environment.js';
import type { Patch, Refusal, Rule } from '../rules/rule.js';
import { PatchStack } from './patch-stack.js';

export type Locked = { patch: Patch; commit?: string; doubts: string[] } | { refusal: Refusal };

/**
 * The patch without its own edits to lock files, and with what the package managers write for its
 * manifests. Nothing is locked or installed for a patch that one of the `guards` refuses.
 */
export async function withLockFiles(
  environment: TestEnvironment,
  patch: Patch,
  from: string,
  guards: readonly Rule[],
): Promise<Locked> {
  const { repository, worktree } = environment;
  const asGiven = { patch, doubts: [] };
  const applied = await repository.apply(from, patch.patch, 'Trial');
  if ('error' in applied) return asGiven;
  const changes = await repository.changes(from, applied.commit);
  const { manifests } = dependencyChangesIn(changes.filter((one) => !keeperOf(one)));
  const dropped = changes.filter(keeperOf);
  if (dropped.length + manifests.length === 0) return asGiven;

  const patchTo = async (commit: string): Promise<Patch> => ({
    ...patch,
    patch: await repository.patch(from, commit),
  });
  const refusalOf = async (commit: string): Promise<Refusal | undefined> =>
    (await new PatchStack(repository, from).admit(await patchTo(commit), guards)).refusal;
  let commit = await repository.edit(
    from,
    editsMaking(changes.filter((one) => !dropped.includes(one))),
  );
  const early = dropped.length < changes.length ? await refusalOf(commit) : undefined;
  if (early) return { refusal: early };

  // A new extra or feature moves no version, and may bring new packages all the same.
  const mode = manifests.length > 0 ? 'new-packages' : 'always';
  const locks = locksAffectedBy(
    worktree.locks,
    [...manifests, ...dropped].map(({ path }) => path),
  );
  for (const lock of locks) {
    const { locked, failedStep } = await worktree.relock(commit, lock, mode);
    if (failedStep)
      return { refusal: refusalFor(`${lock.path} cannot be written for it`, failedStep) };
    commit = locked;
  }
  if ((await repository.treeOf(commit)) === (await repository.treeOf(from))) {
    const detail = `${dropped[0]?.path ?? ''} is a lock file, which only its package manager may write.`;
    return { refusal: { outcome: 'protected_path', detail } };
  }
  const refusal = await refusalOf(commit);
  if (refusal) return { refusal };
  const failedStep = manifests.length > 0 ? await worktree.install(commit) : undefined;
  if (failedStep) return { refusal: refusalFor('Its packages cannot be installed', failedStep) };
  return {
    patch: await patchTo(commit),
    commit,
    doubts: await doubtOnIndirect(environment, from, commit),
  };
}

/** Only a run tells an indirect requirement that the fixer moved from one that its manager would. */
async function doubtOnIndirect(
  { repository, worktree }: TestEnvironment,
  from: string,
  commit: string,
): Promise<string[]> {
  const doubts: string[] = [];
  const paths = await repository.changedPaths(from, commit);
  for (const lock of locksAffectedBy(worktree.locks, paths).filter(
    ({ manager }) => manager.rewrites,
  )) {
    const { locked } = await worktree.relock(from, lock, 'always');
    const { manifests } = dependencyChangesIn(await repository.changes(locked, commit));
    const moves = manifests.flatMap((one) =>
      one.moves.filter((move) => move.to.length > 0 && isIndirect(one, move)),
    );
    doubts.push(...doubtOnMoves(moves));
  }
  return doubts;
}

function refusalFor(problem: string, { exit, isRefused }: FailedStep): Refusal {
  const said = clip(plainText(exit.output).trim().replace(/\s+/g, ' '), 800);
  return { outcome: isRefused ? 'protected_path' : 'bad_patch', detail: `${problem}: ${said}` };
}
