import { decodeText, readBytes } from '../documents.js';
import type { Finding } from '../finding.js';
import { clip, counted, plainText } from '../text.js';
import { UserError } from '../user-error.js';
import { findingsIn } from './findings.js';
import { splitFrontmatter, type Depth } from './frontmatter.js';
import { linesOf } from './lines.js';
import { unreadIn } from './unread.js';

export const MAX_REVIEW_BYTES = 1024 * 1024;

const MAX_QUOTE = 100;

const TELLS_OF_FIXES =
  /^(?:(?:- )?\*\*(?:(?:status|outcome):\*\* (?:fixed|resolved)|resolved:)|## (?:fixes applied|resol))/im;

export interface ReviewFile {
  /** The frontmatter's word, as written. Null when there is none. */
  status: string | null;
  /** Its status is `clean` or `skipped`. */
  settled: boolean;
  phase?: string;
  reviewed?: string;
  depth: Depth;
  files: string[];
  /** The open ones, in document order. */
  findings: Finding[];
  warnings: string[];
}

export async function readReview(path: string): Promise<ReviewFile> {
  return parseReview(decodeText(await readBytes(path, MAX_REVIEW_BYTES)), path);
}

/** Reads a REVIEW.md as models and people really write it. `name` is what an error calls it. */
export function parseReview(text: string, name: string): ReviewFile {
  const { frontmatter, body } = splitFrontmatter(plainText(text).replaceAll('\u00a0', ' '));
  const { status, phase, reviewed, depth, files, declared } = frontmatter;
  if (frontmatter.isFixReport) {
    throw new UserError(`${name} is a fix report, not a review.`, 'Name the REVIEW.md beside it.');
  }
  const settled = /^(clean|skipped)$/i.test(status ?? '');
  const lines = linesOf(body);
  const written = findingsIn(lines);
  if (
    written.length === 0 &&
    !settled &&
    (declared > 0 || !status || /issue|finding/i.test(status))
  ) {
    const claim = declared > 0 ? `declares ${counted(declared, 'finding')}` : 'is not marked clean';
    throw new UserError(
      `${name} ${claim}, but no finding could be read from it.`,
      'Give each one a heading such as "### CR-01: title", or run `proctor review` again.',
    );
  }
  const findings = written.flatMap(({ closed, ...finding }) => (closed ? [] : [finding]));
  const warnings = [
    status === null &&
      `${name} has no readable status; going on with its findings. Start it with three lines: "---", "status: issues_found" and "---".`,
    ...unreadIn(lines, written).map(
      (text) =>
        `${name}: "${clip(text, MAX_QUOTE)}" was not read as a finding. If it is one, give it a heading such as "### WR-01: title".`,
    ),
    !settled &&
      written.length < declared &&
      `${name} declares ${counted(declared, 'finding')}, but only ${written.length} could be read.`,
    findings.length > 0 &&
      (frontmatter.claimsResolution || TELLS_OF_FIXES.test(body)) &&
      `${name} tells of fixes, but a finding stays open until it is struck out, or marked resolved in its heading or on a Resolution line.`,
  ].filter((warning) => warning !== false);
  return { status, settled, phase, reviewed, depth, files, findings, warnings };
}
