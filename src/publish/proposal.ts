import { lstat } from 'node:fs/promises';
import { join } from 'node:path';
import { isAccepted } from '../formats/outcome.js';
import { patchIdOf, type Run } from '../formats/run.js';
import { shortSha } from '../formats/text.js';
import { UserError } from '../formats/user-error.js';
import { fileNameOf, MAX_PATCH_BYTES, type RunFolder } from '../workspace/run-folder.js';

/** All that publishing takes from a run folder. Repository code ran beside it: none of it is trusted. */
export interface ProposedRun {
  run: Run;
  /** By id. */
  patches: Map<string, Buffer>;
  /** The refused patches that made their test pass, to be shown. */
  rejected: Map<string, Buffer>;
}

/** The pull request that the folder must be about, and the commit if the event names one. */
export interface ExpectedPullRequest {
  number: number;
  headSha?: string;
}

const MAX_RUN_BYTES = 64 * 1024 * 1024;
const MAX_PATCHES = 250;
const MAX_REJECTED_SHOWN = 20;

export class RefusedFolder extends UserError {
  constructor(why: string) {
    super(
      `The run folder is refused: ${why}`,
      'Publish the folder that `stage: propose` left for this pull request, unchanged.',
    );
  }
}

export async function readProposal(
  folder: RunFolder,
  expected: ExpectedPullRequest,
): Promise<ProposedRun> {
  const run = await readUntrustedRun(folder);
  const flaw = whyMismatched(run, expected) ?? whyInconsistent(run);
  if (flaw) throw new RefusedFolder(flaw);

  const patches = new Map<string, Buffer>();
  for (const { id } of run.patches) {
    await requirePlainFile(folder, `patches/${fileNameOf(id)}.patch`, MAX_PATCH_BYTES);
    patches.set(id, await folder.readPatch(id));
  }
  const rejected = new Map<string, Buffer>();
  const shown = run.outcomes.filter((outcome) => outcome.rejected?.made_test_pass);
  for (const { id } of shown.slice(0, MAX_REJECTED_SHOWN)) {
    // Its size may be why it was refused, and the report can do without it.
    if (await whyNotPlain(folder, `rejected/${fileNameOf(id)}.patch`, MAX_PATCH_BYTES)) continue;
    rejected.set(id, await folder.readPatch(id, 'rejected'));
  }
  return { run, patches, rejected };
}

export async function readUntrustedRun(folder: RunFolder): Promise<Run> {
  await requirePlainFile(folder, 'run.json', MAX_RUN_BYTES);
  return folder.readRun();
}

function whyMismatched(run: Run, { number, headSha }: ExpectedPullRequest): string | undefined {
  if (run.pr_number !== number) return `it is not about pull request #${number}.`;
  if (headSha !== undefined && run.head_sha !== headSha) {
    return `it is about commit ${shortSha(run.head_sha)}, not ${shortSha(headSha)}.`;
  }
  return undefined;
}

/** Every patch must be accounted for by an outcome, and every claimed fix by a patch. */
function whyInconsistent({ outcomes, patches }: Run): string | undefined {
  const patched = new Set(patches.map(({ id }) => id));
  if (patches.length > MAX_PATCHES) return `it has more than ${MAX_PATCHES} patches.`;
  if (patched.size < patches.length) return 'it lists a patch twice.';
  const accepted = outcomes.filter(({ outcome }) => isAccepted(outcome));
  const cures = new Set(accepted.map(patchIdOf));
  const stray = [...patched].find((id) => !cures.has(id));
  if (stray !== undefined) return `patch ${stray} fixes nothing.`;
  const missing = [...cures].find((id) => !patched.has(id));
  return missing === undefined
    ? undefined
    : `it claims a fix by ${missing}, but has no such patch.`;
}

export async function requirePlainFile(
  folder: RunFolder,
  name: string,
  limit: number,
): Promise<void> {
  const flaw = await whyNotPlain(folder, name, limit);
  if (flaw) throw new RefusedFolder(flaw);
}

/** A link could make this job read, and then publish, any file of its own. */
async function whyNotPlain(
  folder: RunFolder,
  name: string,
  limit: number,
): Promise<string | undefined> {
  let path = folder.path;
  let stats;
  for (const part of name.split('/')) {
    path = join(path, part);
    stats = await lstat(path).catch(() => undefined);
    if (!stats) return `${path} is missing.`;
    if (stats.isSymbolicLink()) return `${path} is a link.`;
  }
  if (!stats?.isFile()) return `${path} is not a file.`;
  return stats.size > limit ? `${path} has more than ${limit} bytes.` : undefined;
}
