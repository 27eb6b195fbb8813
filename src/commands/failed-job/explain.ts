import { inWords } from '../../formats/text.js';
import type { JobPlan } from '../../ci/job-plan.js';
import type { CheckReport } from '../../formats/run.js';
import type { Failure } from '../../proof/failure.js';
import { headOf } from '../../workspace/checkout.js';
import type { Session } from '../session/session.js';
import type { PlannedJob } from './plan.js';

type Needs = Pick<Session, 'checkout' | 'testEnvironment'>;

export const ASK_FOR_ACCESS = 'with `actions: read`, PRoctor can tell which step failed';

const list = (names: readonly string[]): string => inWords(names.map((name) => `"${name}"`));

/** Why the failed step is none that a fix could be proven against. */
export function whyNotRunAgain({ failed }: JobPlan): string | undefined {
  if (failed?.kind === 'setup') {
    return `The set-up step "${failed.title}" failed, so there is nothing to test a fix with.`;
  }
  if (failed?.kind !== 'uncovered') return undefined;
  const reason = failed.reason.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
  return `The step "${failed.title}" failed, and PRoctor does not run it again: ${reason}`;
}

/** Why the job is red, although the change breaks nothing that PRoctor ran on its commit. */
export async function whyNothingFails(
  session: Needs,
  { failed }: JobPlan,
  { baseRef, checks }: { baseRef: string; checks: readonly CheckReport[] },
): Promise<string> {
  const named = (status: CheckReport['status']): string =>
    list(checks.filter((check) => check.status === status).map(({ name }) => name));
  const merged = await failingOnceMerged(session, checks);
  if (merged !== undefined) {
    return `"${merged}" fails only once this branch is merged with ${baseRef}, so merge ${baseRef} into it and push, and PRoctor can try a fix.`;
  }
  if (named('pre_existing')) {
    return `${named('pre_existing')} fails on ${baseRef} too, and this pull request adds no fault to it.`;
  }
  if (named('unavailable')) {
    return `${named('unavailable')} cannot run here, so a set-up step may have failed.`;
  }
  return failed
    ? `The step "${failed.title}" failed, but nothing failed when PRoctor ran the tests and checks again.`
    : `Nothing failed of what PRoctor ran again, so the failure is flaky or in another step; ${ASK_FOR_ACCESS}.`;
}

/** On `pull_request` the job ran on a merge commit, while fixes are made on the branch's own. */
async function failingOnceMerged(
  session: Needs,
  reports: readonly CheckReport[],
): Promise<string | undefined> {
  const { repository, change, checks, checkRunner, tester, stage } =
    await session.testEnvironment();
  const merge = await headOf(session.checkout);
  if ((await repository.treeOf(merge)) === (await repository.treeOf(change.head))) return undefined;
  return stage('test', 'Running the steps on the merge commit', async () => {
    for (const [index, check] of checks.entries()) {
      if (reports[index]?.status !== 'pass') continue;
      if ((await checkRunner.run(check, merge)).status === 'failed') return check.name;
    }
    const { cases } = await tester.suite(merge);
    return cases.find(({ status }) => status === 'fail')?.name;
  });
}

/** What a fix was not checked against. Across several jobs, publishing says the rest. */
export function noteOnPartialProof(
  { plan, otherJobs }: PlannedJob,
  { runsNoTests, shard }: Pick<Session, 'runsNoTests' | 'shard'>,
  { checks, isMatrix }: { checks: readonly CheckReport[]; isMatrix: boolean },
): string[] {
  const steps = [
    ...plan.unchecked.map(({ step }) => step),
    ...checks.filter(({ status }) => status === 'unavailable').map(({ name }) => name),
  ];
  const isAlone = shard === undefined;
  const gaps = [
    steps.length > 0 && `PRoctor could not run ${list(steps)}`,
    isAlone && runsNoTests && 'it runs no tests',
    isAlone && isMatrix && 'the other legs of its matrix did not run with the fix',
    isAlone && otherJobs.length > 0 && `${list(otherJobs)} of CI's jobs did not run with the fix`,
  ].filter(Boolean);
  const job = isAlone ? 'This job' : `The job ${shard}`;
  return gaps.length > 0 ? [`${job} could check a fix only in part: ${gaps.join('; ')}.`] : [];
}

/** For when other steps fail on the branch's commit, but not the one that turned the job red. */
export function noteOnFailedStep({ failed }: JobPlan, failures: readonly Failure[]): string[] {
  const isCheck = failed?.kind === 'check';
  if (!failed || failed.installs || failures.some(({ check }) => (check !== undefined) === isCheck))
    return [];
  return [
    `The step "${failed.title}" turned the job red, but PRoctor traced no fault in it to this commit.`,
  ];
}
