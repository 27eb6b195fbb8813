import { accessFrom, accessTo } from '../../src/agent/access.js';
import { checkFixer } from '../../src/commands/doctor/model-checks.js';
import { lacksKeyByDesign, whyDecline } from '../../src/commands/pull-request/policy.js';
import { hiddenBy, secretsOf } from '../../src/commands/secrets.js';
import { configSchema } from '../../src/formats/config.js';
import { scrubEnvironment } from '../../src/workspace/environment.js';

const SECRET = 'madeUp0123456789abcdEF';
const given = (env, provider?) => accessFrom(env, { provider, apiKey: env.ANTHROPIC_API_KEY });
const trigger = { kind: 'pull_request', number: 1 };

describe("a fork's code", () => {
  const pr = { number: 1, open: true, fromFork: true };
  const decide = (env) => whyDecline(pr, { trigger, stage: 'all', modelAccess: given(env) });

  test.each([
    ['AWS_SECRET_ACCESS_KEY', SECRET],
    ['AWS_BEARER_TOKEN_BEDROCK', SECRET],
    ['ANTHROPIC_FOUNDRY_API_KEY', SECRET],
    ['ANTHROPIC_FOUNDRY_AUTH_TOKEN', SECRET],
    ['GOOGLE_APPLICATION_CREDENTIALS', '/secrets/account.json'],
    ['ACTIONS_ID_TOKEN_REQUEST_TOKEN', SECRET],
  ])('does not run beside %s', (name, value) => {
    const env = { ANTHROPIC_FEDERATION_RULE_ID: 'fdrl_1', [name]: value };
    expect(() => decide(env)).toThrow(`this job holds ${name}.`);
  });

  test.each([
    { AWS_REGION: 'us-east-1', AWS_SECRET_ACCESS_KEY: '' },
    { AWS_ACCESS_KEY_ID: 'test', AWS_SECRET_ACCESS_KEY: 'minioadmin' },
    { AWS_ACCESS_KEY_ID: 'AKIAIOSFODNN7EXAMPLE', AWS_SECRET_ACCESS_KEY: 'dummy_secret_key' },
    { AWS_SECRET_ACCESS_KEY: 'minio123', GOOGLE_APPLICATION_CREDENTIALS: './spec/account.json' },
    { ANTHROPIC_FEDERATION_RULE_ID: 'fdrl_1' },
  ])('runs beside %j, which signs in nowhere', (env) => {
    expect(decide(env)).toBeUndefined();
  });
});

test.each([
  [{ AWS_REGION: 'us-east-1' }, true],
  [{ AWS_REGION: 'us-east-1', AWS_BEARER_TOKEN_BEDROCK: SECRET }, false],
  [{ ANTHROPIC_API_KEY: SECRET }, false],
])("with %j, Dependabot's run lacks a key by design: %s", (env, lacks) => {
  const pr = { fromFork: false, author: { login: 'dependabot[bot]' } };
  expect(lacksKeyByDesign(pr, { trigger, modelAccess: given(env) })).toBe(lacks);
});

test.each([
  ['bedrock', { ANTHROPIC_API_KEY: SECRET }, /^AWS_REGION is not set.*bedrock.* in \.pr-test\.yml/],
  ['bedrock', { AWS_BEARER_TOKEN_BEDROCK: SECRET }, /^AWS_REGION is not set/],
  ['anthropic', { CLAUDE_CODE_USE_BEDROCK: '1' }, /bedrock, chosen by CLAUDE_CODE_USE_BEDROCK/],
  ['foundry', { ANTHROPIC_FOUNDRY_RESOURCE: 'shop' }, /^ANTHROPIC_FOUNDRY_API_KEY is not set/],
  ['vertex', { GOOGLE_APPLICATION_CREDENTIALS: '/no/such.json' }, /CREDENTIALS names a file that/],
  [
    'anthropic',
    { ANTHROPIC_API_KEY: SECRET, ANTHROPIC_BASE_URL: 'localhost:4000' },
    /^ANTHROPIC_BASE_URL is not a URL/,
  ],
])('plain `doctor` says why %s cannot work with %j', (provider, env, fault) => {
  const check = checkFixer(configSchema.parse({ provider }), given(env), false);
  expect(check).toMatchObject({ status: 'warning', message: expect.stringMatching(fault) });
});

test("a region that is there for the tests' sake sets up no model, and is no fault", () => {
  expect(accessTo(given({ AWS_REGION: 'us-east-1' }), 'anthropic')).toEqual({});
});

describe('what the config hides', () => {
  const awsKey = `/${'madeUp0123456'.repeat(3)}`;
  const config = configSchema.parse({ provider: 'bedrock', hide_env: ['DEPLOY_*'] });
  const env = {
    AWS_SECRET_ACCESS_KEY: awsKey,
    TF_VAR_secret: awsKey,
    DEPLOY_WORD: SECRET,
    DATABASE_URL: `postgres://shop:${SECRET}@db`,
    DEPLOY_HOME: '/home/runner/work/shop',
    PATH: '/home/runner/work/shop/bin',
    DEPLOY_REGION: 'ap-southeast-2',
    BUCKET: 'shop-ap-southeast-2',
  };
  const holder = { env, modelAccess: given(env), token: 'forge-Token-1' };

  test('is hidden under any name, unless it is a path or short', () => {
    const seen = scrubEnvironment(env, hiddenBy(holder, config));
    expect(Object.keys(seen)).toEqual(['PATH', 'BUCKET']);
  });

  test('is a secret, as the token is', () => {
    const { redact } = secretsOf(holder, config);
    expect([awsKey, SECRET, holder.token].map(redact)).toEqual(Array(3).fill('[redacted]'));
  });
});
