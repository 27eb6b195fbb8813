import { z } from 'zod';
import { editorRole, type EditorRole } from '../agent/editor.js';
import { defineTool, ToolError } from '../agent/tool.js';
import type { Tree } from '../agent/tools/tree.js';

export type Writer = Pick<EditorRole, 'name' | 'prompt'>;

const CRAFT = `\
Use the runner, the set-up and the style that the tests already use. Work out what to expect from \
what the code is meant to do, and assert results and effects: never the source's text. Call \
check_tests after you edit, in the same turn, and finish once it accepts. You have no shell.`;

export const REWRITER: Writer = {
  name: 'test rewriter',
  prompt: `\
An audit found tests that would pass even if the code were broken. Rewrite them so that they run \
the real code and check what comes of it. Keep their names where those still fit.

Code then breaks the source on purpose, in a few small ways. Your rewrite is accepted only if it \
passes on the real code, catches a break that the old tests missed, and still catches all that \
they caught. It is refused if it changes another file or a test that was not faulted, skips or \
removes a test, or makes a failing test pass.

${CRAFT}

Give up if a true test would fail because the code has a bug, and say what the bug is; or if it \
would need a service that is not there.`,
};

export const REGRESSION_WRITER: Writer = {
  name: 'regression test writer',
  prompt: `\
A bug has just been fixed, and your tools show the files with the fix. Add the test that keeps it \
from coming back: aim at the root cause, with an input that no existing test uses.

Code accepts it only if it passes with the fix, and fails when the fix is taken out. It must load \
without the fix, so call nothing that the fix added. Leave the source and every existing test as \
they are.

${CRAFT}

Give up if no test can tell the fixed code from the old.`,
};

/** `whyRefused` objects to a path, and `check` to the files as they are now. */
export function writerRole(
  writer: Writer,
  tree: Tree,
  whyRefused: (path: string) => string | undefined,
  check: () => Promise<string | undefined>,
): EditorRole {
  const checkTool = defineTool({
    name: 'check_tests',
    description: 'Puts your edits so far through the same proof as your final result.',
    input: z.object({}),
    async run() {
      const refusal = await check();
      if (refusal !== undefined) throw new ToolError(`Refused: ${refusal}`);
      return 'Accepted.';
    },
  });
  return editorRole({
    ...writer,
    tier: 'deep',
    tree,
    whyRefused,
    tools: [checkTool],
    explains: 'what the test checks.',
    maxSteps: 12,
  });
}
