import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { loadConfig, type ConfigSource } from '../formats/config-file.js';
import { CONFIG_FILE, LOCAL_CONFIG_FILE, type ConfigOverrides } from '../formats/config.js';
import { readBytes } from '../formats/documents.js';
import type { Repository } from './repository.js';

/** Gives a file's bytes by its path from the root, or nothing when there is no such file. */
export interface ConfigOrigin {
  read(path: string): Promise<Uint8Array | undefined>;
  names: readonly string[];
}

/** In CI: the base branch's file alone, so that a pull request cannot loosen its own rules. */
export function atCommit(repository: Repository, commit: string): ConfigOrigin {
  return { read: (path) => repository.read(commit, path), names: [CONFIG_FILE] };
}

export function onDisk(root: string): ConfigOrigin {
  return {
    read: async (path) => (existsSync(join(root, path)) ? readBytes(join(root, path)) : undefined),
    names: [CONFIG_FILE, LOCAL_CONFIG_FILE],
  };
}

/** Reads the config of the working directory, or else that of the root. */
export async function readConfig(
  origin: ConfigOrigin,
  directory: string,
  overrides: ConfigOverrides = {},
): Promise<ReturnType<typeof loadConfig>> {
  const sources: ConfigSource[] = [];
  for (const file of origin.names) {
    for (const name of new Set([posix.join(directory, file), file])) {
      const bytes = await origin.read(name);
      if (!bytes) continue;
      sources.push({ name, bytes });
      break;
    }
  }
  // A command given for this run also outranks the file's choice of fixer.
  const fixer = overrides.fixer ?? (overrides.fixer_command ? 'command' : undefined);
  return loadConfig(sources, { ...overrides, fixer });
}
