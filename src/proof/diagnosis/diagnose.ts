import type { Diagnosis } from '../../formats/run.js';
import { clip } from '../../formats/text.js';
import { isTestMaterial, roleOf } from '../../runners/file-roles.js';
import type { Repository } from '../../workspace/repository.js';
import { minimize } from './minimize.js';
import { describe, hunksOf, undoing, withReplacements, type Piece } from './pieces.js';

const MAX_RUNS = 25;

/** Runs are meant to be short. Where they are not, the search ends early. */
const MAX_MS = 5 * 60 * 1000;

export interface Culprit {
  diagnosis: Diagnosis;
  /** The commit with those lines undone, on which the test passed. */
  undone: string;
}

/** Searches the non-test changes between two commits, by hunk and then by line, for what breaks a test. */
export async function diagnose(
  repository: Repository,
  { base, commit }: { base: string; commit: string },
  passesOn: (commit: string) => Promise<boolean>,
): Promise<Culprit | undefined> {
  const files = await repository.changes(base, commit);
  const hunks = files
    .filter(({ path }) => !isTestMaterial(path) && roleOf(path) !== 'lock')
    .flatMap(hunksOf);
  const numbers = new Map(hunks.flat().map((piece, index) => [piece, index]));
  const keyOf = (pieces: readonly Piece[]): string =>
    pieces.map((piece) => numbers.get(piece)).join();

  const deadline = performance.now() + MAX_MS;
  const trials = new Map<string, { commit: string; passed: boolean }>();
  const isSpent = (): boolean => trials.size >= MAX_RUNS || performance.now() > deadline;
  const cures = async (pieces: readonly Piece[]): Promise<boolean> => {
    const key = keyOf(pieces);
    if (!trials.has(key) && !isSpent()) {
      const trial = await repository.edit(commit, undoing(pieces));
      trials.set(key, { commit: trial, passed: await passesOn(trial) });
    }
    return trials.get(key)?.passed ?? false;
  };

  // A test that fails only after others would pass every trial, and any line would look guilty.
  if (hunks.length === 0 || (await cures([]))) return undefined;
  const guiltyHunks = await minimize(hunks, (subset) => cures(subset.flat()));
  const guilty = await minimize((guiltyHunks ?? hunks).flat(), cures);
  if (!guilty) return undefined;
  const minimal = guilty.length === 1 || !isSpent();
  const widened = withReplacements(guilty, hunks);
  const shown = (await cures(widened)) ? widened : guilty;
  const trial = trials.get(keyOf(shown));
  if (!trial) return undefined;
  const pieces = describe(shown).map((piece) => ({ ...piece, diff: clip(piece.diff, 2000) }));
  return { diagnosis: { pieces, minimal, runs: trials.size }, undone: trial.commit };
}
