import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Run } from '../formats/run.js';
import { idInShard } from '../formats/shard.js';
import { compareIds } from '../formats/test-results.js';
import type { Proposed } from '../proof/gate/gate.js';
import { RunFolder } from '../workspace/run-folder.js';
import { readProposal, RefusedFolder, type Proposal, type Subject } from './proposal.js';

/** A run folder, read. */
export interface Handed extends Proposal {
  folder: RunFolder;
}

/** What one leg of a job matrix has left. A leg that died lacks either part, or both. */
export interface Leg<P extends Proposal = Proposal> {
  shard: string;
  proposal?: P;
  verified?: Run;
}

export interface Offer extends Proposed {
  sha256: string;
}

/** download-artifact gives each artifact a folder of its own, unless there is only one. */
export async function readFolders(path: string, subject: Subject): Promise<Handed[]> {
  const entries = await readdir(path, { withFileTypes: true }).catch(() => []);
  const inside = entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(path, name));
  const handed: Handed[] = [];
  for (const one of [path, ...inside.sort()]) {
    if (!existsSync(join(one, 'run.json'))) continue;
    const folder = new RunFolder(one);
    handed.push({ ...(await readProposal(folder, subject)), folder });
  }
  return handed;
}

/** Sorts folders into legs, in shard order. The newest counts, and only if it is about `headSha`. */
export function legsOf<P extends Proposal>(
  folders: readonly P[],
  headSha: string,
  expected: readonly string[] = [],
): Leg<P>[] {
  const legs = new Map<string, Leg<P>>(expected.map((shard) => [shard, { shard }]));
  for (const folder of oldestFirst(folders)) {
    const { run } = folder;
    const shard = shardOf(run);
    const part = run.verification ? { verified: run } : { proposal: folder };
    legs.set(shard, { shard, ...legs.get(shard), ...(run.head_sha === headSha && part) });
  }
  return [...legs.values()].sort((a, b) => compareIds(a.shard, b.shard));
}

export function oldestFirst<P extends Proposal>(folders: readonly P[]): P[] {
  return folders.toSorted((a, b) => Date.parse(a.run.created_at) - Date.parse(b.run.created_at));
}

/** All the legs' patches, in the one order in which every leg tries them. */
export function offersOf(legs: readonly Leg[]): Offer[] {
  return legs.flatMap(({ proposal }) =>
    (proposal?.run.patches ?? []).map(({ id, rationale }) => {
      const patch = proposal?.patches.get(id) ?? Buffer.alloc(0);
      return { id, rationale, patch, sha256: createHash('sha256').update(patch).digest('hex') };
    }),
  );
}

function shardOf({ run_id, shard, outcomes, patches, verification }: Run): string {
  if (shard === undefined) throw new RefusedFolder(`run ${run_id} was made without \`shard\`.`);
  const own = verification ? outcomes : [...outcomes, ...patches];
  const stray = own.find(({ id }) => !id.startsWith(idInShard(shard, '')));
  if (stray) throw new RefusedFolder(`${stray.id} is no id of the leg ${shard}.`);
  return shard;
}
