import { unreadableTestCode } from '../../../src/proof/rules/unparsed-tests.js';
import { changesOf, replaced, type Versions } from './changes.js';
import { go, java, js, py, rust } from './samples.js';

const doubtsOn = (files: Versions) => unreadableTestCode(changesOf(files));

const BROKEN: [place: string, files: Versions][] = [
  ['line 8 of test/cart.test.ts', js('toBe(30)', 'toBe(30 30)')],
  ['line 12 of tests/test_cart.py', py('== 30', '== $30')],
  ['line 19 of cart_test.go', go('Sum(10, 20)', 'Sum(10 20)')],
  ['line 14 of src/lib.rs', rust('sum(10, 20);', 'sum(10, 20)')],
  ['line 7 of src/test/java/CartTest.java', java('new Cart();', 'new Cart()')],
];

describe.each(BROKEN)('a syntax error at %s', (place, files) => {
  const [[path, [sound, broken]]] = Object.entries(files);

  test('is a doubt when the patch makes it', async () => {
    expect(await doubtsOn(files)).toEqual([expect.stringContaining(place)]);
  });

  test('is a doubt in a new file', async () => {
    expect(await doubtsOn({ [path]: [null, broken] })).toHaveLength(1);
  });

  test('is no doubt when the patch mends it', async () => {
    expect(await doubtsOn({ [path]: [broken, sound] })).toEqual([]);
  });
});

test('an older error is a doubt only when the patch edits the test that holds it', async () => {
  const [[path, [, text]]] = Object.entries(js('toBe(30)', 'toBe(30 30)'));
  const edit = (old: string, now: string) => doubtsOn({ [path]: [text, replaced(text, old, now)] });

  expect(await edit('no items', 'empty')).toEqual([]);
  expect(await edit('2 items', 'items')).toHaveLength(1);
});

test('an error outside test code is left to the build', async () => {
  expect(await doubtsOn({ ...rust('a - b', 'a - - ; b'), 'src/a.js': ['', 'f(1 1);'] })).toEqual(
    [],
  );
});

test("a Rust macro's own syntax is no error", async () => {
  const macros =
    'assert_matches!(total, 1 | 2 if ok); assert_snapshot!(total, @"30"); std::vec![0; 3];';

  expect(await doubtsOn(rust('assert_eq!(total, 30);', macros))).toEqual([]);
});
