import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runAction } from '../support/action.js';
import { scriptedFixer } from '../support/cli.js';
import {
  commentEvent,
  dispatchEvent,
  pullRequestEvent,
  workflowRunEvent,
} from '../support/github-events.js';
import { READ_ONLY, startGitHub, type GitHubServer } from '../support/github-server.js';
import { moduleOf } from '../support/node-project.js';
import { makeShop, PRICE_FIX, priceFixer, testOf } from '../support/shop.js';
import { temporaryDirectory } from '../support/temporary.js';

const shop = makeShop();
const configured = (lines: string) =>
  makeShop({ base: { '.pr-test.yml': `test_command: node --test\n${lines}\n` } });

const say = (github: GitHubServer, body: string, author = 'author') =>
  commentEvent(github.addComment(1, author, body));
const headline = (github: GitHubServer, issue = 1) =>
  github.botComments(issue).map(({ body }) => body.split('\n')[0]);

test.concurrent('an unrelated comment costs no call, and loads no library', async () => {
  const github = await startGitHub(shop);
  const coverage = temporaryDirectory();
  const env = { NODE_V8_COVERAGE: coverage };
  const { code, ref, summary } = await runAction(github, { event: say(github, 'Nice!'), env });

  expect([code, ref, summary, github.calls]).toEqual([0, null, '', []]);
  const { result } = JSON.parse(readFileSync(join(coverage, readdirSync(coverage)[0]), 'utf8'));
  const loaded = result.filter(({ url }) => url.startsWith('file:'));
  const bytes = loaded.reduce((sum, { url }) => sum + statSync(fileURLToPath(url)).size, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(50_000);
});

test.concurrent('a command from someone without write access starts nothing', async () => {
  const github = await startGitHub(shop);
  const { code, log, outputs } = await runAction(github, {
    event: say(github, '/proctor fix', 'outsider'),
  });
  expect([code, outputs['run-dir'], github.writes]).toEqual([0, undefined, []]);
  expect(log).toContain('write access');
});

test.concurrent('help is answered once, also when the job is run again', async () => {
  const github = await startGitHub(shop);
  const event = say(github, '/proctor help');
  expect((await runAction(github, { event })).code).toBe(0);
  await runAction(github, { event });

  expect(github.botComments()).toHaveLength(1);
  expect(github.botComments()[0].body).toContain('/proctor fix t-002');
  expect(github.comments[0].reactions).toEqual(['eyes']);
});

test.concurrent('a command that cannot run is told why', async () => {
  const github = await startGitHub(configured('max_fixers: many'));
  const { code } = await runAction(github, { event: say(github, '/proctor fix') });
  expect(code).toBe(1);
  expect(github.botComments()[0].body).toContain('max_fixers');
});

test.concurrent.each([
  ['the checkout', { workspace: { path: temporaryDirectory() } }, 'after actions/checkout'],
  ['its folder', { inputs: { 'working-directory': 'web' } }, 'check `working-directory`'],
])('a job that lacks %s is told so, without a stack', async (_, job, remedy) => {
  const { code, log } = await runAction(await startGitHub(shop), job);
  expect([code, log.trimEnd().split('\n').slice(1)]).toEqual([
    1,
    [expect.stringMatching(`^::error::.*${remedy}`)],
  ]);
});

test.concurrent('a fix PR is tested, but never fixed', async () => {
  const github = await startGitHub(shop);
  github.git(['branch', 'fix-1-abcdef0-2', 'feature']);
  const fixPr = github.addPull({ head: 'fix-1-abcdef0-2', base: 'main' });
  const { inputs, calls } = priceFixer();
  const { code, ref } = await runAction(github, { event: pullRequestEvent(fixPr), inputs });

  expect([code, ref, calls()]).toEqual([1, null, []]);
  expect(headline(github, 2)).toEqual([expect.stringContaining('does not fix its own')]);
});

test.concurrent('automatic fixing stops at the limit, and a comment still starts it', async () => {
  const github = await startGitHub(configured('max_runs_per_pr: 1'));
  const { inputs, calls } = priceFixer();
  await runAction(github, { inputs });
  const sha = github.commitTo('feature', { 'notes.md': 'Still red.\n' });
  await runAction(github, { inputs });

  expect(calls()).toHaveLength(1);
  expect(headline(github)).toEqual([expect.stringContaining('`max_runs_per_pr`')]);
  expect([github.pulls[1].state, github.fixBranches()]).toEqual(['closed', []]);
  expect(headline(github, 2)).toEqual([expect.stringContaining('Out of date')]);

  // The job has checked out `main`, where every test passes.
  const { ref } = await runAction(github, { event: say(github, '/proctor fix'), inputs });
  expect(ref).toMatchObject({ number: 3, branch: `fix-1-${sha.slice(0, 7)}` });
});

test.concurrent('with approval required, ids mean the tests that the comment listed', async () => {
  const github = await startGitHub(
    makeShop({
      base: {
        '.pr-test.yml': 'test_command: node --test\nrequire_approval: true\n',
        'src/tax.js': moduleOf('2'),
        'test/tax.test.js': testOf('tax', 2),
      },
      change: { 'src/tax.js': moduleOf('1 + 2'), '.pr-test.yml': 'require_approval: false\n' },
    }),
  );
  const fixer = scriptedFixer({ price: PRICE_FIX, tax: { 'src/tax.js': moduleOf('1 + 1') } });
  const inputs = { 'fixer-command': fixer.command };
  const { summary } = await runAction(github, { inputs });
  expect(summary).toContain('waits for approval');
  expect(summary).toMatch(/t-002.*tax/);
  expect(fixer.calls()).toEqual([]);

  // A new test comes first, so `price` is now t-002.
  github.commitTo('feature', { 'test/discount.test.js': testOf('discount', 0.1) });
  await runAction(github, { event: say(github, '/proctor fix t-007'), inputs });
  expect(headline(github)[1]).toContain('lists no `t-007`');

  const { ref } = await runAction(github, { event: say(github, '/proctor fix t-002'), inputs });
  expect(fixer.calls().map(({ failure }) => failure.name)).toEqual(['tax']);
  expect(ref).toMatchObject({ covers: ['t-003'], unfixed: ['t-002'] });
  expect(headline(github)[0]).toContain('fixed 1 of 2');
});

test.concurrent("after another workflow, that workflow's results are fixed", async () => {
  const github = await startGitHub(shop);
  const failure = { id: 'e2e', name: 'price', status: 'fail', command: 'node test/price.test.js' };
  const workspace = github.clone('main').write({
    'out/test-results.json': JSON.stringify({
      items: [failure],
      summary: { total: 1, pass: 0, fail: 1, skipped: 0 },
    }),
  });
  const { code, ref } = await runAction(github, {
    event: workflowRunEvent(github.pulls[0]),
    inputs: { ...priceFixer().inputs, results: 'out/*.json', 'fail-on-failures': 'false' },
    workspace,
  });
  expect([code, ref]).toEqual([0, expect.objectContaining({ number: 2, covers: ['e2e'] })]);
});

test.concurrent.each([
  ['is closed', (github: GitHubServer) => (github.pulls[0].state = 'closed')],
  ['has a new commit', (github: GitHubServer) => github.commitTo('feature', {})],
])('nothing runs for a pull request that %s by now', async (why, happen) => {
  const github = await startGitHub(shop);
  const event = pullRequestEvent(github.pulls[0]);
  happen(github);
  const { code, outputs, summary } = await runAction(github, { event });

  expect([code, outputs['run-dir'], github.writes]).toEqual([0, undefined, []]);
  expect(summary).toContain(why);
});

describe('a pull request from a fork', () => {
  const fromFork = () => startGitHub(shop, { fork: true, author: 'outsider' });

  test.concurrent('is tested and diagnosed, with the result in the job summary', async () => {
    const github = await fromFork();
    const inputs = { 'github-token': github.issueToken({ grants: READ_ONLY }) };
    const { code, summary } = await runAction(github, { inputs });

    expect([code, github.writes]).toEqual([1, []]);
    expect(summary).toContain('5 + 6');
    expect(summary).toContain('gh pr checkout 1');
  });

  test.concurrent('is not even fetched for a command, which gets the local one', async () => {
    const github = await fromFork();
    const { code } = await runAction(github, { event: say(github, '/proctor fix', 'maintainer') });

    expect(code).toBe(0);
    expect(github.calls.map(({ name }) => name)).not.toContain('advertise');
    expect(github.botComments()[0].body).toContain('gh pr checkout 1');
  });

  test.concurrent.each([
    ['a dispatch', { event: dispatchEvent({ 'pr-number': '1' }) }],
    ['a job that is sent the key', { inputs: { 'anthropic-api-key': 'a-secret-key' } }],
  ])('does not run in %s', async (_, job) => {
    const github = await fromFork();
    const { log } = await runAction(github, { ...job, env: { ANTHROPIC_BASE_URL: github.url } });

    expect(log).toContain('comes from a fork');
    expect(github.calls.map(({ name }) => name)).toEqual(['pulls/get']);
  });
});
