/** What a command of a language's tools does. Each pattern is tried on the program and its arguments. */
export interface CommandTable {
  /** Any command of its package managers. */
  manager?: RegExp[];
  /** Runs tests, with a runner that has no adapter. */
  test?: RegExp[];
  /** Would run tests, but is told not to. */
  skipsTests?: RegExp[];
  /** Builds. Its output is not read. */
  build?: RegExp[];
  /** Builds what it needs, and so depends on no earlier step. */
  buildsForItself?: RegExp[];
  /** Builds for a target that a CI job has to install first. */
  crossBuild?: RegExp[];
  /** Only generates, copies or removes files of the project. */
  writesProject?: RegExp[];
  /** Only prints or reports. */
  harmless?: RegExp[];
  /** Installs the project's dependencies. */
  install?: RegExp[];
  /** Installs something outside the project. */
  globalInstall?: RegExp[];
  /** Changes a tool's settings for the whole machine. */
  changesMachine?: RegExp[];
  /** Writes or removes the files that its arguments name. */
  changesFiles?: RegExp[];
  startsContainer?: RegExp[];
  /** Publishes, though no word of the command says so. */
  publishes?: RegExp[];
}

/** By a GitHub action's name: the command that it comes down to, with the action's own defaults. */
export type ActionTable = Record<
  string,
  (inputs: Partial<Record<string, string>>) => string | undefined
>;

/** These programs, with any arguments. `names` is a pattern, such as `npm|pnpm`. */
export function programs(names: string): RegExp {
  return new RegExp(`^(${names})( |$)`);
}

/** These package managers, as they install into the project. */
export function installingWith(names: string): RegExp {
  return new RegExp(`^(${names})( -\\S+( [^-]\\S*)?)* (ci|i|install|add|sync|venv)( |$)`);
}

/** These tools, as they install or remove a program. */
export function installingGloballyWith(names: string): RegExp {
  return new RegExp(`^(${names})( -\\S+)* (b?install|uninstall|get|sync)\\b`);
}

/** These tools, as they change their own settings or log in. */
export function configuring(names: string): RegExp {
  return new RegExp(`^(${names}) (config|set|login|link|env -w)\\b`);
}
