import { join } from 'node:path';
import { readJson } from '../../formats/documents.js';
import {
  REVIEW_PROPOSAL_FILE,
  reviewProposalSchema,
  type ReviewProposal,
} from '../../formats/review-proposal.js';
import { UserError } from '../../formats/user-error.js';
import type { GitHub } from '../../github/client.js';
import { repositoryUrl } from '../../github/forge.js';
import { RefusedFolder, requirePlainFile } from '../../publish/proposal.js';
import { asRecoverable } from '../../publish/recoverable-errors.js';
import { publishReview } from '../../publish/review.js';
import { renderReviewComment } from '../../report/review-comment.js';
import { placeInDiff } from '../../review/placement.js';
import { scopeOfPullRequest } from '../../review/scope.js';
import { RunFolder } from '../../workspace/run-folder.js';
import type { PullRequestRequest, Reviewed } from '../pull-request/request.js';
import { withSession, type SessionRequest } from '../session/session.js';
import { startReviewing } from './reviewing.js';

const MAX_PROPOSAL_BYTES = 16 * 1024 * 1024;

/** `/proctor review`, in the same two halves as a fix. Neither runs any of the repository's code. */
export async function reviewPullRequest(
  github: GitHub,
  request: PullRequestRequest & SessionRequest,
  mayWrite: boolean,
): Promise<Reviewed> {
  const folder = request.stage === 'publish' ? givenFolder(request) : await proposeReview(request);
  request.onProposed?.(folder);
  const review = await readProposal(folder, request.trigger.number);
  const summary = renderReviewComment(review, repositoryUrl(request.forge));
  const reviewed = { kind: 'reviewed', review, summary } as const;
  if (!mayWrite) return reviewed;

  request.progress.step('Publishing');
  try {
    if ((await publishReview(github, review, request.progress)) === 'posted') return reviewed;
    const why = 'Nothing was posted: the pull request was closed, or got a new commit.';
    return { ...reviewed, summary: `${why}\n\n${summary}` };
  } catch (error) {
    return { ...reviewed, problem: asRecoverable(error) };
  }
}

function proposeReview(request: SessionRequest & PullRequestRequest): Promise<RunFolder> {
  return withSession({ ...request, needsModel: true }, async (session) => {
    const { repository, folder, headSha } = session;
    const { reviewer, usage } = startReviewing(session, request);
    const scope = await scopeOfPullRequest(session);
    const review = await reviewer.firstReview({ scope, depth: 'standard' });
    const proposal: ReviewProposal = {
      version: 1,
      run_id: session.runId,
      pr_number: request.trigger.number,
      head_sha: headSha,
      ...review,
      findings: await placeInDiff(repository, { ...scope, head: headSha }, review.findings),
      usage: usage(),
    };
    await folder.writeJson(REVIEW_PROPOSAL_FILE, proposal);
    return folder;
  });
}

function givenFolder({ runDir }: PullRequestRequest): RunFolder {
  if (runDir !== undefined) return new RunFolder(runDir);
  throw new UserError(
    'There is no review to publish.',
    'Set `run-dir` to the folder that `stage: propose` left.',
  );
}

async function readProposal(folder: RunFolder, number: number): Promise<ReviewProposal> {
  await requirePlainFile(folder, REVIEW_PROPOSAL_FILE, MAX_PROPOSAL_BYTES);
  const review = await readJson(join(folder.path, REVIEW_PROPOSAL_FILE), reviewProposalSchema);
  if (review.pr_number === number) return review;
  throw new RefusedFolder(`it is not about pull request #${number}.`);
}
