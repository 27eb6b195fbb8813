import { data, Evaluator, Lexer, Parser, type Expr } from '@actions/expressions';
import { ContextAccess, IndexAccess, type Logical } from '@actions/expressions/ast';
import { truthy } from '@actions/expressions/result';
import { orUndefined } from '../formats/or-undefined.js';

/** What is known of each context. One that is left out, such as `steps`, is unknown. */
export type Contexts = Partial<Record<'github' | 'runner' | 'env' | 'matrix' | 'inputs', object>>;

const CONTEXTS = 'github runner env matrix inputs steps needs secrets vars job strategy'.split(' ');
/** These list all their keys, so a missing key is empty. In the others it is unknown. */
const COMPLETE = ['matrix', 'inputs'];
const STATUS = { success: true, always: true, failure: false, cancelled: false };
const FUNCTIONS = new Map(
  Object.entries(STATUS).map(([name, value]) => [
    name,
    { name, minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(value) },
  ]),
);
const EXPRESSION = /\$\{\{([^]*?)\}\}/g;

/** An expression whose value only a run can tell stays as it is written. */
export function interpolate(text: string, contexts: Contexts): string {
  return text.replace(
    EXPRESSION,
    (whole, source: string) => evaluate(source, contexts)?.coerceString() ?? whole,
  );
}

/** As `interpolate`, through lists and maps. A text that is one expression keeps its value's type. */
export function resolve(value: unknown, contexts: Contexts): unknown {
  if (Array.isArray(value)) return value.map((one) => resolve(one, contexts));
  if (typeof value === 'object' && value !== null) {
    return Object.fromEntries(
      Object.entries(value).map(([key, one]) => [key, resolve(one, contexts)]),
    );
  }
  if (typeof value !== 'string') return value;
  const result = isOneExpression(value) ? evaluate(value.trim().slice(3, -2), contexts) : undefined;
  return result ? JSON.parse(JSON.stringify(result, data.replacer)) : interpolate(value, contexts);
}

/** The value of an `if`, or nothing when only a run can tell. */
export function holds(condition: string, contexts: Contexts): boolean | undefined {
  const result = evaluate(
    isOneExpression(condition) ? condition.trim().slice(3, -2) : condition,
    contexts,
  );
  return result && truthy(result);
}

export function isUnresolved(text: string): boolean {
  return text.includes('${{');
}

function isOneExpression(text: string): boolean {
  return text.match(EXPRESSION)?.[0] === text.trim();
}

function evaluate(source: string, contexts: Contexts): data.ExpressionData | undefined {
  try {
    const functions = [...FUNCTIONS.values(), { name: 'hashFiles', minArgs: 1, maxArgs: 255 }];
    const expression = new Parser(new Lexer(source).lex().tokens, CONTEXTS, functions).parse();
    const known = JSON.parse(JSON.stringify(contexts), data.reviver) as data.Dictionary;
    return new PartialEvaluator(expression, known).evaluate();
  } catch {
    return undefined;
  }
}

/** Throws where the library would take an unknown value for an empty one. */
class PartialEvaluator extends Evaluator {
  constructor(
    expression: Expr,
    private readonly known: data.Dictionary,
  ) {
    super(expression, known, FUNCTIONS);
  }

  override visitContextAccess(access: ContextAccess): data.ExpressionData {
    return this.known.get(access.name.lexeme) ?? unknown();
  }

  override visitIndexAccess(access: IndexAccess): data.ExpressionData {
    const value = super.visitIndexAccess(access);
    const isMissing = value.kind === data.Kind.Null && !COMPLETE.includes(contextOf(access));
    return isMissing || isUnresolved(value.coerceString()) ? unknown() : value;
  }

  /** `unknown && false` is false all the same. */
  override visitLogical(logical: Logical): data.ExpressionData {
    try {
      return super.visitLogical(logical);
    } catch {
      const values =
        logical.operator.lexeme === '&&' ? logical.args.flatMap((one) => this.attempt(one)) : [];
      return values.find((value) => !truthy(value)) ?? unknown();
    }
  }

  private attempt(expression: Expr): data.ExpressionData[] {
    return orUndefined(() => [this.eval(expression)]) ?? [];
  }
}

function contextOf(expression: Expr): string {
  if (expression instanceof IndexAccess) return contextOf(expression.expr);
  return expression instanceof ContextAccess ? expression.name.lexeme.toLowerCase() : '';
}

function unknown(): never {
  throw new Error('Only a run can tell this value.');
}
