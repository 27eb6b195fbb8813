import type { Command } from 'commander';
import { UserError } from '../../formats/user-error.js';
import { renderLoop, renderLoopCommits } from '../../report/review-terminal.js';
import { isSettled } from '../../workflows/loop/iterations.js';
import { EXIT, type CliContext } from '../context.js';
import { options, overridesFrom, type SharedOptions } from '../options.js';
import { askPaths, confirm, text } from '../questions.js';

interface LoopOptions extends SharedOptions {
  commit?: boolean;
  remember?: boolean;
}

export function register(program: Command, context: CliContext): void {
  program
    .command('loop')
    .description('review and fix what is critical, up to 5 times, until the review is clean')
    .argument(
      '[paths...]',
      'files or folders (default: uncommitted changes, else the last 3 commits)',
    )
    .option('--commit', 'commit the fixes')
    .option('--no-commit', 'leave the fixes uncommitted (the default without a terminal)')
    .addOption(options.testCommand())
    .option('--remember', 'save --test-command in .pr-test.yml, and in CLAUDE.md if there is one')
    .addOption(options.fixerCommand())
    .addOption(options.model())
    .addOption(options.maxCostUsd())
    .addOption(options.json())
    .action(async (paths: string[], given: LoopOptions) => {
      if (given.remember && given.testCommand === undefined) {
        throw new UserError('--remember has no command to save.', 'Pass --test-command as well.');
      }
      const { loop } = await import('../../workflows/loop.js');
      const result = await loop({
        ...context.invocation,
        subject: { kind: 'local' },
        overrides: overridesFrom(given),
        paths,
        commit: given.commit,
        remember: given.remember ?? false,
        askPaths,
        askTestCommand,
        showReport: (looped) => {
          (given.json ? process.stderr : process.stdout).write(
            `\n${renderLoop(looped, context.colors)}\n\n`,
          );
        },
        askToCommit: async () => (await confirm('Commit the fixes?')) ?? false,
      });
      context.print(given, result, () => renderLoopCommits(result));
      const uncommitted = result.fixes.some((fix) => fix.uncommitted);
      if (!isSettled(result) || uncommitted) context.exitCode = EXIT.leftForHuman;
    });
}

async function askTestCommand(problem: string): Promise<string> {
  const answer = await text(`${problem}. Which command runs the tests?`);
  if (answer !== undefined) return answer.trim();
  throw new UserError(`${problem}.`, 'Pass the right one as --test-command; --remember saves it.');
}
