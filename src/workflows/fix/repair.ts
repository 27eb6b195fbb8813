import type { FixTask, Proposal } from '../../fixers/fixer.js';
import type { Intent } from '../../formats/intent.js';
import type { TestPlan } from '../../formats/test-plan.js';
import { firstLine } from '../../formats/text.js';
import type { Baseline } from '../../proof/baseline.js';
import { Checker } from '../../proof/checker.js';
import { isWaiting, type Entry, type Ruling } from '../../proof/docket.js';
import { isRunnable, nameOf, outputOf } from '../../proof/failure.js';
import { Gate, type Proposed } from '../../proof/gate/gate.js';
import type { Candidate, Rule } from '../../proof/gate/rule.js';
import { curesTarget } from '../../proof/gate/target.js';
import { lookAlikeTest } from '../../proof/look-alikes.js';
import { openBaseline } from '../../proof/open-baseline.js';
import { settle, type Settled } from '../../proof/settle.js';
import type { Tester } from '../../proof/tester.js';
import { reviewerVeto } from '../../review/veto.js';
import type { TestCase } from '../../runners/test-case.js';
import type { ChosenFixer } from '../session/choose-fixer.js';
import type { Session } from '../session/session.js';
import { standingRules, type StandingRules } from '../session/standing-rules.js';
import { workThrough } from './fixer-queue.js';

export interface RepairParts {
  session: Session;
  tester: Tester;
  fixer: ChosenFixer;
  intent: Intent;
  plan?: TestPlan;
  /** They come after the usual rules, and before the reviewer. */
  moreRules?: readonly Rule[];
  /** Told of a patch that stands although the reviewer did not see it. */
  onUnreviewed?: (id: string) => void;
}

/** Takes failures through their fixers and the gate, and writes what happens into their entries. */
export class Repair {
  readonly gate: Gate;
  private readonly checker: Checker;
  private readonly rules: StandingRules;
  private fixersStarted = 0;

  private constructor(
    private readonly parts: RepairParts,
    private readonly baseline: Baseline,
    start: string,
  ) {
    const { session, tester } = parts;
    this.gate = new Gate(session.repository, start);
    this.checker = new Checker(session.repository, tester);
    this.rules = standingRules(session, tester);
  }

  static async from(start: string, parts: RepairParts): Promise<Repair> {
    return new Repair(parts, await openBaseline(parts.tester, parts.session.change, start), start);
  }

  /** Gives each waiting entry one fixer, unless another's patch cures it first. */
  async fix(entries: readonly Entry[]): Promise<void> {
    const { session, fixer } = this.parts;
    const waiting = entries.filter(isWaiting);
    const failures = waiting.map(({ failure }) => failure);
    const lookAlike = await lookAlikeTest(failures, session.change, session.repository);
    await workThrough(waiting, {
      concurrency: () => (this.fixersStarted < session.config.max_fixers ? fixer.concurrency : 1),
      lookAlike: (one, other) => lookAlike(one.failure, other.failure),
      propose: (entry, unneeded) => this.propose(entry, unneeded),
      decide: async (entry, proposal) => {
        if (proposal.kind === 'none') this.rule(entry, proposal);
        else await this.judge(entry, { id: entry.id, ...proposal }, waiting);
      },
    });
  }

  /** Runs the whole suite with the patches so far, and gives the failures that they brought to light. */
  async uncover(): Promise<TestCase[]> {
    return this.baseline.uncover(await this.parts.tester.suite(this.gate.tip), this.gate.accepted);
  }

  /** The last word on every entry, from a run of the whole suite. */
  async settle(entries: readonly Entry[]): Promise<Settled> {
    const { gate, checker, baseline, parts } = this;
    const settled = await settle({ gate, checker, baseline, tester: parts.tester }, entries);
    parts.session.notes.push(...settled.doubts);
    return settled;
  }

  private async propose(entry: Entry, unneeded: AbortSignal): Promise<Proposal> {
    const { session, fixer } = this.parts;
    if (this.fixersStarted >= session.config.max_fixers) {
      return {
        kind: 'none',
        outcome: 'over_budget',
        detail: `The run has used its \`max_fixers\` (${this.fixersStarted}).`,
      };
    }
    this.fixersStarted += 1;
    session.progress.detail(`${entry.id} fixing: ${nameOf(entry.failure)}`);
    return fixer.propose(this.taskFor(entry, AbortSignal.any([session.signal, unneeded])));
  }

  private taskFor({ id, failure }: Entry, signal: AbortSignal): FixTask {
    const { tester, intent, plan } = this.parts;
    const result = { ...failure.result, output_excerpt: outputOf(failure) };
    const planItem = plan?.items.find((item) => item.id === id);
    const task: FixTask = {
      id,
      problem: { kind: 'failure', failure: result, planItem },
      intent,
      from: this.gate.tip,
      whyProtected: this.rules.whyProtected,
      signal,
    };
    if (!isRunnable(failure)) return task;
    return {
      ...task,
      runTest: async (commit) => {
        const { standing, output } = await this.checker.verdict(commit, failure);
        return {
          passed: standing === 'pass',
          output: standing === 'fail' ? output : `Result: ${standing}.\n${output}`,
        };
      },
      updateSnapshots:
        failure.test.selector === undefined
          ? undefined
          : (commit) => tester.updateSnapshots(commit, [failure.test]),
    };
  }

  private async judge(entry: Entry, proposed: Proposed, queue: readonly Entry[]): Promise<void> {
    const { failure } = entry;
    const others = queue.filter((other) => other !== entry && other.curedBy === undefined);
    const { candidate, refusal } = await this.gate.admit(proposed, this.rulesFor(entry, others));
    if (!refusal) return this.accept(entry, candidate, others);
    // A patch that touches what is protected is never run.
    const mayRun = candidate && refusal.outcome !== 'protected_path' && isRunnable(failure);
    const verdict = mayRun ? await this.checker.verdict(candidate.commit, failure) : undefined;
    const { id, patch, rationale } = candidate ?? proposed;
    entry.rejected = { id, patch, rationale, madeTestPass: verdict?.standing === 'pass' };
    this.rule(entry, refusal);
  }

  private rulesFor({ failure }: Entry, others: readonly Entry[]): Rule[] {
    const { intent, session, moreRules = [] } = this.parts;
    const { model, repository, notes } = session;
    const { rules, checker } = this;
    const onUnreviewed = (id: string, why: string): void => {
      notes.push(`The patch for ${id} passed the gate, but the reviewer did not see it. ${why}`);
      this.parts.onUnreviewed?.(id);
    };
    return [
      rules.touchesNothingProtected,
      rules.editsTestsOnlyIfAllowed,
      rules.weakensNoTest,
      rules.keepsTheChange,
      ...(isRunnable(failure)
        ? [
            curesTarget(
              checker,
              failure,
              others.map((other) => other.failure),
            ),
          ]
        : []),
      rules.loosensNoAssertion,
      ...moreRules,
      ...(model
        ? [reviewerVeto({ model, repository, intent, failure: failure.result, onUnreviewed })]
        : []),
    ];
  }

  private async accept(
    entry: Entry,
    { id, commit, rationale }: Candidate,
    others: readonly Entry[],
  ): Promise<void> {
    const also = await this.checker.cured(commit, others);
    for (const one of [entry, ...also]) {
      one.curedBy = id;
      one.ruling = undefined;
      if (one.failure.test) this.baseline.promise(one.failure.test, id);
    }
    const more = also.length > 0 ? ` (cures ${also.length} more)` : '';
    this.parts.session.progress.detail(`${id} patched: ${firstLine(rationale)}${more}`);
  }

  private rule(entry: Entry, { outcome, detail }: Ruling): void {
    entry.ruling = { outcome, detail };
    this.parts.session.progress.detail(`${entry.id} ${outcome}: ${detail}`);
  }
}
