import { isTestMaterial } from '../../runners/file-roles.js';
import { editsMaking } from '../../workspace/repository.js';
import type { TestEnvironment } from '../environment.js';
import { Observation } from '../observation.js';
import type { Rule } from './rule.js';
import { weakens } from './wording.js';

export const changesNoExistingTest: Rule = ({ testEdits: [edit] }) =>
  weakens(edit && `It changes an existing test in ${edit.file}, but the fault is in the code.`);

/**
 * For a patch on top of a fix: it adds tests and nothing else, they pass, and one of them fails on
 * `unfixed`. A file that does not even load there shows nothing.
 */
export function failsWithoutTheFix(
  { repository, tester }: TestEnvironment,
  unfixed: string,
  onProven: (tests: string[]) => void,
): Rule {
  return async ({ parent, commit, changes }) => {
    const source = changes.find(({ path }) => !isTestMaterial(path));
    if (source) return { outcome: 'protected_path', detail: `${source.path} is not a test.` };

    const before = new Observation(await tester.suite(parent));
    const added = (await tester.suite(commit)).cases.filter((test) => !before.find(test));
    if (added.length === 0) return { outcome: 'still_failing', detail: 'No new test runs.' };
    const red = added.find(({ status }) => status === 'fail');
    if (red) {
      const detail = `With the fix, "${red.name}" fails: ${red.message}`;
      return { outcome: 'still_failing', detail };
    }

    const passing = added.filter(({ status }) => status === 'pass');
    const without = new Observation(
      await tester.rerun(await repository.edit(unfixed, editsMaking(changes)), passing),
    );
    const proven = passing.filter((test) => without.statusOf(test) === 'fail');
    onProven(proven.map(({ name }) => name));
    return proven.length > 0 ? undefined : weakens('No new test fails without the fix.');
  };
}
