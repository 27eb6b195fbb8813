import assert from 'node:assert/strict';
import { join } from 'node:path';
import { proctor } from '../../__tests__/support/cli.js';
import { makeProject, Project } from '../../__tests__/support/project.js';
import { temporaryDirectory } from '../../__tests__/support/temporary.js';
import { ratio, timed } from '../figure.js';

const PEAK_MEMORY = `process.on('exit', () =>
  require('node:fs').writeFileSync(__dirname + '/peak', String(process.resourceUsage().maxRSS)));`;

const STACK = '\n    at total (src/orders/checkout.js:12:7)'.repeat(10);

/** One test in a hundred fails. */
function junit(tests: number) {
  const failure = `<failure message="expected 1 to be 2">AssertionError: expected 1 to be 2${STACK}</failure>`;
  const cases = Array.from({ length: tests }, (_, n) => {
    const group = `checkout${Math.floor(n / 100)}`;
    const names = `classname="orders.${group}" name="adds up the lines of order ${n}"`;
    return `<testcase ${names} file="test/orders/${group}.test.js" time="0.004">${n % 100 ? '' : failure}</testcase>`;
  });
  return `<testsuites><testsuite name="orders">\n${cases.join('\n')}\n</testsuite></testsuites>\n`;
}

/** `proctor test --results` on a JUnit report, and then on the JSON that it printed. */
async function readBoth(tests: number) {
  const project = makeProject({ base: { 'README.md': 'Orders\n' } });
  const files = new Project(temporaryDirectory());
  files.write({ 'peak.cjs': PEAK_MEMORY, 'report.xml': junit(tests) });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(files.path, 'peak.cjs'))}` };
  const read = async (name: string) => {
    const args = ['test', '--json', '--results', join(files.path, name)];
    const { result, ms } = await timed(() => proctor(project, args, { env }));
    const { total, fail } = JSON.parse(result.stdout).summary;
    assert.deepEqual([total, fail], [tests, tests / 100]);
    files.write({ 'report.json': result.stdout });
    return { ms, megabytes: (Number(files.read('peak')) * 1024) / 1e6 };
  };
  return { JUnit: await read('report.xml'), JSON: await read('report.json') };
}

/** How reading a report grows with its size. */
export async function largeReport() {
  const [small, large] = [await readBoth(10_000), await readBoth(100_000)];
  return Object.entries(large).flatMap(([format, { ms, megabytes }]) => [
    ratio(`100,000 tests over 10,000, as ${format}`, ms, small[format].ms, 12),
    { measure: `peak MB for 100,000 tests, as ${format}`, value: megabytes, atMost: 400 },
  ]);
}
