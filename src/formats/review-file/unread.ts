import type { Finding } from '../finding.js';
import { looksBack } from './findings.js';
import { parseFindingHeading, severityNamedIn } from './heading.js';
import type { Line } from './lines.js';

/** "Critical Issues (2)" is a section. A longer heading with such a word is a finding's title. */
const MAX_SECTION_WORDS = 3;

/** The headings and bullets that look like findings, and are none of those that were read. */
export function unreadIn(lines: readonly Line[], read: readonly Finding[]): string[] {
  const ids = new Set(read.map(({ id }) => id));
  const unread: string[] = [];
  let above: { depth: number; text: string }[] = [];
  let leadIn = '';
  for (const line of lines) {
    if (line.kind === 'heading') above = above.filter(({ depth }) => depth < line.depth);
    if (line.kind !== 'text' || line.opens === 'paragraph') {
      leadIn = line.kind === 'text' && line.text.endsWith(':') ? line.text : '';
    }
    const sections = above.map(({ text }) => text).filter((text) => !parseFindingHeading(text));
    const isStray =
      line.kind === 'heading' ? isStrayHeading(line.text, above.at(-1)?.text) : isStrayBullet(line);
    if (isStray && ![...sections, leadIn].some(looksBack)) {
      const { id = '', closed = false } = parseFindingHeading(line.text) ?? {};
      if (!closed && !ids.has(id)) unread.push(line.text);
    }
    if (line.kind === 'heading' && line.depth > 1) above.push(line);
  }
  return unread;
}

function isStrayHeading(text: string, parent = ''): boolean {
  return isFindingsSection(parent) && !isFindingsSection(text);
}

function isStrayBullet(line: Line): boolean {
  if (line.kind !== 'text' || line.opens !== 'item' || line.text.startsWith('`')) return false;
  const { severity, runsOn, title = '' } = parseFindingHeading(line.text) ?? {};
  // "WR-03 of the last review" is a mention.
  return severity !== undefined && !(runsOn && /^(of|from) /.test(title));
}

function isFindingsSection(title: string): boolean {
  const words = title.replace(/\(.*/, '').match(/\p{L}+/gu) ?? [];
  if (words.length > MAX_SECTION_WORDS || parseFindingHeading(title)) return false;
  return severityNamedIn(title) !== undefined || /\b(findings|issues)\b/i.test(title);
}
