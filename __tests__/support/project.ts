import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { cleanEnv, PROJECT_ROOT } from './environment.js';
import { temporaryDirectory } from './temporary.js';

/** Contents by path. Null deletes the file. */
export type Files = Record<string, string | Buffer | null>;

const COMMIT = `git add --all
git -c maintenance.auto=false commit --quiet --allow-empty --message "$1"
git rev-parse HEAD`;

/** A real repository in a temporary folder. */
export class Project {
  constructor(readonly path = join(temporaryDirectory(), 'project')) {}

  git(...args: string[]) {
    return this.run('git', args);
  }

  /** For several commands at once: each start of a program from jest is slow. */
  shell(script: string, ...args: string[]) {
    return this.run('sh', ['-ec', script, 'sh', ...args]);
  }

  private run(program: string, args: string[]) {
    return execFileSync(program, args, {
      cwd: this.path,
      env: cleanEnv,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trimEnd();
  }

  write(files: Files) {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.path, name);
      mkdirSync(dirname(path), { recursive: true });
      if (content === null) rmSync(path);
      else writeFileSync(path, content);
    }
    return this;
  }

  read(name: string) {
    return readFileSync(join(this.path, name), 'utf8');
  }

  commit(message: string, files: Files = {}) {
    return this.write(files).shell(COMMIT, message);
  }

  /** Gives it jest, vitest and mocha, as PRoctor's own tests have them installed. */
  withNodeModules(folder = join(PROJECT_ROOT, 'node_modules')) {
    mkdirSync(join(this.path, '.git/info'), { recursive: true });
    appendFileSync(join(this.path, '.git/info/exclude'), 'node_modules\n');
    symlinkSync(folder, join(this.path, 'node_modules'));
    return this;
  }
}

/** `base` is committed on `main`. `change`, if given, is committed on `feature`, which is checked out. */
export function makeProject({
  base,
  change,
  title = 'Change it',
}: {
  base: Files;
  change?: Files;
  title?: string;
}) {
  const project = new Project();
  mkdirSync(project.path);
  project.write(base).shell(`git init --quiet --initial-branch=main\n${COMMIT}`, 'Start');
  if (change) project.write(change).shell(`git checkout --quiet -b feature\n${COMMIT}`, title);
  return project;
}
