import { z } from 'zod';
import type { Model } from '../agent/model.js';
import type { Tier } from '../agent/models.js';
import type { Role, StopReason } from '../agent/role.js';
import { Tree } from '../agent/tools/tree.js';
import type { UnproposedOutcome } from '../formats/outcome.js';
import type { Repository } from '../workspace/repository.js';
import { materialFor } from './claude/material.js';
import { FAILURE_PROMPT, FINDING_PROMPT } from './claude/prompt.js';
import { fixerTools } from './claude/tools.js';
import type { Fixer, FixTask } from './fixer.js';

interface Settings {
  model: Model;
  repository: Repository;
  tier?: Tier;
  /** What `Model.usageOf` counts its calls under. */
  label?: string;
}

const resultSchema = z.object({
  rationale: z
    .string()
    .trim()
    .min(1)
    .describe(
      'Plain text for the author. Line 1 becomes the commit subject: imperative, at most 60 ' +
        'characters, no prefix. Then a blank line and the cause, in up to three sentences. If you ' +
        'changed a test, say what shows that the new behaviour is meant.',
    ),
});

/** Claude edits a commit through tools, and git makes the patch. */
export function claudeFixer({ model, repository, tier = 'standard', label }: Settings): Fixer {
  return async (task) => {
    const { id, from, signal } = task;
    const tree = new Tree(repository, from);
    const material = await materialFor(task, tree, model.redact);
    const ending = await model.converse(fixerRole(task, tree, tier), {
      id,
      material,
      instruction: instructionFor(task),
      label,
      signal,
    });
    if (ending.kind === 'stopped') {
      return { kind: 'none', outcome: outcomeOfStop(ending.reason), detail: ending.detail };
    }
    const patch = await repository.patch(from, tree.commit);
    return { kind: 'patch', patch, rationale: ending.result.rationale };
  };
}

function fixerRole(task: FixTask, tree: Tree, tier: Tier): Role<z.infer<typeof resultSchema>> {
  return {
    name: 'fixer',
    tier,
    prompt: task.problem.kind === 'failure' ? FAILURE_PROMPT : FINDING_PROMPT,
    tools: fixerTools(task, tree),
    result: resultSchema,
    mayGiveUp: true,
    async objectTo() {
      const changed = await tree.repository.changedPaths(task.from, tree.commit);
      return changed.length === 0 ? 'No file has changed. Make an edit, or give up.' : undefined;
    },
  };
}

function instructionFor({ problem, runTest }: FixTask): string {
  if (problem.kind === 'finding') return 'Resolve the finding above, or give up.';
  const caveat = ' Nothing can re-run this test here, so check your edit by reading.';
  return `Fix the failure above, or give up.${runTest ? '' : caveat}`;
}

export function outcomeOfStop(reason: StopReason): UnproposedOutcome {
  if (reason === 'gave_up' || reason === 'step_limit') return 'gave_up';
  return reason === 'over_budget' ? 'over_budget' : 'model_error';
}
