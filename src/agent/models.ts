import type { Config } from '../formats/config.js';

export type Tier = keyof Config['models'];

export const DEFAULT_MODELS: Record<Tier, string> = {
  fast: 'claude-haiku-5-5',
  standard: 'claude-sonnet-5-6',
  deep: 'claude-opus-5-6',
};

export interface Tokens {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

/** US dollars for a million tokens. */
interface Price {
  input: number;
  output: number;
  cacheRead: number;
  /** A prompt of more than `tokens` multiplies the whole call's cost. */
  longPrompt?: { tokens: number; factor: number };
}

const SONNET: Price = { input: 2, output: 10, cacheRead: 0.1 };
const OPUS: Price = { input: 4, output: 20, cacheRead: 0.2 };
const OLDER_OPUS: Price = { input: 5, output: 25, cacheRead: 0.5 };

const PRICES = new Map<string, Price>([
  [
    'claude-haiku-5-5',
    { input: 0.1, output: 0.5, cacheRead: 0.01, longPrompt: { tokens: 100_000, factor: 5 } },
  ],
  ['claude-haiku-4-5', { input: 1, output: 5, cacheRead: 0.1 }],
  ['claude-sonnet-5-6', SONNET],
  ['claude-sonnet-5-5', SONNET],
  ['claude-sonnet-5', { input: 2, output: 10, cacheRead: 0.2 }],
  ['claude-sonnet-4-6', { input: 3, output: 15, cacheRead: 0.3 }],
  ['claude-opus-5-6', OPUS],
  ['claude-opus-5-5', OPUS],
  ['claude-opus-5', OLDER_OPUS],
  ['claude-opus-4-8', OLDER_OPUS],
  ['claude-opus-4-7', OLDER_OPUS],
  ['claude-opus-4-6', OLDER_OPUS],
]);

const CACHE_WRITE_FACTOR = 1.25;

/** The cap on a model with no known price, for each dollar of the budget. */
export const UNPRICED_TOKENS_PER_USD = 100_000;

export function isPriced(model: string): boolean {
  return priceOf(model) !== undefined;
}

/** What a call costs in US dollars, or nothing when the model's price is not known. */
export function costOf(model: string, tokens: Tokens): number | undefined {
  const price = priceOf(model);
  if (!price) return undefined;
  const { input, output, cacheRead, cacheWrite } = tokens;
  const { longPrompt } = price;
  const isLong = longPrompt && input + cacheRead + cacheWrite > longPrompt.tokens;
  const microUsd =
    (input + cacheWrite * CACHE_WRITE_FACTOR) * price.input +
    output * price.output +
    cacheRead * price.cacheRead;
  return (microUsd * (isLong ? longPrompt.factor : 1)) / 1e6;
}

/** What a call takes from the budget: its cost, or its share of the token cap. */
export function chargeFor(model: string, tokens: Tokens): number {
  const { input, output, cacheRead, cacheWrite } = tokens;
  const counted = input + output + cacheWrite + cacheRead / 10;
  return costOf(model, tokens) ?? counted / UNPRICED_TOKENS_PER_USD;
}

/** A dated id has the price of its alias. */
function priceOf(model: string): Price | undefined {
  return PRICES.get(model.replace(/-\d{8}$/, ''));
}
