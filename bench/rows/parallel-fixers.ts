import { about, call, edit, finish } from '../../__tests__/support/model-server.js';
import { nodeProject, testFile } from '../../__tests__/support/node-project.js';
import { ratio, timed } from '../figure.js';
import { fixWithModel } from '../fixing.js';

const NAMES = ['price', 'weight', 'volume', 'margin'];
const FIXER_TURN_MS = 5000;
const REVIEW_MS = 3000;

const doubling = (name: string, factor: number) =>
  `exports.${name} = (amount) => {\n  const ${name} = amount * ${factor};\n  return ${name};\n};\n`;

/** The time of a run in which the change has broken these functions. */
async function timeToFix(broken: string[], moduleOf: (name: string) => string) {
  const modules = (wrong: string[]) => {
    const files: Record<string, string> = {};
    for (const name of NAMES) {
      const path = `src/${moduleOf(name)}.js`;
      files[path] = `${files[path] ?? ''}${doubling(name, wrong.includes(name) ? 3 : 2)}\n`;
    }
    return files;
  };
  const tests = NAMES.map((name) => [
    `${name} doubles`,
    `assert.equal(load('${moduleOf(name)}').${name}(1), 2);`,
  ]);
  const project = nodeProject({
    base: { ...modules([]), 'test/all.test.js': testFile(Object.fromEntries(tests)) },
    change: modules(broken),
  });

  const turnsFor = (name: string) => {
    const mend = edit(`src/${moduleOf(name)}.js`, `${name} = amount * 3`, `${name} = amount * 2`);
    return [
      { delayMs: FIXER_TURN_MS, content: [mend, call('run_test')] },
      { delayMs: FIXER_TURN_MS, content: [finish({ rationale: `Double the ${name} again` })] },
    ];
  };
  const scripts = {
    fixer: about(Object.fromEntries(NAMES.map((name) => [`${name} doubles`, turnsFor(name)]))),
    reviewer: [{ delayMs: REVIEW_MS, content: [finish({ reason: 'Sound.', verdict: 'accept' })] }],
  };
  return (await timed(() => fixWithModel(project, broken.length, scripts))).ms;
}

/** Whether unrelated failures are fixed side by side. */
export async function parallelFixers() {
  const one = await timeToFix(NAMES.slice(0, 1), (name) => name);
  const apart = await timeToFix(NAMES, (name) => name);
  const together = await timeToFix(NAMES, () => 'parcel');
  return [
    ratio('4 failures in four modules, over 1 failure', apart, one, 1.3),
    ratio('4 failures in one module, over 1 failure', together, one, 1.3),
  ];
}
