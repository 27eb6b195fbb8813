import { z } from 'zod';
import { nonBlank } from '../formats/fields.js';
import type { Role } from './role.js';
import { editingTools } from './tools/editing.js';
import { readingTools } from './tools/reading.js';
import type { Tree } from './tools/tree.js';

export type EditorRole = Role<{ rationale: string }>;

interface Editor extends Omit<EditorRole, 'result' | 'mayGiveUp'> {
  tree: Tree;
  /** Why it may not edit a path, if it may not. */
  whyRefused: (path: string) => string | undefined;
  /** What its rationale should say after the commit subject. */
  explains: string;
}

/** A role whose edits become a commit. `tools` are those it has besides reading and editing. */
export function editorRole({ tree, whyRefused, explains, tools, ...role }: Editor): EditorRole {
  const description =
    'Plain text for the author. Line 1 becomes the commit subject: imperative, at most 60 ' +
    `characters, no prefix. Then a blank line and ${explains}`;
  return {
    ...role,
    tools: [...readingTools(tree), ...editingTools(tree, whyRefused), ...tools],
    result: z.object({ rationale: nonBlank.describe(description) }),
    mayGiveUp: true,
  };
}
