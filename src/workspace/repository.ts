import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { appendFile, cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { firstLine } from '../formats/text.js';
import { UserError } from '../formats/user-error.js';
import { gitPath, headOf, lenderOf, type Checkout, type Lender } from './checkout.js';
import { withoutCredentials } from './clone-settings.js';
import { readChanges, type FileChange, type KnownContents } from './file-change.js';
import { textAt } from './files.js';
import { entriesOf, type Git } from './git.js';
import { stageCheckout } from './stage-checkout.js';
import { TreeCache } from './tree-cache.js';

export type Applied = { commit: string } | { error: string };

/** A file's new state. One with no `content` is deleted. */
export interface FileEdit {
  path: string;
  mode?: string;
  content?: Buffer | string;
}

/** The edits that bring these changes about. */
export function editsMaking(changes: readonly FileChange[]): FileEdit[] {
  return changes.flatMap(({ before, after }) => [
    ...(before && before.path !== after?.path ? [{ path: before.path }] : []),
    ...(after ? [after] : []),
  ]);
}

export const UPDATE_INDEX = ['update-index', '-z', '--index-info'];

/** Stores the edits' contents, and gives the input with which `UPDATE_INDEX` makes them on `head`. */
export async function indexEntries(
  git: Git,
  edits: readonly FileEdit[],
  head: string,
): Promise<string> {
  let entries = '';
  for (const { path, mode = '100644', content } of edits) {
    if (content === undefined) {
      entries += `0 ${'0'.repeat(head.length)}\t${path}\0`;
      continue;
    }
    const source = content.length > 0 ? '--stdin' : '/dev/null';
    const blob = await git.text(['hash-object', '-w', '--no-filters', source], content);
    entries += `${mode} ${blob}\t${path}\0`;
  }
  return entries;
}

/** GitHub's own address for what a workflow commits. One made from a name may be a person's. */
const ACTIONS_BOT_EMAIL = '41898282+github-actions[bot]@users.noreply.github.com';

const IDENTITY = {
  GIT_AUTHOR_NAME: 'PRoctor',
  GIT_AUTHOR_EMAIL: ACTIONS_BOT_EMAIL,
  GIT_COMMITTER_NAME: 'PRoctor',
  GIT_COMMITTER_EMAIL: ACTIONS_BOT_EMAIL,
};

/**
 * A private bare repository that borrows the checkout's objects. Every state that PRoctor looks at
 * is a commit in here, so the user's clone gets no ref, object or worktree, and its hooks and
 * stored credentials do not come along.
 */
export class Repository {
  /** For git commands that cannot run side by side in one repository. */
  readonly inTurn = pLimit(1);

  readonly trees: TreeCache;

  /** The tree that a patch gave, by the patch and the tree below it. Each is judged several times. */
  private readonly patchedTrees = new Map<string, string>();

  private readonly contents: KnownContents = new Map();

  /** The clone whose objects this one borrows. */
  lender: Lender | undefined;

  /** The tracked paths that the last snapshot's checkout leaves out. Absent before any snapshot. */
  leftOut: string[] | undefined;

  private constructor(
    /** The scratch folder that holds the repository and its worktrees. */
    readonly directory: string,
    readonly git: Git,
  ) {
    this.trees = new TreeCache(git);
  }

  /** `git` may stand anywhere. Without a checkout to borrow from, everything must be fetched. */
  static async create(directory: string, git: Git, borrowFrom?: Checkout): Promise<Repository> {
    const gitDir = join(directory, 'git');
    const lender = borrowFrom && (await lenderOf(borrowFrom));
    const format = `--object-format=${lender?.objectFormat ?? 'sha1'}`;
    await git.at(directory).text(['init', '--bare', '--template=', format, gitDir]);
    await mkdir(join(gitDir, 'info'));
    const own = git.at(gitDir).withEnv({ ...IDENTITY, GIT_DIR: gitDir });
    const repository = new Repository(directory, own);
    if (lender) await repository.borrow(lender);
    return repository;
  }

  async borrow(lender: Lender): Promise<void> {
    const { gitDir } = this;
    this.lender = lender;
    await writeFile(join(gitDir, 'objects/info/alternates'), `${lender.gitDir}/objects\n`);
    const cuts = textAt(join(lender.gitDir, 'shallow'));
    if (cuts) await appendFile(join(gitDir, 'shallow'), cuts);
    for (const name of ['info/exclude', 'info/attributes']) {
      await copyIfPresent(join(lender.gitDir, name), join(gitDir, name));
    }
  }

  get gitDir(): string {
    return join(this.directory, 'git');
  }

  /** The commits at which a shallow history is cut off. */
  get shallowCommits(): string[] {
    return textAt(join(this.gitDir, 'shallow'))?.match(/\w+/g) ?? [];
  }

  /** Git hides the parents of a shallow commit even when it has them. This uncovers those. */
  async joinHistory(): Promise<void> {
    const cuts = this.shallowCommits;
    if (cuts.length === 0) return;
    const commits = await this.git.text(['cat-file', '--batch=%(objectname)'], cuts.join('\n'));
    const headers = [...commits.matchAll(/^(\w+)\ntree \w+\n((?:parent \w+\n)*)/gm)];
    const parentsOf = new Map(headers.map(([, id, lines]) => [id, lines?.match(/\w{40,}/g) ?? []]));
    const parents = [...parentsOf.values()].flat();
    const answer = await this.git.text(['cat-file', '--batch-check'], `${parents.join('\n')}\n`);
    const present = new Set(answer.match(/^\w+(?= commit)/gm));
    const left = cuts.filter((id) => !parentsOf.get(id)?.every((parent) => present.has(parent)));
    const file = join(this.gitDir, 'shallow');
    await (left.length > 0 ? writeFile(file, `${left.join('\n')}\n`) : rm(file));
  }

  /** The checkout as it is now, with uncommitted and untracked files. HEAD itself when clean. */
  async snapshot(checkout: Checkout): Promise<string> {
    const head = await headOf(checkout);
    const tree = await this.withIndex(async (_, index) => {
      await copyIfPresent(await gitPath(checkout, 'index'), index);
      // The user's own config decides what is ignored, and how line ends and filters apply.
      const git = this.writingHere(checkout).withEnv({ GIT_INDEX_FILE: index });
      this.leftOut = await stageCheckout(git, checkout.root);
      return git.text(['write-tree']);
    });
    return tree === (await this.treeOf(head)) ? head : this.commit(tree, head, 'Uncommitted work');
  }

  /** A commit of all the files in a folder, whatever ignores them. */
  commitFolder(folder: string, parent: string): Promise<string> {
    return this.withIndex(async (git) => {
      await git.at(folder).withEnv({ GIT_WORK_TREE: folder }).text(['add', '--all', '--force']);
      return this.commit(await git.text(['write-tree']), parent, 'Folder');
    });
  }

  /** Applies a patch as `git apply --3way` does, and commits the result. */
  async apply(parent: string, patch: Buffer, message: string): Promise<Applied> {
    const below = await this.treeOf(parent);
    const key = createHash('sha256').update(below).update(patch).digest('hex');
    const known = this.patchedTrees.get(key);
    if (known) return { commit: await this.commit(known, parent, message) };
    return this.withIndex(async (git) => {
      await git.text(['read-tree', parent]);
      const args = ['apply', '--cached', '--3way', '--whitespace=nowarn', '-'];
      const { code, stderr } = await git.attempt(args, patch.length > 0 ? patch : '\n');
      if (code !== 0) return { error: stderr };
      const tree = await git.text(['write-tree']);
      this.patchedTrees.set(key, tree);
      return { commit: await this.commit(tree, parent, message) };
    });
  }

  /** Whether the commit has a patch's changes already. */
  holds(commit: string, patch: Buffer): Promise<boolean> {
    return this.withIndex(async (git) => {
      await git.text(['read-tree', commit]);
      return (
        (await git.attempt(['apply', '--cached', '--reverse', '--check', '-'], patch)).code === 0
      );
    });
  }

  /** A commit on top of `parent` with these files replaced, added or deleted. */
  async edit(parent: string, edits: readonly FileEdit[]): Promise<string> {
    return this.editEntries(parent, await indexEntries(this.git, edits, parent));
  }

  /** The same, from input for `UPDATE_INDEX`. */
  editEntries(parent: string, entries: string): Promise<string> {
    return this.withIndex(async (git) => {
      await git.text(['read-tree', parent]);
      if (entries) await git.text(UPDATE_INDEX, entries);
      return this.commit(await git.text(['write-tree']), parent, 'Trial');
    });
  }

  async commit(tree: string, parent: string, message: string): Promise<string> {
    const args = ['commit-tree', tree, '-p', parent, '-F', '-'];
    const commit = await this.git.text(args, `${message}\n`);
    this.trees.remember(commit, tree);
    return commit;
  }

  treeOf(commit: string): Promise<string> {
    return this.trees.of(commit);
  }

  /** A patch, byte for byte, that `git apply --3way` takes. */
  patch(from: string, to: string): Promise<Buffer> {
    return this.trees.diff(['-p', '-M', '--binary', '--full-index'], from, to);
  }

  /** A diff to read: binary files are only named. */
  async diff(
    from: string,
    to: string,
    paths: readonly string[] = [],
    context = 3,
  ): Promise<string> {
    await this.fetchContents(from, to, paths);
    return String(await this.trees.diff([`-U${context}`, '-M'], from, to, paths)).replace(
      /\n$/,
      '',
    );
  }

  /** Both paths of a renamed file are listed. */
  async changedPaths(from: string, to: string): Promise<string[]> {
    return entriesOf(await this.trees.diff(['-z', '--name-only'], from, to));
  }

  async changes(from: string, to: string): Promise<FileChange[]> {
    await this.fetchContents(from, to);
    const listing = entriesOf(await this.trees.diff(['-z', '-M', '--raw'], from, to));
    return readChanges(this.git, listing, this.contents);
  }

  async paths(commit: string): Promise<string[]> {
    return entriesOf(await this.trees.list(['-r', '-z', '--name-only'], commit));
  }

  /** The paths of the text files that hold any of these words. */
  async filesHolding(commit: string, words: readonly string[]): Promise<string[]> {
    if (words.length === 0) return [];
    const args = ['grep', '-lzIF', '-f', '-', commit];
    const { stdout } = await this.git.attempt(args, words.join('\n'));
    const entries = String(stdout).split('\0').filter(Boolean);
    return entries.map((entry) => entry.slice(commit.length + 1));
  }

  async read(commit: string, path: string): Promise<Buffer | undefined> {
    const { code, stdout } = await this.git.attempt(['cat-file', 'blob', `${commit}:${path}`]);
    return code === 0 ? stdout : undefined;
  }

  /** The user's own git, whose new objects land in this repository. */
  writingHere({ git }: Checkout): Git {
    return git.withEnv({ GIT_OBJECT_DIRECTORY: join(this.gitDir, 'objects') });
  }

  /** A partial clone lacks old contents. Its git fetches those that a diff needs, all at once. */
  private async fetchContents(
    from: string,
    to: string,
    paths: readonly string[] = [],
  ): Promise<void> {
    if (!this.lender?.isPartial) return;
    const args = ['diff-tree', '-r', '--shortstat', from, to, '--', ...paths];
    const { code, stderr } = await this.writingHere(this.lender.checkout).attempt(args);
    if (code === 0) return;
    throw new UserError(
      `This partial clone lacks files of the base, and cannot fetch them (${withoutCredentials(firstLine(stderr))}).`,
      'Make its remote reachable, or use a full clone.',
    );
  }

  private async withIndex<T>(task: (git: Git, index: string) => Promise<T>): Promise<T> {
    const index = join(this.gitDir, `index-${randomUUID()}`);
    try {
      return await task(this.git.withEnv({ GIT_INDEX_FILE: index }), index);
    } finally {
      await rm(index, { force: true });
    }
  }
}

/** Git judges an index's entries by the index's own time, so that is kept. */
async function copyIfPresent(from: string, to: string): Promise<void> {
  if (existsSync(from)) await cp(from, to, { preserveTimestamps: true, dereference: true });
}
