import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString } from 'mdast-util-to-string';
import { globSync } from 'tinyglobby';
import { PROJECT_ROOT } from '../support/environment.js';

const read = (path: string) => readFileSync(join(PROJECT_ROOT, path), 'utf8');
const files = (...globs: string[]) => globSync(globs, { cwd: PROJECT_ROOT });

function nodesOf(markdown: string, type: string) {
  const descend = (node) => [node, ...(node.children ?? []).flatMap(descend)];
  return descend(fromMarkdown(markdown)).filter((node) => node.type === type);
}

/** As GitHub makes them from headings. */
function anchorsOf(page: string) {
  return nodesOf(read(page), 'heading').map((heading) =>
    toString(heading)
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page: string, url: string) {
  const [path, anchor] = url.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(PROJECT_ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test('every link within the manual leads to a file, and to a heading in it', () => {
  const links = files('README.md', 'docs/*.md').flatMap((page) =>
    nodesOf(read(page), 'link').map(({ url }) => ({ page, url })),
  );
  const local = links.filter(({ url }) => !URL.canParse(url));

  expect(local).not.toEqual([]);
  expect(local.filter(({ page, url }) => !leadsSomewhere(page, url))).toEqual([]);
});

test("the errors that troubleshooting quotes are in the program's own words", () => {
  const source = files('src/**/*.ts').map(read).join('\n');
  const [, errors] = read('docs/troubleshooting.md').split('\n## ');
  const firstColumn = errors.match(/^\|[^|]+/gm).join('\n');
  const phrases = nodesOf(firstColumn, 'inlineCode').flatMap(({ value }) => value.split('…'));

  expect(phrases).not.toEqual([]);
  expect(phrases.filter((phrase) => !source.includes(phrase.trim()))).toEqual([]);
});
