import { isCured, type FailureRecord } from '../../formats/change-result.js';
import type { Rules } from '../../proof/rules/rule.js';
import { lastNumberAmong } from '../../repair/numbering.js';
import type { Fixing } from '../../repair/policy.js';
import { failureProblem, unfixed, type ProblemState } from '../../repair/problem.js';
import { notesOnUnreviewed } from '../../repair/result.js';
import { classifyFailure, type Case } from './classify-failures.js';
import type { Work } from './work.js';

const MAX_ROUNDS = 3;

/** Every failure so far. A phase writes its results into it, and adds what its patches uncover. */
export interface Cases {
  all: Case[];
  /** Of the last id that was given out. */
  lastTestNumber: number;
}

/** Which failures a phase takes, and how it has them fixed. */
interface PhasePolicy {
  takes: (record: FailureRecord) => boolean;
  fixer: Fixing['fixer'];
  rules: Rules;
}

/** A refused patch is sent back with the reason, for three rounds at most. */
export async function repairCases(
  work: Work,
  cases: Cases,
  { takes, fixer, rules }: PhasePolicy,
): Promise<{ rounds: number; isReviewed: boolean }> {
  const { session, copy, intent } = work;
  const isDue = ({ needsFixer, record }: Case): boolean => needsFixer && takes(record);
  // Those that get no fixer come along, since another's patch may cure them.
  const uncured = cases.all.filter(({ record }) => !isCured(record));
  if (!uncured.some(isDue)) return { rounds: 0, isReviewed: true };

  const problems = uncured.map((one) =>
    failureProblem({ ...one.failure, commit: copy.tip }, stateOf(one, isDue(one))),
  );
  const uncovered = new Map<string, Case>();
  const announce = (round: number): string => `Round ${round}/${MAX_ROUNDS}`;
  const limits = { maxAttempts: MAX_ROUNDS, retriesVetoes: true };
  const result = await copy.repair(problems, {
    fixing: { fixer, intent, rules, announce, reviewer: session.model, ...limits },
    lastTestNumber: cases.lastTestNumber,
    async triageUncovered({ failure }, mayOpen) {
      const one = await classifyFailure(work, failure);
      uncovered.set(one.record.id, one);
      return stateOf(one, mayOpen && isDue(one));
    },
  });
  session.notes.push(...notesOnUnreviewed(result.unreviewed));
  cases.lastTestNumber = Math.max(cases.lastTestNumber, lastNumberAmong(result.outcomes));

  // If the user's own edit kept a patch out of their files, what it uncovered is still hidden there.
  const isVisible = ({ failure }: Case): boolean =>
    !result.isBlocked || copy.accepted.some(({ commit }) => commit === failure.commit);
  cases.all.push(...result.outcomes.flatMap(({ id }) => uncovered.get(id) ?? []).filter(isVisible));
  for (const one of cases.all) {
    const outcome = result.outcomes.find(({ id }) => id === one.record.id);
    if (outcome && (isDue(one) || isCured(outcome)))
      one.record = { ...one.record, ...outcome, attempts: result.attempts.get(outcome.id) ?? 0 };
  }
  return { rounds: result.rounds, isReviewed: result.unreviewed.size === 0 };
}

function stateOf({ record: { class: kind, detail } }: Case, getsFixer: boolean): ProblemState {
  return getsFixer
    ? { is: 'open', advice: `This failure was classed as ${kind}. ${detail}` }
    : unfixed({ outcome: 'no_fixer', detail });
}
