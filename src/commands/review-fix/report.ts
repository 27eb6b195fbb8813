import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import type { Pass } from '../../formats/review-results.js';
import { isFixed, type FixAttempt } from '../../formats/review.js';
import { reportCommitMessage } from '../../report/review-commit.js';
import { renderFixReport, tellsOf } from '../../report/review-file.js';
import { commitFile } from '../../workspace/commit-to-checkout.js';
import { writeReviewFile } from '../review/review-files.js';
import { noteCommit, type Work } from './work.js';

export function passOf(iteration: number, fixes: FixAttempt[]): Pass {
  const fixed = fixes.filter(isFixed).length;
  const skipped = fixes.length - fixed;
  const status = skipped === 0 ? 'all_fixed' : fixed > 0 ? 'partial' : 'none_fixed';
  return { status, findings_in_scope: fixes.length, fixed, skipped, iteration, fixes };
}

export async function writeReport(work: Work, pass: Pass): Promise<void> {
  const { copy, target, phase } = work;
  const { checkout, folder } = work.session;
  const reviewPath = relative(checkout.root, target.reviewPath);
  const report = { ...pass, tests: await copy.tests(), reviewPath };
  await writeReviewFile(folder, target.reportPath, renderFixReport(report, { phase }));
}

/** Where the project does not say, it is committed unless git ignores it. */
export async function commitReport(
  work: Work,
  pass: Pass,
  commitDocs: boolean | undefined,
): Promise<void> {
  const { checkout, repository, folder, headSha, progress } = work.session;
  const { reportPath } = work.target;
  const path = relative(checkout.root, reportPath);
  if (path.startsWith('../') || commitDocs === false) return;
  // Unlike other commands, this one takes no pathspec magic, not even "literal".
  const git = checkout.git.withEnv({ GIT_LITERAL_PATHSPECS: '0' });
  const ignored = await git.lookUp(['check-ignore', '--no-index', '--', `./${path}`]);
  if (ignored !== undefined && commitDocs === undefined) return;

  const committed = await repository.read(headSha, path);
  if (committed && tellsOf(String(committed), pass))
    return writeReviewFile(folder, reportPath, committed);
  const content = await readFile(reportPath, 'utf8');
  const message = reportCommitMessage(work.phase);
  const result = await commitFile(checkout, repository, { path, content, message });
  if ('commit' in result) await noteCommit(work, result.commit);
  else progress.warn(`The report is not committed: ${result.refused}.`);
}
