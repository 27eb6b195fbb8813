import { editsMaking } from '../workspace/repository.js';
import type { Checker } from './checker.js';
import type { Entry } from './docket.js';
import type { Gate } from './gate/gate.js';
import { isTestMaterial } from './gate/test-code.js';
import { testEditsOf } from './gate/test-edits.js';

/**
 * A patch that touches no test may still pass only because an earlier one rewrote its test. Finds
 * those entries, by running them with the patched source and the tests as they were.
 */
export async function leaningOnTestEdits(
  { repository, accepted, start, tip }: Gate,
  checker: Checker,
  entries: readonly Entry[],
): Promise<Set<Entry>> {
  const edited = new Set<string | undefined>();
  const suspects: Entry[] = [];
  for (const { id, changes } of accepted) {
    const edits = testEditsOf(changes);
    for (const { file } of edits) edited.add(file);
    if (edited.size === 0 || edits.length > 0) continue;
    suspects.push(...entries.filter(({ curedBy, failure }) => curedBy === id && failure.test));
  }
  if (suspects.length === 0) return new Set();

  const undoing = (await repository.changes(tip, start)).filter(({ path }) => isTestMaterial(path));
  const original = await repository.edit(tip, editsMaking(undoing));
  const proven = new Set(await checker.cured(original, suspects));
  // Tests inside a source file cannot be put back on their own.
  const inEditedSource = ({ failure: { test } }: Entry): boolean =>
    edited.has(test?.file) && !isTestMaterial(test?.file ?? '');
  return new Set(suspects.filter((entry) => !proven.has(entry) || inEditedSource(entry)));
}
