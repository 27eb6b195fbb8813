import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { costOf, modelIdFor, surchargeOn } from '../../src/agent/models.js';
import { lastRun, proctor, startProctor } from '../support/cli.js';
import { CLOUDS } from '../support/clouds.js';
import { listenOnLoopback } from '../support/loopback.js';
import {
  approves,
  edit,
  finish,
  httpError,
  say,
  startModelServer,
} from '../support/model-server.js';
import { makeShop } from '../support/shop.js';

const fixesPrice = () =>
  startModelServer({
    fixer: [edit('src/price.js', '5 + 6', '5 + 5'), finish({ rationale: 'Mend the price' })],
    'patch reviewer': approves,
  });

test.each([
  ['bedrock', 'global.anthropic.claude-sonnet-5-6'],
  ['vertex', 'claude-sonnet-5-6'],
  ['foundry', 'claude-sonnet-5-6'],
  ['anthropic', 'claude-sonnet-5-6'],
])(
  "%s's SDK signs in and completes a fix, and the tests see no credential",
  async (provider, model) => {
    const server = await fixesPrice();
    const { env, secret } = await CLOUDS[provider](server.url);
    const shop = makeShop({
      base: {
        '.pr-test.yml': `test_command: node --test\nprovider: ${provider}\n`,
        'test/secret.test.js': `require('node:test')('hidden', () => require('node:assert').equal(process.env.${secret}, undefined));`,
      },
    });

    // The clouds' libraries read the process's own environment.
    await startProctor(shop, ['fix'], { env }).finished;

    const { run } = lastRun(shop);
    expect(run.outcomes).toMatchObject([
      { detail: 'It failed before, and passes with the patch.', outcome: 'fixed', reviewed: true },
    ]);
    expect(server.requests.map((request) => request.model)).toEqual([model, model, model]);
    expect(run.usage).toMatchObject({ calls: 3, unpriced_models: [] });
  },
);

test.each([
  ['bedrock', 'claude-haiku-4-5', 'global.anthropic.claude-haiku-4-5-20251001-v1:0', 1],
  [
    'bedrock',
    'eu.anthropic.claude-haiku-4-5-20251001-v1:0',
    'eu.anthropic.claude-haiku-4-5-20251001-v1:0',
    1.1,
  ],
  ['vertex', 'claude-haiku-4-5', 'claude-haiku-4-5@20251001', 1.1],
  ['foundry', 'claude-haiku-4-5', 'claude-haiku-4-5', 1],
])('on %s, %s is %s and keeps its price', (provider, fast, id, dollars) => {
  const access = { provider, env: { CLOUD_ML_REGION: 'us-east5' } };
  const million = { input: 1e6, output: 0, cacheRead: 0, cacheWrite: 0 };

  expect(modelIdFor('fast', { fast }, access)).toBe(id);
  expect(costOf(id, million) * surchargeOn(id, access)).toBe(dollars);
});

test('a fix names what the provider lacks, and does not ask for a key', async () => {
  const env = { CLAUDE_CODE_USE_FOUNDRY: '1' };

  const { code, stdout } = await proctor(makeShop(), ['fix'], { env });

  expect(code).toBe(1);
  expect(stdout).toMatch(/ANTHROPIC_FOUNDRY_RESOURCE is not set.*by CLAUDE_CODE_USE_FOUNDRY/);
  expect(stdout).not.toContain('ANTHROPIC_API_KEY');
});

describe('`doctor --online`', () => {
  const modelLines = (stdout: string) => stdout.match(/^. model .*/gm);

  test('calls each model once, with the workspace, and names the one that fails', async () => {
    const server = await startModelServer({
      '*': ({ model }) => [model.includes('opus') ? httpError(404) : say('OK')],
    });
    const env = { ...server.env, ANTHROPIC_WORKSPACE_ID: 'wrkspc_1' };

    const { code, stdout } = await proctor(makeShop(), ['doctor', '--online'], { env });

    expect(code).toBe(2);
    expect(modelLines(stdout)).toEqual([
      expect.stringMatching(/^✓.*haiku/),
      expect.stringMatching(/^✓.*sonnet/),
      expect.stringMatching(/^✗.*opus.*id or the base URL is wrong/),
    ]);
    expect(server.requests.map(({ headers }) => headers['anthropic-workspace-id'])).toEqual(
      Array(3).fill('wrkspc_1'),
    );
  });

  test('sends what a fix sends, which is what a gateway may refuse', async () => {
    const server = await startModelServer({ '*': [finish({ ok: true })] });
    const cached = { cache_control: { type: 'ephemeral' } };

    const { stdout } = await proctor(makeShop(), ['doctor', '--online'], { env: server.env });

    expect(modelLines(stdout)).toEqual(Array(3).fill(expect.stringContaining('answers')));
    expect(server.requests[0].body).toMatchObject({
      system: [cached],
      tools: [{ name: 'finish' }],
      messages: [{ content: [cached] }],
    });
  });

  test("names the base URL when a gateway's sign-in page answers", async () => {
    const url = await listenOnLoopback(createServer((_, response) => response.end('<html>')));
    const env = { ANTHROPIC_API_KEY: 'made-up-key', ANTHROPIC_BASE_URL: url };

    const { stdout } = await proctor(makeShop(), ['doctor', '--online'], { env });

    expect(modelLines(stdout)[0]).toContain('Check ANTHROPIC_BASE_URL.');
  });

  test("does not take a cloud's failed sign-in for a fault of the network", async () => {
    const cloud = await CLOUDS.vertex((await startModelServer({})).url);
    rmSync(join(dirname(cloud.env.GOOGLE_APPLICATION_CREDENTIALS), 'identity'));
    const env = { ...cloud.env, CLAUDE_CODE_USE_VERTEX: '1' };

    const { stdout } = await startProctor(makeShop(), ['doctor', '--online'], { env }).finished;

    expect(modelLines(stdout)[0]).toMatch(/identity.*Set GOOGLE_APPLICATION_CREDENTIALS/);
    expect(stdout).not.toContain('could not be reached');
  });

  test.each([
    [{}, 'set ANTHROPIC_API_KEY'],
    [
      { CLAUDE_CODE_USE_VERTEX: '1', CLOUD_ML_REGION: 'global' },
      'ANTHROPIC_VERTEX_PROJECT_ID is not set',
    ],
    [
      { ANTHROPIC_FEDERATION_RULE_ID: 'fdrl_1', ANTHROPIC_ORGANIZATION_ID: 'org_1' },
      'id-token: write',
    ],
  ])('says what %j lacks', async (env, remedy) => {
    const { stdout } = await proctor(makeShop(), ['doctor', '--online'], { env });

    expect(modelLines(stdout)[0]).toContain(remedy);
  });

  test('goes through the proxy', async () => {
    const server = await startModelServer({ '*': [say('OK')] });
    const asked = [];
    const proxy = createServer().on('connect', ({ url }, client) => {
      asked.push(url);
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      client.pipe(connect(new URL(server.url).port, '127.0.0.1')).pipe(client);
    });
    const env = {
      ...server.env,
      ANTHROPIC_BASE_URL: 'http://model.invalid:8080',
      http_proxy: await listenOnLoopback(proxy),
      no_proxy: '',
    };

    const { stdout } = await startProctor(makeShop(), ['doctor', '--online'], { env }).finished;

    expect(modelLines(stdout)).toEqual(Array(3).fill(expect.stringContaining('answers')));
    expect(new Set(asked)).toEqual(new Set(['model.invalid:8080']));
  });
});
