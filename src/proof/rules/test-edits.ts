import { posix } from 'node:path';
import { structuredPatch } from 'diff';
import type { Config } from '../../formats/config.js';
import type { TestEdit } from '../../formats/run.js';
import { anyOf, clip } from '../../formats/text.js';
import { inAllLanguages } from '../../languages/index.js';
import { isTestMaterial, roleOf } from '../../runners/file-roles.js';
import { isBinary, pathsIn, type FileChange } from '../../workspace/file-change.js';
import { surplus } from '../../formats/collections.js';
import { textOf, type SourceFile } from '../../syntax/source-file.js';
import { isSelfContained, onlyAddsTests } from './additions.js';
import type { Rule } from './rule.js';
import { parseChanges, type ParsedChange, type Version } from './test-code.js';
import { examplesOf } from './unparsed-tests.js';

const MAX_TEXT = 4000;

/** Files that runners load without being asked. */
const AMBIENT = anyOf([/setup[^/]*$/, ...inAllLanguages(({ ambientFiles }) => ambientFiles)], 'i');
const PACKAGE_MARKERS = inAllLanguages(({ packageMarker }) => packageMarker);

export function editsTestsOnlyIfAllowed(config: Pick<Config, 'test_edits'>): Rule {
  return ({ testEdits: [edit] }) => {
    if (!edit || config.test_edits !== 'never') return undefined;
    const detail = `It changes a test in ${edit.file}, and \`test_edits\` is \`never\`.`;
    return { outcome: 'protected_path', detail };
  };
}

/**
 * Old and new text of what a patch changes. Empty exactly when existing tests run as they did.
 * `support` is what belongs to the tests besides the files whose paths say so.
 */
export async function testEditsOf(
  changes: readonly FileChange[],
  support: ReadonlySet<string> = new Set(),
): Promise<TestEdit[]> {
  return (await parseChanges(changes)).flatMap((change) => {
    if (support.has(change.path)) return editsOf(change, shown(change.before), shown(change.after));
    if (![...pathsIn([change])].some(isTestMaterial)) return editsInSource(change);
    if (isHarmless(change, changes)) return [];
    return editsOf(change, shown(change.before), shown(change.after));
  });
}

function isHarmless(change: ParsedChange, changes: readonly FileChange[]): boolean {
  const { path, before, after, old, now } = change;
  if (!after || (before && (before.path !== path || before.mode !== after.mode))) return false;
  if (before) return old && now ? onlyAddsTests(old, now) && keepsExamples(change) : false;
  if (roleOf(path) === 'test') return !now || isSelfContained(now);
  if (after.content.length === 0 && PACKAGE_MARKERS.includes(posix.basename(path))) return true;
  return !AMBIENT.test(path) && servesNewTests(path, changes);
}

/** Existing tests may be waiting for a new snapshot or data file, unless it is a new test's. */
function servesNewTests(path: string, changes: readonly FileChange[]): boolean {
  const [stem = ''] = posix.basename(path).split('.');
  const tests = changes.filter((change) => roleOf(change.path) === 'test');
  if (roleOf(path) === 'snapshot')
    return tests.some((test) => !test.before && posix.basename(test.path).startsWith(`${stem}.`));
  const mentions = (version: Version | undefined): boolean =>
    textOf(version?.content).includes(stem);
  return (
    tests.some(({ after }) => mentions(after)) && !tests.some(({ before }) => mentions(before))
  );
}

function editsInSource(change: ParsedChange): TestEdit[] {
  const { old, now } = change;
  const edits = (piecesOf: (file: SourceFile | undefined) => string[]): TestEdit[] =>
    editsOf(change, piecesOf(old).join('\n'), piecesOf(now).join('\n'));
  const inExamples = keepsExamples(change) ? [] : edits(examplesOf);
  if (!old?.inlineTests.length || (now && onlyAddsTests(old, now))) return inExamples;
  return [...inExamples, ...edits((file) => file?.inlineTests.map(({ text }) => text) ?? [])];
}

function keepsExamples({ old, now }: ParsedChange): boolean {
  return surplus(examplesOf(now), examplesOf(old), String).length === 0;
}

function shown(version: Version | undefined): string {
  if (version && isBinary(version.content)) return `(binary, ${version.content.length} bytes)`;
  return textOf(version?.content);
}

/** One edit for each run of changed lines, and at least one. */
function editsOf({ path, before, after }: FileChange, was: string, is: string): TestEdit[] {
  const edit = (old: string, now: string): TestEdit => ({
    file: path,
    before: clip(old, MAX_TEXT),
    after: clip(now, MAX_TEXT),
  });
  if (was === is && before?.path !== after?.path)
    return [edit(before?.path ?? '', after?.path ?? '')];
  const diff = structuredPatch('', '', was, is, '', '', { context: 0, maxEditLength: 2000 });
  if (!diff?.hunks.length) return [edit(was, is)];
  const side = (lines: string[], sign: string): string =>
    lines.flatMap((line) => (line.startsWith(sign) ? [line.slice(1)] : [])).join('\n');
  return diff.hunks.map(({ lines }) => edit(side(lines, '-'), side(lines, '+')));
}
