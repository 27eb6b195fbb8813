import type { Candidate } from '../../../src/proof/rules/rule.js';
import type { FileChange } from '../../../src/workspace/file-change.js';

/** A file's text before and after. Null where it does not exist. */
export type Versions = Record<string, [before: string | null, after: string | null]>;

export function changesOf(files: Versions): FileChange[] {
  return Object.entries(files).map(([path, texts]) => {
    const [before, after] = texts.map((text) =>
      text === null ? undefined : { path, mode: '100644', content: Buffer.from(text) },
    );
    return { path, before, after };
  });
}

export function candidateOf(changes: FileChange[]): Candidate {
  return {
    id: 't-001',
    rationale: '',
    parent: '',
    commit: '',
    patch: Buffer.alloc(0),
    changes,
    testEdits: [],
  };
}

/** The text with one piece replaced, which must be there. */
export function replaced(text: string, old: string, replacement: string) {
  if (!text.includes(old)) throw new Error(`Not in the text: ${old}`);
  return text.replace(old, () => replacement);
}
