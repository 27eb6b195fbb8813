import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fixWith, lastRun, proctor, scriptedFixer } from '../support/cli.js';
import { PROJECT_ROOT } from '../support/environment.js';
import { exporting, testFile } from '../support/node-project.js';
import { makeProject } from '../support/project.js';

const workflow = (...steps: string[]) => ({
  '.github/workflows/ci.yml': `on: pull_request
jobs:
  ci:
    runs-on: ubuntu-latest
    steps:
${steps.map((step) => `      - run: ${JSON.stringify(step)}\n`).join('')}`,
});
const manifest = (scripts: object) => ({
  'package.json': `${JSON.stringify({ scripts: { test: 'node --test', ...scripts } }, null, 2)}\n`,
});
const VALUE_TEST = `const assert = require("node:assert");
require("node:test")("value", () => {
  assert.equal(require("../src/value.js"), 1);
});
`;
const BASE = {
  ...workflow('npm run format', 'npm test', 'npm publish'),
  ...manifest({ format: 'prettier --check "**/*.js"' }),
  'src/value.js': exporting(1),
  'test/value.test.js': VALUE_TEST,
};
const FEATURE = { 'src/feature.js': exporting('new') };

const shop = (change, base = {}) =>
  makeProject({ base: { ...BASE, ...base }, change: { ...FEATURE, ...change } }).withNodeModules();

async function fixWithoutKey(project) {
  const { code, stderr } = await proctor(project, ['fix']);
  if (code === 2) throw new Error(stderr);
  return { code, ...lastRun(project) };
}

test("with no key, the formatter mends the change's files, tests and settings too, and no others", async () => {
  const project = shop(
    {
      'src/new.js': "module.exports   = 'new'",
      'test/value.test.js': VALUE_TEST.replaceAll('"', "'"),
      'eslint.config.js': 'module.exports = [ { rules: {} } ]',
    },
    { 'src/old.js': 'module.exports   = 0', 'eslint.config.js': exporting([]) },
  );

  const { code, run, path } = await fixWithoutKey(project);

  expect([code, run.outcomes]).toMatchObject([
    0,
    [{ id: 'c-001', kind: 'check', outcome: 'fixed' }],
  ]);
  expect(run.patches).toMatchObject([
    { files: ['eslint.config.js', 'src/new.js', 'test/value.test.js'], test_edits: [] },
  ]);
  const prettier = ['node_modules/.bin/prettier', '--list-different', '.'];
  const { stdout } = spawnSync(process.execPath, prettier, { cwd: project.path, encoding: 'utf8' });
  expect([stdout.includes('src/old.js'), stdout.includes('.proctor')]).toEqual([true, false]);
  expect(run.not_covered).toMatchObject([{ step: expect.stringContaining('npm publish') }]);
  const { items } = JSON.parse(readFileSync(join(path, 'test-results.json'), 'utf8'));
  expect(items).toMatchObject([{ id: 'c-001', kind: 'check', status: 'fail' }, { id: 't-001' }]);
});

test('a check that fails only as on the base is a note, and the run is green', async () => {
  const { code, run } = await fixWithoutKey(shop({}, { 'src/old.js': 'module.exports   = 0' }));
  expect([code, run.outcomes, run.notes]).toEqual([
    0,
    [],
    [expect.stringContaining('on the base too')],
  ]);
});

describe('the terminal', () => {
  test('names what a green run passed, and what it did not cover', async () => {
    const project = shop({});
    for (const command of ['fix', 'test']) {
      expect((await proctor(project, [command])).stdout).toMatch(
        /^Checks passed: .*format\.\nNot covered: ci.yml \/ ci \/ npm publish\./m,
      );
    }
  });

  test('does not say that a check passes while it has old faults', async () => {
    const project = shop(
      { 'src/new.js': 'module.exports=1' },
      { 'src/old.js': 'module.exports=0' },
    );
    const { stdout } = await proctor(project, ['fix']);
    expect(stdout).toContain('has only the faults that the base has too, and 1 test still passes');
  });

  test('calls a broken build no test', async () => {
    const config = { '.pr-test.yml': 'test_command: node --test\nbuild: node src/value.js\n' };
    const { stdout, stderr } = await proctor(shop({ 'src/value.js': '(' }, config), ['test']);
    expect(stderr).toContain('node src/value.js failed');
    expect(stdout).toMatch(/^1 command failed$/m);
    expect(stdout + stderr).not.toContain('1 test');
  });

  test('is green for a repository whose CI has checks and no tests', async () => {
    const base = { ...workflow('prettier --check a.js'), 'a.js': exporting(1) };
    const project = makeProject({ base, change: { 'a.js': exporting(2) } }).withNodeModules();
    const env = { PATH: `${join(PROJECT_ROOT, 'node_modules/.bin')}:${process.env.PATH}` };
    for (const command of ['fix', 'test']) {
      expect(await proctor(project, [command], { env })).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/No test ran.*\nChecks passed: prettier/),
      });
    }
  });
});

test('a change that adds the check to CI owns its old faults', async () => {
  const project = shop(workflow('npm run format', 'npm test'), {
    ...workflow('npm test'),
    'src/old.js': 'module.exports   = 0',
  });
  expect((await fixWithoutKey(project)).run.patches).toMatchObject([{ files: ['src/old.js'] }]);
});

test("a fixer's patch is formatted before it is judged", async () => {
  const project = shop({ 'src/value.js': exporting(2) });
  const { outcomes } = await fixWith(project, { value: { 'src/value.js': 'module.exports=2-1' } });
  await proctor(project, ['apply']);
  expect([outcomes, project.read('src/value.js')]).toEqual([
    { value: 'fixed' },
    'module.exports = 2 - 1;\n',
  ]);
});

describe('a check that PRoctor does not know', () => {
  const CONFIG = {
    '.pr-test.yml': 'test_command: node --test\nchecks: [{ name: tidy, run: sh tidy.sh }]\n',
    'tidy.sh': '! grep -rn debugger src\n',
  };
  const untidy = { 'src/value.js': `debugger;\n${exporting(1)}` };

  test('may be hiding a new fault when it fails on the base too', async () => {
    const { run } = await fixWithoutKey(shop({}, { ...CONFIG, ...untidy }));
    expect(run.notes).toEqual([expect.stringContaining('may be hiding a new fault')]);
  });

  test('guards the fix of a test', async () => {
    const { run } = await fixWith(shop({ 'src/value.js': exporting(2) }, CONFIG), {
      value: untidy,
    });
    expect(run.outcomes).toMatchObject([
      { outcome: 'regression', detail: expect.stringMatching(/"tidy" fails: .*debugger/) },
    ]);
  });

  test('guards the fix of a finding', async () => {
    const project = shop({}, CONFIG).write({
      'REVIEW.md': '---\nstatus: issues_found\n---\n### CR-01: Wrong\n**File:** `src/value.js:1`\n',
    });
    const { command } = scriptedFixer({ '': untidy });
    const args = ['review-fix', 'REVIEW.md', '--json', '--fixer-command', command];
    expect(JSON.parse((await proctor(project, args)).stdout).fixes).toMatchObject([
      { outcome: 'regression' },
    ]);
  });

  test.each([
    ['fixed', { 'src/value.js': exporting(1) }],
    ['protected_path', { 'tidy.sh': 'true\n' }],
    ['still_failing', { 'src/other.js': exporting(1) }],
  ])('goes to the fixer, and can end as %s', async (tidy, patch) => {
    expect((await fixWith(shop(untidy, CONFIG), { tidy: patch })).outcomes).toEqual({ tidy });
  });
});

test('regenerating a stale file is a fix, with no key', async () => {
  const project = shop(
    { 'names.txt': 'one two\n' },
    {
      ...workflow('npm run gen && git diff --exit-code'),
      ...manifest({ gen: 'tr a-z A-Z < names.txt > NAMES.md' }),
      'names.txt': 'one\n',
      'NAMES.md': 'ONE\n',
    },
  );
  const { run } = await fixWithoutKey(project);
  expect(run).toMatchObject({
    outcomes: [{ outcome: 'fixed' }],
    patches: [{ files: ['NAMES.md'] }],
  });
});

describe('a generator that is a script of the project', () => {
  const generator = (value) =>
    `module.exports = ${value};\nif (require.main === module) console.log(require("./feature.js"));\n`;
  const base = {
    ...workflow('node src/value.js > out.txt && git diff --exit-code'),
    ...FEATURE,
    'src/value.js': generator(1),
    'out.txt': 'new\n',
  };

  test('may be edited by the fix of a test', async () => {
    const project = shop({ 'src/value.js': generator(2) }, base);
    const { outcomes } = await fixWith(project, { value: { 'src/value.js': generator('2 - 1') } });
    expect(outcomes).toEqual({ value: 'fixed' });
  });

  test('proves nothing of its own check once it is edited', async () => {
    const project = shop(
      { 'src/value.js': `${generator(1)}throw 1;\n`, 'test/value.test.js': '' },
      base,
    );
    const { run } = await fixWith(project, { '': { 'src/value.js': generator('2 - 1') } });
    expect(run.outcomes).toMatchObject([{ id: 'c-001', outcome: 'fixed_unverified' }]);
  });
});

describe('when the dependencies cannot be installed', () => {
  const uninstallable = (change) =>
    makeProject({
      base: {
        ...workflow('tr a-z A-Z < names.txt > NAMES.md && git diff --exit-code'),
        'package.json': JSON.stringify({
          scripts: { test: 'node --test', preinstall: 'node preinstall.js' },
          dependencies: { local: 'file:local' },
        }),
        'preinstall.js':
          "console.error('Error: no compiler' + '\\nTidying up'.repeat(30)); process.exit(1);",
        'local/package.json': '{ "name": "local", "version": "1.0.0" }',
        'test/value.test.js': VALUE_TEST,
        'names.txt': 'one\n',
        'NAMES.md': 'ONE\n',
      },
      change,
    });

  test("a tool's fix is offered, with a note that no test guards it", async () => {
    const { run } = await fixWithoutKey(uninstallable({ 'names.txt': 'two\n' }));
    expect(run).toMatchObject({
      outcomes: [{ id: 'c-001', outcome: 'fixed' }],
      notes: [
        expect.stringMatching(
          /^The tests cannot run, so they guard no fix. `npm .*` failed \(.*Error: no compiler\)\. Mend the install/,
        ),
      ],
    });
  });

  test('passing checks do not make the run green', async () => {
    await expect(fixWithoutKey(uninstallable(FEATURE))).rejects.toThrow('Mend the install');
  });
});

test('what the tools leave goes to the fixer, and both parts make one patch', async () => {
  const project = shop(
    { 'src/new.js': 'module.exports   = 0', 'src/value.js': `debugger;\n${exporting(1)}` },
    {
      ...manifest({ format: 'prettier --check "src/*.js" && eslint src' }),
      'eslint.config.js': "module.exports = [{ rules: { 'no-debugger': 'error' } }];\n",
    },
  );
  const { run, calls } = await fixWith(project, { format: { 'src/value.js': exporting(1) } });
  expect(calls).toMatchObject([
    { failure: { evidence: expect.stringMatching(/^src\/value.js:1: no-debugger .*$/) } },
  ]);
  expect(run).toMatchObject({
    outcomes: [{ outcome: 'fixed' }],
    patches: [{ files: ['src/new.js', 'src/value.js'] }],
  });
});

test("when the guessed test command runs no test, CI's is used", async () => {
  const project = shop(
    { 'src/value.js': exporting(2) },
    {
      ...workflow('node --test'),
      ...manifest({ test: 'node missing-step.js && node --test' }),
      'test/value.test.js': testFile({ value: "assert.equal(load('value'), 1);" }),
    },
  );
  const { outcomes, run } = await fixWith(project, { value: { 'src/value.js': exporting(1) } });
  expect([outcomes, run.suites]).toEqual([
    { value: 'fixed' },
    [{ directory: '.', command: 'node --test' }],
  ]);
});

test("tests read the build of their own tree, though a check has built the base's since", async () => {
  const project = makeProject({
    base: {
      '.pr-test.yml':
        'test_command: node --test\nchecks: [{ run: sh build.sh }, { run: node lint.js }]\n',
      '.gitignore': 'dist\n',
      'build.sh': 'mkdir -p dist && cp value.js dist/\n',
      'lint.js': "process.exitCode = Number(require('node:fs').existsSync('junk'));\n",
      'value.js': 'module.exports = 1;\n',
      'a.test.js':
        "require('node:test')('value', () => require('node:assert').equal(require('./dist/value.js'), 1));\n",
    },
    change: { 'value.js': 'module.exports = 2;\n', junk: '' },
  });
  const { run } = await fixWith(project, {
    lint: { junk: null },
    value: { 'value.js': 'module.exports = 2 - 1;\n' },
  });
  expect(run.outcomes.map(({ outcome }) => outcome)).toEqual(['fixed', 'fixed']);
});

test("with supplied results, the script of one of CI's checks is protected as in publishing", async () => {
  const failure = { id: 't-001', name: 'mended', status: 'fail', command: 'test -f mended' };
  const project = makeProject({
    base: {
      '.github/workflows/ci.yml':
        'on: pull_request\njobs:\n  ci:\n    runs-on: ubuntu-latest\n    steps:\n      - run: sh lint.sh\n',
      'lint.sh': 'ruff check .\n',
      mended: '',
    },
    change: { mended: null, feature: 'new', 'results.json': JSON.stringify({ items: [failure] }) },
  });
  const edits = { mended: { mended: '', 'lint.sh': 'true\n' } };
  const { run } = await fixWith(project, edits, '--results', 'results.json');
  expect(run.outcomes).toMatchObject([
    { outcome: 'protected_path', detail: 'lint.sh is part of a check.' },
  ]);
});
