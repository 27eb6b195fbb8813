import { parser } from '@lezer/go';
import { nameOf, stringOf } from '../expressions.js';
import type { Declaration, Import, Language } from '../language.js';
import type { Node } from '../tree.js';
import { regroup } from './go-precedence.js';

/** go test, with or without testify. Subtests count as part of their parent. */
export const go: Language = {
  files: /\.go$/i,
  parse: (text) => parser.parse(text),
  kinds: {
    arguments: 'Arguments',
    assignment: 'Assignment VarSpec ConstSpec IncDecStatement',
    binary: 'BinaryExp',
    block: 'Block',
    branch: 'IfStatement SwitchStatement TypeSwitchStatement SelectStatement',
    call: 'CallExpr',
    function: 'FunctionDecl MethodDecl FunctionLiteral',
    import: 'ImportDecl',
    jump: 'GotoStatement',
    list: 'LiteralValue',
    literal: 'Number Bool Nil Rune',
    loop: 'ForStatement',
    member: 'SelectorExpr IndexExpr',
    name: 'VariableName DefName FieldName',
    parameters: 'Parameters',
    return: 'ReturnStatement',
    statement: 'ExprStatement',
    string: 'String',
    unary: 'UnaryExp',
    wrapper: 'ParenthesizedExpr',
  },
  refine: (node) => (node.type === 'VarDecl' && node.has(':=') ? 'assignment' : undefined),
  regroup,
  importsOf,
  declarationOf,
  disable: (statement) => `if (false) { ${statement} }`,
  assertion:
    /^((assert|require|is|qt)\.(?!New\()\w+|assert\w*|(s|suite)\.((Require|Assert)\(\)\.\w+|Equal|NoError|True|False|Nil|Len|Contains))\(\)$|^Expect\(\)\./,
  failure: /^(t|b|tb|tt)\.(Error|Fatal|Fail)(f|Now)?\(\)$|^panic\(\)$/,
  hook: /^(init|TestMain|_|(Setup|TearDown)\w+)$/,
  builtin:
    /^(len|cap|make|new|append|min|max|string|u?int\d*|float\d+|fmt|strings|math|reflect|errors|bytes|slices|cmp|t)$/,
  marks: {
    skip: /\.Skip(f|Now)\(\)$|^(t|b|tb|<context>|\w+\.T\(\))\.Skip\(\)$/,
    exit: /^(os\.Exit|syscall\.Exit|runtime\.Goexit)\(/,
    redefinition: /^t=$/,
  },
  sniffing: /\btesting\.Testing\(|flag\.Lookup\("test\./g,
};

function importsOf(node: Node): Import[] {
  return node
    .walk()
    .filter(({ type }) => type === 'ImportSpec')
    .map((spec) => {
      const module = stringOf(spec.child('string'))?.split('/').at(-1) ?? '';
      const name = spec.child('name')?.text ?? module;
      return { name: name === '_' ? '' : name, module };
    });
}

function declarationOf(node: Node): Declaration | undefined {
  const name = node.kind === 'function' && node.parent?.kind === 'block' ? nameOf(node) : undefined;
  const isTest = name !== undefined && /^(Test(?!Main$)|Fuzz|Example)(?![a-z])/.test(name);
  return isTest ? { kind: 'test', name, body: node } : undefined;
}
