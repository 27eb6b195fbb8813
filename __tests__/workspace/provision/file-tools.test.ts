import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { FileTools } from '../../../src/workspace/provision/file-tools.js';
import { cleanEnv } from '../../support/environment.js';
import { Project } from '../../support/project.js';
import { temporaryDirectory } from '../../support/temporary.js';

test('a folder that is copied in parts arrives whole', async () => {
  const paths = ['.bin/tool', '-r', ...Array.from({ length: 150 }, (_, n) => `lib ${n}/index.js`)];
  const from = new Project(temporaryDirectory()).write(
    Object.fromEntries(paths.map((path) => [path, path])),
  );
  const to = new Project(join(temporaryDirectory(), 'copy'));

  expect(await new FileTools({ env: cleanEnv }).copy(from.path, to.path)).toBeUndefined();

  expect(readdirSync(to.path)).toHaveLength(paths.length);
  expect(paths.map((path) => to.read(path))).toEqual(paths);
});
