import picomatch from 'picomatch';
import { remembered } from '../../formats/collections.js';
import { orUndefined } from '../../formats/or-undefined.js';
import { Folder } from '../folder.js';
import type { Declarations, DependencyFiles, PackageManager } from './package-manager.js';
import type { Roots } from './paths.js';

const matchers = new WeakMap<object, picomatch.Matcher>();

function matches(owner: object, glob: string, path: string): boolean {
  return remembered(matchers, owner, () => picomatch(`**/${glob}`, { dot: true }))(path);
}

/** The manager whose lock file this is. Without the text, only the name counts. */
export function managerOf(
  { managers = [] }: DependencyFiles,
  path: string,
  text?: string,
): PackageManager | undefined {
  return managers.find(
    (one) =>
      matches(one, one.lockFile, path) &&
      (text === undefined || one.signature?.test(text) !== false),
  );
}

export function isManifest({ manifests = [] }: DependencyFiles, path: string): boolean {
  return manifests.some((format) => matches(format, format.files, path));
}

/** Nothing for a lock file or any other file. All of a broken manifest counts as an option. */
export function declarationsIn(
  files: DependencyFiles,
  path: string,
  text: string,
): Declarations | undefined {
  const format = files.manifests?.find((one) => matches(one, one.files, path));
  if (!format || managerOf(files, path, text)) return undefined;
  const clean = text.replaceAll('\r\n', '\n');
  return (
    orUndefined(() => format.read(clean)) ?? {
      requirements: [],
      options: clean.trim() || undefined,
    }
  );
}

/** Differs between two versions of a file only if they may install other packages. */
export function fingerprintOf(files: DependencyFiles, path: string, text = ''): string {
  const declared = declarationsIn(files, path, text);
  if (!declared) return text;
  const requirements = declared.requirements.map((one) => JSON.stringify(one)).sort();
  return JSON.stringify([requirements, declared.sources, declared.options]);
}

/** Whether a project lists the same packages in the checkout as in the worktree. */
export function isListedAlike(
  files: DependencyFiles,
  { checkout, worktree }: Roots,
  { directory, listedIn }: { directory: string; listedIn: readonly string[] },
): boolean {
  const printOf = (root: string, name: string): string =>
    fingerprintOf(files, name, new Folder(root, directory).text(name));
  return listedIn.every((name) => printOf(checkout, name) === printOf(worktree, name));
}
