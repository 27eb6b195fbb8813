import { surplus } from '../../formats/collections.js';
import {
  chainOf,
  decoratorsOf,
  isProperty,
  namesIn,
  ownNodesOf,
  statementOf,
} from '../../syntax/expressions.js';
import type { Import } from '../../syntax/table.js';
import type { Mock } from '../../syntax/mocks.js';
import type { Unit } from '../../syntax/outline.js';
import { isDeclaration, type SourceFile } from '../../syntax/source-file.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { subjectsOfTests } from './mocking.js';
import { testPartsOf, testsAmong, unitsIn } from './test-code.js';

/**
 * Whether a file's new version only adds tests, and things that only those tests use. Take all
 * that away, and the old file must be what is left.
 */
export function onlyAddsTests(old: SourceFile, now: SourceFile): boolean {
  const key = ({ groups, name }: Unit): string => [...groups, name].join('\0');
  const tests = testsAmong(unitsIn(now));
  const newTests = surplus(testsAmong(unitsIn(old)), tests, key);
  const oldTests = tests.filter((test) => !newTests.includes(test));
  const usedNames = new Set(testPartsOf(old).flatMap(namesIn));

  const isAddition = (statement: SyntaxNode): boolean => {
    if (statement.parent?.kind !== 'block' || now.ownerOf(statement)) return false;
    if (oldTests.some(({ node }) => statement.contains(node))) return false;
    if (newTests.some(({ node }) => statement.contains(node))) return true;
    const names = declaredBy(statement, now);
    return names.length > 0 && !names.some((name) => usedNames.has(name));
  };
  const codeLeft = (file: SourceFile, omits: (node: SyntaxNode) => boolean): string =>
    [
      ...testPartsOf(file).map((part) => part.codeWithout((node) => isImport(node) || omits(node))),
      ...file.comments
        .filter(({ text }) => file.syntax.directive?.test(text))
        .map(({ text }) => text),
    ].join('');
  return (
    codeLeft(old, () => false) === codeLeft(now, isAddition) &&
    keepsImports(old, now, usedNames) &&
    !newTests.some((test) => leaks(test, oldTests))
  );
}

/** Where all files share a process, a new one can reach into the others as it loads. */
export function isSelfContained(file: SourceFile): boolean {
  const mocks = unitsIn(file).flatMap((unit) => (unit.kind === 'helper' ? [] : unit.mocks));
  const assigns = mocks.some(({ node }) => node.kind === 'assignment');
  return !assigns && !file.syntax.affectsOtherFiles?.(file);
}

function isImport({ kind }: SyntaxNode): boolean {
  return kind === 'import';
}

/** The names that a statement defines, when that is all that it does. */
function declaredBy(statement: SyntaxNode, file: SourceFile): string[] {
  const definition = [...file.definitions].find(
    ([node]) => statementOf(node) === statement && !isProperty(node),
  );
  if (definition) {
    const [node, name] = definition;
    const labels = [name, ...decoratorsOf(node).map(({ code }) => code)];
    const isMember =
      node.parent?.kind === 'assignment' && chainOf(node.parent.parts[0] ?? node).length > 1;
    return isMember || labels.some((label) => file.syntax.hook.test(label)) ? [] : [name];
  }
  const writes = file.writes.filter(({ node }) => statementOf(node) === statement);
  const runsCode = ownNodesOf(statement).some(({ kind }) => kind === 'call');
  const names = writes.map(({ target }) => (target.length === 1 ? (target[0]?.name ?? '') : ''));
  return runsCode || names.some((name) => name === '' || file.syntax.hook.test(name)) ? [] : names;
}

/** Old names mean what they meant, and each new import brings only names that were not in use. */
function keepsImports(old: SourceFile, now: SourceFile, usedNames: ReadonlySet<string>): boolean {
  const spelled = ({ name, module, member }: Import): string => [name, module, member].join('\0');
  const [was = [], is = []] = [old, now].map((file) =>
    testPartsOf(file).flatMap((part) =>
      part.walk().filter(isImport).flatMap(file.syntax.importsOf),
    ),
  );
  const known = new Set(was.map(spelled));
  const added = is.filter((entry) => !known.has(spelled(entry)));
  const isFresh = ({ name }: Import): boolean => name !== '' && !usedNames.has(name);
  return surplus(is, was, spelled).length === 0 && added.every(isFresh);
}

/** A new test that runs first can leave a mock or a changed variable behind for the old ones. */
function leaks(test: Unit, oldTests: readonly Unit[]): boolean {
  const later = oldTests.filter(({ node }) => node.from > test.node.from);
  if (later.length === 0) return false;
  const { members } = subjectsOfTests(later);
  const isLasting = ({ node, module, member = '' }: Mock): boolean =>
    module !== undefined || node.kind === 'assignment' || members.includes(member);
  const shared = test.file.writes
    .filter(({ node }) => !test.file.ownerOf(node))
    .map(({ target }) => target[0]?.name);
  const writesShared = test.file.writes.some(
    ({ node, target }) =>
      test.node.contains(node) && !isDeclaration(node) && shared.includes(target[0]?.name),
  );
  return writesShared || test.mocks.some(isLasting);
}
