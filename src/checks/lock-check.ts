import { plainText } from '../formats/text.js';
import type { PreparedWorktree } from '../workspace/prepared-worktree.js';
import { couldNotStart, type Exit } from '../workspace/process.js';
import type { Lock, Relocked } from '../workspace/provision/locks.js';
import { describeFailure } from '../workspace/provision/steps.js';
import type { Repository } from '../workspace/repository.js';
import type { CheckRun } from './check-runner.js';
import type { Check, Unavailable } from './check.js';
import { because } from './unavailable.js';

/** How package managers say that the registry is out of reach, is down, or wants a login. */
const NO_REGISTRY = [
  /\b(ENOTFOUND|EAI_AGAIN|ECONN(REFUSED|RESET)|ETIMEDOUT|ENETUNREACH|ENOTCACHED)\b|socket hang up/,
  /ERR_PNPM_(META_FETCH_FAIL|NO_OFFLINE)|offline mode|network was disabled|error sending request/,
  /after connection broken|Could not (resolve host|connect to server)|dial tcp/,
  /\b50\d \(?(Service|Bad|Gateway|Internal)|401 Unauthorized|Invalid authentication/,
];
const ERROR_LINE = /\berror\b|ERR[_!]|\bBecause |YN00(?!00)/i;
/** Lines that do not say why, or that differ from run to run. */
const NOISE = /^\s*(npm )?warn|YN0000|[/\\]_logs[/\\]/i;
const MAX_REASON = 400;

/** A check for each lock file that its manager refuses, or cannot verify. */
export async function lockChecks(
  worktree: PreparedWorktree,
  commit: string,
  repository: Repository,
): Promise<Check[]> {
  const checks: Check[] = [];
  for (const lock of worktree.doubtfulLocks.keys()) {
    const { path, verify, directory } = lock;
    if ((await runLockCheck(lock, commit, worktree, repository)).status !== 'passed')
      checks.push({ name: `${path} is up to date`, run: verify, directory, commands: [], lock });
  }
  return checks;
}

/** As with a generator, the files that the package manager writes are at fault, and are the fix. */
export async function runLockCheck(
  lock: Lock,
  commit: string,
  worktree: PreparedWorktree,
  repository: Repository,
): Promise<CheckRun> {
  const { tool } = lock;
  // A sound lock file may pass without a registry, so the base's pass would blame the change.
  const onHead = worktree.doubtfulLocks.get(lock);
  const answer =
    onHead && whyUnverified(tool, onHead)
      ? { ...onHead, locked: commit }
      : await worktree.relock(commit, lock, 'if-stale');
  const { complaint, failedStep, locked } = answer;
  const run = {
    left: locked,
    isExplained: true,
    guessed: new Set<never>(),
    sources: new Map<never, never>(),
    output: [complaint, failedStep && describeFailure(failedStep)].filter(Boolean).join('\n'),
    diagnostics: [],
  };
  const failing = (paths: string[], message: string): CheckRun => ({
    ...run,
    status: 'failed',
    diagnostics: paths.map((path) => ({ tool, kind: 'generated', path, message })),
  });
  if (!failedStep) {
    if (!complaint) return { ...run, status: 'passed' };
    return failing(await repository.changedPaths(commit, locked), 'is out of date');
  }
  const unavailable = whyUnverified(tool, answer);
  if (unavailable) return { ...run, ...unavailable };
  // The build then fails with the same error, and is the problem to fix.
  if (lock.isFetchedByBuild) return { ...run, status: 'passed' };
  const fault = complaint ? `is out of date, and ${tool} cannot renew it` : `is refused by ${tool}`;
  return failing([lock.path], `${fault}: ${reasonIn(failedStep.exit)}`);
}

function whyUnverified(tool: string, { complaint, failedStep }: Relocked): Unavailable | undefined {
  if (complaint !== undefined || !failedStep) return undefined;
  const { exit } = failedStep;
  if (exit.timedOut)
    return because(`${tool} ran out of time.`, 'Raise `suite_timeout_seconds` in .pr-test.yml.');
  if (couldNotStart(exit))
    return because(`${tool} is not installed.`, 'Install it, or add a step to `setup` that does.');
  return NO_REGISTRY.some((pattern) => pattern.test(exit.output))
    ? because(`${tool} could not reach its registry.`, 'Run PRoctor where it can.')
    : undefined;
}

/** The package manager's own words from its first error on, on one line. */
function reasonIn({ output, timedOut }: Exit): string {
  if (timedOut) return 'it ran out of time';
  const lines = plainText(output)
    .split('\n')
    .filter((line) => !NOISE.test(line));
  const first = lines.findIndex((line) => ERROR_LINE.test(line));
  const reason = lines
    .slice(Math.max(first, 0))
    .join(' ')
    .replace(/npm (error|ERR!)( notarget)?|(?<=.)Traceback \(most.*/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return reason.length > MAX_REASON ? reason.slice(0, MAX_REASON).replace(/\S*$/, '…') : reason;
}
