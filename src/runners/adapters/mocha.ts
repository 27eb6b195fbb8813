import type { Adapter } from '../adapter.js';
import { readLogs } from '../probes/event-log.js';
import { fileArgument, nameFilter } from '../target.js';
import { JAVASCRIPT_FILES } from './javascript.js';

const PRELOAD = String.raw`
if (kit.startedAs(/\/(\.bin|mocha\/bin)\/_?mocha(\.[cm]?js)?$/)) {
  const targets = kit.enter('mocha');
  const switches = ['--bail', '-b', '--watch', '-w', ...(targets ? ['--parallel', '-p'] : [])];
  const args = kit.without(process.argv, switches, ['--reporter', '-R']);
  if (targets) args.push('--no-parallel');
  // As one word: a config file that reads the arguments itself would take a second for a test file.
  process.argv = [...args, '--no-bail', '--reporter=' + kit.own('mocha-reporter.cjs')];
}`;

/** It also selects: a reporter is made when all files have loaded and no test has run. */
const REPORTER = String.raw`
const kit = require('./kit.cjs');
const fileOf = (test) => test && (test.file ?? fileOf(test.parent));
const subjectOf = (test) => ({ file: fileOf(test), titles: test.titlePath() });

function keepOnly(targets, suite) {
  const isTarget = (test) => ({ file, titles }) =>
    (!file || file === fileOf(test)) && (titles.length === 0 || titles.join('\0') === test.titlePath().join('\0'));
  suite.tests = suite.tests.filter((test) => targets.some(isTarget(test)));
  for (const inner of suite.suites) keepOnly(targets, inner);
}

function describe(error) {
  if (error?.expected === undefined || error.showDiff === false) return kit.describe(error);
  const show = (value) => require('node:util').inspect(value, { depth: 8 });
  return [kit.describe(error), 'expected: ' + show(error.expected), 'actual: ' + show(error.actual)].join('\n');
}

module.exports = function (runner) {
  const targets = kit.targets('mocha');
  if (targets) keepOnly(targets, runner.suite);
  const report = (status) => (test, error) => {
    const message = error && (test.type === 'hook' ? test.title + '\n' : '') + describe(error);
    console.log(status + ': ' + test.titlePath().join(' > ') + (message ? '\n' + message : ''));
    // A hook that fails hides the tests after it, as a crashed file does.
    const titles = test.type === 'test' ? test.titlePath() : [];
    const file = fileOf(test);
    kit.log('result', { file, titles, status, message, ...(file ? {} : { name: test.title, selectBy: 'nothing' }) });
  };
  runner.on('test', (test) => kit.log('start', subjectOf(test)));
  runner.on('test end', (test) => kit.log('stop', subjectOf(test)));
  runner.on('pass', report('pass')).on('fail', report('fail')).on('pending', report('skipped'));
  runner.on('end', () => kit.log('end'));
};`;

export const mocha: Adapter = {
  name: 'mocha',
  invocation: /^(_|ts-)?mocha( |$)/,
  files: { ...JAVASCRIPT_FILES, runner_config: ['.mocharc', '.mocharc.*', 'mocha.opts'] },
  detect: (folder) => (folder.dependsOn('mocha') ? 'npx --no-install mocha' : undefined),
  instrument: () => ({ preload: PRELOAD, files: { 'mocha-reporter.cjs': REPORTER } }),
  read: (trial) => readLogs('mocha', trial),
  rerun: (target) => ({
    program: 'npx mocha',
    selection: [...fileArgument(target), ...nameFilter('--grep', target)],
  }),
};
