export const id = 954;
export const ids = [954];
export const modules = {

/***/ 2260:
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
;// CONCATENATED MODULE: ./lib/workflows/intent.js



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
// EXTERNAL MODULE: ./lib/workflows/intent.js + 1 modules
var intent = __webpack_require__(2260);
// EXTERNAL MODULE: ./lib/workflows/session.js + 30 modules
var session = __webpack_require__(8987);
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
