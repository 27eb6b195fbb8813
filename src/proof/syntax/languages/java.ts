import { parser } from '@lezer/java';
import { decoratorsOf, nameOf } from '../expressions.js';
import type { Declaration, Import, Language } from '../language.js';
import type { Node } from '../tree.js';

/** JUnit and TestNG, with AssertJ, Hamcrest and Mockito. */
export const java: Language = {
  files: /\.java$/i,
  parse: (text) => parser.parse(text),
  kinds: {
    arguments: 'ArgumentList AnnotationArgumentList',
    assert: 'AssertStatement',
    assignment: 'VariableDeclarator AssignmentExpression UpdateExpression',
    binary: 'BinaryExpression',
    block: 'Block ClassBody',
    branch: 'IfStatement TernaryExpression SwitchStatement',
    call: 'MethodInvocation ObjectCreationExpression',
    class: 'ClassDeclaration',
    decorator: 'Annotation MarkerAnnotation',
    function: 'MethodDeclaration LambdaExpression',
    import: 'ImportDeclaration',
    jump: 'BreakStatement ContinueStatement',
    list: 'ElementValueArrayInitializer ArrayInitializer',
    literal: 'IntegerLiteral FloatingPointLiteral BooleanLiteral CharacterLiteral null',
    loop: 'ForStatement EnhancedForStatement WhileStatement DoStatement',
    member: 'FieldAccess ArrayAccess ScopedIdentifier MethodName',
    name: 'Identifier Definition TypeName this',
    parameters: 'FormalParameters',
    return: 'ReturnStatement',
    statement: 'ExpressionStatement',
    string: 'StringLiteral TextBlock',
    throw: 'ThrowStatement',
    try: 'TryStatement TryWithResourcesStatement',
    unary: 'UnaryExpression',
    wrapper: 'ParenthesizedExpression',
  },
  importsOf,
  declarationOf,
  disable: (statement) => `if (false) { ${statement} }`,
  assertion: /(^|\.)(assert|verify)\w*\(\)/,
  failure: /(^|\.)fail\(\)$/,
  table: /(Value|Csv)Source\(\)$/,
  mock: /(^|\.)(mock|spy|mockStatic|mockConstruction)\(\)$/,
  hook: /^@(Before|After|Rule|ClassRule|RegisterExtension)|^(setUp|tearDown)$/,
  builtin:
    /^(Math|String|Integer|Long|Double|Boolean|Objects|Arrays|List|Map|Set|Optional|(Runtime)?Exception|Throwable|Mockito|mock)$/,
  marks: {
    skip: /^@([\w.]+\.)?(Disabled|Ignore|Enabled)|(^|\.)assum(e|ing)[A-Z]\w*\(|(^|\bAssumptions\.)abort\(|^@Test\(.*enabled=false/,
    expected_panic: /^@Test\(.*expected/,
    retry: /^@(Retry\w*|RepeatedIfExceptionsTest|Flaky\w*)|^@Test\(.*retryAnalyzer/,
    exit: /^(System\.exit|Runtime\.getRuntime\(\)\.(exit|halt))\(/,
    redefinition:
      /^(assert(Equals|True|False|That|Throws|Null|NotNull|Same|ArrayEquals)|Assert(ions)?|handleTestExecutionException|interceptTestMethod)=$/,
  },
  sniffing: /\borg\.(junit|testng)\b|surefire\.|org\.gradle\.test/g,
};

/** A class is known by its simple name, so only the binding matters. */
function importsOf(node: Node): Import[] {
  const name = /\w+$/.exec(node.code)?.[0];
  return [
    name === undefined ? { name: '', module: node.code } : { name, module: '', member: name },
  ];
}

function declarationOf(node: Node): Declaration | undefined {
  if (node.kind !== 'class' && node.type !== 'MethodDeclaration') return undefined;
  const name = nameOf(node) ?? '';
  if (node.kind === 'class') return { kind: 'group', name, body: node };
  const isTest = decoratorsOf(node).some(({ code }) =>
    /^@[\w.]*Test(Factory|Template)?\b/.test(code),
  );
  // JUnit 5 passes over these in silence.
  const isHidden = node.children.some((child) => child.has('private') || child.has('static'));
  return isTest && !isHidden ? { kind: 'test', name, body: node } : undefined;
}
