import {
  constants,
  existsSync,
  lstatSync,
  readFileSync,
  realpathSync,
  rmSync,
  type Stats,
} from 'node:fs';
import { cp, mkdir } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { decodeText } from '../../formats/documents.js';
import type { Environment } from '../environment.js';
import { runProcess, type Command } from '../process.js';

const COPY = process.platform === 'darwin' ? ['cp', '-a', '-c'] : ['cp', '-a', '--reflink=auto'];
const PATHS_PER_CALL = 1000;

/** `cp` and `find`, which handle a dependency folder several times faster than Node does. */
export class FileTools {
  private readonly settings: Pick<Command, 'env' | 'signal'>;

  constructor({ env, signal }: Pick<Command, 'env' | 'signal'>) {
    this.settings = { env, signal };
  }

  /** Copies to a path that is free. Links stay links. Answers with what went wrong, if anything. */
  async copy(from: string, to: string): Promise<string | undefined> {
    await mkdir(dirname(to), { recursive: true });
    if (statsOf(from)?.isFile()) {
      const options = { preserveTimestamps: true, mode: constants.COPYFILE_FICLONE };
      return cp(from, to, options).then(() => undefined, String);
    }
    const exit = await runProcess({ ...this.settings, argv: [...COPY, from, to], cwd: '/' });
    return exit.code === 0 ? undefined : exit.output;
  }

  /** What passes `find`'s tests in and below the paths, all relative to `root`. */
  async find(root: string, paths: readonly string[], tests: string[] = []): Promise<string[]> {
    const chunks: Buffer[] = [];
    for (let start = 0; start < paths.length; start += PATHS_PER_CALL) {
      const batch = paths.slice(start, start + PATHS_PER_CALL).map((path) => `./${path}`);
      await runProcess({
        ...this.settings,
        argv: ['find', ...batch, ...tests, '-print0'],
        cwd: root,
        onStdout: (chunk) => chunks.push(chunk),
      });
    }
    const found = Buffer.concat(chunks).toString().split('\0').slice(0, -1);
    return found.map((path) => path.slice('./'.length));
  }
}

/** Of the entry itself, not of what a link points at. */
export function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

/** Nothing when it is not a readable file. */
export function textOf(path: string): string | undefined {
  try {
    return decodeText(readFileSync(path));
  } catch {
    return undefined;
  }
}

/** A path that does not exist stays as it is. */
export function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

export function removeAll(root: string, paths: Iterable<string>): void {
  for (const path of paths) {
    if (statsOf(join(root, path))) rmSync(join(root, path), { recursive: true, force: true });
  }
}

export function isOnPath(program: string, env: Environment): boolean {
  return (env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}
