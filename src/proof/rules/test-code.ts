import { remembered } from '../../formats/collections.js';
import { parseFile, type Version } from '../../languages/source-files.js';
import { isTestMaterial } from '../../runners/file-roles.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { outlineOf, type Unit } from '../../syntax/outline.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { FileChange } from '../../workspace/file-change.js';
import type { Repository } from '../../workspace/repository.js';

export type { Version };

/** A change with the syntax trees of its two versions, where they have one. */
export interface ParsedChange extends FileChange {
  old: SourceFile | undefined;
  now: SourceFile | undefined;
}

export function parseChanges(changes: readonly FileChange[]): Promise<ParsedChange[]> {
  return Promise.all(
    changes.map(async (change) => ({
      ...change,
      old: await parseFile(change.before),
      now: await parseFile(change.after),
    })),
  );
}

/** All of a test file, or the inline tests of a source file. */
export function testPartsOf(file: SourceFile): SyntaxNode[] {
  return isTestMaterial(file.path) ? [file.root] : file.inlineTests;
}

const outlines = new WeakMap<SourceFile, Unit[]>();

export function unitsIn(file: SourceFile | undefined): Unit[] {
  const mayHoldTests = file && (isTestMaterial(file.path) || file.syntax.isInlineTest);
  return mayHoldTests ? remembered(outlines, file, () => outlineOf(file, testPartsOf(file))) : [];
}

export async function unitsOf(version: Version | undefined): Promise<Unit[]> {
  return unitsIn(await parseFile(version));
}

export function testsAmong(units: readonly Unit[]): Unit[] {
  return units.filter(({ kind }) => kind === 'test');
}

export async function unitsAt(
  repository: Repository,
  commit: string,
  path: string,
): Promise<Unit[]> {
  const content = await repository.read(commit, path);
  return unitsOf(content && { path, content });
}
