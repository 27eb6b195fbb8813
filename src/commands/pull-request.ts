import { messageOf, UserError } from '../formats/user-error.js';
import { canWrite } from '../github/accounts.js';
import { GitHub } from '../github/client.js';
import { acknowledge } from '../github/comments.js';
import { isAutomatic } from '../github/events.js';
import { remoteOf, repositoryUrl } from '../github/forge.js';
import { getPullRequest, type PullRequest } from '../github/pull-requests.js';
import type { Verb } from '../github/slash-command.js';
import { postNote, readStatus } from '../publish/comments.js';
import type { Status } from '../publish/markers.js';
import { readProposal } from '../publish/proposal.js';
import { cleanUpClosed } from '../publish/publish.js';
import { orWarn } from '../publish/recoverable-errors.js';
import { resolveIds } from '../publish/status.js';
import { renderComment } from '../report/comment.js';
import { fixRefOf } from '../report/publication.js';
import { onlyFixReply, stoppedReply, unknownIdsReply } from '../report/replies.js';
import type { RunFolder } from '../workspace/run-folder.js';
import type { FixRequest } from './fix.js';
import { folderToPublish, verifyShard } from './pull-request/matrix.js';
import { declined, lacksKeyByDesign, whyDecline, whyWithhold } from './pull-request/policy.js';
import { publishIfAllowed } from './pull-request/publish.js';
import {
  publishesIn,
  type Declined,
  type PullRequestRequest,
  type PullRequestResult,
} from './pull-request/request.js';

/**
 * The first half of each verb that makes patches. The one publisher takes its run folder. They load
 * on demand, so a job that only publishes has no test runner or model in it.
 */
const PROPOSERS = {
  fix: async (request: FixRequest) => (await import('./fix.js')).fix(request),
  loop: async (request: FixRequest) =>
    (await import('./loop/pull-request.js')).loopOnPullRequest(request),
  change: async (request: FixRequest) =>
    (await import('./change/pull-request.js')).changeOnPullRequest(request),
};

/** The whole of CI mode, from a trigger to a fix PR and a comment. */
export async function fixPullRequest(request: PullRequestRequest): Promise<PullRequestResult> {
  const { forge, trigger, signal, progress } = request;
  const github = new GitHub(forge, signal, progress);
  if (trigger.kind !== 'comment') return handleTrigger(github, request);

  if (!(await canWrite(github, trigger.author))) {
    return declined(`Commands are for people with write access, which ${trigger.author} lacks.`);
  }
  if (!mayWrite(request)) return handleTrigger(github, request);
  const reply = (text: string): Promise<void> =>
    postNote(github, trigger.number, { about: `comment ${trigger.commentId}`, text });
  await orWarn(progress, acknowledge(github, trigger.commentId));
  const result = await handleTrigger(github, request).catch(async (error: unknown) => {
    // A comment's run shows on no check, so it would fail unseen.
    if (error instanceof UserError) await orWarn(progress, reply(stoppedReply(messageOf(error))));
    throw error;
  });
  if (result.kind === 'declined' && result.reply) await reply(result.reply);
  return result;
}

async function handleTrigger(
  github: GitHub,
  request: PullRequestRequest,
): Promise<PullRequestResult> {
  const { forge, trigger, stage } = request;
  const pr = await getPullRequest(github, trigger.number);
  if (trigger.kind === 'closed' && !pr.open && !pr.fromFork && mayWrite(request)) {
    await orWarn(request.progress, cleanUpClosed({ ...request, github }, pr));
  }
  const refusal = whyDecline(pr, request);
  if (refusal) return refusal;

  const { verb, ids } = commandOf(request);
  if (verb !== 'fix' && (request.shard ?? request.shards)) {
    return declined(`A job matrix does not run \`${verb}\`.`, onlyFixReply());
  }
  if (verb !== 'fix' && lacksKeyByDesign(pr, request)) {
    return declined(`Pull request #${pr.number} gets no secrets, and a review needs a model.`);
  }
  if (verb === 'review') {
    const { subject } = fixRequestOf(request, { pr, named: [] });
    const { reviewPullRequest } = await import('./review/pull-request.js');
    return reviewPullRequest(github, { ...request, subject }, mayWrite(request));
  }
  const needsStatus =
    ids.length > 0 || (isAutomatic(trigger) && stage !== 'publish' && !pr.fromFork);
  const status = needsStatus ? await readStatus(github, pr.number) : undefined;
  const { named, unknown } = resolveIds(ids, status, pr.headSha);
  if (unknown.length > 0) return declined('The command has unknown ids.', unknownIdsReply(unknown));

  const task = {
    ...fixRequestOf(request, { pr, status, named }),
    results: await resultsOf(request),
  };
  const folder = await folderOfStage(github, pr, verb, { ...request, ...task });
  if ('reason' in folder) return folder;
  request.onProposed?.(folder);

  const proposal = await readProposal(folder, trigger);
  const published = await publishIfAllowed(github, pr, proposal, request);
  const { run, publication, kept, problem } = published;
  const result = { ...proposal, run, publication };
  const summary = renderComment({ ...result, kept, repositoryUrl: repositoryUrl(forge) });
  return { kind: 'ran', ...result, folder, ref: fixRefOf(run, publication), summary, problem };
}

async function folderOfStage(
  github: GitHub,
  pr: PullRequest,
  verb: keyof typeof PROPOSERS,
  request: PullRequestRequest & FixRequest,
): Promise<RunFolder | Declined> {
  if (request.stage === 'publish') return folderToPublish(pr, request);
  if (request.stage === 'verify') return verifyShard(pr, request);
  const { failedJob } = request;
  if (failedJob) return (await import('./failed-job.js')).fixInJob(github, pr, failedJob, request);
  return (await PROPOSERS[verb](request)).folder;
}

function fixRequestOf(
  request: PullRequestRequest,
  { pr, status, named }: { pr: PullRequest; status?: Status; named: string[] },
): FixRequest {
  const { number, url, title, body, baseRef, headSha } = pr;
  const remote = remoteOf(request.forge);
  return {
    ...request,
    // A fork's code would run beside the model's credentials.
    modelAccess: pr.fromFork ? undefined : request.modelAccess,
    subject: { kind: 'pull_request', number, url, title, body, baseRef, headSha, remote },
    named: named.length > 0 ? named : request.named,
    withhold: (config) => whyWithhold({ pr, trigger: request.trigger, status }, config),
  };
}

/** The other workflow may have failed before it wrote a report. PRoctor then runs the tests itself. */
async function resultsOf({
  results,
  trigger,
  cwd,
  progress,
}: PullRequestRequest): Promise<string[] | undefined> {
  if (!results || trigger.kind !== 'workflow_run') return results;
  const { filesMatching } = await import('../probes/report-paths.js');
  for (const glob of results) if ((await filesMatching(glob, cwd)).length > 0) return results;
  progress.detail('The other workflow left no reports, so the tests and checks are run here.');
  return undefined;
}

function commandOf({ trigger, verb }: PullRequestRequest): { verb: Verb; ids: string[] } {
  return trigger.kind === 'comment' && 'ids' in trigger.command
    ? trigger.command
    : { verb, ids: [] };
}

function mayWrite({ push, stage }: PullRequestRequest): boolean {
  return push && publishesIn(stage);
}
