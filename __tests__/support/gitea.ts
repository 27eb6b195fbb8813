import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { NETWORK_PROBES, PrivateNetwork } from './network.js';
import { waitUntil } from './processes.js';
import { Project } from './project.js';
import { temporaryDirectory } from './temporary.js';

/** For `describeWith`. */
export const GITEA_PROBES = ['gitea', 'curl', ...NETWORK_PROBES];

/** Each Gitea has a network to itself, so the port is always free. */
export const GITEA_URL = 'http://127.0.0.1:3000';

const SETTINGS = `
; Root only within the user namespace.
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = 3000
ROOT_URL = ${GITEA_URL}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 60000
[security]
INSTALL_LOCK = true
[log]
LEVEL = Warn
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
`;

type Account = 'author' | 'proctor-bot';

/** A real forge in a private network, with an account for the author and one for PRoctor. */
export class Gitea {
  private repositories = 0;

  private constructor(
    readonly network: PrivateNetwork,
    readonly tokens: Record<Account, string>,
  ) {}

  static async start() {
    const network = await PrivateNetwork.create();
    const { path } = new Project(temporaryDirectory()).write({ 'custom/conf/app.ini': SETTINGS });
    const command = ['gitea', '--work-path', path];
    const addAccount = async (name: Account) => {
      const user = [...command, 'admin', 'user'];
      const details = [`--email=${name}@example.com`, '--must-change-password=false'];
      await network.run([...user, 'create', `--username=${name}`, '--random-password', ...details]);
      const token = ['generate-access-token', `--username=${name}`, '--scopes=all', '--raw'];
      return (await network.run([...user, ...token])).split('\n').at(-1)!;
    };

    await network.run([...command, 'migrate']);
    const tokens = {
      author: await addAccount('author'),
      'proctor-bot': await addAccount('proctor-bot'),
    };
    const server = network.start([...command, 'web']);
    const died = server.then(({ stdout, stderr }) => Promise.reject(new Error(stdout + stderr)));
    const retry = ['--retry', '120', '--retry-delay', '1', '--retry-connrefused'];
    await Promise.race([died, network.run(['curl', '-fsS', ...retry, `${GITEA_URL}/api/healthz`])]);
    return new Gitea(network, tokens);
  }

  /** Calls the API as the author. */
  async api(method: string, path: string, body?: object) {
    const answer = await this.network.run([
      ...['curl', '-sS', '--fail-with-body', '--request', method],
      ...['--header', `Authorization: token ${this.tokens.author}`],
      ...['--header', 'Content-Type: application/json'],
      ...(body ? ['--data-raw', JSON.stringify(body)] : []),
      `${GITEA_URL}/api/v1${path}`,
    ]);
    return answer ? JSON.parse(answer) : undefined;
  }

  /** Makes a repository of a project from `makeProject`, with a PR from `feature` to `main`. */
  async host(project: Project) {
    const name = `project-${(this.repositories += 1)}`;
    await this.api('POST', '/user/repos', { name, default_branch: 'main' });
    const repository = new HostedRepository(this, `author/${name}`);
    // Gitea tells only an admin what access somebody else has.
    await repository.api('PUT', '/collaborators/proctor-bot', { permission: 'admin' });
    await repository.push(project, 'main', 'feature');

    // Gitea takes a first push in the background.
    await waitUntil(async () => {
      await sleep(500);
      const branches = await repository.api('GET', '/branches');
      return branches?.length === 2 && !(await repository.api('GET', '')).empty;
    });
    const title = project.git('log', '-1', '--format=%s', 'feature');
    const pr = await repository.api('POST', '/pulls', { head: 'feature', base: 'main', title });
    return { repository, pr };
  }
}

export class HostedRepository {
  private readonly url: string;

  constructor(
    readonly gitea: Gitea,
    readonly name: string,
  ) {
    this.url = `${GITEA_URL}/${name}.git`;
  }

  api(method: string, path: string, body?: object) {
    return this.gitea.api(method, `/repos/${this.name}${path}`, body);
  }

  push({ path }: Project, ...branches: string[]) {
    const header = `http.extraheader=Authorization: token ${this.gitea.tokens.author}`;
    return this.git('-C', path, '-c', header, 'push', this.url, ...branches);
  }

  async clone(branch: string, ...options: string[]) {
    const path = join(temporaryDirectory(), 'clone');
    await this.git('clone', '--branch', branch, ...options, this.url, path);
    return new Project(path);
  }

  /** The commit of each branch, by name. */
  async branches(): Promise<Record<string, string>> {
    const lines = (await this.git('ls-remote', '--heads', this.url)).split('\n');
    return Object.fromEntries(lines.map((line) => line.split('\trefs/heads/').reverse()));
  }

  /** Open or closed, oldest first. */
  pullRequests() {
    return this.api('GET', '/pulls?state=all&sort=oldest');
  }

  async commentsByProctor(number: number): Promise<string[]> {
    const comments = await this.api('GET', `/issues/${number}/comments`);
    return comments.filter(({ user }) => user.login === 'proctor-bot').map(({ body }) => body);
  }

  private git(...args: string[]) {
    return this.gitea.network.run(['git', ...args]);
  }
}
