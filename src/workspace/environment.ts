import picomatch from 'picomatch';
import { z } from 'zod';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Credentials that PRoctor or the runner holds. Their values are also redacted. */
const CREDENTIALS = [
  'ANTHROPIC_*{KEY,TOKEN,HEADERS}',
  'CLAUDE_CODE_OAUTH_TOKEN',
  'AWS_BEARER_TOKEN_BEDROCK',
  '{GITHUB,GH,GH_ENTERPRISE,GITHUB_ENTERPRISE}_TOKEN',
  'ACTIONS_*_TOKEN',
];

/** The action's inputs, the runner's command files, and what would point git elsewhere. */
const CONTROLS = [
  'ANTHROPIC_*',
  'ACTIONS_*',
  '{INPUT,STATE}_*',
  'GITHUB_{ENV,OUTPUT,PATH,STATE,STEP_SUMMARY}',
  'GIT_{DIR,WORK_TREE,INDEX_FILE,COMMON_DIR,OBJECT_DIRECTORY,PREFIX,ASKPASS}',
  'GIT_CONFIG_{COUNT,PARAMETERS,KEY_*,VALUE_*}',
  'PROCTOR_PUSH_FIX',
];

/** A shorter value of a hidden variable may be a region or a host, which others hold by chance. */
const MIN_COPY_LENGTH = 16;

interface EnvironmentPolicy {
  hide?: readonly string[];
  pass?: readonly string[];
  /** A variable that holds one of these is hidden under any name. */
  credentials?: readonly string[];
}

/** The variables that repository code is handed. */
export function scrubEnvironment(
  env: Environment,
  { hide = [], pass = [], credentials = [] }: EnvironmentPolicy = {},
): Record<string, string> {
  const isHidden = picomatch([...CREDENTIALS, ...CONTROLS, ...hide]);
  const isPassed = picomatch([...pass]);
  const held = [
    ...[...credentials, ...hiddenValues(env, [])].filter((value) => value.length >= 8),
    ...hiddenValues(env, hide).filter((value) => value.length >= MIN_COPY_LENGTH && !isPath(value)),
  ];
  const holdsCredential = (value: string): boolean => held.some((one) => value.includes(one));
  return Object.fromEntries(
    definedEntries(env).filter(
      ([name, value]) => isPassed(name) || !(isHidden(name) || holdsCredential(value)),
    ),
  );
}

/** The values of the credentials, and of the variables that `hide_env` names. */
export function hiddenValues(env: Environment, hide: readonly string[]): string[] {
  const isHidden = picomatch([...CREDENTIALS, ...hide]);
  return definedEntries(env).flatMap(([name, value]) => (isHidden(name) ? [value] : []));
}

/** A value such as `postgres`, `true` or `test`, which no service would give out as a secret. */
export function isPlaceholder(value: string): boolean {
  return /^(.{0,7}|[a-z]{1,15}|\d{1,11})$/.test(value);
}

/** An AWS secret key is 40 characters of Base64, and so may start with a slash too. */
export function isPath(value: string): boolean {
  return /^\.{0,2}\/[\w ./:@-]*$/.test(value) && !/^[a-z\d/]{40}$/i.test(value);
}

/** What `PROCTOR_PUSH_FIX` says. Any word for no turns pushing off, but only `1` turns it on. */
export function pushSwitchIn(env: Environment): 'on' | 'off' | 'unset' | 'unclear' {
  const value = env.PROCTOR_PUSH_FIX ?? '';
  if (value === '1') return 'on';
  if (value.trim() === '') return 'unset';
  return z.stringbool().safeParse(value.trim()).data === false ? 'off' : 'unclear';
}

function definedEntries(env: Environment): [string, string][] {
  return Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined);
}
