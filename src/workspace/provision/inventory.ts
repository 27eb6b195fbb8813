import { randomUUID } from 'node:crypto';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { statsOf } from './file-tools.js';

/** A moment, by the file system's clock. */
export interface Stamp {
  timeMs: number;
  /** The `find` test for what changed after it. That goes by ctime, which cannot be set back. */
  changedSince: string[];
}

/** The ignored files as they were before a fixer ran. */
export interface Inventory {
  /** The topmost of the paths. */
  entries: readonly string[];
  paths: ReadonlySet<string>;
  stamp: Stamp;
}

export async function stampNow(scratch: string): Promise<Stamp> {
  const touch = (file: string): number => {
    writeFileSync(file, '.');
    return statSync(file).mtimeMs;
  };
  const file = join(scratch, `stamp-${randomUUID()}`);
  const timeMs = touch(file);
  // File times move in ticks, and a change within this one would go unseen.
  while (touch(`${file}-next`) <= timeMs) await sleep(1);
  return { timeMs, changedSince: ['-cnewer', file] };
}

/**
 * What was added, and what was changed or removed. To add or remove an entry changes its folder,
 * so only the changed folders are read again.
 */
export function differences(
  root: string,
  before: Inventory,
  entries: readonly string[],
  changed: readonly string[],
): { added: string[]; lost: string[] } {
  const known = changed.filter((path) => before.paths.has(path));
  const folders = new Set(known.filter((path) => isSameFolder(join(root, path), before.stamp)));
  const now = new Set([
    ...entries,
    ...[...folders].flatMap((folder) =>
      readdirSync(join(root, folder)).map((name) => `${folder}/${name}`),
    ),
  ]);
  const then = [
    ...before.entries,
    ...[...before.paths].filter((path) => folders.has(posix.dirname(path))),
  ];
  return {
    added: [...now].filter((path) => !before.paths.has(path)),
    lost: [
      ...known.filter((path) => !folders.has(path)),
      ...then.filter((path) => !statsOf(join(root, path))),
    ],
  };
}

/** Neither made anew nor moved here: a move changes the ctime alone. */
function isSameFolder(path: string, { timeMs }: Stamp): boolean {
  const stats = statsOf(path);
  return (
    stats?.isDirectory() === true && stats.birthtimeMs <= timeMs && stats.ctimeMs === stats.mtimeMs
  );
}
