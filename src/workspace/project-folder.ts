import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { CONFIG_FILE } from '../formats/config.js';
import type { Checkout } from './checkout.js';

const PROJECT_FILES = [
  CONFIG_FILE,
  ...['package.json', 'go.mod', 'Cargo.toml', 'pom.xml', 'build.gradle', 'build.gradle.kts'],
  ...['pyproject.toml', 'setup.py', 'setup.cfg', 'pytest.ini', 'tox.ini', 'requirements.txt'],
  ...['Makefile', 'justfile'],
];

/** The nearest folder that holds a project, from where PRoctor was started up to the root. */
export function projectFolderOf({ root, directory }: Checkout): string {
  for (let folder = directory; ; folder = posix.dirname(folder)) {
    if (PROJECT_FILES.some((name) => existsSync(join(root, folder, name)))) return folder;
    if (folder === '.') return directory;
  }
}
