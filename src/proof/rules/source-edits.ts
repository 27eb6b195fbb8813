import { remembered, surplus } from '../../formats/collections.js';
import { parseFile } from '../../languages/source-files.js';
import { roleOf } from '../../runners/file-roles.js';
import type { SyntaxNode } from '../../syntax/node.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { FileChange } from '../../workspace/file-change.js';
import { parseChanges } from './test-code.js';

/** The source files that a patch changes: on the base, before the patch, and after it. */
export interface SourceEdits {
  base: SourceFile[];
  old: SourceFile[];
  now: SourceFile[];
}

/** A piece of code in its file. */
export interface Site {
  file: SourceFile;
  node: SyntaxNode;
}

/** `change` is what the pull request changed. */
export async function sourceEditsOf(
  patch: readonly FileChange[],
  change: readonly FileChange[],
): Promise<SourceEdits> {
  const edits: SourceEdits = { base: [], old: [], now: [] };
  const sources = patch.filter(({ path }) => roleOf(path) === 'source');
  for (const { path, before, old, now } of await parseChanges(sources)) {
    const own = change.find((file) => file.path === (before?.path ?? path));
    const base = own ? await parseFile(own.before) : old;
    if (base) edits.base.push(base);
    if (old) edits.old.push(old);
    if (now) edits.now.push(now);
  }
  return edits;
}

const withoutTests = new WeakMap<SourceFile, SyntaxNode[]>();

/** A source file's nodes, without those of the tests that it keeps beside its code. */
export function productNodesOf(file: SourceFile): SyntaxNode[] {
  const isProduct = (node: SyntaxNode): boolean => !file.inlineTests.includes(node);
  return remembered(withoutTests, file, () => file.root.walk(isProduct).filter(isProduct));
}

export type Finder = (nodes: readonly SyntaxNode[], file: SourceFile) => readonly SyntaxNode[];

export function sitesIn(files: readonly SourceFile[], find: Finder): Site[] {
  return files.flatMap((file) => find(productNodesOf(file), file).map((node) => ({ file, node })));
}

/**
 * What the patch brings in: there is more of its sort than before the patch, and than on the base.
 * So code that is only edited, moved or put back does not count.
 */
export function broughtIn(
  { base, old, now }: SourceEdits,
  find: Finder,
  sortOf: (node: SyntaxNode) => string = () => '',
): Site[] {
  const [first = [], was = [], is = []] = [base, old, now].map((files) => sitesIn(files, find));
  const sort = ({ node }: Site): string => sortOf(node);
  const beyondBase = new Set(surplus(first, is, sort));
  const grown = new Set(
    surplus(was, is, sort)
      .filter((site) => beyondBase.has(site))
      .map(sort),
  );
  const context = ({ node }: Site): string => `${node.code} ${node.parent?.code ?? ''}`;
  return surplus(was, is, context).filter((site) => grown.has(sort(site)));
}
