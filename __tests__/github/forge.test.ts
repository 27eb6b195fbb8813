import { forgeFrom } from '../../src/github/forge.js';

test.each([
  'https://github.com/acme/shop.git',
  'https://user:secret@GitHub.com/acme/shop/',
  'git@github.com:acme/shop.git',
  'ssh://git@github.com:22/acme/shop',
])('off a runner, %s names the repository', (origin) => {
  expect(forgeFrom({}, 'token', origin)).toMatchObject({
    owner: 'acme',
    repo: 'shop',
    apiUrl: 'https://api.github.com',
  });
});

test("the runner's variables outrank the remote", () => {
  const env = {
    GITHUB_REPOSITORY: 'team/app.js',
    GITHUB_SERVER_URL: 'https://git.example.com/',
    GITHUB_API_URL: 'https://api.example.com/v3/',
  };
  expect(forgeFrom(env, 'token', 'git@github.com:acme/shop.git')).toEqual({
    serverUrl: 'https://git.example.com',
    apiUrl: 'https://api.example.com/v3',
    owner: 'team',
    repo: 'app.js',
    token: 'token',
  });
});

test.each([
  ['https://git.example.com', 'https://git.example.com/api/v3'],
  ['https://acme.ghe.com', 'https://api.acme.ghe.com'],
])('the API of %s is at %s', (GITHUB_SERVER_URL, apiUrl) => {
  expect(forgeFrom({ GITHUB_SERVER_URL }, 'token', 'git@alias:acme/shop')).toMatchObject({
    apiUrl,
  });
});

test('the token goes to no host that only a remote names', () => {
  expect(() => forgeFrom({}, 'token', 'https://git.example.com/acme/shop')).toThrow(
    'Set GITHUB_SERVER_URL',
  );
});

test('what is missing or malformed is named', () => {
  expect(() => forgeFrom({}, 'token')).toThrow('Set GITHUB_REPOSITORY');
  expect(() =>
    forgeFrom({ GITHUB_REPOSITORY: 'a/b', GITHUB_SERVER_URL: 'example.com' }, ''),
  ).toThrow('GITHUB_SERVER_URL is not a web address');
});
