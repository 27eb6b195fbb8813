import { shortSha } from '../formats/text.js';
import { code } from './inert.js';

/** The commit whose files a report points at. */
export interface Source {
  repositoryUrl: string;
  sha: string;
}

export interface PullRequestRef {
  number: number;
  url: string;
}

const MAX_LINKED_PATH = 300;

export function placeOf(file: string, line?: number): string {
  return line ? `${file}:${line}` : file;
}

/** False for a path that leads out of the repository, as a link to it then would. */
export function isInRepository(file: string): boolean {
  return file.length <= MAX_LINKED_PATH && !file.split('/').some((part) => /^(\.\.)?$/.test(part));
}

export function fileLink({ repositoryUrl, sha }: Source, file: string, line?: number): string {
  const label = code(placeOf(file, line));
  if (!isInRepository(file)) return label;
  return `[${label}](${repositoryUrl}/blob/${sha}/${encodePath(file)}${line ? `#L${line}` : ''})`;
}

export function commitLink({ repositoryUrl, sha }: Source): string {
  return `[${code(shortSha(sha))}](${repositoryUrl}/commit/${sha})`;
}

export function pullRequestLink({ number, url }: PullRequestRef): string {
  return `[#${number}](${url})`;
}

/** Opens GitHub's form for a new pull request, filled in. */
export function compareUrl(
  repositoryUrl: string,
  form: { base: string; head: string; title: string; body: string },
): string {
  const query = `quick_pull=1&title=${encode(form.title)}&body=${encode(form.body)}`;
  return `${repositoryUrl}/compare/${encodePath(form.base)}...${encodePath(form.head)}?${query}`;
}

function encodePath(path: string): string {
  return path.split('/').map(encode).join('/');
}

/** Unlike `encodeURIComponent`, this takes half a surrogate pair, and encodes parentheses. */
function encode(text: string): string {
  return new URLSearchParams({ '': text }).toString().slice(1).replaceAll('+', '%20');
}
