import { accessTo } from '../../agent/access.js';
import type { Model } from '../../agent/model.js';
import type { JobPlan } from '../../ci/job-plan.js';
import type { Ci } from '../../ci/read-ci.js';
import type { Progress } from '../../formats/progress.js';
import type { Redact } from '../../formats/text.js';
import { UserError } from '../../formats/user-error.js';
import type { Tester } from '../../proof/tester.js';
import type { RepairEnvironment } from '../../repair/environment.js';
import { scrubEnvironment } from '../../workspace/environment.js';
import { canIsolate } from '../../workspace/shell.js';
import type { PreparedWorktree } from '../../workspace/prepared-worktree.js';
import { newRunId, RunFolder } from '../../workspace/run-folder.js';
import { withScratch } from '../../workspace/scratch.js';
import type { Secrets } from '../../workspace/secrets.js';
import { hiddenBy, secretsOf } from '../secrets.js';
import { findCi } from './find-ci.js';
import { withJobSteps } from './job-steps.js';
import { noModel, openModel } from './open-model.js';
import { openTester } from './open-tester.js';
import { stopwatch } from './stopwatch.js';
import { openSubject, type OpenSubject, type SubjectRequest } from './subject.js';

export interface SessionRequest extends SubjectRequest {
  runId?: string;
  /** Globs, from `cwd`, of reports that another step wrote. They stand in for the first test run. */
  results?: string[];
  /** Names this shard of a job matrix. */
  shard?: string;
  /** The command has a use for the checks alone, should the install of the dependencies fail. */
  mayLackDependencies?: boolean;
  /** With no model, the run stops before it installs or tests anything. */
  needsModel?: boolean;
  /** The steps of the failed job that this run is the last step of. */
  jobPlan?: JobPlan;
}

/** What every command works with, from the moment that the change is at hand until clean-up. */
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
  /** Why there is no model, when its settings cannot work. */
  modelFault?: string;
  isolated: boolean;
  /** The environment that `pass_env.fixer` adds for a `fixer_command`. */
  fixerEnv: Record<string, string>;
  /** The checks, and what else CI does. */
  ci(): Promise<Ci>;
  /** Prepares the worktree on the first call, as that can take minutes. */
  testEnvironment(): Promise<RepairEnvironment & { worktree: PreparedWorktree }>;
  testerIfUsed(): Promise<Tester | undefined>;
  /** Seconds, by stage. */
  timings: Record<string, number>;
}

/** Runs a command in a scratch copy, which is gone afterwards with every process that it started. */
export async function withSession<T>(
  request: SessionRequest,
  command: (session: Session) => Promise<T>,
): Promise<T> {
  if (process.platform !== 'linux' && process.platform !== 'darwin') {
    throw new UserError('PRoctor runs on Linux and macOS.', 'On Windows, run it in WSL.');
  }
  return withScratch(async (scratch) => {
    const ending = new AbortController();
    const signal = AbortSignal.any([request.signal, ending.signal]);
    const opened: PreparedWorktree[] = [];
    try {
      return await command(await openSession({ ...request, signal }, scratch, opened));
    } finally {
      // After an error, work that ran beside the failed part may still be under way.
      ending.abort();
      for (const worktree of opened) await worktree.close();
    }
  });
}

async function openSession(
  request: SessionRequest,
  scratch: string,
  opened: PreparedWorktree[],
): Promise<Session> {
  const { env, signal, subject, modelAccess } = request;
  const remote = subject.kind === 'pull_request' ? subject.remote : undefined;
  const holder = { ...request, token: remote?.token };
  const opening = { ...request, progress: redacting(request.progress, secretsOf(holder).redact) };
  const asConfigured = await openSubject(opening, scratch);
  const openedSubject = withJobSteps(asConfigured, request);
  const { checkout, repository, change, config } = openedSubject;
  const { access, fault } = accessTo(modelAccess, config.provider);
  if (request.needsModel && !access) throw noModel(fault, subject.kind === 'pull_request');

  const secrets = secretsOf(holder, config);
  const { redact } = secrets;
  const progress = redacting(request.progress, redact);
  const envFor = (pass: readonly string[]): Record<string, string> =>
    scrubEnvironment(env, { ...hiddenBy(holder, config), pass });
  const testEnv = envFor(config.pass_env.tests);
  const fixerEnv = Object.entries(envFor(config.pass_env.fixer)).filter(
    ([name]) => !(name in testEnv),
  );

  const runId = request.runId ?? newRunId(openedSubject.headSha, openedSubject.prNumber);
  const folder = await RunFolder.create(checkout.root, runId, redact);
  const isolated = await canIsolate(testEnv);
  const timeoutMs = config.suite_timeout_seconds * 1000;
  const shell = { env: testEnv, isolated, timeoutMs, signal, redact };
  const { timings, ...watch } = stopwatch(progress);
  let found: Promise<Ci> | undefined;
  const ci = (): Promise<Ci> => (found ??= findCi(openedSubject, Boolean(request.results?.length)));
  const mayLeaveOutChecks = request.jobPlan !== undefined || Boolean(request.results?.length);
  let allChecks: Promise<Ci> | undefined;
  let testing: ReturnType<typeof openTester> | undefined;

  const session: Session = {
    ...openedSubject,
    timings,
    runId,
    shard: request.shard,
    folder,
    secrets,
    signal,
    progress,
    modelFault: fault,
    isolated,
    fixerEnv: Object.fromEntries(fixerEnv),
    ci,
    async testEnvironment() {
      testing ??= watch.stage('workspace', 'Preparing a scratch copy', async () =>
        openTester(openedSubject, await ci(), {
          shell,
          secrets,
          progress,
          remote,
          folder,
          opened,
          mayLackDependencies: request.mayLackDependencies,
        }),
      );
      const run = { ...watch, progress, signal, shard: request.shard };
      return {
        repository,
        change,
        config,
        holdsSecret: secrets.appearIn,
        otherChecks: mayLeaveOutChecks
          ? (await (allChecks ??= findCi(asConfigured, false))).checks
          : [],
        ...run,
        ...(await testing),
      };
    },
    testerIfUsed: async () => (await testing)?.tester,
  };
  const save = (name: string, transcript: unknown): Promise<void> =>
    folder.writeJson(`transcripts/${name}.json`, transcript);
  return { ...session, model: access && (await openModel(access, session, save)) };
}

function redacting(progress: Progress, redact: Redact): Progress {
  const through = (method: keyof Progress) => (text: string) => {
    progress[method](redact(text));
  };
  return { step: through('step'), detail: through('detail'), warn: through('warn') };
}
