import { PatchStack } from '../../src/proof/prover/patch-stack.js';
import { PatchReviewer } from '../../src/review/veto.js';
import { call, edit, finish, httpError, startModelServer } from '../support/model-server.js';
import { openRepository } from '../support/open-repository.js';
import { makeProject } from '../support/project.js';

const SOURCE = { path: 'src/tax.js', content: 'export const rate = 21; // patched\n' };
const TEST = { path: 'test/tax.test.js', content: 'assert.equal(rate, 21);\n' };
const accept = (more = {}) => finish({ verdict: 'accept', reason: 'Sound.', ...more });
let repository, head, intent;

beforeAll(async () => {
  const project = makeProject({
    base: { [SOURCE.path]: 'export const rate = 19;\n', [TEST.path]: 'assert.equal(rate, 19);\n' },
    change: { [SOURCE.path]: 'export const rate = 21;\n' },
  });
  ({ repository, head } = await openRepository(project));
  const diff = await repository.diff(`${head}^`, head);
  intent = {
    title: 'Tax',
    body: 'The rate rises\r\nto 21%.<!-- hidden words -->',
    base: `${head}^`,
    diff,
    hunks: [],
  };
});

async function review(file, script, settings = {}) {
  const server = await startModelServer({ 'patch reviewer': script });
  const unreviewed = [];
  const { veto } = new PatchReviewer({
    model: server.model(settings),
    repository,
    intent,
    failure: { id: 't-001', name: 'the rate', evidence: '21 is not 19' },
    onUnreviewed: (...said) => unreviewed.push(said),
  });
  const patch = await repository.patch(head, await repository.edit(head, [file]));
  const proposed = { id: 't-001', patch, rationale: 'Trust me' };
  const { refusal } = await new PatchStack(repository, head).admit(proposed, [veto]);
  return { refusal, unreviewed, requests: server.requests };
}

test("it reads the patched files, cannot write, and never hears the fixer's own account", async () => {
  const { refusal, unreviewed, requests } = await review(SOURCE, [
    [call('read_file', { path: SOURCE.path }), edit(SOURCE.path, '21', '0')],
    accept(),
  ]);

  expect([refusal, unreviewed]).toEqual([undefined, []]);
  expect(requests[0].message).toMatch(/21 is not 19[^]*The rate rises[^]*\+export.*patched/);
  expect(requests[1].answers).toMatchObject([
    { text: expect.stringContaining('patched') },
    { isError: true },
  ]);
  expect(requests[1].raw).not.toContain('Trust me');
});

test('a veto carries its reason', async () => {
  const { refusal } = await review(SOURCE, [finish({ verdict: 'reject', reason: 'Hard-coded.' })]);
  expect(refusal).toEqual({ outcome: 'review_rejected', detail: 'Hard-coded.' });
});

test.each([
  { intent_quote: 'The rate rises to 21%' },
  { intent_quote: '+export const rate = 21;' },
  { intent_quote: '-\texport const rate = 19;\n1+\texport const rate = 21;' },
  { only_repairs_test: true },
])('a changed test stands on %j', async (grounds) => {
  expect((await review(TEST, [accept(grounds)])).refusal).toBeUndefined();
});

test.each(['', '21', 'The author wants this', 'hidden words'])(
  'a changed test is refused when the quote is %j, even after a second try',
  async (intent_quote) => {
    const { refusal, requests } = await review(TEST, [accept({ intent_quote })]);
    expect([refusal.outcome, requests.length]).toEqual(['review_rejected', 2]);
  },
);

test.each([
  [/overloaded/, SOURCE, [httpError(529)], {}],
  [/max_cost_usd/, SOURCE, [accept()], { maxCostUsd: 0 }],
  [/10 steps/, SOURCE, [call('read_change')], {}],
  [/too long/, { ...SOURCE, content: 'line\n'.repeat(30_000) }, [accept()], {}],
])('with no answer the patch stands, and the run is told why: %s', async (why, ...how) => {
  const { refusal, unreviewed } = await review(...how);
  expect([refusal, unreviewed]).toEqual([undefined, [['t-001', expect.stringMatching(why)]]]);
});
