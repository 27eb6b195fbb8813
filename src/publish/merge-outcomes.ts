import { isAccepted } from '../formats/outcome.js';
import { cureOf, passesOf, type Run, type RunOutcome } from '../formats/run.js';
import type { Refusal } from '../proof/gate/rule.js';
import { unproven } from '../proof/verdicts.js';
import type { Ballot } from './ballot.js';

export interface Hearing {
  ballot: Ballot;
  proposed: Run;
  /** Absent when the leg has no say. */
  verified?: Run;
  /** Why the kept patches are not proven, if they are not. */
  gap?: string;
}

/** One leg's failures, as they stand with the patches that are kept. */
export function outcomesOfLeg(hearing: Hearing): RunOutcome[] {
  const later = new Map(hearing.verified?.outcomes.map((outcome) => [outcome.id, outcome]));
  const known = new Set(hearing.proposed.outcomes.map(({ id }) => id));
  return [
    ...hearing.proposed.outcomes.map((first) => conclude(hearing, first, later.get(first.id))),
    // Another leg's patch can bring a failure to light.
    ...[...later.values()].filter(({ id, outcome }) => !known.has(id) && !isAccepted(outcome)),
  ];
}

function conclude(
  { ballot, proposed, gap }: Hearing,
  first: RunOutcome,
  second?: RunOutcome,
): RunOutcome {
  const confirmed = second && isAccepted(second.outcome) ? second : undefined;
  const claim = confirmed ?? first;
  if (!isAccepted(claim.outcome)) return first;

  const cure = ballot.originalOf(cureOf(claim));
  const refusal = ballot.refusalOf(cure);
  if (refusal) return isAccepted(first.outcome) ? refused(first, cure, refusal, proposed) : first;

  if (!confirmed && second && passesOf(first)) return second;
  const cured = { ...claim, fixed_by: cure === claim.id ? undefined : cure };
  return gap ? unproven(cured, gap) : cured;
}

function refused(first: RunOutcome, cure: string, refusal: Refusal, { patches }: Run): RunOutcome {
  const own = patches.find(({ id }) => id === first.id);
  const preface = cure === first.id ? '' : `The patch for ${cure} cured it. `;
  return {
    ...first,
    outcome: refusal.outcome,
    detail: preface + refusal.detail,
    fixed_by: undefined,
    proof: undefined,
    rejected: own
      ? { rationale: own.rationale, made_test_pass: passesOf(first) !== undefined }
      : first.rejected,
  };
}
