import { join } from 'node:path';
import { causeOf, excerptOf } from '../../src/proof/cause.js';
import { fixWith } from '../support/cli.js';
import {
  brokenModules,
  exporting,
  mending,
  nodeProject,
  testFile,
} from '../support/node-project.js';
import { Project } from '../support/project.js';
import { temporaryDirectory } from '../support/temporary.js';

test('with no merge base no fix is proven, and the summary says how to mend that', async () => {
  const origin = brokenModules(['alpha']);
  origin.commit('One more, which a shallow clone has alone');
  origin.git('checkout', '--quiet', 'main');
  const clone = new Project(join(temporaryDirectory(), 'clone'));
  origin.git(
    'clone',
    '--quiet',
    '--depth=1',
    '--no-single-branch',
    '--branch=feature',
    `file://${origin.path}`,
    clone.path,
  );
  clone.git('remote', 'set-url', 'origin', join(temporaryDirectory(), 'gone'));

  const { outcomes, run } = await fixWith(
    clone,
    { alpha: { ...mending('alpha').alpha, 'src/feature.js': null } },
    '--test-command',
    'node --test',
  );

  expect(outcomes).toEqual({ alpha: 'fixed_unverified' });
  expect(run.notes).toEqual([
    expect.stringMatching(/cannot check .* keeps your change.*git fetch/),
  ]);
});

describe('a command that fails before any test runs, on the base too', () => {
  const needs = (file: string) => `console.log('Checking...');\nrequire('./${file}');\n`;

  test.each([
    ['in a step before the runner', 'test_command: node prepare.js && node --test'],
    ['in the build', 'test_command: node --test\nbuild: node prepare.js'],
  ])('%s gets no fixer, though the errors differ', async (_, config) => {
    const project = nodeProject({
      base: { 'prepare.js': needs('version-1'), 'test/a.test.js': testFile({ a: '' }) },
      change: {
        'prepare.js': needs('version-2'),
        '.pr-test.yml': `${config}\nfix_pre_existing: true\n`,
      },
    });
    const { run, calls } = await fixWith(project, { '': { 'version-2.js': exporting(2) } });
    const detail = /Error: Cannot find module '.\/version-2'.* scratch copy may differ/;
    expect([calls, run.outcomes]).toMatchObject([
      [],
      [{ outcome: 'environment', detail: expect.stringMatching(detail) }],
    ]);
  });

  test('gets one when it is a plain check that the change made worse', async () => {
    const project = nodeProject({
      base: { 'src/words.txt': 'TODO one\n' },
      change: { 'src/words.txt': 'TODO one\nTODO two\n' },
    });
    const { calls } = await fixWith(project, {}, '--test-command', '! grep TODO src/words.txt');
    expect(calls).toHaveLength(1);
  });
});

const IMPORT_FAILURE = `ImportError: Failed to import test module: test_cart
Traceback (most recent call last):
  File "/usr/lib/python3.11/unittest/loader.py", line 419, in _find_test_path
    module = self._get_module_from_name(name)
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "test_cart.py", line 2, in <module>
    import cart
  File "cart.py", line 1, in <module>
    import lib
  File ".venv/lib/python3.11/site-packages/lib.py", line 1, in <module>
    import syss
ModuleNotFoundError: No module named 'syss'`;

test('a traceback is quoted as its error and its deepest frame in the project', () => {
  expect(excerptOf(IMPORT_FAILURE).split('\n')).toEqual([
    'ImportError: Failed to import test module: test_cart',
    "ModuleNotFoundError: No module named 'syss'",
    'in cart.py:1: import lib',
  ]);
});

test.each([
  [
    'The command exited with code 1.\n\nChecking formatting...\nError: no config\nDone.',
    'Error: no config',
  ],
  [
    'The command exited with code 1.\n\n/usr/bin/python3: No module named pytest',
    '/usr/bin/python3: No module named pytest',
  ],
  [
    'The command exited with code 2.\n\nstep one\nstep two is off\nmake: *** [test] Error 2',
    'step two is off',
  ],
  ['Expected 1, got 2\n    at test/a.test.js:3', 'Expected 1, got 2'],
  [
    'The command exited with code 1.\n\nwarning: .toolrc not found\nFAILED: total is 3\nDone.',
    'FAILED: total is 3',
  ],
  [
    'Error: expect(received).toBe(expected)\n\nExpected: 3\nReceived: 2\n    at a.test.js:1:1',
    'Error: expect(received).toBe(expected) Expected: 3 Received: 2',
  ],
  ['assert 500 == 404\n\n    # not found gives 404\nE   assert 500 == 404', 'assert 500 == 404'],
  [IMPORT_FAILURE, "ModuleNotFoundError: No module named 'syss'"],
  [
    [
      '  error: subprocess-exited-with-error',
      '      Traceback (most recent call last):',
      '        File "/build/core.py", line 702, in license',
      '          import licenses',
      "      ModuleNotFoundError: No module named 'licenses'",
      '      [end of output]',
      'error: metadata-generation-failed',
    ].join('\n'),
    "ModuleNotFoundError: No module named 'licenses'",
  ],
])('the cause in %j is %j', (output, cause) => {
  expect(causeOf(output)).toBe(cause);
});
