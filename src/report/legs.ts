import { deadLegs, type DeadLeg, type Run } from '../formats/run.js';
import { code } from './inert.js';
import { blocks, joined, someOf } from './markdown.js';

const MAX_NAMED = 10;

const DEATHS: Record<DeadLeg['dead'], string> = {
  no_proposal: 'left no result',
  no_verification: 'did not verify these patches',
  aborted: 'its test run was cut short',
};

/** What a job matrix left unchecked. Empty for one that checked all, and for any other run. */
export function legWarnings(run: Run): string {
  return blocks(deathWarning(run), removalWarning(run));
}

function deathWarning(run: Run): string {
  const dead = deadLegs(run);
  const named = someOf(dead, MAX_NAMED, (leg) => `${code(leg.shard)} (${DEATHS[leg.dead]})`);
  const told = joined(' ', [
    `> [!WARNING]\n> **Not every leg of the matrix finished:** ${named}.`,
    run.patches.length > 0 && 'So no fix here is proven.',
    'Re-run the failed jobs.',
    dead.some((leg) => leg.dead === 'no_verification') &&
      'Each leg must verify again once the patches have changed.',
  ]);
  return dead.length > 0 ? told : '';
}

function removalWarning({ legs = [], patches }: Run): string {
  const misled = legs.filter(({ ran_with }) => ran_with.length > 0);
  if (misled.length === 0 || patches.length === 0) return '';
  const removed = [...new Set(misled.flatMap(({ ran_with }) => ran_with))];
  const ids = someOf(removed, MAX_NAMED, (id) => code(id, 60));
  const shards = someOf(misled, MAX_NAMED, ({ shard }) => code(shard));
  return (
    `> [!WARNING]\n> **No fix here is proven.** The last test run of ${shards} included the ` +
    `${removed.length > 1 ? 'patches' : 'patch'} for ${ids}, which another leg refused. ` +
    'What is left was not run there again. Merge it if it looks right, and your CI will test it.'
  );
}
