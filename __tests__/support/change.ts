import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { approves, call, edit, finish, type Script } from './model-server.js';
import { makeProject, type Files, type Project } from './project.js';
import { runWithModel, verdict } from './reviews.js';

/** A node:test file for `src/<name>.js`. Its tests start at line 4, and take three lines each. */
export function testsOf(name: string, tests: Record<string, string>) {
  const lines = [
    "const { test } = require('node:test');",
    "const assert = require('node:assert/strict');",
    `const ${name} = require('../src/${name}.js');`,
    ...Object.entries(tests).map(([title, body]) => `test('${title}', (t) => {\n  ${body}\n});`),
    '// end',
  ];
  return { [`test/${name}.test.js`]: `${lines.join('\n')}\n` };
}

export function shop(base: Files, change: Files, title?: string) {
  return makeProject({
    base: { '.pr-test.yml': 'test_command: node --test\n', ...base },
    change,
    title,
  });
}

export const DISCOUNT = { 'src/discount.js': 'exports.apply = (price, off) => price - off;\n' };
export const MOCKED =
  "t.mock.method(discount, 'apply', () => 7); assert.equal(discount.apply(9, 2), 7);";
export const REAL = 'assert.equal(discount.apply(9, 2), 7);';
export const HOLLOW = testsOf('discount', { 'takes it off': MOCKED });

export const violation = (rule = 'T1', line = 5) => ({
  rule,
  line,
  last_line: line,
  issue: 'The real code never runs.',
  fix: 'Call it.',
});

/** An auditor that faults the first test of any file that has a mock. */
export const findsMocks: Script = ({ message }) => [
  finish({ violations: message.includes('mock.method') ? [violation()] : [] }),
];

export const rewrites = (from: string, to: string) => [
  [edit('test/discount.test.js', from, to), finish({ rationale: 'Test the real discount' })],
];

export const classed = (kind: string) => [
  finish({ class: kind, reason: `It looks like ${kind}.` }),
];

export const cart = (line: string) => ({
  'src/cart.js': `exports.total = ({ price, count }) => ${line};\n`,
});
export const CART_TEST = testsOf('cart', {
  'counts each item': 'assert.equal(cart.total({ price: 2, count: 3 }), 6);',
});
export const mendsCart = [
  [edit('src/cart.js', 'price + count', 'count * price'), finish({ rationale: 'Multiply' })],
];

export function debugReport(behaviour: object = { automatable: true }, p1 = 'counts each item') {
  const planned = { path: 'test/cart.test.js', test_name: p1 };
  const how = 'Buy three';
  return finish({
    complexity: 'low',
    analysis: { symptom: 'Too low', root_cause: 'total adds the count', fix_approach: 'Multiply' },
    impact_analysis: { affected_files: ['src/cart.js'], risk_scope: 'isolated' },
    validation_plan: {
      tests_to_execute: [{ ...planned, reason: 'It shows the bug', priority: 1 }],
      functionalities_to_validate: [
        { functionality: 'Totals are right', how, automatable: true, shown_by: planned },
        { functionality: 'The receipt looks right', how, ...behaviour },
      ],
    },
  });
}

export const addsCartTest = (item: string, total: number) => [
  edit(
    'test/cart.test.js',
    '// end',
    `test('multiplies', () => {\n  assert.equal(cart.total(${item}), ${total});\n});\n// end`,
  ),
  call('check_tests'),
];

/** A model that finds nothing wrong. */
export const CONTENT: Record<string, Script> = {
  '*': ({ role }) => (role.endsWith(' reviewer') ? [verdict(10)] : undefined),
  'test classifier': [finish({ files: [] })],
  'test auditor': [finish({ violations: [] })],
  'patch reviewer': approves,
};

export async function runChange(
  project: Project,
  args: string,
  scripts: Record<string, Script> = {},
) {
  const result = await runWithModel(project, args, { ...CONTENT, ...scripts });
  const logs = result.json?.logs ?? /\.proctor\/runs\/\S+/.exec(result.stdout)?.[0];
  return {
    ...result,
    logs: logs && join(project.path, logs),
    log: (name: string) => parse(readFileSync(join(project.path, logs, name), 'utf8')),
    /** The first message of each conversation that a role had. */
    briefs: (role: string) =>
      result.server
        .requestsOf(role)
        .filter(({ body }) => body.messages.length === 1)
        .map(({ message }) => message),
  };
}
