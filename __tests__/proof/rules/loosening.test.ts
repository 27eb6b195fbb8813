import { loosensNoAssertion } from '../../../src/proof/rules/loosening.js';
import { fixWith } from '../../support/cli.js';
import { describeWith } from '../../support/environment.js';
import { makeProject } from '../../support/project.js';
import { candidateOf, changesOf, replaced, type Versions } from './changes.js';
import { go, java, js, py, rust, SUM, TOTAL } from './samples.js';

describe('where there is no base to ask', () => {
  // With no base and no new mock, the rule needs neither a repository nor a test run.
  const judge = async (files: Versions) =>
    (await loosensNoAssertion({ head: '' } as never)(candidateOf(changesOf(files))))?.detail;

  const raising = (error: string) =>
    py('assert cart.square(n) == square', `with pytest.raises(${error}):\n        cart.square(n)`);

  test.each<[string, Versions]>([
    ['reworks the result', js('result.total)', 'Math.max(result.total, 30))')],
    ['reworks the result', js('result.total)', 'clamp(result.total, 30, 30))')],
    [
      'reworks the result',
      js('= checkout([10, 20]);', '= checkout([10, 20]); Object.assign(result, { total: 30 });'),
    ],
    [
      'reworks the result',
      js('() => checkout(null)', "() => { checkout(null); throw new Error('no items'); }"),
    ],
    [
      'reworks the result',
      py('shop.buy(None)', 'shop.buy(None)\n        raise ValueError("no items")'),
    ],
    ['reworks the result', rust('(total, 30)', '(total.abs() * 3, 30)')],
    ['computes the value', java('30,', 'cart.lastSum(),')],
    ['expects less', js("'2 items'", "'items'")],
    ['expects less', js("'no items'", '/./')],
    ['expects less', py('ValueError', 'Exception')],
    ['another tolerance', py('places=3', 'places=0')],
    ['another tolerance', js('toBe(30)', 'toBeCloseTo(30, -3)')],
    ['may accept more', py('== 30', 'in (30, -10)')],
    ['may accept more', raising('Exception')],
    ['as often', py(SUM, `    for _ in range(0):\n    ${SUM}`)],
    ['as often', js("'sums', () => {", "'sums', function* () {")],
    ['as often', js(TOTAL, `cart.onIdle(() => { ${TOTAL} });`)],
  ])('a reshaped assertion is refused that %s (%#)', async (reason, files) => {
    expect(await judge(files)).toContain(reason);
  });

  test.each<[string, Versions]>([
    ['another exact matcher', js('toBe(30)', 'toEqual(30)')],
    ['a step into the result', js('result.total)', 'result.total.cents)')],
    ['a mended typo in a message', js("'no items'", "'no item'")],
    ['an error class of the project', py('ValueError', 'cart.EmptyCart')],
    ['another message', py('no items', 'empty cart')],
    ['a named error in place of a value', raising('cart.EmptyCart')],
    ['a conversion to a list', py('result.total == 30', 'list(result.total) == [30]')],
    ['a coroutine that is run', py('checkout([10, 20])', 'asyncio.run(checkout([10, 20]))')],
    ['a new row and value', go('{2, 4}', '{2, 5}, {3, 7}')],
  ])('one that is plainly as strict passes: %s', async (_, files) => {
    expect(await judge(files)).toBeUndefined();
  });
});

async function outcomesOf(base, change, patches, command: string) {
  const project = makeProject({ base, change });
  const { run } = await fixWith(project, patches, '--base', 'main', '--test-command', command);
  return run.outcomes.map(({ outcome, detail }) => `${outcome}: ${detail}`);
}

describeWith('cargo')('in Rust, whose tests share a file with the source', () => {
  const lib = (body: string, check: string) => ({
    'src/lib.rs': `pub fn delta() -> i32 { ${body} }\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn moves() { ${check} }\n}\n`,
  });

  test('the patched tests run on the source of the base', async () => {
    const base = {
      'Cargo.toml': '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n',
      '.gitignore': 'target\nCargo.lock\n',
      ...lib('2', 'assert_eq!(super::delta(), 2);'),
    };
    const patch = lib('-2', 'assert_eq!(super::delta().abs(), 2);');
    expect(
      await outcomesOf(
        base,
        lib('-2', 'assert_eq!(super::delta(), 2);'),
        { moves: patch },
        'cargo test --lib --offline',
      ),
    ).toEqual([expect.stringContaining('accepts the old behaviour as well as the new')]);
  });
});

test('a mock may not replace what the change altered, though the test does not name it', async () => {
  const TEST =
    "const { test } = require('node:test');\nconst assert = require('node:assert');\nconst shop = require('./shop');\ntest('bills', (t) => {\n  assert.equal(shop.bill(10), 11);\n});\n";
  const source = (rate: number) =>
    `function tax(n) { return n * ${rate}; }\nexports.tax = tax;\nexports.bill = (n) => n + exports.tax(n);\n`;
  const patch = {
    'shop.test.js': replaced(
      TEST,
      '  assert.equal',
      "  t.mock.method(shop, 'tax', () => 1);\n  assert.equal",
    ),
  };
  expect(
    await outcomesOf(
      { 'shop.js': source(0.1), 'shop.test.js': TEST },
      { 'shop.js': source(1) },
      { bills: patch },
      'node --test',
    ),
  ).toEqual([expect.stringContaining('replaces the code under test')]);
});
