import { join } from 'node:path';
import { fixerOutputSchema, type FixerOutput } from '../formats/fixer-output.js';
import { orUndefined } from '../formats/or-undefined.js';
import { plainText, type Redact } from '../formats/text.js';
import { OutputBuffer } from '../workspace/output-buffer.js';
import type { PreparedWorktree } from '../workspace/prepared-worktree.js';
import type { Exit } from '../workspace/process.js';
import type { Repository } from '../workspace/repository.js';
import { redactedJson } from '../workspace/secrets.js';
import type { Fixer, FixTask, ProblemReport, Proposal } from './fixer.js';

/** Room for the largest patch that the gate takes, as JSON. */
const MAX_ANSWER_BYTES = 8 * 1024 * 1024;

interface CommandFixerParts {
  command: string;
  repository: Repository;
  worktree: PreparedWorktree;
  /** Where it runs, from the root. */
  directory: string;
  /** Added to the tests' environment. */
  env: Record<string, string>;
  redact: Redact;
  saveLog: (id: string, text: string) => Promise<void>;
}

/** Any program as the fixer: it prints a patch as JSON, or else its edits are the patch. */
export function commandFixer(parts: CommandFixerParts): Fixer {
  const { command, repository, worktree, directory, env, redact, saveLog } = parts;
  return async (task) => {
    const stdout = new OutputBuffer(MAX_ANSWER_BYTES);
    const { result: exit, edited } = await worktree.lend(task.from, () =>
      worktree.shell.run(command, {
        cwd: join(worktree.path, directory),
        env,
        stdin: redactedJson(inputFor(task, worktree.path), redact),
        onStdout: (chunk) => {
          stdout.push(chunk);
        },
      }),
    );
    await saveLog(task.id, exit.output);
    if (exit.timedOut) return gaveUp('The fixer command ran out of time.');

    const output = outputIn(stdout.toString().trim());
    const stated = output?.rationale?.trim() ?? '';
    if (output?.patch === null) return gaveUp(stated || 'The fixer command gave up.');
    const patch = output?.patch
      ? Buffer.from(output.patch.endsWith('\n') ? output.patch : `${output.patch}\n`)
      : await repository.patch(task.from, edited);
    // A non-zero exit alone is no verdict: `eslint --fix` fixes what it can, and exits 1.
    if (patch.length === 0) return gaveUp(stated || whyNothing(exit));
    return { kind: 'patch', patch, rationale: stated || defaultRationale(task.problem) };
  };
}

function inputFor({ id, problem, intent, advice }: FixTask, worktreePath: string): object {
  const subject =
    problem.kind === 'failure'
      ? { failure: problem.failure, plan_item: problem.planItem ?? null }
      : { finding: problem.finding, plan_item: null };
  const packages = intent.packages.length > 0 ? intent.packages : undefined;
  return { id, ...subject, hunks: intent.hunks, packages, worktree_path: worktreePath, advice };
}

/** The JSON that ends the output: programs log before they answer. */
function outputIn(stdout: string): FixerOutput | undefined {
  const start = `\n${stdout}`.lastIndexOf('\n{');
  return orUndefined(() => fixerOutputSchema.parse(JSON.parse(stdout.slice(Math.max(start, 0)))));
}

function whyNothing({ code, output }: Exit): string {
  if (code === 0) return 'The fixer command changed nothing.';
  const lastLine = plainText(output).trim().split('\n').at(-1) ?? '';
  return `The fixer command exited with ${code ?? 'a signal'} and changed nothing. ${lastLine.slice(0, 200)}`.trim();
}

function defaultRationale(problem: ProblemReport): string {
  if (problem.kind === 'finding') return problem.finding.title;
  return `make "${problem.failure.name ?? problem.failure.id}" pass`;
}

function gaveUp(detail: string): Proposal {
  return { kind: 'none', outcome: 'gave_up', detail };
}
