import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fixWith, lastRun, proctor } from '../support/cli.js';
import { approves, edit, finish, giveUp, startModelServer } from '../support/model-server.js';
import {
  brokenModules,
  exporting,
  mending,
  moduleOf,
  nodeProject,
  testFile,
} from '../support/node-project.js';
import { inTurn } from '../support/reviews.js';
import { temporaryDirectory } from '../support/temporary.js';

const done = finish({ rationale: 'Restore the value' });
const mends = edit('src/alpha.js', '2', '1');
const skip = ['test("alpha"', 'test.skip("alpha"'] as const;

async function fixWithClaude(project, fixer, reviewer = approves) {
  const server = await startModelServer({ fixer, 'patch reviewer': reviewer });
  await proctor(project, ['fix'], { env: server.env });
  const requests = server.requestsOf('fixer');
  const briefs = requests.filter(({ body }) => body.messages.length === 1);
  return { requests, briefs: briefs.map(({ message }) => message), ...lastRun(project) };
}

describe('when Claude calls finish', () => {
  test('it hears why the gate refuses its patch, and may mend it in the same conversation', async () => {
    const { outcomes, requests, briefs, run } = await fixWithClaude(brokenModules(['alpha']), [
      [edit('test/all.test.js', ...skip), done],
      [edit('test/all.test.js', skip[1], skip[0]), edit('src/alpha.js', '2', '3'), done],
      [edit('src/alpha.js', '3', '1'), done],
    ]);

    expect([outcomes, briefs.length]).toEqual([{ alpha: 'fixed' }, 1]);
    expect(requests.slice(1).map(({ answers }) => answers.at(-1).text)).toEqual([
      expect.stringContaining('The gate refuses this patch. It skips tests'),
      expect.stringContaining('The gate refuses this patch. With the patch, the test fails'),
    ]);
    // Two re-runs, the base, and one run for each tree that it offered: the gate repeats none.
    expect(run.test_runs).toEqual({ whole: 2, partial: 5 });
  });

  test.each([
    ['insists', done, 'weakens_tests'],
    ['gives up', giveUp('Only the author can say.'), 'gave_up'],
  ])('and then %s, that is the end', async (_, next, alpha) => {
    const { outcomes, requests } = await fixWithClaude(brokenModules(['alpha']), [
      [edit('test/all.test.js', ...skip), done],
      next,
    ]);
    expect([outcomes, requests.length]).toEqual([{ alpha }, 2]);
  });
});

describe('with max_attempts', () => {
  const project = (attempts: number) => brokenModules(['alpha'], `max_attempts: ${attempts}`);

  test('a fixer is told of its regression, and its next patch can stand', async () => {
    const { outcomes, briefs, run } = await fixWithClaude(
      project(2),
      inTurn([mends, edit('src/sound.js', '1', '2'), done], [mends, done]),
    );
    expect(outcomes).toEqual({ alpha: 'fixed' });
    expect(briefs[1]).toContain('was refused. With the patch, "sound" fails.');
    expect(briefs[1]).toMatch(/"sound" fails\. .*Expected values/);
    expect(run.patches).toMatchObject([{ files: ['src/alpha.js'] }]);
  });

  test('a fixer command gets the reason as advice, until its attempts are used up', async () => {
    const { outcomes, calls } = await fixWith(project(3), {
      alpha: { 'src/alpha.js': exporting(3) },
    });
    const told = expect.stringContaining('With the patch, the test fails');
    expect(outcomes).toEqual({ alpha: 'still_failing' });
    expect(calls.map(({ advice }) => advice)).toEqual([undefined, told, told]);
  });

  test("the reviewer's veto is final", async () => {
    const veto = [finish({ verdict: 'reject', reason: 'It hard-codes the answer.' })];
    const { outcomes, briefs } = await fixWithClaude(project(3), [[mends, done]], veto);
    expect([outcomes, briefs.length]).toEqual([{ alpha: 'review_rejected' }, 1]);
  });

  test('a fixer that gave up is not asked again', async () => {
    expect((await fixWith(project(3), {})).calls).toHaveLength(1);
  });
});

describe('one removed feature with many tests', () => {
  const uses = ['a', 'b', 'c', 'd', 'e'].map((name) => [`use ${name}`, "load('legacy').run();"]);
  const project = () =>
    nodeProject({
      base: {
        'src/legacy.js': moduleOf('{ run() {} }'),
        'src/zeta.js': exporting(1),
        'test/legacy.test.js': testFile(Object.fromEntries(uses)),
        'test/zeta.test.js': testFile({ zeta: "assert.equal(load('zeta'), 1);" }),
      },
      change: { 'src/legacy.js': moduleOf('{}'), 'src/zeta.js': exporting(2) },
      config: 'max_fixers: 4',
    });
  const edits = { use: { '.github/workflows/ci.yml': 'on: push\n' }, ...mending('zeta') };

  test('takes two fixers, and leaves the rest for other causes', async () => {
    const { run, calls } = await fixWith(project(), edits);
    expect(run.outcomes.map(({ outcome }) => outcome)).toEqual([
      ...Array(2).fill('protected_path'),
      ...Array(3).fill('no_fixer'),
      'fixed',
    ]);
    expect(run.outcomes[2].detail).toContain('It fails as t-001 and t-002 do');
    expect(calls).toHaveLength(3);
  });

  test('gives each failure that is named its own', async () => {
    expect((await fixWith(project(), edits, 't-001', 't-002', 't-003')).calls).toHaveLength(3);
  });
});

test('no test file runs more often because there are more causes', async () => {
  const log = join(temporaryDirectory(), 'log');
  const names = ['alpha', 'beta', 'gamma', 'delta', 'kappa'];
  const each = (file) => Object.fromEntries(names.map(file));
  const counting = (name) =>
    `${testFile({ [name]: `assert.equal(load('${name}'), 1);` })}fs.appendFileSync(${JSON.stringify(log)}, '${name} ');\n`;
  const project = nodeProject({
    base: {
      ...each((name) => [`src/${name}.js`, exporting(1)]),
      ...each((name) => [`test/${name}.test.js`, counting(name)]),
    },
    change: each((name) => [`src/${name}.js`, exporting(2)]),
  });

  expect((await fixWith(project, mending(...names))).ref.covers).toHaveLength(5);
  const runs = readFileSync(log, 'utf8').split(' ');
  const counts = names.map((name) => runs.filter((one) => one === name).length);
  expect(Math.max(...counts)).toBe(counts[0] + 1);
});

test('a failure that an unrelated patch cured gets no fixer, and that patch gets the credit', async () => {
  const { alpha, beta, gamma } = mending('alpha', 'beta', 'gamma');
  const project = brokenModules(['alpha', 'beta', 'gamma']);
  const { run, calls } = await fixWith(project, { alpha: { ...alpha, ...gamma }, beta });
  expect(calls).toHaveLength(2);
  expect(run.outcomes[2]).toMatchObject({ outcome: 'fixed_by_other', fixed_by: 't-001' });
});

test('a failure that a dropped patch had uncovered gets a fixer when the next patch uncovers it', async () => {
  const project = nodeProject({
    base: {
      'src/lib.js': moduleOf('{ two: 2 }'),
      'src/sound.js': exporting(1),
      'test/a.test.js': `require('../src/lib.js');\n${testFile({ two: "assert.equal(load('lib').two, 2);" })}`,
      'test/b.test.js': testFile({ sound: "assert.equal(load('sound'), 1);" }),
    },
    change: { 'src/lib.js': moduleOf('({ two: 3 }') },
    config: 'max_attempts: 2',
  });
  const closes = edit('src/lib.js', '({', '{');
  const { run } = await fixWithClaude(
    project,
    inTurn(
      [closes, edit('src/sound.js', '1', '2'), done],
      giveUp('Later.'),
      [closes, done],
      [edit('src/lib.js', '3', '1 + 1'), done],
    ),
  );
  expect(run.outcomes).toMatchObject([{ outcome: 'fixed' }, { name: 'two', outcome: 'fixed' }]);
});
