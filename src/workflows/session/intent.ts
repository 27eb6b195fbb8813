import { changeMapSchema } from '../../formats/change-map.js';
import { readJson } from '../../formats/documents.js';
import type { Intent } from '../../formats/intent.js';
import { mapChange } from '../../proof/change-map.js';
import type { Session } from './session.js';

/** Writes the change map, derived from the diff unless one is supplied, and says what fixers are told. */
export async function describeChange(session: Session, suppliedMap?: string): Promise<Intent> {
  const { repository, change, folder, title, body } = session;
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
  const diff = change.base ? await repository.diff(change.base, change.head) : '';
  return { title, body, diff, hunks: changeMap.hunks };
}
