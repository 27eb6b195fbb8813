import type { CheckRunner } from '../checks/check-runner.js';
import type { Check } from '../checks/check.js';
import type { Config } from '../formats/config.js';
import type { PreparedWorktree } from '../workspace/prepared-worktree.js';
import type { Repository } from '../workspace/repository.js';
import type { Change } from './change.js';
import type { Tester } from './tester.js';

/** What it takes to run a change's tests and to judge patches on it. */
export interface TestEnvironment {
  repository: Repository;
  change: Change;
  config: Config;
  worktree: PreparedWorktree;
  tester: Tester;
  /** The commands besides the tests that must pass. */
  checks: readonly Check[];
  /** CI's checks that this run may leave out. Publishing protects their scripts all the same. */
  otherChecks: readonly Check[];
  checkRunner: CheckRunner;
  holdsSecret: (text: string) => boolean;
}
