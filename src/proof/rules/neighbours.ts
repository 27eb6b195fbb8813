import { withItsFile, type TestCase } from '../../runners/test-case.js';
import type { SyntaxNode } from '../../syntax/node.js';
import type { Repository } from '../../workspace/repository.js';
import { failAlike } from '../symptoms.js';
import type { Tester } from '../tester.js';
import { rewritten, withTests } from './base-trial.js';
import type { TestValues } from './test-values.js';

export interface Trees {
  base: string;
  /** The tree on which the test fails. */
  head: string;
  patched: string;
}

/**
 * `departs`: with an input changed from `input` to `neighbour`, the patched code does not do as the
 * base does. `follows`: it does, where the head did not. Nothing when the runs cannot tell.
 */
export type Comparison = { is: 'departs'; input: string; neighbour: string } | { is: 'follows' };

/** An input of the test to vary. */
export interface Input {
  value: string;
  /** The patch looks for this value, so a test that still passes with another says something. */
  isLookedFor: boolean;
  /** The patch may look at one end of it alone, so the other end shows nothing. */
  isMatchedInPart?: boolean;
}

/**
 * Runs a test with one input changed a little. Its expected value is stale then, so it mostly
 * fails, and its message shows what the code gave. Where the test passes on the base, the base
 * shows what that should be.
 */
export class Neighbours {
  constructor(
    private readonly environment: {
      repository: Repository;
      tester: Pick<Tester, 'suite' | 'rerun'>;
    },
    private readonly trees: Trees,
    private readonly test: TestCase,
    private readonly values: TestValues,
  ) {}

  async compare(inputs: readonly Input[]): Promise<Comparison | undefined> {
    if (inputs.length === 0) return undefined;
    if ((await this.run('base', this.values.file.text))?.status !== 'pass') return undefined;
    let comparison: Comparison | undefined;
    for (const input of inputs) {
      const found = await this.vary(input);
      if (found?.is === 'departs') return found;
      comparison ??= found;
    }
    return comparison;
  }

  /** A fix may move a boundary to the test's input, so following the base on one side is enough. */
  private async vary({
    value,
    isLookedFor,
    isMatchedInPart,
  }: Input): Promise<Comparison | undefined> {
    const { file, inputs } = this.values;
    const places = inputs.get(value) ?? [];
    const [first] = places;
    let departure: Comparison | undefined;
    for (const step of [1, -1]) {
      if (!first || neighbourOf(first, step) === first.text) continue;
      const text = rewritten(file, places, (node) => neighbourOf(node, step));
      const [wanted, got] = [await this.run('base', text), await this.run('patched', text)];
      if (!wanted || !got) continue;
      if (!areAlike(wanted, got)) {
        departure ??= { is: 'departs', input: first.text, neighbour: neighbourOf(first, step) };
        continue;
      }
      if (isMatchedInPart) continue;
      const onHead =
        isLookedFor || wanted.status === 'fail' ? await this.run('head', text) : wanted;
      if (onHead && !areAlike(wanted, onHead)) return { is: 'follows' };
    }
    return departure;
  }

  private async run(tree: keyof Trees, text: string): Promise<TestCase | undefined> {
    const { repository, tester } = this.environment;
    const { test, trees, values } = this;
    const commits = { source: trees[tree], tests: trees.head };
    const trial = await withTests(repository, commits, new Map([[values.file.path, text]]));
    const same = (await tester.rerun(trial, [test])).cases.find(({ key }) => key === test.key);
    if (same && same.status !== 'skipped') return same;
    if (text === values.file.text || !test.selector) return undefined;
    // A row of a table is often named after its values, so the variant has a name of its own.
    const known = new Set((await tester.suite(trees.head)).cases.map(({ key }) => key));
    const { cases } = await tester.rerun(trial, [withItsFile(test)]);
    const renamed = cases.filter(({ kind, key }) => kind === 'test' && !known.has(key));
    return renamed.find(({ status }) => status === 'fail') ?? renamed[0];
  }
}

/** The next number up or down, or the text with its last or first letter or digit moved on by one. */
function neighbourOf({ kind, text }: SyntaxNode, step: number): string {
  if (kind === 'literal' && !text.startsWith("'"))
    return text.replace(/^\d[\d_]*(?![\w]*[xob])/i, (whole) => {
      const next = BigInt(whole.replaceAll('_', '')) + BigInt(step);
      return next < 0n ? whole : String(next);
    });
  const opening = text.search(/["'`]/);
  const letters = [...text.matchAll(/\\.\w{0,4}|([a-z\d])/gi)].filter(
    ({ 1: letter, index }) => letter && index > opening,
  );
  const { 0: letter, index = 0 } = letters.at(step > 0 ? -1 : 0) ?? {};
  if (!letter) return text;
  const next = String.fromCharCode(letter.charCodeAt(0) + (/[z9]/i.test(letter) ? -1 : 1));
  return text.slice(0, index) + next + text.slice(index + 1);
}

/** The words of an error may have changed on purpose. Those of an assertion hold the result. */
function areAlike(one: TestCase, other: TestCase): boolean {
  if (one.status !== other.status || one.reason !== other.reason) return false;
  // pytest also shows the objects that a result came from, and Rust the id of the thread.
  const result = ({ message }: TestCase): string =>
    message.replace(/^.*(\+ +(where|and) |panicked at).*$/gm, '');
  return one.reason !== 'assertion' || failAlike(result(one), result(other));
}
