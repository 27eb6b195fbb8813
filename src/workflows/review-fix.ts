import { relative } from 'node:path';
import type { Finding } from '../formats/finding.js';
import type { ReviewFile } from '../formats/review-file/read.js';
import type { ReviewFixResult } from '../formats/review-results.js';
import { gapsIn, isBreakdown } from '../formats/review.js';
import { UserError } from '../formats/user-error.js';
import { readPlanningConfig, REVIEW_IS_OFF } from '../review/planning.js';
import { findTarget, readTarget } from '../review/target.js';
import { findCheckout } from '../workspace/checkout.js';
import { requireCommittable } from '../workspace/commit-to-checkout.js';
import type { Idle } from './review.js';
import { noKey, ReviewEngine } from './review/engine.js';
import { FixPasses } from './review/fix-passes.js';
import { withSession, type SessionRequest } from './session/session.js';

const MAX_PASSES = 3;

export interface ReviewFixRequest extends SessionRequest {
  /** A phase number, or the path of a review. */
  target: string;
  /** Suggestions too. */
  all: boolean;
  auto: boolean;
}

/** Fixes the findings of a review that exists, with one commit each, and commits a report. */
export async function reviewFix(request: ReviewFixRequest): Promise<ReviewFixResult | Idle> {
  const checkout = await findCheckout(request.cwd, request.env, request.signal);
  const target = await findTarget(checkout, request.target);
  const planning = await readPlanningConfig(checkout);
  if (!planning.reviewEnabled) return { status: 'disabled', message: REVIEW_IS_OFF };
  const review = await readTarget(target);
  const idle = whyIdle(review, request);
  if (idle) return idle;
  if (request.auto && !request.modelAccess) throw noKey();
  await requireCommittable(checkout);

  return withSession(request, async (session) => {
    const passes = new FixPasses(new ReviewEngine(session, request.env), target, review);
    const ending = await passes.listingCommitsOnError(() => fixInPasses(passes, request));
    // Left uncommitted, the report of a broken run is replaced by that of the run that finishes.
    if (ending.stopped !== 'incomplete') await passes.commitReport(planning.commitDocs);
    return {
      ...(await passes.result()),
      ...ending,
      review_file: relative(request.cwd, target.reviewPath),
      earlier_reviews: passes.backups.map((path) => relative(request.cwd, path)),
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

async function fixInPasses(
  passes: FixPasses,
  request: ReviewFixRequest,
): Promise<Pick<ReviewFixResult, 'stopped' | 'unreviewed'>> {
  for (let pass = 1; ; pass++) {
    const fixes = await passes.fix(inScope(passes.review, request), pass);
    if (fixes.some(isBreakdown)) return { stopped: 'incomplete', unreviewed: [] };
    if (!request.auto) return { stopped: 'done', unreviewed: [] };
    if (pass === MAX_PASSES) return { stopped: 'limit', unreviewed: [] };

    const { unreviewed } = await passes.reviewAgain(pass + 1);
    if (gapsIn({ unreviewed }).length > 0) return { stopped: 'incomplete', unreviewed };
    if (inScope(passes.review, request).length === 0) return { stopped: 'clean', unreviewed };
  }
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

function inScope({ findings }: ReviewFile, { all }: { all: boolean }): Finding[] {
  return findings.filter(({ severity }) => all || severity !== 'info');
}
