import { managers } from '../../src/languages/python/managers.js';
import { findLocks } from '../../src/workspace/provision/locks.js';
import { Project } from '../support/project.js';
import { temporaryDirectory } from '../support/temporary.js';

const lockOf = (name: string, text: string) =>
  findLocks([{ managers }], new Project(temporaryDirectory()).write({ [name]: text }).path, [
    name,
  ])[0];

test('uv builds only the packages that the project built before', () => {
  const text = '[[package]]\nname = "old"\nversion = "1"\nsdist = { hash = "sha256:x" }\n';

  expect(lockOf('uv.lock', text).lockWithoutBuilding).toBe(
    'uv lock --no-build --no-binary-package old',
  );
});

test.each(['pip-compile', 'uv pip compile'])('a file that %s wrote names that tool', (tool) => {
  expect(lockOf('requirements.txt', `#    ${tool} requirements.in\n`).tool).toBe(tool);
});
