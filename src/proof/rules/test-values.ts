import { syntaxOf } from '../../languages/source-files.js';
import { roleOf } from '../../runners/file-roles.js';
import type { TestCase } from '../../runners/test-case.js';
import type { SyntaxNode } from '../../syntax/node.js';
import type { Unit } from '../../syntax/outline.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { isCommonplace, isKey, valueOf } from '../../syntax/values.js';
import type { Repository } from '../../workspace/repository.js';
import { casesOf } from './reported-cases.js';
import { testPartsOf, testsAmong, unitsAt } from './test-code.js';

/** The numbers and texts that a test spells out. One in a table may be an input and expected too. */
export interface TestValues {
  file: SourceFile;
  /** With the places where each stands. The test's own come before those that its file shares. */
  inputs: Map<string, SyntaxNode[]>;
  expected: Set<string>;
}

const MAX_FILES = 5;

/** For a crash or a plain command, which is no one test, those of its whole file. */
export async function valuesOfFailure(
  repository: Repository,
  commit: string,
  test: TestCase,
): Promise<TestValues | undefined> {
  for (const path of (await filesOf(test, repository, commit)).slice(0, MAX_FILES)) {
    const units = await unitsAt(repository, commit, path);
    const own = testsAmong(units).filter((unit) => casesOf(unit, [{ ...test, file: path }])[0]);
    if (own.length > 0) return valuesOf(own, units);
    if (path === test.file || test.kind !== 'test') return valuesOf(units, units);
  }
  return undefined;
}

/** Some runners name no file, or only a package. */
async function filesOf(
  { file, kind, name, message }: TestCase,
  repository: Repository,
  commit: string,
): Promise<string[]> {
  if (file !== undefined && syntaxOf(file)) return [file];
  if (kind === 'test')
    return repository.filesHolding(commit, /(\w+)\W*([[(/].*)?$/.exec(name)?.slice(1, 2) ?? []);
  const paths = await repository.paths(commit);
  return paths.filter((path) => roleOf(path) === 'test' && `${name} ${message}`.includes(path));
}

function valuesOf(own: readonly Unit[], all: readonly Unit[]): TestValues | undefined {
  const file = own[0]?.file;
  if (!file) return undefined;
  const others = new Set(
    testsAmong(all).flatMap((unit) => (own.includes(unit) ? [] : wholeOf(unit))),
  );
  const enters = (node: SyntaxNode): boolean => node.kind !== 'import' && !others.has(node);
  const isValue = (node: SyntaxNode): boolean => {
    const call = node.parent?.kind === 'arguments' ? node.parent.parent : undefined;
    const isTitle = call && file.declarations.has(call);
    return !isTitle && !isKey(node) && !isCommonplace(valueOf(node) ?? '');
  };
  const literals = new Set(
    [...own.map(wholeOf), ...testPartsOf(file)]
      .flatMap((part) => part.walk(enters))
      .filter(isValue),
  );

  const assertions = [...own, ...all.filter(({ kind }) => kind !== 'test')].flatMap(
    (unit) => unit.assertions,
  );
  const plain = assertions.flatMap(({ operands, flows }) =>
    operands.filter((_, index) => flows[index]?.shape === ''),
  );
  const expectedCode = new Set(
    assertions.flatMap(({ flows }) => flows.flatMap(({ shape, data }) => (shape ? [] : data))),
  );
  const values: TestValues = { file, inputs: new Map(), expected: new Set() };
  for (const node of literals) {
    const value = valueOf(node) ?? '';
    const isCompared = plain.some((operand) => operand.contains(node));
    const isInRow = !own.some(({ assertions }) =>
      assertions.some((one) => one.node.contains(node)),
    );
    if (isCompared || isInRow || expectedCode.has(node.code)) values.expected.add(value);
    if (!isCompared && !isMessage(node, file))
      values.inputs.set(value, [...(values.inputs.get(value) ?? []), node]);
  }
  return values;
}

/** A test with its decorators. */
export function wholeOf({ node }: Unit): SyntaxNode {
  return node.parent?.kind === 'decorated' ? node.parent : node;
}

/** The words with which a test fails, as in `t.Errorf("got %d", got)`. */
function isMessage({ parent }: SyntaxNode, file: SourceFile): boolean {
  const call = parent?.kind === 'arguments' ? parent.parent : undefined;
  return call ? file.syntax.failure.test(file.pathOf(call)) : parent?.kind === 'assert';
}
