import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv } from './environment.js';
import type { Files, Project } from './project.js';
import { runEntry, startEntry, type Finished } from './run-entry.js';
import { temporaryDirectory } from './temporary.js';

interface Options {
  env?: Record<string, string | undefined>;
}

const printed = ({ code, stdout, stderr }: Finished) => ({ code, stdout, stderr });

/** Starts the CLI in a new process, for a test of signals, of its input or of what it loads. */
export function startProctor(
  where: { path: string },
  args: string[],
  { env, stdin }: Options & { stdin?: string } = {},
) {
  const start = { args, cwd: where.path, env: { ...cleanEnv, ...env } };
  const { child, output, finished } = startEntry('cli', start, stdin);
  return { child, output, finished: finished.then(printed) };
}

/** Runs a command of the CLI. */
export function proctor(where: { path: string }, args: string[], { env }: Options = {}) {
  return runEntry('cli', { args, cwd: where.path, env: { ...cleanEnv, ...env } }).then(printed);
}

/** The newest run folder of a project: its path, its `run.json`, and outcomes by test name. */
export function lastRun(project: Project) {
  const runs = join(project.path, '.proctor/runs');
  const [path] = readdirSync(runs)
    .map((name) => join(runs, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  const run = JSON.parse(readFileSync(join(path, 'run.json'), 'utf8'));
  const outcomes = Object.fromEntries(run.outcomes.map(({ name, outcome }) => [name, outcome]));
  return { path, run, outcomes };
}

/**
 * A `fixer_command` that writes the files of the first entry whose key is part of the failure's
 * name (or of the finding's id). With no such entry it changes nothing, and so gives up.
 */
export function scriptedFixer(edits: Record<string, Files>) {
  const folder = temporaryDirectory();
  const script = `
    const fs = require('node:fs');
    const input = JSON.parse(fs.readFileSync(0, 'utf8'));
    fs.appendFileSync(__dirname + '/calls', JSON.stringify(input) + '\\n');
    const name = input.failure?.name ?? input.id;
    const [, files = {}] = Object.entries(${JSON.stringify(edits)}).find(([key]) => name.includes(key)) ?? [];
    for (const [path, content] of Object.entries(files)) {
      fs.mkdirSync(require('node:path').dirname(path), { recursive: true });
      if (content === null) fs.rmSync(path);
      else fs.writeFileSync(path, Buffer.from(content));
    }`;
  writeFileSync(join(folder, 'fixer.cjs'), script);
  writeFileSync(join(folder, 'calls'), '');
  return {
    command: `node ${join(folder, 'fixer.cjs')}`,
    /** The input of each call so far. */
    calls: () =>
      readFileSync(join(folder, 'calls'), 'utf8')
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
  };
}

/** Runs `proctor fix` with a `scriptedFixer`, and gathers all that came of it. */
export async function fixWith(project: Project, edits: Record<string, Files>, ...args: string[]) {
  const fixer = scriptedFixer(edits);
  const { code, stdout, stderr } = await proctor(project, [
    'fix',
    '--json',
    '--fixer-command',
    fixer.command,
    ...args,
  ]);
  if (code === 2) throw new Error(stderr);
  return { code, ref: JSON.parse(stdout), calls: fixer.calls(), ...lastRun(project) };
}
