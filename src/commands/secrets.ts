import { credentialsOf } from '../agent/access.js';
import type { Config } from '../formats/config.js';
import { hiddenValues } from '../workspace/environment.js';
import { Secrets } from '../workspace/secrets.js';
import type { Invocation } from './invocation.js';

/** `token` is the forge's. */
type Holder = Pick<Invocation, 'env' | 'modelAccess'> & { token?: string };

/** The names that repository code does not get, and the values that come as inputs. */
export function hiddenBy(
  { modelAccess, token }: Holder,
  config?: Config,
): { hide: string[]; credentials: string[] } {
  return {
    hide: config ? [...config.hide_env, ...credentialsOf(modelAccess, config.provider)] : [],
    credentials: [modelAccess?.apiKey, token].filter((value) => value !== undefined),
  };
}

/** All that a command must keep out of its output and its patches. */
export function secretsOf(holder: Holder, config?: Config): Secrets {
  const { hide, credentials } = hiddenBy(holder, config);
  const secrets = new Secrets([...credentials, ...hiddenValues(holder.env, hide)]);
  secrets.addVariables(holder.env);
  return secrets;
}
