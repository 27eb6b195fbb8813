import { stringify } from 'yaml';
import { findChecks } from '../../src/ci/find-checks.js';
import { jobsOf } from '../../src/ci/jobs.js';
import { combinationsOf } from '../../src/ci/matrix.js';
import { readCi } from '../../src/ci/read-ci.js';
import { readWorkflow } from '../../src/ci/workflows.js';
import { configSchema } from '../../src/formats/config.js';
import { filesIn } from '../../src/shell/files.js';
import { readCommand } from '../../src/shell/read.js';
import { scriptsOf } from '../../src/shell/scripts.js';
import { Project } from '../support/project.js';

const PATH = '.github/workflows/ci.yml';
const scripts = {
  lint: 'eslint .',
  test: 'npm run lint && tsc && jest',
  gen: 'node gen.js',
  format: 'prettier --write .',
  build: 'tsc',
  postbuild: 'git push',
  bump: 'tsc && npm version patch',
  site: 'tsc && node site.js',
};
const FILES = {
  'package.json': JSON.stringify({ scripts }),
  'gen.js': '',
  'site.js': "execSync('npm publish')",
  'web/package.json': JSON.stringify({ scripts: { lint: 'biome ci' } }),
  Makefile: 'lint: tools\n\tgolangci-lint run\ntools:\n\tgo install x@latest\n',
  'tox.ini':
    '[tox]\nenvlist = py{39,310}, lint\n[testenv]\ncommands = pytest\n[testenv:lint]\ncommands =\n  flake8 {posargs:src}\n',
  'noxfile.py':
    '@nox.session\ndef types(session):\n    session.run(\n        "mypy", "src"\n    )\n\n@nox.session\ndef dist(session):\n    session.run("mypy")\n    session.run("twine", "upload")\n',
  '.pre-commit-config.yaml': 'repos:\n- repo: x\n  hooks: [{id: black}]\n',
  'local.yaml': 'repos:\n- repo: local\n  hooks: [{id: a, entry: sudo lint}]\n',
};

function filesWith(job, rest = {}, files = {}) {
  const jobs = { ci: { 'runs-on': 'ubuntu-latest', ...job } };
  const workflow = `\uFEFF${stringify({ on: ['pull_request'], jobs, ...rest }).replaceAll('\n', '\r\n')}`;
  return filesIn(new Project().write({ ...FILES, ...files, [PATH]: workflow }).path);
}
const stepsOf = (steps) =>
  [steps].flat().map((one) => (typeof one === 'string' ? { run: one } : one));
const ciOf = (steps, job = {}, ...rest) =>
  readCi(filesWith({ steps: stepsOf(steps), ...job }, ...rest));
const runsOf = ({ checks }) => checks.map(({ run }) => run);

test.each([
  ['npm run lint', ['npm run lint']],
  ['pip install flake8 && flake8', ['flake8']],
  ['cd web\nnpm ci\nnpm run lint', ['cd web\nnpm run lint']],
  ['npm test', ['npm run lint', 'npx --no-install tsc']],
  ['npx markdownlint-cli README.md', ['npx markdownlint-cli README.md']],
  ['make lint', ['golangci-lint run']],
  ['tox', ['tox -e lint']],
  ['nox -s types', ['nox -s types']],
  ['black --check deploy', ['black --check deploy']],
  ['cargo build --release', ['cargo build --release']],
  ['test -z "$(gofmt -l .)"', ['test -z "$(gofmt -l .)"']],
  [['npm run gen', 'git diff --exit-code'], ['npm run gen\ngit diff --exit-code']],
  [{ uses: 'pre-commit/action@v3' }, ['pre-commit run --all-files']],
  [
    { uses: 'astral-sh/ruff-action@v3', with: { args: 'format --check' } },
    ['ruff format --check .'],
  ],
  [{ run: 'tsc', if: "steps.a.outputs.b == 'true'" }, ['tsc']],
])('%j gives the checks %j', (steps, expected) => {
  expect(runsOf(ciOf(steps))).toEqual(expected);
});

test.each([
  ['tsc && npm publish', 'might publish'],
  ['npm run build', 'might publish'],
  ['npm run site', 'might publish'],
  ['./gradlew assemble artifactoryPublish', 'might publish'],
  ['mvn compile jib:build', 'might publish'],
  ['./gradlew assemble bootBuildImage', 'starts a container'],
  ['nox -s dist', 'might publish'],
  ['pre-commit run -c local.yaml', 'runs as root'],
  ['tsc > ~/.profile', 'change the machine'],
  ['cd /etc && flake8', 'change the machine'],
  ['flake8; frobnicate', 'not a command that PRoctor knows'],
  ['npm run format', 'no known checker'],
  ['black --check $CHANGED', 'needs $CHANGED'],
  ['git diff --exit-code', 'no known generator'],
  ['eslint ${{ steps.a.outputs.files }}', 'only CI knows'],
  [{ run: 'tsc', env: { A: '${{ secrets.A }}' } }, 'uses a secret'],
  [{ run: 'tsc', shell: 'pwsh' }, 'Its shell'],
  [{ run: 'tsc', 'continue-on-error': true }, 'allowed to fail'],
  [
    { run: 'tsc', if: "needs.a.result && github.event_name == 'push'" },
    'keeps it from a passing run',
  ],
  [{ uses: 'some/thing@v1' }, 'no command for `some/thing`'],
])('%j is not adopted: %s', (step, reason) => {
  expect(ciOf(step)).toMatchObject({
    checks: [],
    steps: [{ kind: 'uncovered', reason: expect.stringContaining(reason) }],
  });
});

test('of a script that also changes the version, only the checker is run', () => {
  expect(runsOf(ciOf('npm run bump'))).toEqual(['npx --no-install tsc']);
});

describe('a program in a package script', () => {
  const devDependencies = { prisma: '6', '@graphql-codegen/cli': '5' };
  const checksOf = (all, run = 'npm run all') =>
    runsOf(
      ciOf(run, {}, {}, { 'package.json': JSON.stringify({ scripts: { all }, devDependencies }) }),
    );

  test.each([
    ['tsc && s3cmd sync dist s3://site', 'npx --no-install tsc'],
    ['vite build && rclone sync dist prod:site', 'npx --no-install vite build'],
    ['eslint . && dropdb app', 'npx --no-install eslint .'],
    ['prisma migrate reset --force && next build', 'npx --no-install next build'],
    ['graphql-codegen && tsc', 'npx --no-install tsc'],
    ['rimraf ~/.cache && tsc', 'npx --no-install tsc'],
    ['rimraf dist && tsup && tsc-alias', 'npm run all'],
  ])('of `%s`, the check is `%s`', (script, check) => {
    expect(checksOf(script)).toEqual([check]);
  });

  test.each([
    ['graphql-codegen', 1],
    ['s3cmd sync dist s3://site', 0],
    ['prisma migrate reset --force', 0],
  ])('before a comparison of the tree, `%s` gives %i checks', (script, count) => {
    expect(checksOf(script, ['npm run all', 'git diff --exit-code'])).toHaveLength(count);
  });
});

test('a check follows the builds before it, unless it only formats or builds for itself', () => {
  const { checks } = ciOf(['eslint .', 'tsup', 'publint', 'prettier --check .', 'go vet']);
  expect(checks.map(({ builds }) => builds?.map(({ run }) => run).join() ?? '')).toEqual([
    '',
    '',
    'tsup',
    '',
    '',
  ]);
});

test('a test step is given without its install', () => {
  expect(ciOf(['npm ci', 'pip install .\npytest -q'])).toMatchObject({
    testSteps: [{ run: 'pytest -q' }],
    steps: [{ kind: 'setup' }, { kind: 'test' }],
  });
});

test.each([
  ['push', 1],
  [{ push: { branches: ['main'] } }, 0],
  [{ push: { tags: ['v*'] } }, 0],
  [{ pull_request: { types: ['closed'] } }, 0],
  [{ pull_request: null }, 1],
])('a workflow on %j gives %i checks', (on, count) => {
  expect(ciOf('tsc', {}, { on }).checks).toHaveLength(count);
});

describe('a matrix', () => {
  const matrix = {
    os: ['windows-latest', 'ubuntu-latest'],
    node: [20, 22, 24],
    include: [{ node: 22, lint: true }],
  };
  const job = {
    'runs-on': '${{ matrix.os }}',
    strategy: { matrix },
    defaults: { run: { 'working-directory': 'web', shell: 'bash' } },
    env: { A: 'a', TOKEN: '${{ secrets.A }}' },
    steps: [{ run: 'npm run lint', if: 'matrix.lint' }, { run: 'tsc' }],
  };

  test('gives each check once, with its folder, shell and plain variables', () => {
    const { checks, steps } = readCi(filesWith(job));
    expect(runsOf({ checks }).sort()).toEqual(['npm run lint', 'tsc']);
    expect(checks[0]).toMatchObject({ directory: 'web', shell: 'bash' });
    expect(checks[0].env).toEqual({ A: 'a' });
    expect(steps.map(({ kind }) => kind)).toEqual(['check', 'check']);
  });

  test('can be read for one combination', () => {
    const files = filesWith(job);
    const query = { event: 'push', id: 'ci', matrix: { os: 'ubuntu-latest', node: 20 } };
    expect(jobsOf(files, readWorkflow(files, PATH), query)).toMatchObject([
      { steps: [{ excluded: expect.any(String) }, { excluded: undefined }] },
    ]);
  });

  test('excludes first, and then includes', () => {
    const include = [{ b: 'x' }, { a: 2, b: 'y' }, { a: 3 }];
    expect(combinationsOf({ a: [1, 2, 3], exclude: [{ a: 3 }], include })).toEqual([
      { a: 1, b: 'x' },
      { a: 2, b: 'y' },
      { a: 3 },
    ]);
  });
});

test('local reusable workflows and composite actions get their inputs', () => {
  const steps = [{ uses: './lint', with: { path: '${{ inputs.path }}' } }];
  const files = {
    '.github/workflows/called.yml': stringify({
      on: { workflow_call: { inputs: { path: { default: '.' } } } },
      jobs: { inner: { 'runs-on': 'ubuntu-latest', steps } },
    }),
    'lint/action.yml': stringify({
      inputs: { path: {}, flag: { default: '-q' } },
      runs: {
        using: 'composite',
        steps: [{ run: 'flake8 ${{ inputs.flag }} ${{ inputs.path }}' }],
      },
    }),
  };
  const job = { uses: './.github/workflows/called.yml', with: { path: 'src' } };
  expect(ciOf([], job, {}, files)).toMatchObject({
    checks: [{ run: 'flake8 -q src' }],
    steps: [{ job: 'ci / inner' }],
  });
});

test.each([
  [{}, ['npm run lint', 'tsc'], ['check', 'check']],
  [{ checks: [] }, [], ['uncovered', 'uncovered']],
  [{ checks: [{ run: 'eslint .' }] }, ['eslint .'], ['check', 'uncovered']],
  [{ test_command: 'jest' }, [], ['uncovered', 'uncovered']],
])('with the config %j the checks are %j', (config, runs, kinds) => {
  const files = filesWith({ steps: stepsOf(['npm run lint', 'tsc']) });
  const ci = findChecks(files, { config: configSchema.parse(config), directory: '.' });
  expect(runsOf(ci)).toEqual(runs);
  expect(ci.steps.map(({ kind }) => kind)).toEqual(kinds);
});

test('only a build that comes before the tests of its job feeds them', () => {
  const { checks } = ciOf(['npx tsup', 'npx jest', 'mkdocs build']);
  expect(checks.map(({ feedsTests }) => feedsTests)).toEqual([true, undefined]);
});

test.each([
  ['deno run gen.js', ['gen.js']],
  ['deno check gen.js', []],
  ['bun build gen.js', []],
])('the script of `%s` is %j', (line, scripts) => {
  const { commands } = readCommand(line, { folder: '.', files: filesWith({}) });
  expect(commands.flatMap(scriptsOf)).toEqual(scripts);
});
