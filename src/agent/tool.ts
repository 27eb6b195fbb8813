import { z } from 'zod';
import type { Redact } from '../formats/text.js';

export interface Tool {
  name: string;
  description: string;
  input: z.ZodType;
  /** The loop redacts the answer and then cuts it. A tool that cuts text must redact it first. */
  run(input: unknown, redact: Redact): Promise<string>;
}

/** A call that a tool will not carry out. The model reads the message and may try again. */
export class ToolError extends Error {}

export function defineTool<Input>(tool: {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  run: (input: Input, redact: Redact) => string | Promise<string>;
}): Tool {
  return {
    ...tool,
    async run(input, redact) {
      const parsed = await tool.input.safeParseAsync(input);
      if (!parsed.success) throw new ToolError(`Bad input:\n${z.prettifyError(parsed.error)}`);
      return tool.run(parsed.data, redact);
    },
  };
}
