import type { TestResult } from '../formats/test-results.js';
import type { TestCase } from '../runners/test-case.js';

/**
 * Finds the test in our own run that another tool's result speaks of. Reporters join suite, class
 * and test names each in their own way, so names are compared as words, from their ends.
 */
export function testFinder(
  cases: readonly TestCase[],
): (result: TestResult) => TestCase | undefined {
  const byLastWord = new Map<string | undefined, { test: TestCase; words: string[] }[]>();
  for (const test of cases) {
    const words = wordsOf(test.name);
    const namesakes = byLastWord.get(words.at(-1)) ?? [];
    byLastWord.set(words.at(-1), namesakes);
    namesakes.push({ test, words: [...wordsOf(test.file?.replace(/\.\w+$/, '') ?? ''), ...words] });
  }
  const taken = new Set<TestCase>();

  return ({ name = '', file, status }) => {
    const wanted = wordsOf(name);
    const matches = (byLastWord.get(wanted.at(-1)) ?? [])
      .filter(
        ({ test }) => !taken.has(test) && (!file || !test.file || isSameFile(file, test.file)),
      )
      .map(({ test, words }) => ({ test, shared: sharedEnding(words, wanted) }))
      .filter(
        ({ test, shared }) =>
          shared > 0 && shared >= Math.min(wanted.length, wordsOf(test.name).length),
      );
    const rank = ({ test, shared }: (typeof matches)[number]): number =>
      shared * 4 + (test.status === status ? 2 : 0) + (test.name === name ? 1 : 0);
    const [best] = matches.sort((a, b) => rank(b) - rank(a));
    if (best) taken.add(best.test);
    return best?.test;
  };
}

function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{N}\p{So}]+/gu) ?? [];
}

function sharedEnding(one: readonly string[], other: readonly string[]): number {
  let shared = 0;
  while (
    shared < Math.min(one.length, other.length) &&
    one.at(-1 - shared) === other.at(-1 - shared)
  )
    shared += 1;
  return shared;
}

/** A report's paths start at its own folder, or at the root of another machine. */
function isSameFile(one: string, other: string): boolean {
  const [a, b] = [`/${one.replaceAll('\\', '/').replace(/^\.\//, '')}`, `/${other}`];
  return a.endsWith(b) || b.endsWith(a);
}
