import type { SyntaxNode, Tree as Syntax } from '@lezer/common';
import type { Kind, Language } from './language.js';
import { LIMITS } from './limits.js';

const PUNCTUATION = /^([^A-Z]|$|(\w*Op|Equals|Arrow|At|Spread|Star|Interpolation(Start|End))$)/;

/** A syntax node without comments or layout. */
export class Node {
  kind: Kind | undefined;
  readonly children: Node[] = [];
  /** The children that are neither punctuation nor keywords. */
  readonly parts: Node[] = [];
  private spelled: string | undefined;

  constructor(
    readonly type: string,
    readonly from: number,
    readonly to: number,
    private readonly source: string,
    public parent?: Node,
  ) {}

  get text(): string {
    return this.source.slice(this.from, this.to);
  }

  /** The same for any two spellings that differ in comments, layout or quotes alone. */
  get code(): string {
    return (this.spelled ??= this.codeWithout(() => false));
  }

  add(child: Node): void {
    child.parent = this;
    this.children.push(child);
    if (child.kind ?? !PUNCTUATION.test(child.type)) this.parts.push(child);
  }

  /** A node of the same type, made of other children. */
  withChildren(children: readonly Node[]): Node {
    const [from, to] = [children[0]?.from ?? this.from, children.at(-1)?.to ?? this.to];
    const node = new Node(this.type, from, to, this.source, this.parent);
    node.kind = this.kind;
    for (const child of children) node.add(child);
    return node;
  }

  /** Nearest first. */
  get ancestors(): Node[] {
    const found: Node[] = [];
    for (let node = this.parent; node; node = node.parent) found.push(node);
    return found;
  }

  /** Itself and all below it, in source order, except below the nodes that `enters` turns down. */
  walk(enters: (node: Node) => boolean = () => true): Node[] {
    const found: Node[] = [];
    const pending: Node[] = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      found.push(node);
      if (node !== this && !enters(node)) continue;
      for (const child of node.children.toReversed()) pending.push(child);
    }
    return found;
  }

  child(kind: Kind): Node | undefined {
    return this.children.find((child) => child.kind === kind);
  }

  has(token: string): boolean {
    return this.children.some((child) => child.children.length === 0 && child.text === token);
  }

  contains(other: Node): boolean {
    return this.from <= other.from && other.to <= this.to;
  }

  codeWithout(omits: (node: Node) => boolean): string {
    const tokens = this.tokens(omits);
    return tokens
      .filter((token, index) => token !== ',' || !/^[)\]}]$/.test(tokens[index + 1] ?? ''))
      .map((token, index, kept) =>
        /^\w/.test(token) && /\w/.test(kept[index - 1]?.at(-1) ?? '') ? ` ${token}` : token,
      )
      .join('');
  }

  private tokens(omits: (node: Node) => boolean, found: string[] = []): string[] {
    if (omits(this)) return found;
    // Where indentation makes the block, its end must show all the same.
    const isIndented = this.kind === 'block' && this.children[0]?.text === ':';
    if (this.kind === 'string') found.push(this.text.replace(/^(\w*)'([^]*)'$/, '$1"$2"'));
    else if (this.children.length === 0 && this.parent && this.text !== ';') found.push(this.text);
    else for (const child of this.children) child.tokens(omits, found);
    if (isIndented) found.push('}');
    // The last comma of `(a,)` is no layout: it makes the tuple.
    if (this.type === 'TupleExpression' && this.parts.length === 1) found.splice(-1, 0, ',');
    return found;
  }
}

export interface Tree {
  root: Node;
  comments: Node[];
}

/** Nothing for code past the limits. */
export function parseTree(text: string, path: string, language: Language): Tree | undefined {
  const parsed = language.parse(text, path);
  if (nestingOf(parsed) > LIMITS.nesting) return undefined;
  const kinds = new Map(
    Object.entries(language.kinds).flatMap(([kind, types]) =>
      types.split(' ').map((type) => [type, kind as Kind] as const),
    ),
  );
  const comments: Node[] = [];

  function convert(syntax: SyntaxNode, parent?: Node): Node {
    const node = new Node(syntax.name, syntax.from, syntax.to, text, parent);
    let end = syntax.from;
    // A grammar leaves some tokens out of its tree.
    const addGap = (to: number): void => {
      const gap = text.slice(end, to);
      const token = gap.trim();
      if (token === '' || token === '\\') return;
      const from = end + gap.indexOf(token);
      node.add(new Node('', from, from + token.length, text, node));
    };
    for (let child = syntax.firstChild; child; child = child.nextSibling) {
      addGap(child.from);
      const converted = convert(child, node);
      if (isComment(converted)) comments.push(converted);
      else if (child.to > child.from) node.add(converted);
      end = Math.max(end, child.to);
    }
    if (syntax.firstChild) addGap(syntax.to);
    node.kind = parent ? (language.refine?.(node) ?? kinds.get(node.type)) : 'block';
    return language.regroup?.(node) ?? node;
  }

  const root = convert(parsed.topNode);
  const isLong = ({ kind, parts }: Node): boolean =>
    kind === 'block' && parts.length > LIMITS.statements;
  return root.walk().some(isLong) ? undefined : { root, comments };
}

function nestingOf(syntax: Syntax): number {
  let [depth, deepest] = [0, 0];
  syntax.iterate({
    enter: () => {
      deepest = Math.max(deepest, ++depth);
    },
    leave: () => {
      depth--;
    },
  });
  return deepest;
}

/** A docstring counts as one. */
function isComment({ type, children, text }: Node): boolean {
  if (type.endsWith('Comment')) return true;
  const isString = children.length === 1 && children[0]?.kind === 'string';
  return type === 'ExpressionStatement' && isString && /^r?("""|''')/.test(text);
}
