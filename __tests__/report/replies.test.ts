import { VERBS } from '../../src/github/slash-command.js';
import {
  closingNote,
  forkRefusal,
  helpReply,
  stoppedReply,
  unknownIdsReply,
} from '../../src/report/replies.js';
import { pageOf } from './page.js';
import { HEAD, repositoryUrl } from './runs.js';

test('no reply can be taken for a command', () => {
  for (const reply of [helpReply(), forkRefusal(123), unknownIdsReply(['\n/proctor fix'])]) {
    expect(reply).toMatch(/proctor fix/);
    expect(reply).not.toMatch(/^\s*\/proctor/m);
  }
});

test('help lists every command', () => {
  const commands = [...VERBS, 'help'].map((verb) => `/proctor ${verb}`);
  expect(pageOf(helpReply()).texts('code')).toEqual(expect.arrayContaining(commands));
});

test('a fork is told the local command', () => {
  expect(pageOf(forkRefusal(123)).texts('pre')).toEqual([
    'gh pr checkout 123\nproctor fix\nproctor apply\n',
  ]);
});

test('a closed fix PR points at what replaced it', () => {
  const url = `${repositoryUrl}/pull/125`;
  expect(pageOf(closingNote({ kind: 'superseded', url })).links).toEqual([url]);
  expect(closingNote({ kind: 'outdated', prNumber: 123, headSha: HEAD })).toContain(
    '#123 has moved on to abcdef0.',
  );
});

test('a run that stopped says why, as text', () => {
  const page = pageOf(stoppedReply('No tests in <b>@outsider</b>.\nSet `test_command`.'));
  expect(page.texts('blockquote')[0]!.trim()).toBe(
    'No tests in <b>@outsider</b>. Set test_command.',
  );
  expect(page.liveText).not.toContain('@');
});
