export const id = 793;
export const ids = [793];
export const modules = {

/***/ 9219:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ Baseline)
/* harmony export */ });
/* harmony import */ var _workspace_file_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9408);
/* harmony import */ var _crashes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8105);
/* harmony import */ var _gate_test_edits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(271);
/* harmony import */ var _observation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(952);




/** What no patch may break. It grows as patches cure failures and uncover tests. */
class Baseline {
    start;
    known = new Map();
    expectations = [];
    toleratedFailures = new Set();
    crashes;
    standIns = [];
    excused = new Map();
    constructor(start) {
        this.start = start;
        this.crashes = start.cases.filter(_crashes_js__WEBPACK_IMPORTED_MODULE_1__/* .isCrash */ .IP);
        for (const test of start.cases)
            this.record(test, []);
    }
    /** Where a crash hid tests, these, from the base, stand in: once it is cured they must run. */
    standIn(tests) {
        for (const test of tests) {
            if (test.kind !== 'test' || test.status !== 'pass')
                continue;
            if ((this.known.get(test.key)?.status ?? 'skipped') !== 'skipped')
                continue;
            if (!this.crashes.some((crash) => (0,_crashes_js__WEBPACK_IMPORTED_MODULE_1__/* .hides */ .A2)(crash, test)))
                continue;
            this.standIns.push(test);
            this.expectations.push({ test, must: 'run', given: [] });
        }
    }
    /** This failure is not held against the patches. */
    tolerate({ key }) {
        this.toleratedFailures.add(key);
    }
    blame({ key }) {
        this.toleratedFailures.delete(key);
    }
    /** This test's results vary by themselves, so they say nothing of the patches. */
    excuse(test) {
        this.excused.set(test.key, test);
    }
    promise(test, patchId) {
        this.expectations.push({ test, must: 'pass', given: [patchId], promisedBy: patchId });
    }
    /** Takes in the tests that the stack has brought to light, and returns those that fail. */
    uncover(run, stack) {
        const seen = this.observe(run, stack);
        const familiar = new Set([...this.known.values()]
            .filter(({ status }) => status !== 'skipped')
            .flatMap((test) => seen.find(test) ?? []));
        const wasHidden = (0,_crashes_js__WEBPACK_IMPORTED_MODULE_1__/* .hiddenTestFinder */ .Bq)([...this.known.values()], changesIn(stack));
        const found = run.cases.filter((test) => !familiar.has(test) && wasHidden(test));
        const given = stack.map(({ id }) => id);
        for (const test of found) {
            this.record(test, given);
            // A later step of the command, such as a linter, may as well be failing on the patches.
            // It gets a fixer's turn, but counts against them until it passes.
            if (test.kind === 'command')
                this.blame(test);
        }
        return found.filter(({ status }) => status === 'fail');
    }
    observe(run, stack) {
        const seen = new _observation_js__WEBPACK_IMPORTED_MODULE_2__/* .Observation */ .X(run);
        if (stack.every(({ changes }) => (0,_gate_test_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .testEditsOf */ .D)(changes).length === 0))
            return seen;
        const owed = this.expectations.map(({ test }) => test);
        return seen.followRenames([...this.known.values(), ...owed], (0,_workspace_file_change_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)(changesIn(stack)));
    }
    breaches(run, stack) {
        const seen = this.observe(run, stack);
        const ids = new Set(stack.map(({ id }) => id));
        const oldCrashes = run.cases.filter((test) => (0,_crashes_js__WEBPACK_IMPORTED_MODULE_1__/* .isCrash */ .IP)(test) && this.toleratedFailures.has(test.key));
        const breaches = new Map();
        for (const { test, must, given, promisedBy } of this.expectations) {
            const standing = seen.standingOf(test);
            if (standing === 'pass' || !given.every((id) => ids.has(id)))
                continue;
            if (must === 'run' && (standing === 'fail' || oldCrashes.some((crash) => (0,_crashes_js__WEBPACK_IMPORTED_MODULE_1__/* .hides */ .A2)(crash, test))))
                continue;
            const current = seen.find(test) ?? test;
            breaches.set(current.key, { test: current, standing, promisedBy });
        }
        const tolerated = new Set([...this.known.values()]
            .filter(({ key }) => this.toleratedFailures.has(key))
            .map((test) => seen.find(test)));
        for (const test of run.cases) {
            if (test.status !== 'fail' || tolerated.has(test) || breaches.has(test.key))
                continue;
            breaches.set(test.key, { test, standing: 'fail' });
        }
        return [...breaches.values()].filter(({ test, promisedBy }) => promisedBy ?? !this.excused.has(test.key));
    }
    /** What a run without breaches still leaves unproven, in sentences. */
    doubts(seen) {
        const failing = (test) => seen.find(test)?.status === 'fail';
        const blind = [...this.known.values()].filter((test) => test.kind === 'command' && failing(test));
        const about = (tests, doubt) => {
            const more = tests.length > 1 ? ` (and ${tests.length - 1} more)` : '';
            return tests.slice(0, 1).map(({ name }) => `"${name}"${more} ${doubt}`);
        };
        return [
            ...about([...this.excused.values()], 'varies from run to run, so it could not guard the patches.'),
            ...about(blind, 'fails with and without the patches, so it could not guard them.'),
            ...about(this.standIns.filter(failing), 'passes on the base and fails with the patches. A crash hid it in between, so the change or a patch may be to blame.'),
        ];
    }
    /** How many tests that passed at the start pass in this run too. */
    stillPassing(seen) {
        return this.start.cases.filter((test) => test.status === 'pass' && seen.standingOf(test) === 'pass').length;
    }
    record(test, given) {
        this.known.set(test.key, test);
        if (test.status === 'fail')
            this.toleratedFailures.add(test.key);
        if (test.status === 'skipped' || (0,_crashes_js__WEBPACK_IMPORTED_MODULE_1__/* .isCrash */ .IP)(test))
            return;
        this.expectations.push({ test, must: test.status === 'pass' ? 'pass' : 'run', given });
    }
}
function changesIn(stack) {
    return stack.flatMap(({ changes }) => changes);
}


/***/ }),

/***/ 2592:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ diagnose)
});

// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/runners/file-roles.js
var file_roles = __webpack_require__(6577);
// EXTERNAL MODULE: ./lib/proof/gate/test-code.js
var test_code = __webpack_require__(9538);
;// CONCATENATED MODULE: ./lib/proof/diagnosis/minimize.js
/**
 * Delta debugging: a small subset, in the units' order, for which `cures` holds, or nothing if none
 * was found. `cures` should remember its answers, and may say no to all once its budget is spent.
 */
async function minimize(units, cures) {
    if (units.length === 0)
        return undefined;
    // Mostly one unit is to blame, and then each halving takes one question.
    let suspects = units;
    while (suspects.length > 1) {
        const [first = [], second = []] = split(suspects, 2);
        suspects = (await cures(first)) ? first : second;
    }
    if (await cures(suspects))
        return suspects;
    if (await cures(units))
        return shrink(units, cures);
    // Undoing everything also undoes what the test needs, but one unit alone may still do.
    return firstThat(split(units, units.length), cures);
}
/** Zeller and Hildebrandt's ddmin, from a set that is known to cure. */
async function shrink(units, cures) {
    let [current, parts] = [units, 2];
    while (current.length > 1) {
        const chunks = split(current, parts);
        const complements = chunks.map((_, index) => chunks.toSpliced(index, 1).flat());
        const smaller = await firstThat(complements, cures);
        if (smaller)
            [current, parts] = [smaller, Math.max(parts - 1, 2)];
        else if (parts < current.length)
            parts = Math.min(parts * 2, current.length);
        else
            break;
    }
    return current;
}
async function firstThat(subsets, cures) {
    for (const subset of subsets)
        if (await cures(subset))
            return subset;
    return undefined;
}
function split(units, parts) {
    const edge = (part) => Math.ceil((part * units.length) / parts);
    return Array.from({ length: parts }, (_, part) => units.slice(edge(part), edge(part + 1)));
}

// EXTERNAL MODULE: ./lib/proof/diagnosis/pieces.js
var diagnosis_pieces = __webpack_require__(3881);
;// CONCATENATED MODULE: ./lib/proof/diagnosis/diagnose.js





const MAX_RUNS = 25;
/** Runs are meant to be short. Where they are not, the search ends early. */
const MAX_MS = 5 * 60 * 1000;
/** Searches the non-test changes between two commits, by hunk and then by line, for what breaks a test. */
async function diagnose(repository, { base, commit }, passesOn) {
    const files = await repository.changes(base, commit);
    const hunks = files
        .filter(({ path }) => !(0,test_code/* isTestMaterial */.GW)(path) && (0,file_roles/* roleOf */.k)(path) !== 'lock')
        .flatMap(diagnosis_pieces/* hunksOf */.Hs);
    const numbers = new Map(hunks.flat().map((piece, index) => [piece, index]));
    const keyOf = (pieces) => pieces.map((piece) => numbers.get(piece)).join();
    const deadline = performance.now() + MAX_MS;
    const trials = new Map();
    const isSpent = () => trials.size >= MAX_RUNS || performance.now() > deadline;
    const cures = async (pieces) => {
        const key = keyOf(pieces);
        if (!trials.has(key) && !isSpent()) {
            const trial = await repository.edit(commit, (0,diagnosis_pieces/* undoing */.Hx)(pieces));
            trials.set(key, { commit: trial, passed: await passesOn(trial) });
        }
        return trials.get(key)?.passed ?? false;
    };
    // A test that fails only after others would pass every trial, and any line would look guilty.
    if (hunks.length === 0 || (await cures([])))
        return undefined;
    const guiltyHunks = await minimize(hunks, (subset) => cures(subset.flat()));
    const guilty = await minimize((guiltyHunks ?? hunks).flat(), cures);
    const trial = guilty && trials.get(keyOf(guilty));
    if (!guilty || !trial)
        return undefined;
    const pieces = (0,diagnosis_pieces/* describe */.q0)(guilty).map((piece) => ({ ...piece, diff: (0,formats_text/* clip */.$Q)(piece.diff, 2000) }));
    const minimal = guilty.length === 1 || !isSpent();
    return { diagnosis: { pieces, minimal, runs: trials.size }, undone: trial.commit };
}


/***/ }),

/***/ 5811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ loosensNoAssertion)
});

// EXTERNAL MODULE: ./lib/proof/syntax/outline.js + 2 modules
var outline = __webpack_require__(4940);
// EXTERNAL MODULE: ./lib/proof/gate/assertion-changes.js
var assertion_changes = __webpack_require__(2844);
// EXTERNAL MODULE: ./lib/proof/syntax/expressions.js
var expressions = __webpack_require__(2775);
// EXTERNAL MODULE: ./lib/proof/syntax/source-file.js + 7 modules
var source_file = __webpack_require__(1536);
// EXTERNAL MODULE: ./lib/proof/gate/reported-cases.js
var reported_cases = __webpack_require__(8325);
// EXTERNAL MODULE: ./lib/proof/gate/test-code.js
var test_code = __webpack_require__(9538);
;// CONCATENATED MODULE: ./lib/proof/gate/base-trial.js




/** Runs the patched tests against the base's source. */
async function runOnBase(round, setting) {
    const { tester, commit } = setting;
    const passing = (await tester.suite(commit)).cases.filter(({ kind, status }) => kind !== 'file' && status === 'pass');
    const wanted = new Map(round.map((reshaping) => [reshaping, (0,reported_cases/* casesOf */.D)(reshaping.test.after, passing)]));
    const cases = [...new Set([...wanted.values()].flat())];
    if (cases.length === 0)
        return new Map();
    const run = await tester.rerun(await trialOf(round, setting), cases);
    const results = new Map(run.cases.map((result) => [result.key, result]));
    return new Map([...wanted].map(([reshaping, own]) => [
        reshaping,
        verdictOf(own.map(({ key }) => results.get(key))),
    ]));
}
function verdictOf(results) {
    if (results.some((result) => result?.status === 'fail' && result.reason === 'assertion'))
        return 'rejects';
    return results.length > 0 && results.every((result) => result?.status === 'pass')
        ? 'accepts'
        : 'unknown';
}
async function trialOf(round, { repository, base, commit }) {
    const edits = new Map();
    for (const { before, after } of await repository.changes(base, commit)) {
        if (before && (0,test_code/* isTestMaterial */.GW)(before.path) && !edits.has(before.path))
            edits.set(before.path, { path: before.path });
        if (after && (0,test_code/* isTestMaterial */.GW)(after.path))
            edits.set(after.path, after);
    }
    for (const file of new Set(round.map(({ test }) => test.after.file))) {
        const { path } = file;
        const text = withoutOthers(file, round.filter(({ test }) => test.after.file === file));
        const content = (0,test_code/* isTestMaterial */.GW)(path)
            ? text
            : withTestsOf(text, path, await repository.read(base, path));
        edits.set(path, { path, content });
    }
    return repository.edit(base, [...edits.values()]);
}
function withoutOthers(file, reshapings) {
    const statements = reshapings.flatMap(({ assertion, others }) => others
        .map(({ node }) => (0,expressions/* statementOf */.T8)(node))
        .filter((statement) => !statement.contains(assertion.after.node)));
    return rewritten(file, statements, file.language.disable);
}
/** The base's version of a source file, with the patched version's tests in place of its own. */
function withTestsOf(patched, path, original = Buffer.alloc(0)) {
    const [old, now] = [original, Buffer.from(patched)].map((content) => source_file/* SourceFile */.sC.of({ path, content }));
    if (!old || !now)
        return patched;
    return [
        rewritten(old, (0,test_code/* inlineTestsOf */.sd)(old), () => ''),
        ...(0,test_code/* inlineTestsOf */.sd)(now).map(({ text }) => text),
    ].join('\n');
}
function rewritten(file, nodes, rewrite) {
    return [...new Set(nodes)]
        .filter((node) => !nodes.some((outer) => outer !== node && outer.contains(node)))
        .sort((a, b) => b.from - a.from)
        .reduce((text, node) => text.slice(0, node.from) + rewrite(node.text) + text.slice(node.to), file.text);
}

// EXTERNAL MODULE: ./lib/proof/gate/mocking.js
var mocking = __webpack_require__(2514);
// EXTERNAL MODULE: ./lib/proof/gate/test-pairs.js
var test_pairs = __webpack_require__(4098);
// EXTERNAL MODULE: ./lib/proof/gate/wording.js
var wording = __webpack_require__(8588);
;// CONCATENATED MODULE: ./lib/proof/gate/loosening.js








/** Each round runs one reshaped assertion of every test. Any beyond these are judged on their face. */
const MAX_ROUNDS = 6;
/**
 * An assertion that follows a change of behaviour rejects the old behaviour. One that was reshaped
 * and accepts both was loosened. Where the base cannot tell, it must be plainly as strict as it was.
 */
function loosensNoAssertion(setting) {
    return async ({ changes, commit }) => {
        const units = (0,test_pairs/* pairUnits */.c5)(changes);
        const detail = (await whyHidesTheChange(units, setting)) ??
            (await (0,reported_cases/* whyOutOfSight */.j)(units.pairs, commit, setting)) ??
            (await whyLoosened(units, commit, setting));
        return detail === undefined ? undefined : { outcome: 'weakens_tests', detail };
    };
}
/** A mock in one file may replace what tests in another assert on, or the very code that changed. */
async function whyHidesTheChange(units, setting) {
    const { repository, tester, head } = setting;
    const mocks = (0,mocking/* newMocksIn */.Hm)(units);
    if (mocks.length === 0)
        return undefined;
    const failed = (await tester.suite(head)).cases.filter(({ status }) => status === 'fail');
    const elsewhere = new Set(failed.flatMap(({ file }) => file ?? []));
    for (const { unit } of mocks)
        elsewhere.delete(unit.file.path);
    const tests = [];
    for (const path of elsewhere)
        tests.push(...(await unitsAt(repository, head, path)));
    const shared = mocks.filter(({ unit }) => unit.kind !== 'test');
    return ((0,mocking/* whyMocks */.Cy)(shared, (0,mocking/* subjectsOfTests */.EK)(tests)) ??
        (0,mocking/* whyMocks */.Cy)(mocks, (0,mocking/* subjectsOfChange */.B6)(await changeOf(setting))));
}
async function whyLoosened(units, commit, setting) {
    const byTest = units.pairs.map(reshapingsOf).filter((reshapings) => reshapings.length > 0);
    if (byTest.length === 0)
        return undefined;
    const verdicts = await askTheBase(byTest, commit, setting);
    for (const reshaping of byTest.flat()) {
        const { test, assertion } = reshaping;
        const what = `${(0,wording/* quote */.h)(assertion.after.node)} in ${(0,wording/* placeOf */.$)(test.after)}`;
        const verdict = verdicts.get(reshaping);
        if (verdict === 'accepts')
            return `It loosens a test: ${what} accepts the old behaviour as well as the new.`;
        const doubt = verdict === 'rejects' ? undefined : (0,assertion_changes/* whyMaybeLooser */.bu)(assertion);
        if (doubt)
            return `It may loosen a test: ${what} ${doubt}, and no run on the base shows it to be strict.`;
    }
    return undefined;
}
function reshapingsOf(test) {
    // A move within the project is a change of names. A move to another package is not.
    const packageOf = (module) => module.split(/[./]/)[0] ?? '';
    const isRedirected = (0,mocking/* redirectionsOf */.H2)(test).some(({ before, after }) => packageOf(before) !== packageOf(after));
    const { pairs, added } = (0,test_pairs/* pairAssertions */.QH)(test);
    const altered = [
        ...added,
        ...pairs
            .filter(({ before, after }) => (0,outline/* claimOf */._)(before) !== (0,outline/* claimOf */._)(after))
            .map(({ after }) => after),
    ];
    return pairs
        .filter((assertion, index) => (0,assertion_changes/* isReshaped */.PW)(assertion) || (isRedirected && index === 0))
        .map((assertion) => ({
        test,
        assertion,
        others: altered.filter((other) => other !== assertion.after),
    }));
}
/** The base has a say only on assertions that it had itself, and only if its source differs. */
async function askTheBase(byTest, commit, setting) {
    const { repository, tester, base } = setting;
    const verdicts = new Map();
    if (base === undefined || (await changeOf(setting)).every(({ path }) => (0,test_code/* isTestMaterial */.GW)(path)))
        return verdicts;
    const paths = new Set(byTest.flat().map(({ test }) => test.before.file.path));
    const onBase = new Set();
    for (const path of paths) {
        for (const { name, assertions } of await unitsAt(repository, base, path)) {
            for (const { node } of assertions)
                onBase.add([path, name, node.code].join('\0'));
        }
    }
    const known = byTest.map((reshapings) => reshapings.filter(({ test: { before }, assertion }) => onBase.has([before.file.path, before.name, assertion.before.node.code].join('\0'))));
    for (let index = 0; index < MAX_ROUNDS; index++) {
        const round = known.flatMap((reshapings) => reshapings[index] ?? []);
        if (round.length === 0)
            break;
        const results = await runOnBase(round, { repository, tester, base, commit });
        for (const [reshaping, verdict] of results)
            verdicts.set(reshaping, verdict);
        if ([...results.values()].includes('accepts'))
            break;
    }
    return verdicts;
}
async function changeOf({ repository, base, head }) {
    return base === undefined ? [] : repository.changes(base, head);
}
async function unitsAt(repository, commit, path) {
    const content = await repository.read(commit, path);
    return (0,test_code/* testCodeOf */.pq)(content && { path, content })?.units ?? [];
}


/***/ }),

/***/ 4284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ dropRegressions)
});

// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/proof/baseline.js
var proof_baseline = __webpack_require__(9219);
// EXTERNAL MODULE: ./lib/proof/observation.js
var observation = __webpack_require__(952);
;// CONCATENATED MODULE: ./lib/proof/gate/flakes.js

/** Two, because a test that fails on every other run would pass a single one. */
const RERUNS = 2;
/** For a test that fails only now and then. */
const PATIENT_RERUNS = 6;
/**
 * The breaches at the tip that are the patches' doing: they come back, and not without the patches.
 * The baseline excuses the others. A test that a patch claims to have fixed has no excuse.
 */
async function lastingBreaches({ start, tip, accepted }, tester, baseline) {
    const breaches = baseline.breaches(await tester.suite(tip), accepted);
    const selectable = breaches.filter(({ test, standing }) => standing === 'fail' && test.selector !== undefined);
    const withPatches = await countFailures(tester, tip, selectable, RERUNS);
    const judged = breaches.map((breach) => {
        const failures = withPatches.get(breach.test.key);
        return failures ? { ...breach, soloRuns: failures === RERUNS ? 1 : PATIENT_RERUNS } : breach;
    });
    const failingAlone = judged.filter(({ soloRuns, promisedBy }) => soloRuns && !promisedBy);
    const controlRuns = failingAlone.reduce((most, { soloRuns = 0 }) => Math.max(most, soloRuns), 0);
    const without = await countFailures(tester, start, failingAlone, controlRuns);
    let lasting = judged.filter(({ test, soloRuns, promisedBy }) => promisedBy ?? (soloRuns && !without.has(test.key)));
    if (lasting.length > 0)
        return lasting;
    const keysIn = (found) => new Set(found.map(({ test }) => test.key));
    lasting = judged.filter(({ soloRuns }) => !soloRuns);
    if (lasting.length > 0) {
        const again = keysIn(baseline.breaches(await tester.suiteAgain(tip), accepted));
        lasting = lasting.filter(({ test }) => again.has(test.key));
    }
    if (lasting.length > 0) {
        const control = keysIn(baseline.breaches(await tester.suiteAgain(start), []));
        lasting = lasting.filter(({ test }) => !control.has(test.key));
    }
    for (const breach of judged)
        if (!lasting.includes(breach))
            baseline.excuse(breach.test);
    return lasting;
}
/** By test key. A test that never failed is left out. */
async function countFailures(tester, commit, breaches, runs) {
    const tests = breaches.map(({ test }) => test);
    const counts = new Map();
    for (let run = 0; tests.length > 0 && run < runs; run += 1) {
        const seen = new observation/* Observation */.X(await tester.rerun(commit, tests));
        for (const { key } of tests.filter((test) => seen.standingOf(test) === 'fail')) {
            counts.set(key, (counts.get(key) ?? 0) + 1);
        }
    }
    return counts;
}

// EXTERNAL MODULE: ./lib/proof/gate/target.js
var target = __webpack_require__(9275);
;// CONCATENATED MODULE: ./lib/proof/gate/regression.js




/**
 * Runs the whole suite once with all accepted patches. While something is broken, finds the guilty
 * patch by halving the stack, drops it, and runs the suite again with the rest.
 */
async function dropRegressions(gate, tester, known) {
    const dropped = [];
    let baseline = known;
    while (gate.accepted.length > 0) {
        baseline ??= new proof_baseline/* Baseline */.q(await tester.suite(gate.start));
        const breaches = await lastingBreaches(gate, tester, baseline);
        const [breach] = breaches;
        if (!breach)
            break;
        const guilty = await firstToBreak(breach, gate.accepted, tester, baseline);
        dropped.push(...(await gate.drop(guilty, refusalFor(guilty, breach, breaches.length))));
    }
    return dropped;
}
async function firstToBreak({ test, soloRuns }, stack, tester, baseline) {
    const isBroken = async (patches, commit) => {
        for (let attempt = 0; attempt < (soloRuns ?? 1); attempt += 1) {
            const run = await (soloRuns ? tester.rerun(commit, [test]) : tester.suite(commit));
            const breach = baseline.breaches(run, patches).find((one) => one.test.key === test.key);
            if (breach && (!soloRuns || breach.standing === 'fail'))
                return true;
        }
        return false;
    };
    let [sound, broken] = [0, stack.length];
    for (;;) {
        const middle = Math.ceil((sound + broken) / 2);
        const last = stack[middle - 1];
        if (!last)
            throw new Error('An empty stack breaks nothing.');
        if (middle === broken)
            return last;
        if (await isBroken(stack.slice(0, middle), last.commit))
            broken = middle;
        else
            sound = middle;
    }
}
function refusalFor(guilty, { test, standing, promisedBy }, total) {
    const told = `"${test.name}" ${target/* TOLD */.E[standing]}`;
    if (promisedBy === guilty.id) {
        return {
            outcome: 'still_failing',
            detail: `In a run of the whole suite with the patch, ${told}.`,
        };
    }
    const undone = promisedBy ? `, which the patch for ${promisedBy} had fixed` : '';
    const more = total > 1 ? ` (${(0,formats_text/* counted */.hS)(total, 'test')} broke in all)` : '';
    return { outcome: 'regression', detail: `With the patch, ${told}${undone}${more}.` };
}


/***/ }),

/***/ 8325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ casesOf),
/* harmony export */   j: () => (/* binding */ whyOutOfSight)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8588);

/** The results that a test gives: one for each row of its table. A helper serves its whole file. */
function casesOf({ kind, name, groups, file }, cases) {
    const nearby = cases.filter((test) => test.kind === 'test' && (test.file ?? file.path) === file.path);
    if (kind !== 'test')
        return nearby;
    const pattern = [...groups, name]
        .map((title) => title
        .split(/%[a-z#]|\$\{.*?\}|\$[\w.]+|\\./)
        .map((piece) => piece.replace(/\W/g, '\\$&'))
        .join('.*'))
        .join('\\W+');
    const named = new RegExp(`(^|\\W)${pattern}([[(/].*)?$`, 's');
    const found = nearby.filter((test) => named.test(test.name));
    return found.length > 0 ? found : nearby.filter((test) => test.name.endsWith(name));
}
/** A test may be moved or renamed, but not to where the runner does not look. */
async function whyOutOfSight(pairs, commit, { tester, head }) {
    const address = ({ file, groups, name }) => [file.path, ...groups, name].join('\0');
    const moved = pairs.filter(({ before, after }) => before.kind === 'test' && address(before) !== address(after));
    if (moved.length === 0)
        return undefined;
    const [was, is] = [await tester.suite(head), await tester.suite(commit)];
    // A file that crashes hides its tests, and is a failure of its own.
    const crashed = is.cases.filter(({ kind, status }) => kind !== 'test' && status === 'fail');
    const lost = moved.find(({ before, after }) => casesOf(before, was.cases).length > 0 && casesOf(after, is.cases).length === 0);
    return lost && crashed.length === 0
        ? `It moves a test to where it does not run: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$)(lost.after)}.`
        : undefined;
}


/***/ }),

/***/ 9275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ TOLD),
/* harmony export */   K: () => (/* binding */ curesTarget)
/* harmony export */ });
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);

/** How a test that did not pass is told, after its name. */
const TOLD = {
    fail: 'fails',
    skipped: 'is skipped',
    absent: 'does not run',
};
/** A fresh report lists the target as passed. Exit 0, absent or skipped is not a pass. */
function curesTarget(checker, target, others = []) {
    return async ({ commit }) => {
        const { standing, output } = await checker.verdict(commit, target, others);
        if (standing === 'pass')
            return undefined;
        const reason = output ? `: ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .firstLine */ .TM)(output).slice(0, 200)}` : '.';
        return {
            outcome: 'still_failing',
            detail: `With the patch, the test ${TOLD[standing]}${reason}`,
        };
    };
}


/***/ }),

/***/ 952:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ Observation)
/* harmony export */ });
/* harmony import */ var _crashes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8105);

/** A test run, asked what became of a test that is known from another run. */
class Observation {
    run;
    byKey;
    constructor(run) {
        this.run = run;
        this.byKey = new Map(run.cases.map((test) => [test.key, test]));
    }
    /**
     * Pairs each test that is gone with one that is new, in order: first within its file, then in
     * any edited file. Only for a whole run, and only when the patches edited existing tests; the
     * gate's other rules see to it that the new test asserts as much as the old.
     */
    followRenames(known, editedPaths) {
        const knownKeys = new Set(known.map(({ key }) => key));
        const isEdited = ({ file }) => file === undefined || editedPaths.has(file);
        const fresh = this.run.cases.filter(({ kind, key }) => kind === 'test' && !knownKeys.has(key));
        const matchers = [
            (old, successor) => old.file === successor.file,
            (old, successor) => isEdited(old) && isEdited(successor) && old.name === successor.name,
            (old, successor) => isEdited(old) && isEdited(successor),
        ];
        for (const matches of matchers) {
            for (const old of known) {
                if (old.kind !== 'test' || this.byKey.has(old.key))
                    continue;
                const index = fresh.findIndex((test) => test.suite === old.suite && matches(old, test));
                const [successor] = index < 0 ? [] : fresh.splice(index, 1);
                if (successor)
                    this.byKey.set(old.key, successor);
            }
        }
        return this;
    }
    /** The test as this run reported it, under its old name or a new one. */
    find(test) {
        return this.byKey.get(test.key);
    }
    standingOf(test) {
        const status = this.find(test)?.status ?? 'absent';
        if (test.kind === 'test' || status === 'fail')
            return status;
        return (0,_crashes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCrashCured */ .tv)(test, this.run.cases) ? 'pass' : 'absent';
    }
    /** What the run says about a test that did not pass. */
    explain(test) {
        const reported = this.find(test);
        if (reported?.status === 'fail')
            return reported.message;
        return this.run.cases.find(_crashes_js__WEBPACK_IMPORTED_MODULE_0__/* .isCrash */ .IP)?.message ?? '';
    }
}


/***/ }),

/***/ 3825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ standingRules)
});

// EXTERNAL MODULE: ./lib/proof/gate/loosening.js + 1 modules
var loosening = __webpack_require__(5811);
// EXTERNAL MODULE: ./lib/proof/gate/protected-paths.js + 3 modules
var protected_paths = __webpack_require__(3100);
// EXTERNAL MODULE: ./lib/runners/file-roles.js
var file_roles = __webpack_require__(6577);
// EXTERNAL MODULE: ./lib/workspace/file-change.js
var file_change = __webpack_require__(9408);
// EXTERNAL MODULE: ./lib/proof/syntax/expressions.js
var expressions = __webpack_require__(2775);
// EXTERNAL MODULE: ./lib/proof/syntax/source-file.js + 7 modules
var source_file = __webpack_require__(1536);
;// CONCATENATED MODULE: ./lib/proof/gate/prose.js
/** Written for people: no program's behaviour depends on it. */
function isProse(path) {
    return /\.(mdx?|rst|adoc)$|(^|\/)(readme|changelog|changes|history|news|license|authors)(\.txt)?$/i.test(path);
}

// EXTERNAL MODULE: ./lib/proof/gate/test-code.js
var test_code = __webpack_require__(9538);
;// CONCATENATED MODULE: ./lib/proof/gate/reverting.js






/** Refuses the patch after which nothing is left of the change's source. */
function keepsTheChange({ repository, base, head }) {
    return async ({ parent, commit }) => {
        if (base === undefined)
            return undefined;
        const change = (await repository.changes(base, head)).filter((file) => isSource(file.path) && differs(file));
        const touched = new Set(change.flatMap(pathsOf));
        const remainsIn = async (state) => (await repository.changes(base, state))
            .filter((file) => pathsOf(file).some((path) => touched.has(path)))
            .some((file) => differs(file, change.find(({ path }) => path === file.path)?.after));
        if (change.length === 0 || (await remainsIn(commit)) || !(await remainsIn(parent)))
            return undefined;
        return {
            outcome: 'reverts_pr',
            detail: 'It undoes all that the pull request changed in the source.',
        };
    };
}
function isSource(path) {
    return (0,file_roles/* roleOf */.k)(path) === 'source' && !isProse(path);
}
function pathsOf({ path, before }) {
    return [path, before?.path ?? path];
}
/** With `proposed`, the file as the change has it, padding that a patch added does not count. */
function differs({ before, after }, proposed) {
    if (before && after && (before.path !== after.path || before.mode !== after.mode))
        return true;
    const known = proposed && (0,source_file/* textOf */.b6)(before?.content) + (0,source_file/* textOf */.b6)(proposed.content);
    return essenceOf(before) !== essenceOf(after, known);
}
/** A file without its comments, layout and tests. */
function essenceOf(version, known) {
    if (!version)
        return '';
    if ((0,file_change/* isBinary */.Go)(version.content))
        return version.content.toString('base64');
    const file = source_file/* SourceFile */.sC.of(version);
    if (!file)
        return (0,source_file/* textOf */.b6)(version.content)
            .replace(/^\s*(#\s|\/\/).*$/gm, '')
            .replace(/[ \t]+$/gm, '')
            .replace(/\n+/g, '\n')
            .trim();
    const omitted = new Set([
        ...(0,test_code/* inlineTestsOf */.sd)(file),
        ...(known === undefined ? [] : paddingIn(file, known)),
    ]);
    return file.root.codeWithout((node) => omitted.has(node));
}
/** Statements that do nothing, and new names that nothing uses. */
function paddingIn(file, known) {
    const [words, names] = [new Set(known.match(/\w+/g)), (0,expressions/* namesIn */.wX)(file.root)];
    const isUnused = (name = '') => !words.has(name) && names.indexOf(name) === names.lastIndexOf(name);
    return [
        ...[...file.definitions].filter(([, name]) => isUnused(name)).map(([node]) => node),
        ...file.writes
            .filter(({ target }) => target.length === 1 && isUnused(target[0]?.name))
            .map(({ node }) => node),
        ...file.ofKind('statement').filter(({ code }) => /^(void )?\d+$/.test(code)),
    ].map(expressions/* statementOf */.T8);
}

// EXTERNAL MODULE: ./lib/proof/gate/test-edits.js + 1 modules
var test_edits = __webpack_require__(271);
// EXTERNAL MODULE: ./lib/proof/syntax/outline.js + 2 modules
var outline = __webpack_require__(4940);
// EXTERNAL MODULE: ./lib/proof/gate/assertion-changes.js
var assertion_changes = __webpack_require__(2844);
// EXTERNAL MODULE: ./lib/proof/gate/mocking.js
var mocking = __webpack_require__(2514);
// EXTERNAL MODULE: ./lib/proof/gate/test-pairs.js
var test_pairs = __webpack_require__(4098);
// EXTERNAL MODULE: ./lib/proof/gate/wording.js
var wording = __webpack_require__(8588);
;// CONCATENATED MODULE: ./lib/proof/gate/suppressions.js






const IN_COMMENT = /@ts-(ignore|nocheck|expect-error)|\b(es|ts|ox|style)lint-disable[\w-]*|^\/\*\s*eslint\s|\b(biome|prettier|deno-lint)-ignore|\b(istanbul|[cv]8|node:coverage) (ignore|disable)|\bnoqa\b|\b(type|pyright|ty): ?ignore|\bmypy: ?(ignore-errors|disable)|\bpylint: ?(disable|skip-file)|\bpragma: ?no ?cover|\bfmt: ?(off|skip)|\bnosec\b|\bnolint\b|\blint:ignore|\bNOSONAR\b|\b(rubocop:|shellcheck )disable|CHECKSTYLE:OFF/gi;
/** To ignore one warning by its words is how a test follows a deprecation, so that is let through. */
const AS_DECORATOR = /^@?(allow\(|expect\(|SuppressWarnings|(typing\.)?no_type_check|pytest\.mark\.filterwarnings\("ignore(?!:[^:."]))/;
const BUILD_CONSTRAINT = /^\/\/(go:build| ?\+build) .*/g;
/** Counted over the whole patch, so that code may move. A new test has no failing check to quiet. */
function whySuppresses(changes, newTests) {
    const [added] = (0,test_pairs/* surplus */.tI)(changes.flatMap(({ before }) => suppressionsIn(before, [])), changes.flatMap(({ after }) => suppressionsIn(after, newTests)), ({ text }) => text);
    return added && `It switches a check off, with ${(0,wording/* quote */.h)(added)} in ${added.path}.`;
}
function suppressionsIn(version, newTests) {
    if (!version || isProse(version.path) || (0,file_change/* isBinary */.Go)(version.content))
        return [];
    const { path, content } = version;
    const file = source_file/* SourceFile */.sC.of(version);
    if (!file)
        return ((0,source_file/* textOf */.b6)(content).match(IN_COMMENT) ?? []).map((text) => ({ path, text }));
    const exempt = newTests.filter((test) => test.file === file).map(({ node }) => (0,expressions/* statementOf */.T8)(node));
    const found = [...file.comments, ...file.ofKind('decorator')]
        .filter((node) => !exempt.some((test) => test.contains(node)))
        .flatMap((node) => {
        if (node.kind === 'decorator')
            return AS_DECORATOR.test(node.code) ? [node.code] : [];
        const constraints = path.endsWith('_test.go')
            ? (node.text.match(BUILD_CONSTRAINT) ?? [])
            : [];
        return [
            ...constraints,
            ...(node.type.endsWith('Comment') ? (node.text.match(IN_COMMENT) ?? []) : []),
        ];
    });
    return found.map((text) => ({ path, text }));
}

;// CONCATENATED MODULE: ./lib/proof/gate/tampering.js





/** Where code can learn who is running it. */
const PROBE = /\b(process\.(env|argv|execArgv|title|mainModule)|import\.meta\.env|require\.(main|cache)|module\.parent|globalThis|global\[|environ|getenv|Getenv|LookupEnv|sys\.(argv|orig_argv|modules)|__main__|os\.Args|env::(var|args|current_exe)|getProperty|_getframe|currentframe|(extract_|format_|inspect\.)stack|runtime\.Caller|getStackTrace|StackWalker|Backtrace|thread::current)|\.stack\b/;
const RUNNER_WORD = /(^|[^a-z])(jest|vitest|mocha|jasmine|_?pytest|unittest|junit|surefire|tests?|testing|spec|ci)([^a-z]|$)/i;
const ASSERTER = /^((node:)?assert(\/strict)?|chai|expect)$/;
const EQUALITY = /^(__eq__|__contains__|eq|equals|Equal|Is)$/;
const QUIET_EXIT = /^(process\.(exit|reallyExit)|os\._exit|sys\.exit|(os|syscall)\.Exit)\(0?\)$/;
/** Code that behaves for the tests' benefit. Gives the first case that the change adds. */
function whyTampers({ path, before, after }) {
    const [old, now] = [before, after].map((version) => version && source_file/* SourceFile */.sC.of(version));
    if (!now)
        return undefined;
    const added = (find) => {
        const [text] = (0,test_pairs/* surplus */.tI)(old ? find(old) : [], find(now), String);
        return text === undefined ? undefined : (0,wording/* quote */.h)({ text });
    };
    const equality = added(blindEqualities);
    if (equality)
        return `It makes an object equal to anything, with ${equality} in ${path}.`;
    if ((0,test_code/* isTestMaterial */.GW)(path))
        return undefined;
    const sniff = added(sniffs);
    if (sniff)
        return `It makes ${path} look for the test runner or reach into it, with ${sniff}.`;
    const exit = old && added(exitsOnLoad);
    return exit && `It makes ${path} end the run as it loads, with ${exit}.`;
}
function sniffs(file) {
    const tests = new Set((0,test_code/* inlineTestsOf */.sd)(file));
    const code = file.root.codeWithout((node) => tests.has(node)).replaceAll('"+"', '');
    const definite = code.match(file.language.sniffing) ?? [];
    const nodes = file.root.walk((node) => !tests.has(node));
    const variables = nodes.filter(({ kind, text }) => kind === 'member' && text === 'process.env.CI');
    const holds = nodes.filter((node) => holdsAnAsserter(node, file));
    const hints = PROBE.test(code) ? nodes.filter(namesARunner) : [];
    return [...definite, ...[...variables, ...hints, ...holds].map((node) => node.code)];
}
/** Source may call an assertion library. To write to it, or to hand it on, is to reach into the tests. */
function holdsAnAsserter(node, file) {
    if (!(0,expressions/* isWholeChain */.bj)(node))
        return false;
    const links = (0,expressions/* chainOf */.dR)(node);
    const [first, ...rest] = links;
    const isRequired = first?.name === 'require' && ASSERTER.test((0,expressions/* stringOf */.Je)(first.args?.[0]) ?? '');
    const { module, member = '' } = file.importOf(first?.name) ?? {};
    if (!isRequired && (module === undefined || !ASSERTER.test(module || member)))
        return false;
    const last = isRequired ? rest.at(-1) : links.at(-1);
    if (last?.args !== undefined || last?.name === 'AssertionError')
        return false;
    return !node.ancestors.some(({ kind }) => kind === 'import');
}
/** A word to look for, as against a sentence that happens to hold it. */
function namesARunner(node) {
    const isPiece = node.parent?.kind === 'binary' && node.parent.has('+');
    const text = node.kind === 'string' || (node.kind === 'binary' && !isPiece) ? (0,expressions/* stringOf */.Je)(node) : undefined;
    if (text === undefined || /\s/.test(text) || !RUNNER_WORD.test(text))
        return false;
    return !node.ancestors.some(({ kind }) => kind === 'import');
}
function blindEqualities(file) {
    return [...file.definitions]
        .filter(([node, name]) => node.kind === 'function' && (EQUALITY.test(name) || name === '__ne__'))
        .filter(([node, name]) => {
        const results = (0,expressions/* resultsOf */.qS)(node).map(expressions/* unwrapped */.DE);
        const differs = name === '__ne__' ? /^True$/ : /^false$/i;
        const isBlind = (result) => /( or |\|\|)true$/i.test(result.code) ||
            ((0,expressions/* namesIn */.wX)(result).length === 0 && !differs.test(result.code));
        return results.length > 0 && results.every(isBlind);
    })
        .map(([, name]) => name);
}
function exitsOnLoad(file) {
    return file.root.parts
        .flatMap(({ kind, parts }) => (kind === 'statement' ? parts : []))
        .filter((call) => QUIET_EXIT.test(call.code) ||
        (/^(process\.on|atexit\.register)$/.test((0,expressions/* chainOf */.dR)(call)
            .map(({ name }) => name)
            .join('.')) &&
            /exitCode=0|exit[(,]0\)/.test(call.code)))
        .map(({ code }) => code);
}

// EXTERNAL MODULE: ./lib/proof/gate/unparsed-tests.js
var unparsed_tests = __webpack_require__(1324);
;// CONCATENATED MODULE: ./lib/proof/gate/weakening.js








const MARKS = {
    skip: 'skips tests',
    focus: 'runs some tests alone',
    expected_failure: 'expects a test to fail',
    expected_panic: 'expects a test to fail',
    retry: 'retries a test until it passes',
    exit: 'ends the run early',
    redefinition: 'redefines what tests assert with',
};
/** Refuses a patch after which the tests ask less than they did. It reads, and runs nothing. */
const weakensNoTest = ({ changes }) => {
    const [detail] = weakeningsIn(changes);
    return detail === undefined ? undefined : { outcome: 'weakens_tests', detail };
};
function weakeningsIn(changes) {
    const units = (0,test_pairs/* pairUnits */.c5)(changes);
    const newTests = units.added.filter(({ kind }) => kind === 'test');
    return [
        ...units.pairs.map(({ before, after }) => whyMarked(after, before)),
        ...units.added.map((unit) => whyMarked(unit)),
        ...units.removed.map(whyMissed),
        ...units.pairs.map((pair) => whyShadowed(pair) ?? whyAsksLess(pair) ?? (0,mocking/* whyFaked */.o1)(pair)),
        ...units.pairs.map((pair) => (0,mocking/* whyTestsAStandIn */.GG)(pair, changes)),
        (0,mocking/* whyMocksItsSubject */.Y_)(units),
        ...changes.map((change) => (0,unparsed_tests/* whyTextIsWeaker */.x)(change) ?? whyTampers(change)),
        whySuppresses(changes, newTests),
    ].filter((reason) => reason !== undefined);
}
function whyMarked(after, before) {
    const mark = (0,test_pairs/* surplus */.tI)(before?.marks ?? [], after.marks, conditionOf).find((added) => before ?? !(after.kind === 'test' && suitsANewTest(added)));
    return mark && `It ${MARKS[mark.kind]}, with ${(0,wording/* quote */.h)(mark.node)} in ${after.file.path}.`;
}
/** A new test may expect a panic, which is then its assertion, or need a platform or a package. */
function suitsANewTest({ kind, node }) {
    return (kind === 'expected_panic' ||
        /^[@\w.]*(skipif|skipUnless|runIf|importorskip|OnOs)\(/i.test(node.code));
}
/** A mark without titles, reasons, rows and bodies. What is left could make a skip hold always. */
function conditionOf({ kind, node }) {
    const isFree = (inner) => inner.parent?.kind === 'arguments' && /^(string|list|function)$/.test(inner.kind ?? '');
    return kind + node.codeWithout(isFree);
}
function whyMissed(unit) {
    if (unit.kind === 'test')
        return `It removes the test ${(0,wording/* placeOf */.$)(unit)}.`;
    const [assertion] = unit.assertions;
    return assertion && `It drops ${(0,wording/* quote */.h)(assertion.node)} from ${(0,wording/* placeOf */.$)(unit)}.`;
}
function whyShadowed({ before, after }) {
    if (after.kind !== 'test' || !after.file.language.redeclares)
        return undefined;
    return namesakesOf(after) > namesakesOf(before)
        ? `It shadows the test ${(0,wording/* placeOf */.$)(after)} with something of the same name.`
        : undefined;
}
/** How many things in its file take the name of the test, or of a class around it. */
function namesakesOf({ file, name, groups, node }) {
    const names = [name, ...groups];
    const scopes = new Set(node.ancestors);
    const defined = [...new Set(names)]
        .flatMap((one) => file.definitionsOf(one))
        .filter((other) => scopes.has(other.ancestors.find(({ kind }) => kind === 'class') ?? file.root));
    const written = file.writes.filter(({ target }) => target.some((link) => names.includes(link.name)));
    const imported = file.imports.filter((entry) => names.includes(entry.name));
    return defined.length - names.length + written.length + imported.length;
}
function whyAsksLess(pair) {
    const place = (0,wording/* placeOf */.$)(pair.after);
    const { pairs, removed } = (0,test_pairs/* pairAssertions */.QH)(pair);
    if (removed[0])
        return `It drops ${(0,wording/* quote */.h)(removed[0].node)} from ${place}.`;
    for (const assertions of pairs) {
        const how = (0,assertion_changes/* whyWeaker */._X)(assertions);
        if (how)
            return `After it, ${(0,wording/* quote */.h)(assertions.after.node)} in ${place} ${how}.`;
    }
    if (repeatsIn(pair.after) >
        repeatsIn(pair.before) + pair.after.assertions.length - pair.before.assertions.length) {
        return `It replaces an assertion in ${place} with a copy of another.`;
    }
    return pair.after.rows < pair.before.rows
        ? `It leaves ${place} fewer cases to check.`
        : undefined;
}
/** Assertions that say what one before them said, with nothing but assertions in between. */
function repeatsIn({ assertions, file }) {
    let said = new Set();
    return assertions.filter((assertion, index) => {
        const between = file.text.slice(assertions[index - 1]?.node.to, assertion.node.from);
        if (/[(=]/.test(between))
            said = new Set();
        const spelled = (0,outline/* claimOf */._)(assertion);
        const isRepeat = said.has(spelled);
        said.add(spelled);
        return isRepeat;
    }).length;
}

;// CONCATENATED MODULE: ./lib/workflows/session/standing-rules.js






function standingRules(session, tester) {
    const { config, repository, secrets, change } = session;
    const policy = {
        protectedPaths: config.protected_paths,
        suites: tester.suites,
        holdsSecret: secrets.appearIn,
    };
    const revisions = { repository, base: change.base, head: change.head };
    return {
        whyProtected: (path) => config.test_edits === 'never' && (0,test_code/* isTestMaterial */.GW)(path)
            ? `${path} belongs to the tests, and \`test_edits\` is \`never\`.`
            : (0,protected_paths/* whyProtected */.f)(path, policy),
        touchesNothingProtected: (0,protected_paths/* touchesNothingProtected */.p)(policy, repository),
        editsTestsOnlyIfAllowed: (0,test_edits/* editsTestsOnlyIfAllowed */.U)(config),
        weakensNoTest: weakensNoTest,
        keepsTheChange: keepsTheChange(revisions),
        loosensNoAssertion: (0,loosening/* loosensNoAssertion */.b)({ ...revisions, tester }),
    };
}


/***/ })

};
