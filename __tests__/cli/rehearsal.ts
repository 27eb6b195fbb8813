import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { fixWith, lastRun, startProctor } from '../support/cli.js';
import { PROJECT_ROOT } from '../support/environment.js';
import { makeProject, Project } from '../support/project.js';
import { reviewable, source, SUITE } from '../support/reviews.js';
import { temporaryDirectory } from '../support/temporary.js';

const PRELOAD = join(PROJECT_ROOT, '__tests__/support/faults.cjs');

/** Everything outside `.git` and `.proctor`, by path. */
export function filesOf({ path }: Project) {
  const files: Record<string, string> = {};
  const visit = (folder: string) => {
    for (const name of fs.readdirSync(join(path, folder))) {
      if (name === '.git' || name === '.proctor') continue;
      const [inside, whole] = [join(folder, name), join(path, folder, name)];
      const stats = fs.lstatSync(whole);
      if (stats.isDirectory()) {
        files[`${inside}/`] = 'folder';
        visit(inside);
      } else if (stats.isSymbolicLink()) files[inside] = `-> ${fs.readlinkSync(whole)}`;
      else files[inside] = `${(stats.mode & 0o777).toString(8)} ${fs.readFileSync(whole, 'utf8')}`;
    }
  };
  visit('.');
  return files;
}

export function copyOf(project: Project) {
  const copy = new Project();
  execFileSync('cp', ['-a', project.path, copy.path]);
  return copy;
}

async function runCopy(original: Project, args: string[], faults: Record<string, string>) {
  const project = copyOf(original);
  const env = { NODE_OPTIONS: `--require "${PRELOAD}"`, FAULT_ROOT: project.path, ...faults };
  return { project, ...(await startProctor(project, args, { env }).finished) };
}

/** Runs a command undisturbed, to learn its operations and its result. */
async function rehearse(original: Project, args: string[], skipped?: RegExp) {
  const log = join(temporaryDirectory(), 'log');
  const { project, code, stderr } = await runCopy(original, args, { FAULT_LOG: log });
  if (code !== 0) throw new Error(stderr);
  const operations = fs.readFileSync(log, 'utf8').replaceAll(`${project.path}/`, '');
  const steps = operations.trimEnd().split('\n');
  const withFault = (FAULT: string, at: number) =>
    runCopy(original, args, { FAULT, FAULT_AT: String(at + 1) });
  return {
    steps,
    before: filesOf(original),
    after: filesOf(project),
    killedAt: (step: string) => withFault('kill', steps.indexOf(step)),
    async atEachStep(fault: string, check: (run: Awaited<ReturnType<typeof runCopy>>) => unknown) {
      await pLimit(2).map(steps, async (step, at) => {
        if (skipped?.test(step)) return;
        try {
          await check(await withFault(fault, at));
        } catch (error) {
          throw new Error(`At step ${at + 1}, ${step}: ${String(error)}`, { cause: error });
        }
      });
    },
  };
}

export type Rehearsal = Awaited<ReturnType<typeof rehearse>>;

/** A project whose last run has the patch that `change` makes. */
export async function withPatch(project: Project, change: (copy: Project) => unknown) {
  project.commit('Add a test', { ...SUITE, 'src/a.js': source(2) });
  await fixWith(project, { '': { 'src/a.js': source() } });
  const copy = copyOf(project);
  change(copy);
  copy.git('add', '--all');
  const folder = join(lastRun(project).path, 'patches');
  const output = `--output=${join(folder, fs.readdirSync(folder)[0])}`;
  copy.git('diff', '--cached', '--binary', '--full-index', '-M', output);
  return project;
}

/** `apply` of a patch that edits a file which the user has edited too, and swaps files, folders and links. */
export async function rehearseApply() {
  const base = { 'a.js': source(), 'to-folder': 'file\n', 'to-link/old': 'moves\n' };
  const original = await withPatch(makeProject({ base }), (copy) => {
    for (const gone of ['to-folder', 'to-link']) {
      fs.rmSync(join(copy.path, gone), { recursive: true });
    }
    copy.write({ 'a.js': source(2), 'to-folder/new': 'moves\n' });
    fs.symlinkSync('to-folder', join(copy.path, 'to-link'));
  });
  original.write({ 'a.js': `${source()}// mine\n` });
  fs.chmodSync(join(original.path, 'a.js'), 0o640);
  return { original, run: await rehearse(original, ['apply']) };
}

/** What the user has staged. */
export const MINE = `// staged\n${source()}`;

/** `review-fix` of a finding in a file with staged and unstaged work. */
export function rehearseReviewFix() {
  const project = reviewable({
    '.gitignore': 'REVIEW-FIX.md\n',
    'REVIEW.md': '---\nstatus: issues_found\n---\n### CR-01: Leak\n**File:** `src/a.js`\n',
  });
  project.write({ 'src/a.js': MINE, 'REVIEW-FIX.md': 'My notes' }).git('add', 'src/a.js');
  project.write({ 'src/a.js': `${MINE}// unstaged\n` });
  const fixer = "sed -i.bak 's/= 1/= 2/' src/a.js src/b.js && rm src/*.bak";
  // The journal's own operations are the same as in `apply`, where each is tried.
  return rehearse(
    project,
    ['review-fix', 'REVIEW.md', '--fixer-command', fixer],
    / \.proctor(\/|$)/,
  );
}
