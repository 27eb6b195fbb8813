import { runAction } from '../support/action.js';
import { commentEvent } from '../support/github-events.js';
import { startGitHub } from '../support/github-server.js';
import { httpError, startModelServer } from '../support/model-server.js';
import { makeProject } from '../support/project.js';
import {
  breaksA,
  found,
  hidesFromCoverage,
  inTurn,
  mends,
  source,
  SUITE,
  verdict,
} from '../support/reviews.js';

const project = makeProject({
  base: { ...SUITE, 'src/a.js': source(), 'src/b.js': source() },
  change: { 'src/a.js': source().replace('// top', '// changed') },
});

const IN_DIFF = found('critical', 'Leak for @team <!-- x', 'src/a.js', 1);
const ELSEWHERE = found('warning', 'Slow', 'src/a.js', 10);

async function command(github, body: string, scripts: object, inputs = {}) {
  const model = await startModelServer({ fixer: [mends], ...scripts });
  const event = commentEvent(github.addComment(1, 'maintainer', body));
  return { ...(await runAction(github, { event, inputs, env: model.env })), model };
}

test('/proctor review comments inline where the diff allows, and does not repeat itself', async () => {
  const github = await startGitHub(project);
  const [pull] = github.pulls;
  const first = await command(github, '/proctor review', {
    reviewer: [verdict(5, IN_DIFF, ELSEWHERE)],
  });
  expect([first.code, first.ref]).toEqual([1, null]);
  expect(first.model.requests[0].message).not.toContain('src/b.js');
  expect(pull.inline).toMatchObject([{ path: 'src/a.js', line: 1 }]);
  expect(pull.inline[0].body).toMatch(/^\*\*Critical:\*\* Leak for `@team`/);
  const [summary] = github.botComments();
  expect(summary.body).toMatch(/5\/10: 1 critical issue, 1 warning[^]*src\/a.js#L10/);

  // The line moves, and the reviewer finds other words for it.
  github.commitTo('feature', { 'src/a.js': `// new\n${source().replace('// top', '// changed')}` });
  const again = [
    found('critical', 'It leaks', 'src/a.js', 2),
    found('info', 'Name', 'src/a.js', 1),
  ];
  await command(github, '/proctor review', { reviewer: [verdict(6, ...again)] });
  expect(pull.inline.map(({ body }) => body.split('\n')[0]).slice(1)).toEqual([
    '**Suggestion:** Name',
  ]);
  expect(github.botComments()).toEqual([summary]);
  expect(summary.body).toContain('6/10');
});

test('the `command` input reviews in split jobs, which post one summary and no stale one', async () => {
  const github = await startGitHub(project);
  const { env } = await startModelServer({
    reviewer: [verdict(8, { ...IN_DIFF, severity: 'info' })],
  });
  const proposed = await runAction(github, {
    inputs: { command: 'review', stage: 'propose' },
    env,
  });
  expect([proposed.code, github.comments]).toEqual([0, []]);

  const inputs = { command: 'review', stage: 'publish', 'run-dir': proposed.outputs['run-dir'] };
  // A racing run makes the first comment, after this one has looked for it.
  github.onNext('issues/create-comment', async (_call, serve) => {
    const reply = await serve();
    const [made] = github.botComments();
    github.comments.unshift({ ...made, id: made.id - 1, body: `Old ${made.body}` });
    return reply;
  });
  expect((await runAction(github, { inputs })).code).toBe(0);
  expect(github.botComments()[0].body).not.toMatch(/^Old/);
  expect([github.botComments().length, github.pulls[0].inline.length]).toEqual([1, 1]);

  github.comments.length = 0;
  github.commitTo('feature', { 'src/b.js': source(2) });
  expect((await runAction(github, { inputs })).summary).toContain('Nothing was posted');
  expect(github.comments).toEqual([]);
});

test('/proctor loop opens a fix PR with the fixes that passed the gate', async () => {
  const github = await startGitHub(project);
  const { sha } = github.pulls[0];
  const reviewer = inTurn(
    verdict(4, found('critical', 'Leak'), found('critical', 'Race'), ELSEWHERE),
    verdict(9),
  );
  const { code, ref } = await command(github, '/proctor loop', {
    reviewer,
    fixer: inTurn(mends, breaksA),
  });

  expect([code, ref]).toMatchObject([1, { number: 2, covers: ['CR-01'], unfixed: ['CR-02'] }]);
  expect(github.pulls[1]).toMatchObject({ base: 'feature', draft: false });
  expect(github.git(['log', '--format=%P %s', `feature..${ref.branch}`])).toBe(
    `${sha} fix(CR-01): Mend Leak`,
  );
  expect(github.git(['show', `${ref.branch}:src/a.js`])).toContain('mended Leak');
  expect(github.botComments()[0].body).toMatch(
    /fixed 1 of 2 findings[^]*broke another test[^]*Noted \(warning\)/,
  );
});

test("/proctor loop gives the gate's doubt about a fix, and opens a draft", async () => {
  const github = await startGitHub(project);
  const { summary } = await command(github, '/proctor loop', {
    reviewer: inTurn(verdict(4, found('critical', 'Leak')), verdict(9)),
    fixer: [hidesFromCoverage],
  });
  expect(summary).toMatch(/It hides code from coverage.* No later review reported it again/);
  expect(github.pulls[1].draft).toBe(true);
});

test('with `auto_fix` off the loop only reports, and does not ask for approval', async () => {
  const github = await startGitHub(
    makeProject({
      base: { '.pr-test.yml': 'auto_fix: false\nrequire_approval: true\n' },
      change: { 'src/a.js': source() },
    }),
  );
  const model = await startModelServer({ reviewer: [verdict(4, found('critical', 'Leak'))] });
  const { summary } = await runAction(github, { inputs: { command: 'loop' }, env: model.env });
  expect([model.requests.length, github.pulls.length]).toEqual([1, 1]);
  expect(summary).toContain('auto_fix: true');
});

test('a review that fails is answered, and never passes as clean', async () => {
  const github = await startGitHub(project);
  const { code } = await command(github, '/proctor review', { reviewer: [httpError(400)] });
  expect(code).toBe(1);
  expect(github.botComments().map(({ body }) => body)).toEqual([
    expect.stringContaining('The review failed'),
  ]);
});
