import { createHash } from 'node:crypto';
import type { LegReport, Run, Usage, Withheld } from '../formats/run.js';
import { UserError } from '../formats/user-error.js';
import { newRunId } from '../workspace/run-folder.js';
import { Ballot } from './ballot.js';
import { offersOf, type Leg } from './legs.js';
import { outcomesOfLeg } from './merge-outcomes.js';
import type { Proposal } from './proposal.js';

/** Makes one ordinary run of a matrix's. The same legs always give the same run, with the same id. */
export function mergeLegs(legs: readonly Leg[]): Proposal {
  const proposals = legs.flatMap(({ proposal }) => proposal ?? []);
  const proposed = proposals.map(({ run }) => run);
  const [first] = proposed;
  if (!first) {
    throw new UserError(
      'No leg of the matrix left a proposal.',
      'See why its `stage: propose` jobs failed, and that `run-dir` holds their folders.',
    );
  }
  const offers = offersOf(legs);
  const ballot = new Ballot(offers, legs);
  if (offers.length > 0 && ballot.voters === 0) {
    throw new UserError(
      'No leg has verified the proposed patches.',
      'Run `stage: verify` in each leg, and put those folders in `run-dir` beside the proposals.',
    );
  }

  const reports = legs.map((leg) => reportOn(leg, ballot, offers.length > 0));
  const gap = gapIn(reports);
  const outcomes = legs.flatMap(({ shard, proposal, verified }) => {
    const heard = { ballot, gap, verified: ballot.voteOf(shard) && verified };
    return proposal ? outcomesOfLeg({ ...heard, proposed: proposal.run }) : [];
  });
  const isKept = ({ id }: { id: string }): boolean => !ballot.refusalOf(id);
  const all = [...proposed, ...legs.flatMap(({ verified }) => verified ?? [])];
  const run: Run = {
    ...totalsOf(proposed, all),
    version: 1,
    run_id: newRunId(first.head_sha, first.pr_number, digestOf(legs)),
    workflow: 'fix',
    pr_number: first.pr_number,
    head_sha: first.head_sha,
    base_sha: first.base_sha,
    withheld: offers.length === 0 ? sharedReason(proposed) : undefined,
    outcomes,
    patches: proposed.flatMap(({ patches }) => patches).filter(isKept),
    notes: [...new Set(legs.flatMap((leg) => notesOf(leg, ballot, proposed)))],
    legs: reports,
  };

  const patches = new Map(offers.filter(isKept).map(({ id, patch }) => [id, patch]));
  const shown = new Set(outcomes.filter(({ rejected }) => rejected).map(({ id }) => id));
  const rejected = proposals
    .flatMap((proposal) => [...proposal.rejected, ...proposal.patches])
    .filter(([id]) => shown.has(id));
  return { run, patches, rejected: new Map(rejected) };
}

function reportOn({ shard, proposal }: Leg, ballot: Ballot, anyPatch: boolean): LegReport {
  const vote = ballot.voteOf(shard);
  const ran_with = (vote?.patches ?? [])
    .filter(({ id, refusal }) => !refusal && ballot.refusalOf(id))
    .map(({ id }) => id);
  const report = { shard, ran_with, tree: vote?.tree };
  if (!proposal) return { ...report, dead: 'no_proposal' };
  if (proposal.run.withheld === 'aborted') return { ...report, dead: 'aborted' };
  return anyPatch && !vote ? { ...report, dead: 'no_verification' } : report;
}

/** A fix is proven only if every leg ran its suite with the kept patches, and with no other. */
function gapIn(legs: readonly LegReport[]): string | undefined {
  if (legs.some(({ dead }) => dead)) {
    return 'Not every leg of the matrix ran its tests with these patches.';
  }
  return legs.some(({ ran_with }) => ran_with.length > 0)
    ? 'A leg of the matrix tested it only together with a patch that is now left out.'
    : undefined;
}

/** A verification's other notes tell of refusals, which the outcomes do already. */
function notesOf({ shard, proposal }: Leg, ballot: Ballot, proposed: readonly Run[]): string[] {
  const isNew = (doubt: string): boolean => !proposed.some(({ notes }) => notes.includes(doubt));
  const doubts = ballot.voteOf(shard)?.doubts.filter(isNew) ?? [];
  return [...(proposal?.run.notes ?? []), ...doubts.map((doubt) => `Leg ${shard}: ${doubt}`)];
}

function digestOf(legs: readonly Leg[]): string {
  const ids = legs.map((leg) => [leg.shard, leg.proposal?.run.run_id, leg.verified?.run_id]);
  return createHash('sha256').update(JSON.stringify(ids)).digest('hex').slice(0, 8);
}

/** Why no fixer ran, if the legs that have failures agree. */
function sharedReason(runs: readonly Run[]): Withheld | undefined {
  const red = runs.filter(({ outcomes }) => outcomes.length > 0);
  const reasons = new Set(red.map(({ withheld }) => withheld));
  return reasons.size === 1 ? red[0]?.withheld : undefined;
}

type Totals = Pick<
  Run,
  'created_at' | 'fixer' | 'suites' | 'tests' | 'isolated' | 'usage' | 'test_runs' | 'timings'
>;

function totalsOf(proposed: readonly Run[], all: readonly Run[]): Totals {
  const fixers = proposed.flatMap(({ fixer }) => fixer ?? []);
  const suites = proposed.flatMap((run) => run.suites);
  const stages = [...new Set(all.flatMap(({ timings }) => Object.keys(timings)))];
  return {
    created_at: new Date(Math.max(...all.map((run) => Date.parse(run.created_at)))).toISOString(),
    // What `undo` proposes is always a draft.
    fixer: fixers.includes('undo') ? 'undo' : fixers[0],
    suites: [...new Map(suites.map((suite) => [JSON.stringify(suite), suite])).values()],
    tests: sums(
      ['total', 'pass', 'fail', 'skipped'],
      proposed.map(({ tests }) => tests),
    ),
    isolated: all.every(({ isolated }) => isolated),
    usage: totalUsage(all.map(({ usage }) => usage)),
    test_runs: sums(
      ['whole', 'partial'],
      all.flatMap(({ test_runs }) => test_runs ?? []),
    ),
    timings: sums(
      stages,
      all.map(({ timings }) => timings),
    ),
  };
}

function totalUsage(usages: readonly Usage[]): Usage {
  const tokens = [
    'input_tokens',
    'output_tokens',
    'cache_read_tokens',
    'cache_write_tokens',
  ] as const;
  return {
    ...sums(['cost_usd', 'calls', ...tokens], usages),
    unpriced_models: [...new Set(usages.flatMap(({ unpriced_models }) => unpriced_models))],
  };
}

function sums<const K extends readonly string[]>(
  keys: K,
  records: readonly NoInfer<Partial<Record<K[number], number>>>[],
): Record<K[number], number> {
  const sumOf = (key: K[number]): number =>
    records.reduce((sum, record) => sum + (record[key] ?? 0), 0);
  return Object.fromEntries(keys.map((key) => [key, sumOf(key)])) as Record<K[number], number>;
}
