import { roleOf } from '../../src/runners/file-roles.js';

const PATHS = {
  test: [
    'src/a.test.tsx',
    'test/a.js',
    'tests/utils/a.spec.ts',
    'pkg/test_a.py',
    'a_test.go',
    'tests/api.rs',
    'core/src/test/java/data/ATest.java',
    'spec/a_spec.rb',
  ],
  snapshot: ['src/__snapshots__/a.test.js.snap', 'a.test.js.snapshot', 'testdata/a.golden'],
  fixture: [
    'conftest.py',
    'src/__mocks__/fs.js',
    'jest.setup.ts',
    'test/helpers.js',
    'test/fixtures/a.js',
    'tests/a.json',
    'pkg/testdata/a.go',
    'src/test/resources/a.txt',
  ],
  runner_config: [
    'web/jest.config.mjs',
    'vitest.workspace.ts',
    '.mocharc.yml',
    'pytest.ini',
    '.config/nextest.toml',
    '.mvn/maven.config',
  ],
  lock: ['web/package-lock.json', 'uv.lock', 'go.sum', 'Cargo.lock'],
  source: [
    'src/latest.js',
    'src/contest.py',
    'src/testing/a.go',
    'src/lib.rs',
    'package.json',
    'pom.xml',
    'src/main/java/Test.java',
  ],
};

test.each(Object.entries(PATHS))('knows a %s by its path', (role, paths) => {
  expect(paths.filter((path) => roleOf(path) !== role)).toEqual([]);
});
