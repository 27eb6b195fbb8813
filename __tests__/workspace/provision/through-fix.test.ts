import { chmodSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { lastRun, proctor, scriptedFixer } from '../../support/cli.js';
import { describeWith } from '../../support/environment.js';
import { makeProject, Project } from '../../support/project.js';

const TEST_COMMAND = 'node --test';

function testOf(body: string) {
  return `const fs = require('node:fs'), assert = require('node:assert');
require('node:test')('it works', () => { ${body} });`;
}

/** Fixes the project, applies the patch, and gives what `git status` then says. */
async function fixAndApply(project: Project, fixerCommand: string) {
  const { code, stderr } = await proctor(project, [
    'fix',
    '--test-command',
    TEST_COMMAND,
    '--fixer-command',
    fixerCommand,
  ]);
  expect({ code, stderr }).toMatchObject({ code: 0 });
  expect(Object.values(lastRun(project).outcomes)).toEqual(['fixed']);
  await proctor(project, ['apply']);
  return project.git('status', '--porcelain', '--untracked-files=all').split('\n');
}

test('in paths with spaces, a patch holds the intended bytes and nothing that tests left', async () => {
  const source = (value: number) => `\uFEFF// The answer\r\nmodule.exports = ${value};\r\n`;
  const litter =
    "fs.mkdirSync('out put', { recursive: true }); fs.writeFileSync(`out put/${process.pid}`, ''); fs.appendFileSync('runs.txt', '.');";
  const made = makeProject({
    base: {
      'my code/answer.js': source(42),
      'my.test.js': testOf(`${litter} assert.equal(require('./my code/answer.js'), 42);`),
      'runs.txt': '',
      'run me': '#!/bin/sh\n',
      'old name': 'text\n',
      unused: 'x',
      'logo.png': Buffer.from([0, 1]),
    },
    change: { 'my code/answer.js': source(41) },
  });
  const project = new Project(`${made.path} with spaces`);
  renameSync(made.path, project.path);
  chmodSync(join(project.path, 'run me'), 0o755);
  project.commit('Make it executable');
  const fixer = scriptedFixer({
    'it works': {
      'my code/answer.js': `${source(41)}module.exports++;\r\n`,
      'run me': '#!/bin/sh\ntrue\n',
      'old name': null,
      'new name': 'text\n',
      unused: null,
      'logo.png': Buffer.from([0, 255, 13, 10]),
    },
  });

  expect(await fixAndApply(project, `${fixer.command} && ${TEST_COMMAND} > test.log`)).toEqual([
    ' M logo.png',
    ' M "my code/answer.js"',
    ' D "old name"',
    ' M "run me"',
    ' D unused',
    '?? "new name"',
  ]);
  expect(project.read('my code/answer.js')).toBe(`${source(41)}module.exports++;\r\n`);
  expect([...readFileSync(join(project.path, 'logo.png'))]).toEqual([0, 255, 13, 10]);
  expect(statSync(join(project.path, 'run me')).mode & 0o100).toBe(0o100);
});

describeWith('git-lfs')('with a submodule and an LFS file', () => {
  test('tests find them, and the fix leaves them alone', async () => {
    const library = makeProject({ base: { 'index.js': 'module.exports = 2;' } });
    const project = makeProject({ base: { '.gitattributes': '*.bin filter=lfs -text\n' } });
    project.git('lfs', 'install', '--local', '--skip-repo');
    project.git(
      '-c',
      'protocol.file.allow=always',
      'submodule',
      'add',
      '-q',
      library.path,
      'library',
    );
    project.commit('Add', {
      'size.bin': '21',
      'scale.js': 'module.exports = (a, b) => a * b;',
      'scale.test.js': testOf(
        "assert.equal(require('./scale')(require('./library'), fs.readFileSync('size.bin', 'utf8')), 42);",
      ),
    });
    project.git('checkout', '-qb', 'feature');
    project.commit('Break', { 'scale.js': 'module.exports = (a, b) => a / b;' });
    const fixer = scriptedFixer({
      'it works': {
        'scale.js': 'module.exports = (a, b) => b * a;',
        'size.bin': '0',
        'library/index.js': '',
      },
    });

    expect(await fixAndApply(project, fixer.command)).toEqual([' M scale.js']);
  });
});
