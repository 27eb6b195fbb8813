import { isTriaged } from '../formats/outcome.js';
import type { Run, RunOutcome } from '../formats/run.js';
import { clip } from '../formats/text.js';
import { inertLine, oneLine, visible } from './inert.js';
import { isInRepository } from './links.js';
import { joined } from './markdown.js';
import { diagnosisAdviceOn, labelOf, mostTelling, reasonOf, nextActionOf } from './outcomes.js';

interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  message: string;
  file?: string;
  startLine?: number;
}

/** The runner keeps 10 of each level for a step; one is left for the step's own last word. */
const PER_LEVEL = 9;
/** The runner cuts a message at 4,096 characters. */
const MAX_MESSAGE = 4000;

/** The line is red until the fix is merged, so nothing here is called fixed. */
const OFFERS = { fixed: 'A fix is on offer', confirm: 'A fix is on offer, for you to confirm' };

/** Errors on the failing lines, warnings on their causes, notices on what the change did not break. */
export function annotationsOf(run: Run): Annotation[] {
  const blamed = run.outcomes.filter(({ outcome }) => !isTriaged(outcome));
  const excused = run.outcomes.filter(({ outcome }) => isTriaged(outcome));
  const each = mostTelling(blamed, PER_LEVEL).map((outcome) =>
    faultsOf(outcome).map((fault) => atFailure('error', run, fault)),
  );
  // Each failure's first comes first, so that one check's many faults hide no other failure.
  const errors = [
    ...each.flatMap((all) => all.slice(0, 1)),
    ...each.flatMap((all) => all.slice(1)),
  ];
  return [
    ...errors.slice(0, PER_LEVEL),
    ...atCauses(run.outcomes).slice(0, PER_LEVEL),
    ...excused.slice(0, PER_LEVEL).map((outcome) => atFailure('notice', run, outcome)),
  ];
}

/** A check as one failure for each of its faults. Any other failure is its own only fault. */
function faultsOf(outcome: RunOutcome): RunOutcome[] {
  if (!outcome.diagnostics?.length) return [outcome];
  return outcome.diagnostics.map(({ file, line, rule, message }) => ({
    ...outcome,
    file,
    line,
    evidence: joined(' ', [line === undefined && file, rule, message]),
  }));
}

function atFailure(level: Annotation['level'], run: Run, outcome: RunOutcome): Annotation {
  const action = nextActionOf(outcome);
  const label = action === 'human' ? labelOf(outcome, run) : OFFERS[action];
  const result = `${label}. ${reasonOf(run, outcome)}`;
  return {
    level,
    title: titleOf(`${outcome.id} ${outcome.name}`),
    message: annotationText(joined('\n\n', [outcome.evidence?.trim(), result])),
    ...place(outcome.file, outcome.line),
  };
}

/** One for each line, however many tests it breaks. */
function atCauses(outcomes: readonly RunOutcome[]): Annotation[] {
  const byPlace = new Map<string, Annotation>();
  for (const { id, kind, name, diagnosis } of outcomes) {
    for (const { file, line } of diagnosis?.pieces ?? []) {
      if (byPlace.has(`${file}:${line}`)) continue;
      byPlace.set(`${file}:${line}`, {
        level: 'warning',
        title: titleOf(`Breaks ${id} ${name}`),
        message: diagnosisAdviceOn(kind),
        ...place(file, line),
      });
    }
  }
  return [...byPlace.values()];
}

function place(file?: string, line?: number): Pick<Annotation, 'file' | 'startLine'> {
  if (file === undefined || !isInRepository(file) || inertLine(file) !== file) return {};
  return line ? { file, startLine: line } : { file };
}

function titleOf(text: string): string {
  return inertLine(oneLine(text, 150));
}

function annotationText(text: string): string {
  return clip(visible(text).split('\n').map(inertLine).join('\n'), MAX_MESSAGE);
}
