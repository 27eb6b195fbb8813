import { z } from 'zod';

/** From worst to least: the order in which findings are shown and fixed. */
export const SEVERITIES = ['critical', 'warning', 'info'] as const;

export const findingSchema = z.object({
  id: z.string(),
  severity: z.enum(SEVERITIES),
  title: z.string(),
  file: z.string().nullable(),
  line: z.int().nullable(),
  issue: z.string(),
  fix: z.string(),
});

export type Finding = z.infer<typeof findingSchema>;
export type Severity = Finding['severity'];
