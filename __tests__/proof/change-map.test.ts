import { mapChange } from '../../src/proof/change-map.js';
import { changesOf } from './rules/changes.js';

test.each([
  ['package.json', 'infra'],
  ['web/pnpm-lock.yaml', 'infra'],
  ['docs/requirements-dev.txt', 'infra'],
  ['go.sum', 'infra'],
  ['app/build.gradle.kts', 'infra'],
  ['setup.py', 'infra'],
  ['Dockerfile', 'infra'],
  ['docs/guide.md', 'docs'],
  ['src/cart.py', 'api'],
])('a change to %s is one of %s', (path, category) => {
  const map = mapChange(changesOf({ [path]: ['a\n', 'b\n'] }), undefined);
  expect(map.categories_present).toEqual([category]);
});
