import { syntaxOf } from '../../languages/source-files.js';
import { roleOf } from '../../runners/file-roles.js';
import { isBinary, type FileChange } from '../../workspace/file-change.js';
import { statementOf } from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { textOf, type SourceFile } from '../../syntax/source-file.js';
import { parseChanges, testPartsOf, type ParsedChange, type Version } from './test-code.js';

const ASSERTS =
  /assert|expect|should|\bmust|^\s*>>>|\bexit 1\b|^\s*(\[|test |grep |diff |cmp )|^\/\/ Output:/i;
const SWITCHES_OFF =
  /^\s*(skip|pending|[xf](it|describe|context))\b|markTest(Skipped|Incomplete)|\[Ignore|\bSkip ?=|@(Ignore|Disabled|tag :skip)|\bexit 0\b|\|\| *(true|:)|\bset \+e|\+SKIP|```.*(ignore|no_run|should_panic|compile_fail|text)/;

/** Tests that have no syntax tree here are judged by their lines: examples in docs, other languages. */
export function whyTextIsWeaker(change: ParsedChange): string | undefined {
  const { path, before, after } = change;
  if (!before) return undefined;
  const role = roleOf(before.path);
  const isKept = after && roleOf(after.path) === role;
  const count = (lines: string[], pattern: RegExp): number =>
    lines.filter((line) => pattern.test(line)).length;
  const isForeign = role === 'test' && !syntaxOf(before.path);
  if (isForeign && !isKept) return `It removes the tests in ${before.path}.`;
  if (!after) return undefined;
  const [old = [], now = []] = isForeign
    ? [before, after].map(linesOf)
    : [change.old, change.now].map(examplesOf);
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
export function examplesOf(file: SourceFile | undefined): string[] {
  if (!file?.syntax.examples) return [];
  const text = file.comments.map((comment) => comment.text.trimEnd()).join('\n');
  return (text.match(file.syntax.examples) ?? []).flatMap((example) =>
    example.split('\n').map((line) => line.trim()),
  );
}

/**
 * One sentence for each file in which a patch wrote test code that the grammar cannot read, so
 * that no rule can vouch for it. An error in a test that the patch left as it was does not count.
 */
export async function unreadableTestCode(changes: readonly FileChange[]): Promise<string[]> {
  return (await parseChanges(changes)).flatMap(({ old, now }) => {
    if (!now) return [];
    const unchanged = new Set(old?.errors.map((error) => codeAround(error, old)));
    const tests = testPartsOf(now);
    const error = now.errors.find(
      (one) =>
        tests.some((test) => test.contains(one) || one.contains(test)) &&
        !unchanged.has(codeAround(one, now)),
    );
    return error
      ? `PRoctor cannot parse the test code at line ${now.lineOf(error)} of ${now.path}, so check that the patch weakens no test there.`
      : [];
  });
}

/** The test, function or statement that holds an error. */
function codeAround(error: SyntaxNode, file: SourceFile): string {
  return (file.ownerOf(error) ?? statementOf(error)).text;
}
