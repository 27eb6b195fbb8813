export const id = 100;
export const ids = [100];
export const modules = {

/***/ 2924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   changeOnPullRequest: () => (/* binding */ changeOnPullRequest)
/* harmony export */ });
/* harmony import */ var _formats_audit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4559);
/* harmony import */ var _formats_change_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3618);
/* harmony import */ var _formats_review_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9330);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7090);
/* harmony import */ var _report_change_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9860);
/* harmony import */ var _report_review_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9536);
/* harmony import */ var _report_verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(975);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4350);
/* harmony import */ var _loop_pull_request_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7954);
/* harmony import */ var _review_engine_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9461);
/* harmony import */ var _review_scope_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6475);
/* harmony import */ var _session_session_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8373);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7290);













/** The propose half of `/proctor change`. It leaves a run folder, as `fix` does. */
async function changeOnPullRequest(request) {
    if (!request.modelAccess)
        throw (0,_review_engine_js__WEBPACK_IMPORTED_MODULE_8__/* .noKey */ .N)('action');
    return (0,_session_session_js__WEBPACK_IMPORTED_MODULE_10__/* .withSession */ .f)(request, async (session) => {
        const withheld = (0,_loop_pull_request_js__WEBPACK_IMPORTED_MODULE_7__.whyWithheld)(request, session.config);
        const scope = await (0,_review_scope_js__WEBPACK_IMPORTED_MODULE_9__/* .scopeOfPullRequest */ .O)(session);
        const work = await (0,_work_js__WEBPACK_IMPORTED_MODULE_11__/* .beginWork */ .RD)(session, { scope, env: request.env, withheld });
        const result = await (0,_change_js__WEBPACK_IMPORTED_MODULE_6__/* .runPhases */ .Q)(work, {
            skipReview: false,
            confirm: () => Promise.resolve(undefined),
        });
        const outcomes = outcomesOf(result);
        const stuck = _formats_change_result_js__WEBPACK_IMPORTED_MODULE_1__/* .PHASES */ .ZG.find((name) => (0,_formats_change_result_js__WEBPACK_IMPORTED_MODULE_1__/* .needsAttention */ .e_)(result.phases[name]));
        // With no outcome, the comment would say that there is nothing to fix.
        if (stuck && outcomes.length === 0) {
            const problem = `${_report_change_words_js__WEBPACK_IMPORTED_MODULE_3__/* .PHASE_TITLES */ .Kb[stuck]}: ${(0,_report_change_words_js__WEBPACK_IMPORTED_MODULE_3__/* .phaseSummaries */ .oL)(result)[stuck]}.`;
            throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(problem, `Nothing was fixed. See ${result.logs}change.yaml.`);
        }
        session.notes.unshift(...notesOn(result));
        return (0,_loop_pull_request_js__WEBPACK_IMPORTED_MODULE_7__.recordProposal)(work.engine, { workflow: 'change', outcomes, withheld });
    });
}
function outcomesOf({ phases: { review, audit, test, validation } }) {
    return [
        ...review.fixes.map(outcomeOfFinding),
        ...rewritesToTell(audit).map(outcomeOfRewrite),
        ...test.failures,
        ...validation.bugs.map(outcomeOfBug),
    ];
}
function outcomeOfFinding(fix) {
    const { finding, outcome, detail } = fix;
    if (!(0,_formats_review_js__WEBPACK_IMPORTED_MODULE_12__/* .isFixed */ .zZ)(fix))
        return (0,_loop_pull_request_js__WEBPACK_IMPORTED_MODULE_7__.outcomeFor)(finding, outcome === 'file_changed' ? 'bad_patch' : outcome, detail);
    const tests = outcome === 'fixed_unverified' ? 'It is not tested' : 'No test broke';
    const claim = outcome === 'test_updated' ? outcome : 'fixed_unverified';
    return (0,_loop_pull_request_js__WEBPACK_IMPORTED_MODULE_7__.outcomeFor)(finding, claim, `${tests}, and no review has seen the change.`);
}
/** Each accepted rewrite, and the last refusal for a file that still needs one. */
function rewritesToTell({ rewrites, remaining }) {
    const lastOf = (file) => rewrites.findLast((one) => one.file === file);
    return rewrites.filter((one) => (0,_report_change_words_js__WEBPACK_IMPORTED_MODULE_3__/* .isRewritten */ .OZ)(one) || (remaining.includes(one.file) && lastOf(one.file) === one));
}
function outcomeOfRewrite(rewrite) {
    const { id, file, outcome, detail, violations } = rewrite;
    const [first] = violations;
    return {
        id,
        name: `A test that ${_formats_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .RULES */ .y0[first?.rule ?? 'T1'].title}`,
        outcome: outcome === 'not_hollow' || outcome === 'file_changed' ? 'no_fixer' : outcome,
        detail: (0,_report_change_words_js__WEBPACK_IMPORTED_MODULE_3__/* .isRewritten */ .OZ)(rewrite) ? (0,_report_change_words_js__WEBPACK_IMPORTED_MODULE_3__/* .gainOf */ .vC)(rewrite) : detail,
        file,
        line: first?.line,
        evidence: [
            ...violations.map(({ issue }) => issue),
            ...((0,_report_change_words_js__WEBPACK_IMPORTED_MODULE_3__/* .isRewritten */ .OZ)(rewrite) ? [(0,_report_change_words_js__WEBPACK_IMPORTED_MODULE_3__/* .gainOf */ .vC)(rewrite)] : []),
        ].join('\n'),
    };
}
/** Nobody can be asked here, so a fix of low confidence makes the pull request a draft. */
function outcomeOfBug(bug) {
    const { confidence, doubts = [], checklist = [] } = bug.validation ?? {};
    if (confidence !== 'low')
        return bug;
    const detail = [...doubts, ...checklist].join(' ');
    return { ...bug, outcome: 'fixed_unverified', detail, proof: undefined };
}
function notesOn(result) {
    const { review, validation } = result.phases;
    const summaries = (0,_report_change_words_js__WEBPACK_IMPORTED_MODULE_3__/* .phaseSummaries */ .oL)(result);
    return [
        ..._formats_change_result_js__WEBPACK_IMPORTED_MODULE_1__/* .PHASES */ .ZG.map((name) => `${_report_change_words_js__WEBPACK_IMPORTED_MODULE_3__/* .PHASE_TITLES */ .Kb[name]}: ${summaries[name]} · ${(0,_report_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .costOf */ .ho)(result.phases[name])}`),
        `With the patches: ${_report_change_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ENDINGS */ .Jx[result.status]}.`,
        ...validation.checklist.map((item) => `To check by hand: ${item}`),
        ...(0,_formats_review_js__WEBPACK_IMPORTED_MODULE_12__/* .withSeverity */ .U_)(review.findings, 'warning', 'info').map((finding) => `Noted (${finding.severity}): ${(0,_report_review_words_js__WEBPACK_IMPORTED_MODULE_4__/* .findingPlace */ .ps)(finding)} ${finding.title}`),
    ];
}


/***/ })

};
