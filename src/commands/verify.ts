import { patchIdOf, type Run } from '../formats/run.js';
import { summarize, type TestResults } from '../formats/test-results.js';
import { counted } from '../formats/text.js';
import { UserError } from '../formats/user-error.js';
import { fingerprintOfTest } from '../proof/failure.js';
import type { Refusal } from '../proof/rules/rule.js';
import { Prover } from '../proof/prover.js';
import type { Tester } from '../proof/tester.js';
import type { ShardPatch } from '../publish/shards.js';
import { lastNumberAmong } from '../repair/numbering.js';
import type { RepairPolicy } from '../repair/policy.js';
import { failureProblem, unfixed, type Problem, type Reason } from '../repair/problem.js';
import { repair } from '../repair/repair.js';
import type { RunFolder } from '../workspace/run-folder.js';
import { runChecks } from './run-checks.js';
import { recordRun } from './session/record-run.js';
import { withSession, type Session, type SessionRequest } from './session/session.js';
import { locateFailures } from './supplied-results.js';
import { findProposedFailures, type ProposedFailure } from './verify/proposed-failures.js';

export interface VerifyRequest extends SessionRequest {
  /** What this shard proposed, and the test results that it started from. */
  proposed: Run;
  testResults: TestResults;
  /** Every shard's patches, this one's among them. */
  offers: readonly ShardPatch[];
}

const TOO_LATE: Reason = {
  outcome: 'no_fixer',
  detail: "Another leg's patch brought it to light, after the fixers had finished.",
};

/** One shard of a job matrix puts all the shards' patches to the prover, with its own tests. */
export function verify(request: VerifyRequest): Promise<RunFolder> {
  const { proposed, testResults, offers } = request;
  return withSession(request, async (session) => {
    const environment = await session.testEnvironment();
    requireSameSuites(session, environment.tester, proposed);
    // For the checks that supplied results bring with them.
    const items = testResults.items.filter(({ kind }) => kind !== 'check');
    await locateFailures(
      session,
      { ...testResults, items },
      'Running the suite without the patches',
    );

    const hasChecks = proposed.outcomes.some(({ kind }) => kind === 'check');
    const failingChecks = hasChecks ? (await runChecks(session)).failures : [];
    const prover = new Prover(environment);
    const failures = await findProposedFailures(
      environment.tester,
      prover,
      proposed,
      offers,
      failingChecks,
    );
    const { problems, refusals } = await adoptAll(prover, offers, failures);
    const policy: RepairPolicy = {
      triageUncovered: ({ failure }) => unfixed(failure.excuse ?? TOO_LATE),
      lastTestNumber: lastNumberAmong(items),
    };
    const result = await repair(environment, problems, policy, prover);
    for (const { id, refusal } of result.refused) refusals.set(id, refusal);

    const setUpDoubts = await doubtsOnSetUp(session.folder, environment.tester, prover, proposed);
    report(session, offers, refusals);
    const verification = {
      proposal: proposed.run_id,
      patches: offers.map(({ id, sha256 }) => ({ id, sha256, refusal: refusals.get(id) })),
      tree: await session.repository.treeOf(prover.tip),
      doubts: [...setUpDoubts, ...result.notes],
    };
    const ids = new Set(result.outcomes.map(({ id }) => id));
    const cures = new Set(result.problems.map(({ state }) => state.is === 'patched' && state.by));
    await recordRun(
      session,
      { workflow: 'fix', tests: proposed.tests, verification },
      {
        outcomes: result.outcomes,
        accepted: result.accepted.filter(({ id }) => cures.has(id)),
        refused: result.refused.filter(({ id }) => ids.has(id)),
        notes: verification.doubts,
      },
    );
    return session.folder;
  });
}

/** Holds this shard's patches to what they claimed. Where one is refused, another's may yet do its job. */
async function adoptAll(
  prover: Prover,
  offers: readonly ShardPatch[],
  failures: readonly ProposedFailure[],
): Promise<{ problems: Problem[]; refusals: Map<string, Refusal> }> {
  const refusals = new Map<string, Refusal>();
  for (const offer of offers) {
    const claimed = failures.filter((one) => one.isClaimed && patchIdOf(one.outcome) === offer.id);
    const cures = claimed.map(({ failure }) => failure);
    const { refusal } = await prover.adopt(offer, cures);
    if (refusal) refusals.set(offer.id, refusal);
  }
  const problems = failures.map(({ failure, outcome, isClaimed }) => {
    const by = patchIdOf(outcome);
    const reason = isClaimed ? refusals.get(by) : outcome;
    return failureProblem(failure, reason ? unfixed(reason) : { is: 'patched', by });
  });
  return { problems, refusals };
}

function requireSameSuites(
  { secrets }: Pick<Session, 'secrets'>,
  { suites }: Tester,
  proposed: Run,
): void {
  const commandsOf = (all: Run['suites'] | Tester['suites']): string =>
    secrets.redact(all.map(({ command }) => command).join(', '));
  const [before, now] = [commandsOf(proposed.suites), commandsOf(suites)];
  if (before === '' || before === now) return;
  throw new UserError(
    `This leg proposed with "${before}", but would verify with "${now}".`,
    'Give both stages the same `test-command`.',
  );
}

/**
 * Where the tests cannot run, no patch breaks one, and all would count as verified. Stops if most
 * cannot, and gives a doubt if some cannot.
 */
async function doubtsOnSetUp(
  folder: RunFolder,
  tester: Tester,
  { start, tip }: Prover,
  proposed: Run,
): Promise<string[]> {
  const [before, after] = [await tester.suite(start), await tester.suite(tip)];
  const expected = new Set(proposed.outcomes.map(({ fingerprint }) => fingerprint));
  const unexpected = before.cases.filter(
    (test) => test.status === 'fail' && !expected.has(fingerprintOfTest(test)),
  );
  const anyRan = after.cases.some(
    ({ kind, status }) => status === 'pass' || (kind === 'test' && status === 'fail'),
  );
  if (!anyRan || unexpected.length > summarize(before.cases).pass) {
    throw new UserError(
      "Most of this leg's tests do not run here, so they can verify nothing.",
      `Give both jobs the same set-up. See ${folder.path}/logs.`,
    );
  }
  const count = counted(unexpected.length, 'more test');
  return unexpected.length > 0
    ? [`${count} failed without the patches than when this leg proposed, and could not guard them.`]
    : [];
}

function report(
  { progress, notes }: Pick<Session, 'progress' | 'notes'>,
  offers: readonly ShardPatch[],
  refusals: ReadonlyMap<string, Refusal>,
): void {
  const lines = [
    `This leg verified ${offers.length - refusals.size} of ${counted(offers.length, 'patch', 'patches')}.`,
    ...[...refusals].map(([id, { detail }]) => `It refused the patch for ${id}. ${detail}`),
  ];
  for (const line of lines) progress.detail(line);
  notes.unshift(...lines);
}
