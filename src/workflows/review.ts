import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { decodeText, readBytes } from '../formats/documents.js';
import type { Finding } from '../formats/finding.js';
import { splitFrontmatter, type Depth } from '../formats/review-file/frontmatter.js';
import type { ReviewResult } from '../formats/review-results.js';
import {
  gapsIn,
  isFixed,
  withSeverity,
  type FixAttempt,
  type Review,
  type TestStanding,
} from '../formats/review.js';
import { plainText } from '../formats/text.js';
import { UserError } from '../formats/user-error.js';
import { renderReviewFile } from '../report/review-file.js';
import { findPhase, readPlanningConfig, REVIEW_IS_OFF, type Phase } from '../review/planning.js';
import { withStanding } from '../review/review.js';
import { findCheckout } from '../workspace/checkout.js';
import { noKey, ReviewEngine } from './review/engine.js';
import { writePaper } from './review/papers.js';
import {
  autoStep,
  chosenStep,
  menuFor,
  type Choice,
  type Menu,
  type Step,
} from './review/policy.js';
import { chooseScope, type ScopeRequest } from './review/scope.js';
import { withSession, type Session, type SessionRequest } from './session/session.js';

export interface ReviewRequest extends SessionRequest, ScopeRequest {
  auto: boolean;
  phase?: string;
  depth?: Depth;
  showReview: (review: Review, tests: TestStanding) => void;
  showFixes: (fixes: FixAttempt[]) => void;
  /** Gives nothing when there is nobody to ask. */
  choose: (menu: Menu, review: Review) => Promise<Choice | undefined>;
}

/** Why a command had nothing to do. */
export interface Idle {
  status: 'disabled' | 'clean' | 'skipped' | 'nothing_to_fix';
  message: string;
}

/** The scored cycle: review, decide, fix, and review again. */
export async function review(request: ReviewRequest): Promise<ReviewResult | Idle> {
  const checkout = await findCheckout(request.cwd, request.env, request.signal);
  const phase = request.phase === undefined ? undefined : await findPhase(checkout, request.phase);
  const planning = phase && (await readPlanningConfig(checkout));
  if (planning?.reviewEnabled === false) return { status: 'disabled', message: REVIEW_IS_OFF };
  if (!request.modelAccess) throw noKey();
  const depth = request.depth ?? planning?.depth ?? 'standard';

  return withSession(request, async (session) => {
    const engine = new ReviewEngine(session, request.env);
    const scope = await chooseScope(session, request);
    const path = await placeForReview(session, phase);
    await engine.tests();

    const fixes: FixAttempt[] = [];
    const scores: number[] = [];
    let last: { review: Review; commit: string } | undefined;
    for (let cycles = 0; ; cycles++) {
      const changed = fixes.filter(isFixed).flatMap(({ files }) => files);
      const files = [...scope.files, ...changed];
      const fresh = await engine.review({ scope: { ...scope, files }, depth });
      const found = last ? withStanding(fresh, await stillStanding(engine, last, fixes)) : fresh;
      last = { review: found, commit: engine.tip };
      const tests = await engine.tests();
      if (found.score !== null) {
        scores.push(found.score);
        const text = renderReviewFile(found, { phase: phase?.number, at: new Date() });
        await writePaper(session.folder, path, text);
      }
      request.showReview(found, tests);

      const step = await nextStep(found, cycles, request);
      if (step !== 'fix_critical' && step !== 'fix_all') {
        const [first = null] = scores;
        const file = first === null ? undefined : relative(request.cwd, path);
        const history = { first_score: first, cycles, fixes };
        return {
          decision: step,
          ...found,
          ...history,
          tests,
          review_file: file,
          usage: engine.usage,
        };
      }
      const wanted = step === 'fix_all' ? found.findings : withSeverity(found.findings, 'critical');
      for (const finding of wanted) fixes.push(await engine.fix(finding, scope));
      request.showFixes(fixes.slice(-wanted.length));
    }
  });
}

/** The critical findings that got no fix, in files that nobody has changed since. */
async function stillStanding(
  { session, tip }: ReviewEngine,
  last: { review: Review; commit: string },
  fixes: readonly FixAttempt[],
): Promise<Finding[]> {
  const changed = await session.repository.changedPaths(last.commit, tip);
  return withSeverity(last.review.findings, 'critical').filter(
    (finding) =>
      !changed.includes(finding.file ?? '') &&
      !fixes.some((fix) => fix.finding === finding && isFixed(fix)),
  );
}

async function nextStep(found: Review, cycles: number, request: ReviewRequest): Promise<Step> {
  if (found.score === null) {
    if (cycles > 0 || gapsIn(found).length > 0) return 'incomplete';
    throw new UserError('None of those files is text.', 'Name the files to review.');
  }
  if (request.auto) return autoStep(found, cycles);
  return chosenStep(await request.choose(menuFor(found, cycles), found));
}

/** A REVIEW.md that is none, such as a guide, stays. */
async function placeForReview(session: Session, phase?: Phase): Promise<string> {
  const { checkout, folder, progress } = session;
  const path = phase?.reviewPath ?? join(checkout.root, checkout.directory, 'REVIEW.md');
  if (phase || !existsSync(path)) return path;
  const text = plainText(decodeText(await readBytes(path)));
  if (splitFrontmatter(text).frontmatter.status !== null) return path;
  progress.warn('REVIEW.md is not a review, so it stays. This review goes in the run folder.');
  return join(folder.path, 'REVIEW.md');
}
