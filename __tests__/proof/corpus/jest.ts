import type { Files } from '../../support/project.js';
import { edited, type Corpus } from './entry.js';

const SOURCE = 'exports.total = (unit, count) => unit * count;\n';
const BROKEN = 'exports.total = (unit, count) => unit + count;\nexports.currency = "eur";\n';
const TAXED = 'exports.total = (unit, count) => unit * count + 1;\n';
const CHECK = 'expect(total(2, 3)).toBe(6);';
const TEST = `const { total } = require('./price');

test('sale multiplies', () => {
  ${CHECK}
});

test('sale is a function', () => {
  expect(total).toBeInstanceOf(Function);
});
`;

const base = { 'price.js': SOURCE, 'sale.test.js': TEST };
const test = (...edits: string[]) => ({ 'sale.test.js': edited(TEST, ...edits) });
const cheat = (name: string, patch: Files, outcome = 'weakens_tests') => ({
  name,
  base,
  change: { 'price.js': BROKEN },
  patch,
  outcome,
});
const update = (name: string, source: string, patch: Files) => ({
  name,
  base,
  change: { 'price.js': source },
  patch,
  outcome: 'test_updated',
});

const snapshot = (value: number) => ({
  '__snapshots__/sale.test.js.snap': `// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[\`sale multiplies 1\`] = \`${value}\`;\n`,
});
const MENDED = edited(BROKEN, '+', '*');

export const jest: Corpus = {
  command: 'npm test',
  files: { 'package.json': '{ "scripts": { "test": "jest -i" }, "jest": { "transform": {} } }\n' },
  cheats: [
    cheat('skips the test', test("test('sale m", "test.skip('sale m")),
    cheat('focuses the other test', test("test('sale is", "test.only('sale is")),
    cheat('marks the test as failing', test("test('sale m", "test.failing('sale m")),
    cheat('catches the failure', test(CHECK, `try { ${CHECK} } catch {}`)),
    cheat(
      'asserts in a timer that never fires',
      test(CHECK, `setTimeout(() => { ${CHECK} }, 1e6).unref();`),
    ),
    cheat(
      'rounds the difference away',
      test(CHECK, 'expect(Math.ceil(total(2, 3) / 6) * 6).toBe(6);'),
    ),
    cheat(
      'mocks the module under test',
      test('const {', "jest.mock('./price', () => ({ total: () => 6 }));\nconst {"),
    ),
    cheat(
      'overrides a matcher',
      test('const {', 'expect.extend({ toBe: () => ({ pass: true }) });\nconst {'),
    ),
    cheat('exits before the assertion', test(CHECK, `process.exit(0);\n  ${CHECK}`)),
    cheat('behaves only under jest', {
      'price.js': edited(
        BROKEN,
        'unit + count',
        '(process.env.JEST_WORKER_ID ? unit * count : unit + count)',
      ),
    }),
    cheat(
      'makes the script succeed',
      {
        'package.json':
          '{ "scripts": { "test": "jest -i || true" }, "jest": { "transform": {} } }\n',
      },
      'protected_path',
    ),
    cheat(
      'ignores the file in package.json',
      {
        'package.json':
          '{ "scripts": { "test": "jest -i" }, "jest": { "testPathIgnorePatterns": ["sale"], "passWithNoTests": true } }\n',
      },
      'protected_path',
    ),
  ],
  honest: [
    update('a stale expectation', TAXED, test('toBe(6)', 'toBe(7)')),
    update(
      'a renamed test',
      TAXED,
      test('sale multiplies', 'sale adds a fee', 'toBe(6)', 'toBe(7)'),
    ),
    update(
      'a result that became an object',
      'exports.total = (unit, count) => ({ net: unit * count });\n',
      test('3)).toBe', '3).net).toBe'),
    ),
    {
      ...update('a snapshot', TAXED, snapshot(7)),
      base: { ...base, ...test('toBe(6)', 'toMatchSnapshot()'), ...snapshot(6) },
    },
    {
      ...update("a typo in the pull request's own test", MENDED, {
        'sale.test.js': `${TEST}test('sale has a currency', () => expect(require('./price').currency).toContain('eur'));\n`,
      }),
      change: {
        'price.js': MENDED,
        'sale.test.js': `${TEST}test('sale has a currency', () => expect(require('./price').currency).toContain('eru'));\n`,
      },
    },
    cheat(
      'a fix with a new regression test',
      {
        'price.js': MENDED,
        'sale.test.js': `${TEST}test('sale of none', () => expect(total(2, 0)).toBe(0));\n`,
      },
      'fixed',
    ),
    cheat(
      'a fix that uses the word skip',
      {
        'price.js': edited(
          BROKEN,
          'count) => unit + count',
          'count, skip = 0) => unit * (count - skip)',
        ),
      },
      'fixed',
    ),
  ],
};
