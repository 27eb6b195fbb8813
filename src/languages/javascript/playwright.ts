import { escapeRegExp } from '../../formats/text.js';
import type { Adapter } from '../../probes/adapter.js';
import { readLogs } from '../../probes/event-log.js';
import { fileArgument, type Target } from '../../probes/target.js';
import { shellWords } from '../../workspace/shell-words.js';

/** Playwright matches a test's titles with each one's tags after it. */
const TAGS = String.raw`( @\S+)*`;

const PRELOAD = String.raw`
if (runtime.startedAs(/\/(\.bin\/playwright|(playwright|@playwright\/[\w-]+)\/cli\.js)$/) && process.argv[2] === 'test' && !process.argv.includes('--list')) {
  require('./playwright.cjs').start();
}`;

const PROBE = String.raw`
const childProcess = require('node:child_process');
const runtime = require('./runtime.cjs');

/** Before 1.50 the flag takes no mode, and only turns updates on. */
function snapshotFlags() {
  const { version } = require(require('node:fs').realpathSync(process.argv[1]) + '/../package.json');
  const hasModes = Number(version.split('.')[1]) >= 50;
  if (!runtime.plan().updateSnapshots) return hasModes ? ['--update-snapshots=none'] : [];
  return hasModes ? ['--update-snapshots=changed', '--update-source-method=overwrite'] : ['--update-snapshots'];
}

function selection(targets) {
  const projects = targets.every(({ group }) => group) ? targets.map(({ group }) => '--project=' + group) : [];
  return new Set([
    ...targets.map(({ file }) => runtime.escape(file) + '$'),
    ...(targets.every(({ titles }) => titles.length > 0) ? ['--grep=' + require('./playwright-names.json').join('|')] : []),
    ...projects,
    '--pass-with-no-tests',
  ]);
}

exports.spawned = new Set();

exports.start = () => {
  const targets = runtime.enter('playwright');
  const options = ['-u', '--update-snapshots', '--update-source-method', '--max-failures', '--reporter', '--output'];
  const selecting = targets ? ['-g', '--grep', '--shard', '--only-changed'] : [];
  const given = runtime.without(process.argv.slice(3), ['-x', '--ui', '--last-failed'], [...options, ...selecting]);
  const reporting = ['--reporter=list,' + runtime.own('playwright-reporter.cjs'), '--output=' + runtime.own('playwright')];
  process.argv.splice(3, Infinity, ...(targets ? selection(targets) : []), ...snapshotFlags(), '--max-failures=0', ...reporting, ...given);

  const { spawn } = childProcess;
  childProcess.spawn = (command, ...rest) => (exports.spawned.add(command), spawn(command, ...rest));
};`;

const REPORTER = String.raw`
const runtime = require('./runtime.cjs');
const { spawned } = require('./playwright.cjs');

/** Suites nest as root, project, file, and then each describe. */
const fileOf = (suite) => (suite.parent.parent.parent ? fileOf(suite.parent) : suite.location.file);
const describe = ({ errors }) => errors.map((error) => runtime.describe(error.message ? error : { message: String(error.value) })).join('\n\n');

module.exports = class {
  printsToStdio() { return false; }

  locationOf(test) {
    const [, project, , ...titles] = test.titlePath();
    const file = fileOf(test.parent);
    const name = this.config.projects.length > 1 && project ? '[' + project + '] ' + titles.join(' > ') : undefined;
    return { file, titles, name, group: project || undefined, line: test.location.file === file ? test.location.line : undefined };
  }

  onBegin(config, suite) {
    Object.assign(this, { config, suite });
    const server = config.webServer;
    if (!server?.reuseExistingServer || !server.command || spawned.has(server.command) || suite.allTests().length === 0) return;
    const message = 'A server is already running at ' + (server.url ?? 'port ' + server.port) + ', and it does not serve the code under test. Stop it, so that Playwright starts its own.';
    runtime.log('result', { name: 'webServer', titles: [], selectBy: 'nothing', status: 'fail', reason: 'environment', message });
    runtime.log('end');
    process.exit(1);
  }

  onTestBegin(test) { runtime.log('start', this.locationOf(test)); }
  onTestEnd(test) { runtime.log('stop', this.locationOf(test)); }

  /** Only now is it known whether a test will be tried again. */
  onEnd({ status: ending }) {
    const failsFlaky = this.config?.failOnFlakyTests || process.argv.includes('--fail-on-flaky-tests');
    for (const test of this.suite?.allTests() ?? []) {
      const expected = test.expectedStatus === 'passed' ? 'pass' : 'skipped';
      const status = { expected, unexpected: 'fail', flaky: failsFlaky ? 'fail' : expected }[test.outcome()] ?? 'skipped';
      const failed = status === 'fail' && test.results.findLast((result) => ![test.expectedStatus, 'skipped'].includes(result.status));
      const message = failed ? describe(failed) || 'Expected to fail, but passed.' : undefined;
      const reason = /^Error: browserType\.launch/.test(message) ? 'environment' : undefined;
      runtime.log('result', { ...this.locationOf(test), status, reason, message });
    }
    if (ending === 'passed' || ending === 'failed') runtime.log('end');
  }
};`;

const CONFIG = 'playwright.config.{js,cjs,mjs,ts,cts,mts}';

export const playwright: Adapter = {
  name: 'playwright',
  invocation: /^playwright test(?!.* --list\b)( |$)/,
  files: {
    snapshot: ['*.{spec,test}.*-snapshots/**', '__screenshots__/**', '*.aria.yml'],
    runner_config: ['playwright{,[.-]*}.config.*'],
  },
  detect(folder) {
    const command = 'npx --no-install playwright test';
    if (folder.find([CONFIG], 1).length > 0) return command;
    if (!folder.dependsOn('@playwright/test')) return undefined;
    const [config] = folder.find([`*/${CONFIG}`], 2);
    return config ? `${command} ${shellWords([`--config=${config}`])}` : command;
  },
  instrument: ({ targets = [] }) => ({
    preload: PRELOAD,
    files: {
      'playwright.cjs': PROBE,
      'playwright-reporter.cjs': REPORTER,
      'playwright-names.json': JSON.stringify(
        targets.filter(({ runner }) => runner === 'playwright').map(namePattern),
      ),
    },
  }),
  read: (run) => readLogs('playwright', run),
  rerun(target) {
    const { titles, group } = target;
    return {
      program: 'npx playwright test',
      // A flag comes first, since `--project` at the end of a script would take the file for a name.
      selection: [
        ...(titles.length > 0 ? ['-g', namePattern(target)] : []),
        ...fileArgument(target).map((path) => path.replace(/[^\w./ -]/g, escapeRegExp)),
        ...(group ? [`--project=${group}`] : []),
      ],
    };
  },
};

function namePattern({ titles }: Target): string {
  return ` ${titles.map(escapeRegExp).join(`${TAGS} +`)}${TAGS}$`;
}
