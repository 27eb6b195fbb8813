import { join } from 'node:path';
import { decodeText } from '../../formats/documents.js';
import { UserError } from '../../formats/user-error.js';
import { statsOf } from '../files.js';
import { couldNotStart } from '../process.js';
import type { Shell } from '../shell.js';
import type { Background } from './background.js';
import type { Installer, InstallSite } from './dependencies.js';
import { declarationsIn, fingerprintOf, isManifest, managerOf } from './dependency-files.js';
import type { FileTools } from './file-tools.js';
import { Installations } from './installations.js';
import { LockKeeper } from './lock-keeper.js';
import { findLocks, locksAffectedBy, relock, restoring, type Lock } from './locks.js';
import type { DependencyFiles } from './package-manager.js';
import { isInside, type Roots } from './paths.js';
import type { Preparation } from './provisions.js';
import { describeFailure, splitSetup, StepError, stepError, type FailedStep } from './steps.js';

interface Parts {
  roots: Roots;
  shell: Shell;
  tools: FileTools;
  daemons: Background;
}

/** A file that lists other packages in some tree than in the head. */
interface Difference {
  language: DependencyFiles;
  path: string;
  fingerprint: string;
  isManifest: boolean;
}

const MEND_THE_INSTALL =
  'Mend the install, or give `setup` in .pr-test.yml the command that installs this project.';

/** Gives each tree the packages that it lists. */
export class Packages {
  readonly installations: Installations;
  readonly lockKeeper: LockKeeper;
  locks: readonly Lock[] = [];
  installError: UserError | undefined;
  private readonly installers = new Map<DependencyFiles, Installer>();
  private directories: readonly string[] = [];
  private site: InstallSite | undefined;
  /** The head's own install, where the change may be why it failed. */
  private failedStep: FailedStep | undefined;
  private ofBase: Difference[] = [];
  private isProvided = false;

  constructor(
    private readonly preparation: Preparation,
    private readonly parts: Parts,
  ) {
    const { roots, shell } = parts;
    this.installations = new Installations(roots.worktree, shell);
    const { repository, commit } = preparation;
    this.lockKeeper = new LockKeeper(repository, commit, roots.worktree, (lock, mode) => {
      // Node's package managers write to `node_modules` even when they only lock.
      const installer = this.installers.get(lock.language);
      const inTheWay =
        installer?.updatesInPlace === false ? installer.foldersOf(lock.directory) : [];
      return this.installations.without(inTheWay, () => relock(lock, mode, shell, roots.worktree));
    });
  }

  /** Finds the projects and their lock files. */
  survey(directories: readonly string[], tracked: readonly string[]): void {
    const { languages, config, progress } = this.preparation;
    const { roots, shell } = this.parts;
    const site: InstallSite = {
      ...{ roots, shell, config, progress, directories, tracked },
      manifests: languages.flatMap((language) => language.manifests),
      hasInstalled: false,
      hasFile: (directory, file) =>
        tracked.some((path) => file.test(path) && isInside(directory, path)),
      setupMatches: (pattern) => config.setup.some((step) => pattern.test(step)),
      install: (command, directory) => {
        site.hasInstalled = true;
        return this.install(command, directory);
      },
    };
    const all = languages.flatMap(({ dependencies }) => dependencies ?? []);
    for (const language of all) {
      const installer = language.createInstaller?.(site);
      if (installer) this.installers.set(language, installer);
    }
    this.site = site;
    this.directories = directories;
    this.locks = findLocks(all, roots.worktree, tracked);
  }

  isWorthCarrying(path: string): boolean {
    return [...this.installers.values()].every((one) => one.isWorthCarrying?.(path) ?? true);
  }

  /** Installs the head's packages and runs `setup`. Says whether any command ran. */
  async provide(): Promise<boolean> {
    const { repository, commit, base, config } = this.preparation;
    const { once } = splitSetup(config.setup);
    const installers = [...this.installers.values()];
    const { needed } = this;
    const changed = base === undefined ? undefined : await repository.changedPaths(base, commit);
    const touched = changed ? locksAffectedBy(this.locks, changed) : needed;
    const suspects = needed.filter((lock) => touched.includes(lock));
    this.ofBase = base === undefined ? [] : await this.differencesIn(base);

    for (const installer of installers) installer.beforeInstall?.();
    await this.keepingLockFiles(async () => {
      await this.lockKeeper.renewHead(suspects.filter(isInstalledByUs));
      for (const installer of installers) await this.tolerating(() => installer.install());
      const failed = await this.parts.daemons.run(once);
      const isInstall = installers.some(({ setupStep }) => setupStep.test(failed?.command ?? ''));
      if (isInstall && this.ofBase.length > 0) this.failedStep = failed;
      else if (failed) throw stepError(failed, 'Mend that step of `setup` in .pr-test.yml.');
    });
    for (const installer of installers) await this.tolerating(() => installer.afterSetup());
    // `setup` may have brought the package manager, or its access to a registry.
    if (once.length > 0) this.lockKeeper.forget();
    await this.lockKeeper.verifyHead(suspects);
    this.isProvided = true;
    return once.length > 0 || this.site?.hasInstalled === true;
  }

  /**
   * The commit that is in the worktree, with its stale lock files renewed. All runs are made on that,
   * so a stale file is one problem, and what the new versions break is another.
   */
  async withRenewedLocks(commit: string): Promise<string> {
    const differences = this.installError ? [] : await this.differencesIn(commit);
    const paths = differences.map(({ path }) => path);
    const locks = locksAffectedBy(this.needed, paths).filter(isInstalledByUs);
    return this.lockKeeper.renewed(commit, locks);
  }

  /** Puts the packages of the commit that is in the worktree in place. */
  async follow(commit: string): Promise<FailedStep | undefined> {
    const differences = this.installError ? [] : await this.differencesIn(commit);
    const projects = [...this.installers].flatMap(([language, installer]) => {
      const files = differences.filter((one) => one.language === language).map(({ path }) => path);
      if (files.length === 0) return [];
      return installer.projectsOf(files).map((directory) => ({ installer, directory }));
    });
    if (projects.length === 0) {
      this.installations.useOriginal();
      return this.failedStep;
    }
    const key = keyOf(differences);
    const isFixers = key !== keyOf(this.ofBase) && differences.some((one) => one.isManifest);
    const folders = projects.flatMap(({ installer, directory }) => installer.foldersOf(directory));

    return this.installations.use(key, [...new Set(folders)], async (originals) => {
      try {
        for (const { installer, directory } of projects) {
          if (installer.updatesInPlace) await this.copy(installer.foldersOf(directory), originals);
        }
        await this.keepingLockFiles(async () => {
          for (const { installer, directory } of projects) {
            if (isFixers) await installer.refuseNewScripts(directory, originals);
            await this.reinstall(installer, directory);
          }
        });
        return undefined;
      } catch (error) {
        if (error instanceof StepError) return error.step;
        throw error;
      }
    });
  }

  /** The locks that the tests depend on. */
  private get needed(): Lock[] {
    return this.locks.filter((lock) =>
      this.directories.some((directory) => isInside(lock.directory, directory)),
    );
  }

  private async install(command: string, directory: string): Promise<void> {
    const { config, progress } = this.preparation;
    const run = async (): Promise<FailedStep | undefined> => {
      const cwd = join(this.parts.roots.worktree, directory);
      const exit = await this.parts.shell.run(command, { cwd });
      return exit.code === 0 ? undefined : { command, exit };
    };
    progress.detail(`Installing dependencies: ${command}`);
    let failed = await run();
    if (failed && !this.isProvided) {
      // A lock file that the change did not touch may be stale all the same.
      const own = this.locks.filter((lock) => lock.directory === directory);
      if (await this.lockKeeper.renewHead(own.filter(isInstalledByUs))) failed = await run();
    }
    if (!failed) return;
    if (this.isProvided || splitSetup(config.setup).once.length === 0)
      throw stepError(failed, MEND_THE_INSTALL);
    progress.warn(`${describeFailure(failed)} Leaving the install to \`setup\`.`);
  }

  /** The steps of `setup` that installed the head's packages install any other tree's. */
  private async reinstall(installer: Installer, directory: string): Promise<void> {
    const { once } = splitSetup(this.preparation.config.setup);
    const own = once.filter((step) => installer.setupStep.test(step));
    const neverRan = this.failedStep ? once.slice(once.indexOf(this.failedStep.command) + 1) : [];
    if (own.length === 0) await installer.reinstall(directory);
    const failed = await this.parts.daemons.run(
      once.filter((step) => own.includes(step) || (own.length > 0 && neverRan.includes(step))),
    );
    if (failed) throw stepError(failed, MEND_THE_INSTALL);
    if (this.failedStep) await installer.afterSetup();
  }

  private keepingLockFiles(task: () => Promise<void>): Promise<void> {
    const paths = this.locks.map(({ path }) => path);
    return restoring(this.parts.roots.worktree, paths, task);
  }

  /** An install that the change may have broken is a failure to fix, and does not stop the run. */
  private async tolerating(install: () => Promise<void> | void): Promise<void> {
    try {
      await install();
    } catch (error) {
      if (error instanceof StepError && this.ofBase.length > 0 && !couldNotStart(error.step.exit))
        this.failedStep ??= error.step;
      else if (error instanceof UserError && this.preparation.mayLackDependencies)
        this.installError ??= error;
      else throw error;
    }
  }

  private async differencesIn(other: string): Promise<Difference[]> {
    const { repository, commit } = this.preparation;
    if (other === commit || this.installers.size === 0) return [];
    const textIn = async (tree: string, path: string): Promise<string> =>
      decodeText((await repository.read(tree, path)) ?? Buffer.alloc(0));
    const differences: Difference[] = [];
    for (const path of await repository.changedPaths(commit, other)) {
      for (const language of this.installers.keys()) {
        if (!isManifest(language, path) && !managerOf(language, path)) continue;
        const text = await textIn(other, path);
        const fingerprint = fingerprintOf(language, path, text);
        if (fingerprint === fingerprintOf(language, path, await textIn(commit, path))) continue;
        const declares = declarationsIn(language, path, text) !== undefined;
        differences.push({ language, path, fingerprint, isManifest: declares });
      }
    }
    return differences;
  }

  private async copy(folders: readonly string[], from: string): Promise<void> {
    for (const folder of folders) {
      const [source, target] = [join(from, folder), join(this.parts.roots.worktree, folder)];
      if (statsOf(source) && !statsOf(target)) await this.parts.tools.copy(source, target);
    }
  }
}

function isInstalledByUs(lock: Lock): boolean {
  return !lock.isFetchedByBuild;
}

function keyOf(differences: readonly Difference[]): string {
  return JSON.stringify(differences.map(({ path, fingerprint }) => [path, fingerprint]));
}
