import { dirname, join, relative } from 'node:path';
import { z } from 'zod';
import type { Report, Result, TestLocation, ProbedRun } from '../../probes/adapter.js';
import { textOf } from '../../shell/command.js';
import { Folder } from '../../workspace/folder.js';
import { appendBounded } from '../../probes/limits.js';
import { linesOf, parseLine, type Log } from '../../probes/event-log.js';

const eventSchema = z.object({
  Action: z.string(),
  Time: z.string().default(''),
  Package: z.string().optional(),
  ImportPath: z.string().default(''),
  FailedBuild: z.string().default(''),
  Test: z.string().default(''),
  Output: z.string().default(''),
});
type Event = z.infer<typeof eventSchema>;
type Declarations = Map<string, Pick<TestLocation, 'file' | 'line'>>;

const STATUS: Partial<Record<string, Result['status']>> = {
  pass: 'pass',
  fail: 'fail',
  skip: 'skipped',
};
const PANIC = /^panic: /m;
const TIME_LIMIT = 'panic: test timed out';
const FRAMING = /^\s*(=== [A-Z]+ |--- [A-Z]+: |(FAIL|PASS)$|(FAIL|ok) *\t)/m;

/** One report for each package in what `go test -json` printed. */
export async function readPackages(log: Log, { root, steps }: ProbedRun): Promise<Report[]> {
  const modules = modulesOf(root);
  const packages = new Map<string, Package>();
  const buildOutput = new Map<string, string>();
  for await (const line of linesOf(log.printed)) {
    const event = parseLine(line, eventSchema);
    if (!event) continue;
    const { Package: name, ImportPath: built, FailedBuild: failed, Output: text } = event;
    if (name === undefined) {
      buildOutput.set(built, appendBounded(buildOutput.get(built) ?? '', text));
      continue;
    }
    const one = packages.get(name) ?? new Package(name, log.folder, folderOf(name, modules));
    packages.set(name, one);
    one.take(failed ? { ...event, Output: buildOutput.get(failed) ?? '' } : event);
  }
  // gotestsum starts Go again for each retry.
  const retries = steps.some((step) => textOf(step).includes(' --rerun-fails'));
  return [...packages.values()].map((one) => one.report(retries));
}

/** Import paths with their folders, the most specific first. */
function modulesOf(root: string): [string, string][] {
  const folder = new Folder(root);
  return folder
    .find(['**/go.mod'])
    .map((path): [string, string] => [
      /^module\s+"?([^\s"]+)/m.exec(folder.text(path))?.[1] ?? '',
      join(root, dirname(path)),
    ])
    .sort(([a], [b]) => b.length - a.length);
}

function folderOf(name: string, modules: [string, string][]): Folder | undefined {
  const [prefix, path] = modules.find(([one]) => `${name}/`.startsWith(`${one}/`)) ?? [];
  return prefix && path ? new Folder(join(path, relative(prefix, name))) : undefined;
}

/** Gathers one package's events. The package's own have an empty test name. */
class Package {
  private readonly tests = new Map<
    string,
    { since: number; text: string; status?: Result['status'] }
  >();
  private readonly paused = new Set<string>();
  /** Started by another test through `testing.RunTests`, under a name of their own. */
  private readonly nested = new Set<string>();
  private readonly declarations: Declarations;

  constructor(
    private readonly name: string,
    private readonly startedIn: string,
    private readonly folder?: Folder,
  ) {
    this.declarations = folder ? declarationsIn(folder) : new Map<string, never>();
  }

  take({ Action: action, Test: name, Output: output, Time: time }: Event): void {
    const test = this.tests.get(name) ?? { since: Date.parse(time), text: '' };
    this.tests.set(name, test);
    if (!FRAMING.test(output)) test.text = appendBounded(test.text, output);
    if (action === 'run' && this.startsInsideAnother(name)) this.nested.add(name);
    if (action === 'pause') this.paused.add(name);
    if (action === 'cont') this.paused.delete(name);
    // With `-count=2`, one failure is enough.
    if (test.status !== 'fail') test.status = STATUS[action] ?? test.status;
    if (test.status === 'pass') test.text = '';
  }

  report(retries: boolean): Report {
    for (const [name, test] of this.tests)
      if (test.status === 'fail' && this.failsOnPurpose(name)) test.status = 'pass';
    const own = this.tests.get('');
    const hasPanicked = [...this.tests.values()].some(
      ({ status, text }) => status === 'fail' && PANIC.test(text) && !text.includes(TIME_LIMIT),
    );
    // A test that exits, or meets Go's own time limit, gets no result of its own.
    const unfinished = own?.status === 'fail' && !hasPanicked ? 'fail' : undefined;
    const tests = [...this.tests]
      .filter(([name]) => name !== '' && !name.startsWith('Benchmark') && !this.paused.has(name))
      .map(([name, { since, text, status }]) => ({
        ...this.location(name),
        since,
        message: text,
        status: status ?? unfinished,
        retryKey: retries ? `${this.name} ${name}` : undefined,
        isAttempt: retries,
      }));
    const failed = tests.filter(({ status }) => status === 'fail');
    const parents = new Set(failed.map(({ titles }) => titles.slice(0, -1).join('/')));
    const results = tests.flatMap(({ status, ...test }): Result[] => {
      if (!status || (parents.has(test.titles.join('/')) && test.message.trim() === '')) return [];
      return [{ ...test, status, reason: reasonOf(test.message) }];
    });
    if (own?.status === 'fail' && failed.length === 0) {
      // No test of its own could show that such a package builds again, so the whole suite must.
      const place = this.declarations.size > 0 ? {} : { file: undefined, target: undefined };
      results.push({ ...this.location(''), ...place, status: 'fail', message: own.text });
    }
    const isKiller = ({ titles, status, reason, message = '' }: Result): boolean =>
      titles.length > 0 &&
      status === 'fail' &&
      reason !== 'timeout' &&
      (PANIC.test(message) || !this.tests.get(titles.join('/'))?.status);
    return {
      results,
      killedBy: results.filter(isKiller),
      problem: `The tests of ${this.name} stopped early.`,
      complete: own?.status !== undefined,
      unfinished: tests.filter(({ status }) => !status),
    };
  }

  private startsInsideAnother(name: string): boolean {
    if (name.includes('/') || this.declarations.has(name)) return false;
    return [...this.declarations.keys()].some((other) => {
      const test = this.tests.get(other);
      return test !== undefined && !test.status && !this.paused.has(other);
    });
  }

  /** A test helper is tested by making a test fail inside another, whose result is what counts. */
  private failsOnPurpose(name: string): boolean {
    const [outermost = ''] = name.split('/');
    return this.nested.has(outermost) || this.tests.get(outermost)?.status === 'pass';
  }

  private location(name: string): TestLocation {
    const titles = name === '' ? [] : name.split('/');
    return {
      titles,
      name: name || this.name,
      group: this.name,
      ...(this.declarations.get(titles[0] ?? '') ?? { file: this.folder?.path }),
      target: { runner: 'go', folder: this.startedIn, group: this.name, titles },
    };
  }
}

function reasonOf(message: string): Result['reason'] {
  if (message.includes(TIME_LIMIT)) return 'timeout';
  return PANIC.test(message) || message === '' ? 'error' : 'assertion';
}

/** Go's events name no file. */
function declarationsIn(folder: Folder): Declarations {
  const declarations: Declarations = new Map();
  for (const file of folder.find(['*_test.go'], 1)) {
    for (const [index, line] of folder.text(file).split('\n').entries()) {
      const [, name] = /^func ([^\s(]+)\(/.exec(line) ?? [];
      if (name) declarations.set(name, { file: join(folder.path, file), line: index + 1 });
    }
  }
  return declarations;
}
