import { anyOf, type Redact } from '../formats/text.js';
import { isPath, isPlaceholder, type Environment } from './environment.js';

const REDACTED = '[redacted]';

/** Anything shorter would be found in ordinary text. */
const MIN_LENGTH = 6;

const SECRET_NAME = /(^|_)(TOKEN|SECRET|PASS(WORD|WD|PHRASE)?|CREDENTIALS?|PAT|APIKEY|KEY)($|_)/i;
const PUBLIC_NAME = /(^|_)(PUBLIC_|(CACHE|PROJECT|PRIMARY|PARTITION|SORT)_KEY)|_(FILE|PATH|NAME)$/i;
const URL_PASSWORD = /\b[a-z][\w+.-]{0,30}:\/\/[^\s/:@]*:([^\s/@]+)@/gi;
const HEADER_SECRET = /^[\w-]*(?:auth|key|secret|token)[\w-]*: *(?:\w+ )?(\S+)/gim;

const TOKEN_FORMATS = anyOf(
  [
    /\bsk-ant-[\w-]{20,}/,
    /\bgh[pousr]_\w{30,}/,
    /\bgithub_pat_\w{40,}/,
    /\bglpat-[\w-]{20,}/,
    /\bnpm_[A-Za-z\d]{36}\b/,
    /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
    /\bAIza[\w-]{35}/,
    /\bxox[abprs]-[\w-]{10,}/,
    /\b[rs]k_live_\w{20,}/,
    /-----BEGIN [A-Z ]*PRIVATE KEY-----[\w\s+/=\\:,-]*?(?:-----END [A-Z ]*PRIVATE KEY-----|(?=[^\w\s+/=\\:,-])|$)/,
  ],
  'g',
);

/** What we fill in ourselves. A secret that happens to match must not make a file unreadable. */
const OWN_FIELDS =
  /^(head_sha|base_sha|tree|run_id|created_at|workflow|fixer|withheld|outcome|status)$/;

/** Finds secrets in text: the values that it was told, in their usual encodings, and known formats. */
export class Secrets {
  /** Longest first, so that a secret inside another leaves nothing of the outer one. */
  private spellings: string[] = [];

  constructor(values: readonly string[] = []) {
    this.add(values);
  }

  add(values: readonly string[]): void {
    const spellings = values
      .flatMap((value) => [value, ...value.split(/\r?\n/).filter((line) => line.length >= 16)])
      .map((value) => value.trim())
      .filter((value) => value.length >= MIN_LENGTH)
      .flatMap(spellingsOf);
    this.spellings = [...new Set([...this.spellings, ...spellings])].sort(
      (a, b) => b.length - a.length,
    );
  }

  /** Adds the variables whose names say that they are secret, and the secrets in URLs and headers. */
  addVariables(variables: Environment): void {
    const values = Object.entries(variables).flatMap(([name, value = '']) => [
      ...(SECRET_NAME.test(name) && !PUBLIC_NAME.test(name) ? [value] : []),
      ...[...value.matchAll(URL_PASSWORD), ...value.matchAll(HEADER_SECRET)].map(
        ([, secret = '']) => secret,
      ),
    ]);
    // A plain word or a path under a secret's name would blank out ordinary text.
    this.add(values.filter((value) => !isPlaceholder(value) && !isPath(value)));
  }

  readonly redact = (text: string): string =>
    this.spellings
      .reduce((rest, secret) => rest.replaceAll(secret, REDACTED), text)
      .replace(TOKEN_FORMATS, REDACTED);

  readonly appearIn = (text: string): boolean => this.redact(text) !== text;
}

export function redactedJson(value: unknown, redact: Redact, indent?: number): string {
  const redactStrings = (key: string, field: unknown): unknown =>
    typeof field === 'string' && !OWN_FIELDS.test(key) ? redact(field) : field;
  return JSON.stringify(value, redactStrings, indent);
}

export function redactedCopy<T>(value: T, redact: Redact): T {
  return JSON.parse(redactedJson(value, redact)) as T;
}

function spellingsOf(secret: string): string[] {
  const encoded = [JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)];
  // Base64 spells a text in one of three ways, by where it starts. The edges mix with neighbours.
  const base64 = [0, 1, 2].map((shift) => {
    const bytes = Buffer.from(' '.repeat(shift) + secret);
    const whole = bytes.toString('base64');
    return whole.slice(Math.ceil((shift * 4) / 3), Math.floor((bytes.length * 4) / 3));
  });
  return [secret, ...encoded, ...base64.filter((text) => text.length >= 12)];
}
