import type { Adapter } from '../adapter.js';
import { cargo } from './cargo.js';
import { go } from './go.js';
import { gradle } from './gradle.js';
import { jest } from './jest.js';
import { maven } from './maven.js';
import { mocha } from './mocha.js';
import { nodeTest } from './node-test.js';
import { pytest } from './pytest.js';
import { vitest } from './vitest.js';

/** By language. Within one, the first that detects a folder's tests runs them. */
export const ADAPTERS_BY_LANGUAGE = {
  javascript: [vitest, jest, mocha, nodeTest],
  python: [pytest],
  go: [go],
  rust: [cargo],
  jvm: [maven, gradle],
} satisfies Record<string, Adapter[]>;

export const ADAPTERS: readonly Adapter[] = Object.values(ADAPTERS_BY_LANGUAGE).flat();
