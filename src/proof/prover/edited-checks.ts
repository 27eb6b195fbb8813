import { regenerates } from '../../checks/rewrites.js';
import { readInCommit } from '../../shell/files.js';
import type { TestEnvironment } from '../environment.js';
import type { Failure } from '../failure.js';
import { filesOfCommands, isAmong, type SuiteCommand } from '../rules/command-files.js';
import { withoutReformatted } from '../rules/reformatted.js';

/** What must exit 0 besides the tests. */
export function otherCommandsOf({
  tester,
  checks,
}: Pick<TestEnvironment, 'tester' | 'checks'>): SuiteCommand[] {
  return [
    ...tester.otherCommands,
    ...checks
      .filter(({ lock }) => !lock)
      .map(({ directory, run }) => ({ directory, command: run })),
  ];
}

/**
 * Doubts every fix once a patch has changed a file that the build or a check runs. That
 * may be the product, so it is not protected. But it may be the check, whose pass then proves nothing.
 * A generator often runs the product, so its files count only when its own failure was cured.
 */
export async function doubtOnEditedCheck(
  environment: TestEnvironment,
  tip: string,
  cured: readonly Failure[],
): Promise<string[]> {
  const {
    repository,
    tester,
    change: { head },
  } = environment;
  const checks = environment.checks.filter(
    (one) => !regenerates(one) || cured.some(({ check }) => check?.name === one.name),
  );
  const called = await readInCommit(repository, head, (files) =>
    filesOfCommands(otherCommandsOf({ tester, checks }), files),
  );
  if (called.length === 0) return [];
  const changes = (await repository.changes(head, tip)).filter(({ path }) => isAmong(path, called));
  const edited = (await withoutReformatted(changes))[0]?.path;
  return edited === undefined
    ? []
    : [`The patches change ${edited}, which the build or a check runs, so no fix is proven.`];
}
