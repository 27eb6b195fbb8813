import { UserError } from '../formats/user-error.js';
import type { Checkout } from './checkout.js';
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
    // The user's own git writes the files, with their line ends and filters.
    const args = ['apply', '--whitespace=nowarn', '-'];
    const { code, stderr } = await checkout.git.attempt(args, await repository.patch(now, merged));
    if (code !== 0)
      throw new UserError(`Cannot write the patch: ${stderr}.`, 'No file was changed.');
  }
  return { kind: 'delivered', applied, files };
}
