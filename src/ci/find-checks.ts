import { posix } from 'node:path';
import { mayFeedTests, withBuilds } from '../checks/builds.js';
import type { Check } from '../checks/check.js';
import { withUniqueNames } from '../formats/collections.js';
import type { Config } from '../formats/config.js';
import { UserError } from '../formats/user-error.js';
import { isOutside, type Files } from '../shell/files.js';
import { readCommand } from '../shell/read.js';
import { keyOf, readCi, type Ci, type StepCoverage } from './read-ci.js';

export interface CheckSources {
  config: Pick<Config, 'checks' | 'test_command' | 'suites'>;
  /** The project's folder, from the root. */
  directory: string;
  /** Whether the results of another run were supplied. */
  hasResults?: boolean;
}

/** The checks of a run: those in the config, or else those of CI, unless the user named the tests. */
export function findChecks(files: Files, sources: CheckSources): Ci {
  const { config, directory, hasResults = false } = sources;
  const isOurs = (folder: string): boolean =>
    directory === '.' || `${folder}/`.startsWith(`${directory}/`);
  const outside = `It works outside ${directory}.`;
  const ci = readCi(files);
  for (const step of ci.steps) {
    if (step.kind === 'test' && !step.testFolders?.some(isOurs))
      Object.assign(step, { kind: 'uncovered', reason: outside });
  }
  if (config.checks) {
    const checks = withUniqueNames(config.checks.map((one) => configured(one, directory, files)));
    return replaced(ci, withBuilds(checks), '`checks` in the config does not list it.');
  }
  if (hasResults || config.test_command !== undefined || config.suites.length > 0) {
    return replaced(ci, [], 'The tests are given, so only what `checks` lists is checked.');
  }
  if (directory === '.') return ci;
  const own = ci.checks.filter(({ commands }) => commands.some(({ folder }) => isOurs(folder)));
  return replaced(ci, own, outside);
}

function configured(
  written: NonNullable<Config['checks']>[number],
  project: string,
  files: Files,
): Check {
  const { name = written.run, run, fix, folder, shell, env } = written;
  const directory = posix.join(project, folder, '.').replace(/(?<=.)\/$/, '');
  if (isOutside(folder.startsWith('/') ? folder : directory)) {
    throw new UserError(
      `The repository has no folder ${folder}.`,
      'Correct `folder` under `checks`.',
    );
  }
  const { commands } = readCommand(run, { folder: directory, env, files });
  const feedsTests = mayFeedTests({ run, commands }) || undefined;
  return { name, run, fix, directory, shell, env, commands, feedsTests };
}

/** A step stays covered if the checks in use run all the programs that its own would have. */
function replaced(ci: Ci, checks: Check[], reason: string): Ci {
  const inUse = new Set(checks.flatMap(({ commands }) => commands.map(keyOf)));
  const steps = ci.steps.map((step): StepCoverage =>
    step.needs.every((command) => inUse.has(command))
      ? step
      : { ...step, kind: 'uncovered', reason },
  );
  return { ...ci, checks, steps };
}
