import type { Stopped } from '../agent/role.js';
import type { Unreviewed } from '../formats/review.js';

export function notText(file: string): Unreviewed {
  return { file, reason: 'not_text', detail: 'It is not a text file of at most 4 MiB.' };
}

export function tooLarge(file: string, limit: number): Unreviewed {
  const detail = `It is longer than the ${limit} characters that one call takes.`;
  return { file, reason: 'too_large', detail };
}

/** The conversation about the file stopped before it had a result. */
export function unfinished(file: string, { reason, detail }: Stopped): Unreviewed {
  return { file, reason: reason === 'over_budget' ? 'over_budget' : 'model_error', detail };
}
