import { FINDING_DETAILS } from '../formats/outcome.js';
import type { Finding, Severity } from '../formats/finding.js';
import type { ReviewResult } from '../formats/review-results.js';
import {
  isFixed,
  withSeverity,
  type AcceptedFix,
  type FailedFix,
  type SuiteSummary,
} from '../formats/review.js';
import { counted } from '../formats/text.js';
import { placeOf } from './links.js';
import { joined } from './markdown.js';

export const SEVERITY_TITLES: Record<Severity, string> = {
  critical: 'Critical (must fix)',
  warning: 'Warnings (should fix)',
  info: 'Suggestions',
};

const UNFIXED: Partial<Record<FailedFix['outcome'], string>> = {
  gave_up: 'The fixer gave up.',
  model_error: 'The model failed.',
  over_budget: 'Over the budget.',
  no_fixer: 'No fixer ran.',
  file_changed: 'Not applied.',
};

/** Any other reason of the prover's is shown in full. */
const SHORT_REASONS: Record<string, string> = {
  [FINDING_DETAILS.untested]: 'not tested',
  [FINDING_DETAILS.testChanged]: '',
};

export function findingPlace({ file, line }: Pick<Finding, 'file' | 'line'>): string {
  return file === null ? 'no file named' : placeOf(file, line ?? undefined);
}

export function whyUnfixed({ outcome, detail }: FailedFix): string {
  return `${UNFIXED[outcome] ?? `The fix was dropped (${outcome}).`} ${detail}`;
}

/** Why a fix needs a second look, with no full stop. Nothing for a fix that does not. */
export function cautionOf(fix: AcceptedFix): string | undefined {
  const { outcome, reason = '', test_edits: edits } = fix;
  if (outcome === 'fixed') return undefined;
  const why = SHORT_REASONS[reason] ?? reason.replace(/\.$/, '');
  if (outcome !== 'test_updated') return why || 'not verified';
  const files = [...new Set(edits.map(({ file }) => file))].join(', ');
  return joined('. ', [joined(': ', ['changes an existing test, please confirm', files]), why]);
}

export function testsLine(tests: SuiteSummary): string {
  if (!tests.tested) return `not tested (${tests.reason})`;
  const { summary, regressions, pre_existing: old, doubts } = tests;
  const counts = joined(', ', [
    `${summary.pass}/${summary.total} passed`,
    summary.skipped > 0 && `${summary.skipped} skipped`,
    regressions.length > 0 && counted(regressions.length, 'regression'),
    old.length > 0 && counted(old.length, 'pre-existing failure'),
  ]);
  return doubts.length > 0 ? `${counts} (${doubts.join(' ')})` : counts;
}

export function waitingLine(score: number | null): string {
  return `⏸ Code reviewed - ${outOfTen(score)} - WAITING for approval`;
}

export function statusLine(result: ReviewResult): string {
  const { decision, first_score: first, score, cycles, findings } = result;
  const reviewed = `Code reviewed - ${outOfTen(score)}`;
  const fixed = result.fixes.filter(isFixed).length;
  const approved = (how: string): string =>
    fixed > 0
      ? `✓ ${outOfTen(first)} → Fixed ${counted(fixed, 'issue')} → ${outOfTen(score)} - Approved`
      : `✓ ${reviewed} - ${how}`;
  switch (decision) {
    case 'auto_approved':
      return approved('Auto-approved');
    case 'approved_with_warnings':
      return approved(`Approved, ${counted(findings.length, 'issue')} logged`);
    case 'user_approved':
      return approved('User approved');
    case 'waiting':
      return waitingLine(score);
    case 'aborted':
      return `✗ ${reviewed} - Aborted`;
    case 'escalated': {
      const left = counted(withSeverity(findings, 'critical').length, 'critical issue');
      return `✗ ${reviewed} - Escalated: ${left} left after ${counted(cycles, 'cycle')}`;
    }
    case 'incomplete':
      return '✗ Code review incomplete - Not approved';
  }
}

function outOfTen(score: number | null): string {
  return `${score ?? '?'}/10`;
}
