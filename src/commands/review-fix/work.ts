import type { ReviewFile } from '../../formats/review-file/read.js';
import type { ReviewFixResult } from '../../formats/review-results.js';
import type { Target } from '../../review/target.js';
import type { Reviewing } from '../review/reviewing.js';
import type { Session } from '../session/session.js';

/** What the passes of `review-fix` share. */
export interface Work extends Reviewing {
  session: Pick<Session, 'checkout' | 'repository' | 'folder' | 'headSha' | 'progress'>;
  target: Target;
  /** The review that the user had. */
  first: ReviewFile;
  /** What commits and reports are labelled with. */
  phase?: string;
  /** The commits so far, with those of an earlier run on the same review. */
  commits: ReviewFixResult['commits'];
}

export async function noteCommit({ session, commits }: Work, commit: string): Promise<void> {
  if (commits.some((known) => known.commit === commit)) return;
  const { git } = session.checkout;
  const subject = await git.text(['log', '-1', '--no-show-signature', '--format=%s', commit]);
  commits.push({ commit, subject });
}
