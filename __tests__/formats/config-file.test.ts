import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { parse } from 'yaml';
import { loadConfig } from '../../src/formats/config-file.js';
import { UserError } from '../../src/formats/user-error.js';
import { PROJECT_ROOT } from '../support/environment.js';

const NAMES = ['.pr-test.yml', '.pr-test.local.yml'];
const sourcesOf = (files) =>
  files.map((file, index) => ({ name: NAMES[index], bytes: Buffer.from(file) }));
const load = (...files: (string | Buffer)[]) => loadConfig(sourcesOf(files));

const SAMPLE = `# Größe
test_command: |
  npm ci
  npm test -- 日本語
setup:
  - node server.js &
labels:
models: { fast: small }
max_cost_usd: 0.5
`;

test.each([
  ['as it is', SAMPLE],
  ['with CRLF and a BOM', `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`],
  ['with CR', SAMPLE.replaceAll('\n', '\r')],
  ['in UTF-16LE', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le')],
  ['in UTF-16BE', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le').swap16()],
])('a file reads the same %s', (_, file) => {
  expect(load(file)).toEqual({
    warnings: [],
    config: {
      ...load().config,
      test_command: 'npm ci\nnpm test -- 日本語',
      setup: ['node server.js &'],
      models: { fast: 'small' },
      max_cost_usd: 0.5,
    },
  });
});

test.each([
  '',
  '\n# only a comment\n',
  '---\n',
  'auto_fix:\nbuild: null\nmodels: { deep: ~ }\nsetup:\n  -\n',
])('%j means the defaults', (file) => expect(load(file)).toEqual(load()));

test('a value takes the type of its key', () => {
  const file =
    'auto_fix: No\ndraft: "true"\nlabels: [1.10, no]\nbuild: true\nconcurrency: "2"\nfixer: Undo';
  expect(load(file).config).toMatchObject({
    auto_fix: false,
    draft: true,
    labels: ['1.10', 'no'],
    build: 'true',
    concurrency: 2,
    fixer: 'undo',
  });
});

test('a comma in braces is part of a glob', () => {
  expect(load('protected_paths: "{src,lib}/**"').config.protected_paths).toEqual(['{src,lib}/**']);
});

test('anchors and merge keys work', () => {
  const { config, warnings } = load(
    'x-go: &go { command: go test }\nsuites:\n  - <<: *go\n    folder: api',
  );
  expect(config.suites).toEqual([{ folder: 'api', command: 'go test', report_paths: [] }]);
  expect(warnings).toEqual([]);
});

test.each([
  ['\r\n\r\nconcurrency: many', '.pr-test.yml:3: concurrency: expected number'],
  ['max_cost_usd: 1,5', '.pr-test.yml:1: max_cost_usd: expected number'],
  [
    'suites:\n  - folder: a\n  - folder: b\n    command: [x]',
    '.pr-test.yml:4: suites[1].command: expected one command',
  ],
  [
    'suites:\n  -\n  - folder: b\n    command: [x]',
    '.pr-test.yml:4: suites[1].command: expected one command',
  ],
  ['draft: true\nfixer: gpt', '.pr-test.yml:2: fixer: expected one of "claude"|"command"|"undo"'],
  ['setup:\n  - echo note: hi', '.pr-test.yml:1: setup: expected text, or a list of texts (quote'],
  ['build: [a, b]', '.pr-test.yml:1: build: expected one command (join several with &&)'],
  ['pass_env: [FOO]', '.pr-test.yml:1: pass_env: expected `tests:` or `fixer:`'],
  ['protected_paths: "src, lib"', '.pr-test.yml:1: protected_paths: expected one name in each'],
  ['hide_env: |\n  A\n  B', '.pr-test.yml:1: hide_env: expected one name in each'],
  ['draft: true\ndraft: false', '.pr-test.yml:2: Map keys must be unique, in `draft: false`'],
  ['models:\n\tfast: a', '.pr-test.yml:2: Tabs are not allowed'],
  ['protected_paths:\n  - *.lock', '.pr-test.yml:2: *.lock names no anchor'],
  ['carry:\n  - !data', '.pr-test.yml:2: Unresolved tag: !data'],
  ['build:\u00A0make\ndraft: true', 'Replace its no-break space'],
  ['- npm test', '.pr-test.yml:1: expected lines of `key: value`'],
  [Buffer.from('\nbuild: make café', 'latin1'), '.pr-test.yml:2: build is not UTF-8'],
  [Buffer.from('draft: true', 'utf16le'), 'Save it as UTF-8'],
])('%j is refused with its place', (file, message) => {
  expect(() => load(file)).toThrow(message);
});

test.each([
  ['size', `#${'x'.repeat(70_000)}`, 'The limit is 65536'],
  ['nesting', `a: ${'['.repeat(30)}${']'.repeat(30)}`, 'The limit is 20 levels'],
  ['nesting, by far', `a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`, 'The limit is 20 levels'],
  ['nesting, by a cycle', 'a: &a [*a]', 'The limit is 20 levels'],
  [
    'aliases',
    Array.from(
      { length: 12 },
      (_, n) => `a${n}: &a${n} [${n ? `*a${n - 1},`.repeat(9) : 'x'}]`,
    ).join('\n'),
    'the limit is 100',
  ],
])('a file past the limit of %s is refused', (_, file, message) => {
  expect(() => load(file)).toThrow(message);
});

test('an unknown key is a warning at any depth, with the key that was probably meant', () => {
  const file =
    'Auto-Fix: false\nsuites:\n  - comand: x\nmodels:\n  depp: x\nmax_cost: 1\nconstructor: 1';
  expect(load(file).warnings).toEqual([
    '.pr-test.yml:1: Auto-Fix is not a known key. Did you mean auto_fix?',
    '.pr-test.yml:3: suites[0].comand is not a known key. Did you mean command?',
    '.pr-test.yml:5: models.depp is not a known key. Did you mean deep?',
    '.pr-test.yml:6: max_cost is not a known key. Did you mean max_cost_usd?',
    '.pr-test.yml:7: constructor is not a known key.',
  ]);
});

test.each(['text', '3000', '[a, b]', '{ web: { port: 1 } }'])(
  "the earlier PRoctor's keys load as %s",
  (value) => {
    const keys = ['base_url', 'test_focus', 'fix_pr_target_branch', 'require_approval'];
    expect(load(keys.map((key) => `${key}: ${value}`).join('\n'))).toMatchObject({
      config: { require_approval: true },
      warnings: [],
    });
  },
);

test('the local file overlays the shared one, and options beat both', () => {
  const shared =
    'test_command: a\nlabels: [a]\nmodels: { fast: a, deep: a }\nmax_cost_usd: 1\ndraft: true';
  const local =
    'suites: [{ command: b }]\nlabels: [b]\nmodels: { fast: b }\nmax_cost_usd: 2\ndraft:';

  const { config } = loadConfig(sourcesOf([shared, local]), { max_cost_usd: 0, fixer: undefined });

  expect(config).toMatchObject({
    labels: ['b'],
    models: { fast: 'b', deep: 'a' },
    max_cost_usd: 0,
    draft: true,
  });
  expect(config.test_command).toBeUndefined();
  expect(() => load(shared, '\ndraft: 7')).toThrow('.pr-test.local.yml:2: draft');
  expect(() => loadConfig([], { max_cost_usd: -1 })).toThrow('The option for max_cost_usd');
});

test('any file gives a config or a message, never a crash', () => {
  const pieces = [
    'suites',
    'setup',
    'models',
    '__proto__',
    ': ',
    '- ',
    '\n',
    '  ',
    '[',
    ']',
    '{',
    '}',
    '&a ',
    '*a',
    '<<',
    '? ',
    '"',
    '~',
    '!!binary ',
    '!!set ',
    '---',
  ];
  const files = fc
    .array(fc.constantFrom(...pieces), { maxLength: 14 })
    .map((parts) => parts.join(''));
  const isHandled = (file: string) => {
    try {
      return load(file).config.concurrency === 4;
    } catch (error) {
      return error instanceof UserError;
    }
  };
  fc.assert(fc.property(files, isHandled), { seed: 1, numRuns: 300 });
});

test('the published schema takes a good file and flags a bad one', () => {
  const schema = JSON.parse(readFileSync(join(PROJECT_ROOT, 'schema/pr-test.schema.json'), 'utf8'));
  const isValid = new Ajv().compile(schema);

  expect(isValid(parse(SAMPLE))).toBe(true);
  expect([{ concurrency: 0 }, { suites: [{ comand: 'x' }] }].map((one) => isValid(one))).toEqual([
    false,
    false,
  ]);
});

test('the schema and the tables in the docs are current', () => {
  const { stderr, status } = spawnSync(process.execPath, ['scripts/generate.js', '--check'], {
    cwd: PROJECT_ROOT,
    encoding: 'utf8',
  });
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
});
