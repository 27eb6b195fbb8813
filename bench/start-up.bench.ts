import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { builtEntry } from '../__tests__/support/built.js';
import { cleanEnv } from '../__tests__/support/environment.js';
import { Project } from '../__tests__/support/project.js';
import { temporaryDirectory } from '../__tests__/support/temporary.js';
import { mediansOf, reportRatio } from './measure.js';

const comment = {
  action: 'created',
  issue: { number: 1, pull_request: {} },
  comment: { id: 1, body: 'Thanks!', user: { login: 'author', type: 'User' } },
};
const folder = new Project(temporaryDirectory()).write({
  'event.json': JSON.stringify(comment),
  'empty.js': '',
});
const node = (args: string[], { env = {}, input = '' } = {}) =>
  execFileSync(process.execPath, args, { env: { ...cleanEnv, ...env }, input, encoding: 'utf8' });
const bare = () => node([join(folder.path, 'empty.js')]);

test('an ignored event', async () => {
  const env = {
    GITHUB_EVENT_NAME: 'issue_comment',
    GITHUB_EVENT_PATH: join(folder.path, 'event.json'),
  };
  const ignored = () => expect(node([builtEntry('action')], { env })).toContain('Nothing to do');
  const [seconds, against] = await mediansOf(31, ignored, bare);
  reportRatio('an ignored event, over bare Node', seconds, against, 2);
});

test('the hook', async () => {
  const edit = { file_path: join(folder.path, 'a.ts'), content: 'line\n'.repeat(50) };
  const input = JSON.stringify({
    hook_event_name: 'PostToolUse',
    cwd: folder.path,
    tool_name: 'Write',
    tool_input: edit,
  });
  const hook = () =>
    expect(node([builtEntry('cli'), 'hook'], { input })).toContain('proctor change');
  const [seconds, against] = await mediansOf(31, hook, bare);
  reportRatio('the hook, over bare Node', seconds, against, 2);
});
