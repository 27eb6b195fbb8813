import { basename } from 'node:path';
import { checkerFor } from '../checks/catalog.js';
import { compareCheck } from '../checks/compare.js';
import { readCi, type Ci } from '../ci/read-ci.js';
import type { CheckReport, Coverage } from '../formats/run.js';
import { idInShard } from '../formats/shard.js';
import { checkId, summarize, type TestResults } from '../formats/test-results.js';
import { comparableBase } from '../proof/change.js';
import type { TestEnvironment } from '../proof/environment.js';
import {
  checkFailure,
  firstFaultOf,
  noteOnPreexisting,
  noteOnUnavailable,
} from '../proof/failing-checks.js';
import type { Failure } from '../proof/failure.js';
import { lastNumberAmong } from '../repair/numbering.js';
import { readInCommit } from '../shell/files.js';
import type { Session } from './session/session.js';

export interface Checked {
  /** The checks that the change turned red. */
  failures: Failure[];
  coverage: Coverage;
  /** On the checks that are red, or cannot run, through no fault of the change. */
  notes: string[];
}

/** Runs each check on the head, and where it fails, on the base. */
export async function runChecks(
  session: Pick<Session, 'ci' | 'testEnvironment' | 'folder'>,
  /** Results that `proctor test` wrote may hold ids of checks already. */
  supplied?: TestResults,
  /** Whether their failures are to be re-run. A stale lock file may be what causes them. */
  reproduces = false,
): Promise<Checked> {
  const ci = await session.ci();
  const reports: CheckReport[] = [];
  const coverage = { checks: reports, not_covered: notCovered(ci.steps) };
  const checked: Checked = { failures: [], coverage, notes: [] };
  // Supplied results alone call for no scratch copy.
  if (supplied && !reproduces && ci.checks.length === 0) return checked;

  const environment = await session.testEnvironment();
  const { checks, checkRunner, change, config, stage, progress, shard } = environment;
  const since = config.fix_pre_existing ? undefined : comparableBase(change);
  const newTools = ci.checks.length > 0 ? await toolsAddedToCi(environment) : [];
  const lastNumber = lastNumberAmong(supplied?.items ?? [], 'c');
  for (const [index, check] of checks.map((one) => ({ ...one, newTools })).entries()) {
    const { name, run: command, directory } = check;
    const id = idInShard(shard, checkId(lastNumber + index + 1));
    const comparison = await stage('checks', `Checking ${name}`, () =>
      compareCheck(checkRunner, check, since, change.head),
    );
    await session.folder.writeText(`logs/check-${index + 1}.log`, comparison.result.output);
    reports.push({ name, command, directory, status: STATUSES[comparison.status] });
    switch (comparison.status) {
      case 'passed':
        break;
      case 'introduced':
        progress.detail(`${id} ${name} fails: ${firstFaultOf(comparison)}`);
        checked.failures.push(checkFailure(id, check, { commit: change.head, since }, comparison));
        break;
      case 'preexisting':
        checked.notes.push(noteOnPreexisting(check, comparison.result));
        break;
      case 'unavailable':
        checked.notes.push(noteOnUnavailable(check, comparison));
    }
  }
  return checked;
}

/** A change that makes CI run a new tool turns CI red with every fault that the tool finds. */
async function toolsAddedToCi({ repository, change }: TestEnvironment): Promise<string[]> {
  const { base, head, files } = change;
  if (!base || !files.some(({ path }) => path.startsWith('.github/workflows/'))) return [];
  const toolsAt = async (commit: string): Promise<string[]> =>
    (await readInCommit(repository, commit, readCi)).checks
      .flatMap(({ commands }) => commands)
      .flatMap((command) => checkerFor(command)?.name ?? []);
  const before = await toolsAt(base);
  return (await toolsAt(head)).filter((tool) => !before.includes(tool));
}

const STATUSES = {
  passed: 'pass',
  introduced: 'fail',
  preexisting: 'pre_existing',
  unavailable: 'unavailable',
} as const;

export function notCovered(steps: Ci['steps']): Coverage['not_covered'] {
  return steps
    .filter(({ kind }) => kind === 'uncovered')
    .map(({ workflow, job, name, reason }) => ({
      step: [basename(workflow), job, name].filter(Boolean).join(' / '),
      reason,
    }));
}

/** The results, with an item for each failing check. */
export function withChecks(results: TestResults, { failures }: Checked): TestResults {
  if (failures.length === 0) return results;
  const items = [...failures.map(({ result }) => result), ...results.items];
  return { ...results, items, summary: summarize(items) };
}
