import { createHash } from 'node:crypto';
import type { Check, Diagnostic } from '../checks/check.js';
import { groupedBy } from '../formats/collections.js';
import type { TriagedOutcome } from '../formats/outcome.js';
import type { TestResult } from '../formats/test-results.js';
import { clip } from '../formats/text.js';
import type { TestCase } from '../runners/test-case.js';
import type { ObservedStatus } from './observation.js';

export interface Failure {
  /** As `test-results.json` has it. */
  result: TestResult;
  /** What we run for it. Absent for a check, and for a supplied result that nothing can re-run. */
  test?: TestCase;
  /** Set when it is a check that fails. The faults that it has on `since` too do not count. */
  check?: Check & { since?: string; diagnostics: readonly Diagnostic[] };
  /** The commit on which it fails: the head, or the one whose patches uncovered it. */
  commit: string;
  /** Only beside the other tests can it fail, or pass, so its check is the whole suite. */
  needsSuite?: boolean;
  /** Alone it fails with another error than in the suite, a sign that it needs an earlier test. */
  differsAlone?: boolean;
  /** For a flaky test: the passes in a row that prove a fix. */
  passesNeeded?: number;
  /** What became of it on the base, if triage ran it there. */
  onBase?: ObservedStatus;
  /** Why triage does not blame the change for it. */
  excuse?: { outcome: TriagedOutcome; detail: string };
}

export type RunnableFailure = Failure & { test: TestCase };

export function canRerun({ test, check }: Failure): boolean {
  return (test ?? check) !== undefined;
}

export function isRunnable(failure: Failure): failure is RunnableFailure {
  return failure.test !== undefined;
}

/** Whether a pass would mean something: triage saw it fail every time, and for no outside cause. */
export function failsReliably({ excuse, passesNeeded }: Failure): boolean {
  return (excuse === undefined || excuse.outcome === 'pre_existing') && passesNeeded === undefined;
}

export function nameOf({ result }: Failure): string {
  return result.name ?? result.id;
}

/** Names the same test on any commit, which its id does not. */
export function fingerprintOf(failure: Failure): string {
  if (failure.check) return fingerprintOfTest({ key: `check ${failure.check.name}` });
  return fingerprintOfTest(
    failure.test ?? { key: `${failure.result.file ?? ''}\n${nameOf(failure)}` },
  );
}

export function fingerprintOfTest({ key }: Pick<TestCase, 'key'>): string {
  return createHash('sha256').update(key).digest('hex').slice(0, 10);
}

/** The first lines of how it failed. */
export function evidenceOf({ result }: Failure): string {
  return clip(result.evidence, 1000);
}

/** All that is known of how it failed. */
export function outputOf({ result, test }: Failure): string {
  return test?.status === 'fail' && test.message
    ? test.message
    : (result.output_excerpt ?? result.evidence);
}

/** Whether it can be re-run without the rest of its suite. */
export function runsAlone({ test, needsSuite }: RunnableFailure): boolean {
  return !needsSuite && test.selector !== undefined;
}

/** Whether it can share a short run with others. A hanging test would take them down with it. */
export function runsAlongside(failure: RunnableFailure): boolean {
  return runsAlone(failure) && failure.test.reason !== 'timeout';
}

/** Splits failures into groups that one run each can check. */
export function inBatches<T extends RunnableFailure>(failures: readonly T[]): T[][] {
  return [...groupedBy(failures, batchOf).values()];
}

function batchOf(failure: RunnableFailure): string {
  if (failure.needsSuite) return 'all';
  if (failure.test.selector === undefined) return `all of ${failure.test.suite}`;
  return runsAlongside(failure) ? 'quick' : 'hanging';
}
