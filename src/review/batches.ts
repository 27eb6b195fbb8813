import pLimit from 'p-limit';
import type { Material } from '../agent/role.js';
import { linesOf, numbered } from '../agent/tools/lines.js';
import type { Tree } from '../agent/tools/tree.js';
import type { Unreviewed } from '../formats/review.js';
import type { Redact } from '../formats/text.js';
import type { Scope } from './scope.js';
import { notText, tooLarge } from './unreviewed.js';

/** What one conversation of the reviewer is given. */
export interface Batch {
  files: string[];
  material: Material[];
}

/** About 35,000 tokens: room is left to read more, and attention is not spread too thin. */
export const MAX_BATCH_LENGTH = 120_000;
export const MAX_BATCH_FILES = 25;

const READS_AT_ONCE = 8;

/** Splits a scope by file, in its order, so that neighbours stay together. */
export async function batchesOf(
  tree: Tree,
  { files, since }: Pick<Scope, 'files' | 'since'>,
  redact: Redact,
): Promise<{ batches: Batch[]; unreviewed: Unreviewed[] }> {
  const changed = new Set(await tree.repository.changedPaths(since, tree.commit));
  const shown = await pLimit(READS_AT_ONCE).map(files, async (file) => {
    const diff = changed.has(file) ? await tree.repository.diff(since, tree.commit, [file]) : '';
    return { file, material: materialFor(file, await linesOf(tree, file, redact), diff) };
  });

  const batches: Batch[] = [];
  const unreviewed: Unreviewed[] = [];
  for (const { file, material } of shown) {
    const last = batches.at(-1);
    if (!Array.isArray(material)) {
      unreviewed.push(material);
    } else if (last && last.files.length < MAX_BATCH_FILES && fits(last.material, material)) {
      last.files.push(file);
      last.material.push(...material);
    } else {
      batches.push({ files: [file], material });
    }
  }
  return { batches, unreviewed };
}

/** A file with what changed in it. One too long for that is shown by itself, or by its change. */
function materialFor(
  file: string,
  lines: string[] | undefined,
  diff: string,
): Material[] | Unreviewed {
  if (!lines) return notText(file);
  const part = (name: string, text: string): Material => ({ name, text, limit: MAX_BATCH_LENGTH });
  const isNew = /^new file mode /m.test(diff);
  const whole = part(`${isNew ? 'new file' : 'file'} ${file}`, numbered(lines));
  const change = part(`change to ${file}`, diff);
  const choices = isNew || !diff ? [[whole]] : [[whole, change], [whole], [change]];
  return choices.find((choice) => fits(choice)) ?? tooLarge(file, MAX_BATCH_LENGTH);
}

function fits(...materials: Material[][]): boolean {
  return materials.flat().reduce((sum, { text = '' }) => sum + text.length, 0) <= MAX_BATCH_LENGTH;
}
