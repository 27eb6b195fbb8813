export const id = 767;
export const ids = [767];
export const modules = {

/***/ 1927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ mapChange)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4006);
/* harmony import */ var _diagnosis_pieces_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3881);
/* harmony import */ var _gate_test_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9538);



/** The first match wins. Code that matches none is `api`. */
const CATEGORIES = [
    [
        'infra',
        [
            '.{github,ci,circleci}/**',
            '**/{Dockerfile*,Makefile,*compose*.y*ml,requirements*.txt}',
            '**/*.{tf,lock,toml,gradle}',
            '**/{package,package-lock}.json',
            '**/{pnpm-lock.yaml,go.mod,go.sum,pom.xml}',
            '**/{k8s,helm,deploy,infra}/**',
        ],
    ],
    ['docs', ['**/*.{md,mdx,rst,adoc}', '**/{doc,docs}/**', '**/{LICENSE,CHANGELOG}*']],
    [
        'schema',
        ['**/{migrations,migrate}/**', '**/*.{sql,prisma,proto,graphql}', '**/{schema,openapi}.*'],
    ],
    ['e2e-flow', ['**/{e2e,cypress,playwright}/**', '**/*.{e2e,cy}.*']],
    ['mobile', ['**/{ios,android}/**', '**/*.{swift,dart}']],
    ['frontend', ['**/*.{jsx,tsx,vue,svelte,css,scss,less,html}', '**/{components,frontend}/**']],
    ['cli', ['**/{cli,bin,cmd}/**', '**/{cli,__main__}.*']],
];
const MATCHERS = CATEGORIES.map(([category, globs]) => ({
    category,
    matches: picomatch__WEBPACK_IMPORTED_MODULE_2__(globs, { dot: true, nocase: true }),
}));
const SENSITIVE_PATH = /auth|login|session|permission|crypto|secur|payment|billing/i;
const LARGE_CHANGE_LINES = 200;
/** The change map of a diff: one entry for each file, judged by its path and size. */
function mapChange(files, pr) {
    const hunks = files.map(entryFor);
    return { pr, hunks, categories_present: [...new Set(hunks.map(({ category }) => category))] };
}
function entryFor(file) {
    const { path, before, after } = file;
    const category = MATCHERS.find(({ matches }) => matches(path))?.category ?? 'api';
    const pieces = (0,_diagnosis_pieces_js__WEBPACK_IMPORTED_MODULE_0__/* .hunksOf */ .Hs)(file).flat();
    const added = pieces.flatMap((piece) => piece.added).length;
    const removed = pieces.flatMap((piece) => piece.removed).length;
    let risk = 'medium';
    if (category === 'docs' || (0,_gate_test_code_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestMaterial */ .GW)(path))
        risk = 'low';
    else if (category === 'schema' ||
        SENSITIVE_PATH.test(path) ||
        added + removed > LARGE_CHANGE_LINES)
        risk = 'high';
    let summary = added + removed > 0 ? `Modified: +${added} -${removed} lines` : 'Modified';
    if (!before)
        summary = 'Added';
    else if (!after)
        summary = 'Deleted';
    else if (before.path !== path)
        summary = `Renamed from ${before.path}`;
    return { file: path, category, risk, summary };
}


/***/ }),

/***/ 8105:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A2: () => (/* binding */ hides),
/* harmony export */   Bq: () => (/* binding */ hiddenTestFinder),
/* harmony export */   IP: () => (/* binding */ isCrash),
/* harmony export */   U3: () => (/* binding */ BUILD_SUITE),
/* harmony export */   tv: () => (/* binding */ isCrashCured)
/* harmony export */ });
/* harmony import */ var _workspace_file_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9408);

/** The stand-in suite of a `build` step or server that failed before any test could run. */
const BUILD_SUITE = '(build)';
/** A failure that is no test's own, and so may have kept tests from running. */
function isCrash({ kind, status }) {
    return kind !== 'test' && status === 'fail';
}
/** Whether a test lies within what crashed. */
function hides(crash, test) {
    if (crash.suite === BUILD_SUITE)
        return true;
    if (crash.suite !== test.suite)
        return false;
    if (crash.kind === 'command' || !crash.file || !test.file || crash.file === '.')
        return true;
    return test.file === crash.file || test.file.startsWith(`${crash.file}/`);
}
/** A crash is cured when it is gone and what it hid has really run, with whatever result. */
function isCrashCured(crash, cases) {
    const persists = (other) => isCrash(other) &&
        (other.key === crash.key ||
            other.suite === BUILD_SUITE ||
            (other.kind === 'command' && crash.kind === 'command' && other.suite === crash.suite));
    if (cases.some(persists))
        return false;
    const ran = (test) => !isCrash(test) && test.status !== 'skipped';
    return crash.suite === BUILD_SUITE || cases.some((test) => hides(crash, test) && ran(test));
}
/** Tells a test that an earlier failure kept from running from one that the patches added. */
function hiddenTestFinder(known, patches) {
    const edited = (0,_workspace_file_change_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsIn */ .Mr)(patches);
    const added = (0,_workspace_file_change_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsIn */ .Mr)(patches.filter(({ before }) => !before));
    const tests = known.filter(({ kind }) => kind === 'test');
    const failures = known.filter(({ status }) => status === 'fail');
    const suitesThatRan = new Set(tests.map(({ suite }) => suite));
    // A command that failed after its tests had run, in a linter say, did not hide them.
    const crashes = failures.filter(({ kind, suite }) => kind === 'file' || (kind === 'command' && !suitesThatRan.has(suite)));
    const failedSuites = new Set(failures.map(({ suite }) => suite));
    const knownKeys = new Set(known.map(({ key }) => key));
    const listedFiles = new Set(known.map(({ file }) => file));
    // A panic, a failed hook or a hang takes the rest of its file with it.
    const cutShort = new Set(failures.filter(({ reason }) => reason !== 'assertion').map(({ file }) => file));
    return (test) => {
        const { key, kind, suite, file, reason } = test;
        if ((kind === 'command' && reason === 'missing') || added.has(file ?? ''))
            return false;
        if (crashes.some((crash) => hides(crash, test)))
            return true;
        if (!failedSuites.has(suite) || knownKeys.has(key) || edited.has(file ?? ''))
            return false;
        return kind === 'command' || !listedFiles.has(file) || (kind === 'test' && cutShort.has(file));
    };
}


/***/ }),

/***/ 3881:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hs: () => (/* binding */ hunksOf),
/* harmony export */   Hx: () => (/* binding */ undoing),
/* harmony export */   q0: () => (/* binding */ describe)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1318);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var _workspace_file_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9408);



/** Beyond this many changed lines a file counts as one piece, as diffing it would take long. */
const MAX_CHANGED_LINES = 2000;
const MAX_LINES_TO_ALIGN = 60;
/** A file's hunks, each as its pieces. */
function hunksOf(file) {
    const { before, after } = file;
    if (before?.mode === _workspace_file_change_js__WEBPACK_IMPORTED_MODULE_1__/* .SUBMODULE_MODE */ .Fe || after?.mode === _workspace_file_change_js__WEBPACK_IMPORTED_MODULE_1__/* .SUBMODULE_MODE */ .Fe)
        return [];
    const whole = [[{ file, removed: [], added: [] }]];
    if (!before || before.path !== after?.path || before.mode !== after.mode)
        return whole;
    if ((0,_workspace_file_change_js__WEBPACK_IMPORTED_MODULE_1__/* .isBinary */ .Go)(before.content) || (0,_workspace_file_change_js__WEBPACK_IMPORTED_MODULE_1__/* .isBinary */ .Go)(after.content))
        return whole;
    const parts = (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .diffArrays */ .E)(linesOf(before.content), linesOf(after.content), {
        maxEditLength: MAX_CHANGED_LINES,
    });
    if (!parts)
        return whole;
    const hunks = [];
    let hunk = { at: 0, removed: [], added: [] };
    for (const part of [...parts, { value: [], added: false, removed: false }]) {
        if (part.removed)
            hunk.removed.push(...part.value);
        else if (part.added)
            hunk.added.push(...part.value);
        else {
            if (hunk.removed.length + hunk.added.length > 0)
                hunks.push(byLine({ file, ...hunk }));
            hunk = { at: hunk.at + hunk.added.length + part.value.length, removed: [], added: [] };
        }
    }
    return hunks;
}
/** The edits that undo these pieces, which must be in the order of their files' lines. */
function undoing(pieces) {
    return [...new Set(pieces.map(({ file }) => file))].flatMap((file) => {
        const { path, before, after } = file;
        const own = pieces.filter((piece) => piece.file === file);
        if (!after || own.some(({ at }) => at === undefined)) {
            return [...(after ? [{ path }] : []), ...(before ? [before] : [])];
        }
        const lines = linesOf(after.content);
        for (const { at = 0, added, removed } of own.toReversed())
            lines.splice(at, added.length, ...removed);
        return [{ ...after, content: Buffer.from(lines.join(''), 'latin1') }];
    });
}
/** The pieces as a person reads them: neighbours joined, in the direction of the change. */
function describe(pieces) {
    const joined = [];
    for (const piece of pieces) {
        const last = joined.at(-1);
        if (last?.file === piece.file && (last.at ?? 0) + last.added.length === piece.at) {
            last.removed.push(...piece.removed);
            last.added.push(...piece.added);
        }
        else {
            joined.push({ ...piece, removed: [...piece.removed], added: [...piece.added] });
        }
    }
    return joined.map(({ file, at, removed, added }) => ({
        file: file.path,
        line: (at ?? 0) + 1,
        diff: at === undefined
            ? `(the whole file was ${!file.before ? 'added' : !file.after ? 'deleted' : 'changed'})`
            : [...removed.map(shown('-')), ...added.map(shown('+'))].join('\n'),
    }));
}
function shown(sign) {
    return (line) => sign +
        Buffer.from(line, 'latin1')
            .toString()
            .replace(/\r?\n$/, '');
}
function linesOf(content) {
    return content.toString('latin1').match(/[^\n]*\n|[^\n]+/g) ?? [];
}
/** Pairs each removed line with the added line that took its place. */
function byLine({ file, at, removed, added }) {
    const pieces = [];
    let next = 0;
    const take = (old, count) => {
        pieces.push({ file, at: at + next, removed: old, added: added.slice(next, next + count) });
        next += count;
    };
    for (const line of removed) {
        const offset = removed.length === added.length ? 0 : likest(line, added.slice(next));
        for (let skipped = 0; skipped < offset; skipped += 1)
            take([], 1);
        take([line], offset < 0 ? 0 : 1);
    }
    while (next < added.length)
        take([], 1);
    return pieces;
}
/** The position of the candidate that is most like the line, or -1 when none is half like it. */
function likest(line, candidates) {
    const text = line.trim().slice(0, 200);
    const scores = candidates.slice(0, MAX_LINES_TO_ALIGN).map((candidate) => {
        const other = candidate.trim().slice(0, 200);
        return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(text, other) / Math.max(text.length, other.length, 1);
    });
    const best = Math.min(...scores);
    return best <= 0.5 ? scores.indexOf(best) : -1;
}


/***/ }),

/***/ 3682:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   DS: () => (/* binding */ casesOf),
/* harmony export */   Oj: () => (/* binding */ portable)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3136);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1033);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3347);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5334);





const TIMEOUT = /timed? ?out\b|Timeout(Error|Exception)|Exceeded timeout|timeout of \d/i;
const ASSERTION = /assert|expect|Comparison|\bwant\b|snapshot/i;
const RUNNER_FRAME = /^\s+at (.*[ (])?(node:|\S*node_modules\/(@?jest|@?vitest|mocha\/)|new Promise \(<anon|(worker\.)?org\.(junit|gradle|apache\.maven)\.|(java\.base|jdk\.proxy\d)\/).*\n?/gm;
/** Results as cases: in a stable order, with unique keys, and with no trace of the worktree. */
function casesOf(suite, results, check, place) {
    const cases = new Map();
    const namesakes = new Map();
    for (const result of results.toSorted(bySourceOrder)) {
        const one = caseOf(suite, result, place);
        const earlier = cases.get(one.key);
        if (earlier?.kind === 'file') {
            earlier.message = (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(`${earlier.message}\n\n${one.message}`, _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_MESSAGE_LENGTH */ .uv);
            continue;
        }
        const count = (namesakes.get(one.key) ?? 0) + 1;
        namesakes.set(one.key, count);
        const key = count === 1 ? one.key : `${one.key}#${count}`;
        cases.set(key, { ...one, key });
    }
    return [...cases.values(), ...(check ? [commandCase(suite, check, place)] : [])];
}
/** Plain text in which the worktree's files have their paths from the root. */
function portable(text, { root, folder }) {
    return (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(text)
        .replaceAll(`${(0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)(root).href}/`, '')
        .replaceAll(folder, '<probe>')
        .replaceAll(`${root}/`, '')
        .replaceAll(root, '.');
}
/** Why a test failed, going by how its message starts. */
function reasonOf(message) {
    const [headline = ''] = message.trimStart().split('\n', 1);
    if (/^(Assert|assert |Error: expect\()/.test(headline))
        return 'assertion';
    if (TIMEOUT.test(headline))
        return 'timeout';
    const thrown = /^[\w.]+(Error|Exception)\b/.exec(headline)?.[0];
    return ASSERTION.test(thrown ?? headline) ? 'assertion' : 'error';
}
function caseOf(suite, result, place) {
    const { status, titles, target, group } = result;
    const kind = titles.length === 0 ? 'file' : 'test';
    const path = result.file && ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(place.root, result.file) || '.');
    const file = path?.startsWith('../') ? undefined : path;
    const title = result.name ?? (kind === 'test' ? titles.join(' > ') : (file ?? group ?? suite.name));
    const name = title.includes(place.root) ? portable(title, place) : title;
    const message = status === 'fail' ? messageOf(result, place) : '';
    const reason = result.reason ?? (kind === 'file' ? 'error' : reasonOf(message));
    return {
        key: JSON.stringify([suite.name, kind, file ?? '', group ?? '', name]),
        suite: suite.name,
        kind,
        name,
        file,
        line: failingLine(message, file, result.line) ?? result.line,
        status,
        reason: status === 'fail' ? reason : undefined,
        message,
        selector: target && (0,_target_js__WEBPACK_IMPORTED_MODULE_3__/* .selectorOf */ .Bk)(target),
    };
}
function commandCase(suite, check, place) {
    return {
        key: JSON.stringify([suite.name, 'command']),
        suite: suite.name,
        kind: 'command',
        name: suite.command,
        ...check,
        message: messageOf(check, place),
    };
}
function messageOf({ message = '' }, place) {
    return portable((0,_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(message, _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_MESSAGE_LENGTH */ .uv), place).replace(RUNNER_FRAME, '').trim();
}
/**
 * The first line of the test's own file that the message names. One above the test is a helper's,
 * or is counted in another text, as in a Rust documentation test.
 */
function failingLine(message, file, from = 0) {
    if (file === undefined || message === '')
        return undefined;
    const name = (0,_target_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeRegExp */ .Nt)(file.slice(file.lastIndexOf('/') + 1));
    const mentions = message.matchAll(new RegExp(`(?<![\\w.-])${name}:(\\d+)`, 'g'));
    return [...mentions].map(([, line]) => Number(line)).find((line) => line >= from);
}
/** Runners finish files in any order. Namesakes keep theirs, since it is all that tells them apart. */
function bySourceOrder(a, b) {
    const compare = (x = '', y = '') => Number(x > y) - Number(x < y);
    return compare(a.file, b.file) || compare(a.group, b.group) || (a.line ?? 0) - (b.line ?? 0);
}


/***/ }),

/***/ 8373:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ withSession)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/runners/adapters/index.js + 15 modules
var adapters = __webpack_require__(6709);
// EXTERNAL MODULE: ./lib/runners/shell-words.js
var shell_words = __webpack_require__(5769);
// EXTERNAL MODULE: ./lib/runners/steps.js
var steps = __webpack_require__(8700);
// EXTERNAL MODULE: ./lib/runners/target.js
var runners_target = __webpack_require__(5334);
;// CONCATENATED MODULE: ./lib/runners/rerun-command.js




/** A command that runs one test, for a person to paste at the repository's root. */
function rerunCommand(suite, test) {
    const target = (0,runners_target/* targetOf */.$r)(test);
    const adapter = adapters/* ADAPTERS */.R.find(({ name }) => name === target?.runner);
    if (!target || !adapter)
        return within(suite.directory, suite.command);
    const { program, selection } = adapter.rerun(target);
    const own = target.folder === suite.directory ? ownProgram(suite, adapter) : undefined;
    return within(target.folder, `${own ?? program} ${(0,shell_words/* shellWords */.C)(selection)}`);
}
/** The project's own way to start the runner, with its flags, where that takes a selection. */
function ownProgram({ command, forwardsTo }, adapter) {
    if (adapter.takesNoTrailingSelection)
        return undefined;
    if (forwardsTo === adapter.name)
        return command.startsWith('npm') ? `${command} --` : command;
    const [step = ''] = (0,steps/* simpleCommands */.Ny)(command);
    return (0,shell_words/* isSimpleCommand */.M)(command) && (0,steps/* adapterOf */.nZ)(step) === adapter ? command : undefined;
}
function within(directory, command) {
    if (directory === '.')
        return command;
    return `cd ${(0,shell_words/* shellWords */.C)([directory])} && ${(0,shell_words/* isSimpleCommand */.M)(command) ? command : `(${command})`}`;
}

// EXTERNAL MODULE: ./lib/runners/cases.js
var cases = __webpack_require__(3682);
// EXTERNAL MODULE: ./lib/runners/folder.js
var folder = __webpack_require__(1663);
// EXTERNAL MODULE: ./lib/runners/probes/install.js + 1 modules
var install = __webpack_require__(1997);
// EXTERNAL MODULE: ./lib/runners/report-paths.js
var report_paths = __webpack_require__(7728);
;// CONCATENATED MODULE: ./lib/runners/verdict.js
const CANNOT_START = [126, 127];
const NOT_INSTALLED = /No module named '?pytest\b|npx canceled due to missing packages|Failed to spawn: `|(Error|exit code) 12[67]$|JAVA_HOME .*not (set|defined)/m;
/** A test that ran this long, or for a quarter of the limit, did not just happen to be running. */
const HANG_MS = 60_000;
/** Decides what a run showed. Nothing passes on an exit code alone where a report was due. */
function judge(evidence) {
    const { exit, reports } = evidence;
    if (exit.timedOut)
        return judgeTimeout(evidence);
    // A runner that broke off may have lost failures, so its passes prove nothing.
    const results = reports.flatMap(({ results: all, complete }) => complete ? all : all.filter(isFailure));
    return { results, check: checkOf(evidence) };
}
function checkOf(evidence) {
    const { exit, reports, expectsReport, isSelection } = evidence;
    const failure = (reason, ...sentences) => ({
        status: 'fail',
        reason,
        message: `${sentences.join(' ').trim()}\n\n${exit.output}`,
    });
    const exited = `The command exited with code ${exit.code ?? 'unknown'}.`;
    const brokenOff = reports.find(({ complete }) => !complete);
    if (exit.code === 0 && reports.length === 0) {
        if (!expectsReport && !isSelection)
            return { status: 'pass' };
        return failure('missing', exited, 'It left no test report.');
    }
    if (brokenOff)
        return failure(exit.code === 0 ? 'missing' : 'error', exited, whyCut(brokenOff));
    if (reports.some(failedOutsideItsTests)) {
        return failure('error', 'The test runner failed, though none of its tests did.');
    }
    if (exit.code === 0 || explainsExit(evidence))
        return undefined;
    const cannotStart = CANNOT_START.includes(exit.code ?? 0) || NOT_INSTALLED.test(exit.output);
    return failure(cannotStart ? 'environment' : 'error', exited);
}
function explainsExit({ reports, isSelection }) {
    if (reports.some(({ results }) => results.some(isFailure)))
        return true;
    // What fails after the chosen tests passed, such as a coverage threshold, is not about them.
    return (isSelection && reports.some(({ exitCode, results }) => exitCode === 0 && results.length > 0));
}
function failedOutsideItsTests({ exitCode = 0, results }) {
    return exitCode !== 0 && results.length > 0 && !results.some(isFailure);
}
function whyCut({ problem, unfinished = [] }) {
    const running = innermost(unfinished).map(({ titles, file }) => titles.join(' > ') || file);
    return (problem ?? `The runner stopped early${running.length > 0 ? `, in ${running.join(', ')}` : ''}.`);
}
function judgeTimeout(evidence) {
    const { exit, reports, timeoutMs, endedAt } = evidence;
    const message = `Still running when the limit of ${timeoutMs / 1000} s was reached.`;
    const timeout = { status: 'fail', reason: 'timeout', message };
    const startedBy = endedAt - Math.min(HANG_MS, timeoutMs / 4);
    const hanging = reports
        .flatMap(({ unfinished = [], complete }) => (complete ? [] : innermost(unfinished)))
        .filter(({ since = 0 }) => since <= startedBy)
        .map((subject) => ({ ...subject, ...timeout }));
    const results = [...reports.flatMap((report) => report.results), ...hanging];
    if (hanging.length > 0)
        return { results };
    return { results, check: { ...timeout, message: `${message}\n\n${exit.output}` } };
}
/** A file or group is unfinished only because a test in it is. */
function innermost(subjects) {
    const holds = (outer, inner) => outer.file === inner.file &&
        outer.titles.length < inner.titles.length &&
        outer.titles.every((title, index) => title === inner.titles[index]);
    return subjects.filter((outer) => !subjects.some((inner) => holds(outer, inner)));
}
function isFailure({ status }) {
    return status === 'fail';
}

;// CONCATENATED MODULE: ./lib/runners/run-suite.js











/** Runs the project's own command, with a probe ready for every runner that it may start. */
async function runSuite(suite, options) {
    if (options.only?.length === 0)
        return { cases: [], output: '' };
    const trial = await planTrial(suite, options);
    try {
        return await runTrial(suite, trial, options);
    }
    finally {
        await (0,promises_.rm)(trial.folder, { recursive: true, force: true });
    }
}
async function planTrial(suite, options) {
    await (0,promises_.mkdir)(options.scratch, { recursive: true });
    const [root, cache] = await Promise.all([(0,promises_.realpath)(options.root), (0,promises_.realpath)(options.scratch)]);
    return {
        root,
        cwd: (0,external_node_path_.join)(root, suite.directory),
        command: suite.command,
        steps: (0,steps/* stepsOf */.B_)(suite.command, folder/* Folder */.v.in(root, suite.directory)),
        folder: await (0,promises_.mkdtemp)((0,external_node_path_.join)(cache, 'run-')),
        cache,
        env: options.shell.env,
        targets: options.only && (0,runners_target/* targetsOf */.QR)(options.only),
        updateSnapshots: options.updateSnapshots ?? false,
    };
}
async function runTrial(suite, trial, options) {
    const { shell, timeoutMs } = options;
    const { command, env } = await instrument(trial);
    const readReportPaths = await (0,report_paths/* watchReportPaths */.GZ)(suite.reportPaths, trial);
    const exit = await shell.run(command, { cwd: trial.cwd, env, timeoutMs });
    const endedAt = Date.now();
    const probed = [];
    for (const adapter of adapters/* ADAPTERS */.R)
        probed.push(...(await adapter.read(trial)));
    const { results, check } = judge({
        exit,
        reports: [...probed, ...(await readReportPaths(probed))],
        expectsReport: suite.reportPaths.length > 0 || trial.steps.some(steps/* isProbed */.Po),
        isSelection: trial.targets !== undefined,
        timeoutMs,
        endedAt,
    });
    return { cases: (0,cases/* casesOf */.DS)(suite, results, check, trial), output: (0,cases/* portable */.Oj)(exit.output, trial) };
}
async function instrument(trial) {
    const { command } = trial;
    const instruments = await Promise.all(adapters/* ADAPTERS */.R.map(async (one) => one.instrument(trial)));
    const called = (0,shell_words/* isSimpleCommand */.M)(command) && (0,steps/* adapterOf */.nZ)((0,steps/* simpleCommands */.Ny)(command)[0] ?? '');
    const extra = (called && instruments[adapters/* ADAPTERS */.R.indexOf(called)]?.arguments) || [];
    const amended = instruments.reduce((text, { amend }) => amend?.(text) ?? text, command);
    return {
        command: `${amended} ${(0,shell_words/* shellWords */.C)(extra)}`.trimEnd(),
        env: await (0,install/* installProbes */.Pm)(trial, instruments),
    };
}

// EXTERNAL MODULE: ./lib/proof/crashes.js
var crashes = __webpack_require__(8105);
;// CONCATENATED MODULE: ./lib/proof/tester.js






/** Runs tests on commits. Its results are the only evidence there is. */
class Tester {
    parts;
    runs = { whole: 0, partial: 0 };
    checks = [];
    wholeRuns = new Map();
    /** A re-run may have to build as the suite does, so it gets that much time on top. */
    wholeRunMs = 0;
    constructor(parts) {
        this.parts = parts;
    }
    /** The project's own suites. Empty when it has none that we can find. */
    get suites() {
        return this.parts.suites;
    }
    /** Whether a run of this one suite is a run of everything. */
    isEverything(suite) {
        return [...this.suites, ...this.checks].every(({ name }) => name === suite);
    }
    /** Makes a command part of every whole run from now on, as a single test, which it returns. */
    addCheck(command, directory) {
        const check = { name: `$ ${command}`, directory, command, reportPaths: [] };
        if (!this.checks.some(({ name }) => name === check.name))
            this.checks.push(check);
        return asOneTest(check, []);
    }
    /** A run of everything. A tree is run once; `suiteAgain` asks for a second opinion. */
    async suite(commit) {
        const tree = await this.parts.repository.treeOf(commit);
        const known = this.wholeRuns.get(tree) ?? this.suiteAgain(commit);
        this.wholeRuns.set(tree, known);
        const run = await known;
        const listed = new Set(run.cases.map(({ suite }) => suite));
        const lacking = this.checks.filter(({ name }) => !listed.has(name));
        if (lacking.length === 0 || listed.has(crashes/* BUILD_SUITE */.U3))
            return run;
        const rest = await this.rerun(commit, lacking.map((check) => asOneTest(check, [])));
        const completed = joined([run, rest]);
        this.wholeRuns.set(tree, Promise.resolve(completed));
        return completed;
    }
    async suiteAgain(commit) {
        const started = performance.now();
        const run = await this.run(commit, 'whole');
        const hung = run.cases.some(({ reason }) => reason === 'timeout');
        if (!hung)
            this.wholeRunMs = performance.now() - started;
        return run;
    }
    /** A fresh run of these tests. It may hold others too. */
    rerun(commit, tests) {
        return this.run(commit, 'partial', tests);
    }
    /** Has the runner rewrite the snapshots of these tests, and gives the commit that holds them. */
    async updateSnapshots(commit, tests) {
        const update = () => this.runSuites(tests, true);
        return (await this.parts.worktree.lend(commit, update)).edited;
    }
    /** What a person can run, at the root, to see this test's result. */
    commandFor(test) {
        const suite = [...this.suites, ...this.checks].find(({ name }) => name === test.suite);
        return suite ? rerunCommand(suite, test) : test.name;
    }
    async run(commit, extent, only) {
        const { worktree, redact, saveLog } = this.parts;
        const { cases, output } = await worktree.use(commit, async (failedStep) => failedStep ? buildFailure(failedStep) : this.runSuites(only));
        this.runs[extent] += 1;
        const number = String(this.runs.whole + this.runs.partial).padStart(3, '0');
        await saveLog(`${number}-${extent}-${commit.slice(0, 7)}.log`, output);
        return {
            cases: cases.map((test) => test.message ? { ...test, message: redact(test.message) } : test),
            output,
        };
    }
    async runSuites(tests, updateSnapshots = false) {
        const { worktree, repository } = this.parts;
        const scratch = (0,external_node_path_.join)(repository.directory, 'reports');
        await (0,promises_.mkdir)(scratch, { recursive: true });
        const runs = [];
        for (const suite of [...this.suites, ...this.checks]) {
            const only = tests?.filter((test) => test.suite === suite.name);
            if (only?.length === 0)
                continue;
            const isCheck = this.checks.includes(suite);
            const run = await runSuite(suite, {
                shell: worktree.shell,
                root: worktree.path,
                scratch,
                timeoutMs: this.timeoutMs(only),
                only: isCheck ? undefined : only,
                updateSnapshots,
            });
            runs.push(isCheck ? { ...run, cases: [asOneTest(suite, run.cases)] } : run);
        }
        return joined(runs);
    }
    timeoutMs(only) {
        const { per_test_timeout_seconds, suite_timeout_seconds } = this.parts.limits;
        const suiteMs = suite_timeout_seconds * 1000;
        if (!only?.every(({ selector }) => selector !== undefined))
            return suiteMs;
        return Math.min(suiteMs, this.wholeRunMs + only.length * per_test_timeout_seconds * 1000);
    }
}
function joined(runs) {
    return {
        cases: runs.flatMap(({ cases }) => cases),
        output: runs.map(({ output }) => output).join('\n'),
    };
}
/** A check passes when something in it passed and nothing failed. */
function asOneTest({ name, command }, cases) {
    const failed = cases.find(({ status }) => status === 'fail');
    const check = { key: name, suite: name, kind: 'command', name: command };
    if (failed)
        return { ...check, status: 'fail', reason: failed.reason, message: failed.message };
    return cases.some(({ status }) => status === 'pass')
        ? { ...check, status: 'pass', message: '' }
        : { ...check, status: 'fail', reason: 'missing', message: 'The command ran no test.' };
}
function buildFailure({ command, exit }) {
    const failure = {
        key: crashes/* BUILD_SUITE */.U3,
        suite: crashes/* BUILD_SUITE */.U3,
        kind: 'command',
        name: command,
        status: 'fail',
        reason: exit.timedOut ? 'timeout' : exit.code === 127 ? 'environment' : 'error',
        message: (0,formats_text/* clip */.$Q)((0,formats_text/* plainText */.wh)(exit.output), 8000),
    };
    return { cases: [failure], output: exit.output };
}

// EXTERNAL MODULE: ./lib/runners/detect.js + 1 modules
var detect = __webpack_require__(6869);
// EXTERNAL MODULE: ./lib/workspace/environment.js
var environment = __webpack_require__(3120);
// EXTERNAL MODULE: ./lib/workspace/process.js + 2 modules
var workspace_process = __webpack_require__(4481);
;// CONCATENATED MODULE: ./lib/workspace/isolation.js

/** Hides our processes, and so their environments. Files and the network stay as they are. */
const PID_NAMESPACE = [
    'unshare',
    '--user',
    '--map-current-user',
    '--pid',
    '--fork',
    '--mount-proc',
    '--kill-child',
];
/** Only trying tells: AppArmor, seccomp and sysctls can each forbid user namespaces. */
async function canIsolate(env) {
    if (process.platform !== 'linux')
        return false;
    const { code } = await (0,workspace_process/* runProcess */.R)({ argv: ['true'], launcher: PID_NAMESPACE, cwd: '/', env });
    return code === 0;
}
function createShell({ env, isolated, timeoutMs, signal, redact }) {
    const commandOf = (command, options) => ({
        ...options,
        argv: typeof command === 'string' ? ['/bin/sh', '-c', command] : command,
        env: { ...env, PWD: options.cwd, ...options.env },
        timeoutMs: options.timeoutMs ?? timeoutMs,
        launcher: isolated ? PID_NAMESPACE : [],
        signal,
    });
    return {
        env,
        async run(command, options) {
            const exit = await (0,workspace_process/* runProcess */.R)(commandOf(command, options));
            return { ...exit, output: redact(exit.output) };
        },
        start(command, options) {
            const running = (0,workspace_process/* startProcess */.k)(commandOf(command, options));
            return {
                exited: running.exited,
                output: () => redact(running.output()),
                stop: () => running.stop().then((exit) => ({ ...exit, output: redact(exit.output) })),
            };
        },
    };
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./lib/workspace/provision/file-tools.js
var file_tools = __webpack_require__(3085);
;// CONCATENATED MODULE: ./lib/workspace/provision/listening.js



const LISTEN_STATE = '0A';
/** Looks at the processes that have the tag in their environment. */
function observe(tag, env) {
    return process.platform === 'linux' ? Promise.resolve(fromProc(tag)) : fromPsAndLsof(tag, env);
}
function fromProc(tag) {
    const read = (path) => (0,file_tools/* textOf */.b6)(`/proc/${path}`) ?? '';
    const pids = (0,external_node_fs_.readdirSync)('/proc').filter((pid) => /^\d+$/.test(pid) && read(`${pid}/environ`).includes(tag));
    const listening = `${read('net/tcp')}${read('net/tcp6')}`
        .split('\n')
        .map((line) => line.trim().split(/\s+/))
        .flatMap((fields) => (fields[3] === LISTEN_STATE ? [`socket:[${fields[9] ?? ''}]`] : []));
    // After the name in brackets, user and system time are the 12th and 13th fields.
    const ticks = pids.flatMap((pid) => read(`${pid}/stat`)
        .replace(/^.*\) /s, '')
        .split(' ')
        .slice(11, 13));
    return {
        listens: pids.flatMap(openFilesOf).some((file) => listening.includes(file)),
        cpuTime: ticks.reduce((sum, tick) => sum + Number(tick), 0),
    };
}
function openFilesOf(pid) {
    try {
        return (0,external_node_fs_.readdirSync)(`/proc/${pid}/fd`).map((fd) => (0,external_node_fs_.readlinkSync)(`/proc/${pid}/fd/${fd}`));
    }
    catch {
        return []; // It ended, or closed a file, while we looked. The next look will tell.
    }
}
async function fromPsAndLsof(tag, env) {
    const linesOf = async (argv) => {
        const chunks = [];
        await (0,workspace_process/* runProcess */.R)({ argv, cwd: '/', env, onStdout: (chunk) => chunks.push(chunk) });
        return Buffer.concat(chunks).toString().split('\n');
    };
    const rows = (await linesOf(['ps', '-AEww', '-o', 'pid=,time=,command=']))
        .filter((line) => line.includes(tag))
        .map((line) => line.trim().split(/\s+/));
    const listeners = await linesOf(['lsof', '-t', '-nP', '-iTCP', '-sTCP:LISTEN']);
    return {
        listens: rows.some(([pid = '?']) => listeners.includes(pid)),
        cpuTime: rows.reduce((sum, [, time = '']) => sum + Number(time.replace(/\D/g, '')), 0),
    };
}

;// CONCATENATED MODULE: ./lib/workspace/provision/steps.js


const TAIL_LINES = 20;
const TAIL_CHARACTERS = 2000;
const COMMAND_NOT_FOUND = 127;
const TRAILING_AMPERSAND = /(?<![&\\])&\s*$/;
function isServer(step) {
    return TRAILING_AMPERSAND.test(step);
}
function inForeground(server) {
    return server.replace(TRAILING_AMPERSAND, '').trimEnd();
}
/** What follows a server may depend on it, as a migration does, and so is repeated with it. */
function splitSetup(setup) {
    const firstServer = setup.findIndex(isServer);
    const cut = firstServer < 0 ? setup.length : firstServer;
    return { once: setup.slice(0, cut), eachStart: setup.slice(cut) };
}
function describeFailure({ command, exit }) {
    const how = exit.timedOut ? 'timed out' : `failed with exit code ${exit.code ?? 'unknown'}`;
    const tail = (0,formats_text/* plainText */.wh)(exit.output).trimEnd().split('\n').slice(-TAIL_LINES).join('\n');
    return tail
        ? `\`${command}\` ${how}:\n${tail.slice(-TAIL_CHARACTERS)}\n`
        : `\`${command}\` ${how}.`;
}
function stepError(step, remedy) {
    const missingProgram = 'Install the program that it lacks before PRoctor runs.';
    const slow = 'Raise `suite_timeout_seconds`. If it starts a server, end it with `&`.';
    const { code, timedOut } = step.exit;
    if (timedOut)
        return new user_error/* UserError */.y(describeFailure(step), slow);
    return new user_error/* UserError */.y(describeFailure(step), code === COMMAND_NOT_FOUND ? missingProgram : remedy);
}

;// CONCATENATED MODULE: ./lib/workspace/provision/background.js




const POLL_MS = 50;
/** A process that neither prints nor computes for this long is as ready as it will get. */
const QUIET_MS = 10_000;
/** For one that was seen before to open no port. */
const QUIET_AGAIN_MS = 1000;
const START_LIMIT_MS = 120_000;
/** Node's longest timer: a server has no time limit. */
const NO_LIMIT_MS = 2 ** 31 - 1;
/** Runs `setup` steps, and owns whatever they leave running. */
class Background {
    shell;
    cwd;
    progress;
    signal;
    running = [];
    portless = new Set();
    crashes = 0;
    constructor(shell, cwd, progress, signal) {
        this.shell = shell;
        this.cwd = cwd;
        this.progress = progress;
        this.signal = signal;
    }
    /** Whether a server has died since it was started. */
    get hasCrashed() {
        return this.crashes > 0;
    }
    /** Goes on until a step fails. */
    async run(steps) {
        for (const command of steps) {
            this.progress.detail(command);
            const { running, isUp } = isServer(command) ? this.serve(command) : this.execute(command);
            this.running.push(running);
            const succeeded = await isUp;
            this.signal?.throwIfAborted();
            if (!succeeded)
                return { command, exit: await running.stop() };
        }
        return undefined;
    }
    async stop() {
        for (const running of this.running.splice(0).reverse())
            await running.stop();
        this.crashes = 0;
    }
    execute(command) {
        const running = this.shell.start(command, { cwd: this.cwd });
        return { running, isUp: running.exited.then((code) => code === 0) };
    }
    serve(command) {
        const tag = (0,external_node_crypto_.randomUUID)();
        const options = { cwd: this.cwd, env: { PROCTOR_SERVER_TAG: tag }, timeoutMs: NO_LIMIT_MS };
        const running = this.shell.start(inForeground(command), options);
        void running.exited.then((code) => {
            if (code)
                this.crashes += 1;
        });
        return { running, isUp: this.waitFor(command, running, tag) };
    }
    /** Until it listens on a TCP port, fails, or goes quiet. One that exits with 0 may have forked. */
    async waitFor(command, running, tag) {
        const quietMs = this.portless.has(command) ? QUIET_AGAIN_MS : QUIET_MS;
        const deadline = Date.now() + (this.portless.has(command) ? QUIET_MS : START_LIMIT_MS);
        let last = { activity: '', at: Date.now() };
        while (Date.now() < Math.min(last.at + quietMs, deadline)) {
            await (0,external_node_timers_promises_.setTimeout)(POLL_MS);
            if ((await Promise.race([running.exited, Promise.resolve(0)])) !== 0)
                return false;
            const { listens, cpuTime } = await observe(tag, this.shell.env);
            if (listens)
                return true;
            const activity = `${cpuTime} ${running.output().length}`;
            if (activity !== last.activity)
                last = { activity, at: Date.now() };
        }
        if (!this.portless.has(command))
            this.progress.warn(`\`${command}\` opened no port. Going on.`);
        this.portless.add(command);
        return true;
    }
}

// EXTERNAL MODULE: ./lib/workspace/file-change.js
var file_change = __webpack_require__(9408);
// EXTERNAL MODULE: ./lib/workspace/remote.js
var workspace_remote = __webpack_require__(1579);
;// CONCATENATED MODULE: ./lib/workspace/provision/lfs.js





/** Git that writes an LFS file's content where it can be had, and else its pointer. */
function withLfsContents(git) {
    return git.withEnv({ GIT_LFS_SKIP_SMUDGE: '0', GIT_LFS_SKIP_DOWNLOAD_ERRORS: '1' });
}
/** Those of the paths that `.gitattributes` gives to LFS. */
async function lfsFilesAmong(git, paths) {
    if (paths.length === 0)
        return [];
    const input = paths.map((path) => `${path}\0`).join('');
    const fields = (await git.text(['check-attr', '-z', '--stdin', 'filter'], input)).split('\0');
    return paths.filter((_, index) => fields[3 * index + 2] === 'lfs');
}
/** Replaces pointers by contents. git-lfs finds the checkout's store through our alternates. */
async function bringLfsContents({ git, path: root }, tracked, { remote, progress }) {
    if (!tracked.some((path) => path.endsWith('.gitattributes')))
        return;
    const pointersAmong = (paths) => paths.filter((path) => isPointer((0,external_node_path_.join)(root, path)));
    const files = pointersAmong(await lfsFilesAmong(git, tracked));
    if (files.length === 0)
        return;
    if ((await git.attempt(['lfs', 'version'])).code !== 0) {
        progress.warn('git-lfs is not installed, so tests will find pointers in place of LFS files.');
        return;
    }
    await git.text(['config', 'filter.lfs.process', 'git-lfs filter-process']);
    const fetched = remote && (await (0,workspace_remote/* authenticated */.An)(git, remote).attempt(['lfs', 'fetch', remote.url, 'HEAD']));
    (0,file_tools/* removeAll */.C0)(root, files);
    await withLfsContents(git).text(['checkout-index', '-u', '-z', '--stdin'], files.join('\0'));
    const missing = pointersAmong(files);
    if (missing.length === 0)
        return;
    const why = fetched?.code ? (0,formats_text/* firstLine */.TM)(fetched.stderr) : 'Run `git lfs pull`.';
    progress.warn(`No content for ${(0,formats_text/* counted */.hS)(missing.length, 'LFS file')}, such as ${missing[0] ?? ''}. ${why}`);
}
function isPointer(file) {
    const isSmall = ((0,file_tools/* statsOf */.LZ)(file)?.size ?? Infinity) <= file_change/* MAX_LFS_POINTER_BYTES */.Xe;
    return isSmall && (0,file_change/* isLfsPointer */.NS)(Buffer.from((0,file_tools/* textOf */.b6)(file) ?? ''));
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
// EXTERNAL MODULE: ./lib/workspace/provision/paths.js
var provision_paths = __webpack_require__(1881);
;// CONCATENATED MODULE: ./lib/workspace/provision/litter.js





const isUsualLitter = picomatch([
    '**/{__pycache__,node_modules,htmlcov,coverage,test-results,playwright-report,*.egg-info}',
    '**/.{pytest_cache,mypy_cache,ruff_cache,hypothesis,tox,nox,venv,nyc_output,gradle,turbo,cache}',
    '**/.{coverage,coverage.*,eslintcache,DS_Store,aider*,proctor}',
    '**/*.{pyc,log,orig,rej,pid,tsbuildinfo,profraw}',
    '**/{coverage.{xml,out,json},lcov.info,junit*.xml,nohup.out}',
], { dot: true });
/** A test command may format these or update them, and a fix may still have to edit them. */
const HANDWRITTEN = /\.([cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|rb|php|cs|[ch](pp)?|sh|snap)$/;
/** Learns what test runs leave behind, so that it is not mistaken for a fixer's edit. */
class Litter {
    root;
    added = new Set();
    /** The contents that runs have left in each tracked file. */
    changed = new Map();
    constructor(root) {
        this.root = root;
    }
    learn({ changed, added }) {
        for (const path of added)
            this.added.add(withoutSerials(path));
        for (const path of changed) {
            this.changed.set(path, (this.changed.get(path) ?? new Set()).add(this.digestOf(path)));
        }
    }
    /** `known` holds the commit's files and folders: a tracked `coverage/` is source. */
    includes(path, known) {
        const contents = this.changed.get(path);
        if (contents)
            return !HANDWRITTEN.test(path) || contents.has(this.digestOf(path));
        return (0,provision_paths/* lineage */.OZ)(path).some((one) => !known.has(one) && (this.added.has(withoutSerials(one)) || isUsualLitter(one)));
    }
    digestOf(path) {
        return (0,external_node_crypto_.createHash)('sha256')
            .update((0,file_tools/* textOf */.b6)((0,external_node_path_.join)(this.root, path)) ?? '')
            .digest('hex');
    }
}
/** Times, process ids and random ids differ from run to run. */
function withoutSerials(path) {
    if (HANDWRITTEN.test(path))
        return path;
    return path.replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{8,}|\d+/gi, '0');
}

// EXTERNAL MODULE: ./lib/workspace/repository.js
var workspace_repository = __webpack_require__(6217);
;// CONCATENATED MODULE: ./lib/workspace/provision/baseline.js





/**
 * The state that each test run starts from: a commit, plus what provisioning and the build added to
 * it or changed in it.
 */
class Baseline {
    worktree;
    repository;
    commit;
    git;
    /** The untracked paths that provisioning put there. They outlive every reset. */
    provided = new Set();
    /** Those of the build and the servers, which last until the next commit. */
    built = new Set();
    setupEdits;
    /** The commit, with the changes to its tracked files. */
    snapshot;
    constructor(worktree, repository, commit) {
        this.worktree = worktree;
        this.repository = repository;
        this.commit = commit;
        this.git = withLfsContents(worktree.git);
        this.snapshot = commit;
    }
    /** Takes what is in the worktree now as the work of provisioning. */
    async acceptSetup() {
        for (const path of await this.newEntries())
            this.provided.add(path);
        await this.takeSnapshot();
        const paths = await this.repository.changedPaths(this.commit, this.snapshot);
        if (paths.length > 0)
            this.setupEdits = { from: this.commit, to: this.snapshot, paths };
    }
    async acceptBuild() {
        this.built = new Set(await this.newEntries());
        await this.takeSnapshot();
    }
    /** Moves to another commit, as yet unbuilt. */
    async switchTo(commit) {
        this.commit = commit;
        this.snapshot = await this.withSetupEdits(commit);
        this.built.clear();
        await this.restore();
    }
    /** `commit` is for one that has the same files under another name. */
    async restore(commit = this.commit) {
        this.commit = commit;
        await this.git.text(['update-ref', '--no-deref', 'HEAD', commit]);
        await this.git.text(['read-tree', '--reset', '-u', this.snapshot]);
        await this.git.text(['clean', '-ffdq', ...this.exclusions()]);
    }
    /** The tracked files that differ from the baseline, and the new files and folders. */
    async departures() {
        const others = ['-o', '--exclude-standard', '--directory', '--no-empty-directory'];
        const lines = await this.git.list([
            'ls-files',
            '-z',
            '-t',
            '-m',
            ...others,
            ...this.exclusions(),
        ]);
        const tagged = (tag) => lines.filter((line) => line.startsWith(tag)).map((line) => (0,provision_paths/* withoutSlash */.mW)(line.slice(2)));
        return { changed: tagged('C'), added: tagged('?') };
    }
    /** Every untracked entry, ignored or not. A folder stands for all in it. */
    async untracked() {
        return (await this.git.list(['ls-files', '-z', '-o', '--directory'])).map(provision_paths/* withoutSlash */.mW);
    }
    /** What was edited since the baseline. */
    async edits(leaveOut) {
        const captured = await this.worktree.capture(this.snapshot, (path) => (0,provision_paths/* covers */.hU)(this.provided, path) || (0,provision_paths/* covers */.hU)(this.built, path) || leaveOut(path));
        return (0,workspace_repository/* editsMaking */.F)(await this.repository.changes(this.snapshot, captured));
    }
    async newEntries() {
        const containers = (0,provision_paths/* foldersAbove */.Zv)(this.provided);
        const split = (path) => {
            if ((0,provision_paths/* covers */.hU)(this.provided, path))
                return [];
            if (!containers.has(path))
                return [path];
            const names = (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(this.worktree.path, path));
            return names.flatMap((name) => split(external_node_path_.posix.join(path, name)));
        };
        return (await this.untracked()).flatMap(split);
    }
    async takeSnapshot() {
        await this.git.text(['add', '--update']);
        const tree = await this.git.text(['write-tree']);
        this.snapshot = await this.repository.commit(tree, this.commit, 'Prepared');
    }
    /** Where the commit and the setup both changed a file, the commit is what is being tested. */
    async withSetupEdits(commit) {
        if (!this.setupEdits)
            return commit;
        const { from, to, paths } = this.setupEdits;
        const overtaken = new Set(await this.repository.changedPaths(from, commit));
        const standing = paths.filter((path) => !overtaken.has(path));
        if (standing.length === 0)
            return commit;
        await this.git.text(['read-tree', '--reset', '-u', commit]);
        const restore = ['restore', '--staged', '--worktree', `--source=${to}`];
        await this.git.text([...restore, '--pathspec-from-file=-', '--pathspec-file-nul'], standing.join('\0'));
        return this.repository.commit(await this.git.text(['write-tree']), commit, 'Prepared');
    }
    /** On the command line, since there no `.gitignore` can overrule them. */
    exclusions() {
        const asPattern = (path) => path.replace(/[\\*?[ ]/g, '\\$&');
        return [...this.provided, ...this.built].map((path) => `--exclude=/${asPattern(path)}`);
    }
}

// EXTERNAL MODULE: ./node_modules/dotenv/dist/index.cjs
var dist = __webpack_require__(8230);
;// CONCATENATED MODULE: ./lib/workspace/provision/carry.js






/** Our own runs, and bytecode, which Python may trust over source of the same size and second. */
const NEVER_CARRIED = /(^|\/)(\.proctor|__pycache__|[^/]*\.pyc)(\/|$)/;
/** The ignored files and folders of a clone, each named once. */
async function ignoredIn(git) {
    const listing = await git.list(['ls-files', '-z', '-oi', '--exclude-standard', '--directory']);
    const paths = listing.map(provision_paths/* withoutSlash */.mW).filter((path) => !/(^|\/)\.proctor(\/|$)/.test(path));
    // Git also lists a folder that is not ignored itself, but holds only what is.
    const containers = (0,provision_paths/* foldersAbove */.Zv)(paths);
    return paths.filter((path) => !containers.has(path));
}
/** Which of the checkout's ignored paths to copy. Each has a free place in the worktree. */
function chooseCarried(roots, ignored, globs = ['**']) {
    const wanted = selection(globs.filter((glob) => !glob.startsWith('!')));
    const unwanted = selection(globs.flatMap((glob) => (glob.startsWith('!') ? glob.slice(1) : [])));
    const wantsAll = globs.length > 0 && globs.every((glob) => glob.startsWith('!'));
    const choose = (path) => {
        const source = (0,external_node_path_.join)(roots.checkout, path);
        if (NEVER_CARRIED.test(path) || unwanted.has(path) || isBoundToItsPlace(source))
            return [];
        if ((0,provision_paths/* isInside */.FK)(source, roots.worktree))
            return []; // TMPDIR is in the checkout.
        const isWanted = wantsAll || wanted.has(path);
        if (!isWanted && !wanted.reachesInto(path))
            return [];
        const isFree = !(0,file_tools/* statsOf */.LZ)((0,external_node_path_.join)(roots.worktree, path));
        if (isWanted && isFree && !unwanted.reachesInto(path))
            return [path];
        if (!(0,file_tools/* statsOf */.LZ)(source)?.isDirectory())
            return [];
        return (0,external_node_fs_.readdirSync)(source).flatMap((name) => choose(external_node_path_.posix.join(path, name)));
    };
    return ignored.flatMap(choose).filter((path) => hasRoom(roots.worktree, path));
}
/** As in `.gitignore`: a folder stands for all in it, and a bare name matches at any depth. */
function selection(globs) {
    const patterns = globs
        .map(provision_paths/* withoutSlash */.mW)
        .map((glob) => (glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`));
    const matches = picomatch(patterns, { dot: true });
    const above = (0,provision_paths/* foldersAbove */.Zv)(patterns.filter((glob) => !glob.startsWith('**')));
    return {
        has: (path) => (0,provision_paths/* lineage */.OZ)(path).some((one) => matches(one)),
        reachesInto: picomatch([...above], { dot: true }),
    };
}
/** A copy of CMake's build folder would go on compiling, and writing to, the original. */
function isBoundToItsPlace(folder) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'CMakeCache.txt'));
}
/** The commit may have a file, or a link that leads elsewhere, where the checkout has a folder. */
function hasRoom(worktree, path) {
    const parents = (0,provision_paths/* lineage */.OZ)(path).slice(1);
    return parents.every((parent) => (0,file_tools/* statsOf */.LZ)((0,external_node_path_.join)(worktree, parent))?.isDirectory() ?? true);
}
/** The secrets in `.env` files reach the tests, and so may reach their output. */
function learnSecrets(root, paths, secrets) {
    for (const path of paths.filter((one) => /(^|\/)(\.env[^/]*|[^/]*\.env)$/.test(one))) {
        secrets.addVariables((0,dist.parse)((0,file_tools/* textOf */.b6)((0,external_node_path_.join)(root, path)) ?? ''));
    }
}

// EXTERNAL MODULE: ./lib/workspace/provision/node-project.js
var node_project = __webpack_require__(6781);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
;// CONCATENATED MODULE: ./lib/workspace/provision/python-scripts.js


const surveySchema = schemas/* object */.Ikc({
    prefix: schemas/* string */.YjP(),
    installed: schemas/* array */.YOg(schemas/* string */.YjP()),
    path: schemas/* array */.YOg(schemas/* string */.YjP()),
    modules: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        /** The package's folder or the module's file, as an import finds it. */
        origin: schemas/* string */.YjP().nullable(),
        /** The folder that it was installed from. */
        project: schemas/* string */.YjP().nullable(),
        compiled: schemas/* boolean */.zMY(),
    })),
});
/** Imports none of the modules that it looks for. Its arguments are more names to look for. */
const SURVEY = `
import sys
sys.path[:] = [entry for entry in sys.path if entry]
import json, os
from importlib import metadata, util
from urllib.parse import unquote, urlparse

installed, wanted = set(), {name: (None, []) for name in sys.argv[1:]}
for dist in metadata.distributions():
    name = dist.metadata["Name"]
    if not name or name in installed:
        continue
    installed.add(name)
    source = json.loads(dist.read_text("direct_url.json") or "{}")
    if "dir_info" not in source:
        continue
    files = [file for file in dist.files or [] if file.suffix in (".py", ".so")]
    names = (dist.read_text("top_level.txt") or "").split()
    names += [file.parts[0].split(".")[0] for file in files]
    if source["dir_info"].get("editable"):
        names.append(name.lower().replace("-", "_"))
    for module in names:
        if module.isidentifier() and "editable" not in module:
            wanted[module] = (os.path.realpath(unquote(urlparse(source["url"]).path)), files)

def describe(name, project, files):
    spec = None if name in sys.modules else util.find_spec(name)
    places = spec and (list(spec.submodule_search_locations or []) or [spec.origin])
    origin = os.path.realpath(places[0]) if places and places[0] else None
    compiled = any(f.suffix == ".so" and f.parts[0].split(".")[0] == name for f in files)
    return dict(name=name, origin=origin, project=project, compiled=compiled)

print()
print(json.dumps(dict(
    prefix=os.path.realpath(sys.prefix),
    installed=sorted(installed),
    path=[os.path.realpath(entry) for entry in sys.path],
    modules=[describe(name, *found) for name, found in wanted.items()],
)))
`;
/** A new environment that sees the packages and programs of the current one. */
const LAYERED_VENV = `
import sys
sys.path[:] = [entry for entry in sys.path if entry]
import os, pathlib, venv
from importlib import metadata, util

home = pathlib.Path(sys.argv[1])
venv.create(home, symlinks=True, with_pip=sys.argv[2] == "true" and util.find_spec("pip") is None)
(home / ".gitignore").write_text("*")
outer = [entry for entry in sys.path if entry.endswith("-packages")]
lines = ["import site; site.addsitedir(%r)\\n" % entry for entry in outer]
(next(home.glob("lib/*/site-packages")) / "outer.pth").write_text("".join(lines))

for dist in metadata.distributions():
    for entry in dist.entry_points:
        script = home / "bin" / entry.name
        if entry.group == "console_scripts" and not os.path.lexists(script):
            script.write_text(
                "#!%s\\nimport sys\\nfrom importlib.metadata import EntryPoint\\n"
                "if __name__ == '__main__':\\n    sys.exit(EntryPoint('', %r, '').load()())\\n"
                % (home / "bin" / "python", entry.value))
            script.chmod(0o755)
`;
/** Nothing when there is no working Python on the PATH. */
async function surveyPython(shell, cwd, names = []) {
    const chunks = [];
    const onStdout = (chunk) => chunks.push(chunk);
    const { code } = await shell.run(['python3', '-c', SURVEY, ...names], { cwd, onStdout });
    if (code !== 0)
        return undefined;
    const lastLine = Buffer.concat(chunks).toString().trimEnd().split('\n').at(-1) ?? '';
    return surveySchema.parse(JSON.parse(lastLine));
}
/** What is installed into it stays out of the user's own Python. */
async function createLayeredVenv(shell, cwd, venv, withPip) {
    const exit = await shell.run(['python3', '-c', LAYERED_VENV, venv, String(withPip)], { cwd });
    if (exit.code === 0)
        return;
    throw stepError({ command: 'python3 -m venv', exit }, 'Install Python with its venv module and pip.');
}

;// CONCATENATED MODULE: ./lib/workspace/provision/python-imports.js





const INSTALLED_COPY = /\/(site|dist)-packages(\/|$)/;
/**
 * An install outside the worktree, editable or plain, would have the tests import code that no
 * patch changes. PYTHONPATH comes before every install, so the worktree's source goes there.
 */
async function importFromWorktree(shell, project) {
    const { roots } = project;
    const own = packagesOf(project);
    const look = () => surveyPython(shell, (0,external_node_path_.join)(roots.worktree, project.directory), [...own.keys()]);
    const survey = await look();
    if (!survey)
        return;
    const strays = survey.modules.filter((module) => isStray(module, own.get(module.name), project));
    const folders = [
        ...strays.map((module) => folderOffering(module.name, sourceOf(module, own, project), roots)),
        ...survey.path
            .filter((entry) => (0,provision_paths/* isInside */.FK)(roots.checkout, entry) && !(0,provision_paths/* isInside */.FK)(survey.prefix, entry))
            .map((entry) => (0,provision_paths/* counterpart */.UA)(roots, entry)),
    ];
    if (folders.length === 0)
        return;
    shell.prepend('PYTHONPATH', folders);
    const names = strays.map(({ name }) => name);
    const remaining = (await look())?.modules.find((one) => names.includes(one.name) && !isLive(one, roots));
    if (remaining)
        throw cannotRedirect(remaining);
}
/** The packages at the top of the directory and of its `src`, by name. */
function packagesOf({ roots, directory, tracked }) {
    const source = external_node_path_.posix.join(directory, 'src');
    const homes = tracked.includes(`${source}/__init__.py`) ? [directory] : [directory, source];
    const packages = tracked
        .filter((path) => path.endsWith('/__init__.py'))
        .map((path) => external_node_path_.posix.dirname(path))
        .filter((path) => homes.includes(external_node_path_.posix.dirname(path)) && /^\w+$/.test((0,external_node_path_.basename)(path)));
    return new Map(packages.map((path) => [(0,external_node_path_.basename)(path), (0,external_node_path_.join)(roots.worktree, path)]));
}
function isLive({ origin }, { worktree }) {
    return origin !== null && (0,provision_paths/* isInside */.FK)(worktree, origin) && !INSTALLED_COPY.test(origin);
}
function isStray(module, source, { roots, hasBuild }) {
    const { origin, project, compiled } = module;
    if (isLive(module, roots))
        return false;
    // Runners find a flat layout by themselves, but a `src` layout only once it is installed.
    if (origin === null)
        return source !== undefined && (0,external_node_path_.basename)((0,external_node_path_.dirname)(source)) === 'src';
    if (compiled && hasBuild)
        return false;
    if (source !== undefined)
        return true;
    return project !== null && (0,provision_paths/* isInside */.FK)(roots.worktree, (0,provision_paths/* counterpart */.UA)(roots, project));
}
function sourceOf(module, own, { roots, tracked }) {
    const { name, origin, project, compiled } = module;
    if (compiled)
        throw cannotRedirect(module);
    const linked = origin && !INSTALLED_COPY.test(origin) ? [(0,provision_paths/* counterpart */.UA)(roots, origin)] : [];
    const home = project === null ? undefined : (0,external_node_path_.relative)(roots.worktree, (0,provision_paths/* counterpart */.UA)(roots, project));
    const namesakes = tracked
        .filter((path) => home !== undefined && (0,provision_paths/* isInside */.FK)(home, path))
        .flatMap((path) => new RegExp(`^(.*?/)??${name}(\\.py$|(?=/.*\\.py$))`).exec(path)?.[0] ?? [])
        .sort((a, b) => a.length - b.length)
        .map((path) => (0,external_node_path_.join)(roots.worktree, path));
    const source = [...linked, own.get(name), ...namesakes].find((path) => path !== undefined && (0,provision_paths/* isInside */.FK)(roots.worktree, path) && (0,external_node_fs_.existsSync)(path));
    if (source === undefined)
        throw cannotRedirect(module);
    return source;
}
/** A package may be installed under another name than its folder has. A link gives it that name. */
function folderOffering(name, source, { worktree }) {
    if ((0,external_node_path_.basename)(source, '.py') === name)
        return (0,external_node_path_.dirname)(source);
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_path_.dirname)(worktree), 'python-'));
    (0,external_node_fs_.symlinkSync)(source, (0,external_node_path_.join)(folder, name + (0,external_node_path_.extname)(source)));
    return folder;
}
function cannotRedirect({ name, origin }) {
    return new user_error/* UserError */.y(`Tests would import ${name} from ${origin ?? 'elsewhere'}, and so would see no fix.`, 'Add `setup: pip install -e .` to .pr-test.yml or, for compiled code, `build: pip install .`.');
}

// EXTERNAL MODULE: ./lib/workspace/provision/python-project.js
var python_project = __webpack_require__(5415);
;// CONCATENATED MODULE: ./lib/workspace/provision/dependencies.js









const INSTALLS_NODE = /\b(npm|pnpm|yarn|bun)( +-\S+)* +(ci|i|install)\b|\byarn( +-\S+)* *($|[;&])/m;
const INSTALLS_PYTHON = /\b(pip3?|uv|poetry|pdm|pipenv) +(install|sync)\b/;
const NODE_TEST = /\.(test|spec)\.[cm]?[jt]sx?$|(^|\/)__tests__\//;
const PYTHON_TEST = /(^|\/)(test[^/]*|[^/]*_test|conftest)\.py$/;
const OTHER_MANIFESTS = ['pyproject.toml', 'setup.py', 'go.mod', 'Cargo.toml', 'pom.xml'];
/** Installs what the checkout could not lend. Go, Cargo, Maven and Gradle fetch their own. */
class Dependencies {
    needs;
    /** Whether any command has written to the worktree. */
    hasInstalled = false;
    node;
    python;
    carriedVenv;
    constructor(needs) {
        this.needs = needs;
        const { roots, directories } = needs;
        const projects = directories
            .filter((directory) => !this.isOnlyTooledByNode(directory))
            .flatMap((directory) => (0,node_project/* findNodeProject */.vq)(roots.worktree, directory) ?? []);
        this.node = [...new Map(projects.map((project) => [project.directory, project])).values()];
        this.python = [...new Set(directories)].filter((directory) => this.holds(directory, /\.py$/));
    }
    /** False for a `node_modules` that an install would replace, or would write through. */
    isWorthCarrying(path) {
        if (!/^(node_modules|\.pnp\..*)$/.test(external_node_path_.posix.basename(path)))
            return true;
        const { checkout } = this.needs.roots;
        if (this.setupMatches(INSTALLS_NODE) && (0,file_tools/* statsOf */.LZ)((0,external_node_path_.join)(checkout, path))?.isSymbolicLink())
            return false;
        return !this.node.some(({ directory, fingerprint }) => isPartOf(checkout, directory, external_node_path_.posix.dirname(path)) &&
            (0,node_project/* readNodeProject */.Ii)(checkout, directory)?.fingerprint !== fingerprint);
    }
    /** Leaves an ecosystem to `setup` where that names its installer. */
    async install() {
        const { roots, shell } = this.needs;
        this.carriedVenv = this.projectVenv();
        if (this.carriedVenv && !(0,external_node_fs_.existsSync)(shell.env.VIRTUAL_ENV ?? ''))
            shell.activate(this.carriedVenv);
        for (const project of this.setupMatches(INSTALLS_NODE) ? [] : this.node) {
            if (!(0,node_project/* isInstalled */.j$)(roots.worktree, project))
                await this.run(project.install, project.directory);
        }
        for (const directory of this.python)
            await this.installPython(directory);
    }
    /** Call once `setup` has run. */
    async pointAtWorktree() {
        const { roots, tracked, config, shell } = this.needs;
        for (const project of this.node)
            (0,node_project/* refuseLinksToCheckout */.fK)(roots, project);
        if (config.build === undefined)
            this.warnOfStaleOutputs();
        const venv = this.projectVenv();
        if (venv && venv !== this.carriedVenv)
            shell.activate(venv);
        for (const directory of this.python) {
            await importFromWorktree(shell, {
                roots,
                directory,
                tracked,
                hasBuild: config.build !== undefined,
            });
        }
    }
    warnOfStaleOutputs() {
        const { roots, tracked, progress } = this.needs;
        const [name] = this.node.flatMap((project) => (0,node_project/* staleOutputsOf */.xy)(roots.worktree, project, tracked));
        if (name === undefined)
            return;
        progress.warn(`Other packages import the compiled output of ${name}, so their tests may not see a change to it. Unless the test command rebuilds it, set \`build\` in .pr-test.yml.`);
    }
    async installPython(directory) {
        const { roots, config, shell } = this.needs;
        const project = this.holds(directory, PYTHON_TEST)
            ? (0,python_project/* findPythonProject */.d4)(roots.worktree, directory)
            : undefined;
        if (this.setupMatches(INSTALLS_PYTHON)) {
            await this.layerVenv(directory, this.setupMatches(/(?<!uv )\bpip3? /));
            // `uv pip` installs into the active environment, and means the one that `uv venv` is to make.
            if (this.setupMatches(/\buv venv\b/))
                shell.activate((0,external_node_path_.join)(roots.worktree, directory, '.venv'));
        }
        else if (!project || (await this.isSatisfied(project))) {
            // A script of the user's may call pip.
            if (project && (config.setup.length > 0 || config.build))
                await this.layerVenv(directory, false);
        }
        else if (this.hasManager(project)) {
            const venv = (0,external_node_path_.join)(roots.worktree, project.directory, '.venv');
            if ((0,file_tools/* statsOf */.LZ)(venv)?.isSymbolicLink())
                (0,external_node_fs_.rmSync)(venv);
            await this.run(project.install, project.directory);
            if ((0,external_node_fs_.existsSync)(venv))
                shell.activate(venv);
        }
        else {
            await this.layerVenv(directory, true);
            await this.run(project.installWithPip, project.directory);
        }
    }
    async isSatisfied(project) {
        const { roots, shell } = this.needs;
        const original = (0,python_project/* readPythonProject */.Cq)(roots.checkout, project.directory);
        if ((original?.fingerprint ?? '') !== project.fingerprint)
            return false;
        // A manager runs tests in an environment of its own, so what the machine's Python has is no help.
        if (this.hasManager(project) && !shell.env.VIRTUAL_ENV)
            return false;
        if (project.needs.length === 0)
            return true;
        const survey = await surveyPython(shell, (0,external_node_path_.join)(roots.worktree, project.directory));
        const installed = new Set(survey?.installed.map(python_project/* normalName */.tK));
        return project.needs.every((name) => installed.has(name));
    }
    /** So that no install reaches a Python of the user's. */
    async layerVenv(directory, needsPip) {
        const { roots, shell } = this.needs;
        const active = shell.env.VIRTUAL_ENV;
        const isOwn = active !== undefined && (0,provision_paths/* isInside */.FK)(roots.worktree, (0,file_tools/* realPathOf */.dN)(active));
        if (isOwn && (!needsPip || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(active, 'bin/pip'))))
            return;
        if (!needsPip && !(0,file_tools/* isOnPath */.jY)('python3', shell.env))
            return;
        const venv = (0,external_node_path_.join)(roots.worktree, '.proctor/venv');
        await createLayeredVenv(shell, (0,external_node_path_.join)(roots.worktree, directory), venv, needsPip);
        shell.activate(venv);
        this.hasInstalled = true;
    }
    projectVenv() {
        return this.python
            .map((directory) => (0,python_project/* findVenv */.HS)(this.needs.roots.worktree, directory))
            .find(Boolean);
    }
    async run(command, directory) {
        const { roots, config, shell, progress } = this.needs;
        progress.detail(`Installing dependencies: ${command}`);
        this.hasInstalled = true;
        const exit = await shell.run(command, { cwd: (0,external_node_path_.join)(roots.worktree, directory) });
        if (exit.code === 0)
            return;
        if (splitSetup(config.setup).once.length === 0) {
            throw stepError({ command, exit }, 'Mend the install, or give `setup` in .pr-test.yml the command that installs this project.');
        }
        progress.warn(`${describeFailure({ command, exit })} Leaving the install to \`setup\`.`);
    }
    hasManager({ manager }) {
        return manager !== 'pip' && (0,file_tools/* isOnPath */.jY)(manager, this.needs.shell.env);
    }
    /** Such as a Python project whose package.json is for its formatter. */
    isOnlyTooledByNode(directory) {
        const { worktree } = this.needs.roots;
        const isOther = OTHER_MANIFESTS.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(worktree, directory, name)));
        return isOther && !(0,node_project/* hasTestScript */.SU)(worktree, directory) && !this.holds(directory, NODE_TEST);
    }
    holds(directory, file) {
        return this.needs.tracked.some((path) => file.test(path) && (0,provision_paths/* isInside */.FK)(directory, path));
    }
    setupMatches(installer) {
        return this.needs.config.setup.some((step) => installer.test(step));
    }
}
/** A folder with a lock file of its own is another project. */
function isPartOf(root, project, folder) {
    const hasOwnLock = Object.keys(node_project/* NODE_LOCK_FILES */.X5).some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, folder, name)));
    return folder === project || ((0,provision_paths/* isInside */.FK)(project, folder) && !hasOwnLock);
}

;// CONCATENATED MODULE: ./lib/workspace/provision/inventory.js





async function stampNow(scratch) {
    const touch = (file) => {
        (0,external_node_fs_.writeFileSync)(file, '.');
        return (0,external_node_fs_.statSync)(file).mtimeMs;
    };
    const file = (0,external_node_path_.join)(scratch, `stamp-${(0,external_node_crypto_.randomUUID)()}`);
    const timeMs = touch(file);
    // File times move in ticks, and a change within this one would go unseen.
    while (touch(`${file}-next`) <= timeMs)
        await (0,external_node_timers_promises_.setTimeout)(1);
    return { timeMs, changedSince: ['-cnewer', file] };
}
/**
 * What was added, and what was changed or removed. To add or remove an entry changes its folder,
 * so only the changed folders are read again.
 */
function differences(root, before, entries, changed) {
    const known = changed.filter((path) => before.paths.has(path));
    const folders = new Set(known.filter((path) => isSameFolder((0,external_node_path_.join)(root, path), before.stamp)));
    const now = new Set([
        ...entries,
        ...[...folders].flatMap((folder) => (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, folder)).map((name) => `${folder}/${name}`)),
    ]);
    const then = [
        ...before.entries,
        ...[...before.paths].filter((path) => folders.has(external_node_path_.posix.dirname(path))),
    ];
    return {
        added: [...now].filter((path) => !before.paths.has(path)),
        lost: [
            ...known.filter((path) => !folders.has(path)),
            ...then.filter((path) => !(0,file_tools/* statsOf */.LZ)((0,external_node_path_.join)(root, path))),
        ],
    };
}
/** Neither made anew nor moved here: a move changes the ctime alone. */
function isSameFolder(path, { timeMs }) {
    const stats = (0,file_tools/* statsOf */.LZ)(path);
    return (stats?.isDirectory() === true && stats.birthtimeMs <= timeMs && stats.ctimeMs === stats.mtimeMs);
}

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
;// CONCATENATED MODULE: ./lib/workspace/provision/relocate.js






/** Where installers write absolute paths: launchers, editable installs and their own records. */
const HOLDERS_OF_PATHS = [
    ['-path', '*/bin/*', '!', '-path', '*/node_modules/*'],
    ['-path', '*/.bin/*'],
    ['-name', '*.pth'],
    ['-name', '*.egg-link'],
    ['-name', '_*editable*.py'],
    ['-name', 'direct_url.json'],
    ['-name', 'pyvenv.cfg'],
    ['-name', '.pnpm-workspace-state*'],
    ['-name', '.env*'],
];
const LINKS_AND_HOLDERS = [
    '(',
    '-type',
    'l',
    ...HOLDERS_OF_PATHS.flatMap((test) => ['-o', ...test]),
    ')',
];
const MAX_HOLDER_BYTES = 256 * 1024;
/** Makes copies that point at the checkout point at the worktree. Answers with the files it read. */
async function relocate(roots, paths, tools) {
    const found = await tools.find(roots.worktree, paths, LINKS_AND_HOLDERS);
    for (const path of found) {
        const stats = (0,file_tools/* statsOf */.LZ)((0,external_node_path_.join)(roots.worktree, path));
        if (stats?.isSymbolicLink())
            relink(roots, path);
        else if (stats?.isFile() && stats.size <= MAX_HOLDER_BYTES)
            rewrite(roots, path, stats.mode);
    }
    return found;
}
/** A link into the checkout follows the move. One that leaves the checkout keeps its target. */
function relink(roots, path) {
    const link = (0,external_node_path_.join)(roots.worktree, path);
    const written = (0,external_node_fs_.readlinkSync)(link);
    if (!(0,external_node_path_.isAbsolute)(written) && (0,provision_paths/* isInside */.FK)(roots.worktree, (0,external_node_path_.resolve)((0,external_node_path_.dirname)(link), written)))
        return;
    const meant = (0,external_node_path_.resolve)((0,external_node_path_.dirname)((0,external_node_path_.join)(roots.checkout, path)), written);
    const target = (0,provision_paths/* isInside */.FK)(roots.checkout, meant) ? meant : (0,file_tools/* realPathOf */.dN)(meant);
    const moved = (0,provision_paths/* isInside */.FK)(roots.checkout, target) ? (0,provision_paths/* counterpart */.UA)(roots, target) : meant;
    if (moved === written)
        return;
    (0,external_node_fs_.rmSync)(link);
    (0,external_node_fs_.symlinkSync)(moved, link);
}
function rewrite({ checkout, worktree }, path, mode) {
    const file = (0,external_node_path_.join)(worktree, path);
    const content = (0,external_node_fs_.readFileSync)(file);
    if ((0,file_change/* isBinary */.Go)(content))
        return;
    // Latin-1 keeps every byte as it is, whatever the file's encoding.
    const asBytes = (text) => Buffer.from(text).toString('latin1');
    const before = content.toString('latin1');
    const asUrls = replacePath(before, (0,external_node_url_.pathToFileURL)(checkout).href, (0,external_node_url_.pathToFileURL)(worktree).href);
    const after = replacePath(asUrls, asBytes(checkout), asBytes(worktree));
    if (after === before)
        return;
    (0,external_node_fs_.rmSync)(file);
    (0,external_node_fs_.writeFileSync)(file, after, { encoding: 'latin1', mode });
}
/** Whole paths only: `/app` is in neither `/app-data` nor `/srv/app`. */
function replacePath(text, from, to) {
    const literal = from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return text.replace(new RegExp(`(?<![\\w.-])${literal}(?![\\w.-])`, 'g'), () => to);
}

;// CONCATENATED MODULE: ./lib/workspace/provision/ignored-files.js








const FILES_ONLY = ['!', '-type', 'd'];
/** Past this, one `cp` of their folders is quicker than a copy of each. */
const MAX_SINGLE_COPIES = 1000;
const COPIES_AT_ONCE = 4;
/**
 * The files that git does not watch. What a fixer changes is put back from the checkout, or, if
 * provisioning made it, from a spare copy. So nothing is copied or installed a second time in whole.
 */
class IgnoredFiles {
    roots;
    tools;
    progress;
    carried = new Set();
    scratch;
    /** What the checkout cannot give back. */
    made = [];
    spares;
    sinceProvisioning = [];
    constructor(roots, tools, progress) {
        this.roots = roots;
        this.tools = tools;
        this.progress = progress;
        this.scratch = (0,external_node_path_.dirname)(roots.worktree);
    }
    /** Answers with the links and small files in them that may name a path. */
    async carry(paths) {
        const limit = (0,p_limit/* default */.A)(COPIES_AT_ONCE);
        await limit.map(paths, (path) => this.copy(this.roots.checkout, this.roots.worktree, path));
        for (const path of paths)
            this.carried.add(path);
        return relocate(this.roots, paths, this.tools);
    }
    /** Runs the steps that add to the carried files. They answer with all that is provided by then. */
    async provide(steps) {
        const since = (await stampNow(this.scratch)).changedSince;
        const { provided, ranCommands } = await steps();
        const carried = [...this.carried];
        const changed = ranCommands ? await this.find(carried, [...since, ...FILES_ONLY]) : [];
        this.made = (0,provision_paths/* topmost */.Nl)([
            ...provided.filter((path) => !this.carried.has(path)),
            ...(changed.length > MAX_SINGLE_COPIES ? carried : changed),
        ]);
        this.sinceProvisioning = (await stampNow(this.scratch)).changedSince;
    }
    /** Call when provided files were replaced, as a submodule is for another commit. */
    forgetSpares() {
        this.spares = undefined;
    }
    async takeInventory(entries) {
        if (this.spares === undefined) {
            this.spares = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.scratch, 'spares-'));
            for (const path of this.made)
                await this.copy(this.roots.worktree, this.spares, path);
        }
        const paths = new Set(await this.find(entries));
        return { entries, paths, stamp: await stampNow(this.scratch) };
    }
    /**
     * Undoes all changes since the inventory. If there is a build, its other outputs go too: with
     * some of them gone, an incremental build might still think itself done.
     */
    async undo(before, entries, hasBuild) {
        const changed = await this.find(entries, before.stamp.changedSince);
        const { added, lost } = differences(this.roots.worktree, before, entries, changed);
        (0,file_tools/* removeAll */.C0)(this.roots.worktree, (0,provision_paths/* topmost */.Nl)(added));
        if (lost.length > 0 && hasBuild) {
            lost.push(...(await this.find(entries, [...this.sinceProvisioning, ...FILES_ONLY])));
        }
        await this.putBack((0,provision_paths/* topmost */.Nl)(lost));
    }
    async putBack(paths) {
        const { checkout, worktree } = this.roots;
        const made = new Set(this.made);
        (0,file_tools/* removeAll */.C0)(worktree, paths);
        const originals = paths.filter((path) => (0,provision_paths/* covers */.hU)(this.carried, path) && !(0,provision_paths/* covers */.hU)(made, path));
        for (const path of originals)
            await this.copy(checkout, worktree, path);
        await relocate(this.roots, originals, this.tools);
        const lost = new Set(paths);
        const spared = (0,provision_paths/* topmost */.Nl)([
            ...paths.filter((path) => (0,provision_paths/* covers */.hU)(made, path)),
            ...this.made.filter((path) => (0,provision_paths/* covers */.hU)(lost, path)),
        ]);
        (0,file_tools/* removeAll */.C0)(worktree, spared);
        for (const path of spared)
            await this.copy(this.spares ?? this.scratch, worktree, path);
    }
    async copy(from, to, path) {
        if (!(0,file_tools/* statsOf */.LZ)((0,external_node_path_.join)(from, path)))
            return;
        const problem = await this.tools.copy((0,external_node_path_.join)(from, path), (0,external_node_path_.join)(to, path));
        if (problem)
            this.progress.warn(`Not all of ${path} could be copied: ${(0,formats_text/* firstLine */.TM)(problem)}`);
    }
    find(paths, tests) {
        return this.tools.find(this.roots.worktree, paths, tests);
    }
}

;// CONCATENATED MODULE: ./lib/workspace/provision/submodules.js










/** Each submodule gets a private repository too, so git works in it and the original is only read. */
class Submodules {
    around;
    pinned = new Map();
    constructor(around) {
        this.around = around;
    }
    get paths() {
        return [...this.pinned.keys()];
    }
    /** Differs when other commits are checked out. */
    get state() {
        return JSON.stringify([...this.pinned]);
    }
    /** Checks out what the worktree's commit pins. Answers with the originals' ignored files. */
    async follow(git) {
        const parent = { git, path: '.', url: this.around.remote?.url };
        const wanted = await this.pinsOf(parent);
        const outdated = this.paths.filter((path) => wanted.get(path) !== this.pinned.get(path));
        for (const path of outdated) {
            if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.around.roots.worktree, path, '.git'))) {
                (0,file_tools/* removeAll */.C0)(this.around.roots.worktree, [path]);
            }
            this.pinned.delete(path);
        }
        const ignored = [];
        for (const [path, commit] of wanted) {
            if (this.pinned.has(path))
                continue;
            this.pinned.set(path, commit);
            ignored.push(...(await this.checkOut(parent, path, commit)));
        }
        return ignored;
    }
    async pinsOf({ git, path }) {
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.around.roots.worktree, path, '.gitmodules')))
            return new Map();
        const entries = await git.list(['ls-tree', '-r', '-z', 'HEAD']);
        const pins = entries.filter((entry) => entry.startsWith(file_change/* SUBMODULE_MODE */.Fe));
        return new Map(pins.map((pin) => [pin.slice(pin.indexOf('\t') + 1), pin.split(/\s/)[2] ?? '']));
    }
    async checkOut(parent, name, commit) {
        const { roots, git: anywhere, scratch, progress } = this.around;
        const path = external_node_path_.posix.join(parent.path, name);
        const root = (0,external_node_path_.join)(roots.checkout, path);
        const original = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.git'))
            ? { root, directory: '.', git: anywhere.at(root) }
            : undefined;
        const repository = await workspace_repository/* Repository */.L.create(await (0,promises_.mkdtemp)((0,external_node_path_.join)(scratch, 's')), anywhere, original);
        const url = await this.urlOf(parent, name);
        const problem = await this.obtain(repository.git, commit, url);
        if (problem) {
            progress.warn(`The submodule ${path} stays empty. ${problem}`);
            return [];
        }
        const folder = (0,external_node_path_.join)(roots.worktree, path);
        await repository.git.text(['worktree', 'add', '--detach', folder, commit]);
        const git = anywhere.at(folder);
        if (original && (await original.git.lookUp(['rev-parse', 'HEAD'])) === commit) {
            await git.text(['read-tree', '--reset', '-u', await repository.snapshot(original)]);
        }
        await bringLfsContents({ git, path: folder }, await repository.paths(commit), { progress });
        const ignored = original
            ? (await ignoredIn(original.git)).map((one) => external_node_path_.posix.join(path, one))
            : [];
        for (const [nested, pin] of await this.pinsOf({ git, path })) {
            ignored.push(...(await this.checkOut({ git, path, url }, nested, pin)));
        }
        return ignored;
    }
    /** Fetches the commit if the checkout lacks it. Answers with the problem, if there is one. */
    async obtain(git, commit, url) {
        if ((await git.attempt(['cat-file', '-e', commit])).code === 0)
            return undefined;
        const { remote } = this.around;
        if (!remote || !url)
            return 'Run `git submodule update --init --recursive`.';
        // The address is the pull request's word, so git limits its protocols as for any submodule.
        const fetcher = (0,workspace_remote/* authenticated */.An)(git, remote).withEnv({ GIT_PROTOCOL_FROM_USER: '0' });
        const { code, stderr } = await fetcher.attempt(['fetch', '--depth=1', '--', url, commit]);
        if (code === 0)
            return undefined;
        return `${(0,formats_text/* firstLine */.TM)(stderr)} Give actions/checkout \`submodules: recursive\`, and a token that can read it.`;
    }
    async urlOf({ git, url: base }, name) {
        if (base === undefined)
            return undefined;
        const config = ['config', '--blob=HEAD:.gitmodules'];
        const paths = await git.lookUp([...config, '-z', '--get-regexp', '^submodule\\..*\\.path$']);
        const entry = paths?.split('\0').find((one) => one.endsWith(`\n${name}`));
        const url = entry && (await git.lookUp([...config, entry.replace(/path\n.*$/s, 'url')]));
        if (!url || !URL.canParse(base))
            return url;
        if (/^\.\.?\//.test(url))
            return new URL(url, `${base}/`).href;
        // A runner has a token for its own forge, but no SSH key.
        const { hostname, origin } = new URL(base);
        return url.replace(`git@${hostname}:`, `${origin}/`);
    }
}

;// CONCATENATED MODULE: ./lib/workspace/provision/worktree-shell.js




/** A shell whose environment points at the worktree wherever the user's points at the checkout. */
class WorktreeShell {
    settings;
    env;
    constructor(settings) {
        this.settings = settings;
        // Python trusts bytecode of the same size and second, which would hide a one-letter patch.
        this.env = { ...settings.env, PYTHONDONTWRITEBYTECODE: '1' };
    }
    run(command, options) {
        return createShell({ ...this.settings, env: this.env }).run(command, options);
    }
    start(command, options) {
        return createShell({ ...this.settings, env: this.env }).start(command, options);
    }
    /** The same shell for cleaning up: an abort does not stop it, but a short limit does. */
    despiteAbort(timeoutMs) {
        return createShell({ ...this.settings, env: this.env, signal: undefined, timeoutMs });
    }
    /** Moves every path, and every entry of a list of paths, out of the checkout. */
    moveInto(roots) {
        const move = (entry) => {
            if (!(0,external_node_path_.isAbsolute)(entry))
                return entry;
            const path = (0,provision_paths/* isInside */.FK)(roots.checkout, entry) ? entry : (0,file_tools/* realPathOf */.dN)(entry);
            if (!(0,provision_paths/* isInside */.FK)(roots.checkout, path))
                return entry;
            // What was left behind, such as a toolchain that `carry` leaves out, is still found.
            const moved = (0,provision_paths/* counterpart */.UA)(roots, path);
            return (0,file_tools/* statsOf */.LZ)(path) && !(0,file_tools/* statsOf */.LZ)(moved) && /\/s?bin\/?$/.test(path) ? entry : moved;
        };
        const entries = Object.entries(this.env).map(([name, value]) => [
            name,
            value.split(external_node_path_.delimiter).map(move).join(external_node_path_.delimiter),
        ]);
        // `uv run` would sync an environment of the user's, and leave it pointing at the worktree.
        const isUsersOwn = ([name, value]) => name === 'UV_PROJECT_ENVIRONMENT' && (0,external_node_path_.isAbsolute)(value) && !(0,provision_paths/* isInside */.FK)(roots.worktree, value);
        this.env = Object.fromEntries(entries.filter((entry) => !isUsersOwn(entry)));
    }
    prepend(name, folders) {
        const all = [...folders, ...(this.env[name]?.split(external_node_path_.delimiter) ?? [])];
        this.env = { ...this.env, [name]: [...new Set(all)].join(external_node_path_.delimiter) };
    }
    activate(venv) {
        this.env = { ...this.env, VIRTUAL_ENV: venv };
        this.prepend('PATH', [(0,external_node_path_.join)(venv, 'bin')]);
    }
}

;// CONCATENATED MODULE: ./lib/workspace/provision/provisions.js













/** All that a worktree needs beyond its commit's files. */
class Provisions {
    worktree;
    preparation;
    /** Where `setup`, `build` and `teardown` run. */
    cwd;
    shell;
    baseline;
    submodules;
    /** What the one-time steps of `setup` left running. */
    daemons;
    roots;
    ignored;
    constructor(worktree, preparation) {
        this.worktree = worktree;
        this.preparation = preparation;
        const { repository, checkout, commit, directories, shell, remote, progress } = preparation;
        const roots = { checkout: checkout.root, worktree: worktree.path };
        this.roots = roots;
        this.cwd = (0,external_node_path_.join)(worktree.path, directories[0] ?? '.');
        this.shell = new WorktreeShell(shell);
        this.baseline = new Baseline(worktree, repository, commit);
        this.submodules = new Submodules({
            roots,
            git: checkout.git,
            scratch: repository.directory,
            remote,
            progress,
        });
        this.daemons = new Background(this.shell, this.cwd, progress, shell.signal);
        this.ignored = new IgnoredFiles(roots, new file_tools/* FileTools */.wS(shell), progress);
    }
    async provide() {
        const { roots, shell, preparation } = this;
        const tracked = await preparation.repository.paths(preparation.commit);
        await bringLfsContents(this.worktree, tracked, preparation);
        const ignoredInSubmodules = await this.submodules.follow(this.worktree.git);
        const detected = (await preparation.detectDirectories?.(roots.worktree)) ?? [];
        const directories = [...new Set([...preparation.directories, ...detected])];
        const dependencies = new Dependencies({ ...preparation, directories, roots, shell, tracked });
        await this.carry(ignoredInSubmodules, dependencies);
        await this.relinkTracked();
        shell.moveInto(roots);
        await this.ignored.provide(async () => {
            await dependencies.install();
            const ranSetup = await this.runSetup();
            await dependencies.pointAtWorktree();
            await this.baseline.acceptSetup();
            const provided = [...this.baseline.provided, ...this.submodules.paths];
            return { provided, ranCommands: ranSetup || dependencies.hasInstalled };
        });
    }
    async switchTo(commit) {
        await this.baseline.switchTo(commit);
        const before = this.submodules.state;
        const ignoredInSubmodules = await this.submodules.follow(this.worktree.git);
        if (this.submodules.state === before)
            return;
        await this.ignored.carry(chooseCarried(this.roots, ignoredInSubmodules, this.preparation.config.carry));
        this.ignored.forgetSpares();
    }
    async takeInventory() {
        return this.ignored.takeInventory(await this.unwatched());
    }
    async undo(inventory) {
        await this.baseline.restore();
        await this.ignored.undo(inventory, await this.unwatched(), this.preparation.config.build !== undefined);
    }
    /** The entries in which `git status` would see no change. */
    async unwatched() {
        return [...(await this.baseline.untracked()), ...this.submodules.paths];
    }
    async carry(ignoredInSubmodules, dependencies) {
        const { checkout, config, secrets } = this.preparation;
        const ignored = [...(await ignoredIn(checkout.git)), ...ignoredInSubmodules];
        const wanted = ignored.filter((path) => dependencies.isWorthCarrying(path));
        const carried = chooseCarried(this.roots, wanted, config.carry);
        const notable = await this.ignored.carry(carried);
        for (const path of carried)
            this.baseline.provided.add(path);
        const ours = [...carried, ...notable].filter((path) => !/(^|\/)(node_modules|site-packages)\//.test(path));
        learnSecrets(this.roots.worktree, ours, secrets);
    }
    async relinkTracked() {
        for (const entry of await this.worktree.git.list(['ls-files', '-z', '--stage'])) {
            if (entry.startsWith(file_change/* LINK_MODE */.BG))
                relink(this.roots, entry.slice(entry.indexOf('\t') + 1));
        }
    }
    async runSetup() {
        const { once } = splitSetup(this.preparation.config.setup);
        const failed = await this.daemons.run(once);
        if (failed)
            throw stepError(failed, 'Mend that step of `setup` in .pr-test.yml.');
        return once.length > 0;
    }
}

// EXTERNAL MODULE: ./lib/workspace/worktree.js
var workspace_worktree = __webpack_require__(7860);
;// CONCATENATED MODULE: ./lib/workspace/prepared-worktree.js










const TEARDOWN_LIMIT_MS = 60_000;
/** The one worktree that can run tests. Its users take turns: suites share ports and databases. */
class PreparedWorktree {
    worktree;
    preparation;
    inTurn = (0,p_limit/* default */.A)(1);
    provisions;
    litter;
    servers;
    /** The tree that is built and served, and how that went. */
    staged;
    closed;
    constructor(worktree, preparation) {
        this.worktree = worktree;
        this.preparation = preparation;
        const { progress, shell } = preparation;
        this.provisions = new Provisions(worktree, preparation);
        this.litter = new Litter(worktree.path);
        this.servers = new Background(this.shell, this.provisions.cwd, progress, shell.signal);
    }
    static async open(preparation) {
        const { repository, commit, checkout } = preparation;
        const worktree = await workspace_worktree/* Worktree */.u.add(repository, commit, (0,external_node_path_.basename)(checkout.root));
        const prepared = new PreparedWorktree(worktree, preparation);
        try {
            await prepared.provisions.provide();
        }
        catch (error) {
            await prepared.close();
            throw error;
        }
        return prepared;
    }
    get path() {
        return this.worktree.path;
    }
    /** Its environment points at the worktree wherever the user's points at the checkout. */
    get shell() {
        return this.provisions.shell;
    }
    /** Runs a task on a clean, built tree of the commit, with its servers up. */
    use(commit, task) {
        return this.inTurn(async () => {
            const result = await task(await this.stage(commit));
            this.litter.learn(await this.provisions.baseline.departures());
            return result;
        });
    }
    /**
     * As `use`, for a task that edits. `edited` is a commit of its edits, without what test runs
     * leave behind. Whatever it did to ignored files is undone.
     */
    lend(commit, task) {
        return this.inTurn(async () => {
            await this.stage(commit);
            const inventory = await this.provisions.takeInventory();
            try {
                const result = await this.keepingIndex(task);
                return { result, edited: await this.commitEdits(commit, inventory) };
            }
            finally {
                await this.provisions.undo(inventory);
            }
        });
    }
    /** Runs `teardown` and stops the servers, also after an abort. */
    close() {
        return (this.closed ??= this.inTurn(async () => {
            try {
                await this.tearDown();
            }
            finally {
                await this.servers.stop();
                await this.provisions.daemons.stop();
            }
        }));
    }
    async stage(commit) {
        const tree = await this.preparation.repository.treeOf(commit);
        const { staged } = this;
        if (staged?.tree === tree && (staged.failedStep || !this.servers.hasCrashed)) {
            await this.provisions.baseline.restore(commit);
            return staged.failedStep;
        }
        await this.unstage();
        await this.provisions.switchTo(commit);
        const failedStep = await this.buildAndServe();
        this.staged = { tree, failedStep };
        return failedStep;
    }
    async unstage() {
        this.staged = undefined;
        await this.servers.stop();
    }
    async buildAndServe() {
        const { build, setup } = this.preparation.config;
        const steps = [...(build === undefined ? [] : [build]), ...splitSetup(setup).eachStart];
        if (steps.length === 0)
            return undefined;
        const failedStep = await this.servers.run(steps);
        await this.provisions.baseline.acceptBuild();
        return failedStep;
    }
    /** A fixer may use git, and flags in the index could hide a file from us and from every reset. */
    async keepingIndex(task) {
        const index = await this.worktree.git.text(['rev-parse', '--git-path', 'index']);
        await (0,promises_.cp)(index, `${index}.kept`, { preserveTimestamps: true });
        try {
            return await task();
        }
        finally {
            await this.unstage();
            await (0,promises_.cp)(`${index}.kept`, index, { preserveTimestamps: true });
        }
    }
    async commitEdits(commit, inventory) {
        const { repository } = this.preparation;
        const tracked = await repository.paths(commit);
        const known = new Set([...tracked, ...(0,provision_paths/* foldersAbove */.Zv)(tracked)]);
        const submodules = new Set(this.provisions.submodules.paths);
        const edits = await this.provisions.baseline.edits((path) => inventory.paths.has(path) || (0,provision_paths/* covers */.hU)(submodules, path) || this.litter.includes(path, known));
        const inLfs = await lfsFilesAmong(this.worktree.git, edits.map(({ path }) => path));
        return repository.edit(commit, edits.filter(({ path }) => !inLfs.includes(path)));
    }
    /** Every step gets its turn, whatever became of the one before. */
    async tearDown() {
        const { config, progress } = this.preparation;
        const shell = this.provisions.shell.despiteAbort(TEARDOWN_LIMIT_MS);
        for (const command of config.teardown) {
            const exit = await shell.run(command, { cwd: this.provisions.cwd });
            if (exit.code !== 0)
                progress.warn(`In \`teardown\`, ${describeFailure({ command, exit })}`);
        }
    }
}

// EXTERNAL MODULE: ./lib/workspace/run-folder.js
var run_folder = __webpack_require__(7737);
// EXTERNAL MODULE: ./lib/workspace/scratch.js
var scratch = __webpack_require__(7899);
// EXTERNAL MODULE: ./lib/workspace/secrets.js
var workspace_secrets = __webpack_require__(9068);
// EXTERNAL MODULE: ./lib/formats/config.js
var formats_config = __webpack_require__(8764);
// EXTERNAL MODULE: ./lib/workspace/checkout.js
var workspace_checkout = __webpack_require__(7829);
// EXTERNAL MODULE: ./lib/workspace/project-folder.js
var project_folder = __webpack_require__(6249);
// EXTERNAL MODULE: ./lib/workspace/read-config.js + 2 modules
var read_config = __webpack_require__(4832);
;// CONCATENATED MODULE: ./lib/workflows/session/subject.js







async function openSubject(request, scratch) {
    const { cwd, env, signal, progress, subject, overrides } = request;
    const checkout = await (0,workspace_checkout/* findCheckout */.I8)(cwd, env, signal);
    const { head, base, configOrigin, ...facts } = subject.kind === 'local'
        ? await openLocal(checkout, scratch, subject.base)
        : await openPullRequest(checkout, scratch, subject);
    // A workflow names its folder, and a command is meant for the folder in which it was typed.
    const isExplicit = subject.kind === 'pull_request' || overrides.test_command !== undefined;
    const directory = isExplicit ? checkout.directory : (0,project_folder/* projectFolderOf */.B)(checkout);
    const { config, warnings } = await (0,read_config/* readConfig */.Xg)(configOrigin, directory, overrides);
    for (const warning of warnings)
        progress.warn(warning);
    const files = base ? await facts.repository.changes(base, head) : [];
    const notes = [...warnings];
    if (subject.kind === 'pull_request' &&
        files.some(({ path }) => external_node_path_.posix.basename(path) === formats_config/* CONFIG_FILE */.g2)) {
        notes.push(`This pull request changes \`${formats_config/* CONFIG_FILE */.g2}\`. The base branch's version was used.`);
    }
    const change = { head, base: files.length > 0 ? base : undefined, files };
    return { ...facts, checkout, directory, config, change, notes };
}
async function openLocal(checkout, scratch, baseRef) {
    const headSha = await (0,workspace_checkout/* headOf */.Uo)(checkout);
    const base = await (0,workspace_checkout/* mergeBaseOf */.nM)(checkout, baseRef);
    const repository = await workspace_repository/* Repository */.L.create(scratch, checkout.git, checkout);
    const log = [
        'log',
        '--no-show-signature',
        '--max-count=20',
        '--format=%B',
        `${base ?? headSha}..${headSha}`,
    ];
    const [title = '', ...body] = (await checkout.git.text(log)).split('\n');
    return {
        repository,
        head: await repository.snapshot(checkout),
        base,
        headSha,
        title,
        body: body.join('\n').trim(),
        configOrigin: (0,read_config/* onDisk */.FC)(checkout.root),
    };
}
async function openPullRequest(checkout, scratch, pr) {
    // Borrowing from a partial clone would tell the server that we have objects which we lack.
    const lender = (await (0,workspace_checkout/* isPartialClone */.th)(checkout)) ? undefined : checkout;
    const repository = await workspace_repository/* Repository */.L.create(scratch, checkout.git, lender);
    const fetched = await (0,workspace_remote/* fetchPullRequest */.dA)(repository, pr.remote, pr);
    // A push may have moved the head since the event. Publishing notices either way.
    const base = await repository.git.lookUp([
        'merge-base',
        '--end-of-options',
        pr.headSha,
        fetched.baseTip,
    ]);
    const head = base ? pr.headSha : fetched.head;
    return {
        repository,
        head,
        base: base ?? fetched.mergeBase,
        headSha: head,
        prNumber: pr.number,
        prUrl: pr.url,
        title: pr.title,
        body: pr.body,
        configOrigin: (0,read_config/* atCommit */.nt)(repository, fetched.baseTip),
    };
}

;// CONCATENATED MODULE: ./lib/workflows/session/session.js











/** Runs a workflow in a scratch copy, which is gone afterwards with every process that it started. */
async function withSession(request, workflow) {
    if (process.platform !== 'linux' && process.platform !== 'darwin') {
        throw new user_error/* UserError */.y('PRoctor runs on Linux and macOS.', 'On Windows, run it in WSL.');
    }
    return (0,scratch/* withScratch */.h)(async (scratch) => {
        const ending = new AbortController();
        const signal = AbortSignal.any([request.signal, ending.signal]);
        const opened = [];
        try {
            return await workflow(await session_open({ ...request, signal }, scratch, opened));
        }
        finally {
            // After an error, work that ran beside the failed part may still be under way.
            ending.abort();
            for (const worktree of opened)
                await worktree.close();
        }
    });
}
async function session_open(request, scratch, opened) {
    const { env, signal, subject, modelAccess } = request;
    const remote = subject.kind === 'pull_request' ? subject.remote : undefined;
    const credentials = [modelAccess?.apiKey, remote?.token].filter((value) => value !== undefined);
    const secrets = new workspace_secrets/* Secrets */.S(credentials);
    const { redact } = secrets;
    const progress = redacting(request.progress, redact);
    const openedSubject = await openSubject({ ...request, progress }, scratch);
    const { checkout, repository, config, change, headSha, prNumber } = openedSubject;
    secrets.add((0,environment/* hiddenValues */.R)(env, config.hide_env));
    secrets.addVariables(env);
    const envFor = (pass) => (0,environment/* scrubEnvironment */.v)(env, { hide: config.hide_env, pass, credentials });
    const testEnv = envFor(config.pass_env.tests);
    const runId = request.runId ?? (0,run_folder/* newRunId */.F$)(headSha, prNumber);
    const folder = await run_folder/* RunFolder */.E8.create(checkout.root, runId, redact);
    const isolated = await canIsolate(testEnv);
    const timings = {};
    const timed = async (name, task) => {
        const started = performance.now();
        const result = await task();
        timings[name] = Math.round((timings[name] ?? 0) * 1000 + performance.now() - started) / 1000;
        return result;
    };
    const stage = (name, announcement, task) => {
        progress.step(announcement);
        return timed(name, task);
    };
    const suitesIn = (root) => (0,detect/* detectSuites */.D)(root, openedSubject.directory, config);
    const prepare = async () => {
        const worktree = await PreparedWorktree.open({
            repository,
            checkout,
            commit: change.head,
            directories: suiteDirectories(openedSubject.directory, config),
            detectDirectories: async (root) => (await suitesIn(root)).map(({ directory }) => directory),
            config,
            shell: {
                env: testEnv,
                isolated,
                timeoutMs: config.suite_timeout_seconds * 1000,
                signal,
                redact,
            },
            secrets,
            progress,
            remote,
        });
        opened.push(worktree);
        const suites = await suitesIn(worktree.path);
        const saveLog = (name, text) => folder.writeText(`logs/${name}`, text);
        return {
            worktree,
            tester: new Tester({ repository, worktree, suites, limits: config, redact, saveLog }),
        };
    };
    let workbench;
    return {
        ...openedSubject,
        runId,
        shard: request.shard,
        folder,
        secrets,
        signal,
        progress,
        isolated,
        timings,
        timed,
        stage,
        fixerEnv: Object.fromEntries(Object.entries(envFor(config.pass_env.fixer)).filter(([name]) => !(name in testEnv))),
        workbench: () => (workbench ??= stage('workspace', 'Preparing a scratch copy', prepare)),
        // The SDK is a third of all our code, so it loads only with a key.
        model: modelAccess &&
            new (await Promise.all(/* import() | agent-model */[__webpack_require__.e(959), __webpack_require__.e(514)]).then(__webpack_require__.bind(__webpack_require__, 605))).Model({
                ...modelAccess,
                models: config.models,
                maxCostUsd: config.max_cost_usd,
                redact,
                signal,
                saveTranscript: (name, transcript) => folder.writeJson(`transcripts/${name}.json`, transcript),
            }),
    };
}
function suiteDirectories(directory, { suites }) {
    return [...new Set([directory, ...suites.map(({ folder }) => external_node_path_.posix.join(directory, folder))])];
}
function redacting(progress, redact) {
    const through = (method) => (text) => {
        progress[method](redact(text));
    };
    return { step: through('step'), detail: through('detail'), warn: through('warn') };
}


/***/ }),

/***/ 6249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ projectFolderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _formats_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8764);



const PROJECT_FILES = [
    _formats_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2,
    ...['package.json', 'go.mod', 'Cargo.toml', 'pom.xml', 'build.gradle', 'build.gradle.kts'],
    ...['pyproject.toml', 'setup.py', 'setup.cfg', 'pytest.ini', 'tox.ini', 'requirements.txt'],
    ...['Makefile', 'justfile'],
];
/** The nearest folder that holds a project, from where PRoctor was started up to the root. */
function projectFolderOf({ root, directory }) {
    for (let folder = directory;; folder = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(folder)) {
        if (PROJECT_FILES.some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, name))))
            return folder;
        if (folder === '.')
            return directory;
    }
}


/***/ }),

/***/ 6781:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ii: () => (/* binding */ readNodeProject),
/* harmony export */   SU: () => (/* binding */ hasTestScript),
/* harmony export */   X5: () => (/* binding */ NODE_LOCK_FILES),
/* harmony export */   fK: () => (/* binding */ refuseLinksToCheckout),
/* harmony export */   j$: () => (/* binding */ isInstalled),
/* harmony export */   vq: () => (/* binding */ findNodeProject),
/* harmony export */   xy: () => (/* binding */ staleOutputsOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4006);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2047);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7090);
/* harmony import */ var _file_tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3085);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1881);








const NODE_LOCK_FILES = {
    'pnpm-lock.yaml': 'pnpm',
    'yarn.lock': 'yarn',
    'bun.lock': 'bun',
    'bun.lockb': 'bun',
    'npm-shrinkwrap.json': 'npm',
    'package-lock.json': 'npm',
};
const table = zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J()).catch({});
const globs = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP());
const workspaces = zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([globs, zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ packages: globs }).transform((one) => one.packages)])
    .catch([]);
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().catch(''),
    main: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional(),
    exports: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional(),
    dependencies: table,
    devDependencies: table,
    optionalDependencies: table,
    scripts: table,
    packageManager: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().catch(''),
    workspaces,
});
/** The project whose dependencies code in the directory would import. */
function findNodeProject(root, directory) {
    for (const folder of (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .lineage */ .OZ)(directory)) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, 'package.json')))
            continue;
        const project = readNodeProject(root, workspaceOf(root, folder) ?? folder);
        if (project)
            return project;
    }
    return undefined;
}
function readNodeProject(root, directory) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, directory);
    const manifest = manifestIn(folder);
    if (!manifest)
        return undefined;
    const declared = {
        ...manifest.dependencies,
        ...manifest.devDependencies,
        ...manifest.optionalDependencies,
    };
    if (Object.keys(declared).length === 0 && membersOf(folder).length === 0)
        return undefined;
    const named = Object.values(NODE_LOCK_FILES).find((one) => manifest.packageManager.startsWith(`${one}@`));
    const lockFile = lockFilesIn(folder).find((name) => !named || NODE_LOCK_FILES[name] === named);
    const usual = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pnpm-workspace.yaml')) ? 'pnpm' : 'npm';
    const manager = named ?? NODE_LOCK_FILES[lockFile ?? ''] ?? usual;
    const lock = lockFile && (0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, lockFile))?.replaceAll('\r\n', '\n');
    const fingerprint = lock ?? JSON.stringify(Object.entries(declared).sort());
    return { directory, manager, lockFile, install: installCommand(manager, lock), fingerprint };
}
function hasTestScript(root, directory) {
    return manifestIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, directory))?.scripts.test !== undefined;
}
/** A package with no lock file of its own may live off the `node_modules` of a folder above. */
function isInstalled(root, { directory, lockFile }) {
    return (lockFile ? [directory] : (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .lineage */ .OZ)(directory)).some((folder) => ['node_modules', '.pnp.cjs'].some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, name))));
}
/** A `node_modules` that is a link is not ours to change, so its workspace links cannot be moved. */
function refuseLinksToCheckout(roots, { directory }) {
    const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(directory, 'node_modules');
    const modules = (0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(roots.worktree, path));
    if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(roots.worktree, modules) || !(0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .statsOf */ .LZ)(modules)?.isDirectory())
        return;
    const packages = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(modules).flatMap((name) => name.startsWith('@') ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(modules, name)).map((one) => `${name}/${one}`) : [name]);
    const stray = packages.find((name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(roots.checkout, (0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(modules, name))));
    if (stray === undefined)
        return;
    throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`Tests would import ${stray} from your checkout, and see no fix: ${path} is a link to ${modules}.`, 'Make it a real folder, or set `carry: ["!node_modules"]` to have PRoctor install its own.');
}
/** The workspace's packages that others import as compiled output, which no test script renews. */
function staleOutputsOf(root, { directory }, tracked) {
    const { pretest, test } = manifestIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, directory))?.scripts ?? {};
    if (/\b(build|compile)\b/.test(JSON.stringify([pretest, test])))
        return [];
    const isMember = picomatch__WEBPACK_IMPORTED_MODULE_7__(membersOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, directory)));
    const members = tracked
        .filter((path) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(path) === 'package.json')
        .map((path) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path))
        .filter((folder) => isMember(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(directory, folder) || '.'))
        .map((folder) => ({ folder, ...manifestIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)) }));
    const imported = members.flatMap((one) => Object.keys({ ...one.dependencies, ...one.devDependencies }));
    const isOutput = (path) => (0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .statsOf */ .LZ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))?.isFile() === true && !tracked.includes(path);
    return members
        .filter(({ name = '' }) => imported.includes(name))
        .filter(({ folder, main, exports }) => leavesOf([main, exports]).some((entry) => isOutput(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, entry))))
        .flatMap(({ name }) => name ?? []);
}
function leavesOf(value) {
    if (typeof value === 'string')
        return [value];
    return Object.values(value ?? {}).flatMap(leavesOf);
}
function installCommand(manager, lock) {
    if (manager === 'npm') {
        const verb = lock === undefined ? 'install --no-package-lock' : 'ci';
        return `npm ${verb} --include=dev --no-audit --no-fund`;
    }
    // pnpm links files from its store by default, where a write in the worktree would reach them.
    const copies = manager === 'pnpm' ? ' --package-import-method=clone-or-copy' : '';
    if (lock === undefined)
        return `${manager} install${copies}`;
    const isYarnBerry = manager === 'yarn' && /^__metadata:/m.test(lock);
    return `${manager} install ${isYarnBerry ? '--immutable' : '--frozen-lockfile'}${copies}`;
}
function workspaceOf(root, member) {
    if (lockFilesIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, member)).length > 0)
        return undefined;
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .lineage */ .OZ)(member)
        .slice(1)
        .find((folder) => picomatch__WEBPACK_IMPORTED_MODULE_7__(membersOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)))(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(folder, member)));
}
function membersOf(folder) {
    const pnpm = workspaces.parse(dataIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pnpm-workspace.yaml')));
    return [...(manifestIn(folder)?.workspaces ?? []), ...pnpm]
        .filter((glob) => glob !== '' && !glob.startsWith('!'))
        .map((glob) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutSlash */ .mW)(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(glob)));
}
function lockFilesIn(folder) {
    return Object.keys(NODE_LOCK_FILES).filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
}
function manifestIn(folder) {
    return manifestSchema.safeParse(dataIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'package.json'))).data;
}
/** JSON or YAML. A broken file is left for the package manager to complain of. */
function dataIn(file) {
    const text = (0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(file) ?? '';
    try {
        return file.endsWith('.json') ? JSON.parse(text) : (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .Tp)(text).toJS();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 1881:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Nl: () => (/* binding */ topmost),
/* harmony export */   OZ: () => (/* binding */ lineage),
/* harmony export */   UA: () => (/* binding */ counterpart),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   mW: () => (/* binding */ withoutSlash)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);

function isInside(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path);
    return way !== '..' && !way.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_0__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(way);
}
/** The worktree's counterpart of a path in the checkout. Any other path stays as it is. */
function counterpart({ checkout, worktree }, path) {
    const moves = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path) && isInside(checkout, path) && !isInside(worktree, path);
    return moves ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(worktree, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(checkout, path)) : path;
}
/** A relative path and the folders above it, nearest first, ending in `.`. */
function lineage(path) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    return parent === path ? [path] : [path, ...lineage(parent)];
}
/** Whether the set holds the path or a folder above it. */
function covers(paths, path) {
    return lineage(path).some((one) => paths.has(one));
}
/** Git marks the folders in its listings with a slash. */
function withoutSlash(path) {
    return path.replace(/\/$/, '');
}
/** Without the paths that lie below another of them. */
function topmost(paths) {
    const all = new Set(paths);
    return [...all].filter((path) => !covers(all, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
}
function foldersAbove(paths) {
    return new Set([...paths].flatMap((path) => lineage(path).slice(1)));
}


/***/ }),

/***/ 5415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cq: () => (/* binding */ readPythonProject),
/* harmony export */   HS: () => (/* binding */ findVenv),
/* harmony export */   d4: () => (/* binding */ findPythonProject),
/* harmony export */   tK: () => (/* binding */ normalName)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var shell_quote__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6591);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3292);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2047);
/* harmony import */ var _file_tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3085);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1881);







const PYTHON_LOCK_FILES = {
    'uv.lock': 'uv',
    'poetry.lock': 'poetry',
    'pdm.lock': 'pdm',
    'Pipfile.lock': 'pipenv',
};
const REQUIREMENTS_FILE = /^((dev|tests?)[-_])?requirements([-_.](dev|tests?|testing))?\.txt$/;
const FOR_TESTS = ['dev', 'test', 'tests', 'testing'];
/** A dependency group may also hold tables, which include other groups. */
const requirements = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J())
    .catch([])
    .transform((items) => items.filter((item) => typeof item === 'string'));
const groups = zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), requirements).catch({});
/** Poetry's own tables give versions in a way that pip cannot read, so only the names are kept. */
const poetryNames = zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J())
    .catch({})
    .transform((table) => Object.keys(table).filter((name) => name !== 'python' && isFromRegistry(table[name])));
const poetrySchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    'package-mode': zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().catch(true),
    dependencies: poetryNames,
    'dev-dependencies': poetryNames,
    group: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ dependencies: poetryNames })).catch({}),
});
const pyprojectSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    'build-system': zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional(),
    'dependency-groups': groups,
    project: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ dependencies: requirements, 'optional-dependencies': groups })
        .catch({ dependencies: [], 'optional-dependencies': {} }),
    tool: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ poetry: poetrySchema }).catch({ poetry: poetrySchema.parse({}) }),
});
/** A workspace has one lock file, at its root. */
function findPythonProject(root, directory) {
    const projects = (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .lineage */ .OZ)(directory).flatMap((folder) => readPythonProject(root, folder) ?? []);
    return projects.find(({ manager }) => manager !== 'pip') ?? projects[0];
}
function readPythonProject(root, directory) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, directory);
    const names = (0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .statsOf */ .LZ)(folder)?.isDirectory() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort() : [];
    const files = names.filter((name) => REQUIREMENTS_FILE.test(name));
    const lockFile = Object.keys(PYTHON_LOCK_FILES).find((name) => names.includes(name));
    const isPackage = names.includes('setup.py');
    if (!lockFile && !isPackage && !names.includes('pyproject.toml') && files.length === 0)
        return undefined;
    const read = (name) => (0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))?.replaceAll('\r\n', '\n') ?? '';
    const pyproject = readPyproject(read('pyproject.toml'));
    const { dependencies, extras, forTests } = declaredIn(pyproject);
    const listed = (name) => read(name).split('\n');
    const isBuilt = isPackage || (pyproject['build-system'] && pyproject.tool.poetry['package-mode']);
    const pipArguments = [
        ...files.flatMap((name) => ['-r', name]),
        ...(isBuilt ? ['-e', '.'] : dependencies),
        ...new Set([...forTests, 'pytest']),
    ];
    const installWithPip = (0,shell_quote__WEBPACK_IMPORTED_MODULE_2__.quote)(['python', '-m', 'pip', 'install', ...pipArguments]);
    const manager = PYTHON_LOCK_FILES[lockFile ?? ''] ?? 'pip';
    const declared = [...dependencies, ...forTests, ...files.flatMap(listed)];
    return {
        directory,
        manager,
        install: manager === 'pip' ? installWithPip : lockedInstall(manager, extras),
        installWithPip,
        needs: [
            ...namesOf([...dependencies, ...listed('requirements.txt')]),
            ...namesOf(declared).filter((name) => name.startsWith('pytest')),
        ],
        fingerprint: lockFile
            ? read(lockFile)
            : declared.filter((line) => /^[\w-]/.test(line)).join('\n'),
    };
}
/** The virtual environment that lies in the directory, or nearest above it. */
function findVenv(root, directory) {
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .lineage */ .OZ)(directory)
        .flatMap((folder) => ['.venv', 'venv', 'env', '.env'].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, name)))
        .find((venv) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(venv, 'pyvenv.cfg')));
}
function normalName(distribution) {
    return distribution.toLowerCase().replace(/[-_.]+/g, '-');
}
function declaredIn(pyproject) {
    const { dependencies, 'optional-dependencies': optional } = pyproject.project;
    const { poetry } = pyproject.tool;
    const grouped = FOR_TESTS.flatMap((name) => [
        ...(pyproject['dependency-groups'][name] ?? []),
        ...(optional[name] ?? []),
        ...(poetry.group[name]?.dependencies ?? []),
    ]);
    return {
        dependencies: [...dependencies, ...poetry.dependencies],
        extras: FOR_TESTS.filter((name) => name in optional),
        forTests: [...grouped, ...poetry['dev-dependencies']],
    };
}
/** A path, an address or another source must not be looked up by its name alone. */
function isFromRegistry(constraint) {
    const plain = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({ version: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), extras: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional() });
    return plain.or(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()).safeParse(constraint).success;
}
/** Each installs into the project's `.venv`, and never into an environment of the user's. */
function lockedInstall(manager, extras) {
    const each = (flag) => extras.map((name) => ` ${flag} ${name}`).join('');
    const commands = {
        uv: `UV_PROJECT_ENVIRONMENT=.venv uv sync --frozen --inexact --all-packages --link-mode=copy --compile-bytecode${each('--extra')}`,
        poetry: `POETRY_VIRTUALENVS_CREATE=true POETRY_VIRTUALENVS_IN_PROJECT=true poetry install --no-interaction${each('--extras')}`,
        pdm: 'PDM_IGNORE_SAVED_PYTHON=1 PDM_VENV_IN_PROJECT=1 pdm sync',
        pipenv: 'PIPENV_VENV_IN_PROJECT=1 pipenv sync --dev',
    };
    return `env -u VIRTUAL_ENV -u CONDA_PREFIX ${commands[manager]}`;
}
/** Options, paths and addresses name nothing, and one with a marker may not be meant for here. */
function namesOf(lines) {
    return lines
        .filter((line) => !line.includes(';'))
        .flatMap((line) => /^\s*([a-z\d][\w.-]*)\s*($|[[(<>=!~@#\\])/i.exec(line)?.[1] ?? [])
        .filter((name) => !/\.(whl|zip|gz)$/.test(name))
        .map(normalName);
}
function readPyproject(text) {
    try {
        return pyprojectSchema.parse((0,smol_toml__WEBPACK_IMPORTED_MODULE_3__/* .parse */ .qg)(text));
    }
    catch {
        return pyprojectSchema.parse({}); // The installer or the test runner will say what is wrong.
    }
}


/***/ })

};
