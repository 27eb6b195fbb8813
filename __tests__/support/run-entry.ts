import { fork, spawn, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { builtEntry, type EntryName } from './built.js';
import { cleanEnv, PROJECT_ROOT } from './environment.js';

export interface Start {
  args: string[];
  cwd: string;
  env: Record<string, string | undefined>;
}

/** `log` has both streams, in the order of their arrival. */
export type Output = Record<'stdout' | 'stderr' | 'log', string>;
export type Finished = Output & { code: number | null };

const RESIDENT = join(PROJECT_ROOT, '__tests__/support/resident.js');
const END_OF_RUN = '<end of run>';
const ENDING = new RegExp(`${END_OF_RUN}(\\d+)\\n`, 'g');
/** Node, or a library as it loads, reads these only once. */
const READ_AT_START = /^NODE_|_PROXY$|_COLOR$/i;
const STREAMS = ['stdout', 'stderr'] as const;

/** Kept outside jest's sandbox, so that all the test files of a worker share them. */
const idle: Record<EntryName, ChildProcess[]> = runInThisContext(
  'globalThis.idleResidents ??= { action: [], cli: [] }',
);

/** Starts a process for one run, for a test of signals, of input, or of how the process starts. */
export function startEntry(name: EntryName, { args, cwd, env }: Start, stdin?: string) {
  const child = spawn(process.execPath, [builtEntry(name), ...args], { cwd, env });
  child.stdin.on('error', () => undefined).end(stdin);
  return { child, ...watch(child) };
}

/**
 * Runs the entry in a process that has run it before, if one is free. Jest's own process would not
 * do: it is so large that each start of git from it takes twice as long.
 */
export async function runEntry(name: EntryName, start: Start) {
  const needsNewProcess = Object.keys(start.env).some(
    (variable) => READ_AT_START.test(variable) && start.env[variable] !== cleanEnv[variable],
  );
  // A measurement must include the start.
  if (needsNewProcess || process.env.PROCTOR_TEST_COLD) return startEntry(name, start).finished;
  const child = idle[name].pop() ?? startResident(name);
  holdOpen(child, 'ref');
  const { finished } = watch(child);
  child.send(start);
  const result = await finished;
  if (child.connected) {
    holdOpen(child, 'unref');
    idle[name].push(child);
  }
  return result;
}

function startResident(name: EntryName) {
  return fork(RESIDENT, [builtEntry(name), END_OF_RUN], {
    env: cleanEnv,
    // Commands are too short to repay optimising, and its memory slows each start of git.
    execArgv: ['--no-opt'],
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
}

/** An idle process must not keep jest alive. It ends by itself once jest has. */
function holdOpen(child: ChildProcess, method: 'ref' | 'unref') {
  for (const handle of [child, child.channel, child.stdout, child.stderr]) handle![method]();
}

/** Gathers the output until the process ends, or says on both streams that its run has. */
function watch(child: ChildProcess) {
  const output: Output = { stdout: '', stderr: '', log: '' };
  // Searching all of a long output after each chunk would take longer than the command.
  const tails = { stdout: '', stderr: '' };
  const finished = new Promise<Finished>((resolve) => {
    const finish = (code: number | null) => {
      child.off('close', finish);
      for (const name of STREAMS) child[name]!.removeAllListeners('data');
      const [stdout, stderr, log] = Object.values(output).map((text) => text.replace(ENDING, ''));
      resolve({ code, stdout, stderr, log });
    };
    child.on('close', finish);
    for (const name of STREAMS) {
      child[name]!.setEncoding('utf8').on('data', (text) => {
        output[name] += text;
        output.log += text;
        tails[name] = (tails[name] + text).slice(-100);
        const [out, err] = STREAMS.map((one) => [...tails[one].matchAll(ENDING)][0]);
        if (out && err) finish(Number(out[1]));
      });
    }
  });
  return { output, finished };
}
