import { TRIAGED, type Outcome } from '../formats/outcome.js';
import { Checker } from '../proof/checker.js';
import { diagnose } from '../proof/diagnosis/diagnose.js';
import type { Entry } from '../proof/docket.js';
import { isRunnable, type RunnableFailure } from '../proof/failure.js';
import type { Session } from './session.js';

const MAX_SEARCHES = 5;

/** Finds the guilty lines for the unfixed entries. Failures with one cause share one search. */
export async function diagnoseUnfixed(session: Session, entries: readonly Entry[]): Promise<void> {
  const { repository, change } = session;
  const { base } = change;
  const excused: readonly (Outcome | undefined)[] = TRIAGED;
  const open = new Map<RunnableFailure, Entry>();
  for (const entry of entries) {
    const { failure, ruling } = entry;
    const isSteady = isRunnable(failure) && failure.commit === change.head && !failure.passesNeeded;
    if (isSteady && ruling && !excused.includes(ruling.outcome)) open.set(failure, entry);
  }
  if (!base || open.size === 0) return;

  const checker = new Checker(repository, (await session.workbench()).tester);
  await session.stage('diagnosis', 'Looking for the lines that break what is left', async () => {
    let searches = 0;
    for (const [failure, entry] of open) {
      if ((searches += 1) > MAX_SEARCHES) break;
      open.delete(failure);
      const passesOn = async (commit: string): Promise<boolean> =>
        (await checker.verdict(commit, failure)).standing === 'pass';
      const culprit = await diagnose(repository, { base, commit: change.head }, passesOn);
      if (!culprit) continue;
      entry.diagnosis = culprit.diagnosis;
      for (const other of await checker.cured(culprit.undone, [...open.keys()])) {
        const sameCause = open.get(other);
        if (sameCause) sameCause.diagnosis = culprit.diagnosis;
        open.delete(other);
      }
    }
  });
}
