import { surplus } from '../../formats/collections.js';
import type { TestCase } from '../../runners/test-case.js';
import { statementOf } from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/node.js';
import type { Assertion, Row, Unit } from '../../syntax/outline.js';
import { valueOf } from '../../syntax/values.js';
import type { FileChange } from '../../workspace/file-change.js';
import {
  NOTHING_REMOVED,
  subjectsRemovedBy,
  usesRemoved,
  type RemovedSubjects,
} from './removed-subjects.js';
import { casesOf } from './reported-cases.js';
import { testsAmong, unitsIn } from './test-code.js';
import type { Pair, Pairing } from './test-pairs.js';
import { wholeOf } from './test-values.js';

/** Tells the test code that a patch may delete: its subject is gone, or its cases stand elsewhere. */
export class Retirement {
  private growth: Map<string, number> | undefined;

  constructor(
    private readonly units: Pairing<Unit>,
    private readonly removed: RemovedSubjects,
  ) {}

  /** The tests of which some or all results may be missing from now on. */
  get tests(): Unit[] {
    const shortened = this.units.pairs.filter(
      (pair) => lostRowsOf(pair).length > 0 && this.allowsRowsOf(pair),
    );
    return [
      ...testsAmong(this.units.removed).filter((unit) => this.allowsUnit(unit)),
      ...shortened.flatMap(({ before }) =>
        testsAmong(unitsIn(before.file)).filter(
          (test) => test === before || rowsOf(test).some((row) => before.rows.includes(row)),
        ),
      ),
    ];
  }

  allowsUnit(unit: Unit): boolean {
    const rows = rowsOf(unit);
    if (rows.length > 0 && rows.every((row) => this.allowsRow(row, unit))) return true;
    const { assertions } = unit;
    if (assertions.length > 0 && assertions.every((one) => this.allowsAssertion(one, unit)))
      return true;
    return this.isSetUpWithRemoved(unit);
  }

  allowsAssertion({ node, subjects }: Assertion, { file }: Unit): boolean {
    return (
      subjects.some((name) => this.removed.names.has(name)) || usesRemoved(node, file, this.removed)
    );
  }

  /** A test may be split: a new test beside it then checks the same thing in the same way. */
  isMovedToANewTest(assertion: Assertion, { file, groups }: Unit): boolean {
    const keyOf = ({ matcher, computed, guards }: Assertion): string =>
      [matcher, guards.length, ...computed.map(({ code }) => code)].join(' ');
    // A variable may hold something else in the new test, so only a call shows what is checked.
    if (!assertion.computed.some(({ code }) => code.includes('('))) return false;
    return testsAmong(this.units.added)
      .filter((test) => test.file.path === file.path && test.groups.join() === groups.join())
      .some(({ assertions }) => assertions.some((one) => keyOf(one) === keyOf(assertion)));
  }

  allowsRowsOf(pair: Pair<Unit>): boolean {
    return lostRowsOf(pair).every((row) => this.allowsRow(row, pair.before));
  }

  /** A row is kept if its first value is: what it expects may be the very thing to update. */
  private allowsRow({ node }: Row, { file }: Unit): boolean {
    if (!node) return false;
    const [first] = node.walk().flatMap((one) => valueOf(one) ?? []);
    this.growth ??= growthIn(this.units);
    return (
      usesRemoved(node, file, this.removed) ||
      (first !== undefined && (this.growth.get(first) ?? -1) >= 0)
    );
  }

  /** Without the statement that uses what is gone, the rest of the test has nothing to look at. */
  private isSetUpWithRemoved(unit: Unit): boolean {
    const { file, assertions } = unit;
    const checks = assertions.map(({ node }) => statementOf(node));
    const statements = wholeOf(unit)
      .walk()
      .filter((node) => node.parent?.kind === 'block' && !node.child('block'));
    return statements.some(
      (statement) =>
        !statement.contains(unit.node) &&
        checks.every((check) => check.from >= statement.to) &&
        usesRemoved(statement, file, this.removed),
    );
  }
}

/** `change` is the pull request. It is parsed only for a patch that takes test code out. */
export async function retirementOf(
  units: Pairing<Unit>,
  change: readonly FileChange[],
): Promise<Retirement> {
  const shrinks = (pair: Pair<Unit>): boolean =>
    lostRowsOf(pair).length > 0 || pair.after.assertions.length < pair.before.assertions.length;
  const takesOut = units.removed.length > 0 || units.pairs.some(shrinks);
  return new Retirement(units, takesOut ? await subjectsRemovedBy(change) : NOTHING_REMOVED);
}

/** Whether a result that a run no longer has was that of a retired test, or the crash of its file. */
export function isRetired(
  test: TestCase,
  retired: readonly Unit[],
  changes: readonly FileChange[],
): boolean {
  if (test.kind === 'test') return retired.some((unit) => casesOf(unit, [test]).length > 0);
  const isDeleted = changes.some(({ path, after }) => path === test.file && !after);
  return isDeleted && retired.some(({ file }) => file.path === test.file);
}

function lostRowsOf({ before, after }: Pair<Unit>): Row[] {
  return after.rows.length < before.rows.length
    ? surplus(after.rows, before.rows, ({ code }) => code)
    : [];
}

/** Its own rows, and those of the loops that declare it. */
export function rowsOf(unit: Unit): Row[] {
  const around = unitsIn(unit.file).flatMap((other) =>
    other === unit ? [] : other.rows.filter(({ user }) => statementOf(user).contains(unit.node)),
  );
  return [...unit.rows, ...around];
}

/** How much more often the patched tests spell each value than the tests did before. */
function growthIn({ pairs, added, removed }: Pairing<Unit>): Map<string, number> {
  const growth = new Map<string, number>();
  const count = (units: readonly Unit[], step: number): void => {
    for (const value of valuesInUse(units)) growth.set(value, (growth.get(value) ?? 0) + step);
  };
  count([...pairs.map(({ before }) => before), ...removed], -1);
  count([...pairs.map(({ after }) => after), ...added], 1);
  return growth;
}

/** A value that is only parked in a variable tests nothing. */
function valuesInUse(units: readonly Unit[]): string[] {
  const isUsed = (node: SyntaxNode): boolean =>
    node.isIn('arguments') || node.isIn('assert') || node.isIn('binary');
  const nodes = units.flatMap(({ kind, node, rows, file }) => [
    ...rows.flatMap((row) => row.node?.walk() ?? []),
    ...(kind === 'test' ? (file.declarations.get(node)?.body ?? node).walk() : []).filter(
      (inner) =>
        valueOf(inner) !== undefined &&
        statementOf(inner)
          .walk()
          .some(({ kind }) => kind === 'call') &&
        isUsed(inner),
    ),
  ]);
  return [...new Set(nodes)].flatMap((node) => valueOf(node) ?? []);
}
