import type { Proof, Run, RunOutcome, TestEdit } from '../formats/run.js';
import { clip, counted } from '../formats/text.js';
import { nounOf } from './counts.js';
import { code, fenced, prose, visible } from './inert.js';
import { fileLink, type Source } from './links.js';
import { blocks, bullets, joined } from './markdown.js';
import { diagnosisAdviceOn, afterPatch, failedBefore, reviewOf } from './outcomes.js';
import { editAsDiff } from './test-edit.js';

// The blocks that back up an outcome. `limit` is the room for each quoted text, in characters.

const MAX_PLACES = 5;
const MAX_COMMAND = 2000;

export function excerpt(text: string, limit: number, language?: string): string {
  return text.trim() && fenced(clip(visible(text), limit), language);
}

export function diagnosisBlocks(
  { diagnosis, kind }: RunOutcome,
  source: Source,
  limit: number,
): string {
  if (!diagnosis) return '';
  const { pieces, minimal, runs } = diagnosis;
  return blocks(
    `**${diagnosisAdviceOn(kind)}**`,
    ...firstFew(pieces, 'place', ({ file, line, diff }) =>
      blocks(`In ${fileLink(source, file, line)}:`, excerpt(diff, limit, 'diff')),
    ),
    !minimal && `The search stopped after ${counted(runs, 'test run')}, so fewer lines may do.`,
  );
}

export function refusalBlocks(
  { rejected, detail, kind }: RunOutcome,
  patch: Buffer | undefined,
  limit: number,
): string {
  if (!rejected) return '';
  const heading = rejected.made_test_pass
    ? `A patch made the ${nounOf(kind)} pass, but was refused.`
    : 'A patch was refused.';
  return blocks(
    `**${heading}** ${prose(detail, limit)}`,
    rejected.rationale.trim() && `The fixer said: ${prose(rejected.rationale, limit)}`,
    rejected.made_test_pass && patch && excerpt(patch.toString(), limit, 'diff'),
  );
}

export function testEditBlocks(edits: readonly TestEdit[], source: Source, limit: number): string {
  return blocks(
    ...firstFew(edits, 'test edit', (edit) =>
      blocks(
        `Old → new in ${fileLink(source, edit.file)}:`,
        excerpt(editAsDiff(edit), limit, 'diff'),
      ),
    ),
  );
}

/** A check's first faults, each on one line with a link to its place. */
export function diagnosticLines(
  { diagnostics = [] }: RunOutcome,
  source: Source,
  limit: number,
): string[] {
  const shown = diagnostics
    .slice(0, limit)
    .map(({ file, line, rule, message }) =>
      joined(' ', [
        file && fileLink(source, file, line),
        rule && code(rule, 60),
        prose(message, 160),
      ]),
    );
  return diagnostics.length > limit ? [...shown, 'And more.'] : shown;
}

export function proofBlocks(
  run: Run,
  outcome: RunOutcome,
  proof: Proof,
  subject = `the ${nounOf(outcome.kind)}`,
): string {
  // A command that was cut would check something else.
  const fits = proof.command.trim() !== '' && proof.command.length <= MAX_COMMAND;
  // A check's faults are listed above.
  const before = outcome.diagnostics?.length ? '' : failedBefore(proof);
  const review = reviewOf(outcome);
  const onMatrix = (run.legs ?? run.shard) !== undefined;
  return blocks(
    bullets([
      `Before: ${subject} failed${before && ` with ${code(before)}`}`,
      `After: it ${afterPatch(outcome, proof, onMatrix)}`,
      review && `Review: ${review}`,
    ]),
    fits && 'To check it:',
    fits && fenced(proof.command, 'sh'),
  );
}

function firstFew<T>(items: readonly T[], noun: string, render: (item: T) => string): string[] {
  const more = items.length - MAX_PLACES;
  const shown = items.slice(0, MAX_PLACES).map(render);
  return more > 0 ? [...shown, `And ${counted(more, `more ${noun}`)}.`] : shown;
}
