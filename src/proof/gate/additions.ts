import { isTestMaterial } from '../../runners/file-roles.js';
import { surplus } from '../collections.js';
import { chainOf, decoratorsOf, namesIn, ownNodesOf, statementOf } from '../syntax/expressions.js';
import type { Import } from '../syntax/language.js';
import type { Mock } from '../syntax/mocks.js';
import type { Outline, Unit } from '../syntax/outline.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { Node } from '../syntax/tree.js';
import { subjectsOfTests } from './mocking.js';
import { inlineTestsOf, testsAmong } from './test-code.js';

/** Comments that a runner reads. */
const DIRECTIVE = /@(jest|vitest)-environment|^\/\/go:/;

/**
 * Whether a file's new version only adds tests, and things that only those tests use. Take all
 * that away, and the old file must be what is left.
 */
export function leavesTestsAlone(old: Outline | undefined, now: Outline): boolean {
  if (!old) return startsAlone(now);
  const key = ({ groups, name }: Unit): string => [...groups, name].join('\0');
  const tests = testsAmong(now.units);
  const newTests = surplus(testsAmong(old.units), tests, key);
  const oldTests = tests.filter((test) => !newTests.includes(test));
  const taken = new Set(partsOf(old.file).flatMap(namesIn));

  const isAddition = (statement: Node): boolean => {
    if (statement.parent?.kind !== 'block' || now.file.ownerOf(statement)) return false;
    if (oldTests.some(({ node }) => statement.contains(node))) return false;
    if (newTests.some(({ node }) => statement.contains(node))) return true;
    const names = declaredBy(statement, now.file);
    return names.length > 0 && !names.some((name) => taken.has(name));
  };
  const residue = (file: SourceFile, omits: (node: Node) => boolean): string =>
    [
      ...partsOf(file).map((part) => part.codeWithout((node) => isImport(node) || omits(node))),
      ...file.comments.filter(({ text }) => DIRECTIVE.test(text)).map(({ text }) => text),
    ].join('');
  return (
    residue(old.file, () => false) === residue(now.file, isAddition) &&
    keepsImports(old.file, now.file, taken) &&
    !newTests.some((test) => leaks(test, oldTests))
  );
}

/** Where all files share a process, a new one can reach into the others as it loads. */
function startsAlone({ file, units }: Outline): boolean {
  const isSelfContained = ({ kind, name, groups, mocks }: Unit): boolean =>
    kind === 'helper'
      ? groups.length > 0 || !/^(init|TestMain)$/.test(name)
      : !mocks.some(({ node }) => node.kind === 'assignment');
  // Mocha runs a top-level hook around every file's tests. Jest's matchers show that it is not Mocha.
  const isRootHook = (statement: Node): boolean =>
    /^(before|after)(Each)?\(/.test(statement.code) &&
    /^(describe|it)\(/m.test(file.text) &&
    !/\bexpect\(.*\)\.to[A-Z]/.test(file.text);
  return units.every(isSelfContained) && !file.root.parts.some(isRootHook);
}

function partsOf(file: SourceFile): Node[] {
  return isTestMaterial(file.path) ? [file.root] : inlineTestsOf(file);
}

function isImport({ kind }: Node): boolean {
  return kind === 'import';
}

/** The names that a statement defines, when that is all that it does. */
function declaredBy(statement: Node, file: SourceFile): string[] {
  const definition = [...file.definitions].find(
    ([node]) => statementOf(node) === statement && node.parent?.type !== 'Property',
  );
  if (definition) {
    const [node, name] = definition;
    const labels = [name, ...decoratorsOf(node).map(({ code }) => code)];
    const isMember =
      node.parent?.kind === 'assignment' && chainOf(node.parent.parts[0] ?? node).length > 1;
    return isMember || labels.some((label) => file.language.hook.test(label)) ? [] : [name];
  }
  const writes = file.writes.filter(({ node }) => statementOf(node) === statement);
  const runsCode = ownNodesOf(statement).some(({ kind }) => kind === 'call');
  const names = writes.map(({ target }) => (target.length === 1 ? (target[0]?.name ?? '') : ''));
  return runsCode || names.some((name) => name === '' || file.language.hook.test(name))
    ? []
    : names;
}

/** Old names mean what they meant, and each new import brings only names that were not in use. */
function keepsImports(old: SourceFile, now: SourceFile, taken: ReadonlySet<string>): boolean {
  const spelled = (entry: Import): string =>
    JSON.stringify([entry.name, entry.module, entry.member]);
  const within = (file: SourceFile): Import[] =>
    partsOf(file)
      .flatMap((part) => part.walk().filter(isImport))
      .flatMap((node) => file.language.importsOf(node) ?? []);
  const [was, is] = [within(old), within(now)];
  const known = new Set(was.map(spelled));
  return (
    surplus(is, was, spelled).length === 0 &&
    is.every((entry) => known.has(spelled(entry)) || (entry.name !== '' && !taken.has(entry.name)))
  );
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
      test.node.contains(node) && !/Declar/.test(node.type) && shared.includes(target[0]?.name),
  );
  return writesShared || test.mocks.some(isLasting);
}
