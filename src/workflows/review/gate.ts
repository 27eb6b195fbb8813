import type { Fixer, FixTask } from '../../fixers/fixer.js';
import type { FailedFix, TestStanding } from '../../formats/review.js';
import { summarize } from '../../formats/test-results.js';
import { Gate } from '../../proof/gate/gate.js';
import { loosensNoAssertion } from '../../proof/gate/loosening.js';
import { dropRegressions } from '../../proof/gate/regression.js';
import type { Candidate, Rule } from '../../proof/gate/rule.js';
import { roleOf } from '../../runners/file-roles.js';
import type { TestCase, TestRun } from '../../runners/test-case.js';
import type { Session } from '../session/session.js';
import { standingRules } from '../session/standing-rules.js';

export type Gated =
  /** `tested`: some test passed before, and so could have objected. */
  | { kind: 'accepted'; candidate: Candidate; tested: boolean }
  | { kind: 'refused'; outcome: FailedFix['outcome']; detail: string; patch?: Buffer };

/** Has the fixer propose a patch for a finding, and takes it through the gate. */
export async function gateFix(
  session: Session,
  propose: Fixer,
  task: Omit<FixTask, 'whyProtected'>,
): Promise<Gated> {
  const { repository } = session;
  const { tester } = await session.workbench();
  const standing = standingRules(session, tester);
  const before = await testStanding(session, task.from);
  const runTest: FixTask['runTest'] = async (commit) => {
    const broken = newFailures(await tester.suite(commit), await tester.suite(task.from));
    const output = broken.map(({ name, message }) => `${name}\n${message}`).join('\n\n');
    return { passed: broken.length === 0, output };
  };
  const { whyProtected } = standing;
  const proposal = await propose({ ...task, whyProtected, ...(before.tested && { runTest }) });
  if (proposal.kind === 'none') return { ...proposal, kind: 'refused' };

  // A test that is reshaped along with the code must tell the fixed code from the unfixed.
  const againstUnfixed = loosensNoAssertion({
    repository,
    tester,
    base: task.from,
    head: task.from,
  });
  const loosensNothing: Rule = (candidate) =>
    candidate.changes.some(({ path }) => roleOf(path) === 'source')
      ? againstUnfixed(candidate)
      : standing.loosensNoAssertion(candidate);

  const { patch, rationale } = proposal;
  const gate = new Gate(repository, task.from);
  const admission = await gate.admit({ id: task.id, patch, rationale }, [
    standing.touchesNothingProtected,
    standing.editsTestsOnlyIfAllowed,
    standing.weakensNoTest,
    ...(before.tested ? [loosensNothing] : []),
  ]);
  if (admission.refusal) return { kind: 'refused', ...admission.refusal, patch };
  const [dropped] = before.tested ? await dropRegressions(gate, tester) : [];
  if (dropped) return { kind: 'refused', ...dropped.refusal, patch };
  const tested = before.tested && before.summary.pass > 0;
  return { kind: 'accepted', candidate: admission.candidate, tested };
}

/** The tests on a commit, against those on the commit that the run began with. */
export async function testStanding(session: Session, commit: string): Promise<TestStanding> {
  const { tester } = await session.workbench();
  if (tester.suites.length === 0) return { tested: false, reason: 'no test suite was found' };
  const unrunnable = await whyTestsCannotRun(session);
  if (unrunnable) return { tested: false, reason: unrunnable };

  const [baseline, now] = [await tester.suite(session.change.head), await tester.suite(commit)];
  if (baseline.cases.every(({ status }) => status === 'skipped')) {
    return { tested: false, reason: 'the test command ran no test' };
  }
  const regressions = newFailures(now, baseline);
  const old = now.cases.filter((test) => test.status === 'fail' && !regressions.includes(test));
  return {
    tested: true,
    summary: summarize(now.cases),
    regressions: regressions.map(({ name }) => name),
    pre_existing: old.map(({ name }) => name),
  };
}

/** Runs the baseline, once. A suite that cannot start counts only when no other can either. */
export async function whyTestsCannotRun(session: Session): Promise<string | undefined> {
  const { tester } = await session.workbench();
  if (tester.suites.length === 0) return undefined;
  const commands = tester.suites.map(({ command }) => `\`${command}\``).join(', ');
  if (tester.runs.whole === 0) session.progress.step(`Running ${commands} for a baseline`);
  const { cases } = await tester.suite(session.change.head);
  const neverStarted = ({ kind, reason }: TestCase): boolean =>
    kind === 'command' && reason === 'environment';
  if (cases.length === 0 || !cases.every(neverStarted)) return undefined;
  return `${commands} cannot run: ${cases[0]?.message.trim().split('\n').at(-1) ?? ''}`;
}

function newFailures(now: TestRun, before: TestRun): TestCase[] {
  const failed = new Set(
    before.cases.filter(({ status }) => status === 'fail').map(({ key }) => key),
  );
  return now.cases.filter(({ status, key }) => status === 'fail' && !failed.has(key));
}
