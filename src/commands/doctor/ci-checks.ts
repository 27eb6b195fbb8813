import { join } from 'node:path';
import type { Ci, StepCoverage } from '../../ci/read-ci.js';
import { roleOf } from '../../ci/roles.js';
import type { Command } from '../../shell/command.js';
import { NO_FILES } from '../../shell/files.js';
import { onOneLine } from '../../shell/read.js';
import type { Environment } from '../../workspace/environment.js';
import { statsOf } from '../../workspace/files.js';
import { lineage } from '../../workspace/provision/paths.js';
import { checksOn, type Check } from './check.js';
import { isAbsent, within } from './project-checks.js';

/** A step of CI, as `doctor --json` lists it. */
export type CiStep = Omit<StepCoverage, 'needs' | 'testFolders' | 'testCommands'> & {
  covered: boolean;
};

export function ciStepsOf({ steps }: Ci): CiStep[] {
  return steps.map(({ workflow, job, name, kind, reason }) => {
    return { workflow, job, name, kind, covered: kind === 'check' || kind === 'test', reason };
  });
}

/** A line for each check that a run would make. */
export function describeChecks({ checks }: Ci, root: string, env: Environment): Check[] {
  const { ok, warning } = checksOn('checks');
  return checks.map(({ run, directory, commands }) => {
    const line = `\`${onOneLine(run)}\`${within(directory)}`;
    const program = commands.find((command) => lacksProgram(command, root, env))?.launch[0];
    return program === undefined
      ? ok(line)
      : warning(
          `${line} needs ${program}, which is not on the PATH. It cannot start unless the run installs it.`,
        );
  });
}

/** Package scripts, tox, nox and pre-commit bring their own programs. */
function lacksProgram(command: Command, root: string, env: Environment): boolean {
  const {
    launch: [program = ''],
    via,
    folder,
    isFollowed,
  } = command;
  if (via.some(({ kind }) => kind !== 'recipe' && kind !== 'shell-script')) return false;
  if (!isFollowed && roleOf(command, NO_FILES).kind === 'harmless') return false;
  const isInVenv = lineage(folder).some((one) =>
    ['.venv', 'venv'].some((venv) => statsOf(join(root, one, venv, 'bin', program))),
  );
  return !isInVenv && isAbsent(program, env);
}
