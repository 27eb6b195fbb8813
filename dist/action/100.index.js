export const id = 100;
export const ids = [100];
export const modules = {

/***/ 256:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  changeOnPullRequest: () => (/* binding */ changeOnPullRequest)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
;// CONCATENATED MODULE: ./lib/formats/audit.js

/** P0: a pass cannot be trusted. P1: the check is partial. P2: housekeeping. */
const RULES = {
    T1: { severity: 'critical', priority: 'P0', title: 'mocks what it tests' },
    T2: { severity: 'high', priority: 'P1', title: 'checks a call, and not what came of it' },
    T3: { severity: 'critical', priority: 'P1', title: 'mocks the boundary that it should cross' },
    'T3+': { severity: 'critical', priority: 'P0', title: 'feeds a step hand-made data' },
    T4: { severity: 'medium', priority: 'P2', title: 'does not run' },
};
/** Below this, in per cent, a partial check is reason enough for a rewrite. */
const MIN_EFFECTIVENESS = 95;
const audit_text = schemas/* string */.YjP().trim().min(1);
const classificationSchema = schemas/* object */.Ikc({
    files: schemas/* array */.YOg(schemas/* object */.Ikc({
        file: audit_text,
        category: schemas/* enum */.k5n(['unit', 'integration', 'e2e']),
        reason: audit_text.describe('A few words.'),
    })),
});
/** T4 is missing, as code finds it. */
const detectionSchema = schemas/* object */.Ikc({
    violations: schemas/* array */.YOg(schemas/* object */.Ikc({
        rule: schemas/* enum */.k5n(['T1', 'T2', 'T3', 'T3+']),
        line: schemas/* int */.Whr().describe('Of the mock, the assertion or the hand-made data.'),
        last_line: schemas/* int */.Whr().describe('The last line that depends on it. For T2, the same line.'),
        issue: audit_text.describe('What could break with this test still passing.'),
        fix: audit_text.describe('What the test should do instead.'),
    }))
        .max(50),
});
function violationOf(found) {
    const { rule, ...rest } = found;
    return { rule, severity: RULES[rule].severity, priority: RULES[rule].priority, ...rest };
}
/** Priority decides, not severity. `REWRITE_REQUIRED` is true when there is any such file. */
function filesToRewrite(files) {
    const isWeak = files.some(({ effectiveness }) => effectiveness < MIN_EFFECTIVENESS);
    return files.filter(({ violations }) => violations.some(({ priority }) => priority === 'P0' || (priority === 'P1' && isWeak)));
}
/** `logic` holds the numbers of the lines that are test logic. Rounded down, to a tenth. */
function effectivenessOf(logic, violations) {
    const sound = logic.filter((at) => violations.every(({ line, last_line }) => at < line || at > last_line));
    return logic.length === 0 ? 100 : Math.floor((1000 * sound.length) / logic.length) / 10;
}

// EXTERNAL MODULE: ./lib/formats/outcome.js
var formats_outcome = __webpack_require__(7000);
;// CONCATENATED MODULE: ./lib/formats/change-result.js

const PHASES = ['review', 'audit', 'test', 'validation'];
function needsAttention({ status }) {
    return status === 'attention' || status === 'paused';
}
function isCured({ outcome }) {
    return (0,formats_outcome/* isAccepted */.oB)(outcome);
}

// EXTERNAL MODULE: ./lib/formats/review.js
var formats_review = __webpack_require__(9330);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/report/markdown.js
var markdown = __webpack_require__(3021);
;// CONCATENATED MODULE: ./lib/report/change-words.js




const PHASE_TITLES = {
    review: 'Phase 1 (code review)',
    audit: 'Phase 2 (test audit)',
    test: 'Phase 3 (tests)',
    validation: 'Phase 4 (fix validation)',
};
const ENDINGS = {
    success: 'Success',
    requires_attention: 'Requires Attention',
};
/** What came of each phase, in a few words. */
function phaseSummaries({ phases }) {
    return {
        review: reviewSummary(phases.review),
        audit: auditSummary(phases.audit),
        test: testSummary(phases.test),
        validation: validationSummary(phases.validation),
    };
}
function auditSummary(phase) {
    const { status, files, unaudited, rewrites, remaining, rounds } = phase;
    if (status === 'skipped')
        return 'skipped, no related test';
    const rewritten = new Set(rewrites.filter(isRewritten).map(({ file }) => file)).size;
    const noted = files
        .filter(({ file }) => !remaining.includes(file))
        .flatMap((one) => one.violations);
    const gaps = (0,formats_review/* gapsIn */.vY)({ unreviewed: unaudited }).length;
    const wasTried = rewrites.some(({ outcome }) => !['no_fixer', 'not_hollow'].includes(outcome));
    return (0,markdown/* joined */.oR)(', ', [
        `${(0,formats_text/* counted */.hS)(files.length, 'file')} audited`,
        rewritten > 0 && `${rewritten} rewritten`,
        remaining.length > 0 && `${remaining.length} left to rewrite${after(wasTried ? rounds : 0)}`,
        noted.length > 0 && `${(0,formats_text/* counted */.hS)(noted.length, 'violation')} noted`,
        gaps > 0 && `${gaps} not audited`,
    ]);
}
function isRewritten({ outcome }) {
    return outcome === 'test_updated';
}
/** The proof of an accepted rewrite. */
function gainOf({ mutations }) {
    const gained = mutations.filter((one) => one.caught_after === true && !one.caught_before);
    const caught = `It catches ${(0,formats_text/* counted */.hS)(gained.length, 'mutation')} that the old test missed`;
    return `${caught}, such as ${gained.slice(0, 1).map(mutationWords).join('')}.`;
}
function mutationWords({ file, line, after }) {
    return `\`${after}\` at ${file}:${line}`;
}
function reviewSummary({ status, findings, fixes, unreviewed }) {
    if (status === 'skipped')
        return 'skipped';
    const gaps = (0,formats_review/* gapsIn */.vY)({ unreviewed }).length;
    return (0,markdown/* joined */.oR)(', ', [
        (0,formats_text/* counted */.hS)(findings.length, 'finding'),
        fixes.length > 0 && `${fixes.filter(formats_review/* isFixed */.zZ).length} of ${fixes.length} critical fixed`,
        gaps > 0 && `${(0,formats_text/* counted */.hS)(gaps, 'file')} not reviewed`,
    ]);
}
function testSummary({ tests, failures, code_bugs: bugs, rounds }) {
    if (!tests.tested)
        return `not tested (${tests.reason})`;
    const found = failures.length + bugs;
    const fixed = failures.filter(isCured).length;
    return (0,markdown/* joined */.oR)(', ', [
        found > 0
            ? `${(0,formats_text/* counted */.hS)(found, 'failure')} found`
            : `${tests.summary.pass}/${tests.summary.total} passed`,
        fixed > 0 && `${(0,formats_text/* counted */.hS)(fixed, 'test issue')} fixed`,
        bugs > 0 && `${(0,formats_text/* counted */.hS)(bugs, 'code bug')} sent to phase 4`,
        escalated(failures.length - fixed, rounds),
    ]);
}
function validationSummary(phase) {
    const { status, bugs, checklist, check_failed: failed, rounds } = phase;
    if (status === 'skipped')
        return 'skipped, no code bug';
    const fixed = bugs.filter(isCured).length;
    const lowest = ['low', 'medium', 'high'].find((level) => bugs.some(({ validation }) => validation?.confidence === level));
    return (0,markdown/* joined */.oR)(', ', [
        `${fixed} of ${bugs.length} fixed`,
        lowest && `confidence ${lowest}`,
        escalated(bugs.length - fixed, rounds),
        failed
            ? 'the manual check failed'
            : checklist.length > 0 && `${(0,formats_text/* counted */.hS)(checklist.length, 'manual check')} left for you`,
    ]);
}
function escalated(count, rounds) {
    return count > 0 && `${count} escalated${after(rounds)}`;
}
function after(rounds) {
    return rounds > 0 ? ` after ${(0,formats_text/* counted */.hS)(rounds, 'round')}` : '';
}

// EXTERNAL MODULE: ./lib/report/review-words.js
var review_words = __webpack_require__(9536);
// EXTERNAL MODULE: ./lib/report/verdict.js
var verdict = __webpack_require__(975);
// EXTERNAL MODULE: ./lib/review/scope.js
var scope = __webpack_require__(1740);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./lib/agent/tools/tree.js
var tools_tree = __webpack_require__(1349);
// EXTERNAL MODULE: ./lib/review/batches.js
var review_batches = __webpack_require__(9404);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/proof/syntax/expressions.js
var expressions = __webpack_require__(2775);
// EXTERNAL MODULE: ./lib/proof/syntax/source-file.js + 7 modules
var source_file = __webpack_require__(1536);
// EXTERNAL MODULE: ./lib/runners/file-roles.js
var file_roles = __webpack_require__(6577);
;// CONCATENATED MODULE: ./lib/review/related-tests.js




const TEST_AFFIX = /^test[_-]|[._-](test|spec)$|(Tests?|IT)$/;
/** The test files among `files`, and those that test one of the others. */
async function relatedTests(repository, commit, files) {
    const paths = await repository.paths(commit);
    const scope = new Set(files);
    const sources = paths.filter((path) => (0,file_roles/* roleOf */.k)(path) === 'source' && (0,source_file/* languageOf */.eX)(path));
    const changed = sources.filter((path) => scope.has(path));
    const mentioning = await filesMentioning(repository, commit, changed.map(nameOfModule));
    const related = [];
    for (const file of paths.filter((path) => (0,file_roles/* roleOf */.k)(path) === 'test')) {
        const isNear = changed.some((source) => isNamedAfter(file, source) || sharesPackage(file, source));
        if (!scope.has(file) && !mentioning.has(file) && !isNear)
            continue;
        const subjects = subjectsOf(file, (await repository.read(commit, file)) ?? Buffer.alloc(0), sources);
        if (scope.has(file) || subjects.some((subject) => scope.has(subject)))
            related.push({ file, subjects });
    }
    return related;
}
/** What a test file imports, and what it is named after unless it imports a namesake. */
function subjectsOf(path, content, sources) {
    const file = source_file/* SourceFile */.sC.of({ path, content });
    const { exact, tails } = file ? modulesOf(file) : { exact: [], tails: [] };
    const candidates = sources.filter((source) => (0,source_file/* languageOf */.eX)(source) === file?.language);
    const imported = candidates.filter((source) => {
        const module = `/${modulePath(source)}`;
        return exact.includes(module) || tails.some((tail) => module.endsWith(tail));
    });
    const hasNamesake = imported.some((source) => isNamedAfter(path, source));
    const named = hasNamesake ? [] : candidates.filter((source) => isNamedAfter(path, source));
    const beside = named.filter((source) => external_node_path_.posix.dirname(source) === external_node_path_.posix.dirname(path));
    const samePackage = candidates.filter((source) => sharesPackage(path, source));
    return [...new Set([...(beside.length > 0 ? beside : named), ...imported, ...samePackage])];
}
/** A relative path names one file. A package or an alias names the end of a path. */
function modulesOf(file) {
    const strings = file.ofKind('string').flatMap((node) => (0,expressions/* stringOf */.Je)(node) ?? []);
    const isRelative = (name) => /^\.\.?(\/|$)/.test(name);
    const exact = strings
        .filter(isRelative)
        .map((name) => modulePath(external_node_path_.posix.join('/', external_node_path_.posix.dirname(file.path), name)));
    const named = file.imports.flatMap(({ module, member, name }) => [
        module,
        `${module}.${member ?? name}`,
    ]);
    // The table of imports keeps only the first part of Python's `import shop.cart`.
    const dotted = file.ofKind('import').flatMap(({ text }) => text.match(/\w+(\.\w+)+$/g) ?? []);
    const tails = [...named, ...dotted]
        .filter((name) => !name.startsWith('./') && !name.startsWith('../'))
        .map((name) => (name.includes('/') ? modulePath(name) : name.replaceAll('.', '/')))
        .map((name) => name.replace(/^[@~#]?\/*/, '/'));
    return { exact, tails };
}
function modulePath(path) {
    return path
        .replace(/\.([cm]?[jt]sx?|py|go|rs|java)$/, '')
        .replace(/\/(index|__init__|mod)?$/, '');
}
function nameOfModule(path) {
    return external_node_path_.posix.basename(modulePath(path));
}
function isNamedAfter(test, source) {
    return external_node_path_.posix.parse(test).name.replace(TEST_AFFIX, '') === nameOfModule(source);
}
/** Go's tests import nothing of their own package. */
function sharesPackage(test, source) {
    const bothGo = test.endsWith('.go') && source.endsWith('.go');
    return bothGo && external_node_path_.posix.dirname(test) === external_node_path_.posix.dirname(source);
}
/** Spares parsing every test of a large repository. */
async function filesMentioning({ git }, commit, words) {
    if (words.length === 0)
        return new Set();
    const { stdout } = await git.attempt(['grep', '-lzIF', '-f', '-', commit], words.join('\n'));
    return new Set(String(stdout)
        .split('\0')
        .map((entry) => entry.slice(commit.length + 1)));
}

// EXTERNAL MODULE: ./lib/agent/tools/lines.js
var tools_lines = __webpack_require__(3758);
// EXTERNAL MODULE: ./lib/agent/tools/reading.js
var reading = __webpack_require__(2378);
// EXTERNAL MODULE: ./lib/proof/gate/test-code.js
var test_code = __webpack_require__(9538);
// EXTERNAL MODULE: ./lib/proof/gate/wording.js
var wording = __webpack_require__(8588);
;// CONCATENATED MODULE: ./lib/proof/mutation/test-lines.js




const BLANK_OR_COMMENT = /^\s*($|\/\/|\/?\*|#(?!\[))/;
/** The first and the last, counted from 1. */
function linesOfUnit({ file, node }) {
    const first = file.lineOf(node);
    return [first, first + node.text.trimEnd().split('\n').length - 1];
}
/** The lines of code within tests, or within the file where its tests cannot be told apart. */
function logicLinesOf(version) {
    const tests = (0,test_code/* testCodeOf */.pq)(version)?.units.filter(({ kind }) => kind === 'test') ?? [];
    const ranges = tests.length > 0 ? tests.map(linesOfUnit) : [[1, Infinity]];
    return (0,source_file/* textOf */.b6)(version.content)
        .split('\n')
        .flatMap((text, index) => (BLANK_OR_COMMENT.test(text) ? [] : [index + 1]))
        .filter((line) => ranges.some(([first, last]) => line >= first && line <= last));
}
/** T4: the tests that are switched off, or that switch the others off. */
function switchedOffIn(version) {
    return ((0,test_code/* testCodeOf */.pq)(version)?.units ?? []).flatMap(({ file, marks }) => marks
        .filter(({ kind }) => kind === 'skip' || kind === 'focus')
        .map((mark) => {
        const line = file.lineOf(mark.node);
        const effect = mark.kind === 'focus' ? 'keeps the other tests' : 'keeps a test';
        const issue = `${(0,wording/* quote */.h)(mark.node)} ${effect} from running.`;
        const fix = 'Take the mark off, or delete the test.';
        const found = violationOf({ rule: 'T4', line, last_line: line, issue, fix });
        return { ...found, severity: severityOf(mark) };
    }));
}
function severityOf({ kind, node }) {
    if (kind === 'focus')
        return 'high';
    return /^[\w.]*\btodo\b/.test(node.code) ? 'low' : 'medium';
}

;// CONCATENATED MODULE: ./lib/review/test-auditor.js





const HEAD_LIMIT = 3000;
const SUBJECTS_LIMIT = 30_000;
const MAX_SUBJECTS_SHOWN = 5;
const CLASSIFIER_PROMPT = `\
Say what kind of test each file holds, from its path and its text.
- unit: one module on its own. It may fairly replace the modules and services around it.
- integration: modules together, or code with a real database, file system, process or network.
- e2e: the whole product, as a user drives it.
Go by what the file sets out to be, not by what it has mocked.`;
const DETECTOR_PROMPT = `\
You look for tests that would go on passing if the code that they are named for were broken.
- T1: the thing under test is itself mocked, stubbed or copied into the test, so its real code \
does not run. To mock its dependencies in a unit test is fine.
- T2: the test checks that a call was made, and nothing about its arguments, result or effect.
- T3: an integration or e2e test mocks the very boundary that it is meant to cross.
- T3+: an integration or e2e test feeds a step hand-made data, where the previous step's real \
output should go.
Skipped tests, missing cases and style are not your subject. Code will try each violation that \
you report by breaking the source on purpose. When the tests are sound, report none.`;
/** Asks the fast model. A file that it leaves out counts as a unit test. */
async function classifyTests(model, tree, files) {
    const role = {
        name: 'test classifier',
        tier: 'fast',
        prompt: CLASSIFIER_PROMPT,
        tools: [],
        result: classificationSchema,
        maxSteps: 3,
    };
    const ending = await model.converse(role, {
        id: 'audit',
        material: await filesAsMaterial(tree, files, HEAD_LIMIT, model.redact),
        instruction: 'Classify each file above.',
    });
    const answers = ending.kind === 'finished' ? ending.result.files : [];
    const reason = ending.kind === 'finished' ? 'It was not classified.' : ending.detail;
    return files.map((file) => answers.find((one) => one.file === file) ?? { file, category: 'unit', reason });
}
/** The model finds T1 to T3+. Code finds T4, and works out the rest. */
async function detectViolations(model, tree, { file, category, subjects }) {
    const lines = await (0,tools_lines/* linesOf */.Dx)(tree, file, model.redact);
    if (!lines)
        return { file, reason: 'not_text', detail: 'It is not a text file of at most 4 MiB.' };
    if ((0,tools_lines/* numbered */.jN)(lines).length > review_batches/* MAX_BATCH_LENGTH */.fs) {
        return {
            file,
            reason: 'too_large',
            detail: `It has more than ${review_batches/* MAX_BATCH_LENGTH */.fs} characters.`,
        };
    }
    const ending = await model.converse(detectorRole(tree, lines.length), {
        id: 'audit',
        material: await testMaterial(tree, { file, subjects }, model.redact),
        instruction: `Audit the test file, the first above. Its kind: ${category}.`,
    });
    if (ending.kind === 'stopped') {
        const reason = ending.reason === 'over_budget' ? 'over_budget' : 'model_error';
        return { file, reason, detail: ending.detail };
    }
    const version = { path: file, content: (await tree.readText(file)).content };
    const reported = ending.result.violations.map((found) => violationOf({ ...found, last_line: found.rule === 'T2' ? found.line : found.last_line }));
    const violations = [...reported, ...switchedOffIn(version)].sort((a, b) => a.line - b.line);
    const effectiveness = effectivenessOf(logicLinesOf(version), violations);
    return { file, category, subjects, violations, effectiveness };
}
/** A test file, and then the code that it tests. */
async function testMaterial(tree, { file, subjects }, redact) {
    const shown = subjects.slice(0, MAX_SUBJECTS_SHOWN);
    return [
        ...(await filesAsMaterial(tree, [file], review_batches/* MAX_BATCH_LENGTH */.fs, redact)),
        ...(await filesAsMaterial(tree, shown, Math.floor(SUBJECTS_LIMIT / shown.length), redact)),
    ];
}
function detectorRole(tree, length) {
    return {
        name: 'test auditor',
        tier: 'standard',
        prompt: DETECTOR_PROMPT,
        tools: (0,reading/* readingTools */.W)(tree),
        result: detectionSchema,
        maxSteps: 8,
        objectTo: ({ violations }) => violations.every(({ line, last_line: last }) => line >= 1 && line <= last && last <= length)
            ? undefined
            : `Each violation needs 1 <= line <= last_line <= ${length}, in the test file.`,
    };
}
async function filesAsMaterial(tree, files, limit, redact) {
    const material = [];
    for (const file of files) {
        const text = (0,tools_lines/* numbered */.jN)((await (0,tools_lines/* linesOf */.Dx)(tree, file, redact)) ?? []);
        material.push({ name: `file ${file}`, text, limit });
    }
    return material;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./lib/formats/run.js
var run = __webpack_require__(4557);
// EXTERNAL MODULE: ./lib/proof/change-map.js
var change_map = __webpack_require__(1927);
// EXTERNAL MODULE: ./lib/workflows/review/engine.js + 4 modules
var review_engine = __webpack_require__(9041);
;// CONCATENATED MODULE: ./lib/workflows/change/work.js




async function work_beginWork(session, { scope, env, withheld }) {
    const { model, repository, change, title, body } = session;
    if (!model)
        throw (0,review_engine/* noKey */.N)();
    // On the default branch there is no base, but the scope still has commits to look back over.
    const since = change.base ?? scope.since;
    const { hunks } = (0,change_map/* mapChange */.R)(await repository.changes(since, change.head), undefined);
    const intent = { title, body, diff: await repository.diff(since, change.head), hunks };
    const engine = new review_engine/* ReviewEngine */.T({ ...session, model: model.labelled('review') }, env, 'deep');
    return { session: { ...session, model }, engine, scope, intent, withheld };
}
/** The same work, with its model calls counted as this phase's. */
function work_during(phase, work) {
    return { ...work, session: { ...work.session, model: work.session.model.labelled(phase) } };
}
/** Secrets go before YAML folds and indents them, after which they could not be found. */
function writeLog(work, name, value) {
    return work.session.folder.writeText(`logs/${name}.yaml`, (0,dist/* stringify */.As)(work_redacted(work, value)));
}
function work_redacted({ session }, value) {
    const text = JSON.stringify(value, (_key, field) => typeof field === 'string' ? session.secrets.redact(field) : field);
    return JSON.parse(text);
}
function work_logsOf({ session }) {
    return `${(0,run/* runPath */.t0)(session.runId)}logs/`;
}

;// CONCATENATED MODULE: ./lib/workflows/change/audit-analysis.js







/** Finds the tests that relate to the change, classifies them, and looks for violations. */
async function audit_analysis_analyseTests(work) {
    const { repository, model, config, progress } = work.session;
    const commit = work.engine.tip;
    const related = await relatedTests(repository, commit, work.scope.files);
    if (related.length === 0)
        return { commit, files: [], unaudited: [] };
    progress.step(`Auditing ${(0,formats_text/* counted */.hS)(related.length, 'related test file')}`);
    const paths = related.map(({ file }) => file);
    const batches = Array.from({ length: Math.ceil(paths.length / review_batches/* MAX_BATCH_FILES */.eN) }, (_, index) => paths.slice(index * review_batches/* MAX_BATCH_FILES */.eN, (index + 1) * review_batches/* MAX_BATCH_FILES */.eN));
    const tree = new tools_tree/* Tree */.P(repository, commit);
    const classes = (await (0,p_limit/* default */.A)(config.concurrency).map(batches, (batch) => classifyTests(model, tree, batch))).flat();
    const classified = related.map((test, at) => ({
        category: 'unit',
        ...classes[at],
        ...test,
    }));
    await writeLog(work, 'test-classification', { files: classified });
    const analysis = await detect(work, commit, classified);
    await writeLog(work, 'mock-detection', analysis);
    return analysis;
}
/** Looks again at the test files that patches have changed since. */
async function refreshed(work, analysis) {
    const commit = work.engine.tip;
    const changed = new Set(await work.session.repository.changedPaths(analysis.commit, commit));
    const again = await detect(work, commit, analysis.files.filter(({ file }) => changed.has(file)));
    return {
        commit,
        files: analysis.files.flatMap((old) => changed.has(old.file) ? again.files.filter(({ file }) => file === old.file) : old),
        unaudited: [...analysis.unaudited, ...again.unaudited],
    };
}
async function detect({ session: { repository, model, config } }, commit, tests) {
    const tree = new tools_tree/* Tree */.P(repository, commit);
    const results = await (0,p_limit/* default */.A)(config.concurrency).map(tests, (test) => detectViolations(model, tree, test));
    return {
        commit,
        files: results.filter((result) => 'violations' in result),
        unaudited: results.filter((result) => 'reason' in result),
    };
}

// EXTERNAL MODULE: ./lib/proof/crashes.js
var crashes = __webpack_require__(8105);
// EXTERNAL MODULE: ./lib/proof/diagnosis/pieces.js
var diagnosis_pieces = __webpack_require__(3881);
// EXTERNAL MODULE: ./lib/proof/gate/reported-cases.js
var reported_cases = __webpack_require__(706);
;// CONCATENATED MODULE: ./lib/proof/mutation/mutations.js

/** Each costs two test runs for a rewrite. */
const MAX_MUTATIONS = 6;
const OPPOSITES = new Map(['+ -', '* /', '+= -=', '< >=', '> <=', '== !=', '=== !==', '&& ||', 'and or']
    .concat('true false', 'True False')
    .flatMap((pair) => {
    const [one = '', other = ''] = pair.split(' ');
    return [
        [one, other],
        [other, one],
    ];
}));
/** The first that applies is taken. Those that any test of the result would notice come first. */
const MUTATORS = [
    ({ parent, children, text, kind }) => {
        const isOperator = parent?.kind === 'binary' || parent?.kind === 'assignment';
        return kind === 'literal' || (isOperator && !kind && children.length === 0)
            ? OPPOSITES.get(text)
            : undefined;
    },
    ({ kind, text }) => (kind === 'unary' ? /^(?:!|not\b)\s*([^]+)/.exec(text)?.[1] : undefined),
    ({ kind, text }) => kind === 'literal' && /^\d+(\.\d+)?$/.test(text)
        ? text.replace(/^\d+/, (whole) => String(BigInt(whole) + 1n))
        : undefined,
    ({ kind, text, parent }) => kind === 'string' && parent?.kind !== 'statement' && /^\w*["'`]/.test(text)
        ? text.replace(/^\w*("""|'''|["'`])/, '$&X')
        : undefined,
    (node, { language }) => /^(statement|return|throw)$/.test(node.kind ?? '') &&
        node.ancestors.some(({ kind }) => kind === 'function')
        ? language.disable(node.text)
        : undefined,
];
/** Every mutation of a file, so ordered that each line has one before any has a second. */
function mutationsOf(file) {
    const tests = (0,test_code/* inlineTestsOf */.sd)(file);
    const isCode = (node) => node.kind !== 'import' &&
        node.kind !== 'decorator' &&
        !/^(Type(Annotation|Alias|Def)|Interface)/.test(node.type) &&
        !(node.kind === 'call' && node.text.startsWith('require(')) &&
        !tests.includes(node);
    const nodes = file.root.walk(isCode).filter(isCode);
    const lineEnds = Array.from(file.text.matchAll(/\n|$/g), ({ index }) => index);
    const counts = new Map();
    const taken = new Set();
    return MUTATORS.flatMap((mutate) => nodes.flatMap((node) => {
        const replacement = taken.has(node) ? undefined : mutate(node, file);
        if (replacement === undefined)
            return [];
        taken.add(node);
        const line = lineEnds.findIndex((end) => node.from <= end) + 1;
        const nth = counts.get(line) ?? 0;
        counts.set(line, nth + 1);
        return { nth, mutation: { file, node, line, replacement } };
    }))
        .sort((a, b) => a.nth - b.nth)
        .map(({ mutation }) => mutation);
}
function mutatedText({ file, node, replacement }) {
    return file.text.slice(0, node.from) + replacement + file.text.slice(node.to);
}
/** The mutated line, before and after, for a person. */
function linesAround(mutation) {
    const lineIn = (text) => text.split('\n')[mutation.line - 1]?.trim() ?? '';
    return { before: lineIn(mutation.file.text), after: lineIn(mutatedText(mutation)) };
}
/**
 * A few mutations of the changed lines, those in functions that the tests name first. Where the
 * change is in none of those functions, their own lines get half of the places.
 */
function chooseMutations(all, isChanged, testCode) {
    const words = new Set(testCode.match(/[\w$]+/g));
    const isNamed = ({ file, node }) => node.ancestors.some((outer) => words.has(file.definitions.get(outer) ?? ''));
    const [changed, named] = [all.filter(isChanged), all.filter(isNamed)];
    const both = changed.filter(isNamed);
    const ranked = both.length > 0
        ? [...both, ...changed]
        : [...changed.slice(0, MAX_MUTATIONS / 2), ...named, ...changed];
    return [...new Set(ranked.length > 0 ? ranked : all)].slice(0, MAX_MUTATIONS);
}

;// CONCATENATED MODULE: ./lib/proof/mutation/hollow-tests.js






/** Breaks the code under test on purpose, and sees whether the accused tests notice. */
async function examine(lab, commit, accusation, changes) {
    const { file, subjects, violations } = accusation;
    const content = await lab.repository.read(commit, file);
    const tests = (0,test_code/* testCodeOf */.pq)(content && { path: file, content })?.units.filter(isTest) ?? [];
    const touched = tests.filter((unit) => violations.some((one) => touches(one, unit)));
    // A mock in the set-up alone is a mock for all.
    const accused = touched.length > 0 ? touched : tests;
    const units = tests.filter((unit) => !accused.includes(unit));
    const passing = passingIn(file, (await lab.tester.suite(commit)).cases);
    const keys = new Set(units.flatMap((unit) => (0,reported_cases/* casesOf */.D)(unit, passing)).map(({ key }) => key));
    if (passing.every(({ key }) => keys.has(key))) {
        return { kind: 'untestable', why: 'The runner reports none of these tests as passed.' };
    }
    const code = accused.length > 0 ? accused.map(({ node }) => node.text).join('\n') : content;
    const all = await mutationsIn(lab.repository, commit, subjects);
    const trials = [];
    for (const mutation of chooseMutations(all, changedLineTest(changes), String(code))) {
        const trial = await tryMutation(lab, commit, mutation, passing, keys);
        if (trial)
            trials.push(trial);
    }
    if (trials.length === 0) {
        return { kind: 'untestable', why: 'No code that it tests could be broken to try it.' };
    }
    return trials.every(({ byAccused }) => byAccused)
        ? { kind: 'sound', trials }
        : { kind: 'hollow', file, trials, bystanders: { units, keys } };
}
/** Nothing when the mutant does not even load: any test would "catch" that. */
async function tryMutation({ repository, tester }, commit, mutation, passing, bystanders) {
    const { path } = mutation.file;
    const [mode] = (await repository.git.text(['ls-tree', commit, '--', path])).split(' ');
    const mutant = await repository.edit(commit, [{ path, mode, content: mutatedText(mutation) }]);
    const asked = new Set(passing.map(({ key }) => key));
    const ran = (await tester.rerun(mutant, passing)).cases.filter(({ key, status }) => asked.has(key) && status !== 'skipped');
    const failed = ran.filter(({ status }) => status === 'fail');
    const byAccused = failed.some(({ key }) => !bystanders.has(key));
    return ran.length > 0 ? { mutation, byAccused, byAny: failed.length > 0 } : undefined;
}
/** Some runners name no file, and then any test may be this file's. */
function testsIn(file, cases) {
    return cases.filter((test) => test.kind === 'test' && (test.file ?? file) === file);
}
function passingIn(file, cases) {
    return testsIn(file, cases).filter(({ status }) => status === 'pass');
}
function resultOf({ mutation, byAccused }) {
    const { file, line } = mutation;
    return { file: file.path, line, ...linesAround(mutation), caught_before: byAccused };
}
function isTest({ kind }) {
    return kind === 'test';
}
function touches({ rule, line, last_line }, unit) {
    const [first, last] = linesOfUnit(unit);
    return rule !== 'T4' && line <= last && last_line >= first;
}
async function mutationsIn(repository, commit, paths) {
    const byFile = [];
    for (const path of paths) {
        const content = await repository.read(commit, path);
        const file = content && source_file/* SourceFile */.sC.of({ path, content });
        if (file)
            byFile.push(mutationsOf(file));
    }
    return byFile.flat();
}
function changedLineTest(changes) {
    const byPath = new Map(changes.map((change) => [change.path, change]));
    const known = new Map();
    return ({ file: { path }, line }) => {
        const change = byPath.get(path);
        const pieces = known.get(path) ?? (change ? (0,diagnosis_pieces/* hunksOf */.Hs)(change).flat() : []);
        known.set(path, pieces);
        return pieces.some(({ at, added }) => at === undefined || (line > at && line <= at + added.length));
    };
}

// EXTERNAL MODULE: ./lib/proof/gate/test-pairs.js
var test_pairs = __webpack_require__(4098);
// EXTERNAL MODULE: ./lib/proof/observation.js
var observation = __webpack_require__(952);
;// CONCATENATED MODULE: ./lib/proof/mutation/rewrite-proof.js







/**
 * The gate's rules for a rewrite of hollow tests. It may drop their assertions, which no other
 * patch may, so it has to show that it asks more of the code than they did.
 */
function rewriteRules(lab, hollow, onTried) {
    return [
        (candidate) => weakens(whyOutOfBounds(candidate, hollow)),
        (candidate) => passesOnRealCode(lab, candidate, hollow),
        async (candidate) => weakens(await whyNoStronger(lab, candidate, hollow, onTried)),
    ];
}
function weakens(detail) {
    return detail === undefined ? undefined : { outcome: 'weakens_tests', detail };
}
function whyOutOfBounds({ changes }, { file, bystanders }) {
    const [change, ...others] = changes;
    if (others.length > 0 || change?.before?.path !== file || change.after?.path !== file) {
        return `A rewrite may change ${file} alone.`;
    }
    const [was = [], is = []] = [change.before, change.after].map((one) => (0,test_code/* testCodeOf */.pq)(one)?.units);
    const [altered] = (0,test_pairs/* surplus */.tI)(is, bystanders.units, ({ node }) => node.code);
    if (altered)
        return `It changes ${(0,wording/* placeOf */.$)(altered)}, which the audit did not fault.`;
    const marksOf = (units) => units.flatMap(({ marks }) => marks);
    const [mark] = (0,test_pairs/* surplus */.tI)(marksOf(was), marksOf(is), ({ kind }) => kind);
    return mark && `It adds ${(0,wording/* quote */.h)(mark.node)}, which changes what runs or what a pass means.`;
}
/** A test that was failing is for triage to judge, so a rewrite may not quiet it. */
async function passesOnRealCode({ tester }, { parent, commit }, { file }) {
    const before = new observation/* Observation */.X(await tester.suite(parent));
    const after = new observation/* Observation */.X(await tester.suite(commit));
    const broken = [...testsIn(file, after.run.cases), ...after.run.cases.filter(crashes/* isCrash */.IP)].find((test) => test.status === 'fail' && before.find(test)?.status !== 'fail');
    if (broken) {
        const why = (0,formats_text/* clip */.$Q)(broken.message.split(/\n\s+at /)[0] ?? '', 600);
        return { outcome: 'still_failing', detail: `On the real code, "${broken.name}" fails: ${why}` };
    }
    const quieted = testsIn(file, before.run.cases).find((test) => test.status === 'fail' && after.standingOf(test) !== 'fail');
    return weakens(quieted && `It hides the failure of "${quieted.name}".`);
}
async function whyNoStronger(lab, { commit }, { file, trials, bystanders }, onTried) {
    const passing = passingIn(file, (await lab.tester.suite(commit)).cases);
    const retry = (mutation) => tryMutation(lab, commit, mutation, passing, bystanders.keys);
    const pairs = [];
    for (const old of trials)
        pairs.push({ old, now: await retry(old.mutation) });
    onTried(pairs.map(({ old, now }) => ({ ...resultOf(old), caught_after: !!now?.byAccused })));
    const lost = pairs.find(({ old, now }) => (old.byAccused && !now?.byAccused) || (old.byAny && !now?.byAny));
    if (lost)
        return `It no longer catches a mutation that the old test did: ${told(lost.old)}.`;
    const gained = pairs.find(({ old, now }) => !old.byAccused && now?.byAccused)?.old.mutation;
    if (!gained) {
        const missed = trials.filter(({ byAccused }) => !byAccused).map(told);
        return `It is as hollow as the old test: it still passes with ${missed.join(', or ')}.`;
    }
    // A test that reads the source as text, or fails at random, objects to a mere blank too.
    const harmless = await retry({ ...gained, replacement: `${gained.node.text} ` });
    return harmless?.byAccused === false
        ? undefined
        : `It also fails when only a blank is added to ${gained.file.path}, so its failing shows nothing.`;
}
function told(trial) {
    const { file, line, after } = resultOf(trial);
    return `${(0,wording/* quote */.h)({ text: after })} at ${file}:${line}`;
}

// EXTERNAL MODULE: ./lib/agent/tool.js
var tool = __webpack_require__(1131);
// EXTERNAL MODULE: ./lib/agent/tools/editing.js + 1 modules
var editing = __webpack_require__(2201);
;// CONCATENATED MODULE: ./lib/review/test-writer.js




const CRAFT = `\
Use the runner, the set-up and the style that the tests already use. Work out what to expect from \
what the code is meant to do, and assert results and effects: never the source's text. Call \
check_tests after you edit, in the same turn, and finish once it accepts. You have no shell.`;
const REWRITER = {
    name: 'test rewriter',
    prompt: `\
An audit found tests that would pass even if the code were broken. Rewrite them so that they run \
the real code and check what comes of it. Keep their names where those still fit.

Code then breaks the source on purpose, in a few small ways. Your rewrite is accepted only if it \
passes on the real code, catches a break that the old tests missed, and still catches all that \
they caught. It is refused if it changes another file or a test that was not faulted, skips or \
removes a test, or makes a failing test pass.

${CRAFT}

Give up if a true test would fail because the code has a bug, and say what the bug is; or if it \
would need a service that is not there.`,
};
const REGRESSION_WRITER = {
    name: 'regression test writer',
    prompt: `\
A bug has just been fixed, and your tools show the files with the fix. Add the test that keeps it \
from coming back: aim at the root cause, with an input that no existing test uses.

Code accepts it only if it passes with the fix, and fails when the fix is taken out. It must load \
without the fix, so call nothing that the fix added. Leave the source and every existing test as \
they are.

${CRAFT}

Give up if no test can tell the fixed code from the old.`,
};
const resultSchema = schemas/* object */.Ikc({
    rationale: schemas/* string */.YjP()
        .trim()
        .min(1)
        .describe('Line 1 is a commit subject: imperative, at most 60 characters. Then what it checks.'),
});
/** `whyRefused` objects to a path, and `check` to the files as they are now. */
function writerRole(writer, tree, whyRefused, check) {
    const checkTool = (0,tool/* defineTool */.u)({
        name: 'check_tests',
        description: 'Puts your edits so far through the same proof as your final result.',
        input: schemas/* object */.Ikc({}),
        async run() {
            const refusal = await check();
            if (refusal !== undefined)
                throw new tool/* ToolError */.v(`Refused: ${refusal}`);
            return 'Accepted.';
        },
    });
    return {
        ...writer,
        tier: 'deep',
        tools: [...(0,reading/* readingTools */.W)(tree), ...(0,editing/* editingTools */.G)(tree, whyRefused), checkTool],
        result: resultSchema,
        mayGiveUp: true,
        maxSteps: 12,
    };
}

// EXTERNAL MODULE: ./lib/workflows/fix/intake.js + 2 modules
var intake = __webpack_require__(8965);
// EXTERNAL MODULE: ./lib/workflows/session/standing-rules.js + 5 modules
var standing_rules = __webpack_require__(6206);
// EXTERNAL MODULE: ./lib/fixers/claude.js + 2 modules
var claude = __webpack_require__(8091);
// EXTERNAL MODULE: ./lib/proof/gate/gate.js
var gate_gate = __webpack_require__(745);
// EXTERNAL MODULE: ./lib/proof/gate/regression.js + 1 modules
var regression = __webpack_require__(4284);
;// CONCATENATED MODULE: ./lib/workflows/change/write-tests.js






/** Has the deep model write tests, and takes them through the gate, which it can try as it goes. */
async function writeTests(session, commission) {
    const { writer, task, from, mayEdit, rules } = commission;
    const { repository, model } = session;
    const { tester } = await session.workbench();
    const standing = (0,standing_rules/* standingRules */.e)(session, tester);
    const tree = new tools_tree/* Tree */.P(repository, from);
    let last;
    const admit = async () => {
        if (last?.commit === tree.commit)
            return last.admission;
        const gate = new gate_gate/* Gate */.i(repository, from);
        const proposed = {
            id: task.id,
            patch: await repository.patch(from, tree.commit),
            rationale: '',
        };
        const admission = await gate.admit(proposed, [standing.touchesNothingProtected, ...rules]);
        const [dropped] = await (0,regression/* dropRegressions */.q)(gate, tester);
        last = { commit: tree.commit, admission: dropped ?? admission };
        return last.admission;
    };
    const whyRefused = (path) => standing.whyProtected(path) ?? (mayEdit(path) ? undefined : `${path} is not yours to change.`);
    const role = writerRole(writer, tree, whyRefused, async () => (await admit()).refusal?.detail);
    const ending = await model.converse(role, task);
    if (ending.kind === 'stopped') {
        return { outcome: (0,claude/* outcomeOfStop */.K)(ending.reason), detail: ending.detail };
    }
    const { candidate, refusal } = await admit();
    return refusal
        ? { ...refusal, patch: candidate?.patch }
        : { candidate: { ...candidate, rationale: ending.result.rationale } };
}

;// CONCATENATED MODULE: ./lib/workflows/change/audit-rewrite.js










/** Tries the auditor's charge against one file, and has the file rewritten if the charge holds. */
async function rewrite(work, audited, attempt) {
    const { progress } = work.session;
    const { id, round } = attempt;
    const { file } = audited;
    progress.step(`Trying ${file} against mutations (round ${round})`);
    const result = await examineAndRewrite(work, audited, attempt);
    progress.detail(`${id} ${result.outcome}: ${(0,formats_text/* firstLine */.TM)(result.detail)}`);
    const violations = audited.violations.filter(({ priority }) => priority !== 'P2');
    return { id, file, round, violations, ...result };
}
async function examineAndRewrite(work, audited, attempt) {
    const { session, engine, scope, withheld } = work;
    const { repository } = session;
    const { tester } = await session.workbench();
    const changes = await repository.changes(scope.since, engine.tip);
    const found = await examine({ repository, tester }, engine.tip, audited, changes);
    if (found.kind === 'untestable') {
        return {
            outcome: 'no_fixer',
            detail: `${found.why} So no rewrite can be proven.`,
            mutations: [],
        };
    }
    const mutations = found.trials.map(resultOf);
    if (found.kind === 'sound') {
        const detail = `The tests catch all that was tried (${(0,formats_text/* counted */.hS)(mutations.length, 'mutation')}), so they stay.`;
        return { outcome: 'not_hollow', detail, mutations };
    }
    if (work.reportOnly) {
        const detail = 'It misses a mutation. Run without --no-rewrite to have it rewritten.';
        return { outcome: 'no_fixer', detail, mutations };
    }
    const detail = withheld
        ? intake/* WHY_WITHHELD */.B6[withheld]
        : (0,standing_rules/* standingRules */.e)(session, tester).whyProtected(audited.file);
    if (detail !== undefined)
        return { outcome: 'no_fixer', detail, mutations };
    return rewriteHollow(work, audited, found, attempt);
}
async function rewriteHollow(work, audited, hollow, { id, last }) {
    const { session, engine } = work;
    const { repository, model } = session;
    const { tester } = await session.workbench();
    let mutations = hollow.trials.map(resultOf);
    const written = await writeTests(session, {
        writer: REWRITER,
        from: engine.tip,
        task: {
            id,
            material: [
                ...(await testMaterial(new tools_tree/* Tree */.P(repository, engine.tip), audited, model.redact)),
                { name: 'violations', text: (0,dist/* stringify */.As)(audited.violations) },
                { name: 'breaks that were tried', text: (0,dist/* stringify */.As)(mutations) },
                { name: 'what came of the last rewrite', text: last?.detail },
            ],
            instruction: 'Rewrite the faulted tests in the first file above, or give up.',
        },
        mayEdit: (path) => path === audited.file,
        rules: rewriteRules({ repository, tester }, hollow, (tried) => (mutations = tried)),
    });
    if (!('candidate' in written)) {
        if (written.patch)
            await engine.keepRejected(id, written.patch);
        return { outcome: written.outcome, detail: written.detail, mutations };
    }
    const obstacle = await engine.land(written.candidate);
    return obstacle === undefined
        ? { outcome: 'test_updated', detail: written.candidate.rationale, mutations }
        : { outcome: 'file_changed', detail: obstacle, mutations };
}

;// CONCATENATED MODULE: ./lib/workflows/change/audit-phase.js








const MAX_AUDIT_ROUNDS = 2;
const NEVER_RUN = violationOf({
    rule: 'T4',
    line: 1,
    last_line: 1,
    issue: 'The test command runs no test of this file.',
    fix: 'Move it to where the runner looks, or add its command to `suites`.',
});
/** Phase 2: rewrites the tests that prove nothing, twice at most, then reports and goes on. */
async function audit_phase_auditPhase(work, first) {
    const { progress, model } = work.session;
    const isEmpty = first.files.length + first.unaudited.length === 0;
    if (!isEmpty)
        progress.step('Phase 2: test audit');
    let analysis = await refreshed(work, first);
    const required = filesToRewrite(analysis.files).length > 0;
    const rewrites = [];
    const lastOf = (file) => rewrites.findLast((one) => one.file === file);
    let rounds = 0;
    while (rounds < MAX_AUDIT_ROUNDS) {
        const due = filesToRewrite(analysis.files).filter(({ file }) => isWorthATry(lastOf(file)));
        if (due.length === 0)
            break;
        rounds += 1;
        for (const file of due) {
            const id = `TA-${String(rewrites.length + 1).padStart(2, '0')}`;
            rewrites.push(await rewrite(work, file, { id, round: rounds, last: lastOf(file.file) }));
        }
        await writeLog(work, 'test-rewrites', { rewrites });
        analysis = await refreshed(work, analysis);
    }
    const { unaudited } = analysis;
    const remaining = filesToRewrite(analysis.files)
        .map(({ file }) => file)
        .filter((file) => lastOf(file)?.outcome !== 'not_hollow');
    const files = isEmpty ? [] : await withNeverRun(work, analysis.files);
    if (!isEmpty) {
        await writeLog(work, 'test-audit', {
            REWRITE_REQUIRED: required,
            rounds,
            remaining,
            files,
            unaudited,
        });
    }
    const isSettled = remaining.length + (0,formats_review/* gapsIn */.vY)({ unreviewed: unaudited }).length === 0;
    return {
        status: isEmpty ? 'skipped' : isSettled ? 'passed' : 'attention',
        files,
        unaudited,
        rewrite_required: required,
        rounds,
        rewrites,
        remaining,
        usage: model.usageOf('audit'),
    };
}
function isWorthATry(last) {
    return !last || last.outcome === 'test_updated' || (0,formats_outcome/* isRefused */.H0)(last.outcome);
}
async function withNeverRun({ session, engine }, files) {
    const { tester } = await session.workbench();
    const { cases } = await tester.suite(engine.tip);
    // A plain command names no tests, and a crash hides them: neither shows that a file is left out.
    const isLeftOut = (file) => cases.length > 0 &&
        testsIn(file, cases).length === 0 &&
        cases.every((test) => test.kind === 'test' || ((0,crashes/* isCrash */.IP)(test) && !(0,crashes/* hides */.A2)(test, { ...test, file })));
    return files.map((one) => isLeftOut(one.file) ? { ...one, violations: [NEVER_RUN, ...one.violations] } : one);
}

;// CONCATENATED MODULE: ./lib/review/lenses.js

const SHARED = `Three other reviewers read the same files for other things, so keep to your own \
subject. What you would call high counts as critical here.`;
/** The four reviewers of `proctor change`. */
const CHANGE_LENSES = Object.entries({
    'security reviewer': `Look for untrusted input that reaches a query, a shell, a path, a page or \
a deserialiser; for missing checks of who may do what; for exposed secrets; and for weak \
cryptography or randomness.`,
    'type-safety reviewer': `Look for values that are not what the code takes them to be: null and \
absent values, unchecked casts and \`any\`, unvalidated data from outside, promises that nobody \
awaits, and cases that a switch leaves out.`,
    'lint reviewer': `Look for what a linter cannot settle: needless complexity, misleading names, \
dead or copied code, swallowed errors, and work that grows badly with the data.`,
    'standards reviewer': `Look for breaches of the project's own rules and architecture, for \
departures from how the code around it does the same thing, for hidden side effects, and for \
public behaviour that changed while its documentation did not.`,
}).map(([name, focus]) => ({ name, focus: `${focus} ${SHARED}` }));
const groupsSchema = schemas/* object */.Ikc({
    duplicates: schemas/* array */.YOg(schemas/* array */.YOg(schemas/* string */.YjP())).describe('Each group holds the ids of one defect.'),
});
const SYNTHESISER = {
    name: 'review synthesiser',
    tier: 'standard',
    prompt: `Several reviewers read the same code, and may have reported one defect in different \
words. Group the findings that a single edit would resolve. Two defects on one line are still two: \
when in doubt, do not group.`,
    tools: [],
    result: groupsSchema,
    maxSteps: 3,
};
/**
 * Of each group of duplicates the first stays, which in a review is the worst. The model only
 * groups findings of one file, so it can neither reword nor downgrade any.
 */
async function withoutDuplicates(model, findings) {
    if (new Set(findings.map(({ file }) => file)).size === findings.length)
        return findings;
    const ending = await model.converse(SYNTHESISER, {
        id: 'review',
        material: [{ name: 'findings', text: JSON.stringify(findings, null, 1), limit: 200_000 }],
        instruction: 'Group the duplicates.',
    });
    const groups = ending.kind === 'finished' ? ending.result.duplicates : [];
    const isSame = (a, b) => a.file === b.file && groups.some((ids) => ids.includes(a.id) && ids.includes(b.id));
    return findings.filter((one, at) => !findings.slice(0, at).some((other) => isSame(one, other)));
}

// EXTERNAL MODULE: ./lib/workflows/loop/pull-request.js + 1 modules
var pull_request = __webpack_require__(4282);
;// CONCATENATED MODULE: ./lib/workflows/change/review-phase.js




/** Four reviewers side by side, and one list of what they found. It changes nothing. */
async function analyseCode(work) {
    const { engine, scope, session } = work;
    const review = await engine.review({ scope, depth: 'standard', lenses: CHANGE_LENSES });
    return { ...review, findings: await withoutDuplicates(session.model, review.findings) };
}
/** Phase 1: each critical finding gets one fixer. With no review, it is skipped. */
async function reviewPhase(work, review) {
    const { engine, scope, session, withheld } = work;
    const { score = null, findings = [], unreviewed = [] } = review ?? {};
    if (review)
        session.progress.step('Phase 1: code review');
    const fixes = [];
    for (const finding of (0,formats_review/* withSeverity */.U_)(findings, 'critical')) {
        fixes.push(await (withheld ? (0,pull_request.leaveAlone)(finding) : engine.fix(finding, scope)));
    }
    if (review)
        await writeLog(work, 'code-review', { ...review, fixes });
    const isSettled = fixes.every(formats_review/* isFixed */.zZ) && (0,formats_review/* gapsIn */.vY)({ unreviewed }).length === 0;
    const status = !review ? 'skipped' : isSettled ? 'passed' : 'attention';
    return { status, score, findings, fixes, unreviewed, usage: session.model.usageOf('review') };
}

// EXTERNAL MODULE: ./lib/workflows/test.js + 2 modules
var workflows_test = __webpack_require__(954);
// EXTERNAL MODULE: ./lib/fixers/claude/material.js + 1 modules
var material = __webpack_require__(446);
// EXTERNAL MODULE: ./lib/proof/verdicts.js
var verdicts = __webpack_require__(1534);
// EXTERNAL MODULE: ./lib/agent/intent-material.js
var intent_material = __webpack_require__(6721);
;// CONCATENATED MODULE: ./lib/formats/debug-report.js

const debug_report_text = schemas/* string */.YjP().trim().min(1);
const texts = schemas/* array */.YOg(debug_report_text).default([]);
const testReference = {
    path: debug_report_text.describe("An existing test file, from the repository's root."),
    test_name: debug_report_text.optional().describe('One test in it. Left out, all of them.'),
};
/** What the analyst writes. Code adds the metadata, the commands and the confidence criteria. */
const analysisSchema = schemas/* object */.Ikc({
    complexity: schemas/* enum */.k5n(['low', 'medium', 'high']),
    analysis: schemas/* object */.Ikc({
        symptom: debug_report_text,
        root_cause: debug_report_text.describe('The file, the line and the reason.'),
        fix_approach: debug_report_text,
        five_whys: schemas/* array */.YOg(debug_report_text).optional(),
    }),
    impact_analysis: schemas/* object */.Ikc({
        affected_files: texts.describe('The source files that the fix must change.'),
        upstream_dependencies: texts.describe('What calls the faulty code.'),
        downstream_effects: texts,
        risk_scope: schemas/* enum */.k5n(['isolated', 'medium', 'broad']).describe('medium: 1 to 5 other areas.'),
    }),
    validation_plan: schemas/* object */.Ikc({
        tests_to_execute: schemas/* array */.YOg(schemas/* object */.Ikc({
            ...testReference,
            reason: debug_report_text,
            priority: schemas/* int */.Whr().min(1).max(3).describe('1 must pass, 2 should, 3 is optional.'),
        }))
            .max(50),
        functionalities_to_validate: schemas/* array */.YOg(schemas/* object */.Ikc({
            functionality: debug_report_text.describe('As a user would see it.'),
            how: debug_report_text,
            automatable: schemas/* boolean */.zMY().describe('False only if no test could show it.'),
            shown_by: schemas/* object */.Ikc(testReference).optional().describe('The test that shows it, if any.'),
        }))
            .max(20),
    }),
    debug_journey: schemas/* object */.Ikc({ hypotheses_tested: texts, investigation_path: texts, dead_ends: texts })
        .optional()
        .describe('Needed above low complexity.'),
});
const CONFIDENCE_CRITERIA = {
    high: 'P1 and P2 pass, a new test fails without the fix, and a test confirms a user-level behaviour.',
    medium: 'P1 passes and nothing regressed, but something that "high" needs is missing.',
    low: 'A P1 test did not pass, a person has to test, or the risk is broad and partly untested.',
};

;// CONCATENATED MODULE: ./lib/proof/validation.js

const TOLD = {
    fail: 'fails',
    failed_before: 'fails, as it did before',
    not_run: 'did not run',
};
/** The tests that a plan means. A runner puts the names of groups and parameters around a name. */
function testsMeant({ path, test_name }, cases) {
    const inFile = cases.filter(({ file }) => file === path);
    if (test_name === undefined)
        return inFile;
    const exact = inFile.filter(({ name }) => name === test_name);
    return exact.length > 0 ? exact : inFile.filter(({ name }) => name.includes(test_name));
}
/** Reads a plan's results, and the confidence that they allow, from what ran. */
function validate({ validation_plan: plan, impact_analysis: impact }, evidence) {
    const tests = plan.tests_to_execute.map((test) => ({
        ...test,
        result: validation_resultOf(test, evidence),
    }));
    const behaviours = plan.functionalities_to_validate;
    const shown = behaviours.filter(({ shown_by: test }) => test && validation_resultOf(test, evidence) === 'pass');
    const checklist = behaviours
        .filter((behaviour) => !behaviour.automatable && !shown.includes(behaviour))
        .map(({ functionality, how }) => `${functionality}: ${how}`);
    const isBroadAndUntested = impact.risk_scope === 'broad' &&
        (shown.length < behaviours.length || tests.some(({ result }) => result !== 'pass'));
    const grave = [
        checklist.length > 0 && 'A person has to test part of it.',
        isBroadAndUntested && 'The risk is broad, and partly untested.',
        ...tests.filter(({ priority }) => priority === 1).map(shortfallOf),
    ].filter((doubt) => doubt !== false);
    const slight = [
        !tests.some(({ priority }) => priority === 1) && 'The plan has no P1 test.',
        ...tests.filter(({ priority }) => priority === 2).map(shortfallOf),
        evidence.regressionTests.length === 0 && 'No new test fails without the fix.',
        shown.length === 0 && 'No test confirms a user-level behaviour.',
    ].filter((doubt) => doubt !== false);
    return {
        tests,
        confirmed: shown.map(({ functionality }) => functionality),
        regression_tests: [...evidence.regressionTests],
        checklist,
        confidence: grave.length > 0 ? 'low' : slight.length > 0 ? 'medium' : 'high',
        doubts: [...grave, ...slight],
    };
}
function shortfallOf(test) {
    const { priority, path, test_name: name, result } = test;
    const what = name === undefined ? path : `"${name}" in ${path}`;
    return result !== 'pass' && `The P${priority} test ${what} ${TOLD[result]}.`;
}
function validation_resultOf(reference, { before, after }) {
    const meant = testsMeant(reference, after.cases);
    const failed = meant.filter(({ status }) => status === 'fail');
    const earlier = new observation/* Observation */.X(before);
    if (failed.some((test) => earlier.find(test)?.status === 'pass'))
        return 'fail';
    if (failed.length > 0)
        return 'failed_before';
    return meant.some(({ status }) => status === 'pass') ? 'pass' : 'not_run';
}

;// CONCATENATED MODULE: ./lib/review/failure-analysts.js





const failure_analysts_CLASSIFIER_PROMPT = `\
A test fails on a change. It fails on every run, so it is not flaky. Decide where the fault lies, \
from what the change means to do.
- code_bug: the code no longer does something that the author did not set out to change, or does \
not do what they set out to. A loop or a wait that never ends is one too. Assume this when in doubt.
- assertion: the fault is in the test. The title, description or diff shows that what it expects \
was changed on purpose, or its own set-up or imports are broken. That the code now behaves \
otherwise is not enough, since that is just how a bug looks.
- timeout: the test runs out of time through its own fault, such as a wait that it never ends.
- environment: a service, program or setting is missing here, and no edit would help.`;
const ANALYST_PROMPT = `\
A test fails because of a bug in the code. Find the root cause: not where the error shows, but the \
line that is wrong, and why. You change nothing. A fixer will work from your report, and code will \
run your plan on its patch.

Find who else calls the faulty code. Plan with the existing tests: priority 1 for those that cover \
the bug, 2 for its callers, 3 for what lies further off. Name the behaviours that a user would \
notice, each with the test that shows it, if there is one. Call a behaviour not automatable only \
when no test could show it, since that stops the work until a person has checked it.`;
const classSchema = schemas/* object */.Ikc({
    reason: schemas/* string */.YjP().trim().min(1).describe('One sentence, naming the code.'),
    class: schemas/* enum */.k5n(['code_bug', 'assertion', 'timeout', 'environment']),
});
function failureClassifier(tree, intent) {
    return {
        name: 'failure classifier',
        tier: 'standard',
        prompt: failure_analysts_CLASSIFIER_PROMPT,
        tools: [...(0,reading/* readingTools */.W)(tree), (0,intent_material/* readChangeTool */.DO)(intent)],
        result: classSchema,
        maxSteps: 8,
    };
}
/** For one conversation. It has one chance to mend a plan: a test that is not there never passes. */
function bugAnalyst(tree, intent, cases) {
    let hasObjected = false;
    return {
        name: 'bug analyst',
        tier: 'standard',
        prompt: ANALYST_PROMPT,
        tools: [...(0,reading/* readingTools */.W)(tree), (0,intent_material/* readChangeTool */.DO)(intent)],
        result: analysisSchema,
        maxSteps: 15,
        objectTo(analysis) {
            const flaws = hasObjected ? [] : flawsIn(analysis, cases);
            hasObjected ||= flaws.length > 0;
            return flaws.length > 0 ? flaws.join(' ') : undefined;
        },
    };
}
function flawsIn(analysis, cases) {
    const { complexity, debug_journey: journey, validation_plan: plan } = analysis;
    const shownBy = plan.functionalities_to_validate.flatMap(({ shown_by }) => shown_by ?? []);
    return [
        ...[...plan.tests_to_execute, ...shownBy]
            .filter((test) => testsMeant(test, cases).length === 0)
            .map(({ path, test_name = '' }) => `The runner reports no test ${test_name} in ${path}.`),
        ...(complexity === 'low' || journey ? [] : ['Above low complexity, add the debug_journey.']),
    ];
}

// EXTERNAL MODULE: ./lib/workflows/fix/fix-failures.js + 1 modules
var fix_failures = __webpack_require__(7406);
;// CONCATENATED MODULE: ./lib/workflows/change/classify-failures.js








const BY_TRIAGE = {
    environment: 'environment',
    flaky: 'flaky',
    not_reproduced: 'flaky',
    pre_existing: 'pre_existing',
};
/** Re-runs settle what they can. For the rest, the model says whether the test or the code is wrong. */
async function classifyFailures(work, failures) {
    const { session, withheld } = work;
    if (failures.length === 0)
        return [];
    const entries = await (0,intake/* takeIn */.l)(session, failures, { named: [], withheld });
    return (0,p_limit/* default */.A)(session.config.concurrency).map(entries, async (entry) => {
        const { kind, ruling, isOpen = false } = await classify(work, entry);
        if (!entry.ruling)
            session.progress.detail(`${entry.id} ${kind}: ${ruling.detail}`);
        const record = {
            ...(0,verdicts/* outcomeOf */.s)({ ...entry, ruling }, fix_failures/* NOTHING_ACCEPTED */.g),
            class: kind,
            attempts: 0,
        };
        return { failure: entry.failure, record, isOpen };
    });
}
async function classify({ session: { model, repository }, intent }, { id, failure, ruling }) {
    if (ruling)
        return { kind: BY_TRIAGE[ruling.outcome] ?? 'unknown', ruling };
    if (failure.passesNeeded !== undefined) {
        const detail = 'It passes on some runs and fails on others.';
        return { kind: 'flaky', ruling: { outcome: 'flaky', detail }, isOpen: true };
    }
    const tree = new tools_tree/* Tree */.P(repository, failure.commit);
    const problem = { kind: 'failure', failure: failure.result };
    const ending = await model.converse(failureClassifier(tree, intent), {
        id,
        material: await (0,material/* materialFor */.P)({ problem, intent }, tree, model.redact),
        instruction: 'Classify the failure above.',
    });
    if (ending.kind === 'stopped') {
        return {
            kind: 'unknown',
            ruling: { outcome: (0,claude/* outcomeOfStop */.K)(ending.reason), detail: ending.detail },
        };
    }
    const { class: kind, reason: detail } = ending.result;
    return kind === 'environment'
        ? { kind, ruling: { outcome: kind, detail } }
        : { kind, ruling: { outcome: 'no_fixer', detail }, isOpen: true };
}

// EXTERNAL MODULE: ./lib/workflows/fix/repair.js + 4 modules
var fix_repair = __webpack_require__(114);
// EXTERNAL MODULE: ./lib/workflows/session/choose-fixer.js + 3 modules
var choose_fixer = __webpack_require__(6324);
;// CONCATENATED MODULE: ./lib/workflows/change/repair-rounds.js









const MAX_REPAIR_ROUNDS = 3;
/** A refused patch is sent back with the reason, three rounds at most. Gives the rounds used. */
async function repairInRounds(work, docket, policy) {
    for (let round = 1; round <= MAX_REPAIR_ROUNDS; round += 1) {
        const due = docket.cases.filter(({ isOpen, record }) => isOpen && policy.takes(record));
        if (due.length === 0)
            return round - 1;
        work.session.progress.step(`Round ${round}/${MAX_REPAIR_ROUNDS}`);
        await repairOnce(work, docket, due, policy);
    }
    return MAX_REPAIR_ROUNDS;
}
async function repairOnce(work, docket, due, policy) {
    const { session, engine, intent } = work;
    const { tester } = await session.workbench();
    // Those that get no fixer come along, since another's patch may cure them.
    const entries = new Map(docket.cases
        .filter(({ record }) => !isCured(record))
        .map((one) => {
        const { id, outcome, detail } = one.record;
        const failure = { ...one.failure, commit: engine.tip };
        return [one, { id, failure, ruling: due.includes(one) ? undefined : { outcome, detail } }];
    }));
    const fixer = advised(work, policy, due);
    const repair = await fix_repair/* Repair */.i.from(engine.tip, { ...policy, session, tester, intent, fixer });
    await repair.fix([...entries.values()]);
    const uncovered = await repair.uncover();
    const { evidence } = await repair.settle([...entries.values()]);
    const obstacles = await landAll(work, evidence.accepted);
    for (const [one, entry] of entries) {
        if (!due.includes(one) && entry.ruling)
            continue;
        if (entry.rejected)
            await engine.keepRejected(entry.id, entry.rejected.patch);
        const obstacle = obstacles.get(entry.curedBy);
        const ruling = obstacle === undefined ? entry.ruling : { outcome: 'bad_patch', detail: obstacle };
        const outcome = (0,verdicts/* outcomeOf */.s)({ ...entry, ruling }, evidence);
        one.record = { ...one.record, ...outcome };
        one.isOpen = obstacle === undefined && (0,formats_outcome/* isRefused */.H0)(outcome.outcome);
    }
    const now = new observation/* Observation */.X(await tester.suite(engine.tip));
    const fresh = uncovered.filter((test) => now.find(test)?.status === 'fail');
    const failures = (0,workflows_test/* numbered */.jN)(fresh, docket.lastNumber, tester).map((one) => ({
        ...one,
        commit: engine.tip,
    }));
    docket.lastNumber += fresh.length;
    docket.cases.push(...(await classifyFailures(work, failures)));
}
/** The phase's fixer, told how the failure was classed, or why the last patch was refused. */
function advised({ session }, { fixerFrom }, due) {
    const configured = (0,choose_fixer/* chooseFixer */.Y)(session, 'deep');
    if (!configured)
        throw (0,review_engine/* noKey */.N)();
    const fixer = fixerFrom(configured);
    return {
        ...fixer,
        propose(task) {
            const record = due.find((one) => one.record.id === task.id)?.record;
            if (!record)
                throw new Error(`${task.id} is not due.`);
            record.attempts += 1;
            const advice = (0,formats_outcome/* isRefused */.H0)(record.outcome)
                ? `The last patch for this failure was refused. ${record.detail}`
                : `This failure was classed as ${record.class}. ${record.detail}`;
            return fixer.propose({ ...task, advice });
        },
    };
}
/** Says, by id, why a patch is not in the user's files. Each was proven on top of those before it. */
async function landAll({ engine }, stack) {
    const obstacles = new Map();
    let obstacle;
    for (const candidate of stack) {
        if (obstacle === undefined)
            obstacle = await engine.land(candidate);
        else
            await engine.keepRejected(candidate.id, candidate.patch);
        if (obstacle !== undefined)
            obstacles.set(candidate.id, obstacle);
    }
    return obstacles;
}

;// CONCATENATED MODULE: ./lib/workflows/change/test-phase.js







const changesOnlyTests = ({ changes }) => {
    const detail = changes.map(({ path }) => whyNotATest(path)).find(Boolean);
    return detail === undefined ? undefined : { outcome: 'protected_path', detail };
};
const TEST_ISSUES = {
    takes: (record) => !isCodeBug(record),
    moreRules: [changesOnlyTests],
    fixerFrom: (fixer) => ({
        ...fixer,
        propose: (task) => fixer.propose({
            ...task,
            whyProtected: (path) => task.whyProtected(path) ?? whyNotATest(path),
        }),
    }),
};
/** Phase 3: runs the tests, and fixes those that are themselves at fault. Code bugs are passed on. */
async function testPhase(work) {
    const { session, engine } = work;
    session.progress.step('Phase 3: tests');
    const docket = { cases: [], lastNumber: 0 };
    const tests = await engine.tests();
    if (tests.tested) {
        const { results, failures } = await (0,workflows_test/* runTests */.N$)(session, engine.tip);
        await session.folder.writeJson('test-results.json', results);
        docket.lastNumber = results.items.length;
        docket.cases = await classifyFailures(work, failures);
    }
    const rounds = await repairInRounds(work, docket, TEST_ISSUES);
    const records = docket.cases.map(({ record }) => record);
    await writeLog(work, 'test-failures', { tests, rounds, failures: records });
    const failures = records.filter((record) => !isCodeBug(record) || isCured(record));
    const hasSuite = (await session.workbench()).tester.suites.length > 0;
    const test = {
        status: hasSuite ? statusOf({ tests, failures }) : 'skipped',
        tests,
        rounds,
        failures,
        code_bugs: records.length - failures.length,
        usage: session.model.usageOf('test'),
    };
    return { test, docket };
}
/** The fix of a code bug may also cure a failure that this phase had to leave. */
function withLaterCures(test, { cases }) {
    const failures = test.failures.map((old) => cases.find(({ record }) => record.id === old.id)?.record ?? old);
    return test.status === 'attention'
        ? { ...test, failures, status: statusOf({ ...test, failures }) }
        : test;
}
function isCodeBug(record) {
    return record.class === 'code_bug';
}
function statusOf({ tests, failures }) {
    return tests.tested && failures.every(isCured) ? 'passed' : 'attention';
}
/** Rust keeps tests in its source files. */
function whyNotATest(path) {
    return (0,test_code/* isTestMaterial */.GW)(path) || (0,source_file/* languageOf */.eX)(path)?.isInlineTest
        ? undefined
        : `${path} is not a test, and the fault was found to be in the test.`;
}

// EXTERNAL MODULE: ./lib/proof/gate/test-edits.js + 1 modules
var test_edits = __webpack_require__(271);
;// CONCATENATED MODULE: ./lib/proof/gate/new-tests.js



const changesNoExistingTest = ({ changes }) => {
    const [edit] = (0,test_edits/* testEditsOf */.D)(changes);
    const detail = `It changes an existing test in ${edit?.file ?? ''}, but the fault is in the code.`;
    return edit && { outcome: 'weakens_tests', detail };
};
/**
 * For a patch on top of a fix: it adds tests and nothing else, they pass, and one of them fails on
 * `unfixed`. A file that does not even load there shows nothing.
 */
function failsWithoutTheFix({ repository, tester }, unfixed, onProven) {
    return async ({ parent, commit, changes }) => {
        const source = changes.find(({ path }) => !(0,test_code/* isTestMaterial */.GW)(path));
        if (source)
            return { outcome: 'protected_path', detail: `${source.path} is not a test.` };
        const before = new observation/* Observation */.X(await tester.suite(parent));
        const added = (await tester.suite(commit)).cases.filter((test) => !before.find(test));
        const red = added.find(({ status }) => status === 'fail');
        if (red ?? added.length === 0) {
            const detail = red
                ? `With the fix, "${red.name}" fails: ${red.message}`
                : 'No new test runs.';
            return { outcome: 'still_failing', detail };
        }
        const edits = changes.map(({ path, after }) => after ?? { path });
        const passing = added.filter(({ status }) => status === 'pass');
        const without = new observation/* Observation */.X(await tester.rerun(await repository.edit(unfixed, edits), passing));
        const proven = passing.filter((test) => without.standingOf(test) === 'fail');
        onProven(proven.map(({ name }) => name));
        return proven.length > 0
            ? undefined
            : { outcome: 'weakens_tests', detail: 'No new test fails without the fix.' };
    };
}

// EXTERNAL MODULE: ./lib/workspace/run-folder.js
var run_folder = __webpack_require__(7737);
;// CONCATENATED MODULE: ./lib/workflows/change/bug-files.js















/** Puts a debug report before each fix, and a regression test after it. The gate sees one patch. */
class BugFiles {
    work;
    files = new Map();
    constructor(work) {
        this.work = work;
    }
    reportOf(id) {
        const file = this.files.get(id);
        return file && `logs/${file.report}.yaml`;
    }
    async validationOf(id, commit) {
        const file = this.files.get(id);
        if (!file)
            return undefined;
        const { tester } = await this.work.session.workbench();
        const [before, after] = [await tester.suite(file.unfixed), await tester.suite(commit)];
        return validate(file.analysis, { before, after, regressionTests: file.regressionTests });
    }
    async fix(task, propose) {
        const known = this.files.get(task.id) ?? (await this.analyse(task));
        if ('kind' in known)
            return known;
        const file = { ...known, unfixed: task.from, regressionTests: [] };
        this.files.set(task.id, file);
        const { analysis, impact_analysis } = file.analysis;
        const report = (0,dist/* stringify */.As)({ analysis, impact_analysis });
        const proposal = await propose({
            ...task,
            advice: `${task.advice ?? ''}\n\n${report}`,
            whyProtected: (path) => task.whyProtected(path) ??
                ((0,test_code/* isTestMaterial */.GW)(path) ? `${path} is a test, and the fault is in the code.` : undefined),
        });
        return proposal.kind === 'patch' ? this.withRegressionTest(task, proposal, file) : proposal;
    }
    async analyse(task) {
        const { repository, model } = this.work.session;
        const { tester } = await this.work.session.workbench();
        const { id, from, intent, signal } = task;
        const { cases } = await tester.suite(from);
        const tree = new tools_tree/* Tree */.P(repository, from);
        const testFiles = [...new Set(cases.flatMap(({ file }) => file ?? []))].join('\n');
        const ending = await model.converse(bugAnalyst(tree, intent, cases), {
            id,
            material: [
                ...(await (0,material/* materialFor */.P)(task, tree, model.redact)),
                { name: 'test files', text: testFiles },
            ],
            instruction: 'Write the debug report for the failure above.',
            signal,
        });
        if (ending.kind === 'stopped') {
            return { kind: 'none', outcome: (0,claude/* outcomeOfStop */.K)(ending.reason), detail: ending.detail };
        }
        const { complexity, validation_plan: plan, ...rest } = ending.result;
        const commandsUpTo = (priority) => {
            const planned = plan.tests_to_execute.filter((test) => test.priority <= priority);
            const tests = planned.flatMap((test) => testsMeant(test, cases));
            return [...new Set(tests.map((test) => tester.commandFor(test)))];
        };
        const timestamp = new Date().toISOString();
        const report = `debug-reports/${id}-${timestamp.replace(/[-:]|\.\d+/g, '')}`;
        await writeLog(this.work, report, {
            debug_report: {
                metadata: { issue_id: id, timestamp, analyzer: 'bug analyst', complexity },
                ...rest,
                validation_plan: {
                    ...plan,
                    test_commands: { p1: commandsUpTo(1), p2: commandsUpTo(2), p3: commandsUpTo(3) },
                },
                confidence_criteria: CONFIDENCE_CRITERIA,
            },
        });
        return { analysis: ending.result, report };
    }
    /** A fix that the gate will refuse anyway gets no test, and one without a proven test goes alone. */
    async withRegressionTest(task, fix, file) {
        const { session } = this.work;
        const { repository, config, progress } = session;
        const { tester } = await session.workbench();
        const { touchesNothingProtected, weakensNoTest } = (0,standing_rules/* standingRules */.e)(session, tester);
        const { id, from, signal } = task;
        const gate = new gate_gate/* Gate */.i(repository, from);
        const { refusal } = await gate.admit({ id, ...fix }, [
            touchesNothingProtected,
            changesNoExistingTest,
        ]);
        if (refusal || config.test_edits === 'never' || !(await task.runTest?.(gate.tip))?.passed)
            return fix;
        let proven = [];
        const written = await writeTests(session, {
            writer: REGRESSION_WRITER,
            from: gate.tip,
            task: {
                id,
                material: await this.materialOnFix(task, gate.tip, file),
                instruction: 'Add a regression test for the bug above, or give up.',
                signal,
            },
            mayEdit: test_code/* isTestMaterial */.GW,
            rules: [
                changesNoExistingTest,
                weakensNoTest,
                failsWithoutTheFix({ repository, tester }, from, (tests) => (proven = tests)),
            ],
        });
        if (!('candidate' in written)) {
            progress.detail(`${id} has no regression test: ${(0,formats_text/* firstLine */.TM)(written.detail)}`);
            return fix;
        }
        file.regressionTests = proven;
        return { ...fix, patch: await repository.patch(from, written.candidate.commit) };
    }
    async materialOnFix(task, fixed, { analysis }) {
        const { repository, model } = this.work.session;
        const advice = (0,dist/* stringify */.As)(analysis.analysis);
        return [
            ...(await (0,material/* materialFor */.P)({ ...task, advice }, new tools_tree/* Tree */.P(repository, fixed), model.redact)),
            { name: 'the fix', text: await repository.diff(task.from, fixed) },
        ];
    }
}

;// CONCATENATED MODULE: ./lib/workflows/change/validation-phase.js








/** Phase 4: for each code bug a debug report, a fix, a new test, the plan, and a reviewer's word. */
async function validationPhase(work, docket, confirm) {
    const { engine } = work;
    const { progress, model, repository } = work.session;
    const notOurs = new Set(docket.cases.filter(({ record }) => !isCodeBug(record) || isCured(record)));
    if (notOurs.size === docket.cases.length) {
        return {
            status: 'skipped',
            rounds: 0,
            bugs: [],
            checklist: [],
            check_failed: false,
            patches: [],
            files: [],
            usage: model.usageOf('validation'),
        };
    }
    progress.step('Phase 4: fix validation');
    const before = { tip: engine.tip, patches: engine.patchFiles.length };
    const files = new BugFiles(work);
    const unapproved = new Set();
    const rounds = await repairInRounds(work, docket, {
        takes: isCodeBug,
        // One at a time: the new tests of two bugs often go to the end of the same file.
        fixerFrom: (fixer) => ({
            ...fixer,
            concurrency: 1,
            propose: (task) => files.fix(task, fixer.propose),
        }),
        moreRules: [changesNoExistingTest, passesP1(files)],
        onUnreviewed: (id) => unapproved.add(id),
    });
    const bugs = [];
    for (const one of docket.cases) {
        if (!notOurs.has(one))
            bugs.push(await withValidation(work, files, one.record));
    }
    const manual = [...new Set(bugs.flatMap(({ validation }) => validation?.checklist ?? []))];
    const changed = await repository.changedPaths(before.tip, engine.tip);
    const answer = manual.length === 0 || (await confirm(manual, changed));
    const isSettled = bugs.every((bug) => isCured(bug) && !unapproved.has(bug.id) && !fellShort(bug));
    return {
        status: !isSettled || answer === false ? 'attention' : answer ? 'passed' : 'paused',
        rounds,
        bugs,
        checklist: answer ? [] : manual,
        check_failed: answer === false,
        patches: engine.patchFiles.slice(before.patches),
        files: changed,
        usage: model.usageOf('validation'),
    };
}
/** A P1 test that fails for another bug is no ground: that one may be next in line. */
function passesP1(files) {
    return async ({ id, commit }) => {
        const { tests = [] } = (await files.validationOf(id, commit)) ?? {};
        const broken = tests.find(({ priority, result }) => priority === 1 && result === 'fail');
        const detail = broken && shortfallOf(broken);
        return detail ? { outcome: 'regression', detail } : undefined;
    };
}
/** The plan is read from the last run, with the fixes of all bugs. */
async function withValidation(work, files, record) {
    const { id, fixed_by: other } = record;
    const isOwnFix = isCured(record) && other === undefined;
    const validation = isOwnFix ? await files.validationOf(id, work.engine.tip) : undefined;
    if (validation)
        await writeLog(work, `validations/${(0,run_folder/* fileNameOf */.bV)(id)}`, { issue_id: id, ...validation });
    return { ...record, debug_report: files.reportOf(id), validation };
}
/** A person's yes settles a checklist, but not a P1 test that did not pass. */
function fellShort({ validation }) {
    if (validation?.confidence !== 'low')
        return false;
    const { checklist, tests } = validation;
    return checklist.length === 0 || tests.some((test) => test.priority === 1 && shortfallOf(test));
}

// EXTERNAL MODULE: ./lib/workflows/review/scope.js
var review_scope = __webpack_require__(6475);
// EXTERNAL MODULE: ./lib/workflows/session/session.js + 27 modules
var session = __webpack_require__(390);
;// CONCATENATED MODULE: ./lib/workflows/change.js











/** Review, test audit, tests and fix validation. Each phase builds on the patches of the last. */
async function runPhases(work, options) {
    const [findings, analysis] = await Promise.all([
        options.skipReview ? undefined : analyseCode(work_during('review', work)),
        audit_analysis_analyseTests(work_during('audit', work)),
    ]);
    const review = await reviewPhase(work_during('review', work), findings);
    const audit = await audit_phase_auditPhase(work_during('audit', work), analysis);
    const { test, docket } = await testPhase(work_during('test', work));
    const validation = await validationPhase(work_during('validation', work), docket, options.confirm);
    return conclude(work, { review, audit, test: withLaterCures(test, docket), validation });
}
function change(request) {
    return locally(request, (work) => runPhases(work, request));
}
/** Phase 2 on its own. */
function audit(request) {
    return locally(request, async (whole) => {
        const work = during('audit', { ...whole, reportOnly: !request.rewrite });
        const phase = await auditPhase(work, await analyseTests(work));
        return redacted(work, { ...phase, logs: logsOf(work) });
    });
}
function locally(request, workflow) {
    if (!request.modelAccess)
        throw noKey();
    return withSession(request, async (session) => {
        const scope = await scopeFor(session, request);
        return workflow(await beginWork(session, { scope, env: request.env }));
    });
}
/** As for a review, but a base that the user named is what the files are compared with. */
async function scopeFor(session, request) {
    const { subject, paths } = request;
    const { base, head } = session.change;
    if (subject.kind !== 'local' || !subject.base || !base)
        return chooseScope(session, request);
    return paths.length > 0
        ? { ...(await chooseScope(session, request)), since: base }
        : scopeOfChange(session.repository, base, head, `the changes since ${subject.base}`);
}
async function conclude(work, phases) {
    const { engine, session } = work;
    const result = {
        status: Object.values(phases).some(needsAttention) ? 'requires_attention' : 'success',
        phases,
        tests: await engine.tests(),
        files: await session.repository.changedPaths(session.change.head, engine.tip),
        notes: session.notes,
        logs: work_logsOf(work),
        usage: engine.usage,
    };
    await writeLog(work, 'change', result);
    return work_redacted(work, result);
}

;// CONCATENATED MODULE: ./lib/workflows/change/pull-request.js













/** The propose half of `/proctor change`. It leaves a run folder, as `fix` does. */
async function changeOnPullRequest(request) {
    if (!request.modelAccess)
        throw (0,review_engine/* noKey */.N)('action');
    return (0,session/* withSession */.f)(request, async (session) => {
        const withheld = (0,pull_request.whyWithheld)(request, session.config);
        const scope = await (0,review_scope/* scopeOfPullRequest */.O)(session);
        const work = await work_beginWork(session, { scope, env: request.env, withheld });
        const result = await runPhases(work, {
            skipReview: false,
            confirm: () => Promise.resolve(undefined),
        });
        const outcomes = outcomesOf(result);
        const stuck = PHASES.find((name) => needsAttention(result.phases[name]));
        // With no outcome, the comment would say that there is nothing to fix.
        if (stuck && outcomes.length === 0) {
            const problem = `${PHASE_TITLES[stuck]}: ${phaseSummaries(result)[stuck]}.`;
            throw new user_error/* UserError */.y(problem, `Nothing was fixed. See ${result.logs}change.yaml.`);
        }
        session.notes.unshift(...notesOn(result));
        return (0,pull_request.recordProposal)(work.engine, { workflow: 'change', outcomes, withheld });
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
    if (!(0,formats_review/* isFixed */.zZ)(fix))
        return (0,pull_request.outcomeFor)(finding, outcome === 'file_changed' ? 'bad_patch' : outcome, detail);
    const tests = outcome === 'fixed_unverified' ? 'It is not tested' : 'No test broke';
    const claim = outcome === 'test_updated' ? outcome : 'fixed_unverified';
    return (0,pull_request.outcomeFor)(finding, claim, `${tests}, and no review has seen the change.`);
}
/** Each accepted rewrite, and the last refusal for a file that still needs one. */
function rewritesToTell({ rewrites, remaining }) {
    const lastOf = (file) => rewrites.findLast((one) => one.file === file);
    return rewrites.filter((one) => isRewritten(one) || (remaining.includes(one.file) && lastOf(one.file) === one));
}
function outcomeOfRewrite(rewrite) {
    const { id, file, outcome, detail, violations } = rewrite;
    const [first] = violations;
    return {
        id,
        name: `A test that ${RULES[first?.rule ?? 'T1'].title}`,
        outcome: outcome === 'not_hollow' || outcome === 'file_changed' ? 'no_fixer' : outcome,
        detail: isRewritten(rewrite) ? gainOf(rewrite) : detail,
        file,
        line: first?.line,
        evidence: [
            ...violations.map(({ issue }) => issue),
            ...(isRewritten(rewrite) ? [gainOf(rewrite)] : []),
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
    const summaries = phaseSummaries(result);
    return [
        ...PHASES.map((name) => `${PHASE_TITLES[name]}: ${summaries[name]} · ${(0,verdict/* costOf */.ho)(result.phases[name])}`),
        `With the patches: ${ENDINGS[result.status]}.`,
        ...validation.checklist.map((item) => `To check by hand: ${item}`),
        ...(0,formats_review/* withSeverity */.U_)(review.findings, 'warning', 'info').map((finding) => `Noted (${finding.severity}): ${(0,review_words/* findingPlace */.ps)(finding)} ${finding.title}`),
    ];
}


/***/ }),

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


/***/ })

};
