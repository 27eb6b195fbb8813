export interface Place {
  file: string | null;
  line: number | null;
}

const NOWHERE: Place = { file: null, line: null };

const TOKEN = /(`+)(?<code>.+?)\1(?!`)|(?<word>[^\s`]+)/g;
const LINK = /\[((?:[^[\]]|\[[^[\]]*\])*)\]\([^()\s]*\)/g;
const WITH_LINE = /^(?<file>.+?)(?::\s?~?L?|#L|,? \(?~?lines? ~?)(?<line>\d+)/;
const LINE_IN_WORDS =
  /(?:\b(?:lines?|linhas?|l[ií]neas?|lignes?|zeilen?)[\s:*`]*|\bL|(?:^|[`(])\s?:)~?(\d+)/i;
const EXTENSION = /\.[a-z][a-z\d]{0,9}$/i;
const FURTHER_PATHS = /[,;](?<=\.\w+.) .*/;
const BARE_NAME = /^([A-Z]\w*file|LICENSE|README|CODEOWNERS)$/;

/**
 * The first place that a text names. In a field that is `labelled` as the place, less is asked of
 * a path: elsewhere `client.close` is more likely code than a file.
 */
export function firstPlace(markdown: string, labelled: boolean): Place {
  const text = markdown.replace(LINK, '$1');
  const [first, next] = [...text.matchAll(TOKEN)].flatMap((token) => {
    const { code, word = '' } = token.groups ?? {};
    const place = split(code?.trim().replace(FURTHER_PATHS, '') ?? withoutPunctuation(word));
    const opensField = labelled && code !== undefined && !/\p{L}/u.test(text.slice(0, token.index));
    const isPath = looksLikePath(place, { labelled, opensField, quoted: code !== undefined });
    return isPath ? [{ ...place, start: token.index, end: token.index + token[0].length }] : [];
  });
  if (!first) return NOWHERE;
  // In `a.ts` (`Shelf.take`, line 4), the second name is part of the remark on the first.
  const isAside = next && /\([^)]*$/.test(text.slice(first.end, next.start));
  const end = isAside && next.line === null && !next.file.includes('/') ? undefined : next?.start;
  const remark = text.slice(first.end, end).slice(0, labelled ? undefined : 20);
  const inWords = LINE_IN_WORDS.exec(remark)?.[1];
  return { file: first.file, line: first.line ?? (inWords === undefined ? null : Number(inWords)) };
}

function split(token: string): { file: string; line: number | null } {
  const { file, line } = WITH_LINE.exec(token)?.groups ?? {};
  if (file !== undefined) return { file, line: Number(line) };
  // `a.py::test_b` and `a.ts:parse()` name a symbol.
  return { file: token.replace(/(\.\w+)::?\D.*$/, '$1'), line: null };
}

function withoutPunctuation(word: string): string {
  return word.replace(/\\(?=[_*[\]])/g, '').replace(/^[*"'(]+|[*"'),;:.，；。]+$/g, '');
}

function looksLikePath(
  { file, line }: { file: string; line: number | null },
  { labelled, opensField, quoted }: { labelled: boolean; opensField: boolean; quoted: boolean },
): boolean {
  if (/^:|:\/\/|^(e\.g|i\.e|n\/a)$|\(\)$/i.test(file)) return false;
  if (opensField) return true;
  if (/\s/.test(file) || !/\p{L}/u.test(file)) return false;
  const named = EXTENSION.test(file) || BARE_NAME.test(file);
  if (labelled && line !== null && file.includes('/')) return true;
  if (labelled) return named || (quoted && (line !== null || file.includes('/')));
  return named && (line !== null || file.includes('/'));
}
