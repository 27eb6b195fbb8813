import type { Command, Exit, Running } from './process.js';

export type ShellOptions = Partial<Omit<Command, 'argv' | 'signal' | 'launcher'>> & { cwd: string };

/** Runs repository code: without secrets, and isolated where the system allows it. */
export interface Shell {
  /** The environment that each command starts from. `options.env` adds to it. */
  readonly env: Readonly<Record<string, string>>;
  /** A string goes to `sh -c`; a list is run as it is. Nothing that it started outlives it. */
  run(command: string | readonly string[], options: ShellOptions): Promise<Exit>;
  /** As `run`, but what the command leaves running lives until `stop`. */
  start(command: string | readonly string[], options: ShellOptions): Running;
}
