import type { LoopResult } from '../formats/review-results.js';
import { UserError } from '../formats/user-error.js';
import { findingCommitMessage } from '../report/review-commit.js';
import { chooseScope, type ScopeRequest } from '../review/scope.js';
import { requireCommittable } from '../workspace/commit-to-checkout.js';
import { rememberTestCommand } from '../workspace/remember-test-command.js';
import { iterate } from './loop/iterations.js';
import { startReviewing } from './review/reviewing.js';
import { whyTestsCannotRun } from './review/suite-summary.js';
import { withSession, type Session, type SessionRequest } from './session/session.js';

export interface LoopRequest extends SessionRequest, ScopeRequest {
  /** Left out to ask. */
  commit?: boolean;
  /** Whether to save the test command of `overrides`, once it has run. */
  remember?: boolean;
  askTestCommand: (problem: string) => Promise<string>;
  showReport: (result: LoopResult) => void;
  askToCommit: () => Promise<boolean | undefined>;
}

/** A baseline, up to five rounds of fixing what is critical, a report, and the commits if wanted. */
export async function loop(request: LoopRequest): Promise<LoopResult> {
  const result = await withSession({ ...request, needsModel: true }, async (session) => {
    if (request.commit) await requireCommittable(session.checkout);
    const scope = await chooseScope(session, request);
    const problem = await baseline(session, request);
    if (problem !== undefined) return { problem };

    const reviewing = startReviewing(session, request);
    const looped = await iterate(session.progress, reviewing, scope);
    request.showReport(looped);
    const commits = looped.fixes.length > 0 && (request.commit ?? (await request.askToCommit()));
    if (!commits) return looped;
    await requireCommittable(session.checkout);
    for (const fix of looped.fixes) await reviewing.copy.commit(fix, findingCommitMessage(fix));
    return looped;
  });
  if (!('problem' in result)) return result;

  const test_command = await request.askTestCommand(result.problem);
  return loop({ ...request, overrides: { ...request.overrides, test_command }, remember: true });
}

/** Says why the tests cannot run, if they cannot. */
async function baseline(
  session: Pick<Session, 'testEnvironment' | 'config' | 'checkout' | 'directory' | 'progress'>,
  request: LoopRequest,
): Promise<string | undefined> {
  const command = request.overrides.test_command;
  const problem = await whyTestsCannotRun(await session.testEnvironment());
  if (problem !== undefined && command === undefined && session.config.suites.length > 0) {
    throw new UserError(`${problem}.`, 'Correct `suites` in .pr-test.yml.');
  }
  if (problem === undefined && request.remember && command !== undefined) {
    const files = await rememberTestCommand(session.checkout.root, session.directory, command);
    const { progress } = session;
    if (files.length > 0) progress.detail(`Saved the test command in ${files.join(' and ')}`);
    else progress.warn('The test command is not saved: .pr-test.yml is not UTF-8.');
  }
  return problem;
}
