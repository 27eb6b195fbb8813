import { syntaxOf } from '../../languages/source-files.js';
import { listsDependencies, roleOf } from '../../runners/file-roles.js';
import { textOf } from '../../syntax/source-file.js';
import { valueOf } from '../../syntax/values.js';
import { isBinary, type FileChange } from '../../workspace/file-change.js';
import { isProse } from './prose.js';
import type { Site } from './source-edits.js';
import type { TestValues } from './test-values.js';
import { cite, quote } from './wording.js';

/**
 * A text of the test that a patch repeats loosely: in part, in a pattern or in a data file. Honest
 * code does that all the time, so only a run of the test's neighbours can hold it against a patch.
 */
export interface Echo {
  value: string;
  /** What repeats it, and where. */
  place: string;
}

export function dataFilesAmong(changes: readonly FileChange[]): FileChange[] {
  return changes.filter(
    ({ path, after }) =>
      after !== undefined &&
      roleOf(path) === 'source' &&
      !syntaxOf(path) &&
      !isProse(path) &&
      !listsDependencies(path) &&
      !isBinary(after.content),
  );
}

export function echoesOf(
  { inputs }: TestValues,
  literals: readonly Site[],
  dataFiles: readonly FileChange[],
): Echo[] {
  const texts = [...inputs].flatMap(([value, [node]]) => (node?.kind === 'string' ? value : []));
  return texts.flatMap((value) => {
    const literal = literals.find(({ node }) => {
      const spelled = (valueOf(node) ?? node.text).replace(/^\W+|\W+$|\\/g, '');
      return node.kind === 'string' && spelled !== '' && value.includes(spelled);
    });
    if (literal) return { value, place: cite(literal) };
    const file = dataFiles.find(
      ({ before, after }) =>
        textOf(after?.content).includes(value) && !textOf(before?.content).includes(value),
    );
    return file ? { value, place: `${quote({ text: value })} in ${file.path}` } : [];
  });
}
