import { UserError } from '../formats/user-error.js';
import type { Checkout } from './checkout.js';
import { scrubEnvironment, type Environment } from './environment.js';
import { runProcess } from './process.js';
import type { Repository } from './repository.js';

export type Delivery<T> =
  /** `applied` leaves out the patches that the files already had. */
  { kind: 'delivered'; applied: T[]; files: string[] } | { kind: 'conflict'; patch: T };

/**
 * Merges patches into the user's files as they are now: all of them or none, and never with
 * conflict markers. The merge is made in the private repository, so the index does not change.
 */
export async function deliver<T extends { patch: Buffer }>(
  checkout: Checkout,
  repository: Repository,
  patches: readonly T[],
  env: Environment,
): Promise<Delivery<T>> {
  const now = await repository.snapshot(checkout);
  const applied: T[] = [];
  let merged = now;
  for (const one of patches) {
    const result = await repository.apply(merged, one.patch, 'Deliver');
    if ('error' in result) {
      if (await repository.holds(now, one.patch)) continue;
      return { kind: 'conflict', patch: one };
    }
    if ((await repository.changedPaths(merged, result.commit)).length > 0) applied.push(one);
    merged = result.commit;
  }

  const files = await repository.changedPaths(now, merged);
  if (files.length > 0) {
    const problem = await write(checkout, await repository.patch(now, merged), env);
    if (problem) throw new UserError(problem, 'No file was changed.');
  }
  return { kind: 'delivered', applied, files };
}

/**
 * Writes a commit's change into the user's files, but only over the very versions that it was made
 * and tested on. Says why not, if it did not.
 */
export async function deliverUnlessEdited(
  checkout: Checkout,
  repository: Repository,
  { parent, commit, patch }: { parent: string; commit: string; patch: Buffer },
  env: Environment,
): Promise<string | undefined> {
  const touched = await repository.changedPaths(parent, commit);
  const sinceThen = await repository.changedPaths(parent, await repository.snapshot(checkout));
  const edited = touched.filter((path) => sinceThen.includes(path));
  if (edited.length > 0) return `You have edited ${edited.join(', ')} meanwhile.`;
  return write(checkout, patch, env);
}

/**
 * The user's own git writes the files, with their line ends and filters. It removes a file before
 * it writes it anew, so it runs out of the reach of Ctrl-C.
 */
async function write(
  checkout: Checkout,
  patch: Buffer,
  env: Environment,
): Promise<string | undefined> {
  const { code, output } = await runProcess({
    argv: ['git', '-c', 'safe.directory=*', 'apply', '--whitespace=nowarn', '-'],
    cwd: checkout.root,
    env: scrubEnvironment(env),
    stdin: patch,
  });
  return code === 0 ? undefined : `Git could not write it: ${output.trim()}.`;
}
