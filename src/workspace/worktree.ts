import { appendFile, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../formats/user-error.js';
import { refsOf, settingsOf } from './checkout.js';
import { configText, fileSettings, readerSettings } from './clone-settings.js';
import { DotGit } from './dot-git.js';
import type { Git } from './git.js';
import { pathBytes } from './path-bytes.js';
import { exactPattern } from './provision/paths.js';
import type { Repository } from './repository.js';

/** The files of one commit, in a folder of their own, written as the user's clone writes them. */
export class Worktree {
  private constructor(
    readonly path: string,
    /** Bound to a git folder outside the worktree, whatever repository code does to its `.git`. */
    readonly git: Git,
    private readonly gitDir: string,
    readonly dotGit: DotGit,
    private readonly repository: Repository,
  ) {}

  /** `name` is the folder's: some builds read it, so it should be the checkout's. */
  static async add(repository: Repository, commit: string, name = 'tree'): Promise<Worktree> {
    const parent = await mkdtemp(join(repository.directory, 'w'));
    return Worktree.addAt(join(parent, name), repository, commit);
  }

  static async addAt(path: string, repository: Repository, commit: string): Promise<Worktree> {
    const { lender, leftOut } = repository;
    const [refs, settings] = lender
      ? await Promise.all([refsOf(lender.checkout), settingsOf(lender.checkout)])
      : [[], []];
    const forFiles = fileSettings(settings, lender?.checkout.root ?? '');
    const gitDir = await repository.inTurn(async () => {
      // A download is for `bringLfsContents` to decide.
      const ours = forFiles.filter(([key]) => !key.startsWith('filter.lfs.'));
      await appendFile(join(repository.gitDir, 'config'), configText(ours));
      repository.trees.forgetAnswers();
      await repository.git.text(['worktree', 'add', '--detach', '--no-checkout', path, commit]);
      return repository.git.text(['rev-parse', '--resolve-git-dir', join(path, '.git')]);
    });
    if (leftOut?.length) await makeSparse(repository, gitDir, leftOut);
    const git = repository.git.at(path).withEnv({ GIT_DIR: gitDir, GIT_WORK_TREE: path });
    const { code, stderr } = await git.attempt(['read-tree', '--reset', '-u', commit]);
    if (code !== 0) {
      throw new UserError(
        `Git cannot write the files of the temporary copy (${stderr}).`,
        'Check that the temporary folder has room, and that `git checkout` works in your clone.',
      );
    }

    // A job may have another branch checked out than the pull request's.
    const isOfCheckout = (id: string): boolean => leftOut !== undefined || id === commit;
    const dotGit = new DotGit(join(path, '.git'), repository, {
      refs,
      settings: [...forFiles, ...readerSettings(settings)],
      branch: refs.find(({ isCheckedOut, id }) => isCheckedOut && isOfCheckout(id))?.name,
    });
    const worktree = new Worktree(path, git, gitDir, dotGit, repository);
    await worktree.showAs(commit);
    return worktree;
  }

  /** Lets repository code see the worktree as a checkout of the commit. */
  showAs(commit: string): Promise<void> {
    return this.dotGit.show(commit, join(this.gitDir, 'index'));
  }

  /** The files as they are now, as a commit on top of `from`. Ignored files are left out. */
  async capture(from: string, leaveOut: (path: string) => boolean = () => false): Promise<string> {
    await this.git.text(['read-tree', '--reset', from]);
    const paths = await this.git.list(['ls-files', '-z', '-m', '-o', '--exclude-standard']);
    const kept = paths.filter((path) => !path.endsWith('/') && !leaveOut(path));
    await this.git.onPaths(['update-index', '--add', '--remove', '--replace'], kept);
    return this.repository.commit(await this.git.text(['write-tree']), from, 'Edits');
  }
}

async function makeSparse({ git }: Repository, gitDir: string, leftOut: string[]): Promise<void> {
  const patterns = ['/*', ...leftOut.map((path) => `!${exactPattern(path)}`)];
  await mkdir(join(gitDir, 'info'), { recursive: true });
  await writeFile(join(gitDir, 'info/sparse-checkout'), pathBytes(`${patterns.join('\n')}\n`));
  await git.text(['config', 'core.sparseCheckout', 'true']);
  await git.text(['config', 'core.sparseCheckoutCone', 'false']);
}
