import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { cleanEnv, PROJECT_ROOT } from './environment.js';
import { pullRequestEvent, type Event } from './github-events.js';
import type { GitHubServer } from './github-server.js';
import { Project } from './project.js';
import { runEntry, startEntry, type Finished } from './run-entry.js';
import { temporaryDirectory } from './temporary.js';

export const ACTION = parse(readFileSync(join(PROJECT_ROOT, 'action.yml'), 'utf8'));

export interface Job {
  /** Defaults to a push to pull request 1. */
  event?: Event;
  inputs?: Record<string, string>;
  env?: Record<string, string>;
  /** Defaults to a shallow clone of `main`, or to an empty folder for `stage: publish`. */
  workspace?: { path: string };
}

/** Starts the action in a new process, for a test of signals or of how the process starts. */
export function startAction(github: GitHubServer, job?: Job) {
  const { start, read } = prepareStep(github, job);
  const { child, finished } = startEntry('action', start);
  return { child, finished: finished.then(read) };
}

export function runAction(github: GitHubServer, job?: Job) {
  const { start, read } = prepareStep(github, job);
  return runEntry('action', start).then(read);
}

/** What a runner gives a step, and what it reads once the step has ended. */
function prepareStep(github: GitHubServer, job: Job = {}) {
  const { event = pullRequestEvent(github.pulls[0]), inputs = {} } = job;
  const workspace =
    job.workspace ??
    (inputs.stage === 'publish'
      ? { path: temporaryDirectory() }
      : github.clone('main', '--depth=1'));
  const files = new Project(temporaryDirectory()).write({
    event: JSON.stringify(event.payload),
    output: '',
    summary: '',
  });
  const given = {
    'github-token': github.token,
    'job-status': 'success',
    matrix: 'null',
    ...inputs,
  };
  const variables = Object.entries<{ default?: string }>(ACTION.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    given[name] ?? input.default ?? '',
  ]);
  const start = {
    args: [],
    cwd: workspace.path,
    env: {
      ...cleanEnv,
      ...github.env,
      ...Object.fromEntries(variables),
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: workspace.path,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: join(files.path, 'event'),
      GITHUB_OUTPUT: join(files.path, 'output'),
      GITHUB_STEP_SUMMARY: join(files.path, 'summary'),
      ...job.env,
    },
  };
  const read = ({ code, log }: Finished) => {
    expect(github.flaws).toEqual([]);
    const outputs = parseOutputs(files.read('output'));
    const ref = JSON.parse(outputs['fix-pr-ref']);
    return { code, log, outputs, ref, summary: files.read('summary') };
  };
  return { start, read };
}

/** Both of the runner's forms. The last value of a name wins. */
function parseOutputs(text: string): Record<string, string> {
  const entries = text.matchAll(/^([\w-]+)(?:=(.*)|<<(.+)\n([^]*?)\n\3)$/gm);
  return Object.fromEntries(
    Array.from(entries, ([, name, line, , block]) => [name, line ?? block]),
  );
}
