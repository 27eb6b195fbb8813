import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { sameSyntaxTree } from '../../src/languages/same-tree.js';
import { PROJECT_ROOT } from '../support/environment.js';

const same = (path: string, before: string, after: string) =>
  sameSyntaxTree(path, Buffer.from(before), Buffer.from(after));

test.each([
  ['a.js', `it("it's",()=>{f([1,2])})`, `it('it\\'s', () => {\n  f([\n1,\n2,\n]);\n});\n`],
  ['a.js', `x = {"a": (1 + 2), b: y => new Z};;`, `x = { a: 1 + 2, 'b': (y) => new Z() };`],
  ['a.js', 'x = [.50, 1.0, 0XAB, 1E+3]', 'x = [0.5, 1, 0xab, 1e3];'],
  ['a.js', '\uFEFFf(1) //  why\r\n', 'f(1); // why\n'],
  ['a.ts', 'type A = {a: 1, b: (B|C)}', 'type A = {\n  a: 1;\n  b:\n    | B\n    | C;\n};'],
  [
    'a.tsx',
    "x = <p a='1'>so it <b>is</b></p>",
    'x = (<p a="1">\n so\n it{" "}\n <b>is</b>\n</p>);',
  ],
  [
    'a.py',
    `def f(a):\n  '''Hi. '''\n  return (a,'x')`,
    `def f(\n a,\n):\n    """Hi."""\n    return a, "x"\n`,
  ],
  ['a.py', `assert a==\\\n  b, f'{a+1}' #why\n`, `assert (\n  a == b\n), f"{a + 1}"  # why\n`],
  ['a.py', `class A():\n  x = 'a' 'b'; y = 1\n`, `class A:\n    x = "ab"\n    y = 1\n`],
  ['a.py', 'from a import c\nimport os\nfrom a import b\n', 'import os\n\nfrom a import (b, c)\n'],
  [
    'a.go',
    'package a\nimport ("os"; "fmt")\nfunc f(){g(1);h((2))}',
    'package a\n\nimport (\n"fmt"\n"os"\n)\n\nfunc f() {\n\tg(\n1,\n)\n\th(2)\n}\n',
  ],
  [
    'a.rs',
    'use b::{y,x};use a;fn f(){match a{1=>{g()} _=>m!(1,2)}}',
    'use a;\nuse b::{x, y};\nfn f() { match a { 1 => g(), _ => m!(1, 2,), } }',
  ],
  [
    'A.java',
    'import b.B;import a.A;class A{int f(){return (1);}}',
    'import a.A;\nimport b.B;\nclass A {\n  int f() { return 1; }\n}\n',
  ],
  ['a.json', '{"a":[1,2]}', '{\n  "a": [1, 2]\n}\n'],
  ['tsconfig.json', '{// why\n"a":1}', '{\n  // why\n  "a": 1,\n}\n'],
  ['a.yml', "a: [1, 'b'] # why", 'a:\n  - 1\n  - "b" # why\n'],
  ['a.toml', "[a]\nb=['c']", '[a]\nb = [\n  "c",\n]\n'],
])('only layout differs in %s: %j', async (path, before, after) => {
  expect(await same(path, before, after)).toBe(true);
});

test.each([
  ['a.js', 'f(1)', 'f(2)'],
  ['a.js', 'x = (a + b) * c', 'x = a + b * c'],
  ['a.js', 'function f() { return g() }', 'function f() { return\ng() }'],
  ['a.js', 'x = [a,,]', 'x = [a]'],
  ['a.js', 'for (;a;) f()', 'for (;;a) f()'],
  ['a.js', 'if (a); f()', 'if (a) f()'],
  ['a.js', '(a?.b).c', 'a?.b.c'],
  ['a.js', 'f("a b")', 'f("a  b")'],
  ['a.js', 'f(`a ${b} ${c}`)', 'f(`a ${b}${c}`)'],
  ['a.js', 'f(/a b/)', 'f(/a  b/)'],
  ['a.js', 'f(100)', 'f(1)'],
  ['a.js', 'f()', '// eslint-disable-next-line\nf()'],
  ['a.ts', '// @ts-ignore\nf()\ng()', 'f()\n// @ts-ignore\ng()'],
  ['a.js', 'import "a"; import "b"', 'import "b"; import "a"'],
  ['a.js', 'f(', 'f( '],
  ['a.jsx', 'x = <p><a/> <b/></p>', 'x = <p><a/>\n<b/></p>'],
  ['a.py', 'assert a, "m"', 'assert (a, "m")'],
  ['a.py', 'x = (1,)', 'x = (1)'],
  ['a.py', 'x = a[1,]', 'x = a[1]'],
  ['a.py', 'x = 1.0', 'x = 1'],
  ['a.py', 'x = "{a}"', 'x = f"{a}"'],
  ['a.py', 'if a:\n  f()\n  g()\n', 'if a:\n  f()\ng()\n'],
  ['a.py', 'import os\n', 'import os  # noqa\n'],
  ['a.py', 'from a import f\nfrom b import f\n', 'from b import f\nfrom a import f\n'],
  ['a.go', '// go:build ignore\npackage a\n', '//go:build ignore\npackage a\n'],
  ['a.go', 'package a\nvar x = `a b`\n', 'package a\nvar x = `a  b`\n'],
  ['a.rs', 'fn f() { g() }', 'fn f() { g(); }'],
  ['a.rs', 'fn f() { m!(x, (1,)) }', 'fn f() { m!(x, (1)) }'],
  ['a.rs', '#[cfg(x)] use b; use a;', '#[cfg(x)] use a; use b;'],
  ['a.json', '[1]', '[1,]'],
  ['a.json', '{"a":1,"b":2}', '{"b":2,"a":1}'],
  ['a.yml', 'a: "1"', 'a: 1'],
  ['a.yml', 'a: 1', '# prettier-ignore\na: 1'],
  ['a.txt', 'a b', 'a  b'],
])('more than layout differs in %s: %j and %j', async (path, before, after) => {
  expect(await same(path, before, after)).toBe(false);
});

test.each(['eslint.config.js', 'src/workspace/repository.ts', 'package.json', 'action.yml'])(
  'Prettier changes only the layout of %s',
  async (filepath) => {
    const text = readFileSync(join(PROJECT_ROOT, filepath), 'utf8');
    const style = { semi: false, trailingComma: 'none', arrowParens: 'avoid' } as const;
    const other = await format(text, { filepath, printWidth: 40, tabWidth: 4, ...style });

    expect(other).not.toBe(text);
    expect(await same(filepath, text, other)).toBe(true);
  },
);
