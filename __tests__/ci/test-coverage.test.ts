import { stringify } from 'yaml';
import { readCi } from '../../src/ci/read-ci.js';
import { withSuites } from '../../src/ci/test-coverage.js';
import { filesIn } from '../../src/shell/files.js';
import { proctor } from '../support/cli.js';
import { testFile } from '../support/node-project.js';
import { makeProject, Project } from '../support/project.js';

const workflow = (...steps: string[]) => ({
  '.github/workflows/ci.yml': stringify({
    on: 'pull_request',
    jobs: { ci: { 'runs-on': 'ubuntu-latest', steps: steps.map((run) => ({ run })) } },
  }),
});
const FILES = {
  'package.json': JSON.stringify({
    scripts: { test: 'node --test test/', 'test:e2e': 'node --test e2e/' },
  }),
  'test/a.test.js': testFile({ a: '' }),
  'e2e/b.test.js': testFile({ b: 'assert.fail();' }),
};

test.each([
  ['npm test', 'npm test', 'test'],
  ['npm test', 'node --test test/a.test.js', 'test'],
  ['node --test', 'npm run test:e2e', 'test'],
  ['python3 -m pytest', 'pytest -v --cov', 'test'],
  ['go test ./...', 'go test -race ./...', 'test'],
  ['npx jest -c e2e.json', 'npx jest --config=e2e.json --ci', 'test'],
  ['npm test', 'npm run test:e2e', 'uncovered'],
  ['npm test', 'node --test', 'uncovered'],
  ['npm test', 'pytest', 'uncovered'],
  ['npx jest', 'npx jest --config e2e.json', 'uncovered'],
  ['npx jest', 'npx jest && npx playwright test', 'uncovered'],
])('with the suite `%s`, the step `%s` counts as: %s', (command, step, kind) => {
  const files = filesIn(new Project().write({ ...FILES, ...workflow(step) }).path);
  const steps = withSuites(readCi(files).steps, [{ directory: '.', command }], files);
  expect(steps).toMatchObject([{ kind }]);
});

test('a green run and `doctor` name the test step that no suite runs', async () => {
  const project = makeProject({ base: { ...FILES, ...workflow('npm test', 'npm run test:e2e') } });
  for (const command of ['test', 'fix']) {
    expect(await proctor(project, [command])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Not covered: ci.yml / ci / npm run test:e2e.'),
    });
  }
  const { ci } = JSON.parse((await proctor(project, ['doctor', '--json'])).stdout);
  expect(ci.steps).toMatchObject([
    { covered: true },
    { covered: false, reason: expect.stringContaining('`suites`') },
  ]);
});
