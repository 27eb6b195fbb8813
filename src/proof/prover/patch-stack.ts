import { firstLine } from '../../formats/text.js';
import type { Repository } from '../../workspace/repository.js';
import { MAX_FILES } from '../rules/protected-paths.js';
import { readOnlyByTests } from '../rules/readers.js';
import { withoutReformatted } from '../rules/reformatted.js';
import type { Candidate, Doubts, Patch, Refusal, Rule } from '../rules/rule.js';
import { testEditsOf } from '../rules/test-edits.js';

export type AcceptedPatch = Candidate & Doubts;

/** A refused patch has a candidate only if it applied. */
export type Admission =
  { candidate: AcceptedPatch; refusal?: undefined } | { candidate?: Candidate; refusal: Refusal };

/** A patch that was accepted, and later taken off the stack. */
export interface Dropped {
  candidate: Candidate;
  refusal: Refusal;
}

/** The stack of accepted patches, one commit each, and the only way onto it. */
export class PatchStack {
  private patches: AcceptedPatch[] = [];
  private readonly lastingRules = new Map<string, readonly Rule[]>();

  constructor(
    readonly repository: Repository,
    readonly start: string,
  ) {}

  get accepted(): readonly AcceptedPatch[] {
    return this.patches;
  }

  get tip(): string {
    return this.patches.at(-1)?.commit ?? this.start;
  }

  /** Whether the commit is the start, or that of a patch which is still on the stack. */
  holds(commit: string): boolean {
    return commit === this.start || this.patches.some((patch) => patch.commit === commit);
  }

  /**
   * Applies a patch on top of those accepted, and keeps it unless a rule refuses it. The `lasting`
   * rules are asked again whenever a patch below it is dropped.
   */
  async admit(
    patch: Patch,
    rules: readonly Rule[],
    lasting: readonly Rule[] = [],
  ): Promise<Admission> {
    const candidate = await this.apply(patch);
    if ('outcome' in candidate) return { refusal: candidate };
    const changes = candidate.changes.filter((one) => !candidate.reformatted?.includes(one));
    const found: Required<Doubts> = { doubts: [], retired: [] };
    for (const rule of rules) {
      const answer = await rule({ ...candidate, changes });
      if (answer && 'outcome' in answer) return { candidate, refusal: answer };
      found.doubts.push(...(answer?.doubts ?? []));
      found.retired.push(...(answer?.retired ?? []));
    }
    const accepted = { ...candidate, ...found, doubts: [...new Set(found.doubts)] };
    this.lastingRules.set(patch.id, lasting);
    this.patches.push(accepted);
    return { candidate: accepted };
  }

  /** Takes a patch off the stack, and with it the later ones that cannot stand without it. */
  async drop(guilty: AcceptedPatch, refusal: Refusal): Promise<Dropped[]> {
    const dropped = [{ candidate: guilty, refusal }];
    const position = this.patches.indexOf(guilty);
    const later = this.patches.slice(position + 1);
    this.patches = this.patches.slice(0, position);
    for (const candidate of later) {
      const keepsItsDoubts: Rule = () => ({ doubts: candidate.doubts, retired: candidate.retired });
      const lasting = this.lastingRules.get(candidate.id) ?? [];
      const again = await this.admit(candidate, [keepsItsDoubts, ...lasting], lasting);
      if (!again.refusal) continue;
      const detail = `It builds on the patch for ${guilty.id}, which was refused.`;
      const conflict: Refusal = { outcome: 'bad_patch', detail };
      dropped.push({ candidate, refusal: again.candidate ? again.refusal : conflict });
    }
    return dropped;
  }

  private async apply({ id, patch, rationale }: Patch): Promise<Candidate | Refusal> {
    const parent = this.tip;
    const applied = await this.repository.apply(parent, patch, `Patch ${JSON.stringify(id)}`);
    if ('error' in applied) {
      return { outcome: 'bad_patch', detail: this.whyNotApplied(patch, applied.error) };
    }
    const { commit } = applied;
    const changes = await this.repository.changes(parent, commit);
    if (changes.length === 0) return { outcome: 'bad_patch', detail: 'The patch changes nothing.' };
    // The first rule refuses a larger patch, so parsing it would only delay the answer.
    const isTooLarge = changes.length > MAX_FILES;
    const meaningful = isTooLarge ? changes : await withoutReformatted(changes);
    const reformatted = changes.filter((change) => !meaningful.includes(change));
    const read = isTooLarge ? [] : meaningful;
    const testSupport = await readOnlyByTests(this.repository, parent, read);
    const testEdits = await testEditsOf(read, testSupport);
    const exact = await this.repository.patch(parent, commit);
    return {
      id,
      rationale,
      parent,
      commit,
      patch: exact,
      changes,
      reformatted,
      testSupport,
      testEdits,
    };
  }

  private whyNotApplied(patch: Buffer, error: string): string {
    const rival = this.patches.findLast(({ changes }) =>
      changes.some(({ path }) => error.includes(path) && patch.includes(path)),
    );
    if (rival) return `The patch conflicts with the accepted patch for ${rival.id}.`;
    const reason = /^(?:error|fatal): (.*)/m.exec(error)?.[1] ?? firstLine(error);
    return `The patch does not apply: ${reason}.`;
  }
}
