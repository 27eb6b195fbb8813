export const id = 381;
export const ids = [381];
export const modules = {

/***/ 1434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fix: () => (/* binding */ fix)
});

// EXTERNAL MODULE: ./lib/formats/documents.js
var documents = __webpack_require__(3486);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/formats/fields.js
var fields = __webpack_require__(1675);
;// CONCATENATED MODULE: ./lib/formats/test-plan.js


const planItemSchema = schemas/* looseObject */._H3({
    id: schemas/* string */.YjP().min(1),
    category: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    what: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    how: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    tool: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    risk: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    depends_on: (0,fields/* list */.p_)(schemas/* string */.YjP()),
});
const testPlanSchema = schemas/* looseObject */._H3({ items: schemas/* array */.YOg(planItemSchema) });

// EXTERNAL MODULE: ./lib/formats/test-results.js
var test_results = __webpack_require__(5449);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/workflows/fix/fix-failures.js + 1 modules
var fix_failures = __webpack_require__(7406);
// EXTERNAL MODULE: ./lib/workflows/fix/intake.js + 2 modules
var intake = __webpack_require__(8965);
// EXTERNAL MODULE: ./lib/workflows/session/choose-fixer.js + 3 modules
var choose_fixer = __webpack_require__(6324);
// EXTERNAL MODULE: ./lib/workflows/session/intent.js + 1 modules
var session_intent = __webpack_require__(3546);
// EXTERNAL MODULE: ./lib/workflows/session/record-run.js
var record_run = __webpack_require__(5412);
// EXTERNAL MODULE: ./lib/workflows/session/session.js + 23 modules
var session = __webpack_require__(8373);
// EXTERNAL MODULE: ./lib/workflows/test.js + 2 modules
var test = __webpack_require__(954);
;// CONCATENATED MODULE: ./lib/workflows/fix.js











/** The propose half: from a change to a run folder of proven patches. It needs no write token. */
async function fix(request) {
    const supplied = await (0,test/* suppliedResults */.Zh)(request);
    if (supplied)
        (0,test_results/* requireTests */.fH)(supplied);
    const plan = request.plan ? await (0,documents/* readJson */.Vh)(request.plan, testPlanSchema) : undefined;
    return (0,session/* withSession */.f)(request, async (session) => {
        const { config, folder } = session;
        const { named = [] } = request;
        const fixer = (0,choose_fixer/* chooseFixer */.Y)(session);
        const withheld = supplied?.aborted
            ? 'aborted'
            : whyNoFixer(request, config, fixer !== undefined);
        const intent = await (0,session_intent/* describeChange */.u)(session, request.changeMap);
        const { results, failures } = supplied
            ? await failuresIn(session, supplied)
            : await (0,test/* runTests */.N$)(session);
        await folder.writeJson('test-results.json', results);
        if (plan)
            await folder.writeJson('test-plan.json', plan);
        checkNames(session, named, failures);
        const fixed = failures.length === 0 || withheld === 'aborted'
            ? (0,fix_failures/* leaveUnfixed */.f0)(failures)
            : await (0,fix_failures/* fixFailures */.hN)(session, { results, failures, intent, plan, fixer, named, withheld });
        const facts = {
            workflow: 'fix',
            tests: results.summary,
            fixer: withheld ? undefined : fixer?.name,
            withheld,
        };
        return { run: await (0,record_run/* recordRun */.v)(session, { ...facts, ...fixed }), folder, config };
    });
}
function whyNoFixer({ withhold }, config, hasFixer) {
    const callersReason = withhold?.(config);
    if (callersReason === 'fix_pr')
        return callersReason;
    if (!config.auto_fix)
        return 'auto_fix_off';
    return hasFixer ? callersReason : 'no_key';
}
/** Green or aborted results are taken as they are: nothing is prepared or run for them. */
async function failuresIn(session, results) {
    const failed = results.items.filter(({ status }) => status === 'fail');
    const failures = failed.length === 0 || results.aborted
        ? failed.map((result) => ({ result, commit: session.change.head }))
        : await (0,test/* locateFailures */.S0)(session, results);
    return { results, failures };
}
function checkNames(session, named, failures) {
    const unknown = named.filter((name) => !failures.some((failure) => (0,intake/* isNamed */.ev)(failure, [name])));
    // In a matrix, the other names are for the other legs.
    if (unknown.length === 0 || session.shard !== undefined)
        return;
    if (session.prNumber === undefined && failures.length > 0) {
        const ids = failures.slice(0, 20).map(({ result }) => result.id);
        throw new user_error/* UserError */.y(`${unknown.join(', ')} names no failing test.`, `These fail: ${ids.join(', ')}.`);
    }
    session.notes.push(`${unknown.length} of the ${named.length} named tests did not fail on this commit.`);
}


/***/ })

};
