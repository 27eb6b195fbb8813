import { keepsTheChange } from '../../../src/proof/rules/reverting.js';
import { historyOf } from './history.js';

const OLD = "export const rate = 1;\nexport const unit = 'kg';\n";
const NEW = "export const rate = 2;\nexport const unit = 'g';\n";
let history;

beforeAll(async () => {
  history = await historyOf({
    base: { 'a.js': OLD },
    change: { 'a.js': NEW, 'b.py': 'x = 1\n', 'README.md': 'New rates\n', 'a.test.js': '// new\n' },
  });
});

const outcomeOf = async (patch, setting = history) =>
  (await keepsTheChange(setting)(await history.candidate(patch)))?.outcome;

test.each([
  ['exactly, though its tests and docs stay', { 'a.js': OLD, 'b.py': null }],
  [
    'in other quotes, layout and comments',
    {
      'a.js': '\uFEFF// mended\r\nexport const rate=1\r\nexport const unit = "kg"',
      'b.py': '"""Gone."""\n',
    },
  ],
  ['under a little padding', { 'a.js': `${OLD}const unused = 0;\n`, 'b.py': null, 'c.js': '1' }],
])('a patch that undoes the change %s is refused', async (_, patch) => {
  expect(await outcomeOf(patch)).toBe('reverts_pr');
});

test.each([
  ['a line', { 'a.js': OLD.replace('kg', 'g'), 'b.py': null }],
  ['a file', { 'a.js': OLD }],
])('one that keeps %s of it is not', async (_, patch) => {
  expect(await outcomeOf(patch)).toBeUndefined();
});

test('with no base there is no change to keep', async () => {
  expect(
    await outcomeOf({ 'a.js': OLD, 'b.py': null }, { ...history, base: undefined }),
  ).toBeUndefined();
});

describe('where all the code is undone', () => {
  const answerBeside = async (others) => {
    const own = await historyOf({ base: { 'a.js': OLD }, change: { 'a.js': NEW, ...others } });
    return keepsTheChange(own)(await own.candidate({ 'a.js': OLD }));
  };

  test("PRoctor's own settings are nothing that is left", async () => {
    expect(await answerBeside({ '.pr-test.local.yml': 'max_attempts: 2\n' })).toMatchObject({
      outcome: 'reverts_pr',
    });
  });

  test('settings that are left make it a doubt', async () => {
    expect(await answerBeside({ '.gitignore': 'out\n', 'package.json': '{}\n' })).toEqual({
      doubts: [expect.stringContaining('undoes all the code')],
    });
  });

  test('a file of the product in any language is something', async () => {
    expect(await answerBeside({ 'page.css': 'a { top: 0 }\n' })).toBeUndefined();
  });
});
