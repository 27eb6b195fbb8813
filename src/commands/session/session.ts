import { accessTo } from '../../agent/access.js';
import type { Model } from '../../agent/model.js';
import type { JobPlan } from '../../ci/job-plan.js';
import type { Progress } from '../../formats/progress.js';
import type { Redact } from '../../formats/text.js';
import { UserError } from '../../formats/user-error.js';
import { scrubEnvironment } from '../../workspace/environment.js';
import { canIsolate } from '../../workspace/shell.js';
import { newRunId, RunFolder } from '../../workspace/run-folder.js';
import { withScratch } from '../../workspace/scratch.js';
import type { Secrets } from '../../workspace/secrets.js';
import { hiddenBy, secretsOf } from '../secrets.js';
import { withJobSteps } from './job-steps.js';
import { noModel, openModel } from './open-model.js';
import { openSubject, type OpenSubject, type SubjectRequest } from './subject.js';
import { openTesting, type Testing } from './testing.js';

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

/** All that a command may need, from the change being at hand until clean-up. Its steps pick their parts. */
export interface Session extends OpenSubject, Testing {
  runId: string;
  shard?: string;
  folder: RunFolder;
  secrets: Secrets;
  /** Removes secrets from what it is told. */
  progress: Progress;
  /** Absent when there is no key. */
  model?: Model;
  /** Why there is no model, when its settings cannot work. */
  modelFault?: string;
  /** The environment that `pass_env.fixer` adds for a `fixer_command`. */
  fixerEnv: Record<string, string>;
}

interface OpenSession {
  session: Session;
  close: () => Promise<void>;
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
    let opened: OpenSession | undefined;
    try {
      opened = await openSession({ ...request, signal }, scratch);
      return await command(opened.session);
    } finally {
      // After an error, work that ran beside the failed part may still be under way.
      ending.abort();
      await opened?.close();
    }
  });
}

async function openSession(request: SessionRequest, scratch: string): Promise<OpenSession> {
  const { env, signal, subject, modelAccess, shard, mayLackDependencies } = request;
  const remote = subject.kind === 'pull_request' ? subject.remote : undefined;
  const holder = { ...request, token: remote?.token };
  const opening = { ...request, progress: redacting(request.progress, secretsOf(holder).redact) };
  const asConfigured = await openSubject(opening, scratch);
  const openedSubject = withJobSteps(asConfigured, request);
  const { checkout, config } = openedSubject;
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
  const hasResults = Boolean(request.results?.length);
  const { close, ...testing } = openTesting(openedSubject, {
    ...{ secrets, progress, remote, folder, signal, shard, mayLackDependencies, hasResults },
    shell: { env: testEnv, isolated, timeoutMs, signal, redact },
    withAllChecks: request.jobPlan || hasResults ? asConfigured : undefined,
  });
  const save = (name: string, transcript: unknown): Promise<void> =>
    folder.writeJson(`transcripts/${name}.json`, transcript);
  const session = {
    ...openedSubject,
    ...testing,
    ...{ runId, shard, folder, secrets, progress },
    model: access && (await openModel(access, { config, secrets, signal }, save)),
    modelFault: fault,
    fixerEnv: Object.fromEntries(fixerEnv),
  };
  return { session, close };
}

function redacting(progress: Progress, redact: Redact): Progress {
  const through = (method: keyof Progress) => (text: string) => {
    progress[method](redact(text));
  };
  return { step: through('step'), detail: through('detail'), warn: through('warn') };
}
