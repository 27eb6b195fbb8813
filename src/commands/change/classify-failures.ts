import { outcomeOfStop } from '../../agent/role.js';
import { Tree } from '../../agent/tools/tree.js';
import { materialFor } from '../../fixers/claude/material.js';
import type { FailureClass, FailureRecord } from '../../formats/change-result.js';
import type { Outcome } from '../../formats/outcome.js';
import type { Failure } from '../../proof/failure.js';
import { failureProblem, unfixed, type Reason } from '../../repair/problem.js';
import { outcomeOf } from '../../repair/result.js';
import { failureClassifier } from '../../review/failure-analysts.js';
import type { Work } from './work.js';

/** One failure on its way through phases 3 and 4. */
export interface Case {
  failure: Failure;
  record: FailureRecord;
  /** Whether the phase for its class gives it a fixer. */
  readonly needsFixer: boolean;
}

const BY_TRIAGE: Partial<Record<Outcome, FailureClass>> = {
  environment: 'environment',
  flaky: 'flaky',
  not_reproduced: 'flaky',
  pre_existing: 'pre_existing',
};

/** Re-runs settle what they can. For the rest, the model says whether the test or the code is wrong. */
export async function classifyFailure(work: Work, failure: Failure): Promise<Case> {
  const settled = failure.excuse ?? work.withheld;
  const { kind, reason } = await classify(work, failure, settled);
  const outcome = outcomeOf(failureProblem(failure, unfixed(reason)));
  if (!settled) work.session.progress.detail(`${outcome.id} ${kind}: ${reason.detail}`);
  // With an excuse, a later pass by chance is not credited to a patch.
  if (kind === 'environment') failure.excuse ??= { outcome: kind, detail: reason.detail };
  const needsFixer = !settled && kind !== 'environment' && kind !== 'unknown';
  return { failure, record: { ...outcome, class: kind, attempts: 0 }, needsFixer };
}

async function classify(
  { session: { model, repository }, intent }: Work,
  failure: Failure,
  settled: Reason | undefined,
): Promise<{ kind: FailureClass; reason: Reason }> {
  if (settled) return { kind: BY_TRIAGE[settled.outcome] ?? 'unknown', reason: settled };
  if (failure.passesNeeded !== undefined) {
    const detail = 'It passes on some runs and fails on others.';
    return { kind: 'flaky', reason: { outcome: 'flaky', detail } };
  }

  const tree = new Tree(repository, failure.commit);
  const problem = { kind: 'failure', failure: failure.result } as const;
  const ending = await model.converse(failureClassifier(tree, intent), {
    id: failure.result.id,
    material: await materialFor({ problem, intent }, tree, model.redact),
    instruction: 'Classify the failure above.',
  });
  if (ending.kind === 'stopped') return { kind: 'unknown', reason: outcomeOfStop(ending) };
  const { class: kind, reason: detail } = ending.result;
  return { kind, reason: { outcome: kind === 'environment' ? kind : 'no_fixer', detail } };
}
