import type { Run, RunOutcome } from '../formats/run.js';
import { nextActionOf, patchOf } from './outcomes.js';

/** Why the outcome's own patch is not called proven, if a rule doubted it. Untrusted. */
export function doubtOn(run: Run, outcome: RunOutcome): string | undefined {
  const isDoubted = nextActionOf(outcome) === 'confirm' && !outcome.proof && patchOf(run, outcome);
  return isDoubted ? outcome.detail : undefined;
}

/** The run's notes, without the doubts that stand beside these outcomes already. */
export function notesBeside(run: Run, shown: readonly RunOutcome[]): string[] {
  const doubts = shown.flatMap((outcome) => doubtOn(run, outcome) ?? []);
  return run.notes.filter((note) => !doubts.some((doubt) => doubt.includes(note)));
}
