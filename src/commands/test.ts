import type { Coverage } from '../formats/run.js';
import type { TestResults } from '../formats/test-results.js';
import { UserError } from '../formats/user-error.js';
import { findCheckout, headOf } from '../workspace/checkout.js';
import { redactedCopy } from '../workspace/secrets.js';
import { runChecks, withChecks } from './run-checks.js';
import { coverageAfterTests, testsBeside } from './run-tests.js';
import { secretsOf } from './secrets.js';
import { describeChange } from './session/intent.js';
import { withSession, type SessionRequest } from './session/session.js';
import { suppliedResults } from './supplied-results.js';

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
    const coverage = supplied ? checked.coverage : await coverageAfterTests(checked, session);
    return { results: await session.folder.readTestResults(), ...coverage };
  });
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
