/**
 * What the probes in Node.js processes share. It is source text because it runs in the project's
 * own Node.js, and has to survive bundling. `event-log.ts` reads what it logs.
 */
export const PROBE_RUNTIME = String.raw`
const fs = require('node:fs');
const path = require('node:path');

// Set once a runner has started, so that runners which its tests start are left alone.
const LOG = 'PROCTOR_LOG_' + path.basename(__dirname).slice(-6);
const RUNS_NO_TESTS = /^--(version|help|clearCache|listTests|showConfig)$/;
const MAX_LINE = 1e6;
const plan = () => require('./plan.json');
const escape = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function folder() {
  const relative = path.relative(plan().root, process.cwd());
  return relative === '' || relative.startsWith('..') ? '.' : relative;
}

/** The runner's targets in this folder, with absolute paths. */
const ownOf = (targets, runner) =>
  targets
    ?.filter((target) => target.runner === runner && target.folder === folder())
    .map((target) => ({ ...target, file: target.file && path.resolve(plan().root, target.file) }));

const runtime = (module.exports = {
  plan,
  escape,
  own: (name) => path.join(__dirname, name),
  logFile: () => process.env[LOG],
  log: (event, fields) =>
    fs.appendFileSync(process.env[LOG], JSON.stringify({ event, at: Date.now(), ...fields }) + '\n'),

  startedAs: (script) =>
    !process.env[LOG] && script.test(process.argv[1] ?? '') && !process.argv.some((arg) => RUNS_NO_TESTS.test(arg)),

  /** Undefined when all tests run. */
  targets: (runner) => ownOf(plan().targets, runner),
  excluded: (runner) => ownOf(plan().excluded, runner),

  /** Opens a log and gives the targets. A runner with none to run ends here. */
  enter(runner) {
    const targets = runtime.targets(runner);
    if (targets?.length === 0) process.exit(0);
    const name = [runner, Date.now(), require('node:crypto').randomUUID(), 'log'].join('.');
    process.env[LOG] = runtime.own(name);
    runtime.log('open', { folder: folder() });
    process.on('exit', (code) => runtime.log('exit', { code: Number(process.exitCode ?? code) }));
    return targets;
  },

  /** Lets "edit" change this process's arguments up to "--", after which a flag is not read as one. */
  editArguments(edit) {
    const rest = process.argv.splice([...process.argv, '--'].indexOf('--'));
    process.argv = [...edit(process.argv), ...rest];
  },

  /** The arguments without some flags: those that take no value, and those that take one. */
  without(args, switches, options = []) {
    const isValue = (index) => options.includes(args[index - 1]) && !args[index].startsWith('-');
    const flags = [...switches, ...options];
    return args.filter((arg, index) => !flags.includes(arg.split('=')[0]) && !isValue(index));
  },

  /** Matches the targets' full names. Undefined when one of them is a whole file. */
  namePattern(targets) {
    if (targets.some(({ titles }) => titles.length === 0)) return undefined;
    const names = targets.map(({ titles }) => titles.map(escape).join(' (?:> )?'));
    return '^ ?(?:' + names.join('|') + ')$';
  },

  describe(error) {
    if (typeof error?.message !== 'string') return String(error?.stack ?? require('node:util').inspect(error));
    const stack = String(error.stack ?? '');
    return stack.includes(error.message) ? stack : error.message + '\n' + stack;
  },

  /** The same call, with what it prints to stderr on stdout. */
  withStderr: (argv) => ['/bin/sh', '-c', 'exec "$@" 2>&1', 'sh', ...argv],

  /** Runs a program, logs all that it prints, and passes on each line as "show" words it. */
  record(argv, show) {
    const options = { stdio: ['inherit', 'pipe', 'inherit'] };
    const child = require('node:child_process').spawn(argv[0], argv.slice(1), options);
    let rest = '';
    child.stdout.setEncoding('utf8').on('data', (text) => {
      // The log is read by the line, so an endless one is cut here.
      if (rest.length === MAX_LINE && !text.includes('\n')) return;
      fs.appendFileSync(process.env[LOG] + '.out', text);
      const lines = (rest + text).split('\n');
      rest = lines.pop().slice(0, MAX_LINE);
      if (process.stdout.write(lines.map(show).join(''))) return;
      child.stdout.pause();
      process.stdout.once('drain', () => child.stdout.resume());
    });
    child.on('close', (code) => (process.exitCode = code ?? 1));
  },
});
`;
