import { escapeRegExp } from '../../formats/text.js';
import type { TestCase } from '../../runners/test-case.js';
import type { Unit } from '../../syntax/outline.js';
import type { Tester } from '../tester.js';
import type { Pair } from './test-pairs.js';
import { placeOf } from './wording.js';

/** Some runners name no file, and then any test may be this file's. */
export function testsIn(file: string, cases: readonly TestCase[]): TestCase[] {
  return cases.filter((test) => test.kind === 'test' && (test.file ?? file) === file);
}

/** The results that a test gives: one for each row of its table. A helper serves its whole file. */
export function casesOf(
  { kind, name, groups, file }: Unit,
  cases: readonly TestCase[],
): TestCase[] {
  const nearby = testsIn(file.path, cases);
  if (kind !== 'test') return nearby;
  const pattern = [...groups, name]
    .map((title) =>
      title
        .split(/%[a-z#]|\$\{.*?\}|\$[\w.]+|\\./)
        .map(escapeRegExp)
        .join('.*'),
    )
    .join('\\W+');
  // Some runners put a package or a file first, but "also sums" is no result of a test "sums".
  for (const start of ['^', '\\W']) {
    const named = new RegExp(`${start}${pattern}([[(/].*)?$`, 's');
    const found = nearby.filter((test) => named.test(test.name));
    if (found.length > 0) return found;
  }
  return nearby.filter((test) => test.name.endsWith(name));
}

/** A test may be moved or renamed, but not to where the runner does not look. */
export async function whyOutOfSight(
  pairs: readonly Pair<Unit>[],
  commit: string,
  { tester, head }: { tester: Pick<Tester, 'suite'>; head: string },
): Promise<string | undefined> {
  const address = ({ file, groups, name }: Unit): string => [file.path, ...groups, name].join('\0');
  const moved = pairs.filter(
    ({ before, after }) => before.kind === 'test' && address(before) !== address(after),
  );
  if (moved.length === 0) return undefined;
  const [was, is] = [await tester.suite(head), await tester.suite(commit)];
  // A file that crashes hides its tests, and is a failure of its own.
  const crashed = is.cases.filter(({ kind, status }) => kind !== 'test' && status === 'fail');
  const lost = moved.find(
    ({ before, after }) =>
      casesOf(before, was.cases).length > 0 && casesOf(after, is.cases).length === 0,
  );
  return lost && crashed.length === 0
    ? `It moves a test to where it does not run: ${placeOf(lost.after)}.`
    : undefined;
}
