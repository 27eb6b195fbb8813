import type { Node } from './tree.js';

/** One step of `a.b(c)[d]`. */
export interface Link {
  name: string;
  /** Set when the step is a call. */
  args?: Node[];
  /** What stands there in place of a name: a computed key, or the expression that starts the chain. */
  value?: Node;
}

export function unwrapped(node: Node): Node {
  const inner = node.kind === 'wrapper' ? node.parts[0] : undefined;
  return inner ? unwrapped(inner) : node;
}

export function isChain({ kind }: Node): boolean {
  return kind === 'name' || kind === 'member' || kind === 'call' || kind === 'decorator';
}

/** Whether the node is a whole chain, and not the start of a longer one. */
export function isWholeChain(node: Node): boolean {
  const { parent } = node;
  if (!isChain(node)) return false;
  if (!parent || !isChain(parent)) return true;
  return parent.has('[') && parent.kind === 'member' && parent.parts[0] !== node;
}

export function chainOf(outer: Node): Link[] {
  const node = unwrapped(outer);
  if (node.kind === 'name') return [{ name: node.text }];
  if (!isChain(node)) return [{ name: '', value: node }];
  let links: Link[] = [];
  for (const part of node.parts) {
    const last = links.at(-1);
    if (part.type.startsWith('TypeArg')) continue;
    if (!last) links = chainOf(part);
    else if (part.kind === 'arguments' || (node.kind === 'call' && part.kind === 'string')) {
      const args = part.kind === 'string' ? [part] : argumentsOf(part);
      if (last.args) links.push({ name: '', args });
      else last.args = args;
    } else if (node.has('[') || part.has('[')) links.push(keyOf(part));
    else links.push(...chainOf(part));
  }
  return links;
}

function keyOf(subscript: Node): Link {
  const value = subscript.type === 'Subscript' ? (subscript.parts[0] ?? subscript) : subscript;
  const name = subscript.has(':') ? undefined : stringOf(value);
  return name === undefined ? { name: '[]', value: subscript } : { name };
}

/** The values, without the keywords that name some of them. */
function argumentsOf(list: Node): Node[] {
  const keywords = new Set(list.children.filter((_, i) => list.children[i + 1]?.text === '='));
  return list.parts.filter((part) => !keywords.has(part));
}

export function keywordOf(argument: Node): string | undefined {
  const siblings = argument.parent?.children ?? [];
  const index = siblings.indexOf(argument);
  return siblings[index - 1]?.text === '=' ? siblings[index - 2]?.text : undefined;
}

/** `expect().not.toBe()` */
export function spell(links: readonly Link[]): string {
  return links.map(({ name, args }) => (args ? `${name}()` : name)).join('.');
}

/** The text of a string literal, or of literals that are added together. */
export function stringOf(outer: Node | undefined): string | undefined {
  const node = outer && unwrapped(outer);
  if (node?.kind === 'string') return node.text.replace(/^\w*("""|'''|["'`])([^]*)\1$/, '$2');
  if (node?.kind !== 'binary' || operatorOf(node) !== '+') return undefined;
  const pieces = node.parts.map(stringOf);
  return pieces.includes(undefined) ? undefined : pieces.join('');
}

export function operatorOf(node: Node): string {
  const parts = new Set(node.parts);
  return node.children.flatMap((child) => (parts.has(child) ? [] : [child.text])).join(' ');
}

/** The name of a function or class: its own, or that of the variable or property that holds it. */
export function nameOf(definition: Node): string | undefined {
  const { parent } = definition;
  const own = definition.children.find(({ kind, type }) => kind === 'name' && type !== 'TypeName');
  if (own && !/Lambda|Arrow|Closure/.test(definition.type)) return own.text;
  const isHeld = parent?.kind === 'assignment' || parent?.type === 'Property';
  const holder = isHeld ? parent.parts[0] : undefined;
  return holder && holder !== definition ? chainOf(holder).at(-1)?.name : undefined;
}

/** Decorators, annotations and attributes. */
export function decoratorsOf(definition: Node): Node[] {
  const modifiers = definition.children.find(({ type }) => type === 'Modifiers');
  const holder = modifiers ?? (isDecorated(definition.parent) ? definition.parent : undefined);
  return (holder?.children ?? [])
    .flatMap((child) => (child.type === 'Attribute' ? child.parts : [child]))
    .filter(({ kind }) => kind === 'decorator');
}

function isDecorated(node: Node | undefined): boolean {
  return node?.type === 'DecoratedStatement' || node?.type === 'AttributeItem';
}

/** The statement that holds the node, with its decorators. */
export function statementOf(node: Node): Node {
  return [node, ...node.ancestors].find(({ parent }) => parent?.kind === 'block') ?? node;
}

/** The nodes of a function, without those of the functions inside it. */
export function ownNodesOf(definition: Node): Node[] {
  return definition.walk(({ kind }) => kind !== 'function');
}

export function resultsOf(definition: Node): Node[] {
  const body = definition.parts.at(-1);
  if (body?.kind !== 'block') return body ? [body] : [];
  const returned = ownNodesOf(definition).filter(({ kind }) => kind === 'return');
  // In Rust a block ends with its value.
  const tail = definition.type === 'FunctionItem' ? body.parts.slice(-1) : [];
  return [...returned, ...tail.filter((last) => !last.has(';'))].flatMap(({ parts }) => parts);
}

export function namesIn(node: Node): string[] {
  return node.walk().flatMap(({ kind, text }) => (kind === 'name' ? [text] : []));
}
