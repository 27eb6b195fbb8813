import assert from 'node:assert/strict';
import { fixWith } from '../../__tests__/support/cli.js';
import { brokenModules, exporting, mending } from '../../__tests__/support/node-project.js';
import { fixWithCommand } from '../fixing.js';

const NAMES = ['ant', 'bee', 'cat', 'dog', 'eel', 'fox', 'gnu', 'hen'];

/** How often the whole suite runs. */
export async function suiteRuns() {
  const project = brokenModules(NAMES);
  const clean = await fixWithCommand(project, NAMES);

  const edits = mending(...NAMES);
  edits.cat['src/sound.js'] = exporting(0);
  const regressing = await fixWith(project, edits);
  assert.deepEqual(
    regressing.outcomes,
    Object.fromEntries(NAMES.map((name) => [name, name === 'cat' ? 'regression' : 'fixed'])),
  );

  return [
    { measure: 'whole-suite runs for 8 clean fixes', value: clean.run.test_runs.whole, atMost: 2 },
    {
      measure: 'the same, when one of the patches breaks another test',
      value: regressing.run.test_runs.whole,
      atMost: 2 + Math.log2(NAMES.length),
    },
  ];
}
