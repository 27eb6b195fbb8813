import { posix } from 'node:path';
import { inWords } from '../formats/text.js';
import { checkerFor } from '../checks/catalog.js';
import { isCommand } from '../languages/index.js';
import { textOf } from '../shell/command.js';
import { isOutside, type Files } from '../shell/files.js';
import { onOneLine } from '../shell/read.js';
import { shellWords } from '../workspace/shell-words.js';
import { commandOfAction, isSetUpAction } from './actions.js';
import {
  checksIn,
  comparesTree,
  examine,
  has,
  isCheck,
  isSafe,
  without,
  type Examined,
} from './adoption.js';
import { isUnresolved } from './expressions.js';
import type { Step } from './jobs.js';

/** What PRoctor does with a step. */
export interface Decision {
  step: Step;
  kind: 'check' | 'test' | 'setup' | 'uncovered';
  /** One sentence. */
  reason: string;
  checks: Examined[];
  /** Its tests, where they are safe to run. */
  tests?: Examined;
  /** All of the step, where it is shell code that could be read. */
  script?: Examined;
}

const VARIABLE = /\$\{?([A-Za-z_]\w*)(?![\w]|:?[-=+])/g;
const EVERYWHERE = /^(HOME|PATH|PWD|CI|USER|SHELL|TMPDIR|PIPESTATUS|BASH_\w+)$/;

/** A decision for each step of one job. */
export function decideSteps(steps: readonly Step[], files: Files): Decision[] {
  const decisions = steps.map((step) => decide(step, files));
  for (const [index, decision] of decisions.entries()) {
    const earlier = decisions.slice(0, index).findLast(({ step }) => !step.excluded);
    const joined = earlier && withGenerator(earlier, decision, files);
    if (!earlier || !joined) continue;
    const reason = `With the step before it, it regenerates files and compares the tree.`;
    Object.assign(decision, { kind: 'check', reason, checks: [joined] });
    if (earlier.kind === 'check') continue;
    Object.assign(earlier, { kind: 'check', reason: 'It is the generator for the next step.' });
  }
  return decisions;
}

function decide(step: Step, files: Files): Decision {
  const answer = (kind: Decision['kind'], reason: string): Decision => ({
    step,
    kind,
    reason,
    checks: [],
  });
  if (step.excluded) return answer('uncovered', step.excluded);
  const mapped = step.uses === undefined ? undefined : commandOfAction(step.uses, step.with);
  if (step.uses !== undefined && !mapped) {
    return isSetUpAction(step.uses)
      ? answer('setup', 'It prepares the job.')
      : answer('uncovered', `PRoctor knows no command for \`${step.uses.replace(/@.*/, '')}\`.`);
  }
  const run = (mapped?.run ?? step.run ?? '').trim();
  const directory = mapped ? posix.join(mapped.directory ?? '.', '.') : step.directory;
  const shell = mapped ? undefined : step.shell;
  const env = Object.fromEntries(
    Object.entries(step.env).filter(([, value]) => !isUnresolved(value)),
  );
  if (step.hasSecret) return answer('uncovered', 'It uses a secret.');
  if (isUnresolved(run + directory))
    return answer('uncovered', 'It holds an expression whose value only CI knows.');
  if (!/^(ba)?sh( -[\w -]*\{0\})?$/.test(shell ?? 'bash'))
    return answer('uncovered', `Its shell is ${shell ?? ''}.`);
  if (
    isOutside(directory) ||
    (directory !== '.' &&
      files.find(`${directory}/*`).length + files.find(`${directory}/*/*`).length === 0)
  ) {
    return answer('uncovered', `The repository has no folder ${directory}.`);
  }
  const script = examine({ run, directory, shell, env }, files);
  return { step, script, ...decideScript(script, files) };
}

function decideScript(script: Examined, files: Files): Omit<Decision, 'step' | 'script'> {
  const found = checksIn(script, files);
  const checks = found.filter((check) => whyOnlyInCi(check) === undefined);
  const rest =
    has(script, 'test') && !has(script, 'publishes')
      ? without(script, files, (part) => has(part, 'install', 'unsafe'))
      : undefined;
  const tests = rest && has(rest, 'test') && isSafe(rest) && !whyOnlyInCi(rest) ? rest : undefined;
  if (checks.length > 0) {
    const isWhole = checks[0] === script;
    const parts = checks.map(({ run }) => `\`${onOneLine(run)}\``).join(', ');
    const reason = isWhole
      ? `It runs ${toolsOf(script)}.`
      : `Of this step, PRoctor checks ${parts}.`;
    return { kind: 'check', reason, checks, tests };
  }
  if (tests) return { kind: 'test', reason: 'It runs tests.', checks, tests };

  const isSetUp = script.roles.every(
    (role) =>
      role.kind === 'install' ||
      role.kind === 'harmless' ||
      (role.kind === 'unsafe' && /installs|as root/.test(role.reason)),
  );
  if (isSetUp && !comparesTree(script) && has(script, 'install', 'unsafe'))
    return { kind: 'setup', reason: 'It prepares the job.', checks };
  return { kind: 'uncovered', reason: whyUncovered(found[0] ?? script), checks };
}

function whyUncovered(script: Examined): string {
  const [obstacle] = (['publishes', 'unsafe', 'unknown'] as const).flatMap((kind) =>
    script.roles.flatMap((role) => (role.kind === kind ? role.reason : [])),
  );
  if (obstacle !== undefined) return obstacle;
  if (has(script, 'check', 'test'))
    return whyOnlyInCi(script) ?? 'Its check cannot be run without the rest of it.';
  return has(script, 'comparison')
    ? 'It compares the tree, but no known generator comes before.'
    : 'It reaches no known checker.';
}

/** An earlier step or the runner may have set a variable, or installed another platform's tools. */
function whyOnlyInCi({ run, commands }: Examined): string | undefined {
  const words = commands
    .filter(({ via, isStatic }) => via.length === 0 && !isStatic)
    .flatMap(({ launch, args }) => [...launch, ...args]);
  const missing = [...words.join(' ').matchAll(VARIABLE)]
    .map(([, name = '']) => name)
    .find(
      (name) =>
        !EVERYWHERE.test(name) &&
        !new RegExp(`\\b${name}=|\\b(for|read( -r)?) ${name}\\b`).test(run),
    );
  if (missing !== undefined) return `It needs $${missing}, which only CI sets.`;
  const isCross = commands.some((command) => isCommand('crossBuild', textOf(command)));
  return isCross ? 'It builds for a target that CI installs.' : undefined;
}

function toolsOf({ commands, roles }: Examined): string {
  const names = commands.flatMap((command, index) => {
    if (roles[index]?.kind === 'comparison') return 'a comparison of the tree';
    return roles[index]?.kind === 'check' ? (checkerFor(command)?.name ?? command.program) : [];
  });
  return inWords(new Set(names));
}

/** A step that only compares the tree, joined with the step that wrote to it. */
function withGenerator(earlier: Decision, later: Decision, files: Files): Examined | undefined {
  if (!earlier.script || !later.script) return undefined;
  // A program of the project's own may hide the comparison: `make generate`, then `make diffcheck`.
  const isNamedPair = /\bgen(erate)?\b/.test(earlier.script.run) && /diff/.test(later.script.run);
  if (later.kind === 'uncovered' ? !comparesTree(later.script) : !isNamedPair) return undefined;
  const generator = without(earlier.script, files, (part) => has(part, 'install', 'unsafe'));
  const { directory, env, run } = later.script;
  const path = posix.relative(`/${directory}`, `/${generator.directory}`);
  const first =
    path === '' && !/\b(cd|exit)\b/.test(generator.run)
      ? generator.run
      : `(\ncd ${shellWords([path || '.'])}\n${generator.run}\n)`;
  const joined = examine(
    { ...later.script, run: `${first}\n${run}`, env: { ...generator.env, ...env } },
    files,
  );
  return isCheck(joined) && !whyOnlyInCi(joined) ? joined : undefined;
}
