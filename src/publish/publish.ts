import type { Config } from '../formats/config.js';
import type { Progress } from '../formats/progress.js';
import { unfinishedShards, type Run } from '../formats/run.js';
import type { GitHub } from '../github/client.js';
import { remoteOf, repositoryUrl } from '../github/forge.js';
import {
  getPullRequest,
  listPullRequests,
  whyStale,
  type PullRequest,
} from '../github/pull-requests.js';
import { renderComment } from '../report/comment.js';
import type { Environment } from '../workspace/environment.js';
import { Git } from '../workspace/git.js';
import { fetchPullRequest } from '../workspace/remote.js';
import { Repository } from '../workspace/repository.js';
import { withScratch } from '../workspace/scratch.js';
import { findStatusComment, putStatusComment } from './comments.js';
import { commitPatches, type Checked } from './commits.js';
import { failed, openFixPr, siblingsOf, type FixPrResult } from './fix-pr.js';
import { offerToFork } from './fork.js';
import {
  abandonedBranches,
  closeUnneeded,
  fixPrsAmong,
  fixesMoreThan,
  removeBranch,
} from './lifecycle.js';
import { statusMarker } from './markers.js';
import type { ProposedRun } from './proposal.js';
import { depthsFor, publishingRules, type RuleSources } from './rules.js';
import { orWarn, asRecoverable } from './recoverable-errors.js';
import { nextStatus, strandedAfter } from './status.js';

export interface Publisher {
  github: GitHub;
  env: Environment;
  signal: AbortSignal;
  progress: Progress;
}

export interface PublishRequest extends Publisher, RuleSources {
  number: number;
  proposal: ProposedRun;
  /** Whether the run counts towards `max_runs_per_pr`. */
  automatic: boolean;
}

export interface Published extends Omit<FixPrResult, 'siblings'> {
  /** The folder's run, corrected by what its patches really change. */
  run: Run;
  /** Earlier fix PRs that stay open, since they fix more. */
  kept?: readonly PullRequest[];
}

/**
 * Turns a run into commits, a branch, a fix PR and the comment. Each step first looks for what an
 * earlier try left, so publishing the same run again finishes it and duplicates nothing.
 */
export function publish(request: PublishRequest): Promise<Published> {
  return withFreshRepository(request, async (repository) => {
    try {
      return await publishFrom(repository, request);
    } catch (error) {
      const problem = asRecoverable(error);
      return { run: request.proposal.run, publication: failed(problem), problem };
    }
  });
}

/** Closes and deletes what is left of our fixes to a pull request that is closed. */
export async function cleanUpClosed(publisher: Publisher, pr: PullRequest): Promise<void> {
  const { github, progress } = publisher;
  // Not by base: when a merged branch is deleted, GitHub gives its pull requests another.
  const open = await listPullRequests(github, { state: 'open' });
  const fixes = await fixPrsAmong(github, open, pr.number);
  await withFreshRepository(publisher, async (repository) => {
    await closeUnneeded(github, repository, { fixes, situation: { pr }, progress });
    const ours = await findStatusComment(github, pr.number);
    const stranded = statusMarker.read(ours?.body ?? '')?.stranded ?? [];
    for (const branch of abandonedBranches(pr.number, stranded, open)) {
      await removeBranch(github, repository, branch, progress);
    }
  });
}

async function publishFrom(repository: Repository, request: PublishRequest): Promise<Published> {
  const { github, number, proposal, progress } = request;
  const pr = await getPullRequest(github, number);
  const reason = whyStale(pr, proposal.run.head_sha);
  if (reason) return stale(proposal, reason);

  const checked = proposal.patches.size > 0 ? await check(repository, pr, request) : undefined;
  if (checked === 'moved') return stale(proposal, checked);
  const run = checked?.run ?? proposal.run;
  if (pr.fromFork) return publishToFork(repository, pr, checked ?? { run, commits: [] }, request);

  const siblings = await siblingsOf(github, pr);
  const opened = (await fixPrsAmong(github, siblings, number)).find(
    ({ state }) => state.run_id === run.run_id && state.head_sha === run.head_sha,
  );
  if (opened?.open === false) return closedSince(run, opened);

  const result: FixPrResult = checked
    ? await openFixPr(github, repository, { ...checked, pr, siblings, opened, progress })
    : { publication: { kind: 'nothing' } };
  const { publication, stranded } = result;
  const fixes = await fixPrsAmong(github, result.siblings ?? siblings, number);
  const kept = fixes.filter((fix) => fixesMoreThan(fix, run));
  for (const { url } of kept)
    progress.detail(`${url} stays open: it has a fix that this run lacks.`);
  const problem = await comment(request, { run, publication, kept, stranded }).then(
    () => undefined,
    asRecoverable,
  );

  const newest = publication.kind === 'opened' ? { ...publication, run } : undefined;
  const situation = { pr, green: isGreen(run), newest };
  await orWarn(progress, closeUnneeded(github, repository, { fixes, situation, progress }));
  return { run, publication, kept, problem: result.problem ?? problem };
}

async function publishToFork(
  repository: Repository,
  pr: PullRequest,
  { run, commits }: Checked,
  request: PublishRequest,
): Promise<Published> {
  const { github, proposal, progress } = request;
  const offered =
    commits.length > 0
      ? await offerToFork(github, repository, { pr, commits, progress })
      : undefined;
  const published = { run, publication: { kind: 'fork', offer: offered?.offer } } as const;
  const patches = offered?.patches ?? proposal.patches;
  await comment({ ...request, proposal: { ...proposal, patches } }, published, offered?.packed);
  return published;
}

function stale({ run }: ProposedRun, reason: 'closed' | 'moved'): Published {
  return { run, publication: { kind: 'stale', reason } };
}

async function check(
  repository: Repository,
  pr: PullRequest,
  request: PublishRequest,
): Promise<(Checked & { config: Config }) | 'moved'> {
  const { github, proposal } = request;
  const commits = await fetchPullRequest(
    repository,
    remoteOf(github.forge),
    pr,
    depthsFor(proposal.run),
  );
  if (commits.head !== proposal.run.head_sha) return 'moved';
  // The rules read files of the head, and a fork's links could lead to this job's own.
  if (pr.fromFork) await repository.git.text(['config', 'core.symlinks', 'false']);
  const rules = await publishingRules(repository, commits, proposal.run, request);
  return { ...(await commitPatches(repository, proposal, rules)), config: rules.config };
}

/** A person, or a later run, closed this run's fix PR, so it is not opened again. */
function closedSince(run: Run, { number, url, headRef, draft }: PullRequest): Published {
  const note = "This run's fix PR has been closed since, so nothing was published again.";
  return {
    run: { ...run, notes: [note, ...run.notes] },
    publication: { kind: 'opened', number, url, branch: headRef, draft },
  };
}

async function comment(
  { github, number, proposal, automatic }: PublishRequest,
  { run, publication, kept, stranded }: Published,
  packedPatches?: string,
): Promise<void> {
  const existing = await findStatusComment(github, number);
  // A pull request that was never red gets no comment.
  if (!existing && isGreen(run)) return;
  const previous = existing && statusMarker.read(existing.body);
  const status = {
    ...nextStatus(previous, run, automatic),
    fix_pr: publication.kind === 'opened' ? publication.number : undefined,
    stranded: strandedAfter(previous, stranded),
    patches: packedPatches,
  };
  const body = renderComment({
    ...proposal,
    run,
    publication,
    kept,
    repositoryUrl: repositoryUrl(github.forge),
    marker: statusMarker.write(status),
  });
  await putStatusComment(github, number, { existing, body });
}

function isGreen(run: Run): boolean {
  const isWhole = run.withheld !== 'aborted' && unfinishedShards(run).length === 0;
  return run.workflow === 'fix' && run.outcomes.length === 0 && isWhole;
}

/** It shares nothing with the checkout, whose objects and config the tests could write to. */
function withFreshRepository<T>(
  { env, signal }: Publisher,
  task: (repository: Repository) => Promise<T>,
): Promise<T> {
  return withScratch(async (directory) =>
    task(await Repository.create(directory, Git.in(directory, env, signal))),
  );
}
