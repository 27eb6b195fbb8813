import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const cleanups: (() => unknown)[] = [];

/** Runs when the test file ends, last in first out. */
export function onCleanUp(cleanup: () => unknown) {
  cleanups.push(cleanup);
}

export function temporaryDirectory() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'test-proctor-')));
  onCleanUp(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export async function cleanUp() {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
}
