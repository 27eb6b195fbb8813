import { planJob } from '../../src/ci/job-plan.js';
import { jobsOf } from '../../src/ci/jobs.js';
import { readWorkflow } from '../../src/ci/workflows.js';

function plan(steps: object[], failedTitle: string, others = {}) {
  const text = JSON.stringify({
    on: 'pull_request',
    jobs: { ci: { 'runs-on': 'ubuntu-latest', steps } },
  });
  const files = { read: (path) => (path === 'ci.yml' ? text : others[path]), find: () => [] };
  const [job] = jobsOf(files, readWorkflow(files, 'ci.yml'), { event: 'pull_request' });
  return planJob(job.steps, files, { failedTitle, variables: new Set() });
}

const step = (name: string, run: string, env = {}) => ({ name, run, env });

test('an unknown step is run again only if it alone can be the one that failed', () => {
  const migrate = step('Verify', 'flyway migrate');
  const runs = (steps) => plan(steps, 'Verify').checks.map(({ run }) => run);
  expect(runs([migrate])).toEqual(['flyway migrate']);
  expect(runs([step('Verify', 'mypy .'), migrate])).toEqual(['mypy .']);
});

test('tests count as having run only before the failed step', () => {
  const [types, tests] = [step('Types', 'mypy .'), step('Tests', 'pytest')];
  expect(plan([tests, types], 'Types').testsRanFirst).toBe(true);
  expect(plan([types, tests], 'Types').testsRanFirst).toBe(false);
});

test('a step that runs without one of its variables is checked only in part', () => {
  const tests = step('Tests', 'pytest', { PORT: '${{ job.services.db.ports[5432] }}' });
  expect(plan([tests], 'Tests').unchecked).toMatchObject([{ step: 'Tests' }]);
});

test.each([
  ['tsc && size-limit', 'npm run all'],
  ['tsc && s3cmd sync dist s3://site', 'npx --no-install tsc'],
])('a failed script `%s` is run again as `%s`', (all, run) => {
  const manifest = JSON.stringify({ scripts: { all }, devDependencies: { 'size-limit': '11' } });
  const { checks } = plan([step('All', 'npm run all')], 'All', { 'package.json': manifest });
  expect(checks).toMatchObject([{ run }]);
});
