import { join } from 'node:path';
import type { Coverage } from '../formats/run.js';
import { idInShard } from '../formats/shard.js';
import { ranNoTest, summarize, type TestResults } from '../formats/test-results.js';
import { plainText } from '../formats/text.js';
import { UserError } from '../formats/user-error.js';
import { causeOf } from '../proof/cause.js';
import type { Failure } from '../proof/failure.js';
import { testFinder } from '../proof/supplied-results.js';
import { numberTests } from '../repair/numbering.js';
import { testProgress } from '../report/counts.js';
import { readSuppliedResults } from '../runners/supplied.js';
import type { TestCase } from '../runners/test-case.js';
import { findCheckout, headOf } from '../workspace/checkout.js';
import { manifestHint } from '../workspace/package-manifest.js';
import { StepError } from '../workspace/provision/steps.js';
import { redactedCopy } from '../workspace/secrets.js';
import { runChecks, withChecks, type Checked } from './run-checks.js';
import { secretsOf } from './secrets.js';
import { describeChange } from './session/intent.js';
import { withSession, type Session, type SessionRequest } from './session/session.js';

export class NoTests extends UserError {}

interface Tested {
  results: TestResults;
  failures: Failure[];
}

/** The tests and the checks on their own. */
export async function test(request: SessionRequest): Promise<{ results: TestResults } & Coverage> {
  const supplied = await suppliedResults(request);
  // Reading reports takes no repository. There is then no change to map, and no run folder.
  if (supplied && !(await hasCommit(request)))
    return { results: redactedCopy(supplied, secretsOf(request).redact) };
  return withSession(request, async (session) => {
    await describeChange(session);
    const checked = await runChecks(session, supplied);
    const tested = supplied ?? (await testsBeside(checked, session)).results;
    for (const note of checked.notes) session.progress.warn(note);
    await session.folder.writeJson('test-results.json', withChecks(tested, checked));
    return { results: await session.folder.readTestResults(), ...checked.coverage };
  });
}

/** A note is one short line, so it quotes the cause in place of the end of the output. */
function inBrief(error: UserError): string {
  if (!(error instanceof StepError) || error.step.exit.timedOut) return error.message;
  const { command, exit } = error.step;
  return `\`${command}\` failed (${causeOf(plainText(exit.output)) || 'no output'}). ${error.remedy}`;
}

/** Having no tests stops the run, unless a check fails, the user listed checks, or CI has only checks. */
export async function testsBeside(
  { failures, coverage }: Checked,
  session: Session,
): Promise<Tested> {
  const none = { results: { items: [], summary: summarize([]) }, failures: [] };
  const { installError } = (await session.testEnvironment()).worktree;
  if (installError) {
    if (failures.length === 0) throw installError;
    session.notes.push(`The tests cannot run, so they guard no fix. ${inBrief(installError)}`);
    return none;
  }
  try {
    return await runTests(session);
  } catch (error) {
    const { steps } = await session.ci();
    const ciOnlyChecks =
      coverage.checks?.some(({ status }) => status !== 'unavailable') &&
      steps.every(({ kind }) => kind === 'check' || kind === 'setup');
    const mayGoOn = failures.length > 0 || Boolean(session.config.checks?.length) || ciOnlyChecks;
    if (!(error instanceof NoTests) || !mayGoOn) throw error;
    if (!session.runsNoTests) session.notes.push(error.message);
    return none;
  }
}

async function hasCommit({ cwd, env, signal }: SessionRequest): Promise<boolean> {
  try {
    await headOf(await findCheckout(cwd, env, signal));
    return true;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

export async function suppliedResults({
  results = [],
  cwd,
  shard,
}: SessionRequest): Promise<TestResults | undefined> {
  if (results.length === 0) return undefined;
  const supplied = await readSuppliedResults(results, cwd);
  const items = supplied.items.map((item) => ({ ...item, id: idInShard(shard, item.id) }));
  return { ...supplied, items };
}

/** Runs the project's own tests on a commit. */
export async function runTests(session: Session, commit = session.change.head): Promise<Tested> {
  const environment = await session.testEnvironment();
  const { tester, worktree, stage } = environment;
  if (tester.suites.length === 0) {
    throw new NoTests(
      `Found no test command.${manifestHint(join(worktree.path, session.directory))}`,
      'Pass --test-command, or set `test_command` in .pr-test.yml.',
    );
  }
  const commands = tester.suites.map(({ command }) => command).join(', ');
  const { cases } = await stage('test', `Running ${commands}`, () => tester.suite(commit));
  const used = tester.suites.map(({ command }) => command).join(', ');
  const note = (text: string): void => {
    session.progress.detail(text);
    session.notes.push(text);
  };
  if (used !== commands) note(`\`${commands}\` runs no test, so CI's \`${used}\` was used.`);
  const retried = cases.find(({ status, isInferred }) => status === 'pass' && isInferred);
  if (retried)
    note(
      `The report lists "${retried.name}" as failed and then as passed. That is taken for a retry; if they are two tests, give them two names.`,
    );
  if (ranNoTest(cases)) {
    throw new NoTests(
      `No tests ran with: ${commands}.`,
      `See ${session.folder.path}/logs, or set \`test_command\`.`,
    );
  }
  const all = numberTests(environment, cases, commit);
  const items = all.map(({ result }) => result);
  session.progress.detail(testProgress(items));
  return {
    results: { items, summary: summarize(items) },
    failures: all.filter(({ result }) => result.status === 'fail'),
  };
}

/** Finds what we can run for each supplied failure: its own command, or the test in our own run. */
export async function locateFailures(
  session: Session,
  { items }: TestResults,
  announcement = 'Reproducing the supplied failures',
): Promise<Failure[]> {
  const { tester, stage } = await session.testEnvironment();
  const commit = session.change.head;
  const reproduce = async (): Promise<Failure[]> => {
    const find = testFinder((await tester.suite(commit)).cases);
    const wanted = items.filter(({ status, command }) => status === 'fail' || command);
    const located = wanted.map((result) => {
      const own = find(result);
      const { command, status } = result;
      // A passing check that our suites do not cover joins them, so that no patch can break it.
      const ownWillDo = own && (status !== 'fail' || command === tester.commandFor(own));
      const usesCommand = command && status !== 'skipped' && !ownWillDo;
      return {
        result,
        key: (usesCommand ? tester.addCheck(command, session.directory) : own)?.key,
      };
    });
    const { cases } = await tester.suite(commit);
    const byKey = new Map<string | undefined, TestCase>(cases.map((test) => [test.key, test]));
    return located
      .filter(({ result }) => result.status === 'fail')
      .map(({ result, key }) => ({ result, commit, test: byKey.get(key) }));
  };
  return stage('test', announcement, reproduce);
}
