import { diffArrays } from 'diff';
import { distance } from 'fastest-levenshtein';
import { roleOf } from '../../runners/file-roles.js';
import { isBinary, SUBMODULE_MODE, type FileChange } from '../../workspace/file-change.js';
import type { FileEdit } from '../../workspace/repository.js';

/** The smallest part of a change that can be undone: a line replaced, added or removed, or a file. */
export interface Piece {
  file: FileChange;
  /** The position in the new file, from 0. Absent when the piece is the whole file. */
  at?: number;
  /** Lines with their ends, one character for each byte. */
  removed: string[];
  added: string[];
}

/** Beyond this many changed lines a file counts as one piece, as diffing it would take long. */
const MAX_CHANGED_LINES = 2000;
const MAX_LINES_TO_ALIGN = 60;

/** A file's hunks, each as its pieces. */
export function hunksOf(file: FileChange): Piece[][] {
  const { before, after } = file;
  if (before?.mode === SUBMODULE_MODE || after?.mode === SUBMODULE_MODE) return [];
  const whole = [[{ file, removed: [], added: [] }]];
  if (!before || before.path !== after?.path || before.mode !== after.mode) return whole;
  if (roleOf(after.path) === 'lock' || isBinary(before.content) || isBinary(after.content))
    return whole;
  const parts = diffArrays(linesOf(before.content), linesOf(after.content), {
    maxEditLength: MAX_CHANGED_LINES,
  });
  if (!parts) return whole;

  const hunks: Piece[][] = [];
  let hunk = { at: 0, removed: [] as string[], added: [] as string[] };
  for (const part of [...parts, { value: [], added: false, removed: false }]) {
    if (part.removed) hunk.removed.push(...part.value);
    else if (part.added) hunk.added.push(...part.value);
    else {
      if (hunk.removed.length + hunk.added.length > 0) hunks.push(byLine({ file, ...hunk }));
      hunk = { at: hunk.at + hunk.added.length + part.value.length, removed: [], added: [] };
    }
  }
  return hunks;
}

/** The edits that undo these pieces, which must be in the order of their files' lines. */
export function undoing(pieces: readonly Piece[]): FileEdit[] {
  return [...new Set(pieces.map(({ file }) => file))].flatMap((file): FileEdit[] => {
    const { path, before, after } = file;
    const own = pieces.filter((piece) => piece.file === file);
    if (!after || own.some(({ at }) => at === undefined)) {
      return [...(after ? [{ path }] : []), ...(before ? [before] : [])];
    }
    const lines = linesOf(after.content);
    for (const { at = 0, added, removed } of own.toReversed())
      lines.splice(at, added.length, ...removed);
    return [{ ...after, content: Buffer.from(lines.join(''), 'latin1') }];
  });
}

/**
 * Adds the new lines of each hunk in which a removed line is guilty. Putting an old `return` back
 * cures a test by hiding the lines that replaced it, and the fault is in those.
 */
export function withReplacements(guilty: readonly Piece[], hunks: readonly Piece[][]): Piece[] {
  const chosen = new Set(guilty);
  return hunks.flatMap((hunk) => {
    const isRewrite = hunk.some((piece) => chosen.has(piece) && piece.added.length === 0);
    return hunk.filter((piece) => chosen.has(piece) || (isRewrite && piece.removed.length === 0));
  });
}

/** The pieces as a person reads them: neighbours joined, in the direction of the change. */
export function describe(pieces: readonly Piece[]): { file: string; line: number; diff: string }[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (last?.file === piece.file && (last.at ?? 0) + last.added.length === piece.at) {
      last.removed.push(...piece.removed);
      last.added.push(...piece.added);
    } else {
      joined.push({ ...piece, removed: [...piece.removed], added: [...piece.added] });
    }
  }
  return joined.map(({ file, at, removed, added }) => ({
    file: file.path,
    line: (at ?? 0) + 1,
    diff:
      at === undefined
        ? `(the whole file was ${!file.before ? 'added' : !file.after ? 'deleted' : 'changed'})`
        : [...removed.map(shown('-')), ...added.map(shown('+'))].join('\n'),
  }));
}

function shown(sign: string): (line: string) => string {
  return (line) =>
    sign +
    Buffer.from(line, 'latin1')
      .toString()
      .replace(/\r?\n$/, '');
}

function linesOf(content: Buffer): string[] {
  return content.toString('latin1').match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** Pairs each removed line with the added line that took its place. */
function byLine({ file, at, removed, added }: Required<Piece>): Piece[] {
  const pieces: Piece[] = [];
  let next = 0;
  const take = (old: string[], count: number): void => {
    pieces.push({ file, at: at + next, removed: old, added: added.slice(next, next + count) });
    next += count;
  };
  for (const line of removed) {
    const offset = removed.length === added.length ? 0 : mostSimilar(line, added.slice(next));
    for (let skipped = 0; skipped < offset; skipped += 1) take([], 1);
    take([line], offset < 0 ? 0 : 1);
  }
  while (next < added.length) take([], 1);
  return pieces;
}

/** The position of the candidate that is most like the line, or -1 when none is half like it. */
function mostSimilar(line: string, candidates: readonly string[]): number {
  const text = line.trim().slice(0, 200);
  const scores = candidates.slice(0, MAX_LINES_TO_ALIGN).map((candidate) => {
    const other = candidate.trim().slice(0, 200);
    return distance(text, other) / Math.max(text.length, other.length, 1);
  });
  const best = Math.min(...scores);
  return best <= 0.5 ? scores.indexOf(best) : -1;
}
