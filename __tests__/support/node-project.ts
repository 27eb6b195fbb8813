import { makeProject, type Files } from './project.js';

/** A node:test file. Each body sees `assert`, `fs` and `load('name')`, which gives `src/name.js`. */
export function testFile(tests: Record<string, string>) {
  const head = [
    "const { test } = require('node:test');",
    "const assert = require('node:assert/strict');",
    "const fs = require('node:fs');",
    'const load = (name) => require(`../src/${name}.js`);',
  ];
  const bodies = Object.entries(tests).map(
    ([name, body]) => `test(${JSON.stringify(name)}, async () => {\n  ${body}\n});`,
  );
  return `${[...head, ...bodies].join('\n')}\n`;
}

/** A module whose export is this source code. */
export function moduleOf(expression: string) {
  return `module.exports = ${expression};\n`;
}

/** A module whose export is this value. */
export function exporting(value: unknown) {
  return moduleOf(JSON.stringify(value));
}

/** A node:test project. The change also adds a feature, so that a fix never undoes all of it. */
export function nodeProject({
  base,
  change,
  config = '',
}: {
  base: Files;
  change: Files;
  config?: string;
}) {
  return makeProject({
    base: { '.pr-test.yml': `test_command: node --test\n${config}\n`, ...base },
    change: { 'src/feature.js': exporting('new'), ...change },
  });
}

/** For each name, a module that the change breaks, and a test of that name which shows it. */
export function brokenModules(names: string[], config?: string) {
  const modules = (value: number) =>
    Object.fromEntries(names.map((name) => [`src/${name}.js`, exporting(value)]));
  const tests = Object.fromEntries(
    names.map((name) => [name, `assert.equal(load('${name}'), 1);`]),
  );
  return nodeProject({
    base: {
      ...modules(1),
      'src/sound.js': exporting(1),
      'test/all.test.js': testFile({ ...tests, sound: "assert.equal(load('sound'), 1);" }),
    },
    change: modules(2),
    config,
  });
}

/** The edits that mend these modules, for `scriptedFixer`. */
export function mending(...names: string[]): Record<string, Files> {
  return Object.fromEntries(names.map((name) => [name, { [`src/${name}.js`]: exporting(1) }]));
}
