/** The failure is in `covers`. Only the first two are proven. */
export const ACCEPTED = ['fixed', 'fixed_by_other', 'test_updated', 'fixed_unverified'] as const;

/** The gate, or the reviewer after it, refused the patch. */
export const REFUSED = [
  'bad_patch',
  'protected_path',
  'still_failing',
  'regression',
  'weakens_tests',
  'reverts_pr',
  'review_rejected',
] as const;

/** Triage found that the change is not to blame. */
export const TRIAGED = ['flaky', 'not_reproduced', 'environment', 'pre_existing'] as const;

/** No patch was proposed. */
const NO_PATCH = ['gave_up', 'no_fixer', 'over_budget', 'model_error'] as const;

export const OUTCOMES = [...ACCEPTED, ...REFUSED, ...TRIAGED, ...NO_PATCH] as const;

export type AcceptedOutcome = (typeof ACCEPTED)[number];
export type RefusedOutcome = (typeof REFUSED)[number];
export type TriagedOutcome = (typeof TRIAGED)[number];
export type NoPatchOutcome = (typeof NO_PATCH)[number];
export type Outcome = (typeof OUTCOMES)[number];

export function isAccepted(outcome: Outcome): outcome is AcceptedOutcome {
  return ACCEPTED.some((accepted) => accepted === outcome);
}

export function isRefused(outcome: string): outcome is RefusedOutcome {
  return REFUSED.some((refused) => refused === outcome);
}

export function isTriaged(outcome: Outcome): outcome is TriagedOutcome {
  return TRIAGED.some((triaged) => triaged === outcome);
}

/** Accepted without proof: a person must confirm it. */
export function needsConfirmation(outcome: Outcome): boolean {
  return outcome === 'test_updated' || outcome === 'fixed_unverified';
}

/** Why a finding's fix is not proven, where no rule doubts it. Reports have short forms of these. */
export const FINDING_DETAILS = {
  testChanged: 'An existing test changed.',
  untested: 'No test passed that it could have broken.',
};
