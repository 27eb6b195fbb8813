import { idInShard } from '../formats/shard.js';
import type { TestResults } from '../formats/test-results.js';
import type { Failure } from '../proof/failure.js';
import { testFinder } from '../proof/supplied-results.js';
import { readSuppliedResults } from '../runners/supplied.js';
import type { TestCase } from '../runners/test-case.js';
import type { Session, SessionRequest } from './session/session.js';

export async function suppliedResults({
  results = [],
  cwd,
  shard,
}: SessionRequest): Promise<TestResults | undefined> {
  if (results.length === 0) return undefined;
  const supplied = await readSuppliedResults(results, cwd);
  const items = supplied.items.map((item) => ({ ...item, id: idInShard(shard, item.id) }));
  return { ...supplied, items };
}

/** Finds what we can run for each supplied failure: its own command, or the test in our own run. */
export async function locateFailures(
  session: Pick<Session, 'testEnvironment' | 'directory'>,
  { items }: TestResults,
  announcement = 'Reproducing the supplied failures',
): Promise<Failure[]> {
  const { tester, stage, change } = await session.testEnvironment();
  const commit = change.head;
  const reproduce = async (): Promise<Failure[]> => {
    const find = testFinder((await tester.suite(commit)).cases);
    const wanted = items.filter(({ status, command }) => status === 'fail' || command);
    const located = wanted.map((result) => {
      const own = find(result);
      const { command, status } = result;
      // A passing check that our suites do not cover joins them, so that no patch can break it.
      const ownWillDo = own && (status !== 'fail' || command === tester.commandFor(own));
      const usesCommand = command && status !== 'skipped' && !ownWillDo;
      return {
        result,
        key: (usesCommand ? tester.addCheck(command, session.directory) : own)?.key,
      };
    });
    const { cases } = await tester.suite(commit);
    const byKey = new Map<string | undefined, TestCase>(cases.map((test) => [test.key, test]));
    return located
      .filter(({ result }) => result.status === 'fail')
      .map(({ result, key }) => ({ result, commit, test: byKey.get(key) }));
  };
  return stage('test', announcement, reproduce);
}
