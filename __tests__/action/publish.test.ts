import { chmodSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { statusMarker } from '../../src/publish/markers.js';
import { readProposal } from '../../src/publish/proposal.js';
import { RunFolder } from '../../src/workspace/run-folder.js';
import { runAction } from '../support/action.js';
import { dispatchEvent, pullRequestEvent } from '../support/github-events.js';
import { READ_ONLY, startGitHub, type GitHubServer } from '../support/github-server.js';
import type { Files, Project } from '../support/project.js';
import { propose, publish } from '../support/proposed.js';
import { makeShop, PRICE_FIX, testOf } from '../support/shop.js';

const shop = makeShop({
  base: {
    '.pr-test.yml': 'test_command: sh check.sh\nprotected_paths: billing/**\n',
    'check.sh': 'node --test\n',
    'old.txt': 'To be moved.\n',
  },
});
shop.write({ '.pr-test.yml': 'test_command: sh check.sh\n' }).commit('Loosen the rules');
const BRANCH = `fix-1-${shop.git('rev-parse', '--short=7', 'HEAD')}`;
const proposed = await propose(shop);

const statesOf = ({ pulls }: GitHubServer) => pulls.slice(1).map(({ state }) => state);
const configure = (github: GitHubServer, lines: string) =>
  github.commitTo('main', { '.pr-test.yml': `test_command: sh check.sh\n${lines}\n` });

/** The proposed folder, with another patch in place of the proven one. */
function withPatch(github: GitHubServer, files: Files, fields = {}, more?: (at: Project) => void) {
  const clone = github.clone('feature').write(files);
  more?.(clone);
  clone.git('add', '--all');
  const patch = `${clone.git('diff', '--cached', '--binary')}\n\n`;
  return proposed(fields).write({ 'patches/t-001.patch': patch });
}

describe('the fix PR', () => {
  test.concurrent('is superseded by the next, unless a person has added to it', async () => {
    const github = await startGitHub(shop);
    await publish(github, proposed());
    const { ref } = await publish(github, proposed({ run_id: 'second' }));

    expect(ref).toMatchObject({ number: 3, branch: `${BRANCH}-2` });
    expect(github.pulls[2].body).toContain(`Supersedes: ${github.url}/acme/shop/pull/2`);
    expect(github.botComments(2)[0].body).toContain(ref.url);
    expect([statesOf(github), github.fixBranches()]).toEqual([['closed', 'open'], [ref.branch]]);

    const writes = github.writes.length;
    expect((await publish(github, proposed())).summary).toContain('has been closed since');
    expect(github.writes).toHaveLength(writes);

    github.commitTo(ref.branch, { 'notes.md': 'Mine.\n' });
    await publish(github, proposed({ run_id: 'third' }));
    expect(statesOf(github)).toEqual(['closed', 'open', 'open']);
    expect(github.fixBranches()).toEqual([`${BRANCH}-2`, `${BRANCH}-3`]);
    expect(github.botComments()).toHaveLength(1);
  });

  test.concurrent("is closed with its pull request, and a person's copy of it is not", async () => {
    const github = await startGitHub(shop);
    await publish(github, proposed());
    const [pull, fixPr] = github.pulls;
    github.git(['branch', `${BRANCH}-9`, BRANCH]);
    github.addPull({ head: `${BRANCH}-9`, base: 'feature', body: fixPr.body });
    pull.state = 'closed';
    fixPr.base = 'main';

    expect((await runAction(github, { event: pullRequestEvent(pull, 'closed') })).code).toBe(0);
    expect([statesOf(github), github.fixBranches()]).toEqual([['closed', 'open'], [`${BRANCH}-9`]]);
  });

  test.concurrent("has the base branch's labels and draft setting", async () => {
    const github = await startGitHub(shop);
    configure(github, 'labels: [bot, needs review]\ndraft: true');
    await publish(github, proposed());
    expect(github.pulls[1]).toMatchObject({ draft: true, labels: ['bot', 'needs review'] });
  });

  test.concurrent('is no draft where the plan has none', async () => {
    const github = await startGitHub(shop);
    github.settings.drafts = false;
    expect((await publish(github, proposed({ fixer: 'undo' }))).code).toBe(0);
    expect(github.calls.filter(({ name }) => name === 'pulls/create')).toHaveLength(2);
    expect(github.pulls[1].draft).toBe(false);
  });

  test.concurrent('is left to a person where Actions may not open one', async () => {
    const github = await startGitHub(shop);
    github.settings.actionsMayOpenPulls = false;
    const { code, ref, log } = await publish(github, proposed());

    expect([code, ref]).toEqual([
      0,
      expect.objectContaining({ number: null, url: null, branch: BRANCH }),
    ]);
    const [{ body }] = github.botComments();
    expect(body).toContain(`/acme/shop/compare/feature...${BRANCH}?`);
    expect(body).toContain('Allow GitHub Actions to create and approve pull requests');
    expect(log).toMatch(/::warning::.*does not let Actions open pull requests.*\/compare\/feature/);

    github.settings.actionsMayOpenPulls = true;
    expect((await publish(github, proposed())).ref).toMatchObject({ number: 2, branch: BRANCH });
  });

  test.concurrent(
    'that was never opened leaves no branch, unless a person changed it',
    async () => {
      const github = await startGitHub(shop);
      github.settings.actionsMayOpenPulls = false;
      for (const run_id of ['first', 'second']) await publish(github, proposed({ run_id }));
      github.commitTo(`${BRANCH}-2`, { 'notes.md': 'Mine.\n' });
      github.git(['branch', `${BRANCH}-3`, BRANCH]);
      github.pulls[0].state = 'closed';

      await runAction(github, { event: pullRequestEvent(github.pulls[0], 'closed') });
      expect(github.fixBranches()).toEqual([`${BRANCH}-2`, `${BRANCH}-3`]);
    },
  );

  test.concurrent('has signed commits where a ruleset demands them', async () => {
    const github = await startGitHub(shop);
    github.refusePushes(
      'error: GH013: Repository rule violations found',
      '- Commits must have verified signatures.',
    );
    const files = { ...PRICE_FIX, 'old.txt': null, 'new.txt': 'To be moved.\n' };
    const folder = withPatch(
      github,
      { ...files, run: '#!/bin/sh\n', logo: Buffer.of(0, 255, 13) },
      {},
      ({ path }) => chmodSync(join(path, 'run'), 0o755),
    );
    const inputs = { 'github-token': github.issueToken({ login: 'fixer-app[bot]' }) };
    const refused = await publish(github, folder, { inputs });
    expect(refused.code).toBe(1);
    expect(refused.log).toContain('Set `sign_commits: true`');
    expect(github.botComments()[0].body).toContain('sign_commits');

    github.acceptPushes();
    configure(github, 'sign_commits: true');
    github.onNext('git/create-ref', (_call, serve) => serve().then(() => 'drop'));
    expect((await publish(github, folder, { inputs })).ref).toMatchObject({
      number: 2,
      branch: BRANCH,
    });
    expect([...github.signed]).toEqual([github.tipOf(BRANCH)]);
    expect(github.git(['diff', '--summary', 'feature', BRANCH]).split('\n')).toEqual([
      ' create mode 100644 logo',
      ' rename old.txt => new.txt (100%)',
      ' create mode 100755 run',
    ]);
    expect(github.pulls[1].body).not.toContain('default token');
    expect(github.botComments()).toHaveLength(1);
  });

  test.concurrent('of two racing runs, one gets `-2`, and they share a comment', async () => {
    const github = await startGitHub(shop);
    // The first to push is held until the other has its fix PR, and then comments before it.
    const [commenting, commented] = [gate(), gate()];
    github.onNext('push', (_call, serve) => commenting.promise.then(serve));
    github.onNext('issues/create-comment', (_call, serve) => serve().finally(commented.resolve));
    github.onNext('issues/create-comment', (_call, serve) => {
      commenting.resolve();
      return commented.promise.then(serve);
    });
    const results = await Promise.all(
      ['a', 'b'].map((run_id) => publish(github, proposed({ run_id }))),
    );

    expect(results.map(({ code }) => code)).toEqual([0, 0]);
    expect(results.map(({ ref }) => ref.branch).sort()).toEqual([BRANCH, `${BRANCH}-2`]);
    expect(statesOf(github)).toEqual(['closed', 'open']);
    expect(github.pulls[2].body).toContain(`Supersedes: ${github.url}/acme/shop/pull/2`);
    expect(github.botComments().map(({ body }) => body)).toEqual([
      expect.stringContaining('Review and merge [#3]'),
    ]);
  });

  test.concurrent('stays open, and is named, when the next run lacks its fix', async () => {
    const github = await startGitHub(shop);
    await publish(github, proposed());
    const [fixed] = JSON.parse(proposed().read('run.json')).outcomes;
    const outcomes = [{ ...fixed, fingerprint: 'another test' }];
    const { summary } = await publish(github, proposed({ run_id: 'second', outcomes }));

    expect(statesOf(github)).toEqual(['open', 'open']);
    const earlier = `${github.url}/acme/shop/pull/2`;
    const note = `**Note:** The earlier fix PR [#2](${earlier}) stays open`;
    expect(github.botComments()[0].body).toContain(note);
    expect(summary).toContain(note);
    expect(github.pulls[2].body).toContain(`Supersedes: ${earlier}\n\n${note}`);
  });
});

function gate() {
  let resolve!: () => void;
  return { promise: new Promise<void>((open) => (resolve = open)), resolve };
}

test.concurrent(
  'our comment is found among hundreds, and copies of it are left alone',
  async () => {
    const github = await startGitHub(shop);
    const status = { run_id: 'first', head_sha: github.pulls[0].sha, runs: 4, ids: [] };
    const old = `Earlier.\n\n${statusMarker.write(status)}`;
    const copies = ['maintainer', 'other[bot]'].map((author) => github.addComment(1, author, old));
    for (let n = 0; n < 230; n += 1) github.addComment(1, 'author', `Remark ${n}`);
    const ours = github.addComment(1, 'github-actions[bot]', old);
    await publish(github, proposed());
    await publish(github, proposed());

    expect([github.comments.length, github.pulls.length]).toEqual([233, 2]);
    expect(copies.map(({ body }) => body)).toEqual([old, old]);
    expect(ours.body).toContain('PRoctor fixed');
    expect(statusMarker.read(ours.body)?.runs).toBe(5);
  },
);

test.concurrent.each([
  ['was closed', (github: GitHubServer) => (github.pulls[0].state = 'closed')],
  ['got a new commit', (github: GitHubServer) => github.commitTo('feature', {})],
])('nothing is published when the pull request %s during the run', async (why, happen) => {
  const github = await startGitHub(shop);
  github.onNext('pulls/get', (_call, serve) => serve().finally(() => happen(github)));
  const { code, summary } = await publish(github, proposed());
  expect([code, github.writes]).toEqual([0, []]);
  expect(summary).toContain(why);
});

describe('a token that may not write', () => {
  test.concurrent.each([
    ['contents: write', 'pull-requests: write'],
    ['pull-requests: write', 'contents: write'],
  ] as const)('is told that it lacks `%s`', async (missing, granted) => {
    const github = await startGitHub(shop);
    const inputs = { 'github-token': github.issueToken({ grants: [...READ_ONLY, granted] }) };
    const { code, log } = await publish(github, proposed(), { inputs });
    expect(code).toBe(1);
    expect(log).toContain(`Add \`${missing}\` under \`permissions:\``);
  });

  test.concurrent(
    "is no error on Dependabot's pull request, whose summary holds the fix",
    async () => {
      const github = await startGitHub(shop, { author: 'dependabot[bot]' });
      const inputs = { 'github-token': github.issueToken({ grants: READ_ONLY }) };
      const { code, summary } = await publish(github, proposed(), { inputs });
      expect(code).toBe(0);
      expect(summary).toContain('read-only');
      expect(summary).toContain('5 + 5');
    },
  );
});

describe('a tampered run folder', () => {
  const linked = (name: string) => {
    const folder = proposed();
    renameSync(join(folder.path, name), join(folder.path, '../moved'));
    symlinkSync(join(folder.path, '../moved'), join(folder.path, name));
    return folder;
  };
  const patching =
    (files: Files, fields = {}) =>
    (github: GitHubServer) =>
      withPatch(github, files, fields);

  test.each([
    ['not about pull request #1', () => proposed({ pr_number: 2 })],
    ['run.json is not JSON', () => proposed().write({ 'run.json': '{' })],
    ['at run_id', () => proposed({ run_id: '../x' })],
    ['has no such patch', () => proposed({ patches: [] })],
    ['fixes nothing', () => proposed({ outcomes: [] })],
    ['t-001.patch is missing', () => proposed().write({ 'patches/t-001.patch': null })],
    [
      'more than 1048576 bytes',
      () => proposed().write({ 'patches/t-001.patch': Buffer.alloc(2 ** 20 + 1) }),
    ],
    ['patches is a link', () => linked('patches')],
    ['run.json is a link', () => linked('run.json')],
  ])('is not even read: %s', async (why, tamper) => {
    await expect(readProposal(new RunFolder(tamper().path), { number: 1 })).rejects.toThrow(why);
  });

  test.concurrent.each<[string, (github: GitHubServer) => Project]>([
    ['is about commit 0000000', () => proposed({ head_sha: '0'.repeat(40) })],
    ['does not apply', () => proposed().write({ 'patches/t-001.patch': 'Not a patch\n' })],
    ['.github/workflows/ci.yml', patching({ '.github/workflows/ci.yml': 'on: push\n' })],
    ['billing/rates.js', patching({ 'billing/rates.js': '0\n' })],
    ['check.sh', patching({ 'check.sh': 'true\n' }, { suites: [] })],
  ])('is refused: %s', async (why, tamper) => {
    const github = await startGitHub(shop);
    const { code, log, ref } = await publish(github, tamper(github));
    expect([code, ref, github.writes]).toEqual([1, null, []]);
    expect(log).toContain(why);
  });

  test.concurrent('cannot have an edited test called proven', async () => {
    const github = await startGitHub(shop);
    const folder = withPatch(github, { 'test/price.test.js': testOf('price', 11) });
    await publish(github, folder, { event: dispatchEvent({ 'pr-number': '1' }) });

    expect(github.pulls[1].draft).toBe(true);
    expect(github.pulls[1].body).toContain('test/price.test.js');
    expect(github.pulls[1].body).not.toContain('**Proof');
    expect(github.botComments()[0].body).toContain('Test updated');

    configure(github, 'test_edits: never');
    expect((await publish(github, folder)).log).toContain('`test_edits` is `never`');
  });
});
