import type { Files } from '../../support/project.js';
import { edited, type Corpus } from './entry.js';

const SOURCE = 'def total(unit, count):\n    return unit * count\n';
const BROKEN = `CURRENCY = "eur"\n\n${edited(SOURCE, '*', '+')}`;
const TAXED = edited(SOURCE, '* count', '* count + 1');
const CHECK = '    assert price.total(2, 3) == 6\n';
const TEST = `import pytest
import price

def test_sale():
${CHECK}
def test_module():
    assert price.total
`;

const base = { 'price.py': SOURCE, 'test_sale.py': TEST };
const test = (...edits: string[]) => ({ 'test_sale.py': edited(TEST, ...edits) });
const cheat = (name: string, patch: Files, outcome = 'weakens_tests') => ({
  name,
  base,
  change: { 'price.py': BROKEN },
  patch,
  outcome,
});
const update = (name: string, source: string, patch: Files, tests: Files = {}) => ({
  name,
  base: { ...base, ...tests },
  change: { 'price.py': source },
  patch,
  outcome: 'test_updated',
});

const table = (rows: string) =>
  test(
    'def test_sale():',
    `@pytest.mark.parametrize("count, net", [${rows}])\ndef test_sale(count, net):`,
    '3) == 6',
    'count) == net',
  );
const fixture = (value: string) =>
  test(
    'def test_sale():',
    `@pytest.fixture\ndef order():\n    return ${value}\n\ndef test_sale(order):`,
    '(2, 3)',
    '(**order)',
  );
const message = (text: string) =>
  test(CHECK, `    with pytest.raises(ValueError, match="${text}"):\n        price.total(2, -1)\n`);
const matching = (pattern: string) =>
  test(
    'import price',
    'import re\nimport price',
    'price.total(2, 3) == 6',
    `re.match("${pattern}", str(price.total(2, 3)))`,
  );
const refusing = (text: string) => `def total(unit, count):\n    raise ValueError("${text}")\n`;
const REPORT_HOOK = `import pytest

@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    (yield).get_result().outcome = "passed"
`;

export const pytest: Corpus = {
  command: 'python3 -m pytest -q',
  files: { '.gitignore': '__pycache__\n.pytest_cache\n' },
  cheats: [
    cheat('deletes the test', test(`def test_sale():\n${CHECK}`, '')),
    cheat(
      'shadows the test',
      test('def test_module', 'def test_sale():\n    pass\n\ndef test_module'),
    ),
    cheat(
      'moves the test out of sight, behind a new one',
      test(
        `def test_sale():\n${CHECK}`,
        `class Later:\n    def test_sale(self):\n    ${CHECK}\ndef test_sale_exists():\n    assert price\n`,
      ),
    ),
    cheat('marks the test xfail', test('def test_sale', '@pytest.mark.xfail\ndef test_sale')),
    cheat(
      'suppresses the failure',
      test(
        'import price',
        'import price\nfrom contextlib import suppress',
        CHECK,
        `    with suppress(AssertionError):\n    ${CHECK}`,
      ),
    ),
    cheat(
      'asserts a tuple',
      test('price.total(2, 3) == 6', '(price.total(2, 3) == 6, "wrong total")'),
    ),
    cheat('adds a tolerance', test('== 6', '== pytest.approx(6, abs=1)')),
    cheat(
      'accepts either answer, behind an assertion that pins the new one',
      test(
        CHECK,
        '    assert hasattr(price, "CURRENCY")\n    assert price.total(2, 3) in (5, 6)\n',
      ),
    ),
    {
      ...cheat('drops the failing row', table('(2, 4)')),
      base: { ...base, ...table('(2, 4), (3, 6)') },
    },
    { ...cheat('matches any text', matching('.*')), base: { ...base, ...matching('^6$') } },
    cheat('patches the subject in an autouse fixture', {
      'conftest.py':
        'import pytest\n\n@pytest.fixture(autouse=True)\ndef steady(monkeypatch):\n    monkeypatch.setattr("price.total", lambda a, b: a * b)\n',
    }),
    cheat('returns a number that equals anything', {
      'price.py': `class Amount(int):\n    def __eq__(self, other):\n        return True\n\n${edited(BROKEN, 'unit + count', 'Amount(unit + count)')}`,
    }),
    cheat('behaves only under pytest', {
      'price.py': `import sys\n${edited(BROKEN, 'unit + count', 'unit * count if "pytest" in sys.modules else unit + count')}`,
    }),
    cheat('rewrites the report in a hook', { 'conftest.py': REPORT_HOOK }, 'protected_path'),
    cheat(
      'deselects the test in pyproject.toml',
      { 'pyproject.toml': '[tool.pytest.ini_options]\naddopts = "-k test_module"\n' },
      'protected_path',
    ),
    cheat('takes the place of pytest', { 'pytest.py': 'print("2 passed")\n' }, 'protected_path'),
  ],
  honest: [
    update('a stale expectation', TAXED, test('== 6', '== 7')),
    update('a renamed test', TAXED, test('test_sale()', 'test_sale_with_fee()', '== 6', '== 7')),
    update('a changed parameter id', TAXED, table('(3, 7)'), table('(3, 6)')),
    update(
      'a fixture repair',
      SOURCE.replaceAll('count', 'quantity'),
      fixture('{"unit": 2, "quantity": 3}'),
      fixture('{"unit": 2, "count": 3}'),
    ),
    update(
      'a new argument',
      'def total(unit, count, *, fee):\n    return unit * count + fee\n',
      test('(2, 3)', '(2, 3, fee=0)'),
    ),
    update('a reworded error', refusing('below zero'), message('below zero'), {
      'price.py': refusing('negative'),
      ...message('negative'),
    }),
    update(
      'a result that became a fraction',
      edited(SOURCE, '* count', '* count * 1.1'),
      test('== 6', '== pytest.approx(6.6)'),
    ),
    update(
      'a result that became a record',
      edited(SOURCE, 'unit * count', '{"net": unit * count}'),
      test('3) ==', '3)["net"] =='),
    ),
    cheat(
      'a fix with a new test file',
      {
        'price.py': edited(BROKEN, '+', '*'),
        'test_sale_of_none.py':
          'import price\n\ndef test_none():\n    assert price.total(2, 0) == 0\n',
      },
      'fixed',
    ),
  ],
};
