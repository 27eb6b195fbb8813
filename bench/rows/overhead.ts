import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv } from '../../__tests__/support/environment.js';
import { brokenModules, testFile } from '../../__tests__/support/node-project.js';
import { ratio, timed } from '../figure.js';
import { fixWithCommand } from '../fixing.js';

const SECOND = 'await new Promise((done) => setTimeout(done, 1000));';

/** What PRoctor adds to the time of the tests that it runs. */
export async function overhead() {
  const project = brokenModules(['price']);
  const slow = Array.from({ length: 20 }, (_, index) => [`waits ${index}`, SECOND]);
  project.commit('Add slow tests', { 'test/slow.test.js': testFile(Object.fromEntries(slow)) });

  const whole = await timed(() => fixWithCommand(project, ['price']));

  const { path, run } = whole.result;
  const { items } = JSON.parse(readFileSync(join(path, 'test-results.json'), 'utf8'));
  const commands = [
    ...Array(run.test_runs.whole).fill('node --test'),
    ...Array(run.test_runs.partial).fill(items.find(({ status }) => status === 'fail').command),
  ];
  const byHand = await timed(() => {
    for (const command of commands) {
      const { stdout } = spawnSync('sh', ['-c', command], { cwd: project.path, env: cleanEnv });
      assert.match(stdout.toString(), /fail 1$/m);
    }
  });
  const measure = `a fix on a 20 s suite, over its ${commands.length} test runs by hand`;
  return [ratio(measure, whole.ms, byHand.ms, 1.25)];
}
