import type { FailureReason, TestStatus } from '../formats/test-results.js';
import type { Command } from '../shell/command.js';
import type { Folder } from '../workspace/folder.js';
import type { Target } from './target.js';

export type FileRole = 'test' | 'snapshot' | 'fixture' | 'runner_config' | 'lock' | 'source';

/** By role, globs that match at any depth. */
export type FileConventions = Partial<Record<Exclude<FileRole, 'source'>, string[]>>;

/** All that PRoctor knows about one test runner. */
export interface Adapter {
  name: string;
  /** Matches a simple command that starts the runner. */
  invocation: RegExp;
  /** The conventions that it adds to its language's. */
  files?: FileConventions;
  /** The command that runs a folder's tests, if they are this runner's. */
  detect(folder: Folder): string | undefined;
  /** Makes the runner report and select, should the suite's command start it. */
  instrument(run: ProbedRun): Probe | Promise<Probe>;
  /** What it reported during the run: nothing if it never started. */
  read(run: ProbedRun): Promise<Report[]>;
  /** How a person runs one target: a program with its arguments, then those that select. Nothing if only the suite's command can. */
  rerun(target: Target): { program: string; selection: string[] } | undefined;
  /** Set when the selection cannot simply follow the project's own arguments. */
  takesNoTrailingSelection?: boolean;
}

/** One run of a suite's command. */
export interface ProbedRun {
  root: string;
  /** The folder that the command runs in. */
  cwd: string;
  command: string;
  /** The simple commands that it is known to consist of. */
  steps: Command[];
  /** New for this run and outside the worktree: holds the probes and what they write. */
  folder: string;
  /** Outside the worktree too, and kept between runs. */
  cache: string;
  env: Readonly<Record<string, string>>;
  /** Absent when all tests run. */
  targets?: Target[];
  /** What killed its runner in an earlier attempt. A probe leaves it out, so that the rest can run. */
  excluded: Target[];
  updateSnapshots: boolean;
}

/** What is added to a run so that a runner reports its tests and runs only the targets. */
export interface Probe {
  /** Contents by path in the run's folder. */
  files?: Record<string, string>;
  env?: Record<string, string>;
  /** JavaScript that runs first in every Node.js process, with the probe runtime as `runtime`. */
  preload?: string;
  /** By program name, shell code that runs before it does. `$real` is the program. */
  shims?: Record<string, string>;
  /** Amends the command's text, where that would undo `env`. */
  amend?: (command: string) => string;
  /** Added to the command, where that is nothing but a call of this runner. */
  arguments?: string[];
}

/** What one process of a runner, or one report file, reported. */
export interface Report {
  results: Result[];
  /** False when the runner stopped before it had reported every test. */
  complete: boolean;
  /** Why it is not complete, where that is known. */
  problem?: string;
  /** The runner's own, which a script around it may hide or overrule. */
  exitCode?: number;
  /** What had started and not ended, with the time at which it started. */
  unfinished?: (TestLocation & { since?: number })[];
  /** The failures that ended the runner. By default, the one file that it left unfinished. */
  killedBy?: Result[];
}

/** A test, or with no titles a whole file or package. */
export interface TestLocation {
  titles: string[];
  /** Defaults to the titles, or else the file. */
  name?: string;
  /** Tells tests of one name and file apart: a package, class or project. */
  group?: string;
  /** Absolute. */
  file?: string;
  line?: number;
  /** How to run it again. Absent when only the whole suite can. */
  target?: Target;
}

export interface Result extends TestLocation {
  status: TestStatus;
  reason?: FailureReason;
  message?: string;
  /** Results that share this are either attempts at one test, or tests of one name. */
  retryKey?: string;
  /** They are known to be attempts, as the runner allows no two tests one name. */
  isAttempt?: boolean;
  /** Earlier failures of this name were taken for attempts at it, and dropped. */
  isInferred?: boolean;
}
