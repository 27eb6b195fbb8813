import { readFile } from 'node:fs/promises';
import { HttpClient } from '@actions/http-client';
import Anthropic, { type ClientOptions, type Middleware } from '@anthropic-ai/sdk';
import { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation';
import { fetch as undiciFetch } from 'undici';
import { z } from 'zod';
import { UserError } from '../formats/user-error.js';
import type { Environment } from '../workspace/environment.js';
import type { Access } from './access.js';

export type Client = Pick<Anthropic['messages'], 'stream'>;

const ANTHROPIC_API = 'https://api.anthropic.com';

const proxies = new HttpClient();

/** Node's own `fetch` ignores `https_proxy`. */
const fetchByProxy = (async (url: string | URL, init: object) => {
  const dispatcher = proxies.getAgentDispatcher(String(url));
  const { body, status, headers } = await undiciFetch(url, { ...init, dispatcher });
  return new Response(body as ReadableStream | null, { status, headers: [...headers] });
}) as typeof fetch;

/** The provider's own SDK. Each option that is left out, it would take from the environment or a profile. */
export async function clientFor(
  access: Access,
  middleware: Middleware[],
  onSecret: (secret: string) => void,
): Promise<Client> {
  const { provider = 'anthropic', apiKey, baseUrl = ANTHROPIC_API, workspaceId, env = {} } = access;
  const options: Omit<ClientOptions, 'apiKey' | 'authToken'> = {
    webhookKey: null,
    openTelemetry: false,
    logLevel: 'off',
    maxRetries: 4,
    fetch: fetchByProxy,
    middleware,
  };
  switch (provider) {
    case 'anthropic': {
      if (apiKey === undefined) {
        const credentials = federation(access, baseUrl, onSecret);
        return new Anthropic({
          ...options,
          baseURL: baseUrl,
          apiKey: null,
          authToken: null,
          credentials,
        }).messages;
      }
      const key = apiKey.trim();
      if (!/^[!-~]+$/.test(key))
        throw new UserError(
          'The API key is blank, or holds a character that no key has.',
          'Copy it again.',
        );
      // The SDK adds `ANTHROPIC_CUSTOM_HEADERS`, and a key among those must not replace this one.
      const defaultHeaders = {
        authorization: `Bearer ${key}`,
        'x-api-key': null,
        ...(workspaceId && { 'anthropic-workspace-id': workspaceId }),
      };
      return new Anthropic({ ...options, baseURL: baseUrl, apiKey: key, defaultHeaders }).messages;
    }
    case 'bedrock': {
      const { AnthropicBedrock } = await import('@anthropic-ai/bedrock-sdk');
      const { AWS_ACCESS_KEY_ID: awsAccessKey, AWS_SECRET_ACCESS_KEY: awsSecretKey } = env;
      const settings = {
        ...options,
        awsRegion: env.AWS_REGION ?? env.AWS_DEFAULT_REGION,
        baseURL: env.ANTHROPIC_BEDROCK_BASE_URL,
        apiKey: env.AWS_BEARER_TOKEN_BEDROCK ?? null,
      };
      // Without keys, AWS's own chain looks for a profile or the machine's role.
      return awsAccessKey && awsSecretKey
        ? new AnthropicBedrock({
            ...settings,
            awsAccessKey,
            awsSecretKey,
            awsSessionToken: env.AWS_SESSION_TOKEN,
          }).messages
        : new AnthropicBedrock(settings).messages;
    }
    case 'vertex': {
      const { AnthropicVertex } = await import('@anthropic-ai/vertex-sdk');
      return new AnthropicVertex({
        ...options,
        region: env.CLOUD_ML_REGION,
        projectId: env.ANTHROPIC_VERTEX_PROJECT_ID,
        baseURL: env.ANTHROPIC_VERTEX_BASE_URL,
      }).messages;
    }
    case 'foundry': {
      const { AnthropicFoundry } = await import('@anthropic-ai/foundry-sdk');
      const token = env.ANTHROPIC_FOUNDRY_AUTH_TOKEN;
      const baseURL = env.ANTHROPIC_FOUNDRY_BASE_URL ?? null;
      return new AnthropicFoundry({
        ...options,
        baseURL,
        resource: baseURL ? null : env.ANTHROPIC_FOUNDRY_RESOURCE,
        ...(token && !env.ANTHROPIC_FOUNDRY_API_KEY
          ? { azureADTokenProvider: () => Promise.resolve(token) }
          : { apiKey: env.ANTHROPIC_FOUNDRY_API_KEY }),
      }).messages;
    }
  }
}

/** The SDK asks again before a token expires, and gets a fresh identity token each time. */
function federation(
  { workspaceId, env = {} }: Access,
  baseURL: string,
  onSecret: (secret: string) => void,
): ClientOptions['credentials'] {
  const exchange = oidcFederationProvider({
    baseURL,
    fetch: fetchByProxy,
    federationRuleId: env.ANTHROPIC_FEDERATION_RULE_ID ?? '',
    organizationId: env.ANTHROPIC_ORGANIZATION_ID ?? '',
    serviceAccountId: env.ANTHROPIC_SERVICE_ACCOUNT_ID,
    workspaceId,
    async identityTokenProvider() {
      const token = await identityToken(env);
      onSecret(token);
      return token;
    },
  });
  return async (options) => {
    const granted = await exchange(options);
    onSecret(granted.token);
    return granted;
  };
}

async function identityToken(env: Environment): Promise<string> {
  const { ANTHROPIC_IDENTITY_TOKEN_FILE: file, ACTIONS_ID_TOKEN_REQUEST_URL: address = '' } = env;
  if (file) return (await readFile(file, 'utf8')).trim();
  if (env.ANTHROPIC_IDENTITY_TOKEN) return env.ANTHROPIC_IDENTITY_TOKEN;
  const url = new URL(address);
  url.searchParams.set('audience', ANTHROPIC_API);
  const authorization = `Bearer ${env.ACTIONS_ID_TOKEN_REQUEST_TOKEN ?? ''}`;
  const response = await fetchByProxy(url, {
    headers: { authorization },
    signal: AbortSignal.timeout(30_000),
  });
  if (!response.ok)
    throw new UserError(
      `The runner gave no identity token (${response.status}).`,
      'Run the job again.',
    );
  return z.object({ value: z.string() }).parse(await response.json()).value;
}
