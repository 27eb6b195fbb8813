import { stringify } from 'yaml';
import { outcomeOfStop } from '../../agent/role.js';
import { Tree } from '../../agent/tools/tree.js';
import { materialFor } from '../../fixers/claude/material.js';
import type { Fixer, FixTask, Proposal } from '../../fixers/fixer.js';
import { findingOn, REGRESSION_WRITER, testWriter } from '../../fixers/test-writer.js';
import { CONFIDENCE_CRITERIA, type Analysis, type Validation } from '../../formats/debug-report.js';
import { Prover } from '../../proof/prover.js';
import { testsMeant, validate } from '../../proof/validation.js';
import { leaveUncovered } from '../../repair/policy.js';
import { OPEN, type Problem } from '../../repair/problem.js';
import { repair } from '../../repair/repair.js';
import { bugAnalyst } from '../../review/failure-analysts.js';
import { isTestMaterial } from '../../runners/file-roles.js';
import { writeLog, type Work } from './work.js';

/** What is known of one code bug. */
interface Investigation {
  analysis: Analysis;
  /** The debug report's name among the logs. */
  report: string;
  /** The commit that the latest fix was made on, and the tests that were written for it. */
  unfixed: string;
  regressionTests: string[];
}

type Patch = Extract<Proposal, { kind: 'patch' }>;

/** Puts a debug report before each fix, and a regression test after it. The gate sees one patch. */
export class Investigations {
  private readonly byId = new Map<string, Investigation>();

  constructor(private readonly work: Pick<Work, 'session' | 'intent'>) {}

  reportOf(id: string): string | undefined {
    const bug = this.byId.get(id);
    return bug && `logs/${bug.report}.yaml`;
  }

  async validationOf(id: string, commit: string): Promise<Validation | undefined> {
    const bug = this.byId.get(id);
    if (!bug) return undefined;
    const { tester } = await this.work.session.testEnvironment();
    const [before, after] = [await tester.suite(bug.unfixed), await tester.suite(commit)];
    return validate(bug.analysis, { before, after, regressionTests: bug.regressionTests });
  }

  async fix(task: FixTask, propose: Fixer): Promise<Proposal> {
    const known = this.byId.get(task.id) ?? (await this.analyse(task));
    if ('kind' in known) return known;
    const bug = { ...known, unfixed: task.from, regressionTests: [] };
    this.byId.set(task.id, bug);

    const { analysis, impact_analysis } = bug.analysis;
    const report = stringify({ analysis, impact_analysis });
    const proposal = await propose({
      ...task,
      advice: `${task.advice ?? ''}\n\n${report}`,
      whyProtected: (path) =>
        task.whyProtected(path) ??
        (isTestMaterial(path) ? `${path} is a test, and the fault is in the code.` : undefined),
    });
    return proposal.kind === 'patch' ? this.withRegressionTest(task, proposal, bug) : proposal;
  }

  private async analyse(task: FixTask): Promise<Investigation | Proposal> {
    const { repository, model } = this.work.session;
    const { tester } = await this.work.session.testEnvironment();
    const { id, from, intent, signal } = task;
    const { cases } = await tester.suite(from);
    const tree = new Tree(repository, from);
    const testFiles = [...new Set(cases.flatMap(({ file }) => file ?? []))].join('\n');
    const material = await materialFor(task, tree, model.redact);
    const ending = await model.converse(bugAnalyst(tree, intent, cases), {
      id,
      material: [...material, { name: 'test files', text: testFiles }],
      instruction: 'Write the debug report for the failure above.',
      signal,
    });
    if (ending.kind === 'stopped') return { kind: 'none', ...outcomeOfStop(ending) };

    const { complexity, validation_plan: plan, ...rest } = ending.result;
    const commandsUpTo = (priority: number): string[] => {
      const planned = plan.tests_to_execute.filter((test) => test.priority <= priority);
      const tests = planned.flatMap((test) => testsMeant(test, cases));
      return [...new Set(tests.map((test) => tester.commandFor(test)))];
    };
    const timestamp = new Date().toISOString();
    const report = `debug-reports/${id}-${timestamp.replace(/[-:]|\.\d+/g, '')}`;
    await writeLog(this.work, report, {
      debug_report: {
        metadata: { issue_id: id, timestamp, analyzer: 'bug analyst', complexity },
        ...rest,
        validation_plan: {
          ...plan,
          test_commands: { p1: commandsUpTo(1), p2: commandsUpTo(2), p3: commandsUpTo(3) },
        },
        confidence_criteria: CONFIDENCE_CRITERIA,
      },
    });
    return { analysis: ending.result, report, unfixed: from, regressionTests: [] };
  }

  /** A fix that the gate will refuse anyway gets no test, and one without a proven test goes alone. */
  private async withRegressionTest(task: FixTask, fix: Patch, bug: Investigation): Promise<Patch> {
    const { session, intent } = this.work;
    const { repository, config, model } = session;
    const { id, from } = task;
    const fixed = await repository.apply(from, fix.patch, 'Fix');
    if ('error' in fixed || config.test_edits === 'never') return fix;
    const isSound = !(await task.whyRefused?.(fixed.commit));
    if (!isSound || !(await task.runTest?.(fixed.commit))?.passed) return fix;

    let proven: string[] = [];
    const problem: Problem = {
      kind: 'missing_test',
      id,
      finding: findingOn(id, null, 'Its fix has no regression test'),
      unfixed: from,
      onProven: (tests) => (proven = tests),
      state: OPEN,
    };
    const advised = { ...task, advice: stringify(bug.analysis.analysis) };
    const material = [
      ...(await materialFor(advised, new Tree(repository, fixed.commit), model.redact)),
      { name: 'the fix', text: await repository.diff(from, fixed.commit) },
    ];
    const writing = { ...REGRESSION_WRITER, material, mayEdit: isTestMaterial };
    const fixer = testWriter(model, repository, writing);
    const announce = (): string => `Writing a regression test for ${id}`;
    const environment = { ...(await session.testEnvironment()), signal: task.signal };
    const { accepted } = await repair(
      environment,
      [problem],
      { fixing: { fixer, intent, announce, maxAttempts: 1 }, triageUncovered: leaveUncovered },
      new Prover(environment, fixed.commit),
    );
    const [withTest] = accepted;
    if (!withTest) return fix;
    bug.regressionTests = proven;
    return { ...fix, patch: await repository.patch(from, withTest.commit) };
  }
}
