import { mkdirSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { statsOf } from '../files.js';
import type { Git } from '../git.js';
import { editsMaking, type FileEdit, type Repository } from '../repository.js';
import type { Worktree } from '../worktree.js';
import { hasRoom } from './carry.js';
import { withLfsContents } from './lfs.js';
import { covers, exactPattern, foldersAbove, lineage, withoutSlash } from './paths.js';

/**
 * The state that each test run starts from: a commit, plus what provisioning and the build added to
 * it or changed in it.
 */
export class CleanState {
  readonly git: Git;
  /** The untracked paths that provisioning put there. They outlive every reset. */
  readonly provided = new Set<string>();
  /** Those of the build and the servers, which last until the next commit. */
  private built = new Set<string>();
  private emptyFolders: readonly string[] = [];
  private setupEdits: { from: string; to: string; paths: string[] } | undefined;
  /** The commit, with the changes to its tracked files. */
  private snapshot: string;
  /** The same before the build. */
  private unbuilt: string;

  constructor(
    private readonly worktree: Worktree,
    private readonly repository: Repository,
    private commit: string,
  ) {
    this.git = withLfsContents(worktree.git);
    this.snapshot = this.unbuilt = commit;
  }

  /** Takes what is in the worktree now as the work of provisioning. */
  async acceptSetup(): Promise<void> {
    for (const path of await this.newEntries()) this.provided.add(path);
    await this.takeSnapshot();
    const paths = await this.repository.changedPaths(this.commit, this.snapshot);
    if (paths.length > 0) this.setupEdits = { from: this.commit, to: this.snapshot, paths };
  }

  async acceptBuild(): Promise<void> {
    this.built = new Set(await this.newEntries());
    await this.takeSnapshot();
  }

  /** Moves to another commit, as yet unbuilt. */
  async switchTo(commit: string): Promise<void> {
    this.snapshot = this.unbuilt = await this.withSetupEdits(commit);
    this.built.clear();
    await this.restore(commit);
  }

  /** `commit` is for one that has the same files under another name. */
  async restore(commit = this.commit): Promise<void> {
    if (commit !== this.commit) await this.git.text(['update-ref', '--no-deref', 'HEAD', commit]);
    this.commit = commit;
    await this.git.text(['read-tree', '--reset', '-u', this.snapshot]);
    await this.git.text(['clean', '-ffdq', ...this.exclusions()]);
    this.makeEmptyFolders();
    await this.worktree.showAs(commit);
  }

  /** Git holds no empty folders, but tests may expect those of the checkout. */
  addEmptyFolders(paths: readonly string[]): void {
    this.emptyFolders = paths;
    this.makeEmptyFolders();
  }

  /** Takes the build's changes to tracked files out of the index, so that `git diff` shows them. */
  async revealBuild(): Promise<void> {
    if (this.unbuilt !== this.snapshot) await this.git.text(['read-tree', '--reset', this.unbuilt]);
  }

  /** The tracked files that differ from the clean state, and the new files and folders. */
  async departures(): Promise<{ changed: string[]; added: string[] }> {
    const others = ['-o', '--exclude-standard', '--directory', '--no-empty-directory'];
    const args = ['ls-files', '-z', '-t', '-m', ...others, ...this.exclusions()];
    const lines = await this.git.list(args);
    const tagged = (tag: string): string[] =>
      lines.filter((line) => line.startsWith(tag)).map((line) => withoutSlash(line.slice(2)));
    return { changed: tagged('C'), added: tagged('?') };
  }

  /** Every untracked entry, ignored or not. A folder stands for all in it. */
  async untracked(): Promise<string[]> {
    return (await this.git.list(['ls-files', '-z', '-o', '--directory'])).map(withoutSlash);
  }

  /** What was edited since the clean state, or with `withBuild`, since before the build. */
  async edits(leaveOut: (path: string) => boolean, withBuild = false): Promise<FileEdit[]> {
    const from = withBuild ? this.unbuilt : this.snapshot;
    const captured = await this.worktree.capture(
      from,
      (path) => covers(this.provided, path) || covers(this.built, path) || leaveOut(path),
    );
    return editsMaking(await this.repository.changes(from, captured));
  }

  private makeEmptyFolders(): void {
    const root = this.worktree.path;
    for (const path of this.emptyFolders) {
      if (hasRoom(root, path) && !statsOf(join(root, path)))
        mkdirSync(join(root, path), { recursive: true });
    }
  }

  private async newEntries(): Promise<string[]> {
    const containers = new Set([
      ...foldersAbove(this.provided),
      ...this.emptyFolders.flatMap(lineage),
    ]);
    const split = (path: string): string[] => {
      if (covers(this.provided, path)) return [];
      if (!containers.has(path) || !statsOf(join(this.worktree.path, path))?.isDirectory())
        return [path];
      const names = readdirSync(join(this.worktree.path, path));
      return names.flatMap((name) => split(posix.join(path, name)));
    };
    return (await this.untracked()).flatMap(split);
  }

  private async takeSnapshot(): Promise<void> {
    await this.git.text(['add', '--update']);
    const tree = await this.git.text(['write-tree']);
    this.snapshot = await this.repository.commit(tree, this.commit, 'Prepared');
  }

  /** Where the commit and the setup both changed a file, the commit is what is being tested. */
  private async withSetupEdits(commit: string): Promise<string> {
    if (!this.setupEdits) return commit;
    const { from, to, paths } = this.setupEdits;
    const overtaken = new Set(await this.repository.changedPaths(from, commit));
    const standing = paths.filter((path) => !overtaken.has(path));
    if (standing.length === 0) return commit;
    await this.git.text(['read-tree', '--reset', '-u', commit]);
    const restore = ['restore', '--staged', '--worktree', `--source=${to}`];
    await this.git.text(
      [...restore, '--pathspec-from-file=-', '--pathspec-file-nul'],
      standing.join('\0'),
    );
    return this.repository.commit(await this.git.text(['write-tree']), commit, 'Prepared');
  }

  /** On the command line, since there no `.gitignore` can overrule them. */
  private exclusions(): string[] {
    return [...this.provided, ...this.built].map((path) => `--exclude=${exactPattern(path)}`);
  }
}
