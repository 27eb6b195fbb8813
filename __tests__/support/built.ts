import { copyFileSync, existsSync, mkdtempSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execFileSync } from 'node:child_process';
import { PROJECT_ROOT } from './environment.js';

export type EntryName = 'action' | 'cli';

/** The entry file of the action or the CLI: the committed bundle in CI, else the source as it is now. */
export function builtEntry(name: EntryName) {
  if (process.env.PROCTOR_TEST_STRICT) return join(PROJECT_ROOT, 'dist', name, 'index.js');
  return join(bundleFolder(name), 'index.js');
}

/** The first test that needs a bundle builds it for the whole run. */
function bundleFolder(name: EntryName) {
  const folder = join(process.env.PROCTOR_TEST_BUNDLES!, name);
  if (existsSync(folder)) return folder;
  const draft = mkdtempSync(`${folder}-`);
  bundle(`src/${name}/index.ts`, draft);
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Another worker may have finished first.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

function bundle(entry: string, folder: string) {
  const banner =
    "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";
  const options = [
    '--bundle',
    '--splitting',
    '--platform=node',
    '--format=esm',
    '--log-level=error',
  ];
  execFileSync(
    join(PROJECT_ROOT, 'node_modules/.bin/esbuild'),
    [entry, ...options, `--banner:js=${banner}`, `--outdir=${folder}`],
    { cwd: PROJECT_ROOT },
  );
  // The grammars are found at run time, through the `imports` of package.json.
  copyFileSync(join(PROJECT_ROOT, 'package.json'), join(folder, 'package.json'));
  symlinkSync(join(PROJECT_ROOT, 'node_modules'), join(folder, 'node_modules'));
}
