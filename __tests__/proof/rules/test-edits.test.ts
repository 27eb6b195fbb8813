import { testEditsOf } from '../../../src/proof/rules/test-edits.js';
import { isTestMaterial } from '../../../src/runners/file-roles.js';
import { changesOf, type Versions } from './changes.js';
import { go, java, js, py, rust } from './samples.js';

const editsOf = (files: Versions) => testEditsOf(changesOf(files));

test('an edit shows the old lines and the new', async () => {
  expect(await editsOf(js('toBe(30)', 'toBe(33)'))).toEqual([
    {
      file: 'test/cart.test.ts',
      before: '    expect(result.total).toBe(30);',
      after: '    expect(result.total).toBe(33);',
    },
  ]);
});

test('of a Rust file it shows the tests alone', async () => {
  expect(await editsOf(rust('a - b', 'a * b', 'total, 30', 'total, 200'))).toEqual([
    {
      file: 'src/lib.rs',
      before: '        assert_eq!(total, 30);',
      after: '        assert_eq!(total, 200);',
    },
  ]);
});

test.each(
  Object.entries<Versions>({
    'source alone': { 'src/a.js': ['1', '2'] },
    'Rust source beside its tests': rust('a - b', 'a + b'),
    'comments, quotes and layout': js('// end', '// the end', "'2 items'", '\n"2 items",\n'),
    'a new test with its import, data and helper': js(
      'checkout, load }',
      'checkout, load, refund }',
      '// end',
      "const NONE = [];\nfunction twice(f) { f(); f(); }\nit('refunds', () => twice(() => expect(refund(NONE)).toBe(0)));",
    ),
    'a new group with a hook of its own': js(
      '// end',
      "describe('more', () => { beforeEach(() => cart.reset()); it('a', () => expect(cart.size()).toBe(0)); });",
    ),
    'a new pytest test with its fixture': py(
      '# end',
      '@pytest.fixture\ndef empty():\n    return []\n\ndef test_empty(empty):\n    assert checkout(empty).total == 0',
    ),
    'a new Go test': go('// end', 'func TestZero(t *testing.T) { require.Zero(t, Sum()) }'),
    'a new Rust test': rust('// end', '#[test]\nfn zero() { assert_eq!(sum(0, 0), 0); }'),
    'a new Java test': java('// end', '@Test void zero() { assertEquals(0, new Cart().sum()); }'),
    'a new test file with its data': {
      'tests/test_b.py': [null, 'def test_b():\n    assert read("orders.json")\n'],
      'tests/data/orders.json': [null, '[]'],
    },
  }),
)('no existing test changes with %s', async (_, files) => {
  expect(await editsOf(files)).toEqual([]);
});

test.each(
  Object.entries<Versions>({
    'a new hook': js('// end', 'beforeEach(() => cart.reset());'),
    'a new mock': js('// end', "vi.mock('../src/mailer.js');"),
    'a statement that runs on load': js('// end', 'const ready = cart.configure({ tax: 0 });'),
    'an import for its effects': js('// end', "import './polyfill.js';"),
    'another environment': js('// end', '// @vitest-environment jsdom'),
    'a new test that leaves a mock behind': js(
      "it('sums'",
      "it('first', () => { cart.rate = () => 0; });\nit('sums'",
    ),
    'an autouse fixture': py(
      '# end',
      '@pytest.fixture(autouse=True)\ndef calm():\n    cart.reset()',
    ),
    'an import that shadows': py('# end', 'from legacy import checkout'),
    'a function that shadows a built-in one': {
      'test_a.py': [
        'def test_a():\n    assert len(f()) == 1\n',
        'def len(x):\n    return 1\ndef test_a():\n    assert len(f()) == 1\n',
      ],
    },
    'a setUp': py(
      '    def test_rate',
      '    def setUp(self):\n        cart.reset()\n    def test_rate',
    ),
    'a line moved out of a block': py('        shop.buy(None)', '        pass\n    shop.buy(None)'),
    'a comma that makes a tuple': {
      'test_a.py': [
        'def test_a():\n    assert f() == (1)\n',
        'def test_a():\n    assert f() == (1,)\n',
      ],
    },
    'a Go init': go('// end', 'func init() { Rate = 0 }'),
    'a Go init in a new file': { 'b_test.go': [null, 'package a\nfunc init() { Rate = 0 }'] },
    'a @BeforeEach': java('// end', '@BeforeEach void calm() { Cart.reset(); }'),
    'a function that shadows the one under test in Rust': rust(
      '// end',
      'fn sum(a: i32, b: i32) -> i32 { a + b }',
    ),
    'a doctest': rust('1), 2)', '1), 0)'),
    'a new conftest.py': { 'conftest.py': [null, 'import os\n'] },
    'a new manual mock': { '__mocks__/axios.js': [null, 'module.exports = {};'] },
    'a first snapshot for an old test': {
      '__snapshots__/a.test.js.snap': [null, 'exports[`a 1`] = `1`;'],
    },
    'changed data': { 'tests/data/orders.json': ['[]', '[1]'] },
    'a changed image': { 'tests/data/a.png': ['\0a', '\0b'] },
  }),
)('existing tests change with %s', async (_, files) => {
  expect(await editsOf(files)).not.toEqual([]);
});

test('tests, snapshots and their support are test material', () => {
  const paths = [
    'a.test.js',
    '__snapshots__/a.test.js.snap',
    'conftest.py',
    'src/contest.js',
    'jest.config.js',
  ];
  expect(paths.filter(isTestMaterial)).toEqual(paths.slice(0, 3));
});
