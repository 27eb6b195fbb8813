export const id = 461;
export const ids = [461];
export const modules = {

/***/ 9404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cS: () => (/* binding */ batchesOf),
/* harmony export */   eN: () => (/* binding */ MAX_BATCH_FILES),
/* harmony export */   fs: () => (/* binding */ MAX_BATCH_LENGTH)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(370);
/* harmony import */ var _agent_tools_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3758);


/** About 35,000 tokens: room is left to read more, and attention is not spread too thin. */
const MAX_BATCH_LENGTH = 120_000;
const MAX_BATCH_FILES = 25;
const READS_AT_ONCE = 8;
/** Splits a scope by file, in its order, so that neighbours stay together. */
async function batchesOf(tree, { files, since }, redact) {
    const changed = new Set(await tree.repository.changedPaths(since, tree.commit));
    const shown = await (0,p_limit__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(READS_AT_ONCE).map(files, async (file) => {
        const diff = changed.has(file) ? await tree.repository.diff(since, tree.commit, [file]) : '';
        return { file, material: materialFor(file, await (0,_agent_tools_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(tree, file, redact), diff) };
    });
    const batches = [];
    const unreviewed = [];
    for (const { file, material } of shown) {
        const last = batches.at(-1);
        if (!Array.isArray(material)) {
            unreviewed.push(material);
        }
        else if (last && last.files.length < MAX_BATCH_FILES && fits(last.material, material)) {
            last.files.push(file);
            last.material.push(...material);
        }
        else {
            batches.push({ files: [file], material });
        }
    }
    return { batches, unreviewed };
}
/** A file with what changed in it. One too long for that is shown by itself, or by its change. */
function materialFor(file, lines, diff) {
    if (!lines) {
        return { file, reason: 'not_text', detail: 'It is not a text file of at most 4 MiB.' };
    }
    const part = (name, text) => ({ name, text, limit: MAX_BATCH_LENGTH });
    const isNew = /^new file mode /m.test(diff);
    const whole = part(`${isNew ? 'new file' : 'file'} ${file}`, (0,_agent_tools_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .numbered */ .jN)(lines));
    const change = part(`change to ${file}`, diff);
    const choices = isNew || !diff ? [[whole]] : [[whole, change], [whole], [change]];
    const detail = `It is longer than the ${MAX_BATCH_LENGTH} characters that one call takes.`;
    return choices.find((choice) => fits(choice)) ?? { file, reason: 'too_large', detail };
}
function fits(...materials) {
    return materials.flat().reduce((sum, { text = '' }) => sum + text.length, 0) <= MAX_BATCH_LENGTH;
}


/***/ }),

/***/ 8433:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ reviewCommit),
  N: () => (/* binding */ withStanding)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./lib/formats/review.js
var formats_review = __webpack_require__(9330);
// EXTERNAL MODULE: ./lib/review/batches.js
var review_batches = __webpack_require__(9404);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/agent/tools/lines.js
var tools_lines = __webpack_require__(3758);
// EXTERNAL MODULE: ./lib/agent/tools/reading.js
var reading = __webpack_require__(2378);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
;// CONCATENATED MODULE: ./lib/review/reviewer.js





const GENERAL_LENS = {
    name: 'reviewer',
    focus: `Look for wrong results on real input, edge cases and error paths, races and leaks; for \
untrusted input that reaches a query, a shell, a path or a page; for missing access checks and \
exposed secrets; for work that grows badly with the data; for breaches of the project's own rules; \
and for code that is needless, needlessly complex or a copy of other code.`,
};
const PROMPT = `\
You review code that someone is about to ship. Assume that it has defects, and find them: praise \
helps nobody. You can read the repository but not change it. Each finding goes to a separate fixer \
who sees nothing else of your review, so it must stand alone.

Severity:
- critical: a security flaw (injection, XSS, the rest of OWASP), a real bug, a performance \
bottleneck, a broken rule of the project's architecture, or a serious breach of YAGNI, KISS or DRY. \
Critical findings are fixed without anyone looking, so name the input or the rule that shows it.
- warning: likely to cause trouble, but nothing is wrong today.
- info: a suggestion.

Report what you have confirmed in the code, once for each cause, at the line that must change. \
Where a file's change is shown, look hardest at the change and what it affects. Leave formatting \
to tools. When nothing is wrong, report nothing: an invented finding costs more than it saves.

Score out of 10: 9.5 or more means that you would ship it as it is, and any critical finding means \
7 or less.`;
const DEPTHS = {
    quick: { maxSteps: 4, advice: 'Be quick: judge from what you were given, and read little else.' },
    standard: { maxSteps: 15, advice: 'Read other files where a finding depends on them.' },
    deep: {
        maxSteps: 30,
        advice: 'Go deep: follow calls across files, and check every caller of what changed.',
    },
};
const reviewer_text = schemas/* string */.YjP().trim().min(1);
const reportedSchema = schemas/* object */.Ikc({
    severity: schemas/* enum */.k5n(formats_review/* SEVERITIES */.oC),
    title: reviewer_text.describe('The defect, in at most ten words.'),
    file: reviewer_text.describe("From the repository's root."),
    line: schemas/* int */.Whr().describe('In the file as it is now, counted from 1.'),
    issue: reviewer_text.describe('What goes wrong, and when.'),
    fix: reviewer_text.describe('The smallest change that cures it.'),
});
const verdictSchema = schemas/* object */.Ikc({
    findings: schemas/* array */.YOg(reportedSchema).max(50),
    summary: reviewer_text.describe('The state of the code, in one to three sentences.'),
    score: schemas/* number */.aig().min(0).max(10),
});
/** For one conversation. It has the reading tools alone, and one chance to mend a wrong place. */
function reviewerRole(tree, lens, depth, redact) {
    let hasObjected = false;
    return {
        name: lens.name,
        tier: depth === 'deep' ? 'deep' : 'standard',
        prompt: [PROMPT, lens.focus, DEPTHS[depth].advice].join('\n\n'),
        tools: (0,reading/* readingTools */.W)(tree),
        result: verdictSchema,
        maxSteps: DEPTHS[depth].maxSteps,
        async objectTo({ findings }) {
            if (hasObjected)
                return undefined;
            const flaws = await Promise.all(findings.map((found) => whyMisplaced(tree, found, redact)));
            hasObjected = flaws.some(Boolean);
            return hasObjected ? `${flaws.filter(Boolean).join(' ')} Correct or drop these.` : undefined;
        },
    };
}
async function whyMisplaced(tree, { file, line }, redact) {
    const isPlain = file.split('/').every((part) => !/^\.{0,2}$|\p{Cc}/u.test(part));
    const lines = isPlain ? await (0,tools_lines/* linesOf */.Dx)(tree, file, redact) : undefined;
    if (!lines)
        return `There is no text file ${file}, counted from the repository's root.`;
    if (line >= 1 && line <= Math.max(lines.length, 1))
        return undefined;
    return `${file} has no line ${line}: it has ${(0,formats_text/* counted */.hS)(lines.length, 'line')}.`;
}

;// CONCATENATED MODULE: ./lib/review/review.js




const ID_PREFIXES = { critical: 'CR', warning: 'WR', info: 'IN' };
/** Reviews files of a commit. What could not be reviewed is listed, and never passes as clean. */
async function reviewCommit(setting, task) {
    const { scope, depth, lenses = [GENERAL_LENS], earlier = [] } = task;
    const { batches, unreviewed } = await (0,review_batches/* batchesOf */.cS)(setting.tree, scope, setting.model.redact);
    const parts = await (0,p_limit/* default */.A)(setting.concurrency).map(batches.flatMap((batch) => lenses.map((lens) => ({ batch, lens }))), ({ batch, lens }) => reviewBatch(setting, batch, lens, depth));
    const scores = parts.flatMap(({ score }) => score ?? []);
    const missed = uniqueBy([...unreviewed, ...parts.flatMap((part) => part.unreviewed)], (u) => u.file);
    return {
        score: scores.length > 0 ? Math.min(...scores) : null,
        summary: [...new Set(parts.flatMap(({ summary }) => summary ?? []))].join('\n\n'),
        depth,
        files: scope.files.filter((file) => !missed.some((one) => one.file === file)),
        findings: numbered(parts.flatMap(({ found }) => found), earlier),
        unreviewed: missed,
        discarded: parts.flatMap(({ discarded }) => discarded),
    };
}
/** Adds the findings that still stand: a reviewer who overlooks one the next time has cured nothing. */
function withStanding(review, standing) {
    const asBadAs = ({ severity }) => (0,formats_review/* withSeverity */.U_)(review.findings, ...formats_review/* SEVERITIES */.oC.slice(0, formats_review/* SEVERITIES */.oC.indexOf(severity) + 1));
    const overlooked = standing.filter((old) => asBadAs(old).every(({ file, line, title }) => file !== old.file || (line !== old.line && title !== old.title)));
    return { ...review, findings: numbered([...review.findings, ...overlooked], []) };
}
async function reviewBatch({ model, tree, background }, { files, material }, lens, depth) {
    const ending = await model.converse(reviewerRole(tree, lens, depth, model.redact), {
        id: 'review',
        material: [...background, ...material],
        instruction: 'Review the files and changes above. Each line of a file comes after its number.',
    });
    if (ending.kind === 'stopped') {
        const reason = ending.reason === 'over_budget' ? 'over_budget' : 'model_error';
        const unreviewed = files.map((file) => ({ file, reason, detail: ending.detail }));
        return { found: [], discarded: [], unreviewed };
    }
    const { score, summary, findings } = ending.result;
    const flaws = await Promise.all(findings.map((one) => whyMisplaced(tree, one, model.redact)));
    const redacted = findings.map((one) => ({
        ...one,
        title: model.redact(one.title).replace(/\s+/g, ' '),
        issue: model.redact(one.issue),
        fix: model.redact(one.fix),
    }));
    return {
        score,
        summary: model.redact(summary),
        found: redacted.filter((_, index) => !flaws[index]),
        discarded: redacted.filter((_, index) => flaws[index]),
        unreviewed: [],
    };
}
/** Worst first. Of two that say the same, the worse stays. */
function numbered(found, earlier) {
    const distinct = uniqueBy(formats_review/* SEVERITIES */.oC.flatMap((severity) => found.filter((one) => one.severity === severity)), ({ file, line, title }) => JSON.stringify([file, line, title.toLowerCase()]));
    const findings = [...earlier];
    for (const one of distinct) {
        const number = findings.filter(({ severity }) => severity === one.severity).length + 1;
        const id = `${ID_PREFIXES[one.severity]}-${String(number).padStart(2, '0')}`;
        findings.push({ ...one, id });
    }
    return findings.slice(earlier.length);
}
function uniqueBy(items, keyOf) {
    const firsts = new Map();
    for (const item of items)
        if (!firsts.has(keyOf(item)))
            firsts.set(keyOf(item), item);
    return [...firsts.values()];
}


/***/ }),

/***/ 1740:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ existingFiles),
/* harmony export */   _V: () => (/* binding */ defaultScope),
/* harmony export */   mx: () => (/* binding */ scopeOfPaths),
/* harmony export */   of: () => (/* binding */ isPaperwork),
/* harmony export */   oq: () => (/* binding */ scopeOfChange)
/* harmony export */ });
/* unused harmony export locate */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7090);
/* harmony import */ var _runners_file_roles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6577);
/* harmony import */ var _workspace_checkout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7829);





const MAX_SCOPE_FILES = 2000;
const RECENT_COMMITS = 3;
const PLANS_AND_REVIEWS = /(^|\/)(\.planning\/|([\d.]+-)?REVIEW(-FIX)?(\.iter\d+)?\.md$)/;
/** The files and folders that the user named, relative to where PRoctor was started. */
async function scopeOfPaths(snapshot, paths) {
    const { checkout, repository, commit } = snapshot;
    const all = await repository.paths(commit);
    const files = new Set();
    for (const given of paths) {
        const path = await pathInRepository(checkout, given);
        const found = all.includes(path)
            ? [path]
            : all.filter((file) => (path === '' || file.startsWith(`${path}/`)) && isReviewed(file));
        if (found.length === 0) {
            throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`There is nothing to review at "${given}".`, 'Name a file or folder of this repository that git does not ignore.');
        }
        for (const file of found)
            files.add(file);
    }
    return limited({ files: [...files], since: await (0,_workspace_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .headOf */ .Uo)(checkout), origin: 'the given paths' });
}
/** The uncommitted changes, or else the last commits. Nothing when neither left a file to review. */
async function defaultScope(snapshot) {
    const { checkout, repository, commit } = snapshot;
    const head = await (0,_workspace_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .headOf */ .Uo)(checkout);
    const uncommitted = await scopeOfChange(repository, head, commit, 'uncommitted changes');
    if (uncommitted.files.length > 0)
        return uncommitted;
    const since = (await checkout.git.lookUp(['rev-parse', '--verify', '-q', `${head}~${RECENT_COMMITS}`])) ??
        (await emptyTree(repository));
    const recent = await scopeOfChange(repository, since, commit, 'the last commits');
    return recent.files.length > 0 ? recent : undefined;
}
/** The files that a change added or edited. With no `since`, all are new. */
async function scopeOfChange(repository, since, commit, origin) {
    since ??= await emptyTree(repository);
    const args = ['diff-tree', '-r', '-z', '--name-only', '--diff-filter=d', since, commit];
    return limited({ files: (await repository.git.list(args)).filter(isReviewed), since, origin });
}
/** Those of the paths that a commit has. One from another computer is matched by its longest tail. */
async function existingFiles(repository, commit, paths) {
    const all = new Set(await repository.paths(commit));
    return [...new Set(paths.flatMap((path) => locate(path, all) ?? []))];
}
/** The file that a written path means: itself, a tail of it, or the one file that ends in it. */
function locate(written, files) {
    if (files.has(written))
        return written;
    const path = written.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
    const parts = path.split('/');
    const tails = /^([a-z]:|~)?\//i.test(path) ? parts.map((_, at) => parts.slice(at).join('/')) : [];
    const found = [path, ...tails].find((tail) => files.has(tail));
    if (found !== undefined)
        return found;
    const [only, ...others] = [...files].filter((file) => file.endsWith(`/${path}`));
    return others.length === 0 ? only : undefined;
}
/** A plan, or what a review wrote: never itself a subject. */
function isPaperwork(path) {
    return PLANS_AND_REVIEWS.test(path);
}
function isReviewed(path) {
    return !isPaperwork(path) && (0,_runners_file_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .roleOf */ .k)(path) !== 'lock';
}
async function pathInRepository({ root, directory }, given) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, directory, given);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(given) ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path).catch(() => path) : path);
}
function emptyTree({ git }) {
    return git.text(['hash-object', '-t', 'tree', '/dev/null']);
}
function limited(scope) {
    if (scope.files.length <= MAX_SCOPE_FILES)
        return scope;
    throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y(`There are ${scope.files.length} files in ${scope.origin}, and a review takes ${MAX_SCOPE_FILES}.`, 'Name fewer files or folders.');
}


/***/ }),

/***/ 9461:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ noKey),
/* harmony export */   T: () => (/* binding */ ReviewEngine)
/* harmony export */ });
/* harmony import */ var _agent_instructions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1772);
/* harmony import */ var _agent_intent_material_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6721);
/* harmony import */ var _agent_tools_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1349);
/* harmony import */ var _formats_review_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(9330);
/* harmony import */ var _formats_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4557);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1033);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7090);
/* harmony import */ var _proof_change_map_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1927);
/* harmony import */ var _proof_gate_test_edits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(271);
/* harmony import */ var _report_links_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(4503);
/* harmony import */ var _report_review_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9536);
/* harmony import */ var _review_review_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8433);
/* harmony import */ var _review_scope_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1740);
/* harmony import */ var _workspace_commit_to_checkout_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3141);
/* harmony import */ var _workspace_deliver_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9544);
/* harmony import */ var _workspace_run_folder_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(7737);
/* harmony import */ var _session_choose_fixer_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(6324);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(8628);


















/** Of AGENTS.md and CLAUDE.md, whose rules a reviewer holds the code to. */
const MAX_RULES_LENGTH = 12_000;
function noKey(where = 'local') {
    const setting = where === 'local' ? 'ANTHROPIC_API_KEY' : 'the `anthropic-api-key` input';
    return new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y('A review needs a model.', `Set ${setting}.`);
}
/**
 * Reviews, and fixes findings through the gate. The workflows decide only which files, which
 * findings and how often. Locally, each accepted fix goes into the user's files at once.
 */
class ReviewEngine {
    session;
    env;
    fixerTier;
    /** The code with all accepted fixes. */
    tip;
    accepted = [];
    /** Where the accepted patches of a local run are kept, from the repository's root. */
    patchFiles = [];
    rejected = [];
    candidates = new Map();
    hasBegun = false;
    constructor(session, env, fixerTier) {
        this.session = session;
        this.env = env;
        this.fixerTier = fixerTier;
        this.tip = session.change.head;
    }
    get usage() {
        return this.session.model?.usage ?? _formats_run_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_USAGE */ .yJ;
    }
    get fixer() {
        const fixer = (0,_session_choose_fixer_js__WEBPACK_IMPORTED_MODULE_14__/* .chooseFixer */ .Y)(this.session, this.fixerTier);
        if (fixer)
            return fixer;
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y('There is no fixer.', 'Set ANTHROPIC_API_KEY, or pass --fixer-command.');
    }
    /** The first call runs the baseline. */
    tests() {
        return (0,_gate_js__WEBPACK_IMPORTED_MODULE_15__/* .testStanding */ .T7)(this.session, this.tip);
    }
    /** Reviews those of the scope's files that still exist. */
    async review({ scope, ...task }) {
        const { repository, config, progress } = this.session;
        const { model } = this;
        await this.catchUp();
        const files = await (0,_review_scope_js__WEBPACK_IMPORTED_MODULE_10__/* .existingFiles */ .$6)(repository, this.tip, scope.files);
        progress.step(`Reviewing ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(files.length, 'file')}`);
        const tree = new _agent_tools_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .Tree */ .P(repository, this.tip);
        const background = [
            ...(await (0,_agent_instructions_js__WEBPACK_IMPORTED_MODULE_0__/* .instructionMaterial */ .C)(tree, files, model.redact, MAX_RULES_LENGTH)),
            {
                name: 'what the change is for',
                text: (0,_agent_intent_material_js__WEBPACK_IMPORTED_MODULE_1__/* .descriptionOf */ .Kq)({ ...this.session, diff: '', hunks: [] }),
            },
        ];
        const setting = { model, tree, background, concurrency: config.concurrency };
        const review = await (0,_review_review_js__WEBPACK_IMPORTED_MODULE_9__/* .reviewCommit */ .c)(setting, { ...task, scope: { ...scope, files } });
        const failure = (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_16__/* .gapsIn */ .vY)(review).find(({ reason }) => reason === 'model_error');
        if (failure && review.score === null && !this.hasBegun) {
            throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .y(`The review failed. ${failure.detail}`, 'Nothing was changed.');
        }
        this.hasBegun = true;
        return review;
    }
    /** One finding at a time, so that each fix is made on, and tested with, those before it. */
    async fix(finding, scope) {
        const { progress } = this.session;
        this.hasBegun = true;
        progress.step(`Fixing ${finding.id}: ${finding.title}`);
        const attempt = await this.attempt(finding, scope.since);
        progress.detail((0,_formats_review_js__WEBPACK_IMPORTED_MODULE_16__/* .isFixed */ .zZ)(attempt) ? (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_4__/* .firstLine */ .TM)(attempt.detail) : (0,_report_review_words_js__WEBPACK_IMPORTED_MODULE_8__/* .whyUnfixed */ .W0)(attempt));
        return attempt;
    }
    /** Commits an accepted fix on the user's branch, without any of their own work. */
    async commit(fix, message) {
        const { checkout, repository, progress } = this.session;
        const patch = this.candidates.get(fix.finding)?.patch;
        if (!patch)
            throw new Error(`${fix.finding.id} has no accepted fix.`);
        const result = await (0,_workspace_commit_to_checkout_js__WEBPACK_IMPORTED_MODULE_11__/* .commitPatch */ .q1)(checkout, repository, { patch, message });
        if ('refused' in result)
            return { ...fix, uncommitted: result.refused };
        progress.detail(`Committed ${(0,_report_links_js__WEBPACK_IMPORTED_MODULE_17__/* .shortSha */ .Fu)(result.commit)} ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_4__/* .firstLine */ .TM)(message)}`);
        return { ...fix, commit: result.commit };
    }
    /** Makes a patch that passed the gate the new tip. Says why not, if the user's edit is in its way. */
    async land(candidate) {
        const { checkout, repository, folder, runId } = this.session;
        const obstacle = this.isLocal && (await (0,_workspace_deliver_js__WEBPACK_IMPORTED_MODULE_12__/* .deliverUnlessEdited */ .L)(checkout, repository, candidate, this.env));
        if (obstacle) {
            await this.keepRejected(candidate.id, candidate.patch);
            return `${obstacle} The patch is in ${(0,_formats_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runPath */ .t0)(runId)}rejected/.`;
        }
        const name = `${this.accepted.push(candidate)}-${candidate.id}`;
        // It may have replaced uncommitted work, of which there is then no other copy.
        if (this.isLocal) {
            await folder.writePatch(name, candidate.patch);
            this.patchFiles.push(`${(0,_formats_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runPath */ .t0)(runId)}patches/${(0,_workspace_run_folder_js__WEBPACK_IMPORTED_MODULE_13__/* .fileNameOf */ .bV)(name)}.patch`);
        }
        this.tip = candidate.commit;
        return undefined;
    }
    async keepRejected(id, patch) {
        this.rejected.push({ id, patch });
        await this.session.folder.writeRejected(id, patch);
    }
    async attempt(finding, since) {
        const { secrets } = this.session;
        const gated = await (0,_gate_js__WEBPACK_IMPORTED_MODULE_15__/* .gateFix */ .lU)(this.session, this.fixer.propose, await this.taskFor(finding, since));
        if (gated.kind === 'refused') {
            if (gated.patch)
                await this.keepRejected(finding.id, gated.patch);
            return { finding, outcome: gated.outcome, detail: secrets.redact(gated.detail) };
        }
        const { candidate, tested } = gated;
        const obstacle = await this.land(candidate);
        if (obstacle)
            return { finding, outcome: 'file_changed', detail: obstacle };
        this.candidates.set(finding, candidate);
        const edits = (0,_proof_gate_test_edits_js__WEBPACK_IMPORTED_MODULE_7__/* .testEditsOf */ .D)(candidate.changes);
        return {
            finding,
            outcome: edits.length > 0 ? 'test_updated' : tested ? 'fixed' : 'fixed_unverified',
            detail: secrets.redact(candidate.rationale),
            files: candidate.changes.map(({ path }) => path),
            test_edits: edits.map(({ file, before, after }) => ({
                file,
                before: secrets.redact(before),
                after: secrets.redact(after),
            })),
        };
    }
    async taskFor(finding, since) {
        const { repository, title, body, signal } = this.session;
        const { hunks } = (0,_proof_change_map_js__WEBPACK_IMPORTED_MODULE_6__/* .mapChange */ .R)(await repository.changes(since, this.tip), undefined);
        const intent = { title, body, diff: await repository.diff(since, this.tip), hunks };
        return {
            id: finding.id,
            problem: { kind: 'finding', finding },
            intent,
            from: this.tip,
            signal,
        };
    }
    /** Takes in what the user has edited since the last review. */
    async catchUp() {
        if (!this.isLocal || !this.hasBegun)
            return;
        const { checkout, repository } = this.session;
        const now = await repository.snapshot(checkout);
        if (!(await repository.changedPaths(this.tip, now)).every(_review_scope_js__WEBPACK_IMPORTED_MODULE_10__/* .isPaperwork */ .of))
            this.tip = now;
    }
    get isLocal() {
        return this.session.prNumber === undefined;
    }
    get model() {
        if (this.session.model)
            return this.session.model;
        throw noKey();
    }
}


/***/ }),

/***/ 8628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ whyTestsCannotRun),
/* harmony export */   T7: () => (/* binding */ testStanding),
/* harmony export */   lU: () => (/* binding */ gateFix)
/* harmony export */ });
/* harmony import */ var _formats_test_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5449);
/* harmony import */ var _proof_gate_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(745);
/* harmony import */ var _proof_gate_loosening_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5811);
/* harmony import */ var _proof_gate_regression_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4284);
/* harmony import */ var _runners_file_roles_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6577);
/* harmony import */ var _session_standing_rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3825);






/** Has the fixer propose a patch for a finding, and takes it through the gate. */
async function gateFix(session, propose, task) {
    const { repository } = session;
    const { tester } = await session.workbench();
    const standing = (0,_session_standing_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .standingRules */ .e)(session, tester);
    const before = await testStanding(session, task.from);
    const runTest = async (commit) => {
        const broken = newFailures(await tester.suite(commit), await tester.suite(task.from));
        const output = broken.map(({ name, message }) => `${name}\n${message}`).join('\n\n');
        return { passed: broken.length === 0, output };
    };
    const { whyProtected } = standing;
    const proposal = await propose({ ...task, whyProtected, ...(before.tested && { runTest }) });
    if (proposal.kind === 'none')
        return { ...proposal, kind: 'refused' };
    // A test that is reshaped along with the code must tell the fixed code from the unfixed.
    const againstUnfixed = (0,_proof_gate_loosening_js__WEBPACK_IMPORTED_MODULE_2__/* .loosensNoAssertion */ .b)({
        repository,
        tester,
        base: task.from,
        head: task.from,
    });
    const loosensNothing = (candidate) => candidate.changes.some(({ path }) => (0,_runners_file_roles_js__WEBPACK_IMPORTED_MODULE_4__/* .roleOf */ .k)(path) === 'source')
        ? againstUnfixed(candidate)
        : standing.loosensNoAssertion(candidate);
    const { patch, rationale } = proposal;
    const gate = new _proof_gate_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .Gate */ .i(repository, task.from);
    const admission = await gate.admit({ id: task.id, patch, rationale }, [
        standing.touchesNothingProtected,
        standing.editsTestsOnlyIfAllowed,
        standing.weakensNoTest,
        ...(before.tested ? [loosensNothing] : []),
    ]);
    if (admission.refusal)
        return { kind: 'refused', ...admission.refusal, patch };
    const [dropped] = before.tested ? await (0,_proof_gate_regression_js__WEBPACK_IMPORTED_MODULE_3__/* .dropRegressions */ .q)(gate, tester) : [];
    if (dropped)
        return { kind: 'refused', ...dropped.refusal, patch };
    const tested = before.tested && before.summary.pass > 0;
    return { kind: 'accepted', candidate: admission.candidate, tested };
}
/** The tests on a commit, against those on the commit that the run began with. */
async function testStanding(session, commit) {
    const { tester } = await session.workbench();
    if (tester.suites.length === 0)
        return { tested: false, reason: 'no test suite was found' };
    const unrunnable = await whyTestsCannotRun(session);
    if (unrunnable)
        return { tested: false, reason: unrunnable };
    const [baseline, now] = [await tester.suite(session.change.head), await tester.suite(commit)];
    if (baseline.cases.every(({ status }) => status === 'skipped')) {
        return { tested: false, reason: 'the test command ran no test' };
    }
    const regressions = newFailures(now, baseline);
    const old = now.cases.filter((test) => test.status === 'fail' && !regressions.includes(test));
    return {
        tested: true,
        summary: (0,_formats_test_results_js__WEBPACK_IMPORTED_MODULE_0__/* .summarize */ .eh)(now.cases),
        regressions: regressions.map(({ name }) => name),
        pre_existing: old.map(({ name }) => name),
    };
}
/** Runs the baseline, once. A suite that cannot start counts only when no other can either. */
async function whyTestsCannotRun(session) {
    const { tester } = await session.workbench();
    if (tester.suites.length === 0)
        return undefined;
    const commands = tester.suites.map(({ command }) => `\`${command}\``).join(', ');
    if (tester.runs.whole === 0)
        session.progress.step(`Running ${commands} for a baseline`);
    const { cases } = await tester.suite(session.change.head);
    const neverStarted = ({ kind, reason }) => kind === 'command' && reason === 'environment';
    if (cases.length === 0 || !cases.every(neverStarted))
        return undefined;
    return `${commands} cannot run: ${cases[0]?.message.trim().split('\n').at(-1) ?? ''}`;
}
function newFailures(now, before) {
    const failed = new Set(before.cases.filter(({ status }) => status === 'fail').map(({ key }) => key));
    return now.cases.filter(({ status, key }) => status === 'fail' && !failed.has(key));
}


/***/ }),

/***/ 3141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q1: () => (/* binding */ commitPatch),
/* harmony export */   w0: () => (/* binding */ commitFile),
/* harmony export */   xF: () => (/* binding */ requireCommittable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7090);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7829);





const UNDER_WAY = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply'];
/** To be asked before any work is done whose result must be committed. */
async function requireCommittable(checkout) {
    const paths = await Promise.all(UNDER_WAY.map((name) => (0,_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .gitPath */ .C8)(checkout, name)));
    if (paths.some((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))) {
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y('A merge, rebase or cherry-pick is under way.', 'Finish or abort it first.');
    }
    if ((await checkout.git.lookUp(['var', 'GIT_COMMITTER_IDENT'])) === undefined) {
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y('Git does not know who commits.', 'Set user.name and user.email.');
    }
}
/**
 * Commits a patch on the user's branch, and nothing else: it is merged into HEAD, not taken from
 * their files. It is merged into their index as well, so what they had staged stays staged.
 */
async function commitPatch(checkout, repository, { patch, message }) {
    const head = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .headOf */ .Uo)(checkout);
    const committed = await repository.apply(head, patch, message);
    if ('error' in committed)
        return { refused: 'it builds on work that you have not committed' };
    const changes = await repository.changes(head, committed.commit);
    if (changes.length === 0)
        return { refused: 'it only undoes work that you had not committed' };
    const index = await indexAsCommit(checkout, repository, head, changes);
    const staged = await repository.apply(index, patch, message);
    if ('error' in staged)
        return { refused: 'it overlaps changes that you have staged' };
    const stagedChanges = await repository.changes(index, staged.commit);
    return commitChanges(checkout, repository, { head, changes, stagedChanges, message });
}
/** Commits one file of our own, whole, and nothing else. */
async function commitFile(checkout, repository, { path, content, message }) {
    const head = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .headOf */ .Uo)(checkout);
    const changes = await repository.changes(head, await repository.edit(head, [{ path, content }]));
    return commitChanges(checkout, repository, { head, changes, stagedChanges: changes, message });
}
async function commitChanges({ git }, repository, what) {
    const { head, changes, stagedChanges, message } = what;
    const update = ['update-index', '-z', '--index-info'];
    const entriesOf = async (list) => {
        let entries = '';
        for (const { before, after } of list) {
            if (before)
                entries += `0 ${'0'.repeat(head.length)}\t${before.path}\0`;
            if (!after)
                continue;
            const source = after.content.length > 0 ? '--stdin' : '/dev/null';
            const blob = await git.text(['hash-object', '-w', '--no-filters', source], after.content);
            entries += `${after.mode} ${blob}\t${after.path}\0`;
        }
        return entries;
    };
    const index = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.directory, 'index-to-commit');
    const apart = git.withEnv({ GIT_INDEX_FILE: index });
    await apart.text(['read-tree', head]);
    await apart.text(update, (await entriesOf(changes)) || '\0');
    const tree = await apart.text(['write-tree']);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(index);
    const commit = await git.text(['commit-tree', tree, '-p', head, '-F', '-'], message);
    // The index goes first: stopped in between, the fix is merely staged, and not staged for undoing.
    const entries = await entriesOf(stagedChanges);
    if (entries && (await git.attempt(update, entries)).code !== 0) {
        return { refused: 'another git process holds the index' };
    }
    const reflog = `proctor: ${message.split('\n', 1).join('')}`;
    const moved = await git.attempt(['update-ref', '-m', reflog, 'HEAD', commit, head]);
    return moved.code === 0 ? { commit } : { refused: 'the branch moved meanwhile' };
}
/** HEAD with what the user has staged for the changed files. */
async function indexAsCommit({ git }, repository, head, changes) {
    const paths = changes.flatMap(({ path, before }) => [path, before?.path ?? path]);
    const listed = await git.list(['ls-files', '-z', '--stage', '--', ...paths]);
    const edits = await Promise.all(listed.map(async (entry) => {
        const [, mode, blob = '', path = ''] = /^(\d+) (\w+) \d\t(.*)$/s.exec(entry) ?? [];
        return { path, mode, content: await git.bytes(['cat-file', 'blob', blob]) };
    }));
    return repository.edit(head, [...paths.map((path) => ({ path })), ...edits]);
}


/***/ }),

/***/ 9544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ deliverUnlessEdited),
/* harmony export */   c: () => (/* binding */ deliver)
/* harmony export */ });
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7090);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3120);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4481);



/**
 * Merges patches into the user's files as they are now: all of them or none, and never with
 * conflict markers. The merge is made in the private repository, so the index does not change.
 */
async function deliver(checkout, repository, patches, env) {
    const now = await repository.snapshot(checkout);
    const applied = [];
    let merged = now;
    for (const one of patches) {
        const result = await repository.apply(merged, one.patch, 'Deliver');
        if ('error' in result) {
            if (await repository.holds(now, one.patch))
                continue;
            return { kind: 'conflict', patch: one };
        }
        if ((await repository.changedPaths(merged, result.commit)).length > 0)
            applied.push(one);
        merged = result.commit;
    }
    const files = await repository.changedPaths(now, merged);
    if (files.length > 0) {
        const problem = await write(checkout, await repository.patch(now, merged), env);
        if (problem)
            throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(problem, 'No file was changed.');
    }
    return { kind: 'delivered', applied, files };
}
/**
 * Writes a commit's change into the user's files, but only over the very versions that it was made
 * and tested on. Says why not, if it did not.
 */
async function deliverUnlessEdited(checkout, repository, { parent, commit, patch }, env) {
    const touched = await repository.changedPaths(parent, commit);
    const sinceThen = await repository.changedPaths(parent, await repository.snapshot(checkout));
    const edited = touched.filter((path) => sinceThen.includes(path));
    if (edited.length > 0)
        return `You have edited ${edited.join(', ')} meanwhile.`;
    return write(checkout, patch, env);
}
/**
 * The user's own git writes the files, with their line ends and filters. It removes a file before
 * it writes it anew, so it runs out of the reach of Ctrl-C.
 */
async function write(checkout, patch, env) {
    const { code, output } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R)({
        argv: ['git', '-c', 'safe.directory=*', 'apply', '--whitespace=nowarn', '-'],
        cwd: checkout.root,
        env: (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .scrubEnvironment */ .v)(env, { hide: [], pass: [], credentials: [] }),
        stdin: patch,
    });
    return code === 0 ? undefined : `Git could not write it: ${output.trim()}.`;
}


/***/ })

};
