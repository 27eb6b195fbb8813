import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fixWith } from '../__tests__/support/cli.js';
import { brokenModules, mending } from '../__tests__/support/node-project.js';
import { temporaryDirectory } from '../__tests__/support/temporary.js';
import { names, reportRatio, timesOf } from './measure.js';

function projectWith(files: number) {
  const project = brokenModules(names(4));
  project.commit('Ignore dependencies', { '.gitignore': 'node_modules/\n' });
  const path = (index: number) =>
    `node_modules/lib${Math.floor(index / 50)}/part${index % 5}/${index}.js`;
  return project.write(
    Object.fromEntries(
      Array.from({ length: files }, (_, index) => [path(index), '// Code\n'.repeat(200)]),
    ),
  );
}

test('the cost of the workspace', async () => {
  const [heavy, light] = [projectWith(50_000), projectWith(1)];
  const run = (project) => async () =>
    expect((await fixWith(project, mending(...names(4)))).ref.covers).toHaveLength(4);
  const copy = join(temporaryDirectory(), 'copy');
  const copyAndRemove = () =>
    execFileSync('sh', ['-c', 'cp -a node_modules "$0" && rm -r "$0"', copy], { cwd: heavy.path });

  // The fastest of each: a copy that the system happens to flush takes far longer to remove.
  const times = await timesOf(7, run(heavy), run(light), copyAndRemove);
  const [[withFiles], [without], [against]] = times;

  reportRatio(
    'what 50,000 dependency files add to a run with 4 fixers, over cp -a and rm -r',
    withFiles - without,
    against,
    1.3,
  );
});
