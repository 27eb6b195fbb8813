import type { Checker } from '../languages/checker.js';
import { LANGUAGES } from '../languages/index.js';
import { textOf, type Command } from '../shell/command.js';
import { OTHER_LINTERS, type Linter } from './other-linters.js';
import { preCommit } from './pre-commit.js';
import { treeComparison } from './tree-comparison.js';

export const CHECKERS: readonly Checker[] = [
  ...LANGUAGES.flatMap(({ checkers }) => checkers),
  preCommit,
  treeComparison,
];

/** Every tool whose settings and suppressions are known. */
export const LINTERS: readonly Linter[] = [...CHECKERS, ...OTHER_LINTERS];

type Words = Pick<Command, 'program' | 'args'>;

export interface Recognised {
  checker: Checker;
  /** The tool's own name, which `go run` or a variable may hide. */
  program: string;
  /** The command's arguments that start it, such as `run` and a Go package. */
  starter: string[];
  subcommand: string[];
  args: string[];
}

export function checkerFor(command: Words): Checker | undefined {
  return recognise(command)?.checker;
}

export function linterFor(command: Command): Linter | undefined {
  return checkerFor(command) ?? OTHER_LINTERS.find((one) => one.command.test(textOf(command)));
}

/** Whether it is a formatter that rewrites files, and so fails only if a comparison follows. */
export function onlyWrites(command: Words): boolean {
  const found = recognise(command);
  return found?.checker.writes?.test(found.args.join(' ')) ?? false;
}

export function recognise(command: Words): Recognised | undefined {
  const isGoTool = command.program === 'go' && ['run', 'tool'].includes(command.args[0] ?? '');
  const at = isGoTool ? command.args.findIndex((arg, index) => index > 0 && arg[0] !== '-') : -1;
  const program = (command.args[at] ?? command.program).replace(/^.*[/})]|@[^/]*$/g, '');
  const rest = command.args.slice(at + 1);
  if (rest.some((arg) => /^(--?version|--help)$/.test(arg))) return undefined;
  const line = [program, ...rest].join(' ');
  for (const checker of CHECKERS) {
    const words = checker.command.exec(line)?.[0].split(' ').slice(1);
    if (!words) continue;
    const starter = command.args.slice(0, at + 1);
    return { checker, program, starter, subcommand: words, args: rest.slice(words.length) };
  }
  return undefined;
}
