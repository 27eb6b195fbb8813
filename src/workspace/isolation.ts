import type { Redact } from '../formats/text.js';
import { runProcess, startProcess, type Command } from './process.js';
import type { Shell, ShellOptions } from './shell.js';

/** Hides our processes, and so their environments. Files and the network stay as they are. */
const PID_NAMESPACE = [
  'unshare',
  '--user',
  '--map-current-user',
  '--pid',
  '--fork',
  '--mount-proc',
  '--kill-child',
];

/** Only trying tells: AppArmor, seccomp and sysctls can each forbid user namespaces. */
export async function canIsolate(env: Command['env']): Promise<boolean> {
  if (process.platform !== 'linux') return false;
  const { code } = await runProcess({ argv: ['true'], launcher: PID_NAMESPACE, cwd: '/', env });
  return code === 0;
}

export interface ShellSettings {
  env: Command['env'];
  isolated: boolean;
  /** For a command that sets no limit of its own. */
  timeoutMs: number;
  signal?: AbortSignal;
  redact: Redact;
}

export function createShell({ env, isolated, timeoutMs, signal, redact }: ShellSettings): Shell {
  const commandOf = (command: string | readonly string[], options: ShellOptions): Command => ({
    ...options,
    argv: typeof command === 'string' ? ['/bin/sh', '-c', command] : command,
    env: { ...env, PWD: options.cwd, ...options.env },
    timeoutMs: options.timeoutMs ?? timeoutMs,
    launcher: isolated ? PID_NAMESPACE : [],
    signal,
  });
  return {
    env,
    async run(command, options) {
      const exit = await runProcess(commandOf(command, options));
      return { ...exit, output: redact(exit.output) };
    },
    start(command, options) {
      const running = startProcess(commandOf(command, options));
      return {
        exited: running.exited,
        output: () => redact(running.output()),
        stop: () => running.stop().then((exit) => ({ ...exit, output: redact(exit.output) })),
      };
    },
  };
}
