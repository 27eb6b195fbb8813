import { isTestMaterial } from '../../runners/file-roles.js';
import type { TestCase, TestRun } from '../../runners/test-case.js';
import { pathsIn, type FileChange } from '../../workspace/file-change.js';
import { comparableBase } from '../change.js';
import { BUILD_SUITE, hiddenTestFinder, hides, isCrash } from '../crashes.js';
import type { TestEnvironment } from '../environment.js';
import { isRetired } from '../rules/retired-tests.js';
import { Observation, type ObservedStatus } from '../observation.js';
import type { Cures } from './cures.js';
import type { AcceptedPatch } from './patch-stack.js';

/** A test that no longer does what it must. */
export interface BrokenTest {
  test: TestCase;
  status: Exclude<ObservedStatus, 'pass'>;
  /** The patch that was accepted for curing this test. */
  promisedBy?: string;
}

/** The patches that a run had. */
type Stack = readonly Pick<AcceptedPatch, 'id' | 'changes' | 'testEdits' | 'retired'>[];

interface Expectation {
  test: TestCase;
  /** A test that failed, or was hidden, must at least go on running. */
  must: 'pass' | 'run';
  /** It binds only a stack that has these patches. */
  given: readonly string[];
  promisedBy?: string;
}

/** What no patch may break. It grows as patches uncover tests. */
export class Baseline {
  private readonly known = new Map<string, TestCase>();
  private readonly uncovered = new Map<string, Pick<Expectation, 'test' | 'given'>>();
  private expectations: Expectation[] = [];
  private readonly toleratedFailures = new Set<string>();
  /** The base's passing tests that a crash hides here. Once it is cured, they must run. */
  private readonly hiddenByCrash: TestCase[];
  private readonly flaky = new Map<string, TestCase>();

  private constructor(
    private readonly start: TestRun,
    private readonly onBase: readonly TestCase[],
  ) {
    for (const test of start.cases) this.record(test, []);
    const crashes = start.cases.filter(isCrash);
    this.hiddenByCrash = onBase.filter(
      (test) =>
        test.kind === 'test' &&
        test.status === 'pass' &&
        (this.known.get(test.key)?.status ?? 'skipped') === 'skipped' &&
        crashes.some((crash) => hides(crash, test)),
    );
    for (const test of this.hiddenByCrash) this.expectations.push({ test, must: 'run', given: [] });
  }

  static async open(environment: TestEnvironment, start: string): Promise<Baseline> {
    const run = await environment.tester.suite(start);
    return new Baseline(run, await behindCrashesOnBase(environment, run.cases.filter(isCrash)));
  }

  /** A baseline that has learned nothing since it was opened. */
  asAtStart(): Baseline {
    return new Baseline(this.start, this.onBase);
  }

  /** This failure is not held against the patches. */
  tolerate({ key }: TestCase): void {
    this.toleratedFailures.add(key);
  }

  blame({ key }: TestCase): void {
    this.toleratedFailures.delete(key);
  }

  /** This test's results vary by themselves, so they say nothing of the patches. */
  markFlaky(test: TestCase): void {
    this.flaky.set(test.key, test);
  }

  get flakyTests(): TestCase[] {
    return [...this.flaky.values()];
  }

  /** Takes in the tests that the stack has brought to light, and returns those that fail. */
  uncover(run: TestRun, stack: Stack): TestCase[] {
    const seen = this.observe(run, stack);
    const familiar = new Set(
      [...this.known.values()]
        .filter(({ status }) => status !== 'skipped')
        .flatMap((test) => seen.find(test) ?? []),
    );
    const wasHidden = hiddenTestFinder([...this.known.values()], changesIn(stack));
    const found = run.cases.filter((test) => !familiar.has(test) && wasHidden(test));
    const given = stack.map(({ id }) => id);
    for (const test of found) {
      this.record(test, given);
      // A later step of the command, such as a linter, may as well be failing on the patches.
      // It gets a fixer's turn, but counts against them until it passes.
      if (test.kind === 'command') this.blame(test);
    }
    return found.filter(({ status }) => status === 'fail');
  }

  /** Forgets the tests that only dropped patches had brought to light, so that others may again. */
  forget(droppedIds: readonly string[], seen: Observation, stack: Stack): void {
    const isDropped = (given: readonly string[]): boolean =>
      given.some((id) => droppedIds.includes(id));
    this.expectations = this.expectations.filter(({ given }) => !isDropped(given));
    for (const { test, given } of [...this.uncovered.values()].filter((one) =>
      isDropped(one.given),
    )) {
      const kept = given.filter((id) => stack.some((patch) => patch.id === id));
      if (seen.find(test)) {
        this.record(test, kept);
      } else {
        for (const all of [this.known, this.uncovered, this.toleratedFailures])
          all.delete(test.key);
      }
    }
  }

  observe(run: TestRun, stack: Stack): Observation {
    const seen = new Observation(run);
    if (stack.every(({ testEdits }) => testEdits.length === 0)) return seen;
    const owed = this.expectations.map(({ test }) => test);
    const [changes, retired] = [changesIn(stack), stack.flatMap((patch) => patch.retired ?? [])];
    return seen
      .followRenames([...this.known.values(), ...owed], pathsIn(changes))
      .excusing((test) => isRetired(test, retired, changes));
  }

  /** With `cures`, each cured test must pass too. */
  brokenIn(run: TestRun, stack: Stack, cures?: Cures): BrokenTest[] {
    const seen = this.observe(run, stack);
    const ids = new Set(stack.map(({ id }) => id));
    const oldCrashes = run.cases.filter(
      (test) => isCrash(test) && this.toleratedFailures.has(test.key),
    );
    const brokenTests = new Map<string, BrokenTest>();
    const promised = [...(cures?.all ?? [])].flatMap(([{ test }, id]): Expectation[] =>
      test ? [{ test, must: 'pass', given: [id], promisedBy: id }] : [],
    );
    for (const { test, must, given, promisedBy } of [...this.expectations, ...promised]) {
      const status = seen.statusOf(test);
      if (status === 'pass' || !given.every((id) => ids.has(id))) continue;
      if (must === 'run' && (status === 'fail' || oldCrashes.some((crash) => hides(crash, test))))
        continue;
      const current = seen.find(test) ?? test;
      brokenTests.set(current.key, { test: current, status, promisedBy });
    }
    const tolerated = new Set(
      [...this.known.values()]
        .filter(({ key }) => this.toleratedFailures.has(key))
        .map((test) => seen.find(test)),
    );
    for (const test of run.cases) {
      if (test.status !== 'fail' || tolerated.has(test) || brokenTests.has(test.key)) continue;
      brokenTests.set(test.key, { test, status: 'fail' });
    }
    return [...brokenTests.values()].filter(
      ({ test, promisedBy }) => promisedBy ?? !this.flaky.has(test.key),
    );
  }

  /** What a run with no broken test still leaves unproven, in sentences. */
  doubts(seen: Observation): string[] {
    const failing = (test: TestCase): boolean => seen.find(test)?.status === 'fail';
    const stillFailing = [...this.known.values()].filter(
      (test) => test.kind === 'command' && failing(test),
    );
    const about = (tests: readonly TestCase[], doubt: string): string[] => {
      const more = tests.length > 1 ? ` (and ${tests.length - 1} more)` : '';
      return tests.slice(0, 1).map(({ name }) => `"${name}"${more} ${doubt}`);
    };
    return [
      ...about(this.flakyTests, 'varies from run to run, so it could not guard the patches.'),
      ...about(stillFailing, 'fails with and without the patches, so it could not guard them.'),
      ...about(
        this.hiddenByCrash.filter(failing),
        'passes on the base and fails with the patches. A crash hid it in between, so the change or a patch may be to blame.',
      ),
    ];
  }

  /** How many tests that passed at the start pass in this run too. */
  stillPassing(seen: Observation): number {
    return this.start.cases.filter(
      (test) => test.status === 'pass' && seen.statusOf(test) === 'pass' && !seen.isRetired(test),
    ).length;
  }

  private record(test: TestCase, given: readonly string[]): void {
    this.known.set(test.key, test);
    if (given.length > 0) this.uncovered.set(test.key, { test, given });
    if (test.status === 'fail') this.toleratedFailures.add(test.key);
    if (test.status === 'skipped' || isCrash(test)) return;
    this.expectations.push({ test, must: test.status === 'pass' ? 'pass' : 'run', given });
  }
}

/** The tests that run on the base in the files and suites that crash here. */
async function behindCrashesOnBase(
  { repository, change, tester }: TestEnvironment,
  crashes: readonly TestCase[],
): Promise<TestCase[]> {
  const base = comparableBase(change);
  if (!base || crashes.length === 0) return [];
  const hidesAll = crashes.some(({ suite }) => suite === BUILD_SUITE);
  const { cases } = await (hidesAll ? tester.suite(base) : tester.rerun(base, crashes));
  // The change may have removed tests from the files that it touches, or that are built from those.
  const changed = new Set(change.files.map(({ path, before }) => before?.path ?? path));
  const tracked = [...changed].some(isTestMaterial) && new Set(await repository.paths(base));
  const isUntouched = (file: string): boolean =>
    !changed.has(file) && (!tracked || tracked.has(file));
  return cases.filter(({ file }) => file !== undefined && isUntouched(file));
}

function changesIn(stack: Stack): FileChange[] {
  return stack.flatMap(({ changes }) => changes);
}
