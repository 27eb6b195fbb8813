import { changeMapSchema, type ChangeMap } from '../../formats/change-map.js';
import { readJson } from '../../formats/documents.js';
import type { Intent } from '../../formats/intent.js';
import { mapChange } from '../../proof/change-map.js';
import { dependencyChangesIn, movesOf } from '../../proof/dependencies/changes.js';
import type { Session } from './session.js';

export type IntentNeeds = Pick<Session, 'repository' | 'change' | 'title' | 'body' | 'folder'> &
  Pick<Session, 'prNumber' | 'prUrl' | 'headSha'>;

/** Writes the change map, derived from the diff unless one is supplied, and says what fixers are told. */
export async function describeChange(session: IntentNeeds, suppliedMap?: string): Promise<Intent> {
  const { change, folder } = session;
  const pr = {
    number: session.prNumber,
    head_sha: session.headSha,
    base_sha: change.base,
    url: session.prUrl,
  };
  const changeMap = suppliedMap
    ? await readJson(suppliedMap, changeMapSchema)
    : mapChange(change.files, pr);
  await folder.writeJson('change-map.json', changeMap);
  return intentBetween(session, change.base ?? change.head, change.head, changeMap);
}

/** What a model is told of the change between two commits. */
export async function intentBetween(
  { repository, title, body }: Pick<Session, 'repository' | 'title' | 'body'>,
  since: string,
  commit: string,
  changeMap?: ChangeMap,
): Promise<Intent> {
  const files = await repository.changes(since, commit);
  const { hunks } = changeMap ?? mapChange(files, undefined);
  const packages = movesOf(dependencyChangesIn(files));
  return { title, body, base: since, diff: await repository.diff(since, commit), hunks, packages };
}
