import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { groupedBy } from '../../formats/collections.js';
import type { LockedPackage } from '../../workspace/provision/package-manager.js';
import {
  changesSources,
  type DependencyChanges,
  type LockChange,
  type ManifestChange,
} from './changes.js';

/** A sentence that refuses a patch, or one that doubts it. */
export type Objection = { refuses: string } | { doubts: string };

const ALGORITHMS_BY_STRENGTH = ['md5', 'sha1', 'sha224', 'sha256', 'sha384', 'sha512'];

/** A manifest may gain packages of the registry, and those that lie in the repository. */
export function objectToManifest(change: ManifestChange): Objection[] {
  const { path, before, after } = change;
  if (changesSources(change))
    return [
      { refuses: `It changes where packages come from, or which may run scripts, in ${path}.` },
    ];
  return after.requirements.flatMap(({ name, location }) => {
    const earlier = before.requirements.filter((one) => one.name === name);
    const isAllowed =
      earlier.length > 0
        ? earlier.some((one) => one.location === location)
        : location === undefined || isInRepository(path, location);
    return isAllowed
      ? []
      : { refuses: `It takes ${name} from ${location ?? 'another source'} in ${path}.` };
  });
}

/** `settings` is the text of the files beside the lock file that may name a registry. */
export function objectToSources(
  { path, before, after = [] }: LockChange,
  pullRequest: DependencyChanges | undefined,
  settings: string,
): Objection[] {
  const earlierByName = groupedBy(before, ({ name }) => name);
  const registries = new Set(before.filter((one) => !one.location).map((one) => one.registry));
  const addresses: string[] = settings.match(/https?:\/\/[^\s"',]+/g) ?? [];
  const isConfigured = (registry: string): boolean =>
    addresses.some((address) => `${address}/`.startsWith(registry.replace(/\/?$/, '/')));
  const isAskedFor = (name: string): boolean =>
    pullRequest?.manifests.some(
      (one) =>
        changesSources(one) || one.after.requirements.some((it) => it.name === name && it.location),
    ) === true;

  return after.flatMap((locked): Objection[] => {
    const { name, version, registry, location } = locked;
    const earlier = earlierByName.get(name) ?? [];
    const twins =
      location || locked.isBundled ? [] : earlier.filter((one) => one.version === version);
    const isAsBefore = twins.some(({ hashes }) => isDeepStrictEqual(hashes, locked.hashes));
    if (!isAsBefore && twins.some((one) => lostItsHash(one, locked)))
      return [{ refuses: `It changes the checksum of ${name} ${version} in ${path}.` }];
    if (earlier.some((one) => sourceOf(one) === sourceOf(locked))) return [];
    const isUsual = location
      ? isInRepository(path, location)
      : registry === undefined || registries.has(registry) || isConfigured(registry);
    if (isUsual && earlier.length === 0) return [];
    const sentence = `It takes ${name} from ${location ?? registry ?? 'the public registry'} in ${path}`;
    const isFirstRegistry = !location && registries.size === 0;
    return isAskedFor(name) || isFirstRegistry
      ? [{ doubts: `${sentence}: confirm that source.` }]
      : [{ refuses: `${sentence}, which is not where the project gets it.` }];
  });
}

export function isInRepository(file: string, location: string): boolean {
  const isPath = /^(\.|[\w@-][\w.@-]*(\/|$))/.test(location) && !location.includes(':');
  return isPath && !posix.join(file, '..', location).startsWith('..');
}

/** Without the revision of a git repository. */
function sourceOf({ registry, location }: LockedPackage): string | undefined {
  return location?.replace(/[#?].*/, '') ?? registry;
}

/** A package manager may move to a stronger algorithm, or learn of more files. */
function lostItsHash(
  { hashes: before = [] }: LockedPackage,
  { hashes: after = [] }: LockedPackage,
): boolean {
  const algorithmOf = (hash: string): string => /^\w+(?=[-:/])/.exec(hash)?.[0] ?? '';
  const strengthOf = (hashes: string[]): number =>
    Math.max(...hashes.map((hash) => ALGORITHMS_BY_STRENGTH.indexOf(algorithmOf(hash))));
  if (strengthOf(after) < strengthOf(before)) return true;
  return before.some((hash) => {
    const alike = after.filter((one) => algorithmOf(one) === algorithmOf(hash));
    return alike.length > 0 && !alike.some((one) => before.includes(one));
  });
}
