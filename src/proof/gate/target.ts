import { firstLine } from '../../formats/text.js';
import type { Checker } from '../checker.js';
import type { Failure, RunnableFailure } from '../failure.js';
import type { Standing } from '../observation.js';
import type { Rule } from './rule.js';

/** How a test that did not pass is told, after its name. */
export const TOLD: Record<Exclude<Standing, 'pass'>, string> = {
  fail: 'fails',
  skipped: 'is skipped',
  absent: 'does not run',
};

/** A fresh report lists the target as passed. Exit 0, absent or skipped is not a pass. */
export function curesTarget(
  checker: Checker,
  target: RunnableFailure,
  others: readonly Failure[] = [],
): Rule {
  return async ({ commit }) => {
    const { standing, output } = await checker.verdict(commit, target, others);
    if (standing === 'pass') return undefined;
    const reason = output ? `: ${firstLine(output).slice(0, 200)}` : '.';
    return {
      outcome: 'still_failing',
      detail: `With the patch, the test ${TOLD[standing]}${reason}`,
    };
  };
}
