import { z } from 'zod';
import { optional } from './fields.js';

/** What a `fixer_command` may print. A null `patch` gives up; with none, its edits are the patch. */
export const fixerOutputSchema = z
  .looseObject({ patch: z.string().nullish(), rationale: optional(z.string()) })
  .refine(({ patch, rationale }) => patch !== undefined || rationale !== undefined);

export type FixerOutput = z.infer<typeof fixerOutputSchema>;
