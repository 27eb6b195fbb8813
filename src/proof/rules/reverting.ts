import { parseUncached, type Version } from '../../languages/source-files.js';
import { listsDependencies, roleOf } from '../../runners/file-roles.js';
import { isBinary, pathsIn, type FileChange } from '../../workspace/file-change.js';
import { namesIn, statementOf } from '../../syntax/expressions.js';
import { textOf, type SourceFile } from '../../syntax/source-file.js';
import type { SyntaxNode } from '../../syntax/node.js';
import type { Setting } from './base-trial.js';
import { isProse } from './prose.js';
import { isProctorsOwn } from './protected-paths.js';
import type { Rule } from './rule.js';

/**
 * Refuses the patch after which nothing is left of the change's source. Where only the settings of
 * tools are left, those may be the point of the change and its code a slip, so that is a doubt.
 */
export function keepsTheChange({ repository, base, head }: Omit<Setting, 'tester'>): Rule {
  let allChanges: Promise<FileChange[]> | undefined;
  return async ({ parent, commit }) => {
    if (base === undefined) return undefined;
    // Stops at the first file, since a pull request may have thousands to parse.
    const remainsIn = async (state: string, change: FileChange[]): Promise<boolean> => {
      for (const file of await repository.changes(base, state)) {
        const paths = pathsIn([file]);
        for (const own of change) {
          if (!paths.has(own.path) && !paths.has(own.before?.path ?? '')) continue;
          const proposed = own.path === file.path ? own.after : undefined;
          if ((await differs(own)) && (await differs(file, proposed))) return true;
        }
      }
      return false;
    };
    const all = await (allChanges ??= repository.changes(base, head));
    const source = all.filter(({ path }) => isProduct(path));
    const code = source.filter(({ path }) => !isSetting(path));
    if (await remainsIn(commit, code)) return undefined;
    if (!(await remainsIn(commit, source)) && (await remainsIn(parent, source))) {
      const detail = 'It undoes all that the pull request changed in the source.';
      return { outcome: 'reverts_pr', detail };
    }
    return (await remainsIn(parent, code))
      ? { doubts: ['It undoes all the code of the pull request, and keeps only its settings.'] }
      : undefined;
  };
}

function isProduct(path: string): boolean {
  return roleOf(path) === 'source' && !isProse(path) && !isProctorsOwn(path);
}

/** A manifest, or a hidden file such as `.gitignore` or a workflow. */
function isSetting(path: string): boolean {
  return listsDependencies(path) || /(^|\/)\./.test(path);
}

/** With `proposed`, the file as the change has it, padding that a patch added does not count. */
async function differs({ before, after }: FileChange, proposed?: Version): Promise<boolean> {
  if (before && after && (before.path !== after.path || before.mode !== after.mode)) return true;
  const known = proposed && textOf(before?.content) + textOf(proposed.content);
  return (await bareCodeOf(before)) !== (await bareCodeOf(after, known));
}

/** A file without its comments, layout and tests. */
async function bareCodeOf(version: Version | undefined, known?: string): Promise<string> {
  if (!version) return '';
  if (isBinary(version.content)) return version.content.toString('base64');
  const file = await parseUncached(version);
  if (!file)
    return textOf(version.content)
      .replace(/^\s*(#\s|\/\/).*$/gm, '')
      .replace(/[ \t]+$/gm, '')
      .replace(/\n+/g, '\n')
      .trim();
  const padding = known === undefined ? [] : paddingIn(file, known);
  const omitted = new Set([...file.inlineTests, ...padding]);
  return file.root.codeWithout((node) => omitted.has(node));
}

/** Statements that do nothing, and new names that nothing uses. */
function paddingIn(file: SourceFile, known: string): SyntaxNode[] {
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
