import { BREAK } from './inert.js';

/** GitHub refuses a body of more than 65,536 characters. */
const MAX_LENGTH = 65_000;

export type Part = string | false | undefined;

/** Paragraphs and other blocks, without the absent ones. */
export function blocks(...parts: Part[]): string {
  return joined('\n\n', parts);
}

export function lines(parts: readonly Part[]): string {
  return joined('\n', parts);
}

export function joined(separator: string, parts: readonly Part[]): string {
  return parts.filter(Boolean).join(separator);
}

export function bullets(items: readonly Part[]): string {
  return lines(items.map((item) => item && `- ${item}`));
}

export function someOf<T>(items: readonly T[], limit: number, render: (item: T) => string): string {
  const shown = items.slice(0, limit).map(render).join(', ');
  return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}

/** `summary` is HTML. Nothing to fold gives nothing. */
export function folded(summary: string, body: string): string {
  return body && blocks(`<details><summary>${summary}</summary>`, body, '</details>');
}

export function table(header: readonly string[], rows: readonly string[][]): string {
  if (rows.length === 0) return '';
  return [header, header.map(() => ':--'), ...rows]
    .map((cells) => `| ${cells.map(cell).join(' | ')} |`)
    .join('\n');
}

/** A pipe ends a cell even in a code span, and parsers disagree on one that follows a backslash. */
function cell(markdown: string): string {
  return markdown.replaceAll('\\|', `\\${BREAK}|`).replaceAll('|', '\\|');
}

/** Renders ever smaller versions until one fits. Text is never cut, so every fence is closed. */
export function firstThatFits<Size>(
  sizes: readonly Size[],
  render: (size: Size) => string,
): string {
  let text = '';
  for (const size of sizes) {
    text = render(size);
    if (text.length <= MAX_LENGTH) break;
  }
  return text;
}
