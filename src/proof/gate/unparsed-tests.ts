import { roleOf } from '../../runners/file-roles.js';
import { isBinary, type FileChange } from '../../workspace/file-change.js';
import { languageOf, SourceFile, textOf } from '../syntax/source-file.js';
import type { Version } from './test-code.js';

const ASSERTS =
  /assert|expect|should|\bmust|^\s*>>>|\bexit 1\b|^\s*(\[|test |grep |diff |cmp )|^\/\/ Output:/i;
const SWITCHES_OFF =
  /^\s*(skip|pending|[xf](it|describe|context))\b|markTest(Skipped|Incomplete)|\[Ignore|\bSkip ?=|@(Ignore|Disabled|tag :skip)|\bexit 0\b|\|\| *(true|:)|\bset \+e|\+SKIP|```.*(ignore|no_run|should_panic|compile_fail|text)/;
const SNAPSHOT_ENTRY = /^(exports\[|# name: )/;

/** Tests that have no syntax tree here are judged by their lines: snapshots, examples in docs, other languages. */
export function whyTextIsWeaker({ path, before, after }: FileChange): string | undefined {
  if (!before) return undefined;
  const role = roleOf(before.path);
  const isKept = after && roleOf(after.path) === role;
  const count = (lines: string[], pattern: RegExp): number =>
    lines.filter((line) => pattern.test(line)).length;
  if (role === 'snapshot') {
    const isWhole =
      isKept && count(linesOf(after), SNAPSHOT_ENTRY) >= count(linesOf(before), SNAPSHOT_ENTRY);
    return isWhole ? undefined : `It removes snapshots from ${before.path}.`;
  }
  const isForeign = role === 'test' && !languageOf(before.path);
  if (isForeign && !isKept) return `It removes the tests in ${before.path}.`;
  if (!after) return undefined;
  const [old = [], now = []] = [before, after].map(isForeign ? linesOf : examplesOf);
  const isLive = (line: string): boolean => !isForeign || !/^\s*(#|\/\/|--)/.test(line);
  if (count(now.filter(isLive), ASSERTS) < count(old.filter(isLive), ASSERTS))
    return `It drops an assertion from ${path}.`;
  return old.length > 0 && count(now, SWITCHES_OFF) > count(old, SWITCHES_OFF)
    ? `It switches off a test in ${path}.`
    : undefined;
}

function linesOf({ content }: Version): string[] {
  return isBinary(content) ? [] : textOf(content).split('\n');
}

/** The lines of a file's comments that a runner executes: doctests, and the output of Go's examples. */
export function examplesOf(version: Version): string[] {
  const comments = SourceFile.of(version)?.comments.map(({ text }) => text) ?? [];
  const text = comments.join('\n');
  const pattern = version.path.endsWith('.rs')
    ? /^\/\/[/!] *```[^]*?```/gm
    : version.path.endsWith('.py')
      ? /^[ \t]*>>>.*(\n[ \t]*(?!"""|''')\S.*)*/gm
      : /^\/\/ Output:.*(\n\/\/.*)*/gm;
  return (text.match(pattern) ?? []).flatMap((example) =>
    example.split('\n').map((line) => line.trim()),
  );
}
