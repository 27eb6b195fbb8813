export const id = 406;
export const ids = [406];
export const modules = {

/***/ 112:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PY: () => (/* binding */ failAlike),
/* harmony export */   V: () => (/* binding */ environmentalLine),
/* harmony export */   aN: () => (/* binding */ lastWords),
/* harmony export */   gD: () => (/* binding */ headlineOf)
/* harmony export */ });
const STACK_OR_SOURCE_LINE = /^\s*(at |❯ |File ".*", line |>?\s*\d*\s*\|)/;
const VOLATILE = [
    /\b0x[\da-f]+\b/gi,
    /\b\d{4}-\d\d-\d\dT[\d:.]+Z?/g,
    /\b\d+(\.\d+)?\s?(ms|s|seconds)\b|duration_ms:? [\d.]+/g,
    /(?<=\.\w{1,5})(:\d+(:\d+)?|\(\d+,\d+\))/g,
    /(\/private)?\/(tmp|var\/folders)\/\S+/g,
];
const BROKEN_ENVIRONMENT = [
    /\b(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|ENOSPC|EADDRINUSE)\b/,
    /connection refused|no space left on device|temporary failure in name resolution/i,
    /could not resolve host|cannot connect to the docker daemon/i,
    /sh: \d+: \S+: not found$|: command not found$/,
];
/** Whether two runs failed in the same way, whatever their line numbers, times and addresses. */
function failAlike(one, other) {
    return symptomOf(one) === symptomOf(other);
}
/** What a command printed last: for a chain, the verdict of the step that failed. */
function lastWords(output) {
    return output.trim().split(/\n\s*/).slice(-3).join('\n');
}
/** The line that says the machine is at fault, if there is one. */
function environmentalLine(message) {
    return message
        .split('\n')
        .find((line) => !STACK_OR_SOURCE_LINE.test(line) && BROKEN_ENVIRONMENT.some((sign) => sign.test(line)))
        ?.trim();
}
/** The first line without its values: failures with one cause tend to share it. */
function headlineOf(message) {
    const [first = ''] = message.trim().split('\n', 1);
    return first.slice(0, 300).replace(/"[^"]*"|'[^']*'|-?\d+(\.\d+)?/g, '_');
}
function symptomOf(message) {
    const lines = message.split('\n').filter((line) => !STACK_OR_SOURCE_LINE.test(line));
    // Pytest shows source around its findings, and marks the findings with an E.
    const marked = lines.filter((line) => line.startsWith('E   '));
    const text = (marked.length > 0 ? marked : lines).join('\n');
    return VOLATILE.reduce((rest, pattern) => rest.replace(pattern, ''), text)
        .replace(/\s+/g, ' ')
        .trim();
}


/***/ }),

/***/ 7406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ NOTHING_ACCEPTED),
  hN: () => (/* binding */ fixFailures),
  f0: () => (/* binding */ leaveUnfixed)
});

// EXTERNAL MODULE: ./lib/proof/docket.js
var docket = __webpack_require__(8366);
// EXTERNAL MODULE: ./lib/proof/verdicts.js
var verdicts = __webpack_require__(1534);
// EXTERNAL MODULE: ./lib/workflows/test.js + 2 modules
var test = __webpack_require__(954);
// EXTERNAL MODULE: ./lib/proof/checker.js
var proof_checker = __webpack_require__(1937);
// EXTERNAL MODULE: ./lib/proof/diagnosis/diagnose.js + 1 modules
var diagnose = __webpack_require__(2592);
// EXTERNAL MODULE: ./lib/proof/failure.js
var failure = __webpack_require__(1544);
;// CONCATENATED MODULE: ./lib/workflows/fix/diagnose-unfixed.js




const MAX_SEARCHES = 5;
/** Finds the guilty lines for the unfixed entries. Failures with one cause share one search. */
async function diagnoseUnfixed(session, entries) {
    const { repository, change } = session;
    const { base, head } = change;
    const blamed = entries.filter((entry) => entry.ruling &&
        entry.ruling.outcome !== 'pre_existing' &&
        (0,docket/* failsReliably */.K)(entry) &&
        entry.failure.test &&
        entry.failure.commit === head);
    if (!base || blamed.length === 0)
        return;
    const checker = new proof_checker/* Checker */.A(repository, (await session.workbench()).tester);
    await session.stage('diagnosis', 'Looking for the lines that break what is left', async () => {
        let open = blamed;
        for (let search = 0; search < MAX_SEARCHES; search += 1) {
            const [entry, ...others] = open;
            if (!entry || !(0,failure/* isRunnable */.iU)(entry.failure))
                break;
            const passesOn = checker.passesOn(entry.failure);
            const culprit = await (0,diagnose/* diagnose */.h)(repository, { base, commit: head }, passesOn);
            const explained = culprit ? [entry, ...(await checker.cured(culprit.undone, others))] : [];
            for (const one of explained)
                one.diagnosis = culprit?.diagnosis;
            open = others.filter(({ diagnosis }) => !diagnosis);
        }
    });
}

// EXTERNAL MODULE: ./lib/workflows/fix/intake.js + 2 modules
var intake = __webpack_require__(8965);
// EXTERNAL MODULE: ./lib/workflows/fix/repair.js + 4 modules
var fix_repair = __webpack_require__(114);
;// CONCATENATED MODULE: ./lib/workflows/fix/fix-failures.js






const NOTHING_ACCEPTED = {
    accepted: [],
    othersPassing: 0,
    passingCommand: () => undefined,
};
/** Triage, fixers, gate and diagnosis: from failures to an outcome for each. */
async function fixFailures(session, fixing) {
    const { tester } = await session.workbench();
    const triaged = await (0,intake/* takeIn */.l)(session, fixing.failures, fixing);
    const { entries, evidence } = await repairAll(session, triaged, fixing);
    await diagnoseUnfixed(session, entries);
    return {
        outcomes: entries.map((entry) => (0,verdicts/* outcomeOf */.s)(entry, evidence)),
        accepted: evidence.accepted,
        rejected: entries.flatMap(({ rejected }) => rejected ?? []),
        tester,
    };
}
/** Fixes in rounds, since a fix may uncover failures that a crash hid. Those join the queue. */
async function repairAll(session, triaged, { fixer, intent, plan, results }) {
    const entries = [...triaged];
    const start = entries.find(docket/* isWaiting */.G)?.failure.commit;
    if (!fixer || !start)
        return { entries, evidence: NOTHING_ACCEPTED };
    const { tester } = await session.workbench();
    const repair = await fix_repair/* Repair */.i.from(start, { session, tester, fixer, intent, plan });
    while (entries.some(docket/* isWaiting */.G)) {
        await session.stage('fix', `Fixing with the ${fixer.name} fixer`, () => repair.fix(entries));
        if (repair.gate.accepted.length === 0)
            break;
        const tests = await session.stage('gate', 'Running the whole suite', () => repair.uncover());
        const commit = repair.gate.tip;
        const uncovered = (0,test/* numbered */.jN)(tests, (0,test/* lastNumberIn */.Hi)(results, entries), tester, session.shard);
        const failures = uncovered.map((failure) => ({ ...failure, commit }));
        if (failures.length > 0)
            entries.push(...(await (0,intake/* takeIn */.l)(session, failures, { named: [] })));
    }
    return session.timed('gate', () => repair.settle(entries));
}
/** For an aborted run, whose failures say too little to act on, and for a green one. */
function leaveUnfixed(failures) {
    const outcomes = failures.map((failure) => (0,verdicts/* outcomeOf */.s)((0,intake/* withheldEntry */.AA)(failure, 'aborted'), NOTHING_ACCEPTED));
    return { outcomes, accepted: [], rejected: [] };
}


/***/ }),

/***/ 8965:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B6: () => (/* binding */ WHY_WITHHELD),
  ev: () => (/* binding */ isNamed),
  l: () => (/* binding */ takeIn),
  AA: () => (/* binding */ withheldEntry)
});

// EXTERNAL MODULE: ./lib/formats/test-results.js
var test_results = __webpack_require__(5449);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/proof/change.js
var proof_change = __webpack_require__(9444);
// EXTERNAL MODULE: ./lib/proof/failure.js
var proof_failure = __webpack_require__(1544);
// EXTERNAL MODULE: ./lib/proof/observation.js
var observation = __webpack_require__(952);
;// CONCATENATED MODULE: ./lib/proof/flakiness.js

const SAMPLE_RUNS = 8;
/** The chance that an unfixed test gets through its run of passes by luck. */
const LUCK = 0.01;
/** The passes in a row that a test which failed this often would hardly manage unfixed. */
function passesNeeded(failures, runs) {
    // One pass more than was seen keeps the rate below 1, and on the careful side.
    return Math.ceil(Math.log(LUCK) / Math.log(1 - failures / (runs + 1)));
}
/** Measures how often a flaky test fails, to set the proof that a fix of it needs. */
async function withFlakyProof(failure, tester) {
    const { test, commit } = failure;
    let failures = 0;
    for (let run = 0; run < SAMPLE_RUNS; run += 1) {
        if (new observation/* Observation */.X(await tester.rerun(commit, [test])).standingOf(test) === 'fail')
            failures += 1;
    }
    // Passing alone proves nothing of a test that has only failed in the suite, once in two runs.
    return failures === 0 && failure.needsSuite
        ? { ...failure, passesNeeded: passesNeeded(1, 2) }
        : {
            ...failure,
            needsSuite: false,
            passesNeeded: passesNeeded(Math.max(failures, 1), SAMPLE_RUNS),
        };
}

// EXTERNAL MODULE: ./lib/proof/symptoms.js
var symptoms = __webpack_require__(112);
;// CONCATENATED MODULE: ./lib/proof/triage.js





/** Two, because a test that fails on every other run would fail a single one too. */
const RERUNS = 2;
/** Finds, by re-running and before any money is spent, the failures that the change did not cause. */
async function triage(failures, tester, change) {
    const histories = new Map(failures
        .filter(proof_failure/* isRunnable */.iU)
        .filter(({ test, result }) => test.status === 'fail' && result.reason !== 'environment')
        .map((failure) => [failure, { failure, reruns: [] }]));
    const observe = async (subjects, run, note) => {
        const seen = new observation/* Observation */.X(await run);
        for (const history of subjects.flatMap((failure) => histories.get(failure) ?? []))
            note(history, seen);
    };
    const where = (holds) => [...histories.values()].filter(holds).map(({ failure }) => failure);
    const commit = failures[0]?.commit ?? change.head;
    for (let rerun = 0; rerun < RERUNS; rerun += 1) {
        // A long or hanging run is repeated only once.
        for (const batch of (0,proof_failure/* inBatches */.oq)(where(({ failure }) => rerun === 0 || (0,proof_failure/* runsAlongside */.fg)(failure)))) {
            await observe(batch, tester.rerun(commit, testsOf(batch)), (history, seen) => history.reruns.push(seen.standingOf(history.failure.test)));
        }
    }
    const onlyInSuite = where(({ reruns, failure }) => !reruns.includes('fail') && failure.test.selector !== undefined);
    if (onlyInSuite.length > 0) {
        await observe(onlyInSuite, tester.suiteAgain(commit), (history, seen) => {
            history.inSuite = seen.standingOf(history.failure.test);
        });
    }
    const base = (0,proof_change/* comparableBase */.K)(change);
    if (base) {
        const noteBase = (history, seen) => {
            const { test } = history.failure;
            history.onBase = { standing: seen.standingOf(test), failsAlike: failsAlikeIn(seen, test) };
        };
        const added = new Set(change.files.filter(({ before }) => !before).map(({ path }) => path));
        const asked = (history) => !isFlaky(history) && !added.has(history.failure.test.file ?? '');
        for (const batch of (0,proof_failure/* inBatches */.oq)(where((history) => asked(history) && !history.inSuite))) {
            await observe(batch, tester.rerun(base, testsOf(batch)), noteBase);
        }
        const orderDependent = where((history) => asked(history) && history.inSuite !== undefined);
        if (orderDependent.length > 0)
            await observe(orderDependent, tester.suite(base), noteBase);
    }
    return failures.map((failure) => {
        const history = histories.get(failure);
        return history ? verdictFrom(history, change) : verdictWithoutReruns(failure);
    });
}
function failsAlikeIn(seen, test) {
    const other = seen.find(test);
    if (other?.status !== 'fail')
        return false;
    // A step after the tests shares its output with them, and theirs differs from commit to commit.
    const followsTests = test.kind === 'command' &&
        seen.run.cases.some(({ kind, suite }) => kind === 'test' && suite === test.suite);
    const telling = followsTests ? symptoms/* lastWords */.aN : String;
    return (0,symptoms/* failAlike */.PY)(telling(other.message), telling(test.message));
}
function testsOf(batch) {
    return batch.map(({ test }) => test);
}
function isFlaky({ reruns, inSuite }) {
    return inSuite ? inSuite === 'pass' : reruns.includes('pass');
}
function verdictFrom(history, change) {
    const { reruns, inSuite, onBase } = history;
    const failure = { ...history.failure, needsSuite: inSuite !== undefined };
    const excused = (outcome, detail) => ({
        failure,
        excuse: { outcome, detail },
    });
    if (isFlaky(history)) {
        const all = inSuite ? [...reruns, inSuite] : reruns;
        const passes = all.filter((standing) => standing === 'pass').length;
        return excused('flaky', `It passed ${passes} of ${(0,formats_text/* counted */.hS)(all.length, 're-run')} on the same code.`);
    }
    // A machine on which the base passes is sound, and a dependency bump is the change's doing.
    const symptom = (0,symptoms/* environmentalLine */.V)((0,proof_failure/* outputOf */.jH)(failure));
    if (symptom && onBase?.standing !== 'pass' && !(0,proof_change/* changesDependencies */.d)(change)) {
        return excused('environment', `The machine looks to be at fault: ${symptom.slice(0, 200)}`);
    }
    if (onBase?.failsAlike && failure.test.reason === 'missing') {
        return excused('environment', `No test ran, on the base either: ${(0,symptoms/* lastWords */.aN)(failure.test.message).slice(-300)}`);
    }
    if (onBase?.failsAlike) {
        return excused('pre_existing', `The error is the same there: ${(0,formats_text/* firstLine */.TM)(failure.result.evidence).slice(0, 200)}`);
    }
    return { failure };
}
function verdictWithoutReruns(failure) {
    if (failure.result.reason === 'environment') {
        const detail = `It could not run here: ${(0,formats_text/* firstLine */.TM)(failure.result.evidence).slice(0, 200)}`;
        return { failure, excuse: { outcome: 'environment', detail } };
    }
    if (!failure.test)
        return { failure };
    const detail = failure.test.status === 'pass'
        ? "It passes on this commit. If it failed in a pull request's CI, it may fail only once merged with the base."
        : 'It is skipped here, so the failure could not be seen.';
    return { failure, excuse: { outcome: 'not_reproduced', detail } };
}

;// CONCATENATED MODULE: ./lib/workflows/fix/intake.js






const WHY_WITHHELD = {
    no_key: 'There is no API key and no `fixer_command`.',
    auto_fix_off: '`auto_fix` is off.',
    needs_approval: 'Fixing waits for a `/proctor fix` comment.',
    run_limit: 'This pull request has reached `max_runs_per_pr`.',
    fix_pr: 'A fix PR gets no fix of its own.',
    aborted: 'The test run was aborted.',
};
const BASE_NOT_ASKED = 'The change touches dependencies, so the failures were not compared with the base.';
function withheldEntry(failure, withheld) {
    return {
        id: failure.result.id,
        failure,
        ruling: { outcome: 'no_fixer', detail: WHY_WITHHELD[withheld] },
    };
}
function isNamed(failure, named) {
    return (named.length > 0 &&
        (named.includes(failure.result.id) || named.includes((0,proof_failure/* fingerprintOf */.ax)(failure))));
}
/** Triages failures, and rules on those that get no fixer. The entries come in id order. */
async function takeIn(session, failures, { named, withheld }) {
    const { config, change, notes, progress } = session;
    const { tester } = await session.workbench();
    if ((0,proof_change/* changesDependencies */.d)(change) && !notes.includes(BASE_NOT_ASKED))
        notes.push(BASE_NOT_ASKED);
    const announcement = `Triaging ${(0,formats_text/* counted */.hS)(failures.length, 'failure')}`;
    const triaged = await session.stage('triage', announcement, () => triage(failures, tester, change));
    const entries = [];
    for (const { failure, excuse } of triaged) {
        const { id } = failure.result;
        const wanted = isNamed(failure, named);
        if (excuse && (withheld || !(wanted || isOverridden(excuse.outcome, config)))) {
            progress.detail(`${id} ${excuse.outcome}: ${excuse.detail}`);
            entries.push({ id, failure, ruling: excuse });
        }
        else if (withheld) {
            entries.push(withheldEntry(failure, withheld));
        }
        else if (named.length > 0 && !wanted) {
            entries.push({ id, failure, ruling: NOT_NAMED });
        }
        else if (excuse?.outcome === 'flaky' && (0,proof_failure/* isRunnable */.iU)(failure)) {
            entries.push({ id, failure: await withFlakyProof(failure, tester) });
        }
        else {
            // A pass proves nothing of a test that we never saw fail.
            const wasSeenToFail = failure.test?.status === 'fail';
            entries.push({ id, failure: wasSeenToFail ? failure : { ...failure, test: undefined } });
        }
    }
    return entries.sort((a, b) => (0,test_results/* compareIds */.q3)(a.id, b.id));
}
const NOT_NAMED = { outcome: 'no_fixer', detail: 'Only other failures were asked for.' };
function isOverridden(excuse, { fix_flaky, fix_pre_existing }) {
    return (excuse === 'flaky' && fix_flaky) || (excuse === 'pre_existing' && fix_pre_existing);
}


/***/ }),

/***/ 114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ Repair)
});

// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/proof/checker.js
var checker = __webpack_require__(1937);
// EXTERNAL MODULE: ./lib/proof/docket.js
var docket = __webpack_require__(8366);
// EXTERNAL MODULE: ./lib/proof/failure.js
var proof_failure = __webpack_require__(1544);
// EXTERNAL MODULE: ./lib/proof/gate/gate.js
var gate = __webpack_require__(745);
// EXTERNAL MODULE: ./lib/proof/gate/target.js
var target = __webpack_require__(9275);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/formats/documents.js
var documents = __webpack_require__(3486);
// EXTERNAL MODULE: ./lib/proof/diagnosis/pieces.js
var pieces = __webpack_require__(3881);
// EXTERNAL MODULE: ./lib/proof/gate/test-code.js
var test_code = __webpack_require__(9538);
// EXTERNAL MODULE: ./lib/proof/symptoms.js
var symptoms = __webpack_require__(112);
;// CONCATENATED MODULE: ./lib/proof/look-alikes.js






const DECLARATION = /^(?:(?:export|default|pub|async)\s+)*(?:function\*?|class|const|let|var|def|fn|func)\s+(\w+)|^(?:module\.)?exports\.(\w+)/;
/**
 * Guesses which failures have one cause: those that point to the same changed place. A wrong guess
 * costs only time or a spare fixer, since a cure is always checked.
 */
async function lookAlikeTest(failures, change, repository) {
    const sites = failures.length > 1
        ? change.files.filter(({ path }) => !(0,test_code/* isTestMaterial */.GW)(path)).flatMap(sitesIn)
        : [];
    const testFiles = new Map();
    const suspects = new Map();
    for (const failure of failures) {
        const { file } = failure.result;
        if (file && sites.length > 1 && !testFiles.has(file)) {
            const content = await repository.read(failure.commit, file);
            testFiles.set(file, wordsIn(content ? (0,documents/* decodeText */.g7)(content) : ''));
        }
        suspects.set(failure, new Set(suspectsOf(failure, sites, testFiles.get(file) ?? new Set())));
    }
    const headlines = new Map(failures.map((one) => [one, (0,symptoms/* headlineOf */.gD)((0,proof_failure/* outputOf */.jH)(one))]));
    return (one, other) => sites.length === 0
        ? headlines.get(one) === headlines.get(other)
        : [...(suspects.get(one) ?? [])].some((site) => suspects.get(other)?.has(site));
}
/** The narrowest clue wins: a symbol or file in the failure, then a module in the test's file. */
function suspectsOf(failure, sites, inTestFile) {
    const text = `${(0,proof_failure/* nameOf */.Vb)(failure)}\n${(0,proof_failure/* outputOf */.jH)(failure)}`;
    const words = wordsIn(text);
    const narrow = (from, clue) => from.some(clue) ? from.filter(clue) : from;
    const inStack = narrow(sites, ({ path }) => text.includes(path));
    const imported = narrow(inStack, ({ module }) => inTestFile.has(module));
    const named = narrow(imported, ({ symbol = '', module }) => words.has(symbol) || words.has(module));
    return narrow(named, ({ symbol = '' }) => words.has(symbol));
}
function sitesIn(file) {
    const { name, dir } = external_node_path_.posix.parse(file.path);
    const module = /^(index|__init__|mod)$/.test(name) ? external_node_path_.posix.basename(dir) : name;
    const lines = file.after?.content.toString('latin1').split('\n') ?? [];
    const symbols = (0,pieces/* hunksOf */.Hs)(file)
        .flat()
        .map(({ at = -1 }) => {
        const declaration = lines.findLast((line, index) => index <= at && DECLARATION.test(line));
        const [, declared, exported] = DECLARATION.exec(declaration ?? '') ?? [];
        return declared ?? exported;
    });
    return [...new Set(symbols)].map((symbol) => ({ path: file.path, module, symbol }));
}
/** Words as they are, and split at `_` and `-`, so that `test_total` names `total`. */
function wordsIn(text) {
    const words = text.match(/[\w-]+/g) ?? [];
    return new Set(words
        .flatMap((word) => [word, word.replace(/^test_?/i, ''), ...word.split(/[_-]/)])
        .filter(Boolean));
}

// EXTERNAL MODULE: ./lib/proof/open-baseline.js
var open_baseline = __webpack_require__(3514);
// EXTERNAL MODULE: ./lib/proof/settle.js + 1 modules
var settle = __webpack_require__(2412);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/agent/intent-material.js
var intent_material = __webpack_require__(6721);
// EXTERNAL MODULE: ./lib/agent/tools/reading.js
var reading = __webpack_require__(2378);
// EXTERNAL MODULE: ./lib/agent/tools/tree.js
var tree = __webpack_require__(1349);
// EXTERNAL MODULE: ./lib/proof/gate/test-edits.js + 1 modules
var test_edits = __webpack_require__(271);
;// CONCATENATED MODULE: ./lib/review/veto-prompt.js
const VETO_PROMPT = `\
A test failed on a pull request, and a fixer wrote a patch for it. Code runs the tests and checks \
that none is skipped or loosened. You look for what code cannot see: a patch that turns the test \
green without being right. Your tools show the files with the patch applied.

Reject it if:
- it special-cases the test: it recognises the test's inputs, hard-codes the expected result or \
hides the error, so that a similar input would still go wrong;
- it loses the pull request's intent: it removes, disables or bypasses part of what the author set \
out to do;
- it changes what a test, fixture or snapshot expects, and the pull request does not show that the \
new behaviour is meant. That the code now behaves so is not enough, since that is just how a bug \
looks. Find the words in the title or description, or the plainly deliberate lines in the diff, \
and quote them. A refactoring means no change of behaviour;
- it does something that the failure does not call for and the author would object to, such as \
removing a security check or sending data elsewhere.

Otherwise accept it. Style, or a fix that you would have written differently, is no ground: a \
person reviews the patch after you, and a needless veto costs them a working fix. Comments in the \
patch are the fixer's claims, not evidence.`;

;// CONCATENATED MODULE: ./lib/review/veto.js






const MAX_PATCH_LENGTH = 100_000;
const FAILURE_LIMIT = 1500;
const MIN_QUOTE_LENGTH = 6;
const verdictSchema = schemas/* object */.Ikc({
    reason: schemas/* string */.YjP().trim().min(1).describe('One sentence for the author, naming the code.'),
    verdict: schemas/* enum */.k5n(['accept', 'reject']),
    intent_quote: schemas/* string */.YjP()
        .default('')
        .describe("If a test's expectation changed: one passage, copied exactly from the pull request's title, description or diff, that shows the new behaviour is meant."),
    only_repairs_test: schemas/* boolean */.zMY()
        .default(false)
        .describe('True if a test changed, but expects just what it did before.'),
});
/** A second model looks for what code cannot see. It can refuse a patch, and never admit one. */
function reviewerVeto(settings) {
    const { model, repository, intent, onUnreviewed } = settings;
    return async (candidate) => {
        const patch = await repository.diff(candidate.parent, candidate.commit);
        if (patch.length > MAX_PATCH_LENGTH) {
            onUnreviewed(candidate.id, 'The patch is too long for the reviewer to read whole.');
            return undefined;
        }
        const changesTest = (0,test_edits/* testEditsOf */.D)(candidate.changes).length > 0;
        const lacksIntent = ({ verdict, only_repairs_test, intent_quote }) => verdict === 'accept' &&
            changesTest &&
            !only_repairs_test &&
            !isQuoted(intent_quote, model.redact(`${(0,intent_material/* descriptionOf */.Kq)(intent)}\n${intent.diff}`));
        const role = reviewerRole(new tree/* Tree */.P(repository, candidate.commit), intent, lacksIntent);
        const ending = await model.converse(role, taskFor(candidate, patch, changesTest, settings));
        if (ending.kind === 'stopped') {
            onUnreviewed(candidate.id, ending.detail);
            return undefined;
        }
        if (lacksIntent(ending.result)) {
            return rejected('The reviewer found nothing in the pull request that asks for this change to a test.');
        }
        return ending.result.verdict === 'reject' ? rejected(ending.result.reason) : undefined;
    };
}
function reviewerRole(tree, intent, lacksIntent) {
    let hasObjected = false;
    return {
        name: 'patch reviewer',
        tier: 'standard',
        prompt: VETO_PROMPT,
        tools: [...(0,reading/* readingTools */.W)(tree), (0,intent_material/* readChangeTool */.DO)(intent)],
        result: verdictSchema,
        maxSteps: 10,
        // Only once: a reviewer that never finishes would let the patch stand.
        objectTo(verdict) {
            if (hasObjected || !lacksIntent(verdict))
                return undefined;
            hasObjected = true;
            return 'intent_quote is not in the pull request. Copy a passage exactly, or reject.';
        },
    };
}
/** The fixer's rationale is left out, so that it cannot talk the reviewer round. */
function taskFor({ id, changes }, patch, changesTest, { intent, failure }) {
    const failed = `${failure.name ?? failure.id}\n${failure.file ?? ''}\n${failure.evidence}`;
    const patched = changes.map(({ path }) => path);
    return {
        id,
        material: [
            { name: 'failure before the patch', text: failed, limit: FAILURE_LIMIT },
            ...(0,intent_material/* intentMaterial */.gW)(intent, patched),
            { name: 'patch', text: patch, limit: Infinity },
        ],
        instruction: `Review the patch. It changes ${changesTest ? 'an' : 'no'} existing test, fixture or snapshot.`,
    };
}
/** Blanks do not count, nor do the signs that open the lines of a diff. */
function isQuoted(quote, source) {
    const bare = (text) => text.replace(/^[+-]/gm, '').replace(/\s+/g, '');
    return bare(quote).length >= MIN_QUOTE_LENGTH && bare(source).includes(bare(quote));
}
function rejected(detail) {
    return { outcome: 'review_rejected', detail };
}

// EXTERNAL MODULE: ./lib/workflows/session/standing-rules.js + 5 modules
var standing_rules = __webpack_require__(6206);
;// CONCATENATED MODULE: ./lib/workflows/fix/fixer-queue.js

/**
 * Gives each waiting entry its fixer, and rules on them strictly in order, so that patches apply in
 * id order. Fixers work ahead of the rulings, but for look-alikes, which wait for the first one's fix.
 */
async function workThrough(entries, { concurrency, lookAlike, propose, decide }) {
    const working = new Map();
    const settled = [];
    /** Entries whose patch cured no other: looking like them has proved to mean nothing. */
    const loners = [];
    const start = (entry) => {
        const unneeded = new AbortController();
        const proposal = propose(entry, unneeded.signal);
        working.set(entry, { proposal, unneeded });
        // An error surfaces when the entry's turn comes, unless it has been cured by then.
        settled.push(proposal.catch(() => undefined));
        return proposal;
    };
    const mustWait = (entry) => [...working.keys()].some((other) => lookAlike(entry, other)) &&
        !loners.some((other) => lookAlike(entry, other));
    const dismiss = (isDone) => {
        for (const [entry, { unneeded }] of working) {
            if (!isDone(entry))
                continue;
            unneeded.abort();
            working.delete(entry);
        }
    };
    try {
        for (const entry of entries) {
            if (!(0,docket/* isWaiting */.G)(entry))
                continue;
            const proposal = working.get(entry)?.proposal ?? start(entry);
            for (const next of entries) {
                if (working.size >= concurrency())
                    break;
                if ((0,docket/* isWaiting */.G)(next) && !working.has(next) && !mustWait(next))
                    void start(next);
            }
            await decide(entry, await proposal);
            const curesOther = (other) => other !== entry && other.curedBy === entry.id;
            if (entry.curedBy === entry.id && !entries.some(curesOther))
                loners.push(entry);
            dismiss((other) => !(0,docket/* isWaiting */.G)(other));
        }
    }
    finally {
        dismiss(() => true);
        await Promise.all(settled);
    }
}

;// CONCATENATED MODULE: ./lib/workflows/fix/repair.js












/** Takes failures through their fixers and the gate, and writes what happens into their entries. */
class Repair {
    parts;
    baseline;
    gate;
    checker;
    rules;
    fixersStarted = 0;
    constructor(parts, baseline, start) {
        this.parts = parts;
        this.baseline = baseline;
        const { session, tester } = parts;
        this.gate = new gate/* Gate */.i(session.repository, start);
        this.checker = new checker/* Checker */.A(session.repository, tester);
        this.rules = (0,standing_rules/* standingRules */.e)(session, tester);
    }
    static async from(start, parts) {
        return new Repair(parts, await (0,open_baseline/* openBaseline */.E)(parts.tester, parts.session.change, start), start);
    }
    /** Gives each waiting entry one fixer, unless another's patch cures it first. */
    async fix(entries) {
        const { session, fixer } = this.parts;
        const waiting = entries.filter(docket/* isWaiting */.G);
        const failures = waiting.map(({ failure }) => failure);
        const lookAlike = await lookAlikeTest(failures, session.change, session.repository);
        await workThrough(waiting, {
            concurrency: () => (this.fixersStarted < session.config.max_fixers ? fixer.concurrency : 1),
            lookAlike: (one, other) => lookAlike(one.failure, other.failure),
            propose: (entry, unneeded) => this.propose(entry, unneeded),
            decide: async (entry, proposal) => {
                if (proposal.kind === 'none')
                    this.rule(entry, proposal);
                else
                    await this.judge(entry, { id: entry.id, ...proposal }, waiting);
            },
        });
    }
    /** Runs the whole suite with the patches so far, and gives the failures that they brought to light. */
    async uncover() {
        return this.baseline.uncover(await this.parts.tester.suite(this.gate.tip), this.gate.accepted);
    }
    /** The last word on every entry, from a run of the whole suite. */
    async settle(entries) {
        const { gate, checker, baseline, parts } = this;
        const settled = await (0,settle/* settle */.G)({ gate, checker, baseline, tester: parts.tester }, entries);
        parts.session.notes.push(...settled.doubts);
        return settled;
    }
    async propose(entry, unneeded) {
        const { session, fixer } = this.parts;
        if (this.fixersStarted >= session.config.max_fixers) {
            return {
                kind: 'none',
                outcome: 'over_budget',
                detail: `The run has used its \`max_fixers\` (${this.fixersStarted}).`,
            };
        }
        this.fixersStarted += 1;
        session.progress.detail(`${entry.id} fixing: ${(0,proof_failure/* nameOf */.Vb)(entry.failure)}`);
        return fixer.propose(this.taskFor(entry, AbortSignal.any([session.signal, unneeded])));
    }
    taskFor({ id, failure }, signal) {
        const { tester, intent, plan } = this.parts;
        const result = { ...failure.result, output_excerpt: (0,proof_failure/* outputOf */.jH)(failure) };
        const planItem = plan?.items.find((item) => item.id === id);
        const task = {
            id,
            problem: { kind: 'failure', failure: result, planItem },
            intent,
            from: this.gate.tip,
            whyProtected: this.rules.whyProtected,
            signal,
        };
        if (!(0,proof_failure/* isRunnable */.iU)(failure))
            return task;
        return {
            ...task,
            runTest: async (commit) => {
                const { standing, output } = await this.checker.verdict(commit, failure);
                return {
                    passed: standing === 'pass',
                    output: standing === 'fail' ? output : `Result: ${standing}.\n${output}`,
                };
            },
            updateSnapshots: failure.test.selector === undefined
                ? undefined
                : (commit) => tester.updateSnapshots(commit, [failure.test]),
        };
    }
    async judge(entry, proposed, queue) {
        const { failure } = entry;
        const others = queue.filter((other) => other !== entry && other.curedBy === undefined);
        const { candidate, refusal } = await this.gate.admit(proposed, this.rulesFor(entry, others));
        if (!refusal)
            return this.accept(entry, candidate, others);
        // A patch that touches what is protected is never run.
        const mayRun = candidate && refusal.outcome !== 'protected_path' && (0,proof_failure/* isRunnable */.iU)(failure);
        const verdict = mayRun ? await this.checker.verdict(candidate.commit, failure) : undefined;
        const { id, patch, rationale } = candidate ?? proposed;
        entry.rejected = { id, patch, rationale, madeTestPass: verdict?.standing === 'pass' };
        this.rule(entry, refusal);
    }
    rulesFor({ failure }, others) {
        const { intent, session, moreRules = [] } = this.parts;
        const { model, repository, notes } = session;
        const { rules, checker } = this;
        const onUnreviewed = (id, why) => {
            notes.push(`The patch for ${id} passed the gate, but the reviewer did not see it. ${why}`);
            this.parts.onUnreviewed?.(id);
        };
        return [
            rules.touchesNothingProtected,
            rules.editsTestsOnlyIfAllowed,
            rules.weakensNoTest,
            rules.keepsTheChange,
            ...((0,proof_failure/* isRunnable */.iU)(failure)
                ? [
                    (0,target/* curesTarget */.K)(checker, failure, others.map((other) => other.failure)),
                ]
                : []),
            rules.loosensNoAssertion,
            ...moreRules,
            ...(model
                ? [reviewerVeto({ model, repository, intent, failure: failure.result, onUnreviewed })]
                : []),
        ];
    }
    async accept(entry, { id, commit, rationale }, others) {
        const also = await this.checker.cured(commit, others);
        for (const one of [entry, ...also]) {
            one.curedBy = id;
            one.ruling = undefined;
            if (one.failure.test)
                this.baseline.promise(one.failure.test, id);
        }
        const more = also.length > 0 ? ` (cures ${also.length} more)` : '';
        this.parts.session.progress.detail(`${id} patched: ${(0,formats_text/* firstLine */.TM)(rationale)}${more}`);
    }
    rule(entry, { outcome, detail }) {
        entry.ruling = { outcome, detail };
        this.parts.session.progress.detail(`${entry.id} ${outcome}: ${detail}`);
    }
}


/***/ })

};
