import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Git } from './git.js';
import type { Repository } from './repository.js';

/** The files of one commit, in a folder of their own. */
export class Worktree {
  private constructor(
    readonly path: string,
    /** Bound to the worktree's own git folder, whatever repository code does to its `.git`. */
    readonly git: Git,
    private readonly repository: Repository,
  ) {}

  /** `name` is the folder's: some builds read it, so it should be the checkout's. */
  static async add(repository: Repository, commit: string, name = 'tree'): Promise<Worktree> {
    const parent = await mkdtemp(join(repository.directory, 'w'));
    const path = join(parent, name);
    const gitDir = await repository.inTurn(async () => {
      await repository.git.text(['worktree', 'add', '--detach', '--no-checkout', path, commit]);
      return repository.git.text(['rev-parse', '--resolve-git-dir', join(path, '.git')]);
    });
    const git = repository.git.at(path).withEnv({ GIT_DIR: gitDir, GIT_WORK_TREE: path });
    await git.text(['read-tree', '--reset', '-u', commit]);
    return new Worktree(path, git, repository);
  }

  /** The files as they are now, as a commit on top of `from`. Ignored files are left out. */
  async capture(from: string, leaveOut: (path: string) => boolean = () => false): Promise<string> {
    await this.git.text(['read-tree', '--reset', from]);
    const paths = await this.git.list(['ls-files', '-z', '-m', '-o', '--exclude-standard']);
    const kept = paths.filter((path) => !path.endsWith('/') && !leaveOut(path));
    if (kept.length > 0) {
      const args = ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'];
      await this.git.text(args, kept.map((path) => `${path}\0`).join(''));
    }
    return this.repository.commit(await this.git.text(['write-tree']), from, 'Edits');
  }
}
