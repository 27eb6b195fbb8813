import { firstLine } from '../../formats/text.js';
import type { Unit } from '../../syntax/outline.js';
import type { Refusal } from './rule.js';
import type { Site } from './source-edits.js';

const MAX_QUOTE = 80;

/** The refusal of a patch that weakens tests, if there is a reason for one. */
export function weakens(detail: string | undefined): Refusal | undefined {
  return detail === undefined ? undefined : { outcome: 'weakens_tests', detail };
}

/** The start of a piece of code, for a sentence. */
export function quote({ text }: { text: string }): string {
  const line = firstLine(text);
  return `\`${line.length > MAX_QUOTE ? `${Array.from(line).slice(0, MAX_QUOTE).join('')}…` : line}\``;
}

export function placeOf({ kind, name, file }: Unit): string {
  return kind === 'file' ? file.path : `"${name}" in ${file.path}`;
}

/** `src/cart.js:12` */
export function lineOf({ file, node }: Site): string {
  return `${file.path}:${file.lineOf(node)}`;
}

/** A piece of code, and where it stands. */
export function cite(site: Site): string {
  return `${quote(site.node)} at ${lineOf(site)}`;
}
