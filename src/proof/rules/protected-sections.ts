import { posix } from 'node:path';
import { LINTERS } from '../../checks/catalog.js';
import { inAllLanguages } from '../../languages/index.js';
import type { Sections } from '../../languages/sections.js';
import { isTestMaterial } from '../../runners/file-roles.js';
import { textOf, type SourceFile } from '../../syntax/source-file.js';
import type { ParsedChange, Version } from './test-code.js';

const READERS = [
  ...inAllLanguages(({ protection }) => protection.sections),
  ...LINTERS.flatMap(({ configSections }) => configSections ?? []),
];

/** Names the section of a shared file that a change must leave alone and does not. */
export function whySectionIsProtected(
  change: ParsedChange,
  commands: readonly string[],
  mayChange: (section: string) => boolean,
): string | undefined {
  const { path, before, after } = change;
  const old = before ? sectionsOf(before, change.old, commands) : {};
  const now = after ? sectionsOf(after, change.now, commands) : {};
  const isMoved = before && after && before.path !== after.path;
  const name = Object.keys({ ...old, ...now }).find(
    (key) =>
      isMoved === true ||
      (JSON.stringify(old[key]) !== JSON.stringify(now[key]) && !mayChange(key)),
  );
  return name && `It changes ${name} in ${path}, which decides how the tests run.`;
}

function sectionsOf(
  { path, content }: Version,
  source: SourceFile | undefined,
  commands: readonly string[],
): Sections {
  const readers = READERS.filter(({ name }) => name.test(posix.basename(path).toLowerCase()));
  const file = {
    path,
    text: textOf(content),
    source,
    isTestMaterial: isTestMaterial(path),
    commands,
  };
  return Object.fromEntries(readers.flatMap((reader) => Object.entries(reader.read(file))));
}
