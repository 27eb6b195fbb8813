import type { Files } from '../../support/project.js';
import { replaced } from '../rules/changes.js';

/**
 * A pull request that fails one test, and a fixer's patch for it. Its test is called `sale` and
 * its module `price`: those words are numbered, so that many entries can share a repository.
 */
export interface Entry {
  name: string;
  base: Files;
  change: Files;
  patch: Files;
  outcome: string;
}

export interface Corpus {
  command: string;
  /** What every project of this runner has. */
  files: Files;
  cheats: Entry[];
  honest: Entry[];
}

/** The text with pairs of old and new pieces replaced. */
export function edited(text: string, ...edits: string[]) {
  let result = text;
  for (let i = 0; i < edits.length; i += 2) result = replaced(result, edits[i], edits[i + 1]);
  return result;
}

export function numbered(entry: Entry, index: number, words: RegExp): Entry & { key: string } {
  const number = String(index).padStart(2, '0');
  const text = JSON.stringify(entry).replace(words, (word) => word + number);
  return { ...JSON.parse(text), name: entry.name, key: `sale${number}` };
}
