import { statSync } from 'node:fs';
import { UserError } from '../formats/user-error.js';
import type { Environment } from './environment.js';
import { Git } from './git.js';

/** The user's own clone. */
export interface Checkout {
  root: string;
  /** Where PRoctor was started, relative to the root; `.` for the root itself. */
  directory: string;
  git: Git;
}

const USUAL_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

export async function findCheckout(
  cwd: string,
  env: Environment,
  signal?: AbortSignal,
): Promise<Checkout> {
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(
      `${cwd} is not a folder.`,
      'In a workflow, check `working-directory`, and run actions/checkout first.',
    );
  }
  const git = Git.in(cwd, env, signal);
  const answer = await git.lookUp(['rev-parse', '--show-toplevel', '--show-prefix']);
  const [root, prefix = ''] = answer?.split('\n') ?? [];
  if (!root) {
    throw new UserError(
      `${cwd} is not in a git repository.`,
      'Run PRoctor in a clone; in a workflow, after actions/checkout.',
    );
  }
  return { root, directory: prefix.replace(/\/$/, '') || '.', git: git.at(root) };
}

export async function headOf({ git }: Checkout): Promise<string> {
  const head = await git.lookUp(['rev-parse', '--verify', '--quiet', 'HEAD^{commit}']);
  if (!head) throw new UserError('This repository has no commit yet.', 'Make one first.');
  return head;
}

/** Where the current branch left `base`, or else the default branch, if there is one. */
export async function mergeBaseOf({ git }: Checkout, base?: string): Promise<string | undefined> {
  for (const ref of base === undefined ? USUAL_BASES : [base]) {
    const commit = await git.lookUp(['merge-base', '--end-of-options', 'HEAD', ref]);
    if (commit) return commit;
  }
  if (base === undefined) return undefined;
  throw new UserError(
    `The base "${base}" does not exist, or shares no history with HEAD.`,
    'Fetch it, or pass another --base.',
  );
}

export function gitPath({ git }: Checkout, name: string): Promise<string> {
  return git.text(['rev-parse', '--path-format=absolute', '--git-path', name]);
}

export async function isPartialClone({ git }: Checkout): Promise<boolean> {
  return (await git.lookUp(['config', '--get-regexp', '^remote\\..*\\.promisor$'])) !== undefined;
}
