import type { Finding } from '../formats/finding.js';
import type { RunOutcome, RunPatch } from '../formats/run.js';
import { evidenceOf, fingerprintOf, nameOf } from '../proof/failure.js';
import type { Candidate, Patch, Refusal } from '../proof/rules/rule.js';
import type { FinalCheck } from '../proof/prover.js';
import type { TestCase } from '../runners/test-case.js';
import type { Problem } from './problem.js';

const MAX_DIAGNOSTICS = 50;

export type RefusedPatch = Patch & { refusal: Refusal };

/** What came of a repair. The run folder, the comment and every command's output are made from it. */
export interface RepairResult {
  /** With the failures that the patches uncovered. */
  problems: Problem[];
  /** One for each problem. */
  outcomes: RunOutcome[];
  /** In the order in which they apply. */
  accepted: readonly Candidate[];
  refused: RefusedPatch[];
  /** Where a patch is not proven, or the tests could not guard it. */
  doubts: string[];
  /** What a summary should say: the doubts, and each patch that the reviewer did not see. */
  notes: string[];
  /** The tests that were found to vary by themselves. */
  flaky: readonly TestCase[];
  /** By id: how many times a problem's fixer was started. */
  attempts: ReadonlyMap<string, number>;
  /** By id: why the reviewer did not see a patch. */
  unreviewed: ReadonlyMap<string, string>;
  rounds: number;
}

/** For problems that need no repair, as all of them are ruled on already. */
export function resultWithoutRepair(problems: Problem[]): RepairResult {
  const outcomes = problems.map((problem) => outcomeOf(problem));
  const nothing = { accepted: [], refused: [], doubts: [], notes: [], flaky: [], rounds: 0 };
  return { problems, outcomes, ...nothing, attempts: new Map(), unreviewed: new Map() };
}

/** Only the prover's last check can call a problem fixed. */
export function outcomeOf(problem: Problem, final?: FinalCheck): RunOutcome {
  const { id, state } = problem;
  const subject = { id, ...subjectOf(problem) };
  const verdict = final?.verdictOn(problem);
  if (verdict) return { ...subject, ...verdict };
  if (state.is !== 'unfixed') throw new Error(`${id} is ${state.is}, and has no proof.`);
  const { outcome, detail, rejected } = state;
  const passes = problem.kind === 'failure' ? problem.failure.passesNeeded : undefined;
  return { ...subject, outcome, detail, rejected, passes_needed: passes };
}

/** A patch as `run.json` tells of it. */
export function describePatch({ id, rationale, changes, testEdits }: Candidate): RunPatch {
  const files = changes.map(({ path }) => path);
  return { id, rationale, files, test_edits: testEdits };
}

export function notesOnUnreviewed(unreviewed: RepairResult['unreviewed']): string[] {
  return [...unreviewed].map(
    ([id, why]) => `The patch for ${id} passed the gate, but the reviewer did not see it. ${why}`,
  );
}

type Subject = Pick<
  RunOutcome,
  'name' | 'fingerprint' | 'kind' | 'file' | 'line' | 'diagnostics' | 'evidence'
>;

export function subjectOfFinding({ title, file, line, issue }: Finding): Subject {
  return { name: title, file: file ?? undefined, line: line ?? undefined, evidence: issue };
}

function subjectOf(problem: Problem): Subject {
  if (problem.kind !== 'failure') return subjectOfFinding(problem.finding);
  const { failure } = problem;
  const nonTestKind = failure.test?.kind === 'test' ? undefined : failure.test?.kind;
  const diagnostics = failure.check?.diagnostics
    .slice(0, MAX_DIAGNOSTICS)
    .map(({ path, line, rule, message }) => ({ file: path, line, rule, message }));
  return {
    kind: failure.check ? 'check' : nonTestKind,
    name: nameOf(failure),
    fingerprint: fingerprintOf(failure),
    file: failure.test?.file ?? failure.result.file,
    line: failure.test?.line ?? diagnostics?.[0]?.line,
    diagnostics,
    evidence: evidenceOf(failure),
  };
}
