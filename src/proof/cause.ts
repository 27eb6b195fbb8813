import { inAllLanguages } from '../languages/index.js';
import { markedErrorLines } from './symptoms.js';

const MAX_LENGTH = 300;
const EXCERPT_LINES = 8;

const TRACEBACKS = inAllLanguages(({ errors }) => errors?.traceback);
const STACK = /^[ \t]+at .*|^stack backtrace:(\n .*)*/gm;
const OUTSIDE_PROJECT = /^[/<]|-packages\//;

/** Lines that say that something failed and not why, warnings, and quoted source. */
const NOISE =
  /^(The command exited with code|npm (error|ERR!) (code|path|command|A complete)|make(\[\d+\])?: \*\*\*|ELIFECYCLE|throw |raise |>?\s*\d*\s*\||npm warn|\[?(info|warn(ing)?)[:\]])|[\d)]:? \w*warning:/i;
const NAMES_AN_ERROR =
  /\w(Error|Exception)\b( \[\w+\])?:|\b(error|fatal|panic)\b(\[\w+\]| \w+\d)?[:\]]|^failed:/i;
const HINTS_AT_AN_ERROR = /No module named|not found|No such file|\bcannot\b/i;
const VALUE = /^(expected|received|actual|left|right|want|got)\b[\w ]{0,12}:/i;
/** How the output of a command, or of a runner that died, is introduced. */
const PRINTED = /^(The command exited|The runner stopped early)/;

/** A failure's output without its stack. Of a traceback, the error and its place are left. */
export function tellingLines(output: string): string[] {
  const marked = markedErrorLines(output);
  const text = TRACEBACKS.reduce(
    (rest, { frame, framing }) => rest.replace(frame, '').replace(framing, ''),
    (marked ?? output).replace(STACK, ''),
  );
  return [...text.split('\n'), ...placeIn(output)].filter((line) => line.trim() !== '');
}

/** The few lines to quote. A test says what is wrong first; a command, after its banners, says it last. */
export function excerptOf(output: string, isCommand = false): string {
  const lines = tellingLines(output);
  const saysItLast = isCommand || PRINTED.test(output);
  const start = saysItLast ? Math.max(lines.length - EXCERPT_LINES, 0) : 0;
  const wanted = [...causeLines(output), ...placeIn(output)];
  const isShown = (line: string, index: number): boolean =>
    (index >= start && index < start + EXCERPT_LINES) ||
    (wanted.includes(line) && lines.indexOf(line) === index);
  const shown = [...lines.entries()].filter(([index, line]) => isShown(line, index));
  const followsGap = (index: number, at: number): boolean =>
    index > (shown[at - 1]?.[0] ?? index) + 1;
  return shown.map(([index, line], at) => (followsGap(index, at) ? `…\n${line}` : line)).join('\n');
}

/** What a person would pick from a failure's output, on one line. */
export function causeOf(output: string): string {
  const lines = causeLines(output).map((line) => line.trim());
  return lines.join(' ').slice(0, MAX_LENGTH);
}

/** The error that a traceback ends in, or the first that is named, or else the gist; with its values. */
function causeLines(output: string): string[] {
  const lines = tellingLines(output);
  const telling = lines.filter((line) => /\w/.test(line) && !NOISE.test(line.trim()));
  const first = (pattern: RegExp): string | undefined =>
    telling.find((line) => pattern.test(line.trim()));
  const thrown = framesIn(output).at(-1)?.next;
  const cause =
    first(/^The runner stopped early/) ??
    telling.find((line) => thrown?.endsWith(line) && NAMES_AN_ERROR.test(line)) ??
    first(NAMES_AN_ERROR) ??
    first(HINTS_AT_AN_ERROR) ??
    telling.at(PRINTED.test(output) ? -1 : 0);
  if (cause === undefined) return lines.slice(0, 1);
  const below = lines.slice(lines.indexOf(cause) + 1).slice(0, 3);
  const isValue = (line: string, index: number): boolean =>
    VALUE.test(line.trim()) || (index === 0 && cause.endsWith(':'));
  return [cause, ...below.filter(isValue)];
}

/** The deepest frame in the project, unless that is only the test's own assertion. */
function placeIn(output: string): string[] {
  const frames = framesIn(output).filter(({ path }) => !OUTSIDE_PROJECT.test(path));
  const deepest = frames.at(-1);
  if (!deepest || (frames.length === 1 && deepest.source.includes('assert'))) return [];
  return [`in ${deepest.path}:${deepest.line}: ${deepest.source}`];
}

/** `next` is the line below the frame. */
function framesIn(output: string): Record<'path' | 'line' | 'source' | 'next', string>[] {
  return TRACEBACKS.flatMap(({ frame }) => [...output.matchAll(frame)]).map((match) => {
    const [whole, path = '', line = '', source = ''] = match;
    const [, next = ''] = output.slice(match.index + whole.length).split('\n', 2);
    return { path, line, source, next };
  });
}
