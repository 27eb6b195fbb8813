import { lastRewriteOf, RULES, type Rewrite } from '../../formats/audit.js';
import {
  needsAttention,
  PHASES,
  type AuditPhase,
  type BugRecord,
  type ChangeResult,
} from '../../formats/change-result.js';
import { isFixed, withSeverity, type FixAttempt } from '../../formats/review.js';
import { unproven, type RunOutcome } from '../../formats/run.js';
import { UserError } from '../../formats/user-error.js';
import { ENDINGS, gainOf, isRewritten, phaseLine } from '../../report/change-words.js';
import { lines } from '../../report/markdown.js';
import { costOf } from '../../report/verdict.js';
import { runPhases } from '../change.js';
import type { FixRequest, FixResult } from '../fix.js';
import { noteOn, outcomeFor, propose } from '../review/proposal.js';
import { beginWork } from './work.js';

/** The propose half of `/proctor change`. */
export function changeOnPullRequest(request: FixRequest): Promise<FixResult> {
  return propose(request, async (session, scope, options) => {
    const work = await beginWork(session, scope, options);
    const result = await runPhases(work, { confirm: () => Promise.resolve(undefined) });
    session.notes.unshift(...notesOn(result));
    const remedy = `Nothing was fixed. See ${result.logs}change.yaml.`;
    const [gap] = PHASES.filter((name) => needsAttention(result.phases[name])).map(
      (name) => new UserError(`${phaseLine(name, result)}.`, remedy),
    );
    return { workflow: 'change', outcomes: outcomesOf(result), copy: work.copy, gap };
  });
}

function outcomesOf({ phases: { review, audit, test, validation } }: ChangeResult): RunOutcome[] {
  return [
    ...review.fixes.map(outcomeOfFinding),
    ...rewritesToTell(audit).map(outcomeOfRewrite),
    ...test.failures,
    ...validation.bugs.map(outcomeOfBug),
  ];
}

function outcomeOfFinding(fix: FixAttempt): RunOutcome {
  if (!isFixed(fix)) return outcomeFor(fix);
  const outcome = fix.outcome === 'test_updated' ? fix.outcome : 'fixed_unverified';
  return outcomeFor({ ...fix, outcome, detail: 'No review has seen the change.' });
}

/** Each accepted rewrite, and the last refusal for a file that still needs one. */
function rewritesToTell({ rewrites, remaining }: AuditPhase): Rewrite[] {
  return rewrites.filter(
    (one) =>
      isRewritten(one) ||
      (remaining.includes(one.file) && lastRewriteOf(one.file, rewrites) === one),
  );
}

function outcomeOfRewrite(rewrite: Rewrite): RunOutcome {
  const { id, file, outcome, detail, violations } = rewrite;
  const [first] = violations;
  const gain = isRewritten(rewrite) && gainOf(rewrite);
  return {
    id,
    name: `A test that ${RULES[first?.rule ?? 'T1'].title}`,
    outcome: outcome === 'not_hollow' || outcome === 'file_changed' ? 'no_fixer' : outcome,
    detail: gain || detail,
    file,
    line: first?.line,
    evidence: lines([...violations.map(({ issue }) => issue), gain]),
  };
}

/** Nobody can be asked here, so a fix of low confidence makes the pull request a draft. */
function outcomeOfBug(bug: BugRecord): RunOutcome {
  const { confidence, doubts = [], checklist = [] } = bug.validation ?? {};
  if (confidence !== 'low') return bug;
  return unproven(bug, [...doubts, ...checklist].join(' '));
}

function notesOn(result: ChangeResult): string[] {
  const { review, validation } = result.phases;
  return [
    ...PHASES.map((name) => `${phaseLine(name, result)} · ${costOf(result.phases[name])}`),
    `With the patches: ${ENDINGS[result.status]}.`,
    ...validation.checklist.map((item) => `To check by hand: ${item}`),
    ...withSeverity(review.findings, 'warning', 'info').map(noteOn),
  ];
}
