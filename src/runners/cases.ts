import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { FailureReason } from '../formats/test-results.js';
import { anyOf, clip, compareText, escapeRegExp, plainText } from '../formats/text.js';
import { inAllLanguages } from '../languages/index.js';
import type { Result, ProbedRun } from '../probes/adapter.js';
import { MAX_MESSAGE_LENGTH } from '../probes/limits.js';
import type { Suite } from './suite.js';
import type { TestCase } from './test-case.js';
import type { CommandResult } from './verdict.js';

type Place = Pick<ProbedRun, 'root' | 'folder'>;

const TIMEOUT = /timed? ?out\b|Timeout(Error|Exception)|Exceeded timeout|timeout of \d/i;
const ASSERTION = /assert|expect|Comparison|\bwant\b|snapshot/i;
const RUNNER_CODE = anyOf(inAllLanguages(({ errors }) => errors?.runnerFrames));
const RUNNER_FRAME = new RegExp(String.raw`^\s+at (.*[ (])?${RUNNER_CODE.source}.*\n?`, 'gm');

/** Results as cases: in a stable order, with unique keys, and with no trace of the worktree. */
export function casesOf(
  suite: Suite,
  results: readonly Result[],
  check: CommandResult | undefined,
  place: Place,
): TestCase[] {
  const cases = new Map<string, TestCase>();
  const repeats = new Map<string, number>();
  for (const result of results.toSorted(bySourceOrder)) {
    const one = caseOf(suite, result, place);
    const earlier = cases.get(one.key);
    if (earlier?.kind === 'file') {
      earlier.message = clip(`${earlier.message}\n\n${one.message}`, MAX_MESSAGE_LENGTH);
      continue;
    }
    const count = (repeats.get(one.key) ?? 0) + 1;
    repeats.set(one.key, count);
    const key = count === 1 ? one.key : `${one.key}#${count}`;
    cases.set(key, { ...one, key });
  }
  return [...cases.values(), ...(check ? [commandCase(suite, check, place)] : [])];
}

/** Plain text in which the worktree's files have their paths from the root. */
export function portable(text: string, { root, folder }: Place): string {
  return plainText(text)
    .replaceAll(`${pathToFileURL(root).href}/`, '')
    .replaceAll(folder, '<probe>')
    .replaceAll(`${root}/`, '')
    .replaceAll(root, '.');
}

/** Why a test failed, going by how its message starts. */
export function reasonOf(message: string): FailureReason {
  const [headline = ''] = message.trimStart().split('\n', 1);
  if (/^(Assert|assert |Error: expect\(|Failed: DID NOT (RAISE|WARN))/.test(headline))
    return 'assertion';
  if (TIMEOUT.test(headline)) return 'timeout';
  const thrown = /^[\w.]+(Error|Exception)\b/.exec(headline)?.[0];
  return ASSERTION.test(thrown ?? headline) ? 'assertion' : 'error';
}

function caseOf(suite: Suite, result: Result, place: Place): TestCase {
  const { status, titles, target, group } = result;
  const kind = titles.length === 0 ? 'file' : 'test';
  const path = result.file && (relative(place.root, result.file) || '.');
  const file = path?.startsWith('../') ? undefined : path;
  const title =
    result.name ??
    (kind === 'test' ? titles.filter(Boolean).join(' > ') : (file ?? group ?? suite.name));
  const name = title.includes(place.root) ? portable(title, place) : title;
  const message = status === 'fail' ? failureText(result, place) : '';
  const reason = result.reason ?? (kind === 'file' ? 'error' : reasonOf(message));
  return {
    key: JSON.stringify([suite.name, kind, file ?? '', group ?? '', name]),
    suite: suite.name,
    kind,
    name,
    file,
    line: failingLine(message, file, result.line) ?? result.line,
    status,
    reason: status === 'fail' ? reason : undefined,
    message,
    selector: target,
    ...(result.isInferred && { isInferred: true }),
  };
}

function commandCase(suite: Suite, check: CommandResult, place: Place): TestCase {
  return {
    key: JSON.stringify([suite.name, 'command']),
    suite: suite.name,
    kind: 'command',
    name: suite.command,
    ...check,
    message: failureText(check, place),
  };
}

function failureText({ message = '' }: CommandResult, place: Place): string {
  return portable(clip(message, MAX_MESSAGE_LENGTH), place).replace(RUNNER_FRAME, '').trim();
}

/**
 * The first line of the test's own file that the message names, at or below the test. A line above
 * it belongs to a helper, or is counted from the start of a documentation test.
 */
function failingLine(message: string, file: string | undefined, from = 0): number | undefined {
  if (file === undefined || message === '') return undefined;
  const name = escapeRegExp(file.slice(file.lastIndexOf('/') + 1));
  const mentions = message.matchAll(new RegExp(`(?<![\\w.-])${name}(?::|", line )(\\d+)`, 'g'));
  return [...mentions].map(([, line]) => Number(line)).find((line) => line >= from);
}

/** Runners finish files in any order. Tests of one name keep their order, which tells them apart. */
function bySourceOrder(a: Result, b: Result): number {
  return (
    compareText(a.file, b.file) || compareText(a.group, b.group) || (a.line ?? 0) - (b.line ?? 0)
  );
}
