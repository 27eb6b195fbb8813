import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { processesNaming, waitUntil } from '../../support/processes.js';
import { makeProject } from '../../support/project.js';
import { temporaryDirectory } from '../../support/temporary.js';
import { prepare } from './prepare.js';

/** Reads its answer once, and takes a while to listen. */
const SERVER = `
  const fs = require('node:fs');
  const answer = fs.readFileSync('answer', 'utf8');
  if (answer === 'broken') throw new Error('cannot start');
  const server = require('node:http').createServer((request, response) =>
    request.url === '/crash' ? process.exit(1) : response.end(answer));
  setTimeout(() => server.listen(0, '127.0.0.1', () => fs.writeFileSync('port', '' + server.address().port)), 300);`;

function withServer() {
  const name = randomUUID();
  return {
    name,
    project: makeProject({ base: { 'server.js': SERVER, answer: 'old' } }),
    step: `node server.js ${name} &`,
  };
}

function logFile() {
  const path = join(temporaryDirectory(), 'log');
  return { path, read: () => readFileSync(path, 'utf8').trim() };
}

test('what setup generates or edits survives resets and patches, and is in no patch', async () => {
  const project = makeProject({
    base: { 'app/a': 'a', 'app/settings': 'default ', 'app/gone': '' },
  });
  const setup = [
    'mkdir empty; printf "made " > "odd [name]*"',
    'printf "local " > settings; rm gone',
  ];
  const { output, patched, edit } = await prepare(project, {
    config: { setup },
    directories: ['app'],
  });
  const show = 'cd app; test -d empty && test ! -e gone && cat odd* settings a';

  await output('echo scribble > app/settings; touch app/gone');

  expect(await output(show)).toBe('made local a');
  expect(await output(show, await patched({ 'app/a': 'b' }))).toBe('made local b');
  expect(await output(show, await patched({ 'app/settings': 'new ' }))).toBe('made new a');
  expect(await edit('echo b > app/a')).toEqual(['app/a']);
});

test('the build runs once for each tree in turn, and its failure goes to the task', async () => {
  const project = makeProject({ base: { source: 'one', 'committed output': 'stale' } });
  const build =
    'grep -v broken source > output && cp output "committed output" || { echo no good; exit 3; }';
  const { output, patched, details, worktree, edit } = await prepare(project, {
    config: { build },
  });
  const show = 'cat output "committed output"';

  expect(await output(`${show}; rm "committed output"`)).toBe('one\none');
  expect(await output(show, await patched({ source: 'one' }))).toBe('one\none');
  expect(details).toHaveLength(1);
  expect(await output(show, await patched({ source: 'two' }))).toBe('two\ntwo');
  expect(await worktree.use(await patched({ source: 'broken' }), async (step) => step)).toEqual({
    command: build,
    exit: { code: 3, timedOut: false, output: 'no good\n' },
  });
  expect(await edit('echo three > source')).toEqual(['source']);
});

test('a server is waited for, restarted for a patch or after a crash, and stopped', async () => {
  const { name, project, step } = withServer();
  const { worktree, head, read, patched, details } = await prepare(project, {
    config: { setup: [step] },
  });
  const ask = (commit, path = '/') =>
    worktree.use(commit, async () =>
      (await fetch(`http://127.0.0.1:${read('port')}${path}`)).text(),
    );

  expect([await ask(head), await ask(head)]).toEqual(['old', 'old']);
  expect(details).toHaveLength(1);

  const fixed = await patched({ answer: 'new' });
  expect(await ask(fixed)).toBe('new');

  await expect(ask(fixed, '/crash')).rejects.toThrow();
  await waitUntil(() => ask(fixed).catch(() => false));

  const failed = await worktree.use(
    await patched({ answer: 'broken' }),
    async (failure) => failure,
  );
  expect(failed).toMatchObject({
    command: step,
    exit: { output: expect.stringContaining('cannot start') },
  });

  await ask(head);
  await worktree.close();
  expect(processesNaming(name)).toEqual([]);
});

test('after an abort, all of teardown runs and no server or daemon is left', async () => {
  const { name, project, step } = withServer();
  const log = logFile();
  const abort = new AbortController();
  const config = {
    setup: [`sh -c 'sleep 600; :' ${name}-daemon & true`, step],
    teardown: ['exit 7', `cat answer > ${log.path}`],
  };
  const { worktree, head, warnings } = await prepare(project, { config, signal: abort.signal });

  const used = worktree.use(head, async () => {
    expect(processesNaming(`:' ${name}-daemon`)).not.toEqual([]);
    abort.abort(new Error('Cancelled'));
  });

  await expect(used).rejects.toThrow('Cancelled');
  await worktree.close();
  expect(log.read()).toBe('old');
  expect(warnings).toEqual(['In `teardown`, `exit 7` failed with exit code 7.']);
  expect(processesNaming(name)).toEqual([]);
});

test('a failed setup shows the end of its output and a remedy, and is torn down', async () => {
  const log = logFile();
  const config = { setup: ['seq 1000; exit 4'], teardown: [`echo done > ${log.path}`] };

  await expect(prepare(makeProject({ base: { a: '' } }), { config })).rejects.toThrow(
    /^`seq 1000; exit 4` failed with exit code 4:\n981\n[\d\n]+1000\n Mend that step of `setup`/,
  );
  expect(log.read()).toBe('done');
});
