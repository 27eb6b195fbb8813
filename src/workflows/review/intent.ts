import type { Intent } from '../../formats/intent.js';
import { mapChange } from '../../proof/change-map.js';
import type { Session } from '../session/session.js';

/** What a model is told of the change between two commits. */
export async function intentBetween(
  { repository, title, body }: Session,
  since: string,
  commit: string,
): Promise<Intent> {
  const { hunks } = mapChange(await repository.changes(since, commit), undefined);
  return { title, body, diff: await repository.diff(since, commit), hunks };
}
