import { z } from 'zod';
import type { SyntaxNode } from '../../syntax/node.js';
import type { Checker, Fault } from '../checker.js';
import { annotatedFaults, faultsMatching, jsonLines } from '../faults.js';
import { iniSections, tomlSections, type SectionReader } from '../sections.js';

const pip = (name: string): string =>
  `Install ${name} in the project's environment, at the version that CI uses.`;

export const settingsOf = (name: string): SectionReader[] => [
  { name: /^pyproject\.toml$/, read: tomlSections(new RegExp(`^tool\\.${name}$`)) },
  { name: /^(setup\.cfg|tox\.ini)$/, read: iniSections(new RegExp(`^\\[(tool:)?${name}\\b`)) },
];

/** `path:1:8: F401 message`, as flake8 and ruff's concise format print it. */
const CODED_LINE =
  /^(?<path>[^\s:][^:\n]*):(?<line>\d+):(?<column>\d+): (?<rule>[A-Z]+\d+|[a-z]+(?:-[a-z]+)+(?=:)):? (?:\[\*\] )?(?<message>.+)$/gm;
const DIFF_HEADER = /^--- (?<path>[^\t\n]+\.(?:pyi?|ipynb))(?:\t|:cell|$)/gm;
const NOT_CHECKING = /^(?!.*(^| )(-c|--check(-only)?|--diff)( |$))/;

const ruffMessage = z.object({
  filename: z.string(),
  code: z.string().nullable(),
  message: z.string(),
  location: z.object({ row: z.number(), column: z.number() }).nullable(),
});

/** A flag on the command line, or tox's clean environment, overrules the format that we ask for. */
function readRuff(output: string): Fault[] {
  return [
    ...jsonLines(output, ruffMessage).map(({ filename, code, message, location }) => {
      const { row: line, column } = location ?? {};
      return { path: filename, line, column, rule: code ?? undefined, message };
    }),
    ...annotatedFaults(output).flatMap((fault) => {
      const rule = /^ruff \((.+)\)$/i.exec(fault.rule ?? '')?.[1];
      const message = fault.message?.replace(/^.*?:\d+:\d+: \S+ |\n[^]*/g, '');
      return rule === undefined ? [] : [{ ...fault, rule, message }];
    }),
    ...faultsMatching(
      output,
      CODED_LINE,
      /^(?<rule>[A-Z]+\d+|[a-z-]+(?=:)):? (?:\[\*\] )?(?<message>.+)\n *--> (?<path>[^:\n]+)(?::cell \d+)?:(?<line>\d+):(?<column>\d+)$/gm,
    ),
  ];
}

const ruffConfig = {
  install: pip('ruff'),
  env: { RUFF_OUTPUT_FORMAT: 'json-lines' },
  configFiles: ['{,.}ruff.toml'],
  configSections: settingsOf('ruff'),
};

const ruffFormat: Checker = {
  ...ruffConfig,
  name: 'ruff format',
  kind: 'format',
  command: /^ruff format(?= |$)/,
  read: (output) => [
    ...readRuff(output).flatMap((fault) => {
      if (fault.rule === 'unformatted') return { path: fault.path };
      return fault.rule === 'invalid-syntax' ? fault : [];
    }),
    ...faultsMatching(
      output,
      /^Would reformat: (?<path>.+)$/gm,
      DIFF_HEADER,
      /^error: Failed to parse (?<path>.+?):(?<line>\d+):(?<column>\d+): (?<message>.+)$/gm,
    ),
  ],
  modes: /^(--check|--diff|-q|--quiet|-s|--silent)$/,
  writes: NOT_CHECKING,
  list: ['--check'],
  fix: [],
  suppressions: [/\bfmt: ?(off|skip)/, /\byapf: ?disable/],
};

const ruffCheck: Checker = {
  ...ruffConfig,
  name: 'ruff',
  kind: 'lint',
  command: /^ruff( check(?= |$)|(?= (\.|--(?!version|help))))/,
  read: (output) => readRuff(output).filter(({ rule }) => rule !== 'unformatted'),
  modes: /^(--(no-)?fix|--diff|--statistics|-s|--silent)$/,
  list: ['--no-fix'],
  fix: ['--fix'],
  suppressions: [
    /\bnoqa\b/,
    /(?<=\bnoqa: ?\w[\w, ]{0,200}, ?)[A-Z]+\d+/,
    /\bruff: ?(disable|(file-)?ignore)\b/,
  ],
};

const black: Checker = {
  name: 'black',
  kind: 'format',
  command: /^black(?= )/,
  install: pip('black'),
  read: (output) =>
    faultsMatching(
      output,
      /^would reformat (?<path>.+)$/gm,
      /^error: cannot format (?<path>.+?): (?<message>Cannot parse).*?: (?<line>\d+):(?<column>\d+)/gm,
      /^error: (?<message>cannot parse)[^:\n]*: (?<path>.+?):(?<line>\d+):(?<column>\d+)/gm,
    ),
  modes: /^(--check|--diff|-q|--quiet)$/,
  writes: NOT_CHECKING,
  list: ['--check'],
  fix: [],
  suppressions: ruffFormat.suppressions,
  configSections: settingsOf('black'),
};

const isort: Checker = {
  name: 'isort',
  kind: 'format',
  command: /^isort(?= )/,
  install: pip('isort'),
  read: (output) => faultsMatching(output, /^ERROR: (?<path>.+?) Imports are incorrectly/gm),
  modes: /^(-c|--check(-only)?|--diff|--df)$/,
  writes: NOT_CHECKING,
  list: ['--check-only'],
  fix: [],
  suppressions: [/\bisort: ?(skip(_file)?|off|split)\b/],
  configFiles: ['.isort.cfg', '.editorconfig'],
  configSections: settingsOf('isort'),
};

const flake8: Checker = {
  name: 'flake8',
  kind: 'lint',
  command: /^p?flake8(?= |$)/,
  install: pip('flake8'),
  read: (output) => faultsMatching(output, CODED_LINE),
  suppressions: ruffCheck.suppressions,
  configFiles: ['.flake8'],
  configSections: settingsOf('flake8'),
};

const mypy: Checker = {
  name: 'mypy',
  kind: 'types',
  command: /^mypy(?= |$)/,
  install: pip('mypy'),
  read: (output) =>
    faultsMatching(
      output,
      /^(?<path>[^:\n]+\.pyi?)(?::(?<line>\d+))?(?::(?<column>\d+))?(?::\d+:\d+)?: error: (?<message>.+?)(?: {2}\[(?<rule>[\w-]+)\])?$/gm,
    ),
  // With `pretty`, it wraps its messages at the terminal's width.
  env: { MYPY_FORCE_TERMINAL_WIDTH: '10000' },
  cachesBySecond: true,
  suppressions: [
    /\btype: ?ignore/,
    /(?<=\btype: ?ignore\[[\w, -]{1,200}, ?)[\w-]+/,
    /\bmypy: ?(ignore|disable|allow|no|follow)[\w-]*/,
  ],
  attribute: /^@?(typing\.)?no_type_check/,
  configFiles: ['{,.}mypy.ini'],
  configSections: settingsOf('mypy'),
};

/** mypy skips the body of a function that has no annotation. */
export function escapesTypes(node: SyntaxNode): boolean {
  if (node.kind === 'name') return /^(Any|cast)$/.test(node.text) && !node.isIn('import');
  if (node.type !== 'function_definition' || node.field('return_type')) return false;
  return !node.field('parameters')?.parts.some(({ type }) => type.startsWith('typed_'));
}

export const checkers: Checker[] = [ruffFormat, ruffCheck, black, isort, flake8, mypy];
