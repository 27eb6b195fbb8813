import type { Adapter, FileConventions } from '../probes/adapter.js';
import type { Installer, InstallSite } from '../workspace/provision/dependencies.js';
import type { DependencyFiles } from '../workspace/provision/package-manager.js';
import type { Checker } from './checker.js';
import type { ActionTable, CommandTable } from './command-table.js';
import type { SectionReader } from './sections.js';
import type { SuiteLocation, Tool } from './toolchain.js';
import type { SyntaxNode } from '../syntax/node.js';
import type { SyntaxTable } from '../syntax/table.js';

/** All that PRoctor knows about one language. Globs match at any depth. */
export interface Language {
  name: string;
  syntax: SyntaxTable;
  /** The first that detects a folder's tests runs them. */
  runners: Adapter[];
  /** The first that matches a command reads and mends for it. */
  checkers: Checker[];
  /** What else its tools do in a CI step. */
  commands: CommandTable;
  /** The well-known actions that run its checks. */
  actions?: ActionTable;
  /** How its tests, snapshots, fixtures and lock files are named. Each runner may add more. */
  files: FileConventions;
  /** The names of the files that declare a project. */
  manifests: string[];
  /** The names of other files that mark a project's folder. */
  projectFiles?: string[];
  /** Globs of what its tools leave behind in a run, such as caches and coverage reports. */
  artifacts?: string[];
  /** Set when a test sees the code in its own folder without importing it. */
  testsSeeOwnFolder?: boolean;
  /** Matches the paths of test support that a runner loads without being asked. */
  ambientFiles?: RegExp;
  /** The name of the empty file that makes a folder importable. */
  packageMarker?: string;
  dependencies?: Dependencies;
  protection: Protection;
  suppressions: Suppressions;
  errors?: ErrorPatterns;
  /** The programs that a suite needs, with the steps that `init` writes to install them. */
  toolchain(suite: SuiteLocation): Tool[];
}

export interface Dependencies extends DependencyFiles {
  tools?: UpgradableTool[];
  /** A shell script that prints the folders and files of the installed package `$1`. */
  locate?: string;
  /** The names of the folders that they are installed in. No fix may write there. */
  folders?: string[];
  /** Absent where the build tool fetches them itself. */
  createInstaller?(site: InstallSite): Installer;
  /** The programs that the installer puts on the PATH. */
  programs?: string[];
  /** For `doctor`: how a run gets the dependencies of the project that a folder is in. */
  describe?(root: string, directory: string): InstallPlan | undefined;
}

/** A tool whose settings a fix may adapt, in a pull request that upgrades it. */
export interface UpgradableTool {
  /** Matches the names of its packages. */
  packages: RegExp;
  /** A glob of its own files. */
  files: string;
  /** Matches the names of its sections in shared files. */
  sections?: RegExp;
}

export interface InstallPlan {
  manager: string;
  /** The project's folder. */
  directory: string;
  /** Such as "installed, and copied for each run". */
  state: string;
  /** The checkout has other packages than its files list. */
  isOutdated?: boolean;
}

/** What no fix may touch, besides lock files and the runners' configuration. */
export interface Protection {
  /** Globs of the files that configure a check, or how the tests are built and started. */
  config?: string[];
  /** Globs of the files that would be loaded in place of the test runner or a dependency. */
  overrides?: string[];
  /** For files of which only some parts decide how the tests run. */
  sections: SectionReader[];
  /** What a new file would be imported in place of, if anything: a path, or words for a module. */
  shadowedBy?(
    path: string,
    files: RepositoryFiles,
  ): Promise<string | undefined> | string | undefined;
}

/** A repository with a patch applied. */
export interface RepositoryFiles {
  /** The paths that it had before the patch, and still has. */
  existing: readonly string[];
  /** With those that the patch adds. */
  all: ReadonlySet<string>;
  read: (path: string) => Promise<string>;
  isTestMaterial: (path: string) => boolean;
}

/** The ways to switch a check off. */
export interface Suppressions {
  /** A comment that only hides code from a count of coverage, in either letter case. */
  coverage?: RegExp;
  /** Matches a decorator, annotation or attribute. */
  decorator?: RegExp;
  /** Whether this code keeps a type checker from looking, as `any` does. */
  escapesTypes?: (node: SyntaxNode) => boolean;
  /** The files whose types a type checker takes on trust. */
  stubs?: RegExp;
  /** A comment that takes one of these files out of the build. */
  buildConstraint?: { files: RegExp; comment: RegExp };
}

/** How to read a failure's text. Every language's patterns are tried on every failure. */
export interface ErrorPatterns {
  /** What follows `at` in a stack frame of the runner or the runtime. Such frames are dropped. */
  runnerFrames?: RegExp[];
  /** A place in a stack trace that is outside the project, though in no dependency folder. */
  libraryPath?: RegExp;
  /** The start of a line that shows a stack frame or source code, and not the error. */
  stackLine?: RegExp;
  /** For a stack that ends in its error. Both patterns are global. */
  traceback?: {
    /** Captures a frame's path, its line and the source that is quoted below it. */
    frame: RegExp;
    /** The lines that only introduce or join frames. */
    framing: RegExp;
  };
  /** What a command prints when the runner is not installed. */
  notInstalled?: RegExp[];
  /** How its launchers say that a check's tool is not there. Global, with the group `name`. */
  missingTool?: RegExp[];
  /** The start of the lines that hold the error, where the runner prints source around them. */
  errorLinePrefix?: string;
}
