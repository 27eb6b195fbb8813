import { idInShard } from '../formats/shard.js';
import { testId, type TestResult } from '../formats/test-results.js';
import { clip, compareText } from '../formats/text.js';
import { excerptOf } from '../proof/cause.js';
import type { Failure } from '../proof/failure.js';
import type { TestCase } from '../runners/test-case.js';
import type { RepairEnvironment } from './environment.js';

/** Gives the tests of a run their ids. Those follow files and declarations, so they are stable. */
export function numberTests(
  { tester, shard }: Pick<RepairEnvironment, 'tester' | 'shard'>,
  cases: readonly TestCase[],
  commit: string,
  lastNumber = 0,
): Failure[] {
  const suites = [...new Set(cases.map(({ suite }) => suite))];
  const byPlace = (a: TestCase, b: TestCase): number =>
    suites.indexOf(a.suite) - suites.indexOf(b.suite) || compareText(a.file, b.file);
  return cases.toSorted(byPlace).map((test, index) => {
    const { name, file, status, reason, message } = test;
    const id = idInShard(shard, testId(lastNumber + index + 1));
    const result: TestResult = { id, status, evidence: evidenceIn(test), name, file };
    if (test.kind !== 'test') result.kind = test.kind;
    if (status !== 'fail') return { test, commit, result };
    const details = { reason, command: tester.commandFor(test), output_excerpt: message };
    return { test, commit, result: { ...result, ...details } };
  });
}

export function lastNumberAmong(items: readonly { id: string }[], prefix: 't' | 'c' = 't'): number {
  const numbered = new RegExp(`(?:^|-)${prefix}-(\\d+)$`);
  return items.reduce((last, { id }) => Math.max(last, Number(numbered.exec(id)?.[1] ?? 0)), 0);
}

function evidenceIn({ kind, status, message }: TestCase): string {
  if (status !== 'fail') return status === 'pass' ? 'passed' : 'skipped';
  return clip(excerptOf(message, kind === 'command'), 1000) || 'failed';
}
