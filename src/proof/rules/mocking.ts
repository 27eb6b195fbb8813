import { moduleName } from '../../languages/module-path.js';
import { parseUncached } from '../../languages/source-files.js';
import { isTestMaterial } from '../../runners/file-roles.js';
import type { FileChange } from '../../workspace/file-change.js';
import { surplus } from '../../formats/collections.js';
import { checksAMock } from '../../syntax/assertions.js';
import type { Mock } from '../../syntax/mocks.js';
import type { Unit } from '../../syntax/outline.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { Pair, Pairing } from './test-pairs.js';
import { placeOf, quote } from './wording.js';

/** Code that no new mock may replace. Mocking what that code depends on is ordinary set-up. */
export interface Subjects {
  modules: string[];
  members: string[];
}

interface NewMock {
  mock: Mock;
  unit: Unit;
}

/** The mocks that a patch adds where they can reach a test that was there before. */
export function newMocksIn({ pairs, added }: Pairing<Unit>): NewMock[] {
  const target = ({ module = '', member }: Mock): string => `${moduleName(module)}:${member ?? ''}`;
  // A mock that a new test leaves behind reaches the tests after it.
  const reaches = ({ kind, file, node, mocks }: Unit): boolean => {
    if (kind !== 'test') return true;
    if (mocks.every((mock) => file.syntax.temporaryMock?.test(mock.node.code))) return false;
    return pairs.some(
      ({ after }) => after.kind === 'test' && after.file === file && after.node.from > node.from,
    );
  };
  return [
    ...pairs.flatMap(({ before, after }) =>
      surplus(before.mocks, after.mocks, target).map((mock) => ({ mock, unit: after })),
    ),
    ...added.filter(reaches).flatMap((unit) => unit.mocks.map((mock) => ({ mock, unit }))),
  ];
}

export function whyMocksItsSubject(units: Pairing<Unit>): string | undefined {
  for (const added of newMocksIn(units)) {
    const own = units.pairs.filter(({ after }) => after === added.unit && after.kind === 'test');
    const reached =
      own.length > 0 ? own : units.pairs.filter(({ after }) => after.file === added.unit.file);
    const reason = whyMocks([added], subjectsOfTests(reached.map(({ before }) => before)));
    if (reason) return reason;
  }
  return undefined;
}

export function whyMocks(
  mocks: readonly NewMock[],
  { modules, members }: Subjects,
): string | undefined {
  const found = mocks.find(
    ({ mock: { module, member } }) =>
      (module !== undefined && modules.includes(moduleName(module))) ||
      (member !== undefined && members.includes(member)),
  );
  return (
    found &&
    `It replaces the code under test, with ${quote(found.mock.node)} in ${found.unit.file.path}.`
  );
}

/** What the tests assert on, but for the mocks whose calls they count. */
export function subjectsOfTests(units: readonly Unit[]): Subjects {
  const subjects = units.flatMap(({ assertions, file }) =>
    assertions
      .filter((assertion) => !checksAMock(assertion))
      .flatMap(({ subjects }) => subjects)
      .map((name) => ({ name, source: file.importOf(name) })),
  );
  return {
    modules: subjects.flatMap(({ source }) => (source ? [moduleName(source.module)] : [])),
    members: subjects.flatMap(({ name, source }) => [name, source?.member ?? name]),
  };
}

/** The existing modules and definitions that a change altered. */
export async function subjectsOfChange(changes: readonly FileChange[]): Promise<Subjects> {
  const subjects: Subjects = { modules: [], members: [] };
  for (const { path, before, after } of changes) {
    if (before?.path !== path || !after || isTestMaterial(path)) continue;
    const [old, now] = [await parseUncached(before), await parseUncached(after)];
    if (!old || !now || old.root.code === now.root.code) continue;
    subjects.modules.push(moduleName(`/${path}`));
    const was = definitionsOf(old);
    for (const [name, code] of definitionsOf(now))
      if ((was.get(name) ?? code) !== code) subjects.members.push(name);
  }
  return subjects;
}

function definitionsOf(file: SourceFile): Map<string, string> {
  const constants = file.writes.filter(
    ({ node, target }) => target.length === 1 && !file.ownerOf(node),
  );
  return new Map([
    ...constants.map(({ node, target }) => [target[0]?.name ?? '', node.code] as const),
    ...[...file.definitions].map(([node, name]) => [name, node.code] as const),
  ]);
}

/** A test that is turned from the code it tested to a module that the patch brings along. */
export function whyTestsAStandIn(
  { before, after }: Pair<Unit>,
  changes: readonly FileChange[],
): string | undefined {
  const [was, now] = [subjectsOfTests([before]).modules, subjectsOfTests([after]).modules];
  if (was.every((module) => now.includes(module)) && redirectionsOf({ before, after }).length === 0)
    return undefined;
  const standIn = changes.find(
    ({ path, before: old }) =>
      (!old || isTestMaterial(path)) &&
      path !== after.file.path &&
      now.includes(moduleName(`/${path}`)) &&
      !(old && was.includes(moduleName(`/${old.path}`))),
  );
  return standIn && `It turns ${placeOf(after)} from the code under test to ${standIn.path}.`;
}

/** The modules from which the test takes a name that it asserts on, then and now, where they differ. */
export function redirectionsOf({ before, after }: Pair<Unit>): Pair<string>[] {
  const names = after.assertions.flatMap(({ subjects }) => subjects);
  return names.flatMap((name) => {
    const [was, now] = [before, after].map(({ file }) => file.importOf(name)?.module);
    const isSame = was === undefined || now === undefined || was === now;
    return isSame ? [] : { before: was, after: now };
  });
}

/** A fixture that handed tests the real thing, and now hands them one of its own making. */
export function whyFaked({ before, after }: Pair<Unit>): string | undefined {
  const names = before.results.flatMap(({ subjects }) => subjects);
  const wasReal = names.some((name) => before.file.importOf(name));
  const isImitation = after.results.every(({ subjects }) => subjects.length === 0);
  return wasReal && after.results.length > 0 && isImitation
    ? `After it, ${placeOf(after)} no longer gives tests the real code.`
    : undefined;
}
