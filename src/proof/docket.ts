import type { Outcome } from '../formats/outcome.js';
import type { Diagnosis } from '../formats/run.js';
import type { Failure } from './failure.js';
import type { Proposed } from './gate/gate.js';

export interface Ruling {
  outcome: Outcome;
  detail: string;
}

/** One failure on its way through a run. */
export interface Entry {
  readonly id: string;
  failure: Failure;
  /** Why it is unfixed. Absent while it waits for a fixer, and once a patch has cured it. */
  ruling?: Ruling;
  /** The id of the patch that cured it: its own, or another's. */
  curedBy?: string;
  /** Its own patch, if that was refused. */
  rejected?: Proposed & { madeTestPass: boolean };
  diagnosis?: Diagnosis;
}

export function isWaiting({ ruling, curedBy }: Entry): boolean {
  return ruling === undefined && curedBy === undefined;
}

/** Whether a pass would mean something: triage saw it fail every time, and for no outside cause. */
export function failsReliably({ failure, ruling }: Entry): boolean {
  const mayBeLuck: (Outcome | undefined)[] = ['flaky', 'not_reproduced', 'environment'];
  return !mayBeLuck.includes(ruling?.outcome) && failure.passesNeeded === undefined;
}
