import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { builtEntry } from '../support/built.js';
import {
  cart,
  CART_TEST,
  classed,
  CONTENT,
  debugReport,
  mendsCart,
  shop,
} from '../support/change.js';
import { cleanEnv, describeWith } from '../support/environment.js';
import { giveUp, startModelServer } from '../support/model-server.js';
import { waitUntil } from '../support/processes.js';
import { makeProject, type Project } from '../support/project.js';
import { found, inTurn, mends, reviewable, source, subjects, verdict } from '../support/reviews.js';
import { onCleanUp, temporaryDirectory } from '../support/temporary.js';

const [LEAK, RACE, SLOW] = [
  found('critical', 'Leak'),
  found('critical', 'Race', 'src/b.js'),
  found('warning', 'Slow'),
];

/** The CLI in a real terminal, on a tmux server of its own. */
async function inTerminal(project: Project, args: string, scripts: object) {
  const server = await startModelServer({ fixer: [mends], ...scripts });
  const [socket, scratch] = [join(temporaryDirectory(), 's'), temporaryDirectory()];
  const env = { ...cleanEnv, ...server.env, TMPDIR: scratch, SHELL: '/bin/sh' };
  const tmux = (...words: string[]) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...words], {
      env,
      encoding: 'utf8',
    });
  const line = `trap : INT; '${process.execPath}' '${builtEntry('cli')}' ${args}; echo "exit $?"; cat`;
  tmux('new-session', '-d', '-x', '160', '-y', '300', '-c', project.path, line);
  onCleanUp(() => tmux('kill-server'));

  const screen = () => tmux('capture-pane', '-p');
  return {
    server,
    scratch,
    /** Waits for a text, presses keys, and gives the screen as it was. */
    async at(text: RegExp, ...keys: string[]) {
      let seen = '';
      await waitUntil(() => text.test((seen = screen())) || /^exit \d/m.test(seen));
      expect(seen).toMatch(text);
      if (keys.length > 0) tmux('send-keys', ...keys);
      return seen;
    },
  };
}

describeWith('tmux')('in a terminal', () => {
  test('a no to the manual checklist is a failed check, with the way back', async () => {
    const project = shop(
      { ...cart('price * count'), ...CART_TEST },
      { ...cart('price + count'), 'src/feature.js': 'exports.on = true;\n' },
    );
    const { at } = await inTerminal(project, 'change --skip-review', {
      ...CONTENT,
      'failure classifier': classed('code_bug'),
      'bug analyst': [debugReport({ automatable: false })],
      fixer: mendsCart,
      'regression test writer': [giveUp('The failing test covers it.')],
    });
    await at(/Changed in your files.*\n.*src\/cart.js[^]*Do these checks pass/, 'n');
    expect(await at(/exit 1/)).toMatch(
      /The manual check failed[^]*still in src\/cart.js[^]*git apply --reverse \S+\.patch[^]*✗ Phase 4/,
    );
  });

  test('the menus follow the review, and after three cycles offer no fix', async () => {
    const project = reviewable();
    const reviewer = inTurn(
      verdict(4, LEAK, SLOW),
      verdict(5, RACE, SLOW),
      verdict(7, SLOW),
      verdict(8, SLOW),
    );
    const { at, server } = await inTerminal(project, 'review', { reviewer });
    await at(
      /4\/10 - WAITING[^]*Fix critical issues\n.*Fix all issues\n.*Approve anyway\n.*Abort/,
      'Enter',
    );
    await at(/5\/10 - WAITING[^]*Abort/, 'Down', 'Enter');
    await at(
      /7\/10 - WAITING.*\n.*Approve\n.*Fix warnings and suggestions\n.*Abort/,
      'Down',
      'Enter',
    );
    await at(/8\/10 - WAITING.*\n.*Approve with noted issues\n.*Abort/, 'Enter');
    await at(/✓ 4\/10 → Fixed 4 issues → 8\/10 - Approved\nexit 0/);
    expect(server.requestsOf('fixer')).toHaveLength(4);
  });

  test("Ctrl-C in the middle of a fix loses nothing of the user's", async () => {
    const project = reviewable();
    project.write({ 'src/b.js': source(2) }).git('add', '.');
    project.write({ 'src/a.js': source(3), 'src/b.js': source(4), 'notes.txt': 'mine' });
    const index = project.git('ls-files', '--stage');
    const editsAndHangs = [(request) => mends(request)[0], () => new Promise(() => undefined)];
    const fixer = ({ nth }) => (nth === 0 ? [mends] : editsAndHangs);
    const terminal = await inTerminal(project, 'review', {
      reviewer: [verdict(4, LEAK, RACE)],
      fixer,
    });
    await terminal.at(/Abort/, 'Enter');
    await waitUntil(() => terminal.server.requestsOf('fixer').length === 3);
    await terminal.at(/Fixing CR-02/, 'C-c');
    await terminal.at(/stopped\.\nexit 130/);

    expect(project.read('src/a.js')).toBe(source(3).replace('// end', '// mended Leak\n// end'));
    expect([project.read('src/b.js'), project.read('notes.txt')]).toEqual([source(4), 'mine']);
    expect([project.git('ls-files', '--stage'), subjects(project)]).toEqual([index, []]);
    await waitUntil(() => readdirSync(terminal.scratch).length === 0);
  });

  test('with nothing changed it asks what to review, and Ctrl-C at a question stops it', async () => {
    const { at } = await inTerminal(makeProject({ base: {} }), 'review', {});
    await at(/Which files or folders/, 'C-c');
    await at(/stopped\.\nexit 130/);
  });

  test('the loop asks for a test command that runs, remembers it, and asks whether to commit', async () => {
    const project = reviewable({ '.pr-test.yml': 'test_command: no-such-runner\n' });
    const { at } = await inTerminal(project, 'loop src', {
      reviewer: inTurn(verdict(4, LEAK), verdict(10)),
    });
    await at(/cannot run[^]*Which command/, 'test -d .', 'Enter');
    await at(/Iterations: 2\/5[^]*Commit the fixes\?/, 'y');
    await at(/Committed CR-01 as \w+\.\nexit 0/);
    expect(subjects(project)).toEqual(['fix(review): CR-01 Leak']);
    expect(project.read('.pr-test.yml')).toBe('test_command: test -d .\n');
  });
});
