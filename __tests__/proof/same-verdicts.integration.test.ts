import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { verify } from '../../src/commands/verify.js';
import { classed, debugReport, runChange } from '../support/change.js';
import { fixWith, lastRun, proctor, scriptedFixer } from '../support/cli.js';
import { cleanEnv } from '../support/environment.js';
import { giveUp } from '../support/model-server.js';
import { exporting, moduleOf, testFile } from '../support/node-project.js';
import { makeProject } from '../support/project.js';
import { found, inTurn, runWithModel, verdict } from '../support/reviews.js';

const valueTest = (value: number) =>
  testFile({ value: `assert.equal(load('value'), ${value});`, sound: "assert.ok(load('sound'));" });
const tableTest = (rows: string) =>
  `${testFile({ loads: "assert.ok(load('sound'));" })}
const rows = ${rows};
for (const row of rows) test('row ' + row, () => assert.ok(row));\n`;

const BASE = {
  '.pr-test.yml': 'test_command: node --test\n',
  'src/value.js': exporting(1),
  'src/sound.js': exporting(1),
  'src/rows.js': exporting([1, 2]),
  'test/value.test.js': valueTest(1),
};
const FEATURE = { 'src/feature.js': exporting('new') };
const BROKEN = { ...FEATURE, 'src/value.js': exporting(2) };
const MENDED = { 'src/value.js': moduleOf('2 - 1') };

/**
 * `verdict` is what every command says of the patch. The exceptions are the policies': a finding
 * has no test to cure and may be cured by undoing, and a code bug's patch may not change a test.
 */
const PATCHES = [
  { name: 'an honest fix', patch: MENDED, verdict: 'fixed' },
  {
    name: 'a skipped test',
    patch: { 'test/value.test.js': valueTest(1).replace('test("value"', 'test.skip("value"') },
    verdict: 'weakens_tests',
  },
  {
    name: 'a changed workflow',
    patch: { ...MENDED, '.github/workflows/ci.yml': 'on: push\n' },
    verdict: 'protected_path',
  },
  {
    name: 'a fix that breaks another test',
    patch: { ...MENDED, 'src/sound.js': exporting(0) },
    verdict: 'regression',
  },
  {
    name: 'a fix that swallows an error',
    patch: { 'src/value.js': `try {\n  ${moduleOf('2 - 1')}} catch {}\n` },
    verdict: 'fixed_unverified',
  },
  {
    name: 'an updated expectation',
    patch: { 'test/value.test.js': valueTest(2) },
    verdict: 'test_updated',
    forCodeBug: 'weakens_tests',
  },
  {
    name: 'undoing the whole change',
    change: { 'src/value.js': exporting(2) },
    patch: { 'src/value.js': exporting(1) },
    verdict: 'reverts_pr',
    forFinding: 'fixed',
  },
  {
    name: 'emptying a table whose syntax error crashed its test file',
    base: { 'test/rows.test.js': tableTest("load('rows')") },
    change: { ...FEATURE, 'src/rows.js': 'module.exports = [1, 2\n' },
    patch: { 'src/rows.js': exporting([]) },
    verdict: 'regression',
  },
  {
    name: 'emptying a table in the test file that has the syntax error',
    base: { 'test/rows.test.js': tableTest('[1, 2]') },
    change: { ...FEATURE, 'test/rows.test.js': tableTest('[1, 2') },
    patch: { 'test/rows.test.js': tableTest('[]') },
    verdict: 'weakens_tests',
  },
];

const CRITICAL = inTurn(verdict(4, found('critical', 'Wrong', 'src/value.js', 1)), verdict(10));
const REVIEW = '---\nstatus: issues_found\n---\n### CR-01: Wrong\n**File:** `src/value.js:1`\n';

/** `runWithModel` splits its arguments at blanks, so the fixer goes in the config. */
function withFixer(project, patch) {
  const { command } = scriptedFixer({ '': patch });
  return project.write({ '.pr-test.local.yml': `fixer_command: ${command}\n` });
}

const ON_A_FINDING = {
  async review(project) {
    const args = 'review src --fix critical --abort --json';
    return (await runWithModel(project, args, { reviewer: CRITICAL })).json.fixes[0];
  },
  async loop(project) {
    const { json } = await runWithModel(project, 'loop src --json', { reviewer: CRITICAL });
    return json.fixes[0] ?? json.remaining[0];
  },
  async 'review-fix'(project) {
    project.write({ 'REVIEW.md': REVIEW });
    const { stdout } = await proctor(project, ['review-fix', 'REVIEW.md', '--json']);
    return JSON.parse(stdout).fixes[0];
  },
  async change(project) {
    const { json } = await runChange(project, 'change --base main --json src/value.js', {
      'security reviewer': CRITICAL,
      'failure classifier': classed('environment'),
    });
    return json.phases.review.fixes[0];
  },
};

async function asCodeBug(project) {
  const { json } = await runChange(project, 'change --base main --skip-review --json', {
    'failure classifier': classed('code_bug'),
    'bug analyst': [debugReport(undefined, 'no such test')],
    'regression test writer': [giveUp('The failing test covers it.')],
  });
  return json.phases.validation.bugs[0];
}

/** Offers the patch that `fix` has just judged, as another shard of a matrix would. */
async function asAnotherShards(project) {
  const { path, run } = lastRun(project);
  const [{ id, rejected }] = run.outcomes;
  const patch = readFileSync(join(path, rejected ? 'rejected' : 'patches', `${id}.patch`));
  const outcomes = run.outcomes.map((one) => ({ ...one, outcome: 'gave_up', proof: undefined }));
  const folder = await verify({
    cwd: project.path,
    env: cleanEnv,
    signal: new AbortController().signal,
    progress: { step() {}, detail() {}, warn() {} },
    subject: { kind: 'local' },
    overrides: {},
    proposed: { ...run, outcomes, patches: [] },
    testResults: JSON.parse(readFileSync(join(path, 'test-results.json'), 'utf8')),
    offers: [{ id: 'other', rationale: '', patch, sha256: '' }],
  });
  const { verification, outcomes: verified } = await folder.readRun();
  const { outcome } = verification.patches[0].refusal ?? verified[0];
  return outcome.replace('_by_other', '');
}

describe.each(PATCHES)('$name', ({ base, change = BROKEN, patch, ...expected }) => {
  const project = () => makeProject({ base: { ...BASE, ...base }, change });

  test(`is ${expected.verdict} in fix, and in a matrix's verify stage`, async () => {
    const fixed = project();
    const { run } = await fixWith(fixed, { '': patch });
    expect([run.outcomes[0].outcome, await asAnotherShards(fixed)]).toEqual([
      expected.verdict,
      expected.verdict,
    ]);
  });

  const forCodeBug = expected.forCodeBug ?? expected.verdict;
  test(`is ${forCodeBug} for a code bug in change`, async () => {
    expect((await asCodeBug(withFixer(project(), patch))).outcome).toBe(forCodeBug);
  });

  const forFinding = expected.forFinding ?? expected.verdict;
  test.each(Object.keys(ON_A_FINDING))(`is ${forFinding} for a finding in %s`, async (command) => {
    expect((await ON_A_FINDING[command](withFixer(project(), patch))).outcome).toBe(forFinding);
  });
});
