import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { recoverWrites } from '../../src/workspace/write/write-files.js';
import { proctor, startProctor } from '../support/cli.js';
import { makeProject, type Project } from '../support/project.js';
import { source } from '../support/reviews.js';
import { temporaryDirectory } from '../support/temporary.js';
import {
  copyOf,
  filesOf,
  rehearseApply,
  rehearseReviewFix,
  withPatch,
  type Rehearsal,
} from './rehearsal.js';

describe('apply', () => {
  let original: Project;
  let run: Rehearsal;

  beforeAll(async () => {
    ({ original, run } = await rehearseApply());
  });

  test('keeps edits and permissions, and swaps files, folders and links', () => {
    expect(run.after).toEqual({
      ...run.before,
      'to-folder': undefined,
      'to-link/': undefined,
      'to-link/old': undefined,
      'a.js': `640 ${source(2)}// mine\n`,
      'to-folder/': 'folder',
      'to-folder/new': run.before['to-link/old'],
      'to-link': '-> to-folder',
    });
    expect(run.steps).toContain('renameSync a.js');
  });

  test('the next apply names the interrupted one, and does the whole job', async () => {
    const { project } = await run.killedAt('renameSync to-link');
    const { code, stderr } = await proctor(project, ['apply']);
    expect(stderr).toMatch(/a\.js.* was interrupted, and is now undone\./);
    expect([code, filesOf(project)]).toEqual([0, run.after]);
  });

  test('recovery spares a file that was edited since, and keeps its earlier version', async () => {
    const { project } = await run.killedAt('renameSync to-link');
    const news = (await recoverWrites(project.write({ 'a.js': 'later' }).path)).join(' ');
    const [, kept] = /a\.js has changed since.* earlier version is (\S+)\./.exec(news)!;
    expect(filesOf(project)).toEqual({ ...run.before, 'a.js': '640 later' });
    expect(project.read(kept)).toBe(original.read('a.js'));
  });

  test('a journal that git could have checked out is not obeyed', async () => {
    const { project } = await run.killedAt('renameSync to-link');
    const killed = filesOf(project);
    execFileSync('chmod', ['-R', 'u+w', join(project.path, '.proctor')]);
    await recoverWrites(project.path);
    expect(filesOf(project)).toEqual(killed);
  });

  test('nor is one that has lost its plan', async () => {
    const { project } = await run.killedAt('renameSync to-link');
    const killed = filesOf(project);
    execFileSync('sh', ['-c', 'rm -f write-*/plan.json && chmod u+w write-*/undo.json'], {
      cwd: join(project.path, '.proctor'),
    });
    await recoverWrites(project.path);
    expect(filesOf(project)).toEqual(killed);
  });

  test('recovery names no earlier version that it does not have', async () => {
    const { project } = await run.killedAt('renameSync a.js');
    const news = (await recoverWrites(project.write({ 'a.js': 'later' }).path)).join(' ');
    expect(news).toMatch(/a\.js has changed since, and is left as it is\.$/);
    expect(project.read('a.js')).toBe('later');
  });

  test('several at once leave the result of one', async () => {
    const project = copyOf(original);
    const runs = await Promise.all([1, 2, 3].map(() => startProctor(project, ['apply']).finished));
    expect(filesOf(project)).toEqual(run.after);
    expect(runs.filter(({ stdout }) => stdout.startsWith('Applied'))).toHaveLength(1);
  });

  test('an ignored file in the way stays, and so do all the others', async () => {
    const project = copyOf(original).write({ '.git/info/exclude': '*.log', 'to-link/my.log': '!' });
    const before = filesOf(project);
    const { code, stderr } = await proctor(project, ['apply']);
    expect([code, filesOf(project)]).toEqual([2, before]);
    expect(stderr).toMatch(/Cannot write to-link: .* No file was changed/);
  });

  test('files get their line ends, their filters and a new executable bit', async () => {
    const attributes = '*.bat eol=crlf\n*.up filter=up\n';
    const project = makeProject({ base: { '.gitattributes': attributes, 'a.bat': 'a\r\n' } });
    project.git('config', 'filter.up.smudge', 'tr a-z A-Z');
    project.git('config', 'filter.up.clean', 'tr A-Z a-z');
    await withPatch(project, (copy) => {
      copy.write({ 'a.bat': 'a\r\nb\r\n', 'b.up': 'LOUD\n' });
      fs.chmodSync(join(copy.path, 'a.bat'), 0o755);
    });
    fs.chmodSync(join(project.path, 'a.bat'), 0o600);
    await proctor(project, ['apply']);
    expect([filesOf(project)['a.bat'], project.read('b.up')]).toEqual(['700 a\r\nb\r\n', 'LOUD\n']);
  });

  test('a temporary folder that cannot be used gets one line', async () => {
    const env = { TMPDIR: join(temporaryDirectory(), 'absent') };
    const { code, stderr } = await startProctor(original, ['apply'], { env }).finished;
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^.*temporary folder.*TMPDIR.*\n$/)]);
  });
});

describe('review-fix', () => {
  test('the patch is saved before it replaces anything', async () => {
    const run = await rehearseReviewFix();
    const { project } = await run.killedAt('renameSync src/b.js');
    const saved = fs.readdirSync(join(project.path, '.proctor/runs'), { recursive: true });
    expect(saved).toContainEqual(expect.stringMatching(/patches\/1-CR-01\.patch$/));
  });
});
