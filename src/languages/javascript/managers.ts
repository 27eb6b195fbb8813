import { posix } from 'node:path';
import { parse as parseYaml, parseAllDocuments } from 'yaml';
import { PNPM_WORKSPACE } from '../../workspace/package-manifest.js';
import type {
  LockCommands,
  LockedPackage,
  PackageManager,
} from '../../workspace/provision/package-manager.js';
import { asText, tableAt, type Table } from '../tables.js';
import { packageManagerIn } from './project.js';

const DEFAULT_REGISTRY = /^https:\/\/registry\.(npmjs\.org|yarnpkg\.com)$/;

/** A folder may keep a lock file of a manager that it no longer uses. */
function whereUsed(commands: LockCommands): PackageManager['commands'] {
  return ({ folder, name }) => (packageManagerIn(folder).lockFile === name ? commands : undefined);
}

const npm: PackageManager = {
  name: 'npm',
  lockFile: '{package-lock,npm-shrinkwrap}.json',
  settings: ['.npmrc'],
  commands: whereUsed({
    verify: 'npm ci --dry-run --ignore-scripts --no-audit --no-fund',
    lock: 'npm install --package-lock-only --ignore-scripts --no-audit --no-fund',
  }),
  complaint: /\b(Missing: .* from lock file|Invalid: lock file's)/,
  read(text) {
    const { packages, dependencies } = tableAt(JSON.parse(text));
    const entries = packages ? Object.entries(tableAt(packages)) : nestedIn(dependencies);
    return entries.flatMap(([path, value]) => {
      const entry = tableAt(value);
      const installedAs = /.*node_modules\/(.+)/.exec(path)?.[1];
      if (installedAs === undefined) return [];
      const found = locked(asText(entry.name) ?? installedAs, entry, asText(entry.resolved));
      const isBundled = (entry.inBundle ?? entry.bundled) === true;
      return { ...found, isBundled, runsScript: entry.hasInstallScript === true };
    });
  },
};

const pnpm: PackageManager = {
  name: 'pnpm',
  lockFile: 'pnpm-lock.yaml',
  settings: ['.npmrc', PNPM_WORKSPACE],
  commands: whereUsed({
    verify: 'pnpm install --frozen-lockfile --lockfile-only --ignore-scripts',
    lock: 'pnpm install --no-frozen-lockfile --lockfile-only --ignore-scripts',
  }),
  complaint: /ERR_PNPM_(OUTDATED_LOCKFILE|LOCKFILE_(CONFIG_MISMATCH|MISSING_DEPENDENCY))/,
  read(text) {
    const { packages, snapshots } = tableAt(parseAllDocuments(text).at(-1)?.toJS());
    const withoutPeers = (key: string): string => key.replace(/^\/|\(.*/g, '');
    const needs = new Map(
      Object.entries(tableAt(snapshots)).map(([key, one]) => [withoutPeers(key), tableAt(one)]),
    );
    return Object.entries(tableAt(packages)).map(([key, value]) => {
      const [, name = key, version] = /^(@?[^@]+)[@/](.+)/.exec(withoutPeers(key)) ?? [];
      const { integrity, tarball, repo, directory } = tableAt(value, 'resolution');
      const entry = { version, integrity, ...tableAt(value), ...needs.get(withoutPeers(key)) };
      return locked(name, entry, asText(tarball ?? repo ?? directory)?.replace(/^file:/, ''));
    });
  },
};

const yarnBerry: PackageManager = {
  name: 'Yarn',
  lockFile: 'yarn.lock',
  signature: /^__metadata:/m,
  commands: whereUsed({
    verify: 'yarn install --immutable --mode=skip-build',
    lock: 'YARN_ENABLE_IMMUTABLE_INSTALLS=false yarn install --mode=update-lockfile',
  }),
  complaint: /The lockfile would have been modified/,
  read: (text) =>
    Object.values(tableAt(parseYaml(text, { schema: 'failsafe' }))).flatMap((value) => {
      const entry = tableAt(value);
      const [, name, from = ''] = /^(@?[^@]+)@(.+)/.exec(asText(entry.resolution) ?? '') ?? [];
      if (name === undefined || /^workspace:|^patch:.*#.*builtin</.test(from)) return [];
      const address = /^npm:[^:]*$/.test(from)
        ? undefined
        : from.replace(/^(file|link|portal):|(#|::).*/g, '');
      return locked(name, { ...entry, integrity: entry.checksum }, address);
    }),
};

const yarnClassic: PackageManager = {
  name: 'Yarn',
  lockFile: 'yarn.lock',
  settings: ['.npmrc', '.yarnrc'],
  // It has no way to lock without fetching.
  commands: whereUsed({
    verify: 'yarn install --frozen-lockfile --ignore-scripts --non-interactive',
    lock: 'yarn install --ignore-scripts --non-interactive',
  }),
  complaint: /Your lockfile needs to be updated/,
  read: (text) =>
    text.split(/^(?=[^\s#])/m).flatMap((block) => {
      const name = /^"?(?:@?[^@\s]+@npm:)?(@?[^@\s#]+)@/.exec(block)?.[1];
      if (name === undefined) return [];
      const field = (key: string): string | undefined =>
        new RegExp(`^  ${key} "?([^"\\r\\n]*)`, 'm').exec(block)?.[1];
      const needs = block.match(/(?<=^ {4}"?)[^\s"]+/gm) ?? [];
      const entry = { version: field('version'), integrity: field('integrity') };
      return { ...locked(name, entry, field('resolved')), needs };
    }),
};

/** The first whose lock file matches is the one. */
export const managers = [npm, pnpm, yarnBerry, yarnClassic];

/** An address is a registry's only if it is where a registry keeps that very package. */
function locked(name: string, entry: Table, address?: string): LockedPackage {
  const version = asText(entry.version) ?? '';
  const tables = ['dependencies', 'optionalDependencies', 'peerDependencies', 'requires'];
  const known = {
    name,
    version,
    hashes: asText(entry.integrity)?.split(' '),
    needs: tables.flatMap((table) => Object.keys(tableAt(entry, table))),
  };
  if (address === undefined) return known;
  const url = address.replace(/#[\da-f]*$/, '').replace(/%2f/gi, '/');
  const endings = [
    `/${name}/-/${posix.basename(name)}-${version}.tgz`,
    `/${name}/-/${name}-${version}.tgz`,
    `/download/${name}/${version}/${posix.basename(url)}`,
  ];
  const ending = endings.find((one) => /^https?:/.test(url) && url.endsWith(one));
  if (ending === undefined) return { ...known, location: address };
  const registry = url.slice(0, -ending.length);
  return DEFAULT_REGISTRY.test(registry) ? known : { ...known, registry };
}

/** The entries of a lock file of npm 6, as later ones have them. */
function nestedIn(dependencies: unknown): [string, unknown][] {
  return Object.entries(tableAt(dependencies)).flatMap(([name, entry]): [string, unknown][] => [
    [`node_modules/${name}`, entry],
    ...nestedIn(tableAt(entry).dependencies),
  ]);
}
