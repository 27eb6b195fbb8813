import type { GitHub } from '../github/client.js';
import type { PullRequest } from '../github/pull-requests.js';
import { asRecoverable } from '../publish/recoverable-errors.js';
import { diagnoseUnfixed } from '../repair/diagnose-unfixed.js';
import { repair } from '../repair/repair.js';
import { triageFailures } from '../repair/triage-failures.js';
import { findCheckout } from '../workspace/checkout.js';
import type { RunFolder } from '../workspace/run-folder.js';
import {
  ASK_FOR_ACCESS,
  noteOnFailedStep,
  noteOnPartialProof,
  whyNothingFails,
  whyNotRunAgain,
} from './failed-job/explain.js';
import { planFailedJob, type FailedJob, type PlannedJob } from './failed-job/plan.js';
import { greenReports } from './failed-job/reports.js';
import { fix, type FixRequest } from './fix.js';
import { findFailures } from './fix/find-failures.js';
import { readInputs } from './fix/inputs.js';
import { choosePolicy } from './fix/policy.js';
import { declined } from './pull-request/policy.js';
import type { Declined, PullRequestRequest } from './pull-request/request.js';
import { NoTests } from './run-tests.js';
import { recordRun } from './session/record-run.js';
import { withSession } from './session/session.js';

/** `fix` as the last step of a job that has failed. The job's own steps are the tests and checks. */
export async function fixInJob(
  github: GitHub,
  { baseRef }: PullRequest,
  job: FailedJob,
  request: FixRequest & Pick<PullRequestRequest, 'workspace' | 'stage'>,
): Promise<RunFolder | Declined> {
  const { cwd, env, signal, progress } = request;
  const checkout = await findCheckout(cwd, env, signal).catch(asRecoverable);
  if (checkout instanceof Error) {
    return declined(`The job failed with no checkout in ${cwd}, so there is nothing to fix.`);
  }
  const planned = await planFailedJob(github, job, { ...request, root: checkout.root });
  if (!planned) {
    progress.detail(
      `No workflow in the checkout has the job "${job.id}", so the project's own tests are run.`,
    );
    return (await fix(request)).folder;
  }
  const reason = whyNotRunAgain(planned.plan);
  if (reason && !planned.plan.failed?.installs) return declined(reason);
  return repairSteps(planned, { ...request, job, baseRef }).catch((error: unknown) => {
    if (!(error instanceof NoTests)) throw error;
    return declined('The job failed, but PRoctor found no test or check in it to run again.');
  });
}

async function repairSteps(
  planned: PlannedJob,
  { job, baseRef, ...request }: FixRequest & { job: FailedJob; baseRef: string },
): Promise<RunFolder | Declined> {
  const { plan, shard, isLeftToOtherLeg } = planned;
  const inputs = { ...(await readInputs(request)), isLeftToOtherLeg };
  // A job that only checks may never have installed the dependencies.
  const mayLackDependencies = plan.tests.length === 0 && plan.failed !== undefined;
  return withSession({ ...request, shard, jobPlan: plan, mayLackDependencies }, async (session) => {
    const environment = await session.testEnvironment().catch(asRecoverable);
    // Of the reasons for a failed install, a stale lock file is the one that a patch can mend.
    const reason = whyNotRunAgain(plan);
    if (reason && (environment instanceof Error || !environment.checks.some(({ lock }) => lock)))
      return declined(reason);
    if (environment instanceof Error) {
      if (plan.failed) throw environment;
      session.progress.detail(environment.message);
      return declined(
        `The project cannot be set up here, so a set-up step may have failed; ${ASK_FOR_ACCESS}.`,
      );
    }
    const { selection, fixing, ...policy } = await choosePolicy(session, inputs);
    const found = await findFailures(session, {
      ...inputs,
      supplied: await greenReports(session, plan),
    });
    const { checks = [] } = found.facts;
    if ('result' in found)
      return declined(await whyNothingFails(session, plan, { baseRef, checks }));

    const problems = await triageFailures(environment, found.failures, selection);
    if (
      !plan.failed &&
      problems.every(({ failure }) =>
        /environment|pre_existing/.test(failure.excuse?.outcome ?? ''),
      )
    ) {
      return declined(
        `The failing tests are not traced to this change, so a set-up step may have failed or ${baseRef} is red too; ${ASK_FOR_ACCESS}.`,
      );
    }
    const { lastTestNumber } = found;
    const repaired = await repair(environment, problems, { fixing, lastTestNumber });
    const result = await diagnoseUnfixed(environment, repaired);

    const isMatrix = Object.keys(job.matrix ?? {}).length > 0;
    session.notes.push(
      ...noteOnFailedStep(plan, found.failures),
      ...(result.accepted.length > 0
        ? noteOnPartialProof(planned, session, { checks, isMatrix })
        : []),
    );
    const facts = { ...found.facts, ...policy.facts, job: job.id, not_covered: plan.unchecked };
    return (await recordRun(session, { workflow: 'fix', ...facts }, result)).folder;
  });
}
