export const id = 230;
export const ids = [230];
export const modules = {

/***/ 8959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _D: () => (/* binding */ MAX_BODY),
/* harmony export */   df: () => (/* binding */ commitMessage),
/* harmony export */   uX: () => (/* binding */ MAX_SUMMARY)
/* harmony export */ });
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4726);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3021);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6021);




const MAX_SUMMARY = 200;
const MAX_BODY = 4000;
function commitMessage(run, patch) {
    const { summary, explanation } = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(patch);
    const subject = (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(summary, MAX_SUMMARY) || 'apply the proposed fix';
    const body = summary.length > MAX_SUMMARY ? patch.rationale.trim() : explanation;
    const told = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)(`fix(${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(patch.id, 200)}): ${subject}`, (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(body, MAX_BODY));
    // Git reads trailers from the last paragraph alone, so ours shuts out any in the rationale.
    return `${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .commitText */ .tT)(told)}\n\nPRoctor-Run: ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .commitText */ .tT)(run.run_id)}\n`;
}


/***/ }),

/***/ 9411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ findingCommitMessage)
/* harmony export */ });
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);
/* harmony import */ var _commit_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8959);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4726);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3021);
/* harmony import */ var _review_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9536);





/** `trailer` is a line of our own, which nothing in the fixer's words can pass for. */
function findingCommitMessage(scope, fix, trailer) {
    const { id, title } = fix.finding;
    const caution = (0,_review_words_js__WEBPACK_IMPORTED_MODULE_2__/* .cautionOf */ .v4)(fix);
    const told = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)(`fix(${scope}): ${id} ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(title, _commit_message_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SUMMARY */ .uX)}`.trim(), fix.detail !== title && (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(fix.detail.trim(), _commit_message_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_BODY */ ._D), caution && `Note: ${caution}.`);
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)((0,_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .commitText */ .tT)(told), trailer)}\n`;
}


/***/ }),

/***/ 1747:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loop: () => (/* binding */ loop)
});

// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/report/review-commit.js
var review_commit = __webpack_require__(9411);
// EXTERNAL MODULE: ./lib/workspace/commit-to-checkout.js
var commit_to_checkout = __webpack_require__(3141);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./lib/formats/config.js
var formats_config = __webpack_require__(8764);
;// CONCATENATED MODULE: ./lib/workspace/remember-test-command.js






const LEAD_IN = 'Run the tests with:';
const OUR_NOTE = new RegExp(`^${LEAD_IN} .*$`, 'm');
/** Saves the command in the config that a run here reads, and in CLAUDE.md if there is one. */
async function rememberTestCommand(root, directory, command) {
    const nearest = (name) => [(0,external_node_path_.join)(root, directory, name), (0,external_node_path_.join)(root, name)].find((path) => (0,external_node_fs_.existsSync)(path));
    const saved = [];
    const config = nearest(formats_config/* CONFIG_FILE */.g2) ?? (0,external_node_path_.join)(root, directory, formats_config/* CONFIG_FILE */.g2);
    if (await rewrite(config, (text) => withSetting(text, command)))
        saved.push(config);
    const instructions = nearest('CLAUDE.md');
    if (instructions && (await rewrite(instructions, (text) => withNote(text, command)))) {
        saved.push(instructions);
    }
    return saved.map((path) => (0,external_node_path_.relative)(root, path));
}
function withSetting(yaml, command) {
    const document = (0,dist/* parseDocument */.Tp)(yaml);
    document.set('test_command', command);
    return document.toString({ lineWidth: 0 });
}
function withNote(text, command) {
    const note = `${LEAD_IN} \`${command}\``;
    return OUR_NOTE.test(text)
        ? text.replace(OUR_NOTE, () => note)
        : `${text.trimEnd()}\n\n${note}\n`;
}
/** Keeps the file's line ends. One that is not UTF-8 would be garbled, and is left as it is. */
async function rewrite(path, edit) {
    const bytes = (0,external_node_fs_.existsSync)(path) ? await (0,promises_.readFile)(path) : Buffer.alloc(0);
    if (!(0,external_node_buffer_.isUtf8)(bytes))
        return false;
    const text = bytes.toString();
    const edited = edit(text.replaceAll('\r\n', '\n'));
    await (0,promises_.writeFile)(path, text.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited);
    return true;
}

// EXTERNAL MODULE: ./lib/workflows/loop/iterations.js
var iterations = __webpack_require__(5757);
// EXTERNAL MODULE: ./lib/workflows/review/engine.js
var review_engine = __webpack_require__(9461);
// EXTERNAL MODULE: ./lib/workflows/review/gate.js
var gate = __webpack_require__(8628);
// EXTERNAL MODULE: ./lib/workflows/review/scope.js
var review_scope = __webpack_require__(6475);
// EXTERNAL MODULE: ./lib/workflows/session/session.js + 23 modules
var session = __webpack_require__(8373);
;// CONCATENATED MODULE: ./lib/workflows/loop.js









/** A baseline, up to five rounds of fixing what is critical, a report, and the commits if wanted. */
async function loop(request) {
    if (!request.modelAccess)
        throw (0,review_engine/* noKey */.N)();
    const result = await (0,session/* withSession */.f)(request, async (session) => {
        if (request.commit)
            await (0,commit_to_checkout/* requireCommittable */.xF)(session.checkout);
        const scope = await (0,review_scope/* chooseScope */.q)(session, request);
        const problem = await baseline(session, request);
        if (problem !== undefined)
            return { problem };
        const engine = new review_engine/* ReviewEngine */.T(session, request.env);
        const looped = await (0,iterations/* iterate */.n)(engine, scope);
        request.showReport(looped);
        const commits = looped.fixes.length > 0 && (request.commit ?? (await request.askToCommit()));
        return commits ? commitAll(engine, looped) : looped;
    });
    if (!('problem' in result))
        return result;
    const overrides = {
        ...request.overrides,
        test_command: await request.askTestCommand(result.problem),
    };
    return loop({ ...request, overrides, remember: true });
}
/** Says why the tests cannot run, if they cannot. */
async function baseline(session, request) {
    const command = request.overrides.test_command;
    const problem = await (0,gate/* whyTestsCannotRun */.E0)(session);
    if (problem !== undefined && command === undefined && session.config.suites.length > 0) {
        throw new user_error/* UserError */.y(`${problem}.`, 'Correct `suites` in .pr-test.yml.');
    }
    if (problem === undefined && request.remember && command !== undefined) {
        const files = await rememberTestCommand(session.checkout.root, session.directory, command);
        const { progress } = session;
        if (files.length > 0)
            progress.detail(`Saved the test command in ${files.join(' and ')}`);
        else
            progress.warn('The test command is not saved: .pr-test.yml is not UTF-8.');
    }
    return problem;
}
async function commitAll(engine, result) {
    await (0,commit_to_checkout/* requireCommittable */.xF)(engine.session.checkout);
    const fixes = [];
    for (const fix of result.fixes) {
        fixes.push(await engine.commit(fix, (0,review_commit/* findingCommitMessage */.k)('review', fix)));
    }
    const resolved = fixes.filter((fix) => result.resolved.some(({ finding }) => finding === fix.finding));
    return { ...result, fixes, resolved };
}


/***/ }),

/***/ 6475:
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
