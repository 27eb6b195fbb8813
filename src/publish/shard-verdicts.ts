import type { Verification } from '../formats/run.js';
import type { Refusal } from '../proof/rules/rule.js';
import type { Shard, ShardPatch } from './shards.js';

/** What the shards' verifications say, together, of the proposed patches. */
export class ShardVerdicts {
  private readonly verifications = new Map<string, Verification>();
  private readonly refusals = new Map<string, Refusal>();

  constructor(
    private readonly patches: readonly ShardPatch[],
    shards: readonly Shard[],
  ) {
    for (const { name, proposal, verified } of shards) {
      const verification = verified?.verification;
      if (!verification || verification.proposal !== proposal?.run.run_id) continue;
      if (this.isCurrent(verification)) this.record(name, verification);
    }
  }

  /** Whether no shard verified these patches. */
  get isEmpty(): boolean {
    return this.verifications.size === 0;
  }

  /** Undefined when the shard did not verify these patches. */
  verificationOf(shard: string): Verification | undefined {
    return this.verifications.get(shard);
  }

  /** Why a patch is left out. Undefined when no shard refused it. */
  refusalOf(id: string): Refusal | undefined {
    return this.refusals.get(id);
  }

  /** For a patch that was refused as a duplicate, the first with the same bytes. Else `id`. */
  originalOf(id: string): string {
    if (!this.refusals.has(id)) return id;
    const digest = this.patches.find((patch) => patch.id === id)?.sha256;
    return this.patches.find(({ sha256 }) => sha256 === digest)?.id ?? id;
  }

  /** False for a verification of other patches, left from before a shard was re-run. */
  private isCurrent({ patches: tried }: Verification): boolean {
    return (
      tried.length === this.patches.length &&
      this.patches.every(
        ({ id, sha256 }, at) => tried[at]?.id === id && tried[at].sha256 === sha256,
      )
    );
  }

  private record(shard: string, verification: Verification): void {
    this.verifications.set(shard, verification);
    for (const { id, refusal } of verification.patches) {
      if (!refusal || !explainsMore(refusal, this.refusals.get(id))) continue;
      const detail = `Refused by the leg ${shard}. ${refusal.detail}`;
      this.refusals.set(id, { outcome: refusal.outcome, detail });
    }
  }
}

/** A patch may fail to apply only because an earlier one was refused, so any other reason wins. */
function explainsMore(refusal: Refusal, known?: Refusal): boolean {
  return !known || (known.outcome === 'bad_patch' && refusal.outcome !== 'bad_patch');
}
