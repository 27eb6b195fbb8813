import { z } from 'zod';
import { findingSchema, type Finding, type Severity } from './finding.js';
import type { AcceptedOutcome, Outcome } from './outcome.js';
import { DEPTHS } from './review-file/frontmatter.js';
import type { TestEdit } from './run.js';
import type { Summary } from './test-results.js';

const unreviewedSchema = z.object({
  file: z.string(),
  reason: z.enum(['not_text', 'too_large', 'over_budget', 'model_error']),
  detail: z.string(),
});

export const fixOutcomeSchema = z.enum(['fixed', 'test_updated', 'fixed_unverified']);

export const reviewSchema = z.object({
  /** Out of 10: the lowest that any part got. Null when no file could be reviewed. */
  score: z.number().nullable(),
  summary: z.string(),
  depth: z.enum(DEPTHS),
  /** The files that were reviewed. */
  files: z.array(z.string()),
  findings: z.array(findingSchema),
  unreviewed: z.array(unreviewedSchema),
  /** What the reviewer reported at a file or line that does not exist. */
  discarded: z.array(findingSchema.omit({ id: true })),
});

export type Review = z.infer<typeof reviewSchema>;
export type Unreviewed = z.infer<typeof unreviewedSchema>;

/** The tests as they are now, against the run before the first fix. */
export type SuiteSummary =
  | { tested: false; reason: string }
  | {
      tested: true;
      summary: Summary;
      regressions: string[];
      pre_existing: string[];
      /** Where the tests could not tell whether a fix broke something. */
      doubts: string[];
    };

interface Accepted {
  outcome: AcceptedOutcome;
  /** The prover's reason for that outcome. Absent for a fix that an earlier run made. */
  reason?: string;
  /** The fixer's rationale. */
  detail: string;
  files: string[];
  test_edits: TestEdit[];
  /** Set once it is committed in the user's repository. */
  commit?: string;
  /** Why it is in the user's files but could not be committed. */
  uncommitted?: string;
}

interface Failed {
  /** `file_changed`: it passed the gate, but the user had edited one of its files meanwhile. */
  outcome: Exclude<Outcome, AcceptedOutcome> | 'file_changed';
  detail: string;
}

/** What became of one finding or weak test that was given to a fixer. */
export type FixOutcome = Accepted | Failed;

export type FixAttempt = { finding: Finding } & FixOutcome;
export type AcceptedFix = Extract<FixAttempt, Accepted>;
export type FailedFix = Exclude<FixAttempt, Accepted>;

export function isFixed(attempt: FixAttempt): attempt is AcceptedFix {
  return 'files' in attempt;
}

export function unfixedIn(attempts: readonly FixAttempt[]): Finding[] {
  return attempts.flatMap((attempt) => (isFixed(attempt) ? [] : attempt.finding));
}

/** The model failed or the money ran out, so further attempts are of no use. */
export function isModelOrBudgetFailure({ outcome }: FixAttempt): boolean {
  return outcome === 'model_error' || outcome === 'over_budget';
}

/** The files that should have been reviewed and were not. Such a review approves nothing. */
export function missedFilesIn({ unreviewed }: Pick<Review, 'unreviewed'>): Unreviewed[] {
  return unreviewed.filter(({ reason }) => reason !== 'not_text');
}

export function withSeverity<T extends Pick<Finding, 'severity'>>(
  findings: readonly T[],
  ...wanted: Severity[]
): T[] {
  return wanted.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
}
