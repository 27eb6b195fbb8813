import type { Progress } from '../formats/progress.js';
import { UserError } from '../formats/user-error.js';
import { RefusedFolder } from './proposal.js';

/** A fault of the forge or the token is reported with the run's result. Anything else stops it. */
export function problemOf(error: unknown): UserError {
  if (error instanceof UserError && !(error instanceof RefusedFolder)) return error;
  throw error;
}

/** For a courtesy, such as a label, whose failure should not fail the run. */
export async function orWarn(progress: Progress, courtesy: Promise<unknown>): Promise<void> {
  try {
    await courtesy;
  } catch (error) {
    progress.warn(problemOf(error).message);
  }
}
