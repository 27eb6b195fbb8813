// npm run bench [-- [--source] [name...]]. The methods are in docs/performance.md.
import './outside-jest.js';
import { availableParallelism, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { cleanUp } from '../__tests__/support/temporary.js';
import type { Figure } from './figure.js';
import { diagnosis } from './rows/diagnosis.js';
import { ignoredEvent } from './rows/ignored-event.js';
import { largeReport } from './rows/large-report.js';
import { modelInput } from './rows/model-input.js';
import { overhead } from './rows/overhead.js';
import { parallelFixers } from './rows/parallel-fixers.js';
import { suiteRuns } from './rows/suite-runs.js';
import { workspace } from './rows/workspace.js';

const ROWS: Record<string, () => Promise<Figure[]>> = {
  overhead,
  'suite-runs': suiteRuns,
  'parallel-fixers': parallelFixers,
  'model-input': modelInput,
  'ignored-event': ignoredEvent,
  'large-report': largeReport,
  diagnosis,
  // Last, because the disk is busy for a while after it.
  workspace,
};

function print(measure: string, value: string, target: string, verdict: string) {
  console.log(`${measure.padEnd(60)}${value.padStart(8)}${target.padStart(9)}  ${verdict}`);
}

const { values: options, positionals: names } = parseArgs({
  options: { source: { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = names.find((name) => !Object.hasOwn(ROWS, name));
if (unknown !== undefined) {
  console.error(`There is no row "${unknown}". The rows: ${Object.keys(ROWS).join(', ')}.`);
  process.exit(2);
}
// This is what `builtEntry` goes by.
process.env.PROCTOR_TEST_STRICT = options.source ? '' : '1';

const machine = `${process.platform}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`;
console.log(`Measuring ${options.source ? 'src/' : 'dist/'} on Node ${process.version}, ${machine}.\n`);
print('measure', 'value', 'target', '');
try {
  for (const name of names.length > 0 ? names : Object.keys(ROWS)) {
    console.log(name);
    for (const { measure, value, atMost, from } of await ROWS[name]()) {
      const isMet = value <= atMost;
      if (!isMet) process.exitCode = 1;
      const verdict = `${isMet ? 'met' : 'MISSED'}${from ? ` (${from})` : ''}`;
      print(`  ${measure}`, String(Number(value.toFixed(2))), `≤ ${atMost}`, verdict);
    }
  }
} finally {
  await cleanUp();
}
