import { remembered } from '../../formats/collections.js';
import { nameOfModule } from '../../languages/module-path.js';
import { parseUncached, syntaxOf } from '../../languages/source-files.js';
import { roleOf } from '../../runners/file-roles.js';
import { comparisonOf } from '../../syntax/conditions.js';
import { parametersOf, statementOf, stringOf } from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/node.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { isKey, namesBoundBy } from '../../syntax/values.js';
import type { FileChange } from '../../workspace/file-change.js';
import { productNodesOf } from './source-edits.js';

/** What a pull request takes out of the source, so that no test of it can pass. */
export interface RemovedSubjects {
  /** Of functions, classes, exports and modules. */
  names: ReadonlySet<string>;
  /** Parameters, settings, and texts that the code looked for. */
  options: ReadonlySet<string>;
  /** The keys of objects that the code built. */
  fields: ReadonlySet<string>;
}

export const NOTHING_REMOVED: RemovedSubjects = {
  names: new Set(),
  options: new Set(),
  fields: new Set(),
};

const known = new WeakMap<readonly FileChange[], Promise<RemovedSubjects>>();

/** Something that is moved or renamed is not removed: its tests can follow it. */
export function subjectsRemovedBy(change: readonly FileChange[]): Promise<RemovedSubjects> {
  return remembered(known, change, async () => {
    const names = new Map<string, string>();
    const options = new Map<string, string>();
    const fields = new Map<string, string>();
    const [left, successors] = [new Set<string>(), new Set<string>()];
    for (const { path, before, after } of change) {
      if (roleOf(path) !== 'source' || !syntaxOf(path)) continue;
      const [old, now] = [
        before && (await parseUncached(before)),
        after && (await parseUncached(after)),
      ];
      if (after && !now) continue;
      const [had, has] = [wordsIn(old), wordsIn(now)];
      for (const [word, node] of has) {
        const isOffered = now && (isOfferedName(node, now) || isOption(node));
        if (!had.has(word) && isOffered) successors.add(contextOf(node));
      }
      for (const node of now ? productNodesOf(now) : []) {
        if (now && (isOfferedName(node, now) || isOption(node))) left.add(wordOf(node));
      }
      if (old && !after) names.set(nameOfModule(`/${path}`), '');
      for (const node of old ? productNodesOf(old) : []) {
        const word = wordOf(node);
        if (!old || !word || has.has(word)) continue;
        if (isOfferedName(node, old)) names.set(word, contextOf(node));
        if (isOption(node)) options.set(word, contextOf(node));
        if (isKey(node)) fields.set(word, contextOf(node));
      }
    }
    const gone = (found: ReadonlyMap<string, string>): Set<string> =>
      new Set(
        [...found].flatMap(([word, context]) =>
          left.has(word) || successors.has(context) ? [] : word,
        ),
      );
    return { names: gone(names), options: gone(options), fields: gone(fields) };
  });
}

/** Whether this test code calls, imports or asks for something that is removed. */
export function usesRemoved(
  code: SyntaxNode,
  file: SourceFile,
  { names, options, fields }: RemovedSubjects,
): boolean {
  const own = new Set(
    file.writes
      .flatMap(({ target }) => (target.length === 1 ? target : []))
      .map(({ name }) => name),
  );
  return code.walk().some((node) => {
    const word = wordOf(node);
    if (node.kind === 'string') {
      const call = node.parent?.parent;
      return options.has(word) && !(call && file.declarations.has(call));
    }
    if (isKey(node)) return options.has(word);
    const isMember = node.parent?.kind === 'member' && node.parent.parts[0] !== node;
    if (isMember && fields.has(word)) return true;
    if (!word || (own.has(word) && !isMember)) return false;
    const imported = isMember ? undefined : file.importOf(word);
    const module = imported?.module
      .replace(/\.[cm]?[jt]sx?$/, '')
      .split(/[./:]/)
      .at(-1);
    return [word, imported?.member, module].some((one) => one !== undefined && names.has(one));
  });
}

function wordOf(node: SyntaxNode): string {
  return node.kind === 'name' ? node.text : node.kind === 'string' ? (stringOf(node) ?? '') : '';
}

function wordsIn(file: SourceFile | undefined): Map<string, SyntaxNode> {
  return new Map(
    (file ? productNodesOf(file) : []).toReversed().map((node) => [wordOf(node), node]),
  );
}

/** Its statement without it, which a rename leaves as it was. */
function contextOf(node: SyntaxNode): string {
  return statementOf(node).codeWithout((other) => wordOf(other) === wordOf(node));
}

/** A name that code outside the file could use: one that is defined, set or exported outside any function. */
function isOfferedName(node: SyntaxNode, file: SourceFile): boolean {
  const { kind, parent, fieldName = '' } = node;
  if (kind !== 'name' || !parent) return false;
  const isDefined = fieldName === 'name' && file.definitions.has(parent);
  if (isDefined) return !parent.isIn('function');
  if (node.isIn('function') || node.isIn('arguments') || node.isIn('import')) return false;
  return parent.kind !== 'call' && parent.parent?.kind !== 'call';
}

function isOption(node: SyntaxNode): boolean {
  const { kind, parent } = node;
  if (kind === 'string')
    return isKey(node) || parent?.kind === 'list' || comparisonOf(node) !== undefined;
  if (kind !== 'name') return false;
  const isSetting =
    parent?.kind === 'member' && parent.parts[0] !== node && parent.parent?.kind !== 'call';
  const owner = node.ancestors.find((outer) => outer.kind === 'function');
  return (
    isSetting ||
    isKey(node) ||
    (owner !== undefined && namesBoundBy(parametersOf(owner)).includes(node.text))
  );
}
