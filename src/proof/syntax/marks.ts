import { chainOf, isWholeChain, namesIn, stringOf, type Link } from './expressions.js';
import type { MarkKind } from './language.js';
import type { SourceFile } from './source-file.js';
import type { Node } from './tree.js';

export interface Mark {
  kind: MarkKind;
  node: Node;
}

/** Something that test code puts in the place of real code. */
export interface Mock {
  node: Node;
  /** The last part of the module's path, when all of it is replaced. */
  module?: string;
  /** The function, class or value that is replaced. */
  member?: string;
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

export function mocksIn(file: SourceFile): Mock[] {
  const called = file.ofKind('call').flatMap((node) => {
    const links = chainOf(node);
    return links.at(-1)?.args && isMock(links, file) ? mocksOfCall(node, links, file) : [];
  });
  const decorated = file.ofKind('decorator').filter((node) => isMock(chainOf(node), file));
  const assigned = file.writes.flatMap(({ node, target, value }): Mock[] => {
    const [first, ...rest] = target;
    const last = rest.at(-1)?.name;
    if (/^(sys\.modules|require\.cache)\./.test(file.resolve(target))) {
      return [{ node, module: moduleName(/"(.*?)"/.exec(node.code)?.[1] ?? '') }];
    }
    const isShared =
      file.importOf(first?.name) ?? /^(require|global|globalThis|globals)$/.test(first?.name ?? '');
    const isFunction =
      value?.kind === 'function' || /\b(fn|\w*Mock|stub)\(/.test(value?.code ?? '');
    return last && (isShared || isFunction) ? [{ node, member: last }] : [];
  });
  return [
    ...called,
    ...decorated.flatMap((node) => mocksOfCall(node, chainOf(node), file)),
    ...assigned,
  ];
}

function isMock(links: Link[], file: SourceFile): boolean {
  const match = file.language.mock?.exec(file.resolve(links));
  return match ? links.filter(({ args }) => args).length === 1 : false;
}

function mocksOfCall(node: Node, links: Link[], file: SourceFile): Mock[] {
  const { name = '', args: [first, second] = [] } = links.at(-1) ?? {};
  if (!first) return [];
  // Tests build their own data with `Object.assign` too.
  if (links[0]?.name === 'Object' && !file.importOf(chainOf(first)[0]?.name)) return [];
  const text = stringOf(first);
  const specifier = text ?? stringOf(first.walk().findLast(({ kind }) => kind === 'string'));
  if (specifier !== undefined && /mock|module/i.test(name))
    return [{ node, module: moduleName(specifier) }];
  if (/sys\.modules/.test(node.code)) {
    return [{ node, module: moduleName(/"(?!sys\.modules)([\w.]+)"/.exec(node.code)?.[1] ?? '') }];
  }
  if (text === undefined && second && stringOf(second) === undefined) {
    return namesIn(second).map((member) => ({ node, member }));
  }
  return [
    {
      node,
      member: replacedBy(links, file)
        .replace(/\.class$/, '')
        .split('.')
        .at(-1),
    },
  ];
}

/** `patch("a.b")` and `setattr(a, "b", …)` both replace `a.b`. */
function replacedBy(links: Link[], file: SourceFile): string {
  const [first, second] = links.at(-1)?.args ?? [];
  if (!first) return '';
  const owner = first.code.endsWith('.class') ? first.code : file.pathOf(first);
  return stringOf(first) ?? [owner, stringOf(second)].filter(Boolean).join('.');
}

/** `cart` for `../src/cart.js`, `shop.cart` and `shop/cart/__init__.py`. */
export function moduleName(path: string): string {
  const bare = path.replace(/\.([cm]?[jt]sx?|py|json)$/, '').replace(/\/(index|__init__)$/, '');
  return (bare.includes('/') ? bare.split('/') : bare.split('.')).at(-1) ?? '';
}
