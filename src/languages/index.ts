import type { Adapter } from '../probes/adapter.js';
import type { CommandTable } from './command-table.js';
import { GENERAL_COMMANDS } from './general-commands.js';
import { go } from './go/index.js';
import { java } from './java/index.js';
import { javascript } from './javascript/index.js';
import type { Language } from './language.js';
import { python } from './python/index.js';
import { rust } from './rust/index.js';

export const LANGUAGES: readonly Language[] = [javascript, python, go, rust, java];

export const ADAPTERS: readonly Adapter[] = LANGUAGES.flatMap(({ runners }) => runners);

export const MANIFESTS: readonly string[] = LANGUAGES.flatMap(({ manifests }) => manifests);

/** One field of every language that has it, as one list. */
export function inAllLanguages<T>(
  field: (language: Language) => T | readonly T[] | undefined,
): T[] {
  return LANGUAGES.flatMap((language) => field(language) ?? []);
}

const COMMAND_TABLES = [GENERAL_COMMANDS, ...LANGUAGES.map(({ commands }) => commands)];

/** Whether this command, a program with its arguments, is known to be of this kind. */
export function isCommand(kind: keyof CommandTable, text: string): boolean {
  return COMMAND_TABLES.some((table) => table[kind]?.some((pattern) => pattern.test(text)));
}
