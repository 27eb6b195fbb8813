import { groupedBy } from '../formats/collections.js';
import { firstLine } from '../formats/text.js';
import type { Result } from '../probes/adapter.js';

type Entry = Pick<Result, 'status' | 'message' | 'retryKey' | 'isAttempt' | 'isInferred'>;

/**
 * Keeps only the last attempt at a test that its runner retried. Reports do not mark attempts, so
 * they are told from tests of one name by their pattern: all but the last fail, and in one way.
 */
export function withoutRetries<T extends Entry>(
  entries: readonly T[],
  exitedWithZero = false,
): T[] {
  const keyed = entries.filter(({ retryKey }) => retryKey !== undefined);
  const groups = [...groupedBy(keyed, ({ retryKey }) => retryKey).values()];
  const repeated = groups.filter((group) => group.length > 1);
  const retried = repeated.filter(looksRetried);
  const exhausted = retried.filter((group) => group.every(failed));
  // One failure and then a pass may as well be two tests, so that takes more evidence.
  const isEveryFailureRetried =
    retried.flat().filter(failed).length === entries.filter(failed).length;
  const retriesEveryFailure =
    exhausted.length > 0 && retried.length === repeated.length && isEveryFailureRetried;
  // A command that exits 0 beside a test that stays failed only writes a report, and shows nothing.
  const isGreen = exitedWithZero && exhausted.length === 0 && isEveryFailureRetried;
  const merged = retried.filter(
    (group) => isGreen || retriesEveryFailure || group.every(failed) || group[0]?.isAttempt,
  );
  const superseded = new Set(merged.flatMap((group) => group.slice(0, -1)));
  const last = new Set(merged.map((group) => group.at(-1)));
  return entries
    .filter((entry) => !superseded.has(entry))
    .map((entry) => (last.has(entry) && !entry.isAttempt ? { ...entry, isInferred: true } : entry));
}

function looksRetried(group: readonly Entry[]): boolean {
  const errors = new Set(group.filter(failed).map(errorOf));
  return (
    group.slice(0, -1).every(failed) && group.at(-1)?.status !== 'skipped' && errors.size === 1
  );
}

/** Without the numbers, which may differ from one attempt to the next. */
function errorOf({ message = '' }: Entry): string {
  return firstLine(message)
    .split(/\W+/)
    .filter((word) => !/\d/.test(word))
    .join(' ');
}

function failed({ status }: Entry): boolean {
  return status === 'fail';
}
