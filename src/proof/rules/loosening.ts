import type { Assertion, Unit } from '../../syntax/outline.js';
import { isReshaped, whyMaybeLooser } from './assertion-changes.js';
import { verdictsOfBase, type Reshaping, type Setting } from './base-trial.js';
import {
  newMocksIn,
  redirectionsOf,
  subjectsOfChange,
  subjectsOfTests,
  whyMocks,
} from './mocking.js';
import { whyOutOfSight } from './reported-cases.js';
import { rowsOf } from './retired-tests.js';
import type { Rule } from './rule.js';
import { parseChanges, unitsAt } from './test-code.js';
import { pairAssertions, pairUnits, type Pair, type Pairing } from './test-pairs.js';
import { placeOf, quote, weakens } from './wording.js';

/**
 * An assertion that follows a change of behaviour rejects the old behaviour. One that was reshaped
 * and accepts both was loosened. Where the base cannot tell, it must be plainly as strict as it was.
 */
export function loosensNoAssertion(setting: Setting): Rule {
  return async ({ changes, commit }) => {
    const units = await pairUnits(await parseChanges(changes));
    return weakens(
      (await whyHidesTheChange(units, setting)) ??
        (await whyOutOfSight(units.pairs, commit, setting)) ??
        (await whyLoosened(units, commit, setting)),
    );
  };
}

/** A mock in one file may replace what tests in another assert on, or the very code that changed. */
async function whyHidesTheChange(
  units: Pairing<Unit>,
  { repository, tester, base, head }: Setting,
): Promise<string | undefined> {
  const mocks = newMocksIn(units);
  if (mocks.length === 0) return undefined;
  const failed = (await tester.suite(head)).cases.filter(({ status }) => status === 'fail');
  const elsewhere = new Set(failed.flatMap(({ file }) => file ?? []));
  for (const { unit } of mocks) elsewhere.delete(unit.file.path);
  const tests: Unit[] = [];
  for (const path of elsewhere) tests.push(...(await unitsAt(repository, head, path)));
  const shared = mocks.filter(({ unit }) => unit.kind !== 'test');
  const reason = whyMocks(shared, subjectsOfTests(tests));
  if (reason !== undefined || base === undefined) return reason;
  return whyMocks(mocks, await subjectsOfChange(await repository.changes(base, head)));
}

async function whyLoosened(
  units: Pairing<Unit>,
  commit: string,
  setting: Setting,
): Promise<string | undefined> {
  const byTest = units.pairs.map(reshapingsOf).filter((reshapings) => reshapings.length > 0);
  if (byTest.length === 0) return undefined;
  const verdicts = await verdictsOfBase(byTest, commit, setting);
  for (const reshaping of byTest.flat()) {
    const { test, assertion } = reshaping;
    const what = `${quote(assertion.after.node)} in ${placeOf(test.after)}`;
    const verdict = verdicts.get(reshaping);
    if (verdict === 'accepts' && !expectsTheSame(assertion))
      return `It loosens a test: ${what} accepts the old behaviour as well as the new.`;
    const doubt = verdict === 'rejects' ? undefined : whyMaybeLooser(assertion);
    if (doubt)
      return `It may loosen a test: ${what} ${doubt}, and no run on the base shows it to be strict.`;
  }
  return undefined;
}

/** It held on the base before, so that it still does shows no loosening. */
function expectsTheSame(assertion: Pair<Assertion>): boolean {
  const { before, after } = assertion;
  const isExact = before.strength === 'exact' && before.matcher === after.matcher;
  return (
    isExact &&
    before.data.length > 0 &&
    before.data.join() === after.data.join() &&
    !whyMaybeLooser(assertion)
  );
}

function reshapingsOf(test: Pair<Unit>): Reshaping[] {
  // A move within the project is a change of names. A move to another package is not.
  const packageOf = (module: string): string => module.split(/[./]/)[0] ?? '';
  const isRedirected = redirectionsOf(test).some(
    ({ before, after }) => packageOf(before) !== packageOf(after),
  );
  const { pairs, added } = pairAssertions(test);
  const changed = pairs.filter(({ before, after }) => before.claim !== after.claim);
  const altered = [...added, ...changed.map(({ after }) => after)];
  // Written out, a loop's assertion has one case's values in place of its variables.
  const isWrittenOut = (assertion: Pair<Assertion>): boolean =>
    rowsOf(test.after).length < rowsOf(test.before).length &&
    assertion.before.matcher === assertion.after.matcher &&
    !whyMaybeLooser(assertion);
  return pairs
    .filter(
      (assertion, index) =>
        (isReshaped(assertion) && !isWrittenOut(assertion)) || (isRedirected && index === 0),
    )
    .map((assertion) => ({
      test,
      assertion,
      others: altered.filter((other) => other !== assertion.after),
    }));
}
