import type { Adapter } from '../../probes/adapter.js';
import { readLogs } from '../../probes/event-log.js';
import { fileArgument, nameFilter } from '../../probes/target.js';
import { SCRIPT } from './extensions.js';

const PRELOAD = String.raw`
if (runtime.startedAs(/\/(\.bin\/vitest|vitest\/vitest\.mjs)$/) && !['bench', 'list'].includes(process.argv[2])) {
  const targets = runtime.enter('vitest');
  const pattern = targets && runtime.namePattern(targets);
  runtime.editArguments((given) => {
    let args = runtime.without(given, ['--watch', '-w', '-u', '--update'], ['--bail']);
    if (targets) {
      args = runtime.without(args, ['--passWithNoTests', '--coverage', '--coverage.enabled']);
      args.push('--passWithNoTests', '--coverage.enabled=false', ...new Set(targets.map(({ file }) => file)));
    }
    if (pattern) args = [...runtime.without(args, [], ['-t', '--testNamePattern']), '--testNamePattern=' + pattern];
    if (!args.some((arg) => arg.startsWith('--reporter'))) args.push('--reporter=default');
    args.push('--bail=0', '--reporter=' + runtime.own('vitest-reporter.mjs'));
    return runtime.plan().updateSnapshots ? [...args, '--update'] : args;
  });
}`;

/** Vitest 3 and later call the `onTest…` methods, and earlier versions only `onFinished`. */
const REPORTER = String.raw`
import runtime from './runtime.cjs';

const titlesOf = (task) => (!task || task.filepath ? [] : [...titlesOf(task.suite), task.name]);
const locationOf = (task) => {
  const { filepath, projectName } = task.file ?? task;
  return { file: filepath, group: projectName || undefined, titles: titlesOf(task), line: task.location?.line };
};
const describe = (errors = []) => errors.map((error) => [runtime.describe(error), error.diff ?? ''].join('\n')).join('\n');

// A worker may die before its word that the file has started arrives, and then there is no result.
const isUnfinished = (file) => file.mode === 'queued' || (file.result?.state ?? file.mode) === 'run';

function logTask(task) {
  const { state, errors } = task.result ?? {};
  if (!task.tasks) {
    const status = state === 'fail' || (state === 'pass' && !task.fails) ? state : 'skipped';
    return runtime.log('result', { ...locationOf(task), status, message: describe(errors) });
  }
  task.tasks.forEach(logTask);
  if (errors?.length) runtime.log('result', { ...locationOf(task), titles: [], status: 'fail', message: describe(errors) });
}

export default class {
  logged = new Set();
  logFile(file) {
    if (this.logged.has(file.id)) return;
    this.logged.add(file.id);
    runtime.log('stop', locationOf(file));
    if (!isUnfinished(file)) return logTask(file);
    const message = 'The runner stopped early: the process that ran this file ended before its tests did.';
    runtime.log('result', { ...locationOf(file), status: 'fail', message });
  }
  onTestModuleQueued({ task }) { runtime.log('start', locationOf(task)); }
  onTestCaseReady({ task }) { runtime.log('start', locationOf(task)); }
  onTestCaseResult({ task }) { runtime.log('stop', locationOf(task)); }
  onTestModuleEnd({ task }) { this.logFile(task); }
  onTestRunEnd(modules) { this.onFinished(modules.map(({ task }) => task)); }
  onFinished(files = []) {
    for (const file of files) this.logFile(file);
    runtime.log('end');
  }
}`;

export const vitest: Adapter = {
  name: 'vitest',
  invocation: /^vitest( (?!bench|list)|$)/,
  files: {
    fixture: [`vitest[.-]setup*.${SCRIPT}`],
    runner_config: ['vitest.{config,workspace,projects}.*', 'vitest.*.config.*'],
  },
  detect: (folder) => (folder.dependsOn('vitest') ? 'npx --no-install vitest run' : undefined),
  instrument: () => ({ preload: PRELOAD, files: { 'vitest-reporter.mjs': REPORTER } }),
  read: (run) => readLogs('vitest', run),
  rerun: (target) => ({
    program: 'npx vitest',
    selection: [
      // Outside CI, a project's plain `vitest` would wait for changes and never exit.
      '--run',
      ...fileArgument(target),
      // Vitest 5 joins a test's titles with ` > `, and earlier versions with a space.
      ...nameFilter('-t', target, ' (> )?'),
    ],
  }),
};
