import type { Command } from 'commander';

/** For the help alone: the entry runs the hook before any of this is loaded. */
export function register(program: Command): void {
  program
    .command('hook')
    .description(
      'for Claude Code: suggest `proctor change` after a sizeable edit (see init --hook)',
    );
}
