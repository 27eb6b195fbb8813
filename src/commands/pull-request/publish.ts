import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { UserError } from '../../formats/user-error.js';
import type { GitHub } from '../../github/client.js';
import { PermissionError } from '../../github/errors.js';
import { isAutomatic } from '../../github/events.js';
import type { PullRequest } from '../../github/pull-requests.js';
import type { ProposedRun } from '../../publish/proposal.js';
import { publish, type Published } from '../../publish/publish.js';
import { asRecoverable } from '../../publish/recoverable-errors.js';
import { findCheckout } from '../../workspace/checkout.js';
import { RunFolder } from '../../workspace/run-folder.js';
import { secretsOf } from '../secrets.js';
import { mayBeReadOnly, publishesForForks } from './policy.js';
import { publishesIn, type PullRequestRequest } from './request.js';

/** The folder that an earlier step or job left. */
export async function findRunFolder(request: PullRequestRequest): Promise<RunFolder> {
  if (request.runDir !== undefined) return new RunFolder(request.runDir);
  const [newest] = await RunFolder.finished((await locateProject(request)).root);
  if (newest) return newest;
  throw new UserError(
    'There is no run to publish.',
    'Set `run-dir` to the folder that `stage: propose` left.',
  );
}

/** Publishes the proposal, unless this job may not write to the forge. */
export async function publishIfAllowed(
  github: GitHub,
  pr: PullRequest,
  proposal: ProposedRun,
  request: PullRequestRequest,
): Promise<Published> {
  const { run } = proposal;
  const { forge, trigger, stage, push, progress } = request;
  if (pr.fromFork && !publishesForForks(request))
    return { run, publication: { kind: 'read_only', reason: 'fork' } };
  if (!push) return { run, publication: { kind: 'push_off' } };
  if (!publishesIn(stage)) return { run, publication: { kind: 'proposed' } };

  progress.step('Publishing');
  const published = await publish({
    ...request,
    github,
    number: pr.number,
    proposal,
    automatic: isAutomatic(trigger),
    directory: (await locateProject(request)).directory,
    secretsFor: (config) => secretsOf({ ...request, token: forge.token }, config),
  });
  if (published.problem instanceof PermissionError && mayBeReadOnly(pr, trigger)) {
    progress.warn(published.problem.message);
    return { run: published.run, publication: { kind: 'read_only', reason: 'token' } };
  }
  return published;
}

/** A job that only publishes may have no checkout. */
export async function locateProject(
  request: PullRequestRequest,
): Promise<{ root: string; directory: string }> {
  const { cwd, env, signal, workspace } = request;
  const checkout = existsSync(cwd) && (await findCheckout(cwd, env, signal).catch(asRecoverable));
  if (checkout && !(checkout instanceof UserError)) return checkout;
  return { root: workspace, directory: relative(workspace, cwd) || '.' };
}
