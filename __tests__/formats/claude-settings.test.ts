import { withHook } from '../../src/formats/claude-settings.js';

const OURS = {
  matcher: 'Write|Edit',
  hooks: [{ type: 'command', command: 'proctor hook', timeout: 10 }],
};
const THEIRS = {
  matcher: 'Write',
  hooks: [{ type: 'command', command: 'prettier' }, { type: 'prompt' }],
};
const settings = (...entries: object[]) => ({
  model: 'opus',
  hooks: { Stop: [THEIRS], PostToolUse: entries },
  env: { NAME: 'é\n' },
});
const added = (text: string) => withHook(Buffer.from(text), 'settings.json');

test.each([
  ['two spaces', (value) => `${JSON.stringify(value, null, 2)}\n`],
  ['tabs', (value) => `${JSON.stringify(value, null, '\t')}\n`],
  [
    'CRLF and a BOM',
    (value) => `\uFEFF${JSON.stringify(value, null, 4)}\n`.replaceAll('\n', '\r\n'),
  ],
])('settings with %s gain the hook, and keep all else', (_, saved) => {
  expect(added(saved(settings(THEIRS)))).toBe(saved(settings(THEIRS, OURS)));
  expect(added(saved(settings(THEIRS, OURS)))).toBeUndefined();
});

test.each(['', ' \n', '{}', '{"hooks": null}'])('%j gets the hook alone', (text) => {
  expect(JSON.parse(added(text))).toEqual({ hooks: { PostToolUse: [OURS] } });
});

test.each(['npx proctor hook', '"$CLAUDE_PROJECT_DIR/node_modules/.bin/proctor" hook'])(
  '%s is the hook too',
  (command) => {
    expect(added(JSON.stringify(settings({ hooks: [{ command }] })))).toBeUndefined();
  },
);

test.each([
  ['[]', 'the top level'],
  ['{"hooks": []}', 'at hooks'],
  ['{"hooks": {"PostToolUse": {}}}', 'at hooks.PostToolUse'],
  ['// mine\n{}', 'is not JSON'],
])('%j is refused', (text, why) => {
  expect(() => added(text)).toThrow(why);
});

test('settings that saving would garble are refused', () => {
  const latin1 = Buffer.from(JSON.stringify(settings()), 'latin1');
  expect(() => withHook(latin1, 'settings.json')).toThrow('settings.json is not UTF-8');
});
