import type { RefusedOutcome } from '../../formats/outcome.js';
import type { TestEdit } from '../../formats/run.js';
import type { Unit } from '../../syntax/outline.js';
import type { FileChange } from '../../workspace/file-change.js';

/** A patch as a fixer hands it over. */
export interface Patch {
  id: string;
  rationale: string;
  patch: Buffer;
}

/** A patch that applied: one commit on top of those accepted before it. */
export interface Candidate extends Patch {
  parent: string;
  commit: string;
  /** The diff from `parent` to `commit`, as git makes it. */
  patch: Buffer;
  changes: FileChange[];
  /** The files of which only the layout changes. Rules get `changes` without them. */
  reformatted?: readonly FileChange[];
  /** The changed files that belong to the tests, though their paths do not say so. */
  testSupport?: ReadonlySet<string>;
  /** Empty exactly when existing tests run as they did. */
  testEdits: TestEdit[];
}

export interface Refusal {
  outcome: RefusedOutcome;
  /** One sentence for a person. */
  detail: string;
}

/** The patch may stand, but is not called proven. Each sentence tells the author where to look. */
export interface Doubts {
  doubts: string[];
  /** The tests that it has good reason to delete, or to take cases from. */
  retired?: Unit[];
}

export type Answer = Refusal | Doubts | undefined;

/** Refuses a candidate, doubts it, or has nothing against it. */
export type Rule = (candidate: Candidate) => Answer | Promise<Answer>;

export interface Rules {
  /** These need no run of the whole suite, so a fixer can hear them while it works. */
  quick: readonly Rule[];
  slow: readonly Rule[];
  /** Those of them whose answer depends on the patches below, which may yet be dropped. */
  lasting?: readonly Rule[];
}
