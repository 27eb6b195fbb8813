import { LRUCache } from 'lru-cache';
import { sha } from '../formats/fields.js';
import type { Git } from './git.js';

const MEMORY = { max: 1000, maxSize: 8 * 1024 * 1024 };

/** Asks git about the trees of commits. A tree never changes, so a question is asked only once. */
export class TreeCache {
  private readonly byCommit = new Map<string, string>();
  private readonly answers = new LRUCache<string, Buffer>({
    ...MEMORY,
    sizeCalculation: (answer, question) => answer.length + question.length,
  });

  constructor(private readonly git: Git) {}

  async of(commit: string): Promise<string> {
    const known = this.byCommit.get(commit);
    if (known) return known;
    const tree = await this.git.text(['rev-parse', `${commit}^{tree}`]);
    this.remember(commit, tree);
    return tree;
  }

  remember(commit: string, tree: string): void {
    // Any other name, such as a branch's, may move.
    if ([commit, tree].every((name) => sha.safeParse(name).success))
      this.byCommit.set(commit, tree);
  }

  /** The output of `git ls-tree`. */
  async list(
    options: readonly string[],
    commit: string,
    paths: readonly string[] = [],
  ): Promise<Buffer> {
    return this.ask(['ls-tree', ...options, await this.of(commit), '--', ...paths]);
  }

  /** The output of `git diff-tree`. */
  async diff(
    options: readonly string[],
    from: string,
    to: string,
    paths: readonly string[] = [],
  ): Promise<Buffer> {
    const [before, after] = [await this.of(from), await this.of(to)];
    if (before === after) return Buffer.alloc(0);
    return this.ask(['diff-tree', '-r', ...options, before, after, '--', ...paths]);
  }

  /** For when git's settings change: attributes decide whether a diff is of text. */
  forgetAnswers(): void {
    this.answers.clear();
  }

  private async ask(args: readonly string[]): Promise<Buffer> {
    const question = args.join('\0');
    const answer = this.answers.get(question) ?? (await this.git.bytes(args));
    this.answers.set(question, answer);
    return answer;
  }
}
