import { UserError } from '../formats/user-error.js';
import type { Git } from './git.js';
import type { Repository } from './repository.js';

export interface Remote {
  /** The repository's clone address. */
  url: string;
  token?: string;
}

export interface PullRequestCommits {
  head: string;
  /** The tip of the base branch, whose config rules. */
  baseTip: string;
  /** Absent when the two share no history. */
  mergeBase?: string;
}

const DEPTHS = ['--depth=20', '--depth=400', '--unshallow'];

/** Git with the token, in its environment alone. The empty value drops any inherited header. */
export function authenticated(git: Git, { url, token }: Remote): Git {
  if (!token) return git;
  const key = `http.${new URL(url).origin}/.extraheader`;
  return git.withEnv({
    GIT_CONFIG_COUNT: '2',
    GIT_CONFIG_KEY_0: key,
    GIT_CONFIG_VALUE_0: '',
    GIT_CONFIG_KEY_1: key,
    GIT_CONFIG_VALUE_1: `AUTHORIZATION: basic ${btoa(`x-access-token:${token}`)}`,
  });
}

/** Fetches a pull request's head and base, as deep as their merge base needs. */
export async function fetchPullRequest(
  { git }: Repository,
  remote: Remote,
  pr: { number: number; baseRef: string },
): Promise<PullRequestCommits> {
  const refspecs = [
    `+refs/pull/${pr.number}/head:refs/pr/head`,
    `+refs/heads/${pr.baseRef}:refs/pr/base`,
  ];
  let mergeBase: string | undefined;
  for (const depth of DEPTHS) {
    const args = ['fetch', '--no-tags', '--no-recurse-submodules', depth, remote.url, ...refspecs];
    const { code, stderr } = await authenticated(git, remote).attempt(args);
    if (code !== 0) {
      throw new UserError(
        `Cannot fetch pull request #${pr.number}: ${stderr}`,
        'The token needs `contents: read`.',
      );
    }
    mergeBase = await git.lookUp(['merge-base', 'refs/pr/head', 'refs/pr/base']);
    if (mergeBase || (await git.text(['rev-parse', '--is-shallow-repository'])) === 'false') break;
  }
  return {
    head: await git.text(['rev-parse', 'refs/pr/head']),
    baseTip: await git.text(['rev-parse', 'refs/pr/base']),
    mergeBase,
  };
}
