import { writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { FileEdit, Repository } from '../repository.js';
import { isManifest, managerOf } from './dependency-files.js';
import { filesOf, type Lock, type LockMode, type Relocked } from './locks.js';

/** Asks the package managers about their lock files, once for each state of the manifests. */
export class LockKeeper {
  private readonly answers = new Map<string, Relocked>();
  /** The locks that the head was asked about, with the last answer. */
  private readonly onHead = new Map<Lock, Relocked>();

  constructor(
    private readonly repository: Repository,
    private readonly head: string,
    private readonly root: string,
    /** Runs the package manager on what is in the worktree. */
    private readonly run: (lock: Lock, mode: LockMode) => Promise<Relocked>,
  ) {}

  /** The head's locks that their managers refused or could not verify, with what they said. */
  get doubtful(): ReadonlyMap<Lock, Relocked> {
    return new Map([...this.onHead].filter(([, one]) => one.complaint ?? one.failedStep));
  }

  /** With the head in the worktree: writes the stale ones anew, and says whether there were any. */
  async renewHead(locks: readonly Lock[]): Promise<boolean> {
    const written: Relocked['written'] = [];
    for (const lock of locks.filter((one) => !this.onHead.has(one))) {
      const answer = await this.ask(this.head, lock, 'if-stale');
      this.onHead.set(lock, answer);
      written.push(...answer.written);
    }
    for (const { path, content } of written) writeFileSync(join(this.root, path), content);
    return written.length > 0;
  }

  forget(): void {
    this.answers.clear();
  }

  /** With the head in the worktree: verifies these, and those that it was asked about before. */
  async verifyHead(locks: readonly Lock[]): Promise<void> {
    for (const lock of new Set([...this.onHead.keys(), ...locks]))
      this.onHead.set(lock, await this.ask(this.head, lock, 'if-stale'));
  }

  /** The commit in the worktree, with `locks` renewed, and those that are stale as the head left them. */
  async renewed(commit: string, locks: readonly Lock[]): Promise<string> {
    const stale = [...this.onHead].flatMap(([lock, { complaint }]) => (complaint ? lock : []));
    const changed = stale.length > 0 ? await this.changedIn(commit) : [];
    const inherited = stale.filter((lock) => !filesOf(lock).some((one) => changed.includes(one)));
    const written: Relocked['written'] = [];
    for (const lock of new Set([...inherited, ...locks]))
      written.push(...(await this.ask(commit, lock, 'if-stale')).written);
    return this.withFiles(commit, written);
  }

  /** `checkOut` puts the commit in the worktree, if it is not there. */
  async ask(
    commit: string,
    lock: Lock,
    mode: LockMode,
    checkOut?: () => Promise<void>,
  ): Promise<Relocked> {
    const state = `${lock.path} ${await this.stateOf(lock, commit)}`;
    const known = this.answers.get(`${mode} ${state}`);
    if (known) return known;
    await checkOut?.();
    const answer = await this.run(lock, mode);
    this.answers.set(`${mode} ${state}`, answer);
    if (answer.complaint) this.answers.set(`always ${state}`, answer);
    return answer;
  }

  /** Most package managers write `\n`, so each file is given the line ends that it had. */
  async withFiles(commit: string, written: Relocked['written']): Promise<string> {
    const edits: FileEdit[] = [];
    for (const { path, content } of written) {
      const end = (await this.repository.read(commit, path))?.includes('\r\n') ? '\r\n' : '\n';
      edits.push({ path, content: content.toString().replace(/\r?\n/g, end) });
    }
    return edits.length > 0 ? this.repository.edit(commit, edits) : commit;
  }

  /** Equal for two commits that the package manager cannot tell apart. */
  private async stateOf({ language, manager }: Lock, commit: string): Promise<string> {
    if (manager.followsImportsIn) return this.repository.treeOf(commit);
    const read = (await this.changedIn(commit)).filter(
      (path) =>
        isManifest(language, path) ||
        managerOf(language, path) !== undefined ||
        manager.settings?.includes(posix.basename(path)),
    );
    return read.length > 0 ? this.repository.diff(this.head, commit, read) : '';
  }

  private changedIn(commit: string): Promise<string[]> {
    return this.repository.changedPaths(this.head, commit);
  }
}
