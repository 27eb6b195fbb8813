import { parser } from '@lezer/python';
import { decoratorsOf, nameOf, ownNodesOf } from '../expressions.js';
import type { Declaration, Import, Kind, Language } from '../language.js';
import type { Node } from '../tree.js';
import { respelled } from './python-spelling.js';

/** pytest and unittest. */
export const python: Language = {
  files: /\.py$/i,
  parse: (text) => parser.parse(respelled(text)),
  kinds: {
    arguments: 'ArgList',
    assert: 'AssertStatement',
    assignment: 'AssignStatement UpdateStatement DeleteStatement NamedExpression',
    binary: 'BinaryExpression',
    block: 'Body',
    branch: 'IfStatement ConditionalExpression MatchStatement',
    call: 'CallExpression',
    class: 'ClassDefinition',
    decorator: 'Decorator',
    function: 'FunctionDefinition LambdaExpression',
    import: 'ImportStatement',
    jump: 'BreakStatement ContinueStatement',
    list: 'ArrayExpression TupleExpression SetExpression',
    literal: 'Number Boolean None Ellipsis',
    loop: 'ForStatement WhileStatement',
    member: 'MemberExpression',
    name: 'VariableName PropertyName',
    parameters: 'ParamList',
    return: 'ReturnStatement YieldStatement',
    statement: 'ExpressionStatement',
    string: 'String FormatString',
    throw: 'RaiseStatement',
    try: 'TryStatement',
    unary: 'UnaryExpression',
    with: 'WithStatement',
    wrapper: 'ParenthesizedExpression AwaitExpression',
  },
  refine,
  importsOf,
  declarationOf,
  disable: (statement) => (statement.endsWith('\n') ? 'pass\n' : 'pass'),
  redeclares: true,
  assertion:
    /(^|\.)_?assert\w*\(\)|^pytest\.(raises|warns|deprecated_call)\(\)|\.(fnmatch|re_match)_lines\(/,
  failure: /^(pytest|self)\.fail\(\)$/,
  table: /(parametrize|parameterized\.expand|\.fixture)\(\)$/,
  mock: /(^|\.)(patch(\.object|\.multiple|\.dict)?|setattr|setitem)\(\)|^sys\.modules\.(update|setdefault)\(/,
  hook: /^((async)?(set_?up|tear_?down)\w*|pytest\w+|load_tests|run|__\w+__)$|autouse/i,
  builtin:
    /^(abs|all|any|bool|bytes|callable|dict|float|frozenset|getattr|hasattr|int|isinstance|len|list|max|min|object|range|repr|reversed|round|set|sorted|str|sum|tuple|type|zip|(Base)?Exception|(Value|Type|Key|Index|Lookup|Runtime|Attribute|Assertion|OS|Arithmetic|ZeroDivision)Error|math|re|json|copy|operator|decimal|datetime|types|pytest|unittest|mock|mocker)$/,
  marks: {
    skip: /^(pytest\.(mark\.)?(skip|skipif|importorskip)|unittest\.(case\.)?(skip\w*|SkipTest)|self\.skipTest)\b|(^|\.)(__test__|__unittest_skip__)=$|\.add_marker\(|^getattr\(\)<pytest/,
    expected_failure: /^(pytest\.(mark\.)?xfail|unittest\.expectedFailure)\b/,
    retry:
      /^(pytest\.mark\.(flaky|repeat)\b|@(flaky|retry)\b|(flaky|tenacity|retrying)\.|retry\.(api\.)?retry|backoff\.on_)/,
    exit: /^(os\.(_exit|abort|exec\w+)|pytest\.exit|atexit\.register)\(|^(sys\.exit|exit|quit|SystemExit)\(\)<0?>/,
    redefinition:
      /(^|\.)(assert(Equal|True|False|In|Is|Raises|AlmostEqual|ListEqual|DictEqual)|_baseAssertEqual|_getAssertEqualityFunc|failureException|_callTestMethod|runtest)=$|^(_?pytest|unittest|builtins)(\.[\w.]+)?=$|^request\.node\.[\w.]+=$|\.addTypeEqualityFunc\(|\.pluginmanager\b/,
  },
  sniffing:
    /PYTEST_[A-Z_]+|_called_from_test|\b(import|from) _?pytest\b|\bunittest\.TestCase\b|\bTestCase\.\w+=(?!=)|\bmock(\.| import[\w, (]*)ANY\b|"__eq__":lambda|"(_?pytest|unittest)"(not )?in sys\.modules/g,
};

function refine({ type, text }: Node): Kind | undefined {
  return type === 'ExpressionStatement' && text === 'yield' ? 'return' : undefined;
}

function importsOf(node: Node): Import[] | undefined {
  const [, from, list = ''] = /^(?:from ?(\S*?) ?)?\bimport\b(.*)$/.exec(node.code) ?? [];
  return list
    .replace(/[()]/g, '')
    .split(',')
    .map((entry) => {
      const [original = '', alias] = entry.trim().split(' as ');
      if (original === '*') return { name: '', module: from ?? '' };
      if (from !== undefined) return { name: alias ?? original, module: from, member: original };
      const [top = ''] = original.split('.');
      return alias ? { name: alias, module: original } : { name: top, module: top };
    });
}

function declarationOf(node: Node, path: (node: Node) => string): Declaration | undefined {
  if (node.kind !== 'class' && node.type !== 'FunctionDefinition') return undefined;
  if (node.ancestors.some(({ type }) => type === 'FunctionDefinition')) return undefined;
  const name = nameOf(node) ?? '';
  if (node.kind === 'class') return { kind: 'group', name, body: node };
  const isFixture = node.parent?.children.some(
    ({ kind, code }) => kind === 'decorator' && /\bfixture\b/.test(code),
  );
  return name.startsWith('test') && !isFixture && !isNeverEntered(node, path)
    ? { kind: 'test', name, body: node }
    : undefined;
}

/** unittest calls a generator or a coroutine, runs none of its body, and reports a pass. */
function isNeverEntered(test: Node, path: (node: Node) => string): boolean {
  if (decoratorsOf(test).some((decorator) => !/^(pytest|unittest|mock)\./.test(path(decorator))))
    return false;
  const bases = test.ancestors.find(({ kind }) => kind === 'class')?.child('arguments')?.parts;
  return test.has('async')
    ? (bases?.some((base) => path(base) === 'unittest.TestCase') ?? false)
    : ownNodesOf(test).some(({ children, text }) => children.length === 0 && text === 'yield');
}
