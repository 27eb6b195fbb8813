import type { FixPRRef } from '../formats/fix-pr-ref.js';
import { unfinishedShards, type Run } from '../formats/run.js';
import { counted } from '../formats/text.js';
import { fittedBody, keptNotes, type BodyInput } from './body.js';
import { passedIn } from './counts.js';
import { coverageLines } from './coverage.js';
import { notesBeside } from './doubts.js';
import { failureDetails, failureTable, ICONS } from './failures.js';
import { FORK_PROOF } from './fork.js';
import { code, fenced, inertJson, prose } from './inert.js';
import { shardWarnings } from './shard-warnings.js';
import { commitLink, type Source } from './links.js';
import { blocks, bullets, folded } from './markdown.js';
import { nextStep } from './next-step.js';
import { mostTelling, tally } from './outcomes.js';
import { fixRefOf, isDelivered, type Publication } from './publication.js';
import { costOf, isolationOf, verdictOf } from './verdict.js';

export interface CommentInput extends BodyInput {
  publication: Publication;
  /** Refused patches, by id. */
  rejected?: ReadonlyMap<string, Buffer>;
  /** Accepted patches, by id. They are shown when no branch holds them. */
  patches?: ReadonlyMap<string, Buffer>;
}

const MAX_NOTES = 10;

/** The pull request's one comment, and the job summary. */
export function renderComment(input: CommentInput): string {
  const { run, publication, repositoryUrl, rejected } = input;
  const source = { repositoryUrl, sha: run.head_sha };
  const { action, how } = nextStep(run, publication, repositoryUrl);
  const unpublished = isDelivered(publication) ? undefined : input.patches;
  const withOwnStory = run.outcomes.filter(({ fixed_by }) => fixed_by === undefined);

  return fittedBody(input, (size) =>
    blocks(
      `${iconOf(run, publication)} ${headline(run, publication)} ${action}`,
      how,
      publication.kind === 'fork' && FORK_PROOF,
      shardWarnings(run),
      failureTable(run, source, size.entries),
      run.outcomes.length === 0 && bullets(coverageLines(run, (name) => code(name, 80))),
      keptNotes(input),
      notes(notesBeside(run, mostTelling(run.outcomes, size.entries))),
      ...mostTelling(withOwnStory, size.folds).map((outcome) =>
        failureDetails(run, outcome, {
          source,
          accepted: unpublished?.get(outcome.id),
          refused: rejected?.get(outcome.id),
          limit: size.excerpt,
        }),
      ),
      refBlock(fixRefOf(run, publication), size.ids),
      footer(run, source),
    ),
  );
}

function headline(run: Run, publication: Publication): string {
  const verdict = verdictOf(run, isDelivered(publication));
  if (unfinishedShards(run).length === 0 || publication.kind === 'stale') return `**${verdict}**`;
  return `**Re-run the failed jobs: not every leg of the matrix finished.** ${verdict}`;
}

function iconOf(run: Run, publication: Publication): string {
  if (['failed', 'stale'].includes(publication.kind) || run.withheld === 'aborted') return '⚠️';
  if (unfinishedShards(run).length > 0) return '⚠️';
  const { fixed, confirm, human } = tally(run);
  if (confirm > 0) return ICONS.confirm;
  if (fixed === 0) return human === 0 ? ICONS.fixed : ICONS.human;
  return human === 0 && isDelivered(publication) ? ICONS.fixed : '🔧';
}

function notes(all: readonly string[]): string {
  const more = all.length - MAX_NOTES;
  return blocks(
    ...all.slice(0, MAX_NOTES).map((note) => `**Note:** ${prose(note, 500)}`),
    more > 0 && `And ${counted(more, 'more note')}, in the run's \`run.json\`.`,
  );
}

function refBlock(ref: FixPRRef, ids: number): string {
  if (ref === null) return folded('FixPRRef', fenced('null', 'json'));
  const cut = ref.covers.length > ids || ref.unfixed.length > ids;
  const fields = Object.entries(cut ? shortened(ref, ids) : ref).map(
    ([name, value]) => `  "${name}": ${inertJson(value)}`,
  );
  return folded(
    'FixPRRef',
    blocks(
      fenced(`{\n${fields.join(',\n')}\n}`, 'json'),
      cut && "The lists are cut to fit. The action's `fix-pr-ref` output has them whole.",
    ),
  );
}

function shortened(ref: NonNullable<FixPRRef>, ids: number): object {
  return {
    ...ref,
    covers: ref.covers.slice(0, ids),
    unfixed: ref.unfixed.slice(0, ids),
    ...('rationales' in ref && { rationales: {} }),
    truncated: true,
  };
}

function footer(run: Run, source: Source): string {
  const passed = passedIn(run);
  const when = passed && run.patches.length > 0 ? ', before any fix' : '';
  const facts = [
    `${passed || 'Not tested'} at ${commitLink(source)}${when}`,
    costOf(run),
    isolationOf(run),
    `PRoctor run ${code(run.run_id)}`,
  ];
  return `<sub>${facts.join(' · ')}</sub>`;
}
