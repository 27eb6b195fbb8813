import { isAccepted } from '../formats/outcome.js';
import {
  patchIdOf,
  passesOf,
  unproven,
  withdrawn,
  type Run,
  type RunOutcome,
} from '../formats/run.js';
import type { Refusal } from '../proof/rules/rule.js';
import type { ShardVerdicts } from './shard-verdicts.js';

export interface ShardRuns {
  verdicts: ShardVerdicts;
  proposed: Run;
  /** Absent when the shard did not verify the patches. */
  verified?: Run;
  /** Why the kept patches are not proven, if they are not. */
  doubt?: string;
}

/** One shard's failures, with the outcome that each has under the kept patches. */
export function outcomesOfShard(runs: ShardRuns): RunOutcome[] {
  const later = new Map(runs.verified?.outcomes.map((outcome) => [outcome.id, outcome]));
  const known = new Set(runs.proposed.outcomes.map(({ id }) => id));
  return [
    ...runs.proposed.outcomes.map((original) =>
      finalOutcome(runs, original, later.get(original.id)),
    ),
    // Another shard's patch can bring a failure to light.
    ...[...later.values()].filter(({ id, outcome }) => !known.has(id) && !isAccepted(outcome)),
  ];
}

function finalOutcome(
  { verdicts, proposed, doubt }: ShardRuns,
  original: RunOutcome,
  verified?: RunOutcome,
): RunOutcome {
  const confirmed = verified && isAccepted(verified.outcome) ? verified : undefined;
  const claim = confirmed ?? original;
  if (!isAccepted(claim.outcome)) return original;

  const patchId = verdicts.originalOf(patchIdOf(claim));
  const refusal = verdicts.refusalOf(patchId);
  if (refusal)
    return isAccepted(original.outcome) ? refused(original, patchId, refusal, proposed) : original;

  if (!confirmed && verified && passesOf(original)) return verified;
  const fixed = { ...claim, fixed_by: patchId === claim.id ? undefined : patchId };
  return doubt ? unproven(fixed, doubt) : fixed;
}

function refused(
  original: RunOutcome,
  patchId: string,
  refusal: Refusal,
  { patches }: Run,
): RunOutcome {
  const own = patches.find(({ id }) => id === original.id);
  const preface = patchId === original.id ? '' : `The patch for ${patchId} cured it. `;
  return {
    ...withdrawn(original, refusal.outcome, preface + refusal.detail),
    rejected: own
      ? { rationale: own.rationale, made_test_pass: passesOf(original) !== undefined }
      : original.rejected,
  };
}
