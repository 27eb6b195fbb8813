import { takesNothingOut } from '../../../src/proof/rules/taken-out.js';
import { addsNoWorkaround } from '../../../src/proof/rules/workarounds.js';
import { candidateOf, changesOf, replaced } from './changes.js';

const JS = {
  path: 'src/price.js',
  base: 'function price(n) {\n  return n * 2;\n}\n',
  head: `function price(n, discount) {
  if (n < 0) throw new RangeError('negative');
  const total = round(n * 3 - discount);
  return total;
}
`,
};
const PYTHON = {
  path: 'shop/price.py',
  base: 'def price(n):\n    return n * 2\n',
  head: 'def price(n):\n    if n < 0:\n        raise ValueError("negative")\n    return parse(n) * 3\n',
};
const GO = {
  path: 'price.go',
  base: 'package shop\n\nfunc Price(n int) int {\n\treturn n * 2\n}\n',
  head: 'package shop\n\nfunc Price(n int) int {\n\tif n > 10 {\n\t\tn = bulk(n)\n\t}\n\treturn n * 3\n}\n',
};
const CHECK = "if (n < 0) throw new RangeError('negative');";

async function doubtsOn({ path, base, head }, old: string, replacement: string) {
  const patch = changesOf({ [path]: [head, replaced(head, old, replacement)] });
  const change = changesOf({ [path]: [base, head] });
  const answers = await Promise.all(
    [takesNothingOut, addsNoWorkaround].map((rule) => rule(change)(candidateOf(patch))),
  );
  return answers.flatMap((answer) => answer?.doubts ?? []).join(' ');
}

test.each([
  ['comments code out', JS, CHECK, `// ${CHECK}`],
  ['can never run', JS, 'if (n < 0)', 'if (false && n < 0)'],
  ['can never run', GO, 'if n > 10', 'const on = false\n\tif on && n > 10'],
  ['behind a flag', JS, 'if (n < 0)', 'if (settings.enableChecks && n < 0)'],
  ['makes no use of `discount`', JS, ' - discount', ''],
  ['an error that the pull request added', JS, CHECK, ''],
  ['an error that the pull request added', PYTHON, 'raise ValueError("negative")', 'pass'],
  ['which the pull request added', GO, '\tif n > 10 {\n\t\tn = bulk(n)\n\t}\n', ''],
  [
    'branches on the environment',
    JS,
    'if (n < 0)',
    "if (process.env.NODE_ENV === 'production' && n < 0)",
  ],
  ['branches on the environment', PYTHON, 'if n < 0', 'if os.environ.get("STRICT") and n < 0'],
  ['swallows an error', JS, CHECK, `try { ${CHECK} } catch {}`],
  [
    'swallows an error',
    PYTHON,
    '    return parse(n) * 3',
    '    try:\n        return parse(n) * 3\n    except Exception:\n        return None',
  ],
  ['swallows an error', JS, CHECK, `try { ${CHECK} } finally { return n; }`],
  ['adds a wait', PYTHON, '    return', '    time.sleep(0.2)\n    return'],
  ['adds a wait', GO, '\treturn', '\ttime.Sleep(time.Second)\n\treturn'],
])('a doubt says "%s", and where', async (words, file, old, replacement) => {
  const doubts = await doubtsOn(file, old, replacement);

  expect(doubts).toContain(words);
  expect(doubts).toMatch(new RegExp(`${file.path}:\\d`));
});

test.each([
  ['restores a slipped value', JS, 'n * 3', 'n * 2'],
  ['gives the new parameter a default', JS, 'n, discount)', 'n, discount = 0)'],
  ['mends the new condition', PYTHON, 'n < 0', 'n is not None and n < 0'],
  [
    'passes an error on',
    JS,
    CHECK,
    `try { ${CHECK} } catch (error) { throw new Error('price', { cause: error }); }`,
  ],
  [
    'adds a field for others to set',
    PYTHON,
    'def price(n):',
    'class Cart:\n    def __init__(self):\n        self.hook = None\n    def pay(self):\n        if self.hook:\n            self.hook()\n\ndef price(n):',
  ],
  [
    'sets an element',
    GO,
    '\tif n > 10',
    '\tseen[n] = false\n\tif seen[n-1] || n > 10 && seen[n-2]',
  ],
  ['moves a bound', GO, 'n > 10', 'n >= 10'],
])('there is no doubt on a patch that %s', async (_, file, old, replacement) => {
  expect(await doubtsOn(file, old, replacement)).toBe('');
});
