import { posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { parseAllDocuments } from 'yaml';
import { orUndefined } from '../formats/or-undefined.js';
import { withoutLayout } from '../syntax/layout.js';
import { parse, type Grammar } from '../syntax/parser.js';
import { LANGUAGES } from './index.js';

const MAX_BYTES = 1024 * 1024;

/**
 * Whether two versions of a file differ only in what formatters change. Comments must keep their
 * words and their places, since tools obey some. False for a file that cannot be parsed.
 */
export async function sameSyntaxTree(
  path: string,
  before: Buffer,
  after: Buffer,
): Promise<boolean> {
  if (before.equals(after)) return true;
  if (Math.max(before.length, after.length) > MAX_BYTES) return false;
  const name = posix.basename(path).toLowerCase();
  const old = await meaningOf(name, before);
  return old !== undefined && old === (await meaningOf(name, after));
}

async function meaningOf(name: string, content: Buffer): Promise<string | undefined> {
  const text = orUndefined(() =>
    new TextDecoder('utf-8', { fatal: true }).decode(content).replaceAll('\r\n', '\n'),
  );
  if (text === undefined) return undefined;
  if (/\.ya?ml$/.test(name)) return orUndefined(() => dataOf(parseYaml(text), text));
  if (name.endsWith('.toml')) return orUndefined(() => dataOf(parseToml(text), text));
  if (/\.json[c5]?$|^\.(babel|eslint|prettier|swc)rc$/.test(name)) {
    // It may have comments, as tsconfig.json does, but strict JSON must stay strict.
    const isStrict = orUndefined(() => JSON.parse(text) as unknown) !== undefined;
    const value = await codeOf('typescript', `(${text}\n)`);
    return value && `${String(isStrict)} ${value}`;
  }
  const language = LANGUAGES.find(
    ({ syntax, suppressions }) => syntax.files.test(name) || suppressions.stubs?.test(name),
  );
  return language && codeOf(language.syntax.grammarOf(name), text);
}

async function codeOf(grammar: Grammar, text: string): Promise<string | undefined> {
  const root = await parse(grammar, text);
  if (root.walk().some(({ isError }) => isError)) return undefined;
  // Code can nest deeper than the stack allows.
  return orUndefined(() => withoutLayout(root, grammar));
}

function parseYaml(text: string): unknown[] {
  return parseAllDocuments(text, { logLevel: 'silent' }).map((document) => {
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) throw problem;
    return document.toJS() as unknown;
  });
}

/** The order of keys is kept, since some tools take the first match. */
function dataOf(value: unknown, text: string): string {
  const comments = text.match(/(?<!\S)#.*/g)?.map((comment) => comment.replace(/[\s'"]/g, ''));
  return JSON.stringify([value, comments], (_, one: unknown) =>
    typeof one === 'number' ? { number: String(one) } : one,
  );
}
