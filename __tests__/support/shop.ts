import { scriptedFixer } from './cli.js';
import { moduleOf } from './node-project.js';
import { makeProject, type Files } from './project.js';

export function testOf(name: string, expected: number, title = name) {
  return [
    "const assert = require('node:assert');",
    `require('node:test')(${JSON.stringify(title)}, () => {`,
    `  assert.strictEqual(require('../src/${name}.js'), ${expected});`,
    '});\n',
  ].join('\n');
}

/** The change means to add a discount, and breaks `price` on the way. */
export const PRICE_FIX = { 'src/price.js': moduleOf('5 + 5') };

/** A small project whose pull request has one failing test, `price`. */
export function makeShop({ base = {}, change = {} }: { base?: Files; change?: Files } = {}) {
  return makeProject({
    base: {
      'package.json': '{ "scripts": { "test": "node --test" } }\n',
      '.pr-test.yml': 'test_command: node --test\n',
      'src/price.js': moduleOf('10'),
      'test/price.test.js': testOf('price', 10),
      ...base,
    },
    change: { 'src/price.js': moduleOf('5 + 6'), 'src/discount.js': moduleOf('0.1'), ...change },
  });
}

/** The action's input for a fixer that mends `price`. */
export function priceFixer() {
  const fixer = scriptedFixer({ price: PRICE_FIX });
  return { inputs: { 'fixer-command': fixer.command }, calls: fixer.calls };
}
