import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { z } from 'zod';
import { decodeText } from '../formats/documents.js';

const NOT_THE_PROJECTS = ['**/{node_modules,site-packages,vendor,venv}/**'];

const names = z.record(z.string(), z.string()).catch({});
const manifestSchema = z.object({
  scripts: names,
  dependencies: names,
  devDependencies: names,
  packageManager: z.string().catch(''),
  workspaces: z.unknown().optional(),
});
type Manifest = z.infer<typeof manifestSchema>;

/** A read-only look at a folder of the project. What is missing or broken reads as empty. */
export class Folder {
  constructor(
    readonly path: string,
    /** The folder above, unless this is the repository's root. */
    readonly parent?: Folder,
  ) {}

  static in(root: string, directory: string): Folder {
    const parts = directory.split('/').filter((part) => part !== '' && part !== '.');
    return parts.reduce(
      (above, part) => new Folder(join(above.path, part), above),
      new Folder(root),
    );
  }

  has(...names: string[]): boolean {
    return names.some((name) => existsSync(join(this.path, name)));
  }

  /** This folder or the nearest one above it that has one of these. */
  nearest(...names: string[]): Folder | undefined {
    return this.has(...names) ? this : this.parent?.nearest(...names);
  }

  /** The text of the first of these files that exists. */
  text(...names: string[]): string {
    const path = names
      .map((name) => join(this.path, name))
      .find((one) => existsSync(one) && statSync(one).isFile());
    return path === undefined ? '' : decodeText(readFileSync(path)).replaceAll('\r\n', '\n');
  }

  /** Relative paths, sorted, without those of installed dependencies. */
  find(globs: string[], depth = Infinity): string[] {
    const options = { ignore: NOT_THE_PROJECTS, followSymbolicLinks: false, deep: depth };
    return globSync(globs, { cwd: this.path, expandDirectories: false, ...options }).sort();
  }

  get manifest(): Manifest {
    try {
      return manifestSchema.parse(JSON.parse(this.text('package.json')));
    } catch {
      // The package manager will name the fault better than we could.
      return manifestSchema.parse({});
    }
  }

  dependsOn(name: string): boolean {
    const { dependencies, devDependencies } = this.manifest;
    return name in dependencies || name in devDependencies;
  }
}

/** The number of the first line that matches, counted from 1. */
export function lineMatching(text: string, pattern: RegExp): number | undefined {
  const index = text.search(pattern);
  return index === -1 ? undefined : text.slice(0, index).split('\n').length;
}
