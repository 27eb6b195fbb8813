import { SEVERITIES, type Finding } from '../../formats/finding.js';
import type { ReviewFile } from '../../formats/review-file/read.js';
import { isFixed, withSeverity, type AcceptedFix, type FixAttempt } from '../../formats/review.js';
import { findingCommitMessage } from '../../report/review-commit.js';
import { EarlierFixes } from '../../review/earlier-fixes.js';
import { located, namesSeveral } from '../../review/written-paths.js';
import { noteCommit, type Work } from './work.js';

/** Fixes some of a review's findings, worst first and one commit each, unless an earlier run did. */
export async function fixFindings(
  work: Work,
  review: ReviewFile,
  findings: readonly Finding[],
): Promise<FixAttempt[]> {
  const { session, copy } = work;
  const earlier = new EarlierFixes(session.checkout, session.repository, review);
  const queue = withSeverity(findings, ...SEVERITIES);
  const fixed = new Map<Finding, AcceptedFix>();
  for (const finding of queue) {
    const fix = await earlier.find(finding, copy.tip);
    if (fix) fixed.set(finding, fix);
  }

  const attempts: FixAttempt[] = [];
  for (const finding of queue) {
    const attempt = fixed.get(finding) ?? (await fixAndCommit(work, earlier, finding));
    attempts.push(attempt);
    if (!isFixed(attempt)) continue;
    fixed.set(finding, attempt);
    if (attempt.commit) await noteCommit(work, attempt.commit);
    // Now, as the run may be stopped before the next fix. A note must follow each change to its files.
    for (const [one, fix] of fixed) {
      if (fix.files.some((file) => attempt.files.includes(file)))
        await earlier.note(one, fix, copy.tip);
    }
  }
  return attempts;
}

async function fixAndCommit(
  { session, copy, fix, phase }: Work,
  earlier: EarlierFixes,
  written: Finding,
): Promise<FixAttempt> {
  const { repository, headSha } = session;
  const files = new Set(await repository.paths(copy.tip));
  const finding = located(written, files);
  if (finding.file !== null && !files.has(finding.file) && !namesSeveral(finding.file, files)) {
    const detail = `There is no file ${finding.file} in the repository.`;
    return { finding, outcome: 'no_fixer', detail };
  }
  const attempt = await fix(finding, headSha);
  if (!isFixed(attempt)) return attempt;
  const trailer = earlier.trailerFor(written, attempt);
  await copy.commit(attempt, findingCommitMessage(attempt, phase, trailer));
  return attempt;
}
