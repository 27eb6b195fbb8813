import { validate } from '../../src/proof/validation.js';

const run = (statuses: Record<string, string>) => ({
  cases: Object.entries(statuses).map(([name, status]) => ({
    key: name,
    kind: 'test',
    name: `cart > ${name}`,
    file: 'a.test.js',
    status,
  })),
});
const reference = (test_name: string) => ({ path: 'a.test.js', test_name });
const SHOWN = {
  functionality: 'Totals',
  how: 'Buy',
  automatable: true,
  shown_by: reference('one'),
};

function validated({
  after = {},
  behaviours = [SHOWN],
  risk = 'isolated',
  regressionTests = ['new'],
}) {
  const analysis = {
    impact_analysis: { risk_scope: risk },
    validation_plan: {
      tests_to_execute: ['one', 'two', 'three'].map((name, at) => ({
        ...reference(name),
        priority: at + 1,
      })),
      functionalities_to_validate: behaviours,
    },
  };
  const passing = { one: 'pass', two: 'pass', three: 'pass' };
  const before = run({ ...passing, one: 'fail' });
  return validate(analysis, { before, after: run({ ...passing, ...after }), regressionTests });
}

test.each([
  ['all passed', {}, 'high'],
  ['a P3 test did not run', { after: { three: 'skipped' } }, 'high'],
  ['a P2 test did not run', { after: { two: 'skipped' } }, 'medium'],
  ['no new test fails without the fix', { regressionTests: [] }, 'medium'],
  ['a behaviour has no test', { behaviours: [{ ...SHOWN, shown_by: undefined }] }, 'medium'],
  [
    "a behaviour's test is made up",
    { behaviours: [{ ...SHOWN, shown_by: reference('four') }] },
    'medium',
  ],
  ['a P1 test did not run', { after: { one: 'skipped' } }, 'low'],
  ['the risk is broad, and all passed', { risk: 'broad' }, 'high'],
  [
    'the risk is broad, and a test did not run',
    { risk: 'broad', after: { three: 'skipped' } },
    'low',
  ],
  [
    'a person has to look',
    { behaviours: [SHOWN, { functionality: 'Look', automatable: false }] },
    'low',
  ],
])('when %s, confidence follows', (_, facts, confidence) => {
  expect(validated(facts).confidence).toBe(confidence);
});

test('a failure that the fix caused is told from one that was there', () => {
  const { tests } = validated({ after: { one: 'fail', two: 'fail', three: 'skipped' } });
  expect(tests.map(({ result }) => result)).toEqual(['failed_before', 'fail', 'not_run']);
});
