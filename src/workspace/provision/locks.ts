import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { orUndefined } from '../../formats/or-undefined.js';
import { plainText } from '../../formats/text.js';
import { statsOf } from '../files.js';
import { Folder } from '../folder.js';
import type { Shell } from '../shell.js';
import type { InstallableLanguage } from './dependencies.js';
import { isManifest, managerOf } from './dependency-files.js';
import type { DependencyFiles, LockCommands, PackageManager } from './package-manager.js';
import { isInside } from './paths.js';
import type { FailedStep } from './steps.js';

/** A lock file, and how it is kept. */
export interface Lock extends LockCommands {
  path: string;
  directory: string;
  tool: string;
  manager: PackageManager;
  language: DependencyFiles;
  /** Its build tool fetches the packages, and PRoctor installs none. */
  isFetchedByBuild: boolean;
}

export interface Relocked {
  /** What the package manager said of the lock file, if it is stale. */
  complaint?: string;
  /** The files as the package manager wrote them. The worktree keeps its own. */
  written: { path: string; content: Buffer }[];
  /** The locking, or with no complaint, a verifying that failed for another reason. */
  failedStep?: FailedStep;
}

/** `if-stale` asks the package manager first. `new-packages` is for a manifest that a fixer edited. */
export type LockMode = 'if-stale' | 'always' | 'new-packages';

export function findLocks(
  languages: readonly NonNullable<InstallableLanguage['dependencies']>[],
  root: string,
  tracked: readonly string[],
): Lock[] {
  return languages.flatMap((language) => {
    const pathsOfLocks = tracked.map((path) => {
      const manager = language.managers?.find(({ rewrites }) => rewrites === posix.basename(path));
      return manager ? posix.join(path, '..', manager.lockFile) : path;
    });
    return [...new Set(pathsOfLocks.filter((path) => managerOf(language, path)))].flatMap(
      (path) => {
        const [folder, name] = [new Folder(root, posix.dirname(path)), posix.basename(path)];
        const text = folder.text(name);
        const manager = managerOf(language, path, text);
        const commands = manager?.commands({ folder, name, text });
        if (!manager || !commands) return [];
        return {
          directory: folder.directory,
          tool: manager.name,
          ...commands,
          path,
          manager,
          language,
          isFetchedByBuild: !language.createInstaller,
        };
      },
    );
  });
}

/** The locks that an edit of these files may put out of date: for each file, the nearest above it. */
export function locksAffectedBy(locks: readonly Lock[], paths: readonly string[]): Lock[] {
  const affected = paths.flatMap((path) => {
    const own = locks.find((lock) => lock.path === path);
    if (own) return own;
    const above = locks.filter(
      ({ language, manager, directory }) =>
        (isManifest(language, path) || manager.followsImportsIn?.test(path)) &&
        isInside(directory, path),
    );
    return above.filter(({ directory }) =>
      above.every((other) => isInside(other.directory, directory)),
    );
  });
  return locks.filter((lock) => affected.includes(lock));
}

/** The files that locking writes. */
export function filesOf({ path, manager }: Lock): string[] {
  return [path, ...(manager.rewrites ? [posix.join(path, '..', manager.rewrites)] : [])];
}

/** Has the package manager bring a lock file in line with the manifests in the worktree. */
export async function relock(
  lock: Lock,
  mode: LockMode,
  shell: Shell,
  root: string,
): Promise<Relocked> {
  const { manager, directory } = lock;
  const paths = filesOf(lock);
  const run = (command: string): Promise<FailedStep & Pick<Relocked, 'written'>> =>
    restoring(root, paths, async () => ({
      command,
      exit: await shell.run(command, { cwd: join(root, directory) }),
      written: paths.flatMap((one) => {
        const content = bytesAt(root, one);
        return content ? { path: one, content } : [];
      }),
    }));

  let complaint: string | undefined;
  if (mode === 'if-stale') {
    const { exit } = await run(lock.verify);
    if (exit.code === 0) return { written: [] };
    const lines = plainText(exit.output).split('\n');
    complaint = lines.filter((line) => manager.complaint.test(line)).join('\n');
    if (!complaint) return { written: [], failedStep: { command: lock.verify, exit } };
  }
  const { written, ...step } = await run(
    (mode === 'new-packages' ? lock.lockWithoutBuilding : undefined) ?? lock.lock,
  );
  return step.exit.code === 0
    ? { complaint, written }
    : { complaint, written: [], failedStep: step };
}

/** Puts these files back as they were, once the task has ended. */
export async function restoring<T>(
  root: string,
  paths: readonly string[],
  task: () => Promise<T>,
): Promise<T> {
  const before = paths.map((path) => bytesAt(root, path));
  try {
    return await task();
  } finally {
    for (const [at, path] of paths.entries()) {
      const content = before[at];
      if (content) writeFileSync(join(root, path), content);
      else if (statsOf(join(root, path))?.isFile()) rmSync(join(root, path));
    }
  }
}

/** A link is not followed: it may lead out of the worktree. */
function bytesAt(root: string, path: string): Buffer | undefined {
  const file = join(root, path);
  return statsOf(file)?.isFile() ? orUndefined(() => readFileSync(file)) : undefined;
}
