import { publishingRules } from '../../src/publish/rules.js';
import { findCheckout } from '../../src/workspace/checkout.js';
import { Repository } from '../../src/workspace/repository.js';
import { Secrets } from '../../src/workspace/secrets.js';
import { cleanEnv } from '../support/environment.js';
import { makeProject } from '../support/project.js';
import { temporaryDirectory } from '../support/temporary.js';

test("the script of one of CI's checks is protected, though the run folder lists no check", async () => {
  const project = makeProject({
    base: {
      '.github/workflows/ci.yml':
        'on: pull_request\njobs:\n  ci:\n    runs-on: ubuntu-latest\n    steps:\n      - run: sh lint.sh\n',
      'lint.sh': 'ruff check .\n',
    },
  });
  const checkout = await findCheckout(project.path, cleanEnv);
  const repository = await Repository.create(temporaryDirectory(), checkout.git, checkout);
  const head = project.git('rev-parse', 'HEAD');
  const sources = { directory: '.', overrides: {}, secretsFor: () => new Secrets() };

  const { policy } = await publishingRules(
    repository,
    { head, baseTip: head },
    { suites: [] },
    sources,
  );

  expect(policy.checkScripts).toContain('lint.sh');
});
