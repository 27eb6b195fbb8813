import type { Severity } from '../finding.js';
import { answersClosed, severityNamedIn } from './heading.js';
import { joinLines, type Line } from './lines.js';
import { firstPlace, type Place } from './place.js';

export interface FindingBody extends Place {
  issue: string;
  fix: string;
  severity?: Severity;
  closed: boolean;
  /** It has a place, an issue or a fix under that name, which a mere mention has not. */
  isLabelled: boolean;
}

const LABELS = {
  place:
    /^((affected )?(files?|file\(s\))( affected| involved)?|file ?[:/&] ?lines?|locations?|paths?|where|arquivos?|archivos?|ficheiros?|fichiers?|datei(en)?|pliki?|bestand|dosya|файлы?|文件|檔案|位置|ファイル|파일|위치)$/,
  line: /^(lines?|line\(s\)|linhas?|líneas?|lignes?|zeilen?|行号?)$/,
  issue: /^(issue|problem|description|problema|problème|проблема|问题|問題|문제)$/,
  fix: /^((suggested|recommended|proposed|minimal) )?(fix(?! applied)|recommendations?|suggestions?|remediation|solution|correção|corrección|correctif|lösung|исправление|修复|建议|修正|수정)(?![a-z])/,
  severity: /^severity$/,
  resolution: /^resolution$/,
};

type Field = keyof typeof LABELS;

/** `**File:** x`, `**File**: x`, `**Suggested fix.** x` or `File: x`. */
const BOLD_LABEL = /^(\*\*|__)(?<name>[^*]{1,80}?)[:：.]?\1\s*[:：]?\s*(?<value>.*)$/;
const PLAIN_LABEL = /^(?<name>\p{L}[\p{L} ()]{0,30}?)\s?[:：]\s*(?<value>.*)$/u;
/** `**Resolution: FIXED**` or `*File:* x`. */
const ENCLOSED_LABEL = /^([*_]{1,2})(\p{L}+)(?::|\s[—–])( .*?)?\1/u;
/** As in `Low (was critical)` and `all, see CR-02`. */
const REMARK = /(?<=\w)\s*[(,;][^]*/;
const FOOTER = /^([_*])(Reviewed|Reviewer|Depth)\b.*\1$/;

/** Sorts the lines under a finding's heading into its fields. What has no known label is the issue. */
export function parseFindingBody(title: string, lines: readonly Line[]): FindingBody {
  const fields = sortIntoFields(lines.filter(({ text }) => !FOOTER.test(text)));
  const text = (field: Field): string => joinLines(fields.get(field) ?? []);
  const prose = lines.filter(({ kind }) => kind === 'text');
  const place = fields.has('place')
    ? firstPlace(text('place'), true)
    : firstPlace(`${title}\n${joinLines(prose)}`, false);
  const answer = (field: Field): string => text(field).replace(REMARK, '');
  const ownLine = /\d+/.exec(answer('line'))?.[0];
  const isWholeField = /^`[^`]*`$|^$/.test(text('place')) && !/:\d+[,;]/.test(text('place'));
  return {
    file: place.file,
    line: place.line ?? (place.file && ownLine ? Number(ownLine) : null),
    issue: isWholeField ? text('issue') : `${text('issue')}\n\nWhere: ${text('place')}`.trim(),
    fix: text('fix'),
    severity: severityNamedIn(answer('severity')) ?? severityNamedIn(text('severity')),
    closed: answersClosed(text('resolution')),
    isLabelled: lines.some((line) => /^(place|issue|fix)$/.test(labelOf(line)?.field ?? '')),
  };
}

function sortIntoFields(lines: readonly Line[]): Map<Field, Line[]> {
  const fields = new Map<Field, Line[]>();
  let current: Field = 'issue';
  for (const line of lines) {
    const label = labelOf(line);
    const held = fields.get(current) ?? [];
    // A "File:" within the fix says where to make it.
    if (label?.field && !(label.field === 'place' && fields.has('place') && current === 'fix')) {
      current = label.field;
      const value: Line = { kind: 'text', text: label.value, opens: 'paragraph' };
      fields.set(current, [...(fields.get(current) ?? []), ...(label.value ? [value] : [])]);
      continue;
    }
    const startsAnew = label !== undefined || line.kind !== 'text' || line.opens === 'paragraph';
    if (current !== 'fix' && startsAnew && held.length > 0) current = 'issue';
    fields.set(current, fields.get(current) ?? []);
    fields.get(current)?.push(line);
  }
  return fields;
}

function labelOf({ kind, text: written }: Line): { field?: Field; value: string } | undefined {
  if (kind === 'content') return undefined;
  const text = written.replace(ENCLOSED_LABEL, '**$2:**$3');
  const bold = BOLD_LABEL.exec(kind === 'heading' ? `**${text}**` : text);
  const { name, value = '' } = (bold ?? PLAIN_LABEL.exec(text))?.groups ?? {};
  if (name === undefined) return undefined;
  const word = name
    .replace(/\s[(（].*/, '')
    .trim()
    .toLowerCase();
  const field = (Object.keys(LABELS) as Field[]).find((key) => LABELS[key].test(word));
  // A sentence may open with a bold "file".
  const isLabel = kind === 'heading' || !bold || /[:：.]/.test(text.slice(0, name.length + 6));
  return { field: isLabel || !value ? field : undefined, value };
}
