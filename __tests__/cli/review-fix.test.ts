import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { proctor, scriptedFixer } from '../support/cli.js';
import { giveUp, httpError } from '../support/model-server.js';
import { Project } from '../support/project.js';
import {
  breaksA,
  found,
  hidesFromCoverage,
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

const PHASE = '.planning/phases/02-shelf';
const [REVIEW, REPORT] = [`${PHASE}/02-REVIEW.md`, `${PHASE}/02-REVIEW-FIX.md`];
const DOCS = 'docs(02): add code review fix report';

const reviewText = (frontmatter = 'status: issues_found') => `---
${frontmatter}
---
### IN-01: Name
**File:** \`src/a.js\`
### WR-01: Slow
**File:** \`/home/dev/shelf/src/b.js:10\`
### CR-01: Leak
**File:** \`src/a.js:10-12\`
`;

const planned = (files = {}) => reviewable({ [REVIEW]: reviewText(), ...files });
const configured = (config: object) => ({ '.planning/config.json': JSON.stringify(config) });
const frontmatterOf = (project: Project, path: string) =>
  parse(project.read(path).split('---\n')[1]);

describe('before any fix', () => {
  test.each([
    ['a phase that is no number', '2;ls', {}, 2, /not a phase number/],
    [
      'a phase that does not exist, though reviews are off',
      '9',
      configured({ workflow: { code_review: false } }),
      2,
      /no phase 09/,
    ],
    [
      'reviews that are off, though there is none',
      '3',
      { ...configured({ workflow: { code_review: false } }), '.planning/phases/03-x/a': '' },
      0,
      /Code review is off/,
    ],
    [
      'no review',
      '3',
      { '.planning/phases/03-x/03-REVIEWS.md': '' },
      2,
      /proctor review --phase 03/,
    ],
    ['a clean review', '2', { [REVIEW]: reviewText('status: clean') }, 0, /status is clean/],
    ['a skipped review', '2', { [REVIEW]: reviewText('status: Skipped') }, 0, /status is skipped/],
    ['suggestions alone', '2', { [REVIEW]: '### IN-01: Name' }, 0, /With --all/],
    [
      'findings that cannot be read',
      '2',
      { [REVIEW]: '---\nstatus: issues_found\n---\nBad.' },
      2,
      /no finding could be read/,
    ],
  ])('%s', async (_, target, files, expected, message) => {
    const project = planned(files);
    const { code, stdout, stderr, server } = await runWithModel(
      project,
      `review-fix ${target}`,
      {},
    );
    expect(stdout + stderr).toMatch(message);
    expect([code, server.requests, project.git('status', '--short', '--ignored')]).toEqual([
      expected,
      [],
      '',
    ]);
  });

  test('--list needs no key and no repository, and changes nothing', async () => {
    const folder = new Project(temporaryDirectory()).write({ 'r.md': reviewText() });
    const { code, stdout } = await proctor(folder, ['review-fix', 'r.md', '--list', '--json']);
    expect(JSON.parse(stdout)).toEqual({
      status: 'issues_found',
      findings: [
        { id: 'WR-01', severity: 'warning', file: '/home/dev/shelf/src/b.js', line: 10 },
        { id: 'CR-01', severity: 'critical', file: 'src/a.js', line: 10 },
      ],
    });
    const all = await proctor(folder, ['review-fix', 'r.md', '--list', '--all']);
    expect(all.stdout).toMatch(/^info +IN-01 src\/a.js Name\n[^]*3 findings in scope/);
    expect([code, readdirSync(folder.path)]).toEqual([0, ['r.md']]);
  });
});

describe('one pass', () => {
  test("commits each finding, worst first, then the report, and none of the user's work", async () => {
    const project = planned({ ...SUITE, [REVIEW]: reviewText('status: completed') });
    project
      .write({ 'src/a.js': source().replace('top', 'mine'), 'staged.txt': '1' })
      .git('add', 'staged.txt');
    const { code, stdout } = await runWithModel(project, 'review-fix 2', {});

    expect([code, subjects(project)]).toEqual([
      0,
      ['fix(02): CR-01 Leak', 'fix(02): WR-01 Slow', DOCS],
    ]);
    expect(project.git('diff', '--name-only', 'HEAD~')).toContain(REPORT);
    expect(project.git('log', '-p', '-3')).not.toMatch(/mine|staged/);
    expect(project.git('status', '--short')).toBe(' M src/a.js\nA  staged.txt');
    expect(frontmatterOf(project, REPORT)).toMatchObject({
      ...{ status: 'all_fixed', findings_in_scope: 2, fixed: 2, skipped: 0, iteration: 1 },
      ...{ phase: '02', review_path: REVIEW },
    });
    expect(project.read(REPORT)).toContain(
      `**Commit:** ${project.git('rev-parse', 'HEAD~').slice(0, 7)}`,
    );
    expect(stdout).toMatch(/all_fixed: 2 of 2[^]*Tests: 1\/1 passed[^]*Next: /);
  });

  test('a fix that breaks a test is dropped and reported; --all takes in suggestions', async () => {
    const project = planned({ ...SUITE, ...configured({ planning: { commit_docs: false } }) });
    const { code } = await runWithModel(project, 'review-fix 02 --all', {
      fixer: inTurn(breaksA, mends),
    });
    expect([code, subjects(project)]).toEqual([1, ['fix(02): WR-01 Slow', 'fix(02): IN-01 Name']]);
    expect(frontmatterOf(project, REPORT)).toMatchObject({
      status: 'partial',
      fixed: 2,
      skipped: 1,
    });
    expect(project.read(REPORT)).toMatch(
      /## Skipped Issues\n\n### CR-01: Leak[^]*regression.*a is one/,
    );
    expect(project.git('status', '--short')).toBe(`?? ${REPORT}`);
  });

  test('a doubted fix is told with its doubt, in the terminal, the report and the commit', async () => {
    const project = planned({ ...SUITE, [REVIEW]: '### CR-01: Leak\n**File:** `src/a.js`' });
    const { stdout } = await runWithModel(project, 'review-fix 2', { fixer: [hidesFromCoverage] });

    const doubt = 'It hides code from coverage, with `istanbul ignore` in src/a.js';
    expect(stdout).toContain(`Hide it (${doubt})`);
    expect(project.read(REPORT)).toContain(`**Caution:** ${doubt}`);
    expect(project.git('log', '-1', '--format=%b', 'HEAD~')).toContain(`Note: ${doubt}.`);

    const rerun = await runWithModel(project, 'review-fix 2', {});
    expect(rerun.stdout).toContain('Committed by an earlier run. (not verified)');
  });

  test('a path, an unreadable status and a fixer_command need no key; a folder gets a fixer, a missing file none', async () => {
    const project = reviewable({
      'r.md': `${reviewText('a: b')}### CR-02: Gone\n**File:** \`no.js:1\`\n### WR-02: Spread\n**File:** \`src\``,
    });
    const fixer = scriptedFixer({});
    const { code, stderr } = await proctor(project, [
      'review-fix',
      'r.md',
      '--fixer-command',
      fixer.command,
    ]);
    expect([code, stderr]).toEqual([1, expect.stringContaining('no readable status')]);
    expect(fixer.calls().map(({ finding }) => finding.file)).toEqual([
      'src/a.js',
      'src/b.js',
      'src',
    ]);
    expect(frontmatterOf(project, 'r-FIX.md')).toMatchObject({ status: 'none_fixed', skipped: 4 });
    expect(subjects(project)).toEqual(['docs(review): add code review fix report']);
  });

  test.each([
    [{}, []],
    [{ commit_docs: true }, [DOCS]],
  ])('where git ignores the plan, with %j the commits are %j', async (config, expected) => {
    const project = planned({ '.gitignore': '.planning/\n', ...configured(config) });
    await runWithModel(project, 'review-fix 2', { fixer: [giveUp('No.')] });
    expect([subjects(project), existsSync(join(project.path, REPORT))]).toEqual([expected, true]);
  });

  test('after the model fails half-way it lists its commits, and no re-run redoes one that stands', async () => {
    const project = planned();
    const broken = await runWithModel(project, 'review-fix 2', {
      fixer: inTurn(mends, httpError(400)),
    });
    expect(broken.stdout).toMatch(
      /Commits already made\n {2}\w{7} fix\(02\): CR-01 Leak\n[^]*review-fix 2` goes on/,
    );
    expect([broken.code, subjects(project)]).toEqual([1, ['fix(02): CR-01 Leak']]);

    for (const fixers of [1, 0]) {
      const rerun = await runWithModel(project, 'review-fix 2 --json', {});
      expect([rerun.code, rerun.fixers, rerun.json.status]).toEqual([0, fixers, 'all_fixed']);
      expect(subjects(project)).toEqual(['fix(02): CR-01 Leak', 'fix(02): WR-01 Slow', DOCS]);
      expect(project.git('status', '--short')).toBe('');
    }

    project.git('revert', '--no-edit', 'HEAD~');
    const reverted = await runWithModel(project, 'review-fix 2 --json', { fixer: [giveUp('No.')] });
    expect([reverted.code, reverted.json.status]).toEqual([1, 'partial']);
  });

  test('nor does a re-run redo a fix that could not be committed', async () => {
    const project = planned().write({ 'src/a.js': source().replace('// end', '// end, mine') });
    const notes = [];
    const first = await runWithModel(project, 'review-fix 2', {
      fixer: inTurn(mends, () => {
        notes.push(...readdirSync(join(project.path, '.proctor/uncommitted')));
        return giveUp('No.');
      }),
    });
    // It is noted before the next fix, at which the run might have been stopped.
    expect(notes).toHaveLength(1);
    expect(first.stdout).toMatch(/Next: commit the remaining fixes.*, and fix the skipped/);

    const rerun = () => runWithModel(project, 'review-fix 2 --json', { fixer: [giveUp('No.')] });
    const second = await rerun();
    expect([second.fixers, second.json.fixed, subjects(project)]).toEqual([1, 1, [DOCS]]);
    expect(second.json.fixes[0].uncommitted).toMatch(/builds on work/);

    project.git('commit', '-am', 'Mine');
    const commit = project.git('rev-parse', 'HEAD');
    expect((await rerun()).json.fixes[0].commit).toBe(commit);
  });
});

describe('--auto', () => {
  test('a reviewer that never relents gets three passes, at the same depth and on the same files', async () => {
    const first = reviewText('status: issues_found\ndepth: deep\nfiles_reviewed_list: [src/b.js]');
    const project = planned({ [REVIEW]: first });
    const reviewer = [verdict(4, found('critical', 'Leak'))];
    const { code, json, reviewed } = await runWithModel(project, 'review-fix 2 --auto --json', {
      reviewer,
    });

    expect([code, json.stopped, reviewed]).toEqual([1, 'limit', [['src/b.js'], ['src/b.js']]]);
    const leak = 'fix(02): CR-01 Leak';
    expect(subjects(project)).toEqual([leak, 'fix(02): WR-01 Slow', leak, leak, DOCS]);
    expect(project.read(`${PHASE}/02-REVIEW.iter2.md`)).toBe(first);
    expect(frontmatterOf(project, `${PHASE}/02-REVIEW.iter3.md`).depth).toBe('deep');
    const reports = [`${PHASE}/02-REVIEW-FIX.iter2.md`, `${PHASE}/02-REVIEW-FIX.iter3.md`, REPORT];
    expect(reports.map((path) => frontmatterOf(project, path).iteration)).toEqual([1, 2, 3]);
  });

  test("it stops when clean, and without a list reviews the phase's files", async () => {
    const summary =
      '---\nkey-files:\n  created:\n    - src/c.js (new)\n  modified: [src/a.js]\n---\n';
    const project = planned({ [`${PHASE}/02-01-SUMMARY.md`]: summary, 'src/c.js': '1' });
    const run = await runWithModel(project, 'review-fix 2 --auto --json', {
      reviewer: [verdict(10)],
    });
    expect([run.code, run.json.stopped, run.reviewed]).toEqual([
      0,
      'clean',
      [['src/c.js', 'src/a.js']],
    ]);
    expect(frontmatterOf(project, REVIEW).status).toBe('clean');
  });

  test('skipped findings outlast a review that overlooks them, and an older backup is kept', async () => {
    const review = `${reviewText()}### CR-02: Race\n**File:** \`src/b.js:1\``;
    const project = planned({ [REVIEW]: review }).write({
      [`${PHASE}/02-REVIEW.iter2.md`]: 'The first of all',
    });
    const { code, stdout } = await runWithModel(project, 'review-fix 2 --auto', {
      reviewer: [verdict(10)],
      fixer: inTurn(giveUp('No.'), mends, giveUp('No.')),
    });
    expect([code, stdout]).toEqual([1, expect.stringContaining('fix the skipped findings')]);
    expect(stdout).toContain(`The one that you had is now ${PHASE}/02-REVIEW.iter2.md.`);
    const left = await proctor(project, ['review-fix', '2', '--list', '--all']);
    expect(left.stdout).toMatch(/CR-01 src\/a.js:10 Leak\n.*WR-01 src\/b.js:10 Slow\n.*IN-01/);
    const [run] = readdirSync(join(project.path, '.proctor/runs'));
    expect(project.read(`.proctor/runs/${run}/replaced/1-02-REVIEW.iter2.md`)).toBe(
      'The first of all',
    );
  });

  test("a failed review overwrites nothing; with no summary the files are those of the phase's commits", async () => {
    const project = planned();
    project.commit('feat(02-01): add c', { 'src/c.js': '1' });
    project.commit('feat(021): add d', { 'src/d.js': '1' });
    const run = await runWithModel(project, 'review-fix 2 --auto --json', {
      reviewer: [httpError(400)],
    });
    expect([run.code, run.json.stopped, run.json.commits.length]).toEqual([1, 'incomplete', 2]);
    expect(run.reviewed[0].sort()).toEqual(['src/a.js', 'src/b.js', 'src/c.js']);
    expect(project.read(REVIEW)).toBe(reviewText());
  });
});
