import { posix } from 'node:path';
import { inAllLanguages } from '../languages/index.js';
import { couldNotStart, type Exit } from '../workspace/process.js';
import type { Unavailable } from './check.js';
import { preCommit } from './pre-commit.js';
import type { ToolCall } from './tool-call.js';

/** How shells and launchers say that a program is not there. */
const MISSING = [
  /(?:^|: )(?<name>[^\s:]+): (?:command )?not found$/gm,
  /^(?:make(?:\[\d+\])?|xargs|env|.*: line \d+): '?(?<name>[^\s:']+)'?: No such file or directory$/gm,
  ...inAllLanguages(({ errors }) => errors?.missingTool),
  /^Executable `(?<name>.+)` not found$/gm,
];
const NO_NETWORK =
  /Could not resolve host|Failed to establish a new connection|failure in name resolution|dial tcp: lookup |getaddrinfo (ENOTFOUND|EAI_AGAIN)\b/;
const NO_SUCH_PACKAGE =
  /No matching distribution found|\bENOTCACHED\b|No plugin found for prefix|Plugin \S+ or one of its dependencies could not be resolved/;
const NO_SUCH_TASK = /\bMissing script: \S|^make: \*\*\* No rule to make target [`'][^']+'\. /m;
const HOOKS_NOT_INSTALLED = /^An unexpected error has occurred: CalledProcessError/m;

export function because(reason: string, remedy: string): Unavailable {
  return { status: 'unavailable', reason, remedy };
}

/**
 * Why a run says nothing about the code. A check may pass for want of its tool too, as
 * `test -z "$(goimports -l .)"` does.
 */
export function whyUnavailable(exit: Exit, calls: readonly ToolCall[]): Unavailable | undefined {
  if (exit.timedOut)
    return because('It ran out of time.', 'Raise `suite_timeout_seconds` in .pr-test.yml.');
  const missing = MISSING.flatMap((pattern) =>
    [...exit.output.matchAll(pattern)].map(({ groups }) => posix.basename(groups?.name ?? '')),
  );
  for (const { checker, program } of calls) {
    const name = missing.find((one) => [program, checker.name.toLowerCase()].includes(one));
    if (name) return because(`\`${name}\` is not installed.`, checker.install);
  }
  if (exit.code === 0) return undefined;
  const [name] = missing;
  if (name !== undefined || couldNotStart(exit)) {
    const program = name === undefined ? 'A program that it calls' : `\`${name}\``;
    return because(
      `${program} is not installed.`,
      'Install it, or add a step to `setup` that does.',
    );
  }
  if (NO_SUCH_TASK.test(exit.output)) {
    return because('This commit lacks the script that it calls.', 'Merge the base branch in.');
  }
  if (HOOKS_NOT_INSTALLED.test(exit.output)) {
    return because('pre-commit could not install its hooks.', preCommit.install);
  }
  const cannotDownload = because(
    'It could not download what it needs.',
    'Run it where it can reach its registry.',
  );
  if (NO_NETWORK.test(exit.output)) return { ...cannotDownload, isOffline: true };
  return NO_SUCH_PACKAGE.test(exit.output) ? cannotDownload : undefined;
}
