import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../formats/config.js';
import { ranNoTest } from '../formats/test-results.js';
import { clip, plainText, shortSha, type Redact } from '../formats/text.js';
import { afterBuild, rerunCommand } from '../runners/rerun-command.js';
import { runSuite } from '../runners/run-suite.js';
import type { Suite } from '../runners/suite.js';
import { withItsFile, type TestCase, type TestRun } from '../runners/test-case.js';
import type { FailedStep, PreparedWorktree } from '../workspace/prepared-worktree.js';
import { couldNotStart } from '../workspace/process.js';
import type { Repository } from '../workspace/repository.js';
import { BUILD_SUITE } from './crashes.js';
import { VaryingNames } from './varying-names.js';

export interface TesterParts {
  repository: Repository;
  worktree: PreparedWorktree;
  suites: readonly Suite[];
  /** CI's own test steps, for when `suites` were guessed and run no test. */
  fallbacks: readonly Suite[];
  /** Runs the builds that CI has before its tests. Gives the step that puts their output in place. */
  build: (commit: string) => Promise<() => Promise<void>>;
  limits: Pick<Config, 'per_test_timeout_seconds' | 'suite_timeout_seconds'>;
  redact: Redact;
  saveLog: (name: string, text: string) => Promise<void>;
}

const MAX_FALLBACKS = 3;

/** Runs tests on commits. Its results are the only evidence there is. */
export class Tester {
  readonly runs = { whole: 0, partial: 0 };
  private readonly checks: Suite[] = [];
  private readonly names = new VaryingNames();
  private readonly wholeRuns = new Map<string, Promise<TestRun>>();
  /** A re-run may have to build as the suite does, so it gets that much time on top. */
  private wholeRunMs = 0;

  private chosen: readonly Suite[];
  private choosing: Promise<void> | undefined;

  constructor(private readonly parts: TesterParts) {
    this.chosen = parts.suites.length > 0 ? parts.suites : parts.fallbacks.slice(0, 1);
  }

  /** The project's own suites. Empty when it has none that we can find. */
  get suites(): readonly Suite[] {
    return this.chosen;
  }

  /** What else must exit 0: the build, and the checks that supplied results brought. */
  get otherCommands(): Pick<Suite, 'directory' | 'command'>[] {
    const { build } = this.parts.worktree;
    return [...(build ? [build] : []), ...this.checks];
  }

  /** Whether a run of this one suite is a run of everything. */
  isEverything(suite: string): boolean {
    return [...this.suites, ...this.checks].every(({ name }) => name === suite);
  }

  /** Makes a command part of every whole run from now on, as a single test, which it returns. */
  addCheck(command: string, directory: string): TestCase {
    const check = { name: `$ ${command}`, directory, command, reportPaths: [] };
    if (!this.checks.some(({ name }) => name === check.name)) this.checks.push(check);
    return asOneTest(check, []);
  }

  /** A run of everything. A tree is run once; `suiteAgain` asks for a second opinion. */
  async suite(commit: string): Promise<TestRun> {
    const tree = await this.parts.repository.treeOf(commit);
    await (this.choosing ??= this.chooseSuites(commit, tree));
    const known = this.wholeRuns.get(tree) ?? this.suiteAgain(commit);
    this.wholeRuns.set(tree, known);
    const run = this.names.steadied(await known);
    const listed = new Set(run.cases.map(({ suite }) => suite));
    const lacking = this.checks.filter(({ name }) => !listed.has(name));
    if (lacking.length === 0 || listed.has(BUILD_SUITE)) return run;
    const rest = await this.rerun(
      commit,
      lacking.map((check) => asOneTest(check, [])),
    );
    const completed = joined([run, rest]);
    this.wholeRuns.set(tree, Promise.resolve(completed));
    return completed;
  }

  async suiteAgain(commit: string): Promise<TestRun> {
    const started = performance.now();
    const run = await this.run(commit, 'whole');
    const hung = run.cases.some(({ reason }) => reason === 'timeout');
    if (!hung) this.wholeRunMs = performance.now() - started;
    return run;
  }

  /** A fresh run of these tests. It may hold others too. */
  rerun(commit: string, tests: readonly TestCase[]): Promise<TestRun> {
    return this.run(
      commit,
      'partial',
      tests.map((test) => this.names.selecting(test)),
    );
  }

  /** For tests that a run of this commit had and another lacks: says whether their names vary. */
  async learnVaryingNames(commit: string, tests: readonly TestCase[]): Promise<boolean> {
    if (tests.length === 0) return false;
    return this.names.learn(
      tests,
      await this.suite(commit),
      await this.rerun(commit, tests.map(withItsFile)),
    );
  }

  /** Has the runner rewrite the snapshots of these tests, and gives the commit that holds them. */
  async updateSnapshots(commit: string, tests: readonly TestCase[]): Promise<string> {
    const update = (): Promise<TestRun> => this.runSuites(tests, true);
    return (await this.parts.worktree.lend(commit, update)).edited;
  }

  /** What a person can run, at the root, to see this test's result. */
  commandFor(test: TestCase): string {
    const suite = [...this.suites, ...this.checks].find(({ name }) => name === test.suite);
    return suite ? rerunCommand(suite, test) : test.name;
  }

  /** As `commandFor`, on a tree that has only just got a patch, and so must be built first. */
  checkFor(test: TestCase): string {
    const { build } = this.parts.worktree;
    const command = this.commandFor(test);
    return build && test.suite !== BUILD_SUITE ? afterBuild(build, command) : command;
  }

  /** The first whole run. If it gets to no test and one of CI's steps does, that step is the suite. */
  private async chooseSuites(commit: string, tree: string): Promise<void> {
    const guessed = this.chosen;
    const first = await this.suiteAgain(commit);
    this.wholeRuns.set(tree, Promise.resolve(first));
    if (!first.cases.every(({ kind, status }) => kind === 'command' && status === 'fail')) return;
    for (const fallback of this.parts.fallbacks.slice(0, MAX_FALLBACKS)) {
      if (guessed.some(({ command }) => command === fallback.command)) continue;
      this.chosen = [fallback];
      const run = await this.suiteAgain(commit);
      if (!run.cases.some(({ kind }) => kind === 'test')) continue;
      this.wholeRuns.set(tree, Promise.resolve(run));
      return;
    }
    this.chosen = guessed;
  }

  private async run(
    commit: string,
    extent: keyof Tester['runs'],
    only?: readonly TestCase[],
  ): Promise<TestRun> {
    const { worktree, build, redact, saveLog } = this.parts;
    const restoreBuild = await build(commit);
    const { cases, output } = await worktree.use(commit, async (failedStep) => {
      if (failedStep) return buildFailure(failedStep);
      await restoreBuild();
      return this.runSuites(only);
    });
    this.runs[extent] += 1;
    const number = String(this.runs.whole + this.runs.partial).padStart(3, '0');
    await saveLog(`${number}-${extent}-${shortSha(commit)}.log`, output);
    return this.names.steadied({
      cases: cases.map((test) =>
        test.message ? { ...test, message: redact(test.message) } : test,
      ),
      output,
    });
  }

  private async runSuites(tests?: readonly TestCase[], updateSnapshots = false): Promise<TestRun> {
    const { worktree, repository } = this.parts;
    const scratch = join(repository.directory, 'reports');
    await mkdir(scratch, { recursive: true });
    const runs: TestRun[] = [];
    for (const suite of [...this.suites, ...this.checks]) {
      const only = tests?.filter((test) => test.suite === suite.name);
      if (only?.length === 0) continue;
      const isCheck = this.checks.includes(suite);
      const run = await runSuite(suite, {
        shell: worktree.shell,
        root: worktree.path,
        scratch,
        timeoutMs: this.timeoutMs(only),
        only: isCheck ? undefined : only,
        updateSnapshots,
      });
      runs.push(isCheck ? { ...run, cases: [asOneTest(suite, run.cases)] } : run);
    }
    return joined(runs);
  }

  private timeoutMs(only?: readonly TestCase[]): number {
    const { per_test_timeout_seconds, suite_timeout_seconds } = this.parts.limits;
    const suiteMs = suite_timeout_seconds * 1000;
    if (!only?.every(({ selector }) => selector !== undefined)) return suiteMs;
    return Math.min(suiteMs, this.wholeRunMs + only.length * per_test_timeout_seconds * 1000);
  }
}

function joined(runs: readonly TestRun[]): TestRun {
  return {
    cases: runs.flatMap(({ cases }) => cases),
    output: runs.map(({ output }) => output).join('\n'),
  };
}

/** A check passes when something in it passed and nothing failed. */
function asOneTest({ name, command }: Suite, cases: readonly TestCase[]): TestCase {
  const failed = cases.find(({ status }) => status === 'fail');
  const check = { key: name, suite: name, kind: 'command', name: command, isPlain: true } as const;
  if (failed) return { ...check, status: 'fail', reason: failed.reason, message: failed.message };
  return ranNoTest(cases)
    ? { ...check, status: 'fail', reason: 'missing', message: 'The command ran no test.' }
    : { ...check, status: 'pass', message: '' };
}

function buildFailure({ command, exit }: FailedStep): TestRun {
  const failure: TestCase = {
    key: BUILD_SUITE,
    suite: BUILD_SUITE,
    kind: 'command',
    name: command,
    status: 'fail',
    reason: exit.timedOut ? 'timeout' : couldNotStart(exit) ? 'environment' : 'error',
    message: clip(plainText(exit.output), 8000),
  };
  return { cases: [failure], output: exit.output };
}
