import type { Finding } from '../formats/finding.js';

/** The file that a written path means: itself, a tail of it, or the one file that ends in it. */
export function locate(written: string, files: ReadonlySet<string>): string | undefined {
  if (files.has(written)) return written;
  const path = written.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
  const parts = path.split('/');
  const tails = /^([a-z]:|~)?\//i.test(path) ? parts.map((_, at) => parts.slice(at).join('/')) : [];
  const found = [path, ...tails].find((tail) => files.has(tail));
  if (found !== undefined) return found;
  const [only, ...others] = [...files].filter((file) => file.endsWith(`/${path}`));
  return others.length === 0 ? only : undefined;
}

/** The finding with its file as the repository spells it, if that has the file. */
export function located(finding: Finding, files: ReadonlySet<string>): Finding {
  return { ...finding, file: finding.file && (locate(finding.file, files) ?? finding.file) };
}

/** A finding may be about a folder or a pattern, in place of a file. */
export function namesSeveral(written: string, files: ReadonlySet<string>): boolean {
  return /\*|\/$/.test(written) || [...files].some((file) => file.startsWith(`${written}/`));
}
