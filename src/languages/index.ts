import type { Adapter } from '../probes/adapter.js';
import type { CommandTable } from './command-table.js';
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

/** Whether any language knows this command, a program with its arguments, to be of this kind. */
export function isCommand(kind: keyof CommandTable, text: string): boolean {
  return inAllLanguages(({ commands }) => commands[kind]).some((pattern) => pattern.test(text));
}
