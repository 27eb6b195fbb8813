import type { Intent } from '../formats/intent.js';
import type { TestPlan } from '../formats/test-plan.js';
import type { TestResults } from '../formats/test-results.js';
import { counted } from '../formats/text.js';
import { isWaiting, type Entry } from '../proof/docket.js';
import type { Failure } from '../proof/failure.js';
import { outcomeOf, type FinalEvidence } from '../proof/verdicts.js';
import type { ChosenFixer } from './choose-fixer.js';
import { diagnoseUnfixed } from './diagnose-unfixed.js';
import { takeIn, withheldEntry, type IntakePolicy } from './intake.js';
import type { RunFacts } from './record-run.js';
import { Repair } from './repair.js';
import type { Session } from './session.js';
import { numbered } from './test.js';

export interface Fixing extends IntakePolicy {
  results: TestResults;
  /** At least one, all on the same commit. */
  failures: readonly Failure[];
  intent: Intent;
  plan?: TestPlan;
  fixer?: ChosenFixer;
}

export type Fixed = Pick<RunFacts, 'outcomes' | 'accepted' | 'rejected' | 'tester'>;

const NOTHING_ACCEPTED: FinalEvidence = {
  accepted: [],
  othersPassing: 0,
  passingCommand: () => undefined,
};

/** Triage, fixers, gate and diagnosis: from failures to an outcome for each. */
export async function fixFailures(session: Session, fixing: Fixing): Promise<Fixed> {
  const { failures, fixer, intent, plan } = fixing;
  const { tester } = await session.workbench();
  const triage = (some: readonly Failure[], policy: IntakePolicy): Promise<Entry[]> =>
    session.stage('triage', `Triaging ${counted(some.length, 'failure')}`, () =>
      takeIn(session, some, policy),
    );

  const entries = await triage(failures, fixing);
  let evidence = NOTHING_ACCEPTED;
  const first = entries.find(isWaiting);
  if (fixer && first) {
    const repair = await Repair.from(first.failure.commit, {
      session,
      tester,
      fixer,
      intent,
      plan,
    });
    while (entries.some(isWaiting)) {
      await session.stage('fix', `Fixing with the ${fixer.name} fixer`, () => repair.fix(entries));
      if (repair.gate.accepted.length === 0) break;
      const uncovered = await session.stage(
        'gate',
        'Running the whole suite with the patches',
        () => repair.uncover(),
      );
      const more = numbered(uncovered, lastNumberIn(fixing.results, entries), tester);
      if (more.length === 0) break;
      entries.push(
        ...(await triage(
          more.map((one) => ({ ...one, commit: repair.gate.tip })),
          { named: [] },
        )),
      );
    }
    await session.timed('gate', () => repair.dropRegressions(entries));
    for (const uncovered of entries.splice(failures.length)) {
      if (await repair.stillStands(uncovered)) entries.push(uncovered);
    }
    evidence = await repair.finalEvidence();
  }
  await diagnoseUnfixed(
    session,
    entries.filter((entry) => evidence.passingCommand(entry) === undefined),
  );

  return {
    outcomes: entries.map((entry) => outcomeOf(entry, evidence)),
    accepted: evidence.accepted,
    rejected: entries.flatMap(({ rejected }) => rejected ?? []),
    tester,
  };
}

/** For an aborted run, whose failures say too little to act on, and for a green one. */
export function leaveUnfixed(failures: readonly Failure[]): Fixed {
  const outcomes = failures.map((failure) =>
    outcomeOf(withheldEntry(failure, 'aborted'), NOTHING_ACCEPTED),
  );
  return { outcomes, accepted: [], rejected: [] };
}

function lastNumberIn({ items }: TestResults, entries: readonly Entry[]): number {
  return [...items, ...entries].reduce(
    (last, { id }) => Math.max(last, Number(/^t-(\d+)$/.exec(id)?.[1] ?? 0)),
    0,
  );
}
