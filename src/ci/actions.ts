import type { ActionTable } from '../languages/command-table.js';
import { LANGUAGES } from '../languages/index.js';

interface Equivalent {
  run: string;
  /** Where the action is told to work. */
  directory?: string;
}

const OF_NO_LANGUAGE: ActionTable = {
  'pre-commit/action': ({ extra_args = '--all-files' }) => `pre-commit run ${extra_args}`,
  'tox-dev/action-pre-commit-uv': ({ extra_args = '--all-files' }) =>
    `pre-commit run ${extra_args}`,
  'j178/prek-action': (inputs) =>
    `prek run ${inputs['extra-args'] ?? inputs.extra_args ?? '--all-files'}`,
  'crate-ci/typos': ({ files = '.', config }) =>
    `typos ${config ? `--config ${config}` : ''} ${files}`,
};

const TABLES = [OF_NO_LANGUAGE, ...LANGUAGES.map(({ actions = {} }) => actions)];
const COMMANDS = new Map(TABLES.flatMap((table) => Object.entries(table)));

const SET_UP =
  /(^|[/-])(checkout|setup|cache|install|toolchain|(up|down)load-artifact|harden-runner)\b/i;

export function commandOfAction(
  uses: string,
  inputs: Partial<Record<string, string>>,
): Equivalent | undefined {
  const name = uses.replace(/@.*/, '').toLowerCase();
  if (inputs['install-only'] === 'true') return undefined;
  const run = COMMANDS.get(name)?.(inputs)?.replace(/\s+/g, ' ').trim();
  return run ? { run, directory: inputs['working-directory'] } : undefined;
}

export function isProctorStep({ uses = '' }: { uses?: string }): boolean {
  return /\/proctor(-action)?(@|\/?$)/i.test(uses);
}

export function isSetUpAction(uses: string): boolean {
  return SET_UP.test(uses.replace(/@.*/, ''));
}
