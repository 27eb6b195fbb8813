import { spawnSync } from 'node:child_process';
import { fixWith, lastRun, proctor } from '../__tests__/support/cli.js';
import { cleanEnv } from '../__tests__/support/environment.js';
import {
  brokenModules,
  exporting,
  mending,
  nodeProject,
  testFile,
} from '../__tests__/support/node-project.js';
import { names, report, reportRatio, secondsOf } from './measure.js';

test('overhead on a 20 s suite', async () => {
  const project = brokenModules(['alpha']);
  const wait = 'await new Promise((done) => setTimeout(done, 1000));';
  project.commit('Slow', {
    'test/slow.test.js': testFile(Object.fromEntries(names(20).map((name) => [name, wait]))),
  });

  const whole = await secondsOf(() => fixWith(project, mending('alpha')));

  const { outcomes, test_runs } = lastRun(project).run;
  expect(outcomes).toMatchObject([{ outcome: 'fixed' }]);
  const commands = [
    ...Array(test_runs.whole).fill('node --test'),
    ...Array(test_runs.partial).fill(outcomes[0].proof.command),
  ];
  const byHand = await secondsOf(() =>
    spawnSync(commands.join('; '), { shell: true, cwd: project.path, env: cleanEnv }),
  );
  reportRatio('a whole run, over its test commands by hand', whole, byHand, 1.25);
});

test('whole-suite runs for clean fixes', async () => {
  const { ref, run } = await fixWith(brokenModules(names(8)), mending(...names(8)));
  expect(ref.covers).toHaveLength(8);
  report('whole-suite runs for 8 clean fixes', run.test_runs.whole, 2);
});

test('whole-suite runs with a regression', async () => {
  const edits = mending(...names(8));
  edits.partF['src/sound.js'] = exporting(2);
  const { ref, run } = await fixWith(brokenModules(names(8)), edits);
  expect(ref.unfixed).toEqual(['t-006']);
  report('whole-suite runs when 1 of 8 patches regresses', run.test_runs.whole, 2 + Math.log2(8));
});

test('the diagnosis', async () => {
  const source = (value: (index: number) => string) =>
    Array.from(
      { length: 200 },
      (_, index) => `// Value ${index}\nexports[${index}] = ${value(index)};\n`,
    ).join('');
  const project = nodeProject({
    base: {
      'src/values.js': source(() => '1'),
      'test/a.test.js': testFile({
        all: "assert.ok(Object.values(load('values')).every(Boolean));",
      }),
    },
    change: { 'src/values.js': source((index) => (index === 137 ? '0' : '2')) },
  });
  await proctor(project, ['fix']);
  const [{ diagnosis }] = lastRun(project).run.outcomes;
  expect(diagnosis.pieces).toMatchObject([{ line: 2 * 137 + 2 }]);
  report('test runs to find one bad hunk among 200', diagnosis.runs, 16);
});
