import { TRIAGED } from '../formats/outcome.js';
import type { Run } from '../formats/run.js';
import type { Status } from './markers.js';

/** The marker shares the comment's 65,000 characters with the report. */
const MAX_ID_BYTES = 9000;

const NO_FIXER_RAN: readonly string[] = [...TRIAGED, 'no_fixer'];

/** The status after a run. Publishing the same run again changes nothing. */
export function nextStatus(previous: Status | undefined, run: Run, automatic: boolean): Status {
  const fixersRan = run.outcomes.some(({ outcome }) => !NO_FIXER_RAN.includes(outcome));
  const counts = automatic && fixersRan && previous?.run_id !== run.run_id;
  const pairs = run.outcomes.map(({ id, fingerprint }): [string, string] => [
    id,
    fingerprint ?? id,
  ]);
  let bytes = 0;
  return {
    run_id: run.run_id,
    head_sha: run.head_sha,
    runs: (previous?.runs ?? 0) + (counts ? 1 : 0),
    ids: pairs.filter((pair) => (bytes += Buffer.byteLength(JSON.stringify(pair))) <= MAX_ID_BYTES),
  };
}

/**
 * An id is a position, which a new commit shifts, so it means the test that the comment gave it.
 * While the commit is the same, or before any comment, an id that is not listed stands for itself.
 */
export function resolveIds(
  ids: readonly string[],
  status: Status | undefined,
  headSha: string,
): { named: string[]; unknown: string[] } {
  const listed = new Map(status?.ids);
  const shifted = status !== undefined && status.head_sha !== headSha;
  const find = (id: string): string | undefined => listed.get(id) ?? listed.get(id.toLowerCase());
  return {
    named: ids.map((id) => find(id) ?? id),
    unknown: shifted ? ids.filter((id) => find(id) === undefined) : [],
  };
}
