import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { doctor } from '../../src/commands/doctor.js';
import { checkWorkflows } from '../../src/commands/doctor/workflow-checks.js';
import { readWorkflows } from '../../src/commands/doctor/workflow-files.js';
import { proctor } from '../support/cli.js';
import { cleanEnv, PROJECT_ROOT } from '../support/environment.js';
import { makeProject, Project, type Files } from '../support/project.js';
import { temporaryDirectory } from '../support/temporary.js';

const EXAMPLES = join(PROJECT_ROOT, 'examples/workflows');
const example = (name: string) =>
  readFileSync(join(EXAMPLES, name), 'utf8').replaceAll('OWNER', 'team');
const HEALTHY = {
  'package.json': JSON.stringify({ scripts: { test: 'jest' }, devDependencies: { jest: '30' } }),
  '.github/workflows/proctor.yml': example('one-job.yml'),
};

const complaints = (checks) =>
  checks
    .filter(({ status }) => status !== 'ok')
    .map(({ status, message }) => `${status}: ${message}`);

function complaintsAbout(workflows: Files) {
  const root = temporaryDirectory();
  new Project(join(root, '.github/workflows')).write({
    'proctor.yml': example('one-job.yml'),
    ...workflows,
  });
  return complaints(checkWorkflows(readWorkflows(root)));
}

test('`proctor doctor` lists what it detects, shows no key and writes nothing', async () => {
  const project = makeProject({ base: HEALTHY });

  const { code, stdout } = await proctor(project, ['doctor'], {
    env: { ANTHROPIC_API_KEY: 'the-key' },
  });

  expect(code).toBe(0);
  expect(stdout).toMatch(/^✓ tests +`npm test`$/m);
  expect(stdout).toMatch(/^✓ dependencies +npm: not installed/m);
  expect(stdout).not.toMatch(/^[!✗]|the-key/m);
  expect(project.git('status', '--porcelain', '--ignored')).toBe('');
});

test("it warns of a check's missing program, and covers no other folder's tests", async () => {
  const steps = [
    { run: 'cd web\nerrcheck \\\n  .' },
    { run: 'npm run lint', 'working-directory': 'web' },
    { run: 'npm test', 'working-directory': 'web' },
    { run: 'cd svc && go test ./...' },
  ];
  const jobs = { ci: { 'runs-on': 'ubuntu-latest', steps } };
  const { path } = makeProject({
    base: {
      'web/package.json': JSON.stringify({ scripts: { test: 'jest', lint: 'xo' } }),
      '.github/workflows/ci.yml': JSON.stringify({ on: 'pull_request', jobs }),
    },
  });
  const request = { cwd: join(path, 'web'), env: cleanEnv, signal: new AbortController().signal };
  const { checks, ci } = await doctor(request);

  expect(checks.filter(({ topic }) => topic === 'checks')).toMatchObject([
    { status: 'warning', message: expect.stringContaining('`cd web; errcheck .` needs errcheck') },
    { status: 'ok' },
  ]);
  expect(ci.steps.map(({ covered }) => covered)).toEqual([true, true, true, false]);
});

test('from a folder of the project, it finds what a run would', async () => {
  const { path } = makeProject({ base: { ...HEALTHY, 'src/a.js': '' } });
  const request = { cwd: join(path, 'src'), env: cleanEnv, signal: new AbortController().signal };
  expect((await doctor(request)).suites).toMatchObject([{ directory: '.', command: 'npm test' }]);
});

test('a bad config is exit code 2, and the other checks still run', async () => {
  const project = makeProject({ base: { '.pr-test.yml': '\ndraft: maybe' } });

  const { code, stdout } = await proctor(project, ['doctor', '--json']);

  expect(code).toBe(2);
  expect(complaints(JSON.parse(stdout).checks)).toEqual([
    expect.stringMatching(/^problem: .pr-test.yml:2: draft/),
    expect.stringMatching(/^warning: ANTHROPIC_API_KEY/),
    expect.stringMatching(/^warning: .*`proctor init`/),
  ]);
});

test.each([
  [{ 'package.json': '{}' }, /^problem: .*`test_command`/],
  [{ '.pr-test.yml': 'fixer: command' }, /^problem: .*needs a `fixer_command`/],
  [
    { '.pr-test.yml': 'test_command: A=1 nosuchtool run' },
    /^warning: nosuchtool is not on the PATH/,
  ],
  [{ '.pr-test.yml': 'drafts: true' }, /^warning: .*Did you mean draft/],
  [{ '.pr-test.yml': 'suites: [{ folder: gone }]' }, /^problem: .*no folder gone/],
])('it notices %j', async (files, complaint) => {
  const { path } = makeProject({ base: { ...HEALTHY, ...files } });
  const request = {
    cwd: path,
    env: cleanEnv,
    signal: new AbortController().signal,
    modelAccess: { apiKey: 'key' },
  };

  expect(complaints((await doctor(request)).checks)).toEqual([expect.stringMatching(complaint)]);
});

test.each([
  ['on: { pull_request: { branches: [main] } }', true],
  ['\uFEFFon:\r\n  pull_request:\r\n    branches: "*"', true],
  ['on: { pull_request: { branches: ["**", "!wip"] } }', false],
  ['on: { push: { branches: [main] }, pull_request: }', false],
  ['on: [push, pull_request]', false],
])('whether %j would skip fix PRs: %s', (trigger, skips) => {
  expect(complaintsAbout({ 'ci.yml': `${trigger}\njobs: {}` })).toEqual(
    skips ? [expect.stringContaining('ci.yml would skip fix PRs')] : [],
  );
});

test.each([
  ['contents: write', 'contents: read', /^problem: .*needs `contents: write` to publish/],
  ['issue_comment:', 'label:', /^warning: .*Add the `issue_comment` trigger/],
  ['team/proctor@v1', 'OWNER/proctor@main', /^warning: .*Replace OWNER/],
])('a workflow with %s changed to %s gets a complaint', (from, to, complaint) => {
  expect(complaintsAbout({ 'proctor.yml': example('one-job.yml').replace(from, to) })).toEqual([
    expect.stringMatching(complaint),
  ]);
});

const IN_OWN_JOB = ['last-step.yml', 'several-jobs.yml'];

test.each(IN_OWN_JOB)('%s gets no complaint beside a workflow for comments', (name) => {
  const onRequest = example('one-job.yml').replace('opened, synchronize, reopened, ', '');
  expect(complaintsAbout({ 'proctor.yml': onRequest, [name]: example(name) })).toEqual([]);
});

test('no example gets a complaint, and a broken file does', () => {
  const examples = Object.fromEntries(
    readdirSync(EXAMPLES)
      .filter((name) => !IN_OWN_JOB.includes(name))
      .map((name) => [name, example(name)]),
  );

  expect(complaintsAbout({ ...examples, 'broken.yml': 'on: [' })).toEqual([
    expect.stringContaining('broken.yml is not a valid workflow'),
  ]);
});

test.each(['doctor', 'test'])(
  '`proctor %s` names a broken package.json that hides the tests',
  async (command) => {
    const project = makeProject({ base: { 'package.json': '{ "scripts": { "test": "jest", } }' } });
    const { stdout, stderr } = await proctor(project, [command]);
    expect(stdout + stderr).toContain('package.json is not valid JSON.');
  },
);

test('lists each step of CI, and `init` writes the checks so that they stay covered', async () => {
  const workflow = `on: pull_request
jobs:
  lint:
    runs-on: ubuntu-latest
    env: { LEVEL: 2 }
    steps:
      - run: npx eslint .
      - run: npm publish
`;
  const project = makeProject({ base: { ...HEALTHY, '.github/workflows/ci.yml': workflow } });
  const { stdout } = await proctor(project, ['doctor']);
  expect(stdout).toMatch(/^ +covered +npx eslint \.: It runs ESLint\.$/m);
  expect(stdout).toMatch(/^ +not covered +npm publish: .* might publish/m);

  await proctor(project, ['init']);
  expect(readFileSync(join(project.path, '.pr-test.yml'), 'utf8')).toMatch(
    /^checks:\n +- run: npx eslint/m,
  );
  const { ci } = JSON.parse((await proctor(project, ['doctor', '--json'])).stdout);
  expect(ci.checks).toEqual([{ name: 'npx eslint .', directory: '.', run: 'npx eslint .' }]);
  expect(ci.steps.slice(0, 2).map(({ covered }) => covered)).toEqual([true, false]);
});
