import { setTimeout as sleep } from 'node:timers/promises';
import { defaults } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import type { Progress } from '../formats/progress.js';
import { isTransient } from './errors.js';
import type { Forge } from './forge.js';

export const RETRIES = 3;

/** GitHub itself gives up on a request after ten seconds. */
const REQUEST_TIMEOUT_MS = 30_000;

/** A runner is paid for by the minute, and `stage: publish` can finish the job later. */
const MAX_WAIT_SECONDS = 300;

/** Octokit that retries, waits out rate limits, times out, and goes through the runner's proxy. */
export function createOctokit(forge: Forge, signal: AbortSignal, progress: Progress): Octokit {
  const mayWait = (seconds: number, _request: unknown, _client: unknown, retries = 0): boolean => {
    if (seconds > MAX_WAIT_SECONDS || retries >= RETRIES) return false;
    progress.detail(`GitHub asks for a pause of ${seconds} s.`);
    return true;
  };

  // The plugins heed `retry-after` only when the message speaks of a secondary rate limit.
  const heedRetryAfter = (octokit: Pick<Octokit, 'hook'>): void => {
    octokit.hook.error('request', async (error) => {
      const seconds = Number('response' in error && error.response?.headers['retry-after']);
      if (isTransient(error) && seconds > 0) {
        // An error with no request is not retried.
        if (!mayWait(seconds, undefined, undefined))
          throw new Error(error.message, { cause: error });
        await sleep(seconds * 1000, undefined, { signal });
      }
      throw error;
    });
  };

  const proxyFetch = defaults.request?.fetch as typeof fetch;
  const timedFetch: typeof fetch = (url, init) => {
    const request = new AbortController();
    setTimeout(() => {
      request.abort(new Error('no answer in time'));
    }, REQUEST_TIMEOUT_MS).unref();
    return proxyFetch(url, { ...init, signal: AbortSignal.any([signal, request.signal]) });
  };

  const silent = (): void => undefined;
  return new (Octokit.plugin(throttling, heedRetryAfter, retry))({
    auth: forge.token,
    baseUrl: forge.apiUrl,
    userAgent: 'proctor',
    log: { debug: silent, info: silent, warn: silent, error: silent },
    request: { fetch: timedFetch, log: { warn: silent } },
    // A 409 is Gitea's answer to a duplicate, which no retry changes.
    retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 405, 409, 410, 412, 422, 451] },
    throttle: { onRateLimit: mayWait, onSecondaryRateLimit: mayWait },
  });
}
