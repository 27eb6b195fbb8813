import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rememberTestCommand } from '../../src/workspace/remember-test-command.js';
import { call, edit, finish, giveUp, httpError } from '../support/model-server.js';
import { testFile } from '../support/node-project.js';
import {
  breaksA,
  found,
  inTurn,
  mends,
  reviewable,
  runWithModel,
  source,
  subjects,
  SUITE,
  verdict,
} from '../support/reviews.js';
import { temporaryDirectory } from '../support/temporary.js';

const [LEAK, SLOW] = [found('critical', 'Leak'), found('warning', 'Slow', 'src/b.js')];
const leakThenClean = () => ({ reviewer: inTurn(verdict(5, LEAK), verdict(10)) });

test('it fixes only what is critical, narrows to what changed, and reports', async () => {
  const project = reviewable({
    ...SUITE,
    'test/old.test.js': testFile({ 'long broken': 'assert.fail();' }),
  });
  const addsFile = (request) => [
    call('create_file', { path: 'src/c.js', content: source() }),
    ...mends(request),
  ];
  const reviewer = inTurn(
    verdict(5, LEAK, SLOW),
    verdict(6, found('critical', 'Race', 'src/c.js')),
    verdict(10),
  );
  const run = await runWithModel(project, 'loop src', { reviewer, fixer: inTurn(addsFile, mends) });

  expect(run.reviewed).toEqual([['src/a.js', 'src/b.js'], ['src/a.js', 'src/c.js'], ['src/c.js']]);
  expect(run.stderr).toMatch(/baseline[^]*Iteration 1\/5[^]*Iteration 2\/5[^]*Iteration 3\/5/);
  expect(run.stdout).toContain(
    [
      'Iterations: 3/5 (the last review found nothing critical)\n',
      'Resolved',
      '  ✓ CR-01 src/a.js:10 Leak (iteration 1)\n    Mend Leak',
      '  ✓ CR-02 src/c.js:10 Race (iteration 2)\n    Mend Race\n',
      'Remaining\n  none\n',
      'Noted\n  WR-01 src/b.js:10 Slow\n',
      'Test Status\n  1/2 passed, 1 pre-existing failure\n  Regressions: none',
      '  Pre-existing failures: long broken',
    ].join('\n'),
  );
  expect([run.code, subjects(project)]).toEqual([0, []]);
  expect(project.git('status', '--short')).toBe(' M src/a.js\n?? src/c.js');
});

test('a reviewer that never relents gets five iterations, and nothing counts as resolved', async () => {
  const project = reviewable();
  const run = await runWithModel(project, 'loop --no-commit --json', {
    reviewer: [verdict(3, LEAK)],
  });
  expect([run.code, run.reviewed.length, run.fixers, subjects(project)]).toEqual([1, 5, 5, []]);
  expect(run.json).toMatchObject({
    iterations: 5,
    stopped: 'limit',
    resolved: [],
    remaining: [{ outcome: 'unconfirmed' }],
    tests: { tested: false },
  });
  expect(run.stderr).toContain('not tested (no test suite was found)');
});

test('it stops when nothing changed, and says why each finding remains', async () => {
  const project = reviewable(SUITE);
  const reviewer = [verdict(3, LEAK, found('critical', 'Race'))];
  const fixer = inTurn(breaksA, giveUp('It needs a lock.'));
  const { code, stdout } = await runWithModel(project, 'loop src --commit', { reviewer, fixer });
  expect(stdout).toMatch(
    /1\/5 \(nothing changed\)[^]*dropped \(regression\).*a is one[^]*It needs a lock/,
  );
  expect([code, project.git('status', '--short'), subjects(project)]).toEqual([1, '', []]);
});

test('a flaky test is a doubt and no regression, and a fixer hears of a test that it skips', async () => {
  const seen = JSON.stringify(join(temporaryDirectory(), 'seen'));
  const project = reviewable({
    ...SUITE,
    'test/b.test.js': `${testFile({ once: `fs.mkdirSync(${seen});` })}test('b', { skip: load('b') > 1 }, () => {});`,
  });
  const fixer = [
    [edit('src/b.js', '= 1', '= 2'), call('run_test')],
    (request) => [edit('src/b.js', '= 2', '= 1'), ...mends(request)],
  ];
  const { code, stdout, server } = await runWithModel(project, 'loop src', {
    ...leakThenClean(),
    fixer,
  });
  expect(stdout).toMatch(/"once" varies from run to run.*\n {2}Regressions: none/);
  expect(code).toBe(0);
  const [first, second] = server.requestsOf('fixer');
  expect(second.answers[1].text).toContain('b is skipped');
  expect(JSON.stringify(first.body.system)).not.toContain('undoes the pull request');
});

test('an unfixed critical finding remains, though a later review calls it a warning', async () => {
  const { code, json } = await runWithModel(reviewable(), 'loop --json', {
    reviewer: inTurn(
      verdict(3, LEAK, found('critical', 'Race')),
      verdict(8, found('warning', 'Leak')),
    ),
    fixer: inTurn(giveUp('No.'), mends),
  });
  expect([code, json.remaining]).toMatchObject([1, [{ finding: { title: 'Leak' } }]]);
});

test('a model that fails half-way leaves the fix unconfirmed', async () => {
  const reviewer = inTurn(verdict(5, LEAK), httpError(400));
  const { code, json } = await runWithModel(reviewable(), 'loop --json', { reviewer });
  expect([code, json.stopped, json.resolved]).toEqual([1, 'incomplete', []]);
  expect(json.remaining[0].reason).toContain('the next review failed');
});

test('the dollar cap holds across the iterations', async () => {
  const costly = (content) => ({ content, usage: { output_tokens: 2000 } });
  const scripts = {
    reviewer: [costly([verdict(3, LEAK)])],
    fixer: [(request) => costly(mends(request))],
  };
  const { code, json } = await runWithModel(
    reviewable(),
    'loop --json --max-cost-usd 0.15',
    scripts,
  );
  expect([code, json.stopped]).toEqual([1, 'incomplete']);
  expect(json.iterations).toBeGreaterThan(1);
  expect(json.usage.cost_usd).toBeLessThanOrEqual(0.15);
});

describe('a test command that cannot run', () => {
  const config = '# Ours\r\ntest_command: no-such-runner\r\nmax_fixers: 3\r\n';

  test('is an error that names the flag, before any money is spent', async () => {
    const { code, stderr, server } = await runWithModel(
      reviewable({ '.pr-test.yml': config }),
      'loop',
      {},
    );
    expect([code, server.requests]).toEqual([2, []]);
    expect(stderr).toMatch(/`no-such-runner` cannot run.*--test-command/);
  });

  test('is replaced and remembered', async () => {
    const project = reviewable({ '.pr-test.yml': config, 'CLAUDE.md': '# Rules\n' });
    const run = await runWithModel(
      project,
      'loop src --test-command true --remember',
      leakThenClean(),
    );
    expect(run.code).toBe(0);
    expect(project.read('.pr-test.yml')).toBe(config.replace('no-such-runner', '"true"'));
    expect(project.read('CLAUDE.md')).toBe('# Rules\n\nRun the tests with: `true`\n');
  });

  test('is not noted in a CLAUDE.md that saving would garble', async () => {
    const root = temporaryDirectory();
    const latin1 = Buffer.from('# Règles\n', 'latin1');
    writeFileSync(join(root, 'CLAUDE.md'), latin1);
    expect(await rememberTestCommand(root, '.', 'true')).toEqual(['.pr-test.yml']);
    expect(readFileSync(join(root, 'CLAUDE.md'))).toEqual(latin1);
  });
});

describe('--commit', () => {
  test('commits the fix without the staged and unstaged work in the same file', async () => {
    const project = reviewable();
    const staged = source().replace('// top', '// staged');
    project.write({ 'src/a.js': staged, 'src/b.js': source(2) }).git('add', '.');
    project.write({ 'src/a.js': staged.replace('= 1', '= 7'), 'notes.txt': 'mine' });
    const lines = (...args) => project.git(...args, '-U0').match(/^[+-](?![+-]).*/gm);
    const before = [lines('diff', '--cached'), lines('diff'), project.git('status', '--short')];

    const { code } = await runWithModel(project, 'loop --commit', leakThenClean());
    expect([code, subjects(project)]).toEqual([0, ['fix(review): CR-01 Leak']]);
    expect(lines('show')).toEqual(['+// mended Leak']);
    expect([lines('diff', '--cached'), lines('diff'), project.git('status', '--short')]).toEqual(
      before,
    );
    expect(project.git('fsck', '--no-dangling')).toBe('');
  });

  test("leaves a fix uncommitted when it cannot be parted from the user's work", async () => {
    const project = reviewable().write({ 'new.js': source() });
    const reviewer = inTurn(verdict(5, found('critical', 'Leak', 'new.js')), verdict(10));
    const { code, stdout } = await runWithModel(project, 'loop --commit', { reviewer });
    expect(stdout).toContain('CR-01 is in your files, but not committed: it builds on work');
    expect([code, subjects(project), project.git('status', '--short')]).toEqual([
      1,
      [],
      '?? new.js',
    ]);
    expect(project.read('new.js')).toContain('mended');
  });

  test('commits a deletion and a new file, in a checkout with CRLF line ends', async () => {
    const project = reviewable({ '.gitattributes': '* text eol=crlf\n' });
    project.write({ 'src/a.js': null }).git('checkout', '.');
    const moves = (request) => [
      call('delete_file', { path: 'src/b.js' }),
      call('create_file', { path: 'src/c.js', content: '3\n' }),
      mends(request)[0],
      finish({ rationale: 'Move it' }),
    ];
    const { code } = await runWithModel(project, 'loop --commit', {
      ...leakThenClean(),
      fixer: [moves],
    });
    expect([code, project.git('status', '--short')]).toEqual([0, '']);
    expect(project.git('show', '--format=', '--name-status')).toBe(
      'M\tsrc/a.js\nD\tsrc/b.js\nA\tsrc/c.js',
    );
    expect(project.read('src/a.js')).toContain('// mended Leak\r\n// end\r\n');
  });
});
