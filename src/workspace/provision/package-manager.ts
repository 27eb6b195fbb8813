import type { Folder } from '../folder.js';

/** How a package manager keeps its lock file. Neither command may run a package's install script. */
export interface PackageManager {
  name: string;
  /** A glob of its lock file's name. */
  lockFile: string;
  /** Tells its lock file from others of that name. */
  signature?: RegExp;
  /** The manifest beside the lock file, if locking rewrites that too. The lock file may then be absent. */
  rewrites?: string;
  /** The source files that decide what must be locked, besides the manifests. */
  followsImportsIn?: RegExp;
  /** The names of the files beside the lock file that may name a registry. */
  settings?: string[];
  /** Nothing when the folder is another manager's. */
  commands(lock: { folder: Folder; name: string; text: string }): LockCommands | undefined;
  /** The lines with which `verify` says that the lock file is stale, so that locking may mend it. */
  complaint: RegExp;
  /** May throw on a broken file. */
  read(text: string): LockedPackage[];
}

export interface LockCommands {
  /** Fails where a frozen install would refuse the lock file. */
  verify: string;
  /** Moves only what the manifests require. */
  lock: string;
  /** For a fixer's manifest, where `lock` might build a new package to learn what it needs. */
  lockWithoutBuilding?: string;
  /** What a user calls these commands. Defaults to the manager's name. */
  tool?: string;
  /** Where they run, from the root. Defaults to the lock file's folder. */
  directory?: string;
}

export interface LockedPackage {
  name: string;
  version: string;
  /** Absent for the manager's default registry. */
  registry?: string;
  /** The address or path of a package that comes from no registry. */
  location?: string;
  hashes?: string[];
  /** It comes inside another package, whose hash covers it. */
  isBundled?: boolean;
  /** The names of its dependencies. Absent where the lock file does not say. */
  needs?: string[];
  /** Whether installing it runs its code, as far as the lock file says. */
  runsScript?: boolean;
}

/** A kind of file in which people list dependencies. */
export interface ManifestFormat {
  /** A glob, at any depth. */
  files: string;
  /** May throw on a broken file. */
  read(text: string): Declarations;
}

export interface Declarations {
  requirements: Requirement[];
  /** The settings that say where packages come from, or which may run scripts. */
  sources?: unknown;
  /** Whatever else decides what is installed, such as features and workspace members. */
  options?: unknown;
}

export interface Requirement {
  name: string;
  /** As written: a version or a range. */
  version: string;
  /** The address, path or alias of a package that is not taken from the registry by its name. */
  location?: string;
  /** The package manager lists it for another package. */
  isIndirect?: boolean;
}

/** As much of a language's `Dependencies` as says which files list them. */
export interface DependencyFiles {
  manifests?: readonly ManifestFormat[];
  managers?: readonly PackageManager[];
}
