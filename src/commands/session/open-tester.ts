import { posix } from 'node:path';
import { CheckRunner } from '../../checks/check-runner.js';
import { lockChecks } from '../../checks/lock-check.js';
import type { Ci } from '../../ci/read-ci.js';
import { LANGUAGES } from '../../languages/index.js';
import type { TestEnvironment } from '../../proof/environment.js';
import { Tester } from '../../proof/tester.js';
import { detectSuites } from '../../runners/detect.js';
import { asOneCommand } from '../../runners/rerun-command.js';
import type { Suite } from '../../runners/suite.js';
import { PreparedWorktree, type Preparation } from '../../workspace/prepared-worktree.js';
import type { RunFolder } from '../../workspace/run-folder.js';
import type { OpenSubject } from './subject.js';

export type Equipment = Pick<
  Preparation,
  'shell' | 'secrets' | 'progress' | 'remote' | 'mayLackDependencies'
> & {
  folder: RunFolder;
  /** Gets the worktree as soon as there is one to close. */
  opened: PreparedWorktree[];
};

/** Prepares the worktree, and finds the suites in it. */
export async function openTester(
  { repository, checkout, change, directory, config, runsNoTests }: OpenSubject,
  { checks, testSteps }: Ci,
  { folder, opened, ...equipment }: Equipment,
): Promise<Pick<TestEnvironment, 'worktree' | 'tester' | 'checks' | 'checkRunner'>> {
  const suitesIn = (root: string): Suite[] =>
    runsNoTests ? [] : detectSuites(root, directory, config);
  const worktree = await PreparedWorktree.open({
    ...equipment,
    mayLackDependencies: equipment.mayLackDependencies && checks.length > 0,
    repository,
    checkout,
    config,
    languages: LANGUAGES,
    commit: change.head,
    base: change.base,
    directories: [directory, ...config.suites.map((suite) => posix.join(directory, suite.folder))],
    detectDirectories: (root) => [...suitesIn(root), ...checks].map((one) => one.directory),
  });
  opened.push(worktree);
  const isGuessed = !runsNoTests && config.test_command === undefined && config.suites.length === 0;
  const isOurs = (step: { directory: string }): boolean =>
    directory === '.' || step.directory === directory;
  const fallbacks = (isGuessed ? testSteps.filter(isOurs) : []).flatMap((step) =>
    detectSuites(worktree.path, step.directory, { ...config, test_command: asOneCommand(step) }),
  );
  const checkRunner = new CheckRunner(worktree, repository);
  const builds = config.build === undefined ? checks.filter(({ feedsTests }) => feedsTests) : [];
  const tester = new Tester({
    repository,
    worktree,
    suites: worktree.installError ? [] : suitesIn(worktree.path),
    fallbacks: worktree.installError ? [] : fallbacks,
    build: (commit) => checkRunner.build(builds, commit),
    limits: config,
    redact: equipment.secrets.redact,
    saveLog: (name, text) => folder.writeText(`logs/${name}`, text),
  });
  // A stale lock file goes first, so that the other fixes are made on top of its fix.
  const all = [...(await lockChecks(worktree, change.head, repository)), ...checks];
  return { worktree, tester, checks: all, checkRunner };
}
