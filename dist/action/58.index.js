export const id = 58;
export const ids = [58];
export const modules = {

/***/ 4282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  leaveAlone: () => (/* binding */ leaveAlone),
  loopOnPullRequest: () => (/* binding */ loopOnPullRequest),
  outcomeFor: () => (/* binding */ outcomeFor),
  recordProposal: () => (/* binding */ recordProposal),
  whyWithheld: () => (/* binding */ whyWithheld)
});

// EXTERNAL MODULE: ./lib/formats/review.js
var formats_review = __webpack_require__(9330);
// EXTERNAL MODULE: ./lib/formats/test-results.js
var test_results = __webpack_require__(5449);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/report/review-words.js
var review_words = __webpack_require__(9536);
// EXTERNAL MODULE: ./lib/workflows/review/engine.js + 4 modules
var review_engine = __webpack_require__(9041);
// EXTERNAL MODULE: ./lib/workflows/review/gate.js
var gate = __webpack_require__(8628);
// EXTERNAL MODULE: ./lib/workflows/review/scope.js
var scope = __webpack_require__(6475);
// EXTERNAL MODULE: ./lib/workflows/session/record-run.js
var record_run = __webpack_require__(5412);
// EXTERNAL MODULE: ./lib/workflows/session/session.js + 27 modules
var session = __webpack_require__(390);
;// CONCATENATED MODULE: ./lib/workflows/loop/iterations.js


const MAX_ITERATIONS = 5;
/** Reviews, fixes what is critical, and reviews what the fixer changed, until that is clean. */
async function iterate(engine, scope, fix = (finding) => engine.fix(finding, scope)) {
    const iterations = [];
    let { files } = scope;
    let stopped;
    while (!stopped) {
        engine.session.progress.step(`Iteration ${iterations.length + 1}/${MAX_ITERATIONS}`);
        const earlier = iterations.flatMap(({ review }) => review.findings);
        const review = await engine.review({ scope: { ...scope, files }, depth: 'standard', earlier });
        const attempts = [];
        for (const finding of (0,formats_review/* withSeverity */.U_)(review.findings, 'critical'))
            attempts.push(await fix(finding));
        iterations.push({ review, attempts });
        files = attempts.filter(formats_review/* isFixed */.zZ).flatMap((attempt) => attempt.files);
        stopped = whyStop({ review, attempts }, iterations.length);
    }
    return {
        iterations: iterations.length,
        max_iterations: MAX_ITERATIONS,
        stopped,
        ...account(iterations),
        tests: await engine.tests(),
        usage: engine.usage,
    };
}
function isSettled({ remaining, unreviewed, tests }) {
    const regressed = tests.tested && tests.regressions.length > 0;
    return remaining.length === 0 && gapsIn({ unreviewed }).length === 0 && !regressed;
}
function whyStop({ review, attempts }, count) {
    if (attempts.some(formats_review/* isFixed */.zZ))
        return count < MAX_ITERATIONS ? undefined : 'limit';
    if ((0,formats_review/* gapsIn */.vY)(review).length > 0 || attempts.some(formats_review/* isBreakdown */.wb))
        return 'incomplete';
    return attempts.length === 0 ? 'clean' : 'no_change';
}
/** A fix resolves its finding once a review has seen it, and none has reported the same again. */
function account(iterations) {
    const fixes = [];
    const resolved = [];
    const remaining = [];
    const noted = [];
    for (const [index, { review, attempts }] of iterations.entries()) {
        const later = iterations.slice(index + 1).map((iteration) => iteration.review);
        const recurs = (finding) => later.some(({ findings }) => findings.some((other) => takesOver(other, finding)));
        noted.push(...(0,formats_review/* withSeverity */.U_)(review.findings, 'warning', 'info').filter((one) => !recurs(one)));
        for (const attempt of attempts) {
            const { finding, outcome } = attempt;
            const fix = (0,formats_review/* isFixed */.zZ)(attempt) ? { ...attempt, iteration: index + 1 } : undefined;
            if (fix)
                fixes.push(fix);
            if (recurs(finding))
                continue;
            if (!(0,formats_review/* isFixed */.zZ)(attempt)) {
                remaining.push({ finding, outcome, reason: (0,review_words/* whyUnfixed */.W0)(attempt) });
            }
            else if (fix && hasSeen(later[0], fix)) {
                resolved.push(fix);
            }
            else {
                const why = later[0] ? 'the next review failed' : 'the loop reached its limit';
                const reason = `It was changed in iteration ${index + 1}, but ${why}: no review has seen that.`;
                remaining.push({ finding, outcome: 'unconfirmed', reason });
            }
        }
    }
    const unreviewed = iterations.flatMap(({ review }, index) => review.unreviewed.filter(({ file }) => iterations.slice(index + 1).every((later) => !later.review.files.includes(file))));
    return { resolved, remaining, noted, unreviewed, fixes };
}
function hasSeen(review, { files }) {
    return review !== undefined && !(0,formats_review/* gapsIn */.vY)(review).some(({ file }) => files.includes(file));
}
/** A mere warning does not take a critical finding off the books. */
function takesOver(later, { file, title, severity }) {
    const isSame = later.file === file && later.title.toLowerCase() === title.toLowerCase();
    return isSame && (severity !== 'critical' || later.severity === 'critical');
}

;// CONCATENATED MODULE: ./lib/workflows/loop/pull-request.js










/** The propose half of `/proctor loop`. It leaves a run folder, as `fix` does. */
async function loopOnPullRequest(request) {
    if (!request.modelAccess)
        throw (0,review_engine/* noKey */.N)('action');
    return (0,session/* withSession */.f)(request, async (session) => {
        const engine = new review_engine/* ReviewEngine */.T(session, request.env);
        const withheld = whyWithheld(request, session.config);
        // The baseline comes first, so that a broken set-up costs no model call.
        await engine.tests();
        const result = await iterate(engine, await (0,scope/* scopeOfPullRequest */.O)(session), withheld && leaveAlone);
        const outcomes = outcomesOf(result);
        const [gap] = (0,formats_review/* gapsIn */.vY)(result);
        // With no outcome, the comment would say that there is nothing to fix.
        if (gap && outcomes.length === 0) {
            throw new user_error/* UserError */.y(`${gap.file} could not be reviewed. ${gap.detail}`, 'Nothing was fixed.');
        }
        session.notes.push(...notesOn(result));
        return recordProposal(engine, { workflow: 'loop', outcomes, withheld });
    });
}
function whyWithheld(request, config) {
    return request.withhold?.(config) ?? (config.auto_fix ? undefined : 'auto_fix_off');
}
/** Writes an engine's patches into the run folder, for the publisher. */
async function recordProposal(engine, facts) {
    const { session, accepted, rejected } = engine;
    const baseline = await (0,gate/* testStanding */.T7)(session, session.change.head);
    const run = await (0,record_run/* recordRun */.v)(session, {
        ...facts,
        tests: baseline.tested ? baseline.summary : (0,test_results/* summarize */.eh)([]),
        fixer: facts.withheld ? undefined : engine.fixer.name,
        accepted,
        rejected,
        tester: (await session.workbench()).tester,
    });
    return { run, folder: session.folder, config: session.config };
}
function leaveAlone(finding) {
    return Promise.resolve({ finding, outcome: 'no_fixer', detail: finding.fix });
}
function outcomesOf({ fixes, resolved, remaining }) {
    const changed = fixes.map((fix) => {
        const { finding, outcome } = fix;
        if (!resolved.includes(fix)) {
            const doubt = remaining.find((one) => one.finding === finding)?.reason;
            return outcomeFor(finding, 'fixed_unverified', doubt ?? 'A later review reported it again.');
        }
        const tests = outcome === 'fixed_unverified' ? 'It is not tested' : 'No test broke';
        return outcomeFor(finding, outcome, `${tests}, and the next review did not report it again.`);
    });
    const unchanged = remaining.flatMap(({ finding, outcome, reason }) => outcome === 'unconfirmed' || outcome === 'file_changed'
        ? []
        : outcomeFor(finding, outcome, reason));
    return [...changed, ...unchanged].sort((a, b) => (0,test_results/* compareIds */.q3)(a.id, b.id));
}
function outcomeFor(finding, outcome, detail) {
    const { id, title, file, line, issue } = finding;
    return {
        id,
        name: title,
        outcome,
        detail,
        file: file ?? undefined,
        line: line ?? undefined,
        evidence: issue,
    };
}
function notesOn({ iterations, max_iterations: most, tests, unreviewed, noted, }) {
    return [
        `Iterations: ${iterations}/${most}.`,
        ...(tests.tested ? [] : [`Not tested: ${tests.reason}.`]),
        ...(0,formats_review/* gapsIn */.vY)({ unreviewed }).map(({ file, detail }) => `Not reviewed: ${file}. ${detail}`),
        ...noted.map((finding) => `Noted (${finding.severity}): ${(0,review_words/* findingPlace */.ps)(finding)} ${finding.title}`),
    ];
}


/***/ }),

/***/ 5412:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ recordRun)
/* harmony export */ });
/* harmony import */ var _formats_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4557);
/* harmony import */ var _proof_gate_test_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(271);


/** Writes the patches and then `run.json`, which marks the run as finished. Returns it without secrets. */
async function recordRun(session, { accepted, rejected, tester, ...facts }) {
    const { folder } = session;
    for (const { id, patch } of accepted)
        await folder.writePatch(id, patch);
    for (const { id, patch } of rejected)
        await folder.writeRejected(id, patch);
    const run = {
        version: 1,
        run_id: session.runId,
        created_at: new Date().toISOString(),
        pr_number: session.prNumber,
        head_sha: session.headSha,
        base_sha: session.change.base,
        suites: tester?.suites.map(({ directory, command }) => ({ directory, command })) ?? [],
        ...facts,
        patches: accepted.map(({ id, rationale, changes }) => ({
            id,
            rationale,
            files: changes.map(({ path }) => path),
            test_edits: (0,_proof_gate_test_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .testEditsOf */ .D)(changes),
        })),
        isolated: session.isolated,
        notes: session.notes,
        usage: session.model?.usage ?? _formats_run_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_USAGE */ .yJ,
        test_runs: tester?.runs,
        timings: session.timings,
        shard: session.shard,
    };
    await folder.writeJson('run.json', run);
    return folder.readRun();
}


/***/ })

};
