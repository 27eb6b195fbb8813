import { compareCheck } from '../../checks/compare.js';
import { comparableBase } from '../change.js';
import type { TestEnvironment } from '../environment.js';
import { firstFaultOf, noteOnUnavailable } from '../failing-checks.js';
import type { Failure } from '../failure.js';
import type { Candidate, Refusal } from '../rules/rule.js';
import type { ProofParts } from './final-check.js';
import type { Dropped } from './patch-stack.js';

/**
 * No check has a fault with the patch that it lacks without it. Where the packages could not be
 * installed before the patch, a check that the change turned red had not reached the code: its
 * faults come next.
 */
export async function whyBreaksACheck(
  { checks, checkRunner, change }: TestEnvironment,
  { parent, commit }: Candidate,
): Promise<Refusal | undefined> {
  let curesALock = false;
  for (const check of checks) {
    const comparison = await compareCheck(checkRunner, check, parent, commit);
    if (check.lock && comparison.status === 'passed')
      curesALock ||= (await checkRunner.run(check, parent)).status !== 'passed';
    if (comparison.status !== 'introduced') continue;
    const before =
      curesALock && (await compareCheck(checkRunner, check, comparableBase(change), parent));
    if (before && (before.status === 'introduced' || before.status === 'unavailable')) continue;
    const detail = `With the patch, the check "${check.name}" fails: ${firstFaultOf(comparison)}`;
    return { outcome: 'regression', detail };
  }
  return undefined;
}

/**
 * Drops the first patch that breaks a check, or that no longer cures its own. Results are
 * remembered by tree, so this runs nothing unless a patch was adopted, or one below it was dropped.
 */
export async function dropCheckBreaker(parts: ProofParts): Promise<Dropped[]> {
  const { environment, stack, retester, cures } = parts;
  for (const patch of stack.accepted) {
    const own = [...cures.all].flatMap(([one, by]) => (one.check && by === patch.id ? one : []));
    const isCure = (await retester.passing(patch.commit, own)).length === own.length;
    const refusal: Refusal | undefined = isCure
      ? await whyBreaksACheck(environment, patch)
      : { outcome: 'still_failing', detail: 'With the patches that stand, the check still fails.' };
    if (refusal) return stack.drop(patch, refusal);
  }
  return [];
}

export async function checksStillRed(
  { checkRunner }: TestEnvironment,
  commit: string,
  failures: readonly Failure[],
): Promise<Failure[]> {
  const red: Failure[] = [];
  for (const failure of failures) {
    const result = failure.check && (await checkRunner.run(failure.check, commit));
    if (result?.status === 'failed') red.push(failure);
  }
  return red;
}

export async function doubtsOnUnavailableChecks(
  { checks, checkRunner }: TestEnvironment,
  commit: string,
): Promise<string[]> {
  const doubts: string[] = [];
  for (const check of checks) {
    const result = await checkRunner.run(check, commit);
    if (result.status === 'unavailable') doubts.push(noteOnUnavailable(check, result));
  }
  return doubts;
}
