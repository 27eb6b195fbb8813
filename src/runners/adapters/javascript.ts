import type { Adapter } from '../adapter.js';

export const SCRIPT = '{js,jsx,cjs,mjs,ts,tsx,cts,mts}';

/** The conventions that the JavaScript runners share. */
export const JAVASCRIPT_FILES = {
  test: [
    `*.{test,spec,cy,e2e,e2e-spec,test-d}.${SCRIPT}`,
    `{__tests__,test,tests,spec}/**/*.${SCRIPT}`,
  ],
  snapshot: ['*.snap', '{__snapshots__,__file_snapshots__,__image_snapshots__}/**'],
  fixture: ['{__mocks__,__fixtures__}/**', `{setupTests,setup-tests,test-setup}.${SCRIPT}`],
  lock: [
    '{package-lock,npm-shrinkwrap}.json',
    '{yarn,bun,deno}.lock',
    'pnpm-lock.yaml',
    'bun.lockb',
  ],
} satisfies Adapter['files'];
