import type { MutationResult } from '../../formats/audit.js';
import { clip } from '../../formats/text.js';
import { surplus } from '../../formats/collections.js';
import { isCrash } from '../crashes.js';
import type { TestEnvironment } from '../environment.js';
import type { Candidate, Refusal, Rule } from '../rules/rule.js';
import { testsIn } from '../rules/reported-cases.js';
import { unitsOf } from '../rules/test-code.js';
import { placeOf, quote, weakens } from '../rules/wording.js';
import { Observation } from '../observation.js';
import type { Mark } from '../../syntax/marks.js';
import { passingIn, resultOf, tryMutation, type Hollow, type Trial } from './hollow-tests.js';

/**
 * The gate's rules for a rewrite of hollow tests. It may drop their assertions, which no other
 * patch may, so it has to show that it asks more of the code than they did.
 */
export function rewriteRules(
  environment: TestEnvironment,
  hollow: Hollow,
  onTried: (mutations: MutationResult[]) => void,
): Rule[] {
  return [
    async (candidate) => weakens(await whyOutOfBounds(candidate, hollow)),
    (candidate) => passesOnRealCode(environment, candidate, hollow),
    async (candidate) => weakens(await whyNoStronger(environment, candidate, hollow, onTried)),
  ];
}

async function whyOutOfBounds(
  { changes }: Candidate,
  { file, unflagged }: Hollow,
): Promise<string | undefined> {
  const [change, ...others] = changes;
  if (others.length > 0 || change?.before?.path !== file || change.after?.path !== file) {
    return `A rewrite may change ${file} alone.`;
  }
  const [was, is] = [await unitsOf(change.before), await unitsOf(change.after)];
  const [altered] = surplus(is, unflagged.units, ({ node }) => node.code);
  if (altered) return `It changes ${placeOf(altered)}, which the audit did not fault.`;
  const marksOf = (units: typeof was): Mark[] => units.flatMap(({ marks }) => marks);
  const [mark] = surplus(marksOf(was), marksOf(is), ({ kind }) => kind);
  return mark && `It adds ${quote(mark.node)}, which changes what runs or what a pass means.`;
}

/** A test that was failing is for triage to judge, so a rewrite may not quiet it. */
async function passesOnRealCode(
  { tester }: TestEnvironment,
  { parent, commit }: Candidate,
  { file }: Hollow,
): Promise<Refusal | undefined> {
  const before = new Observation(await tester.suite(parent));
  const after = new Observation(await tester.suite(commit));
  const broken = [...testsIn(file, after.run.cases), ...after.run.cases.filter(isCrash)].find(
    (test) => test.status === 'fail' && before.find(test)?.status !== 'fail',
  );
  if (broken) {
    const why = clip(broken.message.split(/\n\s+at /)[0] ?? '', 600);
    return { outcome: 'still_failing', detail: `On the real code, "${broken.name}" fails: ${why}` };
  }
  const quieted = testsIn(file, before.run.cases).find(
    (test) => test.status === 'fail' && after.statusOf(test) !== 'fail',
  );
  return weakens(quieted && `It hides the failure of "${quieted.name}".`);
}

async function whyNoStronger(
  environment: TestEnvironment,
  { commit }: Candidate,
  { file, trials, unflagged }: Hollow,
  onTried: (mutations: MutationResult[]) => void,
): Promise<string | undefined> {
  const passing = passingIn(file, (await environment.tester.suite(commit)).cases);
  const retry = (mutation: Trial['mutation']): Promise<Trial | undefined> =>
    tryMutation(environment, commit, mutation, passing, unflagged.keys);
  const pairs: { old: Trial; now?: Trial }[] = [];
  for (const old of trials) pairs.push({ old, now: await retry(old.mutation) });
  onTried(pairs.map(({ old, now }) => ({ ...resultOf(old), caught_after: !!now?.byFlagged })));

  const lost = pairs.find(
    ({ old, now }) => (old.byFlagged && !now?.byFlagged) || (old.byAny && !now?.byAny),
  );
  if (lost)
    return `It no longer catches a mutation that the old test did: ${quoteMutation(lost.old)}.`;
  const gained = pairs.find(({ old, now }) => !old.byFlagged && now?.byFlagged)?.old.mutation;
  if (!gained) {
    const missed = trials.filter(({ byFlagged }) => !byFlagged).map(quoteMutation);
    return `It is as hollow as the old test: it still passes with ${missed.join(', or ')}.`;
  }
  // A test that reads the source as text, or fails at random, objects to a mere blank too.
  const harmless = await retry({ ...gained, replacement: `${gained.node.text} ` });
  return harmless?.byFlagged === false
    ? undefined
    : `It also fails when only a blank is added to ${gained.file.path}, so its failing shows nothing.`;
}

function quoteMutation(trial: Trial): string {
  const { file, line, after } = resultOf(trial);
  return `${quote({ text: after })} at ${file}:${line}`;
}
