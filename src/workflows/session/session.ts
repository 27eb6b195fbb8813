import { posix } from 'node:path';
import type { Model } from '../../agent/model.js';
import type { Config, ConfigOverrides } from '../../formats/config.js';
import type { Progress } from '../../formats/progress.js';
import { UserError } from '../../formats/user-error.js';
import { Tester } from '../../proof/tester.js';
import { detectSuites } from '../../runners/detect.js';
import type { Suite } from '../../runners/suite.js';
import { hiddenValues, scrubEnvironment, type Environment } from '../../workspace/environment.js';
import { canIsolate } from '../../workspace/isolation.js';
import { PreparedWorktree } from '../../workspace/prepared-worktree.js';
import { newRunId, RunFolder } from '../../workspace/run-folder.js';
import { withScratch } from '../../workspace/scratch.js';
import { Secrets } from '../../workspace/secrets.js';
import { openSubject, type OpenSubject, type Subject } from './subject.js';

export interface SessionRequest {
  cwd: string;
  env: Environment;
  signal: AbortSignal;
  progress: Progress;
  subject: Subject;
  overrides: ConfigOverrides;
  modelAccess?: { apiKey: string; baseUrl?: string };
  runId?: string;
  /** Names this leg of a job matrix. */
  shard?: string;
}

export interface Workbench {
  worktree: PreparedWorktree;
  tester: Tester;
}

/** What every workflow works with, from the moment that the change is at hand until clean-up. */
export interface Session extends OpenSubject {
  runId: string;
  shard?: string;
  folder: RunFolder;
  secrets: Secrets;
  signal: AbortSignal;
  /** Removes secrets from what it is told. */
  progress: Progress;
  /** Absent when there is no key. */
  model?: Model;
  isolated: boolean;
  /** The environment that `pass_env.fixer` adds for a `fixer_command`. */
  fixerEnv: Record<string, string>;
  /** Prepares the worktree on the first call, as that can take minutes. */
  workbench(): Promise<Workbench>;
  /** Adds a task's duration to `timings`. */
  timed<T>(name: string, task: () => Promise<T>): Promise<T>;
  /** As `timed`, and tells the user. */
  stage<T>(name: string, announcement: string, task: () => Promise<T>): Promise<T>;
  timings: Record<string, number>;
}

/** Runs a workflow in a scratch copy, which is gone afterwards with every process that it started. */
export async function withSession<T>(
  request: SessionRequest,
  workflow: (session: Session) => Promise<T>,
): Promise<T> {
  if (process.platform !== 'linux' && process.platform !== 'darwin') {
    throw new UserError('PRoctor runs on Linux and macOS.', 'On Windows, run it in WSL.');
  }
  return withScratch(async (scratch) => {
    const ending = new AbortController();
    const signal = AbortSignal.any([request.signal, ending.signal]);
    const opened: PreparedWorktree[] = [];
    try {
      return await workflow(await open({ ...request, signal }, scratch, opened));
    } finally {
      // After an error, work that ran beside the failed part may still be under way.
      ending.abort();
      for (const worktree of opened) await worktree.close();
    }
  });
}

async function open(
  request: SessionRequest,
  scratch: string,
  opened: PreparedWorktree[],
): Promise<Session> {
  const { env, signal, subject, modelAccess } = request;
  const remote = subject.kind === 'pull_request' ? subject.remote : undefined;
  const credentials = [modelAccess?.apiKey, remote?.token].filter((value) => value !== undefined);
  const secrets = new Secrets(credentials);
  const { redact } = secrets;
  const progress = redacting(request.progress, redact);

  const openedSubject = await openSubject({ ...request, progress }, scratch);
  const { checkout, repository, config, change, headSha, prNumber } = openedSubject;
  secrets.add(hiddenValues(env, config.hide_env));
  secrets.addVariables(env);
  const envFor = (pass: readonly string[]): Record<string, string> =>
    scrubEnvironment(env, { hide: config.hide_env, pass, credentials });
  const testEnv = envFor(config.pass_env.tests);

  const runId = request.runId ?? newRunId(headSha, prNumber);
  const folder = await RunFolder.create(checkout.root, runId, redact);
  const isolated = await canIsolate(testEnv);

  const timings: Record<string, number> = {};
  const timed: Session['timed'] = async (name, task) => {
    const started = performance.now();
    const result = await task();
    timings[name] = Math.round((timings[name] ?? 0) * 1000 + performance.now() - started) / 1000;
    return result;
  };
  const stage: Session['stage'] = (name, announcement, task) => {
    progress.step(announcement);
    return timed(name, task);
  };

  const suitesIn = (root: string): Promise<Suite[]> =>
    detectSuites(root, openedSubject.directory, config);
  const prepare = async (): Promise<Workbench> => {
    const worktree = await PreparedWorktree.open({
      repository,
      checkout,
      commit: change.head,
      directories: suiteDirectories(openedSubject.directory, config),
      detectDirectories: async (root) => (await suitesIn(root)).map(({ directory }) => directory),
      config,
      shell: {
        env: testEnv,
        isolated,
        timeoutMs: config.suite_timeout_seconds * 1000,
        signal,
        redact,
      },
      secrets,
      progress,
      remote,
    });
    opened.push(worktree);
    const suites = await suitesIn(worktree.path);
    const saveLog = (name: string, text: string): Promise<void> =>
      folder.writeText(`logs/${name}`, text);
    return {
      worktree,
      tester: new Tester({ repository, worktree, suites, limits: config, redact, saveLog }),
    };
  };
  let workbench: Promise<Workbench> | undefined;

  return {
    ...openedSubject,
    runId,
    shard: request.shard,
    folder,
    secrets,
    signal,
    progress,
    isolated,
    timings,
    timed,
    stage,
    fixerEnv: Object.fromEntries(
      Object.entries(envFor(config.pass_env.fixer)).filter(([name]) => !(name in testEnv)),
    ),
    workbench: () => (workbench ??= stage('workspace', 'Preparing a scratch copy', prepare)),
    // The SDK is a third of all our code, so it loads only with a key.
    model:
      modelAccess &&
      new (await import('../../agent/model.js')).Model({
        ...modelAccess,
        models: config.models,
        maxCostUsd: config.max_cost_usd,
        redact,
        signal,
        saveTranscript: (name, transcript) =>
          folder.writeJson(`transcripts/${name}.json`, transcript),
      }),
  };
}

function suiteDirectories(directory: string, { suites }: Config): string[] {
  return [...new Set([directory, ...suites.map(({ folder }) => posix.join(directory, folder))])];
}

function redacting(progress: Progress, redact: (text: string) => string): Progress {
  const through = (method: keyof Progress) => (text: string) => {
    progress[method](redact(text));
  };
  return { step: through('step'), detail: through('detail'), warn: through('warn') };
}
