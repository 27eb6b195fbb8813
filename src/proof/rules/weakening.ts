import { surplus } from '../../formats/collections.js';
import { keywordOf } from '../../syntax/expressions.js';
import type { MarkKind } from '../../syntax/table.js';
import type { Mark } from '../../syntax/marks.js';
import type { Unit } from '../../syntax/outline.js';
import type { SyntaxNode } from '../../syntax/node.js';
import type { FileChange } from '../../workspace/file-change.js';
import { whyWeaker } from './assertion-changes.js';
import { whyFaked, whyMocksItsSubject, whyTestsAStandIn } from './mocking.js';
import { retirementOf, type Retirement } from './retired-tests.js';
import type { Rule } from './rule.js';
import { sourceEditsOf } from './source-edits.js';
import { judgeSuppressions } from './suppressions.js';
import { whyTampers } from './tampering.js';
import { parseChanges, testsAmong } from './test-code.js';
import { pairAssertions, pairUnits, type Pair } from './test-pairs.js';
import { whyTextIsWeaker } from './unparsed-tests.js';
import { placeOf, quote, weakens } from './wording.js';

const MARKS: Record<MarkKind, string> = {
  skip: 'skips tests',
  focus: 'runs some tests alone',
  expected_failure: 'expects a test to fail',
  expected_panic: 'expects a test to fail',
  retry: 'retries a test until it passes',
  exit: 'ends the run early',
  redefinition: 'redefines what tests assert with',
};

/**
 * Refuses a patch after which the tests ask less than they did, other than of what the pull request
 * removed. `change` is that pull request. It reads, and runs nothing.
 */
export function weakensNoTest(change: readonly FileChange[] = []): Rule {
  return async (candidate) => {
    const changes = await parseChanges(candidate.changes);
    const units = await pairUnits(changes);
    const retirement = await retirementOf(units, change);
    const { base } = await sourceEditsOf(candidate.changes, change);
    const { refusal, doubts } = judgeSuppressions(changes, testsAmong(units.added));
    const reasons = [
      ...units.pairs.map(({ before, after }) => whyMarked(after, before)),
      ...units.added.map((unit) => whyMarked(unit)),
      ...units.removed.filter((unit) => !retirement.allowsUnit(unit)).map(whyRemoved),
      ...units.pairs.map(
        (pair) => whyShadowed(pair) ?? whyAsksLess(pair, retirement) ?? whyFaked(pair),
      ),
      ...units.pairs.map((pair) => whyTestsAStandIn(pair, changes)),
      whyMocksItsSubject(units),
      ...changes.map((one) => whyTextIsWeaker(one) ?? whyTampers(one, base)),
      refusal,
    ];
    const reason = reasons.find((one) => one !== undefined);
    if (reason !== undefined) return weakens(reason);
    const retired = retirement.tests;
    return doubts.length + retired.length > 0 ? { doubts, retired } : undefined;
  };
}

function whyMarked(after: Unit, before?: Unit): string | undefined {
  const mark = surplus(before?.marks ?? [], after.marks, conditionOf).find(
    (added) => before ?? !(after.kind === 'test' && suitsANewTest(added)),
  );
  return mark && `It ${MARKS[mark.kind]}, with ${quote(mark.node)} in ${after.file.path}.`;
}

/** A new test may expect a panic, which is then its assertion, or need a platform or a package. */
function suitsANewTest({ kind, node }: Mark): boolean {
  return (
    kind === 'expected_panic' ||
    /^[@\w.]*(skipif|skipUnless|runIf|importorskip|OnOs)\(/i.test(node.code)
  );
}

/** A mark without titles, reasons, rows and bodies. What is left could make a skip hold always. */
function conditionOf({ kind, node }: Mark): string {
  const isFree = (inner: SyntaxNode): boolean =>
    (inner.parent?.kind === 'arguments' || keywordOf(inner) === 'reason') &&
    /^(string|list|function)$/.test(inner.kind ?? '');
  return kind + node.codeWithout(isFree);
}

function whyRemoved(unit: Unit): string | undefined {
  if (unit.kind === 'test') return `It removes the test ${placeOf(unit)}.`;
  const [assertion] = unit.assertions;
  return assertion && `It drops ${quote(assertion.node)} from ${placeOf(unit)}.`;
}

function whyShadowed({ before, after }: Pair<Unit>): string | undefined {
  if (after.kind !== 'test' || !after.file.syntax.redeclares) return undefined;
  return namesakesOf(after) > namesakesOf(before)
    ? `It shadows the test ${placeOf(after)} with something of the same name.`
    : undefined;
}

/** How many things in its file take the name of the test, or of a class around it. */
function namesakesOf({ file, name, groups, node }: Unit): number {
  const names = [name, ...groups];
  const scopes = new Set(node.ancestors);
  const defined = [...new Set(names)]
    .flatMap((one) => file.definitionsOf(one))
    .filter((other) =>
      scopes.has(other.ancestors.find(({ kind }) => kind === 'class') ?? file.root),
    );
  const written = file.writes.filter(({ target }) =>
    target.some((link) => names.includes(link.name)),
  );
  const imported = file.imports.filter((entry) => names.includes(entry.name));
  return defined.length - names.length + written.length + imported.length;
}

function whyAsksLess({ before, after }: Pair<Unit>, retirement: Retirement): string | undefined {
  const place = placeOf(after);
  const { pairs, removed } = pairAssertions({ before, after });
  const dropped = removed.find(
    (one) => !retirement.allowsAssertion(one, before) && !retirement.isMovedToANewTest(one, after),
  );
  if (dropped) return `It drops ${quote(dropped.node)} from ${place}.`;
  for (const assertions of pairs) {
    const how = whyWeaker(assertions);
    if (how) return `After it, ${quote(assertions.after.node)} in ${place} ${how}.`;
  }
  if (distinctAssertionsIn(after) < distinctAssertionsIn(before) - removed.length)
    return `It replaces an assertion in ${place} with a copy of another.`;
  // A syntax error in the old table may have hidden its rows.
  const isEmptied = after.hasEmptyTable && !before.hasEmptyTable && before.file.errors.length > 0;
  return !retirement.allowsRowsOf({ before, after }) || isEmptied
    ? `It leaves ${place} fewer cases to check.`
    : undefined;
}

/** One that says what an earlier one said, with nothing but assertions in between, does not count. */
function distinctAssertionsIn({ assertions, file }: Unit): number {
  const said = new Set<string>();
  return assertions.filter(({ node, claim }, index) => {
    if (/[(=]/.test(file.text.slice(assertions[index - 1]?.node.to, node.from))) said.clear();
    const isNew = !said.has(claim);
    said.add(claim);
    return isNew;
  }).length;
}
