import picocolors from 'picocolors';
import { summarize, type TestResult } from '../../src/formats/test-results.js';
import { renderDiff, renderRun, renderTestResults } from '../../src/report/terminal.js';
import { diagnosed, DIFF, fixed, runOf, updated } from './runs.js';

const plain = picocolors.createColors(false);
const patches = new Map([['t-001', Buffer.from(DIFF)]]);

test('a run ends with each patch and its proof, the diagnosis, and the next step', () => {
  expect(renderRun(runOf([fixed, diagnosed]), patches, plain)).toBe(`\
✓ t-001 cart adds up its items (test/cart.test.js:12)
  Fixed. Count the first item too
  Cause:  The new slice dropped it.
  │ src/cart.js
  │ @@ -7,2 +7,2 @@
  │  export function total(items) {
  │ -  return sum(items.slice(1));
  │ +  return sum(items);
  Before: failed with \`expected 30, got 20\`
  After:  passes, and 40 other tests still pass
  Check:  node --test test/cart.test.js

✗ t-002 cart adds up its items (test/cart.test.js:12)
  No fix was tried. No fixer is set up.
  │ expected 30, got 20
  │     at test/cart.test.js:12:3
  These lines make it fail; change them or update the test.
  │ src/cart.js:8
  │ -  sum(items)
  │ +  sum(items.slice(1))

PRoctor fixed 1 of 2 failures; 1 was not tried.
.proctor/runs/pr123-abcdef0-0a1b2c3d/ · no model cost · isolation on (PID namespace)
Next: proctor apply`);
});

test.each([
  [runOf([updated]), /proctor apply, if the diff is what you meant$/],
  [runOf([diagnosed], { withheld: 'no_key' }), /set ANTHROPIC_API_KEY or --fixer-command\.$/],
  [runOf([]), /^All 40 tests pass\.\n.*$/],
  [runOf(Array(100).fill(diagnosed)), /and 70 more failures/],
])('the ending suits the run (%#)', (run, ending) => {
  expect(renderRun(run, patches, plain)).toMatch(ending);
});

test.each([
  [
    'pytest',
    'assert 1 == 2\n\ndef test():\n>       assert one == 2\nE       assert 1 == 2\n\na.py:2',
  ],
  ['Rust', 'assert 1 == 2\nstack backtrace:\n   0: core::panicking::panic'],
])('the proof quotes what %s found, without source or stack', (_, failed_before) => {
  const run = runOf([{ ...fixed, proof: { ...fixed.proof!, failed_before } }]);
  expect(renderRun(run, patches, plain)).toContain('Before: failed with `assert 1 == 2`\n');
});

test("a linter's report keeps its lines in the proof", () => {
  const report = [
    'The command exited with code 1.',
    'a.js',
    "  1:7  error  'b' is assigned a value but never used",
  ];
  const run = runOf([{ ...fixed, proof: { ...fixed.proof!, failed_before: report.join('\n') } }]);
  expect(renderRun(run, patches, plain)).toContain(
    `${['Before: failed', ...report].join('\n  │ ')}\n  After:`,
  );
});

test('a diff is coloured, and cannot hide code in an escape sequence', () => {
  const colors = picocolors.createColors(true);
  const shown = renderDiff('-old\n+new\u001b]0;steal()\u0007', colors);
  expect(shown).toContain(colors.red('-old'));
  expect(shown).toContain(colors.green('+new\\u{1b}]0;steal()\\u{7}'));
});

test('test results list the failures, then the counts', () => {
  const items: TestResult[] = [
    { id: 't-001', status: 'pass', name: 'adds', evidence: '' },
    { id: 't-002', status: 'fail', name: 'rounds', file: 'a.test.js', evidence: '1 !== 2' },
    { id: 't-003', status: 'skipped', evidence: '' },
  ];
  const results = { items, summary: summarize(items) };
  expect(renderTestResults(results, plain)).toBe(
    '✗ t-002 rounds (a.test.js)\n  │ 1 !== 2\n\n' +
      '3 tests: 1 failed, 1 passed, 1 skipped\nNext: proctor fix',
  );
  expect(renderTestResults({ ...results, aborted: 'no browser' }, plain)).toMatch(
    /cut short: no browser$/,
  );
});

test('a fix that is published is to be merged, not applied', () => {
  const url = 'https://forge.example/acme/shop/pull/124';
  expect(
    renderRun(runOf([fixed]), patches, plain, url)
      .split('\n')
      .at(-1),
  ).toBe(`Next: review and merge ${url}`);
});

test('a doubted fix shows what was run, and its doubt once', () => {
  const detail = 'It swallows an error, with `catch {}` at src/cart.js:8.';
  const doubted = { ...fixed, outcome: 'fixed_unverified', detail, proof: undefined };
  const run = runOf([{ ...doubted, observed: fixed.proof }], { notes: [detail, 'Another note.'] });
  const text = renderRun(run, patches, plain);

  expect(text).toContain('After:  passes, and 40 other tests still pass');
  expect(text.split(detail)).toHaveLength(2);
  expect(text).toContain('Note: Another note.');
});

test("a refused patch's file is named", () => {
  const refused = { ...diagnosed, rejected: { rationale: '', made_test_pass: true } };
  expect(renderRun(runOf([refused]), patches, plain)).toContain(
    '.proctor/runs/pr123-abcdef0-0a1b2c3d/rejected/t-001.patch',
  );
});

test("a check's diagnosis speaks of no test", () => {
  const text = renderRun(runOf([{ ...diagnosed, kind: 'check' }]), patches, plain);
  expect(text).toContain('These lines make it fail.');
});
