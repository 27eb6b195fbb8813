import { lastRun, proctor } from '../support/cli.js';
import { makeProject } from '../support/project.js';

const PATCH = '--- a/value\n+++ b/value\n@@ -1 +1 @@\n-bad\n+ok';
const printing = (value: unknown) => `printf '%s\\n' '${JSON.stringify(value, null, 2)}'`;

async function fixWith(command: string, config = '', env = {}) {
  const project = makeProject({
    base: {
      value: 'ok\n',
      '.pr-test.yml': `test_command: test -z "$AGENT_KEY" && grep ok value\n${config}`,
    },
    change: { value: 'bad\n', feature: 'new\n' },
  });
  await proctor(project, ['fix', '--fixer-command', command], { env });
  const { outcomes, patches } = lastRun(project).run;
  return { ...outcomes[0], ...patches[0] };
}

test.each([
  [
    'prints a patch after a log of 30 MB',
    `yes Thinking | head -n 3400000; ${printing({ patch: PATCH, rationale: 'Restore it' })}`,
    { outcome: 'fixed', rationale: 'Restore it' },
  ],
  [
    'edits, and prints only why',
    `echo ok > value; ${printing({ rationale: 'Restore it' })}`,
    { outcome: 'fixed', rationale: 'Restore it' },
  ],
  [
    'edits, commits and exits 1',
    'echo ok > value; git commit -qam Mend; exit 1',
    { outcome: 'fixed', files: ['value'] },
  ],
  [
    'edits, but gives up',
    `echo ok > value; ${printing({ patch: null, rationale: 'Too risky' })}`,
    { outcome: 'gave_up', detail: 'Too risky' },
  ],
  [
    'does not exist',
    'no-such-agent',
    { outcome: 'gave_up', detail: expect.stringMatching(/127.*no-such-agent/) },
  ],
  ['prints no diff', printing({ patch: 'All done!' }), { outcome: 'bad_patch' }],
])('a command that %s', async (_, command, expected) => {
  expect(await fixWith(command)).toMatchObject(expected);
});

test('pass_env hands a hidden variable to the fixer, and not to the tests', async () => {
  const config = 'hide_env: [AGENT_KEY]\npass_env: { fixer: [AGENT_KEY] }';
  const result = await fixWith('test -n "$AGENT_KEY" && echo ok > value', config, {
    AGENT_KEY: 'agent-key-1',
  });
  expect(result.outcome).toBe('fixed');
});

test('a secret that equals one of our own words leaves the run readable', async () => {
  const result = await fixWith('echo ok > value', 'hide_env: [WORD]', { WORD: 'command' });
  expect(result.outcome).toBe('fixed');
});
