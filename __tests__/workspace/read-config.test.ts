import { findCheckout } from '../../src/workspace/checkout.js';
import { atCommit, onDisk, readConfig } from '../../src/workspace/read-config.js';
import { Repository } from '../../src/workspace/repository.js';
import { cleanEnv } from '../support/environment.js';
import { makeProject } from '../support/project.js';
import { temporaryDirectory } from '../support/temporary.js';

test('a config under nearly the right name gets a warning, on disk and at a commit', async () => {
  const project = makeProject({
    base: { '.pr-test.yaml': '', 'web/PR-Test.yml': '', 'pr-test.md': '' },
  });
  const checkout = await findCheckout(project.path, cleanEnv);
  const repository = await Repository.create(temporaryDirectory(), checkout.git, checkout);

  for (const origin of [
    onDisk(project.path),
    atCommit(repository, project.git('rev-parse', 'HEAD')),
  ]) {
    expect((await readConfig(origin, 'web')).warnings).toEqual([
      'web/PR-Test.yml is not read. Rename it to .pr-test.yml.',
      '.pr-test.yaml is not read. Rename it to .pr-test.yml.',
    ]);
  }
});
