import { remembered } from '../collections.js';
import { ownNodesOf } from './expressions.js';
import type { Node } from './tree.js';

/** A `return`, `done()`, `break` or `continue`, and the stretch of code that it can keep from running. */
interface Exit {
  node: Node;
  from: number;
  to: number;
}

const known = new WeakMap<Node, Exit[]>();

/** Each way out that could be taken before the node runs, or before it runs again. */
export function exitsBefore(node: Node): Node[] {
  return node.ancestors
    .filter(({ kind }) => kind === 'function')
    .flatMap(exitsOf)
    .filter(({ from, to }) => from <= node.from && node.to <= to)
    .map((exit) => exit.node)
    .filter((exit) => !exit.contains(node) && !node.contains(exit));
}

export function conditionOf(exit: Node): Node[] {
  return exit.ancestors.find(({ kind }) => kind === 'branch')?.parts.slice(0, 1) ?? [];
}

function exitsOf(definition: Node): Exit[] {
  return remembered(known, definition, () =>
    ownNodesOf(definition).flatMap((node) => exitAt(node, definition) ?? []),
  );
}

function exitAt(node: Node, definition: Node): Exit | undefined {
  const { kind } = node;
  if (kind === 'call' && node.text.startsWith('done') && node.code === 'done()')
    return { node, from: node.to, to: definition.to };
  if (kind !== 'return' && kind !== 'jump') return undefined;
  const around = node.ancestors.filter((outer) => definition.contains(outer));
  const target = around.find(
    (outer) => outer.kind === 'loop' || (kind === 'jump' && outer.type.startsWith('Switch')),
  );
  // To leave a loop is to skip its later rounds, and so what stands above the exit too.
  const endsLoop = target?.kind === 'loop' && /^(break|return)/.test(node.text);
  return {
    node,
    from: endsLoop ? target.from : node.to,
    to: kind === 'jump' && target ? target.to : definition.to,
  };
}
