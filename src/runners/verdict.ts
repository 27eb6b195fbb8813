import type { FailureReason } from '../formats/test-results.js';
import { anyOf } from '../formats/text.js';
import { inAllLanguages } from '../languages/index.js';
import { couldNotStart, type Exit } from '../workspace/process.js';
import type { Report, Result, TestLocation } from '../probes/adapter.js';
import { withoutRetries } from './retries.js';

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

/** The result of the command itself, where its reports do not explain its exit code. */
export type CommandResult = Pick<Result, 'status' | 'reason' | 'message'> & { isPlain?: boolean };

const NOT_INSTALLED = anyOf(
  [/(Error|exit code) 12[67]$/, ...inAllLanguages(({ errors }) => errors?.notInstalled)],
  'm',
);

/** A test that ran this long, or for a quarter of the limit, counts as hanging. */
const HANG_MS = 60_000;

/** Decides what a run showed. Nothing passes on an exit code alone where a report was due. */
export function judge(evidence: Evidence): { results: Result[]; check?: CommandResult } {
  const { exit, reports } = evidence;
  if (exit.timedOut) return judgeTimeout(evidence);
  // A runner that broke off may have lost failures, so its passes prove nothing.
  const results = reports.flatMap(({ results: all, complete }) =>
    complete ? all : all.filter(isFailure),
  );
  return { results: withoutRetries(results, exit.code === 0), check: commandResultOf(evidence) };
}

function commandResultOf(evidence: Evidence): CommandResult | undefined {
  const { exit, reports, expectsReport, isSelection } = evidence;
  const failure = (reason: FailureReason, ...sentences: string[]): CommandResult => ({
    status: 'fail',
    reason,
    message: `${sentences.join(' ').trim()}\n\n${exit.output}`,
  });
  const exited = `The command exited with code ${exit.code ?? 'unknown'}.`;
  const incomplete = reports.find(({ complete }) => !complete);

  if (exit.code === 0 && reports.length === 0) {
    if (!expectsReport && !isSelection) return { status: 'pass' };
    return failure('missing', exited, 'It left no test report.');
  }
  if (incomplete)
    return failure(exit.code === 0 ? 'missing' : 'error', exited, whyIncomplete(incomplete));
  if (reports.some(failedOutsideItsTests)) {
    return failure('error', 'The test runner failed, though none of its tests did.');
  }
  if (exit.code === 0 || explainsExit(evidence)) return undefined;
  const cannotStart = couldNotStart(exit) || NOT_INSTALLED.test(exit.output);
  const isPlain = !expectsReport && reports.length === 0;
  return { ...failure(cannotStart ? 'environment' : 'error', exited), isPlain };
}

function explainsExit({ reports, isSelection }: Evidence): boolean {
  if (reports.some(({ results }) => results.some(isFailure))) return true;
  // What fails after the chosen tests passed, such as a coverage threshold, is not about them.
  return (
    isSelection && reports.some(({ exitCode, results }) => exitCode === 0 && results.length > 0)
  );
}

function failedOutsideItsTests({ exitCode = 0, results }: Report): boolean {
  return exitCode !== 0 && results.length > 0 && !results.some(isFailure);
}

export function whyIncomplete({ problem, unfinished = [] }: Report): string {
  const running = innermost(unfinished).map(
    ({ titles, file }) => titles.filter(Boolean).join(' > ') || file,
  );
  return (
    problem ?? `The runner stopped early${running.length > 0 ? `, in ${running.join(', ')}` : ''}.`
  );
}

function judgeTimeout(evidence: Evidence): { results: Result[]; check?: CommandResult } {
  const { exit, reports, timeoutMs, endedAt } = evidence;
  const message = `Still running when the limit of ${timeoutMs / 1000} s was reached.`;
  const timeout = { status: 'fail', reason: 'timeout', message } as const;
  const startedBy = endedAt - Math.min(HANG_MS, timeoutMs / 4);
  const hanging = reports
    .flatMap(({ unfinished = [], complete }) => (complete ? [] : innermost(unfinished)))
    .filter(({ since = 0 }) => since <= startedBy)
    .map((location) => ({ ...location, ...timeout }));
  const results = [...reports.flatMap((report) => report.results), ...hanging];
  if (hanging.length > 0) return { results };
  const isPlain = !evidence.expectsReport && reports.length === 0;
  return { results, check: { ...timeout, message: `${message}\n\n${exit.output}`, isPlain } };
}

/** A file or group is unfinished only because a test in it is. */
function innermost<T extends TestLocation>(locations: T[]): T[] {
  const holds = (outer: T, inner: T): boolean =>
    outer.file === inner.file &&
    outer.titles.length < inner.titles.length &&
    outer.titles.every((title, index) => title === inner.titles[index]);
  return locations.filter((outer) => !locations.some((inner) => holds(outer, inner)));
}

function isFailure({ status }: Result): boolean {
  return status === 'fail';
}
