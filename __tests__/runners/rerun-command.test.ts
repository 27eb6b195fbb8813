import { rerunCommand } from '../../src/runners/rerun-command.js';
import type { TestCase } from '../../src/runners/test-case.js';
import { Project } from '../support/project.js';
import { packageJson, suiteOf } from './running.js';

const scripts = {
  test: 'TZ=UTC mocha --config c.json',
  'test:all': 'eslint . && npm test --',
  twice: 'mocha a && mocha b',
};

function commandFor(command: string, runner: string) {
  const project = new Project().write({ 'package.json': packageJson(scripts) });
  const selector = { runner, folder: '.', file: 'a.js', titles: ['x'] };
  return rerunCommand(suiteOf(project, { command }), { selector } as TestCase);
}

test.each([
  ['npm test', 'npm test -- @'],
  ['npm test -- --exit', 'npm test -- --exit @'],
  ['npm test -- -- test', 'npm test -- @ -- test'],
  ['DEBUG=1 npm run test:all --silent', 'DEBUG=1 npm run test:all --silent -- @'],
  ['pnpm test -- --exit', 'pnpm test @ -- --exit'],
  ['yarn test -- --exit', 'yarn test -- --exit @'],
  ['npx -- mocha --exit', 'npx -- mocha --exit @'],
  ['tsc && npx mocha --exit', 'tsc && npx mocha --exit @'],
  ['npm run twice', 'npx mocha @'],
  ['npm test | tee log', 'npx mocha @'],
])('one test of `%s` is run by `%s`', (command, expected) => {
  expect(commandFor(command, 'mocha').replace("a.js --grep '^x$'", '@')).toBe(expected);
});

test("Cargo's selection joins the arguments for the tests", () => {
  expect(commandFor('cargo test --all-features -- --test-threads=1', 'cargo')).toBe(
    'cargo test --all-features -- --exact x --test-threads=1',
  );
});
