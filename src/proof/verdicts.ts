import type { RunOutcome } from '../formats/run.js';
import { clip } from '../formats/text.js';
import type { Entry, Ruling } from './docket.js';
import { fingerprintOf, nameOf } from './failure.js';
import type { Candidate } from './gate/rule.js';
import { testEditsOf } from './gate/test-edits.js';

/** What the last run of the whole suite, with all accepted patches, showed. */
export interface FinalEvidence {
  accepted: readonly Candidate[];
  othersPassing: number;
  /** The command that re-runs an entry's test, if it passed. */
  passingCommand: (entry: Entry) => string | undefined;
}

/** What the run says of one failure. Only an observed pass makes it `fixed`. */
export function outcomeOf(entry: Entry, final: FinalEvidence): RunOutcome {
  const { id, failure, rejected, diagnosis } = entry;
  const evidence = clip(failure.result.evidence, 1000);
  const facts = {
    id,
    name: nameOf(failure),
    fingerprint: fingerprintOf(failure),
    file: failure.test?.file ?? failure.result.file,
    line: failure.test?.line,
    evidence,
    rejected: rejected && { rationale: rejected.rationale, made_test_pass: rejected.madeTestPass },
  };
  const curer = final.accepted.find((candidate) => candidate.id === entry.curedBy);
  if (curer && !failure.test) return { ...facts, ...UNVERIFIED };

  const command = final.passingCommand(entry);
  // Luck is no cure: a test that triage could not make fail reliably keeps its ruling.
  const mayBeLuck =
    entry.ruling?.outcome === 'flaky' ||
    entry.ruling?.outcome === 'not_reproduced' ||
    entry.ruling?.outcome === 'environment' ||
    failure.passesNeeded !== undefined;
  if (command === undefined || (!curer && mayBeLuck)) {
    return { ...facts, ...(entry.ruling ?? NOT_IN_SUITE), diagnosis };
  }
  const proof = {
    failed_before: evidence,
    command,
    passes: failure.passesNeeded ?? 1,
    others_passing: final.othersPassing,
  };
  const fixed_by = curer?.id === id ? undefined : curer?.id;
  return { ...facts, ...cureBy(id, curer, final.accepted), fixed_by, proof };
}

const UNVERIFIED: Ruling = {
  outcome: 'fixed_unverified',
  detail: 'Nothing can re-run this check, so a person must. The patch broke no other rule.',
};

const NOT_IN_SUITE: Ruling = {
  outcome: 'still_failing',
  detail: 'It passed alone with the patches, but not in a run of the whole suite.',
};

function cureBy(id: string, curer: Candidate | undefined, accepted: readonly Candidate[]): Ruling {
  const patch = !curer
    ? 'the accepted patches'
    : curer.id === id
      ? 'the patch'
      : `the patch for ${curer.id}`;
  if ((curer ? [curer] : accepted).some(({ changes }) => testEditsOf(changes).length > 0)) {
    return {
      outcome: 'test_updated',
      detail: `It passes with ${patch}, but an existing test changed: confirm that this is meant.`,
    };
  }
  return {
    outcome: curer?.id === id ? 'fixed' : 'fixed_by_other',
    detail: `It failed before, and passes with ${patch}.`,
  };
}
