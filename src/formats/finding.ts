import { z } from 'zod';

export const findingSchema = z.object({
  id: z.string(),
  severity: z.enum(['critical', 'warning', 'info']),
  title: z.string(),
  file: z.string().nullable(),
  line: z.int().nullable(),
  issue: z.string(),
  fix: z.string(),
});

export type Finding = z.infer<typeof findingSchema>;
export type Severity = Finding['severity'];
