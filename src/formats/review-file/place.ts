import { withoutTags } from './spelling.js';

export interface Place {
  file: string | null;
  line: number | null;
}

type Named = Place & { file: string };

/** A path, with where it stands in the text. */
type Mention = Named & { start: number; end: number };

const NOWHERE: Place = { file: null, line: null };

const TOKEN = /(`+)(?<code>.+?)\1(?!`)|(?<word>[^\s`]+)/g;
const LINK = /\[((?:[^[\]]|\[[^[\]]*\])*)\]\([^()\s]*\)/g;
/** `a.ts:4`, `a.ts#L4`, `a.ts(4,2)` or `a.ts, line 4`. */
const WITH_LINE =
  /^(?<file>.+?)(?:[:：]\s?~?L?|#L|(?<=\.\w+)\((?=[\d,]+\)?$)|,? \(?~?lines? ~?(?!\d+\/))(?<line>\d+)/;
const LINE_IN_WORDS =
  /(?:\b(?:lines?|linhas?|l[ií]neas?|lignes?|zeilen?)[\s:*`]*|\bL|(?:^|[`(])\s?:)~?(\d+)/i;
const LINE_BEFORE = /\blines? (\d+)\S* (?:of|in) $/i;
/** "L2 cache" and "L1/L2 norms" name no line. */
const LEVEL = /\bL\d(?:(?:\/| and | or )L\d){0,3} (?!(?:and|or|in|of|to) )[a-z]/gi;
/** The place that a finding had before. */
const STRUCK = /^~~.+?~~(?=.*\w)/;
const EXTENSION = /\.[a-z][a-z\d]{0,9}$/i;
const FURTHER_PATHS = /[,;](?<=\.\w+.) .*/;
const BARE_NAME = /^([A-Z]\w*file|LICENSE|README|CODEOWNERS)$/;

/**
 * The first place that a text names. In a field that is `labelled` as the place, less is asked of
 * a path: elsewhere `client.close` is more likely code than a file.
 */
export function firstPlace(markdown: string, labelled: boolean): Place {
  const text = withoutTags(markdown).replace(STRUCK, '').replace(LINK, '$1');
  const [first, next] = mentionsIn(text, labelled).filter(
    (mention, at, all) => !isSymbolOf(mention, all[at + 1], text),
  );
  if (!first) return NOWHERE;
  // In `a.ts` (`Shelf.take`, line 4), the second name is part of the remark on the first.
  const isAside = next && /\([^)]*$/.test(text.slice(first.end, next.start));
  const end = isAside && isBare(next) ? undefined : next?.start;
  const remark = text
    .slice(first.end, end)
    .replace(LEVEL, '')
    .slice(0, labelled ? undefined : 20);
  const inWords = (LINE_IN_WORDS.exec(remark) ?? LINE_BEFORE.exec(text.slice(0, first.start)))?.[1];
  return { file: first.file, line: first.line ?? (inWords === undefined ? null : Number(inWords)) };
}

function mentionsIn(text: string, labelled: boolean): Mention[] {
  const firstLetter = text.search(/\p{L}|$/u);
  return [...text.matchAll(TOKEN)].flatMap((token) => {
    const { code, word = '' } = token.groups ?? {};
    const place = split(code?.trim().replace(FURTHER_PATHS, '') ?? withoutPunctuation(word));
    const opensField = labelled && code !== undefined && token.index <= firstLetter;
    const isPath = looksLikePath(place, { labelled, opensField, quoted: code !== undefined });
    return isPath ? [{ ...place, start: token.index, end: token.index + token[0].length }] : [];
  });
}

/** As in "`Shelf.take` in `src/a.ts`" and "`Shelf` (`a.ts:4`)". */
function isSymbolOf(mention: Mention, next: Mention | undefined, text: string): boolean {
  if (!next || !isBare(mention) || isBare(next)) return false;
  const between = text.slice(mention.end, next.start).trim();
  return between === 'in' || (between === '(' && !isFileName(mention.file));
}

function isBare({ file, line }: Named): boolean {
  return line === null && !file.includes('/');
}

function isFileName(name: string): boolean {
  return EXTENSION.test(name) || BARE_NAME.test(name);
}

function split(token: string): Named {
  const { file = token, line } = WITH_LINE.exec(token)?.groups ?? {};
  // `a.py::test_b` and `a.ts:parse()` name a symbol.
  return { file: file.replace(/(\.\w+)::?\D.*$/, '$1'), line: line ? Number(line) : null };
}

function withoutPunctuation(word: string): string {
  return word.replace(/\\(?=[_*[\]])/g, '').replace(/^[*"“'(]+|[*"”'),;:.，；。]+$/g, '');
}

function looksLikePath(
  { file, line }: Named,
  { labelled, opensField, quoted }: { labelled: boolean; opensField: boolean; quoted: boolean },
): boolean {
  if (/^:|:\/\/|^(e\.g|i\.e|n\/a)$|\(\)$/i.test(file)) return false;
  if (opensField) return true;
  if (/\s/.test(file) || !/\p{L}/u.test(file)) return false;
  const named = isFileName(file);
  if (labelled && line !== null && file.includes('/')) return true;
  if (labelled) return named || (quoted && (line !== null || file.includes('/')));
  return named && (line !== null || file.includes('/'));
}
