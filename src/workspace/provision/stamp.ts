import { randomUUID } from 'node:crypto';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Marks this moment, and answers with the `find` test for what changes after it. That goes by
 * ctime, which no program can set back.
 */
export async function changedFromNow(scratch: string): Promise<string[]> {
  const touch = (file: string): bigint => {
    writeFileSync(file, '.');
    return statSync(file, { bigint: true }).mtimeNs;
  };
  const stamp = join(scratch, `stamp-${randomUUID()}`);
  const time = touch(stamp);
  // File times move in ticks, and a change within this one would go unseen.
  while (touch(`${stamp}-next`) <= time) await sleep(1);
  return ['-cnewer', stamp];
}
