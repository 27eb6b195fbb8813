import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { Worktree } from '../../src/workspace/worktree.js';
import { openRepository } from '../support/open-repository.js';
import { makeProject } from '../support/project.js';

test('a snapshot holds staged, unstaged and untracked work, and writes nothing to the clone', async () => {
  const project = makeProject({ base: { a: '1', b: '1', '.gitignore': 'ignored\n' } });
  project.write({ a: '2' }).git('add', 'a');
  project.write({ b: '2', 'new file': '2', ignored: '2' });
  const objects = project.git('count-objects');

  const { repository, head } = await openRepository(project);

  expect(await repository.changedPaths(project.git('rev-parse', 'HEAD'), head)).toEqual([
    'a',
    'b',
    'new file',
  ]);
  expect(project.git('count-objects')).toBe(objects);
});

test('a patch carries Latin-1, CRLF, binary, empty, renamed and executable files exactly', async () => {
  const long = 'the same line\n'.repeat(20);
  const latin1 = (text) => Buffer.from(text, 'latin1');
  const project = makeProject({
    base: { latin: latin1('caf\xe9\r\n1\r\n'), old: long, run: '', gone: 'x' },
  });
  const { repository, head } = await openRepository(project);
  const edited = await repository.edit(head, [
    { path: 'latin', content: latin1('caf\xe9\r\n2\r\n') },
    { path: 'bin/é b', content: Buffer.from([0, 255, 1]) },
    { path: 'old' },
    { path: 'gone' },
    { path: 'new', content: long },
    { path: 'empty', content: '' },
  ]);
  const worktree = await Worktree.add(repository, edited);
  chmodSync(join(worktree.path, 'run'), 0o755);
  const captured = await worktree.capture(head);

  const applied = await repository.apply(head, await repository.patch(head, captured), 'Apply');

  expect(await repository.treeOf(applied.commit)).toBe(await repository.treeOf(captured));
  const changes = await repository.changes(head, applied.commit);
  const byPath = Object.fromEntries(changes.map((change) => [change.path, change]));
  expect(byPath.latin.after.content).toEqual(latin1('caf\xe9\r\n2\r\n'));
  expect(byPath['bin/é b'].after.content).toEqual(Buffer.from([0, 255, 1]));
  expect(byPath.new.before.path).toBe('old');
  expect(byPath.run.after.mode).toBe('100755');
  expect(byPath.gone.after).toBeUndefined();
});

test('a patch that is empty, prose or in conflict is an error value', async () => {
  const { repository, head } = await openRepository(makeProject({ base: { a: '1\n' } }));
  const [two, three] = await Promise.all(
    ['2\n', '3\n'].map((content) => repository.edit(head, [{ path: 'a', content }])),
  );
  for (const patch of [
    Buffer.alloc(0),
    Buffer.from('Done!'),
    await repository.patch(head, three),
  ]) {
    expect(await repository.apply(two, patch, 'Apply')).toEqual({ error: expect.any(String) });
  }
});
