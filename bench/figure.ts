export interface Figure {
  measure: string;
  value: number;
  atMost: number;
  /** The raw numbers behind the value. */
  from?: string;
}

export function ratio(measure: string, ms: number, overMs: number, atMost: number): Figure {
  const seconds = (time: number) => `${(time / 1000).toPrecision(3)} s`;
  return { measure, value: ms / overMs, atMost, from: `${seconds(ms)} / ${seconds(overMs)}` };
}

export async function timed<T>(task: () => T | Promise<T>) {
  const started = performance.now();
  const result = await task();
  return { result, ms: performance.now() - started };
}

/** The median time of each task. They take turns, so that a busy spell hits them all alike. */
export async function medianTimes(rounds: number, tasks: (() => unknown)[]) {
  const times = tasks.map((): number[] => []);
  for (let round = 0; round < rounds; round += 1) {
    for (const [index, task] of tasks.entries()) times[index].push((await timed(task)).ms);
  }
  return times.map((all) => all.sort((a, b) => a - b)[Math.floor(rounds / 2)]);
}
