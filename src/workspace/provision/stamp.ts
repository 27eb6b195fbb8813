import { randomUUID } from 'node:crypto';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** The `find` test for what changes from now on. It goes by ctime, which cannot be set back. */
export async function changedFromNow(scratch: string): Promise<string[]> {
  const touch = (file: string): number => {
    writeFileSync(file, '.');
    return statSync(file).mtimeMs;
  };
  const file = join(scratch, `stamp-${randomUUID()}`);
  const timeMs = touch(file);
  // File times move in ticks, and a change within this one would go unseen.
  while (touch(`${file}-next`) <= timeMs) await sleep(1);
  return ['-cnewer', file];
}
