import { join } from 'node:path';
import { fixWith, proctor } from '../support/cli.js';
import { describeWith } from '../support/environment.js';
import { exporting, testFile } from '../support/node-project.js';
import { makeProject } from '../support/project.js';

const monorepo = () =>
  makeProject({
    base: {
      'api/pytest.ini': '',
      'api/tax.py': 'RATE = 1\n',
      'api/test_tax.py': 'import tax\ndef test_tax(): assert tax.RATE == 1\n',
      'web/package.json': JSON.stringify({ scripts: { test: 'node --test' } }),
      'web/src/price.js': exporting(1),
      'web/test/price.test.js': testFile({ price: "assert.equal(load('price'), 1);" }),
      '.pr-test.yml': 'suites: [{ folder: api }, { folder: web, command: node --test }]',
    },
    change: { 'api/tax.py': 'RATE = 2\n', 'web/src/price.js': exporting(2), feature: 'new\n' },
  });

describeWith('python3 -m pytest --version')('suites in two languages', () => {
  test('each get a proven fix', async () => {
    const { code, outcomes, run } = await fixWith(monorepo(), {
      test_tax: { 'api/tax.py': 'RATE = 1\n' },
      price: { 'web/src/price.js': exporting(1) },
    });
    expect([code, outcomes]).toEqual([0, { test_tax: 'fixed', price: 'fixed' }]);
    expect(run.patches).toHaveLength(2);
  });
});

test("in one project's folder, only its tests run", async () => {
  const { path } = monorepo().write({ '.pr-test.yml': '' });
  const { stdout } = await proctor({ path: join(path, 'web') }, ['test', '--json']);
  expect(JSON.parse(stdout).items).toMatchObject([
    { name: 'price', file: 'web/test/price.test.js' },
  ]);
});

test("in the folder of a suite that the root's config lists, that config holds as at the root", async () => {
  const suites = 'suites: [{ folder: api, command: test -f tax.py }, { folder: web }]';
  const where = { path: join(monorepo().write({ '.pr-test.yml': suites }).path, 'web') };

  const tested = await proctor(where, ['test', '--json']);
  const examined = await proctor(where, ['doctor', '--json']);

  expect(tested).toMatchObject({ code: 1 });
  expect(JSON.parse(tested.stdout).summary).toMatchObject({ pass: 1, fail: 1 });
  expect(JSON.parse(examined.stdout).suites).toMatchObject([
    { directory: 'api' },
    { directory: 'web' },
  ]);
});
