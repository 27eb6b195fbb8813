import { Argument, type Command } from 'commander';
import { options, type SharedOptions } from './options.js';

/** The scope of a review. `what` says what the paths are. */
export function pathsArgument(what = 'files or folders'): Argument {
  return new Argument(
    '[paths...]',
    `${what} (default: uncommitted changes, else the last 3 commits)`,
  );
}

/** Adds the flags of every command that reviews and then fixes. */
export function withFixingOptions(command: Command): Command {
  return command
    .addOption(options.testCommand())
    .addOption(options.fixerCommand())
    .addOption(options.model())
    .addOption(options.maxCostUsd())
    .addOption(options.json());
}

/** Shows what a person needs before the next question. With `--json`, stdout is for the result alone. */
export function showMeanwhile({ json }: SharedOptions, text: string): void {
  (json ? process.stderr : process.stdout).write(`\n${text}\n\n`);
}
