import type { LoopResult } from '../../formats/review-results.js';
import { missedFilesIn } from '../../formats/review.js';
import type { RunOutcome } from '../../formats/run.js';
import { compareIds } from '../../formats/test-results.js';
import { UserError } from '../../formats/user-error.js';
import type { FixRequest, FixResult } from '../fix.js';
import { noteOn, outcomeFor, propose } from '../review/proposal.js';
import { startReviewing } from '../review/reviewing.js';
import { iterate } from './iterations.js';

/** The propose half of `/proctor loop`. */
export function loopOnPullRequest(request: FixRequest): Promise<FixResult> {
  return propose(request, async (session, scope, options) => {
    const reviewing = startReviewing(session, options);
    // The baseline comes first, so that a broken set-up costs no model call.
    await reviewing.copy.tests();
    const result = await iterate(session.progress, reviewing, scope);
    session.notes.push(...notesOn(result));
    const [gap] = missedFilesIn(result).map(
      ({ file, detail }) =>
        new UserError(`${file} could not be reviewed. ${detail}`, 'Nothing was fixed.'),
    );
    return { workflow: 'loop', outcomes: outcomesOf(result), copy: reviewing.copy, gap };
  });
}

function outcomesOf({ fixes, resolved, remaining }: LoopResult): RunOutcome[] {
  const changed = fixes.map((fix) => {
    if (resolved.includes(fix)) return { ...fix, detail: 'No later review reported it again.' };
    const doubt = remaining.find(({ finding }) => finding === fix.finding)?.reason;
    const detail = doubt ?? 'A later review reported it again.';
    return { ...fix, outcome: 'fixed_unverified', detail } as const;
  });
  const unchanged = remaining.flatMap(({ finding, outcome, reason: detail }) =>
    outcome === 'unconfirmed' ? [] : { finding, outcome, detail },
  );
  return [...changed, ...unchanged].map(outcomeFor).sort((a, b) => compareIds(a.id, b.id));
}

function notesOn(result: LoopResult): string[] {
  const { iterations, max_iterations: most, tests, unreviewed, noted } = result;
  return [
    `Iterations: ${iterations}/${most}.`,
    ...(tests.tested ? [] : [`Not tested: ${tests.reason}.`]),
    ...missedFilesIn({ unreviewed }).map(({ file, detail }) => `Not reviewed: ${file}. ${detail}`),
    ...noted.map(noteOn),
  ];
}
