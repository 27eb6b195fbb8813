import { spawnSync } from 'node:child_process';
import { scriptedFixer } from '../support/cli.js';
import { cleanEnv } from '../support/environment.js';
import { makeProject, type Files, type Project } from '../support/project.js';

const moduleTest = (name: string, module: string, assertion: string) => `
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as subject from '../src/${module}.js';

test('${name}', () => ${assertion});
`;

const BASE = {
  'package.json': JSON.stringify({ type: 'module', scripts: { test: 'node --test' } }),
  'src/cart.js': 'export const total = (prices) => prices[0] + prices[1];\n',
  'src/label.js': 'export const label = (name) => name.toUpperCase();\n',
  'src/shipping.js': 'export const isFree = (total) => total >= 50;\n',
  'src/tax.js': 'export const tax = (net) => net / 5;\n',
  'test/cart.test.js': moduleTest(
    'adds up prices',
    'cart',
    'assert.equal(subject.total([2, 3]), 5)',
  ),
  'test/label.test.js': moduleTest(
    'labels in capitals',
    'label',
    "assert.match(subject.label('tea'), /TEA/)",
  ),
  'test/shipping.test.js': moduleTest(
    'ships free from 50',
    'shipping',
    'assert.ok(subject.isFree(50))',
  ),
  'test/tax.test.js': moduleTest('taxes a fifth', 'tax', 'assert.equal(subject.tax(10), 2)'),
};

const CHANGE = {
  'src/cart.js':
    'export const total = (prices) => prices.reduce((sum, price) => sum * price, 0);\n',
  'src/label.js': 'export const label = (name) => name.trim().toLowerCase();\n',
  'src/shipping.js': 'export const isFree = (total) => Math.round(total) > 50;\n',
};

/** The slip behind each failure that can be fixed. They are t-001 and t-003; t-002 is left. */
export const SLIPS = {
  'adds up prices': { path: 'src/cart.js', wrong: 'sum * price', right: 'sum + price' },
  'ships free from 50': { path: 'src/shipping.js', wrong: '> 50', right: '>= 50' },
};

/** A project whose `feature` branch breaks three of its four tests. */
export function makeCart(moreBase: Files = {}) {
  return makeProject({ base: { ...BASE, ...moreBase }, change: CHANGE, title: 'Take any order' });
}

/** A `fixer_command` that mends the two slips, and gives up on the third failure. */
export function cartFixer() {
  const edits = Object.entries(SLIPS).map(([name, { path, wrong, right }]) => [
    name,
    { [path]: CHANGE[path].replace(wrong, right) },
  ]);
  return scriptedFixer(Object.fromEntries(edits));
}

export function runCartTests({ path }: Project, reporter: 'tap' | 'junit') {
  const args = ['--test', `--test-reporter=${reporter}`];
  return spawnSync(process.execPath, args, { cwd: path, env: cleanEnv, encoding: 'utf8' }).stdout;
}

/** The names of the tests that pass, by a run that PRoctor has no part in. */
export function passingTests(project: Project) {
  return [...runCartTests(project, 'tap').matchAll(/^ok \d+ - (.*)/gm)]
    .map(([, name]) => name)
    .sort();
}

export const PASSING_ONCE_FIXED = [...Object.keys(SLIPS), 'taxes a fifth'];
