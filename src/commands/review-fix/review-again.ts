import { readFile } from 'node:fs/promises';
import type { Finding } from '../../formats/finding.js';
import type { Review } from '../../formats/review.js';
import { UserError } from '../../formats/user-error.js';
import { renderReviewFile } from '../../report/review-file.js';
import { filesOfPhase } from '../../review/planning.js';
import { backupPath } from '../../review/target.js';
import { locate, located } from '../../review/written-paths.js';
import { writeReviewFile } from '../review/review-files.js';
import type { Work } from './work.js';

/** As deep and as wide as the first review. */
export async function reviewAgain(
  work: Work,
  { unfixed, unasked }: Record<'unfixed' | 'unasked', Finding[]>,
): Promise<Review> {
  const { session, copy, reviewer, first } = work;
  const { repository, headSha } = session;
  const existing = new Set(await repository.paths(copy.tip));
  const scope = { files: await filesToReview(work, existing), since: headSha };
  const carried = { unfixed, unasked: unasked.map((finding) => located(finding, existing)) };
  return reviewer.nextReview({ scope, depth: first.depth }, carried);
}

/** Keeps the review and the report from before this pass, and says where the review went. */
export async function replaceReview(work: Work, review: Review, pass: number): Promise<string> {
  const { target, phase } = work;
  const { folder } = work.session;
  for (const path of [target.reviewPath, target.reportPath]) {
    await writeReviewFile(folder, backupPath(path, pass), await readFile(path));
  }
  await writeReviewFile(folder, target.reviewPath, renderReviewFile(review, { phase }));
  return backupPath(target.reviewPath, pass);
}

async function filesToReview(
  { session, target, first }: Work,
  existing: ReadonlySet<string>,
): Promise<string[]> {
  const { phase: number, folder } = target;
  const sources = [
    () => first.files,
    () => (number === undefined ? [] : filesOfPhase(session.checkout, { number, folder })),
    () => first.findings.flatMap(({ file }) => file ?? []),
  ];
  for (const source of sources) {
    const files = (await source()).flatMap((path) => locate(path, existing) ?? []);
    if (files.length > 0) return files;
  }
  throw new UserError('The review names no file to review again.', 'Add `files_reviewed_list`.');
}
