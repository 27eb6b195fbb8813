import {
  isCured,
  isOpenBug,
  isSettled,
  type BugRecord,
  type ValidationPhase,
} from '../../formats/change-result.js';
import { changesNoExistingTest } from '../../proof/rules/new-tests.js';
import type { Rule } from '../../proof/rules/rule.js';
import { shortfallOf } from '../../proof/validation.js';
import { fileNameOf } from '../../workspace/run-folder.js';
import { requireFixer } from '../session/choose-fixer.js';
import { Investigations } from './investigations.js';
import { repairCases, type Cases } from './repair-cases.js';
import { writeLog, type Work } from './work.js';

/** Asks a person whether these checks pass. The fixes are in `files` by then. Nothing: no answer. */
export type Confirm = (
  checklist: readonly string[],
  files: readonly string[],
) => Promise<boolean | undefined>;

/** Phase 4: for each code bug a debug report, a fix, a new test, the plan, and a reviewer's word. */
export async function validationPhase(
  work: Work,
  cases: Cases,
  confirm: Confirm,
): Promise<ValidationPhase> {
  const { copy } = work;
  const { progress, model, repository } = work.session;
  const notOurs = new Set(cases.all.filter(({ record }) => !isOpenBug(record)));
  const hasBugs = notOurs.size < cases.all.length;
  if (hasBugs) progress.step('Phase 4: fix validation');
  const before = { tip: copy.tip, patches: copy.paths.length };
  const investigations = new Investigations(work);
  const { propose } = requireFixer(work.session, 'deep');
  const { rounds, isReviewed } = await repairCases(work, cases, {
    takes: (record) => record.class === 'code_bug',
    // One at a time: the new tests of two bugs often go to the end of the same file.
    fixer: { concurrency: 1, propose: (task) => investigations.fix(task, propose) },
    rules: { quick: [changesNoExistingTest], slow: [passesP1(investigations)] },
  });

  const bugs: BugRecord[] = [];
  // Each plan is read from the last run, with the fixes of all bugs.
  for (const { record } of cases.all.filter((one) => !notOurs.has(one))) {
    const { id } = record;
    const isOwnFix = isCured(record) && record.fixed_by === undefined;
    const validation = isOwnFix ? await investigations.validationOf(id, copy.tip) : undefined;
    if (validation)
      await writeLog(work, `validations/${fileNameOf(id)}`, { issue_id: id, ...validation });
    bugs.push({ ...record, debug_report: investigations.reportOf(id), validation });
  }
  const manual = [...new Set(bugs.flatMap(({ validation }) => validation?.checklist ?? []))];
  const changed = await repository.changedPaths(before.tip, copy.tip);
  const answer = manual.length === 0 || (await confirm(manual, changed));
  const isDone = isReviewed && bugs.every((bug) => isSettled(bug) && !fellShort(bug));
  const status = !isDone || answer === false ? 'attention' : answer ? 'passed' : 'paused';
  return {
    status: hasBugs ? status : 'skipped',
    rounds,
    bugs,
    checklist: answer ? [] : manual,
    check_failed: answer === false,
    patches: copy.paths.slice(before.patches),
    files: changed,
    usage: model.usageOf('validation'),
  };
}

/** A P1 test that fails for another bug is no ground: that one may be next in line. */
function passesP1(investigations: Investigations): Rule {
  return async ({ id, commit }) => {
    const { tests = [] } = (await investigations.validationOf(id, commit)) ?? {};
    const broken = tests.find(({ priority, result }) => priority === 1 && result === 'fail');
    const detail = broken && shortfallOf(broken);
    return detail ? { outcome: 'regression', detail } : undefined;
  };
}

/** A person's yes settles a checklist, but not a missing proof or a P1 test that did not pass. */
function fellShort({ validation }: BugRecord): boolean {
  if (validation?.confidence !== 'low') return false;
  const { checklist, tests } = validation;
  return checklist.length === 0 || tests.some((test) => test.priority === 1 && shortfallOf(test));
}
