import { rememberTestCommand } from '../../src/workspace/remember-test-command.js';
import { Project } from '../support/project.js';

test.each([
  ['only comments', '# Ours\n', '# Ours\n\ntest_command: make check\n'],
  ['a start mark and no key', '---\n# Ours\n', '---\ntest_command: make check\n\n# Ours\n'],
  ['CRLF', 'draft: true # Ours\r\n', 'draft: true # Ours\r\ntest_command: make check\r\n'],
])('a config with %s gains the command, and keeps its comment', async (_, before, after) => {
  const project = new Project().write({ '.pr-test.yml': before });
  await rememberTestCommand(project.path, '.', 'make check');
  expect(project.read('.pr-test.yml')).toBe(after);
});
