export const id = 427;
export const ids = [427];
export const modules = {

/***/ 3077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verify: () => (/* binding */ verify)
});

// EXTERNAL MODULE: ./lib/formats/test-results.js
var test_results = __webpack_require__(5449);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/proof/checker.js
var checker = __webpack_require__(1937);
// EXTERNAL MODULE: ./lib/proof/failure.js
var failure = __webpack_require__(1544);
// EXTERNAL MODULE: ./lib/proof/gate/gate.js
var gate_gate = __webpack_require__(745);
// EXTERNAL MODULE: ./lib/proof/open-baseline.js
var open_baseline = __webpack_require__(3514);
// EXTERNAL MODULE: ./lib/proof/settle.js + 1 modules
var settle = __webpack_require__(2412);
// EXTERNAL MODULE: ./lib/proof/verdicts.js
var verdicts = __webpack_require__(1534);
// EXTERNAL MODULE: ./lib/workflows/session/record-run.js
var record_run = __webpack_require__(5412);
// EXTERNAL MODULE: ./lib/workflows/session/session.js + 27 modules
var session = __webpack_require__(390);
// EXTERNAL MODULE: ./lib/workflows/session/standing-rules.js + 5 modules
var standing_rules = __webpack_require__(6206);
// EXTERNAL MODULE: ./lib/workflows/test.js + 2 modules
var test = __webpack_require__(954);
// EXTERNAL MODULE: ./lib/formats/outcome.js
var formats_outcome = __webpack_require__(7000);
// EXTERNAL MODULE: ./lib/formats/run.js
var run = __webpack_require__(4557);
// EXTERNAL MODULE: ./lib/proof/crashes.js
var crashes = __webpack_require__(8105);
;// CONCATENATED MODULE: ./lib/workflows/verify/entries.js






const TOO_LATE = {
    outcome: 'no_fixer',
    detail: "Another leg's patch brought it to light, after the fixers had finished.",
};
/** An entry for each failure that this leg's proposal tells of, with its test as we find it here. */
async function reopenEntries(session, bench, proposals) {
    const { gate, tester, checker } = bench;
    const { outcomes } = proposals.proposed;
    const { cases } = await tester.suite(gate.start);
    const visible = byFingerprint(cases);
    const hidesTests = cases.some(crashes/* isCrash */.IP) || outcomes.some(({ fingerprint }) => !visible.has(fingerprint));
    const hidden = hidesTests ? await behindOwnPatches(session, bench, proposals) : undefined;
    const entries = outcomes.map((outcome) => {
        const { fingerprint } = outcome;
        return entryOf(outcome, visible.get(fingerprint) ?? hidden?.get(fingerprint), gate.start);
    });
    // A test that fails only beside the others would pass alone, and so credit the wrong patch.
    const failingHere = entries.filter(({ failure }) => failure.test?.status === 'fail');
    for (const { failure } of await checker.cured(gate.start, failingHere))
        failure.needsSuite = true;
    return entries;
}
/** Our own patches alone show which hidden tests fail anyway, and which must go on passing. */
async function behindOwnPatches({ repository }, { gate, tester, baseline }, { proposed, offers, rules }) {
    const own = new gate_gate/* Gate */.i(repository, gate.start);
    for (const offer of offers) {
        if (proposed.patches.some(({ id }) => id === offer.id))
            await own.admit(offer, rules);
    }
    const run = await tester.suite(own.tip);
    for (const test of baseline.uncover(run, own.accepted))
        baseline.tolerate(test);
    return byFingerprint(run.cases);
}
function byFingerprint(cases) {
    const ran = cases.filter(({ status }) => status !== 'skipped');
    return new Map(ran.map((test) => [(0,failure/* fingerprintOfTest */.wk)(test), test]));
}
function entryOf(outcome, found, commit) {
    const { id, name, file, evidence = '', detail, proof, diagnosis } = outcome;
    const result = { id, status: 'fail', name, file, evidence };
    // A pass proves nothing of a test that we never saw fail.
    const test = proof !== undefined || found?.status === 'fail' ? found : undefined;
    const passesNeeded = proof && proof.passes > 1 ? proof.passes : undefined;
    const ruling = (0,formats_outcome/* isAccepted */.oB)(outcome.outcome) ? undefined : { outcome: outcome.outcome, detail };
    return { id, failure: { result, test, commit, passesNeeded }, ruling, diagnosis };
}
/** Holds our own patches to what they claimed. Where one was refused, another's may yet do its job. */
function creditOwnPatches({ baseline }, entries, { proposed, refusals }) {
    const cures = new Map(proposed.outcomes.map((outcome) => [outcome.id, (0,run/* cureOf */.XZ)(outcome)]));
    for (const entry of entries.filter(({ ruling }) => !ruling)) {
        const cure = cures.get(entry.id) ?? entry.id;
        entry.ruling = refusals.get(cure);
        if (entry.ruling)
            continue;
        entry.curedBy = cure;
        if (entry.failure.test)
            baseline.promise(entry.failure.test, cure);
    }
}
async function uncoveredEntries({ shard }, { gate, tester, baseline }, results, known) {
    const commit = gate.tip;
    const tests = baseline.uncover(await tester.suite(commit), gate.accepted);
    return (0,test/* numbered */.jN)(tests, (0,test/* lastNumberIn */.Hi)(results, known), tester, shard).map((failure) => ({
        id: failure.result.id,
        failure: { ...failure, commit },
        ruling: TOO_LATE,
    }));
}

;// CONCATENATED MODULE: ./lib/workflows/verify.js














/** One leg of a job matrix puts all the legs' patches through the gate, against its own tests. */
function verify(request) {
    const { proposed, results, offers } = request;
    return (0,session/* withSession */.f)(request, async (session) => {
        const bench = await openBench(session, proposed, results);
        const { gate, tester } = bench;
        const rules = staticRules(session, tester);
        const entries = await reopenEntries(session, bench, { proposed, offers, rules });
        const refusals = await admitAll(gate, offers, rules);
        creditOwnPatches(bench, entries, { proposed, refusals });
        const settled = await session.stage('gate', "Running the suite with all legs' patches", async () => {
            const uncovered = await uncoveredEntries(session, bench, results, entries);
            return (0,settle/* settle */.G)(bench, [...entries, ...uncovered]);
        });
        for (const { candidate, refusal } of settled.dropped)
            refusals.set(candidate.id, refusal);
        const doubts = [...(await doubtsOnSetUp(session, bench, proposed)), ...settled.doubts];
        report(session, offers, refusals);
        session.notes.push(...doubts);
        await (0,record_run/* recordRun */.v)(session, {
            workflow: 'fix',
            tests: proposed.tests,
            outcomes: settled.entries.map((entry) => (0,verdicts/* outcomeOf */.s)(entry, settled.evidence)),
            accepted: gate.accepted.filter(({ id }) => curesAny(id, settled.entries)),
            rejected: settled.entries.flatMap(({ rejected }) => rejected ?? []),
            verification: verificationOf(request, refusals, doubts),
            tester,
        });
        return session.folder;
    });
}
async function openBench(session, proposed, results) {
    const { repository, change } = session;
    const { tester } = await session.workbench();
    requireSameSuites(session, tester, proposed);
    // For the checks that supplied results bring with them.
    await (0,test/* locateFailures */.S0)(session, results, 'Running the suite without the patches');
    return {
        tester,
        gate: new gate_gate/* Gate */.i(repository, change.head),
        checker: new checker/* Checker */.A(repository, tester),
        baseline: await (0,open_baseline/* openBaseline */.E)(tester, change, change.head),
    };
}
function requireSameSuites({ secrets }, { suites }, proposed) {
    const commandsOf = (all) => secrets.redact(all.map(({ command }) => command).join(', '));
    const [before, now] = [commandsOf(proposed.suites), commandsOf(suites)];
    if (before === '' || before === now)
        return;
    throw new user_error/* UserError */.y(`This leg proposed with "${before}", but would verify with "${now}".`, 'Give both stages the same `test-command`.');
}
/**
 * Where the tests cannot run, no patch breaks one, and all would count as verified. Stops if most
 * cannot, and gives a doubt if some cannot.
 */
async function doubtsOnSetUp(session, { tester, gate }, proposed) {
    const before = await tester.suite(gate.start);
    const after = await tester.suite(gate.tip);
    const expected = new Set(proposed.outcomes.map(({ fingerprint }) => fingerprint));
    const strangers = before.cases.filter((test) => test.status === 'fail' && !expected.has((0,failure/* fingerprintOfTest */.wk)(test)));
    const anyRan = after.cases.some(({ kind, status }) => status === 'pass' || (kind === 'test' && status === 'fail'));
    if (!anyRan || strangers.length > (0,test_results/* summarize */.eh)(before.cases).pass) {
        throw new user_error/* UserError */.y("Most of this leg's tests do not run here, so they can verify nothing.", `Give both jobs the same set-up. See ${session.folder.path}/logs.`);
    }
    const count = (0,formats_text/* counted */.hS)(strangers.length, 'more test');
    return strangers.length > 0
        ? [`${count} failed before the patches here, and could not guard them.`]
        : [];
}
/** The rules that run tests have had their say in the leg that proposed the patch. */
function staticRules(session, tester) {
    const rules = (0,standing_rules/* standingRules */.e)(session, tester);
    return [
        rules.touchesNothingProtected,
        rules.editsTestsOnlyIfAllowed,
        rules.weakensNoTest,
        rules.keepsTheChange,
    ];
}
async function admitAll(gate, offers, rules) {
    const refusals = new Map();
    for (const offer of offers) {
        const { refusal } = await gate.admit(offer, rules);
        if (refusal)
            refusals.set(offer.id, refusal);
    }
    return refusals;
}
function curesAny(id, entries) {
    return entries.some(({ curedBy }) => curedBy === id);
}
function report({ progress, notes }, offers, refusals) {
    const told = [
        `This leg verified ${offers.length - refusals.size} of ${(0,formats_text/* counted */.hS)(offers.length, 'patch', 'patches')}.`,
        ...[...refusals].map(([id, { detail }]) => `It refused the patch for ${id}. ${detail}`),
    ];
    for (const line of told)
        progress.detail(line);
    notes.unshift(...told);
}
function verificationOf({ proposed, offers }, refusals, doubts) {
    return {
        proposal: proposed.run_id,
        patches: offers.map(({ id, sha256 }) => ({ id, sha256, refusal: refusals.get(id) })),
        doubts,
    };
}


/***/ })

};
