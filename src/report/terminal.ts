import type { createColors } from 'picocolors';
import {
  runPath,
  type Coverage,
  type Diagnosis,
  type Proof,
  type Run,
  type RunOutcome,
} from '../formats/run.js';
import type { Summary, TestResult, TestResults } from '../formats/test-results.js';
import { counted } from '../formats/text.js';
import { fileNameOf } from '../workspace/run-folder.js';
import { countsByNoun } from './counts.js';
import { coverageLines } from './coverage.js';
import { doubtOn, notesBeside } from './doubts.js';
import { inertLine, oneLine, plainName, visible } from './inert.js';
import { placeOf } from './links.js';
import { blocks, joined, lines } from './markdown.js';
import {
  afterPatch,
  diagnosisAdviceOn,
  failedBefore,
  gistOf,
  labelOf,
  mostTelling,
  needsJudgement,
  partsOf,
  patchOf,
  reasonOf,
  adviceOn,
  reviewOf,
  nextActionOf,
  subjectOf,
  type NextAction,
} from './outcomes.js';
import { costOf, isolationOf, verdictOf } from './verdict.js';

export type Colors = ReturnType<typeof createColors>;

const MAX_FAILURES = 30;
const MAX_EVIDENCE_LINES = 8;
const MAX_DIFF_LINES = 80;
const MAX_LINE = 400;
const MAX_INLINE_GIST = 80;
const MAX_REASON = 1000;

const SIGNS = { fixed: '✓', confirm: '?', human: '✗' } as const;
const TINTS = { fixed: 'green', confirm: 'yellow', human: 'red' } as const;

export function markOf(action: NextAction, colors: Colors): string {
  return colors[TINTS[action]](SIGNS[action]);
}

/** The end of a run. The verdict and the next step come last, where a terminal leaves the eye. */
export function renderRun(
  run: Run,
  patches: ReadonlyMap<string, Buffer>,
  colors: Colors,
  fixPrUrl?: string,
): string {
  const shown = mostTelling(run.outcomes, MAX_FAILURES);
  const more = run.outcomes.length - shown.length;
  return blocks(
    ...shown.map((outcome) => outcomeLines(run, outcome, patches.get(outcome.id), colors)),
    more > 0 && `… and ${counted(more, `more ${subjectOf(run)}`)}, in run.json.`,
    lines(notesBeside(run, shown).map((note) => `${colors.yellow('Note:')} ${inertLine(note)}`)),
    lines([
      colors.bold(verdictOf(run)),
      ...(run.outcomes.length === 0 ? coverageLines(run, plainName) : []),
      colors.dim(`${runPath(run.run_id)} · ${costOf(run)} · ${isolationOf(run)}`),
      howToGetFixes(run),
      nextStep(run, colors, fixPrUrl),
    ]),
  );
}

export function renderTestResults(
  { items, aborted }: TestResults,
  colors: Colors,
  coverage: Coverage = {},
): string {
  const failures = items.filter(({ status }) => status === 'fail');
  const more = failures.length - MAX_FAILURES;
  const why = typeof aborted === 'string' ? `: ${inertLine(aborted)}` : '.';
  return blocks(
    ...failures.slice(0, MAX_FAILURES).map((failure) => failureLines(failure, colors)),
    more > 0 && `… and ${counted(more, 'more failure')}. --json lists them all.`,
    lines([
      ...countsByNoun(items).map(([noun, summary]) => countsLine(noun, summary, colors)),
      items.length === 0 && 'No test ran.',
      ...coverageLines(coverage, plainName),
      Boolean(aborted) && colors.yellow(`The run was cut short${why}`),
      !aborted && failures.length > 0 && `Next: ${colors.cyan('proctor fix')}`,
    ]),
  );
}

function countsLine(noun: string, { total, pass, fail, skipped }: Summary, colors: Colors): string {
  // A check or a file is among the results only when it fails.
  if (noun !== 'test' && fail === total) return colors.red(`${counted(total, noun)} failed`);
  const counts = joined(', ', [
    fail > 0 && colors.red(`${fail} failed`),
    colors.green(`${pass} passed`),
    skipped > 0 && colors.yellow(`${skipped} skipped`),
  ]);
  return `${colors.bold(counted(total, noun))}: ${counts}`;
}

/** A diff in colour, set off by a gutter. */
export function renderDiff(diff: string, colors: Colors, maxLines = MAX_DIFF_LINES): string {
  // The lines before a file's first hunk are git's bookkeeping, but for its name, mode and kind.
  const shown = diff.replace(/^(?:index \w+\.\.\w+.*\n)?--- .*\n\+\+\+ .*\n(?=@@ )/gm, '');
  return quoted(shown, maxLines, colors, (line) => {
    if (line.startsWith('diff '))
      return colors.bold(line.replace(/^diff --git a\/(.*) b\/\1$/, '$1'));
    if (line.startsWith('@@')) return colors.cyan(line);
    if (line.startsWith('+')) return colors.green(line);
    return line.startsWith('-') ? colors.red(line) : line;
  });
}

function outcomeLines(
  run: Run,
  outcome: RunOutcome,
  diff: Buffer | undefined,
  colors: Colors,
): string {
  const { id, name, file, line, evidence, diagnosis } = outcome;
  const proof = outcome.proof ?? outcome.observed;
  const doubt = doubtOn(run, outcome);
  const action = nextActionOf(outcome);
  const patch = patchOf(run, outcome);
  const reason = oneLine(reasonOf(run, outcome), MAX_REASON);
  const explanation = patch && oneLine(partsOf(patch).explanation, MAX_REASON);
  const advice = run.workflow === 'fix' && adviceOn(outcome);
  const review = reviewOf(outcome);
  // A patch's proof quotes the failure itself.
  const showsEvidence = action === 'human' || (outcome.kind === 'check' && !(patch && proof));
  return lines([
    heading(markOf(action, colors), id, name, file && placeOf(file, line), colors),
    `  ${colors[TINTS[action]](`${labelOf(outcome, run)}.`)} ${inertLine(reason)}`,
    explanation && `  ${colors.dim('Cause: ')} ${inertLine(explanation)}`,
    showsEvidence && evidence && quoted(evidence, MAX_EVIDENCE_LINES, colors),
    diff && renderDiff(diff.toString(), colors),
    patch && proof && proofLines(outcome, proof, colors),
    doubt && `  ${colors.dim('Doubt: ')} ${inertLine(doubt)}`,
    review && `  ${colors.dim('Review:')} ${review}`,
    action === 'human' && diagnosis && diagnosisLines(diagnosis, outcome.kind, colors),
    outcome.rejected && colors.dim(`  The refused patch is ${rejectedPath(run, outcome)}`),
    advice && `  ${advice}`,
  ]);
}

function rejectedPath({ run_id }: Run, { id }: RunOutcome): string {
  return `${runPath(run_id)}rejected/${fileNameOf(id)}.patch`;
}

function failureLines({ id, name, file, evidence }: TestResult, colors: Colors): string {
  return lines([
    heading(markOf('human', colors), id, name ?? '', file, colors),
    evidence && quoted(evidence, MAX_EVIDENCE_LINES, colors),
  ]);
}

function heading(
  mark: string,
  id: string,
  name: string,
  place: string | undefined,
  colors: Colors,
): string {
  const title = colors.bold(inertLine(oneLine(`${id} ${name}`, MAX_LINE)));
  return joined(' ', [mark, title, place && colors.dim(`(${inertLine(place)})`)]);
}

function proofLines(outcome: RunOutcome, proof: Proof, colors: Colors): string {
  return lines([
    `  ${colors.dim('Before:')} ${howItFailed(outcome, proof, colors)}`,
    `  ${colors.dim('After: ')} ${afterPatch(outcome, proof)}`,
    proof.command.trim().includes('\n')
      ? `  ${colors.dim('Check:')}\n${quoted(proof.command, MAX_DIFF_LINES, colors)}`
      : proof.command && `  ${colors.dim('Check: ')} ${inertLine(proof.command)}`,
  ]);
}

/** What is too long for a sentence, such as a linter's report, keeps its lines. */
function howItFailed({ diagnostics = [] }: RunOutcome, proof: Proof, colors: Colors): string {
  const said = failedBefore(proof);
  if (said.length > MAX_INLINE_GIST || diagnostics.length > 1)
    return `failed\n${quoted(gistOf(proof), MAX_EVIDENCE_LINES, colors)}`;
  return said ? `failed with \`${inertLine(said)}\`` : 'failed';
}

function diagnosisLines(
  { pieces, minimal }: Diagnosis,
  kind: RunOutcome['kind'],
  colors: Colors,
): string {
  return lines([
    `  ${diagnosisAdviceOn(kind)}${minimal ? '' : ' Fewer of them may do.'}`,
    ...pieces.flatMap(({ file, line, diff }) => [
      `  ${colors.dim('│')} ${colors.bold(inertLine(placeOf(file, line)))}`,
      renderDiff(diff, colors),
    ]),
  ]);
}

function nextStep(run: Run, colors: Colors, fixPrUrl?: string): string | undefined {
  if (run.patches.length === 0) return undefined;
  const proviso = needsJudgement(run) ? ', if the diff is what you meant' : '';
  const step = fixPrUrl
    ? `review and merge ${colors.cyan(fixPrUrl)}`
    : colors.cyan('proctor apply');
  return `Next: ${step}${proviso}`;
}

function howToGetFixes({ outcomes, withheld, model_fault }: Run): string | undefined {
  const left = outcomes.filter(({ outcome }) => outcome === 'no_fixer');
  if (left.length === 0) return undefined;
  if (withheld === 'auto_fix_off') return 'To get fixes, set auto_fix: true in .pr-test.yml.';
  if (withheld !== 'no_key') return undefined;
  const opening = left.some(({ diagnosis }) => diagnosis)
    ? 'To undo such lines, use --fixer undo. For other fixes'
    : 'To fix what is left';
  if (model_fault) return `${opening}, correct this: ${inertLine(model_fault)}`;
  return `${opening}, set ANTHROPIC_API_KEY or --fixer-command.`;
}

/** The gutter also keeps every line from starting like a workflow command. */
function quoted(
  text: string,
  limit: number,
  colors: Colors,
  paint = (line: string): string => line,
): string {
  const all = visible(text).replace(/^\n+/, '').trimEnd().split('\n');
  const cut = (line: string): string =>
    line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line;
  const shown = all.slice(0, limit).map((line) => paint(inertLine(cut(line))));
  if (all.length > limit) shown.push(colors.dim(`… ${counted(all.length - limit, 'more line')}`));
  return lines(shown.map((line) => `  ${colors.dim('│')} ${line}`.trimEnd()));
}
