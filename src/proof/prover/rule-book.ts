import { isTestMaterial, roleOf } from '../../runners/file-roles.js';
import { causeOf } from '../cause.js';
import { doubtOnMissingBase } from '../change.js';
import { dependencyChangesIn } from '../dependencies/changes.js';
import { changesDependenciesSoundly } from '../dependencies/rules.js';
import { keepsTheUpgrade } from '../dependencies/taking-back.js';
import { toolsUpgradedBy } from '../dependencies/tool-settings.js';
import type { TestEnvironment } from '../environment.js';
import { canRerun, isRunnable, runsAlone, type Failure } from '../failure.js';
import { scriptsBehind } from '../rules/command-files.js';
import { loosensNoAssertion } from '../rules/loosening.js';
import { changesNoExistingTest, failsWithoutTheFix } from '../rules/new-tests.js';
import {
  touchesNothingProtected,
  whyProtected,
  type ProtectionPolicy,
} from '../rules/protected-paths.js';
import { changesNoHelper } from '../rules/readers.js';
import { keepsTheChange } from '../rules/reverting.js';
import type { Rule, Rules } from '../rules/rule.js';
import { removesOnlyObsoleteSnapshots } from '../rules/snapshots.js';
import { specialCasesNothing } from '../rules/special-cases.js';
import { takesNothingOut } from '../rules/taken-out.js';
import { editsTestsOnlyIfAllowed } from '../rules/test-edits.js';
import { escapesNoTypes } from '../rules/type-escapes.js';
import { unreadableTestCode } from '../rules/unparsed-tests.js';
import { weakensNoTest } from '../rules/weakening.js';
import { addsNoWorkaround } from '../rules/workarounds.js';
import type { Goal } from '../goal.js';
import { rewriteRules } from '../mutation/rewrite-proof.js';
import { STATUS_WORDS } from '../observation.js';
import { whyBreaksACheck } from './check-guard.js';
import type { Retester } from './retester.js';
import { otherCommandsOf } from './edited-checks.js';

/** Every rule of the gate, and which patch has to pass which. */
export class RuleBook {
  /** For a failure's patch. They only read it, so every shard of a matrix answers alike. */
  readonly withoutRuns: Rule[];
  /** No patch is run before it has passed these. */
  readonly forAll: Rule[];
  private readonly protection: ProtectionPolicy;

  constructor(
    private readonly environment: TestEnvironment,
    private readonly retester: Retester,
  ) {
    const { repository, change, config, tester, holdsSecret } = environment;
    const checks = [...environment.checks, ...environment.otherChecks];
    const pullRequest = change.base === undefined ? undefined : dependencyChangesIn(change.files);
    this.protection = {
      protectedPaths: config.protected_paths,
      suites: tester.suites,
      checks: otherCommandsOf({ tester, checks }),
      checkScripts: scriptsBehind(checks.flatMap(({ commands }) => commands)),
      upgradedTools: toolsUpgradedBy(pullRequest),
      holdsSecret,
    };
    this.forAll = [
      touchesNothingProtected(this.protection, repository),
      changesDependenciesSoundly(repository, pullRequest),
      editsTestsOnlyIfAllowed(config),
      async ({ changes }) => ({ doubts: await unreadableTestCode(changes) }),
    ];
    const keepsIt = keepsTheChange({ repository, ...change });
    this.withoutRuns = [
      ...this.forAll,
      weakensNoTest(change.files),
      keepsTheUpgrade(pullRequest),
      // A change of layout undoes nothing, though the pull request may have changed no more.
      (patch) => (patch.changes.length > 0 ? keepsIt(patch) : undefined),
      hasABase(change.missingBase),
      changesNoHelper(repository, change.files),
      takesNothingOut(change.files),
      addsNoWorkaround(change.files),
    ];
  }

  rulesFor(goal: Goal): Rules {
    const { quick, slow } = this.ownRulesOf(goal);
    const lasting = goal.kind === 'failure' ? this.withoutRuns : [];
    return {
      quick: [...quick, (patch) => whyBreaksACheck(this.environment, patch)],
      slow,
      lasting,
    };
  }

  private ownRulesOf(goal: Goal): Rules {
    const { environment, forAll, withoutRuns } = this;
    const loosensNothing = loosensNoAssertion({ ...environment, ...environment.change });
    const weakensNothing = [
      weakensNoTest(environment.change.files),
      removesOnlyObsoleteSnapshots(environment),
    ];
    switch (goal.kind) {
      case 'failure': {
        const { failure } = goal;
        const reading = [
          ...withoutRuns,
          removesOnlyObsoleteSnapshots(environment),
          escapesNoTypes(failure.check),
        ];
        if (!canRerun(failure)) return { quick: reading, slow: [loosensNothing] };
        const cures = curesFailure(this.retester, failure);
        const slow = [
          loosensNothing,
          specialCasesNothing(environment, failure.test ? [failure.test] : []),
        ];
        return !isRunnable(failure) || runsAlone(failure)
          ? { quick: [...reading, cures], slow }
          : { quick: reading, slow: [cures, ...slow] };
      }
      case 'finding': {
        // A test that is reshaped along with the code must tell the fixed code from the unfixed.
        const againstUnfixed: Rule = (patch) =>
          patch.changes.some(({ path }) => roleOf(path) === 'source')
            ? loosensNoAssertion({ ...environment, base: patch.parent, head: patch.parent })(patch)
            : loosensNothing(patch);
        // The change need not be kept: undoing it can be the cure for a finding.
        const quick = [...forAll, ...weakensNothing, addsNoWorkaround(environment.change.files)];
        return { quick, slow: [againstUnfixed] };
      }
      // The writer of a test has no other way to learn whether it is good, so it hears every rule.
      case 'weak_test': {
        const stronger = rewriteRules(environment, goal.hollow, goal.onTried);
        return { quick: [...forAll, ...stronger.map(rememberingLast)], slow: [] };
      }
      case 'missing_test': {
        const proves = rememberingLast(
          failsWithoutTheFix(environment, goal.unfixed, goal.onProven),
        );
        return { quick: [...forAll, changesNoExistingTest, ...weakensNothing, proves], slow: [] };
      }
    }
  }

  /** Why any edit to this path would be refused, if it would. */
  whyProtected(path: string): string | undefined {
    return this.environment.config.test_edits === 'never' && isTestMaterial(path)
      ? `${path} belongs to the tests, and \`test_edits\` is \`never\`.`
      : whyProtected(path, this.protection);
  }
}

/** A fresh report lists the test as passed. Exit 0, absent or skipped is not a pass. */
function curesFailure(retester: Retester, failure: Failure): Rule {
  return async ({ commit }) => {
    const { status, output } = await retester.retestWidening(commit, failure);
    if (status === 'pass') return undefined;
    const reason = output ? `: ${causeOf(output)}` : '.';
    return {
      outcome: 'still_failing',
      detail: `With the patch, the ${failure.check ? 'check' : 'test'} ${STATUS_WORDS[status]}${reason}`,
    };
  };
}

/** Without the merge base, a patch that undoes the whole change looks like any other. */
function hasABase(whyMissing: string | undefined): Rule {
  return () => (whyMissing ? { doubts: [doubtOnMissingBase(whyMissing)] } : undefined);
}

/** For a costly rule, which is asked again when the patch that it has just tried is handed over. */
function rememberingLast(rule: Rule): Rule {
  let last: { parent: string; patch: Buffer; answer: ReturnType<Rule> } | undefined;
  return (candidate) => {
    const { parent, patch } = candidate;
    if (last?.parent !== parent || !last.patch.equals(patch))
      last = { parent, patch, answer: rule(candidate) };
    return last.answer;
  };
}
