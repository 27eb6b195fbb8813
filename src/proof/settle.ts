import type { TestCase } from '../runners/test-case.js';
import type { Bench } from './bench.js';
import { hides, isCrash } from './crashes.js';
import { diagnose } from './diagnosis/diagnose.js';
import { failsReliably, type Entry } from './docket.js';
import { doubtOnCheck, editedCheckIn } from './edited-checks.js';
import { isRunnable } from './failure.js';
import type { Dropped } from './gate/gate.js';
import { dropRegressions } from './gate/regression.js';
import type { Refusal } from './gate/rule.js';
import type { Observation } from './observation.js';
import { leaningOnTestEdits } from './original-tests.js';
import type { FinalEvidence } from './verdicts.js';

export interface Settled {
  entries: Entry[];
  evidence: FinalEvidence;
  dropped: Dropped[];
  /** Where the last run could not tell whether the patches broke something. */
  doubts: string[];
  /** The tests that were found to vary by themselves. */
  excused: readonly TestCase[];
}

const MAX_BLAME_SEARCHES = 3;

const LEANS_ON_TESTS: Refusal = {
  outcome: 'protected_path',
  detail: 'Its cure needs what was added to the tests, and `test_edits` is `never`.',
};

/** Drops the patches that break something, and brings each entry in line with the last whole run. */
export async function settle(bench: Bench, entries: readonly Entry[]): Promise<Settled> {
  const { gate, tester, checker, baseline } = bench;
  await weighUncovered(bench, entries);
  const dropped = await dropRegressions(gate, tester, baseline);
  for (const one of dropped) reopen(entries, one);

  const seen = baseline.observe(await tester.suite(gate.tip), gate.accepted);
  // What only a dropped patch had brought about is no failure of the change.
  const standing = entries.filter(
    ({ failure: { commit, test }, curedBy }) =>
      commit === gate.start ||
      curedBy !== undefined ||
      (test && seen.find(test)?.status === 'fail'),
  );
  await creditBystanders(bench, standing, seen);

  const leaning = await leaningOnTestEdits(gate, checker, standing);
  const refused = await dropIfForbidden(bench, [...leaning]);
  if (refused.length > 0) {
    for (const one of refused) reopen(entries, one);
    const again = await settle(bench, entries);
    return { ...again, dropped: [...dropped, ...refused, ...again.dropped] };
  }

  const failing = seen.run.cases.filter(({ status }) => status === 'fail');
  const evidence: FinalEvidence = {
    accepted: gate.accepted,
    othersPassing: baseline.stillPassing(seen),
    leaningOnTestEdits: leaning,
    editedCheck: await editedCheckIn(gate, tester, bench.change),
    failingBehind: ({ failure: { test } }) =>
      test && isCrash(test) ? failing.filter((other) => hides(test, other)).length : 0,
    passingCommand: ({ failure: { test } }) =>
      test && seen.standingOf(test) === 'pass'
        ? tester.checkFor(seen.find(test) ?? test)
        : undefined,
  };
  const doubts = gate.accepted.length > 0 ? baseline.doubts(seen) : [];
  if (evidence.editedCheck !== undefined) doubts.push(doubtOnCheck(evidence.editedCheck));
  return { entries: standing, evidence, dropped, doubts, excused: baseline.excusedTests };
}

/** Where no test may change, drops the first patch whose cure rests on additions to the tests. */
async function dropIfForbidden(
  { gate, config }: Bench,
  leaning: readonly Entry[],
): Promise<Dropped[]> {
  const guilty = gate.accepted.find(({ id }) => leaning.some(({ curedBy }) => curedBy === id));
  return guilty && config.test_edits === 'never' ? gate.drop(guilty, LEANS_ON_TESTS) : [];
}

/** An unfixed failure that the patches uncovered may be the base's, the change's or their own. */
async function weighUncovered(
  { gate, checker, baseline }: Bench,
  entries: readonly Entry[],
): Promise<void> {
  let searches = 0;
  for (const entry of entries) {
    const { failure, ruling, curedBy } = entry;
    if (curedBy !== undefined || failure.commit === gate.start || !isRunnable(failure)) continue;
    if (ruling?.outcome === 'pre_existing' || !failsReliably(entry)) {
      baseline.tolerate(failure.test);
    } else if (failure.test.kind === 'test' && (searches += 1) <= MAX_BLAME_SEARCHES) {
      const patches = { base: gate.start, commit: gate.tip };
      if (await diagnose(gate.repository, patches, checker.passesOn(failure)))
        baseline.blame(failure.test);
    }
  }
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
  { gate, checker, baseline }: Bench,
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
      if (entry.failure.test) baseline.promise(entry.failure.test, candidate.id);
    }
  }
}
