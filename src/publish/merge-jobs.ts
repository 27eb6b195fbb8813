import { inWords } from '../formats/text.js';
import { groupedBy } from '../formats/collections.js';
import { isAccepted } from '../formats/outcome.js';
import {
  patchIdOf,
  unproven,
  withdrawn,
  type Run,
  type RunOutcome,
  type RunPatch,
} from '../formats/run.js';
import { idInShard } from '../formats/shard.js';
import { UserError } from '../formats/user-error.js';
import { newRunId } from '../workspace/run-folder.js';
import { digestOf, sharedReason, totalsOf } from './merge-shards.js';
import type { ProposedRun } from './proposal.js';
import { patchesOfShards, type Shard } from './shards.js';

/** A failure, and the job in which it was seen. */
interface Sighting {
  run: Run;
  outcome: RunOutcome;
}

/**
 * Merges the runs of several failed jobs, none of which saw another's patches. A failure that legs
 * share is told once. `results` has how each job of the workflow ended, by its id.
 */
export function mergeJobs(
  shards: readonly Shard[],
  results: Record<string, string> = {},
): ProposedRun {
  const proposals = shards.flatMap(({ proposal }) => proposal ?? []);
  const runs = proposals.map(({ run }) => run);
  const [first] = runs;
  if (!first) throw new UserError('No job left a run for this commit.', 'Run the jobs again.');

  const offers = patchesOfShards(shards);
  const originalOf = (id: string): string => {
    const digest = offers.find((offer) => offer.id === id)?.sha256;
    return offers.find(({ sha256 }) => sha256 === digest)?.id ?? id;
  };
  const sightings = runs.flatMap((run) => run.outcomes.map((outcome) => ({ run, outcome })));
  const groups = [...groupedBy(sightings, failureOf).values()].map((group) =>
    group.toSorted((a, b) => rankOf(a) - rankOf(b)),
  );
  const outcomes = groups
    .flatMap((group) => group[0]?.outcome ?? [])
    .map((one) => {
      const patchId = originalOf(patchIdOf(one));
      return patchId === patchIdOf(one) ? one : { ...one, fixed_by: patchId };
    });
  const cures = new Set(outcomes.filter(({ outcome }) => isAccepted(outcome)).map(patchIdOf));
  // Where two patches clash the later is left out, and a formatter's is the cheaper to make again.
  const patches = runs
    .toSorted((a, b) => Number(fixesTests(b)) - Number(fixesTests(a)))
    .flatMap((run) => run.patches)
    .filter(({ id }) => cures.has(id));
  const lacking = runs.filter((run) => run.patches.some(({ id }) => !cures.has(originalOf(id))));

  const run: Run = {
    ...totalsOf(runs, runs),
    version: 1,
    run_id: newRunId(first.head_sha, first.pr_number, digestOf(shards)),
    workflow: 'fix',
    pr_number: first.pr_number,
    head_sha: first.head_sha,
    base_sha: first.base_sha,
    withheld:
      patches.length === 0
        ? sharedReason(runs.filter(({ withheld }) => withheld !== 'other_leg'))
        : undefined,
    checks: runs.flatMap(({ checks = [] }) => checks),
    outcomes: outcomes.map((one) =>
      isAccepted(one.outcome) && lacking.some((its) => its.outcomes.some(({ id }) => id === one.id))
        ? unproven(one, WITH_LEFT_OUT)
        : one,
    ),
    patches,
    notes: [
      ...new Set([
        ...(patches.length > 0 ? [PROVEN_ALONE] : []),
        ...groups.flatMap(noteOnShared),
        ...notesOnUntried(runs, outcomes, results),
        ...runs.flatMap(({ notes }) => notes),
      ]),
    ],
    jobs: runs.flatMap(({ shard }) => shard ?? []),
  };
  return {
    run,
    patches: new Map(offers.filter(({ id }) => cures.has(id)).map(({ id, patch }) => [id, patch])),
    rejected: new Map(proposals.flatMap(({ rejected }) => [...rejected])),
  };
}

const PROVEN_ALONE =
  "Each fix was proven only in the job that its id names, without other jobs' fixes. No other job or leg has run with it.";
const WITH_LEFT_OUT = 'Its job tested it only together with a patch that is now left out.';

/** The outcomes of merged jobs, once it is known which of their patches apply together. */
export function outcomesTogether(run: Run, applied: readonly RunPatch[]): RunOutcome[] {
  const longestFirst = run.jobs?.toSorted((a, b) => b.length - a.length) ?? [];
  const jobOf = (id: string): string | undefined =>
    longestFirst.find((shard) => id.startsWith(idInShard(shard, '')));
  const leftOut = run.patches.filter(({ id }) => !applied.some((one) => one.id === id));
  return run.outcomes.map((one) => {
    if (!isAccepted(one.outcome)) return one;
    const patch = applied.find(({ id }) => id === patchIdOf(one));
    if (!patch) {
      const detail =
        "Its fix clashes with another job's, and is left out. Merge the fix PR, and the next run takes it up if it still fails.";
      return withdrawn(one, 'bad_patch', detail);
    }
    if (leftOut.some(({ id }) => jobOf(id) === jobOf(patch.id)))
      return unproven(one, WITH_LEFT_OUT);
    const shared = applied
      .filter(({ id }) => jobOf(id) !== jobOf(patch.id))
      .flatMap(({ files }) => files)
      .find((file) => patch.files.includes(file));
    return shared === undefined
      ? one
      : unproven(one, `Another job's fix changes ${shared} too, and no job has run with both.`);
  });
}

/** A check's fingerprint is only its name, which legs may share while they check other files. */
function failureOf({
  run,
  outcome: { id, name, fingerprint = id, diagnostics },
}: Sighting): string {
  const files = diagnostics?.map(({ file }) => file);
  const check = files?.length === 0 ? run.checks?.find((one) => one.name === name) : undefined;
  return JSON.stringify([run.job, fingerprint, files, check?.directory, check?.command]);
}

/** The leg that got furthest with a failure speaks for it. */
function rankOf({ outcome: { outcome } }: Sighting): number {
  return isAccepted(outcome) ? 0 : outcome === 'no_fixer' ? 2 : 1;
}

function fixesTests({ outcomes }: Run): boolean {
  return outcomes.some(({ kind, outcome }) => kind !== 'check' && isAccepted(outcome));
}

function noteOnShared([first, ...others]: readonly Sighting[]): string[] {
  if (!first || others.length === 0) return [];
  const legs = inWords(others.flatMap(({ run }) => run.shard ?? []));
  return [`What fails in ${first.run.shard ?? ''} and also in ${legs} is listed once.`];
}

function notesOnUntried(
  runs: readonly Run[],
  outcomes: readonly RunOutcome[],
  results: Record<string, string>,
): string[] {
  const silent = Object.keys(results).filter(
    (id) => /failure|cancelled/.test(results[id] ?? '') && !runs.some(({ job }) => job === id),
  );
  const waits = runs.some(
    (run) =>
      run.withheld === 'other_leg' &&
      outcomes.some(
        ({ id, outcome }) => outcome === 'no_fixer' && run.outcomes.some((own) => own.id === id),
      ),
  );
  return [
    ...silent.map((id) => `The job ${id} did not pass either, and left no run: see its summary.`),
    ...(waits
      ? [
          'A leg has a failure that the fixing leg lacks. With `actions: read` it gets a fixer once its leg is the first to fail.',
        ]
      : []),
  ];
}
