import type { Finding } from '../../formats/finding.js';
import type { FixAttempt } from '../../formats/review.js';
import type { Run, RunOutcome } from '../../formats/run.js';
import { summarize } from '../../formats/test-results.js';
import type { UserError } from '../../formats/user-error.js';
import { subjectOfFinding } from '../../repair/result.js';
import { joined } from '../../report/markdown.js';
import { findingPlace } from '../../report/review-words.js';
import { scopeOfPullRequest, type Scope } from '../../review/scope.js';
import type { FixRequest, FixResult } from '../fix.js';
import { requireFixer } from '../session/choose-fixer.js';
import { recordRun } from '../session/record-run.js';
import { withSession, type Session } from '../session/session.js';
import { whyNoFixer } from '../session/withholding.js';
import type { ReviewingOptions } from './reviewing.js';
import type { WorkingCopy } from './working-copy.js';

/** What a command made of a pull request. */
interface CommandResult extends Pick<Run, 'workflow' | 'outcomes'> {
  copy: WorkingCopy;
  /** Set when a part of the work could not be done. */
  gap?: UserError;
}

/** Runs a command on a pull request, and leaves its patches in a run folder, as `fix` does. */
export async function propose(
  request: FixRequest,
  command: (session: Session, scope: Scope, options: ReviewingOptions) => Promise<CommandResult>,
): Promise<FixResult> {
  return withSession({ ...request, needsModel: true }, async (session) => {
    const withheld = whyNoFixer(request, session.config, true);
    const scope = await scopeOfPullRequest(session);
    const options = { env: request.env, withheld };
    const { workflow, outcomes, copy, gap } = await command(session, scope, options);
    // With no outcome, the comment would say that there is nothing to fix.
    if (gap && outcomes.length === 0) throw gap;
    const [before, now] = [await copy.tests(session.change.head), await copy.tests()];
    const tests = before.tested ? before.summary : summarize([]);
    const fixer = withheld ? undefined : requireFixer(session).name;
    return recordRun(
      session,
      { workflow, withheld, tests, fixer },
      { outcomes, accepted: copy.accepted, refused: [], notes: now.tested ? now.doubts : [] },
    );
  });
}

/** A finding as the run folder has it. For an accepted fix, the prover's reason comes first. */
export function outcomeFor(
  fix: Pick<FixAttempt, 'finding' | 'outcome' | 'detail'> & { reason?: string },
): RunOutcome {
  const outcome = fix.outcome === 'file_changed' ? 'bad_patch' : fix.outcome;
  const detail = joined(' ', [fix.reason, fix.detail]);
  return { id: fix.finding.id, ...subjectOfFinding(fix.finding), outcome, detail };
}

export function noteOn(finding: Finding): string {
  return `Noted (${finding.severity}): ${findingPlace(finding)} ${finding.title}`;
}
