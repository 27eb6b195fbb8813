import { basename } from 'node:path';
import pLimit from 'p-limit';
import type { UserError } from '../formats/user-error.js';
import { Background } from './provision/background.js';
import { lfsFilesAmong } from './provision/lfs.js';
import type { Lock, LockMode, Relocked } from './provision/locks.js';
import { TestArtifacts } from './provision/test-artifacts.js';
import { covers, foldersAbove } from './provision/paths.js';
import { Provisions, type Preparation } from './provision/provisions.js';
import { describeFailure, splitSetup, type FailedStep } from './provision/steps.js';
import type { FileEdit } from './repository.js';
import type { Shell } from './shell.js';
import { Worktree } from './worktree.js';

export type { FailedStep, Preparation };

const TEARDOWN_LIMIT_MS = 60_000;

/** The one worktree that can run tests. Its users take turns: suites share ports and databases. */
export class PreparedWorktree {
  private readonly inTurn = pLimit(1);
  private readonly provisions: Provisions;
  private readonly artifacts: TestArtifacts;
  private readonly servers: Background;
  /** The tree that is built and served, its commit with renewed lock files, and how that went. */
  private staged: { tree: string; renewed?: string; failedStep?: FailedStep } | undefined;
  private closed: Promise<void> | undefined;

  private constructor(
    private readonly worktree: Worktree,
    private readonly preparation: Preparation,
  ) {
    this.provisions = new Provisions(worktree, preparation);
    this.artifacts = new TestArtifacts(
      worktree.path,
      preparation.languages.flatMap(({ artifacts = [] }) => artifacts),
    );
    this.servers = new Background(this.shell, this.provisions.cwd, preparation.progress);
  }

  static async open(preparation: Preparation): Promise<PreparedWorktree> {
    const { repository, commit, checkout } = preparation;
    const worktree = await Worktree.add(repository, commit, basename(checkout.root));
    const prepared = new PreparedWorktree(worktree, preparation);
    try {
      await prepared.provisions.provide();
    } catch (error) {
      await prepared.close();
      throw error;
    }
    return prepared;
  }

  get path(): string {
    return this.worktree.path;
  }

  /** Its environment points at the worktree wherever the user's points at the checkout. */
  get shell(): Shell {
    return this.provisions.shell;
  }

  /** Why no test can run here, though a check may. */
  get installError(): UserError | undefined {
    return this.provisions.packages.installError;
  }

  /** Every lock file that a known package manager keeps. */
  get locks(): readonly Lock[] {
    return this.provisions.packages.locks;
  }

  /** Those that the tests depend on, and that their managers refuse or cannot verify. */
  get doubtfulLocks(): ReadonlyMap<Lock, Relocked> {
    return this.provisions.packages.lockKeeper.doubtful;
  }

  /** The command that builds it, with its folder from the root. */
  get build(): { directory: string; command: string } | undefined {
    const { config, directories } = this.preparation;
    if (config.build === undefined) return undefined;
    return { directory: directories[0] ?? '.', command: config.build };
  }

  /** Runs a task on a clean, built tree of the commit, with its own packages and its servers up. */
  use<T>(commit: string, task: (failedStep?: FailedStep) => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      const result = await task(await this.stage(commit));
      this.artifacts.learn(await this.provisions.cleanState.departures());
      return result;
    });
  }

  /**
   * As `use`, for a task that edits. `edited` is a commit of its edits, without what test runs
   * leave behind. Whatever it did to ignored files is undone.
   */
  lend<T>(commit: string, task: () => Promise<T>): Promise<{ result: T; edited: string }> {
    return this.inTurn(async () => {
      await this.stage(commit);
      const inventory = await this.provisions.takeInventory();
      try {
        const result = await this.worktree.dotGit.undoing(() =>
          task().finally(() => this.unstage()),
        );
        const edited = await this.commitEdits(commit, (known) =>
          this.provisions.cleanState.edits(
            (path) => inventory.has(path) || this.artifacts.includes(path, known),
          ),
        );
        return { result, edited };
      } finally {
        await this.provisions.undo(inventory);
      }
    });
  }

  /**
   * As `use`, for a check or a formatter. `rewritten` gives a commit of what the task and the build
   * have written so far. A tracked file always counts, even one that test runs rewrite too.
   */
  observe<T>(commit: string, task: (rewritten: () => Promise<string>) => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      const { cleanState } = this.provisions;
      await this.stage(commit);
      await cleanState.revealBuild();
      return task(() =>
        this.commitEdits(commit, (known) =>
          cleanState.edits(
            (path) => !known.has(path) && this.artifacts.includes(path, known),
            true,
          ),
        ),
      );
    });
  }

  /**
   * Has a package manager bring its lock file in line, with nothing installed or built for the
   * commit. `locked` is a commit of what it wrote.
   */
  relock(commit: string, lock: Lock, mode: LockMode): Promise<Relocked & { locked: string }> {
    return this.inTurn(async () => {
      const { lockKeeper } = this.provisions.packages;
      const relocked = await lockKeeper.ask(commit, lock, mode, async () => {
        await this.unstage();
        await this.provisions.switchTo(commit);
      });
      return { ...relocked, locked: await lockKeeper.withFiles(commit, relocked.written) };
    });
  }

  /** Why the commit's packages cannot be installed, if they differ from the head's and cannot. */
  install(commit: string): Promise<FailedStep | undefined> {
    return this.inTurn(async () => {
      await this.stage(commit);
      return this.provisions.packages.installations.failedStep;
    });
  }

  /** Runs `teardown` and stops the servers, also after an abort. */
  close(): Promise<void> {
    return (this.closed ??= this.inTurn(async () => {
      try {
        await this.tearDown();
      } finally {
        await this.servers.stop();
        await this.provisions.daemons.stop();
      }
    }));
  }

  private async stage(commit: string): Promise<FailedStep | undefined> {
    const tree = await this.preparation.repository.treeOf(commit);
    const { staged } = this;
    if (staged?.tree === tree && (staged.failedStep || !this.servers.hasCrashed)) {
      await this.provisions.cleanState.restore(staged.renewed ?? commit);
      return staged.failedStep;
    }
    await this.unstage();
    await this.provisions.switchTo(commit);
    const renewed = await this.provisions.packages.withRenewedLocks(commit);
    if (renewed !== commit) await this.provisions.switchTo(renewed);
    const failedStep = (await this.provisions.installFor(commit)) ?? (await this.buildAndServe());
    this.staged = { tree, renewed: renewed === commit ? undefined : renewed, failedStep };
    return failedStep;
  }

  private async unstage(): Promise<void> {
    this.staged = undefined;
    await this.servers.stop();
  }

  private async buildAndServe(): Promise<FailedStep | undefined> {
    const { build, setup } = this.preparation.config;
    const steps = [...(build === undefined ? [] : [build]), ...splitSetup(setup).eachStart];
    if (steps.length === 0) return undefined;
    const failedStep = await this.servers.run(steps);
    await this.provisions.cleanState.acceptBuild();
    return failedStep;
  }

  /** `editsAmong` is given the commit's files and folders. */
  private async commitEdits(
    commit: string,
    editsAmong: (known: ReadonlySet<string>) => Promise<FileEdit[]>,
  ): Promise<string> {
    const { repository } = this.preparation;
    const tracked = await repository.paths(commit);
    const known = new Set([...tracked, ...foldersAbove(tracked)]);
    const submodules = new Set(this.provisions.submodules.paths);
    const edits = (await editsAmong(known)).filter(({ path }) => !covers(submodules, path));
    if (edits.length === 0) return commit;
    const inLfs = await lfsFilesAmong(
      this.worktree.git,
      edits.map(({ path }) => path),
    );
    return repository.edit(
      commit,
      edits.filter(({ path }) => !inLfs.includes(path)),
    );
  }

  /** Every step gets its turn, whatever became of the one before. */
  private async tearDown(): Promise<void> {
    const { config, progress } = this.preparation;
    const shell = this.provisions.shell.despiteAbort(TEARDOWN_LIMIT_MS);
    for (const command of config.teardown) {
      const exit = await shell.run(command, { cwd: this.provisions.cwd });
      if (exit.code !== 0) progress.warn(`In \`teardown\`, ${describeFailure({ command, exit })}`);
    }
  }
}
