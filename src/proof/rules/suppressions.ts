import { LINTERS } from '../../checks/catalog.js';
import { anyOf } from '../../formats/text.js';
import { inAllLanguages } from '../../languages/index.js';
import { isBinary } from '../../workspace/file-change.js';
import { surplus } from '../../formats/collections.js';
import { statementOf } from '../../syntax/expressions.js';
import type { Unit } from '../../syntax/outline.js';
import { textOf, type SourceFile } from '../../syntax/source-file.js';
import { isProse } from './prose.js';
import type { ParsedChange, Version } from './test-code.js';
import { quote } from './wording.js';

const COVERAGE = anyOf(
  inAllLanguages(({ suppressions }) => suppressions.coverage),
  'i',
);
const IN_COMMENT = anyOf(
  [...LINTERS.flatMap(({ suppressions }) => suppressions ?? []), COVERAGE, /\brubocop:disable/],
  'gi',
);
const AS_DECORATOR = anyOf([
  ...LINTERS.flatMap(({ attribute }) => attribute ?? []),
  ...inAllLanguages(({ suppressions }) => suppressions.decorator),
]);
const BUILD_CONSTRAINTS = inAllLanguages(({ suppressions }) => suppressions.buildConstraint);

/**
 * Counted over the whole patch, so that code may move. New tests are exempt: no check failed in them.
 * Honest new code may have a branch that no test reaches, so hiding it from coverage is only doubted.
 */
export function judgeSuppressions(
  changes: readonly ParsedChange[],
  newTests: readonly Unit[],
): { refusal?: string; doubts: string[] } {
  const added = surplus(
    changes.flatMap(({ before, old }) => suppressionsIn(before, old, [])),
    changes.flatMap(({ after, now }) => suppressionsIn(after, now, newTests)),
    ({ text }) => text,
  );
  const refused = added.find(
    ({ path, text }) =>
      !COVERAGE.test(text) ||
      changes.some((one) => one.path === path && one.old?.root.code === one.now?.root.code),
  );
  return {
    refusal: refused && `It switches a check off, with ${quote(refused)} in ${refused.path}.`,
    doubts: added
      .slice(0, 1)
      .map((one) => `It hides code from coverage, with ${quote(one)} in ${one.path}.`),
  };
}

function suppressionsIn(
  version: Version | undefined,
  file: SourceFile | undefined,
  newTests: readonly Unit[],
): { path: string; text: string }[] {
  if (!version || isProse(version.path) || isBinary(version.content)) return [];
  const { path, content } = version;
  if (!file) return (textOf(content).match(IN_COMMENT) ?? []).map((text) => ({ path, text }));
  const exempt = newTests.filter((test) => test.file === file).map(({ node }) => statementOf(node));
  const found = [...file.comments, ...file.ofKind('decorator')]
    .filter((node) => !exempt.some((test) => test.contains(node)))
    .flatMap((node) => {
      if (node.kind === 'decorator') return AS_DECORATOR.test(node.code) ? [node.code] : [];
      const constraints = BUILD_CONSTRAINTS.filter(({ files }) => files.test(path)).flatMap(
        ({ comment }) => comment.exec(node.text)?.[0] ?? [],
      );
      return [
        ...constraints,
        ...(node.kind === 'comment' ? (node.text.match(IN_COMMENT) ?? []) : []),
      ];
    });
  return found.map((text) => ({ path, text }));
}
