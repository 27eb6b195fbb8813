import { z } from 'zod';
import type { Checker, Fault } from '../checker.js';
import { annotatedFaults, faultsMatching, jsonLines } from '../faults.js';
import { keyedSections, type SectionReader } from '../sections.js';

const install = "Install the project's packages, as with `npm ci`.";

export const inPackage = (keys: RegExp, name = /^package\.json$/): SectionReader[] => [
  { name, read: ({ text }) => keyedSections(text, JSON.parse, keys) },
];

const prettier: Checker = {
  name: 'Prettier',
  kind: 'format',
  command: /^prettier(?= )/,
  install,
  read: (output, args) =>
    faultsMatching(
      output,
      args.includes('-l') || args.includes('--list-different')
        ? /^(?<path>[^\s/].*)$/gm
        : /^\[warn\] (?<path>.+)$/gm,
      /^\[error\] (?<path>.+?): (?<message>\w*Error: .+) \((?<line>\d+):(?<column>\d+)\)$/gm,
    ),
  modes: /^(-[clw]|--check|--list-different|--write)$/,
  writes: /(^| )(-w|--write)( |$)/,
  list: ['--check'],
  fix: ['--write'],
  suppressions: [/\bprettier-ignore|@no(format|prettier)\b/],
  configFiles: ['.prettierrc{,.*}', 'prettier.config.*', '.prettierignore', '.editorconfig'],
  configSections: inPackage(/^prettier$/),
};

const eslintReport = z.array(
  z.object({
    filePath: z.string(),
    messages: z.array(
      z.object({
        ruleId: z.string().nullable(),
        severity: z.number(),
        message: z.string(),
        line: z.number().optional(),
        column: z.number().optional(),
      }),
    ),
  }),
);

/** Its default format names a file, and indents the faults below. */
function readEslint(output: string, args: readonly string[]): Fault[] {
  const warningsCount = args.some((arg) => arg.startsWith('--max-warnings'));
  const row = warningsCount
    ? /^ +(?<line>\d+):(?<column>\d+) +(?:error|warning) +(?<message>.+?)(?: {2,}(?<rule>\S+))?$/gm
    : /^ +(?<line>\d+):(?<column>\d+) +error +(?<message>.+?)(?: {2,}(?<rule>\S+))?$/gm;
  const printed = output
    .split(/^(?=\/)/m)
    .flatMap((block) =>
      faultsMatching(block, row).map((fault) => ({ ...fault, path: block.split('\n', 1)[0] })),
    );
  const reported = jsonLines(output, eslintReport)
    .flat()
    .flatMap(({ filePath, messages }) =>
      messages
        .filter(({ severity }) => warningsCount || severity === 2)
        .map(({ ruleId, message, line, column }) => {
          return { path: filePath, rule: ruleId ?? undefined, message, line, column };
        }),
    );
  return [...printed, ...reported];
}

const eslint: Checker = {
  name: 'ESLint',
  kind: 'lint',
  command: /^eslint(?= |$)/,
  install,
  read: readEslint,
  modes: /^--fix(-dry-run)?$/,
  fix: ['--fix'],
  suppressions: [
    /\beslint-disable[\w-]*/,
    /(?<=\beslint-disable[\w-]* [\w@/, -]{1,200}, ?)(?<! -- .*)[\w@/-]+/,
    /^\/\*\s*eslint(-env)?\s/,
  ],
  configFiles: ['eslint.config.*', '.eslintrc{,.*}', '.eslintignore', 'eslint-suppressions.json'],
  configSections: inPackage(/^eslint(Config|Ignore)$/),
};

function readBiome(output: string, args: readonly string[]): Fault[] {
  const warningsCount = args.includes('--error-on-warnings');
  const printed = faultsMatching(
    warningsCount ? output.replace(/^ {2}[!⚠] /gm, '  × ') : output,
    /^(?<path>\S.*?)(?::(?<line>\d+):(?<column>\d+))? (?<rule>[\w/]+) [ A-Z]*━+\n\s*[×✖] (?<message>.+)$/gm,
  );
  const annotated = annotatedFaults(output, warningsCount).filter(({ rule }) =>
    /^(lint\/|assist\/|format$|parse$|organizeImports$)/.test(rule ?? ''),
  );
  return (printed.length > 0 ? printed : annotated).map((fault) =>
    fault.rule === 'format' ? { path: fault.path } : fault,
  );
}

/** `ci` cannot write, so `check` mends for it. */
function biome(subcommand: string, modes: string): Checker {
  return {
    name: 'Biome',
    kind: subcommand === 'format' ? 'format' : 'lint',
    alsoFormats: subcommand === 'check',
    command: new RegExp(`^biome(?= (${modes})( |$))`),
    install,
    read: readBiome,
    modes: new RegExp(`^(${modes}|--write|--fix|--staged|--changed|--max-diagnostics=.*)$`),
    writes: subcommand === 'format' ? / --(write|fix)\b/ : undefined,
    list: [subcommand, '--max-diagnostics=none'],
    listsAtMost: 20,
    fix: [subcommand, '--write'],
    suppressions: [/\bbiome-ignore(-all|-start)?/],
    configFiles: ['{,.}biome.json{,c}'],
  };
}

const tsc: Checker = {
  name: 'tsc',
  kind: 'types',
  command: /^(vue-)?(tsc|tsgo)(?= |$)/,
  install,
  read: (output) =>
    faultsMatching(
      output,
      /^(?:(?<path>\S.*?)\((?<line>\d+),(?<column>\d+)\): )?error (?<rule>TS\d+): (?<message>.+)$/gm,
      /^(?<path>\S.*?):(?<line>\d+):(?<column>\d+) - error (?<rule>TS\d+): (?<message>.+)$/gm,
    ),
  suppressions: [/@ts-(ignore|nocheck|expect-error)/],
  configFiles: ['{ts,js}config{,.*,-*}.json'],
};

export const checkers: Checker[] = [
  prettier,
  eslint,
  biome('check', 'ci|check'),
  biome('lint', 'lint'),
  biome('format', 'format'),
  tsc,
];
