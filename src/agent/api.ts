import {
  APIConnectionError,
  APIError,
  type default as Anthropic,
  type Middleware,
} from '@anthropic-ai/sdk';
import { clip, firstLine, type Redact } from '../formats/text.js';
import { messageOf, UserError } from '../formats/user-error.js';
import { baseUrlVariableOf, type Access } from './access.js';
import { clientFor, type Client } from './clients.js';
import type { Tokens } from './models.js';
import { stopped, type Stopped, type StopReason } from './role.js';

export type Request = Anthropic.MessageStreamParams;
export type Reply = { kind: 'message'; message: Anthropic.Message } | Stopped;

const MAX_RETRY_WAIT_MS = 60_000;

const FAULTS = new Map<unknown, [StopReason, string]>([
  [401, ['bad_key', 'The model API refused the key']],
  [403, ['bad_key', 'These credentials may not use this model, or are not valid']],
  [404, ['api_error', "The model's id or the base URL is wrong"]],
  [429, ['rate_limited', "The model API's rate limit was reached"]],
  [529, ['overloaded', 'The model API is overloaded']],
]);

/** The Messages API. Whatever goes wrong with a call comes back as a value. */
export class Api {
  private client: Promise<Client> | undefined;

  constructor(
    private readonly access: Access,
    private readonly redact: Redact,
    /** Gets each token that signing in yields. */
    private readonly onSecret: (secret: string) => void = () => undefined,
  ) {}

  /** `tokens` is what the call used, also when it broke off or was aborted. */
  async send(request: Request, signal: AbortSignal): Promise<{ reply: Reply; tokens?: Tokens }> {
    let partial: Anthropic.Message | undefined;
    try {
      const client = await (this.client ??= clientFor(
        this.access,
        [refusesLongWaits, explainsSignIn(this.access)],
        this.onSecret,
      ));
      const message = await client
        .stream(request, { signal })
        .on('streamEvent', (_event, snapshot) => (partial = snapshot))
        .finalMessage();
      return { reply: { kind: 'message', message }, tokens: tokensOf(message) };
    } catch (error) {
      const said = error instanceof APIError ? error.apiMessage : undefined;
      const cause = firstLine(clip(this.redact(messageOf(said ?? error)), 600));
      if (!partial) return { reply: faultOf(error, cause, this.access) };
      const reply = stopped('interrupted', `The model's answer broke off: ${cause}`);
      // The count of output tokens comes only at the end of a stream.
      return { reply, tokens: { ...tokensOf(partial), output: mostTokensIn(partial.content) } };
    }
  }
}

/** Prose and code take three bytes or more for a token. */
export function mostTokensIn(value: unknown): number {
  return Math.ceil(Buffer.byteLength(JSON.stringify(value)) / 2);
}

function tokensOf({ usage }: Anthropic.Message): Tokens {
  return {
    input: usage.input_tokens,
    output: usage.output_tokens,
    cacheRead: usage.cache_read_input_tokens ?? 0,
    cacheWrite: usage.cache_creation_input_tokens ?? 0,
  };
}

function faultOf(error: unknown, cause: string, access: Access): Stopped {
  const isOurs = [error, error instanceof Error && error.cause].some(
    (one) => one instanceof UserError,
  );
  if (isOurs) return stopped('bad_key', cause);
  if (error instanceof APIConnectionError) {
    return stopped('unreachable', `The model API could not be reached: ${cause}`);
  }
  // The SDK says this of a success that holds no event, such as a gateway's sign-in page.
  if (cause.includes('without sending any chunks')) {
    return stopped(
      'api_error',
      `The server answered, but not as the Messages API does. Check ${baseUrlVariableOf(access)}.`,
    );
  }
  const status: unknown = error instanceof APIError ? error.status : undefined;
  const hint = /workspace/i.test(cause)
    ? ' Set ANTHROPIC_WORKSPACE_ID, or the `anthropic-workspace-id` input.'
    : '';
  const [reason, what] = FAULTS.get(status) ?? ['api_error', 'The call to the model API failed'];
  return stopped(
    reason,
    `${what}${typeof status === 'number' ? ` (${status})` : ''}: ${cause}${hint}`,
  );
}

/** The clouds' SDKs report missing credentials as a lost connection, and would try again. */
function explainsSignIn({ provider }: Access): Middleware {
  const remedy =
    provider === 'vertex'
      ? 'Set GOOGLE_APPLICATION_CREDENTIALS to a file that signs in.'
      : 'Sign in to AWS, or set AWS_BEARER_TOKEN_BEDROCK or AWS_ACCESS_KEY_ID and its secret.';
  return (request, next) =>
    next(request).catch((error: unknown) => {
      // A connection that is really lost arrives here as the error of `fetch`.
      if (!(error instanceof APIConnectionError)) throw error;
      const why = clip(firstLine(messageOf(error.cause)), 300);
      throw new UserError(`${error.message} (${why})`, remedy);
    });
}

/** The SDK would wait out any `retry-after`, even hours. */
const refusesLongWaits: Middleware = async (request, next) => {
  const response = await next(request);
  if (response.ok || requestedWaitMs(response.headers) <= MAX_RETRY_WAIT_MS) return response;
  const headers = new Headers(response.headers);
  headers.set('x-should-retry', 'false');
  return new Response(response.body, { status: response.status, headers });
};

function requestedWaitMs(headers: Headers): number {
  const after = headers.get('retry-after') ?? '';
  const milliseconds = parseFloat(headers.get('retry-after-ms') ?? '');
  return milliseconds || parseFloat(after) * 1000 || Date.parse(after) - Date.now() || 0;
}
