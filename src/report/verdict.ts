import { testCountsOf, unfinishedShards, type Run } from '../formats/run.js';
import { counted } from '../formats/text.js';
import { hadOnlyTools, isBlameless, subjectOf, tally } from './outcomes.js';

/** What happened, in one sentence of our own words. "Fixed" is for patches that the reader can reach. */
export function verdictOf(run: Run, delivered = true): string {
  if (run.withheld === 'aborted') return 'The test run was cut short, so nothing was fixed.';
  if (run.outcomes.length === 0) return nothingWrong(run);
  return tally(run).human === run.outcomes.length ? noneFixed(run) : someFixed(run, delivered);
}

export function costOf({ usage }: Pick<Run, 'usage'>): string {
  if (usage.calls === 0) return 'no model cost';
  const { cost_usd: cost } = usage;
  const dollars = cost > 0 && cost < 0.01 ? 'under $0.01' : `$${cost.toFixed(2)}`;
  const unpriced = usage.unpriced_models.length > 0 ? ', without those of unknown price' : '';
  return `${dollars} for ${counted(usage.calls, 'model call')}${unpriced}`;
}

export function isolationOf({ isolated }: Run): string {
  return isolated ? 'isolation on (PID namespace)' : 'isolation off';
}

function nothingWrong(run: Run): string {
  const { workflow, non_tests: commands, checks = [] } = run;
  const tests = testCountsOf(run);
  if (unfinishedShards(run).length > 0)
    return 'No failure is known, but not all of the tests were run.';
  if (workflow !== 'fix') return 'PRoctor found nothing to fix.';
  if (tests.total === 0 && commands?.pass) return 'The test command passes.';
  if (tests.total === 0 && checks.length > 0) return 'No test ran, and the change breaks no check.';
  if (tests.pass === 0) return 'No test fails, but none passed either.';
  const skipped = tests.skipped > 0 ? ` (${tests.skipped} skipped)` : '';
  return `${tests.pass === 1 ? 'The test passes' : `All ${tests.pass} tests pass`}${skipped}.`;
}

function noneFixed(run: Run): string {
  const all = counted(run.outcomes.length, subjectOf(run));
  if (isBlameless(run)) return `${all}, not traced to this change.`;
  switch (run.withheld) {
    case 'no_key': {
      const why = run.model_fault ? 'the model cannot be reached' : 'there is no API key';
      return `${all}; ${hadOnlyTools(run) ? 'PRoctor has no fix to offer' : 'no fix was tried'}, as ${why}.`;
    }
    case 'auto_fix_off':
      return `${all}; automatic fixing is off.`;
    case 'needs_approval':
      return `${all}; fixing waits for approval.`;
    case 'run_limit':
      return `${all}; this pull request has used up its automatic fixing runs.`;
    case 'fix_pr':
      return `${all}; PRoctor does not fix its own fix PRs.`;
    default:
      return `${all}; PRoctor has no fix to offer.`;
  }
}

function someFixed(run: Run, delivered: boolean): string {
  const { fixed, confirm, human } = tally(run);
  const total = run.outcomes.length;
  const subject = subjectOf(run);
  const share = (count: number): string => {
    if (count < total) return `${count} of ${total} ${subject}s`;
    return total === 1 ? `the ${subject}` : `${total === 2 ? 'both' : `all ${total}`} ${subject}s`;
  };
  const need = (count: number, what: string): string[] =>
    count > 0 ? [`${count} ${count === 1 ? 'needs' : 'need'} ${what}`] : [];

  const done =
    fixed > 0
      ? `PRoctor ${delivered ? 'fixed' : 'found a fix for'} ${share(fixed)}`
      : `PRoctor proposes a fix for ${share(confirm)}, for you to confirm`;
  const untried = run.outcomes.filter(({ outcome }) => outcome === 'no_fixer').length;
  const notTried = untried > 0 ? [`${untried} ${untried === 1 ? 'was' : 'were'} not tried`] : [];
  const rest = [
    ...need(fixed > 0 ? confirm : 0, 'your confirmation'),
    ...need(human - untried, 'a human'),
    ...(hadOnlyTools(run) ? need(untried, run.model_fault ? 'a model' : 'an API key') : notTried),
  ];
  return rest.length > 0 ? `${done}; ${rest.join(' and ')}.` : `${done}.`;
}
