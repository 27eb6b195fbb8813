import { readFile, writeFile } from 'node:fs/promises';
import { relative } from 'node:path';
import type { Finding } from '../../formats/finding.js';
import { readReview, type ReviewFile } from '../../formats/review-file/read.js';
import type { FixCounts, ReviewFixResult } from '../../formats/review-results.js';
import {
  gapsIn,
  isFixed,
  SEVERITIES,
  withSeverity,
  type AcceptedFix,
  type FixAttempt,
  type Review,
} from '../../formats/review.js';
import { UserError } from '../../formats/user-error.js';
import { shortSha } from '../../report/links.js';
import { findingCommitMessage } from '../../report/review-commit.js';
import { renderFixReport, renderReviewFile } from '../../report/review-file.js';
import { fixedEarlier, trailerFor } from '../../review/fixed-earlier.js';
import { filesOfPhase } from '../../review/planning.js';
import { withStanding } from '../../review/review.js';
import { existingFiles } from '../../review/scope.js';
import { backupPath, commitScopeOf, type Target } from '../../review/target.js';
import { UncommittedFixes } from '../../review/uncommitted-fixes.js';
import { commitFile } from '../../workspace/commit-to-checkout.js';
import type { ReviewEngine } from './engine.js';
import { writePaper } from './papers.js';

interface Pass {
  pass: number;
  /** The code before and after it. */
  from: string;
  to: string;
  fixes: FixAttempt[];
  outOfScope: Finding[];
}

/** The steps of `review-fix`, with the files and commits that they leave. */
export class FixPasses {
  /** Where the reviews that were replaced are kept, oldest first. */
  readonly backups: string[] = [];
  private readonly commits: ReviewFixResult['commits'] = [];
  private readonly scope: string;
  private readonly first: ReviewFile;
  private last: Pass = { pass: 0, from: '', to: '', fixes: [], outOfScope: [] };

  constructor(
    private readonly engine: ReviewEngine,
    private readonly target: Target,
    /** The review as it now stands on disk. */
    public review: ReviewFile,
  ) {
    this.scope = commitScopeOf(target, review);
    this.first = review;
  }

  /** Worst first, one commit each, and then the report. */
  async fix(findings: readonly Finding[], pass: number): Promise<FixAttempt[]> {
    const { checkout, repository, folder, progress } = this.engine.session;
    progress.step(`Pass ${pass}`);
    const findEarlier = await fixedEarlier(checkout.git, this.review);
    const uncommitted = new UncommittedFixes(checkout, repository, this.review);
    const from = this.engine.tip;
    const fixes: FixAttempt[] = [];
    const fixed = new Map<Finding, AcceptedFix>();
    for (const finding of withSeverity(findings, ...SEVERITIES)) {
      const fix =
        (await findEarlier(finding)) ??
        (await uncommitted.find(finding, from)) ??
        (await this.fixAndCommit(finding));
      fixes.push(fix);
      if (!isFixed(fix)) continue;
      fixed.set(finding, fix);
      if (fix.commit) await this.noteCommit(fix.commit);
    }
    for (const [finding, fix] of fixed) await uncommitted.note(finding, fix, this.engine.tip);
    const outOfScope = this.review.findings.filter((finding) => !findings.includes(finding));
    this.last = { pass, from, to: this.engine.tip, fixes, outOfScope };

    const reviewPath = relative(checkout.root, this.target.reviewPath);
    const report = { counts: this.counts, fixes, tests: await this.engine.tests(), reviewPath };
    await writePaper(folder, this.target.reportPath, renderFixReport(report, this.stamp));
    return fixes;
  }

  /** As deep and as wide as the first review. Only a whole review replaces the one on disk. */
  async reviewAgain(nextPass: number): Promise<Review> {
    const { reviewPath, reportPath } = this.target;
    const { folder, headSha } = this.engine.session;
    const scope = { files: await this.filesToReview(), since: headSha };
    const fresh = await this.engine.review({ scope, depth: this.first.depth });
    if (gapsIn(fresh).length > 0) return fresh;
    const review = withStanding(fresh, await this.stillStanding());
    for (const path of [reviewPath, reportPath]) {
      await writePaper(folder, backupPath(path, nextPass), await readFile(path));
    }
    this.backups.push(backupPath(reviewPath, nextPass));
    await writePaper(folder, reviewPath, renderReviewFile(review, this.stamp));
    this.review = await readReview(reviewPath);
    return review;
  }

  /** Where the project does not say, it is committed unless git ignores it. */
  async commitReport(commitDocs: boolean | undefined): Promise<void> {
    const { checkout, repository, headSha, progress } = this.engine.session;
    const path = relative(checkout.root, this.target.reportPath);
    if (path.startsWith('../') || commitDocs === false) return;
    // Unlike other commands, this one takes no pathspec magic, not even "literal".
    const git = checkout.git.withEnv({ GIT_LITERAL_PATHSPECS: '0' });
    const ignored = await git.lookUp(['check-ignore', '--no-index', '--', `./${path}`]);
    if (ignored !== undefined && commitDocs === undefined) return;

    const committed = await repository.read(headSha, path);
    if (committed && this.isRepeat(committed)) {
      await writeFile(this.target.reportPath, committed);
      return;
    }
    const content = await readFile(this.target.reportPath, 'utf8');
    const message = `docs(${this.scope}): add code review fix report\n`;
    const result = await commitFile(checkout, repository, { path, content, message });
    if ('commit' in result) await this.noteCommit(result.commit);
    else progress.warn(`The report is not committed: ${result.refused}.`);
  }

  async listingCommitsOnError<T>(task: () => Promise<T>): Promise<T> {
    try {
      return await task();
    } catch (error) {
      for (const { commit, subject } of this.commits) {
        this.engine.session.progress.warn(`Already committed: ${shortSha(commit)} ${subject}`);
      }
      throw error;
    }
  }

  async result(): Promise<
    FixCounts & Pick<ReviewFixResult, 'fixes' | 'commits' | 'tests' | 'usage'>
  > {
    const { engine, commits } = this;
    const tests = await engine.tests();
    return { ...this.counts, fixes: this.last.fixes, commits, tests, usage: engine.usage };
  }

  private async fixAndCommit(written: Finding): Promise<FixAttempt> {
    const { engine } = this;
    const { repository, headSha } = engine.session;
    const [file = null] = await existingFiles(repository, engine.tip, [written.file ?? '']);
    if (file === null && written.file !== null && !/\*|\/$/.test(written.file)) {
      const detail = `There is no file ${written.file} in the repository.`;
      return { finding: written, outcome: 'no_fixer', detail };
    }
    const fix = await engine.fix({ ...written, file: file ?? written.file }, { since: headSha });
    if (!isFixed(fix)) return fix;
    const trailer = trailerFor(this.review, { ...fix, finding: written });
    return engine.commit(fix, findingCommitMessage(this.scope, fix, trailer));
  }

  /** The fix of another finding in its file is no cure for a skipped one. The user's edit may be. */
  private async stillStanding(): Promise<Finding[]> {
    const { from, to, fixes, outOfScope } = this.last;
    const skipped = fixes.flatMap((fix) => (isFixed(fix) ? [] : fix.finding));
    return [
      ...(await this.unchangedSince(to, skipped)),
      ...(await this.unchangedSince(from, outOfScope)),
    ];
  }

  private async unchangedSince(commit: string, findings: readonly Finding[]): Promise<Finding[]> {
    const { repository } = this.engine.session;
    const changed = await repository.changedPaths(commit, this.engine.tip);
    const placed = await Promise.all(
      findings.map(async (finding) => {
        const [file] = await existingFiles(repository, commit, [finding.file ?? '']);
        return { ...finding, file: file ?? finding.file };
      }),
    );
    return placed.filter(({ file }) => !changed.includes(file ?? ''));
  }

  private async filesToReview(): Promise<string[]> {
    const { checkout, repository } = this.engine.session;
    const { phase: number, folder } = this.target;
    const sources = [
      () => this.first.files,
      () => (number === undefined ? [] : filesOfPhase(checkout, { number, folder })),
      () => this.first.findings.flatMap(({ file }) => file ?? []),
    ];
    for (const source of sources) {
      const files = await existingFiles(repository, this.engine.tip, await source());
      if (files.length > 0) return files;
    }
    throw new UserError('The review names no file to review again.', 'Add `files_reviewed_list`.');
  }

  /** This run has added nothing to what the committed report tells. */
  private isRepeat(report: Buffer): boolean {
    const { status, fixed } = this.counts;
    const marks = this.last.fixes.map((fix) =>
      isFixed(fix) && fix.commit ? shortSha(fix.commit) : `### ${fix.finding.id}:`,
    );
    return [`status: ${status}\n`, `fixed: ${fixed}\n`, ...marks].every((mark) =>
      report.includes(mark),
    );
  }

  private async noteCommit(commit: string): Promise<void> {
    if (this.commits.some((known) => known.commit === commit)) return;
    const { git } = this.engine.session.checkout;
    const subject = await git.text(['log', '-1', '--no-show-signature', '--format=%s', commit]);
    this.commits.push({ commit, subject });
  }

  private get counts(): FixCounts {
    const { pass, fixes } = this.last;
    const fixed = fixes.filter(isFixed).length;
    const skipped = fixes.length - fixed;
    const status = skipped === 0 ? 'all_fixed' : fixed > 0 ? 'partial' : 'none_fixed';
    return { status, findings_in_scope: fixes.length, fixed, skipped, iteration: pass };
  }

  private get stamp(): { phase?: string; at: Date } {
    return { phase: this.scope === 'review' ? undefined : this.scope, at: new Date() };
  }
}
