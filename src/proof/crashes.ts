import type { TestCase } from '../runners/test-case.js';

/** The stand-in suite of a `build` step or server that failed before any test could run. */
export const BUILD_SUITE = '(build)';

/** A failure that is no test's own, and so may have kept tests from running. */
export function isCrash({ kind, status }: TestCase): boolean {
  return kind !== 'test' && status === 'fail';
}

/** Whether a test lies within what crashed. */
export function hides(crash: TestCase, test: TestCase): boolean {
  if (crash.suite === BUILD_SUITE) return true;
  if (crash.suite !== test.suite) return false;
  if (crash.kind === 'command' || !crash.file || !test.file || crash.file === '.') return true;
  return test.file === crash.file || test.file.startsWith(`${crash.file}/`);
}

/** A crash is cured when it is gone and what it hid has really run, with whatever result. */
export function isCrashCured(crash: TestCase, cases: readonly TestCase[]): boolean {
  const persists = (other: TestCase): boolean =>
    isCrash(other) &&
    (other.key === crash.key ||
      other.suite === BUILD_SUITE ||
      (other.kind === 'command' && crash.kind === 'command' && other.suite === crash.suite));
  if (cases.some(persists)) return false;
  const ran = (test: TestCase): boolean => !isCrash(test) && test.status !== 'skipped';
  return crash.suite === BUILD_SUITE || cases.some((test) => hides(crash, test) && ran(test));
}
