import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseReview } from '../../src/formats/review-file/read.js';
import { proctor, scriptedFixer } from '../support/cli.js';
import { call, edit, finish, giveUp, httpError } from '../support/model-server.js';
import { makeProject } from '../support/project.js';
import {
  breaksA,
  found,
  inTurn,
  mends,
  reviewable,
  runWithModel,
  source,
  SUITE,
  verdict,
} from '../support/reviews.js';

const [LEAK, SLOW, NAME] = [
  found('critical', 'Leak'),
  found('warning', 'Slow'),
  found('info', 'Name'),
];
const runFolderOf = ({ path }) => `.proctor/runs/${readdirSync(join(path, '.proctor/runs'))[0]}`;
const clean = { reviewer: [verdict(10)] };

describe('the scope', () => {
  test('is the given files and folders, from where it was started', async () => {
    const project = reviewable({ 'lib/c.js': '1', 'lib/yarn.lock': '1', 'lib/logo.png': '\0' });
    const inSrc = { ...project, path: join(project.path, 'src') };
    const run = await runWithModel(inSrc, 'review b.js ../lib/ --auto --json', clean);
    expect(run.reviewed).toEqual([['src/b.js', 'lib/c.js']]);
    expect(run.json).toMatchObject({
      unreviewed: [{ file: 'lib/logo.png' }],
      decision: 'auto_approved',
    });
    expect(project.git('status', '--short')).toBe('?? src/REVIEW.md');
  });

  test('is else what is staged, unstaged and untracked, but never an earlier review', async () => {
    const project = reviewable({ 'src/same.js': '1', 'src/gone.js': '1' });
    project.write({ 'src/a.js': source(2) }).git('add', '.');
    const earlier = '---\nstatus: clean\n---\nMy notes';
    project.write({
      'src/b.js': source(3),
      'new.js': '1',
      'src/gone.js': null,
      'REVIEW.md': earlier,
    });
    const { reviewed, server } = await runWithModel(project, 'review', clean);
    expect(reviewed).toEqual([['new.js', 'src/a.js', 'src/b.js']]);
    expect(server.requests[0].message).toContain('10+\tmodule.exports = 3;');
    expect(project.read(`${runFolderOf(project)}/replaced/1-REVIEW.md`)).toBe(earlier);
  });

  test('is else the last three commits, and a REVIEW.md that is no review stays', async () => {
    const project = reviewable({ 'REVIEW.md': '# How we review' });
    for (const name of ['1.js', '2.js', '3.js', '4.js']) project.commit(name, { [name]: '1' });
    const { reviewed, json } = await runWithModel(project, 'review --json', clean);
    expect(reviewed).toEqual([['2.js', '3.js', '4.js']]);
    expect(project.read('REVIEW.md')).toBe('# How we review');
    expect(project.read(json.review_file)).toContain('status: clean');
  });

  test.each([
    ['review', /nothing to review. Name files/],
    ['review nowhere', /nothing to review at "nowhere"/],
    ['review --phase 7', /no phase 07/],
    ['review --auto --approve', /cannot be used with/],
  ])('`%s` is a clear error when there is none', async (args, message) => {
    const { code, stderr, server } = await runWithModel(makeProject({ base: {} }), args, {});
    expect([code, server.requests]).toEqual([2, []]);
    expect(stderr).toMatch(message);
  });

  test('is split by file when it is large, and what was left is listed and never approved', async () => {
    const lines = (count: number) => `// ${'x'.repeat(96)}\n`.repeat(count);
    const project = reviewable({
      'x/1.js': lines(700),
      'x/2.js': lines(700),
      'x/3.js': lines(1300),
    });
    const reviewer = ({ message }) => [message.includes('x/1.js') ? verdict(10) : verdict(9.6)];
    const { code, stdout, reviewed } = await runWithModel(project, 'review x --auto', { reviewer });
    expect(reviewed.sort()).toEqual([['x/1.js'], ['x/2.js']]);
    expect(stdout).toMatch(
      /Code review: 9.6\/10 \(2 files\)[^]*Not reviewed\n {2}x\/3.js: It is longer/,
    );
    expect([code, project.read('REVIEW.md')]).toEqual([
      1,
      expect.stringContaining('status: incomplete'),
    ]);
  });
});

describe('the reviewer', () => {
  test('has no tool that writes, and its places must exist', async () => {
    const project = reviewable({ 'AGENTS.md': 'Views never query.' });
    const wrong = [
      found('critical', 'Ghost', 'src/no.js'),
      found('critical', 'Far', 'src/a.js', 20),
    ];
    const reviewer = [edit('src/a.js', '// end', '// mine'), verdict(8, SLOW, ...wrong)];
    const { json, server } = await runWithModel(project, 'review --json', { reviewer });

    const [first, afterEdit, afterVerdict] = server.requests;
    expect(first.body.tools.map(({ name }) => name)).toEqual([
      'read_file',
      'search',
      'list_files',
      'finish',
    ]);
    expect(first.message).toContain('Views never query.');
    expect(afterEdit.answers).toEqual([
      { text: 'There is no tool named edit_file.', isError: true },
    ]);
    expect(project.git('status', '--short')).toBe('?? REVIEW.md');
    expect(afterVerdict.answers[0].text).toMatch(/no text file src\/no.js.*no line 20: it has 19/);
    expect(json).toMatchObject({ findings: [{ id: 'WR-01', ...SLOW }], discarded: wrong });
  });

  test('is stopped after four steps when it should be quick', async () => {
    const reviewer = [call('list_files')];
    const { code, stderr, server } = await runWithModel(reviewable(), 'review --depth quick', {
      reviewer,
    });
    expect([code, server.requests.length]).toEqual([2, 4]);
    expect(stderr).toContain('The review failed.');
  });

  test('needs a key', async () => {
    const { code, stderr } = await proctor(reviewable(), ['review']);
    expect([code, stderr]).toEqual([2, expect.stringContaining('ANTHROPIC_API_KEY')]);
  });

  test('says so before any test runs, though the job has an AWS region', async () => {
    const env = { AWS_REGION: 'us-east-1' };
    const { code, stderr } = await proctor(reviewable(), ['review'], { env });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^[^●]*needs a model/)]);
  });
});

describe('without --auto', () => {
  test('it shows the review, writes what review-fix reads, and waits when nobody can answer', async () => {
    const project = reviewable({ ...SUITE, '.planning/phases/02-x/PLAN.md': '' });
    const reviewer = [verdict(7, NAME, SLOW, LEAK)];
    const { code, stdout, fixers } = await runWithModel(project, 'review src --phase 2', {
      reviewer,
    });
    expect([code, fixers]).toEqual([1, 0]);
    expect(stdout).toMatch(
      /7\/10[^]*Worth 7[^]*Tests: 1\/1 passed[^]*Critical \(must fix\)\n {2}CR-01 src\/a.js:10 Leak[^]*Warnings \(should fix\)[^]*Suggestions/,
    );
    expect(stdout).toContain('⏸ Code reviewed - 7/10 - WAITING for approval');
    const listed = await proctor(project, ['review-fix', '02', '--list', '--all', '--json']);
    expect(JSON.parse(listed.stdout).findings.map(({ id }) => id)).toEqual([
      'CR-01',
      'WR-01',
      'IN-01',
    ]);
  });

  test.each([
    [
      'fix critical',
      '--fix critical --approve',
      [LEAK, SLOW, NAME],
      0,
      1,
      '✓ 7/10 → Fixed 1 issue → 9/10 - Approved',
    ],
    [
      'fix all',
      '--fix all',
      [LEAK, SLOW, NAME],
      0,
      3,
      '⏸ Code reviewed - 9/10 - WAITING for approval',
    ],
    ['approve', '--fix critical --approve', [SLOW], 0, 0, '✓ Code reviewed - 7/10 - User approved'],
    ['abort', '--abort', [SLOW], 1, 0, '✗ Code reviewed - 7/10 - Aborted'],
  ])('%s', async (_, flags, findings, code, fixers, line) => {
    const project = reviewable();
    const reviewer = inTurn(verdict(7, ...findings), verdict(9));
    const run = await runWithModel(project, `review ${flags}`, { reviewer });
    expect([run.code, run.fixers, run.stdout.trimEnd().split('\n').at(-1)]).toEqual([
      code,
      fixers,
      line,
    ]);
    expect(project.read('src/a.js').split('mended').length - 1).toBe(fixers);
    if (fixers > 0) expect(run.stdout).toContain('(not tested)');
  });
});

describe('with --auto', () => {
  test('a warning is logged, and gets no fixer', async () => {
    const project = reviewable();
    const line = '✓ Code reviewed - 9.4/10 - Approved, 1 issue logged';
    const run = await runWithModel(project, 'review --auto', { reviewer: [verdict(9.4, SLOW)] });
    expect([run.code, run.fixers, run.stdout]).toEqual([0, 0, expect.stringContaining(line)]);
    expect(parseReview(project.read('REVIEW.md'), '').findings).toEqual([{ id: 'WR-01', ...SLOW }]);
  });

  test('a reviewer that never relents is escalated after three cycles, whatever its score', async () => {
    const run = await runWithModel(reviewable(), 'review --auto', {
      reviewer: [verdict(10, LEAK, SLOW)],
    });
    expect([run.code, run.fixers, run.reviewed.length]).toEqual([1, 3, 4]);
    expect(run.stdout).toContain('Escalated: 1 critical issue left after 3 cycles');
  });

  test('a critical finding that got no fix stands, though another fix moves it and the next review overlooks it', async () => {
    const project = reviewable();
    const addsTwoLines = [edit('src/a.js', '// top', '// top\n\n'), finish({ rationale: 'Lock' })];
    const annotates = () => (project.write({ 'REVIEW.md': 'My notes' }), giveUp('No.'));
    const { code, json, server } = await runWithModel(project, 'review --auto --json', {
      reviewer: inTurn(
        verdict(5, found('critical', 'Race', 'src/a.js', 1), LEAK),
        verdict(10, SLOW),
      ),
      fixer: inTurn(addsTwoLines, annotates),
    });
    expect([code, json.decision]).toEqual([1, 'escalated']);
    expect(json.findings).toMatchObject([
      { id: 'CR-01', title: 'Leak', line: 12 },
      { id: 'WR-01' },
    ]);
    expect(server.requestsOf('fixer')[1].message).toContain('line: 12');
    expect(project.read(`${runFolderOf(project)}/replaced/3-REVIEW.md`)).toBe('My notes');
  });

  test('a model that fails half-way leaves the fix and the last whole review', async () => {
    const project = reviewable();
    const reviewer = inTurn(verdict(5, LEAK), httpError(400));
    const { code, json } = await runWithModel(project, 'review --auto --json', { reviewer });
    expect([code, json.decision, json.unreviewed[0].reason]).toEqual([
      1,
      'incomplete',
      'model_error',
    ]);
    expect(project.read('src/a.js')).toContain('mended Leak');
    expect(project.read('REVIEW.md')).toContain('### CR-01: Leak');
  });
});

describe('the gate', () => {
  test('drops and reports what breaks a test or weakens one', async () => {
    const project = reviewable(SUITE);
    const done = finish({ rationale: 'Done' });
    const fixer = inTurn(breaksA, [edit('test/a.test.js', 'test("a', 'test.skip("a'), done], mends);
    const reviewer = inTurn(verdict(8, SLOW, found('warning', 'Race'), NAME), verdict(9));
    const { json } = await runWithModel(project, 'review src --fix all --json', {
      reviewer,
      fixer,
    });
    expect(json.fixes).toMatchObject([
      { outcome: 'regression', detail: expect.stringContaining('"a is one"') },
      { outcome: 'weakens_tests' },
      { outcome: 'fixed' },
    ]);
    expect(json.tests).toMatchObject({ summary: { pass: 1, fail: 0 }, regressions: [] });
    expect(project.git('diff', '--numstat')).toBe('1\t0\tsrc/a.js');
  });

  test('takes a fixer_command, which is handed the finding, and keeps each refused patch', async () => {
    const project = reviewable();
    const fixer = scriptedFixer({
      'CR-01': { '.github/workflows/ci.yml': '' },
      'CR-02': { 'src/b.js': '2' },
    });
    project.commit('Configure', { '.pr-test.yml': `fixer_command: ${fixer.command}` });
    const reviewer = inTurn(verdict(5, LEAK, found('critical', 'Race')), verdict(10));
    const { json } = await runWithModel(project, 'review --auto --json', { reviewer });
    expect(json.fixes.map(({ outcome }) => outcome)).toEqual([
      'protected_path',
      'fixed_unverified',
      'protected_path',
      'protected_path',
    ]);
    expect(readdirSync(join(project.path, runFolderOf(project), 'rejected'))).toEqual([
      'CR-01.patch',
      'CR-01_2.patch',
      'CR-01_3.patch',
    ]);
    expect(fixer.calls()[0]).toMatchObject({ id: 'CR-01', finding: LEAK });
    expect([project.read('src/b.js'), existsSync(join(project.path, '.github'))]).toEqual([
      '2',
      false,
    ]);
  });

  test('keeps each fix as a patch, which brings back uncommitted work that it removed', async () => {
    const project = reviewable({ 'lib/new.js': '1' }).write({ 'new.js': source(7), 'too.js': '1' });
    const { reviewed } = await runWithModel(project, 'review --auto', {
      reviewer: inTurn(verdict(5, found('critical', 'Unused', 'new.js')), verdict(10)),
      fixer: [[call('delete_file', { path: 'new.js' }), finish({ rationale: 'Drop it' })]],
    });
    expect(existsSync(join(project.path, 'new.js'))).toBe(false);
    expect(reviewed).toEqual([['new.js', 'too.js'], ['too.js']]);
    project.git('apply', '--reverse', `${runFolderOf(project)}/patches/1-CR-01.patch`);
    expect(project.read('new.js')).toBe(source(7));
  });

  test('never writes over a file that the user edited meanwhile, and the next cycle starts from it', async () => {
    const project = reviewable();
    const mine = source().replace('// top', '// mine');
    const whileUserEdits = (request) => (project.write({ 'src/a.js': mine }), mends(request));
    const seen = [];
    const again = () => (seen.push(project.read('src/a.js')), verdict(5, LEAK));
    const reviewer = inTurn(verdict(5, LEAK), again, verdict(10));
    const fixer = inTurn(whileUserEdits, mends);
    const { json } = await runWithModel(project, 'review --auto --json', { reviewer, fixer });
    expect(json.fixes.map(({ outcome }) => outcome)).toEqual(['file_changed', 'fixed_unverified']);
    expect(seen).toEqual([mine]);
    expect(project.read('src/a.js')).toMatch(/mine[^]*mended/);
  });
});
