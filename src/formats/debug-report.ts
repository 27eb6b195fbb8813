import { z } from 'zod';
import { nonBlank } from './fields.js';

const texts = z.array(nonBlank).default([]);

const testReference = {
  path: nonBlank.describe("An existing test file, from the repository's root."),
  test_name: nonBlank.optional().describe('One test in it. Left out, all of them.'),
};

/** What the analyst writes. Code adds the metadata, the commands and the confidence criteria. */
export const analysisSchema = z.object({
  complexity: z.enum(['low', 'medium', 'high']),
  analysis: z.object({
    symptom: nonBlank,
    root_cause: nonBlank.describe('The file, the line and the reason.'),
    fix_approach: nonBlank,
    five_whys: z.array(nonBlank).optional(),
  }),
  impact_analysis: z.object({
    affected_files: texts.describe('The source files that the fix must change.'),
    upstream_dependencies: texts.describe('What calls the faulty code.'),
    downstream_effects: texts,
    risk_scope: z.enum(['isolated', 'medium', 'broad']).describe('medium: 1 to 5 other areas.'),
  }),
  validation_plan: z.object({
    tests_to_execute: z
      .array(
        z.object({
          ...testReference,
          reason: nonBlank,
          priority: z.int().min(1).max(3).describe('1 must pass, 2 should, 3 is optional.'),
        }),
      )
      .max(50),
    functionalities_to_validate: z
      .array(
        z.object({
          functionality: nonBlank.describe('As a user would see it.'),
          how: nonBlank,
          automatable: z.boolean().describe('False only if no test could show it.'),
          shown_by: z.object(testReference).optional().describe('The test that shows it, if any.'),
        }),
      )
      .max(20),
  }),
  debug_journey: z
    .object({ hypotheses_tested: texts, investigation_path: texts, dead_ends: texts })
    .optional()
    .describe('Needed above low complexity.'),
});

export type Analysis = z.infer<typeof analysisSchema>;
export type PlannedTest = Analysis['validation_plan']['tests_to_execute'][number];
export type TestReference = Pick<PlannedTest, 'path' | 'test_name'>;

/** `failed_before`: another failure, which the fix neither caused nor cured. */
export type PlanResult = 'pass' | 'fail' | 'failed_before' | 'not_run';

export type Confidence = 'high' | 'medium' | 'low';

/** What came of running a plan with the fix. */
export interface Validation {
  tests: (PlannedTest & { result: PlanResult })[];
  /** The user-level behaviours whose tests passed. */
  confirmed: string[];
  /** The new tests that pass with the fix, and fail without it. */
  regression_tests: string[];
  /** What only a person can check. */
  checklist: string[];
  confidence: Confidence;
  /** Why the confidence is no higher. */
  doubts: string[];
}

export const CONFIDENCE_CRITERIA: Record<Confidence, string> = {
  high: 'P1 and P2 pass, a new test fails without the fix, and a test confirms a user-level behaviour.',
  medium: 'P1 passes and nothing regressed, but something that "high" needs is missing.',
  low: 'A P1 test did not pass, a person has to test, or the risk is broad and partly untested.',
};
