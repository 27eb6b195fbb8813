import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Removes the folder when its input closes, which also happens when we are killed outright. A
 * worktree's packages lie four levels down, and go first, on several cores. The last try is for
 * read-only folders, and for files that a dying process was still writing.
 */
const JANITOR = `read -r _
find "$1" -mindepth 4 -maxdepth 4 -print0 | xargs -0 -n 100 -P 4 rm -rf
rm -rf "$1" || { sleep 1; chmod -R u+rwX "$1"; rm -rf "$1"; }`;

/** Lends a temporary folder, outside the repository, that is gone afterwards whatever happens. */
export async function withScratch<T>(task: (directory: string) => Promise<T>): Promise<T> {
  const directory = await realpath(await mkdtemp(join(tmpdir(), 'proctor-')));
  const janitor = spawn('/bin/sh', ['-c', JANITOR, 'sh', directory], {
    cwd: '/',
    env: { PATH: '/usr/bin:/bin:/run/current-system/sw/bin' },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  const removed = once(janitor, 'exit');
  try {
    return await task(directory);
  } finally {
    janitor.stdin.end();
    await removed;
  }
}
