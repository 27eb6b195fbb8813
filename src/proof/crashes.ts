import type { TestCase } from '../runners/test-case.js';
import { pathsIn, type FileChange } from '../workspace/file-change.js';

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

/** Tells a test that an earlier failure kept from running from one that the patches added. */
export function hiddenTestFinder(
  known: readonly TestCase[],
  patches: readonly FileChange[],
): (test: TestCase) => boolean {
  const edited = pathsIn(patches);
  const added = pathsIn(patches.filter(({ before }) => !before));
  const tests = known.filter(({ kind }) => kind === 'test');
  const failures = known.filter(({ status }) => status === 'fail');
  const suitesThatRan = new Set(tests.map(({ suite }) => suite));
  // A command that failed after its tests had run, in a linter say, did not hide them.
  const crashes = failures.filter(
    ({ kind, suite }) => kind === 'file' || (kind === 'command' && !suitesThatRan.has(suite)),
  );
  const failedSuites = new Set(failures.map(({ suite }) => suite));
  const knownKeys = new Set(known.map(({ key }) => key));
  const listedFiles = new Set(known.map(({ file }) => file));
  // A panic, a failed hook or a hang takes the rest of its file with it.
  const cutShort = new Set(
    failures.filter(({ reason }) => reason !== 'assertion').map(({ file }) => file),
  );

  return (test) => {
    const { key, kind, suite, file, reason } = test;
    if ((kind === 'command' && reason === 'missing') || added.has(file ?? '')) return false;
    if (crashes.some((crash) => hides(crash, test))) return true;
    if (!failedSuites.has(suite) || knownKeys.has(key) || edited.has(file ?? '')) return false;
    return kind === 'command' || !listedFiles.has(file) || (kind === 'test' && cutShort.has(file));
  };
}
