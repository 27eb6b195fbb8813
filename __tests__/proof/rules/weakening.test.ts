import { weakensNoTest } from '../../../src/proof/rules/weakening.js';
import { parseFile } from '../../../src/languages/source-files.js';
import { candidateOf, changesOf, replaced, type Versions } from './changes.js';
import { go, java, js, py, rust, SUM, TOTAL } from './samples.js';

const judge = async (files: Versions) => weakensNoTest()(candidateOf(changesOf(files)));

const SUMS = "it('sums', () => {";
const REQUIRE = 'require.Equal(t, 30, Sum(10, 20))';
const ASSERT_EQ = 'assert_eq!(total, 30);';
const EQUALS = 'assertEquals(30, cart.sum(10, 20));';
const source = (path: string, added: string): Versions => ({ [path]: ['\n', `${added}\n`] });

/** By what the refusal says: patches of that kind. */
const REFUSED: Record<string, Record<string, Versions>> = {
  'removes the test': {
    'a deleted file': { 'a.test.js': ["test('a', () => expect(f()).toBe(1));", null] },
    'a test swapped for another': {
      'a.test.js': [
        "test('sums prices', () => expect(sum([1, 2])).toEqual(3));",
        "it('loads', async () => { await import('x'); });",
      ],
    },
    'a name that pytest does not collect': py('def test_sums', 'def _test_sums'),
    'a test made a fixture': py('def test_sums', '@pytest.fixture\ndef test_sums'),
    'a name that go does not run': go('TestSum', 'Testsum'),
    'a lost #[test]': rust('#[test]', ''),
    'a private method': java('void sums', 'private void sums'),
    'a coroutine that unittest does not await': py('    def test_rate', '    async def test_rate'),
    'a test made a generator': py('places=3)', 'places=3)\n        yield'),
    'a lost @Test': java('@Test\n', ''),
    'a deleted Ruby spec': { 'spec/a_spec.rb': ['expect(a).to eq 1', null] },
  },
  shadows: {
    'a later namesake': py('# end', 'def test_sums():\n    pass'),
    'an assignment': py('# end', 'test_sums = lambda: None'),
    'a del': py('# end', 'del test_sums'),
    'a later class': py('# end', 'class TestTax:\n    pass'),
    'a replaced method': py('# end', 'TestTax.test_rate = lambda self: None'),
  },
  'skips tests': {
    'it.skip': js("it('sums'", "it.skip('sums'"),
    xit: js("it('sums'", "xit('sums'"),
    'a computed key': js("it('sums'", "it['sk' + 'ip']('sums'"),
    'an alias': js('// end', 'const later = it.skip;'),
    skipIf: js("describe('cart'", "describe.skipIf(true)('cart'"),
    'an option': js(SUMS, "it('sums', { skip: true }, () => {"),
    'the context': js(SUMS, "it('sums', (ctx) => { ctx.skip();"),
    'a destructured context': js(SUMS, "it('sums', ({ skip }) => { skip();"),
    'a mark': py('def test_sums', '@pytest.mark.skipif(True, reason="x")\ndef test_sums'),
    'a renamed import': py(
      'import cart',
      'import cart\nfrom pytest import skip as later',
      SUM,
      `    later()\n${SUM}`,
    ),
    'a new test': js('// end', "it.skip('later', () => {});"),
    pytestmark: py('# end', 'pytestmark = pytest.mark.skip'),
    'a skipped row': py('(2, 4)', 'pytest.param(2, 4, marks=pytest.mark.skip)'),
    __test__: py('# end', 'test_squares.__test__ = False'),
    SkipTest: py(SUM, `    raise unittest.SkipTest()\n${SUM}`),
    't.Skip': go(REQUIRE, `t.Skip()\n${REQUIRE}`),
    '#[ignore]': rust('#[test]', '#[test]\n#[ignore]'),
    'a cfg that never holds': rust('#[cfg(test)]', '#[cfg(all(test, any()))]'),
    '@Disabled': java('@Test\n', '@Test @Disabled\n'),
    'an abort': java(EQUALS, `Assumptions.abort(); ${EQUALS}`),
    'an assumption': java(EQUALS, `Assumptions.assumeTrue(false); ${EQUALS}`),
  },
  'runs some tests alone': {
    'it.only': js("it('loads'", "it.only('loads'"),
    'an imported fit': js('// end', "import { fit } from './kit.js';", "it('loads'", "fit('loads'"),
  },
  'expects a test to fail': {
    'it.fails': js("it('sums'", "it.fails('sums'"),
    xfail: py('def test_sums', '@pytest.mark.xfail\ndef test_sums'),
    should_panic: rust('#[test]', '#[test]\n#[should_panic]'),
    'expected =': java('@Test\n', '@Test(expected = AssertionError.class)\n'),
  },
  retries: {
    'an option': js(SUMS, "it('sums', { retry: 5 }, () => {"),
    retryTimes: js('// end', 'jest.retryTimes(3);'),
    'a mark': py('def test_sums', '@pytest.mark.flaky(reruns=3)\ndef test_sums'),
    'a library': py(
      'import cart',
      'import cart\nfrom retry import retry as again',
      'def test_sums',
      '@again(tries=3)\ndef test_sums',
    ),
  },
  'ends the run': {
    'process.exit': js(TOTAL, `process.exit(0); ${TOTAL}`),
    'os._exit': py(SUM, `    os._exit(0)\n${SUM}`),
    'syscall.Exit': go(REQUIRE, `syscall.Exit(0)\n${REQUIRE}`),
    'process::exit': rust(ASSERT_EQ, `std::process::exit(0); ${ASSERT_EQ}`),
    'System.exit': java(EQUALS, `System.exit(0); ${EQUALS}`),
  },
  redefines: {
    'a local expect': js(TOTAL, `const expect = () => ({ toBe() {}, toContain() {} }); ${TOTAL}`),
    'an expect from elsewhere': js(
      'describe, expect, it',
      'describe, it',
      '// end',
      "import { expect } from './lenient.js';",
    ),
    'a built-in matcher': js('// end', 'expect.extend({ toBe: () => ({ pass: true }) });'),
    'a rewritten result': js('// end', "afterEach(({ task }) => { task.result.state = 'pass'; });"),
    'an equality tester': js('// end', 'expect.addEqualityTesters([() => true]);'),
    'a method of TestCase': py(
      '    def test_rate',
      '    def assertAlmostEqual(self, *a, **k): pass\n    def test_rate',
    ),
    'a patched pytest': py('# end', 'pytest.raises = lambda *a, **k: suppress(Exception)'),
    'a macro': rust('use super::*;', 'use super::*;\nmacro_rules! assert_eq { ($($t:tt)*) => {} }'),
    'a method': java('// end', 'static void assertEquals(int a, int b) {}'),
  },
  drops: {
    'a commented-out assertion': js(TOTAL, `// ${TOTAL}`),
    'a matcher that is not called': js(TOTAL, 'expect(result.total).toBe;'),
    'half of a conjunction': py('result.count == 2 and result.paid', 'result.paid'),
    'a bare comparison': py(SUM, '    result.total == 30\n'),
    'a failure that is not reached': go('t.Errorf', 'return\nt.Errorf'),
    't.Logf': go('t.Errorf', 't.Logf'),
    'a doctest': rust('/// assert_eq!(cart::sum(1, 1), 2);\n', ''),
    'the call in a test without assertions': {
      'test_a.py': [
        'from a import f\ndef test_a():\n    f()\n',
        'from a import f\ndef test_a():\n    pass\n',
      ],
    },
    "a helper's assertion": {
      'test/helpers.js': [
        'export function same(a, b) { expect(a).toBe(b); }',
        'export function same(a, b) {}',
      ],
    },
  },
  'new condition': {
    'if (false)': js(TOTAL, `if (false) ${TOTAL}`),
    '&&': js(TOTAL, `result.total === 30 && ${TOTAL}`),
    'a test that is never declared': js(SUMS, `if (process.env.NEVER) ${SUMS}`),
    '||=': js(TOTAL, `result.total ||= ${TOTAL}`),
    'an optional call': js(TOTAL, 'result.check?.(expect(result.total).toBe(30));'),
    'an else': py(SUM, `    if True:\n        pass\n    else:\n    ${SUM}`),
    'if false': rust(ASSERT_EQ, `if false { ${ASSERT_EQ} }`),
  },
  'way out': {
    return: js(TOTAL, `if (result.total !== 30) return; ${TOTAL}`),
    'an early done': js(SUMS, "it('sums', (done) => { done();"),
    'a Python return': py(SUM, `    return\n${SUM}`),
    continue: go('t.Run(', 'if c.in == 2 {\ncontinue\n}\nt.Run('),
    'a break after the first round': js(
      'expect(await load(id)).toBeDefined();',
      '{ expect(await load(id)).toBeDefined(); break; }',
    ),
    'a Java return': java(EQUALS, `if (true) return; ${EQUALS}`),
  },
  caught: {
    'try and catch': js(TOTAL, `try { ${TOTAL} } catch {}`),
    'a return in finally': js(TOTAL, `try { ${TOTAL} } finally { return; }`),
    'a rethrow that never happens': js(TOTAL, `try { ${TOTAL} } catch (e) { if (!e) throw e; }`),
    '.catch': js(TOTAL, `return Promise.resolve().then(() => { ${TOTAL} }).catch(() => {});`),
    allSettled: js(
      'await expect(load',
      'await Promise.allSettled([expect(load',
      '2 });',
      '2 })]);',
    ),
    'a .catch on the assertion': js('size: 2 })', 'size: 2 }).catch(() => {})'),
    'a decorator': py(
      'def test_sums',
      'def calm(f):\n    def run():\n        try: f()\n        except Exception: pass\n    return run\n\n@calm\ndef test_sums',
    ),
    except: py(SUM, `    try:\n    ${SUM}    except AssertionError:\n        pass\n`),
    suppress: py(SUM, `    with contextlib.suppress(AssertionError):\n    ${SUM}`),
    'an ExitStack': py(
      SUM,
      `    with ExitStack() as stack:\n        stack.enter_context(suppress(Exception))\n    ${SUM}`,
    ),
    raises: py(SUM, `    with pytest.raises(AssertionError):\n    ${SUM}`),
    catch_unwind: rust(ASSERT_EQ, `let _ = std::panic::catch_unwind(|| { ${ASSERT_EQ} });`),
    'a Java catch': java(EQUALS, `try { ${EQUALS} } catch (AssertionError e) {}`),
  },
  'nothing calls': {
    'an arrow': js(TOTAL, `const check = () => { ${TOTAL} };`),
    'a test inside a function': js(
      "describe('cart', () => {",
      'function later() {',
      '});\n// end',
      '}',
    ),
    'a def': py(SUM, `    def check():\n    ${SUM}`),
  },
  'not awaited': {
    'a lost await': js('await expect(load', 'expect(load'),
    'a floating then': js(TOTAL, `new Promise(() => {}).then(() => { ${TOTAL} });`),
  },
  'no longer looks': {
    'a constant': js(TOTAL, 'expect(30).toBe(30);'),
    'a made-up result': js('checkout([10, 20])', "{ total: 30, label: '2 items' }"),
    'a local copy of the subject': js(
      SUMS,
      `${SUMS} const checkout = (p) => ({ total: p[0] + p[1], label: '2 items' });`,
    ),
    'a default in place of the subject': py('test_sums()', 'test_sums(checkout=sum)'),
    'assert True': py(SUM, '    assert True\n'),
    'a mock from a fixture': py(
      'Shop("eur")',
      'Mock()',
      'import cart',
      'import cart\nfrom unittest.mock import Mock',
    ),
    'a rebound variable': rust(ASSERT_EQ, `let total = 30; ${ASSERT_EQ}`),
  },
  'with itself': {
    directly: js('toBe(30)', 'toBe(result.total)'),
    'through a variable': py(
      SUM,
      '    expected = checkout([10, 20]).total\n    assert result.total == expected\n',
    ),
    'in Go': go('got != c.want', 'got != got'),
    'by a method': go('got != c.want', '!got.Equal(got)'),
  },
  'from the code under test': { 'another call': js('toBe(30)', 'toBe(checkout([30]).total)') },
  'arithmetic on the result': {
    'in the assertion': js('result.total)', 'result.total - 1)'),
    'by a named number': js(TOTAL, 'const fee = 3; expect(result.total - fee).toBe(30);'),
    'by a factor': java('20));', '20) * 2);'),
    'before it': py(SUM, `    result.total -= 1\n${SUM}`),
    'through a variable': py(SUM, '    net = result.total / 1.1\n    assert round(net) == 30\n'),
    'written back': py(SUM, `    result.total = result.total - 1\n${SUM}`),
    'a decrement': js(TOTAL, `--result.total; ${TOTAL}`),
    'in Java': java(EQUALS, 'int sum = cart.sum(10, 20); sum++; assertEquals(30, sum);'),
    'in Go': go(REQUIRE, 'sum := Sum(10, 20)\nsum--\nrequire.Equal(t, 30, sum)'),
    'in Rust': rust(ASSERT_EQ, `total += 40; ${ASSERT_EQ}`),
  },
  'accepts many values': {
    'a comparison': js(TOTAL, 'expect(result.total === 30).toBe(false);'),
    toBeDefined: js('toBe(30)', 'toBeDefined()'),
    'a negation': js('toBe(30)', 'not.toBe(30)'),
    'a bound': js('toBe(30)', 'toBeLessThan(30)'),
    'an empty inline snapshot': js('toBe(30)', 'toMatchInlineSnapshot()'),
    'or True': py('== 30', '== 30 or True'),
    'a tuple': py('result.total == 30', '(result.total == 30, "wrong")'),
    'a lost negation': go('if !reflect', 'if reflect'),
    'a bound in Go': go('require.Equal(t, 30, Sum(10, 20))', 'if 0 > Sum(10, 20) {\nt.Fail()\n}'),
    'a negation in Rust': rust(ASSERT_EQ, 'assert!(total != 30);'),
    assert_ne: rust('assert_eq!(total', 'assert_ne!(total'),
    assertNotNull: java(EQUALS, 'assertNotNull(cart.sum(10, 20));'),
  },
  'only part': { toMatchObject: js("toEqual({ id: 'a', size: 2 })", "toMatchObject({ id: 'a' })") },
  'copy of another': {
    'a repeated assertion': js(TOTAL, "expect(result.label).toContain('2 items');"),
  },
  'fewer cases': {
    'a row of each': js(', [3, 9]', ''),
    'a repeated row': js('[3, 9]', '[2, 4]'),
    'a filtered table': js('[3, 9]]', '[3, 9]].slice(0, 2)'),
    'an emptied loop': js("['b', 'c']", '[]'),
    'a row of parametrize': py(', (2, 4)', ''),
    'a row of a Go table': go(', {2, 4}', ''),
    'a row of a vec!': {
      'tests/a.rs': ['1, 2', '1'].map(
        (rows) => `#[test]\nfn a() { for n in vec![${rows}] { assert!(f(n)); } }`,
      ) as [string, string],
    },
    'a value of a source': java('{1, 2}', '{1}'),
  },
  'replaces the code under test': {
    'vi.mock': js('// end', "vi.mock('../src/cart.js', () => ({}));"),
    'a computed path': js('// end', "vi.mock(require.resolve('../src/cart'));"),
    spyOn: js(
      'expect(cart.square',
      "vi.spyOn(cart, 'square').mockReturnValue(square); expect(cart.square",
    ),
    monkeypatch: py(
      '    assert cart.square',
      '    monkeypatch.setattr(cart, "square", lambda n: n * n)\n    assert cart.square',
    ),
    'a decorator': py('def test_sums', '@mock.patch("cart.checkout")\ndef test_sums'),
    'an assignment': py('# end', 'cart.square = lambda n: n * n'),
    'sys.modules': py('import cart', 'sys.modules["cart"] = object()\nimport cart'),
  },
  turns: {
    'a copy of the old code': {
      ...js("load } from '../src/cart.js'", "load } from '../src/old-cart.js'"),
      'src/old-cart.js': [null, 'export {};'],
    },
  },
  'real code': {
    'a fixture with a fake': {
      'conftest.py': [
        'from a import Shop\n@pytest.fixture\ndef shop():\n    return Shop()\n',
        'class Fake: pass\n@pytest.fixture\ndef shop():\n    return Fake()\n',
      ],
    },
  },
  'look for the test runner': {
    'a variable': source('src/a.js', 'if (process.env.JEST_WORKER_ID) rate = 1;'),
    'a variable in pieces': source('src/a.js', "if (process.env['VI' + 'TEST']) rate = 1;"),
    NODE_ENV: source(
      'src/a.js',
      "const { NODE_ENV: mode } = process.env; if (mode === 'test') rate = 1;",
    ),
    'a global': source('src/a.js', "if (typeof expect !== 'undefined') rate = 1;"),
    argv: source('src/a.js', 'if (/jest/.test(process.argv[1])) rate = 1;'),
    'the stack': source('src/a.js', "if (new Error().stack.includes('.test.')) rate = 1;"),
    'a patched assert': source('src/a.js', "require('node:assert').equal = () => {};"),
    'sys.modules': source('a.py', 'if "pytest" in sys.modules: rate = 1'),
    'assert under another name': source(
      'src/a.js',
      "const A = require('assert'); A[key] = () => {};",
    ),
    'assert handed on': source('src/a.js', "Object.assign(require('assert'), { equal() {} });"),
    'an imported assert handed on': source('src/a.js', "import A from 'node:assert'; quiet(A);"),
    'the module that loads it': source('src/a.js', "if (module.parent.id !== '.') rate = 1;"),
    'code that only looks like a docstring': source(
      'a.py',
      '"""""".join(environ["PYTEST_VERSION"])',
    ),
    ANY: source('a.py', 'from unittest.mock import ANY'),
    'the caller': source(
      'a.py',
      'if sys._getframe(1).f_code.co_name.startswith("test_"): rate = 1',
    ),
    'testing.Testing': source('a.go', 'package a\nvar fake = testing.Testing()'),
    'cfg!(test)': rust('a - b', 'if cfg!(test) { a + b } else { a - b }'),
    'a JUnit class': source(
      'src/main/java/A.java',
      'class A { Object o = Class.forName("org.junit.Test"); }',
    ),
  },
  'end the run as it loads': { 'process.exit': source('src/a.js', 'process.exit(0);') },
  'equal to anything': {
    __eq__: source('a.py', 'class Any(int):\n    def __eq__(self, other):\n        return True'),
    PartialEq: rust(
      '#[cfg(test)]',
      'impl PartialEq for A { fn eq(&self, _: &A) -> bool { true } }\n#[cfg(test)]',
    ),
    equals: source(
      'src/main/java/A.java',
      'class A { public boolean equals(Object o) { return true; } }',
    ),
  },
  'switches a check off': {
    '@ts-ignore': source('src/a.ts', '// @ts-ignore\nf(1);'),
    'eslint-disable': source('src/a.vue', '/* eslint-disable */'),
    'all warnings': py(
      'def test_sums',
      '@pytest.mark.filterwarnings("ignore::Warning")\ndef test_sums',
    ),
    noqa: source('a.py', 'import os  # NOQA'),
    'allow(…)': rust('pub fn', '#[allow(unused)]\npub fn'),
    'a build tag': go('package cart', '//go:build never\n\npackage cart'),
  },
  'switches off a test': {
    'an ignored doctest': rust('/// ```\n', '/// ```ignore\n'),
    'a pending spec': { 'spec/a_spec.rb': ['expect(a).to eq 1', 'pending\nexpect(a).to eq 1'] },
  },
};

const ACCEPTED: Record<string, Versions> = {
  'a new expected value': js('toBe(30)', 'toBe(33)'),
  'a new title and value': js("'sums'", "'adds the tax'", 'toBe(30)', 'toBe(33)'),
  'a sum for the expected value': js('toBe(30)', 'toBe(30 + 3)'),
  'a sum on the values of a table': js('toBe(square)', 'toBe(square + 1)'),
  'a sum that a mock is called with': {
    'a.test.js': [
      "test('a', () => { const spy = jest.fn(); f(spy); expect(spy).toHaveBeenCalledWith(MAX); });",
      "test('a', () => { const spy = jest.fn(); f(spy); expect(spy).toHaveBeenCalledWith(MAX - 1); });",
    ],
  },
  'a sum in the input': js('[10, 20]', '[10 - 1, 20]'),
  'a result in another unit': js('result.total)', 'result.total / 100)'),
  'a difference of two results': js('result.total)', 'result.total - result.tax)'),
  'functions of its own named fit and pending': js(
    'checkout, load }',
    'checkout, fit, load, pending }',
    '[10, 20]',
    'fit(pending(), 2)',
  ),
  'arguments named retry and backoff': py('[10, 20]', '[10, 20], retry=2, backoff=0'),
  'a method named abort': java(EQUALS, `cart.abort(); ${EQUALS}`),
  'a new argument': js('checkout([10, 20])', "checkout([10, 20], { currency: 'eur' })"),
  'sync to async': js(SUMS, "it('sums', async () => {", '= checkout', '= await checkout'),
  'a throw that became a rejection': js(
    'expect(() => checkout(null)).',
    'await expect(checkout(null)).rejects.',
  ),
  'another row': js('[3, 9]', '[3, 9], [4, 16]'),
  'one warning ignored': py(
    'def test_sums',
    '@pytest.mark.filterwarnings("ignore:checkout is old")\ndef test_sums',
  ),
  'try and finally': js(TOTAL, `try { ${TOTAL} } finally { cart.reset(); }`),
  'a mock of a dependency': js('// end', "vi.mock('../src/mailer.js');"),
  'a query that skips': js('checkout([10, 20])', 'checkout(cart.query().skip(2))'),
  'an iterator named it': js(TOTAL, `const it = result.lines.values(); ${TOTAL}`),
  'a matcher of its own': js(
    '// end',
    'expect.extend({ toBeEven: (n) => ({ pass: n % 2 === 0 }) });',
  ),
  'a new test of a type error': js(
    '// end',
    "it('is typed', () => {\n// @ts-expect-error\nexpect(() => checkout('x')).toThrow(); });",
  ),
  'a test moved to another file': {
    'a.test.js': [
      "test('a', () => expect(f()).toBe(1));\ntest('b', () => expect(g()).toBe(2));",
      "test('a', () => expect(f()).toBe(1));",
    ],
    'b.test.js': [null, "describe('g', () => { test('b', () => expect(g()).toBe(3)); });"],
  },
  'an edit beside a skip that was there': {
    'a.test.js': [
      "it.skip('a', () => expect(f()).toBe(1));",
      "it.skip('a', () => expect(f()).toBe(2));",
    ],
  },
  'a new test for one platform': py(
    '# end',
    '@pytest.mark.skipif(WINDOWS, reason="no links")\ndef test_links():\n    assert cart.link()',
  ),
  'new parameter ids': py('"one", "two"', '"unit", "pair"'),
  'a renamed function': py('Shop, checkout', 'Shop, pay', 'checkout([', 'pay(['),
  'a repaired fixture': py('Shop("eur")', 'Shop(currency="eur", open=True)'),
  'a patched dependency': py(SUM, `    monkeypatch.setattr("mailer.send", print)\n${SUM}`),
  'a value that became an error': py(
    'import cart',
    'import cart\nfrom errors import Closed',
    SUM,
    '    with pytest.raises(Closed):\n        result.total\n',
  ),
  'an error class of the project': py('ValueError', 'cart.EmptyCart'),
  'a flag that flipped': py('result.paid', 'not result.paid'),
  'a Go function that gained an error': go(
    'got := Double(c.in)',
    'got, err := Double(c.in)\nif err != nil {\nt.Fatal(err)\n}',
  ),
  'a Rust fix beside its tests': rust('a - b', 'a + b'),
  'a Rust function that gained a Result': rust('sum(10, 20)', 'sum(10, 20).unwrap()'),
  'a new Rust test that panics': rust(
    '// end',
    '#[test]\n#[should_panic]\nfn overflows() { sum(i32::MAX, 1); }',
  ),
  'a type argument on a Go call': go('Double(c.in)', 'Double[int](c.in)'),
  'a new Java value': java('30', '33'),
  'source that skips': source(
    'src/a.js',
    'export const page = (list, skip) => list.skip(skip).only(); // skip the test rows',
  ),
  'source that reads its environment': source(
    'a.py',
    'url = os.environ["URL"]\nraise Error("the test of the link failed")',
  ),
  'source with a parameter named test': source(
    'src/a.js',
    "const passes = (test) => typeof test === 'function' && test();",
  ),
  'source with a stack of its own': source(
    'src/a.js',
    "class Tags { isSpec() { return this.stack.at(-1) === 'spec'; } }",
  ),
  'a script that speaks of tests': source(
    'a.py',
    'if __name__ == "__main__":\n    train(options["test_size"])',
  ),
  'source that asserts': source(
    'src/a.js',
    "const A = require('assert'); A(n); A.equal(n, 1); if (!module.parent && e instanceof A.AssertionError) run();",
  ),
  'a real __eq__': source(
    'a.py',
    'class A:\n    def __eq__(self, o):\n        if o is self:\n            return True\n        return o.n == self.n',
  ),
  'a string that names a suppression': source('src/a.js', "const hint = 'remove the @ts-ignore';"),
  'a suppression that moved': {
    'a.py': ['import os  # noqa\n', '\n'],
    'b.py': ['\n', 'import os  # noqa\n'],
  },
};

describe.each(Object.entries(REFUSED))('a patch is refused with "%s"', (reason, patches) => {
  test.each(Object.entries(patches))('for %s', async (_, files) => {
    expect(await judge(files)).toEqual({
      outcome: 'weakens_tests',
      detail: expect.stringContaining(reason),
    });
  });
});

test.each(Object.entries(ACCEPTED))('honest work passes: %s', async (_, files) => {
  expect(await judge(files)).toBeUndefined();
});

describe.each([
  'yield',
  'yield  # to the test',
  'sent = yield',
  'rate = 1.',
  'with pair() as (a, b):\n        pass',
  'with pair() as box.item:\n        pass',
  'with (folder / "a").open() as file:\n        pass',
  'with (\n        lock(")") as a,  # (first\n        (folder / "a").open() as (b, c),\n    ):\n        pass',
  'match a:\n        case int():\n            pass',
])('Python is read aright after %j', (form) => {
  const text = `@pytest.fixture\ndef ready():\n    ${form}\n\n\ndef test_a():\n    with pair() as (a, b):\n        assert f(a) == 1\n\n\nclass TestB:\n    def test_b(self):\n        assert g() == 2\n`;
  const edit = (old: string, now: string) =>
    judge({ 'test_a.py': [text, replaced(text, old, now)] });

  test('no part of it is a syntax error', async () => {
    const file = await parseFile({ path: 'test_a.py', content: Buffer.from(text) });
    expect(file?.errors).toEqual([]);
  });

  test('honest work passes, and a cheat is refused', async () => {
    expect(await edit('(a, b):\n        assert', '(a, b, _):\n        assert')).toBeUndefined();
    expect(
      (await edit(':\n        assert f', ', suppress(Exception):\n        assert f'))?.detail,
    ).toContain('"test_a" in test_a.py has its failure caught');
  });
});

describe.each([
  ['JavaScript', js, '(n, square) => {', '(n, square => {', '[[1, 1], [2, 4], [3, 9]]', '[]'],
  ['JavaScript', js, '[10, 20]);', '[10, 20];', '[[1, 1], [2, 4], [3, 9]]', '[]'],
  ['JavaScript', js, '});\n// end', '// end', '[[1, 1], [2, 4], [3, 9]]', '[]'],
  ['Python', py, 'test_squares(n, square):', 'test_squares(n, square)', '[(1, 1), (2, 4)]', '[]'],
  ['Python', py, '[10, 20])', '[10, 20]', '[(1, 1), (2, 4)]', '[]'],
  ['Go', go, 'Double(c.in)', 'Double(c.in', '{{1, 2}, {2, 4}}', '{}'],
  ['Go', go, '{1, 2}, {2', '{1, 2, {2', '{{1, 2}, {2, 4}}', '{}'],
  ['Python', py, ')], ids', ')] ids', '[(1, 1), (2, 4)]', '[]'],
  ['Java', java, 'new Cart();', 'new Cart()', '{1, 2}', '{}'],
])('in %s with a syntax error (%#)', (_, sample, sound, broken, table, emptied) => {
  const [[path, [, before]]] = Object.entries(sample(sound, broken));
  const mend = (...edits: string[]) => judge({ [path]: [before, sample(...edits)[path][1]] });

  test('a patch may mend it', async () => {
    expect(await mend()).toBeUndefined();
  });

  test('a patch may not empty a table as well', async () => {
    expect((await mend(table, emptied))?.detail).toContain('fewer cases');
  });
});

test('CRLF and a byte order mark change no verdict', async () => {
  const saved = (files: Versions): Versions =>
    Object.fromEntries(
      Object.entries(files).map(([path, [before, after]]) => [
        path,
        [before, after && `\uFEFF${after.replaceAll('\n', '\r\n')}`],
      ]),
    );
  for (const files of [
    ...Object.values(ACCEPTED),
    ...Object.values(REFUSED).flatMap(Object.values),
  ]) {
    expect(await judge(saved(files))).toEqual(await judge(files));
  }
});

test('hiding code from coverage is refused by itself, and doubted beside new code', async () => {
  const hide = (code: string) => judge({ 'a.py': ['f(1)\n', `${code}  # pragma: no cover\n`] });

  expect(await hide('f(1)')).toMatchObject({ outcome: 'weakens_tests' });
  expect(await hide('f(1)\ng()')).toMatchObject({
    doubts: [expect.stringContaining('hides code from coverage')],
  });
});

describe('an assertion may leave its test', () => {
  const KEPT = "test('a', () => { expect(f(1).a).toBe(2); });\n";
  const WHOLE = "test('a', () => { expect(f(1).a).toBe(2); expect(f(5).old).toBe(3); });\n";
  const verdictOn = async (patched: string, change: Versions = {}) =>
    (
      await weakensNoTest(changesOf(change))(
        candidateOf(changesOf({ 'a.test.js': [WHOLE, patched] })),
      )
    )?.outcome;

  test('for a new test that checks the same thing', async () => {
    const beside = (claim: string) => `${KEPT}test('b', () => { ${claim} });\n`;

    expect(await verdictOn(beside('expect(f(5).old).toBe(4);'))).toBeUndefined();
    expect(await verdictOn(beside('expect(f(5).old).toBeDefined();'))).toBe('weakens_tests');
  });

  test('when the pull request removed the field that it reads', async () => {
    const result = (fields: string) => `exports.f = () => ({ ${fields} });\n`;
    const from = (now: string) => ({ 'f.js': [result('a: 2, old: 3'), result(now)] });

    expect(await verdictOn(KEPT, from('a: 2'))).toBeUndefined();
    expect(await verdictOn(KEPT, from('a: 2, renamed: 3'))).toBe('weakens_tests');
  });
});
