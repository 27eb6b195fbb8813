import { z } from 'zod';

const command = z.string().trim().min(1);
const seconds = z.number().positive().max(86_400);

/** People write a single entry without the dash. */
const strings = z.union([z.array(command), command.transform((one) => [one])]);

const suiteSchema = z.object({
  name: z.string().optional().describe('Shown in reports. Defaults to the folder.'),
  folder: z.string().default('.').describe('Where the command runs.'),
  command: command.optional().describe('Runs the tests. Detected when left out.'),
  report_paths: strings.default([]).describe('Globs of the JUnit XML that the command writes.'),
});

export const configSchema = z.object({
  auto_fix: z.boolean().default(true).describe('Whether failures get a fixer.'),
  test_command: command.optional().describe('Runs the tests. Detected when left out.'),
  report_paths: strings.default([]).describe('Globs of the JUnit XML that the command writes.'),
  suites: z.array(suiteSchema).default([]).describe('Several suites, in place of `test_command`.'),
  build: command.optional().describe('Runs before the tests, and again after each patch.'),
  carry: strings.optional().describe('Globs of the ignored files to copy in. Defaults to all.'),
  setup: strings.default([]).describe('Prepares the worktree. A trailing `&` marks a server.'),
  teardown: strings.default([]).describe('Runs at the end, whatever happened.'),
  per_test_timeout_seconds: seconds.default(120).describe('Limit for re-running one test.'),
  suite_timeout_seconds: seconds.default(1800).describe('Limit for any other command.'),
  fixer: z
    .enum(['claude', 'command', 'undo'])
    .optional()
    .describe('Defaults to `command` when `fixer_command` is set, else to `claude` with a key.'),
  fixer_command: command.optional().describe('Any program that proposes a patch.'),
  models: z
    .object({
      fast: z.string().optional(),
      standard: z.string().optional(),
      deep: z.string().optional(),
    })
    .default({})
    .describe('The model id for each tier.'),
  max_cost_usd: z.number().nonnegative().default(5).describe('What one run may spend on models.'),
  max_fixers: z.int().nonnegative().default(10).describe('How many fixers one run may start.'),
  concurrency: z.int().positive().default(4).describe('How many fixers work side by side.'),
  max_runs_per_pr: z.int().nonnegative().default(10).describe('Automatic fixing runs for one PR.'),
  test_edits: z
    .enum(['confirm', 'never'])
    .default('confirm')
    .describe('Whether a fix may change an existing test, for the author to confirm.'),
  protected_paths: strings.default([]).describe('Globs that no fix may touch.'),
  fix_pre_existing: z.boolean().default(false).describe('Fix what fails on the base too.'),
  fix_flaky: z.boolean().default(false).describe('Fix flaky tests.'),
  hide_env: strings.default([]).describe('More variables (or globs) to hide and redact.'),
  pass_env: z
    .object({ tests: strings.default([]), fixer: strings.default([]) })
    .default({ tests: [], fixer: [] })
    .describe('Hidden variables that the tests or `fixer_command` get all the same.'),
  sign_commits: z.boolean().default(false).describe('Make commits through the API, signed.'),
  labels: strings.default([]).describe('Labels for fix PRs.'),
  draft: z.boolean().default(false).describe('Open every fix PR as a draft.'),
  require_approval: z
    .boolean()
    .default(false)
    .describe('Only a comment or dispatch starts fixing.'),
  base_url: z.string().optional().describe('From the prompt-based PRoctor. Has no effect.'),
  test_focus: z.unknown().optional().describe('From the prompt-based PRoctor. Has no effect.'),
  fix_pr_target_branch: z
    .string()
    .optional()
    .describe("From the prompt-based PRoctor. Has no effect: fix PRs target the PR's own branch."),
});

export type Config = z.infer<typeof configSchema>;

/** What inputs and flags may set. `model` stands for every tier. */
export type ConfigOverrides = Partial<
  Pick<Config, 'test_command' | 'fixer' | 'fixer_command' | 'max_cost_usd'> & { model: string }
>;

export const CONFIG_FILE = '.pr-test.yml';
export const LOCAL_CONFIG_FILE = '.pr-test.local.yml';
