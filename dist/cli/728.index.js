export const id = 728;
export const ids = [728];
export const modules = {

/***/ 1728:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   leaveAlone: () => (/* binding */ leaveAlone),
/* harmony export */   loopOnPullRequest: () => (/* binding */ loopOnPullRequest),
/* harmony export */   outcomeFor: () => (/* binding */ outcomeFor),
/* harmony export */   recordProposal: () => (/* binding */ recordProposal),
/* harmony export */   whyWithheld: () => (/* binding */ whyWithheld)
/* harmony export */ });
/* harmony import */ var _formats_review_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9330);
/* harmony import */ var _formats_test_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5449);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7090);
/* harmony import */ var _report_review_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9536);
/* harmony import */ var _loop_iterations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3555);
/* harmony import */ var _record_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(665);
/* harmony import */ var _review_engine_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3147);
/* harmony import */ var _review_gate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5570);
/* harmony import */ var _review_scope_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8869);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8987);










/** The propose half of `/proctor loop`. It leaves a run folder, as `fix` does. */
async function loopOnPullRequest(request) {
    if (!request.modelAccess)
        throw (0,_review_engine_js__WEBPACK_IMPORTED_MODULE_5__/* .noKey */ .N)();
    return (0,_session_js__WEBPACK_IMPORTED_MODULE_8__/* .withSession */ .f)(request, async (session) => {
        const engine = new _review_engine_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewEngine */ .T(session, request.env);
        const withheld = whyWithheld(request, session.config);
        // The baseline comes first, so that a broken set-up costs no model call.
        await engine.tests();
        const result = await (0,_loop_iterations_js__WEBPACK_IMPORTED_MODULE_3__/* .iterate */ .nl)(engine, await (0,_review_scope_js__WEBPACK_IMPORTED_MODULE_7__/* .scopeOfPullRequest */ .O)(session), withheld && leaveAlone);
        const outcomes = outcomesOf(result);
        const [gap] = (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_9__/* .gapsIn */ .vY)(result);
        // With no outcome, the comment would say that there is nothing to fix.
        if (gap && outcomes.length === 0) {
            throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`${gap.file} could not be reviewed. ${gap.detail}`, 'Nothing was fixed.');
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
    const baseline = await (0,_review_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .testStanding */ .T7)(session, session.change.head);
    const run = await (0,_record_run_js__WEBPACK_IMPORTED_MODULE_4__/* .recordRun */ .v)(session, {
        ...facts,
        tests: baseline.tested ? baseline.summary : (0,_formats_test_results_js__WEBPACK_IMPORTED_MODULE_0__/* .summarize */ .eh)([]),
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
    return [...changed, ...unchanged].sort((a, b) => (0,_formats_test_results_js__WEBPACK_IMPORTED_MODULE_0__/* .compareIds */ .q3)(a.id, b.id));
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
        ...(0,_formats_review_js__WEBPACK_IMPORTED_MODULE_9__/* .gapsIn */ .vY)({ unreviewed }).map(({ file, detail }) => `Not reviewed: ${file}. ${detail}`),
        ...noted.map((finding) => `Noted (${finding.severity}): ${(0,_report_review_words_js__WEBPACK_IMPORTED_MODULE_2__/* .findingPlace */ .ps)(finding)} ${finding.title}`),
    ];
}


/***/ }),

/***/ 665:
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


/***/ }),

/***/ 8869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ scopeOfPullRequest),
/* harmony export */   q: () => (/* binding */ chooseScope)
/* harmony export */ });
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);
/* harmony import */ var _review_scope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1740);


/** The given paths, else the uncommitted changes, else the last commits, else what the user says. */
async function chooseScope(session, request) {
    const { checkout, repository, change, progress } = session;
    const snapshot = { checkout, repository, commit: change.head };
    const scope = request.paths.length > 0
        ? await (0,_review_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOfPaths */ .mx)(snapshot, request.paths)
        : ((await (0,_review_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultScope */ ._V)(snapshot)) ??
            (await (0,_review_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOfPaths */ .mx)(snapshot, await request.askPaths())));
    progress.step(`Scope: ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(scope.files.length, 'file')} from ${scope.origin}`);
    return scope;
}
function scopeOfPullRequest({ repository, change }) {
    return (0,_review_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOfChange */ .oq)(repository, change.base ?? change.head, change.head, 'the pull request');
}


/***/ })

};
