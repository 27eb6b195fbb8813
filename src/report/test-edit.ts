import { structuredPatch } from 'diff';
import type { TestEdit } from '../formats/run.js';

/** Past this many changed lines a diff is slow to find, and no easier to read than both texts. */
const MAX_EDIT_LENGTH = 500;

/** Old → new, as the lines of a diff. */
export function editAsDiff({ before, after }: TestEdit): string {
  const patch = structuredPatch('', '', ended(before), ended(after), '', '', {
    context: 2,
    maxEditLength: MAX_EDIT_LENGTH,
  });
  if (patch) return patch.hunks.map(({ lines }) => lines.join('\n')).join('\n …\n');
  return `${before.trimEnd().replace(/^/gm, '-')}\n${after.trimEnd().replace(/^/gm, '+')}`;
}

function ended(text: string): string {
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}
