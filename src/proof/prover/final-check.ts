import type { TestCase } from '../../runners/test-case.js';
import { diagnose } from '../diagnosis/diagnose.js';
import type { TestEnvironment } from '../environment.js';
import { failsReliably, isRunnable, type Failure } from '../failure.js';
import type { Refusal } from '../rules/rule.js';
import { specialCasesNothing } from '../rules/special-cases.js';
import type { Goal } from '../goal.js';
import type { Baseline } from './baseline.js';
import { checksStillRed, doubtsOnUnavailableChecks, dropCheckBreaker } from './check-guard.js';
import type { Retester } from './retester.js';
import type { Cures } from './cures.js';
import { doubtOnEditedCheck } from './edited-checks.js';
import type { AcceptedPatch, Dropped, PatchStack } from './patch-stack.js';
import { dependingOnTestEdits } from './original-tests.js';
import { dropRegression } from './regression.js';
import { verdictOn, type Verdict } from './verdict.js';

/** What a run of the whole suite, with all the patches that stand, has shown. */
export interface FinalCheck {
  dropped: Dropped[];
  /** Where the patches are not proven, or the tests could not guard them. */
  doubts: string[];
  /** The tests that were found to vary by themselves. */
  flaky: readonly TestCase[];
  /** Nothing when no patch that stands has met the goal. */
  verdictOn: (goal: Goal) => Verdict | undefined;
  /** Whether only a dropped patch had brought the failure about. */
  isGone: (failure: Failure) => boolean;
}

export interface ProofParts {
  environment: TestEnvironment;
  stack: PatchStack;
  retester: Retester;
  cures: Cures;
  baseline: Baseline;
}

const MAX_BLAME_SEARCHES = 3;

const NEEDS_TEST_EDITS: Refusal = {
  outcome: 'protected_path',
  detail: 'Its cure needs what was added to the tests, and `test_edits` is `never`.',
};

/** Drops the patches that break something, and says what the rest have proven. */
export async function finalCheck(
  parts: ProofParts,
  failures: readonly Failure[],
): Promise<FinalCheck> {
  const { environment, stack, retester, cures, baseline } = parts;
  const { tester, config } = environment;
  const uncured = (): Failure[] => failures.filter((failure) => !cures.all.has(failure));

  await blameUncovered(parts, uncured());
  const dropped: Dropped[] = [];
  // Each drop makes a new stack, which the checks and the suite must both see.
  for (;;) {
    const byChecks = await dropCheckBreaker(parts);
    const more = byChecks.length > 0 ? byChecks : await dropRegression(parts);
    if (more.length === 0) break;
    cures.withdraw(more);
    dropped.push(...more);
  }

  const seen = baseline.observe(await tester.suite(stack.tip), stack.accepted);
  const droppedIds = dropped.map(({ candidate }) => candidate.id);
  baseline.forget(droppedIds, seen, stack.accepted);
  const isGone = (failure: Failure): boolean =>
    !stack.holds(failure.commit) &&
    !cures.all.has(failure) &&
    !(failure.test && seen.find(failure.test)?.status === 'fail');
  // A patch may also have cured a failure that it was not made for.
  const passesNow = (failure: Failure): boolean =>
    isRunnable(failure) && failsReliably(failure) && seen.statusOf(failure.test) === 'pass';
  const checks = await retester.passing(
    stack.tip,
    uncured().filter(({ check }) => check),
  );
  await cures.attribute([...checks, ...uncured().filter((one) => passesNow(one) && !isGone(one))]);

  const needingTestEdits = await dependingOnTestEdits(stack, retester, cures);
  const dependent = stack.accepted.find(({ id }) =>
    needingTestEdits.some((one) => cures.all.get(one) === id),
  );
  if (dependent && config.test_edits === 'never') {
    const refused = await stack.drop(dependent, NEEDS_TEST_EDITS);
    cures.withdraw(refused);
    const again = await finalCheck(parts, failures);
    return { ...again, dropped: [...dropped, ...refused, ...again.dropped] };
  }

  const accepted = await withDoubtsOnOtherCures(parts);
  const doubtsOnAll = await doubtOnEditedCheck(environment, stack.tip, [...cures.all.keys()]);
  const unguarded =
    accepted.length > 0
      ? [...baseline.doubts(seen), ...(await doubtsOnUnavailableChecks(environment, stack.tip))]
      : [];
  const evidence = {
    tester,
    retester,
    seen,
    othersPassing: baseline.stillPassing(seen),
    needingTestEdits,
    stillRed: await checksStillRed(environment, stack.tip, failures),
    doubtsOnAll,
  };
  return {
    dropped,
    doubts: [...new Set([...unguarded, ...doubtsOnAll, ...accepted.flatMap((one) => one.doubts)])],
    flaky: baseline.flakyTests,
    verdictOn(goal) {
      const patchId = goal.kind === 'failure' ? cures.all.get(goal.failure) : goal.id;
      const patch = accepted.find(({ id }) => id === patchId);
      return patch && verdictOn(goal, patch, evidence);
    },
    isGone,
  };
}

/** When it was accepted, a patch was held only to the test that it was made for. */
async function withDoubtsOnOtherCures({
  environment,
  stack,
  cures,
}: ProofParts): Promise<AcceptedPatch[]> {
  const patches: AcceptedPatch[] = [];
  for (const patch of stack.accepted) {
    const others = [...cures.all].flatMap(([{ result, test }, by]) =>
      by === patch.id && result.id !== by && test ? test : [],
    );
    const isProven = patch.doubts.length + patch.testEdits.length === 0;
    const answer = isProven ? await specialCasesNothing(environment, others)(patch) : undefined;
    patches.push({ ...patch, ...answer });
  }
  return patches;
}

/** A failure that the patches uncovered counts against them if undoing a part of them cures it. */
async function blameUncovered(
  { stack, retester, baseline }: ProofParts,
  uncured: readonly Failure[],
): Promise<void> {
  let searches = 0;
  for (const failure of uncured.filter(isRunnable)) {
    if (failure.commit === stack.start) continue;
    if (failure.excuse !== undefined || !failsReliably(failure)) {
      baseline.tolerate(failure.test);
    } else if (failure.test.kind === 'test' && (searches += 1) <= MAX_BLAME_SEARCHES) {
      const passesOn = async (commit: string): Promise<boolean> =>
        (await retester.retest(commit, failure)).status === 'pass';
      if (await diagnose(stack.repository, { base: stack.start, commit: stack.tip }, passesOn))
        baseline.blame(failure.test);
    }
  }
}
