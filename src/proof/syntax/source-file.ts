import { decodeText } from '../../formats/documents.js';
import { groupedBy } from '../collections.js';
import { chainOf, nameOf, namesIn, spell, unwrapped, type Link } from './expressions.js';
import type { Declaration, Import, Language } from './language.js';
import { go } from './languages/go.js';
import { java } from './languages/java.js';
import { javascript } from './languages/javascript.js';
import { python } from './languages/python.js';
import { rust } from './languages/rust.js';
import { LIMITS } from './limits.js';
import { parseTree, type Node, type Tree } from './tree.js';

const LANGUAGES = [javascript, python, go, rust, java];

/** An assignment, update or deletion. */
export interface Write {
  node: Node;
  /** `result`, or `result.total`. */
  target: Link[];
  value?: Node;
}

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ files }) => files.test(path));
}

/** Whether an import names a file, as against a package. */
export function isPath(module: string): boolean {
  return /[/]|^\./.test(module);
}

/** A file's text, whatever editor saved it. */
export function textOf(content: Buffer | undefined): string {
  return content ? decodeText(content).replaceAll('\r\n', '\n') : '';
}

/** A parsed file, with what its names stand for. */
export class SourceFile {
  readonly root: Node;
  readonly comments: Node[];
  readonly nodes: Node[];
  readonly imports: Import[];
  readonly declarations = new Map<Node, Declaration>();
  /** Named functions and classes. */
  readonly definitions = new Map<Node, string>();
  readonly writes: Write[];
  private readonly namesakes: Map<string | undefined, Node[]>;
  private readonly owners = new Map<Node, Node | undefined>();

  private constructor(
    readonly path: string,
    readonly text: string,
    readonly language: Language,
    tree: Tree,
  ) {
    ({ root: this.root, comments: this.comments } = tree);
    this.nodes = this.root.walk();
    this.imports = this.ofKind('import').flatMap((node) => language.importsOf(node) ?? []);
    this.writes = this.ofKind('assignment').flatMap(writesOf);
    for (const node of this.nodes) {
      const declaration = language.declarationOf(node, this.pathOf);
      if (declaration) this.declarations.set(node, declaration);
      const name = node.kind === 'function' || node.kind === 'class' ? nameOf(node) : undefined;
      if (name) this.definitions.set(node, name);
    }
    this.namesakes = groupedBy(this.definitions.keys(), (node) => this.definitions.get(node));
  }

  /** Nothing for a language that has no table, or a file past the limits. */
  static of({ path, content }: { path: string; content: Buffer }): SourceFile | undefined {
    const language = languageOf(path);
    if (!language || content.length > LIMITS.kibibytes * 1024) return undefined;
    const known = parsed.get(content);
    if (known?.path === path) return known.file;
    const text = textOf(content);
    const tree = parseTree(text, path, language);
    const file = tree && new SourceFile(path, text, language, tree);
    parsed.set(content, { path, file });
    return file;
  }

  definitionsOf(name: string | undefined): Node[] {
    return this.namesakes.get(name) ?? [];
  }

  ofKind(kind: Node['kind']): Node[] {
    return this.nodes.filter((node) => node.kind === kind);
  }

  importOf(name: string | undefined): Import | undefined {
    return name ? this.imports.findLast((entry) => entry.name === name) : undefined;
  }

  /** A chain as its library spells it, whatever name it was imported under. */
  readonly pathOf = (node: Node): string => this.resolve(chainOf(node));

  resolve([first, ...rest]: readonly Link[]): string {
    if (!first) return '';
    const { module, member } = this.importOf(first.name) ?? { module: first.name };
    // A path to a file says nothing of what the name means.
    const prefix = isPath(module) ? '' : module;
    const name = [prefix, member].filter(Boolean).join('.') || first.name;
    return spell([{ ...first, name }, ...rest]);
  }

  /** The test or named function whose code this is. */
  ownerOf(node: Node): Node | undefined {
    if (this.owners.has(node)) return this.owners.get(node);
    const { ancestors } = node;
    const owner =
      ancestors.find((outer) => this.declarations.get(outer)?.kind === 'test') ??
      ancestors.findLast((outer) => outer.kind === 'function' && this.definitions.has(outer));
    this.owners.set(node, owner);
    return owner;
  }

  lineOf(node: Node): number {
    return this.text.slice(0, node.from).split('\n').length;
  }
}

/** Several rules read each version of a file. */
const parsed = new WeakMap<Buffer, { path: string; file: SourceFile | undefined }>();

function writesOf(node: Node): Write[] {
  const { children } = node;
  const parts = new Set(
    node.parts.filter(({ type }) => !/Type/.test(type) || type === 'TypedLiteral'),
  );
  const isSign = (child: Node): boolean => !parts.has(child) && /^\W*=$/.test(child.text);
  const sign = children.findIndex(isSign);
  const isTarget = (index: number): boolean =>
    node.type === 'VariableDeclaration'
      ? children[index - 1]?.text !== '='
      : sign < 0 || index < sign;
  // From the right, so that each target meets the value after the nearest sign.
  const assigned: [Node, Node | undefined][] = [];
  let next: Node | undefined;
  let value: Node | undefined;
  for (const [index, child] of [...children.entries()].reverse()) {
    if (isSign(child)) value = next;
    if (!parts.has(child)) continue;
    next = child;
    // `let total;` declares, and writes nothing.
    if (isTarget(index) && (value ?? !/Declarat|Spec/.test(node.type)))
      assigned.push([child, value]);
  }
  return assigned
    .reverse()
    .flatMap(([child, value]) => targetsIn(child).map((target) => ({ node, target, value })));
}

function targetsIn(left: Node): Link[][] {
  if (left.kind === 'unary') return left.parts.map(unwrapped).flatMap(targetsIn);
  const isPattern = chainOf(left)[0]?.value === left;
  return isPattern ? namesIn(left).map((name) => [{ name }]) : [chainOf(left)];
}
