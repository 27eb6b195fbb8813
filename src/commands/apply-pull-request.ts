import { shortSha } from '../formats/text.js';
import { UserError } from '../formats/user-error.js';
import { GitHub } from '../github/client.js';
import { statusOf } from '../github/errors.js';
import { forgeFrom, remoteOf, tokenIn, type Forge } from '../github/forge.js';
import { getPullRequest, type PullRequest } from '../github/pull-requests.js';
import { patchRechecker } from '../proof/recheck.js';
import { fetchPatches, readOwnStatus } from '../publish/published-fix.js';
import { publishingRules } from '../publish/rules.js';
import { findCheckout, lenderOf, type Checkout } from '../workspace/checkout.js';
import { fetchPullRequest } from '../workspace/remote.js';
import { Repository } from '../workspace/repository.js';
import { withScratch } from '../workspace/scratch.js';
import { Secrets } from '../workspace/secrets.js';
import { applyPatches, isOnBranch, type Applied, type ApplyRequest } from './apply.js';

export interface ApplyPullRequestRequest extends ApplyRequest {
  number: number;
  /** `owner/name` of the repository that has the pull request. */
  repository?: string;
  /** PRoctor's account there, if it is not the workflow's own. */
  author?: string;
  /** Shows what will be changed, and says whether to go on. */
  approve: (diff: string, fromFork: boolean) => Promise<boolean>;
}

/** Applies the fix that PRoctor published for a pull request. It runs none of the code. */
export async function applyPullRequest(request: ApplyPullRequestRequest): Promise<Applied> {
  const { cwd, env, signal, progress, number, author } = request;
  const checkout = await findCheckout(cwd, env, signal);
  const github = new GitHub(await forgeOf(checkout, request), signal, progress);
  const pr = await findPullRequest(github, number);
  const status = await readOwnStatus(github, number, author);
  await requireCommit(checkout, pr, status.head_sha);

  const patches = await withScratch(async (scratch) => {
    // Borrowing from a partial clone would tell the server that we have objects which we lack.
    const lender = (await lenderOf(checkout)).isPartial ? undefined : checkout;
    const repository = await Repository.create(scratch, checkout.git, lender);
    const fetched = await fetchPullRequest(repository, remoteOf(github.forge), pr);
    const published = await fetchPatches(github, repository, { pr, status });
    const commits = { ...fetched, head: status.head_sha };
    const sources = {
      directory: checkout.directory,
      overrides: {},
      secretsFor: () => new Secrets(),
    };
    const rules = await publishingRules(repository, commits, { suites: [] }, sources);
    return recheckAll(patchRechecker(repository, status.head_sha, rules), published);
  });

  const wanted = chosen(patches, request.ids);
  if (!(await request.approve(wanted.map(({ patch }) => patch.toString()).join(''), pr.fromFork))) {
    return { run_id: status.run_id, applied: [], already_applied: [], conflict: null, files: [] };
  }
  return applyPatches(checkout, { runId: status.run_id, patches: wanted }, env);
}

/** In a clone of a fork, the pull request is in the repository that `upstream` names. */
async function forgeOf(
  { git }: Checkout,
  { env, repository }: ApplyPullRequestRequest,
): Promise<Forge> {
  const urlOf = (remote: string): Promise<string | undefined> =>
    git.lookUp(['remote', 'get-url', remote]);
  const url = (await urlOf('upstream')) ?? (await urlOf('origin'));
  const named = repository === undefined ? env : { ...env, GITHUB_REPOSITORY: repository };
  return forgeFrom(named, tokenIn(env) ?? '', url);
}

function findPullRequest(github: GitHub, number: number): Promise<PullRequest> {
  return getPullRequest(github, number).catch((error: unknown) => {
    if (statusOf(error) !== 404) throw error;
    const { owner, repo } = github.forge;
    throw new UserError(
      `Cannot find pull request #${number} in ${owner}/${repo}.`,
      'Name its repository with --repo. For a private one, set GITHUB_TOKEN or GH_TOKEN.',
    );
  });
}

async function requireCommit(checkout: Checkout, pr: PullRequest, fixedSha: string): Promise<void> {
  const made = `PRoctor's comment is about commit ${shortSha(fixedSha)}`;
  if (pr.headSha !== fixedSha) {
    throw new UserError(
      `${made}, and #${pr.number} has moved on to ${shortSha(pr.headSha)}.`,
      'Wait for the run on that commit, or run `proctor fix` here.',
    );
  }
  if (await isOnBranch(checkout, fixedSha)) return;
  throw new UserError(`${made}, which this branch lacks.`, `Run \`gh pr checkout ${pr.number}\`.`);
}

/** Gives each patch as git made it from the result, so that what is shown is what is applied. */
async function recheckAll(
  recheck: ReturnType<typeof patchRechecker>,
  patches: ReadonlyMap<string, Buffer>,
): Promise<{ id: string; patch: Buffer }[]> {
  const checked = [];
  for (const [id, patch] of patches) {
    const { candidate, refusal } = await recheck({ id, patch, rationale: '' });
    if (refusal) {
      throw new UserError(
        `The patch for ${id} is refused. ${refusal.detail}`,
        'Nothing was changed.',
      );
    }
    checked.push({ id, patch: candidate.patch });
  }
  return checked;
}

function chosen<T extends { id: string }>(patches: readonly T[], ids: readonly string[]): T[] {
  const all = patches.map(({ id }) => id);
  const unknown = ids.find((id) => !all.includes(id));
  if (unknown === undefined)
    return patches.filter(({ id }) => ids.length === 0 || ids.includes(id));
  throw new UserError(`The fix has no patch for ${unknown}.`, `It has: ${all.join(', ')}.`);
}
