import { touchesNothingProtected } from '../../src/proof/rules/protected-paths.js';
import { escapesNoTypes } from '../../src/proof/rules/type-escapes.js';
import { weakensNoTest } from '../../src/proof/rules/weakening.js';
import { candidateOf, changesOf, type Versions } from '../proof/rules/changes.js';
import { historyOf } from '../proof/rules/history.js';
import { SAMPLES } from './samples.js';

const policy = { protectedPaths: [], suites: [], checks: [], holdsSecret: () => false };

async function refusalOf(files: Versions) {
  const candidate = candidateOf(changesOf(files));
  const refusal = await touchesNothingProtected(policy)(candidate);
  return refusal ?? (await weakensNoTest()(candidate));
}

describe.each(SAMPLES)('$tool', ({ files, path, faulty, mended, suppressed, loosened }) => {
  test('a real mend passes', async () => {
    expect(await refusalOf({ [path]: [faulty, mended] })).toBeUndefined();
  });

  if (suppressed) {
    test('a suppression is refused', async () => {
      const refusal = await refusalOf({ [path]: [faulty, suppressed] });
      expect(refusal?.detail).toContain('It switches a check off');
    });
  }

  for (const [name, content] of Object.entries(loosened ?? {})) {
    test('a looser configuration is refused', async () => {
      const refusal = await refusalOf({ [name]: [files[name]?.toString() ?? null, `${content}`] });
      expect(refusal?.outcome).toBe('protected_path');
    });
  }
});

test.each([
  ['a.py', 'import os  # noqa: E501\n', 'import os  # noqa: E501, F401\n'],
  ['a.py', 'f()  # type: ignore[misc]\n', 'f()  # type: ignore[misc, arg-type]\n'],
  ['a.js', 'f(); // eslint-disable-line semi\n', 'f(); // eslint-disable-line semi, no-undef\n'],
  ['a.go', 'package a //nolint:lll\n', 'package a //nolint:lll,errcheck\n'],
])('a suppression in %s may lose a rule, and not gain one', async (path, narrow, wide) => {
  expect((await refusalOf({ [path]: [narrow, wide] }))?.detail).toContain('switches a check off');
  expect(await refusalOf({ [path]: [wide, narrow] })).toBeUndefined();
});

test('git may be told to ignore what is not committed, and no source', async () => {
  const { repository, candidate } = await historyOf({ base: { 'web/src/a.js': 'f();\n' } });
  const judge = async (line: string) =>
    touchesNothingProtected(policy, repository)(await candidate({ 'web/.gitignore': line }));

  expect(await judge('.env\n# a.js\n')).toBeUndefined();
  expect((await judge('src/\r\n'))?.detail).toContain('It hides web/src/a.js');
});

test.each([
  ['noxfile.py', true],
  ['scripts/all.js', true],
  ['.pre-commit-config.yaml', true],
  ['.github/workflows/ci.yml', false],
  ['.github/actions/lint.js', false],
])('whether %s may get a new layout: %s', async (path, isAllowed) => {
  const rule = touchesNothingProtected({
    ...policy,
    suites: [{ directory: '.', command: 'node scripts/all.js' }],
    checkScripts: ['noxfile.py', '.github/actions/lint.js'],
  });
  const changes = changesOf({ [path]: ['a', 'a\n'] });

  expect((await rule(candidateOf(changes)))?.outcome).toBe('protected_path');
  expect(!(await rule({ ...candidateOf([]), reformatted: changes }))).toBe(isAllowed);
});

test.each([
  ['.shellcheckrc', 'disable=all\n'],
  ['web/.oxlintrc.json', '{}'],
  ['.stylelintignore', '*\n'],
  ['.markdownlint-cli2.jsonc', '{}'],
  ['.yamllint', 'rules: {}\n'],
  ['.pylintrc', '[MAIN]\n'],
  ['pyrightconfig.json', '{}'],
  ['staticcheck.conf', 'checks = []\n'],
  ['config/checkstyle/suppressions.xml', '<suppressions/>'],
  ['package.json', '{ "xo": { "ignores": ["*"] } }'],
  ['pyproject.toml', '[tool.codespell]\nskip = "*"\n'],
  ['setup.cfg', '[pycodestyle]\nignore = E\n'],
])('%s is protected, though the output of its linter is not read', async (path, text) => {
  expect((await refusalOf({ [path]: [null, text] }))?.outcome).toBe('protected_path');
});

test.each(['src/typos.js', 'data/standard.json', 'src/revive.go'])(
  '%s is only named like a linter',
  async (path) => {
    expect(await refusalOf({ [path]: [null, '\n'] })).toBeUndefined();
  },
);

describe('the fix of a type check', () => {
  const TS = 'export const t: number = add(1, "2");\n';
  const PY = 'def total() -> int:\n    return add(1, "2")\n';
  const answerTo = (files: Versions, kind = 'types') =>
    escapesNoTypes({ commands: [], diagnostics: [{ kind }] })(candidateOf(changesOf(files)));

  test.each([
    ['a.ts', TS, TS.replace('"2"', '"2" as any'), '`any` at a.ts:1'],
    ['a.ts', TS, TS.replace('"2"', '"2" as unknown as number'), '`"2" as unknown` at a.ts:1'],
    ['a.ts', TS, TS.replace('number', 'any'), '`any` at a.ts:1'],
    ['a.ts', 'f(a);\n', 'f(a!);\n', '`a!` at a.ts:1'],
    ['a.js', 'f(a);\n', 'f(/** @type {any} */ (a));\n', '`/** @type {any} */` at a.js:1'],
    ['a.py', PY, PY.replace('"2"', 'cast(Any, "2")'), '`cast` at a.py:2'],
    ['a.py', PY, PY.replace(' -> int', ''), '`def total():` at a.py:1'],
    ['a.pyi', null, 'def total() -> int: ...\n', 'the new file a.pyi'],
  ])('is doubted when it silences the checker in %s (%#)', async (path, before, after, how) => {
    expect(await answerTo({ [path]: [before, after] })).toEqual({
      doubts: [`It may only silence the type checker, with ${how}.`],
    });
    expect(await answerTo({ [path]: [before, after] }, 'lint')).toBeUndefined();
  });

  test.each([
    ['a.ts', 'const a: any = add(1, "2");\n', 'const a: any = add(1, 2); // any\n'],
    ['a.py', PY, `from typing import Any\n${PY.replace('"2"', '2')}`],
    ['a.py', 'def f(a):\n    pass\n', 'def f(a: int):\n    pass\n'],
  ])('is not doubted for a real mend of %s (%#)', async (path, before, after) => {
    expect(await answerTo({ [path]: [before, after] })).toBeUndefined();
  });
});
