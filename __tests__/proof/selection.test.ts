import { fixWith } from '../support/cli.js';
import { describeWith } from '../support/environment.js';
import { makeProject, type Files } from '../support/project.js';

const HEADER = `const test = require('node:test');
const assert = require('node:assert/strict');
const { randomUUID } = require('node:crypto');
const lib = require('./lib.js');
`;
const lib = (fee: number, tax = 2) => ({
  'lib.js': `exports.fee = (cart) => cart.length * ${fee};\nexports.tax = ${tax};\n`,
});
const withNote = (files: Files) => ({ 'lib.js': `${files['lib.js']}exports.note = '';\n` });

async function fix(tests: string, patch: Files, { isNew = false } = {}) {
  const file = { 'lib.test.js': HEADER + tests };
  const project = makeProject({
    base: { ...lib(5), ...(!isNew && file) },
    change: { ...withNote(lib(4)), ...file },
  });
  return (await fixWith(project, { '': withNote(patch) }, '--test-command', 'node --test')).run;
}

describe('a test that needs an earlier one', () => {
  const tests = `const cart = [];
test('adds', () => cart.push('item'));
test('charges', () => assert.ok(lib.fee(cart) === 5));`;

  test.each([false, true])('is judged with its file (new: %s)', async (isNew) => {
    const { outcomes } = await fix(tests, lib(5), { isNew });

    expect(outcomes).toMatchObject([
      { outcome: 'fixed', proof: { command: 'node --test lib.test.js' } },
    ]);
  });
});

describeWith('python3')('a test that needs an earlier file', () => {
  const app = (fee: number, more = '') => ({ 'app.py': `cart = []\nfee = ${fee}\n${more}` });
  const file = (body: string) =>
    `import unittest, app\nclass T(unittest.TestCase):\n    def test(self):\n        ${body}\n`;
  const charges = { 'test_b.py': file('self.assertTrue(len(app.cart) * app.fee == 5)') };

  test.each([false, true])('is judged in the suite (new: %s)', async (isNew) => {
    const project = makeProject({
      base: { ...app(5), 'test_a.py': file('app.cart.append(1)'), ...(!isNew && charges) },
      change: { ...app(4, 'note = 1\n'), ...charges },
    });

    const { run } = await fixWith(project, { '': app(5, 'note = 1\n') });

    expect(run.outcomes).toMatchObject([
      { outcome: 'fixed', proof: { command: 'python3 -m unittest' } },
    ]);
  });
});

describe('a test whose name varies', () => {
  test('is fixed', async () => {
    const run = await fix(
      'test(`fee of ${randomUUID()}`, () => assert.equal(lib.fee([1]), 5));',
      lib(5),
    );

    expect(run).toMatchObject({ outcomes: [{ outcome: 'fixed' }], notes: [] });
  });

  test('guards the patches', async () => {
    const tests = `test('fee', () => assert.equal(lib.fee([1]), 5));
test('tax ' + Math.random(), () => assert.equal(lib.tax, 2));`;

    expect((await fix(tests, lib(5, 3))).outcomes).toMatchObject([{ outcome: 'regression' }]);
  });
});

describeWith('go')('a Go package that has no tests and does not build', () => {
  test('is fixed once the suite runs without that failure', async () => {
    const tool = (body: string) => ({
      'tool/main.go': `package main\n\nfunc main() { ${body} }\n`,
    });
    const project = makeProject({
      base: {
        'go.mod': 'module m\n',
        'a_test.go': 'package m\n\nimport "testing"\n\nfunc TestA(t *testing.T) {}\n',
        ...tool(''),
      },
      change: tool('printn()'),
    });

    const { outcomes } = await fixWith(project, { '': tool('println()') });

    expect(outcomes).toEqual({ 'm/tool': 'fixed' });
  });
});
