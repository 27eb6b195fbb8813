import { findChecks } from '../ci/find-checks.js';
import type { Config, ConfigOverrides } from '../formats/config.js';
import type { Run } from '../formats/run.js';
import { dependencyChangesIn, isKnownDependencyFile } from '../proof/dependencies/changes.js';
import {
  configuresAny,
  toolsUpgradedBy,
  UPGRADABLE_TOOLS,
} from '../proof/dependencies/tool-settings.js';
import { scriptsBehind } from '../proof/rules/command-files.js';
import type { RecheckRules } from '../proof/recheck.js';
import { detectSuites } from '../runners/detect.js';
import { filesIn, readInCommit } from '../shell/files.js';
import { readCommand } from '../shell/read.js';
import { atCommit, readConfig } from '../workspace/read-config.js';
import { DEPTHS, type PullRequestCommits } from '../workspace/remote.js';
import type { Repository } from '../workspace/repository.js';
import type { Secrets } from '../workspace/secrets.js';
import { Worktree } from '../workspace/worktree.js';

/** This job's own inputs, which are trusted as the run folder is not. */
export interface RuleSources {
  /** The project's folder, relative to the repository's root. */
  directory: string;
  overrides: ConfigOverrides;
  secretsFor: (config: Config) => Secrets;
}

/** The merge base takes a deeper fetch, and only the rules on dependencies need it. */
export function depthsFor({ patches }: Pick<Run, 'patches'>): string[] {
  const concernsPackages = (path: string): boolean =>
    isKnownDependencyFile(path) || configuresAny(UPGRADABLE_TOOLS, path);
  return patches.some(({ files }) => files.some(concernsPackages)) ? DEPTHS : ['--depth=1'];
}

export async function publishingRules(
  repository: Repository,
  { head, baseTip, mergeBase = head }: PullRequestCommits,
  run: Pick<Run, 'suites' | 'checks'>,
  { directory, overrides, secretsFor }: RuleSources,
): Promise<RecheckRules> {
  const { config } = await readConfig(atCommit(repository, baseTip), directory, overrides);
  // What a test command calls is protected, so the folder may add to the commands but drop none.
  const { path } = await Worktree.add(repository, head);
  const suites = [...detectSuites(path, directory, config), ...run.suites];
  const build = config.build === undefined ? [] : [{ directory, command: config.build }];
  const ci = await readInCommit(repository, baseTip, (files) =>
    findChecks(files, { config, directory }),
  );
  const found = ci.checks.map((check) => ({ directory: check.directory, command: check.run }));
  const checks = [...found, ...(run.checks ?? [])];
  const files = filesIn(path);
  const commands = checks.flatMap(
    (check) => readCommand(check.command, { folder: check.directory, files }).commands,
  );
  const dependencies = dependencyChangesIn(await repository.changes(mergeBase, head));
  const policy = {
    protectedPaths: config.protected_paths,
    suites,
    checks: [...build, ...checks],
    checkScripts: scriptsBehind(commands),
    upgradedTools: toolsUpgradedBy(dependencies),
    holdsSecret: secretsFor(config).appearIn,
  };
  return { config, policy, dependencies };
}
