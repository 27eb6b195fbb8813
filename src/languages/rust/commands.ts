import {
  installingGloballyWith,
  programs,
  type ActionTable,
  type CommandTable,
} from '../command-table.js';

export const commands: CommandTable = {
  manager: [programs('cargo')],
  test: [/^cross test\b/, /^cargo( \+\S+)? (nextest|miri|llvm-cov|tarpaulin|hack test)\b/],
  skipsTests: [/^cargo .*--no-run/],
  build: [/^cargo( \+\S+)? (doc|hack (check|clippy|build))( |$)/],
  buildsForItself: [/^cargo /],
  crossBuild: [/^cargo .*--target[= ](?!\$|x86_64-unknown-linux-gnu)\S/],
  writesProject: [/^cargo( \+\S+)? (run|xtask)( |$)/],
  install: [/^cargo fetch/],
  globalInstall: [/^rustup\b/, installingGloballyWith('cargo( \\+\\S+)?')],
};

export const actions: ActionTable = {
  'actions-rust-lang/rustfmt': () => 'cargo fmt --all -- --check',
  'actions-rs/clippy-check': ({ args = '' }) => `cargo clippy ${args}`,
  'actions-rs/cargo': ({ command = '', args = '', 'use-cross': cross }) =>
    cross === 'true' ? undefined : `cargo ${command} ${args}`,
};
