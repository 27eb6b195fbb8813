import { z } from 'zod';
import { accessTo, describeRoute, type Access } from '../../agent/access.js';
import { DEFAULT_MODELS, isPriced, modelIdFor, type Tier } from '../../agent/models.js';
import { fixerNameOf, type Config } from '../../formats/config.js';
import type { Invocation } from '../invocation.js';
import { secretsOf } from '../secrets.js';
import { openModel } from '../session/open-model.js';
import { checksOn, type Check } from './check.js';

/** A conversation like any other, since gateways refuse system blocks, cache marks and tools. */
const TRIAL = {
  name: 'connection test',
  prompt: 'You have nothing to work out.',
  tools: [],
  result: z.object({ ok: z.boolean() }),
  maxSteps: 1,
};

export function checkFixer(config: Config, given: Access | undefined, isOnline: boolean): Check {
  const { ok, warning, problem } = checksOn('fixer');
  if (!config.auto_fix) return ok('Off, as `auto_fix` is false.');
  switch (fixerNameOf(config)) {
    case 'undo':
      return ok('undo');
    case 'command':
      return config.fixer_command
        ? ok(`\`${config.fixer_command}\``)
        : problem('`fixer: command` needs a `fixer_command`.');
    case 'claude': {
      const { access, fault = 'ANTHROPIC_API_KEY is not set here.' } = accessTo(
        given,
        config.provider,
      );
      if (!access) return warning(`${fault} What tools cannot fix would only be diagnosed.`);
      const untried = isOnline ? '' : ' Signing in was not tried: --online does that.';
      return ok(
        `Claude ${describeRoute(access)}, for at most $${config.max_cost_usd} a run.${untried}`,
      );
    }
  }
}

/** One tiny call for each model. */
export async function checkModels(config: Config, request: Invocation): Promise<Check[]> {
  const { ok, warning, problem } = checksOn('model');
  const { access, fault } = accessTo(request.modelAccess, config.provider);
  if (!access) return [problem(`No call can be made: ${fault ?? 'set ANTHROPIC_API_KEY.'}`)];
  const setting = { ...request, config, secrets: secretsOf(request, config) };
  const model = await openModel(access, setting, () => Promise.resolve());
  const ask = async ([id, tier]: [string, Tier]): Promise<Check> => {
    const task = { id, material: [], instruction: 'Call `finish`.' };
    const ending = await model.converse({ ...TRIAL, tier }, task);
    // A model that answers in words runs into the limit of one step.
    if (ending.kind === 'stopped' && ending.reason !== 'step_limit')
      return problem(`${id}: ${ending.detail}`);
    return isPriced(id)
      ? ok(`${id} answers.`)
      : warning(`${id} answers, but its price is unknown, so \`max_cost_usd\` caps its tokens.`);
  };
  const tiers = Object.keys(DEFAULT_MODELS) as Tier[];
  const byId = new Map(tiers.map((tier) => [modelIdFor(tier, config.models, access), tier]));
  return Promise.all([...byId].map(ask));
}
