import type { Config } from '../../formats/config.js';
import type { Withheld } from '../../formats/run.js';
import type { NoFixer } from '../../repair/policy.js';

export interface Withholding {
  /** The caller's reason, if it has one, to start no fixer. */
  withhold?: (config: Config) => Withheld | undefined;
  /** Whether another leg of the matrix starts the fixers. */
  isLeftToOtherLeg?: boolean;
}

const DETAILS: Record<Withheld, string> = {
  no_key: 'No model is set up, and there is no `fixer_command`.',
  auto_fix_off: '`auto_fix` is off.',
  needs_approval: 'Fixing waits for a `/proctor fix` comment.',
  run_limit: 'This pull request has reached `max_runs_per_pr`.',
  fix_pr: 'A fix PR gets no fix of its own.',
  aborted: 'The test run was aborted.',
  other_leg: 'Of the legs that run the same steps, only one starts a fixer.',
};

export function whyNoFixer(
  { withhold, isLeftToOtherLeg }: Withholding,
  config: Config,
  hasFixer: boolean,
): Withheld | undefined {
  const callersReason = withhold?.(config);
  if (callersReason === 'fix_pr') return callersReason;
  if (!config.auto_fix) return 'auto_fix_off';
  if (!hasFixer) return 'no_key';
  return callersReason ?? (isLeftToOtherLeg ? 'other_leg' : undefined);
}

export function reasonFor(withheld: Withheld): NoFixer {
  return { outcome: 'no_fixer', detail: DETAILS[withheld] };
}
