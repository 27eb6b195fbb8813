import { z } from 'zod';
import { count, sha } from '../formats/fields.js';
import { orUndefined } from '../formats/or-undefined.js';

/** What PRoctor remembers between runs is hidden in the last line of what it wrote. */
export interface Marker<T> {
  write(state: T): string;
  /** Whether the text ends in this kind of marker, of any version. */
  marks(text: string): boolean;
  /** Nothing when there is no marker, or one that this version cannot read. */
  read(text: string): T | undefined;
}

const VERSION = 'v1';

function marker<T>(kind: string, schema: z.ZodType<T>): Marker<T> {
  const pattern = new RegExp(`^<!-- proctor:${kind} (v\\d+) (\\S*) -->$`);
  const match = (text: string): RegExpExecArray | null =>
    pattern.exec(text.trimEnd().split('\n').at(-1) ?? '');
  return {
    // Base64, because an id may hold anything, even the end of an HTML comment.
    write: (state) =>
      `<!-- proctor:${kind} ${VERSION} ${Buffer.from(JSON.stringify(state)).toString('base64')} -->`,
    marks: (text) => match(text) !== null,
    read(text) {
      const [, version, data = ''] = match(text) ?? [];
      if (version !== VERSION) return undefined;
      return orUndefined(() => schema.parse(JSON.parse(Buffer.from(data, 'base64').toString())));
    },
  };
}

const statusSchema = z.object({
  run_id: z.string(),
  head_sha: sha,
  /** Automatic fixing runs so far, for `max_runs_per_pr`. */
  runs: count,
  /** Pairs of the id that the comment shows and the test's fingerprint. */
  ids: z.array(z.tuple([z.string(), z.string()])),
  /** Set when `ids` had no room for every failure. */
  ids_cut: z.boolean().optional(),
  /** The fix PR that the comment tells people to merge. */
  fix_pr: z.int().optional(),
  /** Branches that we pushed but could open no fix PR from, and where we left them. */
  stranded: z.array(z.object({ name: z.string(), tip: sha })).optional(),
  /** For a fork, which gets no fix PR: the packed patches that `proctor apply --pr` takes. */
  patches: z.string().optional(),
});

const fixSchema = z.object({
  run_id: z.string(),
  /** The pull request that it fixes, and at which commit. */
  pr: z.int(),
  head_sha: sha,
  /** Where we left the branch. */
  tip: sha,
  /** The fingerprint of the failure that each commit was made for. */
  cures: z.array(z.string()),
});

export type Status = z.infer<typeof statusSchema>;
export type FixState = z.infer<typeof fixSchema>;

/** The one comment that sums up a pull request. */
export const statusMarker = marker('status', statusSchema);

/** The body of a fix PR. */
export const fixMarker = marker('fix', fixSchema);

/** Any other comment. `about` says what it answers, so that it is made only once. */
export const noteMarker = marker('note', z.object({ about: z.string() }));
