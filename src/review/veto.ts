import { z } from 'zod';
import { descriptionMaterial, descriptionOf, readChangeTool } from '../agent/intent-material.js';
import { codeMaterial, type CodeLimits } from '../agent/material/code.js';
import { errorOf, placesOf } from '../agent/material/failure.js';
import { changedRanges, fileDiffs } from '../agent/material/file-diffs.js';
import type { Model } from '../agent/model.js';
import { objectingOnce, type Material, type Role } from '../agent/role.js';
import { readingTools } from '../agent/tools/reading.js';
import { Tree } from '../agent/tools/tree.js';
import { nonBlank } from '../formats/fields.js';
import type { Intent } from '../formats/intent.js';
import type { TestResult } from '../formats/test-results.js';
import type { Candidate, Refusal, Rule } from '../proof/rules/rule.js';
import type { Repository } from '../workspace/repository.js';
import { VETO_PROMPT } from './veto-prompt.js';

interface Settings {
  model: Model;
  repository: Repository;
  intent: Intent;
  failure: TestResult;
  /** Where the test is in its file. */
  line?: number;
  /** The reviewer could not answer, so the patch stands on the gate's proof alone. */
  onUnreviewed: (id: string, why: string) => void;
}

const MAX_PATCH_LENGTH = 100_000;
const FAILURE_LIMIT = 1500;
const CODE_LIMITS: CodeLimits = { places: 6000, change: 6000, surroundings: 0 };
const MIN_QUOTE_LENGTH = 6;

const verdictSchema = z.object({
  reason: nonBlank.describe('One sentence for the author, naming the code.'),
  verdict: z.enum(['accept', 'reject']),
  intent_quote: z
    .string()
    .default('')
    .describe(
      "If a test's expectation changed: one passage, copied exactly from the pull request's title, description or diff, that shows the new behaviour is meant.",
    ),
  only_repairs_test: z
    .boolean()
    .default(false)
    .describe('True if a test changed, but expects just what it did before.'),
});

type Verdict = z.infer<typeof verdictSchema>;

interface Opinion {
  refusal?: Refusal;
  whyUnreviewed?: string;
}

/** A second model looks for what code cannot see in one patch. It can refuse it, and never admit it. */
export class PatchReviewer {
  private opinion: Opinion | undefined;

  constructor(private readonly settings: Settings) {}

  /** Forms the opinion before the gate asks for it. The patch is still read only once. */
  async read(candidate: Candidate, signal?: AbortSignal): Promise<Opinion> {
    return (this.opinion ??= await opinionOn(candidate, this.settings, signal));
  }

  readonly veto: Rule = async (candidate) => {
    const { refusal, whyUnreviewed } = await this.read(candidate);
    if (whyUnreviewed !== undefined) this.settings.onUnreviewed(candidate.id, whyUnreviewed);
    return refusal;
  };
}

async function opinionOn(
  candidate: Candidate,
  settings: Settings,
  signal?: AbortSignal,
): Promise<Opinion> {
  const { model, repository, intent } = settings;
  // It needs no context of its own: the code around each hunk is shown before it.
  const patch = await repository.diff(candidate.parent, candidate.commit, [], 0);
  if (patch.length > MAX_PATCH_LENGTH) {
    return { whyUnreviewed: 'The patch is too long for the reviewer to read whole.' };
  }
  const changesTest = candidate.testEdits.length > 0;
  const lacksIntent = ({ verdict, only_repairs_test, intent_quote }: Verdict): boolean =>
    verdict === 'accept' &&
    changesTest &&
    !only_repairs_test &&
    !isQuoted(intent_quote, model.redact(`${descriptionOf(intent)}\n${intent.diff}`));
  const role = reviewerRole(new Tree(repository, candidate.commit), intent, lacksIntent);
  const ending = await model.converse(role, {
    id: candidate.id,
    material: await materialFor(candidate, patch, settings),
    instruction: `Review the patch. It changes ${changesTest ? 'an' : 'no'} existing test, fixture or snapshot.`,
    signal,
  });
  if (ending.kind === 'stopped') return { whyUnreviewed: ending.detail };
  if (lacksIntent(ending.result)) {
    return rejected(
      'The reviewer found nothing in the pull request that asks for this change to a test.',
    );
  }
  return ending.result.verdict === 'reject' ? rejected(ending.result.reason) : {};
}

function reviewerRole(
  tree: Tree,
  intent: Intent,
  lacksIntent: (verdict: Verdict) => boolean,
): Role<Verdict> {
  return {
    name: 'patch reviewer',
    tier: 'standard',
    prompt: VETO_PROMPT,
    tools: [...readingTools(tree), readChangeTool(intent)],
    result: verdictSchema,
    maxSteps: 10,
    // Only once: a reviewer that never finishes would let the patch stand.
    objectTo: objectingOnce((verdict) =>
      lacksIntent(verdict)
        ? ['intent_quote is not in the pull request. Copy a passage exactly, or reject.']
        : [],
    ),
  };
}

/** The fixer's rationale is left out, so that it cannot talk the reviewer round. */
async function materialFor(
  { parent }: Candidate,
  patch: string,
  { model, repository, intent, failure, line }: Settings,
): Promise<Material[]> {
  const patched = fileDiffs(patch).flatMap(({ oldPath, text }) =>
    changedRanges(text).map(({ oldLine }) => ({ path: oldPath, line: Math.max(oldLine - 1, 1) })),
  );
  const test = placesOf(failure, await repository.paths(parent), line).slice(0, 1);
  const leads = {
    places: [...test, ...patched],
    clues: [failure.name ?? '', errorOf(failure), patch],
  };
  const tree = new Tree(repository, parent);
  const code = await codeMaterial(leads, intent, tree, model.redact, CODE_LIMITS);
  const error = errorOf(failure, code.map(({ text }) => text).join('\n'));
  return [
    { name: 'failure', text: `${failure.name ?? failure.id}\n${error}`, limit: FAILURE_LIMIT },
    descriptionMaterial(intent),
    ...code,
    { name: 'patch', text: patch, limit: Infinity },
  ];
}

/** Blanks do not count, nor do the labels and signs that open the lines of code. */
function isQuoted(quote: string, source: string): boolean {
  const bare = (text: string): string =>
    text.replace(/^\d*[+-]?\t|^[+-]/gm, '').replace(/\s+/g, '');
  return bare(quote).length >= MIN_QUOTE_LENGTH && bare(source).includes(bare(quote));
}

function rejected(detail: string): Opinion {
  return { refusal: { outcome: 'review_rejected', detail } };
}
