import { z } from 'zod';
import { list, optional } from './fields.js';

const category = z.enum([
  'frontend',
  'api',
  'schema',
  'infra',
  'mobile',
  'cli',
  'e2e-flow',
  'docs',
]);

const hunkSchema = z.looseObject({
  file: z.string(),
  category,
  risk: z.enum(['low', 'medium', 'high']),
  summary: z.string(),
});

export const changeMapSchema = z.looseObject({
  pr: optional(
    z.looseObject({
      number: optional(z.int()),
      head_sha: optional(z.string()),
      base_sha: optional(z.string()),
      url: optional(z.string()),
    }),
  ),
  hunks: z.array(hunkSchema),
  categories_present: list(category),
});

export type ChangeMap = z.infer<typeof changeMapSchema>;
export type Hunk = z.infer<typeof hunkSchema>;
