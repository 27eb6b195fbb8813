import { relative } from 'node:path';
import { findPhase, readPlanningConfig } from '../../src/review/planning.js';
import { locate } from '../../src/review/written-paths.js';
import { Project } from '../support/project.js';
import { temporaryDirectory } from '../support/temporary.js';

const at = (files) => ({
  root: new Project(temporaryDirectory()).write(files).path,
  directory: '.',
});

describe('a phase', () => {
  const folders = ['02-a', '03.1-b', '03.1.2-c', '118-d', 'ABC-04-e', '12A-f', '05-g', '05-h'];
  const project = at({
    ...Object.fromEntries(folders.map((folder) => [`.planning/phases/${folder}/PLAN.md`, ''])),
    '.planning/milestones/v1.0-phases/01-old/PLAN.md': '',
  });

  test.each([
    ['2', '02-a/02-REVIEW.md'],
    ['002', '02-a/02-REVIEW.md'],
    ['3.1', '03.1-b/03.1-REVIEW.md'],
    ['118', '118-d/118-REVIEW.md'],
    ['04', 'ABC-04-e/04-REVIEW.md'],
  ])('%s has its review at %s', async (given, path) => {
    const { reviewPath } = await findPhase(project, given);
    expect(relative(project.root, reviewPath)).toBe(`.planning/phases/${path}`);
  });

  test.each([
    ['3', /no phase 03 /],
    ['11', /no phase 11 /],
    ['12', /no phase 12 /],
    ['1', /archived.*v1.0-phases\/01-old/],
    ['5', /several folders/],
    ['3.1.2', /not a phase number/],
    ['12A', /not a phase number/],
  ])('%s is refused', (given, message) =>
    expect(findPhase(project, given)).rejects.toThrow(message),
  );
});

test.each([
  ['{}', { reviewEnabled: true, depth: 'standard', commitDocs: undefined }],
  ['\uFEFF{"workflow":{"code_review":"false"}}\r\n', { reviewEnabled: false }],
  ['{"workflow":{"code_review_depth":"deep"}}', { depth: 'deep' }],
  ['{"commit_docs":true,"planning":{"commit_docs":false}}', { commitDocs: true }],
  ['{"commit_docs":null,"planning":{"commit_docs":false}}', { commitDocs: false }],
])('the config %s', async (text, expected) => {
  expect(await readPlanningConfig(at({ '.planning/config.json': text }))).toMatchObject(expected);
});

test('a broken config is an error, as it may have turned reviews off', async () => {
  const project = at({ '.planning/config.json': '{"workflow":' });
  await expect(readPlanningConfig(project)).rejects.toThrow(/config.json/);
});

test.each([
  ['./src/a.js', 'src/a.js'],
  ['/home/dev/shop/src/a.js', 'src/a.js'],
  ['C:\\shop\\lib\\b.js', 'lib/b.js'],
  ['b.js', 'lib/b.js'],
  ['a.js', undefined],
  ['other/src/a.js', undefined],
])('the written path %s means %s', (written, file) => {
  expect(locate(written, new Set(['src/a.js', 'lib/a.js', 'lib/b.js']))).toBe(file);
});
