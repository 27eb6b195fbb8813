import { operatorOf } from '../expressions.js';
import type { Node } from '../tree.js';

/** Loosest first, as Go's specification has them. */
const BINARY = ['||', '&&', '== != < <= > >=', '+ - | ^', '* / % << >> & &^'];
const POSTFIX = /^(SelectorExpr|IndexExpr|SliceExpr|TypeAssertion|CallExpr)$/;

/**
 * The Go grammar binds calls and members loosest of all: it reads `got != c.want` as
 * `(got != c).want`. Where a node starts with one that binds looser, the two change places.
 */
export function regroup(node: Node): Node {
  const [head, ...rest] = node.children;
  const operand = head?.children.at(-1);
  const [own, heads] = [tightnessOf(node), head && tightnessOf(head)];
  if (!head || !operand || own === undefined || heads === undefined || heads >= own) return node;
  const inner = regroup(node.withChildren([operand, ...rest]));
  return head.withChildren([...head.children.slice(0, -1), inner]);
}

function tightnessOf(node: Node): number | undefined {
  if (node.kind === 'binary')
    return BINARY.findIndex((level) => level.split(' ').includes(operatorOf(node)));
  if (node.kind === 'unary') return BINARY.length;
  return POSTFIX.test(node.type) ? BINARY.length + 1 : undefined;
}
