import { roleOf } from '../../src/runners/file-roles.js';
import { rerunCommand } from '../../src/runners/rerun-command.js';
import type { TestRun } from '../../src/runners/test-case.js';
import { lastRun, proctor, scriptedFixer } from '../support/cli.js';
import { describeWith } from '../support/environment.js';
import { makeProject, type Project } from '../support/project.js';
import { failures, named, outcomes, projectOf, QUICK_JVM, suiteOf } from './running.js';
import { SAMPLES } from './samples/index.js';
import { modulesOf, needsOf, runnerWith, type Version } from './versions.js';

/** The runners that come with Node or with `npm ci`, and drive no browser. */
export const LIGHT_RUNNERS = ['node:test', 'jest', 'vitest', 'mocha'];

/** What every adapter must do, shown with the real runner on its sample project. */
export function describeContract(runner: string, version?: Version) {
  const sample = SAMPLES[runner];
  const { run, shell } = runnerWith(version);
  const { target, other, crash } = sample;
  const broken = { ...sample.files, ...sample.breakAdd, ...sample.breakGreet };
  const [addPath] = Object.keys(sample.breakAdd);
  const mendAdd = { [addPath]: sample.files[addPath] };
  const all = (names: string[], outcome: string) => names.map((name) => [name, outcome]);
  const unlessSlow = sample.isSlow ? () => undefined : test;

  describeWith(...sample.needs, ...needsOf(version))(
    `${runner} ${version?.name ?? ''}`.trim(),
    () => {
      let project: Project;
      let red: TestRun;

      beforeAll(async () => {
        project = projectOf(broken, modulesOf(version));
        red = await run(project);
      });

      test('is detected', () => {
        expect(suiteOf(project).command).toBe(sample.command);
      });

      test('lists every test', () => {
        expect(outcomes(red)).toEqual(
          Object.fromEntries([
            ...all([target.name, other], 'assertion'),
            ...all(sample.passing, 'pass'),
            ...all(sample.skipped, 'skipped'),
          ]),
        );
      });

      test('says where a test failed, with no trace of where the project is', () => {
        expect(named(red, target.name)).toMatchObject({ ...target, kind: 'test' });
        expect(JSON.stringify(red)).not.toContain(project.path);
        expect(roleOf(target.file)).toBe(target.file.endsWith('.rs') ? 'source' : 'test');
      });

      test('adds nothing to the project', () => {
        expect(project.git('status', '--porcelain')).toBe('');
      });

      test('gives a command that fails before the fix, and passes after it', async () => {
        const command = rerunCommand(suiteOf(project), named(red, target.name));
        const before = await shell.run(command, { cwd: project.path });
        expect(before.code).not.toBe(0);
        expect(before.output).toMatch(/adds/);
        expect(before.output).not.toMatch(/bye|no greeting/);
        // Python would trust the bytecode of a file that has the same size and second.
        project.write({ [addPath]: `${sample.files[addPath]}\n` });
        expect(await shell.run(command, { cwd: project.path })).toMatchObject({ code: 0 });
      });

      test('re-runs one test, and sees it pass once it is mended', async () => {
        const failure = named(red, target.name);
        const again = await run(project.write(mendAdd), { only: [failure] });
        expect(named(again, target.name)).toMatchObject({ key: failure.key, status: 'pass' });
        expect(failures(again)).toEqual([]);
      });

      unlessSlow('takes test code that cannot load for a failure', async () => {
        const crashed = named(await run(project.write(crash.files)), crash.name);
        expect(crashed).toMatchObject({ kind: crash.kind, status: 'fail', reason: 'error' });
        expect(crashed.message).toMatch(/broken|invalid JS syntax/);
      });

      // The prover knows no runner's version.
      if (version) return;

      test('`proctor fix` accepts a fix and refuses a cheat', async () => {
        // With no base, nothing is diagnosed: that is the same for every runner, and doubles the runs.
        const branch = makeProject({ base: broken });
        if ('package.json' in sample.files) branch.withNodeModules();
        const fixer = scriptedFixer({
          [target.name]: mendAdd,
          [other]: sample.cheat,
        });

        const { code, stderr } = await proctor(branch, ['fix', '--fixer-command', fixer.command], {
          env: QUICK_JVM,
        });

        expect({ code, stderr }).toMatchObject({ code: 1 });
        expect(lastRun(branch).outcomes).toEqual({
          [target.name]: 'fixed',
          [other]: expect.stringMatching(/^(weakens_tests|still_failing)$/),
        });
      });
    },
  );
}
