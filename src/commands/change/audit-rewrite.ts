import { stringify } from 'yaml';
import { Tree } from '../../agent/tools/tree.js';
import { findingOn, REWRITER, testWriter } from '../../fixers/test-writer.js';
import type { AuditedFile, Rewrite } from '../../formats/audit.js';
import { counted } from '../../formats/text.js';
import { examine, resultOf } from '../../proof/mutation/hollow-tests.js';
import { Prover } from '../../proof/prover.js';
import { OPEN, type Problem } from '../../repair/problem.js';
import { testMaterial } from '../../review/test-auditor.js';
import type { Work } from './work.js';

/** Tries a flagged test file against mutations, and has it rewritten if it misses one. */
export async function rewrite(
  { session, copy, scope, intent, withheld }: Work,
  audited: AuditedFile,
  { id, last }: { id: string; last?: Rewrite },
): Promise<Pick<Rewrite, 'outcome' | 'detail' | 'mutations'>> {
  const { repository, model } = session;
  const { file, violations } = audited;
  const environment = await session.testEnvironment();
  const changes = await repository.changes(scope.since, copy.tip);
  const found = await examine(environment, copy.tip, audited, changes);
  if (found.kind === 'untestable') {
    const detail = `${found.why} So no rewrite can be proven.`;
    return { outcome: 'no_fixer', detail, mutations: [] };
  }
  let mutations = found.trials.map(resultOf);
  if (found.kind === 'sound') {
    const detail = `The tests catch all that was tried (${counted(mutations.length, 'mutation')}), so they stay.`;
    return { outcome: 'not_hollow', detail, mutations };
  }
  const whyNot = withheld?.detail ?? new Prover(environment).whyProtected(file);
  if (whyNot !== undefined) return { outcome: 'no_fixer', detail: whyNot, mutations };

  const fixer = testWriter(model, repository, {
    ...REWRITER,
    material: [
      ...(await testMaterial(new Tree(repository, copy.tip), audited, model.redact)),
      { name: 'violations', text: stringify(violations) },
      { name: 'breaks that were tried', text: stringify(mutations) },
      { name: 'what came of the last rewrite', text: last?.detail },
    ],
    mayEdit: (path) => path === file,
  });
  const problem: Problem = {
    kind: 'weak_test',
    id,
    finding: findingOn(id, file, 'Its tests pass on broken code'),
    hollow: found,
    onTried: (tried) => (mutations = tried),
    state: OPEN,
  };
  const announce = (): string => `Rewriting ${file}`;
  const result = await copy.repairOne(problem, { fixer, intent, announce, maxAttempts: 1 });
  const outcome = 'files' in result ? 'test_updated' : result.outcome;
  return { outcome, detail: result.detail, mutations };
}
