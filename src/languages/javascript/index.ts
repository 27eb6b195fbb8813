import type { Language } from '../language.js';
import { bunTest } from './bun-test.js';
import { checkers } from './checkers.js';
import { commands } from './commands.js';
import { SCRIPT } from './extensions.js';
import { describeInstall, NodeInstaller } from './installer.js';
import { jest } from './jest.js';
import { managers } from './managers.js';
import { manifests } from './manifests.js';
import { mocha } from './mocha.js';
import { nodeTest } from './node-test.js';
import { playwright } from './playwright.js';
import { packageSections, viteSections } from './protected-sections.js';
import { shadowedBy } from './shadowing.js';
import { toolchain } from './toolchain.js';
import { vitest } from './vitest.js';
import { syntax } from './syntax.js';

/** With TypeScript. */
export const javascript: Language = {
  name: 'javascript',
  syntax,
  runners: [vitest, jest, mocha, bunTest, nodeTest, playwright],
  checkers,
  commands,
  files: {
    test: [
      `*.{test,spec,cy,e2e,e2e-spec,test-d}.${SCRIPT}`,
      `{__tests__,test,tests,spec}/**/*.${SCRIPT}`,
    ],
    snapshot: ['*.snap', '{__snapshots__,__file_snapshots__,__image_snapshots__}/**'],
    fixture: ['{__mocks__,__fixtures__}/**', `{setupTests,setup-tests,test-setup}.${SCRIPT}`],
    lock: [
      '{package-lock,npm-shrinkwrap}.json',
      '{yarn,bun,deno}.lock',
      'pnpm-lock.yaml',
      'bun.lockb',
    ],
  },
  manifests: ['package.json'],
  artifacts: [
    '{node_modules,playwright-report}',
    '.{nyc_output,turbo,eslintcache}',
    '*.tsbuildinfo',
  ],
  ambientFiles: /(^|\/)__mocks__\//,
  dependencies: {
    manifests,
    managers,
    tools: [
      { packages: /^(typescript$|@tsconfig\/)/, files: '{ts,js}config{,.*,-*}.json' },
      {
        packages: /eslint(?!-(scope|utils|visitor|community))/,
        files: '{eslint.config.*,.eslintrc,.eslintrc.*,.eslintignore}',
        sections: /eslint/,
      },
      {
        packages: /^prettier/,
        files: '{.prettierrc,.prettierrc.*,prettier.config.*}',
        sections: /prettier/,
      },
      { packages: /^@biomejs\/biome$/, files: '{,.}biome.json{,c}' },
      { packages: /^(ts-)?jest$/, files: 'jest.config.*', sections: /[`.-]jest`/ },
      { packages: /^vitest$/, files: 'vitest.config.*' },
      { packages: /^mocha$/, files: '.mocharc.*', sections: /`mocha`/ },
    ],
    locate:
      'until [ -d "node_modules/$1" ] || [ -e .git ]; do cd ..; done; echo "$PWD/node_modules/$1"',
    folders: ['node_modules'],
    createInstaller: (site) => new NodeInstaller(site),
    describe: describeInstall,
  },
  protection: {
    config: ['babel.config.*', '.{babel,swc,nyc,c8,npm,yarn}rc{,.*}'],
    sections: [
      { name: /^package\.json$/, read: packageSections },
      { name: /^vite\.config\.\w+$/, read: viteSections },
    ],
    shadowedBy,
  },
  suppressions: {
    escapesTypes: ({ type, kind, text }) =>
      type === 'non_null_expression' ||
      (type === 'predefined_type' && text === 'any') ||
      (type === 'as_expression' && /\bas\s+(unknown|never)$/.test(text)) ||
      (kind === 'comment' && /@\w+ \{(any|\*)\}/.test(text)),
    stubs: /\.d\.[cm]?ts$/,
    coverage: /\b(istanbul|[cv]8|node:coverage) (ignore|disable)/,
  },
  errors: {
    runnerFrames: [/node:/, /\S*node_modules\/(@?jest|@?vitest|mocha\/)/, /new Promise \(<anon/],
    libraryPath: /\bnode:/,
    stackLine: /❯ /,
    notInstalled: [/npx canceled due to missing packages/],
    missingTool: [
      /(?:Command not found: |Command ")(?<name>[^\s`"]+)/g,
      /npx canceled due to missing packages.*\["(?<name>@?[^@"]+)/g,
    ],
  },
  toolchain,
};
