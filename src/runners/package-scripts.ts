import type { Folder } from './folder.js';

const LOCK_FILES = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', 'yarn.lock', 'package-lock.json'];

/** The command that runs a package's `test` script, or else those of its workspaces. */
export function packageScriptCommand(folder: Folder): string | undefined {
  const { scripts, workspaces } = folder.manifest;
  const manager = packageManagerOf(folder);
  // `npm init` writes a script that only fails.
  if (scripts.test && !scripts.test.includes('no test specified')) return `${manager} test`;
  if (folder.has('pnpm-workspace.yaml')) return 'pnpm -r test';
  if (workspaces === undefined) return undefined;
  // Yarn 1 cannot pass over a workspace without the script, and npm can run what it installed.
  return manager === 'yarn' && folder.has('.yarnrc.yml')
    ? 'yarn workspaces foreach --all run test'
    : 'npm test --workspaces --if-present';
}

function packageManagerOf(folder: Folder): string {
  const home = folder.nearest(...LOCK_FILES) ?? folder;
  const [declared] = /^(npm|pnpm|yarn)(?=@)/.exec(home.manifest.packageManager) ?? [];
  if (declared) return declared;
  if (home.has('pnpm-lock.yaml', 'pnpm-workspace.yaml')) return 'pnpm';
  return home.has('yarn.lock') ? 'yarn' : 'npm';
}
