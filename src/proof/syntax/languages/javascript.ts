import { parser } from '@lezer/javascript';
import { chainOf, operatorOf, stringOf, unwrapped } from '../expressions.js';
import type { Declaration, Import, Kind, Language } from '../language.js';
import type { Node } from '../tree.js';

const TEST = String.raw`([xf]?(it|test)|specify|t\.test)`;
const GROUP = String.raw`([xf]?describe|x?context|suite|test\.describe)`;
const EITHER = String.raw`^(${TEST}|${GROUP})(\.\w*(\(\))?)*?`;
const MODIFIERS = String.raw`(\.(each|for|only|skip|todo|concurrent|sequential|serial|failing|fails|skipIf|runIf|)(\(\))?)*`;
const IS_TEST = new RegExp(`^${TEST}${MODIFIERS}(\\(\\))?$`);
const IS_GROUP = new RegExp(`^${GROUP}${MODIFIERS}(\\(\\))?$`);

/** Jest, Vitest, Mocha, node:test and those that look like them. */
export const javascript: Language = {
  files: /\.[cm]?[jt]sx?$/i,
  parse: (text, path) =>
    parser
      .configure({
        dialect: /\.[cm]?ts$/i.test(path) ? 'ts' : /\.tsx$/i.test(path) ? 'ts jsx' : 'jsx',
      })
      .parse(text),
  kinds: {
    arguments: 'ArgList',
    assignment: 'VariableDeclaration AssignmentExpression',
    binary: 'BinaryExpression',
    block: 'Block ClassBody',
    branch: 'IfStatement ConditionalExpression SwitchStatement',
    call: 'CallExpression NewExpression TaggedTemplateExpression',
    class: 'ClassDeclaration ClassExpression',
    function: 'FunctionDeclaration FunctionExpression ArrowFunction MethodDeclaration',
    import: 'ImportDeclaration',
    jump: 'BreakStatement ContinueStatement',
    list: 'ArrayExpression',
    literal: 'Number BooleanLiteral null',
    loop: 'ForStatement WhileStatement DoStatement',
    member: 'MemberExpression',
    name: 'VariableName VariableDefinition PropertyName PropertyDefinition this',
    parameters: 'ParamList',
    return: 'ReturnStatement',
    statement: 'ExpressionStatement',
    string: 'String TemplateString RegExp',
    throw: 'ThrowStatement',
    try: 'TryStatement',
    unary: 'UnaryExpression',
    wrapper: 'ParenthesizedExpression AwaitExpression',
  },
  refine,
  importsOf,
  declarationOf,
  disable: (statement) => `if (false) { ${statement} }`,
  assertion:
    /^(expect(\.soft|\.poll)?\(\)\.(.*\(\)|(.*\.)?to\..*)$|expect\.(assertions|hasAssertions)\(|(t\.)?assert\w*(\.\w+)*\(\)$|expect[A-Z]\w*\(\)|t\.(is|not|true|false|truthy|falsy|ok|notOk|equal|same|like|match|regex|snapshot|(not)?([dD]eep|strict)Equal|(not)?[tT]hrows(Async)?)\()|\.should\.|\)\.expect\(\)/,
  failure: /^((assert|expect|t|done)\.)?(fail|unreachable)\(\)$/,
  table: /\.(each|for|forEach)\(\)/,
  mock: /^(jest|vi|(\w+\.)?mock|sinon|td)\.(mock|doMock|setMock|unstable_mockModule|spyOn|replaceProperty|method|getter|module|stub|replace|stubGlobal)\(|^(Object|Reflect)\.(defineProperty|assign|set)\(/,
  hook: /^(before|after)(Each|All)?$/,
  builtin:
    /^(undefined|NaN|Infinity|Math|JSON|Object|Array|String|Number|Boolean|BigInt|Symbol|Date|RegExp|Map|Set|Promise|Buffer|\w*Error|parse(Int|Float)|isNaN|structuredClone|expect|assert|jest|vi)$/,
  marks: {
    skip: new RegExp(
      String.raw`${EITHER}\.(skip|todo|skipIf|runIf|fixme|\[\])(?!\w)|^(x(it|test|describe|context)\b|pending\(|(this|<context>)\.(skip|todo)\(|(skip|todo):)`,
    ),
    focus: new RegExp(String.raw`${EITHER}\.only\b|^(fit\(|fdescribe\b|only:)`),
    expected_failure: new RegExp(
      String.raw`${EITHER}\.(failing|fails|fail)\b|^(fails|expectFailure):`,
    ),
    retry: /^((jest\.retryTimes|this\.retries)\(|retry:|retries:)/,
    exit: /^process\.(exit\(\)<(?![1-9])|reallyExit|abort)/,
    redefinition:
      /^((global|globalThis|window)\.)?(expect|assert|chai|it|test|describe)(\.[\w.]+)?=$|^expect\.(addEqualityTesters|setState)\(|^(to(Be|Equal|StrictEqual|Throw|Match|MatchObject|Contain|BeCloseTo|HaveLength)|asymmetricMatch)=$|\btask\.(result\.(state|errors)|fails)=$|^this\.(currentTest|test)\.[\w.]+=$|^(Object\.is|JSON\.stringify)=$|^process\.(on|once)\(\)<(uncaughtException|unhandledRejection|exit)>/,
  },
  sniffing:
    /JEST_WORKER_ID|\bVITEST(_\w+)?\b|NODE_TEST_CONTEXT|npm_lifecycle_(event|script)|import\.meta\.vitest|\bmodule\.parent(\??\.|\[)|__vitest\w*|jest-matchers-object|\b(NODE_ENV|MODE)("\])?[!=]==?"test|"test"[!=]==?[\w.]*NODE_ENV|typeof (jest|vi|expect|describe|it|test|beforeEach)\b(?![.[])|\b(global|globalThis|window)(\??\.|\[")(jest|vi|expect|describe|it|test)\b|"(jest|expect|describe|it|test)"in global|\bexpect\.(extend|addEqualityTesters)\(|\basymmetricMatch\b|\bObject\.is=(?!=)|(\bassert|require\("(node:)?assert(\/strict)?"\))\.\w+=(?!=)|(from|require\()"(vitest|@jest\/globals|node:test)"/g,
};

function refine(node: Node): Kind | undefined {
  if (node.type === 'Property' && node.child('parameters')) return 'function';
  if (node.type === 'BinaryExpression' && (node.has('as') || node.has('satisfies')))
    return 'wrapper';
  if (node.type === 'PostfixExpression') return node.has('!') ? 'wrapper' : 'assignment';
  if (node.type === 'UnaryExpression' && /^(delete|\+\+|--)$/.test(operatorOf(node)))
    return 'assignment';
  if (node.type === 'VariableDeclaration' && importsOf(node)) return 'import';
  return undefined;
}

/** What these export goes by its bare name, as their globals do. */
const RUNNER_MODULE =
  /^(vitest|@jest\/globals|node:test|bun:test|mocha|chai|expect|ava|tape?|@playwright\/test)$/;

function importsOf(node: Node): Import[] | undefined {
  const module =
    node.type === 'ImportDeclaration' ? stringOf(node.child('string')) : requiredBy(node);
  if (module === undefined) return undefined;
  const target = node.type === 'ImportDeclaration' ? node : node.parts[0];
  const names = target?.walk().filter(({ type }) => type === 'VariableDefinition') ?? [];
  if (names.length === 0) return [{ name: '', module }];
  return names.map((bound) => {
    const siblings = bound.parent?.children ?? [];
    const index = siblings.indexOf(bound);
    const isRenamed = /^(as|:)$/.test(siblings[index - 1]?.text ?? '');
    const member =
      bound.parent === node ? undefined : (isRenamed ? siblings[index - 2] : bound)?.text;
    const name = bound.text;
    if (RUNNER_MODULE.test(module)) return { name, module: '', member: member ?? name };
    if (!/^(node:)?assert(\/strict)?$/.test(module)) return { name, module, member };
    return { name, module: 'assert', member: member === 'strict' ? undefined : member };
  });
}

function requiredBy(declaration: Node): string | undefined {
  const value = declaration.has(',') ? undefined : declaration.parts.at(-1);
  if (!value) return undefined;
  if (unwrapped(value).type === 'DynamicImport') return stringOf(unwrapped(value).parts[0]);
  const [first, ...rest] = chainOf(value);
  const isPlain = first?.name === 'require' && rest.every(({ args }) => !args);
  return isPlain ? stringOf(first.args?.[0]) : undefined;
}

function declarationOf(node: Node, path: (node: Node) => string): Declaration | undefined {
  if (node.kind !== 'call') return undefined;
  const [title, ...rest] = node.child('arguments')?.parts ?? [];
  const body = rest.findLast(({ kind }) => kind === 'function') ?? rest[0];
  if (!title || !body) return undefined;
  const spelled = path(node);
  const kind = IS_GROUP.test(spelled) ? 'group' : IS_TEST.test(spelled) ? 'test' : undefined;
  return kind && { kind, name: stringOf(title) ?? title.code, body };
}
