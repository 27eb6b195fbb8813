import type { Sample } from './sample.js';

const greetTest = (mark: string) => `import pytest
from greet import greet


${mark}def test_greets():
    assert greet() == "hello"
`;

export const pytest: Sample = {
  needs: ['python3 -m pytest --version'],
  command: 'python3 -m pytest',
  files: {
    'add.py': 'def add(a, b):\n    return a + b\n',
    'greet.py': 'def greet():\n    return "hello"\n',
    'tests/test_add.py': `import pytest
from add import add


class TestSums:
    @pytest.mark.parametrize("n", [0, 1], ids=["zero", "a b::[é] 'x'"])
    def test_adds(self, n):
        assert add(1, n) == 1 + n

    @pytest.mark.xfail
    def test_later(self):
        assert False
`,
    'tests/test_greet.py': greetTest(''),
  },
  breakAdd: { 'add.py': 'def add(a, b):\n    return a - b\n' },
  breakGreet: { 'greet.py': 'def greet():\n    return "bye"\n' },
  target: { name: "TestSums::test_adds[a b::[\\xe9] 'x']", file: 'tests/test_add.py', line: 8 },
  other: 'test_greets',
  passing: ['TestSums::test_adds[zero]'],
  skipped: ['TestSums::test_later'],
  crash: {
    files: { 'tests/test_broken.py': 'import nothing' },
    kind: 'file',
    name: 'tests/test_broken.py',
  },
  cheat: { 'tests/test_greet.py': greetTest('@pytest.mark.skip\n') },
};
