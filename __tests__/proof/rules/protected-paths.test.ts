import { touchesNothingProtected, whyProtected } from '../../../src/proof/rules/protected-paths.js';
import { Secrets } from '../../../src/workspace/secrets.js';
import { candidateOf, changesOf, replaced, type Versions } from './changes.js';
import { historyOf } from './history.js';

const SECRET = 'hunter2-4f9a1c';
const policyFor = (command = 'npm test', directory = '.') => ({
  protectedPaths: ['migrations/', '/docs/api.md', '*.proto'],
  suites: [{ directory, command }],
  checks: [{ directory, command: 'npm run lint' }],
  holdsSecret: new Secrets([SECRET]).appearIn,
});
const judge = async (changes) =>
  (await touchesNothingProtected(policyFor())(candidateOf(changes)))?.detail;

test.each([
  '.github/workflows/ci.yml',
  '.GitHub/Workflows/ci.yml',
  '.pr-test.yml',
  'web/.PR-TEST.yml',
  'Jest.Config.js',
  'web/vitest.config.ts',
  '.mocharc.json',
  'pytest.ini',
  'package-lock.json',
  'CARGO.LOCK',
  'go.sum',
  '.npmrc',
  'tsconfig.json',
  '.eslintrc.json',
  '.husky/pre-push',
  '.gitmodules',
  'pytest.py',
  'sitecustomize.py',
  'node_modules/jest/index.js',
  'db/migrations/1.sql',
  'docs/api.md',
  'api/v1/order.proto',
  'src/../.pr-test.yml',
])('%s is protected', (path) => {
  expect(whyProtected(path, policyFor())).toContain(path);
});

test.each([
  'src/config.js',
  'package.json',
  'Makefile',
  'tests/conftest.py',
  'old/docs/api.md',
  'src/migrations.js',
])('%s is not', (path) => {
  expect(whyProtected(path, policyFor())).toBeUndefined();
});

test.each([
  ['make test', 'api/makefile', true],
  ['make -C lib check', 'api/lib/Makefile', true],
  ['just test', 'api/justfile', true],
  ['CI=1 ./check.sh --all', 'api/check.sh', true],
  ['cd web && bash -e ../bin/check', 'api/bin/check', true],
  ['NAME="a b" sh "${ROOT}/check.sh"', 'api/check.sh', true],
  ['uv run python scripts/check.py', 'api/scripts/check.py', true],
  ['uv run --frozen --with rich python check.py', 'api/check.py', true],
  ['if pdm run python check.py; then exit 0; fi', 'api/check.py', true],
  ['timeout 60 c8 --reporter text node check.js', 'api/check.js', true],
  ['pnpm exec nyc --config nyc.json mocha', 'api/nyc.json', true],
  ['cc -c src/a.c', 'api/src/a.c', false],
  ['jest --config=conf/unit.json', 'api/conf/unit.json', true],
  ['eslint src/a.js', 'api/src/a.js', false],
  ['node a.test.js', 'api/a.test.js', false],
])('the command `%s` protects %s: %s', (command, path, expected) => {
  expect(whyProtected(path, policyFor(command, 'api')) !== undefined).toBe(expected);
});

describe('in a shared file', () => {
  const FILES = {
    'package.json':
      '{"version":"1","scripts":{"test":"npm run unit","//":["A note"],"unit":"jest","lint":"eslint","start":"node ."},"jest":{"bail":0},"devDependencies":{"jest":"30","ms":"2"}}',
    'pyproject.toml': '[project]\nversion = "1"\n[tool.pytest.ini_options]\naddopts = "-q"\n',
    'setup.cfg': '[metadata]\nversion = 1\n[tool:pytest]\naddopts = -q\n',
    'tox.ini': '[testenv]\ncommands = pytest\n',
    'Cargo.toml': '[package]\nversion = "1"\n[lib]\nname = "a"\n',
    'pom.xml':
      '<project><version>1</version><properties></properties><plugin><artifactId>maven-surefire-plugin</artifactId><configuration/></plugin></project>',
    'build.gradle':
      "version = '1'\ndependencies {\n  testImplementation 'a:b:2'\n}\ntest {\n  useJUnitPlatform()\n}\n",
    'vite.config.ts': 'export default { base: "/1", test: { globals: true } };',
    'tests/conftest.py':
      'def pytest_configure(config):\n    pass\n\n@pytest.fixture\ndef order():\n    return 1\n',
    'a_test.go':
      'package a\nfunc TestMain(m *testing.M) { os.Exit(m.Run()) }\nfunc TestA(t *testing.T) { f(1) }\n',
  };
  const edit = (path: string, old: string, replacement: string) =>
    changesOf({ [path]: [FILES[path], replaced(FILES[path], old, replacement)] });

  test.each([
    ['package.json', '"unit":"jest"', '"unit":"true"'],
    ['package.json', '"eslint"', '"true"'],
    ['package.json', '"start"', '"pretest"'],
    ['package.json', '"bail":0', '"testMatch":[]'],
    ['package.json', '"30"', '"file:fake"'],
    ['package.json', '{', '{"mocha":{"grep":"none"},'],
    ['package.json', '}}', '}'],
    ['pyproject.toml', '-q', '--co'],
    ['pyproject.toml', '[project]', '[project]\nentry-points.pytest11.a = "a"'],
    ['setup.cfg', '-q', '--co'],
    ['tox.ini', 'pytest', '- pytest'],
    ['Cargo.toml', '[lib]', '[lib]\ntest = false'],
    ['pom.xml', '<configuration/>', '<configuration><excludes/></configuration>'],
    [
      'pom.xml',
      '<properties>',
      '<properties><maven.test.failure.ignore>true</maven.test.failure.ignore>',
    ],
    ['build.gradle', 'useJUnitPlatform()', 'enabled = false'],
    ['vite.config.ts', 'globals: true', 'retry: 3'],
    ['tests/conftest.py', 'pass', 'config.option.keyword = "none"'],
    ['tests/conftest.py', '@pytest', 'collect_ignore = ["test_a.py"]\n@pytest'],
    ['tests/conftest.py', '@pytest', 'from tricks import keep as pytest_runtest_call\n@pytest'],
    ['a_test.go', 'm.Run()', '0'],
  ])('%s may not go from %s to %s', async (...args) => {
    expect(await judge(edit(...args))).toContain('decides how the tests run');
  });

  test.each(Object.keys(FILES).filter((path) => path !== 'tox.ini'))(
    'the rest of %s may change, also to CRLF with a BOM',
    async (path) => {
      const saved = `\uFEFF${replaced(FILES[path], '1', '2').replaceAll('\n', '\r\n')}`;
      expect(await judge(changesOf({ [path]: [FILES[path], saved] }))).toBeUndefined();
    },
  );
});

test.each([
  ['../lib/b.js', true],
  ['../../b.js', false],
  ['/etc/passwd', false],
  ['other/../b.js', false],
  ['../.github/workflows', false],
])('a link from src/ to %s is allowed: %s', async (target, allowed) => {
  const after = { path: 'src/a', mode: '120000', content: Buffer.from(target) };
  expect((await judge([{ path: after.path, after }])) === undefined).toBe(allowed);
});

test('a submodule, and a protected file under a new name, are refused', async () => {
  const version = (path: string, mode = '100644') => ({ path, mode, content: Buffer.alloc(0) });
  expect(await judge([{ path: 'lib', after: version('lib', '160000') }])).toBe(
    'lib is a submodule.',
  );
  expect(
    await judge([{ path: 'old.txt', before: version('pytest.ini'), after: version('old.txt') }]),
  ).toContain('pytest.ini');
});

test('an LFS pointer is not edited, replaced or added, though a text may speak of one', async () => {
  const pointer = (size: number) =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize ${size}\n`;
  const verdict = (...versions: [string, string]) => judge(changesOf({ 'a.bin': versions }));
  expect([
    await verdict(pointer(1), pointer(2)),
    await verdict(pointer(1), 'data'),
    await verdict('data', pointer(1)),
  ]).toEqual(Array(3).fill('a.bin is stored in Git LFS.'));
  expect(await verdict('', `For example:\n${pointer(1)}`)).toBeUndefined();
});

test('a secret is refused where the patch adds it, and is not repeated', async () => {
  expect(await judge(changesOf({ 'a.js': ['', `key = '${SECRET}'`] }))).toBe('It holds a secret.');
  expect(await judge(changesOf({ 'a.js': [`${SECRET}\n1`, `${SECRET}\n2`] }))).toBeUndefined();
});

test('a patch may have 100 files and 1 MiB', async () => {
  const files = (count: number): Versions =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.txt`, [null, '']]));
  expect(await judge(changesOf(files(100)))).toBeUndefined();
  expect(await judge(changesOf(files(101)))).toContain('the limit is 100');
  expect(await judge(changesOf({ 'a.txt': [null, ' '.repeat(2 ** 20 + 1)] }))).toContain('1 MiB');
});

test.each([
  ['a long chain', `f()${'.g()'.repeat(1500)}`],
  ['deep nesting', '['.repeat(5000) + ']'.repeat(5000)],
  ['a long block', 'f();'.repeat(5001)],
  ['a large file', `// ${'x'.repeat(512 * 1024)}`],
])('code that is past the limits may be neither added nor removed: %s', async (_, code) => {
  expect(await judge(changesOf({ 'a.js': [null, code] }))).toContain(
    'a.js, which cannot be checked',
  );
  expect(await judge(changesOf({ 'a.test.js': [code, null] }))).toContain('cannot be checked');
  expect(await judge(changesOf({ 'a.txt': [null, code] }))).toBeUndefined();
});

describe('with the repository at hand', () => {
  let history;
  beforeAll(async () => {
    history = await historyOf({
      base: {
        'package.json': '{"scripts":{"test":"make check","start":"node src/main.js"}}',
        Makefile:
          'check: lint\n\t@sh ci/unit.sh\nlint:\n\t$(PYTHON) ci/lint.py\nrun:\n\tnode src/main.js\n',
        'ci/unit.sh': 'set -e\nnode ci/unit.js "${1:-all}"\n',
        'requirements.txt': 'PyYAML>=6\n',
        'src/main.js': '',
        'src/cart.ts': '',
        'shop.py': '',
      },
    });
  });

  test.each([
    ['Makefile', 'part of the test command'],
    ['ci/lint.py', 'part of the test command'],
    ['ci/unit.js', 'part of the test command'],
    ['yaml.py', 'in the place of the module "yaml"'],
    ['decimal/__init__.py', 'in the place of the module "decimal"'],
    ['tests/shop.py', 'in the place of shop.py'],
    ['src/cart.js', 'in the place of src/cart.ts'],
    ['src/main', 'in the place of src/main.js'],
    ['src/main.js', undefined],
    ['orders.py', undefined],
  ])('writing %s is refused with: %s', async (path, reason) => {
    const refusal = await touchesNothingProtected(
      policyFor(),
      history.repository,
    )(await history.candidate({ [path]: '1\n' }));
    expect(refusal?.detail).toEqual(reason && expect.stringContaining(reason));
  });
});
