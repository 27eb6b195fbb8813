import type { Checker } from '../languages/checker.js';
import { inPackage } from '../languages/javascript/checkers.js';
import { settingsOf } from '../languages/python/checkers.js';

/** What is known of a linter whose output is not read: how it is called, and how it is silenced. */
export type Linter = Pick<Checker, 'command' | 'suppressions' | 'configFiles' | 'configSections'> &
  Partial<Pick<Checker, 'kind' | 'attribute'>>;

/** Most linters name their settings after themselves, as `.xrc`, `x.config.js` or `[tool.x]`. */
function linter(names: string, more: Partial<Linter> = {}): Linter {
  const { configFiles = [], ...rest } = more;
  return {
    command: new RegExp(`^(${names})( |$)`),
    configFiles: [
      ...names
        .split('|')
        .flatMap((name) => [
          `{,.}${name}{rc,ignore}`,
          `{,.}${name}{,rc,-config,config}.{json,jsonc,json5,yml,yaml,toml,ini,cfg,conf}`,
          `.${name}{,.*,rc.*}`,
          `${name}.config.*`,
        ]),
      ...configFiles,
    ],
    configSections: [...inPackage(new RegExp(`^(${names})$`)), ...settingsOf(`(${names})`)],
    ...rest,
  };
}

/** These count as checks by their exit code alone. */
export const OTHER_LINTERS: readonly Linter[] = [
  linter('xo|tsd|tstyche|publint|attw|dpdm|lockfile-lint|check-manifest'),
  linter('type-coverage|ts-unused-exports|depcheck|installed-check'),
  linter('pyflakes|pycodestyle|pydocstyle|golint|errcheck|actionlint'),
  linter('oxlint|stylelint|tslint', { suppressions: [/\b(ts|ox|style)lint[-:]disable[\w-]*/] }),
  linter('knip', { configFiles: ['knip.{js,ts}'] }),
  linter('svelte-check', { kind: 'types', suppressions: [/\bsvelte-ignore\b/] }),
  linter('markdownlint|markdownlint-cli|markdownlint-cli2', {
    suppressions: [/\bmarkdownlint-(disable|configure)/],
  }),
  linter('cspell|codespell', { suppressions: [/\b(cspell|codespell): ?(disable|ignore)/] }),
  linter('typos', { configFiles: ['_typos.toml'] }),
  linter('editorconfig-checker', { configFiles: ['.ecrc'] }),
  linter('pylint|yamllint', { suppressions: [/\b(py|yaml)lint:? ?(disable|skip-file)/] }),
  linter('pyright|basedpyright', { kind: 'types', suppressions: [/\bpyright: ?ignore/] }),
  linter('ty|pyrefly', {
    kind: 'types',
    command: /^(ty|pyrefly|astro) check\b/,
    suppressions: [/\b(ty|pyrefly): ?ignore/],
  }),
  linter('bandit', { suppressions: [/\bnosec\b/] }),
  linter('shellcheck', { suppressions: [/\bshellcheck disable/] }),
  linter('staticcheck|revive'),
  linter('dprint', { command: /^dprint check\b/, suppressions: [/\bdprint-ignore/] }),
  linter('oxfmt|taplo', { command: /^(oxfmt|taplo fmt) .*--check/ }),
  linter('checkstyle|pmd|spotbugs|detekt', {
    command: /^(mvnw?|gradlew?) (.* )?\S*(checkstyle|pmd|spotbugs|fmt:check|ktlintCheck|detekt)/,
    suppressions: [/CHECKSTYLE:OFF|\bNO(PMD|SONAR)\b/],
    configFiles: ['{checkstyle,pmd,spotbugs}*.xml', '{checkstyle,pmd,spotbugs}/*.xml'],
  }),
  // Files with these tools' names hold more than their settings, so only a section is protected.
  { command: /^standard( |$)/, configSections: inPackage(/^standard$/) },
  {
    command: /^deno (lint\b|fmt .*--check)/,
    suppressions: [/\bdeno-(lint|fmt)-ignore/],
    configSections: inPackage(/^(lint|fmt|exclude)$/, /^deno\.json$/),
  },
  { command: /^(next|ng|gts) lint\b|^uv lock .*--check|^go mod (verify|tidy -diff)/ },
];
