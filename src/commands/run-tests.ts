import { join } from 'node:path';
import { withSuites } from '../ci/test-coverage.js';
import type { Coverage } from '../formats/run.js';
import { ranNoTest, summarize, type TestResults } from '../formats/test-results.js';
import { plainText } from '../formats/text.js';
import { UserError } from '../formats/user-error.js';
import { causeOf } from '../proof/cause.js';
import type { Failure } from '../proof/failure.js';
import { numberTests } from '../repair/numbering.js';
import { testProgress } from '../report/counts.js';
import { filesIn } from '../shell/files.js';
import { manifestHint } from '../workspace/package-manifest.js';
import { StepError } from '../workspace/provision/steps.js';
import { notCovered, type Checked } from './run-checks.js';
import type { Session } from './session/session.js';

export class NoTests extends UserError {}

interface Tested {
  results: TestResults;
  failures: Failure[];
}

export type TestNeeds = Pick<
  Session,
  'ci' | 'testEnvironment' | 'directory' | 'runsNoTests' | 'folder' | 'notes'
>;

/** Runs the project's own tests on a commit. */
export async function runTests(session: TestNeeds, commit: string): Promise<Tested> {
  const environment = await session.testEnvironment();
  const { tester, worktree, stage, progress } = environment;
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
    progress.detail(text);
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
  progress.detail(testProgress(items));
  return {
    results: { items, summary: summarize(items) },
    failures: all.filter(({ result }) => result.status === 'fail'),
  };
}

/** Having no tests stops the run, unless a check fails, the user listed checks, or CI has only checks. */
export async function testsBeside(
  { failures, coverage }: Checked,
  session: TestNeeds,
): Promise<Tested> {
  const none = { results: { items: [], summary: summarize([]) }, failures: [] };
  const { worktree, change, config } = await session.testEnvironment();
  const { installError } = worktree;
  if (installError) {
    if (failures.length === 0) throw installError;
    session.notes.push(`The tests cannot run, so they guard no fix. ${inBrief(installError)}`);
    return none;
  }
  try {
    return await runTests(session, change.head);
  } catch (error) {
    const { steps } = await session.ci();
    const ciOnlyChecks =
      coverage.checks?.some(({ status }) => status !== 'unavailable') &&
      steps.every(({ kind }) => kind === 'check' || kind === 'setup');
    const mayGoOn = failures.length > 0 || Boolean(config.checks?.length) || ciOnlyChecks;
    if (!(error instanceof NoTests) || !mayGoOn) throw error;
    if (!session.runsNoTests) session.notes.push(error.message);
    return none;
  }
}

/** The coverage once the tests have run: only then is it known which suites they are. */
export async function coverageAfterTests(
  { coverage }: Checked,
  session: Pick<Session, 'ci' | 'testEnvironment'>,
): Promise<Coverage> {
  const { tester, worktree, shard } = await session.testEnvironment();
  // In a matrix, the other steps are for the other shards.
  if (shard !== undefined) return coverage;
  const steps = withSuites((await session.ci()).steps, tester.suites, filesIn(worktree.path));
  return { ...coverage, not_covered: notCovered(steps) };
}

/** A note is one short line, so it quotes the cause in place of the end of the output. */
function inBrief(error: UserError): string {
  if (!(error instanceof StepError) || error.step.exit.timedOut) return error.message;
  const { command, exit } = error.step;
  return `\`${command}\` failed (${causeOf(plainText(exit.output)) || 'no output'}). ${error.remedy}`;
}
