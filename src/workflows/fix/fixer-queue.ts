import type { Proposal } from '../../fixers/fixer.js';
import { isWaiting, type Entry } from '../../proof/docket.js';

export interface QueueParts {
  /** How many fixers may work side by side from now on. */
  concurrency: () => number;
  lookAlike: (one: Entry, other: Entry) => boolean;
  /** Starts the entry's fixer. The signal says that its patch is no longer needed. */
  propose: (entry: Entry, unneeded: AbortSignal) => Promise<Proposal>;
  /** Rules on the entry. A patch may cure other entries too, which then stop waiting. */
  decide: (entry: Entry, proposal: Proposal) => Promise<void>;
}

/**
 * Gives each waiting entry its fixer, and rules on them strictly in order, so that patches apply in
 * id order. Fixers work ahead of the rulings, but for look-alikes, which wait for the first one's fix.
 */
export async function workThrough(
  entries: readonly Entry[],
  { concurrency, lookAlike, propose, decide }: QueueParts,
): Promise<void> {
  const working = new Map<Entry, { proposal: Promise<Proposal>; unneeded: AbortController }>();
  const settled: Promise<unknown>[] = [];
  /** Entries whose patch cured no other: looking like them has proved to mean nothing. */
  const loners: Entry[] = [];

  const start = (entry: Entry): Promise<Proposal> => {
    const unneeded = new AbortController();
    const proposal = propose(entry, unneeded.signal);
    working.set(entry, { proposal, unneeded });
    // An error surfaces when the entry's turn comes, unless it has been cured by then.
    settled.push(proposal.catch(() => undefined));
    return proposal;
  };
  const mustWait = (entry: Entry): boolean =>
    [...working.keys()].some((other) => lookAlike(entry, other)) &&
    !loners.some((other) => lookAlike(entry, other));
  const dismiss = (isDone: (entry: Entry) => boolean): void => {
    for (const [entry, { unneeded }] of working) {
      if (!isDone(entry)) continue;
      unneeded.abort();
      working.delete(entry);
    }
  };

  try {
    for (const entry of entries) {
      if (!isWaiting(entry)) continue;
      const proposal = working.get(entry)?.proposal ?? start(entry);
      for (const next of entries) {
        if (working.size >= concurrency()) break;
        if (isWaiting(next) && !working.has(next) && !mustWait(next)) void start(next);
      }
      await decide(entry, await proposal);
      const curesOther = (other: Entry): boolean => other !== entry && other.curedBy === entry.id;
      if (entry.curedBy === entry.id && !entries.some(curesOther)) loners.push(entry);
      dismiss((other) => !isWaiting(other));
    }
  } finally {
    dismiss(() => true);
    await Promise.all(settled);
  }
}
