import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, PROJECT_ROOT } from '../support/environment.js';
import { makeProject, type Project } from '../support/project.js';
import { temporaryDirectory } from '../support/temporary.js';
import { makeCart, PASSING_ONCE_FIXED, passingTests, cartFixer } from './cart.js';

const manifest = JSON.parse(readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8'));

/** Offline and with an empty cache, so a package that needs any download fails to install. */
function npm(cwd: string, ...args: string[]) {
  const settings = {
    npm_config_offline: 'true',
    npm_config_cache: temporaryDirectory(),
    npm_config_update_notifier: 'false',
  };
  return execFileSync('npm', args, {
    cwd,
    env: { ...cleanEnv, ...settings },
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

let release: Project;
beforeAll(() => {
  release = makeProject({ base: { 'src/unpublished.ts': '' } });
  for (const name of ['package.json', 'package-lock.json', '.gitignore', 'LICENSE', 'schema']) {
    cpSync(join(PROJECT_ROOT, name), join(release.path, name), { recursive: true });
  }
  cpSync(join(PROJECT_ROOT, 'dist/cli'), join(release.path, 'dist/cli'), { recursive: true });
  release.commit('Release');
});

test.each([
  [
    'a tarball',
    () => join(release.path, JSON.parse(npm(release.path, 'pack', '--json'))[0].filename),
  ],
  ['a git URL', () => `git+file://${release.path}`],
])('installed from %s, with nothing to download, it fixes a repository', (_source, locate) => {
  const prefix = temporaryDirectory();
  npm(prefix, 'install', '--global', `--prefix=${prefix}`, locate());
  const installed = join(prefix, 'lib/node_modules', manifest.name);
  expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'dist', 'package.json', 'schema']);

  const cart = makeCart();
  const proctor = (...args: string[]) =>
    spawnSync(join(prefix, 'bin/proctor'), args, {
      cwd: cart.path,
      env: cleanEnv,
      encoding: 'utf8',
    });
  expect(proctor('--version').stdout).toBe(`${manifest.version}\n`);

  const fixed = proctor('fix', '--json', '--fixer-command', cartFixer().command);
  expect(fixed).toMatchObject({ status: 1 });
  expect(JSON.parse(fixed.stdout)).toMatchObject({
    covers: ['t-001', 't-003'],
    unfixed: ['t-002'],
  });

  proctor('apply');
  expect(passingTests(cart)).toEqual(PASSING_ONCE_FIXED);
});
