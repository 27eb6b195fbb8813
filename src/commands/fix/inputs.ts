import { readJson } from '../../formats/documents.js';
import { testPlanSchema, type TestPlan } from '../../formats/test-plan.js';
import { requireTests, type TestResults } from '../../formats/test-results.js';
import type { SessionRequest } from '../session/session.js';
import type { Withholding } from '../session/withholding.js';
import { suppliedResults } from '../supplied-results.js';

export interface FixRequest extends SessionRequest, Withholding {
  /** Ids or fingerprints: only these failures get a fixer, whatever triage says of them. */
  named?: string[];
  /** Paths of a supplied change map and test plan. */
  changeMap?: string;
  plan?: string;
}

export interface FixInputs extends Withholding, Pick<FixRequest, 'changeMap'> {
  named: readonly string[];
  supplied?: TestResults;
  plan?: TestPlan;
}

/** Reads the files that the request names, so that a bad one stops the run before it begins. */
export async function readInputs(request: FixRequest): Promise<FixInputs> {
  const { named = [], changeMap, withhold } = request;
  const supplied = await suppliedResults(request);
  if (supplied) requireTests(supplied);
  const plan = request.plan ? await readJson(request.plan, testPlanSchema) : undefined;
  return { named, changeMap, withhold, supplied, plan };
}
