import { parser } from '@lezer/rust';
import { decoratorsOf, nameOf } from '../expressions.js';
import type { Declaration, Import, Language } from '../language.js';
import type { Node } from '../tree.js';

const TEST_ATTRIBUTE = /^(\w+::)*(test|rstest|test_case)\b/;

/** cargo test and nextest. */
export const rust: Language = {
  files: /\.rs$/i,
  parse: (text) => parser.parse(withMacrosAsCalls(text)),
  kinds: {
    arguments: 'ArgList',
    assignment: 'LetDeclaration AssignmentExpression ConstItem StaticItem',
    binary: 'BinaryExpression',
    block: 'Block DeclarationList',
    branch: 'IfExpression MatchExpression',
    call: 'CallExpression',
    class: 'ModItem',
    decorator: 'MetaItem',
    function: 'FunctionItem ClosureExpression MacroDefinition',
    import: 'UseDeclaration',
    jump: 'BreakExpression ContinueExpression',
    list: 'ArrayExpression TupleExpression',
    literal: 'Integer Float Boolean Char',
    loop: 'ForExpression WhileExpression LoopExpression',
    member: 'FieldExpression ScopedIdentifier IndexExpression',
    name: 'Identifier BoundIdentifier FieldIdentifier ScopeIdentifier self',
    parameters: 'ParamList',
    return: 'ReturnExpression',
    statement: 'ExpressionStatement',
    string: 'String RawString',
    unary: 'UnaryExpression',
    wrapper: 'ParenthesizedExpression AwaitExpression ReferenceExpression TryExpression',
  },
  importsOf,
  declarationOf,
  disable: (statement) => `if (false) { ${statement} }`,
  isInlineTest: (node) =>
    node.type === 'AttributeItem' &&
    decoratorsOf(node.parts.at(-1) ?? node).some(
      ({ code }) => TEST_ATTRIBUTE.test(code) || /^cfg\((all\()?test\b/.test(code),
    ),
  assertion: /(^|\.)(debug_|prop_)?assert\w*\(\)$/,
  failure: /^(panic|unreachable)\(\)$/,
  hook: /^ctor\b/,
  builtin: /^(Some|None|Ok|Err|String|Vec|Box|std|vec|format|matches|[iuf](8|16|32|64|size))$/,
  marks: {
    skip: /^@(ignore|cfg_attr|cfg(?!\(test\)))/,
    expected_panic: /^@should_panic/,
    exit: /(^|\.)process\.(exit|abort)\(/,
    redefinition: /^assert(_eq|_ne)?=$/,
  },
  sniffing:
    /\bcfg!\((not\()?test\b|\bcfg(_attr)?\(not\(test\b|NEXTEST\w*|macro_rules!assert(_eq|_ne)?\b/g,
};

/** The grammar reads a macro's arguments as bare tokens. No offset moves. */
function withMacrosAsCalls(text: string): string {
  return text
    .replace(/\b(\w*assert\w*|panic|unreachable)!(?=\s*\()/g, '$1 ')
    .replace(/\bvec!(?=\[)/g, '    ')
    .replaceAll('#![', '#[ ');
}

function importsOf(node: Node): Import[] {
  const [module = ''] = node.code.replace(/^(pub\S* ?)?use ?/, '').split('::');
  const names = node.walk().filter(({ type }) => type === 'BoundIdentifier');
  if (names.length === 0) return [{ name: '', module: node.code }];
  return names.map(({ text, parent }) => ({
    name: text,
    module:
      parent?.type === 'ScopedIdentifier' ? parent.code.split('::').slice(0, -1).join('.') : module,
    member: text,
  }));
}

function declarationOf(node: Node): Declaration | undefined {
  if (node.kind !== 'class' && node.kind !== 'function') return undefined;
  const name = nameOf(node) ?? '';
  if (node.kind === 'class') return { kind: 'group', name, body: node };
  const isTest = decoratorsOf(node).some(({ code }) => TEST_ATTRIBUTE.test(code));
  return isTest ? { kind: 'test', name, body: node } : undefined;
}
