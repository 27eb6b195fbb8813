import { clip } from '../../src/formats/text.js';
import { scrubEnvironment } from '../../src/workspace/environment.js';
import { Secrets } from '../../src/workspace/secrets.js';

const SECRET = 'Tr0ub4dor/&"3xyzzy';

test.each([
  ['as it is', SECRET],
  ['in JSON', JSON.stringify(SECRET)],
  ['in a URL', encodeURIComponent(SECRET)],
  ...['', 'a', 'x-access-token:b:'].map((prefix) => [
    `in Base64 after "${prefix}"`,
    btoa(`${prefix}${SECRET}!`),
  ]),
  ['of a known format', `ghp_${'a1'.repeat(18)}`],
  [
    'in a key block',
    `-----BEGIN ${'RSA PRIVATE'} KEY-----\nMIIB+a/b\n-----END RSA PRIVATE KEY-----`,
  ],
])('a secret %s is found', (_, text) => {
  expect(new Secrets([SECRET]).redact(`before ${text} after`)).toMatch(
    /^before [\w"=]*\[redacted\][\w"=]* after$/,
  );
});

test('variables count by their names, but ordinary words and paths stay', () => {
  const secrets = new Secrets();
  secrets.addVariables({
    SMTP_PASS: 'abc123def456',
    DB_PASSWORD: 'postgres',
    KEY_FILE: '/etc/key.pem',
    URL: 'redis://:hunter2hunter2@db',
    MONKEY: 'banana-split-1',
  });
  expect(secrets.redact('abc123def456 postgres /etc/key.pem hunter2hunter2 banana-split-1')).toBe(
    '[redacted] postgres /etc/key.pem [redacted] banana-split-1',
  );
});

test("a gateway's key among the custom headers is a secret on its own", () => {
  const secrets = new Secrets();
  secrets.addVariables({
    ANTHROPIC_CUSTOM_HEADERS: 'X-Team: web-shop-2\nX-Gateway-Auth: Bearer abc123def456',
  });
  expect(secrets.redact('web-shop-2 abc123def456')).toBe('web-shop-2 [redacted]');
});

test("repository code gets no credential under any name, no input and none of the runner's files", () => {
  const env = {
    PATH: '/bin',
    GITHUB_SHA: 'abc',
    GITHUB_TOKEN: 'token-value',
    COPY: 'Bearer token-value',
    KEY_COPY: 'key-value',
    ANTHROPIC_BASE_URL: 'x',
    'INPUT_GITHUB-TOKEN': 'x',
    GITHUB_ENV: 'x',
    ACTIONS_ID_TOKEN_REQUEST_URL: 'x',
    GIT_CONFIG_VALUE_0: 'x',
    DEPLOY_A: 'x',
    DEPLOY_B: 'x',
  };
  const scrubbed = scrubEnvironment(env, {
    hide: ['DEPLOY_*'],
    pass: ['DEPLOY_B'],
    credentials: ['key-value'],
  });
  expect(Object.keys(scrubbed)).toEqual(['PATH', 'GITHUB_SHA', 'DEPLOY_B']);
});

test('a cut through a secret leaves neither half', () => {
  const text = `${'word '.repeat(8)}${SECRET} ${'word '.repeat(50)}${SECRET}${' word'.repeat(8)}`;
  expect(clip(text, 100)).toMatch(/^(word )+\n\[… \d+ characters cut …\]\n( word)+$/);
});
