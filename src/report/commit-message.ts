import type { Run, RunPatch } from '../formats/run.js';
import { clip } from '../formats/text.js';
import { commitText, oneLine } from './inert.js';
import { blocks } from './markdown.js';
import { partsOf } from './outcomes.js';

export const MAX_SUMMARY = 200;
export const MAX_BODY = 4000;

export function commitMessage(run: Run, patch: RunPatch): string {
  const { summary, explanation } = partsOf(patch);
  const subject = oneLine(summary, MAX_SUMMARY) || 'apply the proposed fix';
  const body = summary.length > MAX_SUMMARY ? patch.rationale.trim() : explanation;
  const told = blocks(`fix(${oneLine(patch.id, 200)}): ${subject}`, clip(body, MAX_BODY));
  // Git reads trailers from the last paragraph alone, so ours shuts out any in the rationale.
  return `${commitText(told)}\n\nPRoctor-Run: ${commitText(run.run_id)}\n`;
}
