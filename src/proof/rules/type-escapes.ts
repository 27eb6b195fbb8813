import { linterFor } from '../../checks/catalog.js';
import type { Check, Diagnostic } from '../../checks/check.js';
import { surplus } from '../../formats/collections.js';
import { inAllLanguages, LANGUAGES } from '../../languages/index.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { Rule } from './rule.js';
import type { Site } from './source-edits.js';
import { parseChanges } from './test-code.js';
import { cite } from './wording.js';

const STUBS = inAllLanguages(({ suppressions }) => suppressions.stubs);

/** Doubts the fix of a type check that gives the checker less to check. Honest code does so too. */
export function escapesNoTypes(check?: Check & { diagnostics: readonly Diagnostic[] }): Rule {
  const { diagnostics = [], commands = [] } = check ?? {};
  const failing = diagnostics.length > 0 ? diagnostics : commands.map(linterFor);
  return async (candidate) => {
    if (!failing.some((one) => one?.kind === 'types')) return undefined;
    const changes = await parseChanges(candidate.changes);
    const before = changes.flatMap(({ old }) => escapesIn(old));
    const after = changes.flatMap(({ now }) => escapesIn(now));
    // Counted, so that code which has one already may be edited.
    const [added] =
      surplus(before, after, ({ node }) => node.type).length > 0
        ? surplus(before, after, ({ node }) => node.parent?.code ?? '')
        : [];
    const stub = changes.find(({ path, before }) => !before && STUBS.some((one) => one.test(path)));
    const how = added ? cite(added) : stub && `the new file ${stub.path}`;
    return how ? { doubts: [`It may only silence the type checker, with ${how}.`] } : undefined;
  };
}

function escapesIn(file: SourceFile | undefined): Site[] {
  const escapes = LANGUAGES.find(({ syntax }) => syntax === file?.syntax)?.suppressions
    .escapesTypes;
  if (!file || !escapes) return [];
  return [...file.nodes, ...file.comments].filter(escapes).map((node) => ({ file, node }));
}
