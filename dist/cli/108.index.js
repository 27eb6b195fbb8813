export const id = 108;
export const ids = [108,725];
export const modules = {

/***/ 2717:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ parseFindingHeading),
/* harmony export */   C0: () => (/* binding */ severityNamedIn),
/* harmony export */   ac: () => (/* binding */ answersClosed)
/* harmony export */ });
const PREFIXES = {
    critical: /^(C|CR|CRIT|CRITICAL|B|BL|BLK|BLOCKER)$/i,
    warning: /^(W|WR|WN|WARN|WARNING|H|HI|HR|HG|HIGH|M|ME|MD|MR|MED|MEDIUM|MJ|MAJOR)$/i,
    info: /^(I|IN|IR|INF|INFO|L|LO|LW|LR|LOW|MINOR|NIT|SUG)$/i,
};
const WORDS = {
    critical: /\b(critical|blocker|blocking)s?\b/i,
    warning: /\b(warning|high|medium|major)s?\b/i,
    info: /\b(info|informational|low|minor|nit|suggestion)s?\b/i,
};
const CLOSING_WORDS = 'resolved|fixed|closed|addressed|withdrawn|retracted|dismissed|false[ -]positive|not a bug|won.?t[ -]?fix';
const WORD = String.raw `(?:${CLOSING_WORDS})(?![\w-])`;
const ASIDE = String.raw `(?:[(—–]|\s--?\s)[\s*]*(?:now )?`;
const PROOF = String.raw `(?:commit|[a-f\d]{7,}|#\d|\d{4}-\d\d|(?:iteration|round|phase|plan) \d)`;
const PREPOSITION = '(?:in|by|at|via|on) ';
/** A title may use these words too: "Fixed, unsalted IV", "CLOSED orders", "position: fixed". */
const CLOSED = [
    new RegExp(String.raw `^ (?:resolved|fixed) ${PREPOSITION}`, 'i'),
    new RegExp(String.raw `\[[^\w[]*${WORD}`, 'i'),
    new RegExp(String.raw `^\P{L}*${WORD}[\s*]*(?:$|[:：—–·)]|--?\s)`, 'iu'),
    new RegExp(String.raw `${ASIDE}${WORD}[\s*).]*$`, 'i'),
    new RegExp(String.raw `(?:^\P{L}*|${ASIDE})${WORD}[\s*,(]+(?:${PREPOSITION})?${PROOF}`, 'iu'),
    new RegExp(String.raw `(?:^\P{L}*|${ASIDE}|[:：\]]\s)(?:${CLOSING_WORDS.toUpperCase()})(?![\w-]| (?!${PREPOSITION})[a-z])`, 'u'),
    /[✅✔☑](?!\uFE0F?\s*(?!fixed|resolved|done)[a-z])/u,
];
const CLOSING_ANSWER = new RegExp(String.raw `^\P{L}*(?:${WORD}|done\b)`, 'iu');
const TAKEN_BACK = new RegExp(String.raw `${WORD}[\s,*(]+(?:only |but )?(?:partial|in part\b|reopened)`, 'i');
const HEADING = new RegExp(String.raw `^(?<lead>(?:[^\p{L}]|(?:${CLOSING_WORDS}|finding|issue|critical|blocker|warning|info)(?=[\s:\]]))*?)` +
    String.raw `(?<id>(?<prefix>[a-z]{1,8})(?:(?:-new)?(?:-[a-z]{0,2}\d+[a-z]?)+|\d+(?=[*\s]*[:.—–])))(?![a-z\d])(?<rest>.*)$`, 'iu');
/** What stands between an id and its title: punctuation, `[WARNING][P2]`, `(info)`, `BLOCKER —`. */
const BEFORE_TITLE = /^(?:[\s:：.—–\]]|\*\*|~~|--?\s|\[[\w ,-]{1,40}\](?!\()|\((?:critical|blocker|warning|info|high|medium|low)\)|(?:critical|blocker|warning|info|high|medium|low)(?=\**\s*(?:[:—–]|--?\s)))*/i;
/** Reads a line such as `CR-01 [BLOCKER]: title`. */
function parseFindingHeading(text) {
    const { lead = '', id, prefix = '', rest = '' } = HEADING.exec(text)?.groups ?? {};
    if (id === undefined)
        return undefined;
    const byPrefix = matching(PREFIXES, prefix);
    if (!byPrefix && prefix !== prefix.toUpperCase())
        return undefined;
    const tags = BEFORE_TITLE.exec(rest)?.[0] ?? '';
    return {
        id,
        title: rest.slice(tags.length).trim(),
        severity: byPrefix ?? severityNamedIn(lead + tags),
        closed: lead.includes('~~') || /^[\s:*—–-]*~~/.test(rest) || [lead, rest].some(isMarkedClosed),
        runsOn: /^ [a-z]/.test(rest),
    };
}
function severityNamedIn(text) {
    return matching(WORDS, text);
}
/** For what follows `Resolution:`. */
function answersClosed(text) {
    return CLOSING_ANSWER.test(text) && !TAKEN_BACK.test(text);
}
function isMarkedClosed(text) {
    const prose = text.replace(/(`+)(.*?)\1(?!`)/g, (_, _ticks, code) => /^[a-f\d]{7,}$/.test(code) ? code : 'Code');
    return CLOSED.some((pattern) => pattern.test(prose)) && !TAKEN_BACK.test(prose);
}
function matching(patterns, text) {
    return ['critical', 'warning', 'info'].find((key) => patterns[key].test(text));
}


/***/ }),

/***/ 3215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ renderReviewFile),
/* harmony export */   K: () => (/* binding */ renderFixReport)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _formats_review_heading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2717);
/* harmony import */ var _formats_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9330);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4726);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4503);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3021);
/* harmony import */ var _review_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9536);







const SECTIONS = {
    critical: 'Critical Issues',
    warning: 'Warnings',
    info: 'Info',
};
const MAX_PATH = 5000;
/** A REVIEW.md, as `proctor review-fix` and get-shit-done read it. */
function renderReviewFile(review, { phase, at }) {
    const { score, depth, files, findings, unreviewed, discarded } = review;
    const counts = _formats_review_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.map((one) => [one, (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_3__/* .withSeverity */ .U_)(findings, one).length]);
    return document({
        phase,
        reviewed: at.toISOString(),
        depth,
        score,
        files_reviewed: files.length,
        files_reviewed_list: files,
        findings: { ...Object.fromEntries(counts), total: findings.length },
        status: statusOf(review),
    }, `# ${phase ? `Phase ${phase}: ` : ''}Code Review Report`, section('Summary', [field(`Score ${score ?? 0}/10`, review.summary)]), ..._formats_review_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.map((one) => section(SECTIONS[one], (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_3__/* .withSeverity */ .U_)(findings, one).map(entry))), section('Not Reviewed', [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)(unreviewed.map(({ file, detail }) => `${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)}: ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(detail)}`)),
    ]), section('Discarded: No Such Place', [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)(discarded.map((one) => `${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)((0,_review_words_js__WEBPACK_IMPORTED_MODULE_2__/* .findingPlace */ .ps)(one))}: ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(one.title)}`)),
    ]));
}
/** A REVIEW-FIX.md. */
function renderFixReport(report, { phase, at }) {
    const { counts, fixes, tests, reviewPath } = report;
    const fixed = fixes
        .filter(_formats_review_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixed */ .zZ)
        .map((fix) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)('\n\n', [
        headingOf(fix.finding),
        `**Files modified:** ${fix.files.map((file) => (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)).join(', ')}`,
        `**Commit:** ${fix.commit ? (0,_links_js__WEBPACK_IMPORTED_MODULE_6__/* .shortSha */ .Fu)(fix.commit) : `none: ${fix.uncommitted ?? ''}`}`,
        field('Applied fix', fix.detail),
        field('Caution', (0,_review_words_js__WEBPACK_IMPORTED_MODULE_2__/* .cautionOf */ .v4)(fix)),
    ]));
    const skipped = fixes.flatMap((fix) => (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixed */ .zZ)(fix)
        ? []
        : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(headingOf(fix.finding), `**File:** ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)((0,_review_words_js__WEBPACK_IMPORTED_MODULE_2__/* .findingPlace */ .ps)(fix.finding), MAX_PATH)}`, field('Reason', (0,_review_words_js__WEBPACK_IMPORTED_MODULE_2__/* .whyUnfixed */ .W0)(fix)), field('Original issue', fix.finding.issue)));
    return document({ phase, fixed_at: at.toISOString(), review_path: reviewPath, ...counts }, `# ${phase ? `Phase ${phase}: ` : ''}Code Review Fix Report`, `Fixed ${counts.fixed} of ${counts.findings_in_scope} in scope. Tests: ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)((0,_review_words_js__WEBPACK_IMPORTED_MODULE_2__/* .testsLine */ .M3)(tests))}.`, section('Fixed Issues', fixed), section('Skipped Issues', skipped));
}
function statusOf(review) {
    if (review.findings.length > 0)
        return 'issues_found';
    if ((0,_formats_review_js__WEBPACK_IMPORTED_MODULE_3__/* .gapsIn */ .vY)(review).length > 0)
        return 'incomplete';
    return review.files.length > 0 ? 'clean' : 'skipped';
}
function document(frontmatter, ...parts) {
    return `---\n${(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(frontmatter, { lineWidth: 0 })}---\n\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(...parts)}\n`;
}
function section(title, parts) {
    const body = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(...parts);
    return body && `## ${title}\n\n${body}`;
}
function entry(finding) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(headingOf(finding), `**File:** ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)((0,_review_words_js__WEBPACK_IMPORTED_MODULE_2__/* .findingPlace */ .ps)(finding), MAX_PATH)}`, field('Issue', finding.issue), field('Fix', finding.fix));
}
/** A title that would not read back as it is, such as "Fixed: width", is set as code. */
function headingOf({ id, title }) {
    const line = (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(title, 300);
    const read = (0,_formats_review_heading_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFindingHeading */ .$f)(`${id}: ${line}`);
    return `### ${id}: ${read?.title === line && !read.closed ? line : (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(line)}`;
}
/** Several lines go in a quote, where no heading or open fence among them can pass for ours. */
function field(label, text = '') {
    const value = (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .visible */ .RK)(text).trim();
    if (!value.includes('\n'))
        return value && `**${label}:** ${value}`;
    return `**${label}:**\n${value.replace(/^/gm, '> ').replace(/^> $/gm, '>')}`;
}


/***/ }),

/***/ 2567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ findPhase),
/* harmony export */   "if": () => (/* binding */ readPlanningConfig),
/* harmony export */   jC: () => (/* binding */ padded),
/* harmony export */   mO: () => (/* binding */ filesOfPhase),
/* harmony export */   od: () => (/* binding */ PHASE_NUMBER),
/* harmony export */   u6: () => (/* binding */ REVIEW_IS_OFF)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3382);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2047);
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3486);
/* harmony import */ var _formats_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1675);
/* harmony import */ var _formats_review_frontmatter_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4349);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7090);








const PHASE_NUMBER = /^\d+(\.\d+)?$/;
const REVIEW_IS_OFF = 'Code review is off: workflow.code_review in .planning/config.json.';
const PHASE_FOLDER = /^(?:[a-z]{1,6}-)?(\d+(?:\.\d+)?)(?:-[^/]*)?$/i;
const flag = (0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(), zod__WEBPACK_IMPORTED_MODULE_6__/* .stringbool */ .uEf()]));
const configSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .looseObject */ ._H3({
    commit_docs: flag,
    planning: (0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_6__/* .looseObject */ ._H3({ commit_docs: flag })),
    workflow: (0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_6__/* .looseObject */ ._H3({ code_review: flag, code_review_depth: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional() })),
});
async function findPhase(project, given) {
    if (!PHASE_NUMBER.test(given)) {
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y(`"${given}" is not a phase number.`, 'Give one such as 2, 02 or 03.1.');
    }
    const number = padded(given);
    const cwd = planningFolder(project);
    const foldersIn = async (parent) => {
        const all = await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_7__/* .glob */ .TI)(`${parent}/*`, { cwd, onlyDirectories: true, expandDirectories: false });
        return all.map((path) => path.replace(/\/$/, '')).filter((path) => numberOf(path) === number);
    };
    const [found, ...others] = await foldersIn('phases');
    if (found === undefined) {
        const [archived] = await foldersIn('milestones/*-phases');
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y(`There is no phase ${number} in .planning/phases/.`, archived
            ? `It was archived: give the path of the review in .planning/${archived}/.`
            : 'Check the number.');
    }
    if (others.length > 0) {
        const names = [found, ...others].sort().join(', ');
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y(`Phase ${number} has several folders: ${names}.`, 'Give a path instead.');
    }
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, found);
    return { number, folder, reviewPath: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `${number}-REVIEW.md`) };
}
async function readPlanningConfig(project) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(planningFolder(project), 'config.json');
    const config = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? await (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .readJson */ .Vh)(path, configSchema) : {};
    return {
        reviewEnabled: config.workflow?.code_review ?? true,
        depth: (0,_formats_review_frontmatter_js__WEBPACK_IMPORTED_MODULE_4__/* .depthNamed */ .Xk)(config.workflow?.code_review_depth),
        commitDocs: config.commit_docs ?? config.planning?.commit_docs,
    };
}
/** The files that a phase's summaries name, or else those of the commits in its scope. */
async function filesOfPhase({ git }, { number, folder }) {
    const summaries = await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_7__/* .glob */ .TI)('*SUMMARY.md', { cwd: folder, absolute: true });
    const texts = await Promise.all(summaries.map(async (path) => (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(await (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .readBytes */ .io)(path))));
    const named = texts.flatMap(_formats_review_frontmatter_js__WEBPACK_IMPORTED_MODULE_4__/* .keyFilesIn */ .EN);
    if (named.length > 0)
        return named;
    const scope = `--grep=^[a-z]+\\(${number.replace('.', '\\.')}(-[0-9]+)?\\)`;
    return git.list(['log', '-z', '--format=', '--name-only', '--extended-regexp', scope]);
}
/** `2` is `02`, and `3.1` is `03.1`. */
function padded(number) {
    return number.replace(/^\d+/, (whole) => whole.replace(/^0+/, '').padStart(2, '0'));
}
function numberOf(path) {
    const number = PHASE_FOLDER.exec(path.replace(/.*\//, ''))?.[1];
    return number && padded(number);
}
/** A package of a monorepo may have a plan of its own. */
function planningFolder({ root, directory }) {
    const own = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, directory, '.planning');
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(own) ? own : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.planning');
}


/***/ }),

/***/ 9690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ writePaper)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3486);




/** Writes a review or a report. What it replaces may hold the user's notes, so the run folder keeps that. */
async function writePaper(folder, path, content) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)) {
        const copy = (nth) => `replaced/${nth}-${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path)}`;
        let nth = 1;
        while ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder.path, copy(nth))))
            nth += 1;
        await folder.writeText(copy(nth), (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path)));
    }
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(path, content);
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


/***/ }),

/***/ 772:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   review: () => (/* binding */ review)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3486);
/* harmony import */ var _formats_review_frontmatter_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4349);
/* harmony import */ var _formats_review_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(9330);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1033);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7090);
/* harmony import */ var _report_review_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3215);
/* harmony import */ var _review_planning_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2567);
/* harmony import */ var _review_review_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8433);
/* harmony import */ var _workspace_checkout_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7829);
/* harmony import */ var _review_engine_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3147);
/* harmony import */ var _review_papers_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9690);
/* harmony import */ var _review_policy_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(847);
/* harmony import */ var _review_scope_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(8869);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(8987);
















/** The scored cycle: review, decide, fix, and review again. */
async function review(request) {
    const checkout = await (0,_workspace_checkout_js__WEBPACK_IMPORTED_MODULE_9__/* .findCheckout */ .I8)(request.cwd, request.env, request.signal);
    const phase = request.phase === undefined ? undefined : await (0,_review_planning_js__WEBPACK_IMPORTED_MODULE_7__/* .findPhase */ .$v)(checkout, request.phase);
    const planning = phase && (await (0,_review_planning_js__WEBPACK_IMPORTED_MODULE_7__/* .readPlanningConfig */ ["if"])(checkout));
    if (planning?.reviewEnabled === false)
        return { status: 'disabled', message: _review_planning_js__WEBPACK_IMPORTED_MODULE_7__/* .REVIEW_IS_OFF */ .u6 };
    if (!request.modelAccess)
        throw (0,_review_engine_js__WEBPACK_IMPORTED_MODULE_10__/* .noKey */ .N)();
    const depth = request.depth ?? planning?.depth ?? 'standard';
    return (0,_session_js__WEBPACK_IMPORTED_MODULE_14__/* .withSession */ .f)(request, async (session) => {
        const engine = new _review_engine_js__WEBPACK_IMPORTED_MODULE_10__/* .ReviewEngine */ .T(session, request.env);
        const scope = await (0,_review_scope_js__WEBPACK_IMPORTED_MODULE_13__/* .chooseScope */ .q)(session, request);
        const path = await placeForReview(session, phase);
        await engine.tests();
        const fixes = [];
        const scores = [];
        let last;
        for (let cycles = 0;; cycles++) {
            const changed = fixes.filter(_formats_review_js__WEBPACK_IMPORTED_MODULE_15__/* .isFixed */ .zZ).flatMap(({ files }) => files);
            const files = [...scope.files, ...changed];
            const fresh = await engine.review({ scope: { ...scope, files }, depth });
            const found = last ? (0,_review_review_js__WEBPACK_IMPORTED_MODULE_8__/* .withStanding */ .N)(fresh, await stillStanding(engine, last, fixes)) : fresh;
            last = { review: found, commit: engine.tip };
            const tests = await engine.tests();
            if (found.score !== null) {
                scores.push(found.score);
                const text = (0,_report_review_file_js__WEBPACK_IMPORTED_MODULE_6__/* .renderReviewFile */ .J)(found, { phase: phase?.number, at: new Date() });
                await (0,_review_papers_js__WEBPACK_IMPORTED_MODULE_11__/* .writePaper */ .W)(session.folder, path, text);
            }
            request.showReview(found, tests);
            const step = await nextStep(found, cycles, request);
            if (step !== 'fix_critical' && step !== 'fix_all') {
                const [first = null] = scores;
                const file = first === null ? undefined : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(request.cwd, path);
                const history = { first_score: first, cycles, fixes };
                return {
                    decision: step,
                    ...found,
                    ...history,
                    tests,
                    review_file: file,
                    usage: engine.usage,
                };
            }
            const wanted = step === 'fix_all' ? found.findings : (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_15__/* .withSeverity */ .U_)(found.findings, 'critical');
            for (const finding of wanted)
                fixes.push(await engine.fix(finding, scope));
            request.showFixes(fixes.slice(-wanted.length));
        }
    });
}
/** The critical findings that got no fix, in files that nobody has changed since. */
async function stillStanding({ session, tip }, last, fixes) {
    const changed = await session.repository.changedPaths(last.commit, tip);
    return (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_15__/* .withSeverity */ .U_)(last.review.findings, 'critical').filter((finding) => !changed.includes(finding.file ?? '') &&
        !fixes.some((fix) => fix.finding === finding && (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_15__/* .isFixed */ .zZ)(fix)));
}
async function nextStep(found, cycles, request) {
    if (found.score === null) {
        if (cycles > 0 || (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_15__/* .gapsIn */ .vY)(found).length > 0)
            return 'incomplete';
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y('None of those files is text.', 'Name the files to review.');
    }
    if (request.auto)
        return (0,_review_policy_js__WEBPACK_IMPORTED_MODULE_12__/* .autoStep */ .u8)(found, cycles);
    return (0,_review_policy_js__WEBPACK_IMPORTED_MODULE_12__/* .chosenStep */ .F2)(await request.choose((0,_review_policy_js__WEBPACK_IMPORTED_MODULE_12__/* .menuFor */ .bh)(found, cycles), found));
}
/** A REVIEW.md that is none, such as a guide, stays. */
async function placeForReview(session, phase) {
    const { checkout, folder, progress } = session;
    const path = phase?.reviewPath ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.root, checkout.directory, 'REVIEW.md');
    if (phase || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return path;
    const text = (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plainText */ .wh)((0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(await (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .readBytes */ .io)(path)));
    if ((0,_formats_review_frontmatter_js__WEBPACK_IMPORTED_MODULE_3__/* .splitFrontmatter */ .XW)(text).frontmatter.status !== null)
        return path;
    progress.warn('REVIEW.md is not a review, so it stays. This review goes in the run folder.');
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder.path, 'REVIEW.md');
}


/***/ }),

/***/ 5725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  YB: () => (/* binding */ structuredPatch)
});

// UNUSED EXPORTS: FILE_HEADERS_ONLY, INCLUDE_HEADERS, OMIT_HEADERS, createPatch, createTwoFilesPatch, formatPatch

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(6311);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ./node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map

/***/ })

};
