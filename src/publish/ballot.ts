import type { Verification } from '../formats/run.js';
import type { Refusal } from '../proof/gate/rule.js';
import type { Leg, Offer } from './legs.js';

/** What the legs' verifications say, together, of the patches on offer. */
export class Ballot {
  /** How many legs have a say. */
  readonly voters: number;
  private readonly votes = new Map<string, Verification>();
  private readonly refusals = new Map<string, Refusal>();

  constructor(
    private readonly offers: readonly Offer[],
    legs: readonly Leg[],
  ) {
    for (const { shard, proposal, verified } of legs) {
      const vote = verified?.verification;
      if (vote && vote.proposal === proposal?.run.run_id && this.isCurrent(vote)) {
        this.count(shard, vote);
      }
    }
    this.voters = this.votes.size;
  }

  /** Nothing when the leg has no say. */
  voteOf(shard: string): Verification | undefined {
    return this.votes.get(shard);
  }

  /** Why a patch is removed. Nothing when every leg that has a say verified it. */
  refusalOf(id: string): Refusal | undefined {
    return this.refusals.get(id);
  }

  /** A refused copy of an earlier patch shares that patch's fate. */
  originalOf(id: string): string {
    if (!this.refusals.has(id)) return id;
    const digest = this.offers.find((offer) => offer.id === id)?.sha256;
    return this.offers.find(({ sha256 }) => sha256 === digest)?.id ?? id;
  }

  /** A verification that is left from before a leg proposed again speaks of other patches. */
  private isCurrent({ patches }: Verification): boolean {
    return (
      patches.length === this.offers.length &&
      this.offers.every(
        ({ id, sha256 }, at) => patches[at]?.id === id && patches[at].sha256 === sha256,
      )
    );
  }

  private count(shard: string, vote: Verification): void {
    this.votes.set(shard, vote);
    for (const { id, refusal } of vote.patches) {
      if (!refusal || !saysMore(refusal, this.refusals.get(id))) continue;
      const detail = `Refused by the leg ${shard}. ${refusal.detail}`;
      this.refusals.set(id, { outcome: refusal.outcome, detail });
    }
  }
}

/** That a patch did not apply may only follow from another refusal, and so says least. */
function saysMore(refusal: Refusal, known?: Refusal): boolean {
  return !known || (known.outcome === 'bad_patch' && refusal.outcome !== 'bad_patch');
}
