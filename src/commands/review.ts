import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { decodeText, readBytes } from '../formats/documents.js';
import { splitFrontmatter, type Depth } from '../formats/review-file/frontmatter.js';
import type { Decision, Idle, ReviewResult } from '../formats/review-results.js';
import {
  missedFilesIn,
  isFixed,
  unfixedIn,
  withSeverity,
  type FixAttempt,
  type Review,
  type SuiteSummary,
} from '../formats/review.js';
import { plainText } from '../formats/text.js';
import { UserError } from '../formats/user-error.js';
import { renderReviewFile } from '../report/review-file.js';
import { findPhase, readPlanningConfig, REVIEW_IS_OFF, type Phase } from '../review/planning.js';
import { chooseScope, type Scope, type ScopeRequest } from '../review/scope.js';
import { findCheckout } from '../workspace/checkout.js';
import { writeReviewFile } from './review/review-files.js';
import { autoStep, chosenStep, menuFor, type Choice, type Menu } from './review/policy.js';
import { reviewLoop, type ReviewPolicy } from './review/review-loop.js';
import { startReviewing, type Reviewing } from './review/reviewing.js';
import { withSession, type Session, type SessionRequest } from './session/session.js';

export interface ReviewRequest extends SessionRequest, ScopeRequest {
  auto?: boolean;
  phase?: string;
  depth?: Depth;
  showReview: (review: Review, tests: SuiteSummary) => void;
  showFixes: (fixes: FixAttempt[]) => void;
  /** Gives nothing when there is nobody to ask. */
  choose: (menu: Menu, review: Review) => Promise<Choice | undefined>;
}

/** What to review, and where the review goes. */
interface Plan {
  scope: Scope;
  depth: Depth;
  path: string;
  phase?: string;
}

/** The scored cycle: review, decide, fix, and review again. */
export async function review(request: ReviewRequest): Promise<ReviewResult | Idle> {
  const checkout = await findCheckout(request.cwd, request.env, request.signal);
  const phase = request.phase === undefined ? undefined : await findPhase(checkout, request.phase);
  const planning = phase && (await readPlanningConfig(checkout));
  if (planning?.reviewEnabled === false) return { status: 'disabled', message: REVIEW_IS_OFF };
  const depth = request.depth ?? planning?.depth ?? 'standard';

  return withSession({ ...request, needsModel: true }, async (session) => {
    const reviewing = startReviewing(session, request);
    const scope = await chooseScope(session, request);
    const plan = { scope, depth, path: await placeForReview(session, phase), phase: phase?.number };
    // The baseline comes first, so that a broken set-up costs no model call.
    await reviewing.copy.tests();
    const first = await reviewing.reviewer.firstReview({ scope, depth });
    const end = await reviewLoop(first, scoredPolicy(session, reviewing, plan, request));
    return {
      decision: end.stopped,
      ...end.review,
      first_score: first.score,
      cycles: end.cycles.length,
      fixes: end.cycles.flatMap(({ attempts }) => attempts),
      tests: await reviewing.copy.tests(),
      review_file: first.score === null ? undefined : relative(request.cwd, plan.path),
      usage: reviewing.usage(),
    };
  });
}

/** Shows each review, and lets the user or `--auto` say what to fix. */
function scoredPolicy(
  { folder }: Pick<Session, 'folder'>,
  { copy, reviewer, fixEach }: Reviewing,
  { scope, depth, path, phase }: Plan,
  request: ReviewRequest,
): ReviewPolicy<Review, Decision> {
  return {
    async choose(found, done) {
      const tests = await copy.tests();
      const isScored = found.score !== null;
      if (isScored) await writeReviewFile(folder, path, renderReviewFile(found, { phase }));
      request.showReview(found, tests);
      if (!isScored && (done > 0 || missedFilesIn(found).length > 0)) return 'incomplete';
      if (!isScored)
        throw new UserError('None of those files is text.', 'Name the files to review.');
      const step = request.auto
        ? autoStep(found, done)
        : chosenStep(await request.choose(menuFor(found, done), found));
      if (step === 'fix_critical') return withSeverity(found.findings, 'critical');
      return step === 'fix_all' ? found.findings : step;
    },
    async fix(findings) {
      const attempts = await fixEach(findings, scope.since);
      request.showFixes(attempts);
      return attempts;
    },
    reviewAgain(last, all) {
      const fixes = all.flatMap(({ attempts }) => attempts).filter(isFixed);
      const files = [...scope.files, ...fixes.flatMap((fix) => fix.files)];
      const unfixed = withSeverity(unfixedIn(last.attempts), 'critical');
      return reviewer.nextReview({ scope: { ...scope, files }, depth }, { unfixed });
    },
  };
}

/** A REVIEW.md that is not a review, such as a guide, is not overwritten. */
async function placeForReview(
  { checkout, folder, progress }: Pick<Session, 'checkout' | 'folder' | 'progress'>,
  phase?: Phase,
): Promise<string> {
  const path = phase?.reviewPath ?? join(checkout.root, checkout.directory, 'REVIEW.md');
  if (phase || !existsSync(path)) return path;
  const text = plainText(decodeText(await readBytes(path)));
  if (splitFrontmatter(text).frontmatter.status !== null) return path;
  progress.warn('REVIEW.md is not a review, so it stays. This review goes in the run folder.');
  return join(folder.path, 'REVIEW.md');
}
