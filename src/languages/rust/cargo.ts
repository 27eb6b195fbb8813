import type { Adapter } from '../../probes/adapter.js';
import { readPrinted } from '../../probes/event-log.js';
import { execScript } from '../../probes/install.js';
import { readBinaries } from './cargo-output.js';
import { exactSelection, START_CARGO } from './cargo-probe.js';

/** Stable Rust reports only as text, so the flags that change that text are taken out. */
const PROBE = String.raw`
const runtime = require('./runtime.cjs');
const [program, ...given] = process.argv.slice(2);
const targets = runtime.enter('cargo');
const switches = ['-q', '--quiet', '-v', '-vv', '--verbose', '--no-fail-fast', '--nocapture', '--no-capture', '--show-output'];
const args = runtime.without(given, switches, ['--message-format', '--format', '--color']);
const flags = ['--message-format=json-render-diagnostics'];
Object.assign(process.env, { RUST_TEST_NOCAPTURE: '0', CARGO_TERM_QUIET: 'false', CARGO_TERM_VERBOSE: 'false' });
${START_CARGO}`;

export const cargo: Adapter = {
  name: 'cargo',
  invocation: /^cargo( \+\S+)? test( |$)/,
  detect(folder) {
    if (!folder.has('Cargo.toml')) return undefined;
    const manifest = folder.text('Cargo.toml');
    const wantsAll = /^\[workspace\]/m.test(manifest) && !/^default-members/m.test(manifest);
    return wantsAll ? 'cargo test --workspace' : 'cargo test';
  },
  instrument: (run) => ({
    files: { 'cargo.cjs': PROBE },
    shims: {
      cargo: `case "$1 $2" in "test "* | +*" test") ${execScript('cargo.cjs', run)} ;; esac`,
    },
  }),
  read: (run) => readPrinted('cargo', run, readBinaries),
  rerun: ({ titles }) => ({ program: 'cargo test', selection: exactSelection(titles) }),
};
