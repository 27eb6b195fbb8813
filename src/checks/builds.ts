import { isCommand } from '../languages/index.js';
import { textOf } from '../shell/command.js';
import { checkerFor } from './catalog.js';
import type { Check } from './check.js';

const NAMES_A_BUILD = /\b(build|compile)\b/;
const EMITS = /^tsc\b(?!.*--noEmit)/;

/** Whether a check may leave files that a later step reads. */
export function isBuild({ run, commands }: Pick<Check, 'run' | 'commands'>): boolean {
  if (commands.some((command) => checkerFor(command)?.kind === 'generated')) return false;
  // A script with such a name most likely has `noEmit` in its tsconfig.json.
  const onlyChecks = /type|check|lint|test/.test(run);
  return (
    NAMES_A_BUILD.test(run) ||
    commands
      .map(textOf)
      .some((text) => isCommand('build', text) || (EMITS.test(text) && !onlyChecks))
  );
}

/** Whether tests that come after the check may read what it builds. */
export function mayFeedTests(check: Pick<Check, 'run' | 'commands'>): boolean {
  return isBuild(check) && !isCommand('buildsForItself', check.run);
}

/** Gives each of the checks of one job the builds that come before it. */
export function withBuilds<T extends Check>(checks: readonly T[]): T[] {
  const linked: T[] = [];
  for (const check of checks) {
    const builds = mayReadBuild(check) ? linked.filter(isBuild) : [];
    linked.push(builds.length > 0 ? { ...check, builds } : check);
  }
  return linked;
}

function mayReadBuild({ commands }: Check): boolean {
  return commands.some(
    (command) =>
      !command.isFollowed &&
      checkerFor(command)?.kind !== 'format' &&
      !isCommand('buildsForItself', textOf(command)),
  );
}
