import { posix } from 'node:path';
import picomatch from 'picomatch';
import { surplus } from '../../formats/collections.js';
import type { FileChange, FileVersion } from '../../workspace/file-change.js';
import { asInGitignore } from '../../workspace/provision/paths.js';
import type { Repository } from '../../workspace/repository.js';

/** Prettier, ruff, black and Biome pass over what git ignores, even a file that is committed. */
export async function whyIgnoresSource(
  changes: readonly FileChange[],
  commit: string,
  repository: Repository,
): Promise<string | undefined> {
  for (const { path, before, after } of changes) {
    if (!/^\.(git)?ignore$/.test(posix.basename(path))) continue;
    const globs = surplus(entriesIn(before), entriesIn(after), String)
      .map((entry) => posix.join(posix.dirname(path), asInGitignore(entry)))
      .flatMap((glob) => [glob, `${glob}/**`]);
    const matches = picomatch(globs, { dot: true });
    const hidden = (await repository.paths(commit)).find((one) => matches(one));
    if (hidden) return `It hides ${hidden} from the checks, with a line in ${path}.`;
  }
  return undefined;
}

function entriesIn(version: FileVersion | undefined): string[] {
  const lines = version?.content.toString().split('\n') ?? [];
  return lines.map((line) => line.trim()).filter((line) => /^[^#!]/.test(line));
}
