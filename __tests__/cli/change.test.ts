import { spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_MODELS } from '../../src/agent/models.js';
import {
  addsCartTest,
  cart,
  CART_TEST,
  classed,
  debugReport,
  DISCOUNT,
  findsMocks,
  HOLLOW,
  mendsCart,
  MOCKED,
  REAL,
  rewrites,
  runChange,
  shop,
  testsOf,
} from '../support/change.js';
import { proctor } from '../support/cli.js';
import { cleanEnv } from '../support/environment.js';
import { about, approves, edit, finish, giveUp, httpError } from '../support/model-server.js';
import { found, inTurn, verdict } from '../support/reviews.js';

const shipping = (cost: number) => ({ 'src/shipping.js': `exports.cost = () => ${cost};\n` });
const SHIPPING_TEST = testsOf('shipping', { 'is flat': 'assert.equal(shipping.cost(), 5);' });
const FEATURE = { 'src/feature.js': 'exports.on = true;\n' };
const buggy = () =>
  shop({ ...cart('price * count'), ...CART_TEST }, { ...cart('price + count'), ...FEATURE });

const FIXES_THE_BUG = {
  'failure classifier': classed('code_bug'),
  'bug analyst': [debugReport()],
  fixer: mendsCart,
  'regression test writer': [giveUp('The failing test covers it.')],
};

const lastLines = (stdout: string) => stdout.trimEnd().split('\n').slice(-8);

describe('a change with a security flaw, a hollow test, a stale test and a bug', () => {
  const INJECTION = "db.query('SELECT * FROM orders WHERE id = ' + id)";
  let project, run;

  beforeAll(async () => {
    project = shop(
      {
        ...cart('price * count'),
        ...CART_TEST,
        ...shipping(5),
        ...SHIPPING_TEST,
        'src/clock.js': 'exports.now = () => 1;\n',
        ...testsOf('clock', { ticks: "t.mock.method(clock, 'now', () => 2); clock.now();" }),
      },
      {
        ...cart('price + count'),
        ...shipping(6),
        ...DISCOUNT,
        ...HOLLOW,
        'src/orders.js': `exports.find = (db, id) => ${INJECTION};\n`,
      },
      'Raise shipping to 6, and add discounts and orders',
    );
    // The four reviewers and the auditor get no answer until all five have asked.
    const asked = new Set();
    const events = new EventEmitter();
    const together =
      (turn) =>
      async ({ role }) => {
        if (asked.add(role).size === 5) events.emit('all');
        else await once(events, 'all');
        return turn;
      };
    const inOrders = (severity: string, title: string) =>
      found(severity, title, 'src/orders.js', 1);
    run = await runChange(project, 'change --base main --json', {
      'security reviewer': [together(verdict(4, inOrders('critical', 'SQL injection')))],
      'type-safety reviewer': [together(verdict(6, inOrders('critical', 'Unchecked id')))],
      'lint reviewer': [together(verdict(9, inOrders('info', 'Name the columns')))],
      'standards reviewer': [together(verdict(10))],
      'review synthesiser': [finish({ duplicates: [['CR-02', 'CR-01']] })],
      'test auditor': (first) => [together(findsMocks(first)[0])],
      'test rewriter': rewrites(MOCKED, REAL),
      'failure classifier': about({
        'is flat': classed('assertion'),
        'counts each': classed('code_bug'),
      }),
      'bug analyst': [debugReport()],
      'regression test writer': [
        addsCartTest('{ price: 5, count: 4 }', 20),
        finish({ rationale: 'Test that totals multiply' }),
      ],
      fixer: about({
        'title: SQL injection': [
          [edit('src/orders.js', "' + id)", "?', [id])"), finish({ rationale: 'Bind the id' })],
        ],
        'test: is flat': [
          [edit('test/shipping.test.js', '5)', '6)'), finish({ rationale: 'Expect 6' })],
        ],
        'test: counts each item': mendsCart,
      }),
    });
  });

  test('ends in success, with the code fixed in the files and nothing committed', () => {
    expect([run.code, run.json.status]).toEqual([0, 'success']);
    expect(project.read('src/orders.js')).toContain("id = ?', [id])");
    expect(project.read('src/cart.js')).toContain('count * price');
    expect(project.read('test/shipping.test.js')).toContain('cost(), 6');
    expect(project.git('diff', '--name-only').split('\n')).toEqual(run.json.files);
    expect(run.json.tests.summary).toMatchObject({ total: 5, pass: 5 });
  });

  test('fixes the flaw once, though two reviewers reported it', () => {
    const { findings, fixes } = run.json.phases.review;
    expect(findings.map(({ title }) => title)).toEqual(['SQL injection', 'Name the columns']);
    expect(fixes.map(({ outcome }) => outcome)).toEqual(['fixed']);
  });

  test('audits the related tests alone', () => {
    const files = run.log('test-classification.yaml').files.map(({ file }) => file);
    expect(files).toEqual(['cart', 'discount', 'shipping'].map((name) => `test/${name}.test.js`));
    expect(run.briefs('test auditor').join()).not.toContain('clock');
  });

  test('leaves a rewritten test and a new one, which fail when the code is broken', () => {
    expect(run.json.phases.audit.rewrites[0].mutations).toEqual([
      expect.objectContaining({
        file: 'src/discount.js',
        caught_before: false,
        caught_after: true,
      }),
    ]);
    project.write({ ...cart('price + count'), 'src/discount.js': 'exports.apply = () => 0;\n' });
    const args = ['--test', '--test-reporter=tap'];
    const { stdout } = spawnSync(process.execPath, args, { cwd: project.path, env: cleanEnv });
    const failed = [...String(stdout).matchAll(/not ok \d+ - (.*)/g)].map(([, name]) => name);
    expect(failed).toEqual(expect.arrayContaining(['multiplies', 'takes it off']));
  });

  test('asks the author to confirm the stale test, and validates the fix of the bug', () => {
    const { test: tests, validation } = run.json.phases;
    expect(tests.failures).toMatchObject([{ class: 'assertion', outcome: 'test_updated' }]);
    expect(validation.bugs).toMatchObject([
      {
        outcome: 'fixed',
        validation: {
          confidence: 'high',
          regression_tests: ['multiplies'],
          tests: [{ result: 'pass' }],
        },
      },
    ]);
    expect(run.briefs('fixer').at(-1)).toContain('total adds the count');
  });

  test('writes a YAML log of each step', () => {
    expect(readdirSync(run.logs).filter((name) => name.endsWith('.yaml'))).toEqual(
      [
        'change',
        'code-review',
        'mock-detection',
        'test-audit',
        'test-classification',
        'test-failures',
        'test-rewrites',
      ].map((name) => `${name}.yaml`),
    );
    expect(run.log('test-audit.yaml')).toMatchObject({ REWRITE_REQUIRED: true, remaining: [] });
    const [{ id, debug_report: path }] = run.json.phases.validation.bugs;
    expect(run.log(join('..', path)).debug_report).toMatchObject({
      metadata: { issue_id: id, complexity: 'low' },
      validation_plan: { test_commands: { p1: [expect.stringContaining('counts each item')] } },
    });
    expect(run.log(`validations/${id}.yaml`).confidence).toBe('high');
  });

  test('gives each role its tier, and counts each call in one phase', () => {
    const rolesOf = (tier: string) =>
      [
        ...new Set(
          run.server.requests
            .filter(({ model }) => model === DEFAULT_MODELS[tier])
            .map(({ role }) => role),
        ),
      ].sort();
    expect(rolesOf('fast')).toEqual(['test classifier']);
    expect(rolesOf('deep')).toEqual(['fixer', 'regression test writer', 'test rewriter']);

    const usages = Object.values<{ usage }>(run.json.phases).map(({ usage }) => usage);
    expect(usages.map(({ calls }) => calls)).toEqual([6, 6, 4, 5]);
    expect(run.server.requests).toHaveLength(21);
    const sum = usages.reduce((total, usage) => total + usage.cost_usd, 0);
    expect(sum).toBeCloseTo(run.json.usage.cost_usd, 4);
  });
});

test.concurrent('a clean change skips phase 4, and changes nothing', async () => {
  const project = shop({ ...cart('price * count'), ...CART_TEST }, cart('count * price'));
  const { code, stdout } = await runChange(project, 'change');
  expect(code).toBe(0);
  expect(lastLines(stdout)).toEqual([
    expect.stringMatching(/^✓ Phase 1 \(code review\): 0 findings · .*\$.* for 4 model calls$/),
    expect.stringMatching(/^✓ Phase 2 \(test audit\): 1 file audited · .* for 2 model calls$/),
    '✓ Phase 3 (tests): 1/1 passed',
    '- Phase 4 (fix validation): skipped, no code bug',
    '',
    'Tests: 1/1 passed',
    expect.stringContaining('/logs/'),
    'Success',
  ]);
  expect(project.git('status', '--short')).toBe('');
});

test.concurrent(
  'a critical finding gets one fixer, and with no suite nothing is claimed',
  async () => {
    const project = shop({ '.pr-test.yml': '' }, FEATURE);
    const { code, stdout, fixers } = await runChange(project, 'change', {
      'security reviewer': [verdict(5, found('critical', 'Always on', 'src/feature.js', 1))],
      fixer: [giveUp('Only the author can say.')],
    });
    expect([code, fixers]).toEqual([1, 1]);
    expect(stdout).toContain('✗ Phase 1 (code review): 1 finding, 0 of 1 critical fixed');
    expect(stdout).toContain('- Phase 3 (tests): not tested (no test suite was found)');
    expect(stdout).toMatch(/\nRequires Attention\n$/);
  },
);

test.concurrent(
  'a rewrite that is as hollow is refused twice, and the tests still run',
  async () => {
    const project = shop({}, { ...DISCOUNT, ...HOLLOW });
    const { code, stdout, briefs } = await runChange(project, 'change --skip-review', {
      'test auditor': findsMocks,
      'test rewriter': rewrites(MOCKED, "assert.equal(typeof discount.apply(9, 2), 'number');"),
    });
    expect(code).toBe(1);
    expect(briefs('test rewriter')).toEqual([
      expect.not.stringContaining('as hollow'),
      expect.stringContaining(
        'as hollow as the old test: it still passes with `exports.apply = (price, off) => price + off;`',
      ),
    ]);
    expect(stdout).toContain('- Phase 1 (code review): skipped');
    expect(stdout).toContain('1 left to rewrite after 2 rounds');
    expect(stdout).toContain('✓ Phase 3 (tests): 1/1 passed');
    expect(project.git('status', '--short')).toBe('');
  },
);

test.concurrent(
  'a test issue is escalated after three rounds, and no source is touched',
  async () => {
    const project = shop({ ...shipping(5), ...SHIPPING_TEST }, shipping(6));
    const { code, stdout, briefs, server } = await runChange(project, 'change --skip-review', {
      'failure classifier': classed('assertion'),
      fixer: [
        edit('src/shipping.js', '6', '5'),
        [edit('test/shipping.test.js', "test('is", "test.skip('is"), finish({ rationale: 'Skip' })],
      ],
    });
    expect([code, briefs('fixer').length]).toEqual([1, 3]);
    expect(server.requestsOf('fixer')[1].answers[0].text).toContain(
      'src/shipping.js is not a test',
    );
    expect(briefs('fixer')[2]).toContain('The last patch for this failure was refused. It skips');
    expect(stdout).toContain('✗ Phase 3 (tests): 1 failure found, 1 escalated after 3 rounds');
    expect(project.git('status', '--short')).toBe('');
  },
);

test.concurrent('a fix that cures a crash and breaks a test behind it is sent back', async () => {
  const withFee = (total: string) => ({
    'src/cart.js': `${cart(total)['src/cart.js']}\nexports.fee = 1;\n`,
  });
  const project = shop(
    {
      ...withFee('price * count'),
      ...testsOf('cart', { 'has a fee': 'assert.equal(cart.fee, 1);' }),
    },
    { ...withFee('(price * count'), ...FEATURE },
  );
  const careless = [
    edit('src/cart.js', '(price *', 'price *'),
    edit('src/cart.js', 'fee = 1', 'fee = 0'),
    finish({ rationale: 'Drop the bracket' }),
  ];
  const { briefs } = await runChange(project, 'change --skip-review', {
    ...FIXES_THE_BUG,
    'bug analyst': [debugReport(undefined, 'no such test')],
    fixer: inTurn(careless, giveUp('No.')),
  });
  expect(project.git('status', '--short')).toBe('');
  expect(briefs('fixer')[1]).toContain('refused. With the patch, "has a fee" fails');
});

test.concurrent('a bug behind a crash is classed, and fixed in the next round', async () => {
  const project = shop(
    { ...cart('price * count'), ...CART_TEST },
    { ...cart('(price + count'), ...FEATURE },
  );
  const { json, briefs } = await runChange(project, 'change --skip-review --json', {
    ...FIXES_THE_BUG,
    fixer: inTurn(
      [edit('src/cart.js', '(price +', 'price +'), finish({ rationale: 'Drop the bracket' })],
      ...mendsCart,
    ),
  });
  expect(json.phases.validation).toMatchObject({
    rounds: 2,
    bugs: [
      { id: 't-001', outcome: 'fixed', attempts: 1 },
      { id: 't-002', name: 'counts each item', class: 'code_bug', outcome: 'fixed', attempts: 1 },
    ],
  });
  expect(briefs('fixer')[1]).toContain('This failure was classed as code_bug.');
  expect(project.read('src/cart.js')).toContain('count * price');
});

test.concurrent('a fix that the reviewer sends back three times is escalated', async () => {
  const project = buggy();
  const { code, json, briefs } = await runChange(project, 'change --skip-review --json', {
    ...FIXES_THE_BUG,
    'patch reviewer': [finish({ verdict: 'reject', reason: 'It hides the cause.' })],
  });
  expect([code, json.status]).toEqual([1, 'requires_attention']);
  expect(json.phases.validation).toMatchObject({
    status: 'attention',
    rounds: 3,
    bugs: [{ outcome: 'review_rejected', attempts: 3 }],
  });
  expect(briefs('bug analyst')).toHaveLength(1);
  expect(briefs('fixer')[1]).toContain('It hides the cause.');
  expect(project.git('status', '--short')).toBe('');
});

test.concurrent(
  'a new test that passes without the fix is dropped, and a manual check is left for a person',
  async () => {
    const project = buggy();
    const { code, stdout, server } = await runChange(project, 'change --skip-review', {
      ...FIXES_THE_BUG,
      'bug analyst': [debugReport({ automatable: false })],
      'regression test writer': [
        addsCartTest('{ price: 2, count: 2 }', 4),
        finish({ rationale: 'Add' }),
      ],
    });
    expect(code).toBe(1);
    expect(server.requestsOf('regression test writer')[1].answers[1].text).toContain(
      'No new test fails without the fix.',
    );
    expect(stdout).toContain('[ ] The receipt looks right: Buy three');
    expect(stdout).toContain(
      '? Phase 4 (fix validation): 1 of 1 fixed, confidence low, 1 manual check left for you',
    );
    expect(stdout).toContain('✓ Phase 3 (tests): 1 failure found, 1 code bug sent to phase 4');
    expect(stdout).toContain('The fix is still in src/cart.js.');
    expect(project.git('status', '--short')).toBe(' M src/cart.js');
    project.git('apply', '--reverse', /git apply --reverse (.*)/.exec(stdout)[1]);
    expect(project.git('status', '--short')).toBe('');
  },
);

test.concurrent.each([
  ['--confirm-manual settles the checklist', approves, undefined, 'passed'],
  ['a fix that no reviewer saw is no success', [httpError(400)], undefined, 'attention'],
  ['nor is one whose P1 test did not run', approves, 'no such test', 'attention'],
])('%s', async (_, reviewer, p1, status) => {
  const { json } = await runChange(buggy(), 'change --skip-review --confirm-manual --json', {
    ...FIXES_THE_BUG,
    'bug analyst': [debugReport({ automatable: false }, p1)],
    'patch reviewer': reviewer,
  });
  expect(json.phases.validation).toMatchObject({
    status,
    checklist: [],
    bugs: [{ outcome: 'fixed' }],
  });
});

test.concurrent('no fix is proven once one has changed what the build runs', async () => {
  const project = buggy().write({
    '.pr-test.local.yml': 'build: sh check.sh\n',
    'check.sh': 'node src/cart.js\n',
  });
  const { json } = await runChange(project, 'change --json', {
    ...FIXES_THE_BUG,
    'lint reviewer': [verdict(5, found('critical', 'Bare', 'src/cart.js', 1))],
    fixer: inTurn(
      [edit('check.sh', 'node', 'true'), finish({ rationale: 'Quiet the check' })],
      ...mendsCart,
    ),
  });
  expect(json.phases).toMatchObject({
    review: { status: 'attention', fixes: [{ outcome: 'fixed_unverified' }] },
    validation: { status: 'attention', bugs: [{ outcome: 'fixed_unverified' }] },
  });
});

test.concurrent('what re-runs can class costs no model call, and needs a person', async () => {
  const broken = { ...shipping(6), ...SHIPPING_TEST };
  const offline = testsOf('cart', { saves: "throw new Error('connect ECONNREFUSED');" });
  const project = shop({ ...broken, ...cart('price'), ...offline }, FEATURE);
  const { code, json, server } = await runChange(
    project,
    'change --skip-review --json src/feature.js',
  );
  expect([code, server.requests]).toEqual([1, []]);
  expect(json.phases.test.failures.map((one) => one.class)).toEqual([
    'environment',
    'pre_existing',
  ]);
});

test.concurrent('with no key it says so', async () => {
  const { code, stderr } = await proctor(shop({}, FEATURE), ['change']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('ANTHROPIC_API_KEY')]);
});
