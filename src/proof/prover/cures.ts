import type { Failure } from '../failure.js';
import type { Retester } from './retester.js';
import type { Dropped, PatchStack } from './patch-stack.js';

/** Which patch cured which failure. */
export class Cures {
  private readonly byFailure = new Map<Failure, string>();

  constructor(
    private readonly stack: PatchStack,
    private readonly retester: Retester,
  ) {}

  get all(): ReadonlyMap<Failure, string> {
    return this.byFailure;
  }

  add(failure: Failure, patchId: string): void {
    this.byFailure.set(failure, patchId);
  }

  /** For failures that pass with all patches. Each goes to the patch before which it did not. */
  async attribute(cured: readonly Failure[]): Promise<void> {
    let open = cured;
    for (const { id, parent } of this.stack.accepted.toReversed()) {
      for (const failure of open) this.add(failure, id);
      const mayBeEarlier = open.filter(({ commit }) => commit !== parent);
      open = parent === this.stack.start ? [] : await this.retester.passing(parent, mayBeEarlier);
    }
  }

  withdraw(dropped: readonly Dropped[]): void {
    for (const [failure, patchId] of this.byFailure) {
      if (dropped.some(({ candidate }) => candidate.id === patchId)) this.byFailure.delete(failure);
    }
  }
}
