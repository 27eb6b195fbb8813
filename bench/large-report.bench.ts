import { join } from 'node:path';
import { proctor } from '../__tests__/support/cli.js';
import { makeProject } from '../__tests__/support/project.js';
import { mediansOf, report, reportRatio } from './measure.js';

/** One test in a hundred fails, with a stack. */
function junit(count: number) {
  const stack = '    at Order.total (src/orders/order.js:12:34)\n'.repeat(20);
  const cases = Array.from({ length: count }, (_, index) => {
    const failure =
      index % 100 === 0 ? `<failure message="expected 1 to be 2">${stack}</failure>` : '';
    return `<testcase classname="orders.Suite${index % 500}" name="computes the total of order ${index}" time="0.01">${failure}</testcase>\n`;
  });
  return `<testsuites><testsuite name="orders">\n${cases.join('')}</testsuite></testsuites>\n`;
}

test('a large report', async () => {
  const project = makeProject({ base: { '.gitignore': '*.xml\n*.cjs\n' } }).write({
    '100000.xml': junit(100_000),
    '10000.xml': junit(10_000),
    'peak.cjs':
      "process.on('exit', () => console.error(`peak ${process.resourceUsage().maxRSS}`));",
  });
  let peakKiB = 0;
  const read = (count: number) => async () => {
    const env = { NODE_OPTIONS: `--require ${join(project.path, 'peak.cjs')}` };
    const { stdout, stderr } = await proctor(
      project,
      ['test', '--json', '--results', `${count}.xml`],
      { env },
    );
    expect(stdout.slice(-200)).toContain(`"total": ${count},`);
    peakKiB = Math.max(peakKiB, Number(/peak (\d+)/.exec(stderr)[1]));
  };
  const [large, small] = await mediansOf(3, read(100_000), read(10_000));
  reportRatio('a report of 100,000 tests, over 10,000', large, small, 12);
  report('MB of memory for it', Math.round((peakKiB * 1024) / 1e6), 400);
});
