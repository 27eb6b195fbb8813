import pLimit from 'p-limit';
import { isRefused } from '../formats/outcome.js';
import { canRerun, type Failure } from '../proof/failure.js';
import { failuresAmong } from '../proof/goal.js';
import { Prover, type FinalCheck } from '../proof/prover.js';
import { Attempts } from './attempts.js';
import type { RepairEnvironment } from './environment.js';
import { lastNumberAmong, numberTests } from './numbering.js';
import type { Fixing, RepairPolicy } from './policy.js';
import { isFailure, isOpen, isPatchedBy, unfixed, type Problem } from './problem.js';
import { notesOnUnreviewed, outcomeOf, type RefusedPatch, type RepairResult } from './result.js';
import { triageFailures } from './triage-failures.js';

const LEFT_FOR_LATER = { outcome: 'no_fixer', detail: 'A patch brought it to light.' } as const;

/**
 * The one repair loop. Each round gives the open problems to fixers, and ends with the prover's
 * check of the whole suite. A problem whose patch was refused is open again while attempts are left.
 */
export async function repair(
  environment: RepairEnvironment,
  given: readonly Problem[],
  policy: RepairPolicy,
  prover = new Prover(environment),
): Promise<RepairResult> {
  const { fixing, triageUncovered } = policy;
  const { config, progress, timed } = environment;
  const refused: RefusedPatch[] = [];
  const attempts = fixing && new Attempts(environment, prover, fixing, refused);
  let problems = [...given];
  let lastTestNumber = Math.max(policy.lastTestNumber ?? 0, lastNumberAmong(given));

  for (let round = 1; ; round += 1) {
    const known = new Set(problems);
    // A patch that cures a crash uncovers the failures behind it, which may join this round.
    do {
      await attempts?.fixOpen(problems, round);
      const uncovered = await uncover(environment, prover, lastTestNumber);
      lastTestNumber += uncovered.length;
      const withheld = triageUncovered && LEFT_FOR_LATER;
      problems.push(...(await triageFailures(environment, uncovered, { withheld })));
    } while (attempts && problems.some(isOpen));

    const final = await timed('gate', () => prover.finalCheck(failuresAmong(problems)));
    for (const { candidate, refusal } of final.dropped) {
      progress.detail(`${candidate.id} ${refusal.outcome}: ${refusal.detail}`);
      refused.push({ ...candidate, refusal });
      attempts?.unreviewed.delete(candidate.id);
    }
    for (const problem of problems) followFinalCheck(problem, final);
    problems = problems.filter((one) => !isFailure(one) || !final.isGone(one.failure));

    const hasNextRound = fixing !== undefined && round < fixing.maxAttempts;
    await pLimit(config.concurrency).map(problems.filter(isFailure), async (problem) => {
      if (triageUncovered && !known.has(problem) && problem.state.is === 'unfixed')
        problem.state = await triageUncovered(problem, hasNextRound);
    });
    if (hasNextRound && reopenRefused(problems, fixing)) continue;

    const unreviewed = attempts?.unreviewed ?? new Map<string, string>();
    return {
      problems,
      outcomes: problems.map((problem) => ({
        ...outcomeOf(problem, final),
        reviewed: isPatchedBy(problem, problem.id) ? attempts?.reviewed.get(problem.id) : undefined,
      })),
      accepted: prover.accepted,
      refused,
      doubts: final.doubts,
      notes: [...notesOnUnreviewed(unreviewed), ...final.doubts],
      flaky: final.flaky,
      attempts: attempts?.counts ?? new Map(),
      unreviewed,
      rounds: round,
    };
  }
}

/** The failures that the accepted patches have brought to light, numbered. */
async function uncover(
  environment: RepairEnvironment,
  prover: Prover,
  lastNumber: number,
): Promise<Failure[]> {
  if (prover.accepted.length === 0) return [];
  const tests = await environment.stage('gate', 'Running the whole suite', () => prover.uncover());
  return numberTests(environment, tests, prover.tip, lastNumber);
}

/** The final check may have dropped a problem's patch, or found that another's cured it. */
function followFinalCheck(problem: Problem, final: FinalCheck): void {
  const { id, state } = problem;
  const verdict = final.verdictOn(problem);
  if (verdict) {
    problem.state = { is: 'patched', by: verdict.fixed_by ?? id };
    return;
  }
  const dropped = final.dropped.find(
    ({ candidate }) => state.is === 'patched' && candidate.id === state.by,
  );
  if (!dropped) return;
  const { candidate, refusal } = dropped;
  if (candidate.id === id) {
    const passed =
      isFailure(problem) && canRerun(problem.failure) && refusal.outcome !== 'still_failing';
    const rejected = { rationale: candidate.rationale, made_test_pass: passed };
    problem.state = { is: 'unfixed', ...refusal, rejected };
  } else {
    const detail = `The patch for ${candidate.id} cured it, but was refused. ${refusal.detail}`;
    problem.state = unfixed({ outcome: refusal.outcome, detail });
  }
}

/** Says whether any problem is open now. */
function reopenRefused(problems: readonly Problem[], { fixer, retriesVetoes }: Fixing): boolean {
  if (!('propose' in fixer)) return false;
  for (const problem of problems) {
    const { state } = problem;
    if (state.is !== 'unfixed' || !isRefused(state.outcome)) continue;
    if (state.outcome === 'review_rejected' && !retriesVetoes) continue;
    const subject = isFailure(problem) ? 'failure' : 'finding';
    const advice = `The last patch for this ${subject} was refused. ${state.detail}`;
    problem.state = { is: 'open', advice };
  }
  return problems.some(isOpen);
}
