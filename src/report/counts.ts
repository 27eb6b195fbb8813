import { groupedBy } from '../formats/collections.js';
import { testCountsOf, type Run } from '../formats/run.js';
import { kindOf, summarize, type Summary, type TestResult } from '../formats/test-results.js';
import { counted } from '../formats/text.js';
import { plainName } from './inert.js';
import { joined, someOf } from './markdown.js';

// A build, a plain command and a file that crashed are results like any test's. None is called a test.

export function nounOf(kind: ReturnType<typeof kindOf>): string {
  return kind === 'file' ? 'test file' : (kind ?? 'test');
}

/** The counts for each kind of result, by its noun. */
export function countsByNoun(items: readonly TestResult[]): [string, Summary][] {
  const groups = groupedBy(items, (item) => nounOf(kindOf(item)));
  return [...groups].map(([noun, group]) => [noun, summarize(group)]);
}

/** The progress line after a run of the suite. */
export function testProgress(items: readonly TestResult[]): string {
  const { fail, total } = summarize(items.filter((item) => !kindOf(item)));
  const ending = ({ id, name = id, status }: TestResult): string =>
    `${plainName(name)} ${status === 'fail' ? 'failed' : 'passed'}`;
  return joined('; ', [
    total > 0 &&
      (fail > 0
        ? `${share(fail, total, 'test')} failed`
        : `${counted(total, 'test')}, none failed`),
    someOf(items.filter(kindOf), 3, ending),
  ]);
}

/** Such as "40 of 41 tests and 1 of 2 checks passed". Empty when nothing ran. */
export function passedIn(run: Run): string {
  const { checks = [], non_tests: others } = run;
  const tests = testCountsOf(run);
  const passing = checks.filter(({ status }) => status === 'pass');
  const counts = joined(' and ', [
    share(tests.pass, tests.total, 'test'),
    share(passing.length, checks.length, 'check'),
  ]);
  if (counts) return `${counts} passed`;
  return others ? 'No test was reported' : '';
}

/** Such as "1 failing check and 2 failing tests". */
export function failingIn(run: Run): string {
  const checks = run.outcomes.filter(({ kind }) => kind === 'check').length;
  const { fail } = testCountsOf(run);
  return joined(' and ', [
    checks > 0 && counted(checks, 'failing check'),
    fail > 0 && counted(fail, 'failing test'),
    Boolean(run.non_tests?.fail) && 'a build or test run that fails',
  ]);
}

function share(part: number, total: number, noun: string): string {
  return total > 0 ? `${part} of ${counted(total, noun)}` : '';
}
