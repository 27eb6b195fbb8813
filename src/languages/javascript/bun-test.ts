import { escapeRegExp } from '../../formats/text.js';
import type { Adapter } from '../../probes/adapter.js';
import { readLogs } from '../../probes/event-log.js';
import { execScript } from '../../probes/install.js';
import { fileArgument } from '../../probes/target.js';
import { readBunRun } from './bun-output.js';
import { SCRIPT } from './extensions.js';

const PROBE = String.raw`
const runtime = require('./runtime.cjs');
const [bun, ...given] = process.argv.slice(2);
const targets = runtime.enter('bun');
const pattern = targets && runtime.namePattern(targets);
const switches = ['--watch', '--hot', '-u', '--update-snapshots', '--dots', '--only-failures', '--pass-with-no-tests'];
const args = runtime.without(given, switches, ['--bail', '--reporter', '--reporter-outfile', ...(pattern ? ['-t', '--test-name-pattern'] : [])]);
const flags = ['--reporter=junit', '--reporter-outfile=' + runtime.logFile() + '.xml'];
const ignored = runtime.excluded('bun').map(({ file }) => require('node:path').relative('.', file).replace(/[\\*?[\]{}!]/g, '\\$&'));
if (targets || ignored.length > 0) flags.push('--pass-with-no-tests', ...new Set(targets?.map(({ file }) => file)));
if (ignored.length > 0 && !args.some((arg) => arg.startsWith('--path-ignore-patterns'))) {
  // The flag replaces the project's own list.
  const read = "JSON.stringify([require('./bunfig.toml').test?.pathIgnorePatterns ?? []].flat())";
  const { stdout } = require('node:child_process').spawnSync(bun, ['--print', read], { encoding: 'utf8' });
  if (stdout.startsWith('[')) ignored.push(...JSON.parse(stdout));
}
flags.push(...ignored.map((glob) => '--path-ignore-patterns=' + glob));
if (pattern) flags.push('--test-name-pattern=' + pattern);
if (runtime.plan().updateSnapshots) flags.push('--update-snapshots');
args.splice(args.indexOf('test') + 1, 0, ...flags);
runtime.record(runtime.withStderr([bun, ...args]), (line) => line + '\n');`;

export const bunTest: Adapter = {
  name: 'bun',
  invocation: /^bun( --bun)? test( |$)/,
  files: { runner_config: ['bunfig.toml'] },
  detect(folder) {
    const sources = folder
      .find([`**/*[._]{test,spec}.${SCRIPT}`], 5)
      .map((one) => folder.text(one));
    // Bun also gives its tests `describe` and `it` as globals.
    const isBuns = (source: string): boolean =>
      /['"]bun:test['"]/.test(source) ||
      (folder.has('bun.lock', 'bun.lockb') && !/['"](node:|@playwright\/)test['"]/.test(source));
    return sources.some(isBuns) ? 'bun test' : undefined;
  },
  instrument: (run) => ({
    files: { 'bun.cjs': PROBE },
    shims: {
      bun: `case "$1 $2" in "test "* | "--bun test") ${execScript('bun.cjs', run)} ;; esac`,
    },
  }),
  read: async (run) => Promise.all((await readLogs('bun', run)).map((log) => readBunRun(log, run))),
  rerun(target) {
    const { titles } = target;
    return {
      program: 'bun test',
      selection: [
        // Without `./` it is a filter, which any path that holds it would match.
        ...fileArgument(target).map((path) => `./${path}`),
        ...(titles.length > 0 ? ['-t', `^ ?${escapeRegExp(titles.join(' '))}$`] : []),
      ],
    };
  },
};
