import { FINDING_DETAILS } from '../../formats/outcome.js';
import { unproven, type RunOutcome } from '../../formats/run.js';
import { isSingledOut, withItsFile, type TestCase } from '../../runners/test-case.js';
import { hides, isCrash } from '../crashes.js';
import { canRerun, evidenceOf, type Failure } from '../failure.js';
import type { Goal } from '../goal.js';
import type { Observation } from '../observation.js';
import type { Tester } from '../tester.js';
import type { Retester } from './retester.js';
import type { AcceptedPatch } from './patch-stack.js';

export type Verdict = Pick<
  RunOutcome,
  'outcome' | 'detail' | 'fixed_by' | 'proof' | 'observed' | 'passes_needed'
>;

/** From the last run of the whole suite. */
interface Evidence {
  tester: Tester;
  retester: Retester;
  seen: Observation;
  othersPassing: number;
  /** The cured failures that fail again once the tests are put back as they were. */
  needingTestEdits: readonly Failure[];
  /** The failing checks that still fail. For one that is cured, the faults left are the base's. */
  stillRed: readonly Failure[];
  doubtsOnAll: readonly string[];
}

const PASSES_AFTER_A_FAILURE =
  'The report lists a failure of this name before the pass: it needed a retry, or two tests share the name.';

/** What an accepted patch is called. Only an observed pass, with no doubt, makes it `fixed`. */
export function verdictOn(goal: Goal, patch: AcceptedPatch, evidence: Evidence): Verdict {
  const verdict =
    goal.kind === 'failure'
      ? onFailure(goal.failure, patch, evidence)
      : onFinding(patch, evidence.othersPassing);
  const doubts = [...evidence.doubtsOnAll, ...patch.doubts];
  const test = goal.kind === 'failure' ? goal.failure.test : undefined;
  if (test && evidence.seen.find(test)?.isInferred) doubts.push(PASSES_AFTER_A_FAILURE);
  if (doubts.length === 0) return verdict;
  // A doubt on the whole run is about the runs themselves, so they are not shown.
  const observed = evidence.doubtsOnAll.length === 0 ? verdict.proof : undefined;
  return { ...unproven(verdict, doubts.join(' ')), passes_needed: verdict.proof?.passes, observed };
}

/** No test shows a finding, so the tests can only show that its patch broke nothing. */
function onFinding({ testEdits }: AcceptedPatch, othersPassing: number): Verdict {
  if (testEdits.length > 0) return { outcome: 'test_updated', detail: FINDING_DETAILS.testChanged };
  return othersPassing > 0
    ? { outcome: 'fixed', detail: 'No test broke.' }
    : { outcome: 'fixed_unverified', detail: FINDING_DETAILS.untested };
}

function onFailure(failure: Failure, patch: AcceptedPatch, evidence: Evidence): Verdict {
  if (!canRerun(failure)) {
    const detail =
      'Nothing can re-run this check, so a person must. The patch broke no other rule.';
    return { outcome: 'fixed_unverified', detail };
  }
  const isOwn = patch.id === failure.result.id;
  const which = isOwn ? 'the patch' : `the patch for ${patch.id}`;
  const proven = { fixed_by: isOwn ? undefined : patch.id, proof: proofOf(failure, evidence) };
  if (failure.test && evidence.seen.isRetired(failure.test)) {
    const detail = `It is deleted by ${which}, as its subject is gone or its cases are kept elsewhere: confirm that this is meant.`;
    return { outcome: 'test_updated', detail, fixed_by: proven.fixed_by };
  }
  const needsTestEdits = evidence.needingTestEdits.includes(failure);
  if (needsTestEdits || patch.testEdits.length > 0) {
    const but = needsTestEdits ? 'not with the tests as they were' : 'an existing test changed';
    const detail = `It passes with ${which}, but ${but}: confirm that this is meant.`;
    return { outcome: 'test_updated', detail, ...proven };
  }
  const detail = proven.proof?.old_faults
    ? `With ${which}, its only faults are those that the base has too.`
    : `It failed before, and passes with ${which}.`;
  return { outcome: isOwn ? 'fixed' : 'fixed_by_other', detail, ...proven };
}

function proofOf(failure: Failure, evidence: Evidence): Verdict['proof'] {
  const { tester, seen, othersPassing, stillRed } = evidence;
  const { test, result, needsSuite, passesNeeded = 1 } = evidence.retester.asRun(failure);
  const proof = {
    failed_before: evidenceOf(failure),
    passes: passesNeeded,
    others_passing: othersPassing,
    old_faults: stillRed.includes(failure) || undefined,
  };
  if (!test) return { ...proof, command: result.command ?? '' };
  if (seen.statusOf(test) !== 'pass') throw new Error(`${result.id} is cured, but did not pass.`);
  const behind = (status: TestCase['status']): number | undefined =>
    seen.run.cases.filter(
      (other) =>
        isCrash(test) &&
        other.status === status &&
        hides(test, other) &&
        (status === 'fail' || other.kind === 'test'),
    ).length || undefined;
  // The command must select as much as the proof had to.
  const current = seen.find(test) ?? test;
  const selected = isSingledOut(test) ? current : withItsFile(current);
  const command = tester.checkFor(needsSuite ? { ...current, selector: undefined } : selected);
  return { ...proof, command, uncovered: behind('fail'), uncovered_passing: behind('pass') };
}
