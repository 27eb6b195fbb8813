import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { builtEntry } from '../../__tests__/support/built.js';
import { cleanEnv } from '../../__tests__/support/environment.js';
import { commentEvent } from '../../__tests__/support/github-events.js';
import { Project } from '../../__tests__/support/project.js';
import { temporaryDirectory } from '../../__tests__/support/temporary.js';
import { medianTimes, ratio } from '../figure.js';

/** What the action costs for a comment that is not meant for it. */
export async function ignoredEvent() {
  const event = commentEvent({ id: 1, issue: 1, author: 'maintainer', body: 'Looks good.' });
  const files = { event: JSON.stringify(event.payload), output: '', 'empty.js': '' };
  const { path } = new Project(temporaryDirectory()).write(files);
  const env = {
    ...cleanEnv,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(path, 'event'),
    GITHUB_OUTPUT: join(path, 'output'),
  };
  const node = (file: string) => execFileSync(process.execPath, [file], { env, encoding: 'utf8' });
  const entry = builtEntry('action');

  const [action, bare] = await medianTimes(31, [
    () => assert.match(node(entry), /^Nothing to do/),
    () => node(join(path, 'empty.js')),
  ]);
  return [ratio('an ignored event, over Node on an empty file', action, bare, 2)];
}
