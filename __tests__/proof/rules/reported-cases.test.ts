import { casesOf } from '../../../src/proof/rules/reported-cases.js';
import { unitsOf } from '../../../src/proof/rules/test-code.js';

test.each([
  ['sums', ['sums', 'also sums', 'tax > sums'], ['sums']],
  ['sums', ['a.test.js > sums', 'a.test.js > presums'], ['a.test.js > sums']],
  ['sums %i', ['sums 1', 'sums 2', 'rounds 1'], ['sums 1', 'sums 2']],
])('the test "%s", among %j, gives %j', async (title, reported, own) => {
  const [unit] = await unitsOf({
    path: 'a.test.js',
    content: Buffer.from(`it('${title}', () => {});`),
  });
  const cases = reported.map((name) => ({ kind: 'test', name }));
  expect(casesOf(unit, cases).map(({ name }) => name)).toEqual(own);
});
