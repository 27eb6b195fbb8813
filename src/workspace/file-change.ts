import type { Git } from './git.js';

export interface FileVersion {
  /** Relative to the repository's root. */
  path: string;
  /** Git's mode: 100644, 100755, 120000 for a link, 160000 for a submodule. */
  mode: string;
  /** Empty for a submodule. */
  content: Buffer;
}

/** An added file has no `before`, a deleted one no `after`, and a renamed one has two paths. */
export interface FileChange {
  /** The path after the change, or the last that a deleted file had. */
  path: string;
  before?: FileVersion;
  after?: FileVersion;
}

export const LINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';
const ABSENT_MODE = '000000';
const LFS_HEADER = 'version https://git-lfs.github.com/spec/';
export const MAX_LFS_POINTER_BYTES = 1024;

/** Contents by blob id, for as long as anything else holds them. */
export type KnownContents = Map<string, WeakRef<Buffer>>;

/**
 * The files in the listing of `git diff-tree -z --raw`, with their contents. A run compares many
 * commits with one base, so contents that are in memory already are shared and not read again.
 */
export async function readChanges(
  git: Git,
  listing: readonly string[],
  known: KnownContents,
): Promise<FileChange[]> {
  const fields = listing.toReversed();
  const wanted: { blob: string; version: FileVersion }[] = [];
  const versionOf = (path: string, mode = ABSENT_MODE, blob = ''): FileVersion | undefined => {
    if (mode === ABSENT_MODE) return undefined;
    const content = known.get(blob)?.deref();
    const version = { path, mode, content: content ?? Buffer.alloc(0) };
    if (!content && mode !== SUBMODULE_MODE) wanted.push({ blob, version });
    return version;
  };

  const changes: FileChange[] = [];
  for (let header = fields.pop(); header !== undefined; header = fields.pop()) {
    const [oldMode, newMode, oldBlob, newBlob, status] = header.slice(1).split(' ');
    const oldPath = fields.pop() ?? '';
    const path = status?.startsWith('R') ? (fields.pop() ?? '') : oldPath;
    const before = versionOf(oldPath, oldMode, oldBlob);
    changes.push({ path, before, after: versionOf(path, newMode, newBlob) });
  }
  if (wanted.length === 0) return changes;

  const request = wanted.map(({ blob }) => `${blob}\n`).join('');
  const batch = await git.bytes(['cat-file', '--batch=%(objectsize)'], request);
  let offset = 0;
  for (const { blob, version } of wanted) {
    const start = batch.indexOf('\n', offset) + 1;
    const size = Number(batch.toString('latin1', offset, start));
    if (Number.isNaN(size)) throw new Error(`git has no content for ${version.path}.`);
    version.content = batch.subarray(start, start + size);
    known.set(blob, new WeakRef(version.content));
    offset = start + size + 1;
  }
  return changes;
}

/** Git's own test for binary content. */
export function isBinary(content: Buffer): boolean {
  return content.subarray(0, 8000).includes(0);
}

/** Whether this is what git holds in place of a file that is stored in LFS. */
export function isLfsPointer(content: Buffer): boolean {
  return content.length <= MAX_LFS_POINTER_BYTES && content.toString().startsWith(LFS_HEADER);
}

/** Both paths of a renamed file are among them. */
export function pathsIn(changes: readonly FileChange[]): Set<string> {
  return new Set(changes.flatMap(({ path, before }) => [path, before?.path ?? path]));
}
