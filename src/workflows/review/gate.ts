import type { Fixer, FixTask } from '../../fixers/fixer.js';
import type { FailedFix } from '../../formats/review.js';
import { Gate } from '../../proof/gate/gate.js';
import { loosensNoAssertion } from '../../proof/gate/loosening.js';
import { dropRegressions } from '../../proof/gate/regression.js';
import type { Candidate, Rule } from '../../proof/gate/rule.js';
import { roleOf } from '../../runners/file-roles.js';
import type { Session } from '../session/session.js';
import { standingRules } from '../session/standing-rules.js';
import { newFailures, testStanding } from './test-standing.js';

type Gated =
  /** `tested`: some test passed before, and so could have objected. */
  | { kind: 'accepted'; candidate: Candidate; tested: boolean }
  | { kind: 'refused'; outcome: FailedFix['outcome']; detail: string; patch?: Buffer };

/** Has the fixer propose a patch for a finding, and takes it through the gate. */
export async function gateFix(
  session: Session,
  propose: Fixer,
  task: Omit<FixTask, 'whyProtected'>,
): Promise<Gated> {
  const { repository } = session;
  const { tester } = await session.workbench();
  const standing = standingRules(session, tester);
  const before = await testStanding(session, task.from);
  const runTest: FixTask['runTest'] = async (commit) => {
    const broken = newFailures(await tester.suite(commit), await tester.suite(task.from));
    const output = broken.map(({ name, message }) => `${name}\n${message}`).join('\n\n');
    return { passed: broken.length === 0, output };
  };
  const { whyProtected } = standing;
  const proposal = await propose({ ...task, whyProtected, ...(before.tested && { runTest }) });
  if (proposal.kind === 'none') return { ...proposal, kind: 'refused' };

  // A test that is reshaped along with the code must tell the fixed code from the unfixed.
  const againstUnfixed = loosensNoAssertion({
    repository,
    tester,
    base: task.from,
    head: task.from,
  });
  const loosensNothing: Rule = (candidate) =>
    candidate.changes.some(({ path }) => roleOf(path) === 'source')
      ? againstUnfixed(candidate)
      : standing.loosensNoAssertion(candidate);

  const { patch, rationale } = proposal;
  const gate = new Gate(repository, task.from);
  const admission = await gate.admit({ id: task.id, patch, rationale }, [
    standing.touchesNothingProtected,
    standing.editsTestsOnlyIfAllowed,
    standing.weakensNoTest,
    ...(before.tested ? [loosensNothing] : []),
  ]);
  if (admission.refusal) return { kind: 'refused', ...admission.refusal, patch };
  const [dropped] = before.tested ? await dropRegressions(gate, tester) : [];
  if (dropped) return { kind: 'refused', ...dropped.refusal, patch };
  const tested = before.tested && before.summary.pass > 0;
  return { kind: 'accepted', candidate: admission.candidate, tested };
}
