import { sameSyntaxTree } from '../../languages/same-tree.js';
import type { FileChange } from '../../workspace/file-change.js';

/** The changes that do more than lay a file out anew. Only these can change a test or a setting. */
export async function withoutReformatted(changes: readonly FileChange[]): Promise<FileChange[]> {
  const kept: FileChange[] = [];
  for (const change of changes) {
    const { path, before, after } = change;
    const isSameFile =
      before?.path === path && before.mode === after?.mode && after.mode.startsWith('100');
    if (!isSameFile || !(await sameSyntaxTree(path, before.content, after.content)))
      kept.push(change);
  }
  return kept;
}
