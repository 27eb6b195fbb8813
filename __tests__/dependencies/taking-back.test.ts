import { dependencyChangesIn } from '../../src/proof/dependencies/changes.js';
import { keepsTheUpgrade } from '../../src/proof/dependencies/taking-back.js';
import { candidateOf, changesOf } from '../proof/rules/changes.js';

const [V2, V3, OTHER] = [
  'example.com/yaml/v2 v2.4.0',
  'example.com/yaml/v3 v3.0.0',
  'example.com/other v1.0.0',
];
const goMod = (before: string[], after: string[]) => {
  const [was, is] = [before, after].map(
    (lines) => `module app\n\nrequire (\n${lines.join('\n')}\n)\n`,
  );
  return changesOf({ 'go.mod': [was, is] });
};

test.each([
  ['may not swap it back', [V2], 'reverts_pr'],
  ['may keep both', [V2, V3], undefined],
  ['may add another', [V3, OTHER], undefined],
])('where an upgrade renames a module, a patch %s', async (_, patched, outcome) => {
  const rule = keepsTheUpgrade(dependencyChangesIn(goMod([V2], [V3])));

  expect((await rule(candidateOf(goMod([V3], patched))))?.outcome).toBe(outcome);
});

describe('where the pull request asks for ^3.0.0 in place of ^2.0.0', () => {
  const manifest = (ms: string) => JSON.stringify({ dependencies: { ms: `^${ms}` } });
  const lock = (version: string) =>
    JSON.stringify({ packages: { 'node_modules/ms': { version } } });
  const rule = keepsTheUpgrade(
    dependencyChangesIn(changesOf({ 'package.json': [manifest('2.0.0'), manifest('3.0.0')] })),
  );
  const refusal = (how: string) => ({
    outcome: 'reverts_pr',
    detail: expect.stringContaining(how),
  });

  test.each([
    ['2.1.3', '2.0.0', { doubts: [expect.stringContaining('settles for less')] }],
    ['2.1.3', '3.0.0', refusal('steps back to ^2.1.3')],
    ['2.0.0', '2.0.0', refusal('takes that back')],
    ['1.0.0', '2.0.0', refusal('takes that back')],
  ])('a patch to %s is judged by whether that was locked: %s was', async (to, locked, verdict) => {
    const changes = changesOf({
      'package.json': [manifest('3.0.0'), manifest(to)],
      'package-lock.json': [lock(locked), lock(to)],
    });

    expect(await rule(candidateOf(changes))).toEqual(verdict);
  });
});
