import { readdirSync, readFileSync } from 'node:fs';

/** Every descendant inherits this variable, so it is found even after it leaves its group. */
export const STRAY_TAG = 'PROCTOR_PROCESS_TAG';

/** Kills a process group and, on Linux, the tagged processes that have left it. */
export function killStrays(group: number, tag: string): void {
  kill(-group);
  if (process.platform === 'linux') for (const pid of processesTagged(tag)) kill(Number(pid));
}

/** The ids of the processes that have the tag in their environment. Linux only. */
export function processesTagged(tag: string): string[] {
  return readdirSync('/proc').filter((entry) => /^\d+$/.test(entry) && isTagged(entry, tag));
}

function isTagged(pid: string, tag: string): boolean {
  try {
    return readFileSync(`/proc/${pid}/environ`).includes(tag);
  } catch {
    return false; // It has ended, or is another user's.
  }
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
