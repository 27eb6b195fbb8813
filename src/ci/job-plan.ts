import type { Check } from '../checks/check.js';
import type { Files } from '../shell/files.js';
import { isProctorStep } from './actions.js';
import { checksIn, has, isSafe, trustingDependencies, type Script } from './adoption.js';
import { decideSteps, type Decision } from './decisions.js';
import { isUnresolved } from './expressions.js';
import type { Step } from './jobs.js';
import { buildsBeforeTests, checksOf, testStepsOf } from './read-ci.js';

/** What PRoctor runs again of the job that it is a step of. */
export interface JobPlan {
  checks: Check[];
  tests: Script[];
  /** Whether the tests had run when the step failed. */
  testsRanFirst: boolean;
  /** The steps that build what the tests read. */
  builds: Script[];
  /** The steps that might fail with a fix, and that it cannot run. */
  unchecked: { step: string; reason: string }[];
  /** Absent when the forge did not say which step failed. */
  failed?: { title: string; kind: Decision['kind']; reason: string; installs?: boolean };
}

export interface JobFacts {
  failedTitle?: string;
  /** The names of the variables that PRoctor's own step has. */
  variables: ReadonlySet<string>;
}

/** The runner's own steps, which no workflow lists. */
const RUNNER_STEP = /^(Set up (job|runner)|Initialize containers|Pre |Pull |Build \S+@)/;
const STARTS_SERVER = /(?<![&>|])&\s*($|[^&>\d])/m;

export function planJob(steps: readonly Step[], files: Files, facts: JobFacts): JobPlan {
  const { failedTitle, variables } = facts;
  const own = steps
    .filter((step) => !isProctorStep(step))
    .map((step) => withVariables(step, variables));
  // Of several steps with that title, some may never have run, and so must not be run whole.
  const titled = own.filter(({ title }) => title === failedTitle);
  const decisions = decideSteps(own, files).map((decision) =>
    adoptInJob(decision, files, titled.length === 1 && decision.step.title === failedTitle),
  );
  const lastTest = decisions.findLastIndex(({ tests }) => tests);
  return {
    checks: checksOf([decisions]),
    tests: testStepsOf(decisions),
    testsRanFirst: lastTest < decisions.findIndex(({ step }) => step.title === failedTitle),
    builds: buildsBeforeTests(decisions),
    unchecked: decisions.flatMap((decision) => {
      const { step, reason, tests, checks } = decision;
      if (mightCheck(decision)) return { step: step.name, reason };
      const isAdopted = tests !== undefined || checks.length > 0;
      return isAdopted && lacksVariable(step, variables)
        ? { step: step.name, reason: 'It runs without a variable that only CI knows.' }
        : [];
    }),
    failed: failedTitle === undefined ? undefined : failedAmong(decisions, failedTitle),
  };
}

function lacksVariable({ env }: Step, variables: ReadonlySet<string>): boolean {
  return Object.entries(env).some(([name, value]) => isUnresolved(value) && !variables.has(name));
}

/** A secret that PRoctor's step is given too reaches the step's commands through the environment. */
function withVariables(step: Step, variables: ReadonlySet<string>): Step {
  const lacks = lacksVariable(step, variables);
  return { ...step, hasSecret: step.hasSecret && (lacks || isUnresolved(step.run ?? '')) };
}

/**
 * Here a step has the variables and tools that only CI has. And the step that has just failed is a
 * check, whatever it runs, unless running it again could do harm.
 */
function adoptInJob(decision: Decision, files: Files, hasFailed: boolean): Decision {
  const { kind, script } = decision;
  if (!script) return decision;
  // Its known parts alone may not hold the failure.
  const whole = hasFailed && has(script, 'unknown') ? trustingDependencies(script) : undefined;
  if (whole && isSafe(whole)) {
    if (has(whole, 'test'))
      return { ...decision, kind: kind === 'check' ? kind : 'test', tests: whole };
    if (kind === 'check') return { ...decision, checks: [whole], script: whole };
  }
  if (kind !== 'uncovered') return decision;
  if (has(script, 'test') && isSafe(script)) return { ...decision, kind: 'test', tests: script };
  if (hasFailed && STARTS_SERVER.test(script.run)) return { ...decision, kind: 'setup' };
  const mayRunWhole = hasFailed && !has(script, 'publishes', 'unsafe', 'install');
  const checks = mayRunWhole ? [script] : checksIn(script, files);
  return checks.length > 0 ? { ...decision, kind: 'check', checks } : decision;
}

function mightCheck({ kind, step, script }: Decision): boolean {
  if (kind !== 'uncovered' || step.excluded) return false;
  if (!script) return !/codecov|coveralls/i.test(step.uses ?? '');
  const isIdle = script.roles.every((role) => role.kind === 'harmless');
  return !isIdle && !has(script, 'publishes') && !STARTS_SERVER.test(script.run);
}

/** Several steps have one title in a composite action, and any of them may be the one. */
function failedAmong(decisions: readonly Decision[], title: string): JobPlan['failed'] {
  const candidates = decisions.filter(({ step }) => step.title === title);
  const [decision] = (['test', 'check', 'uncovered', 'setup'] as const).flatMap((kind) =>
    candidates
      .filter((one) => (one.tests ? 'test' : one.kind) === kind)
      .map(({ reason, script }) => ({
        title,
        kind,
        reason,
        ...(script && has(script, 'install') && { installs: true }),
      })),
  );
  return decision ?? (RUNNER_STEP.test(title) ? { title, kind: 'setup', reason: '' } : undefined);
}
