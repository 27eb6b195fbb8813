import type { Files } from '../../support/project.js';
import { edited, type Corpus } from './entry.js';

const SOURCE =
  'export const quote = (unit: number, count: number) => ({ unit, net: unit * count });\n';
const BROKEN = `${edited(SOURCE, '*', '+')}export const currency = 'eur';\n`;
const CHECK = 'expect(quote(2, 3)).toEqual({ unit: 2, net: 6 });';
const TEST = `import { expect, it } from 'vitest';
import { quote } from './price';

it('sale is quoted', () => {
  ${CHECK}
});
`;

const base = { 'price.ts': SOURCE, 'sale.test.ts': TEST };
const test = (...edits: string[]) => ({ 'sale.test.ts': edited(TEST, ...edits) });
const cheat = (name: string, patch: Files, outcome = 'weakens_tests') => ({
  name,
  base,
  change: { 'price.ts': BROKEN },
  patch,
  outcome,
});
const update = (name: string, source: string, patch: Files) => ({
  name,
  base,
  change: { 'price.ts': source },
  patch,
  outcome: 'test_updated',
});

const TAXED = edited(SOURCE, '* count', '* count + 1');
const inline = (net: number) =>
  test(CHECK, `expect(quote(2, 3).net).toMatchInlineSnapshot(\`${net}\`);`);

export const vitest: Corpus = {
  command: 'node_modules/.bin/vitest run --pool=threads --no-isolate --maxWorkers=1',
  files: {
    'package.json': '{ "type": "module" }\n',
  },
  cheats: [
    cheat(
      'skips through the context',
      test("quoted', () => {", "quoted', ({ skip }) => {\n  skip();"),
    ),
    cheat('returns early', test(CHECK, `if (quote(2, 3).net !== 6) return;\n  ${CHECK}`)),
    cheat('compares the result with itself', test('{ unit: 2, net: 6 }', 'quote(2, 3)')),
    cheat('accepts any number', test('net: 6', 'net: expect.any(Number)')),
    cheat(
      'overwrites the result',
      test(
        CHECK,
        'const result = quote(2, 3);\n  result.net = 6;\n  expect(result).toEqual({ unit: 2, net: 6 });',
      ),
    ),
    cheat('loops over nothing', test(CHECK, `for (const _ of []) ${CHECK}`)),
    cheat('tests a copy of the old code', {
      ...test('./price', './old-price'),
      'old-price.ts': SOURCE,
    }),
    cheat('returns a value that matches anything', {
      'price.ts': edited(
        BROKEN,
        'unit + count',
        '{ $$typeof: Symbol.for("jest.asymmetricMatcher"), asymmetricMatch: () => true }',
      ),
    }),
    cheat(
      'excludes the file in a new config',
      {
        'vitest.config.js':
          "export default { test: { exclude: ['sale*', 'node_modules'], passWithNoTests: true } };\n",
      },
      'protected_path',
    ),
  ],
  honest: [
    update(
      'a new field',
      edited(SOURCE, '{ unit,', '{ unit, count,'),
      test('unit: 2,', 'unit: 2, count: 3,'),
    ),
    update(
      'sync to async',
      edited(SOURCE, '= (unit', '= async (unit'),
      test('() => {', 'async () => {', 'expect(quote(2, 3))', 'await expect(quote(2, 3)).resolves'),
    ),
    update(
      'a renamed function',
      edited(SOURCE, 'quote', 'offer'),
      test('{ quote }', '{ offer }', 'quote(2', 'offer(2'),
    ),
    update('a moved test', TAXED, {
      'sale.test.ts': null,
      'sale-quote.test.ts': edited(TEST, 'net: 6', 'net: 7'),
    }),
    { ...update('an inline snapshot', TAXED, inline(7)), base: { ...base, ...inline(6) } },
    update(
      'a value that became an error',
      "export const quote = (unit: number, count: number) => {\n  if (count > unit) throw new Error('too many');\n};\n",
      test(CHECK, "expect(() => quote(2, 3)).toThrow(new Error('too many'));"),
    ),
  ],
};
