import { isAccepted, isTriaged } from '../../formats/outcome.js';
import { passesOf, type Run, type RunOutcome } from '../../formats/run.js';
import { isCrash } from '../../proof/crashes.js';
import { fingerprintOf, fingerprintOfTest, type Failure } from '../../proof/failure.js';
import type { Patch } from '../../proof/rules/rule.js';
import type { Prover } from '../../proof/prover.js';
import type { Tester } from '../../proof/tester.js';
import type { TestCase } from '../../runners/test-case.js';

export interface ProposedFailure {
  failure: Failure;
  /** What the proposal said of it, and whether that is a fix. */
  outcome: RunOutcome;
  isClaimed: boolean;
}

/** Each failure that this shard's proposal tells of, with its test as it is found in this job. */
export async function findProposedFailures(
  tester: Tester,
  prover: Prover,
  { outcomes, patches }: Run,
  offers: readonly Patch[],
  failingChecks: readonly Failure[],
): Promise<ProposedFailure[]> {
  const { cases } = await tester.suite(prover.start);
  const visible = byFingerprint(cases);
  const hidesTests =
    cases.some(isCrash) ||
    outcomes.some(({ kind, fingerprint }) => !kind && !visible.has(fingerprint));
  const own = offers.filter((offer) => patches.some(({ id }) => id === offer.id));
  const hidden = byFingerprint(hidesTests ? await prover.tolerateUncoveredBy(own) : []);

  const found = outcomes.map((outcome) => {
    const test = visible.get(outcome.fingerprint) ?? hidden.get(outcome.fingerprint);
    const check = failingChecks.find((one) => fingerprintOf(one) === outcome.fingerprint);
    const failure = check
      ? { ...check, result: { ...check.result, id: outcome.id } }
      : failureOf(outcome, test, prover.start);
    return { failure, outcome, isClaimed: isAccepted(outcome.outcome) };
  });
  // A test that fails only beside the others would pass alone, and so credit the wrong patch.
  const failing = found.map(({ failure }) => failure).filter(({ test }) => test?.status === 'fail');
  for (const failure of await prover.passing(prover.start, failing)) failure.needsSuite = true;
  return found;
}

function byFingerprint(cases: readonly TestCase[]): Map<string | undefined, TestCase> {
  const ran = cases.filter(({ status }) => status !== 'skipped');
  return new Map(ran.map((test) => [fingerprintOfTest(test), test]));
}

function failureOf(proposed: RunOutcome, found: TestCase | undefined, commit: string): Failure {
  const { id, name, file, evidence = '', outcome, detail } = proposed;
  const passes = passesOf(proposed);
  return {
    result: { id, status: 'fail', name, file, evidence },
    // A pass proves nothing of a test that we never saw fail.
    test: passes !== undefined || found?.status === 'fail' ? found : undefined,
    commit,
    passesNeeded: passes === 1 ? undefined : passes,
    excuse: isTriaged(outcome) ? { outcome, detail } : undefined,
  };
}
