// Runs an entry file again and again in one process, each time as `node <entry> <args>` would.
// The modules that the entry imports stay loaded and compiled, which is what makes it quick.
import { pathToFileURL } from 'node:url';

/** Past this, starting a child process from here costs more than a new start saves. */
const MAX_MEMORY_BYTES = 250 * 1024 * 1024;

/** Node's exit code for an entry that waits for what can never happen. */
const UNSETTLED_AWAIT = 13;

const [entry, endOfRun] = process.argv.slice(2);
let runs = 0;
let isAwaiting = false;

process.on('message', async ({ args, cwd, env }) => {
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv = [process.execPath, entry, ...args];

  // A run ends where its own process would: when it has nothing left to wait for.
  process.channel.unref();
  process.once('beforeExit', finish);
  isAwaiting = true;
  await import(`${pathToFileURL(entry)}?run=${(runs += 1)}`);
  isAwaiting = false;
});

function finish() {
  if (isAwaiting) process.exit(UNSETTLED_AWAIT);
  if (process.memoryUsage.rss() > MAX_MEMORY_BYTES) return;
  const code = process.exitCode ?? 0;
  process.exitCode = undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal);
  for (const stream of [process.stdout, process.stderr]) {
    stream.removeAllListeners('error').write(`${endOfRun}${code}\n`);
  }
  process.channel.ref();
}
