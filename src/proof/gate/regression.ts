import { counted } from '../../formats/text.js';
import type { Baseline, Breach } from '../baseline.js';
import type { Tester } from '../tester.js';
import { lastingBreaches, type LastingBreach } from './flakes.js';
import type { Dropped, Gate } from './gate.js';
import type { Candidate, Refusal } from './rule.js';
import { TOLD } from './target.js';

/**
 * Runs the whole suite once with all accepted patches. While something is broken, finds the guilty
 * patch by halving the stack, drops it, and runs the suite again with the rest.
 */
export async function dropRegressions(
  gate: Gate,
  tester: Tester,
  baseline: Baseline,
): Promise<Dropped[]> {
  const dropped: Dropped[] = [];
  while (gate.accepted.length > 0) {
    const breaches = await lastingBreaches(gate, tester, baseline);
    const [breach] = breaches;
    if (!breach) break;
    const guilty = await firstToBreak(breach, gate.accepted, tester, baseline);
    dropped.push(...(await gate.drop(guilty, refusalFor(guilty, breach, breaches.length))));
  }
  return dropped;
}

async function firstToBreak(
  { test, soloRuns }: LastingBreach,
  stack: readonly Candidate[],
  tester: Tester,
  baseline: Baseline,
): Promise<Candidate> {
  const isBroken = async (patches: readonly Candidate[], commit: string): Promise<boolean> => {
    for (let attempt = 0; attempt < (soloRuns ?? 1); attempt += 1) {
      const run = await (soloRuns ? tester.rerun(commit, [test]) : tester.suite(commit));
      const breach = baseline.breaches(run, patches).find((one) => one.test.key === test.key);
      if (breach && (!soloRuns || breach.standing === 'fail')) return true;
    }
    return false;
  };
  let [sound, broken] = [0, stack.length];
  for (;;) {
    const middle = Math.ceil((sound + broken) / 2);
    const last = stack[middle - 1];
    if (!last) throw new Error('An empty stack breaks nothing.');
    if (middle === broken) return last;
    if (await isBroken(stack.slice(0, middle), last.commit)) broken = middle;
    else sound = middle;
  }
}

function refusalFor(
  guilty: Candidate,
  { test, standing, promisedBy }: Breach,
  total: number,
): Refusal {
  const told = `"${test.name}" ${TOLD[standing]}`;
  if (promisedBy === guilty.id) {
    return {
      outcome: 'still_failing',
      detail: `In a run of the whole suite with the patch, ${told}.`,
    };
  }
  const undone = promisedBy ? `, which the patch for ${promisedBy} had fixed` : '';
  const more = total > 1 ? ` (${counted(total, 'test')} broke in all)` : '';
  return { outcome: 'regression', detail: `With the patch, ${told}${undone}${more}.` };
}
