import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { about, approves, edit, finish } from '../../__tests__/support/model-server.js';
import { brokenModules } from '../../__tests__/support/node-project.js';
import type { Project } from '../../__tests__/support/project.js';
import { temporaryDirectory } from '../../__tests__/support/temporary.js';
import { medianTimes, ratio } from '../figure.js';
import { fixWithCommand, fixWithModel } from '../fixing.js';

const NAMES = ['ant', 'bee', 'cat', 'dog'];
const FILES_PER_FOLDER = 10;
const FOLDERS_PER_PACKAGE = 5;

/** Each package has 50 files of 1 KB. */
function projectWith(packages: number) {
  const project = brokenModules(NAMES);
  const last = `package${packages - 1}/folder0/file0.js`;
  project.commit('Use the dependencies', {
    '.gitignore': 'node_modules\n',
    'test/dependency.test.js': `require('${last}');\n`,
  });
  const content = `// ${'x'.repeat(1020)}\n`;
  for (let n = 0; n < packages * FOLDERS_PER_PACKAGE; n += 1) {
    const folder = `node_modules/package${n % packages}/folder${Math.floor(n / packages)}`;
    for (let file = 0; file < FILES_PER_FOLDER; file += 1) {
      project.write({ [`${folder}/file${file}.js`]: content });
    }
  }
  return project;
}

function withModel(project: Project) {
  const turns = (name: string) => [edit(`src/${name}.js`, '2', '1'), finish({ rationale: 'Mend' })];
  const fixer = about(Object.fromEntries(NAMES.map((name) => [`test: ${name}`, turns(name)])));
  return fixWithModel(project, NAMES.length, { fixer, reviewer: approves });
}

/** What 50,000 dependency files add to a run with four fixers. */
export async function workspace() {
  const [large, small] = [projectWith(1000), projectWith(1)];
  const copy = join(temporaryDirectory(), 'copy');
  execFileSync('sync');

  const [byHand, model, modelAlone, command, commandAlone] = await medianTimes(3, [
    () => {
      execFileSync('cp', ['-a', join(large.path, 'node_modules'), copy]);
      execFileSync('rm', ['-r', copy]);
    },
    () => withModel(large),
    () => withModel(small),
    () => fixWithCommand(large, NAMES),
    () => fixWithCommand(small, NAMES),
  ]);
  return [
    ratio('50,000 files, 4 model fixers, over cp -a and rm -r', model - modelAlone, byHand, 1.3),
    ratio('the same with a fixer_command', command - commandAlone, byHand, 1.3),
  ];
}
