import { isAccepted } from './outcome.js';
import { runPath, type Run } from './run.js';
import { firstLine } from './text.js';

export interface Coverage {
  covers: string[];
  unfixed: string[];
}

/** `number` and `url` are null when the branch was pushed but the pull request was refused. */
export interface PublishedFixRef extends Coverage {
  number: number | null;
  url: string | null;
  branch: string;
}

export interface LocalFixRef extends Coverage {
  mode: 'local';
  patches_dir: string;
  rationales: Record<string, string>;
}

/** Null when nothing failed or no patch was accepted. */
export type FixPRRef = PublishedFixRef | LocalFixRef | null;

export function coverageOf({ outcomes }: Run): Coverage {
  return {
    covers: outcomes.filter(({ outcome }) => isAccepted(outcome)).map(({ id }) => id),
    unfixed: outcomes.filter(({ outcome }) => !isAccepted(outcome)).map(({ id }) => id),
  };
}

export function localFixRef(run: Run): LocalFixRef | null {
  if (run.patches.length === 0) return null;
  return {
    mode: 'local',
    patches_dir: `${runPath(run.run_id)}patches/`,
    ...coverageOf(run),
    rationales: Object.fromEntries(
      run.patches.map(({ id, rationale }) => [id, firstLine(rationale)]),
    ),
  };
}
