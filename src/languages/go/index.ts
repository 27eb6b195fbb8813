import type { Language } from '../language.js';
import { versionFile } from '../toolchain.js';
import { checkers } from './checkers.js';
import { actions, commands } from './commands.js';
import { dependencies } from './dependencies.js';
import { goTest } from './go-test.js';
import { testMain } from './protected-sections.js';
import { syntax } from './syntax.js';

export const go: Language = {
  name: 'go',
  syntax,
  runners: [goTest],
  checkers,
  commands,
  actions,
  files: {
    test: ['*_test.go'],
    snapshot: ['*.golden'],
    fixture: ['testdata/**'],
    lock: ['go.sum', 'go.work.sum'],
  },
  manifests: ['go.mod'],
  artifacts: ['coverage.out'],
  testsSeeOwnFolder: true,
  dependencies,
  protection: { sections: [{ name: /_test\.go$/, read: testMain }] },
  errors: { stackLine: /(goroutine \d+ \[|created by )/ },
  suppressions: {
    buildConstraint: { files: /_test\.go$/, comment: /^\/\/(go:build| ?\+build) .*/ },
  },
  toolchain(suite) {
    const version = versionFile(suite, 'go', ['go.work', 'go.mod']);
    const setup = { uses: 'actions/setup-go@v6', with: { ...version, cache: false } };
    return version ? [{ program: 'go', steps: [setup] }] : [];
  },
};
