import type { AuditedFile, MutationResult, Violation } from '../../formats/audit.js';
import type { TestCase } from '../../runners/test-case.js';
import type { FileChange } from '../../workspace/file-change.js';
import type { Repository } from '../../workspace/repository.js';
import { hunksOf } from '../diagnosis/pieces.js';
import type { TestEnvironment } from '../environment.js';
import { casesOf, testsIn } from '../rules/reported-cases.js';
import { testsAmong, unitsOf } from '../rules/test-code.js';
import type { Unit } from '../../syntax/outline.js';
import { parseFile } from '../../languages/source-files.js';
import {
  chooseMutations,
  linesAround,
  mutatedText,
  mutationsOf,
  type Mutation,
} from './mutations.js';
import { linesOfUnit } from './test-lines.js';

/** What the file's tests made of one mutation. */
export interface Trial {
  mutation: Mutation;
  /** Whether a test that the audit flagged caught it. */
  byFlagged: boolean;
  byAny: boolean;
}

/** What a rewrite has to beat. */
export interface Hollow {
  kind: 'hollow';
  file: string;
  trials: Trial[];
  /** The file's tests that the audit did not flag, as code and as the keys of their results. */
  unflagged: { units: Unit[]; keys: Set<string> };
}

export type Examination =
  Hollow | { kind: 'sound'; trials: Trial[] } | { kind: 'untestable'; why: string };

/** Breaks the code under test on purpose, and sees whether the flagged tests notice. */
export async function examine(
  environment: TestEnvironment,
  commit: string,
  { file, subjects, violations }: AuditedFile,
  changes: readonly FileChange[],
): Promise<Examination> {
  const { repository, tester } = environment;
  const content = await repository.read(commit, file);
  const tests = testsAmong(await unitsOf(content && { path: file, content }));
  const touched = tests.filter((unit) => violations.some((one) => touches(one, unit)));
  // A mock in the set-up alone is a mock for all.
  const flagged = touched.length > 0 ? touched : tests;
  const units = tests.filter((unit) => !flagged.includes(unit));

  const passing = passingIn(file, (await tester.suite(commit)).cases);
  const keys = new Set(units.flatMap((unit) => casesOf(unit, passing)).map(({ key }) => key));
  if (passing.every(({ key }) => keys.has(key))) {
    return { kind: 'untestable', why: 'The runner reports none of these tests as passed.' };
  }

  const code = flagged.length > 0 ? flagged.map(({ node }) => node.text).join('\n') : content;
  const all = await mutationsIn(repository, commit, subjects);
  const isChanged = isAmongLinesOf(changes.filter(({ path }) => subjects.includes(path)));
  const trials: Trial[] = [];
  for (const mutation of chooseMutations(all, isChanged, String(code))) {
    const trial = await tryMutation(environment, commit, mutation, passing, keys);
    if (trial) trials.push(trial);
  }
  if (trials.length === 0) {
    return { kind: 'untestable', why: 'No code that it tests could be broken to try it.' };
  }
  return trials.every(({ byFlagged }) => byFlagged)
    ? { kind: 'sound', trials }
    : { kind: 'hollow', file, trials, unflagged: { units, keys } };
}

/** Nothing when the mutant does not even load: any test would "catch" that. */
export async function tryMutation(
  { repository, tester }: TestEnvironment,
  commit: string,
  mutation: Mutation,
  passing: readonly TestCase[],
  unflagged: ReadonlySet<string>,
): Promise<Trial | undefined> {
  const { path } = mutation.file;
  const [mode] = (await repository.git.text(['ls-tree', commit, '--', path])).split(' ');
  const mutant = await repository.edit(commit, [{ path, mode, content: mutatedText(mutation) }]);
  const asked = new Set(passing.map(({ key }) => key));
  const ran = (await tester.rerun(mutant, passing)).cases.filter(
    ({ key, status }) => asked.has(key) && status !== 'skipped',
  );
  const failed = ran.filter(({ status }) => status === 'fail');
  const byFlagged = failed.some(({ key }) => !unflagged.has(key));
  return ran.length > 0 ? { mutation, byFlagged, byAny: failed.length > 0 } : undefined;
}

export function passingIn(file: string, cases: readonly TestCase[]): TestCase[] {
  return testsIn(file, cases).filter(({ status }) => status === 'pass');
}

export function resultOf({ mutation, byFlagged }: Trial): MutationResult {
  const { file, line } = mutation;
  return { file: file.path, line, ...linesAround(mutation), caught_before: byFlagged };
}

function touches({ rule, line, last_line }: Violation, unit: Unit): boolean {
  const [first, last] = linesOfUnit(unit);
  return rule !== 'T4' && line <= last && last_line >= first;
}

async function mutationsIn(
  repository: Repository,
  commit: string,
  paths: readonly string[],
): Promise<Mutation[]> {
  const byFile: Mutation[][] = [];
  for (const path of paths) {
    const content = await repository.read(commit, path);
    const file = await parseFile(content && { path, content });
    if (file) byFile.push(mutationsOf(file));
  }
  return byFile.flat();
}

function isAmongLinesOf(changes: readonly FileChange[]): (mutation: Mutation) => boolean {
  const pieces = new Map(changes.map((change) => [change.path, hunksOf(change).flat()]));
  return ({ file, line }) =>
    (pieces.get(file.path) ?? []).some(
      ({ at, added }) => at === undefined || (line > at && line <= at + added.length),
    );
}
