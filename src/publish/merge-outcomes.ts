import { isAccepted } from '../formats/outcome.js';
import { cureOf, type Run, type RunOutcome } from '../formats/run.js';
import type { Refusal } from '../proof/gate/rule.js';
import type { Ballot } from './ballot.js';

export interface Hearing {
  ballot: Ballot;
  shard: string;
  proposed: Run;
  /** Absent when the leg has no say. */
  verified?: Run;
  anyLegDied: boolean;
}

const LEG_DIED = 'A leg of the matrix did not finish, so its tests never ran with the patch.';
const ONLY_ON_REMOVED = 'It was seen to pass only on top of a patch that another leg refused.';
const NOT_RUN = 'Nothing can re-run this check, so a person must.';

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

function conclude(hearing: Hearing, first: RunOutcome, second?: RunOutcome): RunOutcome {
  const { ballot, proposed, anyLegDied } = hearing;
  const confirmed = second && isAccepted(second.outcome) ? second : undefined;
  const claim = confirmed ?? first;
  if (!isAccepted(claim.outcome)) return first;

  const cure = ballot.originalOf(cureOf(claim));
  const refusal = ballot.refusalOf(cure);
  if (refusal) return isAccepted(first.outcome) ? refused(first, cure, refusal, proposed) : first;

  const cured = { ...claim, fixed_by: cure === claim.id ? undefined : cure };
  if (!confirmed && second && first.proof) return second;
  if (!claim.proof) return unproven(cured, NOT_RUN);
  if (anyLegDied) return unproven(cured, LEG_DIED);
  return wasSeenWithoutRemoved(hearing, first, claim) ? cured : unproven(cured, ONLY_ON_REMOVED);
}

/** Whether some run saw the test pass with none but kept patches. */
function wasSeenWithoutRemoved(
  { ballot, shard, proposed }: Hearing,
  first: RunOutcome,
  second: RunOutcome,
): boolean {
  const isKept = (id: string): boolean => !ballot.refusalOf(id);
  const upTo = (stack: string[], cure: string): string[] => stack.slice(0, stack.indexOf(cure) + 1);
  const stack = ballot.stackOf(shard);
  if (stack.every(isKept)) return true;
  // Another leg's patch gets the credit only when the test passes right after it.
  const isForeign = cureOf(second) !== cureOf(first) || !first.proof;
  if (isForeign && upTo(stack, cureOf(second)).every(isKept)) return true;
  const own = upTo(
    proposed.patches.map(({ id }) => id),
    cureOf(first),
  );
  return first.proof !== undefined && own.every((id) => isKept(ballot.originalOf(id)));
}

function unproven(claim: RunOutcome, detail: string): RunOutcome {
  const outcome = claim.outcome === 'test_updated' ? claim.outcome : 'fixed_unverified';
  return { ...claim, outcome, detail, proof: undefined };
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
      ? { rationale: own.rationale, made_test_pass: first.proof !== undefined }
      : first.rejected,
  };
}
