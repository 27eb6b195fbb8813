import { createHash } from 'node:crypto';
import type { Coverage, ShardReport, Run, Usage, Withheld } from '../formats/run.js';
import { UserError } from '../formats/user-error.js';
import { newRunId } from '../workspace/run-folder.js';
import { ShardVerdicts } from './shard-verdicts.js';
import { patchesOfShards, type Shard } from './shards.js';
import { outcomesOfShard } from './merge-outcomes.js';
import type { ProposedRun } from './proposal.js';

/** Merges a matrix's runs into one. The same shards always give the same run, with the same id. */
export function mergeShards(shards: readonly Shard[]): ProposedRun {
  const proposals = shards.flatMap(({ proposal }) => proposal ?? []);
  const proposed = proposals.map(({ run }) => run);
  const [first] = proposed;
  if (!first) {
    throw new UserError(
      'No leg of the matrix left a proposal.',
      'See why its `stage: propose` jobs failed, and that `run-dir` holds their folders.',
    );
  }
  const allPatches = patchesOfShards(shards);
  const verdicts = new ShardVerdicts(allPatches, shards);
  if (allPatches.length > 0 && verdicts.isEmpty) {
    throw new UserError(
      'No leg has verified the proposed patches.',
      'Run `stage: verify` in each leg, and put those folders in `run-dir` beside the proposals.',
    );
  }

  const reports = shards.map((shard) => reportOn(shard, verdicts, allPatches.length > 0));
  const doubt = whyUnproven(reports);
  const outcomes = shards.flatMap(({ name, proposal, verified }) => {
    const runs = { verdicts, doubt, verified: verdicts.verificationOf(name) && verified };
    return proposal ? outcomesOfShard({ ...runs, proposed: proposal.run }) : [];
  });
  const isKept = ({ id }: { id: string }): boolean => !verdicts.refusalOf(id);
  const all = [...proposed, ...shards.flatMap(({ verified }) => verified ?? [])];
  const run: Run = {
    ...totalsOf(proposed, all),
    ...coverageOfShards(proposed),
    version: 1,
    run_id: newRunId(first.head_sha, first.pr_number, digestOf(shards)),
    workflow: 'fix',
    pr_number: first.pr_number,
    head_sha: first.head_sha,
    base_sha: first.base_sha,
    withheld: sharedReason(proposed),
    outcomes,
    patches: proposed.flatMap(({ patches }) => patches).filter(isKept),
    notes: [...new Set(shards.flatMap((shard) => notesOf(shard, verdicts, proposed)))],
    legs: reports,
  };

  const patches = new Map(allPatches.filter(isKept).map(({ id, patch }) => [id, patch]));
  const shown = new Set(outcomes.filter(({ rejected }) => rejected).map(({ id }) => id));
  const rejected = proposals
    .flatMap((proposal) => [...proposal.rejected, ...proposal.patches])
    .filter(([id]) => shown.has(id));
  return { run, patches, rejected: new Map(rejected) };
}

function reportOn(
  { name, proposal }: Shard,
  verdicts: ShardVerdicts,
  anyPatch: boolean,
): ShardReport {
  const verification = verdicts.verificationOf(name);
  const ran_with = (verification?.patches ?? [])
    .filter(({ id, refusal }) => !refusal && verdicts.refusalOf(id))
    .map(({ id }) => id);
  const report = { shard: name, ran_with, tree: verification?.tree };
  if (!proposal) return { ...report, dead: 'no_proposal' };
  if (proposal.run.withheld === 'aborted') return { ...report, dead: 'aborted' };
  return anyPatch && !verification ? { ...report, dead: 'no_verification' } : report;
}

/** A fix is proven only if every shard ran its suite with the kept patches, and with no other. */
function whyUnproven(shards: readonly ShardReport[]): string | undefined {
  if (shards.some(({ dead }) => dead)) {
    return 'Not every leg of the matrix ran its tests with these patches.';
  }
  return shards.some(({ ran_with }) => ran_with.length > 0)
    ? 'A leg of the matrix tested it only together with a patch that is now left out.'
    : undefined;
}

/** Of a verification, only the doubts: its notes repeat refusals that the outcomes show. */
function notesOf(
  { name, proposal }: Shard,
  verdicts: ShardVerdicts,
  proposed: readonly Run[],
): string[] {
  const isNew = (doubt: string): boolean => !proposed.some(({ notes }) => notes.includes(doubt));
  const doubts = verdicts.verificationOf(name)?.doubts.filter(isNew) ?? [];
  return [...(proposal?.run.notes ?? []), ...doubts.map((doubt) => `Leg ${name}: ${doubt}`)];
}

export function digestOf(shards: readonly Shard[]): string {
  const ids = shards.map((shard) => [
    shard.name,
    shard.proposal?.run.run_id,
    shard.verified?.run_id,
  ]);
  return createHash('sha256').update(JSON.stringify(ids)).digest('hex').slice(0, 8);
}

/** Why no fixer ran, if the shards that have failures agree. */
export function sharedReason(runs: readonly Run[]): Withheld | undefined {
  const red = runs.filter(({ outcomes }) => outcomes.length > 0);
  const reasons = new Set(red.map(({ withheld }) => withheld));
  return reasons.size === 1 ? red[0]?.withheld : undefined;
}

/** A check that ends differently in two shards is listed with each result. */
function coverageOfShards(runs: readonly Run[]): Coverage {
  const checks = distinct(runs.flatMap((run) => run.checks ?? []));
  const steps = distinct(runs.flatMap((run) => run.not_covered ?? []));
  return {
    checks: checks.length > 0 ? checks : undefined,
    not_covered: steps.length > 0 ? steps : undefined,
  };
}

function distinct<T>(records: readonly T[]): T[] {
  return [...new Map(records.map((record) => [JSON.stringify(record), record])).values()];
}

const COUNTS = ['total', 'pass', 'fail', 'skipped'] as const;

type Totals = Pick<
  Run,
  | 'created_at'
  | 'fixer'
  | 'model_fault'
  | 'suites'
  | 'tests'
  | 'non_tests'
  | 'isolated'
  | 'usage'
  | 'test_runs'
  | 'timings'
>;

export function totalsOf(proposed: readonly Run[], all: readonly Run[]): Totals {
  const fixers = proposed.flatMap(({ fixer }) => fixer ?? []);
  const suites = proposed.flatMap((run) => run.suites);
  const nonTests = proposed.flatMap(({ non_tests }) => non_tests ?? []);
  const stages = [...new Set(all.flatMap(({ timings }) => Object.keys(timings)))];
  return {
    created_at: new Date(Math.max(...all.map((run) => Date.parse(run.created_at)))).toISOString(),
    // What `undo` proposes is always a draft.
    fixer: fixers.includes('undo') ? 'undo' : fixers[0],
    model_fault: proposed.find(({ model_fault }) => model_fault)?.model_fault,
    suites: distinct(suites),
    tests: sums(
      COUNTS,
      proposed.map(({ tests }) => tests),
    ),
    non_tests: nonTests.length > 0 ? sums(COUNTS, nonTests) : undefined,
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
