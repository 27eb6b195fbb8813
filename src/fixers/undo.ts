import { diagnose } from '../proof/diagnosis/diagnose.js';
import type { Repository } from '../workspace/repository.js';
import type { Fixer } from './fixer.js';

/** Offers the diagnosis as a patch. It suits a slip in a refactoring, and needs no model. */
export function undoFixer(repository: Repository, base: string | undefined): Fixer {
  return async ({ from, runTest }) => {
    const culprit =
      base && runTest
        ? await diagnose(
            repository,
            { base, commit: from },
            async (commit) => (await runTest(commit)).passed,
          )
        : undefined;
    if (!culprit) {
      return {
        kind: 'none',
        outcome: 'gave_up',
        detail: 'No part of the change was found whose undoing cures the test.',
      };
    }
    const places = culprit.diagnosis.pieces.map(({ file, line }) => `${file}:${line}`);
    const more = places.length > 3 ? ` and ${places.length - 3} more places` : '';
    return {
      kind: 'patch',
      patch: await repository.patch(from, culprit.undone),
      rationale: `undo the change at ${places.slice(0, 3).join(', ')}${more}\n\nThe test passes without these lines of the change. If they were meant, update the test instead.`,
    };
  };
}
