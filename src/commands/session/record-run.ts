import { NO_USAGE, type Run } from '../../formats/run.js';
import { describePatch, type RepairResult } from '../../repair/result.js';
import type { RunFolder } from '../../workspace/run-folder.js';
import type { Session } from './session.js';

export type RunFacts = Pick<
  Run,
  | 'workflow'
  | 'tests'
  | 'non_tests'
  | 'checks'
  | 'not_covered'
  | 'fixer'
  | 'withheld'
  | 'verification'
  | 'job'
>;

type Needs = Pick<Session, 'folder' | 'runId' | 'shard' | 'prNumber' | 'headSha' | 'change'> &
  Pick<Session, 'testFacts' | 'model' | 'modelFault' | 'notes'>;

/** Writes the patches and then `run.json`, which marks the run as finished. Gives it without secrets. */
export async function recordRun(
  session: Needs,
  facts: RunFacts,
  result: Pick<RepairResult, 'outcomes' | 'accepted' | 'refused' | 'notes'>,
): Promise<{ run: Run; folder: RunFolder }> {
  const { folder } = session;
  const { outcomes, accepted, refused, notes } = result;
  for (const { id, patch } of accepted) await folder.writePatch(id, patch);
  for (const { id, patch } of refused) await folder.writeRejected(id, patch);
  const run: Run = {
    version: 1,
    run_id: session.runId,
    created_at: new Date().toISOString(),
    pr_number: session.prNumber,
    head_sha: session.headSha,
    base_sha: session.change.base,
    ...(await session.testFacts()),
    ...facts,
    model_fault: session.modelFault,
    outcomes,
    patches: accepted.map(describePatch),
    notes: [...new Set([...session.notes, ...notes])],
    usage: session.model?.usage ?? NO_USAGE,
    shard: session.shard,
  };
  await folder.writeJson('run.json', run);
  return { run: await folder.readRun(), folder };
}
