import { LANGUAGES } from '../../languages/index.js';
import { isTestMaterial } from '../../runners/file-roles.js';

/** Whether a new file would be imported in the place of one that exists, or of a dependency. */
export async function whyShadows(
  added: readonly string[],
  existing: readonly string[],
  read: (path: string) => Promise<string>,
): Promise<string | undefined> {
  const files = { existing, all: new Set([...existing, ...added]), read, isTestMaterial };
  for (const path of added) {
    // On macOS, two names that differ in letter case alone are one file.
    let shadowed = existing.find((other) => other.toLowerCase() === path.toLowerCase());
    for (const { protection } of LANGUAGES) shadowed ??= await protection.shadowedBy?.(path, files);
    if (shadowed) return `${path} would be loaded in the place of ${shadowed}.`;
  }
  return undefined;
}
