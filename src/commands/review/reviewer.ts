import { instructionMaterial } from '../../agent/instructions.js';
import { descriptionOf } from '../../agent/intent-material.js';
import { Tree } from '../../agent/tools/tree.js';
import type { Finding } from '../../formats/finding.js';
import type { Review } from '../../formats/review.js';
import { counted } from '../../formats/text.js';
import { UserError } from '../../formats/user-error.js';
import { followed, unchanged, withCarried } from '../../review/carried-findings.js';
import { reviewCommit, type ReviewTask } from '../../review/review.js';
import { noModel } from '../session/open-model.js';
import type { Session } from '../session/session.js';
import type { WorkingCopy } from './working-copy.js';

/** Of AGENTS.md and CLAUDE.md, whose rules a reviewer holds the code to. */
const MAX_RULES_LENGTH = 12_000;

export type ReviewerNeeds = Pick<
  Session,
  'model' | 'repository' | 'config' | 'progress' | 'title' | 'body'
>;

/** What the last review found, and no fix has cured. */
interface Carried {
  /** Each stands until the user edits its file. */
  unfixed: readonly Finding[];
  /** Each stands until anything changes its file. */
  unasked?: readonly Finding[];
}

/** Has the model review the working copy. */
export class Reviewer {
  /** The commit whose lines the findings name. */
  private reviewed: string;

  constructor(
    private readonly session: ReviewerNeeds,
    private readonly copy: Pick<WorkingCopy, 'tip' | 'catchUp'>,
  ) {
    this.reviewed = copy.tip;
  }

  async firstReview(task: ReviewTask): Promise<Review> {
    const review = await this.review(task);
    const failure = review.unreviewed.find(({ reason }) => reason === 'model_error');
    if (!failure || review.score !== null) return review;
    throw new UserError(`The review failed. ${failure.detail}`, 'Nothing was changed.');
  }

  /** Reviews the fixes, with what the user has edited meanwhile. */
  async nextReview(task: ReviewTask, carried?: Carried): Promise<Review> {
    const { repository } = this.session;
    const [{ reviewed }, fixed] = [this, this.copy.tip];
    await this.copy.catchUp();
    const fresh = await this.review(task);
    if (!carried) return fresh;
    const moved = await followed(repository, carried.unfixed, reviewed, fixed);
    return withCarried(fresh, [
      ...(await unchanged(repository, moved, fixed, this.copy.tip)),
      ...(await unchanged(repository, carried.unasked ?? [], reviewed, this.copy.tip)),
    ]);
  }

  /** A finding at the place to which the fixes since its review have moved it. */
  async relocate(finding: Finding): Promise<Finding> {
    const moved = await followed(this.session.repository, [finding], this.reviewed, this.copy.tip);
    return moved[0] ?? finding;
  }

  /** Reviews those of the scope's files that still exist. */
  private async review({ scope, ...task }: ReviewTask): Promise<Review> {
    const { model, repository, config, progress } = this.session;
    if (!model) throw noModel();
    this.reviewed = this.copy.tip;
    const existing = new Set(await repository.paths(this.reviewed));
    const files = [...new Set(scope.files)].filter((file) => existing.has(file));
    progress.step(`Reviewing ${counted(files.length, 'file')}`);
    const tree = new Tree(repository, this.reviewed);
    const background = [
      ...(await instructionMaterial(tree, files, model.redact, MAX_RULES_LENGTH)),
      { name: 'what the change is for', text: descriptionOf(this.session) },
    ];
    const setting = { model, tree, background, concurrency: config.concurrency };
    return reviewCommit(setting, { ...task, scope: { ...scope, files } });
  }
}
