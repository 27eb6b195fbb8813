import { mkdir, mkdtemp, realpath, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { soleCommand } from '../shell/read.js';
import { shellWords } from '../workspace/shell-words.js';
import type { Shell } from '../workspace/shell.js';
import type { Report, ProbedRun } from '../probes/adapter.js';
import { ADAPTERS } from '../languages/index.js';
import { casesOf, portable } from './cases.js';
import { runPastDeaths, type Attempt } from './deaths.js';
import { installProbes } from '../probes/install.js';
import { watchReportPaths } from '../probes/report-paths.js';
import { adapterOf, expectedCommands, isProbed } from './invocations.js';
import type { Suite } from './suite.js';
import type { TestCase, TestRun } from './test-case.js';
import { judge } from './verdict.js';

export interface RunOptions {
  shell: Shell;
  /** The worktree. */
  root: string;
  /** A folder outside the worktree. */
  scratch: string;
  timeoutMs: number;
  /** Run these, and as little else as the runner allows. */
  only?: readonly TestCase[];
  updateSnapshots?: boolean;
}

/** Runs the project's own command, with a probe ready for every runner that it may start. */
export async function runSuite(suite: Suite, options: RunOptions): Promise<TestRun> {
  if (options.only?.length === 0) return { cases: [], output: '' };
  const { shell, timeoutMs } = options;
  const run = await planRun(suite, options);
  try {
    const attempt = await runPastDeaths(
      (selection) => runProbed(suite, { ...run, ...selection }, shell, timeoutMs),
      run.targets,
      timeoutMs,
    );
    const { results, check } = judge({
      ...attempt,
      expectsReport: suite.reportPaths.length > 0 || run.steps.some(isProbed),
      isSelection: run.targets !== undefined,
      timeoutMs,
    });
    const output = portable(attempt.exit.output, run);
    return { cases: casesOf(suite, results, check, run), output };
  } finally {
    await rm(run.folder, { recursive: true, force: true });
  }
}

async function planRun(suite: Suite, options: RunOptions): Promise<ProbedRun> {
  await mkdir(options.scratch, { recursive: true });
  const [root, cache] = await Promise.all([realpath(options.root), realpath(options.scratch)]);
  const targets = options.only?.map(({ selector }) => selector);
  return {
    root,
    cwd: join(root, suite.directory),
    command: suite.command,
    steps: expectedCommands(suite.command, root, suite.directory),
    folder: await mkdtemp(join(cache, 'run-')),
    cache,
    env: options.shell.env,
    // A case that cannot be selected takes the whole suite.
    targets: targets?.every((target) => target !== undefined) ? targets : undefined,
    excluded: [],
    updateSnapshots: options.updateSnapshots ?? false,
  };
}

async function runProbed(
  suite: Suite,
  run: ProbedRun,
  shell: Shell,
  timeoutMs: number,
): Promise<Attempt> {
  // An earlier attempt's logs would be read as this one's.
  await rm(run.folder, { recursive: true, force: true });
  await mkdir(run.folder, { recursive: true });
  const { command, env } = await instrument(run);
  const readReportPaths = await watchReportPaths(suite.reportPaths, run);

  const exit = await shell.run(command, { cwd: run.cwd, env, timeoutMs });
  const endedAt = Date.now();

  const probed: Report[] = [];
  for (const adapter of ADAPTERS) probed.push(...(await adapter.read(run)));
  return { exit, endedAt, reports: [...probed, ...(await readReportPaths(probed))] };
}

async function instrument(
  run: ProbedRun,
): Promise<{ command: string; env: Record<string, string> }> {
  const { command } = run;
  const probes = await Promise.all(ADAPTERS.map(async (one) => one.instrument(run)));
  const called = adapterOf(soleCommand(command));
  const extra = (called && probes[ADAPTERS.indexOf(called)]?.arguments) || [];
  const amended = probes.reduce((text, { amend }) => amend?.(text) ?? text, command);
  return {
    command: `${amended} ${shellWords(extra)}`.trimEnd(),
    env: await installProbes(run, probes),
  };
}
