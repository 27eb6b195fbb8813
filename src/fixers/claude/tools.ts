import { z } from 'zod';
import { readChangeTool } from '../../agent/intent-material.js';
import { defineTool, ToolError, type Tool } from '../../agent/tool.js';
import type { Tree } from '../../agent/tools/tree.js';
import { clip } from '../../formats/text.js';
import type { FixTask } from '../fixer.js';

const OUTPUT_LIMIT = 6000;

/** What a fixer can do besides reading and editing. */
export function fixerTools(task: FixTask, tree: Tree): Tool[] {
  const { intent, whyProtected, runTest, updateSnapshots } = task;
  return [
    readChangeTool(intent),
    ...(runTest ? [runTestTool(tree, runTest)] : []),
    ...(updateSnapshots ? [updateSnapshotsTool(tree, updateSnapshots, whyProtected)] : []),
  ];
}

function runTestTool(tree: Tree, runTest: NonNullable<FixTask['runTest']>): Tool {
  return defineTool({
    name: 'run_test',
    description: 'Runs your test on the files as you have edited them so far.',
    input: z.object({}),
    async run(_input, redact) {
      const { passed, output } = await runTest(tree.commit);
      if (passed) return 'The test passes.';
      throw new ToolError(`The test fails.\n${clip(redact(output), OUTPUT_LIMIT)}`);
    },
  });
}

function updateSnapshotsTool(
  tree: Tree,
  updateSnapshots: NonNullable<FixTask['updateSnapshots']>,
  whyProtected: FixTask['whyProtected'],
): Tool {
  return defineTool({
    name: 'update_snapshots',
    description:
      "Has the runner rewrite your test's snapshots from what the code does now. Gives the diff: check that all of it is meant.",
    input: z.object({}),
    async run(_input, redact) {
      const { repository, commit: before } = tree;
      const after = await updateSnapshots(before);
      const changed = await repository.changedPaths(before, after);
      if (changed.length === 0) throw new ToolError('The runner changed no snapshot.');
      const refusal = changed.map(whyProtected).find((reason) => reason !== undefined);
      if (refusal !== undefined) throw new ToolError(`Refused: ${refusal}`);
      tree.commit = after;
      return clip(redact(await repository.diff(before, after)), OUTPUT_LIMIT);
    },
  });
}
