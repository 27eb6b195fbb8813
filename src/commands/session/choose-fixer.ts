import type { Tier } from '../../agent/models.js';
import { claudeFixer } from '../../fixers/claude.js';
import { commandFixer } from '../../fixers/command.js';
import type { Fixer } from '../../fixers/fixer.js';
import { undoFixer } from '../../fixers/undo.js';
import { fixerNameOf } from '../../formats/config.js';
import type { FixerName } from '../../formats/run.js';
import { UserError } from '../../formats/user-error.js';
import { fileNameOf } from '../../workspace/run-folder.js';
import type { Session } from './session.js';

export interface ChosenFixer {
  name: FixerName;
  propose: Fixer;
  /** How many may work side by side. Only a model leaves the prepared worktree free meanwhile. */
  concurrency: number;
}

export type FixerNeeds = Pick<
  Session,
  'config' | 'repository' | 'change' | 'model' | 'modelFault'
> &
  Pick<Session, 'testEnvironment' | 'directory' | 'fixerEnv' | 'secrets' | 'folder'>;

export function requireFixer(session: FixerNeeds, tier?: Tier): ChosenFixer {
  const fixer = chooseFixer(session, tier);
  if (fixer) return fixer;
  const remedy = session.modelFault ?? 'Set ANTHROPIC_API_KEY, or pass --fixer-command.';
  throw new UserError('There is no fixer.', remedy);
}

/** The configured fixer, or nothing when that is Claude and there is no key. */
export function chooseFixer(session: FixerNeeds, tier?: Tier): ChosenFixer | undefined {
  const { config, model, repository, folder } = session;
  const { fixer_command: command } = config;
  const name = fixerNameOf(config);
  switch (name) {
    case 'claude':
      return (
        model && {
          name,
          propose: claudeFixer({ model, repository, tier }),
          concurrency: config.concurrency,
        }
      );
    case 'undo':
      return { name, propose: undoFixer(repository, session.change.base), concurrency: 1 };
    case 'command': {
      if (!command) {
        throw new UserError(
          'The `command` fixer has no command.',
          'Pass --fixer-command, or set `fixer_command`.',
        );
      }
      const logs = new Map<string, string>();
      const saveLog = (id: string, text: string): Promise<void> => {
        const earlier = logs.get(id);
        const all = earlier === undefined ? text : `${earlier}\n--- next attempt ---\n${text}`;
        logs.set(id, all);
        return folder.writeText(`logs/fixer-${fileNameOf(id)}.log`, all);
      };
      const propose: Fixer = async (task) =>
        commandFixer({
          command,
          repository,
          worktree: (await session.testEnvironment()).worktree,
          directory: session.directory,
          env: { ...session.fixerEnv, PROCTOR_BASE_SHA: session.change.base ?? '' },
          redact: session.secrets.redact,
          saveLog,
        })(task);
      return { name, propose, concurrency: 1 };
    }
  }
}
