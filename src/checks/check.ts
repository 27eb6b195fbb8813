import type { CheckerKind } from '../languages/checker.js';
import type { Command } from '../shell/command.js';
import type { Lock } from '../workspace/provision/locks.js';

/** A command that must exit 0. */
export interface Check {
  name: string;
  run: string;
  /** A command that mends what `run` finds. Known tools need none. */
  fix?: string;
  /** From the root, which is `.`. */
  directory: string;
  /** As in a workflow: `bash`, `sh`, or a template such as `bash -l {0}`. */
  shell?: string;
  env?: Record<string, string>;
  /** All that `run` reaches, in order. With no known tool among them, only the exit code counts. */
  commands: readonly Command[];
  /** The earlier checks of its job whose output it may read. */
  builds?: readonly Check[];
  /** It is a build whose output the tests may read. */
  feedsTests?: boolean;
  /** Tools that the base's CI does not run. What they find on the base is not an old fault. */
  newTools?: readonly string[];
  /** Set when the check is of a lock file, which its package manager judges and mends. */
  lock?: Lock;
}

export interface Diagnostic {
  tool: string;
  kind: CheckerKind;
  /** From the root. */
  path?: string;
  /** None when the whole file is at fault, as with a formatter or a generator. */
  line?: number;
  column?: number;
  rule?: string;
  message: string;
  /** It is a line of output that the tool's reader does not know. */
  isUnread?: true;
}

export interface Unavailable {
  status: 'unavailable';
  reason: string;
  remedy: string;
  /** It needs a network that is not there. */
  isOffline?: true;
}

export type CheckResult = ({ status: 'passed' } | { status: 'failed' } | Unavailable) & {
  output: string;
  diagnostics: Diagnostic[];
};

export function describeDiagnostic({ path, line, rule, message }: Diagnostic): string {
  const place = path && (line === undefined ? `${path}:` : `${path}:${line}:`);
  return [place, rule, message].filter(Boolean).join(' ');
}
