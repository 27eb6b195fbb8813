import type { Proposal } from '../fixers/fixer.js';
import { isRefused } from '../formats/outcome.js';
import { firstLine } from '../formats/text.js';
import { nameOf } from '../proof/failure.js';
import type { Patch, Rules } from '../proof/rules/rule.js';
import type { Prover } from '../proof/prover.js';
import { PatchReviewer } from '../review/veto.js';
import type { RepairEnvironment } from './environment.js';
import { compareFailures, type Likeness } from './look-alikes.js';
import type { Fixing } from './policy.js';
import { isFailure, isOpen, type Problem, type ProblemState, type Reason } from './problem.js';
import { workThrough } from './queue.js';
import type { RefusedPatch } from './result.js';
import { taskFor, type TaskParts } from './task.js';
import { toolsFirst, type HeadStart } from './tools-first.js';

/** What a fixer proposed, with the reviewer of its patch where there is one. */
type Offer = Proposal & { reviewer?: PatchReviewer };

/** Once this many fixers have failed in one way on one cause, the next would too. */
const MAX_FAILURES_ALIKE = 2;

/** Gives problems to their fixers, and the fixers' patches to the prover. */
export class Attempts {
  /** By id: how many times a problem's fixer was started. */
  readonly counts = new Map<string, number>();
  /** By id: why the reviewer did not see a patch. */
  readonly unreviewed = new Map<string, string>();
  /** By id: whether the reviewer read a fixer's accepted patch. */
  readonly reviewed = new Map<string, boolean>();
  /** Those that were re-run for looking like a problem that had just been fixed. */
  private readonly rerunAsAlike = new Set<Problem>();

  constructor(
    private readonly environment: RepairEnvironment,
    private readonly prover: Prover,
    private readonly fixing: Fixing,
    /** Gets each refused patch. */
    private readonly refused: RefusedPatch[],
  ) {}

  /** Gives each open problem one fixer, unless another's patch cures it first. */
  async fixOpen(problems: readonly Problem[], round: number): Promise<void> {
    const open = problems.filter(isOpen);
    if (open.length === 0) return;
    const isCheck = (problem: Problem): boolean => isFailure(problem) && !!problem.failure.check;
    await this.environment.stage('fix', this.fixing.announce(round), async () => {
      // A check's patch may rewrite many lines, and would conflict with any that was made beside it.
      for (const check of open.filter(isCheck)) await this.fixAll([check], problems);
      await this.fixAll(
        open.filter((problem) => !isCheck(problem)),
        problems,
      );
    });
  }

  private async fixAll(queue: readonly Problem[], problems: readonly Problem[]): Promise<void> {
    const { environment, counts } = this;
    const { fixer } = this.fixing;
    const likeness = await compareFailures(environment, queue);
    const whyNoFixer = (problem: Problem): Proposal | undefined =>
      counts.has(problem.id) ? undefined : this.whyNoFirstAttempt(problem, queue, likeness);
    const openAlikes = (problem: Problem): Problem[] =>
      queue.filter((other) => other !== problem && isOpen(other) && likeness.alike(problem, other));

    const sideBySide = 'concurrency' in fixer ? fixer.concurrency : 1;
    await workThrough<Problem, Offer>(queue, {
      concurrency: () => (counts.size < environment.config.max_fixers ? sideBySide : 1),
      lookAlike: likeness.alike,
      closeIfCured: async (problem) => {
        if (queue.length === 1 || !whyNoFixer(problem))
          await this.closeWhileCured([problem, ...openAlikes(problem)]);
      },
      propose: (problem, unneeded) => {
        const askFixer = async (headStart?: HeadStart): Promise<Offer> =>
          whyNoFixer(problem) ??
          this.propose(problem, queue, unneeded, {
            headStart,
            problems,
            lookAlikes: openAlikes(problem),
          });
        if (!isFailure(problem)) return askFixer();
        const wasRefused = problem.state.is === 'open' && problem.state.advice !== undefined;
        return toolsFirst(
          environment,
          problem.failure,
          { from: this.prover.tip, wasRefused },
          askFixer,
        );
      },
      decide: async (problem, offer) => {
        if (offer.kind === 'none') this.leave(problem, offer);
        else await this.submit(problem, offer, openAlikes(problem));
      },
    });
  }

  private whyNoFirstAttempt(
    problem: Problem,
    queue: readonly Problem[],
    { sameError }: Likeness,
  ): Proposal | undefined {
    const { size } = this.counts;
    if (size >= this.environment.config.max_fixers) {
      const detail = `The run has used its \`max_fixers\` (${size}).`;
      return { kind: 'none', outcome: 'over_budget', detail };
    }
    if (this.fixing.triesEach) return undefined;
    const failed = queue.flatMap((other) => {
      const outcome = other.state.is === 'unfixed' ? other.state.outcome : undefined;
      const cameToNothing = outcome !== undefined && (outcome === 'gave_up' || isRefused(outcome));
      return cameToNothing && sameError(problem, other) ? { id: other.id, outcome } : [];
    });
    const alike = failed.filter(({ outcome }) => outcome === failed.at(-1)?.outcome);
    if (alike.length < MAX_FAILURES_ALIKE) return undefined;
    const ids = alike.map(({ id }) => id).join(' and ');
    const detail = `It fails as ${ids} do, whose fixers ended as ${alike[0]?.outcome ?? ''}. To give it a fixer of its own, pass its id to \`fix\`.`;
    return { kind: 'none', outcome: 'no_fixer', detail };
  }

  private async propose(
    problem: Problem,
    queue: readonly Problem[],
    unneeded: AbortSignal,
    known: Pick<TaskParts, 'headStart' | 'lookAlikes' | 'problems'>,
  ): Promise<Offer> {
    const { environment, prover, fixing } = this;
    const { fixer } = fixing;
    if (!('propose' in fixer)) return { kind: 'none', ...fixer };
    const { id } = problem;
    this.counts.set(id, (this.counts.get(id) ?? 0) + 1);
    if (isFailure(problem)) environment.progress.detail(`${id} fixing: ${nameOf(problem.failure)}`);
    const signal = AbortSignal.any([environment.signal, unneeded]);
    const task = await taskFor(problem, { environment, prover, fixing, signal, ...known });
    const proposal = await fixer.propose(task);

    const reviewer = this.reviewerOf(problem);
    // A patch that must wait for its turn is read meanwhile, so that the reviews do not add up.
    if (reviewer && proposal.kind === 'patch' && queue.find(isOpen) !== problem) {
      const early = await prover.precheck(problem, { id, ...proposal }, task.from, fixing.rules);
      if (!early.refusal) await reviewer.read(early.candidate, signal);
    }
    return { ...proposal, reviewer };
  }

  private reviewerOf(problem: Problem): PatchReviewer | undefined {
    const { reviewer: model, intent } = this.fixing;
    if (!model || !isFailure(problem)) return undefined;
    this.unreviewed.delete(problem.id);
    return new PatchReviewer({
      model,
      repository: this.environment.repository,
      intent,
      failure: problem.failure.result,
      line: problem.failure.test?.line,
      onUnreviewed: (id, why) => this.unreviewed.set(id, why),
    });
  }

  private async submit(
    problem: Problem,
    { patch, rationale, reviewer }: Offer & { kind: 'patch' },
    alikes: readonly Problem[],
  ): Promise<void> {
    const { id } = problem;
    const { quick = [], slow = [] } = this.fixing.rules ?? {};
    const rules: Rules = { quick, slow: reviewer ? [...slow, reviewer.veto] : slow };
    const proposed: Patch = { id, patch, rationale };
    const { candidate, refusal } = await this.prover.submit(problem, proposed, rules);
    if (refusal) {
      this.refused.push({ ...(candidate ?? proposed), refusal });
      // A patch that touches what is protected is never run.
      const mayRun = candidate && refusal.outcome !== 'protected_path' && isFailure(problem);
      const passing = mayRun ? await this.prover.passing(candidate.commit, [problem.failure]) : [];
      this.leave(problem, refusal, { rationale, made_test_pass: passing.length > 0 });
      return;
    }

    problem.state = { is: 'patched', by: id };
    if (isFailure(problem) && this.counts.has(id))
      this.reviewed.set(id, reviewer !== undefined && !this.unreviewed.has(id));
    // Once each: re-running them after every patch would cost the square of the number of causes.
    const untried = alikes.filter((other) => !this.rerunAsAlike.has(other));
    for (const other of untried) this.rerunAsAlike.add(other);
    const cured = await this.closeCured(untried);
    const more = cured > 0 ? ` (cures ${cured} more)` : '';
    this.environment.progress.detail(`${id} patched: ${firstLine(rationale)}${more}`);
  }

  /** Re-runs the problems in growing batches, and stops after a batch in which one still fails. */
  private async closeWhileCured(problems: readonly Problem[]): Promise<void> {
    for (let done = 0; done < problems.length; done = done * 4 + 1) {
      const batch = problems.slice(done, done * 4 + 1);
      if ((await this.closeCured(batch)) < batch.length) return;
    }
  }

  /** Gives how many of them the accepted patches have cured. */
  private async closeCured(problems: readonly Problem[]): Promise<number> {
    const failing = problems.filter(isFailure);
    const patchIds = await this.prover.findCures(failing.map(({ failure }) => failure));
    for (const [at, problem] of failing.entries()) {
      const by = patchIds[at];
      if (by !== undefined) problem.state = { is: 'patched', by };
    }
    return patchIds.filter((id) => id !== undefined).length;
  }

  private leave(
    problem: Problem,
    { outcome, detail }: Reason,
    rejected?: (ProblemState & { is: 'unfixed' })['rejected'],
  ): void {
    problem.state = { is: 'unfixed', outcome, detail, rejected };
    this.environment.progress.detail(`${problem.id} ${outcome}: ${detail}`);
  }
}
