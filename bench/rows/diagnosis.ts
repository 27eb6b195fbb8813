import assert from 'node:assert/strict';
import { lastRun, proctor } from '../../__tests__/support/cli.js';
import { nodeProject, testFile } from '../../__tests__/support/node-project.js';

const FILES = 10;
const HUNKS_PER_FILE = 20;

/** The search's own test runs, when the change has 200 hunks and the one at this place is bad. */
async function runsToFind(guilty: number) {
  const modules = (valueAt: (place: number) => string) =>
    Object.fromEntries(
      Array.from({ length: FILES }, (_, file) => {
        const lines = Array.from({ length: HUNKS_PER_FILE }, (_, line) => {
          const place = file * HUNKS_PER_FILE + line;
          return `exports.rate${place} = ${valueAt(place)};\n${`// Rate ${place}.\n`.repeat(8)}`;
        });
        return [`src/rates${file}.js`, lines.join('')];
      }),
    );
  const body = `for (let n = 0; n < ${FILES}; n++) assert.ok(Object.values(load('rates' + n)).every(Boolean));`;
  const project = nodeProject({
    base: { ...modules(() => '1'), 'test/rates.test.js': testFile({ 'no rate is zero': body }) },
    change: modules((place) => (place === guilty ? '0' : '2')),
  });

  await proctor(project, ['fix']);
  const { pieces, runs } = lastRun(project).run.outcomes[0].diagnosis;
  assert.equal(pieces.length, 1);
  assert.ok(pieces[0].diff.includes(`rate${guilty} = 0`));
  return runs;
}

/** How many test runs it takes to name the guilty line. */
export async function diagnosis() {
  const runs = [await runsToFind(0), await runsToFind(117), await runsToFind(199)];
  const measure = 'test runs to find one bad hunk among 200, at worst';
  return [{ measure, value: Math.max(...runs), atMost: 16, from: runs.join(', ') }];
}
