import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Run } from '../formats/run.js';
import { idInShard } from '../formats/shard.js';
import { compareIds } from '../formats/test-results.js';
import type { Patch } from '../proof/rules/rule.js';
import { RunFolder } from '../workspace/run-folder.js';
import {
  readProposal,
  RefusedFolder,
  type ProposedRun,
  type ExpectedPullRequest,
} from './proposal.js';

/** A proposal, with the run folder that it was read from. */
export interface ProposalFolder extends ProposedRun {
  folder: RunFolder;
}

/** What one shard of a job matrix has left. One that did not finish lacks either part, or both. */
export interface Shard<P extends ProposedRun = ProposedRun> {
  name: string;
  proposal?: P;
  verified?: Run;
}

export interface ShardPatch extends Patch {
  sha256: string;
}

/** download-artifact gives each artifact a folder of its own, unless there is only one. */
export async function runFoldersIn(path: string): Promise<RunFolder[]> {
  const entries = await readdir(path, { withFileTypes: true }).catch(() => []);
  const inside = entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(path, name));
  return [path, ...inside.sort()]
    .filter((one) => existsSync(join(one, 'run.json')))
    .map((one) => new RunFolder(one));
}

export async function readFolders(
  path: string,
  expected: ExpectedPullRequest,
): Promise<ProposalFolder[]> {
  const folders: ProposalFolder[] = [];
  for (const folder of await runFoldersIn(path)) {
    folders.push({ ...(await readProposal(folder, expected)), folder });
  }
  return folders;
}

/** Sorted by name. Of a shard's folders for the commit `headSha`, the newest counts. */
export function groupByShard<P extends ProposedRun>(
  folders: readonly P[],
  headSha: string,
  expected: readonly string[] = [],
): Shard<P>[] {
  const shards = new Map<string, Shard<P>>(expected.map((name) => [name, { name }]));
  for (const folder of oldestFirst(folders)) {
    const { run } = folder;
    const name = shardOf(run);
    const part = run.verification ? { verified: run } : { proposal: folder };
    shards.set(name, { name, ...shards.get(name), ...(run.head_sha === headSha && part) });
  }
  return [...shards.values()].sort((a, b) => compareIds(a.name, b.name));
}

export function oldestFirst<P extends ProposedRun>(folders: readonly P[]): P[] {
  return folders.toSorted((a, b) => Date.parse(a.run.created_at) - Date.parse(b.run.created_at));
}

/** All the shards' patches, in the one order in which every shard tries them. */
export function patchesOfShards(shards: readonly Shard[]): ShardPatch[] {
  return shards.flatMap(({ proposal }) =>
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
