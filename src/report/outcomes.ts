import { isAccepted, isTriaged, needsConfirmation, type Outcome } from '../formats/outcome.js';
import type { Proof, Run, RunOutcome, RunPatch } from '../formats/run.js';
import { counted, firstLine } from '../formats/text.js';
import { tellingLines } from '../proof/cause.js';
import { oneLine } from './inert.js';
import { joined } from './markdown.js';

/** Whose move it is: nobody's, the author's to confirm a patch, or a person's to write one. */
export type NextAction = 'fixed' | 'confirm' | 'human';

const LABELS: Record<Outcome, string> = {
  fixed: 'Fixed',
  fixed_by_other: 'Fixed',
  test_updated: 'Test updated: please confirm',
  fixed_unverified: 'Fix not verified: please confirm',
  bad_patch: 'the patch did not apply',
  protected_path: 'the patch touched a protected file',
  still_failing: 'the patch did not cure it',
  regression: 'the patch broke another test or check',
  weakens_tests: 'the patch weakened the tests',
  reverts_pr: 'the patch took the change back',
  review_rejected: 'the reviewer refused the patch',
  flaky: 'flaky',
  not_reproduced: 'not reproduced',
  environment: 'the environment is at fault',
  pre_existing: 'already fails on the base',
  gave_up: 'the fixer gave up',
  no_fixer: 'No fix was tried',
  over_budget: 'over the budget',
  model_error: 'the model call failed',
};

/** For the outcomes whose label does not show what a person can do. */
const ADVICE: Partial<Record<Outcome, string>> = {
  flaky: 'Run it again, or set `fix_flaky` to have it fixed.',
  not_reproduced: 'Merge the base into the branch, and run it again.',
  environment: 'Supply what it lacks, in the job or with `setup`.',
  pre_existing: 'Fix it on the base, or set `fix_pre_existing`.',
  over_budget: 'Raise `max_cost_usd` or `max_fixers`, or ask for this id alone.',
  model_error: 'Run `proctor doctor --online` to see what is wrong.',
};

const MAX_GIST = 200;

/** A check has no test to update. */
export function diagnosisAdviceOn(kind: RunOutcome['kind']): string {
  return `These lines make it fail${kind === 'check' ? '' : '; change them or update the test'}.`;
}

export function nextActionOf({ outcome }: RunOutcome): NextAction {
  if (!isAccepted(outcome)) return 'human';
  return needsConfirmation(outcome) ? 'confirm' : 'fixed';
}

export function labelOf({ outcome, kind }: RunOutcome, run?: Run): string {
  if (outcome === 'no_fixer' && run && hadOnlyTools(run)) return 'Needs a fixer';
  if (outcome === 'weakens_tests' && kind === 'check')
    return 'Needs a human: the patch weakened a check or a test';
  // A failure that no fixer saw may lack only a key, an approval or a command.
  const standsAlone = isAccepted(outcome) || outcome === 'no_fixer';
  return standsAlone ? LABELS[outcome] : `Needs a human: ${LABELS[outcome]}`;
}

/** What a person can do about a failure that is left. */
export function adviceOn({ outcome, rejected, diagnosis }: RunOutcome): string | undefined {
  if (diagnosis) return undefined;
  if (rejected) return 'Mend the refused patch, or raise `max_attempts`.';
  return outcome === 'gave_up'
    ? 'Start from the error, or say in the description what is meant.'
    : ADVICE[outcome];
}

/** With no key, a failing check still goes to its own tools. */
export function hadOnlyTools({ withheld, outcomes }: Run): boolean {
  return withheld === 'no_key' && outcomes.some(({ kind }) => kind === 'check');
}

/** Whether triage traced none of its failures to the change. */
export function isBlameless({ outcomes }: Run): boolean {
  return outcomes.every(({ outcome }) => isTriaged(outcome));
}

export function tally({ outcomes }: Run): Record<NextAction, number> {
  const counts = { fixed: 0, confirm: 0, human: 0 };
  for (const outcome of outcomes) counts[nextActionOf(outcome)] += 1;
  return counts;
}

/** Whether its patches hold something that only their reader can judge. */
export function needsJudgement(run: Run): boolean {
  return run.fixer === 'undo' || tally(run).confirm > 0;
}

/** What a run's outcomes are about. */
export function subjectOf({ workflow }: Run): string {
  return workflow === 'fix' ? 'failure' : 'finding';
}

export function patchOf({ patches }: Run, { id }: RunOutcome): RunPatch | undefined {
  return patches.find((patch) => patch.id === id);
}

/** The outcome that a patch was made for, then those that it cured as well. */
export function curedBy({ outcomes }: Run, { id }: RunPatch): RunOutcome[] {
  const accepted = outcomes.filter(({ outcome }) => isAccepted(outcome));
  return [
    ...accepted.filter((outcome) => outcome.id === id),
    ...accepted.filter((outcome) => outcome.id !== id && outcome.fixed_by === id),
  ];
}

/** A rationale's first line sums up the change, and the rest explains it. Untrusted. */
export function partsOf({ rationale }: RunPatch): { summary: string; explanation: string } {
  const summary = firstLine(rationale);
  return { summary, explanation: rationale.trim().slice(summary.length).trim() };
}

/** Why it ended as it did, in a sentence. Untrusted. */
export function reasonOf(run: Run, outcome: RunOutcome): string {
  return firstLine(patchOf(run, outcome)?.rationale ?? '') || outcome.detail;
}

/** The `limit` outcomes that a reader most needs, still in id order. */
export function mostTelling(outcomes: readonly RunOutcome[], limit: number): RunOutcome[] {
  const rank = (outcome: RunOutcome): number => {
    if (nextActionOf(outcome) !== 'human') return outcome.fixed_by === undefined ? 0 : 3;
    return (outcome.diagnosis ?? outcome.rejected) ? 1 : 2;
  };
  const chosen = new Set([...outcomes].sort((a, b) => rank(a) - rank(b)).slice(0, limit));
  return outcomes.filter((outcome) => chosen.has(outcome));
}

/** The failure without its stack or source. Untrusted. */
export function gistOf({ failed_before: evidence }: Proof): string {
  return tellingLines(evidence).join('\n');
}

/** All of the gist on one line. Its first is too little: most runners put the values below it. */
export function failedBefore(proof: Proof): string {
  return oneLine(gistOf(proof), MAX_GIST);
}

/** What the patch achieved, and what it left whole. On a matrix, a proof counts only its own shard's tests. */
export function afterPatch({ kind }: RunOutcome, proof: Proof, onMatrix = false): string {
  const { others_passing: others, uncovered_passing: hidden = 0 } = proof;
  const pass = (count: number): string => (count === 1 ? 'passes' : 'pass');
  const tests = counted(others, kind ? 'test' : 'other test');
  const results = [
    ownResult(proof),
    hidden > 0 && `${counted(hidden, 'test')} that it hid ${pass(hidden)}`,
    others > 0 && `${tests}${onMatrix ? ' of its leg' : ''} still ${pass(others)}`,
    others + hidden === 0 &&
      !kind &&
      `there was no passing test${onMatrix ? ' in its leg' : ''} to break`,
  ];
  return joined(', and ', results);
}

/** Who has looked at a fixer's patch, besides the rules. */
export function reviewOf({ reviewed }: RunOutcome): string | undefined {
  if (reviewed === undefined) return undefined;
  return reviewed
    ? 'a second model read the patch, and had no objection'
    : 'no reviewer saw the patch';
}

function ownResult({ passes, uncovered, old_faults }: Proof): string {
  if (old_faults) return 'has only the faults that the base has too';
  if (uncovered)
    return `gets past this error, to ${counted(uncovered, 'failing test')} that it hid`;
  return passes > 1 ? `passes ${passes} times in a row` : 'passes';
}
