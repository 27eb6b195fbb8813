import { changesNoHelper } from '../../../src/proof/rules/readers.js';
import { historyOf } from './history.js';

const access = (rule: string) => ({ 'src/access.js': `exports.may = (user) => ${rule};\n` });

async function answerOn(assertion: string) {
  const history = await historyOf({
    base: {
      ...access('user.role'),
      'src/posts.js': 'exports.rename = (value) => value;\n',
      'test/a.test.js': `const { rename } = require('../src/posts');\nconst { may } = require('../src/access');\ntest('a', () => { ${assertion} });\n`,
    },
    change: access("user.role === 'admin'"),
  });
  const { repository, base, head } = history;
  const candidate = await history.candidate({ 'src/posts.js': 'exports.rename = () => 1;\n' });
  const rule = changesNoHelper(repository, await repository.changes(base, head));
  return rule({ ...candidate, testEdits: [] });
}

test("a module that tests use only around the pull request's code may be their helper", async () => {
  expect(await answerOn('assert.equal(rename(may({})), 1);')).toEqual({
    doubts: [expect.stringContaining('only tests use')],
  });
});

test("one that a test checks by itself is none, though its input has a key of the pull request's", async () => {
  expect(await answerOn("assert.equal(rename({ role: 'admin' }), 1);")).toBeUndefined();
});
