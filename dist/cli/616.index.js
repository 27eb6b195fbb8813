export const id = 616;
export const ids = [616];
export const modules = {

/***/ 9444:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ comparableBase),
/* harmony export */   d: () => (/* binding */ changesDependencies)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3486);
/* harmony import */ var _runners_file_roles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6577);




const MANIFEST = /^(requirements.*\.(txt|in)|pyproject\.toml|setup\.(py|cfg)|Pipfile|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|libs\.versions\.toml|Gemfile|composer\.json)$/;
const PACKAGE_JSON_KEYS = [
    'dependencies',
    'devDependencies',
    'optionalDependencies',
    'peerDependencies',
    'overrides',
    'resolutions',
];
/** The base cannot be asked then: it would run with dependencies that it never had. */
function changesDependencies({ files }) {
    return files.some(({ path, before, after }) => {
        const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
        if (name === 'package.json')
            return !(0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(declared(before), declared(after));
        return ((0,_runners_file_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .roleOf */ .k)(path) === 'lock' || MANIFEST.test(name) || /(^|\/)requirements\/.*\.txt$/.test(path));
    });
}
/** The base, if running tests on it says something about the change. */
function comparableBase(change) {
    return changesDependencies(change) ? undefined : change.base;
}
function declared(version) {
    const text = version ? (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(version.content) : '{}';
    try {
        const manifest = JSON.parse(text);
        return PACKAGE_JSON_KEYS.map((key) => manifest[key] ?? {});
    }
    catch {
        return text;
    }
}


/***/ }),

/***/ 1937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ Checker)
/* harmony export */ });
/* harmony import */ var _workspace_file_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9408);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1544);
/* harmony import */ var _gate_test_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(271);
/* harmony import */ var _observation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(952);




/** Answers the one question of every proof: does this failure pass on that commit? */
class Checker {
    repository;
    tester;
    verdicts = new Map();
    constructor(repository, tester) {
        this.repository = repository;
        this.tester = tester;
    }
    /** `others` are checked too where they fit in the same run, so that asking later costs nothing. */
    async verdict(commit, failure, others = []) {
        const company = (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .runsAlongside */ .fg)(failure) ? others.filter(_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .isRunnable */ .iU).filter(_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .runsAlongside */ .fg) : [];
        const [verdict] = await this.check(commit, [failure, ...company]);
        if (!verdict)
            throw new Error(`No verdict for ${failure.result.id}.`);
        return verdict;
    }
    passesOn(failure) {
        return async (commit) => (await this.verdict(commit, failure)).standing === 'pass';
    }
    /** Those of the entries whose failures pass on the commit. */
    async cured(commit, entries) {
        const failures = entries.map(({ failure }) => failure).filter(_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .isRunnable */ .iU);
        const verdicts = await this.check(commit, failures);
        const passing = new Set(failures.filter((_, at) => verdicts[at]?.standing === 'pass'));
        return entries.filter(({ failure }) => passing.has(failure));
    }
    async check(commit, failures) {
        const keyOf = ({ result }) => `${commit} ${result.id}`;
        const open = failures.filter((failure) => !this.verdicts.has(keyOf(failure)));
        for (const batch of (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .inBatches */ .oq)(open)) {
            const seen = await this.observe(commit, batch);
            for (const failure of batch) {
                this.verdicts.set(keyOf(failure), await this.judge(commit, failure, seen));
            }
        }
        return failures.map((failure) => this.verdicts.get(keyOf(failure)));
    }
    async observe(commit, batch) {
        const tests = batch.map(({ test }) => test);
        const isWholeSuite = batch.some(({ needsSuite, test }) => needsSuite === true ||
            (test.selector === undefined && this.tester.isEverything(test.suite)));
        const seen = new _observation_js__WEBPACK_IMPORTED_MODULE_2__/* .Observation */ .X(await (isWholeSuite ? this.tester.suite(commit) : this.tester.rerun(commit, tests)));
        // Runners list the tests that a filter left out as skipped, or not at all.
        const lost = batch.find(({ test }) => test.kind === 'test' && !seen.find(test));
        if (!lost)
            return seen;
        const changes = await this.repository.changes(lost.commit, commit);
        if ((0,_gate_test_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .testEditsOf */ .D)(changes).length === 0)
            return seen;
        const before = await this.tester.suite(lost.commit);
        return new _observation_js__WEBPACK_IMPORTED_MODULE_2__/* .Observation */ .X(await this.tester.suite(commit)).followRenames(before.cases, (0,_workspace_file_change_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)(changes));
    }
    async judge(commit, failure, seen) {
        let verdict = verdictOn(failure.test, seen);
        const test = verdict.reported ?? failure.test;
        for (let passes = 1; passes < (failure.passesNeeded ?? 1); passes += 1) {
            if (verdict.standing !== 'pass')
                break;
            const run = failure.needsSuite
                ? this.tester.suiteAgain(commit)
                : this.tester.rerun(commit, [test]);
            verdict = verdictOn(test, new _observation_js__WEBPACK_IMPORTED_MODULE_2__/* .Observation */ .X(await run));
        }
        return verdict;
    }
}
function verdictOn(test, seen) {
    const standing = seen.standingOf(test);
    const output = standing === 'pass' ? '' : seen.explain(test);
    return { standing, output, reported: seen.find(test) };
}


/***/ }),

/***/ 8366:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isWaiting),
/* harmony export */   K: () => (/* binding */ failsReliably)
/* harmony export */ });
function isWaiting({ ruling, curedBy }) {
    return ruling === undefined && curedBy === undefined;
}
/** Whether a pass would mean something: triage saw it fail every time, and for no outside cause. */
function failsReliably({ failure, ruling }) {
    const mayBeLuck = ['flaky', 'not_reproduced', 'environment'];
    return !mayBeLuck.includes(ruling?.outcome) && failure.passesNeeded === undefined;
}


/***/ }),

/***/ 1544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   fg: () => (/* binding */ runsAlongside),
/* harmony export */   iU: () => (/* binding */ isRunnable),
/* harmony export */   jH: () => (/* binding */ outputOf),
/* harmony export */   oq: () => (/* binding */ inBatches),
/* harmony export */   wk: () => (/* binding */ fingerprintOfTest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);

function isRunnable(failure) {
    return failure.test !== undefined;
}
function nameOf({ result }) {
    return result.name ?? result.id;
}
/** Names the same test on any commit, which its id does not. */
function fingerprintOf(failure) {
    return fingerprintOfTest(failure.test ?? { key: `${failure.result.file ?? ''}\n${nameOf(failure)}` });
}
function fingerprintOfTest({ key }) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(key).digest('hex').slice(0, 10);
}
/** All that is known of how it failed. */
function outputOf({ result, test }) {
    return test?.status === 'fail' && test.message
        ? test.message
        : (result.output_excerpt ?? result.evidence);
}
/** Whether it can share a short run with others. A hanging test would take them down with it. */
function runsAlongside({ test, needsSuite }) {
    return !needsSuite && test.selector !== undefined && test.reason !== 'timeout';
}
/** Splits failures into groups that one run each can check. */
function inBatches(failures) {
    const batches = new Map();
    for (const failure of failures) {
        const { test, needsSuite } = failure;
        const wholeSuite = needsSuite ? 'all' : test.selector === undefined && `all of ${test.suite}`;
        const name = wholeSuite || (runsAlongside(failure) ? 'quick' : 'hanging');
        const batch = batches.get(name) ?? [];
        batches.set(name, batch);
        batch.push(failure);
    }
    return [...batches.values()];
}


/***/ }),

/***/ 3514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ openBaseline)
/* harmony export */ });
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9219);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9444);
/* harmony import */ var _crashes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8105);



/** What passes on a commit, and what the base says that a crash there is hiding. */
async function openBaseline(tester, change, start) {
    const run = await tester.suite(start);
    const baseline = new _baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .Baseline */ .q(run);
    const base = (0,_change_js__WEBPACK_IMPORTED_MODULE_1__/* .comparableBase */ .K)(change);
    const crashes = run.cases.filter(_crashes_js__WEBPACK_IMPORTED_MODULE_2__/* .isCrash */ .IP);
    if (base && crashes.length > 0) {
        // The change may have removed tests from the files that it touches.
        const changed = new Set(change.files.map(({ path, before }) => before?.path ?? path));
        const { cases } = await tester.rerun(base, crashes);
        baseline.standIn(cases.filter(({ file }) => file !== undefined && !changed.has(file)));
    }
    return baseline;
}


/***/ }),

/***/ 2412:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ settle)
});

// EXTERNAL MODULE: ./lib/proof/crashes.js
var crashes = __webpack_require__(8105);
// EXTERNAL MODULE: ./lib/proof/diagnosis/diagnose.js + 1 modules
var diagnose = __webpack_require__(2592);
// EXTERNAL MODULE: ./lib/proof/docket.js
var docket = __webpack_require__(8366);
// EXTERNAL MODULE: ./lib/proof/failure.js
var proof_failure = __webpack_require__(1544);
// EXTERNAL MODULE: ./lib/proof/gate/regression.js + 1 modules
var regression = __webpack_require__(4284);
// EXTERNAL MODULE: ./lib/workspace/repository.js
var workspace_repository = __webpack_require__(6217);
// EXTERNAL MODULE: ./lib/proof/gate/test-code.js
var test_code = __webpack_require__(9538);
// EXTERNAL MODULE: ./lib/proof/gate/test-edits.js + 1 modules
var test_edits = __webpack_require__(271);
;// CONCATENATED MODULE: ./lib/proof/original-tests.js



/**
 * A patch that touches no test may still pass only because an earlier one rewrote its test. Finds
 * those entries, by running them with the patched source and the tests as they were.
 */
async function leaningOnTestEdits({ repository, accepted, start, tip }, checker, entries) {
    const edited = new Set();
    const suspects = [];
    for (const { id, changes } of accepted) {
        const edits = (0,test_edits/* testEditsOf */.D)(changes);
        for (const { file } of edits)
            edited.add(file);
        if (edited.size === 0 || edits.length > 0)
            continue;
        suspects.push(...entries.filter(({ curedBy, failure }) => curedBy === id && failure.test));
    }
    if (suspects.length === 0)
        return new Set();
    const undoing = (await repository.changes(tip, start)).filter(({ path }) => (0,test_code/* isTestMaterial */.GW)(path));
    const original = await repository.edit(tip, (0,workspace_repository/* editsMaking */.F)(undoing));
    const proven = new Set(await checker.cured(original, suspects));
    // Tests inside a source file cannot be put back on their own.
    const inEditedSource = ({ failure: { test } }) => edited.has(test?.file) && !(0,test_code/* isTestMaterial */.GW)(test?.file ?? '');
    return new Set(suspects.filter((entry) => !proven.has(entry) || inEditedSource(entry)));
}

;// CONCATENATED MODULE: ./lib/proof/settle.js






const MAX_BLAME_SEARCHES = 3;
/** Drops the patches that break something, and brings each entry in line with the last whole run. */
async function settle(bench, entries) {
    const { gate, tester, checker, baseline } = bench;
    await weighUncovered(bench, entries);
    const dropped = await (0,regression/* dropRegressions */.q)(gate, tester, baseline);
    for (const one of dropped)
        reopen(entries, one);
    const seen = baseline.observe(await tester.suite(gate.tip), gate.accepted);
    // What only a dropped patch had brought about is no failure of the change.
    const standing = entries.filter(({ failure: { commit, test }, curedBy }) => commit === gate.start ||
        curedBy !== undefined ||
        (test && seen.find(test)?.status === 'fail'));
    await creditBystanders(bench, standing, seen);
    const failing = seen.run.cases.filter(({ status }) => status === 'fail');
    const evidence = {
        accepted: gate.accepted,
        othersPassing: baseline.stillPassing(seen),
        leaningOnTestEdits: await leaningOnTestEdits(gate, checker, standing),
        failingBehind: ({ failure: { test } }) => test && (0,crashes/* isCrash */.IP)(test) ? failing.filter((other) => (0,crashes/* hides */.A2)(test, other)).length : 0,
        passingCommand: ({ failure: { test } }) => test && seen.standingOf(test) === 'pass'
            ? tester.commandFor(seen.find(test) ?? test)
            : undefined,
    };
    const doubts = gate.accepted.length > 0 ? baseline.doubts(seen) : [];
    return { entries: standing, evidence, dropped, doubts };
}
/** An unfixed failure that the patches uncovered may be the base's, the change's or their own. */
async function weighUncovered({ gate, checker, baseline }, entries) {
    let searches = 0;
    for (const entry of entries) {
        const { failure, ruling } = entry;
        if (!ruling || failure.commit === gate.start || !(0,proof_failure/* isRunnable */.iU)(failure))
            continue;
        if (ruling.outcome === 'pre_existing' || !(0,docket/* failsReliably */.K)(entry)) {
            baseline.tolerate(failure.test);
        }
        else if (failure.test.kind === 'test' && (searches += 1) <= MAX_BLAME_SEARCHES) {
            const patches = { base: gate.start, commit: gate.tip };
            if (await (0,diagnose/* diagnose */.h)(gate.repository, patches, checker.passesOn(failure)))
                baseline.blame(failure.test);
        }
    }
}
function reopen(entries, { candidate, refusal }) {
    const { id, patch, rationale } = candidate;
    for (const entry of entries.filter(({ curedBy }) => curedBy === id)) {
        const isOwn = entry.id === id;
        const preface = isOwn ? '' : `The patch for ${id} cured it, but was refused. `;
        entry.curedBy = undefined;
        entry.ruling = { outcome: refusal.outcome, detail: preface + refusal.detail };
        if (isOwn)
            entry.rejected = { id, patch, rationale, madeTestPass: (0,proof_failure/* isRunnable */.iU)(entry.failure) };
    }
}
/** A patch may also have cured a failure that was given no fixer. Finds which patch did. */
async function creditBystanders({ gate, checker }, entries, seen) {
    const passing = entries.filter((entry) => entry.ruling &&
        (0,docket/* failsReliably */.K)(entry) &&
        entry.failure.test &&
        seen.standingOf(entry.failure.test) === 'pass');
    for (const candidate of gate.accepted) {
        const open = passing.filter(({ ruling }) => ruling);
        const isLast = candidate === gate.accepted.at(-1);
        for (const entry of isLast ? open : await checker.cured(candidate.commit, open)) {
            entry.ruling = undefined;
            entry.curedBy = candidate.id;
        }
    }
}


/***/ }),

/***/ 1534:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1544);
/* harmony import */ var _gate_test_edits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(271);



const UNVERIFIED = {
    outcome: 'fixed_unverified',
    detail: 'Nothing can re-run this check, so a person must. The patch broke no other rule.',
};
/** What the run says of one failure. Only an observed pass makes it `fixed`. */
function outcomeOf(entry, final) {
    const { id, failure, ruling, rejected, diagnosis } = entry;
    const evidence = (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(failure.result.evidence, 1000);
    const facts = {
        id,
        name: (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(failure),
        fingerprint: (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprintOf */ .ax)(failure),
        file: failure.test?.file ?? failure.result.file,
        line: failure.test?.line,
        evidence,
        rejected: rejected && { rationale: rejected.rationale, made_test_pass: rejected.madeTestPass },
    };
    if (ruling)
        return { ...facts, ...ruling, diagnosis };
    const curer = final.accepted.find((candidate) => candidate.id === entry.curedBy);
    if (curer && !failure.test)
        return { ...facts, ...UNVERIFIED };
    const command = final.passingCommand(entry);
    if (!curer || command === undefined)
        throw new Error(`${id} has neither a ruling nor a proof.`);
    const proof = {
        failed_before: evidence,
        command,
        passes: failure.passesNeeded ?? 1,
        others_passing: final.othersPassing,
        uncovered: final.failingBehind?.(entry) || undefined,
    };
    return {
        ...facts,
        ...cureBy(id, curer, final.leaningOnTestEdits?.has(entry)),
        fixed_by: curer.id === id ? undefined : curer.id,
        proof,
    };
}
function cureBy(id, curer, leansOnTestEdits = false) {
    const patch = curer.id === id ? 'the patch' : `the patch for ${curer.id}`;
    if (leansOnTestEdits || (0,_gate_test_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .testEditsOf */ .D)(curer.changes).length > 0) {
        const detail = `It passes with ${patch}, but an existing test changed: confirm that this is meant.`;
        return { outcome: 'test_updated', detail };
    }
    const outcome = curer.id === id ? 'fixed' : 'fixed_by_other';
    return { outcome, detail: `It failed before, and passes with ${patch}.` };
}


/***/ }),

/***/ 3546:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ describeChange)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/formats/fields.js
var fields = __webpack_require__(1675);
;// CONCATENATED MODULE: ./lib/formats/change-map.js


const category = schemas/* enum */.k5n([
    'frontend',
    'api',
    'schema',
    'infra',
    'mobile',
    'cli',
    'e2e-flow',
    'docs',
]);
const hunkSchema = schemas/* looseObject */._H3({
    file: schemas/* string */.YjP(),
    category,
    risk: schemas/* enum */.k5n(['low', 'medium', 'high']),
    summary: schemas/* string */.YjP(),
});
const changeMapSchema = schemas/* looseObject */._H3({
    pr: (0,fields/* optional */.lq)(schemas/* looseObject */._H3({
        number: (0,fields/* optional */.lq)(schemas/* int */.Whr()),
        head_sha: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
        base_sha: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
        url: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    })),
    hunks: schemas/* array */.YOg(hunkSchema),
    categories_present: (0,fields/* list */.p_)(category),
});

// EXTERNAL MODULE: ./lib/formats/documents.js
var documents = __webpack_require__(3486);
// EXTERNAL MODULE: ./lib/proof/change-map.js
var change_map = __webpack_require__(1927);
;// CONCATENATED MODULE: ./lib/workflows/session/intent.js



/** Writes the change map, derived from the diff unless one is supplied, and says what fixers are told. */
async function describeChange(session, suppliedMap) {
    const { repository, change, folder, title, body } = session;
    const pr = {
        number: session.prNumber,
        head_sha: session.headSha,
        base_sha: change.base,
        url: session.prUrl,
    };
    const changeMap = suppliedMap
        ? await (0,documents/* readJson */.Vh)(suppliedMap, changeMapSchema)
        : (0,change_map/* mapChange */.R)(change.files, pr);
    await folder.writeJson('change-map.json', changeMap);
    const diff = change.base ? await repository.diff(change.base, change.head) : '';
    return { title, body, diff, hunks: changeMap.hunks };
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


/***/ }),

/***/ 954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Hi: () => (/* binding */ lastNumberIn),
  S0: () => (/* binding */ locateFailures),
  jN: () => (/* binding */ numbered),
  N$: () => (/* binding */ runTests),
  Zh: () => (/* binding */ suppliedResults),
  test: () => (/* binding */ test)
});

// EXTERNAL MODULE: ./lib/formats/shard.js
var formats_shard = __webpack_require__(9320);
// EXTERNAL MODULE: ./lib/formats/test-results.js
var test_results = __webpack_require__(5449);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
;// CONCATENATED MODULE: ./lib/proof/supplied-results.js
/**
 * Finds the test in our own run that another tool's result speaks of. Reporters join suite, class
 * and test names each in their own way, so names are compared as words, from their ends.
 */
function testFinder(cases) {
    const byLastWord = new Map();
    for (const test of cases) {
        const words = wordsOf(test.name);
        const namesakes = byLastWord.get(words.at(-1)) ?? [];
        byLastWord.set(words.at(-1), namesakes);
        const path = wordsOf(test.file?.replace(/\.\w+$/, '') ?? '');
        namesakes.push({ test, words: [...path, ...words], nameLength: words.length });
    }
    const taken = new Set();
    return ({ name = '', classname, file, status }) => {
        const own = wordsOf(name);
        const wanted = [...wordsOf(typeof classname === 'string' ? classname : ''), ...own];
        let best;
        for (const { test, words, nameLength } of byLastWord.get(own.at(-1)) ?? []) {
            const shared = sharedEnding(words, wanted);
            if (shared < Math.max(Math.min(own.length, nameLength), 1) || taken.has(test))
                continue;
            if (file && test.file && !isSameFile(file, test.file))
                continue;
            const rank = shared * 4 + (test.status === status ? 2 : 0) + (test.name === name ? 1 : 0);
            if (rank > (best?.rank ?? 0))
                best = { test, rank };
        }
        if (best)
            taken.add(best.test);
        return best?.test;
    };
}
function wordsOf(name) {
    return name.toLowerCase().match(/[\p{L}\p{N}\p{So}]+/gu) ?? [];
}
function sharedEnding(one, other) {
    let shared = 0;
    while (shared < Math.min(one.length, other.length) &&
        one.at(-1 - shared) === other.at(-1 - shared))
        shared += 1;
    return shared;
}
/** A report's paths start at its own folder, or at the root of another machine. */
function isSameFile(one, other) {
    const [a, b] = [`/${one.replaceAll('\\', '/').replace(/^\.\//, '')}`, `/${other}`];
    return a.endsWith(b) || b.endsWith(a);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/formats/documents.js
var formats_documents = __webpack_require__(3486);
// EXTERNAL MODULE: ./lib/runners/cases.js
var cases = __webpack_require__(3682);
// EXTERNAL MODULE: ./lib/runners/junit.js
var junit = __webpack_require__(6379);
// EXTERNAL MODULE: ./lib/runners/report-paths.js
var report_paths = __webpack_require__(7728);
;// CONCATENATED MODULE: ./lib/runners/supplied.js









/**
 * The results that another step wrote, as JUnit XML or test-results.json, merged into one list.
 * A whole report of no tests gives an empty list, which is not a pass.
 */
async function readSuppliedResults(globs, cwd) {
    const paths = await pathsOf(globs, cwd);
    const isJson = (path) => (0,external_node_path_.extname)(path).toLowerCase() === '.json';
    const documents = [];
    for (const path of paths.filter(isJson)) {
        documents.push(await (0,formats_documents/* readJson */.Vh)(path, test_results/* suppliedResultsSchema */.eA));
    }
    const items = byUniqueId(documents.flatMap((document) => document.items.map(withPlainText)));
    let position = 0;
    for (const path of paths.filter((one) => !isJson(one))) {
        for (const test of await (0,junit/* readJUnit */.d)(path)) {
            do
                position += 1;
            while (items.has((0,test_results/* testId */.ec)(position)));
            items.set((0,test_results/* testId */.ec)(position), itemOf((0,test_results/* testId */.ec)(position), test, cwd));
        }
    }
    const aborted = documents.map((document) => document.aborted).find(Boolean);
    const all = [...items.values()];
    return { ...documents[0], items: all, summary: (0,test_results/* summarize */.eh)(all), aborted };
}
async function pathsOf(globs, cwd) {
    const paths = [];
    for (const pattern of globs) {
        const found = await (0,report_paths/* filesMatching */.NP)(pattern, cwd);
        if (found.length === 0) {
            throw new user_error/* UserError */.y(`No file matches ${pattern} in ${cwd}.`, 'Check that the tests wrote it.');
        }
        paths.push(found);
    }
    return [...new Set(paths.flat())];
}
/** The first result with an id keeps it. None is dropped, since a later one may be the failure. */
function byUniqueId(results) {
    const supplied = new Set(results.map(({ id }) => id));
    const turns = new Map();
    const items = new Map();
    for (const result of results) {
        let { id } = result;
        while (items.has(id) || (id !== result.id && supplied.has(id))) {
            const turn = (turns.get(result.id) ?? 1) + 1;
            turns.set(result.id, turn);
            id = (0,test_results/* repeatedId */.Eo)(result.id, turn);
        }
        items.set(id, { ...result, id });
    }
    return items;
}
function withPlainText(item) {
    const { evidence, name, output_excerpt: excerpt } = item;
    return {
        ...item,
        evidence: (0,formats_text/* plainText */.wh)(evidence),
        ...(name && { name: (0,formats_text/* plainText */.wh)(name) }),
        ...(excerpt && { output_excerpt: (0,formats_text/* plainText */.wh)(excerpt) }),
    };
}
function itemOf(id, test, cwd) {
    const { name, group, status, message, isAssertion } = test;
    const item = {
        id,
        status,
        name,
        evidence: message,
        file: fileOf(test, cwd),
        classname: group || undefined,
    };
    if (status !== 'fail')
        return item;
    const reason = (0,cases/* reasonOf */.A3)(message);
    return { ...item, reason: reason === 'error' && isAssertion ? 'assertion' : reason };
}
function fileOf({ file, group, status }, cwd) {
    // Some producers name the file as the class.
    const isPath = status === 'fail' && (0,external_node_path_.extname)(group) !== '' && (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, group));
    const named = file?.replaceAll('\\', '/') ?? (isPath ? group : undefined);
    return named && (0,external_node_path_.isAbsolute)(named) && named.startsWith(`${cwd}/`) ? (0,external_node_path_.relative)(cwd, named) : named;
}

// EXTERNAL MODULE: ./lib/workspace/checkout.js
var checkout = __webpack_require__(7829);
// EXTERNAL MODULE: ./lib/workspace/environment.js
var environment = __webpack_require__(3120);
// EXTERNAL MODULE: ./lib/workspace/run-folder.js
var run_folder = __webpack_require__(7737);
// EXTERNAL MODULE: ./lib/workspace/secrets.js
var workspace_secrets = __webpack_require__(9068);
// EXTERNAL MODULE: ./lib/workflows/session/intent.js + 1 modules
var intent = __webpack_require__(3546);
// EXTERNAL MODULE: ./lib/workflows/session/session.js + 23 modules
var session = __webpack_require__(8373);
;// CONCATENATED MODULE: ./lib/workflows/test.js












const EVIDENCE_LINES = 8;
/** The test stage on its own. */
async function test(request) {
    const supplied = await suppliedResults(request);
    // Reading reports takes no repository. There is then no change to map, and no run folder.
    if (supplied && !(await hasCommit(request)))
        return withoutSecrets(supplied, request);
    return (0,session/* withSession */.f)(request, async (session) => {
        await (0,intent/* describeChange */.u)(session);
        const results = supplied ?? (await runTests(session)).results;
        await session.folder.writeJson('test-results.json', results);
        return session.folder.readTestResults();
    });
}
async function hasCommit({ cwd, env, signal }) {
    try {
        await (0,checkout/* headOf */.Uo)(await (0,checkout/* findCheckout */.I8)(cwd, env, signal));
        return true;
    }
    catch (error) {
        if (error instanceof user_error/* UserError */.y)
            return false;
        throw error;
    }
}
function withoutSecrets(results, { env }) {
    const secrets = new workspace_secrets/* Secrets */.S((0,environment/* hiddenValues */.R)(env, []));
    secrets.addVariables(env);
    return JSON.parse((0,run_folder/* redactedJson */.Rh)(results, secrets.redact));
}
async function suppliedResults({ results = [], cwd, shard, }) {
    if (results.length === 0)
        return undefined;
    const supplied = await readSuppliedResults(results, cwd);
    const items = supplied.items.map((item) => ({ ...item, id: (0,formats_shard/* idInShard */.$)(shard, item.id) }));
    return { ...supplied, items };
}
/** Runs the project's own tests on a commit. Ids follow files and declarations, so they are stable. */
async function runTests(session, commit = session.change.head) {
    const { tester } = await session.workbench();
    if (tester.suites.length === 0) {
        throw new user_error/* UserError */.y('Found no test command.', 'Pass --test-command, or set `test_command` in .pr-test.yml.');
    }
    const commands = tester.suites.map(({ command }) => command).join(', ');
    const { cases } = await session.stage('test', `Running ${commands}`, () => tester.suite(commit));
    if (cases.every(({ status }) => status === 'skipped')) {
        throw new user_error/* UserError */.y(`No tests ran with: ${commands}.`, `See ${session.folder.path}/logs, or set \`test_command\`.`);
    }
    const all = numbered(cases, 0, tester, session.shard).map((failure) => ({ ...failure, commit }));
    const items = all.map(({ result }) => result);
    const summary = (0,test_results/* summarize */.eh)(items);
    session.progress.detail(`${summary.fail} of ${(0,formats_text/* counted */.hS)(summary.total, 'test')} failed`);
    return {
        results: { items, summary },
        failures: all.filter(({ result }) => result.status === 'fail'),
    };
}
/** Gives tests their ids, going on from a number. */
function numbered(cases, lastNumber, tester, shard) {
    const suites = [...new Set(cases.map(({ suite }) => suite))];
    const byPlace = (a, b) => suites.indexOf(a.suite) - suites.indexOf(b.suite) ||
        Number((a.file ?? '') > (b.file ?? '')) - Number((a.file ?? '') < (b.file ?? ''));
    return cases.toSorted(byPlace).map((test, index) => {
        const { name, file, status, reason, message } = test;
        const result = {
            id: (0,formats_shard/* idInShard */.$)(shard, (0,test_results/* testId */.ec)(lastNumber + index + 1)),
            status,
            evidence: '',
            name,
            file,
        };
        if (status !== 'fail')
            return { test, result: { ...result, evidence: status === 'pass' ? 'passed' : 'skipped' } };
        const details = { reason, command: tester.commandFor(test), output_excerpt: message };
        return { test, result: { ...result, evidence: evidenceIn(test), ...details } };
    });
}
function lastNumberIn({ items }, others) {
    return [...items, ...others].reduce((last, { id }) => Math.max(last, Number(/(?:^|-)t-(\d+)$/.exec(id)?.[1] ?? 0)), 0);
}
/** Finds what we can run for each supplied failure: its own command, or the test in our own run. */
async function locateFailures(session, { items }, announcement = 'Reproducing the supplied failures') {
    const { tester } = await session.workbench();
    const commit = session.change.head;
    const reproduce = async () => {
        const find = testFinder((await tester.suite(commit)).cases);
        const wanted = items.filter(({ status, command }) => status === 'fail' || command);
        const located = wanted.map((result) => {
            const own = find(result);
            const { command, status } = result;
            // A passing check that our suites do not cover joins them, so that no patch can break it.
            const ownWillDo = own && (status !== 'fail' || command === tester.commandFor(own));
            const usesCommand = command && status !== 'skipped' && !ownWillDo;
            return {
                result,
                key: (usesCommand ? tester.addCheck(command, session.directory) : own)?.key,
            };
        });
        const { cases } = await tester.suite(commit);
        const byKey = new Map(cases.map((test) => [test.key, test]));
        return located
            .filter(({ result }) => result.status === 'fail')
            .map(({ result, key }) => ({ result, commit, test: byKey.get(key) }));
    };
    return session.stage('test', announcement, reproduce);
}
/** A test says what is wrong first; a command, after its banners, says it last. */
function evidenceIn({ kind, message }) {
    const lines = message.split('\n').filter((line) => line.trim() !== '' && !/^\s+at /.test(line));
    const telling = kind === 'command' ? lines.slice(-EVIDENCE_LINES) : lines.slice(0, EVIDENCE_LINES);
    return (0,formats_text/* clip */.$Q)(telling.join('\n'), 1000) || 'failed';
}


/***/ })

};
