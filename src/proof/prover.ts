import { completePatch } from '../checks/tool-fix.js';
import type { TestCase } from '../runners/test-case.js';
import type { TestEnvironment } from './environment.js';
import { canRerun, type Failure } from './failure.js';
import type { Patch, Refusal, Rule, Rules } from './rules/rule.js';
import { testEditsOf } from './rules/test-edits.js';
import type { Goal } from './goal.js';
import { STATUS_WORDS } from './observation.js';
import { Baseline, type BrokenTest } from './prover/baseline.js';
import { Retester } from './prover/retester.js';
import { Cures } from './prover/cures.js';
import { finalCheck, type FinalCheck } from './prover/final-check.js';
import { PatchStack, type AcceptedPatch, type Admission } from './prover/patch-stack.js';
import { withLockFiles } from './prover/locking.js';
import { RuleBook } from './prover/rule-book.js';

export type { AcceptedPatch, Admission, FinalCheck };

/**
 * The only way to accept a patch. `submit` stacks patches that pass the rules for their goals, and
 * `finalCheck` holds the whole stack to the whole suite. Nothing is proven before that.
 */
export class Prover {
  private readonly stack: PatchStack;
  private readonly retester: Retester;
  private readonly cures: Cures;
  private readonly ruleBook: RuleBook;
  private readonly rulesById = new Map<string, Rules>();
  private openedBaseline: Promise<Baseline> | undefined;

  constructor(
    private readonly environment: TestEnvironment,
    readonly start = environment.change.head,
  ) {
    this.stack = new PatchStack(environment.repository, start);
    this.retester = new Retester(environment);
    this.cures = new Cures(this.stack, this.retester);
    this.ruleBook = new RuleBook(environment, this.retester);
  }

  /** The commit with all accepted patches. */
  get tip(): string {
    return this.stack.tip;
  }

  get accepted(): readonly AcceptedPatch[] {
    return this.stack.accepted;
  }

  whyProtected(path: string): string | undefined {
    return this.ruleBook.whyProtected(path);
  }

  /** What the quick rules say of a patch on that commit. It is not kept. */
  async precheck(goal: Goal, patch: Patch, from: string, more?: Rules): Promise<Admission> {
    const rules = [...this.rulesFor(goal).quick, ...(more?.quick ?? [])];
    return this.admit(new PatchStack(this.environment.repository, from), patch, rules);
  }

  /** A fixer's commit as it may be run: with the lock files that its manifests call for. */
  async runnable(from: string, commit: string): Promise<string | Refusal> {
    const patch = {
      id: 'trial',
      rationale: '',
      patch: await this.environment.repository.patch(from, commit),
    };
    const locked = await withLockFiles(this.environment, patch, from, this.ruleBook.forAll);
    return 'refusal' in locked ? locked.refusal : (locked.commit ?? commit);
  }

  /** Puts a patch on the stack, unless a rule for its goal, or one of `more`, refuses it. */
  async submit(goal: Goal, patch: Patch, more?: Rules): Promise<Admission> {
    const { quick, slow, lasting } = this.rulesFor(goal);
    const rules = [...quick, ...(more?.quick ?? []), ...slow, ...(more?.slow ?? [])];
    const admission = await this.admit(this.stack, patch, rules, lasting);
    if (!admission.refusal && goal.kind === 'failure') this.cures.add(goal.failure, patch.id);
    return admission;
  }

  /** As `submit`, for a patch that a shard of a matrix has proven, and that claims these cures. */
  async adopt(patch: Patch, claimed: readonly Failure[]): Promise<Admission> {
    const { withoutRuns } = this.ruleBook;
    const admission = await this.stack.admit(patch, withoutRuns, withoutRuns);
    if (!admission.refusal) for (const failure of claimed) this.cures.add(failure, patch.id);
    return admission;
  }

  /** Those of the failures that pass on the commit. */
  passing(commit: string, failures: readonly Failure[]): Promise<Failure[]> {
    return this.retester.passing(commit, failures);
  }

  /** Re-runs failures with the accepted patches. Gives the id of the patch for each that is cured. */
  async findCures(failures: readonly Failure[]): Promise<(string | undefined)[]> {
    const mayBeCured = failures.filter(({ commit }) => commit !== this.tip);
    await this.cures.attribute(await this.retester.passing(this.tip, mayBeCured));
    return failures.map((failure) => this.cures.all.get(failure));
  }

  /** A run for a fixer at work: of its failing test or check, or else of all that it must not break. */
  async runTests(goal: Goal, commit: string): Promise<{ passed: boolean; output: string }> {
    if (goal.kind === 'failure' && canRerun(goal.failure)) {
      // A fixer tries often, so it gets runs of the whole suite only on a sign that they are needed.
      const mayRunSuite = goal.failure.differsAlone === true;
      const { status, output } = await this.retester.retestWidening(
        commit,
        goal.failure,
        mayRunSuite,
      );
      return {
        passed: status === 'pass',
        output: status === 'fail' ? output : `Result: ${status}.\n${output}`,
      };
    }
    const { broken, uncovered } = await this.compare(commit);
    const lines = [
      ...broken.map(({ test, status }) => `${test.name} ${STATUS_WORDS[status]}\n${test.message}`),
      ...uncovered.map(({ name, message }) => `${name} fails\n${message}`),
    ];
    return { passed: lines.length === 0, output: lines.join('\n\n') };
  }

  /** What one run of the suite on a commit shows against the start, before any re-run. */
  async compare(commit: string): Promise<{ broken: BrokenTest[]; uncovered: TestCase[] }> {
    const { repository, tester } = this.environment;
    const baseline = (await this.baseline()).asAtStart();
    const run = await tester.suite(commit);
    const changes = await repository.changes(this.start, commit);
    const stack = [{ id: commit, changes, testEdits: await testEditsOf(changes) }];
    const uncovered = baseline.uncover(run, stack);
    return { broken: baseline.brokenIn(run, stack), uncovered };
  }

  /** Runs the whole suite with the accepted patches, and gives the failures that a crash had hidden. */
  async uncover(): Promise<TestCase[]> {
    const run = await this.environment.tester.suite(this.tip);
    return (await this.baseline()).uncover(run, this.accepted);
  }

  /**
   * Runs the suite with only these patches, which were proven together. What a crash hid and
   * fails there is then not held against any patch. Gives all the tests of that run.
   */
  async tolerateUncoveredBy(patches: readonly Patch[]): Promise<TestCase[]> {
    const own = new Prover(this.environment, this.start);
    for (const patch of patches) await own.adopt(patch, []);
    const baseline = await this.baseline();
    const run = await this.environment.tester.suite(own.tip);
    for (const test of baseline.uncover(run, own.accepted)) baseline.tolerate(test);
    return run.cases;
  }

  /** `failures` are all that the run knows of, cured or not. */
  async finalCheck(failures: readonly Failure[]): Promise<FinalCheck> {
    const { environment, stack, retester, cures } = this;
    if (stack.accepted.length > 0) {
      const baseline = await this.baseline();
      return finalCheck({ environment, stack, retester, cures, baseline }, failures);
    }
    const isGone = ({ commit }: Failure): boolean => commit !== this.start;
    return { dropped: [], doubts: [], flaky: [], verdictOn: () => undefined, isGone };
  }

  /** The project's own tools complete a patch before it is judged. */
  private async admit(
    stack: PatchStack,
    patch: Patch,
    rules: readonly Rule[],
    lasting?: readonly Rule[],
  ): Promise<Admission> {
    const locked = await withLockFiles(this.environment, patch, stack.tip, this.ruleBook.forAll);
    if ('refusal' in locked) return locked;
    const { doubts } = locked;
    const formatted = await this.formatted(locked.patch, stack.tip);
    return stack.admit(formatted, [...rules, () => ({ doubts })], lasting);
  }

  /** The patch as the project's formatters and generators would have it, unless it may not be run. */
  private async formatted(patch: Patch, from: string): Promise<Patch> {
    const { repository, checks, checkRunner } = this.environment;
    if (checks.length === 0) return patch;
    const { candidate, refusal } = await new PatchStack(repository, from).admit(
      patch,
      this.ruleBook.forAll,
    );
    if (refusal) return patch;
    const commit = await completePatch(checkRunner, checks, from, candidate.commit);
    return { ...patch, patch: await repository.patch(from, commit) };
  }

  private rulesFor(goal: Goal): Rules {
    const rules = this.rulesById.get(goal.id) ?? this.ruleBook.rulesFor(goal);
    this.rulesById.set(goal.id, rules);
    return rules;
  }

  /** Opened on first use, since it may have to run the base's tests. */
  private baseline(): Promise<Baseline> {
    return (this.openedBaseline ??= Baseline.open(this.environment, this.start));
  }
}
