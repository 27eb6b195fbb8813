import { parse } from 'yaml';
import { configSchema, type Config, type ConfigOverrides } from './config.js';
import { decodeText } from './documents.js';

export interface ConfigSource {
  /** What an error calls the file. */
  name: string;
  bytes: Uint8Array;
}

/** Later sources overlay earlier ones, and the overrides beat them all. */
export function loadConfig(
  sources: readonly ConfigSource[],
  { model, ...overrides }: ConfigOverrides = {},
): { config: Config; warnings: string[] } {
  const layers = sources.map(({ bytes }) => parse(decodeText(bytes)) as object);
  const given = Object.entries<unknown>(overrides).filter(([, value]) => value !== undefined);
  const models = model ? { models: { fast: model, standard: model, deep: model } } : {};
  const merged: unknown = Object.assign({}, ...layers, Object.fromEntries(given), models);
  return { config: configSchema.parse(merged), warnings: [] };
}
