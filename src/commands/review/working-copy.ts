import { isAccepted } from '../../formats/outcome.js';
import type { AcceptedFix, FixOutcome, SuiteSummary } from '../../formats/review.js';
import { patchIdOf, runPath, withdrawn } from '../../formats/run.js';
import { firstLine, shortSha } from '../../formats/text.js';
import type { Candidate, Patch } from '../../proof/rules/rule.js';
import { Prover } from '../../proof/prover.js';
import { leaveUncovered, type Fixing, type RepairPolicy } from '../../repair/policy.js';
import type { Problem } from '../../repair/problem.js';
import { repair } from '../../repair/repair.js';
import { describePatch, type RepairResult } from '../../repair/result.js';
import { isPlanOrReview } from '../../review/scope.js';
import type { TestCase } from '../../runners/test-case.js';
import { commitPatch } from '../../workspace/commit-to-checkout.js';
import { deliverUnlessEdited } from '../../workspace/deliver.js';
import type { Environment } from '../../workspace/environment.js';
import { fileNameOf } from '../../workspace/run-folder.js';
import { redactedCopy } from '../../workspace/secrets.js';
import type { Session } from '../session/session.js';
import { summarizeSuite } from './suite-summary.js';

export type CopyNeeds = Pick<Session, 'checkout' | 'repository' | 'change' | 'prNumber'> &
  Pick<Session, 'testEnvironment' | 'runId' | 'folder' | 'secrets' | 'progress'>;

/** `isBlocked`: the user's own edit kept a proven patch out. Its problems are then `bad_patch`. */
type LandedResult = RepairResult & { isBlocked: boolean };

/** The code with all the patches of a run. Locally, each goes into the user's files once proven. */
export class WorkingCopy {
  tip: string;
  readonly accepted: Candidate[] = [];
  /** Where the accepted patches of a local run are kept, from the repository's root. */
  readonly paths: string[] = [];
  private readonly refusedIds: string[] = [];
  private readonly flaky: TestCase[] = [];
  private readonly doubts = new Set<string>();
  private fromHead: Prover | undefined;

  constructor(
    private readonly session: CopyNeeds,
    private readonly env: Environment,
  ) {
    this.tip = session.change.head;
  }

  /** Repairs problems on the code as it is now, and lands the proven patches. */
  async repair(problems: readonly Problem[], policy: RepairPolicy): Promise<LandedResult> {
    const environment = await this.session.testEnvironment();
    const prover = new Prover(environment, this.tip);
    const result = await repair(environment, problems, policy, prover);
    this.flaky.push(...result.flaky);
    for (const doubt of result.doubts) this.doubts.add(doubt);
    for (const patch of result.refused) await this.saveRefused(patch);

    const obstacles = await this.landAll(result.accepted);
    const outcomes = result.outcomes.map((one) => {
      const detail = obstacles.get(patchIdOf(one));
      return detail === undefined ? one : withdrawn(one, 'bad_patch', detail);
    });
    return { ...result, outcomes, isBlocked: obstacles.size > 0 };
  }

  /** As `repair`, for one finding or weak test. */
  async repairOne(problem: Problem, fixing: Fixing): Promise<FixOutcome> {
    const policy = { fixing, triageUncovered: leaveUncovered };
    const { outcomes, accepted, isBlocked } = await this.repair([problem], policy);
    const { redact } = this.session.secrets;
    const { outcome = 'gave_up', detail = '' } = redactedCopy(outcomes, redact)[0] ?? {};
    if (!isAccepted(outcome)) return { outcome: isBlocked ? 'file_changed' : outcome, detail };
    const [patch] = redactedCopy(accepted.map(describePatch), redact);
    if (!patch) throw new Error(`${problem.id} is ${outcome}, and has no patch.`);
    const { rationale, files, test_edits } = patch;
    return { outcome, reason: detail, detail: rationale, files, test_edits };
  }

  /** Commits a fix on the user's branch, without any of their own work. The fix then says how that went. */
  async commit(fix: AcceptedFix, message: string): Promise<void> {
    const { checkout, repository, progress } = this.session;
    const patch = this.accepted.findLast(({ id }) => id === fix.finding.id)?.patch;
    if (!patch) throw new Error(`${fix.finding.id} has no accepted fix.`);
    const result = await commitPatch(checkout, repository, { patch, message });
    if ('refused' in result) fix.uncommitted = result.refused;
    else fix.commit = result.commit;
    if (fix.commit) progress.detail(`Committed ${shortSha(fix.commit)} ${firstLine(message)}`);
  }

  /** The tests on a commit, against those that the run began with. The first call runs those. */
  async tests(commit = this.tip): Promise<SuiteSummary> {
    const environment = await this.session.testEnvironment();
    this.fromHead ??= new Prover(environment);
    const doubts = commit === this.fromHead.start ? [] : [...this.doubts];
    return summarizeSuite(environment, this.fromHead, { commit, doubts, flaky: this.flaky });
  }

  /** Takes in what the user has edited meanwhile. */
  async catchUp(): Promise<void> {
    if (!this.isLocal) return;
    const { checkout, repository } = this.session;
    const now = await repository.snapshot(checkout);
    if (!(await repository.changedPaths(this.tip, now)).every(isPlanOrReview)) this.tip = now;
  }

  /** Says, by id, why a patch did not land. Each was proven on top of those before it. */
  private async landAll(stack: readonly Candidate[]): Promise<Map<string, string>> {
    const obstacles = new Map<string, string>();
    let obstacle: string | undefined;
    for (const candidate of stack) {
      obstacle ??= await this.land(candidate);
      if (obstacle === undefined) continue;
      await this.saveRefused(candidate);
      const folder = `${runPath(this.session.runId)}rejected/`;
      obstacles.set(candidate.id, `${obstacle} The patch is in ${folder}.`);
    }
    return obstacles;
  }

  private async land(candidate: Candidate): Promise<string | undefined> {
    const { checkout, repository, folder, runId } = this.session;
    if (this.isLocal) {
      // Saved first: it may replace uncommitted work, of which there is then no other copy.
      const name = `${this.accepted.length + 1}-${candidate.id}`;
      await folder.writePatch(name, candidate.patch);
      const obstacle = await deliverUnlessEdited(checkout, repository, candidate, this.env);
      if (obstacle) return folder.removePatch(name).then(() => obstacle);
      this.paths.push(`${runPath(runId)}patches/${fileNameOf(name)}.patch`);
    }
    this.accepted.push(candidate);
    this.tip = candidate.commit;
    return undefined;
  }

  /** An id comes again in the next round, and the next review gives it to another finding. */
  private async saveRefused({ id, patch }: Patch): Promise<void> {
    this.refusedIds.push(id);
    const nth = this.refusedIds.filter((one) => one === id).length;
    await this.session.folder.writeRejected(this.isLocal && nth > 1 ? `${id}_${nth}` : id, patch);
  }

  private get isLocal(): boolean {
    return this.session.prNumber === undefined;
  }
}
