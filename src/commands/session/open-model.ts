import type { Access } from '../../agent/access.js';
import type { Model, ModelSettings } from '../../agent/model.js';
import type { Config } from '../../formats/config.js';
import { UserError } from '../../formats/user-error.js';
import type { Secrets } from '../../workspace/secrets.js';

export async function openModel(
  access: Access,
  { config, secrets, signal }: { config: Config; secrets: Secrets; signal: AbortSignal },
  saveTranscript: ModelSettings['saveTranscript'],
): Promise<Model> {
  // The SDK is a third of all our code, so it loads only with a key.
  const { Model } = await import('../../agent/model.js');
  return new Model({
    ...access,
    models: config.models,
    maxCostUsd: config.max_cost_usd,
    redact: secrets.redact,
    onSecret: (secret) => {
      secrets.add([secret]);
    },
    signal,
    saveTranscript,
  });
}

export function noModel(fault?: string, isAction = false): UserError {
  const setting = isAction ? 'the `anthropic-api-key` input' : 'ANTHROPIC_API_KEY';
  return new UserError('A review needs a model.', fault ?? `Set ${setting}.`);
}
