import { join } from 'node:path';
import type { Check as CiCheck } from '../checks/check.js';
import { findChecks } from '../ci/find-checks.js';
import type { Ci } from '../ci/read-ci.js';
import { withSuites } from '../ci/test-coverage.js';
import { configSchema, type Config } from '../formats/config.js';
import { UserError } from '../formats/user-error.js';
import { detectSuites } from '../runners/detect.js';
import type { Suite } from '../runners/suite.js';
import { filesIn } from '../shell/files.js';
import { findCheckout, type Checkout } from '../workspace/checkout.js';
import { projectFolderOf, readProject } from '../runners/project-folder.js';
import { checksOn, type Check } from './doctor/check.js';
import { ciStepsOf, describeChecks, type CiStep } from './doctor/ci-checks.js';
import { checkFixer, checkModels } from './doctor/model-checks.js';
import { checkDependencies, checkGit, checkSuites, checkTools } from './doctor/project-checks.js';
import { checkWorkflows } from './doctor/workflow-checks.js';
import { readWorkflows } from './doctor/workflow-files.js';
import type { Invocation } from './invocation.js';

export interface Examination {
  /** Whether no check found a problem. */
  ok: boolean;
  suites: Pick<Suite, 'name' | 'directory' | 'command'>[];
  checks: Check[];
  /** The commands that a run would check, and what it does with each step of CI. */
  ci: { checks: Pick<CiCheck, 'name' | 'directory' | 'run'>[]; steps: CiStep[] };
}

/** Says what a run would find. It runs none of the project's code, and uses the network only if `online`. */
export async function doctor(request: Invocation & { online?: boolean }): Promise<Examination> {
  const { cwd, env, signal, modelAccess, online = false } = request;
  const checkout = await findCheckout(cwd, env, signal);
  const { directory, config, suites, ci, checks: ofProject } = await examineProject(checkout);
  const checks = [
    ...(await checkGit(checkout)),
    ...ofProject,
    ...describeChecks(ci, checkout.root, env),
    ...checkTools({ ...checkout, directory }, suites, env),
    ...checkDependencies(checkout.root, suites),
    checkFixer(config, modelAccess, online),
    ...(online ? await checkModels(config, request) : []),
    ...checkWorkflows(readWorkflows(checkout.root)),
  ];
  return {
    ok: checks.every(({ status }) => status !== 'problem'),
    suites: suites.map(({ name, directory, command }) => ({ name, directory, command })),
    checks,
    ci: {
      checks: ci.checks.map(({ name, directory, run }) => ({ name, directory, run })),
      steps: ciStepsOf(ci),
    },
  };
}

/** A bad config is one finding among others, not the end of the examination. */
async function examineProject(
  checkout: Checkout,
): Promise<{ directory: string; config: Config; suites: Suite[]; ci: Ci; checks: Check[] }> {
  const { ok, warning, problem } = checksOn('config');
  try {
    const { directory, config, warnings } = await readProject(checkout);
    const suites = detectSuites(checkout.root, directory, config);
    const ofConfig = warnings.length > 0 ? warnings.map(warning) : [ok('No faults.')];
    const ofSuites = checkSuites(suites, join(checkout.root, directory));
    const files = filesIn(checkout.root);
    const found = findChecks(files, { config, directory });
    const ci = { ...found, steps: withSuites(found.steps, suites, files) };
    return {
      directory,
      config,
      suites,
      ci,
      checks: [...ofConfig, ...ofSuites],
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const directory = projectFolderOf(checkout);
    return {
      directory,
      config: configSchema.parse({}),
      suites: [],
      ci: { checks: [], testSteps: [], steps: [] },
      checks: [problem(error.message)],
    };
  }
}
