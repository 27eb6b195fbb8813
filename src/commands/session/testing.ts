import type { Ci } from '../../ci/read-ci.js';
import type { Run } from '../../formats/run.js';
import type { RepairEnvironment } from '../../repair/environment.js';
import type { PreparedWorktree } from '../../workspace/prepared-worktree.js';
import { findCi } from './find-ci.js';
import { openTester, type Equipment } from './open-tester.js';
import { stopwatch } from './stopwatch.js';
import type { OpenSubject } from './subject.js';

/** The part of a session that runs the repository's code. Nothing is prepared until it is asked for. */
export interface Testing {
  /** The checks, and what else CI does. */
  ci: () => Promise<Ci>;
  /** Prepares the worktree on the first call, as that can take minutes. */
  testEnvironment: () => Promise<RepairEnvironment>;
  /** What has run so far, as `run.json` tells of it. */
  testFacts: () => Promise<Pick<Run, 'suites' | 'isolated' | 'test_runs' | 'timings'>>;
}

interface TestingSettings extends Omit<Equipment, 'opened'> {
  signal: AbortSignal;
  shard?: string;
  hasResults: boolean;
  /** Set when the run may leave out some of CI's checks: the subject that has them all. */
  withAllChecks?: OpenSubject;
}

export function openTesting(
  subject: OpenSubject,
  { signal, shard, hasResults, withAllChecks, ...equipment }: TestingSettings,
): Testing & { close: () => Promise<void> } {
  const { repository, change, config } = subject;
  const { progress, secrets, shell } = equipment;
  const { timings, ...watch } = stopwatch(progress);
  const opened: PreparedWorktree[] = [];
  let found: Promise<Ci> | undefined;
  let environment: Promise<RepairEnvironment> | undefined;

  const ci = (): Promise<Ci> => (found ??= findCi(subject, hasResults));
  const prepare = async (): Promise<RepairEnvironment> => ({
    ...{ repository, change, config, progress, signal, shard, ...watch },
    ...(await openTester(subject, await ci(), { ...equipment, opened })),
    otherChecks: withAllChecks ? (await findCi(withAllChecks, false)).checks : [],
    holdsSecret: secrets.appearIn,
  });
  return {
    ci,
    testEnvironment: () =>
      (environment ??= watch.stage('workspace', 'Preparing a scratch copy', prepare)),
    async testFacts() {
      const tester = (await environment)?.tester;
      const suites = tester?.suites.map(({ directory, command }) => ({ directory, command })) ?? [];
      return { suites, isolated: shell.isolated, test_runs: tester?.runs, timings };
    },
    async close() {
      for (const worktree of opened) await worktree.close();
    },
  };
}
