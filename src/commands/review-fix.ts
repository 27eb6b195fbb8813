import { relative } from 'node:path';
import type { Finding } from '../formats/finding.js';
import type { ReviewFile } from '../formats/review-file/read.js';
import type { Idle, Pass, ReviewFixResult } from '../formats/review-results.js';
import { missedFilesIn, isModelOrBudgetFailure, unfixedIn } from '../formats/review.js';
import { shortSha } from '../formats/text.js';
import { UserError } from '../formats/user-error.js';
import { readPlanningConfig, REVIEW_IS_OFF } from '../review/planning.js';
import { findTarget, phaseOf, readTarget } from '../review/target.js';
import { findCheckout } from '../workspace/checkout.js';
import { requireCommittable } from '../workspace/commit-to-checkout.js';
import { fixFindings } from './review-fix/fix-findings.js';
import { commitReport, passOf, writeReport } from './review-fix/report.js';
import { replaceReview, reviewAgain } from './review-fix/review-again.js';
import type { Work } from './review-fix/work.js';
import { reviewLoop } from './review/review-loop.js';
import { startReviewing } from './review/reviewing.js';
import { withSession, type SessionRequest } from './session/session.js';

const MAX_PASSES = 3;

export interface ReviewFixRequest extends SessionRequest {
  /** A phase number, or the path of a review. */
  target: string;
  /** Suggestions too. */
  all?: boolean;
  auto?: boolean;
}

type Passes = Pass & Pick<ReviewFixResult, 'stopped' | 'unreviewed' | 'earlier_reviews'>;

/** Fixes the findings of a review that exists, with one commit each, and commits a report. */
export async function reviewFix(request: ReviewFixRequest): Promise<ReviewFixResult | Idle> {
  const checkout = await findCheckout(request.cwd, request.env, request.signal);
  const target = await findTarget(checkout, request.target);
  const planning = await readPlanningConfig(checkout);
  if (!planning.reviewEnabled) return { status: 'disabled', message: REVIEW_IS_OFF };
  const review = await readTarget(target);
  const idle = whyIdle(review, request);
  if (idle) return idle;
  await requireCommittable(checkout);

  return withSession({ ...request, needsModel: request.auto }, async (session) => {
    const files = { target, first: review, phase: phaseOf(target, review) };
    const work: Work = { session, ...startReviewing(session, request), ...files, commits: [] };
    const passes = await fixInPasses(work, request).catch((error: unknown) => {
      for (const { commit, subject } of work.commits)
        session.progress.warn(`Already committed: ${shortSha(commit)} ${subject}`);
      throw error;
    });
    // Left uncommitted, the report of a broken run is replaced by that of the run that finishes.
    if (passes.stopped !== 'incomplete') await commitReport(work, passes, planning.commitDocs);
    return {
      ...passes,
      commits: work.commits,
      tests: await work.copy.tests(),
      usage: work.usage(),
      review_file: relative(request.cwd, target.reviewPath),
      report_file: relative(request.cwd, target.reportPath),
    };
  });
}

/** `--list`: needs no key, and for a path no repository. */
export async function listFindings(
  request: Pick<ReviewFixRequest, 'cwd' | 'env' | 'signal' | 'progress' | 'target' | 'all'>,
): Promise<Pick<ReviewFile, 'status' | 'findings'>> {
  const { cwd, env, signal, progress } = request;
  const project = await findCheckout(cwd, env, signal).catch((error: unknown) => {
    if (error instanceof UserError) return { root: cwd, directory: '.' };
    throw error;
  });
  const review = await readTarget(await findTarget(project, request.target));
  const findings = inScope(review, request);
  for (const warning of review.warnings) progress.warn(warning);
  if (review.settled && findings.length > 0) {
    progress.warn(
      `The review's status is ${review.status ?? ''}, so none of these would be fixed.`,
    );
  }
  return { status: review.status, findings };
}

async function fixInPasses(work: Work, request: ReviewFixRequest): Promise<Passes> {
  const backups: string[] = [];
  let unreviewed: Passes['unreviewed'] = [];
  const { stopped, cycles } = await reviewLoop<ReviewFile, Passes['stopped']>(work.first, {
    choose(review) {
      const asked = inScope(review, request);
      return asked.length > 0 ? asked : 'clean';
    },
    async fix(asked, review, done) {
      work.session.progress.step(`Pass ${done + 1}`);
      unreviewed = [];
      const attempts = await fixFindings(work, review, asked);
      await writeReport(work, passOf(done + 1, attempts));
      return attempts;
    },
    async reviewAgain({ review, attempts }, { length: passes }) {
      if (attempts.some(isModelOrBudgetFailure)) return 'incomplete';
      if (!request.auto) return 'done';
      if (passes === MAX_PASSES) return 'limit';
      const asked = inScope(review, request);
      const unasked = review.findings.filter((finding) => !asked.includes(finding));
      const next = await reviewAgain(work, { unfixed: unfixedIn(attempts), unasked });
      ({ unreviewed } = next);
      // Only a whole review replaces the one on disk.
      if (missedFilesIn(next).length > 0) return 'incomplete';
      backups.push(relative(request.cwd, await replaceReview(work, next, passes + 1)));
      // Read back, so that a later run knows these findings by the same words.
      return readTarget(work.target);
    },
  });
  const pass = passOf(cycles.length, cycles.at(-1)?.attempts ?? []);
  return { ...pass, stopped, unreviewed, earlier_reviews: backups };
}

function whyIdle(review: ReviewFile, request: ReviewFixRequest): Idle | undefined {
  if (review.settled) {
    const status = review.status?.toLowerCase() === 'clean' ? 'clean' : 'skipped';
    return { status, message: `The review's status is ${status}: there is nothing to fix.` };
  }
  for (const warning of review.warnings) request.progress.warn(warning);
  if (inScope(review, request).length > 0) return undefined;
  const rest = review.findings.length > 0 ? ' With --all the suggestions would be fixed.' : '';
  return { status: 'nothing_to_fix', message: `No open finding is in scope.${rest}` };
}

function inScope({ findings }: ReviewFile, { all }: { all?: boolean }): Finding[] {
  return findings.filter(({ severity }) => all === true || severity !== 'info');
}
