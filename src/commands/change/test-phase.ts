import pLimit from 'p-limit';
import type { Fixer } from '../../fixers/fixer.js';
import { isOpenBug, isSettled, type TestPhase } from '../../formats/change-result.js';
import { notesOnBase } from '../../proof/change.js';
import type { Rule } from '../../proof/rules/rule.js';
import { syntaxOf } from '../../languages/source-files.js';
import { triageFailures } from '../../repair/triage-failures.js';
import { isTestMaterial } from '../../runners/file-roles.js';
import { requireFixer } from '../session/choose-fixer.js';
import { runTests } from '../run-tests.js';
import { classifyFailure } from './classify-failures.js';
import { repairCases, type Cases } from './repair-cases.js';
import { writeLog, type Work } from './work.js';

const changesOnlyTests: Rule = ({ changes }) => {
  const detail = changes.map(({ path }) => whyNotATest(path)).find(Boolean);
  return detail === undefined ? undefined : { outcome: 'protected_path', detail };
};

/** Phase 3: runs the tests, and fixes those that are themselves at fault. Code bugs are passed on. */
export async function testPhase(work: Work): Promise<{ test: TestPhase; cases: Cases }> {
  const { session, copy } = work;
  session.progress.step('Phase 3: tests');
  const tests = await copy.tests();
  const cases = tests.tested ? await findCases(work) : { all: [], lastTestNumber: 0 };
  const fixer = requireFixer(session, 'deep');
  const propose: Fixer = (task) =>
    fixer.propose({
      ...task,
      whyProtected: (path) => task.whyProtected(path) ?? whyNotATest(path),
    });
  const { rounds } = await repairCases(work, cases, {
    takes: (record) => record.class !== 'code_bug',
    fixer: { ...fixer, propose },
    rules: { quick: [changesOnlyTests], slow: [] },
  });

  const records = cases.all.map(({ record }) => record);
  await writeLog(work, 'test-failures', { tests, rounds, failures: records });
  const failures = records.filter((record) => !isOpenBug(record));
  const hasSuite = (await session.testEnvironment()).tester.suites.length > 0;
  const test: TestPhase = {
    status: hasSuite ? statusOf({ tests, failures }) : 'skipped',
    tests,
    rounds,
    failures,
    code_bugs: records.length - failures.length,
    usage: session.model.usageOf('test'),
  };
  return { test, cases };
}

async function findCases(work: Work): Promise<Cases> {
  const { session, copy, withheld } = work;
  const { results, failures } = await runTests(session, copy.tip);
  await session.folder.writeJson('test-results.json', results);
  if (failures.length > 0) session.notes.push(...notesOnBase(session.change));
  const problems = await triageFailures(await session.testEnvironment(), failures, { withheld });
  const limit = pLimit(session.config.concurrency);
  const all = await limit.map(problems, ({ failure }) => classifyFailure(work, failure));
  return { all, lastTestNumber: results.items.length };
}

/** The fix of a code bug may also cure a failure that this phase had to leave. */
export function withLaterCures(test: TestPhase, { all }: Cases): TestPhase {
  const failures = test.failures.map(
    (old) => all.find(({ record }) => record.id === old.id)?.record ?? old,
  );
  return test.status === 'attention'
    ? { ...test, failures, status: statusOf({ ...test, failures }) }
    : test;
}

function statusOf({ tests, failures }: Pick<TestPhase, 'tests' | 'failures'>): TestPhase['status'] {
  return tests.tested && failures.every(isSettled) ? 'passed' : 'attention';
}

/** Some languages keep tests in their source files. */
function whyNotATest(path: string): string | undefined {
  return isTestMaterial(path) || syntaxOf(path)?.isInlineTest
    ? undefined
    : `${path} is not a test, and the fault was found to be in the test.`;
}
