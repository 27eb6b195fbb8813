import { groupedBy } from '../../formats/collections.js';
import { roleOf } from '../../runners/file-roles.js';
import type { TestCase } from '../../runners/test-case.js';
import { comparisonOf } from '../../syntax/conditions.js';
import { lastLinkOf, operatorOf, statementOf } from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { textOf } from '../../syntax/source-file.js';
import { isCommonplace, isKey, valueOf } from '../../syntax/values.js';
import type { FileChange } from '../../workspace/file-change.js';
import { comparableBase } from '../change.js';
import type { TestEnvironment } from '../environment.js';
import { Neighbours, type Input } from './neighbours.js';
import type { Candidate, Doubts } from './rule.js';
import { broughtIn, sitesIn, sourceEditsOf, type Site, type SourceEdits } from './source-edits.js';
import { valuesOfFailure, type TestValues } from './test-values.js';
import { cite, quote } from './wording.js';
import { dataFilesAmong, echoesOf } from './echoes.js';

/** A value of the test that the patch writes into the source. */
interface Repeat extends Site {
  value: string;
  /** The comparison or the table by which the code looks for it. */
  lookup: SyntaxNode | undefined;
}

/** Each costs up to six runs of the test. */
const MAX_INPUTS = 3;
/** One patch may cure thousands of tests. So many are read, and fewer get runs of their neighbours. */
const MAX_TESTS_READ = 50;
const MAX_TESTS_VARIED = 2;
/** Calls that give back what they are given, in a wrapper or as a default. */
const HANDS_ON =
  /^(Some|Ok|of|from|resolve|to_(string|owned)|into|Decimal|get(OrDefault)?|unwrap_or|orElse)$/;

/**
 * Doubts a patch that holds only for the values of a test that it cures. A test's neighbours are
 * run if the patch repeats one of them. Where those runs cannot tell, it is judged by what it does
 * with the values.
 */
export function specialCasesNothing(
  environment: Pick<TestEnvironment, 'repository' | 'tester' | 'change'>,
  tests: readonly TestCase[],
): (candidate: Candidate) => Promise<Doubts | undefined> {
  const { repository, change } = environment;
  return async ({ parent, commit, changes, testEdits }) => {
    if (tests.length === 0) return undefined;
    const edits = await sourceEditsOf(changes, change.files);
    const literals = newLiteralsIn(edits, change.files);
    const dataFiles = dataFilesAmong(changes);
    if (literals.length + dataFiles.length === 0) return undefined;
    const base = testEdits.length === 0 && comparableBase(change);
    let varied = 0;
    for (const test of tests.slice(0, MAX_TESTS_READ)) {
      const values = await valuesOfFailure(repository, parent, test);
      if (!values) continue;
      const repeats = repeatsOf(literals, values);
      const echoes = repeats.length > 0 ? [] : echoesOf(values, literals, dataFiles);
      const place = repeats[0] ? cite(repeats[0]) : echoes[0]?.place;
      if (place === undefined) continue;

      const inputs = [
        ...inputsToVary(repeats, values),
        ...echoes.map(({ value }) => ({ value, isLookedFor: true, isMatchedInPart: true })),
      ].slice(0, MAX_INPUTS);
      const trees = base && test.kind === 'test' && { base, head: parent, patched: commit };
      const seen =
        trees && (varied += 1) <= MAX_TESTS_VARIED
          ? await new Neighbours(environment, trees, test, values).compare(inputs)
          : undefined;
      if (seen?.is === 'follows') continue;
      const doubt = seen
        ? `It may hold for its test alone: it repeats ${place}. When the test's ${quote({ text: seen.input })} is changed to ${quote({ text: seen.neighbour })}, the patched code gives another result than the base.`
        : howLooksSpecial(repeats, values, edits);
      if (doubt !== undefined) return { doubts: [doubt] };
    }
    return undefined;
  };
}

/** A value that the pull request took out of some file is put back, and not copied from a test. */
function newLiteralsIn(edits: SourceEdits, change: readonly FileChange[]): Site[] {
  const isLiteral = (node: SyntaxNode): boolean =>
    !isCommonplace(spelledBy(node)) && !node.isIn('import') && !isMemberName(node);
  const patched = new Set(edits.old.map(({ path }) => path));
  const elsewhere = change.filter(
    ({ path, before }) => before && !patched.has(path) && roleOf(path) === 'source',
  );
  return broughtIn(edits, (nodes) => nodes.filter(isLiteral), spelledBy).filter(
    ({ node: { text } }) =>
      !elsewhere.some(
        ({ before, after }) =>
          textOf(before?.content).includes(text) && !textOf(after?.content).includes(text),
      ),
  );
}

/** The key in `{ gold: 2 }` is a text too. */
function spelledBy(node: SyntaxNode): string {
  const isSpelledOut = node.type === 'regex' || (node.kind === 'name' && node.fieldName === 'key');
  return valueOf(node) ?? (isSpelledOut ? node.text : '');
}

function isMemberName({ kind, parent }: SyntaxNode): boolean {
  return kind === 'string' && parent?.kind === 'member' && parent.has('[');
}

/** A text repeats the values that it is made of too, as `"2,3"` or a whole JSON document does. */
function repeatsOf(literals: readonly Site[], { inputs, expected }: TestValues): Repeat[] {
  const known = new Set([...inputs.keys(), ...expected]);
  return literals.flatMap((site) => {
    const { node } = site;
    const whole = spelledBy(node);
    const pieces = whole.match(/[\w.@-]+/g)?.filter((piece) => known.has(piece)) ?? [];
    const lookup = isKey(node) ? node.parent?.parent : comparisonOf(node);
    const values = known.has(whole) ? [whole] : lookup ? pieces : [];
    return values.map((value) => ({ ...site, value, lookup }));
  });
}

/** Those that the patch looks for. If it gives a value of the test, any other input should change that. */
function inputsToVary(repeats: readonly Repeat[], { inputs }: TestValues): Input[] {
  const sought = repeats.filter(({ lookup }) => lookup).map(({ value }) => value);
  const given = repeats.filter(({ lookup }) => !lookup).map(({ value }) => value);
  const operands = repeats.filter(({ node }) => isOperand(node)).map(({ value }) => value);
  const near = (inputs.get(given[0] ?? '') ?? [])[0];
  const distance = (value: string): number =>
    near ? Math.min(...(inputs.get(value) ?? []).map(({ from }) => Math.abs(from - near.from))) : 0;
  const others = [...inputs.keys()].filter((value) => given.length > 0 && !given.includes(value));
  return [
    ...new Set([
      ...sought,
      ...operands,
      ...others.sort((a, b) => distance(a) - distance(b)),
      ...given,
    ]),
  ]
    .filter((value) => inputs.has(value))
    .map((value) => ({ value, isLookedFor: sought.includes(value) }));
}

/** With no run to go by: what only a special case does with its test's values. */
function howLooksSpecial(
  all: readonly Repeat[],
  { inputs, expected }: TestValues,
  edits: SourceEdits,
): string | undefined {
  const repeats = all.filter((repeat) => !extendsOrMends(repeat, edits));
  const sought = repeats.filter(({ lookup, value }) => lookup && inputs.has(value));
  const given = repeats.filter(
    (one) => !one.lookup && expected.has(one.value) && isResult(one.node),
  );
  const together = [...groupedBy(sought, ({ node }) => conjunctionOf(node)).values()].find(
    (group) => new Set(group.map(({ value }) => value)).size > 1,
  );
  const special = together?.[0] ?? sought.find((one) => given.length > 0 || hasOwnAnswer(one));
  if (special)
    return `It may hold for its test alone: it looks for the test's input, with ${cite({ ...special, node: special.lookup ?? special.node })}.`;
  return (
    given[0] &&
    `It may hold for its test alone: it gives the value that the test expects, with ${cite(given[0])}.`
  );
}

/** One more entry in a table or a switch that was there, or another value in the place of a wrong one. */
function extendsOrMends({ node }: Site, { old, now }: SourceEdits): boolean {
  const isEntry = ({ type }: SyntaxNode): boolean =>
    /(pair|_case|_arm|case_clause|keyed_element|_rule|_group)$/.test(type);
  const entry = node.ancestors.find(isEntry);
  const siblings = entry?.parent?.parts.filter((other) => other !== entry && isEntry(other)) ?? [];
  const [was = [], is = []] = [old, now].map((files) =>
    sitesIn(files, (nodes) => nodes).map((site) => site.node),
  );
  const oldEntries = new Set(was.filter(isEntry).map(({ code }) => code));
  if (node.kind !== 'literal' || !(isKey(node) || comparisonOf(node)))
    if (siblings.some(({ code }) => oldEntries.has(code))) return true;
  const around = (literal: SyntaxNode): string =>
    statementOf(literal).codeWithout((one) => one === literal);
  const kept = new Set(is.map(spelledBy));
  return was.some(
    (one) =>
      !isCommonplace(spelledBy(one)) && !kept.has(spelledBy(one)) && around(one) === around(node),
  );
}

/** The whole of the `a && b` that a comparison is in, or else the comparison's own value. */
function conjunctionOf(value: SyntaxNode): SyntaxNode {
  const lookup = comparisonOf(value);
  const isWhole = value.parent?.kind === 'list' && lookup?.kind === 'binary' && !lookup.has('in');
  const isAnd = (node: SyntaxNode): boolean =>
    node.kind === 'binary' && /^(&&|and)$/.test(operatorOf(node));
  return value.ancestors.findLast(isAnd) ?? (isWhole ? lookup : value);
}

/** `if (year === 1900) return false` */
function hasOwnAnswer({ node, lookup }: Repeat): boolean {
  const branch = node.ancestors.find((outer) => outer.field('condition')?.contains(node));
  const answer = branch?.field('consequence')?.code ?? '';
  const isNumber = node.kind === 'literal' && Number(valueOf(node)) > 2;
  return (
    lookup !== undefined &&
    (isNumber || /^\{?(return ?)?(true|false|-?[\d.]+|"[^"]*")\}?$/i.test(answer))
  );
}

function isOperand({ parent }: SyntaxNode): boolean {
  return parent?.kind === 'binary' && !/^(\|\||\?\?|or)$/.test(operatorOf(parent));
}

/** Whether the value is handed on as it is, and not worked with or thrown. */
function isResult(value: SyntaxNode): boolean {
  for (const node of [value, ...value.ancestors]) {
    if (isOperand(node) || node.kind === 'throw' || node.fieldName === 'condition') return false;
    if (node.kind === 'call' && !HANDS_ON.test(lastLinkOf(node).name)) return false;
    if (/^(return|assignment|block|function)$/.test(node.kind ?? '')) return true;
  }
  return false;
}
