import { editsMaking } from '../workspace/repository.js';
import type { CheckRunner } from './check-runner.js';
import type { Check, Diagnostic } from './check.js';
import { compareCheck, type Comparison } from './compare.js';
import { mendWithTools } from './mend.js';
import { judgesFormat, judgesRewrites } from './rewrites.js';
import { ToolCall } from './tool-call.js';

export interface ToolFix {
  /** Descends from the commit that was mended. */
  commit: string;
  /** The tools that changed something, or the check's `fix`. */
  tools: string[];
  /** How the check now stands against the base. What is `introduced` is left for a fixer. */
  remaining: Comparison;
}

type Step = Omit<ToolFix, 'remaining'>;

/** One tool's mend can give the next work, but two tools may also undo each other for ever. */
const MAX_ROUNDS = 4;

/** Mends the faults that `head` has and `base` has not, as far as tools can. It asks no model. */
export async function fixWithTools(
  runner: CheckRunner,
  check: Check,
  base: string | undefined,
  head: string,
): Promise<ToolFix | undefined> {
  const tools = new Set<string>();
  let commit = head;
  let remaining = await compareCheck(runner, check, base, head);
  for (let round = 0; round < MAX_ROUNDS && remaining.status === 'introduced'; round++) {
    const step = await mendOnce(runner, check, commit, remaining.diagnostics);
    if (!step) break;
    for (const tool of step.tools) tools.add(tool);
    commit = step.commit;
    remaining = await compareCheck(runner, check, base, commit);
  }
  const [before, after] = await Promise.all(
    [head, commit].map((one) => runner.repository.treeOf(one)),
  );
  return before === after ? undefined : { commit, tools: [...tools], remaining };
}

/**
 * `patched`, with those of its files formatted that the patch left badly formatted, and those
 * regenerated that it left stale. The checks say which these are, so a file that the project does
 * not format stays as it is. A patch that needs nothing costs no run beyond those that guard it anyway.
 */
export async function completePatch(
  runner: CheckRunner,
  checks: readonly Check[],
  parent: string,
  patched: string,
): Promise<string> {
  const touched = await runner.repository.changedPaths(parent, patched);
  const formatters = checks.filter((one) => judgesFormat(ToolCall.allIn(one)));
  const generators = checks.filter((one) => judgesRewrites(ToolCall.allIn(one)));
  let commit = patched;
  for (const check of new Set([...formatters, ...generators])) {
    const comparison = await compareCheck(runner, check, parent, commit);
    if (comparison.status !== 'introduced') continue;
    const faults = comparison.diagnostics.filter(
      ({ kind, path = '' }) =>
        kind === 'generated' || (kind === 'format' && touched.includes(path)),
    );
    // Regenerating would only undo a patch that edits nothing but generated files.
    const isHandEdit = touched.every((path) =>
      faults.some((one) => one.kind === 'generated' && one.path === path),
    );
    if (faults.length > 0 && !isHandEdit)
      commit = (await mendOnce(runner, check, commit, faults))?.commit ?? commit;
  }
  return commit;
}

/** The first of these that changes a file at fault: the check's own rewrites, its `fix`, its tools. */
async function mendOnce(
  runner: CheckRunner,
  check: Check,
  commit: string,
  faults: readonly Diagnostic[],
): Promise<Step | undefined> {
  const { repository } = runner;
  const run = await runner.run(check, commit);
  const blamed = new Set(faults.map(({ path }) => path));
  const oldFaults = new Set(
    run.diagnostics.map(({ path }) => path).filter((one) => !blamed.has(one)),
  );
  const isBlamed = (path: string): boolean => blamed.has(path);
  // Where no file is blamed, or a generator is, the fix alone knows which files it must write.
  const isOpenEnded = faults.every(({ path, kind }) => path === undefined || kind === 'generated');
  const isAllowed = (path: string): boolean =>
    isBlamed(path) || (isOpenEnded && !oldFaults.has(path));

  const keeping = async (
    mended: string,
    keeps: (path: string) => boolean,
    tool?: string,
  ): Promise<Step | undefined> => {
    const changes = mended === commit ? [] : await repository.changes(commit, mended);
    const edits = editsMaking(changes).filter(({ path }) => keeps(path));
    if (edits.length === 0) return undefined;
    const edited = new Set(edits.map(({ path }) => path));
    const tools = faults.filter(({ path = '' }) => edited.has(path)).map((fault) => fault.tool);
    return { commit: await repository.edit(commit, edits), tools: tool ? [tool] : tools };
  };
  const tracked = new Set(faults.length === 0 ? await repository.paths(commit) : []);
  return (
    (await keeping(run.left, isBlamed)) ??
    (await keeping(await runner.runFix(check, commit), isAllowed, check.fix)) ??
    (await keeping(await mendWithTools(runner, check, commit, run, faults), isBlamed)) ??
    // An unknown check that rewrites files, and fails because it had to.
    (await keeping(run.left, (path) => tracked.has(path) && isAllowed(path), check.run))
  );
}
