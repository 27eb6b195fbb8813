import * as fs from 'node:fs';
import { join } from 'node:path';
import { recoverWrites } from '../../src/workspace/write/write-files.js';
import type { Project } from '../support/project.js';
import { source } from '../support/reviews.js';
import { filesOf, MINE, rehearseApply, rehearseReviewFix, type Rehearsal } from './rehearsal.js';

function expectOldOrNew(project: Project, { before, after }: Rehearsal, paths: string[]) {
  const now = filesOf(project);
  for (const path of paths) expect([before[path], after[path]]).toContain(now[path]);
}

describe('apply', () => {
  let run: Rehearsal;

  beforeAll(async () => {
    ({ run } = await rehearseApply());
  });

  test('when any one operation fails, it changes all files or none, and says which', async () => {
    const codes = new Set();
    await run.atEachStep('fail', ({ project, code, stderr }) => {
      codes.add(code);
      expect(filesOf(project)).toEqual(code === 0 ? run.after : run.before);
      expect(stderr).toMatch(code === 0 ? /^$/ : /^.*no space left.* No file was changed\.\n$/);
    });
    expect(codes).toEqual(new Set([0, 2]));
  });

  test('killed at any operation it leaves whole files, and recovery leaves all or none', async () => {
    await run.atEachStep('kill', async ({ project, code }) => {
      expect(code).toBeNull();
      expectOldOrNew(project, run, Object.keys({ ...run.before, ...run.after }));
      await recoverWrites(project.path);
      expect([run.before, run.after]).toContainEqual(filesOf(project));
      expect(fs.readdirSync(join(project.path, '.proctor')).sort()).toEqual([
        '.gitignore',
        '.prettierrc',
        'runs',
      ]);
    });
  });
});

describe('review-fix', () => {
  let run: Rehearsal;

  beforeAll(async () => {
    run = await rehearseReviewFix();
  });

  /** Where the fix is, given that the user's work is where it was. */
  function placesOfFix(project: Project) {
    const versions = {
      files: [project.read('src/a.js'), `${MINE}// unstaged\n`],
      index: [`${project.git('show', ':src/a.js')}\n`, MINE],
      head: [`${project.git('show', 'HEAD:src/a.js')}\n`, source()],
    };
    for (const [now, old] of Object.values(versions)) expect(now.replace('= 2', '= 1')).toBe(old);
    expect(project.read('REVIEW-FIX.md')).toMatch(/^My notes$|^---\n[^]*CR-01[^]*\n$/);
    return Object.entries(versions)
      .flatMap(([place, [now, old]]) => (now === old ? [] : place))
      .join();
  }

  function expectAllOrNone(project: Project) {
    expect(project.read('src/b.js').includes('= 2')).toBe(project.read('src/a.js').includes('= 2'));
    expect(Object.keys(filesOf(project))).toEqual(Object.keys(run.before));
  }

  test('when any one operation fails, files, index and branch are each old or new', async () => {
    const seen = new Set();
    await run.atEachStep('fail', ({ project, stdout, stderr }) => {
      const places = placesOfFix(project);
      seen.add(places);
      expectAllOrNone(project);
      expect(stderr).not.toContain('unexpected error');
      expect(stderr.includes('Committed')).toBe(places.includes('head'));
      expect(places !== '' && (stdout + stderr).includes('No file was changed')).toBe(false);
    });
    expect(seen).toEqual(new Set(['', 'files', 'files,index,head']));
  });

  test('killed at any operation it loses nothing, and a half-made commit is named', async () => {
    const seen = new Set();
    await run.atEachStep('kill', async ({ project, code }) => {
      expect(code).toBeNull();
      const places = placesOfFix(project);
      seen.add(places);
      const news = (await recoverWrites(project.path)).join();
      expectAllOrNone(project);
      expect(news).toMatch(places === 'files,index' ? /CR-01 Leak" was interrupted/ : /^/);
    });
    expect(seen).toEqual(new Set(['', 'files', 'files,index', 'files,index,head']));
  });
});
