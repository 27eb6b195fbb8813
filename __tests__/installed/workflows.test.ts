import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACT_PROBES, exampleWorkflow, runWorkflow, triggers } from '../support/act.js';
import { describeWith } from '../support/environment.js';
import { Gitea, type HostedRepository } from '../support/gitea.js';
import {
  about,
  API_KEY,
  approves,
  edit,
  finish,
  giveUp,
  startModelServer,
} from '../support/model-server.js';
import { Project } from '../support/project.js';
import {
  makeShop,
  PASSING_ONCE_FIXED,
  passingTests,
  runShopTests,
  shopFixer,
  SLIPS,
} from './shop.js';
import { temporaryDirectory } from '../support/temporary.js';

describeWith(...ACT_PROBES)('the example workflows, run by act against Gitea', () => {
  let gitea: Gitea;
  beforeAll(async () => {
    gitea = await Gitea.start();
  });

  function hostShopWithFixerCommand() {
    // Detection would choose `npm test`, which is slower to start.
    const config = `test_command: node --test\nfixer_command: ${shopFixer().command}\n`;
    return gitea.host(makeShop({ '.pr-test.yml': config }));
  }

  async function startClaude() {
    const fixes = Object.entries(SLIPS).map(([name, { path, wrong, right }]) => [
      name,
      [edit(path, wrong, right), finish({ rationale: `Use ${right}` })],
    ]);
    const server = await startModelServer({
      fixer: about({
        ...Object.fromEntries(fixes),
        'labels in capitals': [giveUp('It may be meant.')],
      }),
      '*': approves,
    });
    await gitea.network.admit(server.url);
    return { url: server.url, apiKey: API_KEY };
  }

  describe('one-job.yml', () => {
    const workflow = exampleWorkflow('one-job.yml');

    test.each([
      ['pull_request', 'claude'],
      ['issue_comment', 'fixer_command'],
      ['workflow_dispatch', 'fixer_command'],
    ])('%s with %s opens a fix PR, and a second run supersedes it', async (trigger, fixer) => {
      const model = fixer === 'claude' ? await startClaude() : undefined;
      const { repository, pr } = await (model
        ? gitea.host(makeShop())
        : hostShopWithFixerCommand());
      const run = async () =>
        runWorkflow(repository, { workflow, model, ...(await triggers[trigger](repository, pr)) });

      const first = await run();
      expect(first.log).toContain('Job failed');
      const { fixPr, ref } = await expectFixPr(repository, pr, branchFor(pr), first.log);
      expect(JSON.parse(first.outputs['fix-pr-ref'])).toEqual(ref);
      expect(fixPr.body).not.toContain('Supersedes');

      const second = await expectFixPr(repository, pr, `${branchFor(pr)}-2`, (await run()).log);
      expect(second.fixPr.body).toContain(`Supersedes: ${fixPr.html_url}`);
      const states = (await repository.pullRequests()).map(({ state }) => state);
      expect(states).toEqual(['open', 'closed', 'open']);

      const comments = await repository.api('GET', `/issues/${pr.number}/comments`);
      for (const { id } of comments.filter(({ user }) => user.login === 'author')) {
        const reactions = await repository.api('GET', `/issues/comments/${id}/reactions`);
        expect(reactions).toMatchObject([{ content: 'eyes' }]);
      }
    });

    test('an unrelated comment starts no job, so it joins no concurrency group', async () => {
      const { repository, pr } = await hostShopWithFixerCommand();
      const trigger = await triggers.issue_comment(repository, pr, 'Looks good.');

      const { code, log } = await runWorkflow(repository, { workflow, ...trigger });

      expect(log).not.toContain('Set up job');
      expect(code).toBe(0);
    });
  });

  describe('split-jobs.yml, with the artifact handed over on disk', () => {
    const workflow = exampleWorkflow('split-jobs.yml');
    const { propose, publish } = workflow.jobs;
    const proposed = {
      'runs-on': 'ubuntu-latest',
      outputs: { proposed: 'true' },
      steps: [{ run: 'true' }],
    };
    const publishOnly = { ...workflow, jobs: { propose: proposed, publish } };

    test('the two jobs open the fix PR, and the first one is red', async () => {
      const { repository, pr } = await hostShopWithFixerCommand();
      const trigger = await triggers.pull_request(repository, pr);

      const { log } = await runWorkflow(repository, { workflow, ...trigger });

      await expectFixPr(repository, pr, branchFor(pr), log);
      expect(log).toMatch(/Test and propose.*Job failed/);
      expect(log).toMatch(/Publish.*Job succeeded/);
    });

    test('the second job answers a command that proposes nothing', async () => {
      const { repository, pr } = await hostShopWithFixerCommand();
      const trigger = await triggers.issue_comment(repository, pr, '/proctor help');

      const { code } = await runWorkflow(repository, { workflow, ...trigger });

      expect(await repository.commentsByProctor(pr.number)).toEqual([
        expect.stringContaining('/proctor fix'),
      ]);
      expect(code).toBe(0);
    });

    describe('between the jobs', () => {
      let repository: HostedRepository, pr, trigger, artifacts: string;
      beforeAll(async () => {
        ({ repository, pr } = await hostShopWithFixerCommand());
        trigger = await triggers.pull_request(repository, pr);
        artifacts = temporaryDirectory();
        const proposeOnly = { ...workflow, jobs: { propose } };
        await runWorkflow(repository, { workflow: proposeOnly, artifacts, ...trigger });
      });

      async function expectNothingPushed() {
        expect(await repository.branches()).toEqual({ main: pr.base.sha, feature: pr.head.sha });
        expect(await repository.pullRequests()).toHaveLength(1);
      }

      test('the first job has written nothing to the forge', async () => {
        await expectNothingPushed();
        expect(await repository.commentsByProctor(pr.number)).toEqual([]);
      });

      const newWorkflow = [
        'diff --git a/.github/workflows/new.yml b/.github/workflows/new.yml',
        'new file mode 100644',
        '--- /dev/null',
        '+++ b/.github/workflows/new.yml',
        '@@ -0,0 +1 @@',
        '+on: push\n',
      ].join('\n');

      test.each([
        [
          'is about another PR',
          'run.json',
          (run) => run.replace(/"pr_number": \d+/, '"pr_number": 9'),
          'not about pull request #1',
        ],
        [
          'is about another commit',
          'run.json',
          (run) => run.replaceAll(pr.head.sha, pr.base.sha),
          'it is about commit',
        ],
        [
          'adds a workflow',
          'patches/t-001.patch',
          (patch) => patch + newWorkflow,
          '.github/workflows/new.yml',
        ],
      ])('a folder that now %s is refused', async (_how, file, change, reason) => {
        const tampered = temporaryDirectory();
        cpSync(artifacts, tampered, { recursive: true });
        const path = join(tampered, 'proctor-run', file);
        writeFileSync(path, change(readFileSync(path, 'utf8')));

        const { code, log } = await runWorkflow(repository, {
          workflow: publishOnly,
          artifacts: tampered,
          ...trigger,
        });

        expect(log).toMatch(new RegExp(`::error.*The run folder is refused: .*${reason}`));
        expect(code).toBe(1);
        await expectNothingPushed();
      });
    });
  });

  test('matrix.yml gives one fix PR for two legs that share a failure', async () => {
    const scripts = {
      'test:unit': 'node --test test/cart.test.js test/tax.test.js',
      'test:integration': 'node --test test/cart.test.js test/shipping.test.js',
    };
    const { repository, pr } = await gitea.host(
      makeShop({
        'package.json': JSON.stringify({ type: 'module', scripts }),
        '.pr-test.yml': `fixer_command: ${shopFixer().command}\n`,
      }),
    );
    const trigger = await triggers.pull_request(repository, pr);

    const { log, outputs } = await runWorkflow(repository, {
      workflow: exampleWorkflow('matrix.yml'),
      ...trigger,
    });

    expect(log).toMatch(/Publish.*Job succeeded/);
    expect(JSON.parse(outputs['fix-pr-ref'])).toMatchObject({
      covers: ['integration-t-001', 'integration-t-002', 'unit-t-001'],
      unfixed: [],
    });
    const [, ...fixPrs] = await repository.pullRequests();
    expect(fixPrs).toMatchObject([{ head: { ref: branchFor(pr) }, draft: false }]);
    const clone = await repository.clone(branchFor(pr));
    expect(clone.git('rev-list', '--count', `${pr.head.sha}..`)).toBe('2');
    expect(passingTests(clone)).toEqual(PASSING_ONCE_FIXED);
    expect(await repository.commentsByProctor(pr.number)).toEqual([
      expect.stringContaining('PRoctor fixed all 3 failures.'),
    ]);
  });

  test("after-ci.yml starts from another workflow's JUnit report", async () => {
    const { repository, pr } = await hostShopWithFixerCommand();
    const { path: artifacts } = new Project(temporaryDirectory()).write({
      'test-results/junit.xml': runShopTests(await repository.clone('feature'), 'junit'),
    });
    const workflow_run = {
      event: 'pull_request',
      conclusion: 'failure',
      head_sha: pr.head.sha,
      head_branch: pr.head.ref,
      head_repository: pr.head.repo,
      pull_requests: [pr],
    };

    const { code, log } = await runWorkflow(repository, {
      workflow: exampleWorkflow('after-ci.yml'),
      event: { name: 'workflow_run', payload: { action: 'completed', workflow_run } },
      checkout: 'main',
      artifacts,
    });

    await expectFixPr(repository, pr, branchFor(pr), log);
    expect(code).toBe(0);
  });
});

function branchFor(pr) {
  return `fix-${pr.number}-${pr.head.sha.slice(0, 7)}`;
}

/** All that the shop's author should find after a run. The log explains a missing fix PR. */
async function expectFixPr(repository: HostedRepository, pr, branch: string, log: string) {
  const fixPr = (await repository.pullRequests()).find(({ head }) => head.ref === branch);
  if (!fixPr) throw new Error(`No pull request from ${branch}:\n${log}`);
  expect(fixPr).toMatchObject({
    title: `fix: PRoctor failures for #${pr.number}`,
    base: { ref: 'feature' },
    state: 'open',
  });

  const clone = await repository.clone(branch);
  expect(clone.git('log', '--reverse', '--format=%s', `${pr.head.sha}..`).split('\n')).toEqual([
    expect.stringMatching(/^fix\(t-001\): /),
    expect.stringMatching(/^fix\(t-003\): /),
  ]);
  expect(passingTests(clone)).toEqual(PASSING_ONCE_FIXED);
  expect(await repository.branches()).toMatchObject({ main: pr.base.sha, feature: pr.head.sha });

  const comments = await repository.commentsByProctor(pr.number);
  expect(comments).toHaveLength(1);
  const ref = JSON.parse(/FixPRRef[^`]*```json\n([^`]*)```/.exec(comments[0])[1]);
  expect(ref).toEqual({
    number: fixPr.number,
    url: fixPr.html_url,
    branch,
    covers: ['t-001', 't-003'],
    unfixed: ['t-002'],
  });
  return { fixPr, ref };
}
