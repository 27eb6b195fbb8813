import { realpath } from 'node:fs/promises';
import { isAbsolute, relative, resolve } from 'node:path';
import { UserError } from '../formats/user-error.js';
import { roleOf } from '../runners/file-roles.js';
import { headOf, type Checkout } from '../workspace/checkout.js';
import type { Repository } from '../workspace/repository.js';

export interface Scope {
  files: string[];
  /** The commit or tree that the files are compared with, to show the reviewer what changed. */
  since: string;
  /** How the files were chosen, for a person. */
  origin: string;
}

/** The user's clone, and the commit that holds its files as they are now. */
export interface Snapshot {
  checkout: Checkout;
  repository: Repository;
  commit: string;
}

const MAX_SCOPE_FILES = 2000;

const RECENT_COMMITS = 3;
const PLANS_AND_REVIEWS = /(^|\/)(\.planning\/|([\d.]+-)?REVIEW(-FIX)?(\.iter\d+)?\.md$)/;

/** The files and folders that the user named, relative to where PRoctor was started. */
export async function scopeOfPaths(snapshot: Snapshot, paths: readonly string[]): Promise<Scope> {
  const { checkout, repository, commit } = snapshot;
  const all = await repository.paths(commit);
  const files = new Set<string>();
  for (const given of paths) {
    const path = await pathInRepository(checkout, given);
    const found = all.includes(path)
      ? [path]
      : all.filter((file) => (path === '' || file.startsWith(`${path}/`)) && isReviewed(file));
    if (found.length === 0) {
      throw new UserError(
        `There is nothing to review at "${given}".`,
        'Name a file or folder of this repository that git does not ignore.',
      );
    }
    for (const file of found) files.add(file);
  }
  return limited({ files: [...files], since: await headOf(checkout), origin: 'the given paths' });
}

/** The uncommitted changes, or else the last commits. Nothing when neither left a file to review. */
export async function defaultScope(snapshot: Snapshot): Promise<Scope | undefined> {
  const { checkout, repository, commit } = snapshot;
  const head = await headOf(checkout);
  const uncommitted = await scopeOfChange(repository, head, commit, 'uncommitted changes');
  if (uncommitted.files.length > 0) return uncommitted;
  const since = await checkout.git.lookUp([
    'rev-parse',
    '--verify',
    '-q',
    `${head}~${RECENT_COMMITS}`,
  ]);
  const recent = await scopeOfChange(repository, since, commit, 'the last commits');
  return recent.files.length > 0 ? recent : undefined;
}

/** The files that a change added or edited. With no `since`, all are new. */
export async function scopeOfChange(
  repository: Repository,
  since: string | undefined,
  commit: string,
  origin: string,
): Promise<Scope> {
  since ??= await repository.git.text(['hash-object', '-t', 'tree', '/dev/null']);
  const args = ['diff-tree', '-r', '-z', '--name-only', '--diff-filter=d', since, commit];
  return limited({ files: (await repository.git.list(args)).filter(isReviewed), since, origin });
}

/** A plan, or what a review wrote: never itself a subject. */
export function isPaperwork(path: string): boolean {
  return PLANS_AND_REVIEWS.test(path);
}

function isReviewed(path: string): boolean {
  return !isPaperwork(path) && roleOf(path) !== 'lock';
}

async function pathInRepository({ root, directory }: Checkout, given: string): Promise<string> {
  const path = resolve(root, directory, given);
  return relative(root, isAbsolute(given) ? await realpath(path).catch(() => path) : path);
}

function limited(scope: Scope): Scope {
  if (scope.files.length <= MAX_SCOPE_FILES) return scope;
  throw new UserError(
    `There are ${scope.files.length} files in ${scope.origin}, and a review takes ${MAX_SCOPE_FILES}.`,
    'Name fewer files or folders.',
  );
}
