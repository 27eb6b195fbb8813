import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { cleanEnv } from './environment.js';
import { onCleanUp, temporaryDirectory } from './temporary.js';

/** The user namespace lets anyone make the network one, root or not. */
const UNSHARE = ['--user', '--map-root-user', '--net'];

/** For `describeWith`. */
export const NETWORK_PROBES = ['nsenter', `unshare ${UNSHARE.join(' ')} ip link set lo up`];

/** Keeps the namespace alive, and hands out the connections to each port that it is sent. */
const KEEPER = `
  process.on('message', (port) =>
    require('node:net')
      .createServer({ pauseOnConnect: true }, (socket) => process.send(port, socket))
      .listen(port, '127.0.0.1', () => process.send('listening')),
  );
  process.on('disconnect', () => process.exit());
  process.send(Object.keys(require('node:os').networkInterfaces()));`;

interface Options {
  cwd?: string;
  env?: Record<string, string>;
}

/** A network with nothing but loopback. Its programs inherit no variable, and get a scratch home. */
export class PrivateNetwork {
  private readonly home = temporaryDirectory();

  private constructor(private readonly keeper: ChildProcess) {}

  static async create() {
    const script = 'ip link set lo up && exec "$0" -e "$1"';
    const keeper = spawn('unshare', [...UNSHARE, 'sh', '-c', script, process.execPath, KEEPER], {
      env: cleanEnv,
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    });
    onCleanUp(() => stop(keeper));
    const [interfaces] = await Promise.race([once(keeper, 'message'), once(keeper, 'exit')]);
    if (String(interfaces) !== 'lo') throw new Error(`Not a private network: ${interfaces}`);
    return new PrivateNetwork(keeper);
  }

  /** Lets programs inside reach one of the test's own servers, at the same address. */
  async admit(url: string) {
    const port = Number(new URL(url).port);
    this.keeper.on('message', (message, inside: Socket) => {
      if (message === port) pipeline(inside, connect(port, '127.0.0.1'), inside, () => undefined);
    });
    this.keeper.send(port);
    await once(this.keeper, 'message');
  }

  start(argv: string[], { cwd = this.home, env }: Options = {}) {
    if (hasEnded(this.keeper)) throw new Error('The private network is gone.');
    const enter = [`--target=${this.keeper.pid}`, '--user', '--net', '--preserve-credentials'];
    const variables = Object.entries({ PATH: cleanEnv.PATH, HOME: this.home, ...env });
    const bare = ['env', '-i', ...variables.map(([name, value]) => `${name}=${value}`)];
    const child = spawn('nsenter', [...enter, ...bare, ...argv], {
      cwd,
      env: cleanEnv,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    onCleanUp(() => stop(child));
    const finished = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    return finished.then(([stdout, stderr, [code]]) => ({ code, stdout, stderr }));
  }

  /** The output of a command that must succeed. */
  async run(argv: string[], options?: Options) {
    const { code, stdout, stderr } = await this.start(argv, options);
    if (code !== 0) throw new Error(`${argv.join(' ')} exited with ${code}:\n${stdout}${stderr}`);
    return stdout.trimEnd();
  }
}

function hasEnded(child: ChildProcess) {
  return child.exitCode !== null || child.signalCode !== null;
}

async function stop(child: ChildProcess) {
  if (hasEnded(child)) return;
  child.kill('SIGKILL');
  await once(child, 'exit');
}
