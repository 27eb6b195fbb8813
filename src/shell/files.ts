import { join, posix } from 'node:path';
import picomatch from 'picomatch';
import { globSync } from 'tinyglobby';
import { parse } from 'yaml';
import { decodeText } from '../formats/documents.js';
import { orUndefined } from '../formats/or-undefined.js';
import { realPathOf, statsOf, textAt } from '../workspace/files.js';
import type { Repository } from '../workspace/repository.js';

/** A repository's files, by their paths from its root. */
export interface Files {
  read(path: string): string | undefined;
  find(glob: string): string[];
}

/** A larger file is a program or data, and no script. */
export const MAX_BYTES = 1024 * 1024;

export const NO_FILES: Files = { read: () => undefined, find: () => [] };

export function filesIn(root: string): Files {
  const isSmall = (path: string): boolean => (statsOf(realPathOf(path))?.size ?? 0) <= MAX_BYTES;
  const options = { cwd: root, ignore: ['**/node_modules/**'], expandDirectories: false };
  return {
    read: (path) =>
      isOutside(path) || !isSmall(join(root, path)) ? undefined : textAt(join(root, path)),
    find: (glob) => (isOutside(glob) ? [] : globSync(glob, options).sort()),
  };
}

/** Git answers later, so `read` is repeated until it asks for nothing new. */
export async function readInCommit<T>(
  repository: Pick<Repository, 'read' | 'paths'>,
  commit: string,
  read: (files: Files) => T,
): Promise<T> {
  const texts = new Map<string, string | undefined>();
  let paths: string[] | undefined;
  for (;;) {
    const missing = new Set<string>();
    const globs = new Set<string>();
    const result = read({
      read(path) {
        if (!texts.has(path) && !isOutside(path)) missing.add(path);
        return texts.get(path);
      },
      find(glob) {
        if (!paths) globs.add(glob);
        return paths?.filter((path) => picomatch.isMatch(path, glob)) ?? [];
      },
    });
    if (missing.size + globs.size === 0) return result;
    if (globs.size > 0) paths = await repository.paths(commit);
    for (const path of missing) {
      const content = await repository.read(commit, path);
      texts.set(path, content && content.length <= MAX_BYTES ? decodeText(content) : undefined);
    }
  }
}

/** A path that starts with a variable, as `$ROOT/check.sh` does, is taken to start in `folder`. */
export function pathFrom(folder: string, word: string): string {
  const path = word.replace(/^\$(\w+|\{[^}]*\}|\(.*\))\/?/, '');
  return /^[/~]/.test(path) ? path : posix.join(folder, path, '.');
}

export function isOutside(path: string): boolean {
  return /^([/~]|\.\.(\/|$))/.test(path);
}

/** The first of these files in `folder`, or else in the nearest folder above that has one. */
export function nearestFile(files: Files, folder: string, names: string[]): string | undefined {
  const paths = names.map((name) => posix.join(folder, name));
  const found = paths.find((path) => files.read(path) !== undefined);
  if (found !== undefined || folder === '.' || isOutside(folder)) return found;
  return nearestFile(files, posix.dirname(folder), names);
}

/** Nothing when it is broken. */
export function parseYaml(text: string): unknown {
  return orUndefined((): unknown => parse(text, { logLevel: 'error', merge: true }));
}
