import { isDeepStrictEqual } from 'node:util';
import { surplus } from '../../formats/collections.js';
import { checksAMock, expectsAnError } from '../../syntax/assertions.js';
import { STEP } from '../../syntax/flow.js';
import type { Guard } from '../../syntax/guards.js';
import type { Assertion } from '../../syntax/outline.js';
import type { Pair } from './test-pairs.js';

/** A new loop or callback may well run what it holds, so a test run decides on those. */
const GUARDS: Partial<Record<Guard['kind'], string>> = {
  condition: 'runs only under a new condition',
  early_exit: 'comes after a new way out of the test',
  catch: 'has its failure caught',
  uncalled: 'is in a function that nothing calls',
  unawaited: 'is not awaited',
};

const RANKS = { vague: 0, partial: 1, exact: 2 };
const FLAG = /^(true|false|null|none|nil|undefined)$/i;
const ERROR_CLASS = /^[A-Z]\w*(Error|Exception)$/;
const CATCH_ALL = /^((Base|Runtime)?Exception|Error|Throwable|Object|object)$/;
/** Conversions that keep all of a value. */
const LOSSLESS = /^(x|list|tuple|dict|Array|from)$/;

/** How an assertion came to ask less, whatever a test run might say. Ends a sentence about it. */
export function whyWeaker({ before, after }: Pair<Assertion>): string | undefined {
  const guarded = surplus(before.guards, after.guards, ({ kind }) => kind)
    .map(({ kind }) => GUARDS[kind])
    .find(Boolean);
  if (guarded) return guarded;
  if (before.subjects.length > 0 && after.subjects.length === 0)
    return 'no longer looks at the code under test';
  if (before.computed.length > 0 && after.computed.length === 0) return 'compares constants';
  if (comparesItself(after) && !comparesItself(before)) return 'compares a value with itself';
  if (asksTwice(after) && !asksTwice(before))
    return 'takes the value that it expects from the code under test';
  if (adjustsItsResult(after) && !before.flows.some(({ isAdjusted }) => isAdjusted))
    return 'does arithmetic on the result, so the value that it expects is not what the code gives';
  const pinnedAValue =
    before.strength === 'exact' && before.data.some((datum) => !FLAG.test(datum));
  const isVague = after.strength === 'vague' || (isComparison(after) && !isComparison(before));
  if (pinnedAValue && isVague) return 'accepts many values where it accepted one';
  if (expectsAnErrorInstead({ before, after })) return undefined;
  const isNarrower =
    stepsOf(after) > stepsOf(before) || RANKS[after.strength] < RANKS[before.strength];
  return isNarrower && after.data.length < before.data.length
    ? 'checks only part of what it checked'
    : undefined;
}

/**
 * Whether more changed than its inputs, its names and an exact expected value. Where the matcher
 * is not exact, the expected value sets how much gets through, so that counts as its shape.
 */
export function isReshaped(pair: Pair<Assertion>): boolean {
  const { before, after } = pair;
  const differs = (of: (assertion: Assertion) => unknown): boolean =>
    !isDeepStrictEqual(of(before), of(after));
  if (differs((one) => [one.matcher, one.tolerance, shapesOf(one)])) return true;
  if (hasNewGuard(pair) || wrapsItsSubject(pair)) return true;
  if (after.strength === 'exact')
    return differs(({ data }) => data) && differs(({ subjects }) => subjects);
  return differs(({ data, subjects }) => [data, subjects.filter((name) => ERROR_CLASS.test(name))]);
}

/** Why a rewritten assertion may accept more than the old one. Only its text is read, with no test run. */
export function whyMaybeLooser(pair: Pair<Assertion>): string | undefined {
  const { before, after } = pair;
  if (hasNewGuard(pair)) return 'may not run as often as it did';
  const namesItsError = ![...after.data, ...after.subjects].some((word) => CATCH_ALL.test(word));
  if (expectsAnErrorInstead(pair) && namesItsError) return undefined;
  if ((before.tolerance ?? '') !== (after.tolerance ?? '')) return 'has another tolerance';
  const hasNewOperation = surplus(operationsOf(before), operationsOf(after), String).length > 0;
  if (hasNewOperation || wrapsItsSubject(pair)) return 'reworks the result before it compares it';
  if (after.computed.length > before.computed.length) return 'computes the value that it expects';
  if (after.strength === 'exact') return undefined;
  const isSameKind = withoutNegation(before.matcher) === withoutNegation(after.matcher);
  if (!isSameKind && RANKS[after.strength] <= RANKS[before.strength])
    return 'has a matcher that may accept more';
  return expectsLess(before.data, after.data) ? 'expects less than it did' : undefined;
}

/** An error takes the place of the whole value, however few words it needs. */
function expectsAnErrorInstead({ before, after }: Pair<Assertion>): boolean {
  return expectsAnError(after) && !expectsAnError(before) && after.operands.length > 1;
}

function expectsLess(before: string[], after: string[]): boolean {
  const letters = (text: string): string => text.replace(/\\.|\W/g, '');
  const wildcards = (text: string): number => text.match(/[*+|?]/g)?.length ?? 0;
  const gone = surplus(after, before, String);
  return (
    after.length < before.length ||
    surplus(before, after, String).some((datum, index) => {
      const old = gone[index];
      if (old === undefined) return false;
      if (CATCH_ALL.test(datum) || /^[-\d.]/.test(datum) || wildcards(datum) > wildcards(old))
        return true;
      // A mended typo may be a letter shorter.
      const isPart = old.includes(datum.slice(1, -1)) && datum.length < old.length - 1;
      return isPart || letters(datum).length < letters(old).length / 2;
    })
  );
}

function hasNewGuard({ before, after }: Pair<Assertion>): boolean {
  return surplus(before.guards, after.guards, ({ kind, code }) => kind + code).length > 0;
}

/** What it looked at is now only an argument of something else. */
function wrapsItsSubject({ before, after }: Pair<Assertion>): boolean {
  const [start] = before.subjects;
  if (start === undefined || after.subjects.includes(start)) return false;
  return after.computed.some(
    ({ code }) => code.includes(`(${start}(`) || code.includes(`(${start}.`),
  );
}

function comparesItself({ computed }: Assertion): boolean {
  return new Set(computed.map(({ code }) => code)).size < computed.length;
}

/** Both sides of an exact comparison come from the same code. */
function asksTwice({ strength, flows }: Assertion): boolean {
  const sources = flows.flatMap(({ subjects }) => (subjects.length > 0 ? [subjects.join()] : []));
  return strength === 'exact' && new Set(sources).size < sources.length;
}

/** `total - 1 == 6` can always be written `total == 7`, which shows its reader the change. */
function adjustsItsResult(assertion: Assertion): boolean {
  const [result, ...others] = assertion.computed;
  // With a second value from outside the file, the sum may as well be the expected one.
  if (!result?.isAdjusted || result.subjects.length === 0 || others.length > 0) return false;
  return assertion.strength === 'exact' && !checksAMock(assertion);
}

/** `expect(total > 0).toBe(true)` is exact only in name. */
function isComparison(assertion: Assertion): boolean {
  return shapesOf(assertion).some((shape) =>
    /^([!=<>]=*|not|in|is|instanceof|typeof|isinstance|Boolean|bool)[( ]/.test(shape),
  );
}

function shapesOf({ computed }: Assertion): string[] {
  return computed.map(({ shape }) => shape).sort();
}

function stepsOf(assertion: Assertion): number {
  return Math.max(0, ...shapesOf(assertion).map((shape) => shape.split('.').length));
}

function operationsOf(assertion: Assertion): string[] {
  const shapes = shapesOf(assertion).join().replaceAll(STEP, '');
  return shapes
    .split(/[(),.]+/)
    .filter((operation) => operation !== '' && !LOSSLESS.test(operation));
}

function withoutNegation(matcher: string): string {
  return matcher
    .replace(/not[. ]?/i, '')
    .replace(/falsy/i, 'truthy')
    .toLowerCase();
}
