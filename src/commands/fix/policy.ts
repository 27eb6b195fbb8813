import type { Run } from '../../formats/run.js';
import type { Fixing } from '../../repair/policy.js';
import type { Selection } from '../../repair/triage-failures.js';
import { chooseFixer, type FixerNeeds } from '../session/choose-fixer.js';
import { describeChange, type IntentNeeds } from '../session/intent.js';
import type { Session } from '../session/session.js';
import { reasonFor, whyNoFixer } from '../session/withholding.js';
import type { FixInputs } from './inputs.js';

interface FixPolicy {
  selection: Selection;
  /** Absent when neither a fixer nor a tool may start. */
  fixing?: Fixing;
  facts: Pick<Run, 'fixer' | 'withheld'>;
}

/** Which failures get a fixer, which fixer that is, and what it is told of the change. */
export async function choosePolicy(
  session: FixerNeeds & IntentNeeds & Pick<Session, 'notes'>,
  inputs: FixInputs,
): Promise<FixPolicy> {
  const { config, model } = session;
  const { named, plan, supplied } = inputs;
  const chosen = chooseFixer(session);
  const withheld = supplied?.aborted ? 'aborted' : whyNoFixer(inputs, config, chosen !== undefined);
  const fixer = withheld ? undefined : chosen;
  if (fixer && session.modelFault) session.notes.push(`The reviewer is off. ${session.modelFault}`);
  const intent = await describeChange(session, inputs.changeMap);
  // Tools need no key and cost nothing. Whatever else withholds a fixer withholds them too.
  const toolsMayRun =
    (withheld === 'no_key' || withheld === 'other_leg') &&
    !whyNoFixer({ withhold: inputs.withhold }, config, true);
  const selection = { named, withheld: withheld && reasonFor(withheld), toolsMayRun };
  const facts = { withheld, fixer: fixer?.name };
  if (withheld && !toolsMayRun) return { selection, facts };

  const who = fixer ? `the ${fixer.name} fixer` : "the project's tools";
  const announce = (attempt: number): string =>
    `Fixing with ${who}${attempt > 1 ? ` (attempt ${attempt})` : ''}`;
  const limits = { maxAttempts: config.max_attempts, triesEach: named.length > 0 };
  const fixing = {
    fixer: fixer ?? reasonFor(withheld ?? 'no_key'),
    intent,
    plan,
    announce,
    reviewer: model,
  };
  return { selection, fixing: { ...fixing, ...limits }, facts };
}
