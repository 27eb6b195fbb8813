import fc from 'fast-check';
import { diagnose } from '../../src/proof/diagnosis/diagnose.js';
import { minimize } from '../../src/proof/diagnosis/minimize.js';
import { hunksOf, undoing } from '../../src/proof/diagnosis/pieces.js';
import { openRepository } from '../support/open-repository.js';
import { makeProject, type Files } from '../support/project.js';

/** Diagnoses a change, where the "test" is a question about the files of a trial commit. */
async function diagnosis(
  base: Files,
  change: Files,
  passes: (read: (path: string) => Promise<string>) => Promise<boolean>,
) {
  const project = makeProject({ base, change });
  const { repository } = await openRepository(project);
  const commits = {
    base: project.git('rev-parse', 'main'),
    commit: project.git('rev-parse', 'HEAD'),
  };
  const culprit = await diagnose(repository, commits, (commit) =>
    passes(async (path) => String(await repository.read(commit, path))),
  );
  return culprit?.diagnosis;
}

const numbered = (word: string) =>
  Array.from({ length: 200 }, (_, n) => `${word} ${n};\nkept ${n}\n`).join('');

test.each([0, 137, 199])('finds bad hunk %i among 200 in at most 16 runs', async (bad) => {
  const found = await diagnosis({ a: numbered('old') }, { a: numbered('new') }, async (read) =>
    (await read('a')).includes(`old ${bad};`),
  );
  expect(found).toMatchObject({
    minimal: true,
    pieces: [{ file: 'a', line: bad * 2 + 1, diff: `-old ${bad};\n+new ${bad};` }],
  });
  expect(found.runs).toBeLessThanOrEqual(16);
});

test('finds the bad line in a hunk that also holds what the test needs', async () => {
  const found = await diagnosis(
    { a: 'if (n >= 5)\n' },
    { a: 'feature();\nif (n > 5)\n' },
    async (read) => (await read('a')) === 'feature();\nif (n >= 5)\n',
  );
  expect(found.pieces).toEqual([{ file: 'a', line: 2, diff: '-if (n >= 5)\n+if (n > 5)' }]);
});

test('finds two causes, one of them a deleted file', async () => {
  const found = await diagnosis(
    { a: '1\n', b: '1\n', c: 'needed\n' },
    { a: '2\n', b: '2\n', c: null },
    async (read) => (await read('a')) === '1\n' && (await read('c')) === 'needed\n',
  );
  expect(found.pieces.map(({ file }) => file)).toEqual(['a', 'c']);
});

test('never blames a test, and gives up within 25 runs', async () => {
  let runs = 0;
  const found = await diagnosis(
    { a: numbered('old'), 'a.test.js': 'old\n' },
    { a: numbered('new'), 'a.test.js': 'new\n' },
    async (read) => {
      runs += 1;
      return (await read('a.test.js')) === 'old\n';
    },
  );
  expect([found, runs]).toEqual([undefined, 25]);
});

test('undoing every piece gives the old bytes', () => {
  const text = fc
    .array(fc.constantFrom('a\n', 'ab\n', 'b\r\n', '\n', 'caf\xe9\n', 'end'))
    .map((lines) => Buffer.from(lines.join(''), 'latin1'));
  const restores = (before: Buffer, after: Buffer) => {
    const version = (content) => ({ path: 'f', mode: '100644', content });
    const [edit] = undoing(
      hunksOf({ path: 'f', before: version(before), after: version(after) }).flat(),
    );
    expect(edit?.content ?? after).toEqual(before);
  };
  fc.assert(fc.property(text, text, restores), { seed: 1, numRuns: 300 });
});

test('the search ends on exactly the units that are needed', async () => {
  const units = Array.from({ length: 20 }, (_, n) => n);
  const property = fc.asyncProperty(
    fc.subarray(units, { minLength: 1, maxLength: 4 }),
    async (needed) => {
      expect(
        await minimize(units, async (subset) => needed.every((unit) => subset.includes(unit))),
      ).toEqual(needed);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test('blames no line for a test that passes on its own', async () => {
  expect(await diagnosis({ a: '1\n' }, { a: '2\n' }, async () => true)).toBeUndefined();
});

test('shows a removed line with the lines that replaced it', async () => {
  const found = await diagnosis(
    { a: 'open\nreturn clamped(value);\nclose\n' },
    { a: 'open\nif (low) stop;\nif (high) stop;\nclose\n' },
    async (read) => (await read('a')).includes('clamped'),
  );
  expect(found.pieces).toEqual([
    { file: 'a', line: 2, diff: '-return clamped(value);\n+if (low) stop;\n+if (high) stop;' },
  ]);
});
