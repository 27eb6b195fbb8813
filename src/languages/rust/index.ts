import type { Language } from '../language.js';
import { tomlSections } from '../sections.js';
import { cargo } from './cargo.js';
import { checkers } from './checkers.js';
import { actions, commands } from './commands.js';
import { dependencies } from './dependencies.js';
import { nextest } from './nextest.js';
import { syntax } from './syntax.js';

const TEST_SETTINGS =
  /^(test|workspace\.((default-)?members|exclude)|package\.autotests|(lib|bin\.\d+)\.(test|doctest|harness)|profile\.(test|dev))$/;

export const rust: Language = {
  name: 'rust',
  syntax,
  runners: [nextest, cargo],
  checkers,
  commands,
  actions,
  files: {
    test: ['tests/**/*.rs', '{tests,*_test,*_tests}.rs'],
    snapshot: ['*.snap', '*.snap.new'],
    runner_config: ['.config/nextest.toml', '.cargo/{config,config.toml}'],
    lock: ['Cargo.lock'],
  },
  manifests: ['Cargo.toml'],
  artifacts: ['*.profraw'],
  dependencies,
  protection: {
    sections: [{ name: /^cargo\.toml$/, read: tomlSections(TEST_SETTINGS) }],
  },
  suppressions: {},
  errors: {
    missingTool: [
      /no such command: `(?<name>[^\s`"]+)/g,
      /'(?:cargo-)?(?<name>[\w-]+)' is not installed for the toolchain/g,
    ],
  },
  // GitHub's runners have rustup, which follows rust-toolchain.toml.
  toolchain: ({ folder }) =>
    folder.nearest('Cargo.toml') ? [{ program: 'cargo', steps: [] }] : [],
};
