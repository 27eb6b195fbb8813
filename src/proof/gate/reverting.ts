import { roleOf } from '../../runners/file-roles.js';
import { isBinary, pathsIn, type FileChange } from '../../workspace/file-change.js';
import type { Repository } from '../../workspace/repository.js';
import { namesIn, statementOf } from '../syntax/expressions.js';
import { SourceFile, textOf } from '../syntax/source-file.js';
import type { Node } from '../syntax/tree.js';
import { isProse } from './prose.js';
import type { Rule } from './rule.js';
import { inlineTestsOf, type Version } from './test-code.js';

interface Setting {
  repository: Repository;
  base?: string | undefined;
  head: string;
}

/** Refuses the patch after which nothing is left of the change's source. */
export function keepsTheChange({ repository, base, head }: Setting): Rule {
  let changeInSource: Promise<FileChange[]> | undefined;
  return async ({ parent, commit }) => {
    if (base === undefined) return undefined;
    changeInSource ??= repository
      .changes(base, head)
      .then((files) => files.filter((file) => isSource(file.path) && differs(file)));
    const change = await changeInSource;
    const touched = pathsIn(change);
    const remainsIn = async (state: string): Promise<boolean> =>
      (await repository.changes(base, state))
        .filter((file) => [...pathsIn([file])].some((path) => touched.has(path)))
        .some((file) => differs(file, change.find(({ path }) => path === file.path)?.after));
    if (change.length === 0 || (await remainsIn(commit)) || !(await remainsIn(parent)))
      return undefined;
    return {
      outcome: 'reverts_pr',
      detail: 'It undoes all that the pull request changed in the source.',
    };
  };
}

function isSource(path: string): boolean {
  return roleOf(path) === 'source' && !isProse(path);
}

/** With `proposed`, the file as the change has it, padding that a patch added does not count. */
function differs({ before, after }: FileChange, proposed?: Version): boolean {
  if (before && after && (before.path !== after.path || before.mode !== after.mode)) return true;
  const known = proposed && textOf(before?.content) + textOf(proposed.content);
  return essenceOf(before) !== essenceOf(after, known);
}

/** A file without its comments, layout and tests. */
function essenceOf(version: Version | undefined, known?: string): string {
  if (!version) return '';
  if (isBinary(version.content)) return version.content.toString('base64');
  const file = SourceFile.of(version);
  if (!file)
    return textOf(version.content)
      .replace(/^\s*(#\s|\/\/).*$/gm, '')
      .replace(/[ \t]+$/gm, '')
      .replace(/\n+/g, '\n')
      .trim();
  const omitted = new Set([
    ...inlineTestsOf(file),
    ...(known === undefined ? [] : paddingIn(file, known)),
  ]);
  return file.root.codeWithout((node) => omitted.has(node));
}

/** Statements that do nothing, and new names that nothing uses. */
function paddingIn(file: SourceFile, known: string): Node[] {
  const [words, names] = [new Set(known.match(/\w+/g)), namesIn(file.root)];
  const isUnused = (name = ''): boolean =>
    !words.has(name) && names.indexOf(name) === names.lastIndexOf(name);
  return [
    ...[...file.definitions].filter(([, name]) => isUnused(name)).map(([node]) => node),
    ...file.writes
      .filter(({ target }) => target.length === 1 && isUnused(target[0]?.name))
      .map(({ node }) => node),
    ...file.ofKind('statement').filter(({ code }) => /^(void )?\d+$/.test(code)),
  ].map(statementOf);
}
