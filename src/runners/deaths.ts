import type { ProbedRun, Report, Result, TestLocation } from '../probes/adapter.js';
import { covers, type Target } from '../probes/target.js';
import type { Exit } from '../workspace/process.js';
import { whyIncomplete } from './verdict.js';

/** One start of a suite's command. */
export interface Attempt {
  exit: Exit;
  reports: Report[];
  endedAt: number;
}

type Death = Attempt & { killers: Result[] };
type Selection = Pick<ProbedRun, 'targets' | 'excluded'>;

/** Each costs another run of the suite. */
const MAX_RESTARTS = 20;
const QUOTED_LINES = 40;

/**
 * Starts a command until its runners live to their end. What kills one, by an exit, a panic or a
 * segfault, becomes a failure of its own and is left out of the next attempt.
 */
export async function runPastDeaths(
  attempt: (selection: Selection) => Promise<Attempt>,
  targets: Target[] | undefined,
  timeoutMs: number,
): Promise<Attempt> {
  const deadline = Date.now() + timeoutMs;
  const excluded: Target[] = [];
  const isExcluded = (target: Target): boolean => excluded.some((one) => covers(one, target));
  const earlier: Death[] = [];
  for (;;) {
    const latest = await attempt({ targets, excluded: [...excluded] });
    const killers = killersIn(latest).filter(({ target }) => target && !isExcluded(target));
    if (killers.length === 0) return earlier.reduceRight(withEarlier, latest);
    for (const [index, killer] of killers.entries()) {
      const { target, titles } = killer;
      if (!target || titles.length > 0 || targets?.every((one) => covers(target, one))) continue;
      // The output holds other files' results too, so the file is run alone for its own words.
      const alone = killersIn(await attempt({ targets: [target], excluded: [] }));
      killers[index] = alone.find(({ file }) => file === killer.file) ?? killer;
    }
    excluded.push(...killers.flatMap(({ target }) => target ?? []));
    earlier.push({ ...latest, killers });
    if (targets?.every(isExcluded))
      return earlier.reduceRight(withEarlier, { ...latest, reports: [] });
    if (earlier.length > MAX_RESTARTS || latest.endedAt > deadline)
      return earlier.reduceRight(withEarlier, latest);
  }
}

function killersIn({ exit, reports }: Attempt): Result[] {
  if (exit.timedOut) return [];
  return reports.flatMap((report) => report.killedBy ?? unfinishedFile(report, exit));
}

/** With several files under way, nothing shows which of them ended the runner. */
function unfinishedFile(report: Report, { code, output }: Exit): Result[] {
  const { complete, unfinished = [] } = report;
  const { file, group, target } = unfinished[0] ?? {};
  if (complete || !file || unfinished.some((other) => other.file !== file)) return [];
  const lastWords = output.trimEnd().split('\n').slice(-QUOTED_LINES).join('\n');
  return [
    {
      file,
      group,
      titles: [],
      target: target?.file === undefined ? undefined : { ...target, titles: [] },
      status: 'fail',
      reason: code === 0 ? 'missing' : 'error',
      message: `${whyIncomplete(report)} Its exit code was ${code ?? 'unknown'}.\n\n${lastWords}`,
    },
  ];
}

/** Adds what only the earlier attempt saw. The passes of a runner that died prove nothing. */
function withEarlier(later: Attempt, earlier: Death): Attempt {
  const idOf = ({ file, group, titles }: TestLocation): string =>
    JSON.stringify([file, group, titles]);
  const known = new Set(later.reports.flatMap(({ results }) => results.map(idOf)));
  const finished = earlier.reports.flatMap(({ results, complete }) => (complete ? results : []));
  const results = [...new Set([...finished, ...earlier.killers])];
  const outputs = new Set([earlier.exit.output, later.exit.output]);
  return {
    ...later,
    exit: { ...later.exit, output: [...outputs].join('\n') },
    reports: [
      { complete: true, results: results.filter((one) => !known.has(idOf(one))) },
      ...later.reports,
    ],
  };
}
