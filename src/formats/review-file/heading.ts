import { SEVERITIES, type Severity } from '../finding.js';
import { plainHeading } from './spelling.js';

export interface FindingHeading {
  id: string;
  title: string;
  /** Absent when neither the id's prefix nor a tag after it names one. */
  severity?: Severity;
  closed: boolean;
  /** The id opens a phrase, as in "CR-01 from the first review" or "UTF-8 handling". */
  runsOn: boolean;
}

const PREFIXES: Record<Severity, RegExp> = {
  critical: /^(C|CR|CRIT|CRITICAL|B|BL|BLK|BLOCKER)$/i,
  warning: /^(W|WR|WN|WARN|WARNING|H|HI|HR|HG|HIGH|M|ME|MD|MR|MED|MEDIUM|MJ|MAJOR)$/i,
  info: /^(I|IN|IR|INF|INFO|L|LO|LW|LR|LOW|MINOR|NIT|SUG)$/i,
};

const WORDS: Record<Severity, RegExp> = {
  critical: /\b(?<!non[ -])(critical|blocker|blocking)s?\b/i,
  warning: /\b(warning|high(?!-level)|medium|major|non[ -]?(critical|blocking))s?\b/i,
  info: /\b(info|informational|low(?!-level)|minor|nit|suggestion)s?\b/i,
};

const SEVERITY_TAG = '(?:critical|blocker|warning|info|high|medium|low)';
const CLOSING_WORDS =
  'resolved|fixed|closed|addressed|withdrawn|retracted|dismissed|false[ -]positive|not a bug|won.?t[ -]?fix';
const WORD = String.raw`(?:${CLOSING_WORDS})(?![\w-])`;
const ASIDE = String.raw`(?:[(—–]|\s--?\s)[\s*]*(?:now )?`;
const PROOF = String.raw`(?:commit|[a-f\d]{7,}|#\d|\d{4}-\d\d|(?:iteration|round|phase|plan) \d)`;
const PREPOSITION = '(?:in|by|at|via|on) ';

/** A title may use these words too: "Fixed, unsalted IV", "CLOSED orders", "position: fixed". */
const CLOSED = [
  new RegExp(String.raw`^ (?:resolved|fixed) ${PREPOSITION}`, 'i'),
  new RegExp(String.raw`(?<!\w)\[[^\w[]*${WORD}(?![^[\]]*\]\()`, 'i'),
  new RegExp(String.raw`^\P{L}*${WORD}[\s*]*(?:$|[:：—–·)]|--?\s)`, 'iu'),
  new RegExp(String.raw`${ASIDE}${WORD}[\s*).]*$`, 'i'),
  new RegExp(String.raw`(?:^\P{L}*|${ASIDE})${WORD}[\s*,(]+(?:${PREPOSITION})?${PROOF}`, 'iu'),
  new RegExp(
    String.raw`(?:^\P{L}*|${ASIDE}|[:：\]]\s)(?:${CLOSING_WORDS.toUpperCase()})(?![\w-]| (?!${PREPOSITION})[a-z])`,
    'u',
  ),
  /[✅✔☑](?!\uFE0F?\s*(?!fixed|resolved|done)[a-z])/u,
];
const CLOSING_ANSWER = new RegExp(String.raw`^\P{L}*(?:${WORD}|done\b)`, 'iu');
const TAKEN_BACK = new RegExp(
  String.raw`${WORD}[\s,*(]+(?:only |but )?(?:partial|in part\b|reopened)`,
  'i',
);
/** In `~~Critical~~ Warning` and `~~FIXED~~ reopened`, it is not the finding that is struck out. */
const STRUCK_LABEL = new RegExp(
  String.raw`^([^\x60]*?)~~\[?(?:${CLOSING_WORDS}|${SEVERITY_TAG})\]?~~ ?`,
  'i',
);

const HEADING = new RegExp(
  String.raw`^(?<lead>(?:[^\p{L}]|(?:${CLOSING_WORDS}|finding|issue|critical|blocker|warning|info)(?=[\s:\]]))*?)` +
    String.raw`(?<id>(?<prefix>[a-z]{1,8})(?:(?:-new)?(?:-[a-z]{0,2}\d+[a-z]?)+(?:\.\d+)?|\d+(?=[*\s]*[:.—–])))(?![a-z\d])(?<rest>.*)$`,
  'iu',
);

/** What stands between an id and its title: punctuation, `[WARNING][P2]`, `(info)`, `BLOCKER —`. */
const BEFORE_TITLE = new RegExp(
  String.raw`^(?:[\x60*_)]+|\]\([^()]*\))?` +
    String.raw`(?:[\s:：.—–\]]|\*\*|~~|(?:--?|[|·])\s|\[[\w ,-]{1,40}\](?!\()|\(${SEVERITY_TAG}\)|${SEVERITY_TAG}(?=\**\s*(?:[:—–]|--?\s)))*`,
  'i',
);
const BOLD_ID = /^(~~)?\*\*(~~)?\[?[\w-]+\]?(~~)?(\*\*|\s*([:：.—–[(]|--?\s)|\s[A-Z`])/;

/** Reads a line such as `CR-01 [BLOCKER]: title`. */
export function parseFindingHeading(written: string): FindingHeading | undefined {
  const text = plainHeading(written)
    .replace(STRUCK_LABEL, '$1')
    .replace(/^\*\*([^*]+)\*\*$/, '$1');
  const { lead = '', id, prefix = '', rest = '' } = HEADING.exec(text)?.groups ?? {};
  if (id === undefined) return undefined;
  const byPrefix = matching(PREFIXES, prefix);
  if (!byPrefix && prefix !== prefix.toUpperCase()) return undefined;
  const tags = BEFORE_TITLE.exec(rest)?.[0] ?? '';
  return {
    id,
    title: rest.slice(tags.length).trim(),
    severity: byPrefix ?? severityNamedIn(lead + tags),
    closed: lead.includes('~~') || /^[\s:*—–-]*~~/.test(rest) || [lead, rest].some(isMarkedClosed),
    runsOn: /^ [a-z]/.test(rest),
  };
}

/** Reads a bullet or a paragraph, which is a finding's heading only when its id is bold. */
export function parseBoldHeading(text: string): FindingHeading | undefined {
  return BOLD_ID.test(plainHeading(text)) ? parseFindingHeading(text) : undefined;
}

export function severityNamedIn(text: string): Severity | undefined {
  return matching(WORDS, text);
}

/** For what follows `Resolution:`. */
export function answersClosed(text: string): boolean {
  const answer = text.replace(STRUCK_LABEL, '$1');
  return CLOSING_ANSWER.test(answer) && !TAKEN_BACK.test(answer);
}

function isMarkedClosed(text: string): boolean {
  const prose = text.replace(/(`+)(.*?)\1(?!`)/g, (_, _ticks, code: string) =>
    /^[a-f\d]{7,}$/.test(code) ? code : 'Code',
  );
  return CLOSED.some((pattern) => pattern.test(prose)) && !TAKEN_BACK.test(prose);
}

function matching(patterns: Record<Severity, RegExp>, text: string): Severity | undefined {
  return SEVERITIES.find((key) => patterns[key].test(text));
}
