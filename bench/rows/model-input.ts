import { approves, call, edit, finish, type Seen } from '../../__tests__/support/model-server.js';
import { nodeProject, testFile } from '../../__tests__/support/node-project.js';
import { fixWithModel } from '../fixing.js';

const times = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));

/** 200 lines, in 40 functions. */
const rates = (unit: string) =>
  times(
    40,
    (n) =>
      `/** The charge of zone ${n}, in ${unit}. */\nexports.zone${n} = (parcel) => {\n  return parcel.weight * ${n} + parcel.surcharge;\n};\n`,
  ).join('\n');

/** The pull request, its tests and its instructions are each longer than what a first message takes. */
function busyProject() {
  const modules = (unit: string) =>
    Object.fromEntries(times(10, (n) => [`src/rates${n}.js`, rates(unit)]));
  const tests = times(40, (n) => [
    `zone${n} adds the surcharge`,
    `assert.equal(load('rates0').zone${n}({ weight: 1, surcharge: 1 }), ${n + 1});`,
  ]);
  return nodeProject({
    base: {
      ...modules('dollars'),
      'test/rates.test.js': testFile(Object.fromEntries(tests)),
      'CLAUDE.md': times(100, (n) => `- Zone ${n} is billed by weight, never by volume.\n`).join(''),
    },
    change: { ...modules('cents'), 'src/rates0.js': rates('cents').replace('* 20 +', '* 20 -') },
  });
}

/** Whether a request asks for caching, and repeats the one before it up to its new messages. */
function isCacheable({ raw, body }: Seen, before?: Seen) {
  if (!body.cache_control) return false;
  if (!before) return true;
  const history = JSON.stringify(before.body.messages).slice(0, -1);
  const [opening, closing] = before.raw.split(history);
  return raw.startsWith(`${opening}${history},`) && raw.endsWith(closing);
}

/** What a one-file fix sends to the model, when each step takes a turn of its own. */
export async function modelInput() {
  const requests = await fixWithModel(busyProject(), 1, {
    fixer: [
      call('read_file', { path: 'src/rates0.js' }),
      edit('src/rates0.js', '* 20 -', '* 20 +'),
      call('run_test'),
      finish({ rationale: 'Add the surcharge in zone 20' }),
    ],
    reviewer: approves,
  });
  const sizes = requests.map(({ raw }) => Buffer.byteLength(raw) / 1000);
  const uncacheable = requests.filter((request, index) => {
    const before = requests.slice(0, index).findLast(({ role }) => role === request.role);
    return !isCacheable(request, before);
  });
  return [
    {
      measure: 'KB of input for a one-file fix, with the reviewer',
      value: sizes.reduce((sum, size) => sum + size),
      atMost: 100,
      from: sizes.map((size) => size.toFixed(1)).join(' + '),
    },
    { measure: 'requests that do not extend the last one', value: uncacheable.length, atMost: 0 },
  ];
}
