import { isUtf8 } from 'node:buffer';
import { diffArrays } from 'diff';
import type { Redact } from '../../formats/text.js';
import { ToolError } from '../tool.js';
import type { Tree } from './tree.js';

const MAX_LINE_LENGTH = 1000;

/** Latin-1 maps each byte to a character and back, so it keeps any other encoding intact. */
export function encodingOf(content: Buffer): 'utf8' | 'latin1' {
  return isUtf8(content) ? 'utf8' : 'latin1';
}

/** A file's lines as the model sees them. It is redacted whole, as a secret may span lines. */
export function visibleLines(content: Buffer, redact: Redact): string[] {
  const text = content.toString(encodingOf(content)).replace(/^\uFEFF/, '');
  const [lines, redacted] = [splitLines(text), splitLines(redact(text))];
  if (lines.length === redacted.length) return redacted;
  // Blank lines stand in for the rest of such a secret, so that line numbers stay true.
  const aligned: string[] = [];
  let passed = 0;
  for (const { value, added, removed } of diffArrays(lines, redacted)) {
    if (!added && !removed) while (aligned.length < passed) aligned.push('');
    if (!removed) for (const line of value) aligned.push(line);
    if (!added) passed += value.length;
  }
  return aligned;
}

/** The visible lines of a file, or nothing when the tools could not read it either. */
export async function linesOf(
  tree: Tree,
  path: string,
  redact: Redact,
): Promise<string[] | undefined> {
  try {
    return visibleLines((await tree.readText(path)).content, redact);
  } catch (error) {
    if (error instanceof ToolError) return undefined;
    throw error;
  }
}

/** Lines `first` to `last`, counted from 1, each after its number and a tab. */
export function numbered(lines: readonly string[], first = 1, last = lines.length): string {
  const start = Math.max(first, 1);
  return lines
    .slice(start - 1, last)
    .map((line, index) => `${start + index}\t${shortened(line)}`)
    .join('\n');
}

export function shortened(line: string, limit = MAX_LINE_LENGTH): string {
  if (line.length <= limit) return line;
  const head = Buffer.from(line.slice(0, limit)).toString();
  return `${head}[… ${line.length - limit} characters cut]`;
}

function splitLines(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}
