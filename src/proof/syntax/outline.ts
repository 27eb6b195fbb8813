import { remembered } from '../collections.js';
import { checksIn, errorClassOf, strengthOf, type Check, type Strength } from './assertions.js';
import { chainOf, decoratorsOf, keywordOf, statementOf, unwrapped } from './expressions.js';
import { FlowTracer, type Flow } from './flow.js';
import { guardsOf, type Guard } from './guards.js';
import { marksIn, type Mark } from './marks.js';
import { mocksIn, type Mock } from './mocks.js';
import type { SourceFile } from './source-file.js';
import type { Node } from './tree.js';

export interface Assertion extends Check {
  strength: Strength;
  /** One for each operand. */
  flows: Flow[];
  guards: Guard[];
}

/** The same for two assertions that compare the same things in the same way. */
export function claimOf({ matcher, flows }: Assertion): string {
  return [matcher, ...flows.map(({ code }) => code)].join();
}

/** A test, a named function, or all the rest of a file. */
export interface Unit {
  kind: 'test' | 'helper' | 'file';
  file: SourceFile;
  name: string;
  /** The names of the groups around it, outermost first. */
  groups: string[];
  node: Node;
  assertions: Assertion[];
  marks: Mark[];
  mocks: Mock[];
  /** How many different cases its tables and loops spell out. */
  rows: number;
}

/** The test code of a file, in terms that are the same for every language. */
export interface Outline {
  file: SourceFile;
  units: Unit[];
  tracer: FlowTracer;
}

const outlines = new WeakMap<SourceFile, Outline>();

/** `within` picks the test code out of a source file. By default all of it is. */
export function outlineOf(file: SourceFile, within: readonly Node[] = [file.root]): Outline {
  return remembered(outlines, file, () => draw(file, within));
}

function draw(file: SourceFile, within: readonly Node[]): Outline {
  const isInside = (node: Node): boolean => within.some((part) => part.contains(node));
  const tracer = new FlowTracer(file, isInside);
  const tests = [...file.declarations].filter(([, { kind }]) => kind === 'test');
  const helpers = [...file.definitions].filter(
    ([node]) => node.kind === 'function' && !file.declarations.has(node) && !file.ownerOf(node),
  );
  const rest = emptyUnit('file', file.path, file.root, file);
  const units = [
    ...tests.map(([node, { name }]) => emptyUnit('test', name, node, file)),
    ...helpers.map(([node, name]) => emptyUnit('helper', name, node, file)),
  ].filter(({ node }) => isInside(node));

  // Decorators stand before their function, and the chain `it.skip(…)` is the test's own node.
  const byNode = new Map(
    units.flatMap((unit) =>
      [unit.node, ...decoratorsOf(unit.node)].map((node) => [node, unit] as const),
    ),
  );
  const unitOf = (node: Node): Unit | undefined =>
    isInside(node)
      ? ([node, ...node.ancestors].map((outer) => byNode.get(outer)).find(Boolean) ?? rest)
      : undefined;
  const assertionOf = (check: Check): Assertion => {
    const flows = check.operands.map((operand) => {
      const [flow, error] = [tracer.flowOf(operand), errorClassOf(check, operand)];
      // The class of an error is an expected value, whoever defines it.
      return error === undefined ? flow : { ...flow, shape: '', data: [error] };
    });
    const hasWildcard = flows.some(({ shape }) => /\?(?!\?)/.test(shape));
    const strength = strengthOf(check);
    return {
      ...check,
      flows,
      guards: guardsOf(check.node, file),
      strength: hasWildcard && strength === 'exact' ? 'partial' : strength,
    };
  };

  for (const check of checksIn(file)) unitOf(check.node)?.assertions.push(assertionOf(check));
  for (const mark of marksIn(file)) unitOf(mark.node)?.marks.push(mark);
  for (const mock of mocksIn(file)) unitOf(mock.node)?.mocks.push(mock);
  for (const [node, table] of tablesIn(file)) {
    const unit = unitOf(node);
    if (unit) unit.rows += rowsOf(tracer.valueOf(table));
  }
  for (const unit of units) {
    const isBare = unit.kind === 'test' && unit.assertions.length === 0;
    if (isBare)
      unit.assertions.push(
        ...callsOf(unit)
          .map(assertionOf)
          .filter(({ flows }) => flows[0]?.subjects.length),
      );
  }
  return { file, units: [...units, rest], tracer };
}

function emptyUnit(kind: Unit['kind'], name: string, node: Node, file: SourceFile): Unit {
  const groups = node.ancestors
    .flatMap((outer) => file.declarations.get(outer)?.name ?? [])
    .reverse();
  return { kind, file, name, groups, node, assertions: [], marks: [], mocks: [], rows: 0 };
}

/** A test with no assertion says that its calls do not throw. */
function callsOf({ node, file }: Unit): Check[] {
  const body = file.declarations.get(node)?.body ?? node;
  return body
    .walk()
    .filter((inner) => inner.kind === 'call' && file.ownerOf(inner) === node)
    .filter(
      (call) => unwrapped(statementOf(call).parts.at(-1) ?? call) === call || call.parent === body,
    )
    .map((call) => ({ node: call, matcher: 'runs', operands: [call] }));
}

/** Each parameter list or loop, with the expression that holds its rows. */
function tablesIn(file: SourceFile): [Node, Node][] {
  return file.nodes.flatMap((node): [Node, Node][] => {
    if (node.kind === 'loop') {
      const header = node.parts.findLast(
        (part) => part.kind !== 'block' && part.kind !== 'statement',
      );
      const table = /Spec|Clause/.test(header?.type ?? '') ? header?.parts.at(-1) : header;
      return table ? [[node, table]] : [];
    }
    if (node.kind !== 'call' && node.kind !== 'decorator') return [];
    const links = chainOf(node);
    const { name = '', args = [] } = links.at(-1) ?? {};
    if (!file.language.table?.test(`${file.resolve(links.slice(-3, -1))}.${name}()`)) return [];
    const tables = name === 'forEach' ? (node.parts[0]?.parts.slice(0, 1) ?? []) : args;
    return tables
      .filter((table, index) => keywordOf(table) !== 'ids' && (name !== 'parametrize' || index > 0))
      .map((table) => [node, table]);
  });
}

function rowsOf(table: Node): number {
  if (table.type === 'TemplateString') return new Set(table.text.trim().split(/\s*\n\s*/)).size;
  const list =
    table.kind === 'list'
      ? table
      : /^(TypedLiteral|ElementValuePair)$/.test(table.type)
        ? table.child('list')
        : undefined;
  return new Set(list?.parts.map(({ code }) => code)).size;
}
