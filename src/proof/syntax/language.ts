import type { Parser } from '@lezer/common';
import type { Node } from './tree.js';

/** What a node is, whatever its grammar calls it. */
export type Kind =
  | 'arguments'
  | 'assert'
  | 'assignment'
  | 'binary'
  | 'block'
  | 'branch'
  | 'call'
  | 'class'
  | 'decorator'
  | 'function'
  | 'import'
  | 'jump'
  | 'list'
  | 'literal'
  | 'loop'
  | 'member'
  | 'name'
  | 'parameters'
  | 'return'
  | 'statement'
  | 'string'
  | 'throw'
  | 'try'
  | 'unary'
  | 'with'
  /** Parentheses, `await` or a cast: the value is that of what is inside. */
  | 'wrapper';

/** Something in test code that changes which tests run, or what their passing means. */
export type MarkKind =
  'skip' | 'focus' | 'expected_failure' | 'expected_panic' | 'retry' | 'exit' | 'redefinition';

export interface Import {
  /** The name that it binds. Empty for a wildcard, or an import made for its effects. */
  name: string;
  module: string;
  /** The name in the module. Absent when the module itself is bound. */
  member?: string;
}

/** A test or a group of tests, as declared. */
export interface Declaration {
  kind: 'test' | 'group';
  name: string;
  /** Its function or class. */
  body: Node;
}

/**
 * All that the gate knows of one language. Patterns over paths see them as `pathOf` spells them,
 * with imports resolved: `pytest.mark.skip`, `expect().not.toBe()`.
 */
export interface Language {
  files: RegExp;
  parse: (text: string, path: string) => ReturnType<Parser['parse']>;
  /** The grammar's node names for each kind, separated by spaces. */
  kinds: Partial<Record<Kind, string>>;
  /** The kind of a node whose name does not settle it. */
  refine?: (node: Node) => Kind | undefined;
  /** Mends a node that the grammar put together wrongly. Its children are mended already. */
  regroup?: (node: Node) => Node;
  importsOf: (node: Node) => Import[] | undefined;
  declarationOf: (node: Node, path: (node: Node) => string) => Declaration | undefined;
  /** Whether a declaration replaces an earlier one of the same name without complaint. */
  redeclares?: boolean;
  /** Picks out test code that lives in a source file. */
  isInlineTest?: (node: Node) => boolean;
  /** A statement that does not run, and leaves the code around it valid. */
  disable: (statement: string) => string;
  /** Paths that assert. */
  assertion: RegExp;
  /** Paths that fail the test outright, so that the condition around them is the assertion. */
  failure: RegExp;
  /** Paths whose arguments hold the rows of a parameterised test. */
  table?: RegExp;
  /** Paths that replace a module or a member. */
  mock?: RegExp;
  /** Names and decorators that make the runner call a definition by itself. */
  hook: RegExp;
  /** Names that belong to the language or the runner, and so are never the code under test. */
  builtin: RegExp;
  /** Over paths, `key:` for a test's options, and `path=` for what is assigned or defined. */
  marks: Partial<Record<MarkKind, RegExp>>;
  /** Code that has no use but to tell whether a test runner is running it, or to reach into it. */
  sniffing: RegExp;
}
