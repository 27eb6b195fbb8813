import { basename, join } from 'node:path';
import pLimit from 'p-limit';
import type { Config } from '../formats/config.js';
import type { Progress } from '../formats/progress.js';
import type { Checkout } from './checkout.js';
import { createShell, type ShellSettings } from './isolation.js';
import type { Exit } from './process.js';
import { chooseCarried, ignoredIn } from './provision/carry.js';
import { FileTools } from './provision/file-tools.js';
import type { Remote } from './remote.js';
import type { Repository } from './repository.js';
import type { Secrets } from './secrets.js';
import type { Shell } from './shell.js';
import { Worktree } from './worktree.js';

export interface Preparation {
  repository: Repository;
  checkout: Checkout;
  commit: string;
  /** The folders whose dependencies the tests need, relative to the root. */
  directories: readonly string[];
  config: Pick<Config, 'carry' | 'setup' | 'build' | 'teardown'>;
  shell: ShellSettings;
  /** Learns the values in the `.env` files that are carried in. */
  secrets: Secrets;
  progress: Progress;
  remote?: Remote;
}

/** A step that must work before any test can run, and did not: `build`, or a server's start. */
export interface FailedStep {
  command: string;
  exit: Exit;
}

/** The one worktree that can run tests. Its users take turns: suites share ports and databases. */
export class PreparedWorktree {
  private readonly inTurn = pLimit(1);

  private constructor(
    private readonly worktree: Worktree,
    readonly shell: Shell,
  ) {}

  static async open(preparation: Preparation): Promise<PreparedWorktree> {
    const { repository, commit, checkout } = preparation;
    const worktree = await Worktree.add(repository, commit, basename(checkout.root));
    const roots = { checkout: checkout.root, worktree: worktree.path };
    const tools = new FileTools(preparation.shell);
    for (const path of chooseCarried(roots, await ignoredIn(checkout.git), preparation.config.carry))
      await tools.copy(join(roots.checkout, path), join(roots.worktree, path));
    const env = { ...preparation.shell.env, PYTHONDONTWRITEBYTECODE: '1' };
    return new PreparedWorktree(worktree, createShell({ ...preparation.shell, env }));
  }

  get path(): string {
    return this.worktree.path;
  }

  /** Runs a task on a clean, built tree of the commit, with its servers up. */
  use<T>(commit: string, task: (failedStep?: FailedStep) => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      await this.worktree.reset(commit);
      return task();
    });
  }

  /**
   * As `use`, for a task that edits. `edited` is a commit of its edits, without what test runs
   * leave behind. Whatever it did to ignored files is undone.
   */
  lend<T>(commit: string, task: () => Promise<T>): Promise<{ result: T; edited: string }> {
    return this.use(commit, async () => {
      const result = await task();
      return { result, edited: await this.worktree.capture(commit) };
    });
  }

  /** Stops the servers and runs `teardown`, also after an abort. */
  async close(): Promise<void> {
    await this.inTurn(() => undefined);
  }
}
