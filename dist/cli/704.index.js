export const id = 704;
export const ids = [704];
export const modules = {

/***/ 8496:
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
/* harmony import */ var _formats_review_file_heading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8496);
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
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(headingOf(finding), finding.file !== null && `**File:** ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)((0,_review_words_js__WEBPACK_IMPORTED_MODULE_2__/* .findingPlace */ .ps)(finding), MAX_PATH)}`, field('Issue', finding.issue), field('Fix', finding.fix));
}
/** A title that would not read back as it is, such as "Fixed: width", is set as code. */
function headingOf({ id, title }) {
    const line = (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(title, 300);
    const read = (0,_formats_review_file_heading_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFindingHeading */ .$f)(`${id}: ${line}`);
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
/* harmony import */ var _formats_review_file_frontmatter_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9260);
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
        depth: (0,_formats_review_file_frontmatter_js__WEBPACK_IMPORTED_MODULE_4__/* .depthNamed */ .Xk)(config.workflow?.code_review_depth),
        commitDocs: config.commit_docs ?? config.planning?.commit_docs,
    };
}
/** The files that a phase's summaries name, or else those of the commits in its scope. */
async function filesOfPhase({ git }, { number, folder }) {
    const summaries = await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_7__/* .glob */ .TI)('*SUMMARY.md', { cwd: folder, absolute: true });
    const texts = await Promise.all(summaries.map(async (path) => (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(await (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .readBytes */ .io)(path))));
    const named = texts.flatMap(_formats_review_file_frontmatter_js__WEBPACK_IMPORTED_MODULE_4__/* .keyFilesIn */ .EN);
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

/***/ 772:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   review: () => (/* binding */ review)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3486);
/* harmony import */ var _formats_review_file_frontmatter_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9260);
/* harmony import */ var _formats_review_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(9330);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1033);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7090);
/* harmony import */ var _report_review_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3215);
/* harmony import */ var _review_planning_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2567);
/* harmony import */ var _review_review_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8433);
/* harmony import */ var _workspace_checkout_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7829);
/* harmony import */ var _review_engine_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9461);
/* harmony import */ var _review_papers_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1432);
/* harmony import */ var _review_policy_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9397);
/* harmony import */ var _review_scope_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(6475);
/* harmony import */ var _session_session_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(8373);
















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
    return (0,_session_session_js__WEBPACK_IMPORTED_MODULE_14__/* .withSession */ .f)(request, async (session) => {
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
    if ((0,_formats_review_file_frontmatter_js__WEBPACK_IMPORTED_MODULE_3__/* .splitFrontmatter */ .XW)(text).frontmatter.status !== null)
        return path;
    progress.warn('REVIEW.md is not a review, so it stays. This review goes in the run folder.');
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder.path, 'REVIEW.md');
}


/***/ }),

/***/ 1432:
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
