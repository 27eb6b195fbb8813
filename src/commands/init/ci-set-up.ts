import { has } from '../../ci/adoption.js';
import type { Decision } from '../../ci/decisions.js';
import { isUnresolved, resolve } from '../../ci/expressions.js';
import type { Tool } from '../../languages/toolchain.js';
import { checksOrTests, type CiJob } from './choose-jobs.js';
import type { WorkflowChoices } from './templates.js';

const NO_TOOLCHAIN = /checkout|cache|artifact/i;
/** These cache unless they are told not to. */
const CACHE_OFF: [RegExp, object][] = [
  [/^actions\/setup-node@(?!v[1-4]\b)/, { 'package-manager-cache': false }],
  [/^(actions\/setup-go|actions-rust-lang\/setup-rust-toolchain)@/, { cache: false }],
  [/^astral-sh\/setup-uv@/, { 'enable-cache': false }],
  [/^gradle\/actions\/setup-gradle@/, { 'cache-disabled': true }],
  [/^oven-sh\/setup-bun@/, { 'no-cache': true }],
];
/** An argument by which an installer takes the project itself, or its list of dependencies. */
const PROJECT_ARGUMENT = /^(\.|-[er]|--(editable|requirement|group))/;

/**
 * The toolchain, services and variables of the first job that runs tests, as on its first Linux
 * leg. That workflow checks out the default branch, so it leaves the project's own installs to
 * PRoctor. Of the `needed` tools, those that the job's steps do not name are added.
 */
export function setUpFromCi(
  jobs: readonly CiJob[],
  needed: readonly Tool[],
): Pick<WorkflowChoices, 'toolSteps' | 'jobSettings'> | undefined {
  const legs = jobs.flatMap(({ written, legs }) => legs.map((leg) => ({ ...leg, written })));
  const leg =
    legs.find(({ decisions }) => decisions.some(runsTests)) ??
    legs.find(({ decisions }) => decisions.some(checksOrTests));
  if (!leg) return undefined;
  const { decisions, matrix, written } = leg;
  const toolSteps = decisions.slice(0, decisions.findLastIndex(checksOrTests)).flatMap(toolStep);
  const missing = needed
    .filter((tool) => !isAmong(JSON.stringify(toolSteps), tool))
    .flatMap(({ steps }) => steps);

  const services = resolve(written.services, { matrix });
  const env = withoutUnknown(decisions.find(runsTests)?.step.env ?? {});
  return {
    // A command installs into the toolchain that the actions before it have set up.
    toolSteps: [
      ...missing.filter((step) => 'uses' in step),
      ...toolSteps,
      ...missing.filter((step) => 'run' in step),
    ],
    jobSettings: {
      ...(services !== undefined && !isUnresolved(JSON.stringify(services)) && { services }),
      ...(Object.keys(env).length > 0 && { env }),
    },
  };
}

function isAmong(setUp: string, { program, steps }: Tool): boolean {
  const names = steps.map((step) => ('uses' in step ? step.uses.replace(/@.*/, '@') : step.run));
  return new RegExp(`\\b${program}\\b`).test(setUp) || names.some((name) => setUp.includes(name));
}

function runsTests({ script }: Decision): boolean {
  return script !== undefined && has(script, 'test');
}

function toolStep({ kind, step, script }: Decision): object[] {
  const { uses, run, directory } = step;
  if (kind !== 'setup' || directory !== '.') return [];
  if (script) {
    const installsProject =
      has(script, 'install') ||
      script.commands.some(({ args }) => args.some((arg) => PROJECT_ARGUMENT.test(arg)));
    return installsProject ? [] : [{ run: run?.trim() }];
  }
  if (uses === undefined || NO_TOOLCHAIN.test(uses)) return [];
  const lacksInput = Object.entries(step.with).some(
    ([name, value]) => isUnresolved(value) && !/token|cache/i.test(name),
  );
  if (lacksInput) return [];
  const inputs = {
    ...Object.fromEntries(
      Object.entries(withoutUnknown(step.with)).filter(([name]) => !name.includes('cache')),
    ),
    ...CACHE_OFF.find(([action]) => action.test(uses))?.[1],
  };
  return [{ uses, ...(Object.keys(inputs).length > 0 && { with: inputs }) }];
}

/** Secrets stay behind, with all else that only a run can tell. */
function withoutUnknown(values: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => !isUnresolved(value)));
}
