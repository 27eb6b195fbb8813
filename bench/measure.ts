/** Prints a figure, and fails the benchmark when it misses its target. */
export function report(measure: string, value: number, most: number, from = '') {
  const figure = Number.isInteger(value) ? value : value.toFixed(2);
  process.stdout.write(`${measure}: ${figure} (target: at most ${most}) ${from}\n`);
  expect(value).toBeLessThanOrEqual(most);
}

export function reportRatio(measure: string, seconds: number, against: number, most: number) {
  report(measure, seconds / against, most, `${seconds.toFixed(3)} s over ${against.toFixed(3)} s`);
}

export async function secondsOf(task: () => unknown) {
  const started = performance.now();
  await task();
  return (performance.now() - started) / 1000;
}

/** Each task's times, fastest first. They take turns, so that a busy moment hits all alike. */
export async function timesOf(rounds: number, ...tasks: (() => unknown)[]) {
  const times = tasks.map((): number[] => []);
  for (let round = 0; round < rounds; round += 1) {
    for (const [index, task] of tasks.entries()) times[index].push(await secondsOf(task));
  }
  return times.map((all) => all.sort((a, b) => a - b));
}

export async function mediansOf(rounds: number, ...tasks: (() => unknown)[]) {
  return (await timesOf(rounds, ...tasks)).map((all) => all[Math.floor(rounds / 2)]);
}

export function names(count: number) {
  return Array.from({ length: count }, (_, index) => `part${String.fromCharCode(65 + index)}`);
}
