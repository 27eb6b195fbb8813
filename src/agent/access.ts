import { existsSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import picomatch from 'picomatch';
import { CONFIG_FILE, type Provider } from '../formats/config.js';
import { isPath, type Environment } from '../workspace/environment.js';

/** What a run was given to reach a model with. It names no SDK, so that a run without one loads none. */
export interface Access {
  /** Absent until the config has had its say. */
  provider?: Provider;
  /** The input or variable that named the provider. */
  chosenBy?: string;
  apiKey?: string;
  baseUrl?: string;
  workspaceId?: string;
  /** Without blank values. The clouds and federation take their settings from it. */
  env?: Environment;
}

/** One way to sign in, as the names of its variables. */
interface Route {
  /** One of each list must be set. */
  needs: string[][];
  baseUrl: string;
  /** If this is set, the file that it names must exist. */
  file?: string;
  /** Globs of those that sign in, which repository code does not get. */
  credentials: string[];
}

const CLOUDS = ['bedrock', 'vertex', 'foundry'] as const;
const OIDC = 'ACTIONS_ID_TOKEN_REQUEST_TOKEN';
/** Tests against a stand-in for a cloud have such keys written in the workflow. */
const MADE_UP = /example|dummy|fake|mock|test/i;
const SHORTEST_KEY = 16;

const ROUTES: Record<Provider | 'federation', Route> = {
  anthropic: { needs: [], baseUrl: 'ANTHROPIC_BASE_URL', credentials: [] },
  federation: {
    needs: [
      ['ANTHROPIC_ORGANIZATION_ID'],
      ['ANTHROPIC_IDENTITY_TOKEN_FILE', 'ANTHROPIC_IDENTITY_TOKEN', OIDC],
    ],
    baseUrl: 'ANTHROPIC_BASE_URL',
    file: 'ANTHROPIC_IDENTITY_TOKEN_FILE',
    credentials: ['ANTHROPIC_IDENTITY_TOKEN{,_FILE}', OIDC],
  },
  bedrock: {
    needs: [['AWS_REGION', 'AWS_DEFAULT_REGION']],
    baseUrl: 'ANTHROPIC_BEDROCK_BASE_URL',
    credentials: [
      'AWS_{ACCESS_KEY_ID,SECRET_ACCESS_KEY,SESSION_TOKEN,WEB_IDENTITY_TOKEN_FILE,SHARED_CREDENTIALS_FILE}',
      'AWS_{BEARER_TOKEN_BEDROCK,CONTAINER_*}',
    ],
  },
  vertex: {
    needs: [['ANTHROPIC_VERTEX_PROJECT_ID'], ['CLOUD_ML_REGION']],
    baseUrl: 'ANTHROPIC_VERTEX_BASE_URL',
    file: 'GOOGLE_APPLICATION_CREDENTIALS',
    credentials: ['GOOGLE_{APPLICATION_CREDENTIALS,GHA_CREDS_PATH}', 'CLOUDSDK_AUTH_*'],
  },
  foundry: {
    needs: [
      ['ANTHROPIC_FOUNDRY_RESOURCE', 'ANTHROPIC_FOUNDRY_BASE_URL'],
      ['ANTHROPIC_FOUNDRY_API_KEY', 'ANTHROPIC_FOUNDRY_AUTH_TOKEN'],
    ],
    baseUrl: 'ANTHROPIC_FOUNDRY_BASE_URL',
    credentials: [
      'ANTHROPIC_FOUNDRY_{API_KEY,AUTH_TOKEN}',
      'AZURE_{CLIENT_SECRET,FEDERATED_TOKEN_FILE}',
    ],
  },
};

/** A blank value is one that is not set. */
export function accessFrom(
  variables: Environment,
  given: Pick<Access, 'provider' | 'apiKey' | 'workspaceId'>,
): Access {
  const env: Environment = Object.fromEntries(
    Object.entries(variables).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const flagOf = (cloud: string): string => `CLAUDE_CODE_USE_${cloud.toUpperCase()}`;
  const flagged = CLOUDS.find((cloud) => /^(1|true)$/i.test(env[flagOf(cloud)] ?? ''));
  return {
    provider: given.provider ?? flagged,
    chosenBy: given.provider ? 'the `provider` input' : flagged && flagOf(flagged),
    apiKey: given.apiKey?.trim() || undefined,
    baseUrl: env.ANTHROPIC_BASE_URL,
    workspaceId: given.workspaceId ?? env.ANTHROPIC_WORKSPACE_ID,
    env,
  };
}

/** Whether a model can be called. `fault` says why its settings cannot work. With no key, neither is set. */
export function accessTo(
  given: Access | undefined,
  configured: Provider,
): { access?: Access; fault?: string } {
  const access = { ...given, provider: given?.provider ?? configured };
  const route = routeOf(access);
  if (!given || (route === 'anthropic' && given.apiKey === undefined)) return {};
  const faults = faultsOf(ROUTES[route], given.env ?? {});
  if (faults.length === 0) return { access };
  return { fault: `${faults.join(' ')} PRoctor is set to call Claude ${describeRoute(access)}.` };
}

/** Such as "through bedrock, chosen by CLAUDE_CODE_USE_BEDROCK". */
export function describeRoute(access: Access): string {
  const route = routeOf(access);
  if (route === 'anthropic') return 'with an API key';
  const chooser = route === 'federation' ? 'ANTHROPIC_FEDERATION_RULE_ID' : access.chosenBy;
  return `through ${route}, chosen by ${chooser ?? `\`provider\` in ${CONFIG_FILE}`}`;
}

/** Tests may need a cloud's credentials for their own ends, so only the chosen one's are hidden. */
export function credentialsOf(given: Access | undefined, configured: Provider): string[] {
  return ROUTES[given?.provider ?? configured].credentials;
}

/** Names a credential that the job holds. Any cloud's counts, since the config may yet choose it. */
export function heldCredential({ apiKey, env = {} }: Access = {}): string | undefined {
  if (apiKey !== undefined) return 'the API key';
  const routes = [...CLOUDS, routeOf({ env })];
  const signsIn = picomatch(routes.flatMap((route) => ROUTES[route].credentials));
  const isMadeUp = (value = ''): boolean =>
    isPath(value)
      ? !isAbsolute(value) || MADE_UP.test(basename(value))
      : value.length < SHORTEST_KEY || MADE_UP.test(value);
  return Object.keys(env).find((name) => signsIn(name) && !isMadeUp(env[name]));
}

export function baseUrlVariableOf(access: Access): string {
  return ROUTES[routeOf(access)].baseUrl;
}

function routeOf({ provider = 'anthropic', apiKey, env = {} }: Access): keyof typeof ROUTES {
  const isFederated = apiKey === undefined && env.ANTHROPIC_FEDERATION_RULE_ID !== undefined;
  return provider === 'anthropic' && isFederated ? 'federation' : provider;
}

function faultsOf({ needs, baseUrl, file = '' }: Route, env: Environment): string[] {
  const unmet = needs.filter((names) => names.every((name) => env[name] === undefined));
  const faults = unmet.map(
    ([first, ...others]) => `${[`${first ?? ''} is not set`, ...others].join(', nor is ')}.`,
  );
  if (unmet.flat().includes(OIDC)) faults.push('A job gets the last with `id-token: write`.');
  const [url, path] = [env[baseUrl], env[file]];
  if (url && !(/^https?:\/\//i.test(url) && URL.canParse(url)))
    faults.push(`${baseUrl} is not a URL that starts with https:// or http://.`);
  if (path && !existsSync(path)) faults.push(`${file} names a file that does not exist.`);
  return faults;
}
