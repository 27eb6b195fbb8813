import type { Run, RunOutcome } from '../formats/run.js';
import { counted } from '../formats/text.js';
import { doubtOn } from './doubts.js';
import {
  diagnosisBlocks,
  diagnosticLines,
  excerpt,
  proofBlocks,
  refusalBlocks,
  testEditBlocks,
} from './evidence.js';
import { code, htmlCode, prose } from './inert.js';
import { fileLink, type Source } from './links.js';
import { blocks, folded, joined, table } from './markdown.js';
import {
  adviceOn,
  hadOnlyTools,
  labelOf,
  mostTelling,
  patchOf,
  reasonOf,
  reviewOf,
  nextActionOf,
  subjectOf,
  type NextAction,
} from './outcomes.js';

export const ICONS: Record<NextAction, string> = { fixed: '✅', confirm: '✋', human: '❌' };

interface FoldInput {
  source: Source;
  accepted: Buffer | undefined;
  refused: Buffer | undefined;
  /** Characters of each quoted text. */
  limit: number;
}

/** Further rows are folded away. */
const OPEN_ROWS = 10;
const DIAGNOSTICS_IN_ROW = 3;

/** A row for each of the first `limit` failures, and a count of the rest. */
export function failureTable(run: Run, source: Source, limit: number): string {
  const listed = mostTelling(run.outcomes, limit);
  const open = mostTelling(listed, OPEN_ROWS);
  const rest = listed.filter((outcome) => !open.includes(outcome));
  const unlisted = run.outcomes.length - listed.length;
  const failureHeading = run.outcomes.some(({ kind }) => kind) ? 'Failure' : 'Test';
  const tableOf = (outcomes: RunOutcome[]): string =>
    table(
      [run.workflow === 'fix' ? failureHeading : 'Finding', 'Result'],
      outcomes.map((outcome) => [nameCell(outcome, source), resultCell(run, outcome, source)]),
    );
  return blocks(
    tableOf(open),
    folded(counted(rest.length, `more ${subjectOf(run)}`), tableOf(rest)),
    unlisted > 0 &&
      `Not listed here: ${counted(unlisted, subjectOf(run))}. The run's \`run.json\` has them all.`,
  );
}

/** The fold that backs up one row. */
export function failureDetails(
  run: Run,
  outcome: RunOutcome,
  { source, accepted, refused, limit }: FoldInput,
): string {
  const { evidence } = outcome;
  const proof = outcome.proof ?? outcome.observed;
  const edits = patchOf(run, outcome)?.test_edits ?? [];
  const parts = Object.entries({
    Evidence: excerpt(evidence ?? '', limit),
    Diagnosis: diagnosisBlocks(outcome, source, limit),
    'Refused patch': refusalBlocks(outcome, refused, limit),
    Patch: accepted && excerpt(accepted.toString(), limit, 'diff'),
    'Old → new': testEditBlocks(edits, source, limit),
    // The evidence above has already quoted the failure.
    [nextActionOf(outcome) === 'fixed' ? 'Proof' : 'What was run']:
      proof && proofBlocks(run, outcome, evidence ? { ...proof, failed_before: '' } : proof),
  }).filter(([, body]) => body);
  return folded(
    `${htmlCode(outcome.id)} ${parts.map(([title]) => title).join(' · ')}`,
    blocks(...parts.map(([, body]) => body)),
  );
}

function nameCell(outcome: RunOutcome, source: Source): string {
  const { id, kind, name, file, line } = outcome;
  const title = kind === 'check' ? `Check: ${code(name, 160)}` : prose(name, 160);
  const faults = diagnosticLines(outcome, source, DIAGNOSTICS_IN_ROW);
  const place = file && fileLink(source, file, line);
  return joined('<br>', [`${code(id, 60)} ${title}`, ...(faults.length > 0 ? faults : [place])]);
}

function resultCell(run: Run, outcome: RunOutcome, source: Source): string {
  const [piece, ...others] = outcome.diagnosis?.pieces ?? [];
  const more = others.length > 0 ? ` and ${counted(others.length, 'more place')}` : '';
  const doubt = doubtOn(run, outcome);
  const review = reviewOf(outcome);
  // The first line has already said why no fixer ran.
  const repeats =
    run.withheld !== undefined && outcome.outcome === 'no_fixer' && !hadOnlyTools(run);
  return joined('<br>', [
    `${ICONS[nextActionOf(outcome)]} **${labelOf(outcome, run)}**`,
    !repeats && reasonCell(run, outcome),
    doubt && prose(doubt, 500),
    doubt && review && `Review: ${review}.`,
    run.workflow === 'fix' && adviceOn(outcome),
    piece && `The failure comes from ${fileLink(source, piece.file, piece.line)}${more}.`,
  ]);
}

function reasonCell(run: Run, outcome: RunOutcome): string {
  const { fixed_by: other } = outcome;
  if (other !== undefined && nextActionOf(outcome) !== 'human') {
    return `By the patch for ${code(other, 60)}.`;
  }
  return prose(reasonOf(run, outcome), 240);
}
