import type { Coverage, Run } from '../../formats/run.js';
import { kindOf, summarize, type TestResults } from '../../formats/test-results.js';
import { UserError } from '../../formats/user-error.js';
import { notesOnBase } from '../../proof/change.js';
import type { Failure } from '../../proof/failure.js';
import { lastNumberAmong } from '../../repair/numbering.js';
import { failureProblem, unfixed } from '../../repair/problem.js';
import { resultWithoutRepair, type RepairResult } from '../../repair/result.js';
import { isNamed } from '../../repair/triage-failures.js';
import { runChecks, withChecks } from '../run-checks.js';
import { coverageAfterTests, testsBeside, type TestNeeds } from '../run-tests.js';
import type { Session } from '../session/session.js';
import { reasonFor } from '../session/withholding.js';
import { locateFailures } from '../supplied-results.js';
import type { FixInputs } from './inputs.js';

type Needs = TestNeeds & Pick<Session, 'change' | 'shard' | 'prNumber'>;

type Found = { facts: Pick<Run, 'tests' | 'non_tests'> & Coverage } & (
  | { failures: Failure[]; lastTestNumber: number }
  /** All is green, or the tests were cut short and say too little to act on. */
  | { result: RepairResult }
);

/** Runs the checks and the tests, or takes the supplied results, and saves them in the run folder. */
export async function findFailures(session: Needs, inputs: FixInputs): Promise<Found> {
  const { supplied, plan, named } = inputs;
  const checked = await runChecks(session, supplied, supplied && needsReproducing(supplied));
  const tested = supplied
    ? { results: supplied, failures: await failuresIn(session, supplied) }
    : await testsBeside(checked, session);
  const { summary, items, aborted } = tested.results;
  const failures = [...checked.failures, ...tested.failures];
  await session.folder.writeJson('test-results.json', withChecks(tested.results, checked));
  if (plan) await session.folder.writeJson('test-plan.json', plan);
  checkNames(session, named, failures);
  session.notes.push(...checked.notes);

  const nonTests = items.filter(kindOf);
  const facts = {
    tests: summary,
    non_tests: nonTests.length > 0 ? summarize(nonTests) : undefined,
    ...(supplied ? checked.coverage : await coverageAfterTests(checked, session)),
  };
  if (failures.length === 0 || aborted) {
    const state = unfixed(reasonFor('aborted'));
    const result = resultWithoutRepair(failures.map((one) => failureProblem(one, state)));
    return { facts, result };
  }
  session.notes.push(...notesOnBase(session.change));
  return { facts, failures, lastTestNumber: lastNumberAmong(items) };
}

/** Green or aborted results are taken as they are: nothing is prepared or run for them. */
function needsReproducing({ items, aborted }: TestResults): boolean {
  return !aborted && items.some(({ status }) => status === 'fail');
}

async function failuresIn(session: Needs, results: TestResults): Promise<Failure[]> {
  if (needsReproducing(results)) return locateFailures(session, results);
  const failed = results.items.filter(({ status }) => status === 'fail');
  return failed.map((result) => ({ result, commit: session.change.head }));
}

function checkNames(
  { shard, prNumber, notes }: Pick<Session, 'shard' | 'prNumber' | 'notes'>,
  named: readonly string[],
  failures: readonly Failure[],
): void {
  const unknown = named.filter((name) => !failures.some((failure) => isNamed(failure, [name])));
  // In a matrix, the other names are for the other shards.
  if (unknown.length === 0 || shard !== undefined) return;
  if (prNumber === undefined && failures.length > 0) {
    const ids = failures.slice(0, 20).map(({ result }) => result.id);
    throw new UserError(
      `${unknown.join(', ')} names no failing test.`,
      `These fail: ${ids.join(', ')}.`,
    );
  }
  notes.push(`${unknown.length} of the ${named.length} named tests did not fail on this commit.`);
}
