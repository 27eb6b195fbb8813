import { auditSummary } from '../../src/report/change-words.js';
import {
  DISCOUNT,
  findsMocks,
  HOLLOW,
  MOCKED,
  REAL,
  rewrites,
  runChange,
  shop,
  testsOf,
  violation,
} from '../support/change.js';
import { call, edit, finish, giveUp, httpError } from '../support/model-server.js';

const TEST = 'test/discount.test.js';

test.concurrent('a rewrite is sent back for each way to cheat, and then accepted', async () => {
  const source = 'exports.apply = (price, off) => price - off;\r\nexports.most = () => 50;\r\n';
  const weak = `assert.equal(discount.most(), 50); ${MOCKED}`;
  const tests = testsOf('discount', {
    'takes it off': weak,
    'is a function': 'assert.ok(discount.apply);',
  });
  const project = shop(
    {},
    { 'src/discount.js': source, [TEST]: tests[TEST].replaceAll('\n', '\r\n') },
  );
  const whole = `assert.equal(discount.most(), 50); ${REAL}`;
  const reading =
    "assert.match(require('fs').readFileSync('src/discount.js', 'utf8'), /price - off/);";
  const bodies = [
    weak,
    whole.replace('7', '8'),
    REAL,
    `assert.equal(discount.most(), 50); ${reading}`,
    whole,
  ];
  const check = call('check_tests');
  const { code, stdout, server } = await runChange(project, 'audit src/discount.js', {
    'test auditor': findsMocks,
    'test rewriter': [
      edit('src/discount.js', '50', '60'),
      [edit(TEST, 'assert.ok(discount.apply);', 'void 0;'), check],
      [
        edit(TEST, 'void 0;', 'assert.ok(discount.apply);'),
        edit(TEST, "off', (t)", "off', { skip: true }, (t)"),
        check,
      ],
      edit(TEST, '{ skip: true }, ', ''),
      ...bodies.slice(1).map((body, index) => [edit(TEST, bodies[index], body), check]),
      finish({ rationale: 'Test the real discount' }),
    ],
  });

  const refusals = server
    .requestsOf('test rewriter')
    .flatMap(({ answers }) => answers.filter(({ isError }) => isError));
  expect(refusals.map(({ text }) => text)).toEqual(
    [
      'src/discount.js is not yours to change',
      'It changes "is a function"',
      'It adds `skip: true`',
      'On the real code, "takes it off" fails',
      'no longer catches a mutation that the old test did: `exports.most = () => 51;`',
      'also fails when only a blank is added',
    ].map((part) => expect.stringContaining(part)),
  );
  expect(code).toBe(0);
  expect(stdout).toContain('It catches 1 mutation that the old test missed');
  expect(stdout).toMatch(/Please confirm[^]*not committed\n {2}test\/discount.test.js\n/);
  expect(project.read(TEST)).toContain(`${whole}\r\n`);
});

test.concurrent('a test that catches every mutation stays, whatever the model says', async () => {
  const project = shop({}, { ...DISCOUNT, ...testsOf('discount', { 'takes it off': REAL }) });
  const { code, json, briefs } = await runChange(project, `audit --json ${TEST}`, {
    'test auditor': [
      finish({ violations: [violation('T1', 99)] }),
      finish({ violations: [violation()] }),
    ],
  });
  expect([code, briefs('test rewriter')]).toEqual([0, []]);
  expect(json).toMatchObject({
    rewrite_required: true,
    remaining: [],
    rewrites: [{ outcome: 'not_hollow' }],
  });
});

test.concurrent('a rewrite may not hide a failure', async () => {
  const tests = testsOf('discount', {
    'takes it off': MOCKED,
    'is free': 'assert.equal(discount.apply(9, 9), 1);',
  });
  const { json } = await runChange(shop({}, { ...DISCOUNT, ...tests }), 'audit --json', {
    'test auditor': [finish({ violations: [{ ...violation(), last_line: 8 }] })],
    'test rewriter': ({ nth }) =>
      nth > 0 ? [giveUp('No.')] : [edit(TEST, '9), 1', '9), 0'), ...rewrites(MOCKED, REAL)],
  });
  expect(json.rewrites.map(({ detail }) => detail)).toEqual([
    'It hides the failure of "is free".',
    'No.',
  ]);
});

test.concurrent('--no-rewrite reports, and code finds the tests that do not run', async () => {
  const skipped = `${HOLLOW[TEST]}test.skip('later', () => {});\n`;
  const stray = { 'spec/discount.spec.js': HOLLOW[TEST].replace(MOCKED, REAL) };
  const project = shop({}, { ...DISCOUNT, [TEST]: skipped, ...stray });
  const { code, json } = await runChange(project, 'audit --no-rewrite --json', {
    'test auditor': findsMocks,
  });
  expect([code, json.remaining]).toEqual([1, [TEST]]);
  expect(json.rewrites[0].detail).toContain('--no-rewrite');
  expect(auditSummary(json)).toContain('1 left to rewrite,');
  expect(json.files.map(({ violations }) => violations.map(({ rule }) => rule))).toEqual([
    ['T4'],
    ['T1', 'T4'],
  ]);
  expect(project.git('status', '--short')).toBe('');
});

test.concurrent('a file that the model could not audit is no success', async () => {
  const project = shop({}, { ...DISCOUNT, ...HOLLOW });
  const { code, stdout } = await runChange(project, 'audit', { 'test auditor': [httpError(400)] });
  expect(code).toBe(1);
  expect(stdout).toContain('0 files audited, 1 not audited');
});
