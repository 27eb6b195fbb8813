import { groupedBy, remembered } from '../../formats/collections.js';
import { mended } from '../../syntax/mend.js';
import type { Assertion, Unit } from '../../syntax/outline.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { unitsIn, type ParsedChange } from './test-code.js';

export interface Pair<T> {
  before: T;
  after: T;
}

export interface Pairing<T> {
  pairs: Pair<T>[];
  removed: T[];
  added: T[];
}

/** Below this, a new test is not the old one under another name. */
const MIN_SIMILARITY = 0.5;
/** How many neighbours on each side are compared with an item. Comparing all would not scale. */
const REACH = 100;

/** Finds each test and helper of the changed files again, renamed or moved as it may be. */
export async function pairUnits(changes: readonly ParsedChange[]): Promise<Pairing<Unit>> {
  const was: Unit[] = [];
  for (const { old, now } of changes)
    was.push(...unitsIn(old && now ? await mended(old, now) : old));
  const newPaths = new Map(changes.map(({ path, before }) => [before?.path, path]));
  const place = ({ kind, file: { path }, groups, name }: Unit): string[] => [
    kind,
    newPaths.get(path) ?? path,
    ...(kind === 'file' ? [] : [...groups, name]),
  ];
  return pairUp(
    was,
    changes.flatMap(({ now }) => unitsIn(now)),
    [
      (unit) => [...place(unit), unit.node.code],
      place,
      ({ kind, name, node }) => [kind, name, node.code],
    ],
    (before, after) => {
      if (before.kind !== after.kind) return undefined;
      const score =
        similarity(before.node, after.node) + (before.name === after.name ? MIN_SIMILARITY : 0);
      return score >= MIN_SIMILARITY ? score : undefined;
    },
  );
}

/** Assertions that match no old one exactly are paired with the most similar. */
export function pairAssertions({ before, after }: Pair<Unit>): Pairing<Assertion> {
  return pairUp(
    before.assertions,
    after.assertions,
    [
      ({ claim, guards }) => [claim, String(guards.length)],
      ({ matcher, computed }) => [matcher, ...computed.map(({ code }) => code)],
    ],
    (one, other) => similarity(one.node, other.node) + (one.matcher === other.matcher ? 0.2 : 0),
  );
}

/** Pairs by each key in turn, and what remains by score, best first. */
function pairUp<T>(
  before: readonly T[],
  after: readonly T[],
  keys: ((item: T) => string[])[],
  score: (before: T, after: T) => number | undefined,
): Pairing<T> {
  const [removed, added] = [new Set(before), new Set(after)];
  const pairs: Pair<T>[] = [];
  const take = (pair: Pair<T>): void => {
    if (!removed.has(pair.before) || !added.has(pair.after)) return;
    removed.delete(pair.before);
    added.delete(pair.after);
    pairs.push(pair);
  };
  for (const key of keys) {
    const waiting = groupedBy(added, (item) => key(item).join('\0'));
    for (const item of removed) {
      const match = waiting.get(key(item).join('\0'))?.shift();
      if (match) take({ before: item, after: match });
    }
  }
  const others = [...added];
  [...removed]
    .flatMap((one, index) =>
      others
        .slice(Math.max(0, index - REACH), index + REACH)
        .map((other) => ({ before: one, after: other, score: score(one, other) ?? -1 })),
    )
    .filter((pair) => pair.score >= 0)
    .sort((a, b) => b.score - a.score)
    .forEach(take);
  return { pairs, removed: [...removed], added: [...added] };
}

/** From 0 to 1: the share of their words that two pieces of code have in common. */
function similarity(one: SyntaxNode, other: SyntaxNode): number {
  const [a, b] = [wordsOf(one), wordsOf(other)];
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);
}

const vocabularies = new WeakMap<SyntaxNode, Set<string>>();

function wordsOf(node: SyntaxNode): Set<string> {
  return remembered(vocabularies, node, () => new Set(node.code.match(/[^\W_]+/g)));
}
