import { runAction } from '../support/action.js';
import {
  cart,
  CART_TEST,
  classed,
  CONTENT,
  debugReport,
  DISCOUNT,
  findsMocks,
  HOLLOW,
  mendsCart,
  MOCKED,
  REAL,
  rewrites,
  shop,
} from '../support/change.js';
import { commentEvent } from '../support/github-events.js';
import { startGitHub } from '../support/github-server.js';
import { giveUp, startModelServer } from '../support/model-server.js';

const BASE = { ...cart('price * count'), ...CART_TEST };
const accessTo = ({ env }) => ({
  inputs: { 'anthropic-api-key': env.ANTHROPIC_API_KEY },
  env: { ANTHROPIC_BASE_URL: env.ANTHROPIC_BASE_URL },
});

test.concurrent('/proctor change opens a draft fix PR, with a commit for each patch', async () => {
  const github = await startGitHub(
    shop(BASE, { ...cart('price + count'), ...DISCOUNT, ...HOLLOW }),
  );
  const model = await startModelServer({
    ...CONTENT,
    'test auditor': findsMocks,
    'test rewriter': rewrites(MOCKED, REAL),
    'failure classifier': classed('code_bug'),
    'bug analyst': [debugReport({ automatable: false })],
    fixer: mendsCart,
    'regression test writer': [giveUp('The failing test covers it.')],
  });
  const event = commentEvent(github.addComment(1, 'author', '/proctor change'));
  const { code, ref, summary } = await runAction(github, { event, ...accessTo(model) });

  expect([code, ref.covers, ref.unfixed]).toEqual([1, ['TA-01', 't-001'], []]);
  expect(github.pulls[1].draft).toBe(true);
  expect(summary).toContain('It catches 1 mutation that the old test missed');
  expect(summary).toContain('Fix not verified');
  expect(summary).toContain('To check by hand: The receipt looks right');
});

test.concurrent('`command: change` passes a clean pull request, and opens nothing', async () => {
  const github = await startGitHub(shop(BASE, cart('count * price')));
  const { inputs, env } = accessTo(await startModelServer(CONTENT));
  const { code, ref, summary } = await runAction(github, {
    inputs: { ...inputs, command: 'change' },
    env,
  });
  expect([code, ref, github.pulls.length]).toEqual([0, null, 1]);
  expect(summary).toContain('skipped, no code bug');
});
