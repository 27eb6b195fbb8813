import type { Tier } from '../../agent/models.js';
import type { Finding } from '../../formats/finding.js';
import type { FixAttempt } from '../../formats/review.js';
import { NO_USAGE, type Usage, type Withheld } from '../../formats/run.js';
import { findingProblem } from '../../repair/problem.js';
import type { Environment } from '../../workspace/environment.js';
import { requireFixer, type FixerNeeds } from '../session/choose-fixer.js';
import { intentBetween } from '../session/intent.js';
import { Reviewer, type ReviewerNeeds } from './reviewer.js';
import { WorkingCopy, type CopyNeeds } from './working-copy.js';

/** What every command that reviews works with. Fixers are shown the change `since` a commit. */
export interface Reviewing {
  copy: WorkingCopy;
  reviewer: Reviewer;
  fix: (finding: Finding, since: string) => Promise<FixAttempt>;
  /** One at a time, so that each fix is made on, and tested with, those before it. */
  fixEach: (findings: readonly Finding[], since: string) => Promise<FixAttempt[]>;
  usage: () => Usage;
}

export interface ReviewingOptions {
  env: Environment;
  fixerTier?: Tier;
  /** Why nothing may be fixed. */
  withheld?: Withheld;
}

export function startReviewing(
  session: FixerNeeds & ReviewerNeeds & CopyNeeds,
  options: ReviewingOptions,
): Reviewing {
  const copy = new WorkingCopy(session, options.env);
  const reviewer = new Reviewer(session, copy);

  const fix: Reviewing['fix'] = async (finding, since) => {
    if (options.withheld) return { finding, outcome: 'no_fixer', detail: finding.fix };
    const fixer = requireFixer(session, options.fixerTier);
    // The baseline comes first, so that a broken set-up costs no model call.
    await copy.tests(session.change.head);
    const result = await copy.repairOne(findingProblem(await reviewer.relocate(finding)), {
      fixer,
      intent: await intentBetween(session, since, copy.tip),
      announce: () => `Fixing ${finding.id}: ${finding.title}`,
      maxAttempts: session.config.max_attempts,
    });
    return { finding, ...result };
  };
  const fixEach: Reviewing['fixEach'] = async (findings, since) => {
    const attempts: FixAttempt[] = [];
    for (const finding of findings) attempts.push(await fix(finding, since));
    return attempts;
  };
  return { copy, reviewer, fix, fixEach, usage: () => session.model?.usage ?? NO_USAGE };
}
