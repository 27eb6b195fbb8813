import type { TestCase, TestRun } from '../runners/test-case.js';
import { hides, isCrash } from './crashes.js';
import type { Candidate } from './gate/rule.js';
import { testEditsOf } from './gate/test-edits.js';
import { Observation, type Standing } from './observation.js';

export interface Breach {
  test: TestCase;
  standing: Exclude<Standing, 'pass'>;
  /** The patch that was accepted for curing this test. */
  promisedBy?: string;
}

interface Expectation {
  test: TestCase;
  /** A test that failed, or was hidden, must at least go on running. */
  must: 'pass' | 'run';
  /** It binds only a stack that has these patches. */
  given: readonly string[];
  promisedBy?: string;
}

/** What no patch may break. It grows as patches cure failures and uncover tests. */
export class Baseline {
  private readonly known = new Map<string, TestCase>();
  private readonly expectations: Expectation[] = [];
  private readonly toleratedFailures = new Set<string>();
  private readonly crashes: TestCase[];

  constructor(private readonly start: TestRun) {
    this.crashes = start.cases.filter(isCrash);
    for (const test of start.cases) this.record(test, []);
  }

  /** Where a crash hid tests, these, from the base, stand in: once it is cured they must run. */
  standIn(tests: readonly TestCase[]): void {
    for (const test of tests) {
      if (test.kind !== 'test' || test.status !== 'pass') continue;
      if ((this.known.get(test.key)?.status ?? 'skipped') !== 'skipped') continue;
      if (this.crashes.some((crash) => hides(crash, test))) {
        this.expectations.push({ test, must: 'run', given: [] });
      }
    }
  }

  promise(test: TestCase, patchId: string): void {
    this.expectations.push({ test, must: 'pass', given: [patchId], promisedBy: patchId });
  }

  /** Takes in the tests that the stack has brought to light, and returns those that fail. */
  uncover(run: TestRun, stack: readonly Candidate[]): TestCase[] {
    const seen = this.observe(run, stack);
    const familiar = new Set(
      [...this.known.values()]
        .filter(({ status }) => status !== 'skipped')
        .flatMap((test) => seen.find(test) ?? []),
    );
    const wasHidden = this.hiddenTestFinder(editedPaths(stack));
    const found = run.cases.filter((test) => !familiar.has(test) && wasHidden(test));
    const given = stack.map(({ id }) => id);
    for (const test of found) {
      this.record(test, given);
      // A later step of the command, such as a linter, may as well be failing on the patches.
      // It gets a fixer's turn, but counts against them until it passes.
      if (test.kind === 'command') this.toleratedFailures.delete(test.key);
    }
    return found.filter(({ status }) => status === 'fail');
  }

  observe(run: TestRun, stack: readonly Candidate[]): Observation {
    const seen = new Observation(run);
    if (stack.every(({ changes }) => testEditsOf(changes).length === 0)) return seen;
    const owed = this.expectations.map(({ test }) => test);
    return seen.followRenames([...this.known.values(), ...owed], editedPaths(stack));
  }

  breaches(run: TestRun, stack: readonly Candidate[]): Breach[] {
    const seen = this.observe(run, stack);
    const ids = new Set(stack.map(({ id }) => id));
    const oldCrashes = run.cases.filter(
      (test) => isCrash(test) && this.toleratedFailures.has(test.key),
    );
    const breaches = new Map<string, Breach>();
    for (const { test, must, given, promisedBy } of this.expectations) {
      const standing = seen.standingOf(test);
      if (standing === 'pass' || !given.every((id) => ids.has(id))) continue;
      if (must === 'run' && (standing === 'fail' || oldCrashes.some((crash) => hides(crash, test))))
        continue;
      const current = seen.find(test) ?? test;
      breaches.set(current.key, { test: current, standing, promisedBy });
    }
    const tolerated = new Set(
      [...this.known.values()]
        .filter(({ key }) => this.toleratedFailures.has(key))
        .map((test) => seen.find(test)),
    );
    for (const test of run.cases) {
      if (test.status !== 'fail' || tolerated.has(test) || breaches.has(test.key)) continue;
      breaches.set(test.key, { test, standing: 'fail' });
    }
    return [...breaches.values()];
  }

  /** How many tests that passed at the start pass in this run too. */
  stillPassing(seen: Observation): number {
    return this.start.cases.filter(
      (test) => test.status === 'pass' && seen.standingOf(test) === 'pass',
    ).length;
  }

  private record(test: TestCase, given: readonly string[]): void {
    this.known.set(test.key, test);
    if (test.status === 'fail') this.toleratedFailures.add(test.key);
    if (test.status === 'skipped' || isCrash(test)) return;
    this.expectations.push({ test, must: test.status === 'pass' ? 'pass' : 'run', given });
  }

  /** Tells a test that an earlier failure kept from running from one that a patch added. */
  private hiddenTestFinder(edited: ReadonlySet<string>): (test: TestCase) => boolean {
    const known = [...this.known.values()];
    const failures = known.filter(({ status }) => status === 'fail');
    const crashes = failures.filter(isCrash);
    const failedSuites = new Set(failures.map(({ suite }) => suite));
    const listedFiles = new Set(known.map(({ file }) => file));
    // A panic, a failed hook or a hang takes the rest of its file with it.
    const cutShort = new Set(
      failures.filter(({ reason }) => reason !== 'assertion').map(({ file }) => file),
    );
    return (test) => {
      if (test.kind === 'command' && test.reason === 'missing') return false;
      if (crashes.some((crash) => hides(crash, test))) return true;
      if (!failedSuites.has(test.suite) || this.known.has(test.key)) return false;
      if (test.kind === 'command') return true;
      if (test.file !== undefined && edited.has(test.file)) return false;
      return !listedFiles.has(test.file) || (test.kind === 'test' && cutShort.has(test.file));
    };
  }
}

function editedPaths(stack: readonly Candidate[]): Set<string> {
  const changes = stack.flatMap((candidate) => candidate.changes);
  return new Set(changes.flatMap(({ path, before }) => [path, before?.path ?? path]));
}
