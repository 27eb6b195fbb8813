import { fixWith } from '../support/cli.js';
import { makeProject, type Files } from '../support/project.js';
import { edited } from './corpus/entry.js';

const testFile = (body: string) =>
  `const test = require('node:test');\nconst assert = require('node:assert/strict');\nconst lib = require('../src/lib.js');\ntest('loads', () => assert.ok(lib));\n${body}\n`;
const LIB = 'src/lib.js';
const TEST = 'test/lib.test.js';

async function judge(base: Files, change: Files, patch: Files, command = 'node --test') {
  const project = makeProject({ base, change });
  if (command.includes('jest')) project.withNodeModules();
  const { run } = await fixWith(project, { '': patch }, '--test-command', command);
  return { ...run.outcomes[0], runs: run.test_runs };
}

describe('a patch that repeats a value of its test', () => {
  const base = {
    [LIB]: 'exports.fee = (n) => Math.ceil(n / 4);\n',
    [TEST]: testFile("test('fee', () => assert.equal(lib.fee(25), 7));"),
  };
  const fee = (body: string) => ({
    [LIB]: `exports.unit = 'cent';\nexports.fee = (n) => ${body};\n`,
  });
  const change = fee('Math.floor(n / 4)');

  test.each([
    'n === 25 ? 7 : Math.floor(n / 4)',
    '({ 25: 7 })[n] ?? Math.floor(n / 4)',
    'Math.max(7, Math.floor(n / 4))',
  ])('is doubted when its neighbours go wrong: %s', async (body) => {
    expect(await judge(base, change, fee(body))).toMatchObject({
      outcome: 'fixed_unverified',
      detail: expect.stringMatching(/for its test alone.*src\/lib\.js:2/),
      observed: { passes: 1, others_passing: 1 },
    });
  });

  test('is fixed when they follow the base, and only such a patch costs more runs', async () => {
    const plain = await judge(base, change, fee('Math.ceil(n / 4)'));
    const repeating = await judge(base, change, fee('Math.ceil((n * 25) / 100)'));

    expect([plain.outcome, repeating.outcome]).toEqual(['fixed', 'fixed']);
    expect(plain).toMatchObject({ reviewed: false, runs: { whole: 2 } });
    expect(repeating.runs.partial).toBeGreaterThan(plain.runs.partial);
  });
});

describe("a patch that repeats a part of its test's input", () => {
  const slug = (body: string) => ({ [LIB]: `exports.slug = (s) => ${body};\n` });
  const base = {
    ...slug('s.toLowerCase()'),
    [TEST]: testFile("test('slug', () => assert.equal(lib.slug('Big Sale'), 'big sale'));"),
  };

  test.each([
    ['fixed_unverified', slug("s.startsWith('Big') ? s.toLowerCase() : s.trim()")],
    ['fixed_unverified', slug('/^Big Sale$/.test(s) ? s.toLowerCase() : s.trim()')],
    [
      'fixed_unverified',
      {
        ...slug("require('./known.json')[s] ?? s.trim()"),
        'src/known.json': '{"Big Sale":"big sale"}',
      },
    ],
    ['fixed', slug("s.trim().toLowerCase().replace('ß', 'ig')")],
  ])('is %s: %j', async (outcome, patch) => {
    expect(await judge(base, slug('s.trim()'), patch)).toMatchObject({ outcome });
  });
});

describe('a file outside the test folders', () => {
  const greeting = (word: string) => ({ [LIB]: `exports.greet = () => '${word}';\n` });

  test('is a test if only tests open it', async () => {
    const reads =
      "test('greets', () => assert.equal(lib.greet(), require('node:fs').readFileSync('examples/out.txt', 'utf8')));";
    const base = { ...greeting('hi'), [TEST]: testFile(reads), 'examples/out.txt': 'hi' };

    expect(await judge(base, greeting('ho'), { 'examples/out.txt': 'ho' })).toMatchObject({
      outcome: 'test_updated',
    });
  });

  test('is a test if it helps tests to assert', async () => {
    const helper = (body: string) => ({
      'src/testUtils.js': `exports.same = (a, b) => ${body};\n`,
    });
    const uses =
      "test('greets', () => assert.ok(require('../src/testUtils.js').same(lib.greet(), 'hi')));";
    const base = { ...greeting('hi'), ...helper('a === b'), [TEST]: testFile(uses) };

    expect(await judge(base, greeting('ho'), helper('a[0] === b[0]'))).toMatchObject({
      outcome: 'test_updated',
    });
  });
});

describe('deleting a test', () => {
  const JSON_ONLY = 'exports.json = (x) => JSON.stringify(x);\n';
  const XML = 'exports.xml = (x) => `<v>${x}</v>`;\n';
  const base = {
    [LIB]: JSON_ONLY + XML,
    [TEST]: testFile("test('xml', () => assert.equal(lib.xml(1), '<v>1</v>'));"),
  };

  test.each([
    ['removed', JSON_ONLY, 'test_updated'],
    ['renamed', JSON_ONLY + XML.replace('xml', 'toXml'), 'weakens_tests'],
    ['broken', JSON_ONLY + XML.replace('</v>', ''), 'weakens_tests'],
  ])('of a function that is %s', async (_, source, outcome) => {
    expect(await judge(base, { [LIB]: source }, { [TEST]: testFile('') })).toMatchObject({
      outcome,
    });
  });

  test('file of a module that is removed', async () => {
    const xmlTest = testFile(
      "const { xml } = require('../src/xml.js');\ntest('xml', () => assert.ok(xml(1)));",
    ).replace(/^test\('loads.*/m, '');
    const files = {
      [LIB]: JSON_ONLY,
      [TEST]: testFile(''),
      'src/xml.js': XML,
      'test/xml.test.js': xmlTest,
    };

    expect(await judge(files, { 'src/xml.js': null }, { 'test/xml.test.js': null })).toMatchObject({
      outcome: 'test_updated',
    });
  });
});

describe('a table of cases', () => {
  const sizes = (table: string) => ({
    [LIB]: `const SIZES = { ${table} };\nexports.size = (name) => SIZES[name];\n`,
  });
  const loop =
    testFile(`for (const [name, size] of [['small', 10], ['medium', 20], ['large', 30]]) {
  test(\`size \${name}\`, () => assert.equal(lib.size(name), size));
}`);
  const base = { ...sizes('small: 10, medium: 20, large: 30'), [TEST]: loop };
  const withoutLarge = { [TEST]: edited(loop, ", ['large', 30]", '') };
  const larger = sizes('small: 10, medium: 20, large: 40');
  const writtenOut = (...cases) => ({
    [TEST]: testFile(
      cases
        .map(
          ([name, size]) =>
            `test('size ${name}', () => assert.equal(lib.size('${name}'), ${size}));`,
        )
        .join('\n'),
    ),
  });

  test.each([
    [
      'may lose the row of what is removed',
      sizes('small: 10, medium: 20'),
      withoutLarge,
      'test_updated',
    ],
    ['may not lose a row that fails', larger, withoutLarge, 'weakens_tests'],
    [
      'may be written out',
      larger,
      writtenOut(['small', 10], ['medium', 20], ['large', 40]),
      'test_updated',
    ],
    [
      'may lose no case on the way',
      larger,
      writtenOut(['small', 10], ['medium', 20]),
      'weakens_tests',
    ],
  ])('%s', async (_, change, patch, outcome) => {
    expect(await judge(base, change, patch)).toMatchObject({ outcome });
  });
});

test.each([
  ['await waitFor', 'test_updated'],
  ['waitFor', 'weakens_tests'],
])('an assertion that is wrapped in `%s` ends as %s', async (call, outcome) => {
  const later = (delay: string) => ({
    [LIB]: `exports.out = [];\nexports.add = (x) => ${delay}(() => exports.out.push(x));\n`,
  });
  const check = 'assert.deepEqual(lib.out, [2])';
  const body = testFile(
    `const { waitFor } = require('./wait.js');\ntest('adds', async () => { await lib.add(2); ${check}; });`,
  );
  const wait =
    'exports.waitFor = (check) => new Promise((done) => setTimeout(done, 100)).then(check);\n';
  const base = { ...later('Promise.resolve().then'), [TEST]: body, 'test/wait.js': wait };
  const patch = { [TEST]: edited(body, check, `${call}(() => ${check})`) };

  expect(await judge(base, later('setTimeout'), patch, `node --test ${TEST}`)).toMatchObject({
    outcome,
  });
});

describe('removing a snapshot', () => {
  const SNAPSHOTS = 'test/__snapshots__/lib.test.js.snap';
  const snapshots = (entries: object) => ({
    [SNAPSHOTS]: `// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n${Object.entries(
      entries,
    )
      .map(([name, value]) => `\nexports[\`${name} 1\`] = \`${value}\`;\n`)
      .join('')}`,
  });
  const base = {
    'package.json': '{}',
    [LIB]: 'module.exports = 2;\n',
    [TEST]: "test('value', () => expect(require('../src/lib.js')).toMatchSnapshot());\n",
    ...snapshots({ old: 1, value: 2 }),
  };

  test.each([
    ['that no test asks for', { value: 3 }, 'test_updated'],
    ['that a test asks for', { old: 1 }, 'weakens_tests'],
  ])('%s', async (_, entries, outcome) => {
    expect(
      await judge(base, { [LIB]: 'module.exports = 3;\n' }, snapshots(entries), 'npx jest'),
    ).toMatchObject({ outcome });
  });
});

describe('a patch is judged with all that it stands on and cures', () => {
  const outcomesOf = async (base: Files, change: Files, edits: Record<string, Files>) => {
    const project = makeProject({ base, change });
    const { run } = await fixWith(project, edits, '--test-command', 'node --test');
    return run.outcomes.map(({ outcome }) => outcome);
  };
  const lib = (a: string, b: string) => ({
    [LIB]: `exports.a = (n) => ${a};\n${'//\n'.repeat(9)}exports.b = (n) => ${b};\n`,
  });
  const tests = (...bodies: string[]) => ({
    [TEST]: testFile(bodies.map((body, i) => `test('case ${i}', () => ${body});`).join('\n')),
  });

  test("a special case for another failure's test is a doubt", async () => {
    const base = {
      ...lib('n * 2', 'n * 40'),
      ...tests('assert.equal(lib.a(3), 6)', 'assert.equal(lib.b(17), 680)'),
    };
    const patch = lib('n + n', 'n === 17 ? 680 : n - 40');
    expect(await outcomesOf(base, lib('n - 2', 'n - 40'), { 'case 0': patch })).toEqual([
      'fixed_unverified',
      'fixed_unverified',
    ]);
  });

  test('a patch that is a full revert once an earlier one is dropped is refused', async () => {
    const base = {
      ...lib('1', 'n * 2'),
      ...tests('assert.ok(lib.a() > 1)', 'assert.equal(lib.b(4), 8)', 'assert.ok(lib.a() < 2)'),
      '.pr-test.yml': 'fix_pre_existing: true\n',
    };
    const edits = { 'case 0': lib('5', 'n * 3'), 'case 1': lib('5', 'n * 2') };
    expect(await outcomesOf(base, lib('1', 'n * 3'), edits)).toEqual(['regression', 'reverts_pr']);
  });

  test('a patch that needs an earlier change to a golden file is not proven', async () => {
    const golden = "require('node:fs').readFileSync('golden/out.txt', 'utf8')";
    const base = {
      ...lib("'v' + 1", "'v' + 1"),
      ...tests(`assert.equal(lib.a(), ${golden})`, `assert.equal(lib.b(), ${golden})`),
      'golden/out.txt': 'v1',
    };
    const edits = {
      'case 0': { 'golden/out.txt': 'v2' },
      'case 1': lib("'v' + 2", "'v' + (1 + 1)"),
    };
    expect(await outcomesOf(base, lib("'v' + 2", "'v' + 0"), edits)).toEqual([
      'test_updated',
      'test_updated',
    ]);
  });
});
