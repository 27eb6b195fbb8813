import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diffLines } from 'diff';
import { parse } from 'yaml';
import { doctor } from '../../src/commands/doctor.js';
import { checkWorkflows } from '../../src/commands/doctor/workflow-checks.js';
import { readWorkflows } from '../../src/commands/doctor/workflow-files.js';
import { init } from '../../src/commands/init.js';
import { requireValuesKept } from '../../src/commands/init/insert-yaml.js';
import { initInto } from '../../src/commands/init/into.js';
import { proctor } from '../support/cli.js';
import { cleanEnv, describeWith } from '../support/environment.js';
import { makeProject, type Files } from '../support/project.js';

const CI = '.github/workflows/ci.yml';
const SMALL = '.github/workflows/proctor.yml';
const MANIFEST = JSON.stringify({ scripts: { test: 'jest' }, devDependencies: { jest: '30' } });

const job = (id, { keys = '', steps = '' } = {}) => `  ${id}:
    runs-on: ubuntu-latest
${keys && `    ${keys}\n`}    steps:
      - uses: actions/checkout@v7
      - run: npm test # the suite
${steps && `      ${steps}\n`}`;
const workflow = (...jobs) =>
  `# Our CI.\non: pull_request\npermissions:\n  contents: read\njobs:\n${jobs.join('\n')}`;
const withDefaults = (text) => text.replace('permissions:\n  contents: read\n', '');
const MATRIX = 'strategy:\n      matrix:\n        node: [22, 24]';
const ONE_JOB = workflow(job('test'));
const TWO_JOBS = workflow(job('lint'), job('test', { keys: MATRIX }));

function projectWith(ci: string, more: Files = {}) {
  const project = makeProject({ base: { 'package.json': MANIFEST, [CI]: ci, ...more } });
  const invocation = { cwd: project.path, env: cleanEnv, signal: new AbortController().signal };
  const run = (options = {}) =>
    initInto({ ...invocation, workflow: CI, action: 'team/proctor@v1', ...options });
  const saved = () => readFileSync(join(project.path, CI), 'utf8');
  const complaints = () =>
    checkWorkflows(readWorkflows(project.path))
      .filter(({ status }) => status !== 'ok')
      .map(({ message }) => message);
  return { project, invocation, run, saved, complaints };
}

async function into(ci: string, options = {}) {
  const made = projectWith(ci);
  const result = await made.run(options);
  const text = made.saved();
  const removed = diffLines(ci.endsWith('\n') ? ci : `${ci}\n`, text).filter(
    (part) => part.removed,
  );
  expect(removed).toEqual([]);
  return { ...made, result, text, jobs: parse(text).jobs };
}

test('the only job gets the step and a write token, and is told so', async () => {
  const { jobs, result, complaints } = await into(
    ONE_JOB.replace('contents: read', 'checks: write'),
  );

  expect(Object.keys(jobs)).toEqual(['test']);
  expect(jobs.test.steps.at(-1)).toEqual({
    uses: 'team/proctor@v1',
    if: 'failure()',
    with: { 'anthropic-api-key': '${{ secrets.ANTHROPIC_API_KEY }}' },
  });
  expect(jobs.test.permissions).toEqual({
    checks: 'write',
    actions: 'read',
    contents: 'write',
    'pull-requests': 'write',
  });
  expect(result.trusted_with.join()).toMatch(/ANTHROPIC_API_KEY.*`contents: write`/);
  expect(complaints()).toEqual([]);
});

test('several jobs propose with a read token, and a new job publishes', async () => {
  const { jobs, complaints } = await into(TWO_JOBS);

  for (const { permissions, steps } of [jobs.lint, jobs.test]) {
    expect(permissions).toEqual({ actions: 'read', contents: 'read', 'pull-requests': 'read' });
    expect(steps.at(-2).with.stage).toBe('propose');
  }
  expect(jobs.test.strategy['fail-fast']).toBe(false);
  expect(jobs.proctor).toMatchObject({ needs: ['lint', 'test'], if: 'failure()' });
  expect(complaints()).toEqual([]);
});

test.each([ONE_JOB, TWO_JOBS])('the second time changes nothing (%#)', async (ci) => {
  const { run, saved, text } = await into(ci);

  expect(await run()).toMatchObject({ written: [], kept: [CI], diff: '' });
  expect(saved()).toBe(text);
});

test.each([
  ['[push, pull_request]', '', "failure() && github.event_name == 'pull_request'"],
  ['[push, pull_request]', "if: github.event_name == 'push' || github.head_ref", 'failure()'],
  ['{ push: { branches: [main] }, pull_request: }', '', 'failure()'],
  ['push', '', 'failure()'],
])('on %s with %j, the step runs if %s', async (on, keys, condition) => {
  const { jobs } = await into(workflow(job('test', { keys })).replace('pull_request', on));
  expect(jobs.test.steps.at(-1).if).toBe(condition);
});

test('`doctor` names the jobs, and does not list PRoctor among their steps', async () => {
  const { checks, ci } = await doctor((await into(TWO_JOBS)).invocation);

  expect(checks.map(({ message }) => message)).toContain(
    `${CI} runs PRoctor when a step fails in lint, test.`,
  );
  expect(ci.steps.map(({ name }) => name)).not.toContain('team/proctor');
});

test('a job that is named later joins the publishing job', async () => {
  const { run, saved } = await into(TWO_JOBS, { jobs: ['test'] });

  expect(await run()).toMatchObject({ written: [CI], jobs: ['lint'] });
  expect(parse(saved()).jobs.proctor.needs).toEqual(['test', 'lint']);
});

test.each([
  ['CRLF and a BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  [
    'lists at the column of their key',
    (text) =>
      text.replace(
        /^ {2}(?= {4}[-#]| {4,}(?:uses|with|stage|anthropic|path|include|overwrite|pattern|jobs|run-dir)| {6,}(?:if|name))/gm,
        '',
      ),
  ],
  ['a comment at the end', (text) => `${text}\n# The end.\n`],
  ['a document marker', (text) => `---\n${text}...\n`],
])('a file with %s gets the same lines in its own form', async (_, reshape) => {
  expect((await into(reshape(TWO_JOBS))).text).toBe(reshape((await into(TWO_JOBS)).text));
});

test.each([
  '- run: |\n          make\n          # a comment of the script',
  '- run: |+\n          make\n\n',
  '- run: make\n          all',
  '- { run: make,\n          name: Make }',
  '- uses: actions/cache@v6\n        with:',
  '- run: make\n        # shell: sh',
])('the step goes after all of %j', async (last) => {
  const ci = workflow(job('test', { steps: last }));
  const { text, jobs } = await into(ci);

  expect(text).toContain(last);
  expect(jobs.test.steps.slice(0, -1)).toEqual(parse(ci).jobs.test.steps);
});

test('a file with no last line end gets one', async () => {
  expect((await into(ONE_JOB.trimEnd())).text).toBe((await into(ONE_JOB)).text);
});

test.each([
  ['read-all', 'read-all'],
  ['\n      contents: read', { contents: 'read', actions: 'read', 'pull-requests': 'read' }],
])('a job with its own permissions %j stays without a write token', async (own, expected) => {
  const { jobs } = await into(workflow(job('test', { keys: `permissions: ${own}` })));

  expect(jobs.test.permissions).toEqual(expected);
  expect(jobs.proctor.needs).toEqual(['test']);
});

test('default permissions are written out, unless a step may need more of them', async () => {
  const reporting = job('report', { steps: '- uses: team/test-reporter@v1' });
  const { jobs, result } = await into(withDefaults(workflow(job('test'), reporting)));

  expect(jobs.test.permissions).toMatchObject({ contents: 'read', packages: 'read' });
  expect(jobs.report.permissions).toBeUndefined();
  expect(result.next_steps.join()).toMatch(/report keeps .* "team\/test-reporter"/);
});

test.each([
  ['  a:\n    uses: team/ci/.github/workflows/ci.yml@v1\n', /calls another workflow/],
  [job('a').replace('ubuntu', 'windows'), /not run on Linux/],
  [job('a', { keys: 'environment: live' }), /deploys/],
  [job('a', { steps: "- run: npm publish\n        if: github.event_name == 'push'" }), /publish/],
  [job('a', { steps: '- uses: pypa/gh-action-pypi-publish@v1' }), /publish/],
  [job('a').replace('npm test', 'echo hello'), /no test or check/],
  [job('a', { keys: 'container: alpine' }), /container.*--job a/],
  [job('a').replace('@v7', '@v7\n        with: { path: app }'), /no checkout at the root/],
  [job('a', { keys: 'permissions: {}' }), /`actions: read`.* by hand/],
  [job('a', { keys: `${MATRIX}\n      fail-fast: true` }), /`fail-fast` to false/],
  [job('a', { keys: 'strategy: { matrix: { node: [22, 24] } }' }), /one entry a line/],
  [job('a', { steps: '- { id: proctor, run: ls }' }), /the id `proctor`/],
  [job('a').replace('steps:', 'steps: &shared'), /anchor/],
  [job('a', { keys: '<<: { timeout-minutes: 30 }' }), /anchor/],
  ['  a: { runs-on: x, steps: [{ uses: actions/checkout@v7 }, { run: npm test }] }\n', /one entry/],
])('it leaves out %j, and says why', async (left, reason) => {
  const { text, result } = await into(workflow(left, job('test')));

  expect(result.left_out).toEqual([{ job: 'a', reason: expect.stringMatching(reason) }]);
  expect(text).toContain(`${left}\n  test:`);
});

test.each([
  [ONE_JOB.replace('pull_request', '[pull_request, pull_request_target]'), /fork's code/],
  [ONE_JOB.replace('pull_request', '[pull_request, workflow_call]'), /can call/],
  [ONE_JOB.replace('pull_request', 'release'), /No pull request starts/],
  [ONE_JOB.replace('ubuntu', 'windows'), /No job .* test: .*Linux/],
  [workflow(job('proctor'), job('test')), /id `proctor`, which is taken/],
  ['on: [', /not a valid workflow.*line 1/],
])('it refuses %j, and changes nothing', async (ci, reason) => {
  const { project, run } = projectWith(ci);

  await expect(run()).rejects.toThrow(reason);
  expect(project.git('status', '--porcelain')).toBe('');
});

test('a job that is named for deploying gets the step only when asked', async () => {
  const { result, run } = await into(workflow(job('deploy-and-test'), job('a'), job('b')));

  expect(result.jobs).toEqual(['a', 'b']);
  expect((await run({ jobs: ['deploy-and-test'] })).jobs).toEqual(['deploy-and-test']);
});

test('a result in which an old value has changed is refused', () => {
  expect(() => requireValuesKept(CI, 'a: [1]', 'a: [1, 2]\nb: 3')).not.toThrow();
  expect(() => requireValuesKept(CI, 'a: [1]', 'a: [2, 1]')).toThrow(/would change/);
  expect(() => requireValuesKept(CI, 'a: [1]', 'a: [')).toThrow(/would change/);
});

test('it refuses an unknown file or job, and a second workflow', async () => {
  const { run } = projectWith(ONE_JOB, { '.github/workflows/lint.yml': ONE_JOB });

  await expect(run({ workflow: 'package.json' })).rejects.toThrow(`Give one of: ${CI}`);
  await expect(run({ jobs: ['tests'] })).rejects.toThrow('Its jobs are: test');
  await run();
  await expect(run({ workflow: 'lint.yml' })).rejects.toThrow(/overwrite each other's comment/);
});

const WITH_SET_UP = `on: pull_request
jobs:
  test:
    runs-on: \${{ matrix.os }}
    strategy:
      matrix:
        os: [windows-latest, ubuntu-latest]
        node: [22, 24]
    services:
      db:
        image: postgres:17
    env:
      DB: localhost
      KEY: \${{ secrets.KEY }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: \${{ matrix.node }}
          cache: npm
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-go@v6
        with:
          go-version: \${{ vars.GO }}
      - uses: actions/cache@v6
        with: { path: build, key: build }
      - run: sudo apt-get install -y libvips
      - run: npm ci
      - run: npm test
      - uses: codecov/codecov-action@v5
`;

test("`/proctor fix` gets CI's toolchain and services, without its caches and secrets", async () => {
  const { on, jobs } = parse((await into(WITH_SET_UP)).project.read(SMALL));

  expect(on.pull_request.types).toEqual(['closed']);
  expect(jobs.proctor.services).toEqual({ db: { image: 'postgres:17' } });
  expect(jobs.proctor.env).toEqual({ DB: 'localhost' });
  expect(jobs.proctor.steps.slice(1, -1)).toEqual([
    {
      uses: 'actions/setup-node@v6',
      with: { 'node-version': '22', 'package-manager-cache': false },
    },
    { uses: 'dtolnay/rust-toolchain@stable' },
    { run: 'sudo apt-get install -y libvips' },
  ]);
});

test("a toolchain that CI takes from the runner is set up before CI's installs", async () => {
  const install = 'npm install -g cowsay';
  const text = ONE_JOB.replace(/^( +)- uses: actions\/setup-node.*\n(\1 {2}.*\n)*/m, '').replace(
    /^( +)- run: /m,
    `$1- run: ${install}\n$&`,
  );
  const { jobs } = parse((await into(text)).project.read(SMALL));

  expect(jobs.proctor.steps.slice(1, -1)).toMatchObject([
    { uses: expect.stringContaining('setup-node') },
    { run: install },
  ]);
});

test('plain `init` points here, and its workflow is then said to run twice', async () => {
  const { invocation, run, complaints } = projectWith(ONE_JOB);

  const plain = await init({ ...invocation, action: 'team/proctor@v1' });
  const { written, next_steps } = await run();

  expect(plain.next_steps.at(-1)).toContain(`proctor init --into ${CI}`);
  expect(written).toEqual([CI]);
  expect(complaints()).toEqual([expect.stringContaining(`${SMALL} also runs PRoctor`)]);
  expect(next_steps).toContain(complaints()[0]);
});

test.each([
  [/ +fail-fast.*\n/, /needs `fail-fast: false`/],
  [/ +- lint\n/, /Nothing publishes the fixes of the job lint/],
])('`doctor` notices when %s is gone', async (line, complaint) => {
  const { project, text, complaints } = await into(TWO_JOBS);
  project.write({ [CI]: text.replace(line, '') });

  expect(complaints()).toEqual([expect.stringMatching(complaint)]);
});

test('`proctor init --into --dry-run` shows the whole diff, and writes nothing', async () => {
  const { project } = projectWith(TWO_JOBS);

  const { code, stdout } = await proctor(project, ['init', '--into', 'ci.yml', '--dry-run']);

  expect(code).toBe(0);
  expect(stdout).toMatch(/\+ +stage: publish[^]*\+ +pr-number: \$[^]*Newly trusted with:/);
  expect(project.git('status', '--porcelain')).toBe('');
});

describeWith('actionlint', 'zizmor')('the result', () => {
  test.each([ONE_JOB, TWO_JOBS, WITH_SET_UP])('gives the linters nothing new (%#)', async (ci) => {
    const { project, run } = projectWith(ci);
    const tool = (program, ...args) =>
      spawnSync(program, args, { cwd: project.path, env: cleanEnv, encoding: 'utf8' });
    const findings = () =>
      JSON.parse(tool('zizmor', '--offline', '--format=json', '.').stdout)
        .filter(({ ignored }) => !ignored)
        .map(({ ident }) => ident);
    const before = findings();

    await run();

    expect(tool('actionlint')).toMatchObject({ status: 0, stdout: '' });
    expect(findings()).toEqual(before);
  });
});
