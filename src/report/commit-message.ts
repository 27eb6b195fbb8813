import type { Run, RunPatch } from '../formats/run.js';
import { clip, firstLine } from '../formats/text.js';
import { commitText, oneLine } from './inert.js';
import { blocks } from './markdown.js';

const MAX_SUMMARY = 200;
const MAX_BODY = 4000;

export function commitMessage(run: Run, { id, rationale }: RunPatch): string {
  const summary = firstLine(rationale);
  const subject = oneLine(summary, MAX_SUMMARY) || 'apply the proposed fix';
  const body = rationale.trim().slice(summary.length > MAX_SUMMARY ? 0 : summary.length);
  const told = blocks(`fix(${oneLine(id, 200)}): ${subject}`, clip(body.trim(), MAX_BODY));
  // Git reads trailers from the last paragraph alone, so ours shuts out any in the rationale.
  return `${commitText(told)}\n\nPRoctor-Run: ${commitText(run.run_id)}\n`;
}
