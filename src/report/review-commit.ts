import type { AcceptedFix } from '../formats/review.js';
import { clip } from '../formats/text.js';
import { MAX_BODY, MAX_SUMMARY } from './commit-message.js';
import { commitText, oneLine } from './inert.js';
import { blocks } from './markdown.js';
import { cautionOf } from './review-words.js';

const NO_PHASE = 'review';

/** `trailer` is a line of our own, which nothing in the fixer's words can pass for. */
export function findingCommitMessage(fix: AcceptedFix, phase = NO_PHASE, trailer?: string): string {
  const { id, title } = fix.finding;
  const caution = cautionOf(fix);
  const told = blocks(
    `fix(${phase}): ${id} ${oneLine(title, MAX_SUMMARY)}`.trim(),
    fix.detail !== title && clip(fix.detail.trim(), MAX_BODY),
    caution && `Note: ${caution}.`,
  );
  return `${blocks(commitText(told), trailer)}\n`;
}

export function reportCommitMessage(phase = NO_PHASE): string {
  return `docs(${phase}): add code review fix report\n`;
}
