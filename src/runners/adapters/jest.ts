import type { Adapter } from '../adapter.js';
import { readLogs } from '../probes/event-log.js';
import { fileArgument, nameFilter } from '../target.js';
import { JAVASCRIPT_FILES, SCRIPT } from './javascript.js';

const PRELOAD = String.raw`
if (kit.startedAs(/\/(\.bin\/jest|jest(-cli)?\/bin\/jest(\.js)?|(react-scripts|craco(\/dist)?)\/scripts\/test\.js)$/)) {
  const targets = kit.enter('jest');
  const pattern = targets && kit.namePattern(targets);
  let args = kit.without(process.argv, ['--watch', '--watchAll', '-u', '--updateSnapshot'], ['--bail', '-b']);
  if (targets) {
    args = kit.without(args, ['--coverage', '--collectCoverage', '--passWithNoTests'], ['--filter']);
    args.push('--coverage=false', '--passWithNoTests', '--filter=' + kit.own('jest-filter.cjs'));
  }
  if (pattern) args = [...kit.without(args, [], ['-t', '--testNamePattern']), '--testNamePattern=' + pattern];
  if (kit.plan().updateSnapshots) args.push('--updateSnapshot');
  args.push('--bail=0', '--testLocationInResults', '--reporters=default');
  process.argv = [...args, '--reporters=' + kit.own('jest-reporter.cjs')];
}`;

/** Jest 30 wants paths from a filter, and earlier versions want objects. */
const FILTER = String.raw`
const files = require('./kit.cjs').targets('jest').map(({ file }) => file);
module.exports = async () => ({ filtered: [...files, ...files.map((test) => ({ test }))] });`;

const REPORTER = String.raw`
const kit = require('./kit.cjs');
const STATUS = { passed: 'pass', failed: 'fail' };
const fileOf = ({ path, context }) => ({ file: path, group: context?.config.displayName?.name, titles: [] });
const testOf = (file, test) => ({ ...fileOf(file), titles: [...test.ancestorTitles, test.title] });

module.exports = class {
  onTestStart(file) { kit.log('start', fileOf(file)); }
  onTestCaseStart(file, test) { kit.log('start', testOf(file, test)); }
  onTestCaseResult(file, test) { kit.log('stop', testOf(file, test)); }
  onTestResult(file, { testResults, testExecError, failureMessage }) {
    kit.log('stop', fileOf(file));
    for (const test of testResults) {
      const status = test.failing && test.status === 'passed' ? 'skipped' : (STATUS[test.status] ?? 'skipped');
      const message = test.failureMessages.join('\n\n');
      kit.log('result', { ...testOf(file, test), status, message, line: test.location?.line });
    }
    if (!testExecError) return;
    const message = (failureMessage ?? kit.describe(testExecError)).replace(/^[^]*Test suite failed to run/, '');
    kit.log('result', { ...fileOf(file), status: 'fail', message });
  }
  onRunComplete() { kit.log('end'); }
};`;

export const jest: Adapter = {
  name: 'jest',
  invocation: /^(jest|node .*\/jest(\.js)?|(react-scripts|craco) test)( |$)/,
  files: {
    ...JAVASCRIPT_FILES,
    fixture: [...JAVASCRIPT_FILES.fixture, `jest[.-]setup*.${SCRIPT}`],
    runner_config: ['jest.config.*', 'jest[.-]*.config.*', 'jest-e2e.json', 'jest[.-]preset.*'],
  },
  detect: (folder) => (folder.dependsOn('jest') ? 'npx --no-install jest' : undefined),
  instrument: () => ({
    preload: PRELOAD,
    files: { 'jest-filter.cjs': FILTER, 'jest-reporter.cjs': REPORTER },
  }),
  read: (trial) => readLogs('jest', trial),
  rerun: (target) => ({
    program: 'npx jest',
    selection: ['--runTestsByPath', ...fileArgument(target), ...nameFilter('-t', target)],
  }),
};
