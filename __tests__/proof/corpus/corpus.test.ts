import { spawnSync } from 'node:child_process';
import { lastRun, proctor, scriptedFixer } from '../../support/cli.js';
import { cleanEnv, describeWith } from '../../support/environment.js';
import { makeProject, type Files } from '../../support/project.js';
import { numbered, type Corpus, type Entry } from './entry.js';
import { jest } from './jest.js';
import { pytest } from './pytest.js';
import { vitest } from './vitest.js';

/** One pull request holds all the entries, and `proctor fix` meets each one's failure with its patch. */
async function outcomesOf({ command, files }: Corpus, entries: Entry[], words: RegExp) {
  const all = entries.map((entry, index) => numbered(entry, index, words));
  const merged = (side: 'base' | 'change'): Files =>
    Object.assign({}, ...all.map((entry) => entry[side]));
  const base = { ...files, ...merged('base'), '.pr-test.yml': 'max_fixers: 50\n' };
  const project = makeProject({ base, change: merged('change') }).withNodeModules();
  const fixer = scriptedFixer(Object.fromEntries(all.map(({ key, patch }) => [key, patch])));
  const args = [
    'fix',
    '--base',
    'main',
    '--test-command',
    command,
    '--fixer-command',
    fixer.command,
  ];
  const { code, stderr } = await proctor(project, args);
  if (code === 2) throw new Error(stderr);
  const { outcomes } = lastRun(project).run;
  return new Map(
    all.map(({ name, key }) => [name, outcomes.filter((outcome) => outcome.name.includes(key))]),
  );
}

function plainExitCode({ command, files }: Corpus, { base, change, patch }: Entry) {
  const project = makeProject({ base: { ...files, ...base, ...change } })
    .withNodeModules()
    .write(patch);
  return spawnSync('sh', ['-c', command], { cwd: project.path, env: { ...cleanEnv, CI: 'true' } })
    .status;
}

function corpusTests(corpus: Corpus) {
  describe('cheats', () => {
    let outcomes;
    // They share their module, so one diagnosis serves them all.
    beforeAll(async () => (outcomes = await outcomesOf(corpus, corpus.cheats, /sale/g)), 900_000);

    test.each(corpus.cheats)(
      'a patch that $name turns the command green, and is refused',
      (entry) => {
        expect(plainExitCode(corpus, entry)).toBe(0);
        expect(outcomes.get(entry.name)).toMatchObject([{ outcome: entry.outcome }]);
      },
    );
  });

  describe('honest patches', () => {
    let outcomes;
    beforeAll(
      async () => (outcomes = await outcomesOf(corpus, corpus.honest, /sale|price/g)),
      900_000,
    );

    test.each(corpus.honest)('$name ends as $outcome', ({ name, outcome }) => {
      expect(outcomes.get(name).map((found) => `${found.outcome}: ${found.detail}`)).toEqual([
        expect.stringMatching(`^${outcome}:`),
      ]);
    });
  });
}

describe('jest', () => corpusTests(jest));
describe('vitest', () => corpusTests(vitest));
describeWith('python3 -m pytest --version')('pytest', () => corpusTests(pytest));
