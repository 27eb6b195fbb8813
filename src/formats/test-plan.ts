import { z } from 'zod';
import { list, optional } from './fields.js';

const planItemSchema = z.looseObject({
  id: z.string().min(1),
  category: optional(z.string()),
  what: optional(z.string()),
  how: optional(z.string()),
  tool: optional(z.string()),
  risk: optional(z.string()),
  depends_on: list(z.string()),
});

export const testPlanSchema = z.looseObject({ items: z.array(planItemSchema) });

export type PlanItem = z.infer<typeof planItemSchema>;
export type TestPlan = z.infer<typeof testPlanSchema>;
