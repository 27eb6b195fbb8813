import { unfinishedShards, runPath, type Run } from '../formats/run.js';
import { leavesOpen } from './coverage.js';
import { fixPrOpening, fixPrTitle } from './fix-pr.js';
import { awaitPublishing, takeOffer } from './fork.js';
import { code, prose } from './inert.js';
import { compareUrl, pullRequestLink } from './links.js';
import { localCommand } from './local-command.js';
import { blocks } from './markdown.js';
import { isBlameless, tally } from './outcomes.js';
import type { Publication } from './publication.js';

export interface NextStep {
  /** Ends the comment's first line. */
  action: string;
  /** Blocks that say how, when the action alone is not enough. */
  how?: string;
}

/** Enough to recognise the fix by, and few enough for a URL. */
const IDS_IN_COMPARE_LINK = 10;

export function nextStep(run: Run, publication: Publication, repositoryUrl: string): NextStep {
  const heldBack = publication.kind === 'push_off' || publication.kind === 'proposed';
  if (heldBack && run.patches.length === 0) return { action: withoutPatch(run) };
  switch (publication.kind) {
    case 'nothing':
      return { action: withoutPatch(run) };
    case 'opened':
      return { action: merge(run, publication) };
    case 'pr_forbidden':
      return openByHand(run, publication, repositoryUrl);
    case 'fork':
      return publication.offer ? takeOffer(run, publication.offer) : nothingForFork(run);
    case 'push_off':
      return { action: 'Pushing is off, so apply the patches yourself.', how: whereToFind(run) };
    case 'proposed':
      return { action: 'Nothing is pushed until the `stage: publish` job runs.' };
    case 'read_only':
      return readOnly(run, publication.reason);
    case 'stale':
      return { action: `Nothing was published: ${STALE[publication.reason]}` };
    case 'failed':
      return finishPublishing(run, publication);
  }
}

const STALE = {
  closed: 'the pull request was closed during the run.',
  moved: 'the pull request got a new commit during the run, so this result is out of date.',
};

const READ_ONLY = {
  fork: 'A pull request from a fork gets a read-only token and no secrets.',
  token:
    "The job's token is read-only, as Dependabot's is by default. For a fix PR, give the job " +
    '`contents: write` and `pull-requests: write` under `permissions:`.',
};

function withoutPatch(run: Run): string {
  if (run.withheld === 'aborted') return 'Run the tests again.';
  if (run.outcomes.length === 0) {
    if (unfinishedShards(run).length > 0) return 'See which below.';
    return leavesOpen(run) ? 'CI may still be red: see below.' : 'Nothing is left to do.';
  }
  if (isBlameless(run)) return 'See why below.';
  const diagnosed = run.outcomes.some(({ diagnosis }) => diagnosis);
  const byHand = diagnosed ? 'Start from the lines named below' : 'Start from the evidence below';
  switch (run.withheld) {
    case 'no_key':
      if (run.model_fault) return `${byHand}, or correct this: ${prose(run.model_fault, 500)}`;
      return `${byHand}, or get fixes: add the secret \`ANTHROPIC_API_KEY\`, and pass it as \`anthropic-api-key\`.`;
    case 'auto_fix_off':
      return `${byHand}, or set \`auto_fix: true\` in \`.pr-test.yml\`.`;
    case 'needs_approval':
      return 'Comment `/proctor fix` to start it.';
    case 'run_limit':
      return 'Comment `/proctor fix` for another, or raise `max_runs_per_pr`.';
    case 'fix_pr':
      return 'See the original pull request for what is left.';
    case 'other_leg':
    case undefined:
      return `${byHand}.`;
  }
}

function merge(run: Run, fix: Publication & { kind: 'opened' }): string {
  const link = `${fix.draft ? 'draft ' : ''}${pullRequestLink(fix)}`;
  if (unfinishedShards(run).length > 0) return `Until every leg has run, ${link} is unproven.`;
  if (tally(run).confirm > 0) return `Check ${link}, and merge it if it is what you meant.`;
  if (run.fixer === 'undo') return `Merge ${link} only if the lines that it undoes were a slip.`;
  return `Review and merge ${link}.`;
}

type Forbidden = Publication & { kind: 'pr_forbidden' };

/** For the log, which shows no Markdown. */
export function forbiddenWarning(run: Run, pushed: Forbidden, repositoryUrl: string): string {
  return (
    `The branch ${pushed.branch} is pushed, but this repository does not let Actions open pull ` +
    `requests (Settings → Actions → General). Open the fix PR: ${formUrl(run, pushed, repositoryUrl)}`
  );
}

function formUrl(run: Run, { branch, baseRef }: Forbidden, repositoryUrl: string): string {
  return compareUrl(repositoryUrl, {
    base: baseRef,
    head: branch,
    title: fixPrTitle(run),
    body: fixPrOpening(run, IDS_IN_COMPARE_LINK),
  });
}

function openByHand(run: Run, pushed: Forbidden, repositoryUrl: string): NextStep {
  return {
    action: `[Open the fix PR](${formUrl(run, pushed, repositoryUrl)}), then review and merge it.`,
    how:
      `The branch ${code(pushed.branch)} is pushed, but this repository does not let Actions open pull ` +
      'requests. To change that, turn on **Allow GitHub Actions to create and approve pull ' +
      `requests** in [Settings → Actions → General](${repositoryUrl}/settings/actions). ` +
      'PRoctor deletes the branch when this pull request closes, unless it is changed or in use.',
  };
}

function readOnly(run: Run, reason: 'fork' | 'token'): NextStep {
  if (run.patches.length === 0 && isBlameless(run)) {
    return { action: withoutPatch(run) };
  }
  if (reason === 'fork' && run.patches.length > 0) return awaitPublishing(run);
  return {
    action: 'This job cannot push, so run PRoctor on your own machine.',
    how: blocks(localCommand(run.pr_number), READ_ONLY[reason]),
  };
}

/** The usual advice is to add a key or to comment, and neither starts a fixer for a fork. */
function nothingForFork(run: Run): NextStep {
  if (run.withheld === undefined || run.withheld === 'aborted' || isBlameless(run)) {
    return { action: withoutPatch(run) };
  }
  return {
    action: 'Start from the evidence below, or run PRoctor on your own machine.',
    how: localCommand(run.pr_number),
  };
}

function finishPublishing(run: Run, failure: Publication & { kind: 'failed' }): NextStep {
  const pushed =
    failure.branch === undefined ? '' : `The branch ${code(failure.branch)} is pushed. `;
  return {
    action: 'Publishing failed: finish it with `stage: publish`.',
    how: blocks(
      `> ${prose(failure.problem, 1000)}`,
      `${pushed}The result is saved in ${code(runPath(run.run_id))} (the \`run-dir\` output). Run the ` +
        'action on that folder with `stage: publish`: no test or model runs again. The folder ' +
        'ends with the job unless a step uploads it; if it is gone, run the job again.',
    ),
  };
}

function whereToFind(run: Run): string {
  return (
    `They are in ${code(`${runPath(run.run_id)}patches/`)}, in the action's \`run-dir\`, and ` +
    'apply in order with `git apply --3way`.'
  );
}
