import { chainOf, isWholeChain, namesIn, stringOf } from './expressions.js';
import type { MarkKind } from './language.js';
import { replacedBy } from './mocks.js';
import { isPath, type SourceFile } from './source-file.js';
import type { Node } from './tree.js';

export interface Mark {
  kind: MarkKind;
  node: Node;
}

export function marksIn(file: SourceFile): Mark[] {
  const patterns = Object.entries(file.language.marks) as [MarkKind, RegExp][];
  return spellingsIn(file).flatMap(([node, spellings]) =>
    patterns
      .filter(([, pattern]) => spellings.some((spelling) => pattern.test(spelling)))
      .map(([kind]) => ({ kind, node })),
  );
}

/** Each place where a mark could be, spelled in the ways that the languages' patterns expect. */
function spellingsIn(file: SourceFile): [Node, string[]][] {
  const uses = file.nodes
    .filter((node) => isWholeChain(node) && !/Definition|DefName|PropertyName/.test(node.type))
    .filter((node) => !node.ancestors.some(({ kind }) => kind === 'import'))
    .filter((node) => !callsOwnFunction(node, file))
    .map((node): [Node, string[]] => [node, spellingsOfUse(node, file)]);
  const options = [...file.declarations.keys()]
    .flatMap((node) => node.child('arguments')?.parts ?? [])
    .flatMap((argument) => (argument.type === 'ObjectExpression' ? argument.parts : []))
    .filter((option) => option.parts[1]?.code !== 'false')
    .map((option): [Node, string[]] => [
      option,
      [`${stringOf(option.parts[0]) ?? option.parts[0]?.text ?? ''}:`],
    ]);
  const written = file.writes
    .filter(({ value }) => !value || !/^(require\(|chai\.|\w+\.extend[(<])/.test(value.code))
    .filter(({ node, target }) => !file.ownerOf(node) || !/^(it|test)$/.test(target[0]?.name ?? ''))
    .map(({ node, target }): [Node, string[]] => [node, [`${file.resolve(target)}=`]]);
  const defined = [...file.definitions]
    .filter(([node]) => node.parent?.kind !== 'assignment')
    .filter(
      ([node, name]) =>
        /^(to[A-Z]|asymmetric)/.test(name) || ![node.type, node.parent?.type].includes('Property'),
    )
    .map(([node, name]): [Node, string[]] => [node, [`${name}=`]]);
  const replaced = file
    .ofKind('call')
    .filter((node) => file.language.mock?.test(file.pathOf(node)))
    .map((node): [Node, string[]] => [node, [`${replacedBy(chainOf(node), file)}=`]]);
  const imported = file.ofKind('import').map((node): [Node, string[]] => {
    const local =
      file.language.importsOf(node)?.filter(({ module }) => module.startsWith('.')) ?? [];
    return [
      node,
      local.flatMap(({ name }) => (/^(expect|assert)$/.test(name) ? [`${name}=`] : [])),
    ];
  });
  return [...uses, ...imported, ...options, ...written, ...defined, ...replaced];
}

/** A project's own `fit()` or `pending()` is not the runner's, unless it declares a test. */
function callsOwnFunction(node: Node, file: SourceFile): boolean {
  if (node.kind !== 'call' || file.declarations.get(node)?.body.kind === 'function') return false;
  const [first, ...rest] = chainOf(node);
  return rest.length === 0 && isPath(file.importOf(first?.name)?.module ?? '');
}

function spellingsOfUse(node: Node, file: SourceFile): string[] {
  const links = chainOf(node);
  const path = file.resolve(links);
  const first = links.at(-1)?.args?.[0];
  const spellings = [path, `${path}<${stringOf(first) ?? first?.code ?? ''}>`];
  if (node.kind === 'decorator') spellings.push(`@${node.code.replace(/^@/, '')}`);
  if (!/skip|todo/i.test(path)) return spellings;
  // The runner's context is whatever the test calls its first parameter.
  const test = file.ownerOf(node);
  const context = test && file.declarations.get(test)?.body.child('parameters')?.parts[0];
  if (!context || !namesIn(context).includes(links[0]?.name ?? '')) return spellings;
  return [...spellings, `<context>.${context.kind === 'name' ? path.replace(/^\w+\./, '') : path}`];
}
