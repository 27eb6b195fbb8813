import { posix } from 'node:path';
import { escapeRegExp } from '../../formats/text.js';
import { LANGUAGES } from '../../languages/index.js';
import { nameOfModule } from '../../languages/module-path.js';
import { parseFile, parseUncached, syntaxOf } from '../../languages/source-files.js';
import { isTestMaterial, listsDependencies, roleOf } from '../../runners/file-roles.js';
import { statementOf } from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { textOf, type SourceFile } from '../../syntax/source-file.js';
import type { FileChange } from '../../workspace/file-change.js';
import type { Repository } from '../../workspace/repository.js';
import { isProse } from './prose.js';
import type { Rule } from './rule.js';
import { unitsIn } from './test-code.js';

/** The files that import or open a file. For code that `hasOthers`, some tests may be missing. */
interface Readers {
  tests: SourceFile[];
  hasOthers: boolean;
}

const SUPPORT_WORD =
  /^(test(s|ing|utils?|helpers?|kit|lib|support|data)?|fixtures?|mocks?|fakes?|stubs?|goldens?|expected|snapshots?|baselines?|asserts?|assertions?|matchers?)$/;
const TEST_LIBRARY = /^(pytest|unittest|testing)\b/;
const OPENS_FILES = /join|path|dir|resolve|read|open|glob|url|file|walk|load|embed|include/i;
const CALLED = /\w+(?=[.(])/g;
/** A name that more files than this hold is no helper's. */
const MAX_MENTIONS = 200;

/**
 * Those of the changed files that belong to the tests, though their paths do not say so: data that
 * only tests open, and test support that only tests import. A library's own modules may have no
 * other importer either, so code must also show what it is, by its name or by what it imports.
 */
export async function readOnlyByTests(
  repository: Repository,
  commit: string,
  changes: readonly FileChange[],
): Promise<Set<string>> {
  const found = new Set<string>();
  for (const change of changes.filter(mayBeSupport)) {
    const { path, before } = change;
    const code = before && (await parseFile(before));
    if (syntaxOf(path) && !(code && looksLikeSupport(code))) continue;
    const { tests, hasOthers } = await readersOf(before?.path ?? path, code, repository, commit);
    // The script that rewrites a golden file does not make it a part of the product.
    if (tests.length > 0 && (!hasOthers || (!code && isNamedAsSupport(path)))) found.add(path);
  }
  return found;
}

/**
 * Doubts a patch to code that may be a helper under any name: only tests import it, the pull
 * request left it alone, and no test checks it but together with code that the pull request changed.
 */
export function changesNoHelper(repository: Repository, change: readonly FileChange[]): Rule {
  const changed = change.filter(({ path }) => roleOf(path) === 'source' && syntaxOf(path));
  return async ({ parent, changes, testEdits }) => {
    const accounted = new Set([
      ...change.map(({ path }) => path),
      ...testEdits.map(({ file }) => file),
    ]);
    for (const { path, before } of changes.filter(mayBeSupport)) {
      const code = before && !accounted.has(path) && (await parseFile(before));
      if (!code) continue;
      const { tests, hasOthers } = await readersOf(path, code, repository, parent);
      if (hasOthers || tests.length === 0) continue;
      const subjects = changed.map(({ after }) => textOf(after?.content)).join('\n');
      if (tests.every((test) => onlyHelps(code, test, subjects)))
        return {
          doubts: [`It changes ${path}, which only tests use, so check that it loosens none.`],
        };
    }
    return undefined;
  };
}

function mayBeSupport({ path }: FileChange): boolean {
  return roleOf(path) === 'source' && !listsDependencies(path);
}

function isNamedAsSupport(path: string): boolean {
  return path
    .split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/)
    .some((word) => SUPPORT_WORD.test(word.toLowerCase()));
}

function looksLikeSupport(file: SourceFile): boolean {
  const asserts = [...file.definitions.values()].some((name) =>
    /^(assert|expect)[_A-Z]/i.test(name),
  );
  const importsRunner = file.imports.some(({ module }) => TEST_LIBRARY.test(module));
  return isNamedAsSupport(file.path) || asserts || importsRunner;
}

async function readersOf(
  path: string,
  code: SourceFile | undefined,
  repository: Repository,
  commit: string,
): Promise<Readers> {
  const { words, mentions } = code ? importsOf(code) : openingsOf(path);
  const holders = (await repository.filesHolding(commit, words)).filter(
    (other) => other !== path && !isProse(other) && !/(^|\/)\.\w*(ignore|attributes)$/.test(other),
  );
  const readers: Readers = { tests: [], hasOthers: holders.length > MAX_MENTIONS };
  for (const other of holders.slice(0, MAX_MENTIONS)) {
    // Code that the product uses is no helper, whichever tests use it too.
    if (code && readers.hasOthers) break;
    const content = (await repository.read(commit, other)) ?? Buffer.alloc(0);
    const file = await parseUncached({ path: other, content });
    const isTest =
      isTestMaterial(other) || (syntaxOf(other) !== undefined && isNamedAsSupport(other));
    if (!file) {
      readers.hasOthers ||= !isTest && textOf(content).includes(posix.basename(path));
      continue;
    }
    const directives = file.comments.filter(({ text }) => file.syntax.directive?.test(text));
    const places = [...file.nodes, ...directives].filter((node) => mentions(node, file));
    const inTests = places.filter(
      (node) => isTest || file.inlineTests.some((test) => test.contains(node)),
    );
    if (inTests.length > 0) readers.tests.push(file);
    readers.hasOthers ||= inTests.length < places.length;
  }
  return readers;
}

interface Mentions {
  /** Any reader's text holds one of these. */
  words: string[];
  mentions: (node: SyntaxNode, file: SourceFile) => boolean;
}

/** By the module's name, or by those of its definitions where files need no import to see them. */
function importsOf({ path, syntax, definitions, root, writes }: SourceFile): Mentions {
  const needsNoImport = LANGUAGES.some((one) => one.syntax === syntax && one.testsSeeOwnFolder);
  const variables = writes.filter(({ node }) => statementOf(node).parent === root);
  const words = needsNoImport
    ? [...definitions.values(), ...variables.map(({ target }) => target[0]?.name ?? '')]
    : [nameOfModule(`/${path}`)];
  const specifier = new RegExp(`[/.]${escapeRegExp(words[0] ?? '')}(/index)?(\\.\\w+)?["'\`]`);
  return {
    words: words.filter((word) => word.length > 1),
    mentions: ({ kind, text, parent }, file) =>
      file.syntax === syntax &&
      (kind === 'string'
        ? specifier.test(text)
        : kind === 'name' && words.includes(text) && parent?.kind !== 'class'),
  };
}

/** By the file's name, or by its folder's where the rest of the path is computed. */
function openingsOf(path: string): Mentions {
  const { base, name, dir } = posix.parse(path);
  const folders = dir.split('/').filter(Boolean).slice(-2);
  const named = new RegExp(
    `(?<![\\w.-])${escapeRegExp(base)}(?![\\w.])|/${escapeRegExp(name)}["'\`]`,
  );
  const folder = new RegExp(
    `["'\`/ ](${folders.map(escapeRegExp).join('|')})/?(["'\`]|$|(?<=/)[$*{%])`,
  );
  const inFolder = (node: SyntaxNode): boolean => {
    const { text } = statementOf(node);
    const around = node.kind === 'comment' ? node.text : text;
    const namesAnother =
      /\w\.\w+["'`]/.test(node.parent?.text ?? '') && !/[$*{%+]/.test(node.parent?.text ?? '');
    return (
      folders.length > 0 &&
      folder.test(node.text) &&
      OPENS_FILES.test(around) &&
      !namesAnother &&
      !node.isIn('import')
    );
  };
  return {
    words: [base, `/${name}`, ...folders],
    mentions: (node) =>
      (node.kind === 'string' || node.kind === 'comment') &&
      (named.test(node.text) || inFolder(node)),
  };
}

/** Whether a test uses the code, and never as the one thing that an assertion checks. */
function onlyHelps(code: SourceFile, test: SourceFile, changedSource: string): boolean {
  const module = nameOfModule(`/${code.path}`);
  if (posix.basename(test.path).toLowerCase().includes(module.toLowerCase())) return false;
  const own = new Set([
    module,
    ...code.definitions.values(),
    ...code.writes.map(({ target }) => target.at(-1)?.name),
  ]);
  // A claim spells the keys of an object as calls too.
  const called = new Set(test.text.match(CALLED));
  const isChanged = (name: string): boolean =>
    called.has(name) &&
    !own.has(name) &&
    !test.syntax.builtin.test(name) &&
    new RegExp(`\\b${name}\\b`).test(changedSource);
  return unitsIn(test)
    .flatMap(({ assertions }) => assertions)
    .map(({ claim }): string[] => claim.match(CALLED) ?? [])
    .every((names) => !names.some((name) => own.has(name)) || names.some(isChanged));
}
