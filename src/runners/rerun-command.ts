import { soleCommand } from '../shell/read.js';
import { shellWords } from '../workspace/shell-words.js';
import { ADAPTERS } from '../languages/index.js';
import type { Suite } from './suite.js';
import type { TestCase } from './test-case.js';

/** A command that runs one test, for a person to paste at the repository's root. */
export function rerunCommand(suite: Suite, { selector: target }: TestCase): string {
  const adapter = ADAPTERS.find(({ name }) => name === target?.runner);
  const rerun = target && adapter?.rerun(target);
  if (!target || !adapter || !rerun) return within(suite.directory, suite.command);
  const { program, selection } = rerun;
  const { slot } = suite;
  if (slot?.runner !== target.runner || slot.folder !== target.folder)
    return within(target.folder, `${program} ${shellWords(selection)}`);
  // Cargo's selection brings the `--` with it.
  const rest = selection.includes('--') ? slot.after.replace(' --', '') : slot.after;
  return within(suite.directory, `${slot.before} ${shellWords(selection)}${rest}`);
}

/** A command that runs a check, for a person to paste at the repository's root. */
export function checkCommand(check: {
  run: string;
  directory: string;
  env?: Record<string, string>;
}): string {
  return within(check.directory, asOneCommand(check));
}

/** A step of a workflow, which stops at its first failing line, as a command for any shell. */
export function asOneCommand({
  run,
  env = {},
}: {
  run: string;
  env?: Record<string, string>;
}): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${shellWords([value])}`);
  const script = run.trim();
  const command = soleCommand(script) ? script : `bash -ec ${shellWords([script])}`;
  return variables.length === 0 && !script.includes('\n')
    ? script
    : [...variables, command].join(' ');
}

/** The same after the project's build, whose output the test may read. */
export function afterBuild(build: Pick<Suite, 'directory' | 'command'>, command: string): string {
  const step = within(build.directory, build.command.trim());
  return `${grouped(step)} && ${grouped(command)}`;
}

function within(directory: string, command: string): string {
  if (directory === '.') return command;
  return `cd ${shellWords([directory])} && ${grouped(command)}`;
}

function grouped(command: string): string {
  return soleCommand(command) ? command : `(${command})`;
}
