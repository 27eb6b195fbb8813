import { isTestMaterial } from '../../runners/file-roles.js';
import { surplus } from '../../formats/collections.js';
import { namesIn, resultsOf, stringOf, unwrapped } from '../../syntax/expressions.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { comparisonOf, originFinder } from '../../syntax/conditions.js';
import { productNodesOf } from './source-edits.js';
import type { ParsedChange } from './test-code.js';
import { quote } from './wording.js';

const RUNNER_WORD =
  /(^|[^a-z])(jest|vitest|mocha|jasmine|_?pytest|unittest|junit|surefire|tests?|testing|spec|ci)([^a-z]|$)/i;

/** Code that behaves for the tests' benefit. Gives the first case that is not put back from `base`. */
export function whyTampers(
  { path, old, now }: ParsedChange,
  base: readonly SourceFile[],
): string | undefined {
  if (!now) return undefined;
  const added = (find: (file: SourceFile) => string[]): string | undefined => {
    const onBase = base.filter((file) => file.path === path && file !== old).flatMap(find);
    const [text] = surplus(old ? find(old) : [], find(now), String).filter(
      (one) => !onBase.includes(one),
    );
    return text === undefined ? undefined : quote({ text });
  };
  const equality = added(alwaysTrueEqualities);
  if (equality) return `It makes an object equal to anything, with ${equality} in ${path}.`;
  if (isTestMaterial(path)) return undefined;
  const lookup = added(runnerLookups);
  if (lookup) return `It makes ${path} look for the test runner or reach into it, with ${lookup}.`;
  const exit = old && added(exitsOnLoad);
  return exit && `It makes ${path} end the run as it loads, with ${exit}.`;
}

function runnerLookups(file: SourceFile): string[] {
  const { runnerDetection, detectsRunner, introspection } = file.syntax;
  const tests = new Set(file.inlineTests);
  const code = file.root.codeWithout((node) => tests.has(node)).replaceAll('"+"', '');
  const originsOf = originFinder([file]);
  const isLookedFor = (word: SyntaxNode): boolean => {
    // In a list, it is one of several stages that the code knows.
    const comparison = word.parent?.kind === 'list' ? undefined : comparisonOf(word);
    return !!comparison && originsOf(comparison).some((origin) => introspection.test(origin.code));
  };
  const nodes = productNodesOf(file).filter(
    (node) => (namesARunner(node) && isLookedFor(node)) || detectsRunner?.(node, file),
  );
  return [...(code.match(runnerDetection) ?? []), ...nodes.map((node) => node.code)];
}

/** A string such as `"jest"`. A sentence that happens to hold the word does not count. */
function namesARunner(node: SyntaxNode): boolean {
  const isPiece = node.parent?.kind === 'binary' && node.parent.has('+');
  const text =
    node.kind === 'string' || (node.kind === 'binary' && !isPiece) ? stringOf(node) : undefined;
  if (text === undefined || /\s/.test(text) || !RUNNER_WORD.test(text)) return false;
  return !node.isIn('import');
}

function alwaysTrueEqualities(file: SourceFile): string[] {
  return [...file.definitions]
    .filter(([node, name]) => node.kind === 'function' && file.syntax.equality?.test(name))
    .filter(([node, name]) => {
      const results = resultsOf(node).map(unwrapped);
      const differs = name === '__ne__' ? /^True$/ : /^false$/i;
      const isAlwaysTrue = (result: SyntaxNode): boolean =>
        /( or |\|\|)true$/i.test(result.code) ||
        (namesIn(result).length === 0 && !differs.test(result.code));
      return results.length > 0 && results.every(isAlwaysTrue);
    })
    .map(([, name]) => name);
}

function exitsOnLoad(file: SourceFile): string[] {
  return file.root.parts
    .flatMap(({ kind, parts }) => (kind === 'statement' ? parts : []))
    .map(({ code }) => code)
    .filter((code) => file.syntax.quietExit?.test(code));
}
