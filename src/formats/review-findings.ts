import type { Finding } from './finding.js';
import { parseFindingBody } from './review-fields.js';
import { parseFindingHeading, severityNamedIn, type FindingHeading } from './review-heading.js';
import { linesOf, type Line } from './review-lines.js';

export interface WrittenFinding extends Finding {
  closed: boolean;
}

interface Entry {
  heading: FindingHeading;
  /** The level of its heading. A bullet is below them all. */
  depth: number;
  /** The headings above it, innermost first, without the document's title. */
  sections: string[];
  lines: Line[];
}

const BULLET = 7;
const BOLD_ID = /^(~~)?\*\*(~~)?\[?[\w-]+\]?(~~)?(\*\*|\s*([:：.—–[(]|--?\s))/;
const ABOUT_THE_PAST =
  /\b(resolved|fixed|resolutions?|fixes applied|fix verification|(re-?)?verification of|prior[- ]finding verification)\b/i;
const STILL_OPEN = /\b(not|open|remaining|partial(ly)?|be|new)\b/i;
const RECAP = /\b(summary|previous(ly)?|prior|earlier|recap|next steps|order|priorit(y|ies))\b/i;

/** Every finding in a review's body, in document order. */
export function findingsIn(markdown: string): WrittenFinding[] {
  const entries = entriesOf(linesOf(markdown));
  const headed = new Set(entries.filter(({ depth }) => depth < BULLET).map((e) => e.heading.id));
  return entries
    .filter((entry) => entry.depth < BULLET || isBulletFinding(entry, headed))
    .flatMap(toFinding);
}

function entriesOf(lines: readonly Line[]): Entry[] {
  const entries: Entry[] = [];
  let sections: { depth: number; text: string }[] = [];
  let open: Entry | undefined;
  for (const line of lines) {
    const depth = line.kind === 'heading' ? line.depth : BULLET;
    const heading = headingOf(line, open);
    if (open && !heading && (depth > open.depth || line.kind !== 'heading')) {
      open.lines.push(line);
      continue;
    }
    sections = sections.filter((section) => section.depth < depth);
    open = heading && { heading, depth, sections: sections.map(({ text }) => text), lines: [] };
    if (open) entries.push(open);
    else if (line.kind === 'heading' && depth > 1) sections.unshift(line);
  }
  return entries;
}

function headingOf(line: Line, within?: Entry): FindingHeading | undefined {
  if (line.kind === 'heading') return parseFindingHeading(line.text);
  const mayOpen = line.kind === 'text' && line.opens && (within?.depth ?? BULLET) === BULLET;
  return mayOpen && BOLD_ID.test(line.text) ? parseFindingHeading(line.text) : undefined;
}

/** Bullets also recap findings and recall old ones, so where they stand decides. */
function isBulletFinding({ heading, sections }: Entry, headed: ReadonlySet<string>): boolean {
  const [section = ''] = sections;
  if (headed.has(heading.id) || !heading.severity) return false;
  if (severityNamedIn(section)) return !/\b(previous|prior|earlier)/i.test(section);
  return !RECAP.test(section) && (headed.size === 0 || /^findings$/i.test(section));
}

function toFinding({ heading, depth, sections, lines }: Entry): WrittenFinding[] {
  const body = parseFindingBody(heading.title, lines);
  const severity = heading.severity ?? body.severity ?? sections.map(severityNamedIn).find(Boolean);
  if (!severity) return [];
  const [boldPart = '', ...rest] = depth === BULLET ? heading.title.split('**') : [heading.title];
  const afterTitle = rest.join('**').replace(/^[\s:—–-]+/, '');
  const isPast = sections.some((text) => ABOUT_THE_PAST.test(text) && !STILL_OPEN.test(text));
  return [
    {
      id: heading.id,
      severity,
      title: boldPart.trim(),
      file: body.file,
      line: body.line,
      issue: `${afterTitle}\n${body.issue}`.trim(),
      fix: body.fix,
      closed: heading.closed || body.closed || isPast,
    },
  ];
}
