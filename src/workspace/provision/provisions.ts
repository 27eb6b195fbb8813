import { join } from 'node:path';
import type { Config } from '../../formats/config.js';
import type { Progress } from '../../formats/progress.js';
import type { Checkout } from '../checkout.js';
import { LINK_MODE } from '../file-change.js';
import type { Remote } from '../remote.js';
import type { Repository } from '../repository.js';
import type { Secrets } from '../secrets.js';
import { Shell, type ShellSettings } from '../shell.js';
import type { Worktree } from '../worktree.js';
import { Background } from './background.js';
import { chooseCarried, emptyFoldersIn, ignoredIn, learnSecrets } from './carry.js';
import { CleanState } from './clean-state.js';
import type { InstallableLanguage } from './dependencies.js';
import { FileTools } from './file-tools.js';
import { IgnoredFiles } from './ignored-files.js';
import type { Inventory } from './inventory.js';
import { bringLfsContents } from './lfs.js';
import { Packages } from './packages.js';
import { covers, type Roots } from './paths.js';
import { relink, relocateVariables } from './relocate.js';
import type { FailedStep } from './steps.js';
import { Submodules } from './submodules.js';

export interface Preparation {
  repository: Repository;
  checkout: Checkout;
  commit: string;
  /** The merge base, if the commit has one and differs from it. */
  base?: string;
  /** The folders whose dependencies the tests need, relative to the root. Steps run in the first. */
  directories: readonly string[];
  /** More of them, that only the commit's files can tell, such as those of detected suites. */
  detectDirectories?: (root: string) => string[];
  config: Pick<Config, 'carry' | 'setup' | 'build' | 'teardown'>;
  languages: readonly InstallableLanguage[];
  shell: ShellSettings;
  /** Learns the values in the `.env` files that are carried in. */
  secrets: Secrets;
  progress: Progress;
  remote?: Remote;
  /** A failed install of the dependencies is then kept as `installError`, and not thrown. */
  mayLackDependencies?: boolean;
}

/** All that a worktree needs beyond its commit's files. */
export class Provisions {
  /** Where `setup`, `build` and `teardown` run. */
  readonly cwd: string;
  readonly shell: Shell;
  readonly cleanState: CleanState;
  readonly submodules: Submodules;
  /** What the one-time steps of `setup` left running. */
  readonly daemons: Background;
  readonly packages: Packages;
  private readonly roots: Roots;
  private readonly ignored: IgnoredFiles;

  constructor(
    private readonly worktree: Worktree,
    private readonly preparation: Preparation,
  ) {
    const { repository, checkout, commit, directories, shell, progress } = preparation;
    const roots = { checkout: checkout.root, worktree: worktree.path };
    this.roots = roots;
    this.cwd = join(worktree.path, directories[0] ?? '.');
    // Python trusts bytecode of the same size and second, which would hide a one-letter patch.
    this.shell = new Shell({ ...shell, env: { ...shell.env, PYTHONDONTWRITEBYTECODE: '1' } });
    this.cleanState = new CleanState(worktree, repository, commit);
    this.submodules = new Submodules(roots, preparation);
    this.daemons = new Background(this.shell, this.cwd, progress);
    const tools = new FileTools({ env: shell.env, signal: shell.signal });
    this.ignored = new IgnoredFiles(roots, tools, progress);
    this.packages = new Packages(preparation, {
      roots,
      shell: this.shell,
      tools,
      daemons: this.daemons,
    });
  }

  async provide(): Promise<void> {
    const { roots, shell, packages, preparation } = this;
    const tracked = await preparation.repository.paths(preparation.commit);
    await bringLfsContents(this.worktree, tracked, preparation);
    const ignoredInSubmodules = await this.submodules.follow(this.worktree.git);
    const detected = preparation.detectDirectories?.(roots.worktree) ?? [];
    const directories = [...new Set([...preparation.directories, ...detected])];
    packages.survey(directories, tracked);
    await this.carry(ignoredInSubmodules);
    this.cleanState.addEmptyFolders(await emptyFoldersIn(preparation.checkout));
    await this.relinkTracked();
    await this.worktree.showAs(preparation.commit);
    shell.env = relocateVariables(roots, shell.env);

    await this.ignored.provide(async () => {
      const ranCommands = await packages.provide();
      await this.cleanState.acceptSetup();
      const provided = [...this.cleanState.provided, ...this.submodules.paths];
      return { provided, ranCommands };
    });
  }

  async switchTo(commit: string): Promise<void> {
    await this.cleanState.switchTo(commit);
    const before = this.submodules.state;
    const ignoredInSubmodules = await this.submodules.follow(this.worktree.git);
    if (this.submodules.state === before) return;
    await this.ignored.carry(
      chooseCarried(this.roots, ignoredInSubmodules, this.preparation.config.carry),
    );
    this.ignored.forgetSpares();
  }

  /** Gives the worktree the packages that the commit lists. It must have been switched to. */
  async installFor(commit: string): Promise<FailedStep | undefined> {
    const failedStep = await this.packages.follow(commit);
    for (const folder of this.packages.installations.folders) this.cleanState.provided.add(folder);
    return failedStep;
  }

  async takeInventory(): Promise<Inventory> {
    await this.packages.installations.withOriginal(() => this.ignored.keepSpares());
    return this.ignored.takeInventory(await this.unwatched());
  }

  async undo(inventory: Inventory): Promise<void> {
    await this.cleanState.restore();
    const hasBuild = this.preparation.config.build !== undefined;
    const putBack = await this.ignored.undo(inventory, await this.unwatched(), hasBuild);
    // What was put back is the original's, and does not belong among another tree's packages.
    const { installations } = this.packages;
    const folders = new Set(installations.folders);
    if (putBack.some((path) => covers(folders, path))) installations.discardActive();
  }

  /** The entries in which `git status` would see no change. */
  private async unwatched(): Promise<string[]> {
    return [...(await this.cleanState.untracked()), ...this.submodules.paths];
  }

  private async carry(ignoredInSubmodules: string[]): Promise<void> {
    const { checkout, config, secrets, languages } = this.preparation;
    const ignored = [...(await ignoredIn(checkout.git)), ...ignoredInSubmodules];
    const wanted = ignored.filter((path) => this.packages.isWorthCarrying(path));
    const carried = chooseCarried(this.roots, wanted, config.carry);
    const notable = await this.ignored.carry(carried);
    for (const path of carried) this.cleanState.provided.add(path);
    const libraries = languages.flatMap(({ dependencies }) => dependencies?.folders ?? []);
    const ours = [...carried, ...notable].filter(
      (path) => !libraries.some((folder) => `/${path}`.includes(`/${folder}/`)),
    );
    learnSecrets(this.roots.worktree, ours, secrets);
  }

  private async relinkTracked(): Promise<void> {
    for (const entry of await this.worktree.git.list(['ls-files', '-z', '--stage'])) {
      if (entry.startsWith(LINK_MODE)) relink(this.roots, entry.slice(entry.indexOf('\t') + 1));
    }
  }
}
