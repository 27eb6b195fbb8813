import { parseSlashCommand } from '../../src/github/slash-command.js';

const fix = (...ids: string[]) => ({ verb: 'fix', ids });

test.each([
  ['/proctor fix', fix()],
  ['/PRoctor Fix!', fix()],
  ['\uFEFF/proctor fix  \r\n', fix()],
  ['/proctor\u00a0fix', fix()],
  ['Looks wrong.\r\n/proctor fix t-002, t-005\r\nThanks', fix('t-002', 't-005')],
  ['/proctor fix `t-002` `t-002`\n`t-003`', fix('t-002')],
  ['/proctor fix _login_ a*b*c', fix('_login_', 'a*b*c')],
  ['> /proctor fix t-001\n\n/proctor fix t-002', fix('t-002')],
  ['```\n/proctor help\n```\n/proctor fix', fix()],
  ['/proctor fix\n--\nSent by email', fix()],
  ['/proctor help', { verb: 'help' }],
  ['/proctor', { verb: 'help' }],
  ['/proctor fixes', { verb: 'help' }],
])('%j is a command', (body, command) => {
  expect(parseSlashCommand(body)).toEqual(command);
});

test.each([
  'Try /proctor fix',
  '**Try** /proctor fix',
  '`/proctor fix`',
  '`a\n/proctor fix\nb`',
  '> /proctor fix',
  '> They said:\n/proctor fix',
  '- /proctor fix',
  '    /proctor fix',
  '```sh\n/proctor fix\n```',
  '~~~\n/proctor fix',
  '````\n```\n/proctor fix\n```\n````',
  '<!--\n\n/proctor fix\n\n-->',
  '<pre>\n\n/proctor fix\n</pre>',
  '/proctorfix',
  '/proctor-x fix',
])('%j is none', (body) => {
  expect(parseSlashCommand(body)).toBeUndefined();
});
