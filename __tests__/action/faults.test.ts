import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { runAction } from '../support/action.js';
import {
  BAD_CREDENTIALS,
  startGitHub,
  type GitHubServer,
  type Reply,
} from '../support/github-server.js';
import { propose, publish } from '../support/proposed.js';
import { makeShop, priceFixer } from '../support/shop.js';

const shop = makeShop({ base: { '.pr-test.yml': 'test_command: node --test\nlabels: bot\n' } });
const BRANCH = `fix-1-${shop.git('rev-parse', '--short=7', 'HEAD')}`;
const folder = (await propose(shop))();

const FINISHED = {
  branches: [BRANCH],
  fixPrs: [{ head: BRANCH, state: 'open', labels: ['bot'] }],
  comments: [expect.stringContaining('Review and merge [#2]')],
};

function stateOf(github: GitHubServer) {
  return {
    branches: github.fixBranches(),
    fixPrs: github.pulls.slice(1).map(({ head, state, labels }) => ({ head, state, labels })),
    comments: github.comments.map(({ body }) => body.split('\n')[0]),
  };
}

/** The connection breaks at one call, and from then on the token is refused: no retry helps. */
function breakAt(github: GitHubServer, position: number, when: 'before' | 'after') {
  const working = github.intercept;
  github.intercept = async (call, serve) => {
    const index = github.calls.indexOf(call);
    if (index !== position) return index < position ? serve() : BAD_CREDENTIALS;
    if (when === 'after') await serve();
    return 'drop';
  };
  return () => (github.intercept = working);
}

test('whichever call fails, before or after it takes effect, publishing again finishes the job', async () => {
  const faultless = await startGitHub(shop);
  await publish(faultless, folder);
  expect(stateOf(faultless)).toEqual(FINISHED);
  const faults = faultless.calls.flatMap(({ name, writes }, position) =>
    (writes ? (['before', 'after'] as const) : (['before'] as const)).map((when) => ({
      name,
      position,
      when,
    })),
  );
  expect(faults.filter(({ when }) => when === 'after').map(({ name }) => name)).toEqual([
    'push',
    'pulls/create',
    'issues/add-labels',
    'issues/create-comment',
  ]);

  const leftBehind = new Set<string>();
  await pLimit(6).map(faults, async (fault) => {
    const github = await startGitHub(shop);
    const mend = breakAt(github, fault.position, fault.when);
    expect({ fault, ...(await publish(github, folder)) }).toMatchObject({ fault, code: 1 });
    // Many faults leave GitHub in the same state, and a new job knows nothing else of the last.
    const state = JSON.stringify(stateOf(github)).replaceAll(github.url, '');
    if (leftBehind.has(state)) return;
    leftBehind.add(state);
    mend();
    const { code } = await publish(github, folder);
    expect({ fault, code, ...stateOf(github) }).toEqual({ fault, code: 0, ...FINISHED });
  });
  expect(leftBehind.size).toBeGreaterThanOrEqual(5);
});

test.concurrent(
  'a token that expires after the fixers loses no patch, and none runs again',
  async () => {
    const github = await startGitHub(shop);
    const { inputs, calls } = priceFixer();
    const workspace = github.clone('main');
    const working = github.intercept;
    github.intercept = (_call, serve) => (calls().length > 0 ? BAD_CREDENTIALS : serve());
    const { code, log, outputs, summary } = await runAction(github, {
      inputs: { ...inputs, 'fail-on-failures': 'false' },
      workspace,
    });

    expect([code, readdirSync(join(outputs['run-dir'], 'patches'))]).toEqual([1, ['t-001.patch']]);
    expect(log).toContain('has expired');
    expect(summary).toContain('`stage: publish`');

    github.intercept = working;
    await runAction(github, { inputs: { ...inputs, stage: 'publish' }, workspace });
    expect([stateOf(github), calls().length]).toEqual([FINISHED, 1]);
  },
);

test.concurrent.each([
  [
    'is lost after it took effect',
    (serve: () => Promise<Reply>) => serve().then(() => 'drop' as const),
  ],
  ['is a 503', () => ({ status: 503 })],
])('one run gets through when the first answer to each call %s', async (_, fault) => {
  const github = await startGitHub(shop);
  const names = ['pulls/get', 'fetch', 'push', 'pulls/create', 'issues/create-comment'];
  for (const name of names) github.onNext(name, (_call, serve) => fault(serve));
  expect((await publish(github, folder)).code).toBe(0);
  expect(stateOf(github)).toEqual(FINISHED);
});

const limited = (status: number, message: string, headers: Record<string, string>) => ({
  status,
  headers,
  body: { message },
});
const spent = (seconds: number) => ({
  'x-ratelimit-remaining': '0',
  'x-ratelimit-reset': `${Math.ceil(Date.now() / 1000) + seconds}`,
});

test.concurrent('each kind of rate limit is waited out', async () => {
  const github = await startGitHub(shop);
  const pause = { 'retry-after': '2' };
  const limits = {
    'pulls/get': () => limited(403, 'API rate limit exceeded', spent(2)),
    'pulls/list': () => limited(429, 'Too Many Requests', pause),
    'pulls/create': () => limited(403, 'You have exceeded a secondary rate limit', pause),
  };
  for (const [name, reply] of Object.entries(limits)) github.onNext(name, reply);
  await publish(github, folder);

  expect(stateOf(github)).toEqual(FINISHED);
  for (const name of Object.keys(limits)) {
    const [first, second] = github.calls.filter((call) => call.name === name);
    expect(second.time - first.time).toBeGreaterThanOrEqual(2000);
  }
});

test.concurrent.each([
  ['pulls/get', () => limited(403, 'API rate limit exceeded', spent(3600))],
  ['pulls/create', () => limited(429, 'Too Many Requests', { 'retry-after': '3600' })],
])('a limit of an hour on %s ends the run, and is named', async (name, reply) => {
  const github = await startGitHub(shop);
  github.onNext(name, reply);
  const { code, log } = await publish(github, folder);
  expect(code).toBe(1);
  expect(log).toContain('when the rate limit has reset');
});
