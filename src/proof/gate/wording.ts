import { firstLine } from '../../formats/text.js';
import type { Unit } from '../syntax/outline.js';

const MAX_QUOTE = 80;

/** The start of a piece of code, for a sentence. */
export function quote({ text }: { text: string }): string {
  const line = firstLine(text);
  return `\`${line.length > MAX_QUOTE ? `${Array.from(line).slice(0, MAX_QUOTE).join('')}…` : line}\``;
}

export function placeOf({ kind, name, file }: Unit): string {
  return kind === 'file' ? file.path : `"${name}" in ${file.path}`;
}
