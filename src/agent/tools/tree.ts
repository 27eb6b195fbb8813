import { posix } from 'node:path';
import { isBinary, LINK_MODE, SUBMODULE_MODE } from '../../workspace/file-change.js';
import { entriesOf } from '../../workspace/git.js';
import type { FileEdit, Repository } from '../../workspace/repository.js';
import { ToolError } from '../tool.js';

const FOLDER_MODE = '040000';
const MAX_FILE_BYTES = 4 * 1024 * 1024;

export interface Entry {
  path: string;
  mode: string;
  size: number;
}

/**
 * The files that a model sees: a commit, which each edit replaces with another. No tool opens a
 * file on disk, so there is nothing outside the repository for a path or a link to reach.
 */
export class Tree {
  constructor(
    readonly repository: Repository,
    public commit: string,
  ) {}

  /** What is at a path, or else the file, link or submodule that stands in place of its folder. */
  async entryAt(path: string): Promise<Entry | undefined> {
    const steps = path.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
    return entriesOf(await this.repository.trees.list(['-lz'], this.commit, steps))
      .map((line) => {
        const tab = line.indexOf('\t');
        const [mode = '', , , size] = line.slice(0, tab).split(/ +/);
        return { path: line.slice(tab + 1), mode, size: Number(size) };
      })
      .find((entry) => entry.path === path || (steps.includes(entry.path) && !isFolder(entry)));
  }

  /** The regular file at a path. */
  async fileAt(path: string): Promise<Entry> {
    const entry = path === '.' ? { path, mode: FOLDER_MODE, size: 0 } : await this.entryAt(path);
    if (entry?.mode === LINK_MODE) {
      const target = (await this.repository.read(this.commit, entry.path))?.toString() ?? '';
      throw new ToolError(`${entry.path} is a link to ${target}, and links are not followed.`);
    }
    if (entry?.mode === SUBMODULE_MODE) {
      throw new ToolError(`${entry.path} is a submodule, whose files are out of reach.`);
    }
    if (entry?.path !== path) {
      throw new ToolError(`There is no file ${path}. Files that git ignores are out of reach.`);
    }
    if (isFolder(entry)) throw new ToolError(`${path} is a folder.`);
    return entry;
  }

  async readText(path: string): Promise<{ mode: string; content: Buffer }> {
    const { mode, size } = await this.fileAt(path);
    if (size > MAX_FILE_BYTES) throw new ToolError(`${path} is larger than 4 MiB.`);
    const content = await this.repository.read(this.commit, path);
    if (!content || isBinary(content)) throw new ToolError(`${path} is not a text file.`);
    return { mode, content };
  }

  async create(path: string, content: string): Promise<void> {
    const taken = path === '.' ? { path } : await this.entryAt(path);
    if (taken) {
      throw new ToolError(`${taken.path} ${taken.path === path ? 'exists' : 'is not a folder'}.`);
    }
    await this.write({ path, content });
  }

  async write(edit: FileEdit): Promise<void> {
    this.commit = await this.repository.edit(this.commit, [edit]);
  }
}

/** A path from the model, as git spells it. The root is `.`. */
export function repositoryPath(given: string): string {
  const path = posix.normalize(given).replace(/(?<=.)\/$/, '');
  const parts = path.toLowerCase().split('/');
  if (posix.isAbsolute(path) || parts.includes('..') || parts.includes('.git')) {
    throw new ToolError(`${given} is outside the repository's files. Give a path from its root.`);
  }
  if (/\p{Cc}/u.test(path)) throw new ToolError('A path cannot hold control characters.');
  return path;
}

function isFolder({ mode }: Entry): boolean {
  return mode === FOLDER_MODE;
}
