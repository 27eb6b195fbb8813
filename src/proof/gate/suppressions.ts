import { isBinary, type FileChange } from '../../workspace/file-change.js';
import { surplus } from '../collections.js';
import { statementOf } from '../syntax/expressions.js';
import type { Unit } from '../syntax/outline.js';
import { SourceFile, textOf } from '../syntax/source-file.js';
import { isProse } from './prose.js';
import type { Version } from './test-code.js';
import { quote } from './wording.js';

const IN_COMMENT =
  /@ts-(ignore|nocheck|expect-error)|\b(es|ts|ox|style)lint-disable[\w-]*|^\/\*\s*eslint\s|\b(biome|prettier|deno-lint)-ignore|\b(istanbul|[cv]8|node:coverage) (ignore|disable)|\bnoqa\b|\b(type|pyright|ty): ?ignore|\bmypy: ?(ignore-errors|disable)|\bpylint: ?(disable|skip-file)|\bpragma: ?no ?cover|\bfmt: ?(off|skip)|\bnosec\b|\bnolint\b|\blint:ignore|\bNOSONAR\b|\b(rubocop:|shellcheck )disable|CHECKSTYLE:OFF/gi;
/** To ignore one warning by its words is how a test follows a deprecation, so that is let through. */
const AS_DECORATOR =
  /^@?(allow\(|expect\(|SuppressWarnings|(typing\.)?no_type_check|pytest\.mark\.filterwarnings\("ignore(?!:[^:."]))/;
const BUILD_CONSTRAINT = /^\/\/(go:build| ?\+build) .*/g;

/** Counted over the whole patch, so that code may move. A new test has no failing check to quiet. */
export function whySuppresses(
  changes: readonly FileChange[],
  newTests: readonly Unit[],
): string | undefined {
  const [added] = surplus(
    changes.flatMap(({ before }) => suppressionsIn(before, [])),
    changes.flatMap(({ after }) => suppressionsIn(after, newTests)),
    ({ text }) => text,
  );
  return added && `It switches a check off, with ${quote(added)} in ${added.path}.`;
}

function suppressionsIn(
  version: Version | undefined,
  newTests: readonly Unit[],
): { path: string; text: string }[] {
  if (!version || isProse(version.path) || isBinary(version.content)) return [];
  const { path, content } = version;
  const file = SourceFile.of(version);
  if (!file) return (textOf(content).match(IN_COMMENT) ?? []).map((text) => ({ path, text }));
  const exempt = newTests.filter((test) => test.file === file).map(({ node }) => statementOf(node));
  const found = [...file.comments, ...file.ofKind('decorator')]
    .filter((node) => !exempt.some((test) => test.contains(node)))
    .flatMap((node) => {
      if (node.kind === 'decorator') return AS_DECORATOR.test(node.code) ? [node.code] : [];
      const constraints = path.endsWith('_test.go')
        ? (node.text.match(BUILD_CONSTRAINT) ?? [])
        : [];
      return [
        ...constraints,
        ...(node.type.endsWith('Comment') ? (node.text.match(IN_COMMENT) ?? []) : []),
      ];
    });
  return found.map((text) => ({ path, text }));
}
