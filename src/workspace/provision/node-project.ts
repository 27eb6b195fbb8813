import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import picomatch from 'picomatch';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { UserError } from '../../formats/user-error.js';
import { realPathOf, statsOf, textOf } from './file-tools.js';
import { isInside, lineage, withoutSlash, type Roots } from './paths.js';

export type PackageManager = 'npm' | 'pnpm' | 'yarn' | 'bun';

/** A package, or a workspace of them, that has dependencies. */
export interface NodeProject {
  directory: string;
  manager: PackageManager;
  lockFile?: string;
  install: string;
  /** Differs when other packages would be installed. */
  fingerprint: string;
}

export const NODE_LOCK_FILES: Record<string, PackageManager> = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'npm-shrinkwrap.json': 'npm',
  'package-lock.json': 'npm',
};

const table = z.record(z.string(), z.unknown()).catch({});
const globs = z.array(z.string());
const workspaces = z
  .union([globs, z.object({ packages: globs }).transform((one) => one.packages)])
  .catch([]);
const manifestSchema = z.object({
  name: z.string().catch(''),
  main: z.unknown().optional(),
  exports: z.unknown().optional(),
  dependencies: table,
  devDependencies: table,
  optionalDependencies: table,
  scripts: table,
  packageManager: z.string().catch(''),
  workspaces,
});
type Manifest = z.infer<typeof manifestSchema>;

/** The project whose dependencies code in the directory would import. */
export function findNodeProject(root: string, directory: string): NodeProject | undefined {
  for (const folder of lineage(directory)) {
    if (!existsSync(join(root, folder, 'package.json'))) continue;
    const project = readNodeProject(root, workspaceOf(root, folder) ?? folder);
    if (project) return project;
  }
  return undefined;
}

export function readNodeProject(root: string, directory: string): NodeProject | undefined {
  const folder = join(root, directory);
  const manifest = manifestIn(folder);
  if (!manifest) return undefined;
  const declared = {
    ...manifest.dependencies,
    ...manifest.devDependencies,
    ...manifest.optionalDependencies,
  };
  if (Object.keys(declared).length === 0 && membersOf(folder).length === 0) return undefined;

  const named = Object.values(NODE_LOCK_FILES).find((one) =>
    manifest.packageManager.startsWith(`${one}@`),
  );
  const lockFile = lockFilesIn(folder).find((name) => !named || NODE_LOCK_FILES[name] === named);
  const usual = existsSync(join(folder, 'pnpm-workspace.yaml')) ? 'pnpm' : 'npm';
  const manager = named ?? NODE_LOCK_FILES[lockFile ?? ''] ?? usual;
  const lock = lockFile && textOf(join(folder, lockFile))?.replaceAll('\r\n', '\n');
  const fingerprint = lock ?? JSON.stringify(Object.entries(declared).sort());
  return { directory, manager, lockFile, install: installCommand(manager, lock), fingerprint };
}

export function hasTestScript(root: string, directory: string): boolean {
  return manifestIn(join(root, directory))?.scripts.test !== undefined;
}

/** A package with no lock file of its own may live off the `node_modules` of a folder above. */
export function isInstalled(root: string, { directory, lockFile }: NodeProject): boolean {
  return (lockFile ? [directory] : lineage(directory)).some((folder) =>
    ['node_modules', '.pnp.cjs'].some((name) => existsSync(join(root, folder, name))),
  );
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
export function staleOutputsOf(
  root: string,
  { directory }: NodeProject,
  tracked: readonly string[],
): string[] {
  const { pretest, test } = manifestIn(join(root, directory))?.scripts ?? {};
  if (/\b(build|compile)\b/.test(JSON.stringify([pretest, test]))) return [];
  const isMember = picomatch(membersOf(join(root, directory)));
  const members = tracked
    .filter((path) => posix.basename(path) === 'package.json')
    .map((path) => posix.dirname(path))
    .filter((folder) => isMember(posix.relative(directory, folder) || '.'))
    .map((folder) => ({ folder, ...manifestIn(join(root, folder)) }));
  const imported = members.flatMap((one) =>
    Object.keys({ ...one.dependencies, ...one.devDependencies }),
  );
  const isOutput = (path: string): boolean =>
    statsOf(join(root, path))?.isFile() === true && !tracked.includes(path);
  return members
    .filter(({ name = '' }) => imported.includes(name))
    .filter(({ folder, main, exports }) =>
      leavesOf([main, exports]).some((entry) => isOutput(posix.join(folder, entry))),
    )
    .flatMap(({ name }) => name ?? []);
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

function workspaceOf(root: string, member: string): string | undefined {
  if (lockFilesIn(join(root, member)).length > 0) return undefined;
  return lineage(member)
    .slice(1)
    .find((folder) => picomatch(membersOf(join(root, folder)))(posix.relative(folder, member)));
}

function membersOf(folder: string): string[] {
  const pnpm = workspaces.parse(dataIn(join(folder, 'pnpm-workspace.yaml')));
  return [...(manifestIn(folder)?.workspaces ?? []), ...pnpm]
    .filter((glob) => glob !== '' && !glob.startsWith('!'))
    .map((glob) => withoutSlash(posix.normalize(glob)));
}

function lockFilesIn(folder: string): string[] {
  return Object.keys(NODE_LOCK_FILES).filter((name) => existsSync(join(folder, name)));
}

function manifestIn(folder: string): Manifest | undefined {
  return manifestSchema.safeParse(dataIn(join(folder, 'package.json'))).data;
}

/** JSON or YAML. A broken file is left for the package manager to complain of. */
function dataIn(file: string): unknown {
  const text = textOf(file) ?? '';
  try {
    return file.endsWith('.json') ? JSON.parse(text) : parseDocument(text).toJS();
  } catch {
    return undefined;
  }
}
