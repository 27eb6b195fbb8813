import { pathsIn } from '../workspace/file-change.js';
import { filesCalledBy, isAmong } from './gate/called-files.js';
import type { Gate } from './gate/gate.js';
import { textOf } from './syntax/source-file.js';
import type { Tester } from './tester.js';

/**
 * A file that the patches change, and that the build or a supplied check runs. It may be the
 * product, so it is not protected. But it may be the check itself, whose pass then proves nothing.
 */
export async function editedCheckIn(
  { repository, start, accepted }: Gate,
  { otherCommands }: Tester,
): Promise<string | undefined> {
  const read = async (path: string): Promise<string> => textOf(await repository.read(start, path));
  const called = await filesCalledBy(otherCommands, read);
  const changed = pathsIn(accepted.flatMap(({ changes }) => changes));
  return [...changed].find((path) => isAmong(path, called));
}
