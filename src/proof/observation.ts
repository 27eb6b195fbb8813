import type { TestCase, TestRun } from '../runners/test-case.js';
import { isCrash, isCrashCured } from './crashes.js';

export type ObservedStatus = 'pass' | 'fail' | 'skipped' | 'absent';

/** What a message says of a test that did not pass, after its name. */
export const STATUS_WORDS: Record<Exclude<ObservedStatus, 'pass'>, string> = {
  fail: 'fails',
  skipped: 'is skipped',
  absent: 'does not run',
};

/** A test run, asked what became of a test that is known from another run. */
export class Observation {
  private readonly byKey: Map<string, TestCase>;
  private isExcused: (test: TestCase) => boolean = () => false;

  constructor(readonly run: TestRun) {
    this.byKey = new Map(run.cases.map((test) => [test.key, test]));
  }

  /**
   * Pairs each test that is gone with one that is new, in order: first within its file, then in
   * any edited file. Only for a whole run, and only when the patches edited existing tests; the
   * gate's other rules see to it that the new test asserts as much as the old.
   */
  followRenames(known: readonly TestCase[], editedPaths: ReadonlySet<string>): this {
    const knownKeys = new Set(known.map(({ key }) => key));
    const isEdited = ({ file }: TestCase): boolean => file === undefined || editedPaths.has(file);
    const fresh = this.run.cases.filter(({ kind, key }) => kind === 'test' && !knownKeys.has(key));
    const matchers: ((old: TestCase, successor: TestCase) => boolean)[] = [
      (old, successor) => old.file === successor.file,
      (old, successor) => isEdited(old) && isEdited(successor) && old.name === successor.name,
      (old, successor) => isEdited(old) && isEdited(successor),
    ];
    for (const matches of matchers) {
      for (const old of known) {
        if (old.kind !== 'test' || this.byKey.has(old.key)) continue;
        const index = fresh.findIndex((test) => test.suite === old.suite && matches(old, test));
        const [successor] = index < 0 ? [] : fresh.splice(index, 1);
        if (successor) this.byKey.set(old.key, successor);
      }
    }
    return this;
  }

  /** These tests may be missing from a run, since the gate allowed a patch to delete them. */
  excusing(isRetired: (test: TestCase) => boolean): this {
    this.isExcused = isRetired;
    return this;
  }

  isRetired(test: TestCase): boolean {
    return !this.find(test) && this.isExcused(test);
  }

  /** The test as this run reported it, under its old name or a new one. */
  find(test: TestCase): TestCase | undefined {
    return this.byKey.get(test.key);
  }

  statusOf(test: TestCase): ObservedStatus {
    if (this.isRetired(test)) return 'pass';
    const status = this.find(test)?.status ?? 'absent';
    if (test.kind === 'test' || status === 'fail') return status;
    return isCrashCured(test, this.run.cases) ? 'pass' : 'absent';
  }

  /** What the run says about a test that did not pass. */
  explain(test: TestCase): string {
    const reported = this.find(test);
    if (reported?.status === 'fail') return reported.message;
    return this.run.cases.find(isCrash)?.message ?? '';
  }
}
