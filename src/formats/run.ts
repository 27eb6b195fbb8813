import { z } from 'zod';
import { FIXER_NAMES } from './config.js';
import { count, list, optional, sha } from './fields.js';
import { OUTCOMES, REFUSED, type RefusedOutcome } from './outcome.js';
import { shardSchema } from './shard.js';
import { NON_TEST_KINDS, summarySchema, type Summary, type TestStatus } from './test-results.js';

/** What is safe as a file's name, and so as a run id. */
export const PLAIN_NAME = /^\w[\w.-]{0,99}$/;
export const PLAIN_NAME_IN_WORDS = 'at most 100 letters, digits, dots, dashes or underscores';

export const runIdSchema = z.string().regex(PLAIN_NAME, `expected ${PLAIN_NAME_IN_WORDS}`);

const proofSchema = z.looseObject({
  /** What the test said before the patch. */
  failed_before: z.string(),
  /** Re-runs the test, from the repository's root. */
  command: z.string(),
  /** Passes in a row after the patch: more than one for a flaky test. */
  passes: count,
  /** Tests that passed before, and still do with all accepted patches. */
  others_passing: count,
  /** For a crash that is cured: how many of the tests that it hid still fail. */
  uncovered: optional(count),
  /** And how many of them pass. */
  uncovered_passing: optional(count),
  /** For a check: it still fails, with faults that the base has too. */
  old_faults: optional(z.boolean()),
});

const testEditSchema = z.looseObject({ file: z.string(), before: z.string(), after: z.string() });

const diagnosisSchema = z.looseObject({
  /** Undoing these lines of the change, together, cures the test. */
  pieces: z.array(z.looseObject({ file: z.string(), line: count, diff: z.string() })),
  /** False when the search ran out of test runs, so fewer lines may do. */
  minimal: z.boolean(),
  runs: count,
});

const diagnosticSchema = z.looseObject({
  file: optional(z.string()),
  line: optional(count),
  rule: optional(z.string()),
  message: z.string(),
});

const checkReportSchema = z.looseObject({
  name: z.string(),
  command: z.string(),
  directory: z.string(),
  /** Before any fix. `pre_existing`: it fails, with no fault that the base lacks. */
  status: z.enum(['pass', 'fail', 'pre_existing', 'unavailable']),
});

const outcomeSchema = z.looseObject({
  id: z.string().min(1),
  /** Absent for a test or a finding. */
  kind: optional(z.enum(NON_TEST_KINDS)),
  name: z.string(),
  outcome: z.enum(OUTCOMES),
  /** Why, in a sentence. */
  detail: z.string(),
  /** Names the same test on any commit, which its id does not. */
  fingerprint: optional(z.string()),
  file: optional(z.string()),
  line: optional(count),
  /** For a check: the first of the faults that the change brought. */
  diagnostics: optional(z.array(diagnosticSchema)),
  /** The first lines of the failure. */
  evidence: optional(z.string()),
  /** For a flaky test with no `proof`: the passes in a row that a fix must show. */
  passes_needed: optional(count),
  /** The id whose patch cured this failure, when it is another's. */
  fixed_by: optional(z.string()),
  proof: optional(proofSchema),
  /** In place of `proof`, for a patch whose runs held but which a rule doubts. */
  observed: optional(proofSchema),
  /** For a fixer's accepted patch: whether the reviewer read it. */
  reviewed: optional(z.boolean()),
  diagnosis: optional(diagnosisSchema),
  /** Set when a refused patch is in `rejected/`. */
  rejected: optional(z.looseObject({ rationale: z.string(), made_test_pass: z.boolean() })),
});

const patchSchema = z.looseObject({
  id: z.string().min(1),
  rationale: z.string(),
  files: z.array(z.string()),
  /** Old and new text of each existing test, fixture or snapshot that the patch changes. */
  test_edits: list(testEditSchema),
});

const usageSchema = z.looseObject({
  cost_usd: z.number().nonnegative(),
  calls: count,
  input_tokens: count,
  output_tokens: count,
  cache_read_tokens: count,
  cache_write_tokens: count,
  /** Models with no known price, whose calls `cost_usd` leaves out. */
  unpriced_models: list(z.string()),
});

const verificationSchema = z.looseObject({
  /** The run id of this shard's own proposal. */
  proposal: runIdSchema,
  /** Every shard's patches, in the order in which they were tried. */
  patches: z.array(
    z.looseObject({
      id: z.string().min(1),
      sha256: z.string(),
      /** Absent when the patch is verified. */
      refusal: optional(z.object({ outcome: z.enum(REFUSED), detail: z.string() })),
    }),
  ),
  /** Where its tests could not tell whether the patches broke something. */
  doubts: list(z.string()),
  /** The tree that its last run of the suite had. */
  tree: optional(sha),
});

const shardReportSchema = z.looseObject({
  shard: shardSchema,
  /** Why it did not finish. */
  dead: optional(z.enum(['no_proposal', 'no_verification', 'aborted'])),
  /** The patches in its last test run that another shard refused. */
  ran_with: list(z.string()),
  /** The tree that it verified. */
  tree: optional(sha),
});

export const runSchema = z.looseObject({
  version: z.literal(1),
  run_id: runIdSchema,
  workflow: z.enum(['fix', 'loop', 'change']),
  created_at: z.iso.datetime(),
  pr_number: optional(z.int().positive()),
  head_sha: sha,
  base_sha: optional(sha),
  fixer: optional(z.enum(FIXER_NAMES)),
  /** Why no fixer ran at all. */
  withheld: optional(
    z.enum([
      'no_key',
      'auto_fix_off',
      'needs_approval',
      'run_limit',
      'fix_pr',
      'aborted',
      'other_leg',
    ]),
  ),
  /** Why the settings for the model cannot work. */
  model_fault: optional(z.string()),
  /** The commands that ran the tests, each with its folder. */
  suites: list(z.looseObject({ directory: z.string(), command: z.string() })),
  tests: summarySchema,
  /** The part of `tests` that is not a test: a build, a plain command, a file that crashed. */
  non_tests: optional(summarySchema),
  checks: optional(z.array(checkReportSchema)),
  /** The steps of CI that PRoctor does not run, each with the reason. */
  not_covered: optional(z.array(z.looseObject({ step: z.string(), reason: z.string() }))),
  /** One for each failure, in id order. */
  outcomes: z.array(outcomeSchema),
  /** One for each file in `patches/`, in the order in which they apply. */
  patches: list(patchSchema),
  /** Whether repository code ran in its own PID namespace. */
  isolated: z.boolean(),
  /** What else the reader of the summary should know. */
  notes: list(z.string()),
  usage: usageSchema,
  /** How often the whole suite ran, and how often only some tests did. */
  test_runs: optional(z.looseObject({ whole: count, partial: count })),
  /** Seconds spent in each stage. */
  timings: z.record(z.string(), z.number()),
  /** The shard of a job matrix that made this run. */
  shard: optional(shardSchema),
  /** The id of the failed job whose last step made this run. */
  job: optional(z.string()),
  /** Set when this run was merged from those of several failed jobs: their shards. */
  jobs: optional(z.array(shardSchema)),
  /** Set by `stage: verify`. */
  verification: optional(verificationSchema),
  /** Set when this run was merged from a matrix's shards. */
  legs: optional(z.array(shardReportSchema)),
});

export type Run = z.infer<typeof runSchema>;
export type RunOutcome = z.infer<typeof outcomeSchema>;
export type RunPatch = z.infer<typeof patchSchema>;
export type CheckReport = z.infer<typeof checkReportSchema>;
export type Coverage = Pick<Run, 'checks' | 'not_covered'>;
export type Proof = z.infer<typeof proofSchema>;
export type TestEdit = z.infer<typeof testEditSchema>;
export type Diagnosis = z.infer<typeof diagnosisSchema>;
export type Usage = z.infer<typeof usageSchema>;
export type Verification = z.infer<typeof verificationSchema>;
export type ShardReport = z.infer<typeof shardReportSchema>;
export type FixerName = NonNullable<Run['fixer']>;
export type Withheld = NonNullable<Run['withheld']>;

export type UnfinishedShard = ShardReport & { dead: NonNullable<ShardReport['dead']> };

export function unfinishedShards({ legs: shards = [] }: Run): UnfinishedShard[] {
  return shards.filter((shard): shard is UnfinishedShard => shard.dead !== undefined);
}

export const NO_USAGE: Usage = {
  cost_usd: 0,
  calls: 0,
  input_tokens: 0,
  output_tokens: 0,
  cache_read_tokens: 0,
  cache_write_tokens: 0,
  unpriced_models: [],
};

/** The counts of real tests alone. */
export function testCountsOf({ tests, non_tests: others }: Run): Summary {
  const less = (key: 'total' | TestStatus): number => tests[key] - (others?.[key] ?? 0);
  return { total: less('total'), pass: less('pass'), fail: less('fail'), skipped: less('skipped') };
}

/** The id of the patch that fixed an accepted failure. */
export function patchIdOf({ id, fixed_by }: RunOutcome): string {
  return fixed_by ?? id;
}

/** The passes in a row that a fix of this failure showed, or would have to. */
export function passesOf({ proof, passes_needed }: RunOutcome): number | undefined {
  return proof?.passes ?? passes_needed;
}

/** An accepted outcome, once its proof is found not to cover the patches. */
export function unproven<T extends Pick<RunOutcome, 'outcome' | 'detail' | 'proof' | 'observed'>>(
  claim: T,
  detail: string,
): T {
  const outcome = claim.outcome === 'test_updated' ? claim.outcome : 'fixed_unverified';
  const earlier = claim.outcome === 'fixed_unverified' ? claim.detail : '';
  const reasons = earlier.includes(detail) ? earlier : `${earlier} ${detail}`.trim();
  return { ...claim, outcome, detail: reasons, proof: undefined, observed: undefined };
}

/** An accepted outcome, once its patch is taken out again. */
export function withdrawn(claim: RunOutcome, outcome: RefusedOutcome, detail: string): RunOutcome {
  return { ...claim, outcome, detail, fixed_by: undefined, proof: undefined, observed: undefined };
}

export const RUNS_FOLDER = '.proctor/runs';

/** A run's folder, from the repository's root. */
export function runPath(runId: string): string {
  return `${RUNS_FOLDER}/${runId}/`;
}
