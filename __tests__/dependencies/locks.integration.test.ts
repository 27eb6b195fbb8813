import { lastRun, proctor, scriptedFixer } from '../support/cli.js';
import { describeWith } from '../support/environment.js';
import { makeProject } from '../support/project.js';
import { NEW, openSample, packageJson, SAMPLES } from './samples.js';

const { npm, uv, Cargo } = SAMPLES;
const LOCK_CHECK = 'package-lock.json is up to date';

describe('a manifest that names a version which does not exist', () => {
  let sample: Awaited<ReturnType<typeof openSample>>;

  beforeAll(async () => {
    sample = await openSample(npm);
    sample.project.commit('Upgrade', packageJson('^99.0.0'));
  });

  test('fails in the words of the package manager', async () => {
    expect(await proctor(sample.project, ['test'], sample)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('No matching version found for greeter@^99.0.0'),
    });
  });

  test('may be given a smaller upgrade, and a fault that this uncovers is not held against it', async () => {
    const { project } = sample;
    const lint = 'node -e "require(\'greeter\').greet()"';
    project.write({
      '.pr-test.yml': `carry: []\ntest_command: "true"\nchecks: [{ name: lint, run: ${JSON.stringify(lint)} }]\n`,
    });
    const { command } = scriptedFixer({ [LOCK_CHECK]: packageJson(NEW) });

    await proctor(project, ['fix', '--fixer-command', command], sample);
    project.git('checkout', '.');

    expect(lastRun(project).outcomes).toMatchObject({
      [LOCK_CHECK]: 'fixed_unverified',
      lint: 'gave_up',
    });
  });

  test('is not blamed where the registry cannot be asked', async () => {
    const env = {
      ...sample.env,
      npm_config_offline: 'true',
      npm_config_cache: `${sample.env.npm_config_cache}/empty`,
    };

    await proctor(sample.project, ['fix'], { env });

    expect(lastRun(sample.project).run).toMatchObject({
      outcomes: [],
      checks: [{ name: LOCK_CHECK, status: 'unavailable' }],
      notes: [expect.stringContaining('npm could not reach its registry')],
    });
  });
});

test('a lock file whose manager is missing is not called up to date', async () => {
  const project = makeProject({
    base: {
      '.pr-test.yml': 'test_command: "true"\n',
      'requirements.txt': '#    pip-compile requirements.in\n',
      'requirements.in': '',
    },
    change: { 'requirements.in': 'greeter\n' },
  });

  await proctor(project, ['fix'], { env: { PATH: '/usr/bin:/bin' } });

  expect(lastRun(project).run.notes).toEqual([
    expect.stringContaining('pip-compile is not installed'),
  ]);
});

for (const [sample, config] of [
  [uv, 'test_command: uv run --frozen python -m unittest\n'],
  [Cargo, 'test_command: cargo test --locked\nchecks: [{ run: cargo check --locked }]\n'],
] as const) {
  describeWith(sample.program)(`commands that obey ${sample.lockFile}`, () => {
    test('see what an upgrade breaks though it is stale, so one run fixes both', async () => {
      const { project, registry, env } = await openSample(sample, { '.pr-test.yml': config });
      project.commit('Upgrade', sample.manifest(NEW, registry.url));
      const { command } = scriptedFixer({ '': sample.source('hello') });

      await proctor(project, ['fix', '--fixer-command', command], { env });

      const { outcomes, patches } = lastRun(project).run;
      expect(outcomes.filter(({ outcome }) => !/^fixed(_by_other)?$/.test(outcome))).toEqual([]);
      expect(patches.map(({ files }) => files)).toEqual([
        [sample.lockFile],
        Object.keys(sample.source('hello')),
      ]);
    });
  });
}

describeWith('ruff')('a patch that cures a lock file', () => {
  test('may add no fault to a check that fails on the base too', async () => {
    const config = 'carry: []\ntest_command: "true"\nchecks: [{ run: ruff check --select F . }]\n';
    const { project, env } = await openSample(npm, {
      '.pr-test.yml': config,
      'old.py': 'import os\n',
    });
    project.commit('Upgrade', packageJson('^99.0.0'));
    const { command } = scriptedFixer({
      [LOCK_CHECK]: { ...packageJson(NEW), 'new.py': 'import sys\n' },
    });

    await proctor(project, ['fix', '--fixer-command', command], { env });

    expect(lastRun(project).outcomes[LOCK_CHECK]).toBe('regression');
  });
});
