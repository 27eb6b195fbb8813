import { stripVTControlCharacters } from 'node:util';

export function firstLine(text: string): string {
  return text.trim().split(/\r\n|\r|\n/, 1)[0] ?? '';
}

/** Keeps the head and the tail, where tools put the cause and the verdict, and says what it cut. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = Math.floor(limit / 2);
  const cut = `\n[… ${text.length - 2 * half} characters cut …]\n`;
  return Buffer.from(text.slice(0, half) + cut + text.slice(text.length - half)).toString();
}

/** Text without colour codes or control characters, and with `\n` line ends. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '');
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}
