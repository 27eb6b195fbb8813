import type { Finding } from '../formats/finding.js';
import type { LoopResult } from '../formats/review-results.js';
import { gapsIn, type FixAttempt } from '../formats/review.js';
import type { RunOutcome } from '../formats/run.js';
import { compareIds, summarize } from '../formats/test-results.js';
import { UserError } from '../formats/user-error.js';
import { findingPlace } from '../report/review-words.js';
import type { FixRequest, FixResult } from './fix.js';
import { iterate } from './loop-iterations.js';
import { recordRun } from './record-run.js';
import { noKey, ReviewEngine } from './review-engine.js';
import { scopeOfPullRequest } from './review-scope.js';
import { withSession } from './session.js';

/** The propose half of `/proctor loop`. It leaves a run folder, as `fix` does. */
export async function loopOnPullRequest(request: FixRequest): Promise<FixResult> {
  if (!request.modelAccess) throw noKey();
  return withSession(request, async (session) => {
    const { config, folder } = session;
    const engine = new ReviewEngine(session, request.env);
    const withheld = request.withhold?.(config) ?? (config.auto_fix ? undefined : 'auto_fix_off');
    const baseline = await engine.tests();
    const result = await iterate(engine, await scopeOfPullRequest(session), withheld && leaveAlone);

    const outcomes = outcomesOf(result);
    const [gap] = gapsIn(result);
    // With no outcome, the comment would say that there is nothing to fix.
    if (gap && outcomes.length === 0) {
      throw new UserError(`${gap.file} could not be reviewed. ${gap.detail}`, 'Nothing was fixed.');
    }
    session.notes.push(...notesOn(result));
    const run = await recordRun(session, {
      workflow: 'loop',
      tests: baseline.tested ? baseline.summary : summarize([]),
      outcomes,
      fixer: withheld ? undefined : engine.fixer.name,
      withheld,
      accepted: engine.accepted,
      rejected: engine.rejected,
      tester: (await session.workbench()).tester,
    });
    return { run, folder, config };
  });
}

export function leaveAlone(finding: Finding): Promise<FixAttempt> {
  return Promise.resolve({ finding, outcome: 'no_fixer', detail: finding.fix });
}

function outcomesOf({ fixes, resolved, remaining }: LoopResult): RunOutcome[] {
  const changed = fixes.map((fix) => {
    const { finding, outcome } = fix;
    if (!resolved.includes(fix)) {
      const doubt = remaining.find((one) => one.finding === finding)?.reason;
      return outcomeFor(finding, 'fixed_unverified', doubt ?? 'A later review reported it again.');
    }
    const tests = outcome === 'fixed_unverified' ? 'It is not tested' : 'No test broke';
    return outcomeFor(finding, outcome, `${tests}, and the next review did not report it again.`);
  });
  const unchanged = remaining.flatMap(({ finding, outcome, reason }) =>
    outcome === 'unconfirmed' || outcome === 'file_changed'
      ? []
      : outcomeFor(finding, outcome, reason),
  );
  return [...changed, ...unchanged].sort((a, b) => compareIds(a.id, b.id));
}

export function outcomeFor(
  finding: Finding,
  outcome: RunOutcome['outcome'],
  detail: string,
): RunOutcome {
  const { id, title, file, line, issue } = finding;
  return {
    id,
    name: title,
    outcome,
    detail,
    file: file ?? undefined,
    line: line ?? undefined,
    evidence: issue,
  };
}

function notesOn({
  iterations,
  max_iterations: most,
  tests,
  unreviewed,
  noted,
}: LoopResult): string[] {
  return [
    `Iterations: ${iterations}/${most}.`,
    ...(tests.tested ? [] : [`Not tested: ${tests.reason}.`]),
    ...gapsIn({ unreviewed }).map(({ file, detail }) => `Not reviewed: ${file}. ${detail}`),
    ...noted.map(
      (finding) => `Noted (${finding.severity}): ${findingPlace(finding)} ${finding.title}`,
    ),
  ];
}
