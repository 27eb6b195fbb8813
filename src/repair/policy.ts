import type { Model } from '../agent/model.js';
import type { Fixer } from '../fixers/fixer.js';
import type { Intent } from '../formats/intent.js';
import type { TestPlan } from '../formats/test-plan.js';
import type { Rules } from '../proof/rules/rule.js';
import type { FailureProblem, ProblemState, Reason } from './problem.js';

/** All that differs between the commands' repairs. */
export interface RepairPolicy {
  /** Absent where no problem is open. */
  fixing?: Fixing;
  /**
   * Rules on each failure that a round's patches uncovered, after the round's final check. One that
   * it opens gets a fixer in the next round. Without it, such a failure gets a fixer at once.
   */
  triageUncovered?: (
    problem: FailureProblem,
    mayOpen: boolean,
  ) => Promise<ProblemState> | ProblemState;
  /** Uncovered failures are numbered on from this. */
  lastTestNumber?: number;
}

/** The triage that gives no uncovered failure a fixer. */
export const leaveUncovered = ({ state }: FailureProblem): ProblemState => state;

export type NoFixer = Reason & { outcome: 'no_fixer' };

export interface Fixing {
  /** `concurrency`: how many may work side by side. With no fixer, only tools work, and this is why. */
  fixer: { propose: Fixer; concurrency: number } | NoFixer;
  /** What the change is meant to do. */
  intent: Intent;
  plan?: TestPlan;
  /** The progress line for each round of attempts. */
  announce: (attempt: number) => string;
  /** How many patches a problem's fixer may propose. */
  maxAttempts: number;
  /** Beyond those that the prover has for each kind of problem. */
  rules?: Rules;
  /** The model that may veto a failure's patch. Its veto is final, unless `retriesVetoes` is set. */
  reviewer?: Model;
  retriesVetoes?: boolean;
  /** Each problem gets its fixer, even where others with the same cause came to nothing. */
  triesEach?: boolean;
}
