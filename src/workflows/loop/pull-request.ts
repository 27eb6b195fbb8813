import type { Config } from '../../formats/config.js';
import type { Finding } from '../../formats/finding.js';
import type { LoopResult } from '../../formats/review-results.js';
import { gapsIn, type FixAttempt } from '../../formats/review.js';
import type { RunOutcome, Withheld } from '../../formats/run.js';
import { compareIds, summarize } from '../../formats/test-results.js';
import { UserError } from '../../formats/user-error.js';
import { findingPlace } from '../../report/review-words.js';
import type { FixRequest, FixResult } from '../fix.js';
import { noKey, ReviewEngine } from '../review/engine.js';
import { testStanding } from '../review/gate.js';
import { scopeOfPullRequest } from '../review/scope.js';
import { recordRun, type RunFacts } from '../session/record-run.js';
import { withSession } from '../session/session.js';
import { iterate } from './iterations.js';

/** The propose half of `/proctor loop`. It leaves a run folder, as `fix` does. */
export async function loopOnPullRequest(request: FixRequest): Promise<FixResult> {
  if (!request.modelAccess) throw noKey('action');
  return withSession(request, async (session) => {
    const engine = new ReviewEngine(session, request.env);
    const withheld = whyWithheld(request, session.config);
    // The baseline comes first, so that a broken set-up costs no model call.
    await engine.tests();
    const result = await iterate(engine, await scopeOfPullRequest(session), withheld && leaveAlone);

    const outcomes = outcomesOf(result);
    const [gap] = gapsIn(result);
    // With no outcome, the comment would say that there is nothing to fix.
    if (gap && outcomes.length === 0) {
      throw new UserError(`${gap.file} could not be reviewed. ${gap.detail}`, 'Nothing was fixed.');
    }
    session.notes.push(...notesOn(result));
    return recordProposal(engine, { workflow: 'loop', outcomes, withheld });
  });
}

export function whyWithheld(request: FixRequest, config: Config): Withheld | undefined {
  return request.withhold?.(config) ?? (config.auto_fix ? undefined : 'auto_fix_off');
}

/** Writes an engine's patches into the run folder, for the publisher. */
export async function recordProposal(
  engine: ReviewEngine,
  facts: Pick<RunFacts, 'workflow' | 'outcomes' | 'withheld'>,
): Promise<FixResult> {
  const { session, accepted, rejected } = engine;
  const baseline = await testStanding(session, session.change.head);
  const run = await recordRun(session, {
    ...facts,
    tests: baseline.tested ? baseline.summary : summarize([]),
    fixer: facts.withheld ? undefined : engine.fixer.name,
    accepted,
    rejected,
    tester: (await session.workbench()).tester,
  });
  return { run, folder: session.folder, config: session.config };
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
