import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { parse, stringify } from 'yaml';
import { builtEntry } from './built.js';
import { cleanEnv, PROJECT_ROOT } from './environment.js';
import { GITEA_PROBES, GITEA_URL, type HostedRepository } from './gitea.js';
import { Project } from './project.js';
import { temporaryDirectory } from './temporary.js';

/** For `describeWith`. */
export const ACT_PROBES = ['act', 'node24', ...GITEA_PROBES];

/** GitHub's own actions cannot be fetched here. Artifacts are folders in $ARTIFACTS. */
const STAND_INS = {
  'actions/setup-node@v7': 'node --version',
  'actions/upload-artifact@v7': 'cp -R "${{ inputs.path }}" "$ARTIFACTS/${{ inputs.name }}"',
  // As in the real one, artifacts get a folder each only when there are several.
  'actions/download-artifact@v8': `
    set -- "$ARTIFACTS"/\${{ inputs.name || inputs.pattern }}
    [ $# -eq 1 ] || mkdir "\${{ inputs.path }}"
    cp -R "$@" "\${{ inputs.path }}"`,
};

/** One of examples/workflows, as data. */
export function exampleWorkflow(name: string) {
  return parse(readFileSync(join(PROJECT_ROOT, 'examples/workflows', name), 'utf8'));
}

export interface WorkflowRun {
  workflow: object;
  event: { name: string; payload: object };
  /** What actions/checkout gives for this event. */
  checkout: string;
  /** The folder that holds the artifacts, one folder each. */
  artifacts?: string;
  /** A scripted model server. Without one there is no key. */
  model?: { url: string; apiKey: string };
}

/** What `runWorkflow` needs for each way to start PRoctor on a pull request. */
export const triggers = {
  pull_request: async (_repository: HostedRepository, pr) => ({
    event: { name: 'pull_request', payload: { action: 'opened', pull_request: pr } },
    checkout: pr.head.ref,
  }),
  issue_comment: async (repository: HostedRepository, pr, body = '/proctor fix') => {
    const comment = await repository.api('POST', `/issues/${pr.number}/comments`, { body });
    const issue = await repository.api('GET', `/issues/${pr.number}`);
    return {
      event: { name: 'issue_comment', payload: { action: 'created', issue, comment } },
      checkout: 'main',
    };
  },
  workflow_dispatch: async (_repository: HostedRepository, pr) => ({
    event: { name: 'workflow_dispatch', payload: { inputs: { 'pr-number': `${pr.number}` } } },
    checkout: 'main',
  }),
};

/** Runs a workflow with act, always inside Gitea's network: act's defaults reach for the internet. */
export async function runWorkflow(repository: HostedRepository, run: WorkflowRun) {
  const { network, tokens } = repository.gitea;
  const checkout = await repository.clone(run.checkout, '--depth=1');
  const { path: scratch } = new Project(temporaryDirectory()).write({
    'workflow.yml': stringify(run.workflow),
    'event.json': JSON.stringify({
      ...run.event.payload,
      repository: await repository.api('GET', ''),
      sender: { login: 'author' },
    }),
  });
  const variables = {
    GITHUB_REPOSITORY: repository.name,
    GITHUB_SERVER_URL: GITEA_URL,
    GITHUB_API_URL: `${GITEA_URL}/api/v1`,
    GITHUB_GRAPHQL_URL: `${GITEA_URL}/api/graphql`,
    ARTIFACTS: run.artifacts ?? temporaryDirectory(),
    ...(run.model && { ANTHROPIC_BASE_URL: run.model.url }),
  };
  const secrets = {
    GITHUB_TOKEN: tokens['proctor-bot'],
    ...(run.model && { ANTHROPIC_API_KEY: run.model.apiKey }),
  };
  const { actions, nodeFolder } = (runner ??= prepareRunner());

  const { code, stdout, stderr } = await network.start(
    [
      ...['act', run.event.name, '--actor=author'],
      ...[`--workflows=${scratch}/workflow.yml`, `--eventpath=${scratch}/event.json`],
      ...['--platform=ubuntu-latest=-self-hosted', '--no-cache-server', '--action-offline-mode'],
      ...flags('env', variables),
      ...flags('secret', secrets),
      ...flags('local-repository', actions),
    ],
    {
      cwd: checkout.path,
      env: {
        // Whatever `runs.using` says, act starts the first node on the PATH.
        PATH: [nodeFolder, cleanEnv.PATH].join(delimiter),
        HOME: scratch,
        ACT_DISABLE_VERSION_CHECK: '1',
        DOCKER_HOST: `unix://${scratch}/none.sock`,
      },
    },
  );
  const log = stripVTControlCharacters(stdout + stderr);
  const set = log.matchAll(/::set-output:: ([\w-]+)=(.*)/g);
  return { code, log, outputs: Object.fromEntries([...set].map((match) => match.slice(1))) };
}

let runner: ReturnType<typeof prepareRunner> | undefined;

function prepareRunner() {
  const proctor = temporaryDirectory();
  cpSync(join(PROJECT_ROOT, 'action.yml'), join(proctor, 'action.yml'));
  cpSync(dirname(builtEntry('action')), join(proctor, 'dist/action'), { recursive: true });

  const nodeFolder = temporaryDirectory();
  symlinkSync(join(PROJECT_ROOT, '.tools/bin/node24'), join(nodeFolder, 'node'));

  const standIns = Object.entries(STAND_INS).map(([name, script]) => [name, actionOf(script)]);
  return { nodeFolder, actions: { ...Object.fromEntries(standIns), 'OWNER/proctor@v1': proctor } };
}

function actionOf(script: string) {
  const action = stringify({
    inputs: { name: {}, path: {}, pattern: {} },
    runs: { using: 'composite', steps: [{ shell: 'sh', run: script }] },
  });
  return new Project(temporaryDirectory()).write({ 'action.yml': action }).path;
}

function flags(flag: string, values: Record<string, string>) {
  return Object.entries(values).map(([name, value]) => `--${flag}=${name}=${value}`);
}
