import { describeMove, type PackageMove } from '../../formats/package-move.js';
import type { Rule } from '../rules/rule.js';
import {
  dependencyChangesIn,
  upgradesIn,
  type DependencyChanges,
  type LockChange,
  type ManifestChange,
} from './changes.js';
import { isIndirect } from './rules.js';

/** The earlier versions that a patch puts in place of an upgrade. None if it removes the package. */
interface Retreat {
  upgrade: PackageMove;
  versions: string[];
}

/**
 * Refuses a patch that removes a package which the pull request upgrades, or steps back from its version.
 * A version that was never locked may not exist, so a smaller upgrade in its place is only doubted.
 */
export function keepsTheUpgrade(pullRequest: DependencyChanges | undefined): Rule {
  return ({ changes }) => {
    const { manifests, locks } = dependencyChangesIn(changes);
    const retreats = [
      ...upgradesIn(pullRequest?.manifests).flatMap((one) => retreatsInManifests(one, manifests)),
      ...upgradesIn(pullRequest?.locks).flatMap((upgrade) =>
        locks
          .filter(({ path, after }) => path === upgrade.file && fallsShort(after, upgrade))
          .map(({ after }) => ({ upgrade, versions: versionsOf(upgrade, after) })),
      ),
    ];
    const refused = retreats.find(
      (one) =>
        !isStillAnUpgrade(one) || !locks.some(({ before }) => fallsShort(before, one.upgrade)),
    );
    const undone = refused
      ? [refused.upgrade]
      : swapUndone(pullRequest?.manifests ?? [], manifests);
    if (undone.length === 0) {
      const doubts = retreats.map(
        ({ upgrade }) =>
          `The pull request ${describeMove(upgrade)}, and the patch settles for less.`,
      );
      return doubts.length > 0 ? { doubts } : undefined;
    }
    const how =
      refused && isStillAnUpgrade(refused)
        ? `steps back to ${refused.versions.join(', ')}`
        : 'takes that back';
    return {
      outcome: 'reverts_pr',
      detail: `The pull request ${undone.map(describeMove).join(' and ')}, and the patch ${how}.`,
    };
  };
}

function retreatsInManifests(
  upgrade: PackageMove,
  manifests: readonly ManifestChange[],
): Retreat[] {
  return manifests.flatMap((manifest) =>
    manifest.moves.flatMap((move) => {
      if (move.name !== upgrade.name) return [];
      const versions = move.to.filter((version) => stepsBack(version, upgrade));
      const isGone = !manifest.after.requirements.some(({ name }) => name === move.name);
      const isRemoved = isGone && move.file === upgrade.file && !isIndirect(manifest, move);
      return isRemoved || versions.length > 0 ? { upgrade, versions } : [];
    }),
  );
}

function versionsOf({ name }: PackageMove, locked: LockChange['after'] = []): string[] {
  return locked.filter((one) => one.name === name).map(({ version }) => version);
}

/** Whether a lock file has the package, and only in versions before the upgrade's. */
function fallsShort(locked: LockChange['after'], upgrade: PackageMove): boolean {
  const versions = versionsOf(upgrade, locked);
  return versions.length > 0 && versions.every((version) => stepsBack(version, upgrade));
}

function isStillAnUpgrade({ upgrade, versions }: Retreat): boolean {
  const old = newestIn(upgrade.from.join(' ')) ?? '';
  return versions.length > 0 && versions.every((one) => compare(newestIn(one) ?? '', old) > 0);
}

/** An upgrade may change a package's name, as each major version of a Go module does. */
function swapUndone(
  pullRequest: readonly ManifestChange[],
  patch: readonly ManifestChange[],
): PackageMove[] {
  const direct = (manifests: readonly ManifestChange[]): PackageMove[] =>
    manifests.flatMap((one) => one.moves.filter((move) => !isIndirect(one, move)));
  const undone = (empty: 'from' | 'to', opposite: 'from' | 'to'): PackageMove | undefined =>
    direct(pullRequest).find(
      (move) =>
        move[empty].length === 0 &&
        direct(patch).some(
          (back) =>
            back.name === move.name && back.file === move.file && back[opposite].length === 0,
        ),
    );
  const [removed, added] = [undone('to', 'from'), undone('from', 'to')];
  return removed && added ? [removed, added] : [];
}

function stepsBack(version: string, { from, to }: PackageMove): boolean {
  if (from.includes(version)) return true;
  const [old, wanted, given] = [from.join(' '), to.join(' '), version].map(newestIn);
  if (!old || !wanted) return false;
  const ceiling = /<\s*v?(\d+(?:\.\d+)*)/.exec(version)?.[1];
  const isBelow = given ? compare(given, wanted) < 0 : false;
  return (
    compare(old, wanted) < 0 &&
    (isBelow || (ceiling !== undefined && compare(ceiling, wanted) <= 0))
  );
}

/** The highest version that a range names, other than as its ceiling. */
function newestIn(range: string): string | undefined {
  const named = range.replace(/(<|!=)\s*v?[\d.]+|[-+][\w.-]+/g, '').match(/\d+(\.\d+)*/g);
  return named?.toSorted(compare).at(-1);
}

/** By their numbers alone, which all ecosystems order alike. */
function compare(a: string, b: string): number {
  const [first = '', second = ''] = [a, b].map((version) => version.replace(/(\.0+)+$/, ''));
  return first.localeCompare(second, 'en', { numeric: true });
}
