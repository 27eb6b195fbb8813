import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { plainText } from '../../formats/text.js';
import type { ProbedRun, Report, Result } from '../../probes/adapter.js';
import { linesOf, type Log } from '../../probes/event-log.js';
import { readJUnit, type JUnitCase } from '../../probes/junit.js';
import { appendBounded } from '../../probes/limits.js';

const FILE = /^(?:::group::)?(.+\.[cm]?[jt]sx?):$/;
const TEST =
  /^(?:\((pass|fail|skip|todo)\)|([✓✗»✎])) (.*?)(?: \(attempt (\d+)\))?(?: \[[\d.]+m?s\])?$/;
const OUTSIDE_TESTS = /^# Unhandled error between tests\n-+\n([^]*?)^-{20,}$/gm;
const SUMMARY =
  /^Ran \d+ tests? across \d+ files?|^error: regex .* matched 0 tests|^No tests found!/;
const HOOK = '(unnamed)';

/** What Bun printed for one test. */
interface Printed {
  text: string;
  attempts: number;
}

/**
 * Bun's JUnit report has each test's titles and status. Only its console has why a test failed,
 * which cases are attempts at one test, and the files that did not load.
 */
export async function readBunRun(log: Log, { root, targets }: ProbedRun): Promise<Report> {
  const cwd = resolve(root, log.folder);
  const printed = await readConsole(log.printed, cwd);
  const xml = log.printed.replace(/\.out$/, '.xml');
  const cases = printed.complete && existsSync(xml) ? await readJUnit(xml) : [];
  const locate = (path: string, titles: string[]): Omit<Result, 'status'> => {
    const file = resolve(cwd, path);
    const target = { runner: 'bun', folder: log.folder, file: relative(root, file), titles };
    return { file, titles, target };
  };

  const results: Result[] = [...printed.outsideTests].map(([path, message]) => ({
    ...locate(path, []),
    status: 'fail',
    message,
  }));
  // From the end, so that a test's last attempt comes first and says how many to pass over.
  for (let test = cases.pop(); test; test = cases.pop()) {
    const { file = '', line, name, status } = test;
    const titles = titlesOf(test);
    const { text = '', attempts = 1 } = printed.tests.get(keyOf(file, titles))?.pop() ?? {};
    const isAttempt = (other?: JUnitCase): boolean => other?.name === name;
    for (let left = attempts - 1; left > 0 && isAttempt(cases.at(-1)); left--) cases.pop();
    const isHook = name === HOOK && line === undefined;
    results.push({
      ...locate(file, isHook ? [] : titles),
      line,
      status,
      message: errorFirst(text),
    });
  }

  const isGreen = results.every(({ status }) => status !== 'fail');
  return {
    results: results.reverse(),
    complete: printed.complete,
    // A selection cannot meet the coverage threshold of `bunfig.toml`, and no flag lifts that.
    exitCode: targets && isGreen ? 0 : log.exitCode,
    unfinished: printed.complete || !printed.lastFile ? [] : [locate(printed.lastFile, [])],
  };
}

interface Console {
  tests: Map<string, Printed[]>;
  /** By file. */
  outsideTests: Map<string, string>;
  lastFile: string;
  complete: boolean;
}

async function readConsole(path: string, cwd: string): Promise<Console> {
  const seen: Console = {
    tests: new Map(),
    outsideTests: new Map(),
    lastFile: '',
    complete: false,
  };
  let pending = '';
  let last: Printed | undefined;
  const takePending = (): string => {
    const errors = [...pending.matchAll(OUTSIDE_TESTS)].map(([, text = '']) => errorFirst(text));
    if (errors.length > 0) seen.outsideTests.set(seen.lastFile, errors.join('\n\n'));
    const text = pending.replace(OUTSIDE_TESTS, '');
    pending = '';
    return text;
  };
  for await (const coloured of linesOf(path)) {
    const line = plainText(coloured);
    const [, file] = FILE.exec(line) ?? [];
    const [isTest, , , name = '', attempts = 1] = TEST.exec(line) ?? [];
    if (file && existsSync(resolve(cwd, file))) {
      takePending();
      seen.lastFile = file;
    } else if (isTest) {
      const key = keyOf(seen.lastFile, [name]);
      last = { text: takePending(), attempts: Number(attempts) };
      seen.tests.set(key, [...(seen.tests.get(key) ?? []), last]);
    } else if (last && line.startsWith('  ^ ') && pending === '') {
      last.text = `${line.slice(4)}\n${last.text}`;
    } else if (!line.startsWith('::')) {
      seen.complete ||= SUMMARY.test(line);
      pending = appendBounded(pending, `${line}\n`);
    }
  }
  takePending();
  return seen;
}

/** The outermost suite is the file. */
function titlesOf({ suites, name }: JUnitCase): string[] {
  return [...suites.slice(1), name];
}

function keyOf(file: string, titles: readonly string[]): string {
  return `${file}\n${titles.join(' > ')}`;
}

/** Bun prints the test's output and an excerpt of its source, ending in a caret, before the error. */
function errorFirst(text: string): string {
  const caret = /^ *\^\n/m.exec(text);
  const start = caret ? caret.index + caret[0].length : 0;
  return `${text.slice(start).replace(/^error: /, 'Error: ')}\n${text.slice(0, start)}`;
}
