import { counted } from '../../formats/text.js';
import { causeOf } from '../cause.js';
import type { Refusal } from '../rules/rule.js';
import { STATUS_WORDS } from '../observation.js';
import type { BrokenTest } from './baseline.js';
import type { ProofParts } from './final-check.js';
import { confirmedBreaks, type ConfirmedBreak } from './flakes.js';
import type { AcceptedPatch, Dropped } from './patch-stack.js';

/**
 * Runs the whole suite with all accepted patches. If something is broken, finds the guilty patch by
 * halving the stack, and drops it.
 */
export async function dropRegression(parts: ProofParts): Promise<Dropped[]> {
  const brokenTests = parts.stack.accepted.length > 0 ? await confirmedBreaks(parts) : [];
  const [brokenTest] = brokenTests;
  if (!brokenTest) return [];
  const guilty = await firstToBreak(brokenTest, parts);
  return parts.stack.drop(guilty, refusalFor(guilty, brokenTest, brokenTests.length));
}

async function firstToBreak(
  { test, soloRuns }: ConfirmedBreak,
  { environment: { tester }, stack: { accepted }, baseline, cures }: ProofParts,
): Promise<AcceptedPatch> {
  const isBroken = async (patches: readonly AcceptedPatch[], commit: string): Promise<boolean> => {
    for (let attempt = 0; attempt < (soloRuns ?? 1); attempt += 1) {
      const run = await (soloRuns ? tester.rerun(commit, [test]) : tester.suite(commit));
      const brokenTest = baseline
        .brokenIn(run, patches, cures)
        .find((one) => one.test.key === test.key);
      if (brokenTest && (!soloRuns || brokenTest.status === 'fail')) return true;
    }
    return false;
  };
  let [sound, broken] = [0, accepted.length];
  for (;;) {
    const middle = Math.ceil((sound + broken) / 2);
    const last = accepted[middle - 1];
    if (!last) throw new Error('An empty stack breaks nothing.');
    if (middle === broken) return last;
    if (await isBroken(accepted.slice(0, middle), last.commit)) broken = middle;
    else sound = middle;
  }
}

function refusalFor(
  guilty: AcceptedPatch,
  { test, status, promisedBy }: BrokenTest,
  total: number,
): Refusal {
  const told = `"${test.name}" ${STATUS_WORDS[status]}`;
  const error = status === 'fail' && test.message ? ` ${causeOf(test.message)}` : '';
  if (promisedBy === guilty.id) {
    return {
      outcome: 'still_failing',
      detail: `In a run of the whole suite with the patch, ${told}.${error}`,
    };
  }
  const undone = promisedBy ? `, which the patch for ${promisedBy} had fixed` : '';
  const more = total > 1 ? ` (${counted(total, 'test')} broke in all)` : '';
  return { outcome: 'regression', detail: `With the patch, ${told}${undone}${more}.${error}` };
}
