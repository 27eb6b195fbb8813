import {
  filesToRewrite,
  lastRewriteOf,
  violationOf,
  type Audit,
  type AuditedFile,
  type Rewrite,
} from '../../formats/audit.js';
import type { AuditPhase } from '../../formats/change-result.js';
import { isRefused } from '../../formats/outcome.js';
import { missedFilesIn } from '../../formats/review.js';
import { firstLine } from '../../formats/text.js';
import { hides, isCrash } from '../../proof/crashes.js';
import { testsIn } from '../../proof/rules/reported-cases.js';
import type { TestCase } from '../../runners/test-case.js';
import { refreshed, type TestAnalysis } from './audit-analysis.js';
import { rewrite } from './audit-rewrite.js';
import { writeLog, type Work } from './work.js';

const MAX_AUDIT_ROUNDS = 2;

const NO_AUDIT: Audit = {
  files: [],
  unaudited: [],
  rewrite_required: false,
  rounds: 0,
  rewrites: [],
  remaining: [],
};

const NEVER_RUN = violationOf({
  rule: 'T4',
  line: 1,
  last_line: 1,
  issue: 'The test command runs no test of this file.',
  fix: 'Move it to where the runner looks, or add its command to `suites`.',
});

/** Phase 2: rewrites the tests that prove nothing, twice at most, then reports and goes on. */
export async function auditPhase(work: Work, first: TestAnalysis): Promise<AuditPhase> {
  const { progress, model } = work.session;
  if (first.files.length + first.unaudited.length === 0) {
    return { status: 'skipped', ...NO_AUDIT, usage: model.usageOf('audit') };
  }
  progress.step('Phase 2: test audit');
  let analysis = await refreshed(work, first);
  const required = filesToRewrite(analysis.files).length > 0;
  const rewrites: Rewrite[] = [];

  let rounds = 0;
  while (rounds < MAX_AUDIT_ROUNDS) {
    const due = filesToRewrite(analysis.files).filter(({ file }) =>
      isWorthATry(lastRewriteOf(file, rewrites)),
    );
    if (due.length === 0) break;
    rounds += 1;
    for (const audited of due) {
      const { file } = audited;
      const id = `TA-${String(rewrites.length + 1).padStart(2, '0')}`;
      progress.step(`Trying ${file} against mutations (round ${rounds})`);
      const result = await rewrite(work, audited, { id, last: lastRewriteOf(file, rewrites) });
      progress.detail(`${id} ${result.outcome}: ${firstLine(result.detail)}`);
      const violations = audited.violations.filter(({ priority }) => priority !== 'P2');
      rewrites.push({ id, file, round: rounds, violations, ...result });
    }
    await writeLog(work, 'test-rewrites', { rewrites });
    analysis = await refreshed(work, analysis);
  }

  const { unaudited } = analysis;
  const remaining = filesToRewrite(analysis.files)
    .map(({ file }) => file)
    .filter((file) => lastRewriteOf(file, rewrites)?.outcome !== 'not_hollow');
  const { tester } = await work.session.testEnvironment();
  const files = withNeverRun(analysis.files, (await tester.suite(work.copy.tip)).cases);
  const log = { REWRITE_REQUIRED: required, rounds, remaining, files, unaudited };
  await writeLog(work, 'test-audit', log);
  const isDone = remaining.length + missedFilesIn({ unreviewed: unaudited }).length === 0;
  const audit = { files, unaudited, rewrite_required: required, rounds, rewrites, remaining };
  return { status: isDone ? 'passed' : 'attention', ...audit, usage: model.usageOf('audit') };
}

function isWorthATry(last: Rewrite | undefined): boolean {
  return !last || last.outcome === 'test_updated' || isRefused(last.outcome);
}

function withNeverRun(files: readonly AuditedFile[], cases: TestCase[]): AuditedFile[] {
  // A plain command names no tests, and a crash hides them: neither shows that a file is left out.
  const isLeftOut = (file: string): boolean =>
    cases.length > 0 &&
    testsIn(file, cases).length === 0 &&
    cases.every(
      (test) => test.kind === 'test' || (isCrash(test) && !hides(test, { ...test, file })),
    );
  return files.map((one) =>
    isLeftOut(one.file) ? { ...one, violations: [NEVER_RUN, ...one.violations] } : one,
  );
}
