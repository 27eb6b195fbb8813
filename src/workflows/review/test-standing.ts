import type { TestStanding } from '../../formats/review.js';
import { ranNoTest, summarize } from '../../formats/test-results.js';
import type { TestCase, TestRun } from '../../runners/test-case.js';
import type { Session } from '../session/session.js';

/** The tests on a commit, against those on the commit that the run began with. */
export async function testStanding(session: Session, commit: string): Promise<TestStanding> {
  const { tester } = await session.workbench();
  if (tester.suites.length === 0) return { tested: false, reason: 'no test suite was found' };
  const unrunnable = await whyTestsCannotRun(session);
  if (unrunnable) return { tested: false, reason: unrunnable };

  const [baseline, now] = [await tester.suite(session.change.head), await tester.suite(commit)];
  if (ranNoTest(baseline.cases)) return { tested: false, reason: 'the test command ran no test' };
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

export function newFailures(now: TestRun, before: TestRun): TestCase[] {
  const failed = new Set(
    before.cases.filter(({ status }) => status === 'fail').map(({ key }) => key),
  );
  return now.cases.filter(({ status, key }) => status === 'fail' && !failed.has(key));
}
