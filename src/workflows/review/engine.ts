import { instructionMaterial } from '../../agent/instructions.js';
import { descriptionOf } from '../../agent/intent-material.js';
import type { Model } from '../../agent/model.js';
import type { Tier } from '../../agent/models.js';
import { Tree } from '../../agent/tools/tree.js';
import type { FixTask } from '../../fixers/fixer.js';
import type { Finding } from '../../formats/finding.js';
import {
  gapsIn,
  isFixed,
  type AcceptedFix,
  type FixAttempt,
  type Review,
  type TestStanding,
} from '../../formats/review.js';
import { runPath, NO_USAGE, type Usage } from '../../formats/run.js';
import { counted, firstLine } from '../../formats/text.js';
import { UserError } from '../../formats/user-error.js';
import { mapChange } from '../../proof/change-map.js';
import type { Candidate } from '../../proof/gate/rule.js';
import { testEditsOf } from '../../proof/gate/test-edits.js';
import { shortSha } from '../../report/links.js';
import { whyUnfixed } from '../../report/review-words.js';
import { reviewCommit, type ReviewTask } from '../../review/review.js';
import { existingFiles, isPaperwork, type Scope } from '../../review/scope.js';
import { commitPatch } from '../../workspace/commit-to-checkout.js';
import { deliverUnlessEdited } from '../../workspace/deliver.js';
import type { Environment } from '../../workspace/environment.js';
import { fileNameOf } from '../../workspace/run-folder.js';
import { chooseFixer, type ChosenFixer } from '../session/choose-fixer.js';
import type { Session } from '../session/session.js';
import { gateFix, testStanding } from './gate.js';

/** Of AGENTS.md and CLAUDE.md, whose rules a reviewer holds the code to. */
const MAX_RULES_LENGTH = 12_000;

export function noKey(where: 'local' | 'action' = 'local'): UserError {
  const setting = where === 'local' ? 'ANTHROPIC_API_KEY' : 'the `anthropic-api-key` input';
  return new UserError('A review needs a model.', `Set ${setting}.`);
}

/**
 * Reviews, and fixes findings through the gate. The workflows decide only which files, which
 * findings and how often. Locally, each accepted fix goes into the user's files at once.
 */
export class ReviewEngine {
  /** The code with all accepted fixes. */
  tip: string;
  readonly accepted: Candidate[] = [];
  /** Where the accepted patches of a local run are kept, from the repository's root. */
  readonly patchFiles: string[] = [];
  readonly rejected: { id: string; patch: Buffer }[] = [];
  private readonly candidates = new Map<Finding, Candidate>();
  private hasBegun = false;

  constructor(
    readonly session: Session,
    private readonly env: Environment,
    private readonly fixerTier?: Tier,
  ) {
    this.tip = session.change.head;
  }

  get usage(): Usage {
    return this.session.model?.usage ?? NO_USAGE;
  }

  get fixer(): ChosenFixer {
    const fixer = chooseFixer(this.session, this.fixerTier);
    if (fixer) return fixer;
    throw new UserError('There is no fixer.', 'Set ANTHROPIC_API_KEY, or pass --fixer-command.');
  }

  /** The first call runs the baseline. */
  tests(): Promise<TestStanding> {
    return testStanding(this.session, this.tip);
  }

  /** Reviews those of the scope's files that still exist. */
  async review({ scope, ...task }: ReviewTask): Promise<Review> {
    const { repository, config, progress } = this.session;
    const { model } = this;
    await this.catchUp();
    const files = await existingFiles(repository, this.tip, scope.files);
    progress.step(`Reviewing ${counted(files.length, 'file')}`);
    const tree = new Tree(repository, this.tip);
    const background = [
      ...(await instructionMaterial(tree, files, model.redact, MAX_RULES_LENGTH)),
      {
        name: 'what the change is for',
        text: descriptionOf({ ...this.session, diff: '', hunks: [] }),
      },
    ];
    const setting = { model, tree, background, concurrency: config.concurrency };
    const review = await reviewCommit(setting, { ...task, scope: { ...scope, files } });

    const failure = gapsIn(review).find(({ reason }) => reason === 'model_error');
    if (failure && review.score === null && !this.hasBegun) {
      throw new UserError(`The review failed. ${failure.detail}`, 'Nothing was changed.');
    }
    this.hasBegun = true;
    return review;
  }

  /** One finding at a time, so that each fix is made on, and tested with, those before it. */
  async fix(finding: Finding, scope: Pick<Scope, 'since'>): Promise<FixAttempt> {
    const { progress } = this.session;
    this.hasBegun = true;
    progress.step(`Fixing ${finding.id}: ${finding.title}`);
    const attempt = await this.attempt(finding, scope.since);
    progress.detail(isFixed(attempt) ? firstLine(attempt.detail) : whyUnfixed(attempt));
    return attempt;
  }

  /** Commits an accepted fix on the user's branch, without any of their own work. */
  async commit<Fix extends AcceptedFix>(fix: Fix, message: string): Promise<Fix> {
    const { checkout, repository, progress } = this.session;
    const patch = this.candidates.get(fix.finding)?.patch;
    if (!patch) throw new Error(`${fix.finding.id} has no accepted fix.`);
    const result = await commitPatch(checkout, repository, { patch, message });
    if ('refused' in result) return { ...fix, uncommitted: result.refused };
    progress.detail(`Committed ${shortSha(result.commit)} ${firstLine(message)}`);
    return { ...fix, commit: result.commit };
  }

  /** Makes a patch that passed the gate the new tip. Says why not, if the user's edit is in its way. */
  async land(candidate: Candidate): Promise<string | undefined> {
    const { checkout, repository, folder, runId } = this.session;
    const obstacle =
      this.isLocal && (await deliverUnlessEdited(checkout, repository, candidate, this.env));
    if (obstacle) {
      await this.keepRejected(candidate.id, candidate.patch);
      return `${obstacle} The patch is in ${runPath(runId)}rejected/.`;
    }
    const name = `${this.accepted.push(candidate)}-${candidate.id}`;
    // It may have replaced uncommitted work, of which there is then no other copy.
    if (this.isLocal) {
      await folder.writePatch(name, candidate.patch);
      this.patchFiles.push(`${runPath(runId)}patches/${fileNameOf(name)}.patch`);
    }
    this.tip = candidate.commit;
    return undefined;
  }

  async keepRejected(id: string, patch: Buffer): Promise<void> {
    this.rejected.push({ id, patch });
    await this.session.folder.writeRejected(id, patch);
  }

  private async attempt(finding: Finding, since: string): Promise<FixAttempt> {
    const { secrets } = this.session;
    const gated = await gateFix(
      this.session,
      this.fixer.propose,
      await this.taskFor(finding, since),
    );
    if (gated.kind === 'refused') {
      if (gated.patch) await this.keepRejected(finding.id, gated.patch);
      return { finding, outcome: gated.outcome, detail: secrets.redact(gated.detail) };
    }

    const { candidate, tested } = gated;
    const obstacle = await this.land(candidate);
    if (obstacle) return { finding, outcome: 'file_changed', detail: obstacle };
    this.candidates.set(finding, candidate);
    const edits = testEditsOf(candidate.changes);
    return {
      finding,
      outcome: edits.length > 0 ? 'test_updated' : tested ? 'fixed' : 'fixed_unverified',
      detail: secrets.redact(candidate.rationale),
      files: candidate.changes.map(({ path }) => path),
      test_edits: edits.map(({ file, before, after }) => ({
        file,
        before: secrets.redact(before),
        after: secrets.redact(after),
      })),
    };
  }

  private async taskFor(finding: Finding, since: string): Promise<Omit<FixTask, 'whyProtected'>> {
    const { repository, title, body, signal } = this.session;
    const { hunks } = mapChange(await repository.changes(since, this.tip), undefined);
    const intent = { title, body, diff: await repository.diff(since, this.tip), hunks };
    return {
      id: finding.id,
      problem: { kind: 'finding', finding },
      intent,
      from: this.tip,
      signal,
    };
  }

  /** Takes in what the user has edited since the last review. */
  private async catchUp(): Promise<void> {
    if (!this.isLocal || !this.hasBegun) return;
    const { checkout, repository } = this.session;
    const now = await repository.snapshot(checkout);
    if (!(await repository.changedPaths(this.tip, now)).every(isPaperwork)) this.tip = now;
  }

  private get isLocal(): boolean {
    return this.session.prNumber === undefined;
  }

  private get model(): Model {
    if (this.session.model) return this.session.model;
    throw noKey();
  }
}
