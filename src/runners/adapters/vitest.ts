import type { Adapter } from '../adapter.js';
import { readLogs } from '../probes/event-log.js';
import { fileArgument, nameFilter } from '../target.js';
import { JAVASCRIPT_FILES, SCRIPT } from './javascript.js';

const PRELOAD = String.raw`
if (kit.startedAs(/\/(\.bin\/vitest|vitest\/vitest\.mjs)$/) && !['bench', 'list'].includes(process.argv[2])) {
  const targets = kit.enter('vitest');
  const pattern = targets && kit.namePattern(targets);
  let args = kit.without(process.argv, ['--watch', '-w', '-u', '--update'], ['--bail']);
  if (targets) {
    args = kit.without(args, ['--passWithNoTests', '--coverage', '--coverage.enabled']);
    args.push('--passWithNoTests', '--coverage.enabled=false', ...new Set(targets.map(({ file }) => file)));
  }
  if (pattern) args = [...kit.without(args, [], ['-t', '--testNamePattern']), '--testNamePattern=' + pattern];
  if (!args.some((arg) => arg.startsWith('--reporter'))) args.push('--reporter=default');
  args.push('--bail=0', '--reporter=' + kit.own('vitest-reporter.mjs'));
  process.argv = kit.plan().updateSnapshots ? [...args, '--update'] : args;
}`;

/** Vitest 3 and later call the `onTest…` methods, and earlier versions only `onFinished`. */
const REPORTER = String.raw`
import kit from './kit.cjs';

const titlesOf = (task) => (!task || task.filepath ? [] : [...titlesOf(task.suite), task.name]);
const subjectOf = (task) => {
  const { filepath, projectName } = task.file ?? task;
  return { file: filepath, group: projectName || undefined, titles: titlesOf(task), line: task.location?.line };
};
const describe = (errors = []) => errors.map((error) => [kit.describe(error), error.diff ?? ''].join('\n')).join('\n');

function logTask(task) {
  const { state, errors } = task.result ?? {};
  if (!task.tasks) {
    const status = state === 'fail' || (state === 'pass' && !task.fails) ? state : 'skipped';
    return kit.log('result', { ...subjectOf(task), status, message: describe(errors) });
  }
  task.tasks.forEach(logTask);
  if (errors?.length) kit.log('result', { ...subjectOf(task), titles: [], status: 'fail', message: describe(errors) });
}

export default class {
  logged = new Set();
  logFile(file) {
    if (this.logged.has(file.id)) return;
    this.logged.add(file.id);
    kit.log('stop', subjectOf(file));
    logTask(file);
  }
  onTestModuleQueued({ task }) { kit.log('start', subjectOf(task)); }
  onTestCaseReady({ task }) { kit.log('start', subjectOf(task)); }
  onTestCaseResult({ task }) { kit.log('stop', subjectOf(task)); }
  onTestModuleEnd({ task }) { this.logFile(task); }
  onTestRunEnd(modules) { this.onFinished(modules.map(({ task }) => task)); }
  onFinished(files = []) {
    for (const file of files) this.logFile(file);
    kit.log('end');
  }
}`;

export const vitest: Adapter = {
  name: 'vitest',
  invocation: /^vitest( (?!bench|list)|$)/,
  files: {
    ...JAVASCRIPT_FILES,
    fixture: [...JAVASCRIPT_FILES.fixture, `vitest[.-]setup*.${SCRIPT}`],
    runner_config: ['vitest.{config,workspace,projects}.*', 'vitest.*.config.*'],
  },
  detect: (folder) => (folder.dependsOn('vitest') ? 'npx --no-install vitest run' : undefined),
  instrument: () => ({ preload: PRELOAD, files: { 'vitest-reporter.mjs': REPORTER } }),
  read: (trial) => readLogs('vitest', trial),
  rerun: (target) => ({
    program: 'npx vitest run',
    selection: [...fileArgument(target), ...nameFilter('-t', target)],
  }),
};
