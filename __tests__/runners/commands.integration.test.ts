import { describeWith } from '../support/environment.js';
import type { Files } from '../support/project.js';
import { failures, named, outcomes, packageJson, projectOf, run } from './running.js';

const nodeTests = (tests: Record<string, string>) =>
  Object.entries(tests).reduce(
    (text, [name, body]) => `${text}test('${name}', async () => { ${body} });\n`,
    "const { test } = require('node:test');\n",
  );
const FAIL = "throw new Error('no');";
const ONE_OF_TWO = { 'a.test.js': nodeTests({ good: '', bad: FAIL }) };
const PYTHON_ONE_OF_TWO = { 'test_a.py': 'def test_good(): pass\ndef test_bad(): raise OSError\n' };

/** Runs the suite, and then its failures alone. Gives what was not skipped in each run. */
async function runAndRerun(files: Files, command?: string) {
  const project = projectOf(files);
  const first = await run(project, command ? { command } : {});
  const again = await run(project, { ...(command && { command }), only: failures(first) });
  return [first, again].map(({ cases }) =>
    cases
      .filter(({ status }) => status !== 'skipped')
      .map(({ name, status }) => `${status} ${name.replace('test_', '')}`),
  );
}
const BOTH_THEN_ONE = [['pass good', 'fail bad'], ['fail bad']];

describe('a plain check', () => {
  test.each([
    ['true', 'pass'],
    ['echo broken; exit 1', 'error'],
    ['no-such-program', 'environment'],
  ])('`%s` is one case: %s', async (command, outcome) => {
    expect(outcomes(await run(projectOf({}), { command }))).toEqual({ [command]: outcome });
  });

  test('endless output ends as a short message', async () => {
    const { cases } = await run(projectOf({}), { command: 'yes', timeoutMs: 300 });
    expect(cases).toMatchObject([{ kind: 'command', reason: 'timeout' }]);
    expect(cases[0].message.length).toBeLessThan(20_000);
  });
});

describe('package scripts', () => {
  test('a runner is reached in the middle of a chain, in a nested script, past NODE_OPTIONS', async () => {
    const scripts = {
      test: 'true && npm run unit && echo done',
      unit: 'NODE_OPTIONS=--no-warnings node --test',
    };
    expect(await runAndRerun({ ...ONE_OF_TWO, 'package.json': packageJson(scripts) })).toEqual(
      BOTH_THEN_ONE,
    );
  });

  test('a lint error is a failure with the same key each time, and hides the tests', async () => {
    const files = {
      ...ONE_OF_TWO,
      'package.json': packageJson({ test: 'node --check a.js && node --test' }),
    };
    const [one, other] = [
      await run(projectOf({ ...files, 'a.js': '(' })),
      await run(projectOf({ ...files, 'a.js': '}' })),
    ];
    expect(one.cases).toMatchObject([
      { kind: 'command', reason: 'error', key: other.cases[0].key },
    ]);
    expect(one.cases[0].message).toMatch(/^a\.js:1$/m);
  });

  test('a coverage threshold fails the suite, and not the re-run of one test', async () => {
    const project = projectOf({
      'package.json': packageJson(
        { test: 'jest --coverage && false' },
        { jest: { coverageThreshold: { global: { lines: 100 } } } },
      ),
      'a.js': 'exports.unused = () => {\n  return 1;\n};',
      'a.test.js': "it('loads', () => { require('./a'); });",
    });
    const whole = await run(project);
    expect(outcomes(whole)).toEqual({ loads: 'pass', 'npm test': 'error' });
    expect(outcomes(await run(project, { only: [named(whole, 'loads')] }))).toEqual({
      loads: 'pass',
    });
  });

  test.each(['jest', 'vitest run --globals', 'mocha'])(
    '%s reports and selects with `--` among its arguments',
    async (runner) => {
      const files = {
        'package.json': packageJson({ test: runner }),
        'test/a.test.js': `it('good', () => {}); describe('', () => { it('bad', () => { ${FAIL} }); });`,
      };
      expect(await runAndRerun(files, 'npm test -- -- test')).toEqual(BOTH_THEN_ONE);
    },
  );

  test('200 failures are re-run in one process', async () => {
    const project = projectOf({
      'package.json': packageJson({ test: 'echo >> starts && mocha' }),
      'test/a.js': `for (let n = 0; n < 400; n++) it('case ' + n, () => { if (n % 2) ${FAIL} });`,
    });
    const only = failures(await run(project));
    expect((await run(project, { only })).cases).toEqual(only);
    expect([only.length, project.read('starts')]).toEqual([200, '\n\n']);
  });

  test('a config file that reads the arguments finds no test file of ours among them', async () => {
    const project = projectOf({
      'package.json': packageJson({ test: 'mocha' }),
      '.mocharc.cjs': `const { positionals } = require('node:util').parseArgs({ strict: false });
        exports.spec = positionals.length > 0 ? positionals : ['a.js'];`,
      'a.js': `it('bad', () => { ${FAIL} });`,
    });
    expect(outcomes(await run(project))).toEqual({ bad: 'error' });
  });

  test.each([
    ['run test -- -x', 'run test --continue -- -x'],
    ['test', 'test --continue'],
    ['run test --continue=always', 'run test --continue=always'],
    ['prune web', 'prune web'],
  ])('`turbo %s` starts as `turbo %s`', async (given, started) => {
    const project = projectOf({ 'bin/turbo': "console.log(process.argv.slice(2).join(' '));" });
    expect((await run(project, { command: `node bin/turbo ${given}` })).output.trim()).toBe(
      started,
    );
  });

  test('a runner that a test starts is left alone', async () => {
    const project = projectOf({
      'package.json': packageJson({ test: 'mocha' }),
      'inner.js': `it('inner', () => { ${FAIL} });`,
      'test/a.js':
        "it('outer', () => { require('child_process').spawnSync('mocha', ['inner.js']); }).timeout(0);",
    });
    expect(outcomes(await run(project))).toEqual({ outer: 'pass' });
  });

  test('JUnit XML adds the tests that no probe saw, and repeats none', async () => {
    const project = projectOf({
      ...ONE_OF_TWO,
      other: '<testsuite><testcase name="ruby"/></testsuite>',
    });
    const command =
      'cp other b.xml; node --test --test-reporter=junit --test-reporter-destination=a.xml';
    const { cases } = await run(project, { command, reportPaths: ['*.xml'] });
    expect(cases.map(({ name }) => name).sort()).toEqual(['bad', 'good', 'ruby']);
  });

  test('a failure in JUnit XML is kept though a test that a probe saw has its name', async () => {
    const project = projectOf({
      'a.test.js': nodeTests({ works: '' }),
      other: '<testsuite><testcase name="works"><failure/></testcase></testsuite>',
    });
    const options = { command: 'cp other b.xml; node --test', reportPaths: ['*.xml'] };
    expect(failures(await run(project, options))).toMatchObject([{ name: 'works' }]);
  });
});

describe.each([
  ['npm', { 'package.json': JSON.stringify({ workspaces: ['packages/*'] }) }],
  [
    'pnpm',
    {
      'package.json': '{}',
      'pnpm-workspace.yaml': 'packages: [packages/*]\nworkspaceConcurrency: 1',
    },
  ],
])('%s workspaces', (manager, root) => {
  describeWith(manager)('', () => {
    test('each package reports, with paths from the root, and re-runs on its own', async () => {
      const member = (name: string) => ({
        [`packages/${name}/package.json`]: packageJson({ test: 'node --test' }, { name }),
        [`packages/${name}/a.test.js`]: nodeTests({ same: FAIL }),
      });
      const project = projectOf({ ...root, ...member('a'), ...member('b') });
      const { cases } = await run(project);
      expect(cases.map(({ file }) => file)).toEqual([
        'packages/a/a.test.js',
        'packages/b/a.test.js',
      ]);
      expect((await run(project, { only: [cases[1]] })).cases).toMatchObject([
        { key: cases[1].key },
      ]);
    });
  });
});

describeWith('yarn')('yarn', () => {
  test('reaches the runner past NODE_OPTIONS', async () => {
    const files = {
      'yarn.lock': '',
      'package.json': packageJson({ test: 'NODE_OPTIONS=--no-warnings node --test' }),
    };
    expect(await runAndRerun({ ...ONE_OF_TWO, ...files })).toEqual(BOTH_THEN_ONE);
  });
});

describeWith('just')('just', () => {
  test('reaches the runner', async () => {
    expect(await runAndRerun({ ...ONE_OF_TWO, justfile: 'test:\n  node --test\n' })).toEqual(
      BOTH_THEN_ONE,
    );
  });
});

describeWith('make', 'python3 -m pytest --version')('make', () => {
  test('reaches pytest past PYTHONPATH, a path argument and a ban on plugins', async () => {
    const Makefile =
      'test:\n\tPYTHONPATH=src PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 python3 -m pytest .\n';
    expect(await runAndRerun({ ...PYTHON_ONE_OF_TWO, Makefile })).toEqual(BOTH_THEN_ONE);
  });
});

describeWith('make', 'pytest')('pytest, called by its path with its own PYTHONPATH', () => {
  // The first entry of the PATH holds the shims.
  const command = 'PYTHONPATH=src `PATH=$${PATH#*:}; command -v pytest`';

  test('reports and selects when the command does that', async () => {
    expect(await runAndRerun(PYTHON_ONE_OF_TWO, command.replace('$$', '$'))).toEqual(BOTH_THEN_ONE);
  });

  test('still reports when a recipe does', async () => {
    const project = projectOf({ ...PYTHON_ONE_OF_TWO, Makefile: `test:\n\t${command}\n` });
    expect(outcomes(await run(project))).toEqual({ test_good: 'pass', test_bad: 'error' });
  });
});

describeWith('python3 -m pytest --version')('a lock file', () => {
  test('needs no tool of its own where pytest is installed', async () => {
    const project = projectOf({ ...PYTHON_ONE_OF_TWO, 'pdm.lock': '' });
    expect(outcomes(await run(project))).toEqual({ test_good: 'pass', test_bad: 'error' });
  });
});

describeWith('python3 -m pytest --version')("pytest's message", () => {
  test('says the error once, and then where it is', async () => {
    const project = projectOf({
      'test_a.py': 'def test_sum():\n    n = [1]\n    assert len(n) == 2\n',
    });
    expect(named(await run(project), 'test_sum')).toMatchObject({
      line: 3,
      reason: 'assertion',
      message:
        'assert 1 == 2\n +  where 1 = len([1])\n\ntest_a.py:3: in test_sum\n    assert len(n) == 2',
    });
  });
});

describeWith('tox', 'pytest')('tox', () => {
  test('lets the probe through its filter', async () => {
    const ini =
      '[tox]\nskipsdist = true\n[testenv]\npass_env = HOME\nallowlist_externals = pytest\ncommands = pytest\n';
    expect(
      await runAndRerun(
        { ...PYTHON_ONE_OF_TWO, 'tox.ini': ini },
        'VIRTUALENV_PIP=none tox --no-list-dependencies',
      ),
    ).toEqual(BOTH_THEN_ONE);
  });
});

describeWith('pytest --help | grep -q cov-fail-under', 'pytest --help | grep -q numprocesses')(
  'pytest plugins',
  () => {
    test('workers report and select, and a threshold spares the re-run', async () => {
      const project = projectOf(PYTHON_ONE_OF_TWO);
      const command = 'pytest -n 1 --cov . --cov-fail-under 100';
      const whole = await run(project, { command });
      expect(outcomes(whole)).toEqual({ test_good: 'pass', test_bad: 'error' });
      const again = await run(project, { command, only: [named(whole, 'test_good')] });
      expect(outcomes(again)).toEqual({ test_good: 'pass' });
    });
  },
);

describe('snapshots', () => {
  test.each(['jest', 'vitest --globals'])('%s updates those of one test only', async (script) => {
    const project = projectOf({
      'package.json': packageJson({ test: script }),
      'a.test.js': ['one', 'two']
        .map((name) => `it('${name}', () => { expect(2).toMatchInlineSnapshot(\`1\`); });\n`)
        .join(''),
    });
    const only = [named(await run(project), 'one')];
    expect(outcomes(await run(project, { only, updateSnapshots: true })).one).toBe('pass');
    expect(project.read('a.test.js').match(/`\d`/g)).toEqual(['`2`', '`1`']);
  });
});

test('a test that hangs is named', async () => {
  const project = projectOf({
    'test/a.js': "it('ends', () => {}); it('spins', () => { for (;;); });",
  });
  const result = await run(project, { command: 'node_modules/.bin/mocha', timeoutMs: 6000 });
  expect(outcomes(result)).toEqual({ ends: 'pass', spins: 'timeout' });
});
