import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { remembered } from '../formats/collections.js';
import { clip, plainText } from '../formats/text.js';
import type { PreparedWorktree } from '../workspace/prepared-worktree.js';
import type { Exit } from '../workspace/process.js';
import type { Repository } from '../workspace/repository.js';
import { shellWords } from '../workspace/shell-words.js';
import type { ShellOptions } from '../workspace/shell.js';
import { isBuild } from './builds.js';
import { CHECKERS } from './catalog.js';
import type { Check, CheckResult, Diagnostic } from './check.js';
import { readDiagnostics, unreadErrors, withoutRepeats, type Tree } from './diagnostics.js';
import { runLockCheck } from './lock-check.js';
import { preCommit } from './pre-commit.js';
import { judgesRewrites, rewriteDiagnostics } from './rewrites.js';
import { ToolCall } from './tool-call.js';
import { treeComparison } from './tree-comparison.js';
import { whyUnavailable } from './unavailable.js';

/** A result, with what comparing and mending need to know of the run. */
export type CheckRun = CheckResult & {
  /** A commit of the files as the check left them. */
  left: string;
  /** Whether the check itself showed a fault, and not only a tool that was run on its own. */
  isExplained: boolean;
  /** The diagnostics of a formatter whose files only the script knows, so that it was given all. */
  guessed: ReadonlySet<Diagnostic>;
  /** Who found each diagnostic. */
  sources: ReadonlyMap<Diagnostic, ToolCall>;
};

const OUTPUT_BYTES_TO_READ = 8 * 1024 * 1024;
const OUTPUT_CHARACTERS_TO_KEEP = 64 * 1024;

/** How GitHub starts a step's script. */
const DEFAULT_SHELL = 'bash -e {0}';
const SHELLS: Partial<Record<string, string>> = {
  bash: 'bash --noprofile --norc -e -o pipefail {0}',
  sh: 'sh -e {0}',
  python: 'python {0}',
};

/** Runs checks and their tools on commits. A check runs once on each tree. */
export class CheckRunner {
  /** For each check, its runs by tree. */
  private readonly runs = new Map<string, Map<string, Promise<CheckRun>>>();
  /** Ignored files outlast a change of tree. These builds have their output there, for this tree. */
  private built = { tree: '', ids: new Set<string>() };

  constructor(
    private readonly worktree: PreparedWorktree,
    readonly repository: Repository,
  ) {}

  async run(check: Check, commit: string): Promise<CheckRun> {
    const tree = await this.repository.treeOf(commit);
    const runs = remembered(this.runs, idOf(check), () => new Map<string, Promise<CheckRun>>());
    const [first, second] = await Promise.all([...runs.values()].slice(0, 2));
    // Installers retry for a long time before they give up. On one tree, its code may be to blame.
    if (first && isOffline(first) && isOffline(second) && !runs.has(tree))
      return { ...first, left: commit };
    return remembered(runs, tree, () => this.runAnew(check, commit, tree));
  }

  /**
   * Runs the builds as checks of the commit. Gives the step that puts their ignored output back, for
   * whoever has the worktree next: by then a check may have built another tree there.
   */
  async build(builds: readonly Check[], commit: string): Promise<() => Promise<void>> {
    const ignored: Check[] = [];
    for (const build of builds) {
      if ((await this.run(build, commit)).left === commit) ignored.push(build);
    }
    return async () => {
      if (ignored.length === 0) return;
      await this.rebuild(ignored, await this.repository.treeOf(commit));
      for (const build of ignored) this.built.ids.add(idOf(build));
    };
  }

  /** A commit of what the tools make of these files, one after the other. */
  mend(check: Check, commit: string, files: ReadonlyMap<ToolCall, string[]>): Promise<string> {
    return this.worktree.observe(commit, async (rewritten) => {
      for (const [call, paths] of files) {
        const args = call.mending(paths);
        if (args) await this.runTool(check, call, args);
      }
      return rewritten();
    });
  }

  /** A commit of what the check's own `fix` does. Its changes to ignored files are undone. */
  async runFix(check: Check, commit: string): Promise<string> {
    const { fix } = check;
    if (fix === undefined) return commit;
    return (await this.worktree.lend(commit, () => this.runScript(check, fix, []))).edited;
  }

  private async rebuild(builds: readonly Check[], tree: string): Promise<void> {
    if (this.built.tree !== tree) this.built = { tree, ids: new Set() };
    for (const build of builds.filter((one) => !this.built.ids.has(idOf(one))))
      await this.runScript(build, build.run, []);
  }

  private async runAnew(check: Check, commit: string, treeId: string): Promise<CheckRun> {
    if (check.lock) return runLockCheck(check.lock, commit, this.worktree, this.repository);
    const calls = ToolCall.allIn(check);
    const { builds = [] } = check;
    for (const build of builds) await this.run(build, commit);
    return this.worktree.observe(commit, async (rewritten) => {
      await this.rebuild(builds, treeId);
      const nextSecond = calls.some(({ checker }) => checker.cachesBySecond) && sleep(1000);
      const exit = await this.runScript(check, check.run, calls);
      const passed = exit.code === 0;
      const left = passed && !judgesRewrites(calls) && !isBuild(check) ? commit : await rewritten();
      // Output that git does not ignore is cleaned away before the next check.
      if (left === commit) this.built.ids.add(idOf(check));
      const paths = new Set(await this.repository.paths(commit));
      const tree = { root: this.worktree.path, paths };

      const printed = readOutput(calls, exit.output, tree);
      const rewrites = judgesRewrites(calls)
        ? rewriteDiagnostics(calls, await this.repository.changes(commit, left))
        : [];
      const isRead = printed.size + rewrites.length > 0;
      const unavailable =
        isRead && !passed && !exit.timedOut ? undefined : whyUnavailable(exit, calls);
      const hidden =
        passed || unavailable ? [] : await this.listHidden(check, calls, printed, tree);
      await nextSecond;
      const sources = new Map([...printed, ...hidden]);
      const read = [...sources.keys(), ...rewrites];
      const formatter = calls.find(({ checker }) => checker.kind === 'format');
      const unread =
        formatter && !passed && !unavailable
          ? unreadErrors(formatter, exit.output, tree, read)
          : [];
      return {
        ...(unavailable ?? { status: passed ? 'passed' : 'failed' }),
        output: clip(exit.output, OUTPUT_CHARACTERS_TO_KEEP),
        diagnostics: withoutRepeats([...read, ...unread]),
        left,
        isExplained: isRead || unread.length > 0,
        guessed: new Set(hidden.filter(([, call]) => !call.hasKnownArgs).map(([one]) => one)),
        sources,
      };
    });
  }

  /**
   * Runs on their own the tools whose faults the check did not show: those after the one at which
   * it stopped, those whose output it swallowed, and those that cut their report short.
   */
  private async listHidden(
    check: Check,
    calls: readonly ToolCall[],
    printed: ReadonlyMap<Diagnostic, ToolCall>,
    tree: Tree,
  ): Promise<[Diagnostic, ToolCall][]> {
    const speakers = [...printed.values()];
    const first = calls.findIndex((call) => speakers.includes(call));
    const done = new Set<string>();
    const hidden: [Diagnostic, ToolCall][] = [];
    for (const [index, call] of calls.entries()) {
      const { checker, folder } = call;
      const count = speakers.filter((speaker) => speaker === call).length;
      const isUnheard = count === 0 && (index > first || hasTwinElsewhere(call, calls));
      const mayRun = !call.onlyWrites && checker !== treeComparison && checker !== preCommit;
      const args = call.listing();
      const key = JSON.stringify([checker.name, folder, args]);
      const isNeeded = (isUnheard || count >= (checker.listsAtMost ?? Infinity)) && !done.has(key);
      done.add(key);
      if (!mayRun || !args || !isNeeded) continue;
      const { code, output } = await this.runTool(check, call, args);
      // gofmt succeeds whatever it lists. A linter that succeeds only gives advice.
      if (code === 0 && checker.kind !== 'format') continue;
      const read = readDiagnostics(call, output, tree);
      const unread = checker.kind === 'format' ? unreadErrors(call, output, tree, read) : [];
      for (const diagnostic of [...read, ...unread]) hidden.push([diagnostic, call]);
    }
    return hidden;
  }

  private async runScript(check: Check, script: string, calls: readonly ToolCall[]): Promise<Exit> {
    const file = join(this.repository.directory, 'check.sh');
    await writeFile(file, `${script}\n`);
    const template = SHELLS[check.shell ?? ''] ?? check.shell ?? DEFAULT_SHELL;
    // One pipe keeps the lines of both streams whole and in order.
    const line = `${template.replace('{0}', () => shellWords([file]))} 2>&1`;
    const cwd = join(this.worktree.path, check.directory);
    return this.plain(
      await this.worktree.shell.run(line, { ...this.optionsFor(check, calls), cwd }),
    );
  }

  private async runTool(check: Check, call: ToolCall, args: string[]): Promise<Exit> {
    const { shell, path } = this.worktree;
    return this.plain(await call.run(args, shell, path, this.optionsFor(check, [call])));
  }

  private optionsFor(check: Check, calls: readonly ToolCall[]): Partial<ShellOptions> {
    const formats = calls.flatMap(({ checker }) => Object.entries(checker.env ?? {}));
    // Of every tool, as a hook may run one that the commands do not show.
    const caches = CHECKERS.flatMap(({ cacheVariable }) => cacheVariable ?? []).map(
      (name): [string, string] => [name, join(this.repository.directory, name)],
    );
    const env = { ...Object.fromEntries([...formats, ...caches]), ...check.env };
    return { env, outputBytes: OUTPUT_BYTES_TO_READ };
  }

  /** A colour code inside a secret has hidden it from the shell, so it is redacted once more. */
  private plain(exit: Exit): Exit {
    return { ...exit, output: this.worktree.shell.settings.redact(plainText(exit.output)) };
  }
}

function idOf({ run, directory, shell, env }: Check): string {
  return JSON.stringify([run, directory, shell, env]);
}

function isOffline(run?: CheckRun): boolean {
  return run?.status === 'unavailable' && run.isOffline === true;
}

/** Each diagnostic in the check's output, with the first call that could have printed it. */
function readOutput(
  calls: readonly ToolCall[],
  output: string,
  tree: Tree,
): Map<Diagnostic, ToolCall> {
  const read = new Map(
    calls
      .filter((call) => !call.onlyWrites && !hasTwinElsewhere(call, calls))
      .flatMap((call) => readDiagnostics(call, output, tree).map((one) => [one, call] as const)),
  );
  const kept = new Set(withoutRepeats([...read.keys()]));
  return new Map([...read].filter(([diagnostic]) => kept.has(diagnostic)));
}

/** When a tool runs in two folders, the output does not say which of them a path is from. */
function hasTwinElsewhere({ checker, folder }: ToolCall, calls: readonly ToolCall[]): boolean {
  return calls.some((other) => other.checker === checker && other.folder !== folder);
}
