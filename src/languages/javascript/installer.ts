import { join, posix } from 'node:path';
import { removeAll, statsOf } from '../../workspace/files.js';
import { Folder } from '../../workspace/folder.js';
import type { Installer, InstallSite } from '../../workspace/provision/dependencies.js';
import { isListedAlike } from '../../workspace/provision/dependency-files.js';
import { isInside } from '../../workspace/provision/paths.js';
import { StepError } from '../../workspace/provision/steps.js';
import type { InstallPlan } from '../language.js';
import { findOutdated, installedFor, lockedIn } from './installed.js';
import { manifests } from './manifests.js';
import {
  declaredIn,
  findNodeProject,
  isInstalled,
  LOCK_FILES,
  packagesOf,
  readNodeProject,
  refuseLinksToCheckout,
  staleOutputsOf,
  type NodeProject,
} from './project.js';

const INSTALLS_NODE = /\b(npm|pnpm|yarn|bun)( +-\S+)* +(ci|i|install)\b|\byarn( +-\S+)* *($|[;&])/m;
const INSTALLED = [
  'node_modules',
  '.pnp.cjs',
  '.pnp.loader.mjs',
  '.yarn/unplugged',
  '.yarn/install-state.gz',
];
const NODE_TEST = /\.(test|spec)\.[cm]?[jt]sx?$|(^|\/)__tests__\//;
/** Manifests that a Node.js project may have too: for its docs, or for a build that calls npm. */
const SIDE_MANIFEST = /^(package|requirements|build)\./;

export function describeInstall(root: string, directory: string): InstallPlan | undefined {
  const project = findNodeProject(root, directory);
  if (!project) return undefined;
  const plan = { manager: project.manager, directory: project.directory };
  if (!isInstalled(root, project))
    return { ...plan, state: 'not installed, so each run installs them' };
  const outdated = findOutdated(root, project, lockedIn(root, project));
  return outdated
    ? { ...plan, state: `${outdated}, so each run installs them anew`, isOutdated: true }
    : { ...plan, state: 'installed, and copied for each run' };
}

export class NodeInstaller implements Installer {
  readonly setupStep = INSTALLS_NODE;
  readonly updatesInPlace = false;
  /** The packages that the head lists, installed or not. */
  private readonly known = new Set<string>();

  constructor(private readonly site: InstallSite) {}

  /** False for a `node_modules` that an install would replace, or would write through. */
  isWorthCarrying(path: string): boolean {
    if (!/^(node_modules|\.pnp\..*)$/.test(posix.basename(path))) return true;
    const { checkout } = this.site.roots;
    if (this.site.setupMatches(INSTALLS_NODE) && statsOf(join(checkout, path))?.isSymbolicLink())
      return false;
    return !this.projects.some(
      (project) =>
        isPartOf(checkout, project.directory, posix.dirname(path)) &&
        !isListedAlike({ manifests }, this.site.roots, project),
    );
  }

  async install(): Promise<void> {
    const { roots, progress } = this.site;
    for (const project of this.projects) {
      const declared = Object.keys(declaredIn(new Folder(roots.worktree, project.directory)));
      for (const name of declared) this.known.add(name);
      const locked = lockedIn(roots.worktree, project);
      for (const { name } of locked) this.known.add(name);
      if (this.site.setupMatches(INSTALLS_NODE)) continue;
      if (isInstalled(roots.worktree, project)) {
        const outdated = findOutdated(roots.worktree, project, locked);
        if (outdated === undefined) continue;
        progress.detail(`In your checkout, ${outdated}.`);
      }
      await this.reinstall(project.directory);
    }
  }

  projectsOf(files: readonly string[]): string[] {
    const { worktree } = this.site.roots;
    const listed = files.map((file) => findNodeProject(worktree, posix.dirname(file))?.directory);
    return this.projects.map(({ directory }) => directory).filter((one) => listed.includes(one));
  }

  foldersOf(project: string): string[] {
    const { roots, tracked } = this.site;
    return packagesOf(new Folder(roots.worktree, project))
      .flatMap((folder) => INSTALLED.map((name) => posix.join(folder, name)))
      .filter((path) => !tracked.some((file) => file === path || file.startsWith(`${path}/`)));
  }

  /** Only npm's lock file says which packages have scripts, so they are fetched and looked at. */
  async refuseNewScripts(project: string, originals: string): Promise<void> {
    const { worktree } = this.site.roots;
    const command = await this.installIn(project, true);
    const folders = packagesOf(new Folder(worktree, project));
    const before = installedFor(worktree, folders, originals);
    const isAllowed = (name: string): boolean => {
      const earlier = before.filter((one) => one.name === name);
      return earlier.length > 0 ? earlier.some((one) => one.runsScript) : this.known.has(name);
    };
    const found = installedFor(worktree, folders).find(
      (one) => one.runsScript && !isAllowed(one.name),
    );
    removeAll(worktree, this.foldersOf(project));
    if (!found) return;
    const output = `${found.name} ${found.version} has an install script.`;
    const exit = { code: 1, timedOut: false, output };
    throw new StepError({ command, exit, isRefused: true }, 'Add it yourself.');
  }

  async reinstall(project: string): Promise<void> {
    await this.installIn(project, false);
  }

  afterSetup(): void {
    const { roots, config, tracked, progress } = this.site;
    for (const project of this.projects) refuseLinksToCheckout(roots, project);
    if (config.build !== undefined) return;
    const [name] = this.projects.flatMap(({ directory }) =>
      staleOutputsOf(new Folder(roots.worktree, directory), tracked),
    );
    if (name === undefined) return;
    progress.warn(
      `Other packages import the compiled output of ${name}, so their tests may not see a change to it. Unless the test command rebuilds it, set \`build\` in .pr-test.yml.`,
    );
  }

  /** As the worktree's files are now. */
  private get projects(): NodeProject[] {
    const projects = this.site.directories
      .filter((directory) => !this.hasOnlyNodeTools(directory))
      .flatMap((directory) => findNodeProject(this.site.roots.worktree, directory) ?? []);
    return [...new Map(projects.map((project) => [project.directory, project])).values()];
  }

  /** Starts from nothing: a link may stand in for a folder, and lead to the user's own. */
  private async installIn(directory: string, withoutScripts: boolean): Promise<string> {
    const { roots } = this.site;
    const project = readNodeProject(new Folder(roots.worktree, directory));
    if (!project) return '';
    const command = withoutScripts ? project.installWithoutScripts : project.install;
    removeAll(roots.worktree, this.foldersOf(directory));
    await this.site.install(command, directory);
    return command;
  }

  /** A project in another language, whose package.json is for a tool such as its formatter. */
  private hasOnlyNodeTools(directory: string): boolean {
    const folder = new Folder(this.site.roots.worktree, directory);
    const isOther = folder.has(...this.site.manifests.filter((name) => !SIDE_MANIFEST.test(name)));
    const hasTests = 'test' in folder.manifest.scripts || this.site.hasFile(directory, NODE_TEST);
    return isOther && !hasTests;
  }
}

/** A folder with a lock file of its own is another project. */
function isPartOf(root: string, project: string, folder: string): boolean {
  const hasOwnLock = new Folder(root, folder).has(...LOCK_FILES);
  return folder === project || (isInside(project, folder) && !hasOwnLock);
}
