import { heldCredential } from '../../agent/access.js';
import type { Config } from '../../formats/config.js';
import type { Withheld } from '../../formats/run.js';
import { UserError } from '../../formats/user-error.js';
import { isAutomatic, type Trigger } from '../../github/events.js';
import type { PullRequest } from '../../github/pull-requests.js';
import { stemOf } from '../../publish/branch-names.js';
import type { Status } from '../../publish/markers.js';
import { forkRefusal, helpReply } from '../../report/replies.js';
import type { Declined, PullRequestRequest } from './request.js';

export function declined(reason: string, reply?: string): Declined {
  return { kind: 'declined', reason, reply };
}

export function outOfDate({ number }: PullRequest): Declined {
  return declined(`Pull request #${number} has a new commit, so this run is out of date.`);
}

/** Why the pull request's code must not run, or need not. */
export function whyDecline(
  pr: PullRequest,
  { trigger, stage, modelAccess }: Pick<PullRequestRequest, 'trigger' | 'stage' | 'modelAccess'>,
): Declined | undefined {
  if (trigger.kind === 'comment' && trigger.command.verb === 'help') {
    return declined('The comment asks for help.', helpReply());
  }
  if (!pr.open || trigger.kind === 'closed') {
    return declined(`Pull request #${pr.number} is closed, so nothing is fixed or published.`);
  }
  if ('headSha' in trigger && trigger.headSha !== undefined && trigger.headSha !== pr.headSha) {
    return outOfDate(pr);
  }
  if (!pr.fromFork || publishesForForks({ trigger, stage })) return undefined;
  // Only `pull_request` takes a job's secrets away for a fork, unless a setting gives them back.
  if (trigger.kind !== 'pull_request') {
    const reason = `Pull request #${pr.number} comes from a fork, whose code must not run beside secrets.`;
    return declined(reason, forkRefusal(pr.number));
  }
  const held = heldCredential(modelAccess);
  if (!held) return undefined;
  throw new UserError(
    `Pull request #${pr.number} comes from a fork, and this job holds ${held}.`,
    'Turn off "Send secrets to workflows from pull requests", or leave it unset for forks.',
  );
}

/** The one kind of job that has a write token for a fork's pull request, and runs none of its code. */
export function publishesForForks({
  trigger,
  stage,
}: Pick<PullRequestRequest, 'trigger' | 'stage'>): boolean {
  return trigger.kind === 'workflow_run' && stage === 'publish';
}

/** Why the tests run but no fixer does. */
export function whyWithhold(
  { pr, trigger, status }: { pr: PullRequest; trigger: Trigger; status?: Status },
  config: Pick<Config, 'require_approval' | 'max_runs_per_pr'>,
): Withheld | undefined {
  // A fix PR is known by its branch, since a person opens it where Actions may not.
  if (stemOf(pr.headRef) !== undefined) return 'fix_pr';
  if (!isAutomatic(trigger)) return undefined;
  if (config.require_approval) return 'needs_approval';
  return (status?.runs ?? 0) >= config.max_runs_per_pr ? 'run_limit' : undefined;
}

/** Dependabot's runs get a read-only token, unless the workflow asks for more. */
export function mayBeReadOnly(pr: PullRequest, trigger: Trigger): boolean {
  return trigger.kind === 'pull_request' && pr.author.login === 'dependabot[bot]';
}

/** GitHub keeps secrets from the runs of forks and of Dependabot, which is nobody's mistake. */
export function lacksKeyByDesign(
  pr: PullRequest,
  { trigger, modelAccess }: Pick<PullRequestRequest, 'trigger' | 'modelAccess'>,
): boolean {
  return pr.fromFork || (mayBeReadOnly(pr, trigger) && !heldCredential(modelAccess));
}
