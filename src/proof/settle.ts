import type { Baseline } from './baseline.js';
import type { Checker } from './checker.js';
import { failsReliably, type Entry } from './docket.js';
import { isRunnable } from './failure.js';
import type { Dropped, Gate } from './gate/gate.js';
import { dropRegressions } from './gate/regression.js';
import type { Observation } from './observation.js';
import type { Tester } from './tester.js';
import type { FinalEvidence } from './verdicts.js';

export interface Bench {
  gate: Gate;
  tester: Tester;
  checker: Checker;
  baseline: Baseline;
}

/** Drops the patches that break something, and brings each entry in line with the last whole run. */
export async function settle(
  bench: Bench,
  entries: readonly Entry[],
): Promise<{ entries: Entry[]; evidence: FinalEvidence }> {
  const { gate, tester, baseline } = bench;
  for (const dropped of await dropRegressions(gate, tester, baseline)) reopen(entries, dropped);

  const seen = baseline.observe(await tester.suite(gate.tip), gate.accepted);
  // What only a dropped patch had brought about is no failure of the change.
  const standing = entries.filter(
    ({ failure: { commit, test }, curedBy }) =>
      commit === gate.start ||
      curedBy !== undefined ||
      (test && seen.find(test)?.status === 'fail'),
  );
  await creditBystanders(bench, standing, seen);

  const passingCommand = ({ failure: { test } }: Entry): string | undefined =>
    test && seen.standingOf(test) === 'pass'
      ? tester.commandFor(seen.find(test) ?? test)
      : undefined;
  const othersPassing = baseline.stillPassing(seen);
  return {
    entries: standing,
    evidence: { accepted: gate.accepted, othersPassing, passingCommand },
  };
}

function reopen(entries: readonly Entry[], { candidate, refusal }: Dropped): void {
  const { id, patch, rationale } = candidate;
  for (const entry of entries.filter(({ curedBy }) => curedBy === id)) {
    const isOwn = entry.id === id;
    const preface = isOwn ? '' : `The patch for ${id} cured it, but was refused. `;
    entry.curedBy = undefined;
    entry.ruling = { outcome: refusal.outcome, detail: preface + refusal.detail };
    if (isOwn) entry.rejected = { id, patch, rationale, madeTestPass: isRunnable(entry.failure) };
  }
}

/** A patch may also have cured a failure that was given no fixer. Finds which patch did. */
async function creditBystanders(
  { gate, checker }: Bench,
  entries: readonly Entry[],
  seen: Observation,
): Promise<void> {
  const passing = entries.filter(
    (entry) =>
      entry.ruling &&
      failsReliably(entry) &&
      entry.failure.test &&
      seen.standingOf(entry.failure.test) === 'pass',
  );
  for (const candidate of gate.accepted) {
    const open = passing.filter(({ ruling }) => ruling);
    const isLast = candidate === gate.accepted.at(-1);
    for (const entry of isLast ? open : await checker.cured(candidate.commit, open)) {
      entry.ruling = undefined;
      entry.curedBy = candidate.id;
    }
  }
}
