import { mayFeedTests, withBuilds } from '../checks/builds.js';
import type { Check } from '../checks/check.js';
import { withUniqueNames } from '../formats/collections.js';
import { textOf, type Command } from '../shell/command.js';
import type { Files } from '../shell/files.js';
import { commandOfAction, isProctorStep } from './actions.js';
import type { Examined, Script } from './adoption.js';
import { decideSteps, type Decision } from './decisions.js';
import { jobsOf, type Job } from './jobs.js';
import { eventOnPullRequest, readWorkflow, workflowPaths } from './workflows.js';

/** What the workflows that a pull request starts ask of it. */
export interface Ci {
  checks: Check[];
  /** The steps that run tests and are safe to run, without their installs. */
  testSteps: (Script & { name: string })[];
  steps: StepCoverage[];
}

export interface StepCoverage extends Pick<Decision, 'kind' | 'reason'> {
  workflow: string;
  job: string;
  name: string;
  /** The commands that must run for it to count as checked, as `keyOf` writes them. */
  needs: string[];
  /** Where its tests run. */
  testFolders?: string[];
  /** The commands that start them. */
  testCommands?: Command[];
}

/** Of a step's decisions in the combinations of a matrix, the first of these is shown. */
const KINDS: Decision['kind'][] = ['check', 'test', 'setup', 'uncovered'];

/** What tells the legs of a matrix apart, and not one check from another. */
const LEG_DETAIL = / (--verbose|\+\S+)|(?<=(version|source|target|release|python)[= ])[\d.]+/g;

export function readCi(files: Files): Ci {
  const steps: StepCoverage[] = [];
  const ofJobs: Decision[][] = [];
  for (const path of workflowPaths(files)) {
    const workflow = readWorkflow(files, path);
    if (!workflow) {
      steps.push({
        workflow: path,
        job: '',
        name: 'the whole file',
        kind: 'uncovered',
        reason: 'It is not a valid workflow.',
        needs: [],
      });
      continue;
    }
    const event = eventOnPullRequest(workflow);
    const shown = new Map<string, { job: string; decision: Decision }>();
    const jobs = event ? jobsOf(files, workflow, { event }) : [];
    // Most combinations of a matrix have the same steps.
    const differing = new Map(jobs.map((job) => [workOfJob(job), job]));
    for (const job of differing.values()) {
      const decisions = decideSteps(job.steps, files).filter(({ step }) => !isProctorStep(step));
      ofJobs.push(decisions);
      for (const decision of decisions) {
        const key = `${job.id} ${decision.step.position}`;
        const earlier = shown.get(key)?.decision;
        if (!earlier || rankOf(decision) < rankOf(earlier))
          shown.set(key, { job: job.id, decision });
      }
    }
    for (const { job, decision } of shown.values()) {
      const { step, kind, reason, checks, tests } = decision;
      steps.push({
        workflow: path,
        job,
        name: step.name,
        kind,
        reason,
        needs: checks.flatMap(workOf),
        testFolders: tests?.commands.map(({ folder }) => folder),
        testCommands: tests?.commands.filter((_, index) => tests.roles[index]?.kind === 'test'),
      });
    }
  }
  return { checks: checksOf(ofJobs), testSteps: testStepsOf(ofJobs.flat()), steps };
}

/** Each check once, however many jobs and combinations run it. */
export function checksOf(jobs: readonly (readonly Decision[])[]): Check[] {
  const named = ({ step, checks, script }: Decision): (Examined & Check)[] =>
    checks.map((check) => {
      const isPart = check !== script && !check.run.includes('\n');
      return { ...check, name: isPart ? check.run : step.name };
    });
  const all = jobs.flatMap((decisions) => withBuilds(decisions.flatMap(named)));
  const feeding = new Set(jobs.flatMap(buildsBeforeTests).map((one) => workOf(one).join('\n')));
  return withUniqueNames(distinct(all)).map((check) => {
    const { name, run, directory, shell, env, commands, builds } = check;
    const feedsTests = feeding.has(workOf(check).join('\n')) || undefined;
    return { name, run, directory, shell, env, commands, builds, feedsTests };
  });
}

export function buildsBeforeTests(job: readonly Decision[]): Examined[] {
  const lastTest = job.findLastIndex(({ tests }) => tests);
  return job
    .slice(0, Math.max(lastTest, 0))
    .flatMap(({ checks }) => checks)
    .filter(mayFeedTests);
}

export function testStepsOf(decisions: readonly Decision[]): Ci['testSteps'] {
  const named = decisions.flatMap(({ step, tests }) =>
    tests ? { ...tests, name: step.name } : [],
  );
  return distinct(named).map(({ name, run, directory, shell, env }) => ({
    name,
    run,
    directory,
    shell,
    env,
  }));
}

/** Scripts are the same when they come down to the same commands in the same folders. */
function distinct<T extends Examined>(scripts: readonly T[]): T[] {
  const first = new Map<string, T>();
  for (const script of scripts) {
    const key = workOf(script).join('\n');
    if (!first.has(key)) first.set(key, script);
  }
  return [...first.values()];
}

export function workOfJob({ id, steps }: Job): string {
  const work = steps.map(({ run, uses = '', with: inputs, directory, shell, env, excluded }) => [
    run,
    commandOfAction(uses, inputs),
    directory,
    shell,
    env,
    excluded,
  ]);
  return JSON.stringify([id, work]);
}

function workOf({ commands, roles }: Examined): string[] {
  return commands.filter((_, index) => roles[index]?.kind !== 'harmless').map(keyOf);
}

export function keyOf(command: Command): string {
  return `${command.folder}: ${textOf(command).replace(LEG_DETAIL, '')}`;
}

function rankOf({ kind, step }: Decision): number {
  return KINDS.indexOf(kind) + (step.excluded ? 1 : 0);
}
