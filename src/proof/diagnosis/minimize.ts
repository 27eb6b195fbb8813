/**
 * Delta debugging: a small subset, in the units' order, for which `cures` holds, or nothing if none
 * was found. `cures` should remember its answers, and may say no to all once its budget is spent.
 */
export async function minimize<T>(
  units: readonly T[],
  cures: (subset: readonly T[]) => Promise<boolean>,
): Promise<readonly T[] | undefined> {
  if (units.length === 0) return undefined;

  // Mostly one unit is to blame, and then each halving takes one question.
  let suspects = units;
  while (suspects.length > 1) {
    const [first = [], second = []] = split(suspects, 2);
    suspects = (await cures(first)) ? first : second;
  }
  if (await cures(suspects)) return suspects;

  if (await cures(units)) return shrink(units, cures);
  // Undoing everything also undoes what the test needs, but one unit alone may still do.
  return firstThat(split(units, units.length), cures);
}

/** Zeller and Hildebrandt's ddmin, from a set that is known to cure. */
async function shrink<T>(
  units: readonly T[],
  cures: (subset: readonly T[]) => Promise<boolean>,
): Promise<readonly T[]> {
  let [current, parts] = [units, 2];
  while (current.length > 1) {
    const chunks = split(current, parts);
    const complements = chunks.map((_, index) => chunks.toSpliced(index, 1).flat());
    const smaller = await firstThat(complements, cures);
    if (smaller) [current, parts] = [smaller, Math.max(parts - 1, 2)];
    else if (parts < current.length) parts = Math.min(parts * 2, current.length);
    else break;
  }
  return current;
}

async function firstThat<T>(
  subsets: readonly T[][],
  cures: (subset: readonly T[]) => Promise<boolean>,
): Promise<T[] | undefined> {
  for (const subset of subsets) if (await cures(subset)) return subset;
  return undefined;
}

function split<T>(units: readonly T[], parts: number): T[][] {
  const edge = (part: number): number => Math.ceil((part * units.length) / parts);
  return Array.from({ length: parts }, (_, part) => units.slice(edge(part), edge(part + 1)));
}
