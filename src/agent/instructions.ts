import { posix } from 'node:path';
import type { Redact } from '../formats/text.js';
import type { Material } from './role.js';
import { linesOf } from './tools/lines.js';
import type { Tree } from './tools/tree.js';

const INSTRUCTION_FILES = ['AGENTS.md', 'CLAUDE.md'];

/** The instructions for agents at the root and above the `relevant` files. They share the limit. */
export async function instructionMaterial(
  tree: Tree,
  relevant: readonly string[],
  redact: Redact,
  limit: number,
): Promise<Material[]> {
  const pathsByText = new Map<string, string>();
  for (const path of await tree.repository.paths(tree.commit)) {
    const { dir, base } = posix.parse(path);
    if (!INSTRUCTION_FILES.includes(base)) continue;
    if (dir !== '' && !relevant.some((file) => file.startsWith(`${dir}/`))) continue;
    const text = (await linesOf(tree, path, redact))?.join('\n');
    if (text && !pathsByText.has(text)) pathsByText.set(text, path);
  }
  return Array.from(pathsByText, ([text, path]) => ({
    name: `instructions for agents: ${path}`,
    text,
    limit: Math.floor(limit / pathsByText.size),
  }));
}
