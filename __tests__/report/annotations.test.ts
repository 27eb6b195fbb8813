import { annotationsOf } from '../../src/report/annotations.js';
import { diagnosed, fixed, flaky, runOf } from './runs.js';

test('a failing line is an error, its cause a warning, and a flaky test a notice', () => {
  const all = annotationsOf(runOf([diagnosed, diagnosed, flaky]));
  expect(all.map(({ level, file, startLine }) => `${level} ${file}:${startLine}`)).toEqual([
    'error test/cart.test.js:12',
    'error test/cart.test.js:12',
    'warning src/cart.js:8',
    'notice test/cart.test.js:12',
  ]);
  expect(all[0]).toMatchObject({
    title: 't-001 cart adds up its items',
    message: expect.stringMatching(/^expected 30, got 20\n[^]*No fix was tried/),
  });
});

test("they stay within the runner's limits, with room for the step's own error", () => {
  const all = annotationsOf(runOf(Array(50).fill({ ...fixed, evidence: 'x'.repeat(9000) })));
  expect(all).toHaveLength(9);
  expect(all[0]!.message.length).toBeLessThanOrEqual(4096);
  expect(all[0]!.message).toMatch(/A fix is on offer\. Count the first item too$/);
});

test.each(['/usr/lib/a.js', '../a.js', undefined])('a failure in %s points at no line', (file) => {
  const [annotation] = annotationsOf(runOf([{ ...fixed, file }]));
  expect(Object.keys(annotation!)).toEqual(['level', 'title', 'message']);
});
