import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { textAt } from './files.js';

export type PackageManager = 'npm' | 'pnpm' | 'yarn' | 'bun';

export const PNPM_WORKSPACE = 'pnpm-workspace.yaml';

const MANAGER_OF: Record<string, PackageManager> = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'npm-shrinkwrap.json': 'npm',
  'package-lock.json': 'npm',
};

export const NODE_LOCK_FILES = Object.keys(MANAGER_OF);

/** JSON has no comments, so people keep theirs in such tables, as lists under a key like `//`. */
const texts = z.record(z.string(), z.string().catch('')).catch({});
const globs = z.array(z.string());

export const workspacesSchema = z
  .union([globs, z.object({ packages: globs }).transform((one) => one.packages)])
  .catch([]);

const manifestSchema = z.object({
  name: z.string().catch(''),
  main: z.unknown().optional(),
  exports: z.unknown().optional(),
  dependencies: texts,
  devDependencies: texts,
  optionalDependencies: texts,
  scripts: texts,
  packageManager: z.string().catch(''),
  workspaces: workspacesSchema,
});

export type Manifest = z.infer<typeof manifestSchema>;

/** A folder's `package.json`. One that is missing or broken reads as empty. */
export function manifestIn(folder: string): Manifest {
  return parseManifest(manifestText(folder)) ?? manifestSchema.parse({});
}

/** A sentence to add where no tests were found, if a broken `package.json` may be why. */
export function manifestHint(folder: string): string {
  return parseManifest(manifestText(folder)) ? '' : ' package.json is not valid JSON.';
}

function manifestText(folder: string): string {
  return textAt(join(folder, 'package.json')) ?? '{}';
}

/** Nothing when it is broken. */
export function parseManifest(text: string): Manifest | undefined {
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function lockFilesIn(folder: string): string[] {
  return NODE_LOCK_FILES.filter((name) => existsSync(join(folder, name)));
}

/** The manager that a folder declares, or else the one whose files it has. */
export function packageManagerIn(folder: string): { manager: PackageManager; lockFile?: string } {
  const { packageManager } = manifestIn(folder);
  const declared = Object.values(MANAGER_OF).find((one) => packageManager.startsWith(`${one}@`));
  const lockFile = lockFilesIn(folder).find((name) => !declared || MANAGER_OF[name] === declared);
  const usual = existsSync(join(folder, PNPM_WORKSPACE)) ? 'pnpm' : 'npm';
  return { manager: declared ?? MANAGER_OF[lockFile ?? ''] ?? usual, lockFile };
}
