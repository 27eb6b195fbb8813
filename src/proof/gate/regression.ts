import { counted } from '../../formats/text.js';
import { Baseline, type Breach } from '../baseline.js';
import { Observation } from '../observation.js';
import type { Tester } from '../tester.js';
import type { Dropped, Gate } from './gate.js';
import type { Candidate, Refusal } from './rule.js';
import { TOLD } from './target.js';

/** Two, because a test that fails on every other run would pass a single one. */
const RERUNS = 2;

/**
 * Runs the whole suite once with all accepted patches. While something is broken, finds the guilty
 * patch by halving the stack, drops it, and runs the suite again with the rest.
 */
export async function dropRegressions(
  gate: Gate,
  tester: Tester,
  known?: Baseline,
): Promise<Dropped[]> {
  const dropped: Dropped[] = [];
  let baseline = known;
  while (gate.accepted.length > 0) {
    baseline ??= new Baseline(await tester.suite(gate.start));
    const breaches = await lastingBreaches(gate, tester, baseline);
    const [breach] = breaches;
    if (!breach) break;
    const guilty = await firstToBreak(breach, gate.accepted, tester, baseline);
    dropped.push(...(await gate.drop(guilty, refusalFor(guilty, breach, breaches.length))));
  }
  return dropped;
}

interface LastingBreach extends Breach {
  /** A run of this test alone shows it. */
  showsAlone: boolean;
}

/** The breaches at the tip that are no flakes. */
async function lastingBreaches(
  gate: Gate,
  tester: Tester,
  baseline: Baseline,
): Promise<LastingBreach[]> {
  const { tip, accepted } = gate;
  const breaches = baseline.breaches(await tester.suite(tip), accepted);
  const testable = breaches.filter(
    ({ test, standing }) => standing === 'fail' && test.selector !== undefined,
  );

  const passesAlone = new Map(testable.map((breach) => [breach, 0]));
  for (let rerun = 0; testable.length > 0 && rerun < RERUNS; rerun += 1) {
    const seen = new Observation(
      await tester.rerun(
        tip,
        testable.map(({ test }) => test),
      ),
    );
    for (const [breach, passes] of passesAlone) {
      if (seen.standingOf(breach.test) === 'pass') passesAlone.set(breach, passes + 1);
    }
  }

  const judged = breaches.map((breach) => ({
    ...breach,
    showsAlone: passesAlone.get(breach) === 0,
  }));
  // A flake is no excuse for a test that a patch claims to have fixed.
  const certain = judged.filter(({ showsAlone, promisedBy }) => showsAlone || promisedBy);
  const onlyInSuite = breaches.filter((breach) => (passesAlone.get(breach) ?? RERUNS) === RERUNS);
  if (certain.length > 0 || onlyInSuite.length === 0) return certain;

  const again = new Set(
    baseline.breaches(await tester.suiteAgain(tip), accepted).map(({ test }) => test.key),
  );
  return onlyInSuite
    .filter(({ test }) => again.has(test.key))
    .map((breach) => ({ ...breach, showsAlone: false }));
}

async function firstToBreak(
  { test, showsAlone }: LastingBreach,
  stack: readonly Candidate[],
  tester: Tester,
  baseline: Baseline,
): Promise<Candidate> {
  const isBroken = async (
    patches: readonly Candidate[],
    { commit }: Candidate,
  ): Promise<boolean> => {
    const run = await (showsAlone ? tester.rerun(commit, [test]) : tester.suite(commit));
    return baseline
      .breaches(run, patches)
      .some(
        (breach) => breach.test.key === test.key && (!showsAlone || breach.standing === 'fail'),
      );
  };
  let [sound, broken] = [0, stack.length];
  for (;;) {
    const middle = Math.ceil((sound + broken) / 2);
    const last = stack[middle - 1];
    if (!last) throw new Error('An empty stack breaks nothing.');
    if (middle === broken) return last;
    if (await isBroken(stack.slice(0, middle), last)) broken = middle;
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
