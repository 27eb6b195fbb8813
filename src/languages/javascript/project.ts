import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import picomatch from 'picomatch';
import { parseDocument } from 'yaml';
import { orUndefined } from '../../formats/or-undefined.js';
import { UserError } from '../../formats/user-error.js';
import { realPathOf, statsOf } from '../../workspace/files.js';
import { Folder } from '../../workspace/folder.js';
import { PNPM_WORKSPACE, workspacesSchema } from '../../workspace/package-manifest.js';
import { isInside, withoutSlash, type Roots } from '../../workspace/provision/paths.js';

type PackageManager = 'npm' | 'pnpm' | 'yarn' | 'bun';

const MANAGER_OF: Record<string, PackageManager> = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'npm-shrinkwrap.json': 'npm',
  'package-lock.json': 'npm',
};

export const LOCK_FILES = Object.keys(MANAGER_OF);

const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall', 'prepare'];

/** A package, or a workspace of them, that has dependencies or an install script. */
export interface NodeProject {
  directory: string;
  manager: PackageManager;
  lockFile?: string;
  install: string;
  installWithoutScripts: string;
  /** The names of the files that decide what is installed. */
  listedIn: string[];
}

/** The project whose dependencies code in the directory would import. */
export function findNodeProject(root: string, directory: string): NodeProject | undefined {
  return new Folder(root, directory).lineage
    .filter((folder) => folder.has('package.json'))
    .map((folder) => readNodeProject(workspaceOf(folder) ?? folder))
    .find(Boolean);
}

export function readNodeProject(folder: Folder): NodeProject | undefined {
  const { directory, manifest } = folder;
  const declared = declaredIn(folder);
  const scripts = INSTALL_SCRIPTS.filter((name) => name in manifest.scripts);
  if ([...Object.keys(declared), ...membersOf(folder), ...scripts].length === 0) return undefined;

  const { manager, lockFile } = packageManagerIn(folder);
  const lock = lockFile && folder.text(lockFile);
  const listedIn = [lockFile ?? 'package.json'];
  const install = installCommand(manager, lock);
  const noScripts = install.includes('--immutable') ? '--mode=skip-build' : '--ignore-scripts';
  const installWithoutScripts = `${install} ${noScripts}`;
  return { directory, manager, lockFile, install, installWithoutScripts, listedIn };
}

export function declaredIn({ manifest }: Folder): Record<string, string> {
  return {
    ...manifest.dependencies,
    ...manifest.devDependencies,
    ...manifest.optionalDependencies,
  };
}

/** The manager that a folder declares, or else the one whose files it has. */
export function packageManagerIn(folder: Folder): Pick<NodeProject, 'manager' | 'lockFile'> {
  const { packageManager } = folder.manifest;
  const declared = Object.values(MANAGER_OF).find((one) => packageManager.startsWith(`${one}@`));
  const present = LOCK_FILES.filter((name) => folder.has(name));
  const lockFile = present.find((name) => !declared || MANAGER_OF[name] === declared);
  const usual = folder.has(PNPM_WORKSPACE) ? 'pnpm' : 'npm';
  return { manager: declared ?? MANAGER_OF[lockFile ?? ''] ?? usual, lockFile };
}

/** The folders of a project and of its workspace's members, from the root. */
export function packagesOf(project: Folder): string[] {
  const manifests = project.find(membersOf(project).map((glob) => `${glob}/package.json`));
  const members = manifests.map((path) => posix.join(project.directory, path, '..'));
  return [...new Set([project.directory, ...members])];
}

/** A package with no lock file of its own may live off the `node_modules` of a folder above. */
export function isInstalled(root: string, { directory, lockFile }: NodeProject): boolean {
  const folder = new Folder(root, directory);
  return (lockFile ? [folder] : folder.lineage).some((one) => one.has('node_modules', '.pnp.cjs'));
}

/** A `node_modules` that is a link is not ours to change, so its workspace links cannot be moved. */
export function refuseLinksToCheckout(roots: Roots, { directory }: NodeProject): void {
  const path = posix.join(directory, 'node_modules');
  const modules = realPathOf(join(roots.worktree, path));
  if (isInside(roots.worktree, modules) || !statsOf(modules)?.isDirectory()) return;
  const packages = readdirSync(modules).flatMap((name) =>
    name.startsWith('@') ? readdirSync(join(modules, name)).map((one) => `${name}/${one}`) : [name],
  );
  const stray = packages.find((name) => isInside(roots.checkout, realPathOf(join(modules, name))));
  if (stray === undefined) return;
  throw new UserError(
    `Tests would import ${stray} from your checkout, and see no fix: ${path} is a link to ${modules}.`,
    'Make it a real folder, or set `carry: ["!node_modules"]` to have PRoctor install its own.',
  );
}

/** The workspace's packages that others import as compiled output, which no test script renews. */
export function staleOutputsOf(workspace: Folder, tracked: readonly string[]): string[] {
  const { root, directory } = workspace;
  const { pretest, test } = workspace.manifest.scripts;
  if (/\b(build|compile)\b/.test(JSON.stringify([pretest, test]))) return [];
  const isMember = picomatch(membersOf(workspace));
  const members = tracked
    .filter((path) => posix.basename(path) === 'package.json')
    .map((path) => posix.dirname(path))
    .filter((folder) => isMember(posix.relative(directory, folder) || '.'))
    .map((folder) => ({ folder, ...new Folder(root, folder).manifest }));
  const imported = members.flatMap((one) =>
    Object.keys({ ...one.dependencies, ...one.devDependencies }),
  );
  const isOutput = (path: string): boolean =>
    statsOf(join(root, path))?.isFile() === true && !tracked.includes(path);
  return members
    .filter(({ name }) => imported.includes(name))
    .filter(({ folder, main, exports }) =>
      leavesOf([main, exports]).some((entry) => isOutput(posix.join(folder, entry))),
    )
    .map(({ name }) => name);
}

function leavesOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return Object.values(value ?? {}).flatMap(leavesOf);
}

function installCommand(manager: PackageManager, lock: string | undefined): string {
  if (manager === 'npm') {
    const verb = lock === undefined ? 'install --no-package-lock' : 'ci';
    return `npm ${verb} --include=dev --no-audit --no-fund`;
  }
  // pnpm links files from its store by default, where a write in the worktree would reach them.
  const copies = manager === 'pnpm' ? ' --package-import-method=clone-or-copy' : '';
  if (lock === undefined) return `${manager} install${copies}`;
  const isYarnBerry = manager === 'yarn' && /^__metadata:/m.test(lock);
  return `${manager} install ${isYarnBerry ? '--immutable' : '--frozen-lockfile'}${copies}`;
}

function workspaceOf(member: Folder): Folder | undefined {
  if (member.has(...LOCK_FILES)) return undefined;
  return member.lineage
    .slice(1)
    .find((folder) => picomatch(membersOf(folder))(posix.relative(folder.path, member.path)));
}

function membersOf(folder: Folder): string[] {
  // pnpm will say what is wrong with a broken file.
  const ofPnpm = orUndefined((): unknown => parseDocument(folder.text(PNPM_WORKSPACE)).toJS());
  return [...folder.manifest.workspaces, ...workspacesSchema.parse(ofPnpm)]
    .filter((glob) => glob !== '' && !glob.startsWith('!'))
    .map((glob) => withoutSlash(posix.normalize(glob)));
}
