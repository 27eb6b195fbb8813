import type { FailureReason, TestStatus } from '../formats/test-results.js';
import type { Target } from '../probes/target.js';

/** One result, in the same shape whichever runner or report gave it. */
export interface TestCase {
  /** Unique within a run, and the same in any run and worktree that has this test. */
  key: string;
  /** The name of the suite that ran it. */
  suite: string;
  /**
   * `test`: a test that a report listed.
   * `file`: a test file or package that crashed; it is listed only then, and may hide tests.
   * `command`: an exit code: a plain check, or a failure that no report explains.
   */
  kind: 'test' | 'file' | 'command';
  name: string;
  /** Relative to the repository's root. */
  file?: string;
  line?: number;
  status: TestStatus;
  reason?: FailureReason;
  /** Why it failed, with the stack: plain text of bounded size, free of the worktree's path. */
  message: string;
  /** For a command that starts no known runner and owes no report: its exit code is all it says. */
  isPlain?: boolean;
  /** Earlier failures of this name were taken for attempts at it, but may be other tests. */
  isInferred?: boolean;
  /** How its runner selects it for a re-run. Absent when only the whole suite can run it. */
  selector?: Target;
}

export interface TestRun {
  cases: TestCase[];
  /** The head and tail of what the commands printed. */
  output: string;
}

/** The same test, to be re-run with the rest of its file, class or package. */
export function withItsFile(test: TestCase): TestCase {
  return { ...test, selector: test.selector && { ...test.selector, titles: [] } };
}

/** Whether a re-run selects it from among the other tests of its file. */
export function isSingledOut({ selector }: TestCase): boolean {
  return selector !== undefined && selector.titles.length > 0;
}
