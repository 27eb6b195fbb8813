import { isTestMaterial } from '../../runners/file-roles.js';
import type { FileVersion } from '../../workspace/file-change.js';
import type { Repository } from '../../workspace/repository.js';
import { outlineOf, type Outline, type Unit } from '../syntax/outline.js';
import { SourceFile } from '../syntax/source-file.js';
import type { Node } from '../syntax/tree.js';

export type Version = Pick<FileVersion, 'path' | 'content'>;

/** The tests that a source file keeps beside its code, as Rust's do. */
export function inlineTestsOf(file: SourceFile): Node[] {
  const { isInlineTest } = file.language;
  return isInlineTest ? file.root.walk((node) => !isInlineTest(node)).filter(isInlineTest) : [];
}

/** Nothing for a file that cannot hold test code, or whose language has no table. */
export function testCodeOf(version: Version | undefined): Outline | undefined {
  const file = version && SourceFile.of(version);
  if (!file) return undefined;
  if (isTestMaterial(file.path)) return outlineOf(file);
  return file.language.isInlineTest && outlineOf(file, inlineTestsOf(file));
}

export function unitsOf(version: Version | undefined): Unit[] {
  return testCodeOf(version)?.units ?? [];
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
