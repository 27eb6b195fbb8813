import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describeWith } from '../../support/environment.js';
import { listenOnLoopback } from '../../support/loopback.js';
import { makeProject, Project } from '../../support/project.js';
import { prepare } from './prepare.js';

const ALLOW_FILES = { GIT_ALLOW_PROTOCOL: 'file' };

function addSubmodule(project: Project, submodule: Project, path: string) {
  project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', submodule.path, path);
  project.git('-c', 'protocol.file.allow=always', 'submodule', 'update', '--init', '--recursive');
  project.commit('Add a submodule');
}

function clone(project: Project) {
  const copy = new Project();
  project.git('clone', '-q', '--no-local', '.', copy.path);
  return copy;
}

describe('submodules', () => {
  const inner = makeProject({ base: { deep: 'deep ' } });
  const library = makeProject({ base: { code: 'one ', '.gitignore': 'built\n' } });
  addSubmodule(library, inner, 'inner');
  const project = makeProject({ base: { a: '' } });
  addSubmodule(project, library, 'the library');
  const checkedOut = new Project(join(project.path, 'the library'));
  checkedOut.commit('Two', { code: 'two ' });
  checkedOut.write({ built: 'built' });
  project.commit('Bump');
  const show = 'cd "the library"; cat code inner/deep built';

  test('are there as each commit pins them, and a fix leaves them alone', async () => {
    const { output, edit } = await prepare(project);

    expect(
      await edit('echo b > a; cd "the library"; echo x > code; rm inner/deep; touch new'),
    ).toEqual(['a']);
    expect(await output(`${show}; test ! -e new`)).toBe('two deep built');
    expect(await output(show, project.git('rev-parse', 'HEAD~'))).toBe('one deep built');
    expect(await output(show)).toBe('two deep built');
    expect(project.git('status', '--porcelain')).toBe('');
  });

  test('come with their uncommitted work', async () => {
    checkedOut.write({ code: 'dirty ' });
    const { output } = await prepare(project);
    checkedOut.write({ code: 'two ' });

    expect(await output(show)).toBe('dirty deep built');
  });

  test('that the checkout lacks are fetched in CI, and named in a warning elsewhere', async () => {
    const bare = clone(project);
    const inCi = await prepare(bare, {
      ref: 'HEAD~',
      remote: { url: project.path },
      env: ALLOW_FILES,
    });

    expect(await inCi.output('cd "the library"; cat code inner/deep')).toBe('one deep');
    expect((await prepare(bare)).warnings).toEqual([
      expect.stringMatching(/the library stays empty. Run/),
    ]);
  });

  test('are asked for again after a server error', async () => {
    const statuses = [503, 404];
    const server = createServer((_, response) => response.writeHead(statuses.shift() ?? 404).end());
    const url = `${await listenOnLoopback(server)}/library`;
    const bare = clone(project);
    bare.git('config', '--file=.gitmodules', 'submodule.the library.url', url);
    bare.commit('Move the library');

    const { warnings } = await prepare(bare, { remote: { url } });

    expect(warnings).toEqual([expect.stringContaining('not found')]);
  });

  test("are not fetched from a folder on the pull request's word", async () => {
    const { warnings, worktree } = await prepare(clone(project), {
      ref: 'HEAD~',
      remote: { url: project.path },
    });

    expect(warnings).toEqual([expect.stringContaining("transport 'file' not allowed")]);
    expect(existsSync(join(worktree.path, 'the library/code'))).toBe(false);
  });
});

describeWith('git-lfs')('LFS files', () => {
  let project: Project;
  beforeAll(() => {
    project = makeProject({ base: { a: '', '.gitattributes': '*.bin filter=lfs -text\n' } });
    project.git('lfs', 'install', '--local', '--skip-repo');
    project.commit('One', { 'the data.bin': 'one' });
    project.commit('Two', { 'the data.bin': 'two' });
  });

  test('have their contents at each commit, and a fix leaves them alone', async () => {
    const { output, edit, warnings } = await prepare(project);

    expect(await edit('echo b > a; echo x >> "the data.bin"; echo y > new.bin')).toEqual(['a']);
    expect(await output('cat *.bin')).toBe('two');
    expect(await output('cat *.bin', project.git('rev-parse', 'HEAD~'))).toBe('one');
    expect(project.read('the data.bin')).toBe('two');
    expect(warnings).toEqual([]);
  });

  test('that the checkout lacks are fetched in CI, and named in a warning elsewhere', async () => {
    const pointers = clone(project);
    const inCi = await prepare(pointers, { remote: { url: `file://${project.path}/.git` } });

    expect(await inCi.output('cat *.bin')).toBe('two');
    expect((await prepare(pointers)).warnings).toEqual([
      expect.stringMatching(/the data.bin. Run `git lfs pull`/),
    ]);
  });
});
