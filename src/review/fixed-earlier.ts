import { createHash } from 'node:crypto';
import type { Finding } from '../formats/finding.js';
import type { ReviewFile } from '../formats/review-file/read.js';
import { fixOutcomeSchema, type AcceptedFix } from '../formats/review.js';
import type { Git } from '../workspace/git.js';

const TRAILER = 'PRoctor-Finding';
const REVERTS = 'This reverts commit';

export type Dated = Pick<ReviewFile, 'reviewed'>;

/** The commit trailer by which a later run knows that this finding of this review is done. */
export function trailerFor(review: Dated, { finding, outcome }: AcceptedFix): string {
  return `${TRAILER}: ${keyOf(review, finding)} ${outcome}`;
}

/** Looks up the fixes that the branch already has, and has not reverted. */
export async function fixedEarlier(
  git: Git,
  review: Dated,
): Promise<(finding: Finding) => Promise<AcceptedFix | undefined>> {
  const logOf = (mark: string, format: string): Promise<string> =>
    git.text(['log', '--no-show-signature', `--grep=${mark}`, `--format=${format}`]);
  const log = await logOf(
    `^${TRAILER}: `,
    `%H %(trailers:key=${TRAILER},valueonly,separator=%x20)`,
  );
  const reverts = await logOf(REVERTS, '%b');
  const commits = log
    .split('\n')
    .map((line) => line.split(' '))
    .filter(([commit = '']) => !reverts.includes(`${REVERTS} ${commit}`));
  return async (finding) => {
    const key = keyOf(review, finding);
    const [commit, , written] = commits.find((fields) => fields[1] === key) ?? [];
    const outcome = fixOutcomeSchema.safeParse(written).data;
    if (!commit || !outcome) return undefined;
    const files = await git.list([
      'diff-tree',
      '-r',
      '-z',
      '--name-only',
      '--no-commit-id',
      commit,
    ]);
    return {
      finding,
      outcome,
      detail: 'Committed by an earlier run.',
      files,
      test_edits: [],
      commit,
    };
  };
}

/** An id alone would not do: the next review gives it to another finding. */
export function keyOf({ reviewed }: Dated, { id, title, file, issue }: Finding): string {
  const parts = JSON.stringify([reviewed, id, title, file, issue]);
  return createHash('sha256').update(parts).digest('hex').slice(0, 12);
}
