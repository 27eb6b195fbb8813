import { isTestMaterial } from '../../runners/file-roles.js';
import { editsMaking } from '../../workspace/repository.js';
import type { Failure } from '../failure.js';
import type { Retester } from './retester.js';
import type { Cures } from './cures.js';
import type { PatchStack } from './patch-stack.js';

/**
 * A patch that edits no existing test may still pass only because an earlier one did, or because
 * what was added beside the test acts on it. Finds those failures, by running them with the patched
 * source and the tests as they were.
 */
export async function dependingOnTestEdits(
  { repository, accepted, start, tip }: PatchStack,
  retester: Retester,
  cures: Cures,
): Promise<Failure[]> {
  const edited = new Set<string | undefined>();
  const suspects: Failure[] = [];
  let hasAdditions = false;
  // New tests are an honest cure for a check of the whole suite, such as its coverage.
  const mayDepend = ({ test }: Failure): boolean =>
    test !== undefined && (edited.size > 0 || (hasAdditions && test.kind === 'test'));
  for (const { id, changes, testEdits: edits } of accepted) {
    for (const { file } of edits) edited.add(file);
    hasAdditions ||= changes.some(({ path }) => isTestMaterial(path));
    if (edits.length > 0) continue;
    for (const [failure, by] of cures.all)
      if (by === id && mayDepend(failure)) suspects.push(failure);
  }
  if (suspects.length === 0) return [];

  const undoing = (await repository.changes(tip, start)).filter(
    ({ path }) =>
      isTestMaterial(path) || accepted.some(({ testSupport }) => testSupport?.has(path)),
  );
  const original = await repository.edit(tip, editsMaking(undoing));
  const proven = new Set<Failure>(await retester.passing(original, suspects));
  // Tests inside a source file cannot be put back on their own.
  const inEditedSource = ({ test }: Failure): boolean =>
    edited.has(test?.file) && !isTestMaterial(test?.file ?? '');
  return suspects.filter((failure) => !proven.has(failure) || inEditedSource(failure));
}
