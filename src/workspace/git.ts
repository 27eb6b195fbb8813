import { Readable } from 'node:stream';
import { simpleGit } from 'simple-git';
import { UserError } from '../formats/user-error.js';
import { scrubEnvironment, type Environment } from './environment.js';
import { pathBytes, pathText } from './path-bytes.js';

export interface GitResult {
  code: number;
  stdout: Buffer;
  stderr: string;
}

interface GitSettings {
  cwd: string;
  env: Readonly<Record<string, string>>;
  signal?: AbortSignal;
}

export const OLDEST_GIT = '2.32';

/** No hook or daemon runs for us, nothing is signed or packed, and paths are spelled as they are. */
const CONFIG = {
  'core.hooksPath': '/dev/null',
  'core.fsmonitor': 'false',
  'core.quotePath': 'false',
  'core.splitIndex': 'false',
  'commit.gpgSign': 'false',
  'gc.auto': '0',
  'maintenance.auto': 'false',
  'safe.directory': '*',
  'submodule.recurse': 'false',
};

const FIXED_ENV = {
  GIT_LITERAL_PATHSPECS: '1',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  GIT_LFS_SKIP_SMUDGE: '1',
  LC_ALL: 'C',
};

/** Git in one folder, with exact bytes and exit codes, neither of which simple-git gives by itself. */
export class Git {
  private constructor(private readonly settings: GitSettings) {}

  static in(cwd: string, env: Environment, signal?: AbortSignal): Git {
    return new Git({ cwd, env: { ...scrubEnvironment(env), ...FIXED_ENV }, signal });
  }

  at(cwd: string): Git {
    return new Git({ ...this.settings, cwd });
  }

  withEnv(env: Record<string, string>): Git {
    return new Git({ ...this.settings, env: { ...this.settings.env, ...env } });
  }

  /** The settings go into the environment, so no file and no command line holds them. */
  withConfig(settings: readonly (readonly [string, string])[]): Git {
    const variables = settings.flatMap(([key, value], index): [string, string][] => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]);
    return this.withEnv({
      ...Object.fromEntries(variables),
      GIT_CONFIG_COUNT: `${settings.length}`,
    });
  }

  /** For steps that must not be left half-done when the run is stopped. */
  unstoppable(): Git {
    return new Git({ ...this.settings, signal: undefined });
  }

  /** For a command whose exit code is its answer. */
  async attempt(args: readonly string[], input?: Buffer | string): Promise<GitResult> {
    const { cwd, env, signal } = this.settings;
    signal?.throwIfAborted();
    const results: GitResult[] = [];
    const pipes: Readable[] = [];
    const stop = new AbortController();
    const onAbort = (): void => {
      stop.abort();
      for (const pipe of pipes) pipe.destroy();
    };
    signal?.addEventListener('abort', onAbort);
    try {
      await simpleGit({
        baseDir: cwd,
        abort: stop.signal,
        config: Object.entries(CONFIG).map(([key, value]) => `${key}=${value}`),
        allowConfig: ['*'],
        unsafe: { allowUnsafeTemplateDir: true },
        allowEnvironment: Object.keys(env),
        completion: { onClose: true, onExit: false },
        input: () => (typeof input === 'string' && listsPaths(args) ? pathBytes(input) : input),
        errors: (error, { exitCode, stdOut, stdErr }) => {
          if (exitCode < 0 || exitCode > 255) return error;
          const stderr = Buffer.concat(stdErr).toString().trim();
          // Taken away, or simple-git would make two more copies of a large output.
          results.push({ code: exitCode, stdout: Buffer.concat(stdOut.splice(0)), stderr });
          return undefined;
        },
      })
        .env(env)
        .outputHandler((_command, stdout, stderr) => {
          // simple-git sleeps for 50 ms after a command that printed nothing.
          stdout.once('end', () => stdout.emit('data', Buffer.alloc(0)));
          // A transport helper on a dead connection outlives git, and holds its pipes.
          pipes.push(...[stdout, stderr].filter((pipe) => pipe instanceof Readable));
        })
        .raw([...args]);
    } catch (error) {
      signal?.throwIfAborted();
      if (!String(error).includes('ENOENT')) throw error;
    } finally {
      signal?.removeEventListener('abort', onAbort);
    }
    signal?.throwIfAborted();
    const [result] = results;
    if (!result) throw new UserError('Cannot run git.', `Install git ${OLDEST_GIT} or later.`);
    return result;
  }

  async bytes(args: readonly string[], input?: Buffer | string): Promise<Buffer> {
    const { code, stdout, stderr } = await this.attempt(args, input);
    if (code !== 0) throw new Error(`git ${args[0] ?? ''} failed with code ${code}: ${stderr}`);
    return stdout;
  }

  /** The output without its last line end. Never for patches or file contents. */
  async text(args: readonly string[], input?: Buffer | string): Promise<string> {
    return (await this.bytes(args, input)).toString().replace(/\n$/, '');
  }

  /** For a command with `-z`. */
  async list(args: readonly string[], input?: string): Promise<string[]> {
    return entriesOf(await this.bytes(args, input));
  }

  /** As `list`, for a command that reads these paths from its input. With none it does not run. */
  async onPaths(args: readonly string[], paths: readonly string[]): Promise<string[]> {
    if (paths.length === 0) return [];
    return this.list([...args, '-z', '--stdin'], `${paths.join('\0')}\0`);
  }

  /** The answer of a query, or nothing when git has none. */
  async lookUp(args: readonly string[]): Promise<string | undefined> {
    const { code, stdout } = await this.attempt(args);
    return code === 0 ? stdout.toString().replace(/\n$/, '') : undefined;
  }
}

/** The entries of a `-z` listing. */
export function entriesOf(listing: Buffer): string[] {
  return pathText(listing).split('\0').slice(0, -1);
}

function listsPaths(args: readonly string[]): boolean {
  return args.includes('-z') || args.includes('--pathspec-file-nul');
}
