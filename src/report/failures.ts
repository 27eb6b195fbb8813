import type { Run, RunOutcome } from '../formats/run.js';
import { counted } from '../formats/text.js';
import {
  diagnosisBlocks,
  excerpt,
  proofBlocks,
  refusalBlocks,
  testEditBlocks,
} from './evidence.js';
import { code, htmlCode, prose } from './inert.js';
import { fileLink, type Source } from './links.js';
import { blocks, folded, joined, table } from './markdown.js';
import {
  labelOf,
  mostTelling,
  patchOf,
  reasonOf,
  standingOf,
  subjectOf,
  type Standing,
} from './outcomes.js';

export const ICONS: Record<Standing, string> = { fixed: '✅', confirm: '✋', human: '❌' };

/** Further rows are folded away. */
const OPEN_ROWS = 10;

/** A row for each of the first `limit` failures, and a count of the rest. */
export function failureTable(run: Run, source: Source, limit: number): string {
  const listed = mostTelling(run.outcomes, limit);
  const open = mostTelling(listed, OPEN_ROWS);
  const rest = listed.filter((outcome) => !open.includes(outcome));
  const unlisted = run.outcomes.length - listed.length;
  const tableOf = (outcomes: RunOutcome[]): string =>
    table(
      [run.workflow === 'fix' ? 'Test' : 'Finding', 'Result'],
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
  { source, refused, limit }: { source: Source; refused: Buffer | undefined; limit: number },
): string {
  const { evidence, diagnosis, proof } = outcome;
  const edits = patchOf(run, outcome)?.test_edits ?? [];
  const parts = Object.entries({
    [run.workflow === 'fix' ? 'the failure' : 'the finding']: excerpt(evidence ?? '', limit),
    'the lines that cause it': diagnosis && diagnosisBlocks(diagnosis, source, limit),
    'a refused patch': refusalBlocks(outcome, refused, limit),
    'old → new': testEditBlocks(edits, source, limit),
    [standingOf(outcome) === 'fixed' ? 'the proof' : 'what was run']: proof && proofBlocks(proof),
  }).filter(([, body]) => body);
  return folded(
    `${htmlCode(outcome.id)} ${parts.map(([title]) => title).join(', ')}`,
    blocks(...parts.map(([, body]) => body)),
  );
}

function nameCell({ id, name, file, line }: RunOutcome, source: Source): string {
  return joined('<br>', [
    `${code(id, 60)} ${prose(name, 160)}`,
    file && `<sub>${fileLink(source, file, line)}</sub>`,
  ]);
}

function resultCell(run: Run, outcome: RunOutcome, source: Source): string {
  const [piece, ...others] = outcome.diagnosis?.pieces ?? [];
  const more = others.length > 0 ? ` and ${counted(others.length, 'more place')}` : '';
  // The first line has already said why no fixer ran.
  const repeats = run.withheld !== undefined && outcome.outcome === 'no_fixer';
  return joined('<br>', [
    `${ICONS[standingOf(outcome)]} **${labelOf(outcome)}**`,
    !repeats && prose(reasonOf(run, outcome), 240),
    piece && `Caused by ${fileLink(source, piece.file, piece.line)}${more}.`,
  ]);
}
