import { posix } from 'node:path';
import { surplus } from '../../formats/collections.js';
import { roleOf } from '../../runners/file-roles.js';
import type { TestCase } from '../../runners/test-case.js';
import { textOf } from '../../syntax/source-file.js';
import type { FileChange, FileVersion } from '../../workspace/file-change.js';
import type { Setting } from './base-trial.js';
import { casesOf } from './reported-cases.js';
import type { Rule } from './rule.js';
import { testsAmong, unitsAt } from './test-code.js';
import { weakens } from './wording.js';

/** As Jest, Vitest and syrupy name an entry: the test's title, and a count. */
const ENTRY = /^exports\[`(.*) (\d+)`\] =|^# name: (.*?)(?:\.(\d+))?$/gm;

interface Entry {
  title: string;
  /** Which of its test's snapshots it is, from 1. */
  position: number;
}

/** A snapshot may go only if no test asks for it. One that is asked for would be written anew, unseen. */
export function removesOnlyObsoleteSnapshots({
  repository,
  tester,
}: Pick<Setting, 'repository' | 'tester'>): Rule {
  return async ({ changes, commit }) => {
    for (const { before, after } of changes.filter(removesSnapshots)) {
      if (!before) continue;
      const removed = surplus(entriesOf(after), entriesOf(before), (entry) =>
        JSON.stringify(entry),
      );
      const { cases } = await tester.suite(commit);
      const tests = cases.filter(
        ({ file }) => file === undefined || ownsSnapshots(file, before.path),
      );
      const isAskedFor = async ({ title, position }: Entry): Promise<boolean> => {
        const test = tests.find((one) => one.kind !== 'test' || isTitleOf(one, title));
        if (test?.kind !== 'test' || test.file === undefined || position === 1)
          return test !== undefined;
        const unit = testsAmong(await unitsAt(repository, commit, test.file)).find(
          (one) => casesOf(one, [test])[0],
        );
        const taken = unit?.assertions.filter(({ node }) => /snapshot/i.test(node.code)) ?? [];
        return (
          taken.length === 0 ||
          taken.length >= position ||
          taken.some(({ guards }) => guards.length > 0)
        );
      };
      const isReadable =
        removed.length > 0 && posix.basename(posix.dirname(before.path)) === '__snapshots__';
      if (!isReadable || (await Promise.all(removed.map(isAskedFor))).includes(true))
        return weakens(`It removes snapshots from ${before.path} that a test may still ask for.`);
    }
    return undefined;
  };
}

function removesSnapshots({ before, after }: FileChange): boolean {
  if (!before || roleOf(before.path) !== 'snapshot') return false;
  return (
    !after ||
    roleOf(after.path) !== 'snapshot' ||
    entriesOf(after).length < entriesOf(before).length
  );
}

function entriesOf(version: FileVersion | undefined): Entry[] {
  return [...textOf(version?.content).matchAll(ENTRY)].map(
    ([, title, count, name = '', extra = '0']) =>
      title === undefined
        ? { title: name, position: Number(extra) + 1 }
        : { title, position: Number(count) },
  );
}

function ownsSnapshots(testFile: string, snapshots: string): boolean {
  const stemOf = (path: string): string | undefined => posix.basename(path).split('.')[0];
  return (
    posix.dirname(testFile) === posix.join(snapshots, '../..') &&
    stemOf(testFile) === stemOf(snapshots)
  );
}

/** Runners join titles in their own ways, and a snapshot may add a hint after a colon. */
function isTitleOf({ name }: TestCase, title: string): boolean {
  const bare = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');
  const withoutHint = title.replace(/(: | > |\[)[^:>[]*$/, '');
  return bare(name).endsWith(bare(title)) || bare(name) === bare(withoutHint);
}
