import { readdirSync, readlinkSync } from 'node:fs';
import { orUndefined } from '../../formats/or-undefined.js';
import { textAt } from '../files.js';
import { runProcess, type Command } from '../process.js';
import { processesTagged } from '../strays.js';

export interface Observation {
  listens: boolean;
  /** Grows while the processes work. */
  cpuTime: number;
}

const LISTEN_STATE = '0A';

/** Looks at the processes that have the tag in their environment. */
export function observe(tag: string, env: Command['env']): Promise<Observation> {
  return process.platform === 'linux' ? Promise.resolve(fromProc(tag)) : fromPsAndLsof(tag, env);
}

function fromProc(tag: string): Observation {
  const read = (path: string): string => textAt(`/proc/${path}`) ?? '';
  const pids = processesTagged(tag);
  const listening = `${read('net/tcp')}${read('net/tcp6')}`
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .flatMap((fields) => (fields[3] === LISTEN_STATE ? [`socket:[${fields[9] ?? ''}]`] : []));
  // After the name in brackets, user and system time are the 12th and 13th fields.
  const ticks = pids.flatMap((pid) =>
    read(`${pid}/stat`)
      .replace(/^.*\) /s, '')
      .split(' ')
      .slice(11, 13),
  );
  return {
    listens: pids.flatMap(openFilesOf).some((file) => listening.includes(file)),
    cpuTime: ticks.reduce((sum, tick) => sum + Number(tick), 0),
  };
}

/** Empty if the process ends, or closes a file, while they are read. The caller polls again. */
function openFilesOf(pid: string): string[] {
  const folder = `/proc/${pid}/fd`;
  return orUndefined(() => readdirSync(folder).map((fd) => readlinkSync(`${folder}/${fd}`))) ?? [];
}

async function fromPsAndLsof(tag: string, env: Command['env']): Promise<Observation> {
  const linesOf = async (argv: string[]): Promise<string[]> => {
    const chunks: Buffer[] = [];
    await runProcess({ argv, cwd: '/', env, onStdout: (chunk) => chunks.push(chunk) });
    return Buffer.concat(chunks).toString().split('\n');
  };
  const rows = (await linesOf(['ps', '-AEww', '-o', 'pid=,time=,command=']))
    .filter((line) => line.includes(tag))
    .map((line) => line.trim().split(/\s+/));
  const listeners = await linesOf(['lsof', '-t', '-nP', '-iTCP', '-sTCP:LISTEN']);
  return {
    listens: rows.some(([pid = '?']) => listeners.includes(pid)),
    cpuTime: rows.reduce((sum, [, time = '']) => sum + Number(time.replace(/\D/g, '')), 0),
  };
}
