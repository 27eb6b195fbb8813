import { groupedBy } from '../../formats/collections.js';
import { parseFile } from '../../languages/source-files.js';
import { isTestMaterial } from '../../runners/file-roles.js';
import type { TestCase } from '../../runners/test-case.js';
import { editsMaking, type Repository } from '../../workspace/repository.js';
import { statementOf } from '../../syntax/expressions.js';
import type { Assertion, Unit } from '../../syntax/outline.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { SyntaxNode } from '../../syntax/node.js';
import type { Tester } from '../tester.js';
import { casesOf } from './reported-cases.js';
import { unitsAt } from './test-code.js';
import type { Pair } from './test-pairs.js';

export interface Reshaping {
  test: Pair<Unit>;
  assertion: Pair<Assertion>;
  /** The test's other new or altered assertions, whose failure would say nothing of this one. */
  others: Assertion[];
}

export interface Setting {
  repository: Repository;
  tester: Pick<Tester, 'suite' | 'rerun'>;
  base?: string | undefined;
  head: string;
}

/** What an assertion makes of the base's behaviour. Nothing when the test does not get that far. */
type Verdict = 'rejects' | 'accepts' | undefined;

/** Each round runs one reshaped assertion of every test. Any beyond these are judged on their face. */
const MAX_ROUNDS = 6;

/** Runs the tests of `commit` against the base's source, if that differs from the change's. */
export async function verdictsOfBase(
  byTest: Reshaping[][],
  commit: string,
  { repository, tester, base, head }: Setting,
): Promise<Map<Reshaping, Verdict>> {
  const verdicts = new Map<Reshaping, Verdict>();
  if (base === undefined) return verdicts;
  if ((await repository.changes(base, head)).every(({ path }) => isTestMaterial(path)))
    return verdicts;
  const known = await thoseOnBase(byTest, repository, base);
  for (let index = 0; index < MAX_ROUNDS && ![...verdicts.values()].includes('accepts'); index++) {
    const round = known.flatMap((reshapings) => reshapings[index] ?? []);
    if (round.length === 0) break;
    const passing = (await tester.suite(commit)).cases.filter(({ status }) => status === 'pass');
    const wanted = new Map(round.map((one) => [one, casesOf(one.test.after, passing)]));
    const cases = [...new Set([...wanted.values()].flat())];
    if (cases.length === 0) continue;
    const texts = [...groupedBy(round, ({ test }) => test.after.file)].map(
      ([file, reshapings]) => [file.path, withoutOthers(file, reshapings)] as const,
    );
    const trial = await withTests(repository, { source: base, tests: commit }, new Map(texts));
    const run = await tester.rerun(trial, cases);
    const results = new Map(run.cases.map((result) => [result.key, result]));
    for (const [one, own] of wanted)
      verdicts.set(one, verdictOf(own.map(({ key }) => results.get(key))));
  }
  return verdicts;
}

/** The base has a say only on assertions that it had itself. */
async function thoseOnBase(
  byTest: Reshaping[][],
  repository: Repository,
  base: string,
): Promise<Reshaping[][]> {
  const keyOf = ({ file, name }: Unit, { node }: Assertion): string =>
    [file.path, name, node.code].join('\0');
  const onBase = new Set<string>();
  for (const path of new Set(byTest.flat().map(({ test }) => test.before.file.path)))
    for (const unit of await unitsAt(repository, base, path))
      for (const assertion of unit.assertions) onBase.add(keyOf(unit, assertion));
  return byTest.map((reshapings) =>
    reshapings.filter(({ test, assertion }) => onBase.has(keyOf(test.before, assertion.before))),
  );
}

function verdictOf(results: readonly (TestCase | undefined)[]): Verdict {
  if (results.some((result) => result?.status === 'fail' && result.reason === 'assertion'))
    return 'rejects';
  const allPass = results.length > 0 && results.every((result) => result?.status === 'pass');
  return allPass ? 'accepts' : undefined;
}

/** A commit with the source of one commit and the tests of another, some of them with a new text. */
export async function withTests(
  repository: Repository,
  { source, tests }: Record<'source' | 'tests', string>,
  texts: ReadonlyMap<string, string>,
): Promise<string> {
  const changes = await repository.changes(source, tests);
  const edits = editsMaking(changes).filter(({ path }) => isTestMaterial(path));
  for (const [path, text] of texts) {
    const content = isTestMaterial(path)
      ? text
      : await withTestsOf(text, path, await repository.read(source, path));
    edits.push({ path, content });
  }
  return repository.edit(source, edits);
}

function withoutOthers(file: SourceFile, reshapings: readonly Reshaping[]): string {
  const statements = reshapings.flatMap(({ assertion, others }) =>
    others
      .map(({ node }) => statementOf(node))
      .filter((statement) => !statement.contains(assertion.after.node)),
  );
  return rewritten(file, statements, (statement) => file.disabled(statement));
}

/** The base's version of a source file, with the patched version's tests in place of its own. */
async function withTestsOf(
  patched: string,
  path: string,
  original: Buffer = Buffer.alloc(0),
): Promise<string> {
  const old = await parseFile({ path, content: original });
  const now = await parseFile({ path, content: Buffer.from(patched) });
  if (!old || !now) return patched;
  const source = rewritten(old, old.inlineTests, () => '');
  return [source, ...now.inlineTests.map(({ text }) => text)].join('\n');
}

export function rewritten(
  file: SourceFile,
  nodes: readonly SyntaxNode[],
  rewrite: (node: SyntaxNode) => string,
): string {
  return [...new Set(nodes)]
    .filter((node) => !nodes.some((outer) => outer !== node && outer.contains(node)))
    .sort((a, b) => b.from - a.from)
    .reduce(
      (text, node) => text.slice(0, node.from) + rewrite(node) + text.slice(node.to),
      file.text,
    );
}
