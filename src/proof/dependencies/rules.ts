import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { inWords } from '../../formats/text.js';
import { groupedBy } from '../../formats/collections.js';
import { describeMove, type PackageMove } from '../../formats/package-move.js';
import type { LockedPackage } from '../../workspace/provision/package-manager.js';
import type { Repository } from '../../workspace/repository.js';
import type { Rule } from '../rules/rule.js';
import {
  dependencyChangesIn,
  movesOf,
  type DependencyChanges,
  type LockChange,
  type ManifestChange,
} from './changes.js';
import { isInRepository, objectToManifest, objectToSources, type Objection } from './sources.js';

const MAX_NAMED = 30;

/**
 * Judges what a patch does to manifests and lock files from their text alone, so the publishing half
 * asks it too. `pullRequest` is absent where there is no base.
 */
export function changesDependenciesSoundly(
  repository: Repository,
  pullRequest: DependencyChanges | undefined,
): Rule {
  return async ({ parent, changes }) => {
    const patch = dependencyChangesIn(changes);
    const objections = patch.manifests.flatMap(objectToManifest);
    for (const lock of patch.locks) {
      if (!lock.after)
        objections.push({ refuses: `It leaves ${lock.path} deleted or unreadable.` });
      let settings = '';
      for (const name of lock.manager.settings ?? []) {
        const content = await repository.read(parent, posix.join(lock.path, '..', name));
        settings += `${content?.toString() ?? ''}\n`;
      }
      objections.push(
        ...objectToSources(lock, pullRequest, settings),
        ...objectToMoves(lock, patch, pullRequest),
      );
    }
    const refusal = objections.find((one) => 'refuses' in one);
    if (refusal) return { outcome: 'protected_path', detail: refusal.refuses };
    const doubts = objections.flatMap((one) => ('doubts' in one ? one.doubts : []));
    return {
      doubts: [...doubtOnChosen(patch, pullRequest), ...new Set(doubts)].slice(0, MAX_NAMED),
    };
  };
}

export function doubtOnMoves(moves: readonly PackageMove[], why = ''): string[] {
  if (moves.length === 0) return [];
  const more = moves.length > MAX_NAMED ? [`changes ${moves.length - MAX_NAMED} more`] : [];
  const all = inWords([...moves.slice(0, MAX_NAMED).map(describeMove), ...more]);
  return [`It ${all}${why}: confirm that you want this.`];
}

export function isIndirect({ before, after }: ManifestChange, { name }: PackageMove): boolean {
  const listed = [...after.requirements, ...before.requirements].find((one) => one.name === name);
  return listed?.isIndirect === true;
}

/** Names what the patch chose, and what that brings with it. */
function doubtOnChosen(patch: DependencyChanges, pullRequest?: DependencyChanges): string[] {
  const isChosen = (manifest: ManifestChange, move: PackageMove): boolean => {
    // Only a package manager that follows imports marks requirements, and its compiler misses none.
    const followsImports = manifest.before.requirements.some((one) => one.isIndirect !== undefined);
    if (followsImports && move.to.length === 0) return false;
    return (
      !isIndirect(manifest, move) ||
      !pullRequest?.manifests.some(({ path }) => path === manifest.path)
    );
  };
  const manifests = patch.manifests.map((one) => ({
    ...one,
    moves: one.moves.filter((move) => isChosen(one, move)),
  }));
  if (manifests.every(({ moves }) => moves.length === 0)) return [];
  return doubtOnMoves(movesOf({ manifests, locks: patch.locks }));
}

/** A lock file moves only what the manifests' changes lead to. */
function objectToMoves(
  lock: LockChange,
  patch: DependencyChanges,
  pullRequest?: DependencyChanges,
): Objection[] {
  const { path, before, after = [] } = lock;
  const identityOf = ({ name, version, location }: LockedPackage): string =>
    `${name} ${version} ${location}`;
  const known = new Set(before.map(identityOf));
  const arrivals = after.filter(
    (one) => !known.has(identityOf(one)) && !(one.location && isInRepository(path, one.location)),
  );
  const isRequired = requiredBy([...patch.manifests, ...(pullRequest?.manifests ?? [])], lock);
  const unasked = arrivals.filter((one) => pullRequest && one.needs && !isRequired(one.name));

  const scripted = (patch.manifests.length > 0 ? arrivals : unasked).find(
    ({ name, runsScript }) =>
      runsScript && !before.some((one) => one.name === name && one.runsScript),
  );
  if (scripted) {
    return [
      {
        refuses: `It brings ${scripted.name} ${scripted.version}, which runs a script when it is installed.`,
      },
    ];
  }
  const moves = [...groupedBy(unasked, ({ name }) => name)].map(
    ([name, all]) =>
      lock.moves.find((move) => move.name === name) ?? {
        name,
        from: [],
        to: all.map((one) => one.version),
        file: path,
      },
  );
  return doubtOnMoves(moves, ` in ${path}, which no change to a manifest asks for`).map(
    (doubts) => ({ doubts }),
  );
}

function requiredBy(
  manifests: readonly ManifestChange[],
  { before, after = [] }: LockChange,
): (name: string) => boolean {
  const byName = groupedBy(after, ({ name }) => name);
  const reachedFrom = (names: readonly string[]): Set<string> => {
    const reached = new Set(names);
    for (const name of reached) {
      for (const next of byName.get(name)?.flatMap(({ needs = [] }) => needs) ?? [])
        reached.add(next);
    }
    return reached;
  };
  const moved = reachedFrom(manifests.flatMap(({ moves }) => moves.map(({ name }) => name)));
  // A new feature or extra of any package may add others, but moves none.
  const widened = reachedFrom(
    manifests
      .filter((one) => !isDeepStrictEqual(one.before.options, one.after.options))
      .flatMap((one) => one.after.requirements.map(({ name }) => name)),
  );
  const earlier = new Set(before.map(({ name }) => name));
  return (name) => moved.has(name) || (widened.has(name) && !earlier.has(name));
}
