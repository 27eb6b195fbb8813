import { roleOf } from '../../runners/file-roles.js';
import type { Command } from '../../shell/command.js';
import type { Files } from '../../shell/files.js';
import { readCommand } from '../../shell/read.js';

export interface SuiteCommand {
  directory: string;
  command: string;
}

/** The scripts, recipes and configuration that commands reach. Tests are not among them. */
export function filesOfCommands(suites: readonly SuiteCommand[], files?: Files): string[] {
  return suites
    .flatMap(({ directory, command }) => readCommand(command, { folder: directory, files }).files)
    .filter((path) => roleOf(path) !== 'test' || /\.(ba)?sh$|(^|\/)run[^/]*$/.test(path));
}

/** The shell scripts and recipes through which these commands are reached. */
export function scriptsBehind(commands: readonly Command[]): string[] {
  return commands.flatMap(({ via }) =>
    via.filter(({ kind }) => kind !== 'package-script').map(({ file }) => file),
  );
}

/** Letter case counts for nothing. */
export function isAmong(path: string, paths: readonly string[]): boolean {
  return paths.some((other) => other.toLowerCase() === path.toLowerCase());
}
