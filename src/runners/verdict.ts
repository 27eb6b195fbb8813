import type { FailureReason } from '../formats/test-results.js';
import type { Exit } from '../workspace/process.js';
import type { Report, Result, Subject } from './adapter.js';

export interface Evidence {
  exit: Exit;
  reports: Report[];
  /** The command is known to start a runner, or to write JUnit XML. */
  expectsReport: boolean;
  /** Only some tests were asked for. */
  isSelection: boolean;
  timeoutMs: number;
  endedAt: number;
}

/** What the command's exit says beyond its reports. */
export type Check = Pick<Result, 'status' | 'reason' | 'message'>;

const CANNOT_START = [126, 127];
const NOT_INSTALLED =
  /No module named '?pytest\b|npx canceled due to missing packages|Failed to spawn: `|(Error|exit code) 12[67]$|JAVA_HOME .*not (set|defined)/m;

/** A test that ran this long, or for a quarter of the limit, did not just happen to be running. */
const HANG_MS = 60_000;

/** Decides what a run showed. Nothing passes on an exit code alone where a report was due. */
export function judge(evidence: Evidence): { results: Result[]; check?: Check } {
  const { exit, reports } = evidence;
  if (exit.timedOut) return judgeTimeout(evidence);
  // A runner that broke off may have lost failures, so its passes prove nothing.
  const results = reports.flatMap(({ results: all, complete }) =>
    complete ? all : all.filter(isFailure),
  );
  return { results, check: checkOf(evidence) };
}

function checkOf({ exit, reports, expectsReport, isSelection }: Evidence): Check | undefined {
  const failure = (reason: FailureReason, headline: string): Check => ({
    status: 'fail',
    reason,
    message: `${headline}\n\n${exit.output}`,
  });
  const exited = `The command exited with code ${exit.code ?? 'unknown'}`;
  const unexplained = reports.filter(({ results }) => !results.some(isFailure));
  const brokeOff = unexplained.some(({ complete }) => !complete);
  const runnerFailed = unexplained.find(({ exitCode, results }) => exitCode && results.length > 0);

  if (exit.code === 0) {
    if (reports.length === 0 && !expectsReport && !isSelection) return { status: 'pass' };
    if (reports.length === 0 || brokeOff) {
      const cut = reports.map(({ problem }) => problem).find(Boolean);
      return failure('missing', `${exited} but left no complete test report. ${cut ?? ''}`.trim());
    }
    return (
      runnerFailed && failure('error', 'The test runner failed, though none of its tests did.')
    );
  }
  if (!brokeOff && !runnerFailed) {
    if (unexplained.length < reports.length) return undefined;
    // What fails after the chosen tests passed, such as a coverage threshold, is not about them.
    if (isSelection && reports.some((one) => one.exitCode === 0 && one.results.length > 0)) {
      return undefined;
    }
  }
  const cannotStart = CANNOT_START.includes(exit.code ?? 0) || NOT_INSTALLED.test(exit.output);
  return failure(cannotStart ? 'environment' : 'error', `${exited}.`);
}

function judgeTimeout(evidence: Evidence): { results: Result[]; check?: Check } {
  const { exit, reports, timeoutMs, endedAt } = evidence;
  const message = `Still running when the limit of ${timeoutMs / 1000} s was reached.`;
  const timeout = { status: 'fail', reason: 'timeout', message } as const;
  const startedBy = endedAt - Math.min(HANG_MS, timeoutMs / 4);
  const hanging = reports
    .flatMap(({ unfinished = [], complete }) => (complete ? [] : innermost(unfinished)))
    .filter(({ since = 0 }) => since <= startedBy)
    .map((subject) => ({ ...subject, ...timeout }));
  const results = [...reports.flatMap((report) => report.results), ...hanging];
  if (hanging.length > 0) return { results };
  return { results, check: { ...timeout, message: `${message}\n\n${exit.output}` } };
}

/** A file or group is unfinished only because a test in it is. */
function innermost<T extends Subject>(subjects: T[]): T[] {
  const holds = (outer: T, inner: T): boolean =>
    outer.file === inner.file &&
    outer.titles.length < inner.titles.length &&
    outer.titles.every((title, index) => title === inner.titles[index]);
  return subjects.filter((outer) => !subjects.some((inner) => holds(outer, inner)));
}

function isFailure({ status }: Result): boolean {
  return status === 'fail';
}
