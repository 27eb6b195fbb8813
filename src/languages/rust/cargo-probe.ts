/**
 * The end of the probes of `cargo test` and nextest, which select and update snapshots alike. It
 * follows code that sets `program`, `targets`, the user's `args` and the `flags` to add to them.
 */
export const START_CARGO = String.raw`
const end = [...args, '--'].indexOf('--');
const forTests = args.slice(end + 1);
if (targets?.every(({ titles }) => titles.length > 0)) {
  forTests.push(...(forTests.includes('--exact') ? [] : ['--exact']), ...targets.map(({ titles }) => titles[0]));
}
if (runtime.plan().updateSnapshots) Object.assign(process.env, { INSTA_UPDATE: 'always', UPDATE_EXPECT: '1' });
const argv = [program, ...args.slice(0, end), '--no-fail-fast', '--color=never', ...flags, '--', ...forTests];
// Cargo names each test binary on stderr, and only one stream keeps that in order with its results.
runtime.record(runtime.withStderr(argv), (line) => (line.startsWith('{"reason":') ? '' : line + '\n'));`;

export function exactSelection(titles: readonly string[]): string[] {
  return ['--', '--exact', ...titles];
}
