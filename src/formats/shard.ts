import { z } from 'zod';

/** Names one leg of a job matrix. It goes into ids, file names and `/proctor fix` comments. */
export const shardSchema = z
  .string()
  .toLowerCase()
  .regex(/^[a-z0-9][\w.-]{0,39}$/, 'Use at most 40 letters, digits, dots, dashes or underscores.');

/** An id that no other leg has. */
export function idInShard(shard: string | undefined, id: string): string {
  return shard === undefined ? id : `${shard}-${id}`;
}
