export const id = 397;
export const ids = [397,236,974];
export const modules = {

/***/ 2988:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fail: () => (/* binding */ fail),
/* harmony export */   log: () => (/* binding */ log),
/* harmony export */   progress: () => (/* binding */ progress)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6421);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7090);
/* harmony import */ var _report_inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4726);



/** The runner obeys commands in a step's output, so no text gets there but through `inertLine`. */
function log(text) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.info(text.split('\n').map(_report_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inertLine */ .Fq).join('\n'));
}
const progress = {
    step: (text) => {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.info(`▸ ${(0,_report_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inertLine */ .Fq)(text)}`);
    },
    detail: (text) => {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.info(`  · ${(0,_report_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inertLine */ .Fq)(text)}`);
    },
    warn: (text) => {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__.warning((0,_report_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inertLine */ .Fq)(text));
    },
};
/** Fails the step. Only a fault of our own comes with its stack. */
function fail(error) {
    if (error instanceof Error && !(error instanceof _formats_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y))
        log(error.stack ?? '');
    _actions_core__WEBPACK_IMPORTED_MODULE_0__.setFailed((0,_report_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inertLine */ .Fq)((0,_formats_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)));
}


/***/ }),

/***/ 4592:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/github/forge.js
var github_forge = __webpack_require__(8124);
// EXTERNAL MODULE: ./lib/github/accounts.js
var accounts = __webpack_require__(2667);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 2 modules
var utils = __webpack_require__(7176);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(9735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(6856);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 3 modules
var dist_src = __webpack_require__(1267);
;// CONCATENATED MODULE: ./lib/github/octokit.js




const RETRIES = 3;
/** GitHub itself gives up on a request after ten seconds. */
const REQUEST_TIMEOUT_MS = 30_000;
/** A runner is paid for by the minute, and `stage: publish` can finish the job later. */
const MAX_WAIT_SECONDS = 300;
/** No client error gets better by itself, and rate limits are the throttling plugin's to wait out. */
const FINAL_STATUSES = Array.from({ length: 100 }, (_, index) => 400 + index);
/** Octokit that retries, waits out rate limits, times out, and goes through the runner's proxy. */
function createOctokit(forge, signal, progress) {
    const mayWait = (seconds, _request, _client, retries = 0) => {
        if (seconds > MAX_WAIT_SECONDS || retries >= RETRIES)
            return false;
        progress.detail(`GitHub asks for a pause of ${seconds} s.`);
        return true;
    };
    const proxyFetch = utils/* defaults */.NT.request?.fetch;
    const timedFetch = (url, init) => {
        const request = new AbortController();
        setTimeout(() => {
            request.abort(new Error('no answer in time'));
        }, REQUEST_TIMEOUT_MS).unref();
        return proxyFetch(url, { ...init, signal: AbortSignal.any([signal, request.signal]) });
    };
    const throttle = {
        onRateLimit: mayWait,
        onSecondaryRateLimit: mayWait,
        // Writes stay a second apart, as GitHub asks. Three more for each comment is for bulk jobs.
        triggersNotification: () => false,
    };
    const silent = () => undefined;
    return new (dist_src/* Octokit */.E.plugin(nameRateLimits, plugin_throttling_dist_bundle/* throttling */.A, dist_bundle/* retry */.L))({
        auth: forge.token,
        baseUrl: forge.apiUrl,
        userAgent: 'proctor',
        log: { debug: silent, info: silent, warn: silent, error: silent },
        request: { fetch: timedFetch, log: { warn: silent } },
        retry: { retries: RETRIES, doNotRetry: FINAL_STATUSES },
        throttle,
    });
}
/** The throttling plugin knows a secondary limit by its wording alone; the docs go by headers. */
function nameRateLimits(octokit) {
    octokit.hook.error('request', (error) => {
        const { status, headers } = ('response' in error && error.response) || {};
        const limited = status === 429 || (status === 403 && headers?.['retry-after'] !== undefined);
        if (limited && headers?.['x-ratelimit-remaining'] !== '0') {
            error.message = `secondary rate limit: ${error.message}`;
        }
        throw error;
    });
}

;// CONCATENATED MODULE: ./lib/github/client.js



/** One repository's API. Each subject has its calls in a file beside this one. */
class GitHub {
    forge;
    signal;
    octokit;
    repo;
    constructor(forge, signal, progress) {
        this.forge = forge;
        this.signal = signal;
        this.octokit = createOctokit(forge, signal, progress);
        this.repo = { owner: forge.owner, repo: forge.repo };
    }
    /** For a call that does no harm when it is repeated. */
    call(need, call) {
        return this.attempt(need, () => call(this.octokit, this.repo));
    }
    /**
     * For a call that makes something new each time. When its answer is lost it may have taken effect
     * all the same, so it is repeated only after `find` has found nothing.
     */
    async createOnce(need, create, find) {
        const once = { ...this.repo, request: { retries: 0 } };
        for (let attempt = 1;; attempt += 1) {
            try {
                return await this.attempt(need, () => create(this.octokit, once));
            }
            catch (error) {
                if (!(0,errors/* isTransient */.dg)(error))
                    throw error;
                await (0,promises_.setTimeout)(attempt ** 2 * 1000, undefined, { signal: this.signal });
                const found = await find();
                if (found !== undefined)
                    return found;
                if (attempt > RETRIES)
                    throw error;
            }
        }
    }
    /** The plugins' pauses cannot be cut short, so an abort leaves them behind. */
    async attempt(need, call) {
        this.signal.throwIfAborted();
        const settled = new AbortController();
        try {
            return await new Promise((resolve, reject) => {
                this.signal.addEventListener('abort', reject, { signal: settled.signal });
                call().then(resolve, reject);
            });
        }
        catch (error) {
            this.signal.throwIfAborted();
            throw (0,errors/* explain */.WE)(error, need);
        }
        finally {
            settled.abort();
        }
    }
}

// EXTERNAL MODULE: ./lib/github/comments.js
var comments = __webpack_require__(8325);
// EXTERNAL MODULE: ./lib/github/events.js
var events = __webpack_require__(6322);
// EXTERNAL MODULE: ./lib/github/pull-requests.js
var pull_requests = __webpack_require__(1295);
// EXTERNAL MODULE: ./lib/publish/comments.js
var publish_comments = __webpack_require__(1641);
// EXTERNAL MODULE: ./lib/publish/proposal.js
var publish_proposal = __webpack_require__(677);
// EXTERNAL MODULE: ./lib/formats/run.js
var formats_run = __webpack_require__(4557);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/report/inert.js
var inert = __webpack_require__(4726);
// EXTERNAL MODULE: ./lib/report/links.js
var links = __webpack_require__(4503);
// EXTERNAL MODULE: ./lib/report/markdown.js
var markdown = __webpack_require__(3021);
// EXTERNAL MODULE: ./lib/report/outcomes.js
var report_outcomes = __webpack_require__(6021);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(5725);
;// CONCATENATED MODULE: ./lib/report/test-edit.js

/** Past this many changed lines a diff is slow to find, and no easier to read than both texts. */
const MAX_EDIT_LENGTH = 500;
/** Old → new, as the lines of a diff. */
function editAsDiff({ before, after }) {
    const patch = (0,create/* structuredPatch */.YB)('', '', ended(before), ended(after), '', '', {
        context: 2,
        maxEditLength: MAX_EDIT_LENGTH,
    });
    if (patch)
        return patch.hunks.map(({ lines }) => lines.join('\n')).join('\n …\n');
    return `${before.trimEnd().replace(/^/gm, '-')}\n${after.trimEnd().replace(/^/gm, '+')}`;
}
function ended(text) {
    return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}

;// CONCATENATED MODULE: ./lib/report/evidence.js






// The blocks that back up an outcome. `limit` is the room for each quoted text, in characters.
const MAX_PLACES = 5;
const MAX_COMMAND = 2000;
function excerpt(text, limit, language) {
    return text.trim() && (0,inert/* fenced */.OF)((0,formats_text/* clip */.$Q)((0,inert/* visible */.RK)(text), limit), language);
}
function diagnosisBlocks(diagnosis, source, limit) {
    const { pieces, minimal, runs } = diagnosis;
    return (0,markdown/* blocks */.Bv)(`**${report_outcomes/* DIAGNOSIS_ADVICE */.VP}**`, ...firstFew(pieces, 'place', ({ file, line, diff }) => (0,markdown/* blocks */.Bv)(`In ${(0,links/* fileLink */.RF)(source, file, line)}:`, excerpt(diff, limit, 'diff'))), !minimal && `The search stopped after ${(0,formats_text/* counted */.hS)(runs, 'test run')}, so fewer lines may do.`);
}
function refusalBlocks({ rejected, detail }, patch, limit) {
    if (!rejected)
        return '';
    const heading = rejected.made_test_pass
        ? 'A patch made the test pass, but was refused.'
        : 'A patch was refused.';
    return (0,markdown/* blocks */.Bv)(`**${heading}** ${(0,inert/* prose */.CS)(detail, limit)}`, rejected.rationale.trim() && `The fixer said: ${(0,inert/* prose */.CS)(rejected.rationale, limit)}`, rejected.made_test_pass && patch && excerpt(patch.toString(), limit, 'diff'));
}
function testEditBlocks(edits, source, limit) {
    return (0,markdown/* blocks */.Bv)(...firstFew(edits, 'test edit', (edit) => (0,markdown/* blocks */.Bv)(`Old → new in ${(0,links/* fileLink */.RF)(source, edit.file)}:`, excerpt(editAsDiff(edit), limit, 'diff'))));
}
function proofBlocks(run, proof, test = 'the test') {
    // A command that was cut would check something else.
    const fits = proof.command.trim() !== '' && proof.command.length <= MAX_COMMAND;
    const before = (0,report_outcomes/* failedBefore */.tx)(proof);
    const onMatrix = (run.legs ?? run.shard) !== undefined;
    return (0,markdown/* blocks */.Bv)((0,markdown/* bullets */.e5)([
        `Before: ${test} failed${before && ` with ${(0,inert/* code */.aY)(before)}`}`,
        `After: it ${(0,report_outcomes/* passesAfter */.mP)(proof)}, and ${(0,report_outcomes/* othersStillPass */.zz)(proof, onMatrix)}`,
    ]), fits && 'To check it:', fits && (0,inert/* fenced */.OF)(proof.command, 'sh'));
}
function firstFew(items, noun, render) {
    const more = items.length - MAX_PLACES;
    const shown = items.slice(0, MAX_PLACES).map(render);
    return more > 0 ? [...shown, `And ${(0,formats_text/* counted */.hS)(more, `more ${noun}`)}.`] : shown;
}

;// CONCATENATED MODULE: ./lib/report/failures.js






const ICONS = { fixed: '✅', confirm: '✋', human: '❌' };
/** Further rows are folded away. */
const OPEN_ROWS = 10;
/** A row for each of the first `limit` failures, and a count of the rest. */
function failureTable(run, source, limit) {
    const listed = (0,report_outcomes/* mostTelling */.Ft)(run.outcomes, limit);
    const open = (0,report_outcomes/* mostTelling */.Ft)(listed, OPEN_ROWS);
    const rest = listed.filter((outcome) => !open.includes(outcome));
    const unlisted = run.outcomes.length - listed.length;
    const tableOf = (outcomes) => (0,markdown/* table */.tp)([run.workflow === 'fix' ? 'Test' : 'Finding', 'Result'], outcomes.map((outcome) => [nameCell(outcome, source), resultCell(run, outcome, source)]));
    return (0,markdown/* blocks */.Bv)(tableOf(open), (0,markdown/* folded */.TM)((0,formats_text/* counted */.hS)(rest.length, `more ${(0,report_outcomes/* subjectOf */.et)(run)}`), tableOf(rest)), unlisted > 0 &&
        `Not listed here: ${(0,formats_text/* counted */.hS)(unlisted, (0,report_outcomes/* subjectOf */.et)(run))}. The run's \`run.json\` has them all.`);
}
/** The fold that backs up one row. */
function failureDetails(run, outcome, { source, accepted, refused, limit }) {
    const { evidence, diagnosis, proof } = outcome;
    const edits = (0,report_outcomes/* patchOf */.gn)(run, outcome)?.test_edits ?? [];
    const parts = Object.entries({
        Evidence: excerpt(evidence ?? '', limit),
        Diagnosis: diagnosis && diagnosisBlocks(diagnosis, source, limit),
        'Refused patch': refusalBlocks(outcome, refused, limit),
        Patch: accepted && excerpt(accepted.toString(), limit, 'diff'),
        'Old → new': testEditBlocks(edits, source, limit),
        // The evidence above has already quoted the failure.
        [(0,report_outcomes/* standingOf */.YP)(outcome) === 'fixed' ? 'Proof' : 'What was run']: proof && proofBlocks(run, evidence ? { ...proof, failed_before: '' } : proof),
    }).filter(([, body]) => body);
    return (0,markdown/* folded */.TM)(`${(0,inert/* htmlCode */.h8)(outcome.id)} ${parts.map(([title]) => title).join(' · ')}`, (0,markdown/* blocks */.Bv)(...parts.map(([, body]) => body)));
}
function nameCell({ id, name, file, line }, source) {
    return (0,markdown/* joined */.oR)('<br>', [
        `${(0,inert/* code */.aY)(id, 60)} ${(0,inert/* prose */.CS)(name, 160)}`,
        file && (0,links/* fileLink */.RF)(source, file, line),
    ]);
}
function resultCell(run, outcome, source) {
    const [piece, ...others] = outcome.diagnosis?.pieces ?? [];
    const more = others.length > 0 ? ` and ${(0,formats_text/* counted */.hS)(others.length, 'more place')}` : '';
    // The first line has already said why no fixer ran.
    const repeats = run.withheld !== undefined && outcome.outcome === 'no_fixer';
    return (0,markdown/* joined */.oR)('<br>', [
        `${ICONS[(0,report_outcomes/* standingOf */.YP)(outcome)]} **${(0,report_outcomes/* labelOf */.Wy)(outcome)}**`,
        !repeats && reasonCell(run, outcome),
        piece && `The failure comes from ${(0,links/* fileLink */.RF)(source, piece.file, piece.line)}${more}.`,
    ]);
}
function reasonCell(run, outcome) {
    const { fixed_by: other } = outcome;
    if (other !== undefined && (0,report_outcomes/* standingOf */.YP)(outcome) !== 'human') {
        return `By the patch for ${(0,inert/* code */.aY)(other, 60)}.`;
    }
    return (0,inert/* prose */.CS)((0,report_outcomes/* reasonOf */.A3)(run, outcome), 240);
}

// EXTERNAL MODULE: ./lib/formats/outcome.js
var formats_outcome = __webpack_require__(7000);
;// CONCATENATED MODULE: ./lib/formats/fix-pr-ref.js



function coverageOf({ outcomes }) {
    return {
        covers: outcomes.filter(({ outcome }) => (0,formats_outcome/* isAccepted */.oB)(outcome)).map(({ id }) => id),
        unfixed: outcomes.filter(({ outcome }) => !(0,formats_outcome/* isAccepted */.oB)(outcome)).map(({ id }) => id),
    };
}
function localFixRef(run) {
    if (run.patches.length === 0)
        return null;
    return {
        mode: 'local',
        patches_dir: `${(0,formats_run/* runPath */.t0)(run.run_id)}patches/`,
        ...coverageOf(run),
        rationales: Object.fromEntries(run.patches.map(({ id, rationale }) => [id, (0,formats_text/* firstLine */.TM)(rationale)])),
    };
}

;// CONCATENATED MODULE: ./lib/report/legs.js



const MAX_NAMED = 10;
const DEATHS = {
    no_proposal: 'left no result',
    no_verification: 'did not verify these patches',
    aborted: 'its test run was cut short',
};
/** What a job matrix left unchecked. Empty for one that checked all, and for any other run. */
function legWarnings(run) {
    return (0,markdown/* blocks */.Bv)(deathWarning(run), removalWarning(run));
}
function deathWarning(run) {
    const dead = (0,formats_run/* deadLegs */.mP)(run);
    const named = (0,markdown/* someOf */.yU)(dead, MAX_NAMED, (leg) => `${(0,inert/* code */.aY)(leg.shard)} (${DEATHS[leg.dead]})`);
    const told = (0,markdown/* joined */.oR)(' ', [
        `> [!WARNING]\n> **Not every leg of the matrix finished:** ${named}.`,
        run.patches.length > 0 && 'So no fix here is proven.',
        'Re-run the failed jobs.',
    ]);
    return dead.length > 0 ? told : '';
}
function removalWarning({ legs = [], patches }) {
    const misled = legs.filter(({ ran_with }) => ran_with.length > 0);
    if (misled.length === 0 || patches.length === 0)
        return '';
    const removed = [...new Set(misled.flatMap(({ ran_with }) => ran_with))];
    const ids = (0,markdown/* someOf */.yU)(removed, MAX_NAMED, (id) => (0,inert/* code */.aY)(id, 60));
    const shards = (0,markdown/* someOf */.yU)(misled, MAX_NAMED, ({ shard }) => (0,inert/* code */.aY)(shard));
    return (`> [!NOTE]\n> The last test run of ${shards} included the ${removed.length > 1 ? 'patches' : 'patch'} ` +
        `for ${ids}, which another leg refused. What is left was not run there again.`);
}

;// CONCATENATED MODULE: ./lib/report/fix-pr.js










const SIZES = [
    { fixes: 100, items: 20, excerpt: 4000, ids: Infinity },
    { fixes: 30, items: 5, excerpt: 800, ids: Infinity },
    { fixes: 30, items: 5, excerpt: 800, ids: 100 },
    { fixes: 5, items: 3, excerpt: 300, ids: 20 },
    { fixes: 0, items: 0, excerpt: 0, ids: 20 },
];
const DEFAULT_TOKEN_NOTE = "This pull request was opened with the workflow's default token, so it gets no CI, or CI that " +
    "waits for a maintainer's approval. To have CI start by itself, give PRoctor a GitHub App's " +
    'token (from `actions/create-github-app-token`) as `github-token`.';
function fixPrTitle(run) {
    return `fix: PRoctor ${(0,report_outcomes/* subjectOf */.et)(run)}s for ${originOf(run)}`;
}
/** Whether the fix PR holds something that only its reader can judge. */
function isDraft(run) {
    return run.fixer === 'undo' || (0,report_outcomes/* tally */.N4)(run).confirm > 0;
}
function fixPrOpening(run, maxIds) {
    const ids = (0,markdown/* someOf */.yU)(coverageOf(run).covers, maxIds, (id) => (0,inert/* prose */.CS)(id, 200));
    const runId = (0,inert/* prose */.CS)(run.run_id);
    return `Auto-generated by PRoctor for PR ${originOf(run)}. Covers: ${ids}. Run-id: ${runId}.`;
}
function fixPrBody(input) {
    const { run, repositoryUrl, supersedes, kept, defaultToken, marker } = input;
    const source = { repositoryUrl, sha: run.head_sha };
    return (0,markdown/* firstThatFits */.eO)(SIZES, (size) => {
        const more = run.patches.length - size.fixes;
        return (0,markdown/* blocks */.Bv)(fixPrOpening(run, size.ids), supersedes && `Supersedes: ${supersedes}`, keptNotes(kept), whyDraft(run), legWarnings(run), ...run.patches.slice(0, size.fixes).map((patch) => fixSection(run, patch, source, size)), more > 0 && `Not described here: ${(0,formats_text/* counted */.hS)(more, 'fix', 'fixes')}. See the commits.`, curedTogether(run, size.items), notFixed(run, size.items), defaultToken && `> [!NOTE]\n> ${DEFAULT_TOKEN_NOTE}`, marker);
    });
}
function keptNotes(kept = []) {
    return (0,markdown/* blocks */.Bv)(...kept.map((fix) => `**Note:** The earlier fix PR ${(0,links/* pullRequestLink */.Zl)(fix)} stays open: it has a fix that this run lacks.`));
}
function originOf({ pr_number, head_sha }) {
    return pr_number === undefined ? head_sha : `#${pr_number}`;
}
function whyDraft(run) {
    const has = (kind) => run.outcomes.some(({ outcome }) => outcome === kind);
    const reasons = (0,markdown/* joined */.oR)(' ', [
        has('test_updated') &&
            'It changes existing tests, and no test run can tell whether the new expectations are right.',
        has('fixed_unverified') && 'It holds a fix that PRoctor could not prove.',
        run.fixer === 'undo' &&
            'It undoes lines of your change, which is right only if they were a slip.',
    ]);
    return reasons && `> [!IMPORTANT]\n> **Please confirm before you merge.** ${reasons}`;
}
function fixSection(run, patch, source, size) {
    const [own, ...others] = (0,report_outcomes/* curedBy */.jZ)(run, patch);
    const { summary, explanation } = (0,report_outcomes/* partsOf */.CI)(patch);
    const files = (0,markdown/* someOf */.yU)(patch.files, size.items, (file) => (0,inert/* code */.aY)(file));
    const icon = ICONS[own ? (0,report_outcomes/* standingOf */.YP)(own) : 'confirm'];
    const test = own?.file ? (0,links/* fileLink */.RF)(source, own.file, own.line) : undefined;
    return (0,markdown/* blocks */.Bv)(`### ${icon} ${(0,inert/* code */.aY)(patch.id, 60)} ${(0,inert/* prose */.CS)(own?.name ?? '', 160)}`, `**Cause.** ${(0,inert/* prose */.CS)(explanation || summary, size.excerpt) || 'The fixer named none.'}`, `**Change.** ${explanation ? `${(0,inert/* prose */.CS)(summary)} (${files})` : `In ${files}.`}`, testEditBlocks(patch.test_edits, source, size.excerpt), own && checkOf(own), own?.proof && proofBlocks(run, own.proof, test), others.length > 0 &&
        `The same change covers ${(0,markdown/* someOf */.yU)(others, size.items, ({ id }) => (0,inert/* code */.aY)(id, 60))}.`);
}
/** Only a failing test that now passes, unchanged, is proof. */
function checkOf({ outcome, detail, proof }) {
    switch (outcome) {
        case 'test_updated':
            return '**Please confirm** that the new expectation is what you meant.';
        case 'fixed_unverified':
            return `**Please confirm** that it works. ${(0,inert/* prose */.CS)(detail)}`;
        default:
            return proof ? '**Proof.**' : `**Result.** ${(0,inert/* prose */.CS)(detail)}`;
    }
}
/** The covered failures that no single patch is credited with. */
function curedTogether({ outcomes, patches }, limit) {
    const patchIds = new Set(patches.map(({ id }) => id));
    const rest = outcomes.filter((outcome) => (0,report_outcomes/* standingOf */.YP)(outcome) !== 'human' && !patchIds.has((0,formats_run/* cureOf */.XZ)(outcome)));
    if (rest.length === 0)
        return '';
    return `Together, these changes also cover ${(0,markdown/* someOf */.yU)(rest, limit, ({ id }) => (0,inert/* code */.aY)(id, 60))}.`;
}
function notFixed({ outcomes }, limit) {
    const left = outcomes.filter((outcome) => (0,report_outcomes/* standingOf */.YP)(outcome) === 'human');
    if (left.length === 0)
        return '';
    const line = (outcome) => `${(0,inert/* code */.aY)(outcome.id, 60)} ${(0,inert/* prose */.CS)(outcome.name, 160)} — ${(0,report_outcomes/* labelOf */.Wy)(outcome)}`;
    return (0,markdown/* blocks */.Bv)('### Not fixed here', (0,markdown/* bullets */.e5)([
        ...left.slice(0, limit).map(line),
        left.length > limit && `${left.length - limit} more`,
    ]));
}

;// CONCATENATED MODULE: ./lib/report/next-step.js






/** Enough to recognise the fix by, and few enough for a URL. */
const IDS_IN_COMPARE_LINK = 10;
function nextStep(run, publication, repositoryUrl) {
    const heldBack = publication.kind === 'push_off' || publication.kind === 'proposed';
    if (heldBack && run.patches.length === 0)
        return { action: withoutPatch(run) };
    switch (publication.kind) {
        case 'nothing':
            return { action: withoutPatch(run) };
        case 'opened':
            return { action: merge(run, publication) };
        case 'pr_forbidden':
            return openByHand(run, publication, repositoryUrl);
        case 'push_off':
            return { action: 'Pushing is off, so apply the patches yourself.', how: whereToFind(run) };
        case 'proposed':
            return { action: 'Nothing is pushed until the `stage: publish` job runs.' };
        case 'read_only':
            return readOnly(run, publication.reason);
        case 'stale':
            return { action: `Nothing was published: ${STALE[publication.reason]}` };
        case 'failed':
            return finishPublishing(run, publication);
    }
}
/** How to get the same result on one's own machine. */
function localCommand(prNumber) {
    const checkout = prNumber === undefined ? '' : `gh pr checkout ${prNumber}\n`;
    return (0,inert/* fenced */.OF)(`${checkout}proctor fix\nproctor apply`, 'sh');
}
const STALE = {
    closed: 'the pull request was closed during the run.',
    moved: 'the pull request got a new commit during the run, so this result is out of date.',
};
const READ_ONLY = {
    fork: 'A pull request from a fork gets a read-only token and no secrets.',
    token: "The job's token is read-only, as Dependabot's is by default. For a fix PR, give the job " +
        '`contents: write` and `pull-requests: write` under `permissions:`.',
};
function withoutPatch(run) {
    if (run.withheld === 'aborted')
        return 'Run the tests again.';
    if (run.outcomes.length === 0) {
        return (0,formats_run/* deadLegs */.mP)(run).length > 0 ? 'See which below.' : 'Nothing is left to do.';
    }
    if (run.outcomes.every(report_outcomes/* isTriaged */.vK))
        return 'See why below.';
    const diagnosed = run.outcomes.some(({ diagnosis }) => diagnosis);
    const byHand = diagnosed ? 'Start from the lines named below' : 'Start from the evidence below';
    switch (run.withheld) {
        case 'no_key':
            return `${byHand}, or get fixes: add the secret \`ANTHROPIC_API_KEY\`, and pass it as \`anthropic-api-key\`.`;
        case 'auto_fix_off':
            return `${byHand}, or set \`auto_fix: true\` in \`.pr-test.yml\`.`;
        case 'needs_approval':
            return 'Comment `/proctor fix` to start it.';
        case 'run_limit':
            return 'Comment `/proctor fix` for another, or raise `max_runs_per_pr`.';
        case 'fix_pr':
            return 'See the original pull request for what is left.';
        case undefined:
            return `${byHand}.`;
    }
}
function merge(run, fix) {
    const link = `${fix.draft ? 'draft ' : ''}${(0,links/* pullRequestLink */.Zl)(fix)}`;
    if ((0,formats_run/* deadLegs */.mP)(run).length > 0)
        return `Until every leg has run, ${link} is unproven.`;
    if ((0,report_outcomes/* tally */.N4)(run).confirm > 0)
        return `Check ${link}, and merge it if it is what you meant.`;
    if (run.fixer === 'undo')
        return `Merge ${link} only if the lines that it undoes were a slip.`;
    return `Review and merge ${link}.`;
}
/** For the log, which shows no Markdown. */
function forbiddenWarning(run, pushed, repositoryUrl) {
    return (`The branch ${pushed.branch} is pushed, but this repository does not let Actions open pull ` +
        `requests (Settings → Actions → General). Open the fix PR: ${formUrl(run, pushed, repositoryUrl)}`);
}
function formUrl(run, { branch, baseRef }, repositoryUrl) {
    return (0,links/* compareUrl */.XH)(repositoryUrl, {
        base: baseRef,
        head: branch,
        title: fixPrTitle(run),
        body: fixPrOpening(run, IDS_IN_COMPARE_LINK),
    });
}
function openByHand(run, pushed, repositoryUrl) {
    return {
        action: `[Open the fix PR](${formUrl(run, pushed, repositoryUrl)}), then review and merge it.`,
        how: `The branch ${(0,inert/* code */.aY)(pushed.branch)} is pushed, but this repository does not let Actions open pull ` +
            'requests. To change that, turn on **Allow GitHub Actions to create and approve pull ' +
            `requests** in [Settings → Actions → General](${repositoryUrl}/settings/actions). ` +
            'The branch is yours to delete: PRoctor cleans up only after fix PRs that it opened.',
    };
}
function readOnly(run, reason) {
    if (run.patches.length === 0 && run.outcomes.every(report_outcomes/* isTriaged */.vK)) {
        return { action: withoutPatch(run) };
    }
    return {
        action: 'This job cannot push, so run PRoctor on your own machine.',
        how: (0,markdown/* blocks */.Bv)(localCommand(run.pr_number), READ_ONLY[reason]),
    };
}
function finishPublishing(run, failure) {
    const pushed = failure.branch === undefined ? '' : `The branch ${(0,inert/* code */.aY)(failure.branch)} is pushed. `;
    return {
        action: 'Publishing failed: finish it with `stage: publish`.',
        how: (0,markdown/* blocks */.Bv)(`> ${(0,inert/* prose */.CS)(failure.problem, 1000)}`, `${pushed}The result is saved in ${(0,inert/* code */.aY)(folderOf(run))} (the \`run-dir\` output). Run the ` +
            'action on that folder with `stage: publish`: no test or model runs again. The folder ' +
            'ends with the job unless a step uploads it; if it is gone, run the job again.'),
    };
}
function whereToFind(run) {
    return (`They are in ${(0,inert/* code */.aY)(`${folderOf(run)}patches/`)}, in the action's \`run-dir\`, and ` +
        'apply in order with `git apply --3way`.');
}
function folderOf(run) {
    return (0,formats_run/* runPath */.t0)(run.run_id);
}

;// CONCATENATED MODULE: ./lib/report/publication.js

/** Whether the patches are on a branch that the reader can merge. */
function isDelivered({ kind }) {
    return kind === 'opened' || kind === 'pr_forbidden';
}
/** Patches that reached no branch are still in the run folder, and the ref then points there. */
function fixRefOf(run, publication) {
    if (publication.kind === 'opened') {
        const { number, url, branch } = publication;
        return { number, url, branch, ...coverageOf(run) };
    }
    const branch = 'branch' in publication ? publication.branch : undefined;
    if (branch === undefined)
        return localFixRef(run);
    return { number: null, url: null, branch, ...coverageOf(run) };
}

// EXTERNAL MODULE: ./lib/report/verdict.js
var report_verdict = __webpack_require__(975);
;// CONCATENATED MODULE: ./lib/report/comment.js












/** Programs read the FixPRRef, so it is the last thing to be cut. */
const comment_SIZES = [
    { rows: 100, folds: 10, excerpt: 4000, ids: Infinity },
    { rows: 30, folds: 10, excerpt: 1000, ids: Infinity },
    { rows: 10, folds: 3, excerpt: 500, ids: Infinity },
    { rows: 3, folds: 0, excerpt: 0, ids: Infinity },
    { rows: 10, folds: 3, excerpt: 500, ids: 50 },
    { rows: 0, folds: 0, excerpt: 0, ids: 0 },
];
const MAX_NOTES = 10;
/** The pull request's one comment, and the job summary. */
function renderComment(input) {
    const { run, publication, repositoryUrl, rejected, kept, marker } = input;
    const source = { repositoryUrl, sha: run.head_sha };
    const { action, how } = nextStep(run, publication, repositoryUrl);
    const unpublished = isDelivered(publication) ? undefined : input.patches;
    const withOwnStory = run.outcomes.filter(({ fixed_by }) => fixed_by === undefined);
    return (0,markdown/* firstThatFits */.eO)(comment_SIZES, (size) => (0,markdown/* blocks */.Bv)(`${iconOf(run, publication)} ${headline(run, publication)} ${action}`, how, legWarnings(run), failureTable(run, source, size.rows), keptNotes(kept), notes(run.notes), ...(0,report_outcomes/* mostTelling */.Ft)(withOwnStory, size.folds).map((outcome) => failureDetails(run, outcome, {
        source,
        accepted: unpublished?.get(outcome.id),
        refused: rejected?.get(outcome.id),
        limit: size.excerpt,
    })), refBlock(fixRefOf(run, publication), size.ids), footer(run, source), marker));
}
function headline(run, publication) {
    const verdict = (0,report_verdict/* verdictOf */.Vj)(run, isDelivered(publication));
    if ((0,formats_run/* deadLegs */.mP)(run).length === 0 || publication.kind === 'stale')
        return `**${verdict}**`;
    return `**Re-run the failed jobs: not every leg of the matrix finished.** ${verdict}`;
}
function iconOf(run, publication) {
    if (['failed', 'stale'].includes(publication.kind) || run.withheld === 'aborted')
        return '⚠️';
    if ((0,formats_run/* deadLegs */.mP)(run).length > 0)
        return '⚠️';
    const { fixed, confirm, human } = (0,report_outcomes/* tally */.N4)(run);
    if (confirm > 0)
        return ICONS.confirm;
    if (fixed === 0)
        return human === 0 ? ICONS.fixed : ICONS.human;
    return human === 0 && isDelivered(publication) ? ICONS.fixed : '🔧';
}
function notes(all) {
    const more = all.length - MAX_NOTES;
    return (0,markdown/* blocks */.Bv)(...all.slice(0, MAX_NOTES).map((note) => `**Note:** ${(0,inert/* prose */.CS)(note, 500)}`), more > 0 && `And ${(0,formats_text/* counted */.hS)(more, 'more note')}, in the run's \`run.json\`.`);
}
function refBlock(ref, ids) {
    if (ref === null)
        return (0,markdown/* folded */.TM)('FixPRRef', (0,inert/* fenced */.OF)('null', 'json'));
    const cut = ref.covers.length > ids || ref.unfixed.length > ids;
    const fields = Object.entries(cut ? shortened(ref, ids) : ref).map(([name, value]) => `  "${name}": ${(0,inert/* inertJson */.nl)(value)}`);
    return (0,markdown/* folded */.TM)('FixPRRef', (0,markdown/* blocks */.Bv)((0,inert/* fenced */.OF)(`{\n${fields.join(',\n')}\n}`, 'json'), cut && "The lists are cut to fit. The action's `fix-pr-ref` output has them whole."));
}
function shortened(ref, ids) {
    return {
        ...ref,
        covers: ref.covers.slice(0, ids),
        unfixed: ref.unfixed.slice(0, ids),
        ...('rationales' in ref && { rationales: {} }),
        truncated: true,
    };
}
function footer(run, source) {
    const { pass, total } = run.tests;
    const tested = total > 0 ? `${pass} of ${(0,formats_text/* counted */.hS)(total, 'test')} passed` : 'Not tested';
    const when = total > 0 && run.patches.length > 0 ? ', before any fix' : '';
    const facts = [
        `${tested} at ${(0,links/* commitLink */.wn)(source)}${when}`,
        (0,report_verdict/* costOf */.ho)(run),
        (0,report_verdict/* isolationOf */._x)(run),
        `PRoctor run ${(0,inert/* code */.aY)(run.run_id)}`,
    ];
    return `<sub>${facts.join(' · ')}</sub>`;
}

// EXTERNAL MODULE: ./lib/workspace/git.js
var git = __webpack_require__(297);
// EXTERNAL MODULE: ./lib/workspace/remote.js
var workspace_remote = __webpack_require__(1579);
// EXTERNAL MODULE: ./lib/workspace/repository.js
var repository = __webpack_require__(6217);
// EXTERNAL MODULE: ./lib/workspace/scratch.js
var scratch = __webpack_require__(7899);
// EXTERNAL MODULE: ./lib/proof/gate/gate.js
var gate_gate = __webpack_require__(745);
// EXTERNAL MODULE: ./lib/proof/gate/protected-paths.js + 3 modules
var protected_paths = __webpack_require__(3100);
// EXTERNAL MODULE: ./lib/proof/gate/test-edits.js + 1 modules
var test_edits = __webpack_require__(271);
;// CONCATENATED MODULE: ./lib/report/commit-message.js




const MAX_SUMMARY = 200;
const MAX_BODY = 4000;
function commitMessage(run, patch) {
    const { summary, explanation } = (0,report_outcomes/* partsOf */.CI)(patch);
    const subject = (0,inert/* oneLine */.TN)(summary, MAX_SUMMARY) || 'apply the proposed fix';
    const body = summary.length > MAX_SUMMARY ? patch.rationale.trim() : explanation;
    const told = (0,markdown/* blocks */.Bv)(`fix(${(0,inert/* oneLine */.TN)(patch.id, 200)}): ${subject}`, (0,formats_text/* clip */.$Q)(body, MAX_BODY));
    // Git reads trailers from the last paragraph alone, so ours shuts out any in the rationale.
    return `${(0,inert/* commitText */.tT)(told)}\n\nPRoctor-Run: ${(0,inert/* commitText */.tT)(run.run_id)}\n`;
}

;// CONCATENATED MODULE: ./lib/publish/commits.js






/** Commits the patches on the pull request's head, and judges them by what they really change. */
async function commitPatches(repository, { run, patches }, { policy, config }) {
    const gate = new gate_gate/* Gate */.i(repository, run.head_sha);
    const rules = [(0,protected_paths/* touchesNothingProtected */.p)(policy, repository), (0,test_edits/* editsTestsOnlyIfAllowed */.U)(config)];
    const commits = [];
    const checked = [];
    for (const claimed of run.patches) {
        const { id, rationale } = claimed;
        const patch = patches.get(id) ?? Buffer.alloc(0);
        const { candidate, refusal } = await gate.admit({ id, rationale, patch }, rules);
        if (refusal)
            throw new publish_proposal/* RefusedFolder */.lF(`patch ${id} breaks a rule. ${refusal.detail}`);
        const { changes } = candidate;
        const edits = (0,test_edits/* testEditsOf */.D)(changes);
        checked.push({ ...claimed, files: changes.map(({ path }) => path), test_edits: edits });
        const parent = commits.at(-1)?.commit ?? run.head_sha;
        const message = commitMessage(run, claimed).trimEnd();
        const tree = await repository.treeOf(candidate.commit);
        const commit = await repository.commit(tree, parent, message);
        commits.push({ id, parent, commit, tree, message, changes });
    }
    const outcomes = run.outcomes.map((outcome) => withoutFalseProof(outcome, checked));
    return { run: { ...run, patches: checked, outcomes }, commits };
}
/** Whatever the folder says, a patch that edits a test proves nothing. */
function withoutFalseProof(claimed, patches) {
    if (claimed.outcome !== 'fixed' && claimed.outcome !== 'fixed_by_other')
        return claimed;
    const cure = patches.find(({ id }) => id === (0,formats_run/* cureOf */.XZ)(claimed));
    if (!cure?.test_edits.length)
        return claimed;
    return { ...claimed, outcome: 'test_updated', detail: 'The patch changes an existing test.' };
}

;// CONCATENATED MODULE: ./lib/publish/branch-names.js
const FIX_BRANCH = /^(fix-\d+-[0-9a-f]{7})(?:-\d+)?$/;
/** The name of a commit's first fix branch. Later ones add `-2`, `-3`… */
function branchStem(prNumber, headSha) {
    return `fix-${prNumber}-${headSha.slice(0, 7)}`;
}
/** Nothing when the branch is not named like one of ours. */
function stemOf(branch) {
    return FIX_BRANCH.exec(branch)?.[1];
}
/** `taken` includes the deleted branches of earlier fix PRs, so that no name is used twice. */
function freeBranchName(stem, taken) {
    // `a/b` rules out `a`.
    const names = new Set(taken.map((name) => name.split('/')[0]));
    let name = stem;
    for (let suffix = 2; names.has(name); suffix += 1)
        name = `${stem}-${suffix}`;
    return name;
}
/** The branch that an earlier try at this run pushed. A message ends in the id of its run. */
function findOwnBranch(branches, tip) {
    return branches.find(({ name, tree, message }) => stemOf(name) !== undefined && tree === tip.tree && message.trim() === tip.message.trim());
}

;// CONCATENATED MODULE: ./lib/github/git-data.js

const COMMITTING = { to: 'make a commit', permission: 'contents: write' };
/** GitHub signs it when the token is an app's, as long as it names no author or committer. */
async function createCommit(github, commit) {
    const entries = await treeEntries(github, commit.changes);
    return github.call(COMMITTING, async ({ rest }, repo) => {
        const { message, parent, parentTree } = commit;
        const tree = await rest.git.createTree({ ...repo, base_tree: parentTree, tree: entries });
        const { data } = await rest.git.createCommit({
            ...repo,
            message,
            tree: tree.data.sha,
            parents: [parent],
        });
        return { sha: data.sha, tree: tree.data.sha, signed: data.verification.verified };
    });
}
/** Never moves a branch that exists. */
function createBranch(github, branch, sha) {
    return github.call({ ...COMMITTING, to: `create ${branch}` }, async ({ rest }, repo) => {
        try {
            await rest.git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha });
            return 'created';
        }
        catch (error) {
            if ((0,user_error/* messageOf */.b)(error).includes('Reference already exists'))
                return 'taken';
            throw error;
        }
    });
}
async function treeEntries(github, changes) {
    // By path, since one file's old path may be another's new one.
    const entries = new Map();
    for (const { before } of changes) {
        if (before)
            entries.set(before.path, entryOf(before, null));
    }
    for (const { after } of changes) {
        if (after)
            entries.set(after.path, entryOf(after, await createBlob(github, after.content)));
    }
    return [...entries.values()];
}
function entryOf({ path, mode }, sha) {
    return { path, mode: mode, type: 'blob', sha };
}
async function createBlob(github, content) {
    const { data } = await github.call(COMMITTING, ({ rest }, repo) => rest.git.createBlob({ ...repo, content: content.toString('base64'), encoding: 'base64' }));
    return data.sha;
}

;// CONCATENATED MODULE: ./lib/workspace/remote-branches.js


/** Fetches the branches whose names begin with a prefix. */
async function fetchBranches({ git }, remote, prefix) {
    const refspec = `+refs/heads/${prefix}*:refs/theirs/${prefix}*`;
    const args = ['fetch', '--no-tags', '--no-recurse-submodules', '--prune', remote.url, refspec];
    const { code, stderr } = await (0,workspace_remote/* exchange */.cv)(git, remote, args);
    // Exit 1 with nothing to say is how some versions of git report that no branch matches.
    if (code !== 0 && stderr !== '') {
        throw new user_error/* UserError */.y(`Cannot list the branches (${stderr}).`, (0,workspace_remote/* remedyForGit */._U)(stderr, 'read'));
    }
    const format = '--format=%(refname:lstrip=2) %(objectname) %(tree)%00%(contents)%00';
    const listing = await git.text(['for-each-ref', format, 'refs/theirs/']);
    return Array.from(listing.matchAll(/([^ \n]+) (\w+) (\w+)\0([^\0]*)\0/g), ([, name = '', tip = '', tree = '', message = '']) => ({ name, tip, tree, message }));
}
/** Creates a branch, and never moves one that exists. */
function pushNewBranch(repository, remote, { name, tip }) {
    return swap(repository, remote, name, { from: '', to: tip });
}
/** Deletes a branch, unless it has moved on from `tip`. */
function deleteBranch(repository, remote, { name, tip }) {
    return swap(repository, remote, name, { from: tip, to: '' });
}
async function swap({ git }, remote, branch, { from, to }) {
    const ref = `refs/heads/${branch}`;
    const options = ['--porcelain', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'];
    const args = [
        'push',
        ...options,
        `--force-with-lease=${ref}:${from}`,
        remote.url,
        `${to}:${ref}`,
    ];
    const { code, stdout, stderr } = await (0,workspace_remote/* exchange */.cv)(git, remote, args);
    if (code === 0)
        return 'done';
    const verdict = /^!\t.*\t(.*)$/m.exec(stdout.toString())?.[1] ?? '';
    const said = `${stderr}\n${verdict}`.trim();
    // The lease fails here. When another push wins a moment later, the server's lock does.
    return /stale info|cannot lock ref|reference already exists/.test(said)
        ? 'stale'
        : { refused: said };
}

;// CONCATENATED MODULE: ./lib/publish/branch.js







/** Each lost race takes one. */
const MAX_TRIES = 10;
/** Puts the commits on a new branch, or finds the one that they are on already. */
async function placeBranch(github, repository, { stem, commits, used, sign, progress }) {
    const last = commits.at(-1);
    if (!last)
        throw new Error('A fix branch needs a commit.');
    let tip;
    for (let tries = 0; tries < MAX_TRIES; tries += 1) {
        const branches = await fetchBranches(repository, (0,github_forge/* remoteOf */.e1)(github.forge), stem);
        const own = findOwnBranch(branches, last);
        if (own)
            return own;
        const name = freeBranchName(stem, [...used, ...branches.map((branch) => branch.name)]);
        tip ??= sign ? await signCommits(github, repository, commits, progress) : last.commit;
        const result = sign
            ? await createBranch(github, name, tip)
            : await push(github, repository, { name, tip });
        if (result === 'created')
            return { name, tip };
    }
    throw new user_error/* UserError */.y(`Every name tried for ${stem} was taken.`, 'Try again.');
}
async function push(github, repository, branch) {
    const pushed = await pushNewBranch(repository, (0,github_forge/* remoteOf */.e1)(github.forge), branch);
    if (pushed === 'done')
        return 'created';
    if (pushed === 'stale')
        return 'taken';
    throw explainRefusal(branch.name, pushed.refused);
}
function explainRefusal(branch, said) {
    const answer = said
        .replace(/^remote:/gm, '')
        .replace(/\s+/g, ' ')
        .trim()
        .slice(0, 600);
    const refused = (remedy) => new user_error/* UserError */.y(`Cannot push ${branch} (${answer}).`, remedy);
    if (/verified signatures|unverified commit/i.test(said)) {
        return refused('Set `sign_commits: true` in .pr-test.yml on the base branch.');
    }
    if (/`workflows?` (permission|scope)/.test(said)) {
        return refused('Use the token of an app that has the `workflows` permission.');
    }
    if (/error: 403|HTTP 403/.test(said)) {
        return new errors/* PermissionError */.i_({ to: `push ${branch}`, permission: 'contents: write' }, answer);
    }
    if (said.includes('[remote rejected]')) {
        return refused("Let the repository's rules allow branches named `fix-*`.");
    }
    return refused((0,workspace_remote/* remedyForGit */._U)(said, 'write'));
}
/** Makes the same commits again through the API, where GitHub signs them. Gives the last. */
async function signCommits(github, repository, commits, progress) {
    let tip = commits[0]?.parent ?? '';
    let signed = true;
    for (const { id, tree, parent, message, changes } of commits) {
        const parentTree = await repository.treeOf(parent);
        const made = await createCommit(github, { message, parent: tip, parentTree, changes });
        if (made.tree !== tree) {
            throw new user_error/* UserError */.y(`GitHub made other files of patch ${id} than were tested.`, 'Turn `sign_commits` off.');
        }
        tip = made.sha;
        signed &&= made.signed;
    }
    if (!signed) {
        progress.warn("GitHub did not sign the commits: it signs for a workflow's or an app's token only.");
    }
    return tip;
}

;// CONCATENATED MODULE: ./lib/report/replies.js




const COMMANDS = [
    ['fix', '', 'Runs the tests, and opens a pull request with the fixes that hold up.'],
    ['fix', 't-002 t-005', "Fixes only these, by the ids in PRoctor's last comment."],
    ['review', '', 'Reviews the changed files and posts the findings.'],
    ['loop', '', 'Reviews, fixes what is critical, and repeats until the review is clean.'],
    ['change', '', 'Reviews the change, tests it, and fixes the bugs that turn up.'],
    ['help', '', 'Shows this list.'],
];
/** Lists `verbs`, the ones that a comment can ask for. */
function helpReply(verbs) {
    const offered = COMMANDS.filter(([verb]) => verb === 'help' || verbs.includes(verb));
    return (0,markdown/* blocks */.Bv)('Anyone with write access can start a line of a comment with one of these:', (0,markdown/* table */.tp)(['Command', 'What it does'], offered.map(([verb, ids, effect]) => [(0,inert/* code */.aY)(`/proctor ${verb} ${ids}`), effect])), 'Fixes arrive as a separate pull request. PRoctor never pushes to this branch.');
}
function forkRefusal(prNumber) {
    return (0,markdown/* blocks */.Bv)('**PRoctor did not run: this pull request comes from a fork,** and a job that a comment ' +
        "starts holds the repository's secrets. If you trust the code, run it on your own machine:", localCommand(prNumber));
}
function onlyFixReply() {
    return '**This workflow splits the tests over a job matrix, where only `/proctor fix` runs.**';
}
function unknownIdsReply(ids) {
    const named = ids.slice(0, 20).map((id) => (0,inert/* code */.aY)(id, 60));
    return (`**PRoctor's last comment lists no ${named.join(', ')}.** Use the ids in its table, or ` +
        'comment `/proctor fix` to take on every failure.');
}
/** A run that a comment started shows on no check, so its error would otherwise go unseen. */
function stoppedReply(problem) {
    return (0,markdown/* blocks */.Bv)('⚠️ **PRoctor stopped before it could finish.**', `> ${(0,inert/* prose */.CS)(problem, 2000)}`);
}
function closingNote(closing) {
    return `${whyClosed(closing)} Nobody had added to this pull request, so PRoctor is closing it.`;
}
function whyClosed(closing) {
    switch (closing.kind) {
        case 'superseded':
            return `Superseded by ${closing.url}.`;
        case 'outdated':
            return `Out of date: #${closing.prNumber} has moved on to ${(0,links/* shortSha */.Fu)(closing.headSha)}.`;
        case 'green':
            return `No longer needed: the tests of #${closing.prNumber} pass.`;
        case 'closed':
            return `No longer needed: #${closing.prNumber} is closed.`;
    }
}

// EXTERNAL MODULE: ./lib/publish/markers.js
var markers = __webpack_require__(852);
;// CONCATENATED MODULE: ./lib/publish/status.js

/** The marker shares the comment's 65,000 characters with the report. */
const MAX_ID_BYTES = 9000;
/** Such as `t-002`, or `unit-t-002` on a matrix. */
const POSITION = /^(?:.+-)?t-\d{3,}$/;
const NO_FIXER_RAN = [...formats_outcome/* TRIAGED */.b6, 'no_fixer'];
/** What a later run knows the same failure by. */
function identityOf({ id, fingerprint }) {
    return fingerprint ?? id;
}
/** The status after a run. Publishing the same run again changes nothing. */
function nextStatus(previous, run, automatic) {
    const fixersRan = run.outcomes.some(({ outcome }) => !NO_FIXER_RAN.includes(outcome));
    const counts = automatic && fixersRan && previous?.run_id !== run.run_id;
    const pairs = run.outcomes.map((outcome) => [outcome.id, identityOf(outcome)]);
    let bytes = 0;
    const ids = pairs.filter((pair) => (bytes += Buffer.byteLength(JSON.stringify(pair))) <= MAX_ID_BYTES);
    return {
        run_id: run.run_id,
        head_sha: run.head_sha,
        runs: (previous?.runs ?? 0) + (counts ? 1 : 0),
        ids,
        ...(ids.length < pairs.length && { ids_cut: true }),
    };
}
/**
 * An id is a position, which a new commit shifts, so it means the test that the comment gave it.
 * Before any comment an id stands for itself. So does a position that the comment had no room for,
 * while the commit is the same. Any other word is unknown, as in `/proctor fix please`.
 */
function resolveIds(ids, status, headSha) {
    const listed = new Map(status?.ids);
    const standsForItself = (id) => !status || (status.ids_cut === true && status.head_sha === headSha && POSITION.test(id));
    const find = (id) => listed.get(id) ?? listed.get(id.toLowerCase());
    return {
        named: ids.map((id) => find(id) ?? id),
        unknown: ids.filter((id) => find(id) === undefined && !standsForItself(id)),
    };
}

;// CONCATENATED MODULE: ./lib/publish/lifecycle.js










/** Those of the pull requests that we opened to fix this one. */
function fixPrsAmong(github, pullRequests, prNumber) {
    const marked = pullRequests.flatMap((pullRequest) => {
        const state = markers/* fixMarker */["in"].read(pullRequest.body);
        return state?.pr === prNumber ? [{ ...pullRequest, state }] : [];
    });
    return (0,accounts/* writtenByUs */.bZ)(github, marked);
}
/** Whether it fixes something on the run's commit that the run does not, as after `/proctor fix t-002`. */
function holdsMoreThan({ open, state }, run) {
    const covered = run.outcomes.filter(({ outcome }) => (0,formats_outcome/* isAccepted */.oB)(outcome)).map(identityOf);
    return (open && state.head_sha === run.head_sha && state.cures.some((one) => !covered.includes(one)));
}
/** Why a fix PR has no more use, or nothing if it must stay open. */
function whyClose(fix, { pr, green, newest }) {
    const { tip, head_sha: fixedSha } = fix.state;
    const untouched = fix.headSha === tip && stemOf(fix.headRef) === branchStem(pr.number, fixedSha);
    if (!fix.open || !untouched)
        return undefined;
    if (!pr.open)
        return { kind: 'closed', prNumber: pr.number };
    // Only older ones, so that two racing runs do not close each other's.
    if (newest) {
        const isReplaced = fix.number < newest.number && !holdsMoreThan(fix, newest.run);
        return isReplaced ? { kind: 'superseded', url: newest.url } : undefined;
    }
    if (fixedSha === pr.headSha)
        return undefined;
    return green
        ? { kind: 'green', prNumber: pr.number }
        : { kind: 'outdated', prNumber: pr.number, headSha: pr.headSha };
}
/** Closes the fix PRs that have no more use, says why, and deletes their branches. */
async function closeUnneeded(github, repository, { fixes, situation, progress }) {
    for (const fix of fixes) {
        const reason = whyClose(fix, situation);
        if (!reason)
            continue;
        await (0,publish_comments/* postNote */.X_)(github, fix.number, { about: 'closing', text: closingNote(reason) });
        await (0,pull_requests/* closePullRequest */.d6)(github, fix.number);
        progress.detail(`Closed #${fix.number} (${reason.kind}).`);
        const branch = { name: fix.headRef, tip: fix.state.tip };
        const deleted = await deleteBranch(repository, (0,github_forge/* remoteOf */.e1)(github.forge), branch);
        if (typeof deleted === 'object')
            progress.warn(`Cannot delete ${branch.name}: ${deleted.refused}`);
    }
}

// EXTERNAL MODULE: ./lib/publish/setbacks.js
var setbacks = __webpack_require__(8251);
;// CONCATENATED MODULE: ./lib/publish/fix-pr.js











/** The pull requests against `pr`'s branch, oldest first. */
function siblingsOf(github, pr) {
    return (0,pull_requests/* listPullRequests */.qc)(github, { state: 'all', base: pr.headRef });
}
/** Pushes the commits and opens their pull request, or goes on from where an earlier try stopped. */
async function offerFix(github, repository, offer) {
    const { pr, run, commits, config, progress } = offer;
    let { siblings } = offer;
    let branch;
    let fix = offer.opened;
    try {
        if (!fix) {
            branch = await placeBranch(github, repository, {
                stem: branchStem(pr.number, run.head_sha),
                commits,
                used: siblings.map(({ headRef }) => headRef),
                sign: config.sign_commits,
                progress,
            });
            progress.detail(`Pushed ${branch.name}.`);
            const origin = { url: (0,github_forge/* repositoryUrl */.Ek)(github.forge), byDefault: await (0,accounts/* hasDefaultToken */.v9)(github) };
            // A run that raced us for the name may have opened its pull request by now.
            siblings = await siblingsOf(github, pr);
            const fixes = await fixPrsAmong(github, siblings, pr.number);
            const kept = fixes.filter((earlier) => holdsMoreThan(earlier, run));
            const wanted = planFixPr({ ...offer, siblings, kept }, branch, origin);
            const answer = await (0,pull_requests/* openPullRequest */.Hw)(github, wanted);
            if (answer === 'forbidden') {
                const pushed = { kind: 'pr_forbidden', branch: branch.name, baseRef: pr.headRef };
                progress.warn(forbiddenWarning(run, pushed, origin.url));
                return { publication: pushed };
            }
            fix = answer;
        }
    }
    catch (error) {
        const problem = (0,setbacks/* problemOf */.Z)(error);
        return { publication: failed(problem, branch?.name), problem };
    }
    const { number, url, headRef, draft } = fix;
    await (0,setbacks/* orWarn */.w)(progress, (0,pull_requests/* addLabels */.Nl)(github, number, config.labels));
    return { publication: { kind: 'opened', number, url, branch: headRef, draft }, siblings };
}
function failed({ message }, branch) {
    return { kind: 'failed', problem: message, branch };
}
function planFixPr({ pr, run, config, siblings, kept }, branch, origin) {
    const previous = siblings.findLast(({ headRef }) => headRef !== branch.name && stemOf(headRef) === stemOf(branch.name));
    return {
        head: branch.name,
        base: pr.headRef,
        title: fixPrTitle(run),
        body: fixPrBody({
            run,
            repositoryUrl: origin.url,
            supersedes: previous?.url,
            kept,
            defaultToken: origin.byDefault,
            marker: markerOf(run, pr, branch),
        }),
        draft: config.draft || isDraft(run),
    };
}
function markerOf(run, pr, { tip }) {
    const { run_id, head_sha, outcomes, patches } = run;
    const cures = outcomes.filter(({ id }) => patches.some((one) => one.id === id)).map(identityOf);
    return markers/* fixMarker */["in"].write({ run_id, pr: pr.number, head_sha, tip, cures });
}

// EXTERNAL MODULE: ./lib/runners/detect.js + 1 modules
var detect = __webpack_require__(6869);
// EXTERNAL MODULE: ./lib/workspace/read-config.js + 2 modules
var read_config = __webpack_require__(4832);
// EXTERNAL MODULE: ./lib/workspace/worktree.js
var worktree = __webpack_require__(7860);
;// CONCATENATED MODULE: ./lib/publish/rules.js



async function publishingRules(repository, { head, baseTip }, run, { directory, overrides, secrets }) {
    const { config } = await (0,read_config/* readConfig */.Xg)((0,read_config/* atCommit */.nt)(repository, baseTip), directory, overrides);
    // What a test command calls is protected, so the folder may add to the commands but drop none.
    const { path } = await worktree/* Worktree */.u.add(repository, head);
    const suites = [...(await (0,detect/* detectSuites */.D)(path, directory, config)), ...run.suites];
    return {
        config,
        policy: { protectedPaths: config.protected_paths, suites, holdsSecret: secrets.appearIn },
    };
}

;// CONCATENATED MODULE: ./lib/publish/publish.js
















/**
 * Turns a run into commits, a branch, a fix PR and the comment. Each step first looks for what an
 * earlier try left, so publishing the same run again finishes it and duplicates nothing.
 */
function publish(request) {
    return withFreshRepository(request, async (repository) => {
        try {
            return await publishFrom(repository, request);
        }
        catch (error) {
            const problem = (0,setbacks/* problemOf */.Z)(error);
            return { run: request.proposal.run, publication: failed(problem), problem };
        }
    });
}
/** Closes what is left of our fixes to a pull request that is closed. */
async function retire(publisher, pr) {
    const { github, progress } = publisher;
    // Not by base: when a merged branch is deleted, GitHub gives its pull requests another.
    const open = await (0,pull_requests/* listPullRequests */.qc)(github, { state: 'open' });
    const fixes = await fixPrsAmong(github, open, pr.number);
    await withFreshRepository(publisher, (repository) => closeUnneeded(github, repository, { fixes, situation: { pr }, progress }));
}
async function publishFrom(repository, request) {
    const { github, number, proposal, progress } = request;
    const pr = await (0,pull_requests/* getPullRequest */.T9)(github, number);
    const stale = whyStale(pr, proposal.run);
    if (stale)
        return { run: proposal.run, publication: stale };
    const checked = proposal.patches.size > 0 ? await check(repository, pr, request) : undefined;
    if (checked === 'moved')
        return { run: proposal.run, publication: MOVED };
    const run = checked?.run ?? proposal.run;
    const siblings = await siblingsOf(github, pr);
    const opened = (await fixPrsAmong(github, siblings, number)).find(({ state }) => state.run_id === run.run_id && state.head_sha === run.head_sha);
    if (opened?.open === false)
        return closedSince(run, opened);
    const offered = checked
        ? await offerFix(github, repository, { ...checked, pr, siblings, opened, progress })
        : { publication: { kind: 'nothing' } };
    const { publication } = offered;
    const fixes = await fixPrsAmong(github, offered.siblings ?? siblings, number);
    const kept = fixes.filter((fix) => holdsMoreThan(fix, run));
    for (const { url } of kept)
        progress.detail(`${url} stays open: it has a fix that this run lacks.`);
    const problem = await comment(request, { run, publication, kept }).then(() => undefined, setbacks/* problemOf */.Z);
    const newest = publication.kind === 'opened' ? { ...publication, run } : undefined;
    const situation = { pr, green: isGreen(run), newest };
    await (0,setbacks/* orWarn */.w)(progress, closeUnneeded(github, repository, { fixes, situation, progress }));
    return { run, publication, kept, problem: offered.problem ?? problem };
}
const MOVED = { kind: 'stale', reason: 'moved' };
function whyStale(pr, run) {
    if (!pr.open)
        return { kind: 'stale', reason: 'closed' };
    return pr.headSha === run.head_sha ? undefined : MOVED;
}
async function check(repository, pr, request) {
    const { github, proposal } = request;
    const commits = await (0,workspace_remote/* fetchPullRequest */.dA)(repository, (0,github_forge/* remoteOf */.e1)(github.forge), pr, ['--depth=1']);
    if (commits.head !== proposal.run.head_sha)
        return 'moved';
    const rules = await publishingRules(repository, commits, proposal.run, request);
    return { ...(await commitPatches(repository, proposal, rules)), config: rules.config };
}
/** A person, or a later run, closed this run's fix PR. That stands. */
function closedSince(run, { number, url, headRef, draft }) {
    const note = "This run's fix PR has been closed since, so nothing was published again.";
    return {
        run: { ...run, notes: [note, ...run.notes] },
        publication: { kind: 'opened', number, url, branch: headRef, draft },
    };
}
async function comment({ github, number, proposal, automatic }, { run, publication, kept }) {
    const existing = await (0,publish_comments/* findStatusComment */.Xt)(github, number);
    // A pull request that was never red hears nothing.
    if (!existing && isGreen(run))
        return;
    const status = nextStatus(existing && markers/* statusMarker */.Bs.read(existing.body), run, automatic);
    const offers = publication.kind === 'opened' ? publication.number : undefined;
    const body = renderComment({
        ...proposal,
        run,
        publication,
        kept,
        repositoryUrl: (0,github_forge/* repositoryUrl */.Ek)(github.forge),
        marker: markers/* statusMarker */.Bs.write({ ...status, fix_pr: offers }),
    });
    await (0,publish_comments/* putStatusComment */.F)(github, number, { existing, body });
}
function isGreen(run) {
    const isWhole = run.withheld !== 'aborted' && (0,formats_run/* deadLegs */.mP)(run).length === 0;
    return run.workflow === 'fix' && run.outcomes.length === 0 && isWhole;
}
/** It borrows nothing from the checkout, whose objects and config the tests could write to. */
function withFreshRepository({ env, signal }, task) {
    return (0,scratch/* withScratch */.h)(async (directory) => task(await repository/* Repository */.L.create(directory, git/* Git */.T.in(directory, env, signal))));
}

// EXTERNAL MODULE: ./lib/formats/documents.js
var documents = __webpack_require__(3486);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./lib/formats/shard.js
var formats_shard = __webpack_require__(9320);
// EXTERNAL MODULE: ./lib/formats/test-results.js
var test_results = __webpack_require__(5449);
// EXTERNAL MODULE: ./lib/workspace/run-folder.js
var run_folder = __webpack_require__(7737);
;// CONCATENATED MODULE: ./lib/publish/legs.js








/** download-artifact gives each artifact a folder of its own, unless there is only one. */
async function readFolders(path, subject) {
    const entries = await (0,external_node_fs_promises_.readdir)(path, { withFileTypes: true }).catch(() => []);
    const inside = entries.filter((entry) => entry.isDirectory()).map(({ name }) => (0,external_node_path_.join)(path, name));
    const handed = [];
    for (const one of [path, ...inside.sort()]) {
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(one, 'run.json')))
            continue;
        const folder = new run_folder/* RunFolder */.E8(one);
        handed.push({ ...(await (0,publish_proposal/* readProposal */.Vv)(folder, subject)), folder });
    }
    return handed;
}
/** Sorts folders into legs, in shard order. The newest counts, and only if it is about `headSha`. */
function legsOf(folders, headSha, expected = []) {
    const legs = new Map(expected.map((shard) => [shard, { shard }]));
    for (const folder of oldestFirst(folders)) {
        const { run } = folder;
        const shard = shardOf(run);
        const part = run.verification ? { verified: run } : { proposal: folder };
        legs.set(shard, { shard, ...legs.get(shard), ...(run.head_sha === headSha && part) });
    }
    return [...legs.values()].sort((a, b) => (0,test_results/* compareIds */.q3)(a.shard, b.shard));
}
function oldestFirst(folders) {
    return folders.toSorted((a, b) => Date.parse(a.run.created_at) - Date.parse(b.run.created_at));
}
/** All the legs' patches, in the one order in which every leg tries them. */
function offersOf(legs) {
    return legs.flatMap(({ proposal }) => (proposal?.run.patches ?? []).map(({ id, rationale }) => {
        const patch = proposal?.patches.get(id) ?? Buffer.alloc(0);
        return { id, rationale, patch, sha256: (0,external_node_crypto_.createHash)('sha256').update(patch).digest('hex') };
    }));
}
function shardOf({ run_id, shard, outcomes, patches, verification }) {
    if (shard === undefined)
        throw new publish_proposal/* RefusedFolder */.lF(`run ${run_id} was made without \`shard\`.`);
    const own = verification ? outcomes : [...outcomes, ...patches];
    const stray = own.find(({ id }) => !id.startsWith((0,formats_shard/* idInShard */.$)(shard, '')));
    if (stray)
        throw new publish_proposal/* RefusedFolder */.lF(`${stray.id} is no id of the leg ${shard}.`);
    return shard;
}

;// CONCATENATED MODULE: ./lib/publish/ballot.js
/** What the legs' verifications say, together, of the patches on offer. */
class Ballot {
    offers;
    /** How many legs have a say. */
    voters;
    votes = new Map();
    refusals = new Map();
    constructor(offers, legs) {
        this.offers = offers;
        for (const { shard, proposal, verified } of legs) {
            const vote = verified?.verification;
            if (vote && vote.proposal === proposal?.run.run_id && this.isCurrent(vote)) {
                this.count(shard, vote);
            }
        }
        this.voters = this.votes.size;
    }
    hasVoted(shard) {
        return this.votes.has(shard);
    }
    /** Why a patch is removed. Nothing when every leg that has a say verified it. */
    refusalOf(id) {
        return this.refusals.get(id);
    }
    /** The patches that a leg's last run of its suite had, in order. */
    stackOf(shard) {
        const tried = this.votes.get(shard)?.patches ?? [];
        return tried.filter(({ refusal }) => !refusal).map(({ id }) => id);
    }
    /** A refused copy of an earlier patch shares that patch's fate. */
    originalOf(id) {
        if (!this.refusals.has(id))
            return id;
        const digest = this.offers.find((offer) => offer.id === id)?.sha256;
        return this.offers.find(({ sha256 }) => sha256 === digest)?.id ?? id;
    }
    /** A verification that is left from before a leg proposed again speaks of other patches. */
    isCurrent({ patches }) {
        return (patches.length === this.offers.length &&
            this.offers.every(({ id, sha256 }, at) => patches[at]?.id === id && patches[at].sha256 === sha256));
    }
    count(shard, vote) {
        this.votes.set(shard, vote);
        for (const { id, refusal } of vote.patches) {
            // That a patch did not apply may only follow from another refusal, and so says least.
            const known = this.refusals.get(id);
            if (!refusal || (known && (known.outcome !== 'bad_patch' || refusal.outcome === 'bad_patch')))
                continue;
            const detail = `Refused by the leg ${shard}. ${refusal.detail}`;
            this.refusals.set(id, { outcome: refusal.outcome, detail });
        }
    }
}

;// CONCATENATED MODULE: ./lib/publish/merge-outcomes.js


const LEG_DIED = 'A leg of the matrix did not finish, so its tests never ran with the patch.';
const ONLY_ON_REMOVED = 'It was seen to pass only on top of a patch that another leg refused.';
const NOT_RUN = 'Nothing can re-run this check, so a person must.';
/** One leg's failures, as they stand with the patches that are kept. */
function outcomesOfLeg(hearing) {
    const later = new Map(hearing.verified?.outcomes.map((outcome) => [outcome.id, outcome]));
    const known = new Set(hearing.proposed.outcomes.map(({ id }) => id));
    return [
        ...hearing.proposed.outcomes.map((first) => conclude(hearing, first, later.get(first.id))),
        // Another leg's patch can bring a failure to light.
        ...[...later.values()].filter(({ id, outcome }) => !known.has(id) && !(0,formats_outcome/* isAccepted */.oB)(outcome)),
    ];
}
function conclude(hearing, first, second) {
    const { ballot, proposed, anyLegDied } = hearing;
    const confirmed = second && (0,formats_outcome/* isAccepted */.oB)(second.outcome) ? second : undefined;
    const claim = confirmed ?? first;
    if (!(0,formats_outcome/* isAccepted */.oB)(claim.outcome))
        return first;
    const cure = ballot.originalOf((0,formats_run/* cureOf */.XZ)(claim));
    const refusal = ballot.refusalOf(cure);
    if (refusal)
        return (0,formats_outcome/* isAccepted */.oB)(first.outcome) ? refused(first, cure, refusal, proposed) : first;
    const cured = { ...claim, fixed_by: cure === claim.id ? undefined : cure };
    if (!confirmed && second && first.proof)
        return second;
    if (!claim.proof)
        return unproven(cured, NOT_RUN);
    if (anyLegDied)
        return unproven(cured, LEG_DIED);
    return wasSeenWithoutRemoved(hearing, first, claim) ? cured : unproven(cured, ONLY_ON_REMOVED);
}
/** Whether some run saw the test pass with none but kept patches. */
function wasSeenWithoutRemoved({ ballot, shard, proposed }, first, second) {
    const isKept = (id) => !ballot.refusalOf(id);
    const upTo = (stack, cure) => stack.slice(0, stack.indexOf(cure) + 1);
    const stack = ballot.stackOf(shard);
    if (stack.every(isKept))
        return true;
    // Another leg's patch gets the credit only when the test passes right after it.
    const isForeign = (0,formats_run/* cureOf */.XZ)(second) !== (0,formats_run/* cureOf */.XZ)(first) || !first.proof;
    if (isForeign && upTo(stack, (0,formats_run/* cureOf */.XZ)(second)).every(isKept))
        return true;
    const own = upTo(proposed.patches.map(({ id }) => id), (0,formats_run/* cureOf */.XZ)(first));
    return first.proof !== undefined && own.every((id) => isKept(ballot.originalOf(id)));
}
function unproven(claim, detail) {
    const outcome = claim.outcome === 'test_updated' ? claim.outcome : 'fixed_unverified';
    return { ...claim, outcome, detail, proof: undefined };
}
function refused(first, cure, refusal, { patches }) {
    const own = patches.find(({ id }) => id === first.id);
    const preface = cure === first.id ? '' : `The patch for ${cure} cured it. `;
    return {
        ...first,
        outcome: refusal.outcome,
        detail: preface + refusal.detail,
        fixed_by: undefined,
        proof: undefined,
        rejected: own
            ? { rationale: own.rationale, made_test_pass: first.proof !== undefined }
            : first.rejected,
    };
}

;// CONCATENATED MODULE: ./lib/publish/merge.js






/** Makes one ordinary run of a matrix's. The same legs always give the same run, with the same id. */
function mergeLegs(legs) {
    const proposals = legs.flatMap(({ proposal }) => proposal ?? []);
    const proposed = proposals.map(({ run }) => run);
    const [first] = proposed;
    if (!first) {
        throw new user_error/* UserError */.y('No leg of the matrix left a proposal.', 'See why its `stage: propose` jobs failed, and that `run-dir` holds their folders.');
    }
    const offers = offersOf(legs);
    const ballot = new Ballot(offers, legs);
    if (offers.length > 0 && ballot.voters === 0) {
        throw new user_error/* UserError */.y('No leg has verified the proposed patches.', 'Run `stage: verify` in each leg, and put those folders in `run-dir` beside the proposals.');
    }
    const reports = legs.map((leg) => reportOn(leg, ballot, offers.length > 0));
    const anyLegDied = reports.some(({ dead }) => dead);
    const outcomes = legs.flatMap(({ shard, proposal, verified }) => {
        const heard = {
            ballot,
            shard,
            anyLegDied,
            verified: ballot.hasVoted(shard) ? verified : undefined,
        };
        return proposal ? outcomesOfLeg({ ...heard, proposed: proposal.run }) : [];
    });
    const isKept = ({ id }) => !ballot.refusalOf(id);
    const all = [...proposed, ...legs.flatMap(({ verified }) => verified ?? [])];
    const run = {
        ...totalsOf(proposed, all),
        version: 1,
        run_id: (0,run_folder/* newRunId */.F$)(first.head_sha, first.pr_number, digestOf(legs)),
        workflow: 'fix',
        pr_number: first.pr_number,
        head_sha: first.head_sha,
        base_sha: first.base_sha,
        withheld: offers.length === 0 ? sharedReason(proposed) : undefined,
        outcomes,
        patches: proposed.flatMap(({ patches }) => patches).filter(isKept),
        legs: reports,
    };
    const patches = new Map(offers.filter(isKept).map(({ id, patch }) => [id, patch]));
    const shown = new Set(outcomes.filter(({ rejected }) => rejected).map(({ id }) => id));
    const rejected = proposals
        .flatMap((proposal) => [...proposal.rejected, ...proposal.patches])
        .filter(([id]) => shown.has(id));
    return { run, patches, rejected: new Map(rejected) };
}
function reportOn({ shard, proposal }, ballot, anyPatch) {
    const ran_with = ballot.stackOf(shard).filter((id) => ballot.refusalOf(id));
    if (!proposal)
        return { shard, ran_with, dead: 'no_proposal' };
    if (proposal.run.withheld === 'aborted')
        return { shard, ran_with, dead: 'aborted' };
    if (anyPatch && !ballot.hasVoted(shard))
        return { shard, ran_with, dead: 'no_verification' };
    return { shard, ran_with };
}
function digestOf(legs) {
    const ids = legs.map((leg) => [leg.shard, leg.proposal?.run.run_id, leg.verified?.run_id]);
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(ids)).digest('hex').slice(0, 8);
}
/** Why no fixer ran, if the legs that have failures agree. */
function sharedReason(runs) {
    const red = runs.filter(({ outcomes }) => outcomes.length > 0);
    const reasons = new Set(red.map(({ withheld }) => withheld));
    return reasons.size === 1 ? red[0]?.withheld : undefined;
}
function totalsOf(proposed, all) {
    const fixers = proposed.flatMap(({ fixer }) => fixer ?? []);
    const suites = proposed.flatMap((run) => run.suites);
    const stages = [...new Set(all.flatMap(({ timings }) => Object.keys(timings)))];
    return {
        created_at: new Date(Math.max(...all.map((run) => Date.parse(run.created_at)))).toISOString(),
        // What `undo` proposes is always a draft.
        fixer: fixers.includes('undo') ? 'undo' : fixers[0],
        suites: [...new Map(suites.map((suite) => [JSON.stringify(suite), suite])).values()],
        tests: sums(['total', 'pass', 'fail', 'skipped'], proposed.map(({ tests }) => tests)),
        isolated: all.every(({ isolated }) => isolated),
        notes: [...new Set(all.flatMap(({ verification, notes }) => verification?.doubts ?? notes))],
        usage: totalUsage(all.map(({ usage }) => usage)),
        test_runs: sums(['whole', 'partial'], all.flatMap(({ test_runs }) => test_runs ?? [])),
        timings: sums(stages, all.map(({ timings }) => timings)),
    };
}
function totalUsage(usages) {
    const tokens = [
        'input_tokens',
        'output_tokens',
        'cache_read_tokens',
        'cache_write_tokens',
    ];
    return {
        ...sums(['cost_usd', 'calls', ...tokens], usages),
        unpriced_models: [...new Set(usages.flatMap(({ unpriced_models }) => unpriced_models))],
    };
}
function sums(keys, records) {
    const sumOf = (key) => records.reduce((sum, record) => sum + (record[key] ?? 0), 0);
    return Object.fromEntries(keys.map((key) => [key, sumOf(key)]));
}

// EXTERNAL MODULE: ./lib/github/slash-command.js
var slash_command = __webpack_require__(3414);
;// CONCATENATED MODULE: ./lib/workflows/pull-request/policy.js





function declined(reason, reply) {
    return { kind: 'declined', reason, reply };
}
function outOfDate({ number }) {
    return declined(`Pull request #${number} has a new commit, so this run is out of date.`);
}
/** Why none of the pull request's code may run, or need. */
function whyDecline(pr, { trigger, modelAccess }) {
    if (trigger.kind === 'comment' && trigger.command.verb === 'help') {
        return declined('The comment asks for help.', helpReply(slash_command.VERBS));
    }
    if (!pr.open || trigger.kind === 'closed') {
        return declined(`Pull request #${pr.number} is closed, so nothing is fixed or published.`);
    }
    if ('headSha' in trigger && trigger.headSha !== undefined && trigger.headSha !== pr.headSha) {
        return outOfDate(pr);
    }
    if (!pr.fromFork)
        return undefined;
    // Only `pull_request` takes a job's secrets away for a fork, unless a setting gives them back.
    if (trigger.kind !== 'pull_request') {
        const reason = `Pull request #${pr.number} comes from a fork, whose code must not run beside secrets.`;
        return declined(reason, forkRefusal(pr.number));
    }
    if (!modelAccess)
        return undefined;
    throw new user_error/* UserError */.y(`Pull request #${pr.number} comes from a fork, and this job holds the API key.`, 'Turn off "Send secrets to workflows from pull requests", or pass no key for forks.');
}
/** Why the tests run but no fixer does. */
function whyWithhold({ pr, trigger, status }, config) {
    // By its name alone: a person opens it where Actions may not.
    if (stemOf(pr.headRef) !== undefined)
        return 'fix_pr';
    if (!(0,events/* isAutomatic */.aI)(trigger))
        return undefined;
    if (config.require_approval)
        return 'needs_approval';
    return (status?.runs ?? 0) >= config.max_runs_per_pr ? 'run_limit' : undefined;
}
/** Dependabot's runs get a read-only token, unless the workflow asks for more. */
function mayBeReadOnly(pr, trigger) {
    return trigger.kind === 'pull_request' && pr.author.login === 'dependabot[bot]';
}
/** GitHub keeps secrets from the runs of forks and of Dependabot, which is nobody's mistake. */
function lacksKeyByDesign(pr, { trigger, modelAccess }) {
    return !modelAccess && (pr.fromFork || mayBeReadOnly(pr, trigger));
}

// EXTERNAL MODULE: ./lib/workspace/checkout.js
var workspace_checkout = __webpack_require__(7829);
// EXTERNAL MODULE: ./lib/workspace/secrets.js
var secrets = __webpack_require__(9068);
;// CONCATENATED MODULE: ./lib/workflows/pull-request/request.js
const STAGES = ['all', 'propose', 'verify', 'publish'];
/** Whether a stage writes to the forge. The others run the code, and leave a folder for it. */
function publishesIn(stage) {
    return stage !== 'propose' && stage !== 'verify';
}

;// CONCATENATED MODULE: ./lib/workflows/pull-request/publish.js












/** The folder that an earlier step or job left. */
async function findRunFolder(request) {
    if (request.runDir !== undefined)
        return new run_folder/* RunFolder */.E8(request.runDir);
    const [newest] = await run_folder/* RunFolder */.E8.finished((await locateProject(request)).root);
    if (newest)
        return newest;
    throw new user_error/* UserError */.y('There is no run to publish.', 'Set `run-dir` to the folder that `stage: propose` left.');
}
/** The second half, as far as this job may go. */
async function publishIfAllowed(github, pr, proposal, request) {
    const { run } = proposal;
    const { forge, trigger, stage, push, modelAccess, progress } = request;
    if (pr.fromFork)
        return { run, publication: { kind: 'read_only', reason: 'fork' } };
    if (!push)
        return { run, publication: { kind: 'push_off' } };
    if (!publishesIn(stage))
        return { run, publication: { kind: 'proposed' } };
    progress.step('Publishing');
    const published = await publish({
        ...request,
        github,
        number: pr.number,
        proposal,
        automatic: (0,events/* isAutomatic */.aI)(trigger),
        directory: (await locateProject(request)).directory,
        secrets: new secrets/* Secrets */.S([forge.token, modelAccess?.apiKey ?? '']),
    });
    if (published.problem instanceof errors/* PermissionError */.i_ && mayBeReadOnly(pr, trigger)) {
        progress.warn(published.problem.message);
        return { run: published.run, publication: { kind: 'read_only', reason: 'token' } };
    }
    return published;
}
async function locateProject(request) {
    const { cwd, env, signal, workspace } = request;
    const checkout = (0,external_node_fs_.existsSync)(cwd) && (await (0,workspace_checkout/* findCheckout */.I8)(cwd, env, signal).catch(setbacks/* problemOf */.Z));
    if (checkout && !(checkout instanceof user_error/* UserError */.y))
        return checkout;
    return { root: workspace, directory: (0,external_node_path_.relative)(workspace, cwd) || '.' };
}

;// CONCATENATED MODULE: ./lib/workflows/pull-request/matrix.js








/** `stage: verify`. Gives the folder that says which patches this leg's tests bear out. */
async function verifyLeg(pr, request) {
    const { runDir = '', shard = '', trigger } = request;
    const folders = await readFolders(runDir, trigger);
    if (commitOf(folders, pr) !== pr.headSha)
        return outOfDate(pr);
    const legs = legsOf(folders, pr.headSha);
    const own = legs.find((leg) => leg.shard === shard)?.proposal;
    if (!own) {
        throw new user_error/* UserError */.y(`${runDir} holds no proposal of the leg ${shard}.`, 'See why its `stage: propose` job left none, and that both stages name the same `shard`.');
    }
    const offers = offersOf(legs);
    if (offers.length === 0)
        return declined('No leg proposed a patch, so there is none to verify.');
    await (0,publish_proposal/* requirePlainFile */.k0)(own.folder, 'test-results.json', documents/* MAX_DOCUMENT_BYTES */.bi);
    const results = await own.folder.readTestResults();
    const { verify } = await Promise.all(/* import() | workflows-verify */[__webpack_require__.e(826), __webpack_require__.e(616), __webpack_require__.e(427)]).then(__webpack_require__.bind(__webpack_require__, 3077));
    return verify({ ...request, proposed: own.run, results, offers });
}
/** For `stage: publish`: the one run in `run-dir`, or else a new folder with its legs' runs merged. */
async function folderToPublish(pr, request) {
    const given = await findRunFolder(request);
    const folders = await readFolders(given.path, request.trigger);
    if (!request.shards && folders.every(({ run }) => run.shard === undefined))
        return given;
    const { run, patches, rejected } = mergeLegs(legsOf(folders, commitOf(folders, pr), request.shards));
    const folder = await run_folder/* RunFolder */.E8.create((await locateProject(request)).root, run.run_id);
    for (const [id, patch] of patches)
        await folder.writePatch(id, patch);
    for (const [id, patch] of rejected)
        await folder.writeRejected(id, patch);
    await folder.writeJson('run.json', run);
    return folder;
}
/** A comment names no commit, so a push may reach some of its legs and not others. */
function commitOf(folders, { headSha }) {
    const heads = oldestFirst(folders).map(({ run }) => run.head_sha);
    return heads.includes(headSha) ? headSha : (heads.at(-1) ?? headSha);
}

;// CONCATENATED MODULE: ./lib/workflows/pull-request.js



















/**
 * The first half of each verb that makes patches. The one publisher takes its run folder. They load
 * on demand, so a job that only publishes has no test runner or model in it.
 */
const PROPOSERS = {
    fix: async (request) => (await Promise.all(/* import() | workflows-fix */[__webpack_require__.e(826), __webpack_require__.e(324), __webpack_require__.e(616), __webpack_require__.e(406), __webpack_require__.e(381)]).then(__webpack_require__.bind(__webpack_require__, 1434))).fix(request),
    loop: async (request) => (await Promise.all(/* import() | workflows-loop-pull-request */[__webpack_require__.e(826), __webpack_require__.e(324), __webpack_require__.e(315), __webpack_require__.e(58)]).then(__webpack_require__.bind(__webpack_require__, 4282))).loopOnPullRequest(request),
    change: async (request) => (await Promise.all(/* import() | workflows-change-pull-request */[__webpack_require__.e(826), __webpack_require__.e(324), __webpack_require__.e(315), __webpack_require__.e(616), __webpack_require__.e(406), __webpack_require__.e(100)]).then(__webpack_require__.bind(__webpack_require__, 256))).changeOnPullRequest(request),
};
/** The whole of CI mode, from a trigger to a fix PR and a comment. */
async function fixPullRequest(request) {
    const { forge, trigger, signal, progress } = request;
    const github = new GitHub(forge, signal, progress);
    if (trigger.kind !== 'comment')
        return work(github, request);
    if (!(await (0,accounts/* canWrite */._4)(github, trigger.author))) {
        return declined(`Commands are for people with write access, which ${trigger.author} lacks.`);
    }
    if (!mayWrite(request))
        return work(github, request);
    const reply = (text) => (0,publish_comments/* postNote */.X_)(github, trigger.number, { about: `comment ${trigger.commentId}`, text });
    await (0,setbacks/* orWarn */.w)(progress, (0,comments/* acknowledge */.b0)(github, trigger.commentId));
    const result = await work(github, request).catch(async (error) => {
        // A comment's run shows on no check, so it would fail unseen.
        if (error instanceof user_error/* UserError */.y)
            await (0,setbacks/* orWarn */.w)(progress, reply(stoppedReply((0,user_error/* messageOf */.b)(error))));
        throw error;
    });
    if (result.kind === 'declined' && result.reply)
        await reply(result.reply);
    return result;
}
async function work(github, request) {
    const { forge, trigger, stage } = request;
    const pr = await (0,pull_requests/* getPullRequest */.T9)(github, trigger.number);
    if (trigger.kind === 'closed' && !pr.open && !pr.fromFork && mayWrite(request)) {
        await (0,setbacks/* orWarn */.w)(request.progress, retire({ ...request, github }, pr));
    }
    const refusal = whyDecline(pr, request);
    if (refusal)
        return refusal;
    const { verb, ids } = commandOf(request);
    if (verb !== 'fix' && (request.shard ?? request.shards)) {
        return declined(`A job matrix does not run \`${verb}\`.`, onlyFixReply());
    }
    if (verb !== 'fix' && lacksKeyByDesign(pr, request)) {
        return declined(`Pull request #${pr.number} gets no secrets, and a review needs the API key.`);
    }
    if (verb === 'review') {
        const { subject } = proposing(request, { pr, named: [] });
        const { reviewPullRequest } = await Promise.all(/* import() | workflows-review-pull-request */[__webpack_require__.e(826), __webpack_require__.e(324), __webpack_require__.e(315), __webpack_require__.e(232)]).then(__webpack_require__.bind(__webpack_require__, 8825));
        return reviewPullRequest(github, { ...request, subject }, mayWrite(request));
    }
    const remembers = ids.length > 0 || ((0,events/* isAutomatic */.aI)(trigger) && stage !== 'publish' && !pr.fromFork);
    const status = remembers ? await (0,publish_comments/* readStatus */.rk)(github, pr.number) : undefined;
    const { named, unknown } = resolveIds(ids, status, pr.headSha);
    if (unknown.length > 0)
        return declined('The command has unknown ids.', unknownIdsReply(unknown));
    const task = proposing(request, { pr, status, named });
    const folder = stage === 'publish'
        ? await folderToPublish(pr, request)
        : stage === 'verify'
            ? await verifyLeg(pr, { ...request, ...task })
            : (await PROPOSERS[verb](task)).folder;
    if ('reason' in folder)
        return folder;
    request.onProposed?.(folder);
    const proposal = await (0,publish_proposal/* readProposal */.Vv)(folder, trigger);
    const published = await publishIfAllowed(github, pr, proposal, request);
    const { run, publication, kept, problem } = published;
    const told = { ...proposal, run, publication };
    const summary = renderComment({ ...told, kept, repositoryUrl: (0,github_forge/* repositoryUrl */.Ek)(forge) });
    return { kind: 'ran', ...told, folder, ref: fixRefOf(run, publication), summary, problem };
}
function proposing(request, { pr, status, named }) {
    const { number, url, title, body, baseRef, headSha } = pr;
    const remote = (0,github_forge/* remoteOf */.e1)(request.forge);
    return {
        ...request,
        subject: { kind: 'pull_request', number, url, title, body, baseRef, headSha, remote },
        named: named.length > 0 ? named : request.named,
        withhold: (config) => whyWithhold({ pr, trigger: request.trigger, status }, config),
    };
}
function commandOf({ trigger, verb }) {
    return trigger.kind === 'comment' && 'ids' in trigger.command
        ? trigger.command
        : { verb, ids: [] };
}
function mayWrite({ push, stage }) {
    return push && publishesIn(stage);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(9567);
;// CONCATENATED MODULE: ./lib/action/inputs.js





const inputs_text = schemas/* string */.YjP().optional();
const yesOrNo = schemas/* stringbool */.uEf({ error: 'Use true or false.' }).default(true);
function oneOf(words) {
    return schemas/* string */.YjP()
        .toLowerCase()
        .pipe(schemas/* enum */.k5n(words, { error: `Use one of: ${words.join(', ')}.` }));
}
const amount = { error: 'Use a number of dollars, such as 2.50.' };
/** All of action.yml's inputs but `pr-number`, which is part of the trigger. */
const inputsSchema = schemas/* object */.Ikc({
    'anthropic-api-key': inputs_text,
    'github-token': schemas/* string */.YjP({ error: 'Leave it out, or pass a token.' }),
    command: oneOf(slash_command.VERBS).default('fix'),
    'test-command': inputs_text,
    results: schemas/* string */.YjP()
        .transform((lines) => lines.split('\n').flatMap((line) => line.trim() || []))
        .optional(),
    'working-directory': schemas/* string */.YjP().default('.'),
    fixer: oneOf(['claude', 'command', 'undo']).optional(),
    'fixer-command': inputs_text,
    model: inputs_text,
    'max-cost-usd': coerce/* number */.ai(amount).nonnegative(amount).optional(),
    stage: oneOf(STAGES).default('all'),
    'run-dir': inputs_text,
    shard: formats_shard/* shardSchema */.I.optional(),
    shards: schemas/* string */.YjP()
        // With brackets and quotes, so that a matrix's JSON list will do.
        .transform((names) => names.match(/[^\s,"'[\]]+/g) ?? [])
        .pipe(schemas/* array */.YOg(formats_shard/* shardSchema */.I).min(1, 'Name at least one leg.'))
        .optional(),
    'push-fix': yesOrNo,
    'fail-on-failures': yesOrNo,
});
/** A blank input is one that was left out: that is what an unset secret or variable gives. */
function readInputs(env) {
    const given = (name) => env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
    const names = Object.keys(inputsSchema.shape);
    const parsed = inputsSchema.safeParse(Object.fromEntries(names.map((one) => [one, given(one)])));
    if (!parsed.success) {
        const [issue] = parsed.error.issues;
        const name = String(issue?.path[0]);
        const value = given(name);
        throw new user_error/* UserError */.y(`The input \`${name}\` ${value === undefined ? 'is empty' : `cannot be "${value}"`}.`, issue?.message ?? '');
    }
    checkStage(parsed.data);
    const turnedOff = yesOrNo.safeParse(env.PROCTOR_PUSH_FIX?.trim()).data === false;
    return { ...parsed.data, 'push-fix': parsed.data['push-fix'] && !turnedOff };
}
function checkStage({ stage, shard, shards, 'run-dir': runDir }) {
    const refuse = (problem) => {
        throw new user_error/* UserError */.y(problem, 'See docs/matrix.md.');
    };
    if (stage === 'verify' && !(shard && runDir))
        refuse('`stage: verify` needs `shard` and `run-dir`.');
    if (shard && publishesIn(stage))
        refuse('`shard` is for `stage: propose` and `stage: verify`.');
    if (shards && stage !== 'publish')
        refuse('`shards` is for `stage: publish`.');
}

// EXTERNAL MODULE: ./lib/action/log.js
var log = __webpack_require__(2988);
// EXTERNAL MODULE: ./lib/formats/review.js
var formats_review = __webpack_require__(9330);
;// CONCATENATED MODULE: ./lib/report/annotations.js





/** The runner keeps 10 of each level for a step; one is left for the step's own last word. */
const PER_LEVEL = 9;
/** The runner cuts a message at 4,096 characters. */
const MAX_MESSAGE = 4000;
/** The line is red until the fix is merged, so nothing here is called fixed. */
const OFFERS = { fixed: 'A fix is on offer', confirm: 'A fix is on offer, for you to confirm' };
/** Errors on the failing lines, warnings on their causes, notices on what the change did not break. */
function annotationsOf(run) {
    const blamed = run.outcomes.filter((outcome) => !(0,report_outcomes/* isTriaged */.vK)(outcome));
    const excused = run.outcomes.filter(report_outcomes/* isTriaged */.vK);
    return [
        ...(0,report_outcomes/* mostTelling */.Ft)(blamed, PER_LEVEL).map((outcome) => atFailure('error', run, outcome)),
        ...atCauses(run.outcomes).slice(0, PER_LEVEL),
        ...excused.slice(0, PER_LEVEL).map((outcome) => atFailure('notice', run, outcome)),
    ];
}
function atFailure(level, run, outcome) {
    const standing = (0,report_outcomes/* standingOf */.YP)(outcome);
    const label = standing === 'human' ? (0,report_outcomes/* labelOf */.Wy)(outcome) : OFFERS[standing];
    const result = `${label}. ${(0,report_outcomes/* reasonOf */.A3)(run, outcome)}`;
    return {
        level,
        title: titleOf(`${outcome.id} ${outcome.name}`),
        message: messageOf((0,markdown/* joined */.oR)('\n\n', [outcome.evidence?.trim(), result])),
        ...place(outcome.file, outcome.line),
    };
}
/** One for each line, however many tests it breaks. */
function atCauses(outcomes) {
    const byPlace = new Map();
    for (const { id, name, diagnosis } of outcomes) {
        for (const { file, line } of diagnosis?.pieces ?? []) {
            if (byPlace.has(`${file}:${line}`))
                continue;
            byPlace.set(`${file}:${line}`, {
                level: 'warning',
                title: titleOf(`Breaks ${id} ${name}`),
                message: report_outcomes/* DIAGNOSIS_ADVICE */.VP,
                ...place(file, line),
            });
        }
    }
    return [...byPlace.values()];
}
function place(file, line) {
    if (file === undefined || !(0,links/* isInRepository */.cC)(file) || (0,inert/* inertLine */.Fq)(file) !== file)
        return {};
    return line ? { file, startLine: line } : { file };
}
function titleOf(text) {
    return (0,inert/* inertLine */.Fq)((0,inert/* oneLine */.TN)(text, 150));
}
function messageOf(text) {
    return (0,formats_text/* clip */.$Q)((0,inert/* visible */.RK)(text).split('\n').map(inert/* inertLine */.Fq).join('\n'), MAX_MESSAGE);
}

// EXTERNAL MODULE: ./lib/report/review-comment.js
var review_comment = __webpack_require__(9040);
;// CONCATENATED MODULE: ./lib/action/present.js











/** Hands a result to the runner: outputs, job summary, annotations and the step's verdict. */
async function present(result, inputs, env) {
    if (result.kind === 'declined') {
        (0,log.log)(result.reason);
        await writeSummary(result.reply ?? (0,inert/* prose */.CS)(result.reason), env);
        return;
    }
    if (result.kind === 'reviewed')
        return presentReview(result, inputs, env);
    const { run, publication, ref, summary, problem } = result;
    setOutputs(result);
    await writeSummary(summary, env);
    // The step that proposed has reported the failing tests.
    if (inputs.stage === 'verify')
        return;
    // In split jobs the first has made them already.
    for (const { level, message, ...place } of inputs.stage === 'publish' ? [] : annotationsOf(run)) {
        core[level](message, place);
    }
    (0,log.log)((0,report_verdict/* verdictOf */.Vj)(run, isDelivered(publication)));
    if (ref && 'branch' in ref)
        (0,log.log)(`The fix: ${ref.url ?? ref.branch}`);
    // A leg that never started has no red check of its own.
    const mayFail = inputs['fail-on-failures'] || (0,formats_run/* deadLegs */.mP)(run).length > 0;
    const failure = mayFail ? whyRed(result) : undefined;
    if (problem ?? failure)
        (0,log.fail)(problem ?? failure);
}
async function presentReview(result, inputs, env) {
    const { review, summary, problem } = result;
    core.setOutput('fix-pr-ref', 'null');
    core.setOutput('cost-usd', review.usage.cost_usd);
    await writeSummary(summary, env);
    const isRed = (0,formats_review/* withSeverity */.U_)(review.findings, 'critical').length > 0 || (0,formats_review/* gapsIn */.vY)(review).length > 0;
    if (problem)
        (0,log.fail)(problem);
    else if (isRed && inputs['fail-on-failures'])
        (0,log.fail)((0,review_comment/* reviewVerdict */.C7)(review));
    else
        (0,log.log)((0,review_comment/* reviewVerdict */.C7)(review));
}
function setOutputs({ run, ref }) {
    const published = ref && 'branch' in ref ? ref : undefined;
    core.setOutput('fix-pr-ref', JSON.stringify(ref));
    core.setOutput('fix-pr-number', published?.number ?? '');
    core.setOutput('fix-pr-url', published?.url ?? '');
    core.setOutput('cost-usd', Number(run.usage.cost_usd.toFixed(6)));
}
/** A fix on offer does not make the pull request pass: only merging it does. */
function whyRed({ run }) {
    if (run.withheld === 'aborted')
        return 'The test run was cut short.';
    const dead = (0,formats_run/* deadLegs */.mP)(run).map(({ shard }) => shard);
    if (dead.length > 0)
        return `Not every leg of the matrix finished: ${dead.join(', ')}.`;
    if (run.workflow !== 'fix' && run.outcomes.length > 0) {
        const noun = run.workflow === 'loop' ? 'critical finding' : 'finding';
        return `This pull request has ${(0,formats_text/* counted */.hS)(run.outcomes.length, noun)}: see the job summary.`;
    }
    if (run.tests.fail === 0)
        return undefined;
    return `This pull request has ${(0,formats_text/* counted */.hS)(run.tests.fail, 'failing test')}: see the job summary.`;
}
async function writeSummary(markdown, env) {
    if (env.GITHUB_STEP_SUMMARY)
        await (0,external_node_fs_promises_.appendFile)(env.GITHUB_STEP_SUMMARY, `${markdown}\n`);
}

;// CONCATENATED MODULE: ./lib/action/main.js








async function main(trigger, env) {
    const inputs = readInputs(env);
    // The runner masks secrets by itself, but not a value that came from somewhere else.
    for (const secret of [inputs['github-token'], inputs['anthropic-api-key']]) {
        if (secret)
            core.setSecret(secret);
    }
    const signal = abortOnSignals();
    try {
        const result = await fixPullRequest({ ...requestOf(inputs, env), trigger, signal });
        await present(result, inputs, env);
    }
    catch (error) {
        if (!signal.aborted)
            throw error;
        (0,log.fail)(signal.reason);
        // The run has cleaned up by now, but a rate limit's pause would keep Node alive.
        process.exit();
    }
}
function requestOf(inputs, env) {
    const workspace = env.GITHUB_WORKSPACE || process.cwd();
    const apiKey = inputs['anthropic-api-key'] ?? env.ANTHROPIC_API_KEY?.trim();
    const runDir = inputs['run-dir'];
    return {
        forge: (0,github_forge/* forgeFrom */.SM)(env, inputs['github-token']),
        verb: inputs.command,
        stage: inputs.stage,
        push: inputs['push-fix'],
        workspace,
        cwd: (0,external_node_path_.resolve)(workspace, inputs['working-directory']),
        runDir: runDir && (0,external_node_path_.resolve)(workspace, runDir),
        shard: inputs.shard,
        shards: inputs.shards,
        results: inputs.results,
        overrides: {
            test_command: inputs['test-command'],
            fixer: inputs.fixer,
            fixer_command: inputs['fixer-command'],
            model: inputs.model,
            max_cost_usd: inputs['max-cost-usd'],
        },
        modelAccess: apiKey ? { apiKey, baseUrl: env.ANTHROPIC_BASE_URL || undefined } : undefined,
        env,
        progress: log.progress,
        onProposed: ({ path }) => {
            core.setOutput('run-dir', path);
        },
    };
}
/** A runner cancels with SIGINT, sends SIGTERM 7.5 seconds later, and kills soon after that. */
function abortOnSignals() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(name, () => {
            controller.abort(new user_error/* UserError */.y('The job was cancelled.', 'Run it again to finish.'));
        });
    }
    return controller.signal;
}


/***/ }),

/***/ 8764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mk: () => (/* binding */ configJsonSchema),
/* harmony export */   Qn: () => (/* binding */ configSchema),
/* harmony export */   Us: () => (/* binding */ LOCAL_CONFIG_FILE),
/* harmony export */   bj: () => (/* binding */ fixerNameOf),
/* harmony export */   g2: () => (/* binding */ CONFIG_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8439);

const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().min(1, 'expected text, and found none');
const seconds = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().positive().max(86_400);
/** People write a single entry without the dash. */
const strings = zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text), text.transform((one) => [one])], {
    error: 'expected text, or a list of texts (quote one that holds ": ")',
});
const command = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP('expected one command (join several with &&)')
    .trim()
    .min(1, 'expected text, and found none');
/** Several names in one entry would match nothing, and so protect or hide nothing, unnoticed. */
const globs = strings.refine((entries) => !entries.some((one) => /[,\n]/.test(one.replace(/\{.*\}|\[.*\]/g, ''))), 'expected one name in each entry: write a list, such as [one, two]');
const suiteSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Shown in reports. Defaults to the folder.'),
    folder: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default('.').describe('Where the command runs.'),
    command: command.optional().describe('Runs the tests. Detected when left out.'),
    report_paths: globs.default([]).describe('Globs of the JUnit XML that the command writes.'),
});
const configSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    auto_fix: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true).describe('Whether failures get a fixer.'),
    test_command: command.optional().describe('Runs the tests. Detected when left out.'),
    report_paths: globs.default([]).describe('Globs of the JUnit XML that the command writes.'),
    suites: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(suiteSchema).default([]).describe('Several suites, in place of `test_command`.'),
    build: command.optional().describe('Runs before the tests, and again after each patch.'),
    carry: globs.optional().describe('Globs of the ignored files to copy in. Defaults to all.'),
    setup: strings.default([]).describe('Prepares the worktree. A trailing `&` marks a server.'),
    teardown: strings.default([]).describe('Runs at the end, whatever happened.'),
    per_test_timeout_seconds: seconds.default(120).describe('Limit for re-running one test.'),
    suite_timeout_seconds: seconds.default(1800).describe('Limit for any other command.'),
    fixer: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['claude', 'command', 'undo'])
        .optional()
        .describe('Defaults to `command` when `fixer_command` is set, else to `claude` with a key.'),
    fixer_command: command.optional().describe('Any program that proposes a patch.'),
    models: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        fast: text.optional().describe('The cheapest model.'),
        standard: text.optional().describe('The model for most work.'),
        deep: text.optional().describe('The strongest model.'),
    })
        .default({})
        .describe('The model id for each tier.'),
    max_cost_usd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nonnegative().default(5).describe('What one run may spend on models.'),
    max_fixers: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative().default(10).describe('How many fixers one run may start.'),
    concurrency: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().positive().default(4).describe('How many fixers work side by side.'),
    max_runs_per_pr: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative().default(10).describe('Automatic fixing runs for one PR.'),
    test_edits: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['confirm', 'never'])
        .default('confirm')
        .describe('Whether a fix may change an existing test, for the author to confirm.'),
    protected_paths: globs.default([]).describe('Globs that no fix may touch.'),
    fix_pre_existing: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Fix what fails on the base too.'),
    fix_flaky: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Fix flaky tests.'),
    hide_env: globs.default([]).describe('More variables (or globs) to hide and redact.'),
    pass_env: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        tests: globs.default([]).describe('For the tests, `setup` and `build`.'),
        fixer: globs.default([]).describe('For `fixer_command`.'),
    }, 'expected `tests:` or `fixer:` below it, each with its variables')
        .default({ tests: [], fixer: [] })
        .describe('Hidden variables that the tests or `fixer_command` get all the same.'),
    sign_commits: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Make commits through the API, signed.'),
    labels: strings.default([]).describe('Labels for fix PRs.'),
    draft: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Open every fix PR as a draft.'),
    require_approval: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
        .catch(true) // Whatever else the earlier PRoctor took here asked for some approval.
        .default(false)
        .describe('Only a comment or dispatch starts fixing.'),
    base_url: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional().describe('Accepted for older config files. Has no effect.'),
    test_focus: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional().describe('Accepted for older config files. Has no effect.'),
    fix_pr_target_branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()
        .optional()
        .describe("Accepted for older config files. Has no effect: fix PRs target the PR's own branch."),
});
/** The file as people write it, before defaults. */
function configJsonSchema() {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .toJSONSchema */ .bl(configSchema, { io: 'input', target: 'draft-7' });
}
function fixerNameOf({ fixer, fixer_command }) {
    return fixer ?? (fixer_command ? 'command' : 'claude');
}
const CONFIG_FILE = '.pr-test.yml';
const LOCAL_CONFIG_FILE = '.pr-test.local.yml';


/***/ }),

/***/ 3486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   bi: () => (/* binding */ MAX_DOCUMENT_BYTES),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   io: () => (/* binding */ readBytes)
/* harmony export */ });
/* unused harmony export parseJson */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4838);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7428);
/* harmony import */ var _user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7090);




const MAX_DOCUMENT_BYTES = 256 * 1024 * 1024;
const MAX_JSON_DEPTH = 200;
/** Reads a file that a user or another job made, and refuses an oversized one unread. */
async function readBytes(path, limit = MAX_DOCUMENT_BYTES) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => undefined);
    if (!stats?.isFile())
        throw new _user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`${path} is not a file.`, 'Check the path.');
    if (stats.size > limit) {
        throw new _user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`${path} has ${stats.size} bytes.`, `The limit is ${limit}.`);
    }
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path);
}
/** UTF-8, or what a byte order mark says. */
function decodeText(bytes) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__/* .legacyHookDecode */ .Jv)(bytes);
}
async function readJson(path, schema) {
    return parseJson(decodeText(await readBytes(path)), schema, path);
}
function parseJson(text, schema, source) {
    if (nestsDeeperThan(MAX_JSON_DEPTH, text)) {
        throw new _user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`${source} is nested too deeply.`, `The limit is ${MAX_JSON_DEPTH} levels.`);
    }
    let value;
    try {
        value = JSON.parse(text);
    }
    catch (error) {
        throw new _user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`${source} is not JSON: ${(0,_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}.`, 'Is it empty or cut off?');
    }
    const parsed = schema.safeParse(value);
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    const place = zod__WEBPACK_IMPORTED_MODULE_3__/* .toDotPath */ .sR(issue?.path ?? []) || 'the top level';
    throw new _user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`${source}, at ${place}: ${issue?.message ?? ''}.`, 'See docs/formats.md.');
}
/** Asked before parsing, which would first build all those levels in memory. */
function nestsDeeperThan(limit, json) {
    let depth = 0;
    let inString = false;
    for (let index = 0; index < json.length && depth <= limit; index++) {
        const character = json[index];
        if (character === '"')
            inString = !inString;
        else if (inString)
            index += character === '\\' ? 1 : 0;
        else if (character === '[' || character === '{')
            depth++;
        else if (character === ']' || character === '}')
            depth--;
    }
    return depth > limit;
}


/***/ }),

/***/ 1675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   hW: () => (/* binding */ sha),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   p_: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);

/** A field that may be left out. An explicit null reads as absent. */
function optional(schema) {
    return schema
        .nullable()
        .transform((value) => value ?? undefined)
        .optional();
}
/** A list that reads as empty when it is absent or null. */
function list(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item)
        .nullish()
        .transform((items) => items ?? []);
}
const sha = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/, 'expected a full commit id');
const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative();


/***/ }),

/***/ 7000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ isRefused),
/* harmony export */   Jj: () => (/* binding */ needsConfirmation),
/* harmony export */   b6: () => (/* binding */ TRIAGED),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   ln: () => (/* binding */ REFUSED),
/* harmony export */   oB: () => (/* binding */ isAccepted)
/* harmony export */ });
/* unused harmony export ACCEPTED */
/** The failure is in `covers`. Only the first two are proven. */
const ACCEPTED = ['fixed', 'fixed_by_other', 'test_updated', 'fixed_unverified'];
/** The gate, or the reviewer after it, refused the patch. */
const REFUSED = [
    'bad_patch',
    'protected_path',
    'still_failing',
    'regression',
    'weakens_tests',
    'reverts_pr',
    'review_rejected',
];
/** Triage found that the change is not to blame. */
const TRIAGED = ['flaky', 'not_reproduced', 'environment', 'pre_existing'];
/** No patch was proposed. */
const UNPROPOSED = ['gave_up', 'no_fixer', 'over_budget', 'model_error'];
const OUTCOMES = [...ACCEPTED, ...REFUSED, ...TRIAGED, ...UNPROPOSED];
function isAccepted(outcome) {
    return ACCEPTED.some((accepted) => accepted === outcome);
}
function isRefused(outcome) {
    return REFUSED.some((refused) => refused === outcome);
}
/** Accepted without proof: a person must confirm it. */
function needsConfirmation(outcome) {
    return outcome === 'test_updated' || outcome === 'fixed_unverified';
}


/***/ }),

/***/ 9330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U_: () => (/* binding */ withSeverity),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   vY: () => (/* binding */ gapsIn),
/* harmony export */   wb: () => (/* binding */ isBreakdown),
/* harmony export */   zZ: () => (/* binding */ isFixed)
/* harmony export */ });
/** From worst to least: the order in which findings are shown and fixed. */
const SEVERITIES = ['critical', 'warning', 'info'];
function isFixed(attempt) {
    return 'files' in attempt;
}
/** The model failed or the money ran out, so trying on is of no use. */
function isBreakdown({ outcome }) {
    return outcome === 'model_error' || outcome === 'over_budget';
}
/** The files that should have been reviewed and were not. Such a review approves nothing. */
function gapsIn({ unreviewed }) {
    return unreviewed.filter(({ reason }) => reason !== 'not_text');
}
function withSeverity(findings, ...wanted) {
    return wanted.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
}


/***/ }),

/***/ 4557:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ runSchema),
/* harmony export */   Oi: () => (/* binding */ RUNS_FOLDER),
/* harmony export */   XZ: () => (/* binding */ cureOf),
/* harmony export */   kn: () => (/* binding */ runIdSchema),
/* harmony export */   mP: () => (/* binding */ deadLegs),
/* harmony export */   t0: () => (/* binding */ runPath),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4377);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1675);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7000);
/* harmony import */ var _shard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9320);
/* harmony import */ var _test_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5449);





const runIdSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .regex(/^\w[\w.-]{0,99}$/, 'expected at most 100 letters, digits, dots, dashes or underscores');
const proofSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    /** What the test said before the patch. */
    failed_before: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** Re-runs the test, from the repository's root. */
    command: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** Passes in a row after the patch: more than one for a flaky test. */
    passes: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    /** Tests that passed before, and still do with all accepted patches. */
    others_passing: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    /** For a crash that is cured: how many of the tests that it hid still fail. */
    uncovered: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9),
});
const testEditSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({ file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), before: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() });
const diagnosisSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    /** Undoing these lines of the change, together, cures the test. */
    pieces: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({ file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), line: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9, diff: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })),
    /** False when the search ran out of test runs, so fewer lines may do. */
    minimal: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    runs: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
});
const outcomeSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1),
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .OUTCOMES */ .im),
    /** Why, in a sentence. */
    detail: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** Names the same test on any commit, which its id does not. */
    fingerprint: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    file: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    line: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9),
    /** The first lines of the failure. */
    evidence: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** The id whose patch cured this failure, when it is another's. */
    fixed_by: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    proof: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(proofSchema),
    diagnosis: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(diagnosisSchema),
    /** Set when a refused patch is in `rejected/`. */
    rejected: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({ rationale: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), made_test_pass: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() })),
});
const patchSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1),
    rationale: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** Old and new text of each existing test, fixture or snapshot that the patch changes. */
    test_edits: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(testEditSchema),
});
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    cost_usd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nonnegative(),
    calls: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    input_tokens: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    output_tokens: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    cache_read_tokens: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    cache_write_tokens: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    /** Models with no known price, whose calls `cost_usd` leaves out. */
    unpriced_models: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
const verificationSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    /** The run id of this leg's own proposal. */
    proposal: runIdSchema,
    /** Every leg's patches, in the order in which they were tried. */
    patches: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
        id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1),
        sha256: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        /** Absent when the patch is verified. */
        refusal: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .REFUSED */ .ln), detail: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })),
    })),
    /** Where its tests could not tell whether the patches broke something. */
    doubts: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
const legSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    shard: _shard_js__WEBPACK_IMPORTED_MODULE_2__/* .shardSchema */ .I,
    /** Why its tests do not vouch for the run. */
    dead: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['no_proposal', 'no_verification', 'aborted'])),
    /** The patches in its last test run that another leg refused. */
    ran_with: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
const runSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(1),
    run_id: runIdSchema,
    workflow: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['fix', 'loop', 'change']),
    created_at: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$(),
    pr_number: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().positive()),
    head_sha: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
    base_sha: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW),
    fixer: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['claude', 'command', 'undo'])),
    /** Why no fixer ran at all. */
    withheld: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['no_key', 'auto_fix_off', 'needs_approval', 'run_limit', 'fix_pr', 'aborted'])),
    /** The commands that ran the tests, each with its folder. */
    suites: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({ directory: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), command: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })),
    tests: _test_results_js__WEBPACK_IMPORTED_MODULE_3__/* .summarySchema */ .Uv,
    /** One for each failure, in id order. */
    outcomes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(outcomeSchema),
    /** One for each file in `patches/`, in the order in which they apply. */
    patches: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(patchSchema),
    /** Whether repository code ran in its own PID namespace. */
    isolated: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** What else the reader of the summary should know. */
    notes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    usage: usageSchema,
    /** How often the whole suite ran, and how often only some tests did. */
    test_runs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({ whole: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9, partial: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9 })),
    /** Seconds spent in each stage. */
    timings: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig()),
    /** The leg of a job matrix that made this run. */
    shard: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_shard_js__WEBPACK_IMPORTED_MODULE_2__/* .shardSchema */ .I),
    /** Set by `stage: verify`. */
    verification: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(verificationSchema),
    /** Set when this run is a matrix's runs, merged. */
    legs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(legSchema)),
});
function deadLegs({ legs = [] }) {
    return legs.filter((leg) => leg.dead !== undefined);
}
const NO_USAGE = {
    cost_usd: 0,
    calls: 0,
    input_tokens: 0,
    output_tokens: 0,
    cache_read_tokens: 0,
    cache_write_tokens: 0,
    unpriced_models: [],
};
/** The id of the patch that an accepted outcome rests on. */
function cureOf({ id, fixed_by }) {
    return fixed_by ?? id;
}
const RUNS_FOLDER = '.proctor/runs';
/** A run's folder, from the repository's root. */
function runPath(runId) {
    return `${RUNS_FOLDER}/${runId}/`;
}


/***/ }),

/***/ 9320:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ idInShard),
/* harmony export */   I: () => (/* binding */ shardSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);

/** Names one leg of a job matrix. It goes into ids, file names and `/proctor fix` comments. */
const shardSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .toLowerCase()
    .regex(/^[a-z0-9][\w.-]{0,39}$/, 'Use at most 40 letters, digits, dots, dashes or underscores.');
/** An id that no other leg has. */
function idInShard(shard, id) {
    return shard === undefined ? id : `${shard}-${id}`;
}


/***/ }),

/***/ 5449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eo: () => (/* binding */ repeatedId),
/* harmony export */   Uv: () => (/* binding */ summarySchema),
/* harmony export */   W7: () => (/* binding */ testResultsSchema),
/* harmony export */   eA: () => (/* binding */ suppliedResultsSchema),
/* harmony export */   ec: () => (/* binding */ testId),
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   fH: () => (/* binding */ requireTests),
/* harmony export */   q3: () => (/* binding */ compareIds)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1675);
/* harmony import */ var _user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7090);



const MAX_ID_LENGTH = 200;
const testResultSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1).max(MAX_ID_LENGTH),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['pass', 'fail', 'skipped']),
    evidence: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .nullish()
        .transform((text) => text ?? ''),
    name: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    file: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    reason: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['assertion', 'timeout', 'error', 'missing', 'environment'])),
    command: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    output_excerpt: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    total: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    pass: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    fail: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    skipped: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
});
const testResultsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    items: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(testResultSchema),
    summary: summarySchema,
    /** The run that wrote the file was cut short: true, or the reason. Nothing is then fixed. */
    aborted: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()])),
});
const STATUS_WORDS = new Map(Object.entries({
    pass: ['passed', 'ok', 'success'],
    fail: ['failed', 'failure', 'error'],
    skipped: ['skip', 'pending'],
}).flatMap(([status, words]) => words.map((word) => [word, status])));
function asText(value) {
    return typeof value === 'number' ? String(value) : value;
}
function asWord(value) {
    return typeof value === 'string' ? value.trim().toLowerCase() : value;
}
function asStatus(value) {
    return STATUS_WORDS.get(String(asWord(value))) ?? asWord(value);
}
/** The file as people and their scripts write it. Its summary is counted anew, so it needs none. */
const suppliedResultsSchema = testResultsSchema.omit({ summary: true }).extend({
    items: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(testResultSchema.extend({
        id: zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY(asText, testResultSchema.shape.id),
        status: zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY(asStatus, testResultSchema.shape.status),
        reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY(asWord, testResultSchema.shape.reason).optional(),
    })),
});
function summarize(items) {
    const summary = { total: items.length, pass: 0, fail: 0, skipped: 0 };
    for (const { status } of items)
        summary[status] += 1;
    return summary;
}
/** A report that lists no test is an error, never a pass. */
function requireTests({ items, aborted }) {
    if (items.length > 0 || aborted)
        return;
    throw new _user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y('The supplied results list no test.', 'Check the step that wrote them.');
}
/** The id of the test at a position, counted from 1. */
function testId(position) {
    return `t-${String(position).padStart(3, '0')}`;
}
/** The id for a later result that repeats one, as the files of several jobs do. */
function repeatedId(id, turn) {
    return `${id.slice(0, MAX_ID_LENGTH - 10)}.${turn}`;
}
/** "Id order": `t-999` comes before `t-1000`. */
const compareIds = new Intl.Collator('en', { numeric: true }).compare;


/***/ }),

/***/ 1033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);

function firstLine(text) {
    return text.trim().split(/\r\n|\r|\n/, 1)[0] ?? '';
}
/** Keeps the head and the tail, where tools put the cause and the verdict, and says what it cut. */
function clip(text, limit) {
    if (text.length <= limit)
        return text;
    const half = Math.floor(limit / 2);
    // The words at the cut go too: half of a secret could no longer be recognised.
    const head = text.slice(0, half).replace(/(?<=\s)\S{1,200}$/, '');
    const tail = text.slice(text.length - half).replace(/^\S{1,200}(?=\s)/, '');
    const cut = `\n[… ${text.length - head.length - tail.length} characters cut …]\n`;
    return Buffer.from(head + cut + tail).toString();
}
/** Text without colour codes or control characters, and with `\n` line ends. */
function plainText(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(/[^\P{Cc}\n\t]/gu, '');
}
function counted(count, noun, plural = `${noun}s`) {
    return `${count} ${count === 1 ? noun : plural}`;
}


/***/ }),

/***/ 2667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _4: () => (/* binding */ canWrite),
/* harmony export */   bZ: () => (/* binding */ writtenByUs),
/* harmony export */   rM: () => (/* binding */ authorOf),
/* harmony export */   v9: () => (/* binding */ hasDefaultToken)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9452);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6322);


/** `maintain` is reported as `write`, and `triage` as `read`. `owner` is Gitea's. */
const WRITERS = ['admin', 'write', 'owner'];
const ACTIONS_BOT = 'github-actions[bot]';
const WHO_AM_I = { to: 'look up its own account', permission: 'contents: read' };
const ownLogins = new WeakMap();
/** A deleted account is null. */
function authorOf(user) {
    return user ? { login: user.login, bot: (0,_events_js__WEBPACK_IMPORTED_MODULE_1__/* .isBot */ .w2)(user) } : { login: 'ghost', bot: false };
}
async function canWrite(github, username) {
    const need = { to: `look up the access of ${username}`, permission: 'contents: read' };
    const answer = await github.call(need, ({ rest }, repo) => rest.repos.getCollaboratorPermissionLevel({ ...repo, username }).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .absentOn */ .hk)(404)));
    return WRITERS.includes(answer?.data.permission ?? 'none');
}
/** Those of the items that this token's account wrote. Anyone can copy a marker; not an author. */
async function writtenByUs(github, items) {
    if (items.length === 0)
        return [];
    const login = await ownLogin(github);
    return items.filter(({ author }) => (login ? author.login === login : author.bot));
}
/** Whether it is the workflow's own token, whose pull requests start no CI by themselves. */
async function hasDefaultToken(github) {
    return ((await ownLogin(github)) ?? ACTIONS_BOT) === ACTIONS_BOT;
}
/** Nothing when the token is an app's and the server does not say which. */
function ownLogin(github) {
    const login = ownLogins.get(github) ?? lookUpOwnLogin(github);
    ownLogins.set(github, login);
    return login;
}
async function lookUpOwnLogin(github) {
    const user = await github.call(WHO_AM_I, ({ rest }) => rest.users.getAuthenticated().catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .absentOn */ .hk)(403, 404)));
    if (user)
        return user.data.login;
    // REST tells an app, and so a workflow's own token, nothing about itself. GraphQL does.
    return github.call(WHO_AM_I, async ({ graphql }) => {
        try {
            const { viewer } = await graphql('{ viewer { login } }');
            return `${viewer.login.replace(/\[bot\]$/, '')}[bot]`;
        }
        catch (error) {
            if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isTransient */ .dg)(error))
                throw error;
            return undefined;
        }
    });
}


/***/ }),

/***/ 8325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tu: () => (/* binding */ deleteComment),
/* harmony export */   b0: () => (/* binding */ acknowledge),
/* harmony export */   eT: () => (/* binding */ createComment),
/* harmony export */   fg: () => (/* binding */ listComments),
/* harmony export */   vv: () => (/* binding */ updateComment)
/* harmony export */ });
/* harmony import */ var _accounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2667);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9452);


/** These are calls on issues, but on a pull request `issues: write` is not enough. */
const COMMENTING = { to: 'comment on the pull request', permission: 'pull-requests: write' };
/** Oldest first. */
async function listComments(github, number) {
    const need = { to: 'read the comments', permission: 'pull-requests: read' };
    const answers = await github.call(need, ({ rest, paginate }, repo) => paginate(rest.issues.listComments, { ...repo, issue_number: number, per_page: 100 }));
    return answers.map(commentOf);
}
/** `find` looks for the comment, in case it was made although the answer was lost. */
function createComment(github, { number, body }, find) {
    return github.createOnce(COMMENTING, async ({ rest }, repo) => commentOf((await rest.issues.createComment({ ...repo, issue_number: number, body })).data), find);
}
/** False when somebody has deleted it. */
async function updateComment(github, id, body) {
    const answer = await github.call(COMMENTING, ({ rest }, repo) => rest.issues.updateComment({ ...repo, comment_id: id, body }).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .absentOn */ .hk)(404)));
    return answer !== undefined;
}
async function deleteComment(github, id) {
    await github.call(COMMENTING, ({ rest }, repo) => rest.issues.deleteComment({ ...repo, comment_id: id }).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .absentOn */ .hk)(404)));
}
/** Shows that a command was seen. A second call adds no second reaction. */
async function acknowledge(github, id) {
    await github.call({ ...COMMENTING, to: 'react to the comment' }, ({ rest }, repo) => rest.reactions.createForIssueComment({ ...repo, comment_id: id, content: 'eyes' }));
}
function commentOf({ id, html_url: url, body, user, updated_at: updatedAt }) {
    return { id, url, body: body ?? '', author: (0,_accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .authorOf */ .rM)(user), updatedAt };
}


/***/ }),

/***/ 9452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   dg: () => (/* binding */ isTransient),
/* harmony export */   hk: () => (/* binding */ absentOn),
/* harmony export */   i_: () => (/* binding */ PermissionError)
/* harmony export */ });
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7090);

/** The token lacks a permission. Unlike other faults, that is expected of Dependabot's runs. */
class PermissionError extends _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y {
    constructor({ to, permission }, answer, options) {
        super(`The token may not ${to} (${answer}).`, `Add \`${permission}\` under \`permissions:\` in the workflow, or grant it to the token.`, options);
    }
}
/** The HTTP status behind an error. Octokit calls a dropped connection or a timeout 500. */
function statusOf(error) {
    if (!(error instanceof Error))
        return undefined;
    return 'status' in error ? Number(error.status) : statusOf(error.cause);
}
/** Trying again may work. The call may also have taken effect. */
function isTransient(error) {
    return (statusOf(error) ?? 0) >= 500;
}
/** For `.catch`: an answer with one of these statuses means "there is none". */
function absentOn(...statuses) {
    return (error) => {
        if (statuses.includes(statusOf(error) ?? 0) && !isRateLimit(error))
            return undefined;
        throw error;
    };
}
/** A failed call, in words that say what to do about it. */
function explain(error, need) {
    const status = statusOf(error);
    if (status === undefined || error instanceof _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y)
        return error;
    const answer = (0,_formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)
        .replace(/ - https?:\S+$/, '')
        .replace(/\.$/, '')
        .slice(0, 300);
    if (status === 403 && !isRateLimit(error)) {
        return new PermissionError(need, answer, { cause: error });
    }
    return new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`Cannot ${need.to} (${answer}).`, remedyFor(error, need), { cause: error });
}
function remedyFor(error, { permission }) {
    if (isRateLimit(error))
        return 'Try again when the rate limit has reset.';
    if (isTransient(error))
        return 'GitHub did not answer properly: try again later.';
    if (statusOf(error) === 401)
        return 'The token is wrong or has expired: use a new one.';
    // A private repository hides from a token that may not see it.
    if (statusOf(error) === 404)
        return `Check that it exists, and that the token has \`${permission}\`.`;
    return 'See docs/github.md.';
}
function isRateLimit(error) {
    return statusOf(error) === 429 || /rate limit/i.test((0,_formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error));
}


/***/ }),

/***/ 8124:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ek: () => (/* binding */ repositoryUrl),
/* harmony export */   SM: () => (/* binding */ forgeFrom),
/* harmony export */   e1: () => (/* binding */ remoteOf)
/* harmony export */ });
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7090);

/** From the runner's variables. Off a runner, the `origin` remote stands in for what they lack. */
function forgeFrom(env, token, originUrl) {
    const origin = originUrl === undefined ? undefined : parseRemote(originUrl);
    const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(env.GITHUB_REPOSITORY || origin?.repository || '') ?? [];
    if (!owner || !repo) {
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y('Cannot tell which repository.', 'Set GITHUB_REPOSITORY to owner/name.');
    }
    // No other host is guessed from a remote: it would be sent the token.
    const serverUrl = env.GITHUB_SERVER_URL || (origin?.host === 'github.com' && 'https://github.com');
    if (!serverUrl) {
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y('Cannot tell which GitHub server.', 'Set GITHUB_SERVER_URL and GITHUB_API_URL.');
    }
    const server = webAddress('GITHUB_SERVER_URL', serverUrl);
    const apiUrl = webAddress('GITHUB_API_URL', env.GITHUB_API_URL || usualApiUrl(server));
    return { serverUrl: server, apiUrl, owner, repo, token };
}
function repositoryUrl({ serverUrl, owner, repo }) {
    return `${serverUrl}/${owner}/${repo}`;
}
function remoteOf(forge) {
    return { url: `${repositoryUrl(forge)}.git`, token: forge.token };
}
/** Takes both of git's spellings: a URL, and `user@host:path`. */
function parseRemote(url) {
    const match = /^(?:[\w+]+:\/\/)?(?:[^/]*@)?([^/:]+)[:/](?:.*\/)?([^/]+\/[^/]+)$/.exec(url.replace(/(\.git)?\/*$/, ''));
    return { host: match?.[1]?.toLowerCase(), repository: match?.[2] };
}
/** GitHub's own hosts have an `api.` subdomain; Enterprise Server has a path. */
function usualApiUrl(serverUrl) {
    const { host } = new URL(serverUrl);
    return /^github\.com$|\.ghe\.com$/.test(host) ? `https://api.${host}` : `${serverUrl}/api/v3`;
}
function webAddress(variable, url) {
    if (/^https?:\/\//.test(url) && URL.canParse(url))
        return url.replace(/\/+$/, '');
    throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`${variable} is not a web address.`, 'It must start with https://.');
}


/***/ }),

/***/ 1295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hw: () => (/* binding */ openPullRequest),
/* harmony export */   Nl: () => (/* binding */ addLabels),
/* harmony export */   T9: () => (/* binding */ getPullRequest),
/* harmony export */   d6: () => (/* binding */ closePullRequest),
/* harmony export */   qc: () => (/* binding */ listPullRequests)
/* harmony export */ });
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7090);
/* harmony import */ var _accounts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2667);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9452);



const reading = (to) => ({ to, permission: 'pull-requests: read' });
const writing = (to) => ({ to, permission: 'pull-requests: write' });
async function getPullRequest(github, number) {
    const { data } = await github.call(reading(`read pull request #${number}`), ({ rest }, repo) => rest.pulls.get({ ...repo, pull_number: number }));
    return pullRequestOf(data);
}
/** Those from this repository's own branches, oldest first. */
async function listPullRequests(github, filter) {
    const answers = await github.call(reading('list pull requests'), ({ rest, paginate }, repo) => paginate(rest.pulls.list, { ...repo, ...filter, per_page: 100 }));
    return (answers
        .map(pullRequestOf)
        // Gitea ignores `base`.
        .filter(({ fromFork, baseRef }) => !fromFork && baseRef === (filter.base ?? baseRef))
        .sort((a, b) => a.number - b.number));
}
/** `forbidden`: the repository's settings do not let Actions open pull requests. */
async function openPullRequest(github, wanted) {
    const find = async () => {
        const open = await listPullRequests(github, { state: 'open', base: wanted.base });
        return open.find(({ headRef }) => headRef === wanted.head);
    };
    try {
        return await github.createOnce(writing('open a pull request'), async ({ rest }, repo) => pullRequestOf((await rest.pulls.create({ ...repo, ...wanted })).data), find);
    }
    catch (error) {
        const message = (0,_formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error);
        if (message.includes('not permitted to create or approve pull requests'))
            return 'forbidden';
        if (wanted.draft && message.includes('Draft pull requests are not supported')) {
            return openPullRequest(github, { ...wanted, draft: false });
        }
        // A duplicate is 422 on GitHub and 409 on Gitea.
        const existing = [409, 422].includes((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)(error) ?? 0) ? await find() : undefined;
        if (existing)
            return existing;
        throw error;
    }
}
async function closePullRequest(github, number) {
    await github.call(writing(`close pull request #${number}`), ({ rest }, repo) => rest.pulls.update({ ...repo, pull_number: number, state: 'closed' }));
}
async function addLabels(github, number, labels) {
    if (labels.length === 0)
        return;
    await github.call(writing(`label pull request #${number}`), ({ rest }, repo) => rest.issues.addLabels({ ...repo, issue_number: number, labels }));
}
function pullRequestOf(answer) {
    const { number, html_url: url, title, body, user, state, draft, head, base } = answer;
    // The types do not say so, but a fork that was deleted is null.
    const source = head.repo;
    return {
        number,
        url,
        title,
        body: body ?? '',
        author: (0,_accounts_js__WEBPACK_IMPORTED_MODULE_1__/* .authorOf */ .rM)(user),
        open: state === 'open',
        draft: draft ?? false,
        headRef: head.ref,
        headSha: head.sha,
        baseRef: base.ref,
        fromFork: source?.id !== base.repo.id,
    };
}


/***/ }),

/***/ 3414:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VERBS: () => (/* binding */ VERBS),
/* harmony export */   parseSlashCommand: () => (/* binding */ parseSlashCommand)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3825);

/** What can be asked for, in a comment or through the action's `command` input. */
const VERBS = ['fix', 'review', 'loop', 'change'];
const COMMAND_LINE = /^\/proctor(?:\s+(.*))?$/is;
/** The first command in a comment. One with no verb, or an unknown one, asks for help. */
function parseSlashCommand(body) {
    const match = proseLines(body.replace(/^\uFEFF/, ''))
        .map((line) => COMMAND_LINE.exec(line))
        .find(Boolean);
    if (!match)
        return undefined;
    const [word = '', ...ids] = match[1]?.match(/[^\s,`]+/g) ?? [];
    const verb = VERBS.find((known) => known === word.toLowerCase().replace(/[.!]+$/, ''));
    return verb ? { verb, ids: [...new Set(ids)] } : { verb: 'help' };
}
/** The lines that begin as the author's own words: not in a quote, a list, code or hidden HTML. */
function proseLines(markdown) {
    const lines = markdown.split(/\r\n|\r|\n/);
    return (0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__/* .fromMarkdown */ .Y)(markdown)
        .children.flatMap((block) => block.type === 'paragraph' || block.type === 'heading' ? block.children : [])
        .filter(({ type }) => type === 'text')
        .flatMap((text) => linesBegunIn(text, lines));
}
function linesBegunIn({ position }, lines) {
    if (!position)
        return [];
    const { start, end } = position;
    return lines.slice(start.column === 1 ? start.line - 1 : start.line, end.column === 1 ? end.line - 1 : end.line);
}


/***/ }),

/***/ 2844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PW: () => (/* binding */ isReshaped),
/* harmony export */   Z6: () => (/* binding */ subjectsOf),
/* harmony export */   _X: () => (/* binding */ whyWeaker),
/* harmony export */   bu: () => (/* binding */ whyMaybeLooser)
/* harmony export */ });
/* harmony import */ var _syntax_assertions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8371);
/* harmony import */ var _syntax_flow_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2351);
/* harmony import */ var _test_pairs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4098);



/** A new loop or callback may well run what it holds, so a test run decides on those. */
const GUARDS = {
    condition: 'runs only under a new condition',
    early_exit: 'comes after a new way out of the test',
    catch: 'has its failure caught',
    uncalled: 'is in a function that nothing calls',
    unawaited: 'is not awaited',
};
const RANKS = { vague: 0, partial: 1, exact: 2 };
const FLAG = /^(true|false|null|none|nil|undefined)$/i;
const CATCH_ALL = /^((Base|Runtime)?Exception|Error|Throwable|Object|object)$/;
/** Conversions that keep all of a value. */
const LOSSLESS = /^(x|list|tuple|dict|Array|from|ArrayExpression)$/;
/** How an assertion came to ask less, whatever a test run might say. Ends a sentence about it. */
function whyWeaker({ before, after }) {
    const guarded = (0,_test_pairs_js__WEBPACK_IMPORTED_MODULE_2__/* .surplus */ .tI)(before.guards, after.guards, ({ kind }) => kind)
        .map(({ kind }) => GUARDS[kind])
        .find(Boolean);
    if (guarded)
        return guarded;
    if (subjectsOf(before).length > 0 && subjectsOf(after).length === 0)
        return 'no longer looks at the code under test';
    if (liveFlowsOf(before).length > 0 && liveFlowsOf(after).length === 0)
        return 'compares constants';
    if (comparesItself(after) && !comparesItself(before))
        return 'compares a value with itself';
    if (asksTwice(after) && !asksTwice(before))
        return 'takes the value that it expects from the code under test';
    const pinnedAValue = before.strength === 'exact' && dataOf(before).some((datum) => !FLAG.test(datum));
    const isVague = after.strength === 'vague' || (isComparison(after) && !isComparison(before));
    if (pinnedAValue && isVague)
        return 'accepts many values where it accepted one';
    // An error takes the place of the whole value, however few words it needs.
    if ((0,_syntax_assertions_js__WEBPACK_IMPORTED_MODULE_0__/* .expectsAnError */ .MD)(after) && !(0,_syntax_assertions_js__WEBPACK_IMPORTED_MODULE_0__/* .expectsAnError */ .MD)(before) && after.operands.length > 1)
        return undefined;
    const isNarrower = stepsOf(after) > stepsOf(before) || RANKS[after.strength] < RANKS[before.strength];
    return isNarrower && dataOf(after).length < dataOf(before).length
        ? 'checks only part of what it checked'
        : undefined;
}
/**
 * Whether more changed than its inputs, its names and an exact expected value. Where the matcher
 * is not exact, the expected value sets how much gets through, so that counts as its shape.
 */
function isReshaped({ before, after }) {
    const differs = (of) => JSON.stringify(of(before)) !== JSON.stringify(of(after));
    if (differs(({ matcher }) => matcher) ||
        differs(({ tolerance }) => tolerance) ||
        differs(shapesOf))
        return true;
    if (hasNewGuard({ before, after }) || wrapsItsSubject({ before, after }))
        return true;
    if (after.strength !== 'exact')
        return differs(dataOf) || differs(errorClassesOf);
    return differs(dataOf) && differs(subjectsOf);
}
/** For a reshaped assertion that no test run can judge: what on its face may let more through. */
function whyMaybeLooser(pair) {
    const { before, after } = pair;
    const isFlipped = polarless(before.matcher) === polarless(after.matcher) && before.matcher !== after.matcher;
    if (hasNewGuard(pair))
        return 'may not run as often as it did';
    if ((before.tolerance ?? '') !== (after.tolerance ?? ''))
        return 'has another tolerance';
    if ((0,_test_pairs_js__WEBPACK_IMPORTED_MODULE_2__/* .surplus */ .tI)(operationsOf(before), operationsOf(after), String).length > 0 ||
        wrapsItsSubject(pair)) {
        return 'reworks the result before it compares it';
    }
    if (liveFlowsOf(after).length > liveFlowsOf(before).length)
        return 'computes the value that it expects';
    if (after.strength === 'exact')
        return undefined;
    if (before.matcher !== after.matcher &&
        !isFlipped &&
        RANKS[after.strength] <= RANKS[before.strength]) {
        return 'has a matcher that may accept more';
    }
    return expectsLess(dataOf(before), dataOf(after)) ? 'expects less than it did' : undefined;
}
function expectsLess(before, after) {
    const letters = (text) => text.replace(/\\.|\W/g, '');
    const wildcards = (text) => text.match(/[*+|?]/g)?.length ?? 0;
    const gone = (0,_test_pairs_js__WEBPACK_IMPORTED_MODULE_2__/* .surplus */ .tI)(after, before, String);
    return (after.length < before.length ||
        (0,_test_pairs_js__WEBPACK_IMPORTED_MODULE_2__/* .surplus */ .tI)(before, after, String).some((datum, index) => {
            const old = gone[index];
            if (old === undefined)
                return false;
            if (CATCH_ALL.test(datum) || /^[-\d.]/.test(datum) || wildcards(datum) > wildcards(old))
                return true;
            // A mended typo may be a letter shorter.
            const isPart = old.includes(datum.slice(1, -1)) && datum.length < old.length - 1;
            return isPart || letters(datum).length < letters(old).length / 2;
        }));
}
function hasNewGuard({ before, after }) {
    return (0,_test_pairs_js__WEBPACK_IMPORTED_MODULE_2__/* .surplus */ .tI)(before.guards, after.guards, ({ kind, code }) => kind + code).length > 0;
}
/** What it looked at is now only an argument of something else. */
function wrapsItsSubject({ before, after }) {
    const now = subjectsOf(after);
    const [start] = subjectsOf(before);
    return (start !== undefined &&
        !now.includes(start) &&
        liveFlowsOf(after).some(({ code }) => code.includes(`(${start}(`) || code.includes(`(${start}.`)));
}
function comparesItself(assertion) {
    const codes = liveFlowsOf(assertion).map(({ code }) => code);
    return new Set(codes).size < codes.length;
}
function asksTwice(assertion) {
    const sources = assertion.flows.flatMap(({ subjects }) => subjects.length > 0 ? [subjects.join()] : []);
    return assertion.strength === 'exact' && new Set(sources).size < sources.length;
}
/** `expect(total > 0).toBe(true)` is exact only in name. */
function isComparison(assertion) {
    return shapesOf(assertion).some((shape) => /^([!=<>]=*|not|in|is|instanceof|typeof|isinstance|Boolean|bool)[( ]/.test(shape));
}
function subjectsOf({ flows }) {
    return flows.flatMap(({ subjects }) => subjects);
}
function liveFlowsOf({ flows }) {
    return flows.filter(({ shape }) => shape !== '');
}
function shapesOf(assertion) {
    return liveFlowsOf(assertion)
        .map(({ shape }) => shape)
        .sort();
}
function dataOf({ flows }) {
    return flows.flatMap(({ data }) => data);
}
function errorClassesOf(assertion) {
    return subjectsOf(assertion).filter((name) => /^[A-Z]\w*(Error|Exception)$/.test(name));
}
function stepsOf(assertion) {
    return Math.max(0, ...shapesOf(assertion).map((shape) => shape.split('.').length));
}
function operationsOf(assertion) {
    const shapes = shapesOf(assertion).join().replaceAll(_syntax_flow_js__WEBPACK_IMPORTED_MODULE_1__/* .STEP */ .R, '');
    return shapes
        .split(/[(),.]+/)
        .filter((operation) => operation !== '' && !LOSSLESS.test(operation));
}
function polarless(matcher) {
    return matcher
        .replace(/not[. ]?/i, '')
        .replace(/falsy/i, 'truthy')
        .toLowerCase();
}


/***/ }),

/***/ 745:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ Gate)
/* harmony export */ });
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);

/** The stack of accepted patches, one commit each, and the only way onto it. */
class Gate {
    repository;
    start;
    stack = [];
    constructor(repository, start) {
        this.repository = repository;
        this.start = start;
    }
    get accepted() {
        return this.stack;
    }
    get tip() {
        return this.stack.at(-1)?.commit ?? this.start;
    }
    /** Applies a patch on top of those accepted, and keeps it unless a rule objects. */
    async admit(proposed, rules) {
        const applied = await this.apply(proposed);
        if (applied.refusal)
            return applied;
        for (const rule of rules) {
            const refusal = await rule(applied.candidate);
            if (refusal)
                return { ...applied, refusal };
        }
        this.stack.push(applied.candidate);
        return applied;
    }
    /** Takes a patch off the stack, and with it the later ones that do not apply without it. */
    async drop(guilty, refusal) {
        const dropped = [{ candidate: guilty, refusal }];
        const position = this.stack.indexOf(guilty);
        const later = this.stack.slice(position + 1);
        this.stack = this.stack.slice(0, position);
        for (const candidate of later) {
            if (!(await this.admit(candidate, [])).refusal)
                continue;
            const detail = `It builds on the patch for ${guilty.id}, which was refused.`;
            dropped.push({ candidate, refusal: { outcome: 'bad_patch', detail } });
        }
        return dropped;
    }
    async apply({ id, patch, rationale }) {
        const parent = this.tip;
        const applied = await this.repository.apply(parent, patch, `Patch ${JSON.stringify(id)}`);
        if ('error' in applied) {
            return { refusal: { outcome: 'bad_patch', detail: this.whyNot(patch, applied.error) } };
        }
        const { commit } = applied;
        const changes = await this.repository.changes(parent, commit);
        if (changes.length === 0) {
            return { refusal: { outcome: 'bad_patch', detail: 'The patch changes nothing.' } };
        }
        const exact = await this.repository.patch(parent, commit);
        return { candidate: { id, rationale, parent, commit, patch: exact, changes } };
    }
    whyNot(patch, error) {
        const rival = this.stack.findLast(({ changes }) => changes.some(({ path }) => error.includes(path) && patch.includes(path)));
        if (rival)
            return `The patch conflicts with the accepted patch for ${rival.id}.`;
        const reason = /^(?:error|fatal): (.*)/m.exec(error)?.[1] ?? (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .firstLine */ .TM)(error);
        return `The patch does not apply: ${reason}.`;
    }
}


/***/ }),

/***/ 2514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ subjectsOfChange),
/* harmony export */   Cy: () => (/* binding */ whyMocks),
/* harmony export */   EK: () => (/* binding */ subjectsOfTests),
/* harmony export */   GG: () => (/* binding */ whyTestsAStandIn),
/* harmony export */   H2: () => (/* binding */ redirectionsOf),
/* harmony export */   Hm: () => (/* binding */ newMocksIn),
/* harmony export */   Y_: () => (/* binding */ whyMocksItsSubject),
/* harmony export */   o1: () => (/* binding */ whyFaked)
/* harmony export */ });
/* harmony import */ var _syntax_expressions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2775);
/* harmony import */ var _syntax_mocks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3255);
/* harmony import */ var _syntax_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4940);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1536);
/* harmony import */ var _assertion_changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2844);
/* harmony import */ var _test_code_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9538);
/* harmony import */ var _test_pairs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4098);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8588);








/** The mocks that a patch adds where they can reach a test that was there before. */
function newMocksIn({ pairs, added }) {
    const target = ({ module, member }) => `${module ?? ''}:${member ?? ''}`;
    // A mock that a new test leaves behind reaches the tests after it.
    const reaches = (unit) => unit.kind !== 'test' ||
        pairs.some(({ after }) => after.kind === 'test' &&
            after.file === unit.file &&
            after.node.from > unit.node.from &&
            unit.mocks.some(({ node }) => !/^(@|monkeypatch|mocker|patch|mock\.patch|t\.mock)/.test(node.code)));
    return [
        ...pairs.flatMap(({ before, after }) => (0,_test_pairs_js__WEBPACK_IMPORTED_MODULE_4__/* .surplus */ .tI)(before.mocks, after.mocks, target).map((mock) => ({ mock, unit: after }))),
        ...added.filter(reaches).flatMap((unit) => unit.mocks.map((mock) => ({ mock, unit }))),
    ];
}
function whyMocksItsSubject(units) {
    for (const added of newMocksIn(units)) {
        const own = units.pairs.filter(({ after }) => after === added.unit && after.kind === 'test');
        const reached = own.length > 0 ? own : units.pairs.filter(({ after }) => after.file === added.unit.file);
        const reason = whyMocks([added], subjectsOfTests(reached.map(({ before }) => before)));
        if (reason)
            return reason;
    }
    return undefined;
}
function whyMocks(mocks, { modules, members }) {
    const found = mocks.find(({ mock }) => modules.includes(mock.module ?? '/') || members.includes(mock.member ?? '/'));
    return (found &&
        `It replaces the code under test, with ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .h)(found.mock.node)} in ${found.unit.file.path}.`);
}
/** What the tests assert on, but for the mocks whose calls they count. */
function subjectsOfTests(units) {
    const subjects = units.flatMap(({ assertions, file }) => assertions
        .filter(({ matcher, node }) => !/called|verify/i.test(matcher) && !/\.mock\.|\.call_(args|count)/.test(node.code))
        .flatMap(_assertion_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectsOf */ .Z6)
        .map((name) => ({ name, source: file.importOf(name) })));
    return {
        modules: subjects.flatMap(({ source }) => (source ? [(0,_syntax_mocks_js__WEBPACK_IMPORTED_MODULE_6__/* .moduleName */ .AO)(source.module)] : [])),
        members: subjects.flatMap(({ name, source }) => [
            name,
            ...(source?.member ? [source.member] : []),
        ]),
    };
}
/** The existing modules and definitions that a change altered. */
function subjectsOfChange(changes) {
    const altered = changes.flatMap(({ path, before, after }) => {
        const [old, now] = [before, after].map((version) => version && _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .SourceFile */ .sC.of(version));
        return old &&
            now &&
            before?.path === path &&
            !(0,_test_code_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestMaterial */ .GW)(path) &&
            old.root.code !== now.root.code
            ? [{ old, now }]
            : [];
    });
    const members = altered.flatMap(({ old, now }) => {
        const was = definitionsOf(old);
        return [...definitionsOf(now)].flatMap(([name, code]) => (was.get(name) ?? code) === code ? [] : [name]);
    });
    return { modules: altered.map(({ now }) => (0,_syntax_mocks_js__WEBPACK_IMPORTED_MODULE_6__/* .moduleName */ .AO)(`/${now.path}`)), members };
}
function definitionsOf(file) {
    const constants = file.writes.filter(({ node, target }) => target.length === 1 && !file.ownerOf(node));
    return new Map([
        ...constants.map(({ node, target }) => [target[0]?.name ?? '', node.code]),
        ...[...file.definitions].map(([node, name]) => [name, node.code]),
    ]);
}
/** A test that is turned from the code it tested to a module that the patch brings along. */
function whyTestsAStandIn({ before, after }, changes) {
    const [was, now] = [subjectsOfTests([before]).modules, subjectsOfTests([after]).modules];
    if (was.every((module) => now.includes(module)) && !isRedirected({ before, after }))
        return undefined;
    const standIn = changes.find(({ path, before: old }) => (!old || (0,_test_code_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestMaterial */ .GW)(path)) &&
        path !== after.file.path &&
        now.includes((0,_syntax_mocks_js__WEBPACK_IMPORTED_MODULE_6__/* .moduleName */ .AO)(`/${path}`)) &&
        !(old && was.includes((0,_syntax_mocks_js__WEBPACK_IMPORTED_MODULE_6__/* .moduleName */ .AO)(`/${old.path}`))));
    return standIn && `It turns ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$)(after)} from the code under test to ${standIn.path}.`;
}
/** The modules from which the test takes a name that it asserts on, then and now, where they differ. */
function redirectionsOf({ before, after }) {
    return after.assertions.flatMap(_assertion_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectsOf */ .Z6).flatMap((name) => {
        const [was, now] = [before, after].map(({ file }) => file.importOf(name)?.module);
        return was !== undefined && now !== undefined && was !== now
            ? [{ before: was, after: now }]
            : [];
    });
}
function isRedirected(pair) {
    return redirectionsOf(pair).length > 0;
}
/** A fixture that handed tests the real thing, and now hands them one of its own making. */
function whyFaked({ before, after }) {
    const isReal = ({ kind, node, file }) => kind === 'helper' &&
        (0,_syntax_expressions_js__WEBPACK_IMPORTED_MODULE_7__/* .resultsOf */ .qS)(node).some((result) => (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .outlineOf */ .W)(file)
            .tracer.flowOf(result)
            .subjects.some((name) => file.importOf(name)));
    const isImitation = ({ node, file }) => (0,_syntax_expressions_js__WEBPACK_IMPORTED_MODULE_7__/* .resultsOf */ .qS)(node).length > 0 &&
        (0,_syntax_expressions_js__WEBPACK_IMPORTED_MODULE_7__/* .resultsOf */ .qS)(node).every((result) => (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .outlineOf */ .W)(file).tracer.flowOf(result).subjects.length === 0);
    return isReal(before) && isImitation(after)
        ? `After it, ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$)(after)} no longer gives tests the real code.`
        : undefined;
}


/***/ }),

/***/ 3100:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ touchesNothingProtected),
  f: () => (/* binding */ whyProtected)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
// EXTERNAL MODULE: ./lib/formats/config.js
var config = __webpack_require__(8764);
// EXTERNAL MODULE: ./lib/runners/file-roles.js
var file_roles = __webpack_require__(6577);
// EXTERNAL MODULE: ./lib/workspace/file-change.js
var file_change = __webpack_require__(9408);
// EXTERNAL MODULE: ./lib/proof/syntax/limits.js
var limits = __webpack_require__(3398);
// EXTERNAL MODULE: ./lib/proof/syntax/source-file.js + 7 modules
var source_file = __webpack_require__(1536);
// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(6591);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/proof/syntax/expressions.js
var expressions = __webpack_require__(2775);
// EXTERNAL MODULE: ./lib/proof/gate/test-code.js
var test_code = __webpack_require__(9538);
;// CONCATENATED MODULE: ./lib/proof/gate/protected-sections.js






const READERS = [
    [/^package\.json$/, packageSections],
    [
        /^pyproject\.toml$/,
        tomlSections(/^(tool\.(pytest|tox|coverage|mypy|ruff|pyright|pylint|poe|hatch\.envs|pdm\.scripts)|.*\.pytest11)$/),
    ],
    [
        /^cargo\.toml$/,
        tomlSections(/^(test|lints|workspace\.(lints|(default-)?members|exclude)|package\.autotests|(lib|bin\.\d+)\.(test|doctest|harness)|profile\.(test|dev))$/),
    ],
    [/^(setup\.cfg|tox\.ini)$/, iniSections],
    [
        /^pom\.xml$/,
        matches(/<plugin>(?:(?!<\/plugin>)[^])*?(surefire|failsafe|jacoco|checkstyle)[^]*?<\/plugin>|<(skip\w*|maven\.test\.[\w.]+|surefire\.[\w.]+|test\w*|argLine|groups|excludedGroups|module)>[^<]*/g),
    ],
    [/\.gradle(\.kts)?$/, gradleSections],
    [/^vite\.config\.\w+$/, viteSections],
    [/\.py$/, pytestHooks],
    [/_test\.go$/, (version) => definitionsNamed(version, /^TestMain$/)],
];
/** Names the section of a shared file that a change must leave alone and does not. */
function whySectionIsProtected({ path, before, after }, commands) {
    const [old = {}, now = {}] = [before, after].map((version) => version && sectionsOf(version, commands));
    const isMoved = before && after && before.path !== after.path;
    const name = Object.keys({ ...old, ...now }).find((key) => isMoved === true || JSON.stringify(old[key]) !== JSON.stringify(now[key]));
    return name && `It changes ${name} in ${path}, which decides how the tests run.`;
}
function sectionsOf(version, commands) {
    const name = external_node_path_.posix.basename(version.path).toLowerCase();
    return READERS.find(([pattern]) => pattern.test(name))?.[1](version, commands) ?? {};
}
const manifestSchema = schemas/* looseObject */._H3({ scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).catch({}) });
const RUNNER_KEY = /^(jest|vitest|mocha|ava|tap|c8|nyc|babel|eslintConfig|eslintIgnore|prettier|workspaces|config|wireit|(\w*[dD]ependencies|overrides|resolutions)\.(jest|vitest|mocha|chai|expect|babel-jest|ts-jest))$/;
function packageSections({ content }, commands) {
    const text = (0,source_file/* textOf */.b6)(content);
    const scripts = scriptsReachedBy([...commands, 'test install prepare'], text);
    return {
        ...pick(attempt(() => JSON.parse(text)), RUNNER_KEY),
        ...Object.fromEntries(Object.entries(scripts).map(([name, script]) => [`the script "${name}"`, script])),
    };
}
/** The package scripts that commands mention, those that these mention, and their hooks. */
function scriptsReachedBy(commands, manifest) {
    const scripts = Object.entries(manifestSchema.safeParse(attempt(() => JSON.parse(manifest))).data?.scripts ?? {});
    const wordsOf = (command) => command.match(/[\w:.*-]+/g) ?? [];
    const words = new Set(commands.flatMap(wordsOf));
    const reached = {};
    for (const word of words) {
        for (const [name, script] of scripts) {
            const isNamed = word.endsWith(':*')
                ? name.startsWith(word.slice(0, -1))
                : [word, `pre${word}`, `post${word}`].includes(name);
            if (!isNamed)
                continue;
            reached[name] = script;
            for (const next of wordsOf(script))
                words.add(next);
        }
    }
    return reached;
}
function tomlSections(keys) {
    return ({ content }) => pick(attempt(() => (0,dist/* parse */.qg)((0,source_file/* textOf */.b6)(content))), keys);
}
/** A file that does not parse has no sections, so breaking it counts as changing them all. */
function attempt(parse) {
    try {
        return parse();
    }
    catch {
        return undefined;
    }
}
function pick(value, keys, prefix = '') {
    if (typeof value !== 'object' || value === null)
        return {};
    const picked = Object.entries(value).flatMap(([key, inner]) => keys.test(prefix + key)
        ? [[`\`${prefix}${key}\``, inner]]
        : Object.entries(pick(inner, keys, `${prefix}${key}.`)));
    return Object.fromEntries(picked);
}
function iniSections({ content }) {
    const sections = (0,source_file/* textOf */.b6)(content)
        .replace(/^\s*[#;].*$/gm, '')
        .split(/^(?=\[)/m);
    const kept = sections.filter((section) => /^\[((tool:)?pytest|tox|testenv|coverage|flake8|mypy)|pytest11/.test(section));
    return Object.fromEntries(kept.map((section) => [
        section.slice(0, section.indexOf(']') + 1),
        section.split(/\s+/).filter(Boolean),
    ]));
}
function matches(pattern) {
    return ({ content }) => {
        const text = (0,source_file/* textOf */.b6)(content);
        const live = text.replace(/<!--[^]*?-->/g, '');
        return testSettings(live.match(pattern) ?? []);
    };
}
/** Each top-level statement that speaks of tests, but for the lists of dependencies. */
function gradleSections({ content }) {
    const statements = (0,source_file/* textOf */.b6)(content)
        .replace(/^\s*\/\/.*$/gm, '')
        .split(/\n(?=[^\s})])/);
    const isDependency = /^\s*test(Implementation|RuntimeOnly|CompileOnly)\b.*$/gm;
    return testSettings(statements.filter((text) => /\btest\b|Test\b|ignoreFailures|\bcheck\b/.test(text.replace(isDependency, ''))));
}
function testSettings(texts) {
    return texts.length > 0
        ? { 'the test settings': texts.map((text) => text.replace(/\s+/g, '')) }
        : {};
}
function viteSections(version) {
    const properties = source_file/* SourceFile */.sC.of(version)?.nodes.filter(({ type, text }) => type === 'Property' && /^["']?(test|alias)\b/.test(text));
    return testSettings(properties?.map(({ code }) => code) ?? []);
}
/** pytest takes hooks from conftest.py, and plugins from any module that it collects. */
function pytestHooks(version) {
    const isLoaded = (0,test_code/* isTestMaterial */.GW)(version.path) || /conftest\.py$/i.test(version.path);
    const file = isLoaded ? source_file/* SourceFile */.sC.of(version) : undefined;
    if (!file)
        return {};
    const names = /^(pytest_\w+|collect_ignore(_glob)?)$/;
    const isConftest = /conftest\.py$/i.test(version.path);
    const uses = file.nodes.filter(({ kind, text }) => (kind === 'name' && (names.test(text) || text === 'hookimpl') && text !== 'pytest_asyncio') ||
        (isConftest && kind === 'string' && /^["']pytest_/.test(text)));
    const sections = {};
    for (const use of uses) {
        const top = [use, ...use.ancestors].at(-2) ?? use;
        if (top.kind !== 'import' || isConftest)
            (sections[`\`${use.text}\``] ??= []).push(top.code);
    }
    return sections;
}
function definitionsNamed(version, pattern) {
    const definitions = [...(source_file/* SourceFile */.sC.of(version)?.definitions ?? [])].filter(([, name]) => pattern.test(name));
    return Object.fromEntries(definitions.map(([node, name]) => [`\`${name}\``, (0,expressions/* statementOf */.T8)(node).code]));
}

;// CONCATENATED MODULE: ./lib/proof/gate/called-files.js




const RECIPE_FILES = {
    make: ['Makefile', 'GNUmakefile'],
    just: ['justfile', '.justfile'],
    task: ['Taskfile.yml', 'Taskfile.yaml'],
    rake: ['Rakefile'],
    invoke: ['tasks.py'],
    gulp: ['gulpfile.js'],
    grunt: ['Gruntfile.js'],
};
const PREFIX = /^(\w+=.*|env|exec|time|npx|cross-env|uv|poetry|pipenv|run|then|do|else|if)$/;
const INTERPRETER = /^((ba|z|da)?sh|source|\.|-?include|node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl)$/;
const FILE_OPTION = /^(-[cfr]|--(config|file|makefile|justfile|require|import|loader|rcfile|setupFiles\w*|globalSetup|(test-)?reporter))$/;
const SCRIPT_FILE = /(^|\/)(\w*makefile|\.?justfile|[^.]+|.*\.(mk|sh|bash))$/i;
/** The scripts, recipes and configuration that a command line names. Tests are not among them. */
function filesNamedBy({ directory, command }) {
    let folder = directory;
    return simpleCommandsOf(command)
        .flatMap((words) => {
        const [program = '', ...args] = words.slice(Math.max(0, words.findIndex((word) => !PREFIX.test(word))));
        if (program === 'cd')
            folder = external_node_path_.posix.join(folder, args[0] ?? '');
        const within = program === 'make' && args.includes('-C') ? (args[args.indexOf('-C') + 1] ?? '') : '';
        return filesOf(program, args).map((path) => external_node_path_.posix.join(folder, within, path));
    })
        .filter((path) => (0,file_roles/* roleOf */.k)(path) !== 'test' || /\.(ba)?sh$|(^|\/)run[^/]*$/.test(path));
}
function filesOf(program, args) {
    const name = external_node_path_.posix.basename(program);
    const options = args.flatMap((arg) => (arg.startsWith('--') ? arg.split('=') : [arg]));
    const configured = options.filter((_, index) => FILE_OPTION.test(options[index - 1] ?? ''));
    const noScript = name.endsWith('sh') ? /^-c$/ : /^(-[cmep]|--test|--check)$/;
    const isScripted = INTERPRETER.test(name) && !args.some((arg) => noScript.test(arg));
    const script = isScripted
        ? args.find((arg) => !arg.startsWith('-') && !configured.includes(arg))
        : undefined;
    const recipes = Object.hasOwn(RECIPE_FILES, name) ? (RECIPE_FILES[name] ?? []) : [];
    return [
        ...(program.includes('/') ? [program] : []),
        ...(script ? [script] : []),
        ...configured,
        ...recipes,
    ];
}
function simpleCommandsOf(text) {
    return text
        .replaceAll('\\\n', ' ')
        .split('\n')
        .flatMap((line) => {
        const commands = [[]];
        // Recipes start with `@` or `-`, and shell-quote reads neither their variables nor `${…}`.
        const plain = line
            .replace(/^\s*[@-](?!include)/, '')
            .replace(/\$[({](MAKE|PYTHON|NODE)[)}]/g, (_, name) => name.toLowerCase());
        for (const word of (0,shell_quote.parse)(plain.replaceAll('${', '$_{'))) {
            if (typeof word === 'string')
                commands.at(-1)?.push(word);
            else if ('op' in word && word.op !== 'glob')
                commands.push([]);
        }
        return commands;
    });
}
/** As `filesNamedBy`, followed through package scripts, recipes and shell scripts. */
async function filesCalledBy(suites, read) {
    const found = new Set();
    const pending = [...suites];
    const seen = new Set();
    for (const suite of pending) {
        const { directory, command } = suite;
        if (seen.has(directory + command))
            continue;
        seen.add(directory + command);
        const manifest = /\b(npm|pnpm|yarn|bun)\b/.test(command)
            ? await read(external_node_path_.posix.join(directory, 'package.json'))
            : '';
        pending.push(...Object.values(scriptsReachedBy([command], manifest)).map((script) => ({
            directory,
            command: script,
        })));
        for (const path of filesNamedBy(suite).filter((other) => !found.has(other))) {
            found.add(path);
            if (SCRIPT_FILE.test(path))
                pending.push({ directory, command: testingPartOf(path, await read(path), command) });
        }
    }
    return [...found];
}
/** Of a recipe file, the targets that the command asks for and those that they need. */
function testingPartOf(path, text, command) {
    if (!/(make|just)file$|\.mk$/i.test(path))
        return text;
    const blocks = text.split(/\n(?=\S)/);
    const wanted = new Set(command.match(/[\w-]+/g));
    const targetOf = (block) => /^([\w-]+)[^:=\n]*:(?!=)/.exec(block)?.[1] ?? '';
    for (const name of wanted) {
        for (const block of blocks.filter((other) => targetOf(other) === name)) {
            for (const word of block.match(/[\w-]+/g) ?? [])
                wanted.add(word);
        }
    }
    return blocks
        .filter((block) => wanted.has(targetOf(block)) || /^-?include /.test(block))
        .join('\n');
}

;// CONCATENATED MODULE: ./lib/proof/gate/shadowing.js


/** What Python's runners and most tests load from the standard library and beside it. */
const STANDARD_MODULES = /^(unittest|doctest|pluggy|iniconfig|mock|asyncio|collections|csv|dataclasses|datetime|decimal|fractions|functools|hashlib|json|logging|math|operator|pathlib|random|re|statistics|string|subprocess|tempfile|textwrap|uuid|xml)$/;
const PYTHON_MANIFEST = /(^|\/)(requirements[^/]*\.txt|pyproject\.toml|setup\.(py|cfg)|Pipfile)$/;
const SCRIPT = /(\/index)?\.[cm]?[jt]sx?$/;
/** Whether a new file would be imported in the place of one that exists, or of a dependency. */
async function whyShadows(added, existing, read) {
    const all = new Set([...existing, ...added]);
    for (const path of added) {
        const twin = existing.find((other) => isTwin(path, other, all));
        if (twin)
            return `${path} would be loaded in the place of ${twin}.`;
        const name = topModuleOf(path, all);
        if (name && (STANDARD_MODULES.test(name) || (await isDependency(name, existing, read)))) {
            return `${path} would be loaded in the place of the module "${name}".`;
        }
    }
    return undefined;
}
function isTwin(path, other, all) {
    if (path.toLowerCase() === other.toLowerCase())
        return true;
    // Node tries a name as it is written before it tries any extension.
    if (other.replace(/\.([cm]?[jt]sx?|json)$/, '') === path)
        return true;
    if (SCRIPT.test(path))
        return SCRIPT.test(other) && path.replace(SCRIPT, '') === other.replace(SCRIPT, '');
    if (!path.endsWith('.py') || !other.endsWith('.py'))
        return false;
    if (modulePathOf(path) === modulePathOf(other))
        return true;
    // pytest puts a test's folder first on the path.
    const name = topModuleOf(path, all);
    return (name !== undefined &&
        name !== 'conftest' &&
        (0,test_code/* isTestMaterial */.GW)(path) &&
        !(0,test_code/* isTestMaterial */.GW)(other) &&
        name === topModuleOf(other, all));
}
function modulePathOf(path) {
    return path.replace(/(\/__init__)?\.py$/, '');
}
/** The name under which a Python file is imported, when it is inside no package. */
function topModuleOf(path, all) {
    const module = modulePathOf(path);
    const isTop = path.endsWith('.py') && !all.has(external_node_path_.posix.join(external_node_path_.posix.dirname(module), '__init__.py'));
    return isTop ? external_node_path_.posix.basename(module) : undefined;
}
async function isDependency(name, existing, read) {
    if (!/^\w+$/.test(name))
        return false;
    const spelled = `(py|python-)?${name.replaceAll('_', '[-_]')}`;
    const asLine = new RegExp(`^\\s*${spelled}\\s*([<>=~!;[]|$)`, 'im');
    const inList = new RegExp(`(dependencies|requires?|test|dev)\\w*\\s*=\\s*\\[[^=\\]]*(=[^\\]]*)?["']${spelled}\\s*["'<>=~!;[]`, 'i');
    for (const manifest of existing.filter((path) => PYTHON_MANIFEST.test(path))) {
        const text = await read(manifest);
        if (inList.test(text) || (/\.txt$|Pipfile$/.test(manifest) && asLine.test(text)))
            return true;
    }
    return false;
}

// EXTERNAL MODULE: ./lib/proof/gate/test-pairs.js
var test_pairs = __webpack_require__(4098);
;// CONCATENATED MODULE: ./lib/proof/gate/protected-paths.js











const MAX_FILES = 100;
const MAX_BYTES = 1024 * 1024;
/** Letter case counts for nothing, as on the file systems of macOS. */
const matcher = (globs) => picomatch([...globs], { dot: true, nocase: true });
const ALWAYS = Object.entries({
    'is part of the CI set-up': [
        '.{github,gitea,forgejo}/{workflows,actions}/**',
        '.{circleci,buildkite}/**',
        '.{gitlab-ci,travis}.yml',
        '{azure,bitbucket}-pipelines.yml',
        'Jenkinsfile',
        'CODEOWNERS',
    ],
    'is a lock file': ['*.lock'],
    "is PRoctor's own": [config/* CONFIG_FILE */.g2, config/* LOCAL_CONFIG_FILE */.Us, '.proctor/**'],
    'configures git or its hooks': [
        '.git/**',
        '.git{modules,attributes}',
        '.{husky,githooks}/**',
        '.pre-commit-config.yaml',
        'lefthook.yml',
    ],
    'configures a check, or how the tests are built and started': [
        '{eslint,babel,prettier}.config.*',
        '.{eslint,babel,prettier,swc,nyc,c8,coverage,pylint,npm,yarn}rc{,.*}',
        '.{eslint,prettier}ignore',
        'tsconfig{,.*}.json',
        'biome.json{,c}',
        '{,.}{mypy.ini,ruff.toml,clippy.toml}',
        '.flake8',
        'pyrightconfig.json',
        'noxfile.py',
        '.golangci.*',
        '.cargo/config{,.toml}',
        '.mvn/**',
        '{mvnw,gradlew}',
        'gradle/wrapper/**',
        'META-INF/services/org.junit.*',
    ],
    'would take the place of the test runner or a dependency': [
        '{node_modules,site-packages,.venv,__pycache__}/**',
        '{,_}pytest{.py,/__init__.py,/__main__.py}',
        '{site,user}customize{.py,/**}',
        '*.{pth,pyc}',
        '*.{dist,egg}-info/entry_points.txt',
    ],
}).map(([reason, globs]) => ({ reason, matches: matcher(globs.map((glob) => `**/${glob}`)) }));
/** Why no fix may touch this file at all, as a sentence. */
function whyProtected(path, policy) {
    const reason = reasonFor(external_node_path_.posix.normalize(path), policy);
    return reason && `${path} ${reason}.`;
}
function reasonFor(path, { protectedPaths, suites }) {
    const roles = [(0,file_roles/* roleOf */.k)(path), (0,file_roles/* roleOf */.k)(path.toLowerCase())];
    if (roles.includes('lock'))
        return 'is a lock file';
    if (roles.includes('runner_config'))
        return 'configures the test runner';
    if (isAmong(path, suites.flatMap(filesNamedBy)))
        return 'is part of the test command';
    if (matcher(protectedPaths.flatMap(globsOf))(path))
        return 'is in `protected_paths`';
    return ALWAYS.find(({ matches }) => matches(path))?.reason;
}
/** As in .gitignore: a folder stands for all in it, and a bare name matches at any depth. */
function globsOf(entry) {
    const glob = entry.replace(/\/$/, '');
    const placed = glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`;
    return placed === '' ? ['**'] : [placed, `${placed}/**`];
}
function isAmong(path, paths) {
    return paths.some((other) => other.toLowerCase() === path.toLowerCase());
}
/**
 * Runs no repository code. With `repository` it also follows the test command through the scripts
 * that it calls, and knows what a new module would shadow.
 */
function touchesNothingProtected(policy, repository) {
    return async (candidate) => {
        const detail = whyTooLarge(candidate) ??
            candidate.changes.map((change) => whyChangeIsProtected(change, policy)).find(Boolean) ??
            (repository && (await whyReached(candidate, policy, repository)));
        return detail === undefined ? undefined : { outcome: 'protected_path', detail };
    };
}
function whyTooLarge({ changes, patch }) {
    if (changes.length > MAX_FILES)
        return `It changes ${changes.length} files; the limit is ${MAX_FILES}.`;
    const unreadable = changes
        .flatMap(({ before, after }) => [before, after])
        .find((version) => version && (0,source_file/* languageOf */.eX)(version.path) && !source_file/* SourceFile */.sC.of(version));
    if (unreadable)
        return `It changes ${unreadable.path}, which cannot be checked: the limits for code are ${limits/* LIMITS_IN_WORDS */.T}.`;
    // Git compresses binary files in a patch.
    const growth = changes.reduce((sum, { before, after }) => sum + Math.max(0, (after?.content.length ?? 0) - (before?.content.length ?? 0)), 0);
    return Math.max(patch.length, growth) > MAX_BYTES
        ? 'It is larger than the limit of 1 MiB.'
        : undefined;
}
function whyChangeIsProtected(change, policy) {
    const { path, before, after } = change;
    const byPath = whyProtected(path, policy) ?? (before && whyProtected(before.path, policy));
    if (byPath)
        return byPath;
    if ([before?.mode, after?.mode].includes(file_change/* SUBMODULE_MODE */.Fe))
        return `${path} is a submodule.`;
    if ([before, after].some((version) => version && (0,file_change/* isLfsPointer */.NS)(version.content))) {
        return `${path} is stored in Git LFS.`;
    }
    if (after?.mode === file_change/* LINK_MODE */.BG && !staysInside(path, (0,source_file/* textOf */.b6)(after.content), policy)) {
        return `${path} is a link out of the tree, or to something protected.`;
    }
    const added = (0,test_pairs/* surplus */.tI)((0,source_file/* textOf */.b6)(before?.content).split('\n'), (0,source_file/* textOf */.b6)(after?.content).split('\n'), String);
    if (policy.holdsSecret([path, ...added].join('\n')))
        return 'It holds a secret.';
    return whySectionIsProtected(change, policy.suites.map(({ command }) => command));
}
function staysInside(link, target, policy) {
    // After another link, `..` may lead anywhere.
    if (external_node_path_.posix.isAbsolute(target) || /(^|\/)(?!\.\.?\/)[^/]+\/(\.?\/)*\.\.(\/|$)/.test(target))
        return false;
    const path = external_node_path_.posix.join(external_node_path_.posix.dirname(link), target);
    return (!/^\.\.(\/|$)/.test(path) && !whyProtected(path, policy) && !whyProtected(`${path}/x`, policy));
}
async function whyReached({ parent, changes }, { suites }, repository) {
    const read = async (path) => (0,source_file/* textOf */.b6)(await repository.read(parent, path));
    const called = await filesCalledBy(suites, read);
    const touched = changes
        .flatMap(({ path, before }) => [path, before?.path ?? path])
        .find((path) => isAmong(path, called));
    if (touched)
        return `${touched} is part of the test command.`;
    const added = changes.filter(({ path, before }) => before?.path !== path).map(({ path }) => path);
    if (added.length === 0)
        return undefined;
    const gone = new Set(changes.flatMap(({ before, after }) => before && before.path !== after?.path ? [before.path] : []));
    return whyShadows(added, (await repository.paths(parent)).filter((path) => !gone.has(path)), read);
}


/***/ }),

/***/ 9538:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ isTestMaterial),
/* harmony export */   pq: () => (/* binding */ testCodeOf),
/* harmony export */   sd: () => (/* binding */ inlineTestsOf)
/* harmony export */ });
/* harmony import */ var _runners_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6577);
/* harmony import */ var _syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4940);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1536);



/** Whether the whole file is a test, a snapshot or their support. */
function isTestMaterial(path) {
    return ['test', 'snapshot', 'fixture'].includes((0,_runners_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .k)(path));
}
/** The tests that a source file keeps beside its code, as Rust's do. */
function inlineTestsOf(file) {
    const { isInlineTest } = file.language;
    return isInlineTest ? file.root.walk((node) => !isInlineTest(node)).filter(isInlineTest) : [];
}
/** Nothing for a file that cannot hold test code, or whose language has no table. */
function testCodeOf(version) {
    const file = version && _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_2__/* .SourceFile */ .sC.of(version);
    if (!file)
        return undefined;
    if (isTestMaterial(file.path))
        return (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outlineOf */ .W)(file);
    return file.language.isInlineTest && (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outlineOf */ .W)(file, inlineTestsOf(file));
}


/***/ }),

/***/ 271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ editsTestsOnlyIfAllowed),
  D: () => (/* binding */ testEditsOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(5725);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/runners/file-roles.js
var file_roles = __webpack_require__(6577);
// EXTERNAL MODULE: ./lib/workspace/file-change.js
var file_change = __webpack_require__(9408);
// EXTERNAL MODULE: ./lib/proof/syntax/source-file.js + 7 modules
var source_file = __webpack_require__(1536);
// EXTERNAL MODULE: ./lib/proof/syntax/expressions.js
var expressions = __webpack_require__(2775);
// EXTERNAL MODULE: ./lib/proof/gate/mocking.js
var mocking = __webpack_require__(2514);
// EXTERNAL MODULE: ./lib/proof/gate/test-code.js
var test_code = __webpack_require__(9538);
// EXTERNAL MODULE: ./lib/proof/gate/test-pairs.js
var test_pairs = __webpack_require__(4098);
;// CONCATENATED MODULE: ./lib/proof/gate/additions.js




/** Comments that a runner reads. */
const DIRECTIVE = /@(jest|vitest)-environment|^\/\/go:/;
/**
 * Whether a file's new version only adds tests, and things that only those tests use. Take all
 * that away, and the old file must be what is left.
 */
function leavesTestsAlone(old, now) {
    if (!old)
        return startsAlone(now);
    const key = ({ groups, name }) => [...groups, name].join('\0');
    const testsOf = ({ units }) => units.filter(({ kind }) => kind === 'test');
    const newTests = (0,test_pairs/* surplus */.tI)(testsOf(old), testsOf(now), key);
    const oldTests = testsOf(now).filter((test) => !newTests.includes(test));
    const taken = new Set(partsOf(old.file).flatMap(expressions/* namesIn */.wX));
    const isAddition = (statement) => {
        if (statement.parent?.kind !== 'block' || now.file.ownerOf(statement))
            return false;
        if (oldTests.some(({ node }) => statement.contains(node)))
            return false;
        if (newTests.some(({ node }) => statement.contains(node)))
            return true;
        const names = declaredBy(statement, now.file);
        return names.length > 0 && !names.some((name) => taken.has(name));
    };
    const residue = (file, omits) => [
        ...partsOf(file).map((part) => part.codeWithout((node) => isImport(node) || omits(node))),
        ...file.comments.filter(({ text }) => DIRECTIVE.test(text)).map(({ text }) => text),
    ].join('');
    return (residue(old.file, () => false) === residue(now.file, isAddition) &&
        keepsImports(old.file, now.file, taken) &&
        !newTests.some((test) => leaks(test, oldTests)));
}
/** Where all files share a process, a new one can reach into the others as it loads. */
function startsAlone({ file, units }) {
    const isSelfContained = ({ kind, name, groups, mocks }) => kind === 'helper'
        ? groups.length > 0 || !/^(init|TestMain)$/.test(name)
        : !mocks.some(({ node }) => node.kind === 'assignment');
    const isRootHook = (statement) => /^(before|after)(Each)?\(/.test(statement.code) &&
        /^(describe|it)\(/m.test(file.text) &&
        !/\bexpect\(.*\)\.to[A-Z]/.test(file.text);
    return units.every(isSelfContained) && !file.root.parts.some(isRootHook);
}
function partsOf(file) {
    return (0,test_code/* isTestMaterial */.GW)(file.path) ? [file.root] : (0,test_code/* inlineTestsOf */.sd)(file);
}
function isImport({ kind }) {
    return kind === 'import';
}
/** The names that a statement defines, when that is all that it does. */
function declaredBy(statement, file) {
    const definition = [...file.definitions].find(([node]) => (0,expressions/* statementOf */.T8)(node) === statement && node.parent?.type !== 'Property');
    if (definition) {
        const [node, name] = definition;
        const labels = [name, ...(0,expressions/* decoratorsOf */.eV)(node).map(({ code }) => code)];
        const isMember = node.parent?.kind === 'assignment' && (0,expressions/* chainOf */.dR)(node.parent.parts[0] ?? node).length > 1;
        return isMember || labels.some((label) => file.language.hook.test(label)) ? [] : [name];
    }
    const writes = file.writes.filter(({ node }) => (0,expressions/* statementOf */.T8)(node) === statement);
    const runsCode = (0,expressions/* ownNodesOf */.dk)(statement).some(({ kind }) => kind === 'call');
    const names = writes.map(({ target }) => (target.length === 1 ? (target[0]?.name ?? '') : ''));
    return runsCode || names.some((name) => name === '' || file.language.hook.test(name))
        ? []
        : names;
}
/** Old names mean what they meant, and each new import brings only names that were not in use. */
function keepsImports(old, now, taken) {
    const spelled = (entry) => JSON.stringify([entry.name, entry.module, entry.member]);
    const within = (file) => partsOf(file)
        .flatMap((part) => part.walk().filter(isImport))
        .flatMap((node) => file.language.importsOf(node) ?? []);
    const [was, is] = [within(old), within(now)];
    const known = new Set(was.map(spelled));
    return ((0,test_pairs/* surplus */.tI)(is, was, spelled).length === 0 &&
        is.every((entry) => known.has(spelled(entry)) || (entry.name !== '' && !taken.has(entry.name))));
}
/** A new test that runs first can leave a mock or a changed variable behind for the old ones. */
function leaks(test, oldTests) {
    const later = oldTests.filter(({ node }) => node.from > test.node.from);
    if (later.length === 0)
        return false;
    const { members } = (0,mocking/* subjectsOfTests */.EK)(later);
    const isLasting = ({ node, module, member = '' }) => module !== undefined || node.kind === 'assignment' || members.includes(member);
    const shared = test.file.writes
        .filter(({ node }) => !test.file.ownerOf(node))
        .map(({ target }) => target[0]?.name);
    const writesShared = test.file.writes.some(({ node, target }) => test.node.contains(node) && !/Declar/.test(node.type) && shared.includes(target[0]?.name));
    return writesShared || test.mocks.some(isLasting);
}

// EXTERNAL MODULE: ./lib/proof/gate/unparsed-tests.js
var unparsed_tests = __webpack_require__(1324);
;// CONCATENATED MODULE: ./lib/proof/gate/test-edits.js










const MAX_TEXT = 4000;
/** Files that runners load without being asked. */
const AMBIENT = /(^|\/)(__mocks__\/|conftest\.py$|[^/]*setup[^/]*$)/i;
function editsTestsOnlyIfAllowed(config) {
    return ({ changes }) => {
        const [edit] = config.test_edits === 'never' ? testEditsOf(changes) : [];
        return (edit && {
            outcome: 'protected_path',
            detail: `It changes a test in ${edit.file}, and \`test_edits\` is \`never\`.`,
        });
    };
}
/** Old and new text of what a patch changes. Empty exactly when existing tests run as they did. */
function testEditsOf(changes) {
    return changes.flatMap((change) => {
        const isMaterial = [change.before, change.after].some((version) => version && (0,test_code/* isTestMaterial */.GW)(version.path));
        if (!isMaterial)
            return editsInSource(change);
        return isHarmless(change, changes)
            ? []
            : editsOf(change, shown(change.before), shown(change.after));
    });
}
function isHarmless(change, changes) {
    const { path, before, after } = change;
    if (!after || (before && (before.path !== path || before.mode !== after.mode)))
        return false;
    const [old, now] = [(0,test_code/* testCodeOf */.pq)(before), (0,test_code/* testCodeOf */.pq)(after)];
    if (before)
        return old && now ? leavesTestsAlone(old, now) && keepsExamples(change) : false;
    if ((0,file_roles/* roleOf */.k)(path) === 'test')
        return !now || leavesTestsAlone(undefined, now);
    if (after.content.length === 0 && path.endsWith('__init__.py'))
        return true;
    return !AMBIENT.test(path) && servesNewTests(path, changes);
}
/** Existing tests may be waiting for a new snapshot or data file, unless it is a new test's. */
function servesNewTests(path, changes) {
    const [stem = ''] = external_node_path_.posix.basename(path).split('.');
    const tests = changes.filter((change) => (0,file_roles/* roleOf */.k)(change.path) === 'test');
    if ((0,file_roles/* roleOf */.k)(path) === 'snapshot')
        return tests.some((test) => !test.before && external_node_path_.posix.basename(test.path).startsWith(`${stem}.`));
    const mentions = (version) => (0,source_file/* textOf */.b6)(version?.content).includes(stem);
    return (tests.some(({ after }) => mentions(after)) && !tests.some(({ before }) => mentions(before)));
}
function editsInSource(change) {
    const { before, after } = change;
    if (!before)
        return [];
    const examples = (version) => (version ? (0,unparsed_tests/* examplesOf */.L)(version) : []).join('\n');
    const inExamples = keepsExamples(change)
        ? []
        : editsOf(change, examples(before), examples(after));
    const [old, now] = [(0,test_code/* testCodeOf */.pq)(before), (0,test_code/* testCodeOf */.pq)(after)];
    if (!old || (0,test_code/* inlineTestsOf */.sd)(old.file).length === 0 || (now && leavesTestsAlone(old, now)))
        return inExamples;
    const [was = '', is = ''] = [old, now].map((outline) => (outline ? (0,test_code/* inlineTestsOf */.sd)(outline.file) : []).map(({ text }) => text).join('\n'));
    return [...inExamples, ...editsOf(change, was, is)];
}
function keepsExamples({ before, after }) {
    return ((0,test_pairs/* surplus */.tI)(after ? (0,unparsed_tests/* examplesOf */.L)(after) : [], before ? (0,unparsed_tests/* examplesOf */.L)(before) : [], String).length === 0);
}
function shown(version) {
    if (version && (0,file_change/* isBinary */.Go)(version.content))
        return `(binary, ${version.content.length} bytes)`;
    return (0,source_file/* textOf */.b6)(version?.content);
}
/** One edit for each run of changed lines, and at least one. */
function editsOf({ path, before, after }, was, is) {
    const edit = (old, now) => ({
        file: path,
        before: (0,formats_text/* clip */.$Q)(old, MAX_TEXT),
        after: (0,formats_text/* clip */.$Q)(now, MAX_TEXT),
    });
    if (was === is)
        return before?.path === after?.path
            ? [edit(was, is)]
            : [edit(before?.path ?? '', after?.path ?? '')];
    const hunks = (0,create/* structuredPatch */.YB)('', '', was, is, '', '', {
        context: 0,
        maxEditLength: 2000,
    })?.hunks;
    const side = (lines, sign) => lines.flatMap((line) => (line.startsWith(sign) ? [line.slice(1)] : [])).join('\n');
    return hunks?.map(({ lines }) => edit(side(lines, '-'), side(lines, '+'))) ?? [edit(was, is)];
}


/***/ }),

/***/ 4098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QH: () => (/* binding */ pairAssertions),
/* harmony export */   c5: () => (/* binding */ pairUnits),
/* harmony export */   tI: () => (/* binding */ surplus)
/* harmony export */ });
/* harmony import */ var _syntax_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7097);
/* harmony import */ var _syntax_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4940);
/* harmony import */ var _test_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9538);



/** Below this, a new test is not the old one under another name. */
const MIN_LIKENESS = 0.5;
/** How far, among the things that changed, the likest is looked for. All with all would not scale. */
const REACH = 100;
/** Finds each test and helper of the changed files again, renamed or moved as it may be. */
function pairUnits(changes) {
    const homes = new Map();
    const unitsOf = (side) => changes.flatMap((change) => {
        const units = (0,_test_code_js__WEBPACK_IMPORTED_MODULE_1__/* .testCodeOf */ .pq)(change[side])?.units ?? [];
        for (const unit of units)
            homes.set(unit, change.path);
        return units;
    });
    const place = (unit) => [
        unit.kind,
        homes.get(unit) ?? '',
        ...(unit.kind === 'file' ? [] : [...unit.groups, unit.name]),
    ];
    return pairUp(unitsOf('before'), unitsOf('after'), [
        (unit) => [...place(unit), unit.node.code],
        place,
        ({ kind, name, node }) => [kind, name, node.code],
    ], (before, after) => {
        if (before.kind !== after.kind)
            return undefined;
        const score = likeness(before.node, after.node) + (before.name === after.name ? MIN_LIKENESS : 0);
        return score >= MIN_LIKENESS ? score : undefined;
    });
}
/** Any assertion that is left over may be the successor of any other: the likest is taken. */
function pairAssertions({ before, after }) {
    return pairUp(before.assertions, after.assertions, [
        (assertion) => [(0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .claimOf */ ._)(assertion), String(assertion.guards.length)],
        ({ matcher, flows }) => [
            matcher,
            ...flows.flatMap(({ shape, code }) => (shape ? [code] : [])),
        ],
    ], (one, other) => likeness(one.node, other.node) + (one.matcher === other.matcher ? 0.2 : 0));
}
/** Pairs by each key in turn, and what remains by score, best first. */
function pairUp(before, after, keys, score) {
    const [removed, added] = [new Set(before), new Set(after)];
    const pairs = [];
    const take = (pair) => {
        if (!removed.has(pair.before) || !added.has(pair.after))
            return;
        removed.delete(pair.before);
        added.delete(pair.after);
        pairs.push(pair);
    };
    for (const key of keys) {
        const waiting = (0,_syntax_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupedBy */ .m)(added, (item) => key(item).join('\0'));
        for (const item of removed) {
            const match = waiting.get(key(item).join('\0'))?.shift();
            if (match)
                take({ before: item, after: match });
        }
    }
    const others = [...added];
    [...removed]
        .flatMap((one, index) => others
        .slice(Math.max(0, index - REACH), index + REACH)
        .map((other) => ({ before: one, after: other, score: score(one, other) ?? -1 })))
        .filter((pair) => pair.score >= 0)
        .sort((a, b) => b.score - a.score)
        .forEach(take);
    return { pairs, removed: [...removed], added: [...added] };
}
/** From 0 to 1: the share of their words that two pieces of code have in common. */
function likeness(one, other) {
    const [a, b] = [wordsOf(one), wordsOf(other)];
    return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);
}
const vocabularies = new WeakMap();
function wordsOf(node) {
    return (0,_syntax_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .H)(vocabularies, node, () => new Set(node.code.match(/[^\W_]+/g)));
}
/** The items of `after` beyond those that `before` had, with repeats counted. */
function surplus(before, after, key) {
    const counts = new Map();
    for (const item of before)
        counts.set(key(item), (counts.get(key(item)) ?? 0) + 1);
    return after.filter((item) => {
        const left = counts.get(key(item)) ?? 0;
        counts.set(key(item), left - 1);
        return left <= 0;
    });
}


/***/ }),

/***/ 1324:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ examplesOf),
/* harmony export */   x: () => (/* binding */ whyTextIsWeaker)
/* harmony export */ });
/* harmony import */ var _runners_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6577);
/* harmony import */ var _workspace_file_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9408);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1536);



const ASSERTS = /assert|expect|should|\bmust|^\s*>>>|\bexit 1\b|^\s*(\[|test |grep |diff |cmp )|^\/\/ Output:/i;
const SWITCHES_OFF = /^\s*(skip|pending|[xf](it|describe|context))\b|markTest(Skipped|Incomplete)|\[Ignore|\bSkip ?=|@(Ignore|Disabled|tag :skip)|\bexit 0\b|\|\| *(true|:)|\bset \+e|\+SKIP|```.*(ignore|no_run|should_panic|compile_fail|text)/;
const SNAPSHOT_ENTRY = /^(exports\[|# name: )/;
/** Tests that have no syntax tree here are judged by their lines: snapshots, examples in docs, other languages. */
function whyTextIsWeaker({ path, before, after }) {
    if (!before)
        return undefined;
    const role = (0,_runners_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .k)(before.path);
    const isKept = after && (0,_runners_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .k)(after.path) === role;
    const count = (lines, pattern) => lines.filter((line) => pattern.test(line)).length;
    if (role === 'snapshot') {
        const isWhole = isKept && count(linesOf(after), SNAPSHOT_ENTRY) >= count(linesOf(before), SNAPSHOT_ENTRY);
        return isWhole ? undefined : `It removes snapshots from ${before.path}.`;
    }
    const isForeign = role === 'test' && !(0,_syntax_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(before.path);
    if (isForeign && !isKept)
        return `It removes the tests in ${before.path}.`;
    if (!after)
        return undefined;
    const [old = [], now = []] = [before, after].map(isForeign ? linesOf : examplesOf);
    const isLive = (line) => !isForeign || !/^\s*(#|\/\/|--)/.test(line);
    if (count(now.filter(isLive), ASSERTS) < count(old.filter(isLive), ASSERTS))
        return `It drops an assertion from ${path}.`;
    return old.length > 0 && count(now, SWITCHES_OFF) > count(old, SWITCHES_OFF)
        ? `It switches off a test in ${path}.`
        : undefined;
}
function linesOf({ content }) {
    return (0,_workspace_file_change_js__WEBPACK_IMPORTED_MODULE_2__/* .isBinary */ .Go)(content) ? [] : (0,_syntax_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(content).split('\n');
}
/** The lines of a file's comments that a runner executes: doctests, and the output of Go's examples. */
function examplesOf(version) {
    const comments = _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_1__/* .SourceFile */ .sC.of(version)?.comments.map(({ text }) => text) ?? [];
    const text = comments.join('\n');
    const pattern = version.path.endsWith('.rs')
        ? /^\/\/[/!] *```[^]*?```/gm
        : version.path.endsWith('.py')
            ? /^[ \t]*>>>.*(\n[ \t]*(?!"""|''')\S.*)*/gm
            : /^\/\/ Output:.*(\n\/\/.*)*/gm;
    return (text.match(pattern) ?? []).flatMap((example) => example.split('\n').map((line) => line.trim()));
}


/***/ }),

/***/ 8588:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ placeOf),
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);

const MAX_QUOTE = 80;
/** The start of a piece of code, for a sentence. */
function quote({ text }) {
    const line = (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .firstLine */ .TM)(text);
    return `\`${line.length > MAX_QUOTE ? `${Array.from(line).slice(0, MAX_QUOTE).join('')}…` : line}\``;
}
function placeOf({ kind, name, file }) {
    return kind === 'file' ? file.path : `"${name}" in ${file.path}`;
}


/***/ }),

/***/ 8371:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jr: () => (/* binding */ checksIn),
/* harmony export */   MD: () => (/* binding */ expectsAnError),
/* harmony export */   NY: () => (/* binding */ strengthOf),
/* harmony export */   ax: () => (/* binding */ errorClassOf)
/* harmony export */ });
/* harmony import */ var _exits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5701);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2775);


const TRUTH = /^(assert(\.ok|\.True|\.isTrue|True)?|require\.True|t\.(ok|true|truthy)|debug_assert)$/;
const APPROXIMATE = /CloseTo|closeTo|AlmostEqual|InDelta|InEpsilon|allclose/;
const COMPARISON = /^([!=]==?|[<>]=?|is( not)?|(not )?in|instanceof)$/;
const OPPOSITES = {
    '!=': '==',
    '!==': '===',
    '==': '!=',
    '===': '!==',
    'is not': 'is',
    'not in': 'in',
};
function checksIn(file) {
    const direct = file.nodes.flatMap((node) => checksAt(node, file));
    // A call of a function that asserts is an assertion too.
    const owners = new Set(direct.map(({ node }) => file.ownerOf(node)));
    const helpers = new Set([...file.definitions].flatMap(([node, name]) => owners.has(node) && !file.declarations.has(node) ? [name] : []));
    const known = new Set(direct.map(({ node }) => node));
    const indirect = file.ofKind('statement').flatMap(({ parts: [first] }) => {
        const node = first && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .unwrapped */ .DE)(first);
        const { name = '', args } = (node && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .chainOf */ .dR)(node).at(-1)) ?? {};
        return node && args && helpers.has(name) && !known.has(node)
            ? [{ node, matcher: 'helper', operands: args }]
            : [];
    });
    return [...direct, ...indirect].sort((a, b) => a.node.from - b.node.from);
}
function checksAt(node, file) {
    if (node.kind === 'assert')
        return node.parts[0] ? conditionChecks(node, node.parts[0], true) : [];
    if (node.kind === 'throw')
        return failureChecks(node);
    if (!(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .isWholeChain */ .bj)(node) || node.kind === 'name' || node.kind === 'decorator')
        return [];
    const path = file.pathOf(node);
    if (file.language.failure.test(path))
        return failureChecks(node);
    return file.language.assertion.test(path) ? chainChecks(node, path) : [];
}
function chainChecks(node, path) {
    const links = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .chainOf */ .dR)(node);
    const matcher = path
        .replaceAll('()', '')
        .replace(/^.*?(?=\b_?(assert|expect|should|require|raises|warns|verify))/, '')
        .replace(/^expect\.((resolves|soft)\.|rejects\.(?=toThrow))*/, '')
        .replace(/^assert\.rejects$/, 'assert.throws');
    const args = links
        .flatMap((link) => link.args ?? [])
        .filter((arg) => arg.code !== 't' && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .keywordOf */ .XL)(arg) !== 'msg');
    if (TRUTH.test(matcher) && args[0])
        return conditionChecks(node, args[0], true);
    const body = node.parent?.kind === 'with' ? node.parent.child('block') : undefined;
    const operands = [...receiverOf(node, links), ...args, ...(body ? [body] : [])];
    const hasDelta = matcher === 'assertEquals' && operands.length === 3 && operands[2]?.kind === 'literal';
    if (!APPROXIMATE.test(matcher) && !hasDelta)
        return [{ node, matcher, operands }];
    return [
        { node, matcher, operands: operands.slice(0, 2), tolerance: toleranceOf(operands.slice(2)) },
    ];
}
/** The `value` of `value.should.equal(1)` or `value.assert_called()`. */
function receiverOf(node, links) {
    const index = links.findIndex(({ name }) => /^(should$|assert_)/.test(name));
    if (index < 1)
        return [];
    const starts = node.walk().filter(({ from }) => from === node.from);
    return starts.filter((start) => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .chainOf */ .dR)(start).length === index).slice(0, 1);
}
/** A bare failure asserts the opposite of the condition that leads to it. */
function failureChecks(node) {
    const inner = node.ancestors.find(({ kind }) => kind !== 'statement' && kind !== 'block');
    const [body, condition] = inner?.kind === 'branch' ? consequenceOf(inner) : [];
    if (inner && condition && body?.contains(node)) {
        const isReached = !(0,_exits_js__WEBPACK_IMPORTED_MODULE_0__/* .exitsBefore */ .J)(node).some((exit) => body.contains(exit) && exit.to <= node.from);
        return isReached ? conditionChecks(inner, condition, false) : [];
    }
    return node.kind === 'throw' ? [] : [{ node, matcher: 'fail', operands: [] }];
}
function consequenceOf(branch) {
    if (!branch.type.startsWith('If'))
        return [];
    const index = Math.max(branch.parts.findIndex(({ kind }) => kind === 'block'), 1);
    return [branch.parts[index], branch.parts[index - 1]];
}
/** One check for each thing that must be so for the condition to come out as `holds`. */
function conditionChecks(node, outer, holds) {
    const condition = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .unwrapped */ .DE)(outer);
    const { kind, parts } = condition;
    const operator = kind === 'binary' || kind === 'unary' ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .operatorOf */ .gN)(condition) : '';
    if (/^(!|not)$/.test(operator) && parts[0])
        return conditionChecks(node, parts[0], !holds);
    if ((holds ? /^(&&|and)$/ : /^(\|\||or)$/).test(operator)) {
        return parts.flatMap((part) => conditionChecks(node, part, holds));
    }
    if (COMPARISON.test(operator)) {
        const matcher = holds ? operator : (OPPOSITES[operator] ?? `not ${operator}`);
        return [withoutApprox({ node, matcher, operands: parts })];
    }
    const { name = '', args = [] } = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .chainOf */ .dR)(condition).at(-1) ?? {};
    if (/^(Deep)?Equal$/.test(name))
        return [{ node, matcher: holds ? '==' : '!=', operands: args }];
    return [{ node, matcher: holds ? 'truthy' : 'falsy', operands: [condition] }];
}
function withoutApprox(check) {
    for (const operand of check.operands) {
        const { name, args: [value, ...rest] = [] } = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .chainOf */ .dR)(operand).at(-1) ?? {};
        if (name !== 'approx' || !value)
            continue;
        const operands = check.operands.map((other) => (other === operand ? value : other));
        return { ...check, operands, tolerance: toleranceOf(rest) };
    }
    return check;
}
function toleranceOf(args) {
    return args.map((arg) => `${(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .keywordOf */ .XL)(arg) ?? ''}=${arg.code}`).join();
}
function expectsAnError({ matcher }) {
    return /throw|raises|rejects/i.test(matcher);
}
/** The `NotFound` of `raises(errors.NotFound)`. */
function errorClassOf(check, operand) {
    const links = expectsAnError(check) ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .chainOf */ .dR)(operand) : [];
    const name = links.at(-1)?.name ?? '';
    return /^[A-Z]/.test(name) && links.every(({ args }) => !args) ? name : undefined;
}
const EXACT = /^(===?|is)$|(^|[._]|assert|to|is)(be|(deep|strict|deepstrict|list|dict|tuple|set|array|sequence|multiline|almost)?equal(s|to|values)?|eql?|same|is|exactly|becloseto|indelta|(be)?(null|none|nil|undefined|nan|true|false)|noerror|\w*snapshot|\w*called\w*with|\w*_with)$/i;
const VAGUE = /(^|[. _]|assert|is)(not|ne$|never)|^(!==?|[<>]=?|instanceof|truthy|falsy)$|(truthy|falsy|bedefined|\.ok|exists?|instance(of)?|typeof|\.an?|(greater|less)(than)?(orequal|equal)?|above|below|assertions)$/i;
/** `exact` lets one value through, `partial` those that share something with it, `vague` most. */
function strengthOf({ matcher, operands }) {
    if (VAGUE.test(matcher))
        return 'vague';
    // An inline snapshot with no text takes whatever it is given.
    if (matcher.includes('InlineSnapshot') && operands.length < 2)
        return 'vague';
    return EXACT.test(matcher) ? 'exact' : 'partial';
}


/***/ }),

/***/ 7097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ remembered),
/* harmony export */   m: () => (/* binding */ groupedBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupedBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key) ?? [];
        group.push(item);
        groups.set(key, group);
    }
    return groups;
}
/** What the map holds for the key, made on first use. */
function remembered(map, key, make) {
    const value = map.get(key) ?? make();
    map.set(key, value);
    return value;
}


/***/ }),

/***/ 5701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ exitsBefore),
/* harmony export */   r: () => (/* binding */ conditionOf)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7097);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2775);


const known = new WeakMap();
/** Each way out that could be taken before the node runs, or before it runs again. */
function exitsBefore(node) {
    return node.ancestors
        .filter(({ kind }) => kind === 'function')
        .flatMap(exitsOf)
        .filter(({ from, to }) => from <= node.from && node.to <= to)
        .map((exit) => exit.node)
        .filter((exit) => !exit.contains(node) && !node.contains(exit));
}
function conditionOf(exit) {
    return exit.ancestors.find(({ kind }) => kind === 'branch')?.parts.slice(0, 1) ?? [];
}
function exitsOf(definition) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .H)(known, definition, () => (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .ownNodesOf */ .dk)(definition).flatMap((node) => exitAt(node, definition) ?? []));
}
function exitAt(node, definition) {
    const { kind } = node;
    if (kind === 'call' && node.text.startsWith('done') && node.code === 'done()')
        return { node, from: node.to, to: definition.to };
    if (kind !== 'return' && kind !== 'jump')
        return undefined;
    const around = node.ancestors.filter((outer) => definition.contains(outer));
    const target = around.find((outer) => outer.kind === 'loop' || (kind === 'jump' && outer.type.startsWith('Switch')));
    // To leave a loop is to skip its later rounds, and so what stands above the exit too.
    const endsLoop = target?.kind === 'loop' && /^(break|return)/.test(node.text);
    return {
        node,
        from: endsLoop ? target.from : node.to,
        to: kind === 'jump' && target ? target.to : definition.to,
    };
}


/***/ }),

/***/ 2775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ unwrapped),
/* harmony export */   Je: () => (/* binding */ stringOf),
/* harmony export */   T8: () => (/* binding */ statementOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   XL: () => (/* binding */ keywordOf),
/* harmony export */   bj: () => (/* binding */ isWholeChain),
/* harmony export */   dR: () => (/* binding */ chainOf),
/* harmony export */   dk: () => (/* binding */ ownNodesOf),
/* harmony export */   eV: () => (/* binding */ decoratorsOf),
/* harmony export */   gN: () => (/* binding */ operatorOf),
/* harmony export */   lO: () => (/* binding */ spell),
/* harmony export */   o_: () => (/* binding */ isChain),
/* harmony export */   qS: () => (/* binding */ resultsOf),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
function unwrapped(node) {
    const inner = node.kind === 'wrapper' ? node.parts[0] : undefined;
    return inner ? unwrapped(inner) : node;
}
function isChain({ kind }) {
    return kind === 'name' || kind === 'member' || kind === 'call' || kind === 'decorator';
}
/** Whether the node is a whole chain, and not the start of a longer one. */
function isWholeChain(node) {
    const { parent } = node;
    if (!isChain(node))
        return false;
    if (!parent || !isChain(parent))
        return true;
    return parent.has('[') && parent.kind === 'member' && parent.parts[0] !== node;
}
function chainOf(outer) {
    const node = unwrapped(outer);
    if (node.kind === 'name')
        return [{ name: node.text }];
    if (!isChain(node))
        return [{ name: '', value: node }];
    let links = [];
    for (const part of node.parts) {
        const last = links.at(-1);
        if (part.type.startsWith('TypeArg'))
            continue;
        if (!last)
            links = chainOf(part);
        else if (part.kind === 'arguments' || (node.kind === 'call' && part.kind === 'string')) {
            const args = part.kind === 'string' ? [part] : argumentsOf(part);
            if (last.args)
                links.push({ name: '', args });
            else
                last.args = args;
        }
        else if (node.has('[') || part.has('['))
            links.push(keyOf(part));
        else
            links.push(...chainOf(part));
    }
    return links;
}
function keyOf(subscript) {
    const value = subscript.type === 'Subscript' ? (subscript.parts[0] ?? subscript) : subscript;
    const name = subscript.has(':') ? undefined : stringOf(value);
    return name === undefined ? { name: '[]', value: subscript } : { name };
}
/** The values, without the keywords that name some of them. */
function argumentsOf(list) {
    const keywords = new Set(list.children.filter((_, i) => list.children[i + 1]?.text === '='));
    return list.parts.filter((part) => !keywords.has(part));
}
function keywordOf(argument) {
    const siblings = argument.parent?.children ?? [];
    const index = siblings.indexOf(argument);
    return siblings[index - 1]?.text === '=' ? siblings[index - 2]?.text : undefined;
}
/** `expect().not.toBe()` */
function spell(links) {
    return links.map(({ name, args }) => (args ? `${name}()` : name)).join('.');
}
/** The text of a string literal, or of literals that are added together. */
function stringOf(outer) {
    const node = outer && unwrapped(outer);
    if (node?.kind === 'string')
        return node.text.replace(/^\w*("""|'''|["'`])([^]*)\1$/, '$2');
    if (node?.kind !== 'binary' || operatorOf(node) !== '+')
        return undefined;
    const pieces = node.parts.map(stringOf);
    return pieces.includes(undefined) ? undefined : pieces.join('');
}
function operatorOf(node) {
    const parts = new Set(node.parts);
    return node.children.flatMap((child) => (parts.has(child) ? [] : [child.text])).join(' ');
}
/** The name of a function or class: its own, or that of the variable or property that holds it. */
function nameOf(definition) {
    const { parent } = definition;
    const own = definition.children.find(({ kind, type }) => kind === 'name' && type !== 'TypeName');
    if (own && !/Lambda|Arrow|Closure/.test(definition.type))
        return own.text;
    const isHeld = parent?.kind === 'assignment' || parent?.type === 'Property';
    const holder = isHeld ? parent.parts[0] : undefined;
    return holder && holder !== definition ? chainOf(holder).at(-1)?.name : undefined;
}
/** Decorators, annotations and attributes. */
function decoratorsOf(definition) {
    const modifiers = definition.children.find(({ type }) => type === 'Modifiers');
    const holder = modifiers ?? (isDecorated(definition.parent) ? definition.parent : undefined);
    return (holder?.children ?? [])
        .flatMap((child) => (child.type === 'Attribute' ? child.parts : [child]))
        .filter(({ kind }) => kind === 'decorator');
}
function isDecorated(node) {
    return node?.type === 'DecoratedStatement' || node?.type === 'AttributeItem';
}
/** The statement that holds the node, with its decorators. */
function statementOf(node) {
    return [node, ...node.ancestors].find(({ parent }) => parent?.kind === 'block') ?? node;
}
/** The nodes of a function, without those of the functions inside it. */
function ownNodesOf(definition) {
    return definition.walk(({ kind }) => kind !== 'function');
}
function resultsOf(definition) {
    const body = definition.parts.at(-1);
    if (body?.kind !== 'block')
        return body ? [body] : [];
    const returned = ownNodesOf(definition).filter(({ kind }) => kind === 'return');
    // In Rust a block ends with its value.
    const tail = definition.type === 'FunctionItem' ? body.parts.slice(-1) : [];
    return [...returned, ...tail.filter((last) => !last.has(';'))].flatMap(({ parts }) => parts);
}
function namesIn(node) {
    return node.walk().flatMap(({ kind, text }) => (kind === 'name' ? [text] : []));
}


/***/ }),

/***/ 2351:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ FlowTracer),
  R: () => (/* binding */ STEP)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./lib/proof/syntax/expressions.js
var expressions = __webpack_require__(2775);
// EXTERNAL MODULE: ./lib/proof/syntax/collections.js
var collections = __webpack_require__(7097);
;// CONCATENATED MODULE: ./lib/proof/syntax/variables.js


const MUTATING = /^(sort|reverse|push|pop|shift|splice|fill|clear|append|remove|update|extend|insert)$/;
/** Which writes in a file's test code reach which reads. */
class Variables {
    file;
    writesByName;
    writesByOwner;
    constructor(file, isTestCode) {
        this.file = file;
        const writes = [...file.writes, ...mutationsIn(file), ...defaultsIn(file)]
            .filter(({ node }) => isTestCode(node))
            .sort((a, b) => a.node.to - b.node.to);
        this.writesByName = (0,collections/* groupedBy */.m)(writes, ({ target }) => variableOf(target));
        this.writesByOwner = (0,collections/* groupedBy */.m)(writes, ({ node }) => file.ownerOf(node));
    }
    /** The writes that may have made the value that a chain reads, oldest first. */
    writesTo(links, use) {
        const owner = this.file.ownerOf(use);
        const name = variableOf(links);
        const named = this.writesByName.get(name);
        if (!named)
            return [];
        const isRelated = ({ target }) => variableOf(target) === name &&
            target.every((link, index) => !links[index] || links[index].name === link.name);
        const own = (this.writesByOwner.get(owner) ?? []).filter((write) => write.node.to <= use.from && isRelated(write) && (owner ?? this.isInScope(write.node, use)));
        const last = own.findLastIndex((write) => replaces(write) && (0,expressions/* statementOf */.T8)(write.node).parent?.contains(use));
        if (last >= 0)
            return own.slice(last);
        if (!owner || this.isParameter(name, use))
            return own;
        const shared = named.filter(isRelated).filter(({ node }) => {
            const writer = this.file.ownerOf(node);
            if (writer && (!name.includes('.') || this.file.declarations.has(writer)))
                return false;
            return writer !== owner && this.isInScope(node, use);
        });
        return [...shared, ...own];
    }
    isInScope(write, use) {
        return (write.ancestors
            .find((outer) => this.file.declarations.get(outer)?.kind === 'group')
            ?.contains(use) ?? true);
    }
    isParameter(name, use) {
        return use.ancestors.some((outer) => takes(outer, name));
    }
    /** A test, a fixture or a callback is handed the code under test. A helper is handed anything. */
    isHelperParameter(name, use) {
        const taker = use.ancestors.find((outer) => takes(outer, name));
        if (!taker || this.file.declarations.has(taker) || isSelf(name))
            return false;
        return this.file.definitions.has(taker) && (0,expressions/* decoratorsOf */.eV)(taker).length === 0;
    }
}
function takes(definition, name) {
    const parameters = definition.child('parameters');
    return parameters !== undefined && (0,expressions/* namesIn */.wX)(parameters).includes(name);
}
function isSelf(name) {
    return name === 'self' || name === 'this';
}
function variableOf([first, second]) {
    return isSelf(first?.name) && second ? `self.${second.name}` : (first?.name ?? '');
}
/** Whether the variable gets a whole new value, as against an edit of the one that it has. */
function replaces({ node, target, value }) {
    const isWhole = target.length === (isSelf(target[0]?.name) ? 2 : 1);
    return isWhole && value !== undefined && (node.has('=') || node.has(':='));
}
/** No runner passes a test a parameter that has a default. */
function defaultsIn(file) {
    return [...file.declarations.values()].flatMap(({ body }) => {
        const node = body.child('parameters');
        return (node?.parts ?? []).flatMap((value) => {
            const name = (0,expressions/* keywordOf */.XL)(value);
            return node && name ? [{ node, target: [{ name }], value }] : [];
        });
    });
}
/** `result.sort()`, `Object.assign(result, …)` */
function mutationsIn(file) {
    return file.ofKind('statement').flatMap((node) => {
        const links = node.parts[0] ? (0,expressions/* chainOf */.dR)(node.parts[0]) : [];
        const { name = '', args } = links.at(-1) ?? {};
        if (args?.[0] && /^(assign|setattr)$/.test(name))
            return [{ node, target: (0,expressions/* chainOf */.dR)(args[0]) }];
        return args && links.length > 1 && MUTATING.test(name)
            ? [{ node, target: links.slice(0, -1) }]
            : [];
    });
}

;// CONCATENATED MODULE: ./lib/proof/syntax/flow.js



/** In a shape, a step into a member of the value. */
const STEP = '.#';
/** Members that drop part of a value, or change it. */
const LOSSY = /^(length|size|len|count|constructor|__class__|keys|slice|substring|toFixed|toPrecision|toString|trim|strip|split|replace(All)?|sort|toSorted|filter|map|some|every|any|all|includes|contains|startswith|endswith|starts_with|ends_with|test|match|lower|upper|to(Lower|Upper)Case|abs|round|min|max|catch|is_(ok|err|some|none|empty)|isEmpty|unwrap_or\w*)$/i;
/** Expected values that many actual ones match. */
const WILDCARD = /^expect\.(not\.)?(any|anything|closeTo|\w+Containing|\w+Matching)\(|(^|\.)(ANY|Anything)$/;
const AWAITING = /(^asyncio\.run|\.run_until_complete|\bblock_on)\(\)$/;
const MAX_DEPTH = 40;
class FlowTracer {
    file;
    isTestCode;
    known = new Map();
    variables;
    depth = 0;
    constructor(file, 
    /** The rest of the file is code under test, and is not followed. */
    isTestCode) {
        this.file = file;
        this.isTestCode = isTestCode;
        this.variables = new Variables(file, isTestCode);
    }
    flowOf(outer) {
        const node = (0,expressions/* unwrapped */.DE)(outer);
        const known = this.known.get(node);
        if (known)
            return known;
        const opaque = { shape: 'x', code: '…', subjects: [], data: [] };
        if (this.depth > MAX_DEPTH)
            return opaque;
        // Stands in while a definition that refers to itself is followed.
        this.known.set(node, opaque);
        this.depth++;
        const flow = this.trace(node);
        this.depth--;
        const bounded = { ...flow, shape: flow_short(flow.shape), code: flow_short(flow.code) };
        this.known.set(node, bounded);
        return bounded;
    }
    /** What a plain variable holds where it is used, or else the node itself. */
    valueOf(outer) {
        const node = (0,expressions/* unwrapped */.DE)(outer);
        const writes = node.kind === 'name' ? this.variables.writesTo((0,expressions/* chainOf */.dR)(node), node) : [];
        const value = writes.at(-1)?.value;
        return value ? (0,expressions/* unwrapped */.DE)(value) : node;
    }
    trace(node) {
        if ((0,expressions/* isChain */.o_)(node))
            return this.traceChain(node);
        if (node.kind === 'function')
            return this.flowOf(node.parts.at(-1) ?? node);
        if (node.kind === 'block')
            return this.traceBlock(node);
        const inner = node.parts.filter((part) => !isLabel(part)).map((part) => this.flowOf(part));
        if (inner.length === 0)
            return { shape: '', code: node.code, subjects: [], data: [node.code] };
        const operator = node.kind === 'binary' || node.kind === 'unary' ? (0,expressions/* operatorOf */.gN)(node) : '';
        const flow = joined(inner);
        const code = `${operator}${node.parts
            .filter(isLabel)
            .map(({ text }) => text)
            .join()}(${flow.code})`;
        if (flow.shape === '' || node.kind === 'statement')
            return { ...flow, code };
        // A constant that is worked into a result is part of what is done to it.
        const shapes = inner.map(({ shape, data }) => shape || (operator ? data.join() : ''));
        return { ...flow, code, shape: `${operator || node.type}(${shapes.filter(Boolean).join()})` };
    }
    /** A block that should throw: any statement that does not call the code under test could be why. */
    traceBlock(block) {
        const statements = block.parts.filter(({ kind }) => kind !== 'assignment' && kind !== 'import');
        const flows = block.parts.map((part) => this.flowOf(part.kind === 'assignment' ? (part.parts.at(-1) ?? part) : part));
        const isForced = statements.some((part) => part.kind === 'throw' || this.flowOf(part).shape === '');
        const flow = joined(flows);
        return { ...flow, shape: (flow.shape && 'x') + (isForced ? '!' : '') };
    }
    traceChain(node) {
        const links = (0,expressions/* chainOf */.dR)(node);
        const path = this.file.resolve(links);
        if (WILDCARD.test(path))
            return { shape: `?${node.code}`, code: node.code, subjects: [], data: [] };
        const awaited = AWAITING.test(path) ? links.at(-1)?.args?.[0] : undefined;
        if (awaited)
            return this.flowOf(awaited);
        const { start, used } = this.startOf(links, node, path);
        return links.slice(used).reduce((flow, link) => this.follow(flow, link), start);
    }
    /** The value that a chain starts from, and how many of its links that accounts for. */
    startOf(links, node, path) {
        const [first = { name: '' }] = links;
        const args = (taken) => taken.flatMap((link) => link.args ?? []).map((arg) => this.flowOf(arg));
        if (first.value)
            return { start: joined([this.flowOf(first.value), ...args([first])]), used: 1 };
        const origins = this.originsOf(links, node);
        if (origins) {
            const used = isSelf(first.name) ? 2 : 1;
            return { start: joined([...origins, ...args(links.slice(0, used))]), used };
        }
        const used = Math.max(links.findIndex((link) => link.args) + 1, 1);
        const taken = links.slice(0, used);
        const given = args(taken);
        const names = taken.map(({ name }) => name);
        const code = `${names.join('.')}(${joined(given).code})`;
        if (!this.file.language.builtin.test(/^\w*/.exec(path)?.[0] ?? '')) {
            const subjects = this.variables.isHelperParameter(first.name, node) ? [] : names;
            const last = names.at(-1) ?? '';
            const shape = used > 1 && !this.file.importOf(first.name) && LOSSY.test(last) ? `x.${last}` : 'x';
            return { start: { shape, code, subjects, data: [] }, used };
        }
        const flow = joined(given);
        const spelled = given.map(({ shape, data }) => shape || data.join());
        const shape = flow.shape && `${names.join('.')}(${spelled.join()})`;
        return { start: { ...flow, code, shape, data: [...names, ...flow.data] }, used };
    }
    follow(flow, { name, args = [], value }) {
        const given = joined([...args, ...(value ? [value] : [])].map((arg) => this.flowOf(arg)));
        const code = `${flow.code}.${name}(${given.code})`;
        if (flow.shape === '')
            return { ...joined([flow, given]), code };
        const subjects = flow.subjects.length > 0 ? [...flow.subjects, name] : [];
        const isLossy = LOSSY.test(name) || value?.has(':');
        const step = isLossy ? `.${name}(${given.code})` : STEP;
        return { ...flow, code, shape: flow.shape + step, subjects };
    }
    /** What the file itself gives a name. Nothing when the name comes from outside. */
    originsOf(links, use) {
        const name = variableOf(links);
        const writes = this.variables.writesTo(links, use);
        const written = writes.map((write) => this.flowOfWrite(write));
        if (writes.some((write) => replaces(write)))
            return written;
        const definition = this.file
            .definitionsOf(name)
            .findLast((node) => this.isTestCode(node) && !node.contains(use) && isVisible(node, use));
        if (definition?.kind === 'function')
            return [...(0,expressions/* resultsOf */.qS)(definition).map((result) => this.flowOf(result)), ...written];
        if (definition)
            return [...this.calledBy(definition), ...written];
        return writes.length > 0
            ? [{ shape: 'x', code: name, subjects: [name], data: [] }, ...written]
            : undefined;
    }
    /** A class of the test's own is as real as what it extends. */
    calledBy(definition) {
        const header = definition.parts.slice(1).filter(({ kind }) => kind !== 'block');
        return header
            .flatMap((part) => part.walk().filter(expressions/* isWholeChain */.bj))
            .map((base) => this.flowOf(base));
    }
    flowOfWrite(write) {
        const flow = write.value ? this.flowOf(write.value) : joined([]);
        return replaces(write)
            ? flow
            : { ...flow, shape: `edit(${flow.shape})`, code: write.node.code };
    }
}
function isVisible(definition, use) {
    if (definition.parent?.type === 'Property' || definition.type === 'Property')
        return false;
    return (0,expressions/* statementOf */.T8)(definition).parent?.contains(use) ?? false;
}
/** A property's name, or a type: no value flows from it. */
function isLabel({ type }) {
    return /^(PropertyDefinition|Key|FieldIdentifier|Escape)$|Type(?!dLiteral)/.test(type);
}
function joined(flows) {
    return {
        shape: [...new Set(flows.map(({ shape }) => shape).filter(Boolean))].join(),
        code: flows.map(({ code }) => code).join(),
        subjects: [...new Set(flows.flatMap(({ subjects }) => subjects))],
        data: flows.flatMap(({ data }) => data).slice(0, 1000),
    };
}
/** Variables that build on each other would double the text at each step. */
function flow_short(text) {
    return text.length > 2000 ? (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex') : text;
}


/***/ }),

/***/ 3398:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ LIMITS_IN_WORDS),
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
/**
 * Code past these is not read. Readers of a tree recurse, and compare each statement of a block
 * with those before it, so generated code could otherwise overflow the stack or take hours.
 */
const LIMITS = { kibibytes: 512, nesting: 400, statements: 5000 };
const LIMITS_IN_WORDS = `${LIMITS.kibibytes} KiB, ${LIMITS.nesting} levels of nesting and ${LIMITS.statements} statements in a block`;


/***/ }),

/***/ 3255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AO: () => (/* binding */ moduleName),
/* harmony export */   _0: () => (/* binding */ replacedBy),
/* harmony export */   fy: () => (/* binding */ mocksIn)
/* harmony export */ });
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2775);

function mocksIn(file) {
    const called = file.ofKind('call').flatMap((node) => {
        const links = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .chainOf */ .dR)(node);
        return links.at(-1)?.args && isMock(links, file) ? mocksOfCall(node, links, file) : [];
    });
    const decorated = file.ofKind('decorator').filter((node) => isMock((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .chainOf */ .dR)(node), file));
    const assigned = file.writes.flatMap(({ node, target, value }) => {
        const [first, ...rest] = target;
        const last = rest.at(-1)?.name;
        if (/^(sys\.modules|require\.cache)\./.test(file.resolve(target))) {
            return [{ node, module: moduleName(/"(.*?)"/.exec(node.code)?.[1] ?? '') }];
        }
        const isShared = file.importOf(first?.name) ?? /^(require|global|globalThis|globals)$/.test(first?.name ?? '');
        const isFunction = value?.kind === 'function' || /\b(fn|\w*Mock|stub)\(/.test(value?.code ?? '');
        return last && (isShared || isFunction) ? [{ node, member: last }] : [];
    });
    return [
        ...called,
        ...decorated.flatMap((node) => mocksOfCall(node, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .chainOf */ .dR)(node), file)),
        ...assigned,
    ];
}
function isMock(links, file) {
    const match = file.language.mock?.exec(file.resolve(links));
    return match ? links.filter(({ args }) => args).length === 1 : false;
}
function mocksOfCall(node, links, file) {
    const { name = '', args: [first, second] = [] } = links.at(-1) ?? {};
    if (!first)
        return [];
    // Tests build their own data with `Object.assign` too.
    if (links[0]?.name === 'Object' && !file.importOf((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .chainOf */ .dR)(first)[0]?.name))
        return [];
    const text = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .stringOf */ .Je)(first);
    const specifier = text ?? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .stringOf */ .Je)(first.walk().findLast(({ kind }) => kind === 'string'));
    if (specifier !== undefined && /mock|module/i.test(name))
        return [{ node, module: moduleName(specifier) }];
    if (/sys\.modules/.test(node.code)) {
        return [{ node, module: moduleName(/"(?!sys\.modules)([\w.]+)"/.exec(node.code)?.[1] ?? '') }];
    }
    if (text === undefined && second && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .stringOf */ .Je)(second) === undefined) {
        return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .namesIn */ .wX)(second).map((member) => ({ node, member }));
    }
    return [
        {
            node,
            member: replacedBy(links, file)
                .replace(/\.class$/, '')
                .split('.')
                .at(-1),
        },
    ];
}
/** `patch("a.b")` and `setattr(a, "b", …)` both replace `a.b`. */
function replacedBy(links, file) {
    const [first, second] = links.at(-1)?.args ?? [];
    if (!first)
        return '';
    const owner = first.code.endsWith('.class') ? first.code : file.pathOf(first);
    return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .stringOf */ .Je)(first) ?? [owner, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .stringOf */ .Je)(second)].filter(Boolean).join('.');
}
/** `cart` for `../src/cart.js`, `shop.cart` and `shop/cart/__init__.py`. */
function moduleName(path) {
    const bare = path.replace(/\.([cm]?[jt]sx?|py|json)$/, '').replace(/\/(index|__init__)$/, '');
    return (bare.includes('/') ? bare.split('/') : bare.split('.')).at(-1) ?? '';
}


/***/ }),

/***/ 4940:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ claimOf),
  W: () => (/* binding */ outlineOf)
});

// EXTERNAL MODULE: ./lib/proof/syntax/assertions.js
var assertions = __webpack_require__(8371);
// EXTERNAL MODULE: ./lib/proof/syntax/collections.js
var collections = __webpack_require__(7097);
// EXTERNAL MODULE: ./lib/proof/syntax/expressions.js
var expressions = __webpack_require__(2775);
// EXTERNAL MODULE: ./lib/proof/syntax/flow.js + 1 modules
var flow = __webpack_require__(2351);
// EXTERNAL MODULE: ./lib/proof/syntax/exits.js
var exits = __webpack_require__(5701);
;// CONCATENATED MODULE: ./lib/proof/syntax/guards.js



const SWALLOWING = /\b(suppress|raises|assertRaises\w*)\(/;
const TEST_SUPPORT = /^(\.|(tests?|conftest|helpers?)\b)/;
/** These go on though a promise is rejected. */
const SETTLING_CALL = /^(catch|allSettled|race|any)$/;
/** These go on though the function that they are given throws. */
const SWALLOWING_CALL = /^(catch_unwind|assertThrows|expect|throws|rejects)$/;
/** These call what they are given at once, and pass its failure on. */
const TRANSPARENT_CALL = /^(Run|then|assertAll|act|step|block_on)$/;
const ofFunctions = new WeakMap();
/** Everything between the start of the file and the node. */
function guardsOf(node, file) {
    const path = [node, ...node.ancestors];
    const around = path.flatMap((inner) => (inner.parent ? guardsAt(inner.parent, inner, file) : []));
    const isAsync = (0,expressions/* isChain */.o_)(node) && /\b(resolves|rejects|eventually|poll|doesNotReject)\b/.test(file.pathOf(node));
    return [
        ...around,
        ...(isAsync && !isAwaited(node) ? [guard('unawaited')] : []),
        ...(isAsync && callsAround(node).some((name) => SETTLING_CALL.test(name))
            ? [guard('catch')]
            : []),
        ...(0,exits/* exitsBefore */.J)(node).map((exit) => guard('early_exit', (0,exits/* conditionOf */.r)(exit))),
    ];
}
function guard(kind, nodes = []) {
    return { kind, code: nodes.map(({ code }) => code).join() };
}
/** The rows of a table are counted elsewhere, and may change like any expected value. */
function loopGuard(header) {
    const isFree = ({ kind }) => kind === 'list' || kind === 'name';
    return { kind: 'loop', code: header.map((part) => part.codeWithout(isFree)).join() };
}
function guardsAt(outer, inner, file) {
    const header = outer.parts.filter((part) => part.to <= inner.from && part.kind !== 'block');
    switch (outer.kind) {
        case 'branch':
            return header.length > 0 || !/^(If|Switch)/.test(outer.type)
                ? [guard('condition', header)]
                : [];
        case 'call':
            return inner.kind === 'arguments' && isOptional(outer) ? [guard('condition', header)] : [];
        case 'assignment':
        case 'binary':
            return /^((&&|\|\||\?\?)=?|and|or)$/.test((0,expressions/* operatorOf */.gN)(outer)) && header.length > 0
                ? [guard('condition', header)]
                : [];
        case 'loop':
            return [loopGuard(header)];
        case 'try':
            return tryGuards(outer, inner);
        case 'with':
            return inner.kind === 'block'
                ? wrapperGuards([...header, ...enteredIn(inner, header)], file)
                : [];
        case 'function':
            return (0,collections/* remembered */.H)(ofFunctions, outer, () => functionGuards(outer, file));
        default:
            if (outer.type === 'GoStatement')
                return [guard('unawaited')];
            return outer.type.includes('Comprehension') ? [guard('loop')] : [];
    }
}
/** `a?.(b)` and `a?.c(b)` may leave `b` unevaluated. */
function isOptional(call) {
    return call.has('?.') || (call.parts[0]?.has('?.') ?? false);
}
/** What an `ExitStack` is given guards its block as if it stood in the header. */
function enteredIn(block, header) {
    if (!header.some(({ code }) => code.endsWith('ExitStack()')))
        return [];
    return block.parts.flatMap(({ parts: [call] }) => {
        const { name, args = [] } = (call && (0,expressions/* chainOf */.dR)(call).at(-1)) ?? {};
        return name === 'enter_context' ? args : [];
    });
}
function tryGuards(statement, inner) {
    const [body, ...rest] = statement.parts.filter(({ kind, type }) => kind === 'block' || type.endsWith('Clause'));
    const keywordOf = (clause) => clause.kind === 'block'
        ? (statement.children.findLast(({ to, type }) => to <= clause.from && /^[a-z]+$/.test(type))
            ?.type ?? '')
        : (clause.children[0]?.text ?? '');
    if (inner !== body)
        return keywordOf(inner) === 'finally' ? [] : [guard('condition')];
    const swallows = rest.some((clause) => {
        const statements = (clause.child('block') ?? clause).parts;
        const returns = (0,expressions/* ownNodesOf */.dk)(clause).some(({ kind }) => kind === 'return' || kind === 'jump');
        if (!/^(catch|except)$/.test(keywordOf(clause)))
            return returns;
        return (returns ||
            !statements.some(({ kind, code }) => kind === 'throw' || /^([\w.]*fail\(|done\(\w)/.test(code)));
    });
    return swallows ? [guard('catch')] : [];
}
/** A context manager or decorator that the tests wrote themselves may do anything with a failure. */
function wrapperGuards(wrappers, file) {
    return wrappers.flatMap((wrapper) => {
        const name = (0,expressions/* chainOf */.dR)(wrapper)[0]?.name;
        const own = file.definitionsOf(name)[0];
        if (SWALLOWING.test(file.pathOf(wrapper)) || /\bexcept\b|__exit__/.test(own?.code ?? ''))
            return [guard('catch')];
        const isOwn = own !== undefined || TEST_SUPPORT.test(file.importOf(name)?.module ?? '');
        return isOwn && wrapper.kind === 'decorator' ? [guard('callback')] : [];
    });
}
function functionGuards(definition, file) {
    const call = definition.parent?.kind === 'arguments' ? definition.parent.parent : undefined;
    const recovers = (0,expressions/* ownNodesOf */.dk)(definition).some(({ type, text }) => type === 'DeferStatement' && text.includes('recover()'));
    if (recovers)
        return [guard('catch')];
    if (file.declarations.has(definition))
        return wrapperGuards((0,expressions/* decoratorsOf */.eV)(definition), file);
    // Not every runner steps through a generator.
    if (call && file.declarations.has(call))
        return definition.has('*') ? [guard('callback')] : [];
    if (call)
        return callbackGuards(definition, call, file);
    const declaresTests = [...file.declarations.keys()].some((node) => definition.contains(node));
    if (!file.ownerOf(definition) && !declaresTests)
        return [];
    const name = file.definitions.get(definition);
    const uses = (0,expressions/* namesIn */.wX)(file.ownerOf(definition) ?? file.root).filter((other) => other === name);
    return [
        guard(uses.length > 1 || (definition.parent?.kind !== 'block' && name === undefined)
            ? 'callback'
            : 'uncalled'),
    ];
}
function callbackGuards(callback, call, file) {
    const name = (0,expressions/* chainOf */.dR)(call).at(-1)?.name ?? '';
    if (file.language.hook.test(name))
        return [];
    const isCaught = callsAround(call).some((outer) => SWALLOWING_CALL.test(outer) || SETTLING_CALL.test(outer));
    if (isCaught)
        return [guard('catch')];
    // The test does not end before its `done` is called.
    if (/\bdone\(\)/.test(callback.code) && isAwaitedByRunner(call))
        return [];
    const isAsync = name === 'then' || callback.has('async');
    if (isAsync && !isAwaited(call))
        return [guard('unawaited')];
    if (name === 'forEach')
        return [loopGuard(call.parts.slice(0, 1))];
    return TRANSPARENT_CALL.test(name) ? [] : [guard('callback')];
}
/** The names of the call, and of those in its statement that its result goes to. */
function callsAround(call) {
    const statement = (0,expressions/* statementOf */.T8)(call);
    return [call, ...call.ancestors]
        .filter((outer) => outer.kind === 'call' && statement.contains(outer))
        .map((outer) => (0,expressions/* chainOf */.dR)(outer).at(-1)?.name ?? '');
}
function isAwaitedByRunner(call) {
    return call.ancestors.some((outer) => outer.child('parameters')?.code.includes('done'));
}
function isAwaited(node) {
    const statement = (0,expressions/* statementOf */.T8)(node);
    return node.ancestors.some((outer) => statement.contains(outer) &&
        (outer.kind === 'return' || outer.kind === 'function' || outer.has('await')));
}

// EXTERNAL MODULE: ./lib/proof/syntax/mocks.js
var mocks = __webpack_require__(3255);
;// CONCATENATED MODULE: ./lib/proof/syntax/marks.js


function marksIn(file) {
    const patterns = Object.entries(file.language.marks);
    return spellingsIn(file).flatMap(([node, spellings]) => patterns
        .filter(([, pattern]) => spellings.some((spelling) => pattern.test(spelling)))
        .map(([kind]) => ({ kind, node })));
}
/** Each place where a mark could be, spelled in the ways that the languages' patterns expect. */
function spellingsIn(file) {
    const uses = file.nodes
        .filter((node) => (0,expressions/* isWholeChain */.bj)(node) && !/Definition|DefName|PropertyName/.test(node.type))
        .filter((node) => !node.ancestors.some(({ kind }) => kind === 'import'))
        .map((node) => [node, spellingsOfUse(node, file)]);
    const options = [...file.declarations.keys()]
        .flatMap((node) => node.child('arguments')?.parts ?? [])
        .flatMap((argument) => (argument.type === 'ObjectExpression' ? argument.parts : []))
        .filter((option) => option.parts[1]?.code !== 'false')
        .map((option) => [
        option,
        [`${(0,expressions/* stringOf */.Je)(option.parts[0]) ?? option.parts[0]?.text ?? ''}:`],
    ]);
    const written = file.writes
        .filter(({ value }) => !value || !/^(require\(|chai\.|\w+\.extend[(<])/.test(value.code))
        .filter(({ node, target }) => !file.ownerOf(node) || !/^(it|test)$/.test(target[0]?.name ?? ''))
        .map(({ node, target }) => [node, [`${file.resolve(target)}=`]]);
    const defined = [...file.definitions]
        .filter(([node]) => node.parent?.kind !== 'assignment')
        .filter(([node, name]) => /^(to[A-Z]|asymmetric)/.test(name) || ![node.type, node.parent?.type].includes('Property'))
        .map(([node, name]) => [node, [`${name}=`]]);
    const replaced = file
        .ofKind('call')
        .filter((node) => file.language.mock?.test(file.pathOf(node)))
        .map((node) => [node, [`${(0,mocks/* replacedBy */._0)((0,expressions/* chainOf */.dR)(node), file)}=`]]);
    const imported = file.ofKind('import').map((node) => {
        const local = file.language.importsOf(node)?.filter(({ module }) => module.startsWith('.')) ?? [];
        return [
            node,
            local.flatMap(({ name }) => (/^(expect|assert)$/.test(name) ? [`${name}=`] : [])),
        ];
    });
    return [...uses, ...imported, ...options, ...written, ...defined, ...replaced];
}
function spellingsOfUse(node, file) {
    const links = (0,expressions/* chainOf */.dR)(node);
    const path = file.resolve(links);
    const first = links.at(-1)?.args?.[0];
    const spellings = [path, `${path}<${(0,expressions/* stringOf */.Je)(first) ?? first?.code ?? ''}>`];
    if (node.kind === 'decorator')
        spellings.push(`@${node.code.replace(/^@/, '')}`);
    if (!/skip|todo/i.test(path))
        return spellings;
    // The runner's context is whatever the test calls its first parameter.
    const test = file.ownerOf(node);
    const context = test && file.declarations.get(test)?.body.child('parameters')?.parts[0];
    if (!context || !(0,expressions/* namesIn */.wX)(context).includes(links[0]?.name ?? ''))
        return spellings;
    return [...spellings, `<context>.${context.kind === 'name' ? path.replace(/^\w+\./, '') : path}`];
}

;// CONCATENATED MODULE: ./lib/proof/syntax/outline.js







/** The same for two assertions that compare the same things in the same way. */
function claimOf({ matcher, flows }) {
    return [matcher, ...flows.map(({ code }) => code)].join();
}
const outlines = new WeakMap();
/** `within` picks the test code out of a source file. By default all of it is. */
function outlineOf(file, within = [file.root]) {
    return (0,collections/* remembered */.H)(outlines, file, () => draw(file, within));
}
function draw(file, within) {
    const isInside = (node) => within.some((part) => part.contains(node));
    const tracer = new flow/* FlowTracer */.U(file, isInside);
    const tests = [...file.declarations].filter(([, { kind }]) => kind === 'test');
    const helpers = [...file.definitions].filter(([node]) => node.kind === 'function' && !file.declarations.has(node) && !file.ownerOf(node));
    const rest = emptyUnit('file', file.path, file.root, file);
    const units = [
        ...tests.map(([node, { name }]) => emptyUnit('test', name, node, file)),
        ...helpers.map(([node, name]) => emptyUnit('helper', name, node, file)),
    ].filter(({ node }) => isInside(node));
    // Decorators stand before their function, and the chain `it.skip(…)` is the test's own node.
    const byNode = new Map(units.flatMap((unit) => [unit.node, ...(0,expressions/* decoratorsOf */.eV)(unit.node)].map((node) => [node, unit])));
    const unitOf = (node) => isInside(node)
        ? ([node, ...node.ancestors].map((outer) => byNode.get(outer)).find(Boolean) ?? rest)
        : undefined;
    const assertionOf = (check) => {
        const flows = check.operands.map((operand) => {
            const [flow, error] = [tracer.flowOf(operand), (0,assertions/* errorClassOf */.ax)(check, operand)];
            // The class of an error is an expected value, whoever defines it.
            return error === undefined ? flow : { ...flow, shape: '', data: [error] };
        });
        const hasWildcard = flows.some(({ shape }) => /\?(?!\?)/.test(shape));
        const strength = (0,assertions/* strengthOf */.NY)(check);
        return {
            ...check,
            flows,
            guards: guardsOf(check.node, file),
            strength: hasWildcard && strength === 'exact' ? 'partial' : strength,
        };
    };
    for (const check of (0,assertions/* checksIn */.Jr)(file))
        unitOf(check.node)?.assertions.push(assertionOf(check));
    for (const mark of marksIn(file))
        unitOf(mark.node)?.marks.push(mark);
    for (const mock of (0,mocks/* mocksIn */.fy)(file))
        unitOf(mock.node)?.mocks.push(mock);
    for (const [node, table] of tablesIn(file)) {
        const unit = unitOf(node);
        if (unit)
            unit.rows += rowsOf(tracer.valueOf(table));
    }
    for (const unit of units) {
        const isBare = unit.kind === 'test' && unit.assertions.length === 0;
        if (isBare)
            unit.assertions.push(...callsOf(unit)
                .map(assertionOf)
                .filter(({ flows }) => flows[0]?.subjects.length));
    }
    return { file, units: [...units, rest], tracer };
}
function emptyUnit(kind, name, node, file) {
    const groups = node.ancestors
        .flatMap((outer) => file.declarations.get(outer)?.name ?? [])
        .reverse();
    return { kind, file, name, groups, node, assertions: [], marks: [], mocks: [], rows: 0 };
}
/** A test with no assertion says that its calls do not throw. */
function callsOf({ node, file }) {
    const body = file.declarations.get(node)?.body ?? node;
    return body
        .walk()
        .filter((inner) => inner.kind === 'call' && file.ownerOf(inner) === node)
        .filter((call) => (0,expressions/* unwrapped */.DE)((0,expressions/* statementOf */.T8)(call).parts.at(-1) ?? call) === call || call.parent === body)
        .map((call) => ({ node: call, matcher: 'runs', operands: [call] }));
}
/** Each parameter list or loop, with the expression that holds its rows. */
function tablesIn(file) {
    return file.nodes.flatMap((node) => {
        if (node.kind === 'loop') {
            const header = node.parts.findLast((part) => part.kind !== 'block' && part.kind !== 'statement');
            const table = /Spec|Clause/.test(header?.type ?? '') ? header?.parts.at(-1) : header;
            return table ? [[node, table]] : [];
        }
        if (node.kind !== 'call' && node.kind !== 'decorator')
            return [];
        const links = (0,expressions/* chainOf */.dR)(node);
        const { name = '', args = [] } = links.at(-1) ?? {};
        if (!file.language.table?.test(`${file.resolve(links.slice(-3, -1))}.${name}()`))
            return [];
        const tables = name === 'forEach' ? (node.parts[0]?.parts.slice(0, 1) ?? []) : args;
        return tables
            .filter((table, index) => (0,expressions/* keywordOf */.XL)(table) !== 'ids' && (name !== 'parametrize' || index > 0))
            .map((table) => [node, table]);
    });
}
function rowsOf(table) {
    if (table.type === 'TemplateString')
        return new Set(table.text.trim().split(/\s*\n\s*/)).size;
    const list = table.kind === 'list'
        ? table
        : /^(TypedLiteral|ElementValuePair)$/.test(table.type)
            ? table.child('list')
            : undefined;
    return new Set(list?.parts.map(({ code }) => code)).size;
}


/***/ }),

/***/ 1536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sC: () => (/* binding */ SourceFile),
  eX: () => (/* binding */ languageOf),
  b6: () => (/* binding */ textOf)
});

// EXTERNAL MODULE: ./lib/proof/syntax/collections.js
var collections = __webpack_require__(7097);
// EXTERNAL MODULE: ./lib/proof/syntax/expressions.js
var expressions = __webpack_require__(2775);
// EXTERNAL MODULE: ./node_modules/@lezer/go/dist/index.js
var dist = __webpack_require__(2851);
;// CONCATENATED MODULE: ./lib/proof/syntax/languages/go.js


/** go test, with or without testify. Subtests count as part of their parent. */
const go = {
    files: /\.go$/i,
    parse: (text) => dist/* parser */.K.parse(text),
    kinds: {
        arguments: 'Arguments',
        assignment: 'Assignment VarSpec ConstSpec IncDecStatement',
        binary: 'BinaryExp',
        block: 'Block',
        branch: 'IfStatement SwitchStatement TypeSwitchStatement SelectStatement',
        call: 'CallExpr',
        function: 'FunctionDecl MethodDecl FunctionLiteral',
        import: 'ImportDecl',
        jump: 'GotoStatement',
        list: 'LiteralValue',
        literal: 'Number Bool Nil Rune',
        loop: 'ForStatement',
        member: 'SelectorExpr IndexExpr',
        name: 'VariableName DefName FieldName',
        parameters: 'Parameters',
        return: 'ReturnStatement',
        statement: 'ExprStatement',
        string: 'String',
        unary: 'UnaryExp',
        wrapper: 'ParenthesizedExpr',
    },
    refine: (node) => (node.type === 'VarDecl' && node.has(':=') ? 'assignment' : undefined),
    importsOf,
    declarationOf,
    disable: (statement) => `if (false) { ${statement} }`,
    assertion: /^((assert|require|is|qt)\.(?!New\()\w+|assert\w*|(s|suite)\.((Require|Assert)\(\)\.\w+|Equal|NoError|True|False|Nil|Len|Contains))\(\)$|^Expect\(\)\./,
    failure: /^(t|b|tb|tt|<context>)\.(Error|Fatal|Fail)(f|Now)?\(\)$|^panic\(\)$/,
    hook: /^(init|TestMain|_|(Setup|TearDown)\w+)$/,
    builtin: /^(len|cap|make|new|append|min|max|string|u?int\d*|float\d+|fmt|strings|math|reflect|errors|bytes|slices|cmp|t)$/,
    marks: {
        skip: /\.Skip(f|Now)\(\)$|^(t|b|tb|<context>|\w+\.T\(\))\.Skip\(\)$/,
        exit: /^(os\.Exit|syscall\.Exit|runtime\.Goexit)\(/,
        redefinition: /^t=$/,
    },
    sniffing: /\btesting\.Testing\(|flag\.Lookup\("test\./g,
};
function importsOf(node) {
    return node
        .walk()
        .filter(({ type }) => type === 'ImportSpec')
        .map((spec) => {
        const module = (0,expressions/* stringOf */.Je)(spec.child('string'))?.split('/').at(-1) ?? '';
        const name = spec.child('name')?.text ?? module;
        return { name: name === '_' ? '' : name, module };
    });
}
function declarationOf(node) {
    const name = node.kind === 'function' && node.parent?.kind === 'block' ? (0,expressions/* nameOf */.Vb)(node) : undefined;
    const isTest = name !== undefined && /^(Test(?!Main$)|Fuzz|Example)(?![a-z])/.test(name);
    return isTest ? { kind: 'test', name, body: node } : undefined;
}

// EXTERNAL MODULE: ./node_modules/@lezer/java/dist/index.js
var java_dist = __webpack_require__(9149);
;// CONCATENATED MODULE: ./lib/proof/syntax/languages/java.js


/** JUnit and TestNG, with AssertJ, Hamcrest and Mockito. */
const java = {
    files: /\.java$/i,
    parse: (text) => java_dist/* parser */.K.parse(text),
    kinds: {
        arguments: 'ArgumentList AnnotationArgumentList',
        assert: 'AssertStatement',
        assignment: 'VariableDeclarator AssignmentExpression',
        binary: 'BinaryExpression',
        block: 'Block ClassBody',
        branch: 'IfStatement TernaryExpression SwitchStatement',
        call: 'MethodInvocation ObjectCreationExpression',
        class: 'ClassDeclaration',
        decorator: 'Annotation MarkerAnnotation',
        function: 'MethodDeclaration LambdaExpression',
        import: 'ImportDeclaration',
        jump: 'BreakStatement ContinueStatement',
        list: 'ElementValueArrayInitializer ArrayInitializer',
        literal: 'IntegerLiteral FloatingPointLiteral BooleanLiteral CharacterLiteral null',
        loop: 'ForStatement EnhancedForStatement WhileStatement DoStatement',
        member: 'FieldAccess ArrayAccess ScopedIdentifier MethodName',
        name: 'Identifier Definition TypeName this',
        parameters: 'FormalParameters',
        return: 'ReturnStatement',
        statement: 'ExpressionStatement',
        string: 'StringLiteral TextBlock',
        throw: 'ThrowStatement',
        try: 'TryStatement TryWithResourcesStatement',
        unary: 'UnaryExpression',
        wrapper: 'ParenthesizedExpression',
    },
    importsOf: java_importsOf,
    declarationOf: java_declarationOf,
    disable: (statement) => `if (false) { ${statement} }`,
    assertion: /(^|\.)(assert|verify)\w*\(\)/,
    failure: /(^|\.)fail\(\)$/,
    table: /(Value|Csv)Source\(\)$/,
    mock: /(^|\.)(mock|spy|mockStatic|mockConstruction)\(\)$/,
    hook: /^@(Before|After|Rule|ClassRule|RegisterExtension)|^(setUp|tearDown)$/,
    builtin: /^(Math|String|Integer|Long|Double|Boolean|Objects|Arrays|List|Map|Set|Optional|(Runtime)?Exception|Throwable|Mockito|mock)$/,
    marks: {
        skip: /^@([\w.]+\.)?(Disabled|Ignore|Enabled)|(^|\.)(assum(e|ing)[A-Z]\w*|abort)\(|^@Test\(.*enabled=false/,
        expected_panic: /^@Test\(.*expected/,
        retry: /^@(Retry\w*|RepeatedIfExceptionsTest|Flaky\w*)|^@Test\(.*retryAnalyzer/,
        exit: /^(System\.exit|Runtime\.getRuntime\(\)\.(exit|halt))\(/,
        redefinition: /^(assert(Equals|True|False|That|Throws|Null|NotNull|Same|ArrayEquals)|Assert(ions)?|handleTestExecutionException|interceptTestMethod)=$/,
    },
    sniffing: /\borg\.(junit|testng)\b|surefire\.|org\.gradle\.test/g,
};
/** A class is known by its simple name, so only the binding matters. */
function java_importsOf(node) {
    const name = /\w+$/.exec(node.code)?.[0];
    return [
        name === undefined ? { name: '', module: node.code } : { name, module: '', member: name },
    ];
}
function java_declarationOf(node) {
    if (node.kind !== 'class' && node.type !== 'MethodDeclaration')
        return undefined;
    const name = (0,expressions/* nameOf */.Vb)(node) ?? '';
    if (node.kind === 'class')
        return { kind: 'group', name, body: node };
    const isTest = (0,expressions/* decoratorsOf */.eV)(node).some(({ code }) => /^@[\w.]*Test(Factory|Template)?\b/.test(code));
    // JUnit 5 passes over these in silence.
    const isHidden = node.children.some((child) => child.has('private') || child.has('static'));
    return isTest && !isHidden ? { kind: 'test', name, body: node } : undefined;
}

// EXTERNAL MODULE: ./node_modules/@lezer/javascript/dist/index.js
var javascript_dist = __webpack_require__(7096);
;// CONCATENATED MODULE: ./lib/proof/syntax/languages/javascript.js


const TEST = String.raw `([xf]?(it|test)|specify|t\.test)`;
const GROUP = String.raw `([xf]?describe|x?context|suite|test\.describe)`;
const EITHER = String.raw `^(${TEST}|${GROUP})(\.\w*(\(\))?)*?`;
const MODIFIERS = String.raw `(\.(each|for|only|skip|todo|concurrent|sequential|serial|failing|fails|skipIf|runIf|)(\(\))?)*`;
const IS_TEST = new RegExp(`^${TEST}${MODIFIERS}(\\(\\))?$`);
const IS_GROUP = new RegExp(`^${GROUP}${MODIFIERS}(\\(\\))?$`);
/** Jest, Vitest, Mocha, node:test and those that look like them. */
const javascript = {
    files: /\.[cm]?[jt]sx?$/i,
    parse: (text, path) => javascript_dist/* parser */.K
        .configure({
        dialect: /\.[cm]?ts$/i.test(path) ? 'ts' : /\.tsx$/i.test(path) ? 'ts jsx' : 'jsx',
    })
        .parse(text),
    kinds: {
        arguments: 'ArgList',
        assignment: 'VariableDeclaration AssignmentExpression',
        binary: 'BinaryExpression',
        block: 'Block ClassBody',
        branch: 'IfStatement ConditionalExpression SwitchStatement',
        call: 'CallExpression NewExpression TaggedTemplateExpression',
        class: 'ClassDeclaration ClassExpression',
        function: 'FunctionDeclaration FunctionExpression ArrowFunction MethodDeclaration',
        import: 'ImportDeclaration',
        jump: 'BreakStatement ContinueStatement',
        list: 'ArrayExpression',
        literal: 'Number BooleanLiteral null',
        loop: 'ForStatement WhileStatement DoStatement',
        member: 'MemberExpression',
        name: 'VariableName VariableDefinition PropertyName PropertyDefinition this',
        parameters: 'ParamList',
        return: 'ReturnStatement',
        statement: 'ExpressionStatement',
        string: 'String TemplateString RegExp',
        throw: 'ThrowStatement',
        try: 'TryStatement',
        unary: 'UnaryExpression',
        wrapper: 'ParenthesizedExpression AwaitExpression',
    },
    refine,
    importsOf: javascript_importsOf,
    declarationOf: javascript_declarationOf,
    disable: (statement) => `if (false) { ${statement} }`,
    assertion: /^(expect(\.soft|\.poll)?\(\)\.(.*\(\)|(.*\.)?to\..*)$|expect\.(assertions|hasAssertions)\(|(t\.)?assert\w*(\.\w+)*\(\)$|expect[A-Z]\w*\(\)|t\.(is|not|true|false|truthy|falsy|ok|notOk|equal|same|like|match|regex|snapshot|(not)?([dD]eep|strict)Equal|(not)?[tT]hrows(Async)?)\()|\.should\.|\)\.expect\(\)/,
    failure: /^((assert|expect|t|done)\.)?(fail|unreachable)\(\)$/,
    table: /\.(each|for|forEach)\(\)/,
    mock: /^(jest|vi|(\w+\.)?mock|sinon|td)\.(mock|doMock|setMock|unstable_mockModule|spyOn|replaceProperty|method|getter|module|stub|replace|stubGlobal)\(|^(Object|Reflect)\.(defineProperty|assign|set)\(/,
    hook: /^(before|after)(Each|All)?$/,
    builtin: /^(undefined|NaN|Infinity|Math|JSON|Object|Array|String|Number|Boolean|BigInt|Symbol|Date|RegExp|Map|Set|Promise|Buffer|\w*Error|parse(Int|Float)|isNaN|structuredClone|expect|assert|jest|vi)$/,
    marks: {
        skip: new RegExp(String.raw `${EITHER}\.(skip|todo|skipIf|runIf|fixme|\[\])(?!\w)|^(x(it|test|describe|context)\b|pending\(|(this|<context>)\.(skip|todo)\(|(skip|todo):)`),
        focus: new RegExp(String.raw `${EITHER}\.only\b|^(fit\(|fdescribe\b|only:)`),
        expected_failure: new RegExp(String.raw `${EITHER}\.(failing|fails|fail)\b|^(fails|expectFailure):`),
        retry: /^((jest\.retryTimes|this\.retries)\(|retry:|retries:)/,
        exit: /^process\.(exit\(\)<(?![1-9])|reallyExit|abort)/,
        redefinition: /^((global|globalThis|window)\.)?(expect|assert|chai|it|test|describe)(\.[\w.]+)?=$|^expect\.(addEqualityTesters|setState)\(|^(to(Be|Equal|StrictEqual|Throw|Match|MatchObject|Contain|BeCloseTo|HaveLength)|asymmetricMatch)=$|\btask\.(result\.(state|errors)|fails)=$|^this\.(currentTest|test)\.[\w.]+=$|^(Object\.is|JSON\.stringify)=$|^process\.(on|once)\(\)<(uncaughtException|unhandledRejection|exit)>/,
    },
    sniffing: /JEST_WORKER_ID|\bVITEST(_\w+)?\b|NODE_TEST_CONTEXT|npm_lifecycle_(event|script)|import\.meta\.vitest|\bmodule\.parent(\??\.|\[)|__vitest\w*|jest-matchers-object|\b(NODE_ENV|MODE)("\])?[!=]==?"test|"test"[!=]==?[\w.]*NODE_ENV|typeof (jest|vi|expect|describe|it|test|beforeEach)\b(?![.[])|\b(global|globalThis|window)(\??\.|\[")(jest|vi|expect|describe|it|test)\b|"(jest|expect|describe|it|test)"in global|\bexpect\.(extend|addEqualityTesters)\(|\basymmetricMatch\b|\bObject\.is=(?!=)|(\bassert|require\("(node:)?assert(\/strict)?"\))\.\w+=(?!=)|(from|require\()"(vitest|@jest\/globals|node:test)"/g,
};
function refine(node) {
    if (node.type === 'Property' && node.child('parameters'))
        return 'function';
    if (node.type === 'BinaryExpression' && (node.has('as') || node.has('satisfies')))
        return 'wrapper';
    if (node.type === 'PostfixExpression')
        return node.has('!') ? 'wrapper' : 'assignment';
    if (node.type === 'UnaryExpression' && node.has('delete'))
        return 'assignment';
    if (node.type === 'VariableDeclaration' && javascript_importsOf(node))
        return 'import';
    return undefined;
}
/** What these export goes by its bare name, as their globals do. */
const RUNNER_MODULE = /^(vitest|@jest\/globals|node:test|bun:test|mocha|chai|expect|ava|tape?|@playwright\/test)$/;
function javascript_importsOf(node) {
    const module = node.type === 'ImportDeclaration' ? (0,expressions/* stringOf */.Je)(node.child('string')) : requiredBy(node);
    if (module === undefined)
        return undefined;
    const target = node.type === 'ImportDeclaration' ? node : node.parts[0];
    const names = target?.walk().filter(({ type }) => type === 'VariableDefinition') ?? [];
    if (names.length === 0)
        return [{ name: '', module }];
    return names.map((bound) => {
        const siblings = bound.parent?.children ?? [];
        const index = siblings.indexOf(bound);
        const isRenamed = /^(as|:)$/.test(siblings[index - 1]?.text ?? '');
        const member = bound.parent === node ? undefined : (isRenamed ? siblings[index - 2] : bound)?.text;
        const name = bound.text;
        if (RUNNER_MODULE.test(module))
            return { name, module: '', member: member ?? name };
        if (!/^(node:)?assert(\/strict)?$/.test(module))
            return { name, module, member };
        return { name, module: 'assert', member: member === 'strict' ? undefined : member };
    });
}
function requiredBy(declaration) {
    const value = declaration.has(',') ? undefined : declaration.parts.at(-1);
    if (!value)
        return undefined;
    if ((0,expressions/* unwrapped */.DE)(value).type === 'DynamicImport')
        return (0,expressions/* stringOf */.Je)((0,expressions/* unwrapped */.DE)(value).parts[0]);
    const [first, ...rest] = (0,expressions/* chainOf */.dR)(value);
    const isPlain = first?.name === 'require' && rest.every(({ args }) => !args);
    return isPlain ? (0,expressions/* stringOf */.Je)(first.args?.[0]) : undefined;
}
function javascript_declarationOf(node, path) {
    if (node.kind !== 'call')
        return undefined;
    const [title, ...rest] = node.child('arguments')?.parts ?? [];
    const body = rest.findLast(({ kind }) => kind === 'function') ?? rest[0];
    if (!title || !body)
        return undefined;
    const spelled = path(node);
    const kind = IS_GROUP.test(spelled) ? 'group' : IS_TEST.test(spelled) ? 'test' : undefined;
    return kind && { kind, name: (0,expressions/* stringOf */.Je)(title) ?? title.code, body };
}

// EXTERNAL MODULE: ./node_modules/@lezer/python/dist/index.js
var python_dist = __webpack_require__(7335);
;// CONCATENATED MODULE: ./lib/proof/syntax/languages/python-spelling.js
/**
 * The Python grammar lacks some common forms, and can misplace all the code after one of them.
 * It is given forms of the same length that it knows. Nodes still take their text from the file.
 */
function respelled(text) {
    return withoutBracketsAfterWith(text)
        .replace(/\byield(?=[ \t]*([#;:)]|$))/gm, 'False')
        .replace(/(?<![\w.])\d+\.(?![\w.])/g, (float) => float.replace('.', '0'))
        .replace(/\bas(?=[ \t]*[([]|[ \t]+\w+[.[])/g, ', ')
        .replace(/^[ \t]*case .*/gm, (line) => line.replace(/\b\(\)/g, '  '));
}
const STRING = String.raw `(?<quote>"""|''')(?:\\[^]|[^\\])*?\k<quote>|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'`;
const TOKEN = new RegExp(String.raw `${STRING}|#.*|\w+|\S|\n`, 'g');
/** Puts `with (a as b, c):` on one line and blanks its brackets. */
function withoutBracketsAfterWith(text) {
    const open = [];
    let followsWith = false;
    return text.replace(TOKEN, (token) => {
        const blank = ' '.repeat(token.length);
        if (/^[#\n]/.test(token))
            return open.at(-1) === 'blanked' ? blank : token;
        if (token === '(' && followsWith) {
            open.push('blanked');
            return blank;
        }
        followsWith = token === 'with';
        if (/^[([{]$/.test(token))
            open.push('kept');
        return /^[)\]}]$/.test(token) && open.pop() === 'blanked' ? blank : token;
    });
}

;// CONCATENATED MODULE: ./lib/proof/syntax/languages/python.js



/** pytest and unittest. */
const python = {
    files: /\.py$/i,
    parse: (text) => python_dist/* parser */.K.parse(respelled(text)),
    kinds: {
        arguments: 'ArgList',
        assert: 'AssertStatement',
        assignment: 'AssignStatement UpdateStatement DeleteStatement NamedExpression',
        binary: 'BinaryExpression',
        block: 'Body',
        branch: 'IfStatement ConditionalExpression MatchStatement',
        call: 'CallExpression',
        class: 'ClassDefinition',
        decorator: 'Decorator',
        function: 'FunctionDefinition LambdaExpression',
        import: 'ImportStatement',
        jump: 'BreakStatement ContinueStatement',
        list: 'ArrayExpression TupleExpression SetExpression',
        literal: 'Number Boolean None Ellipsis',
        loop: 'ForStatement WhileStatement',
        member: 'MemberExpression',
        name: 'VariableName PropertyName',
        parameters: 'ParamList',
        return: 'ReturnStatement YieldStatement',
        statement: 'ExpressionStatement',
        string: 'String FormatString',
        throw: 'RaiseStatement',
        try: 'TryStatement',
        unary: 'UnaryExpression',
        with: 'WithStatement',
        wrapper: 'ParenthesizedExpression AwaitExpression',
    },
    refine: python_refine,
    importsOf: python_importsOf,
    declarationOf: python_declarationOf,
    disable: (statement) => (statement.endsWith('\n') ? 'pass\n' : 'pass'),
    redeclares: true,
    assertion: /(^|\.)_?assert\w*\(\)|^pytest\.(raises|warns|deprecated_call)\(\)|\.(fnmatch|re_match)_lines\(/,
    failure: /^(pytest|self)\.fail\(\)$/,
    table: /(parametrize|parameterized\.expand|\.fixture)\(\)$/,
    mock: /(^|\.)(patch(\.object|\.multiple|\.dict)?|setattr|setitem)\(\)|^sys\.modules\.(update|setdefault)\(/,
    hook: /^((async)?(set_?up|tear_?down)\w*|pytest\w+|load_tests|run|__\w+__)$|autouse/i,
    builtin: /^(abs|all|any|bool|bytes|callable|dict|float|frozenset|getattr|hasattr|int|isinstance|len|list|max|min|object|range|repr|reversed|round|set|sorted|str|sum|tuple|type|zip|(Base)?Exception|(Value|Type|Key|Index|Lookup|Runtime|Attribute|Assertion|OS|Arithmetic|ZeroDivision)Error|math|re|json|copy|operator|decimal|datetime|types|pytest|unittest|mock|mocker)$/,
    marks: {
        skip: /^(pytest\.(mark\.)?(skip|skipif|importorskip)|unittest\.(case\.)?(skip\w*|SkipTest)|self\.skipTest)\b|(^|\.)(__test__|__unittest_skip__)=$|\.add_marker\(|^getattr\(\)<pytest/,
        expected_failure: /^(pytest\.(mark\.)?xfail|unittest\.expectedFailure)\b/,
        retry: /^(pytest\.mark\.(flaky|repeat)|flaky|tenacity|retry|retrying|backoff)\b/,
        exit: /^(os\.(_exit|abort|exec\w+)|pytest\.exit|atexit\.register)\(|^(sys\.exit|exit|quit|SystemExit)\(\)<0?>/,
        redefinition: /(^|\.)(assert(Equal|True|False|In|Is|Raises|AlmostEqual|ListEqual|DictEqual)|_baseAssertEqual|_getAssertEqualityFunc|failureException|_callTestMethod|runtest)=$|^(_?pytest|unittest|builtins)(\.[\w.]+)?=$|^request\.node\.[\w.]+=$|\.addTypeEqualityFunc\(|\.pluginmanager\b/,
    },
    sniffing: /PYTEST_[A-Z_]+|_called_from_test|\b(import|from) _?pytest\b|\bunittest\.TestCase\b|\bTestCase\.\w+=(?!=)|\bmock(\.| import[\w, (]*)ANY\b|"__eq__":lambda|"(_?pytest|unittest)"(not )?in sys\.modules/g,
};
function python_refine({ type, text }) {
    return type === 'ExpressionStatement' && text === 'yield' ? 'return' : undefined;
}
function python_importsOf(node) {
    const [, from, list = ''] = /^(?:from ?(\S*?) ?)?\bimport\b(.*)$/.exec(node.code) ?? [];
    return list
        .replace(/[()]/g, '')
        .split(',')
        .map((entry) => {
        const [original = '', alias] = entry.trim().split(' as ');
        if (original === '*')
            return { name: '', module: from ?? '' };
        if (from !== undefined)
            return { name: alias ?? original, module: from, member: original };
        const [top = ''] = original.split('.');
        return alias ? { name: alias, module: original } : { name: top, module: top };
    });
}
function python_declarationOf(node, path) {
    if (node.kind !== 'class' && node.type !== 'FunctionDefinition')
        return undefined;
    if (node.ancestors.some(({ type }) => type === 'FunctionDefinition'))
        return undefined;
    const name = (0,expressions/* nameOf */.Vb)(node) ?? '';
    if (node.kind === 'class')
        return { kind: 'group', name, body: node };
    const isFixture = node.parent?.children.some(({ kind, code }) => kind === 'decorator' && /\bfixture\b/.test(code));
    return name.startsWith('test') && !isFixture && !isNeverEntered(node, path)
        ? { kind: 'test', name, body: node }
        : undefined;
}
/** unittest calls a generator or a coroutine, runs none of its body, and reports a pass. */
function isNeverEntered(test, path) {
    if ((0,expressions/* decoratorsOf */.eV)(test).some((decorator) => !/^(pytest|unittest|mock)\./.test(path(decorator))))
        return false;
    const bases = test.ancestors.find(({ kind }) => kind === 'class')?.child('arguments')?.parts;
    return test.has('async')
        ? (bases?.some((base) => path(base) === 'unittest.TestCase') ?? false)
        : (0,expressions/* ownNodesOf */.dk)(test).some(({ children, text }) => children.length === 0 && text === 'yield');
}

// EXTERNAL MODULE: ./node_modules/@lezer/rust/dist/index.js
var rust_dist = __webpack_require__(8691);
;// CONCATENATED MODULE: ./lib/proof/syntax/languages/rust.js


const TEST_ATTRIBUTE = /^(\w+::)*(test|rstest|test_case)\b/;
/** cargo test and nextest. */
const rust = {
    files: /\.rs$/i,
    parse: (text) => rust_dist/* parser */.K.parse(withMacrosAsCalls(text)),
    kinds: {
        arguments: 'ArgList',
        assignment: 'LetDeclaration AssignmentExpression ConstItem StaticItem',
        binary: 'BinaryExpression',
        block: 'Block DeclarationList',
        branch: 'IfExpression MatchExpression',
        call: 'CallExpression',
        class: 'ModItem',
        decorator: 'MetaItem',
        function: 'FunctionItem ClosureExpression MacroDefinition',
        import: 'UseDeclaration',
        jump: 'BreakExpression ContinueExpression',
        list: 'ArrayExpression TupleExpression',
        literal: 'Integer Float Boolean Char',
        loop: 'ForExpression WhileExpression LoopExpression',
        member: 'FieldExpression ScopedIdentifier IndexExpression',
        name: 'Identifier BoundIdentifier FieldIdentifier ScopeIdentifier self',
        parameters: 'ParamList',
        return: 'ReturnExpression',
        statement: 'ExpressionStatement',
        string: 'String RawString',
        unary: 'UnaryExpression',
        wrapper: 'ParenthesizedExpression AwaitExpression ReferenceExpression TryExpression',
    },
    importsOf: rust_importsOf,
    declarationOf: rust_declarationOf,
    disable: (statement) => `if (false) { ${statement} }`,
    isInlineTest: (node) => node.type === 'AttributeItem' &&
        (0,expressions/* decoratorsOf */.eV)(node.parts.at(-1) ?? node).some(({ code }) => TEST_ATTRIBUTE.test(code) || /^cfg\((all\()?test\b/.test(code)),
    assertion: /(^|\.)(debug_|prop_)?assert\w*\(\)$/,
    failure: /^(panic|unreachable)\(\)$/,
    hook: /^ctor\b/,
    builtin: /^(Some|None|Ok|Err|String|Vec|Box|std|vec|format|matches|[iuf](8|16|32|64|size))$/,
    marks: {
        skip: /^@(ignore|cfg_attr|cfg(?!\(test\)))/,
        expected_panic: /^@should_panic/,
        exit: /(^|\.)process\.(exit|abort)\(/,
        redefinition: /^assert(_eq|_ne)?=$/,
    },
    sniffing: /\bcfg!\((not\()?test\b|\bcfg(_attr)?\(not\(test\b|NEXTEST\w*|macro_rules!assert(_eq|_ne)?\b/g,
};
/** The grammar reads a macro's arguments as bare tokens. No offset moves. */
function withMacrosAsCalls(text) {
    return text
        .replace(/\b(\w*assert\w*|panic|unreachable)!(?=\s*\()/g, '$1 ')
        .replace(/\bvec!(?=\[)/g, '    ')
        .replaceAll('#![', '#[ ');
}
function rust_importsOf(node) {
    const [module = ''] = node.code.replace(/^(pub\S* ?)?use ?/, '').split('::');
    const names = node.walk().filter(({ type }) => type === 'BoundIdentifier');
    if (names.length === 0)
        return [{ name: '', module: node.code }];
    return names.map(({ text, parent }) => ({
        name: text,
        module: parent?.type === 'ScopedIdentifier' ? parent.code.split('::').slice(0, -1).join('.') : module,
        member: text,
    }));
}
function rust_declarationOf(node) {
    if (node.kind !== 'class' && node.kind !== 'function')
        return undefined;
    const name = (0,expressions/* nameOf */.Vb)(node) ?? '';
    if (node.kind === 'class')
        return { kind: 'group', name, body: node };
    const isTest = (0,expressions/* decoratorsOf */.eV)(node).some(({ code }) => TEST_ATTRIBUTE.test(code));
    return isTest ? { kind: 'test', name, body: node } : undefined;
}

// EXTERNAL MODULE: ./lib/proof/syntax/limits.js
var limits = __webpack_require__(3398);
;// CONCATENATED MODULE: ./lib/proof/syntax/tree.js

const PUNCTUATION = /^([^A-Z]|$|(\w*Op|Equals|Arrow|At|Spread|Star|Interpolation(Start|End))$)/;
/** A syntax node without comments or layout. */
class Node {
    type;
    from;
    to;
    source;
    parent;
    kind;
    children = [];
    /** The children that are neither punctuation nor keywords. */
    parts = [];
    spelled;
    constructor(type, from, to, source, parent) {
        this.type = type;
        this.from = from;
        this.to = to;
        this.source = source;
        this.parent = parent;
    }
    get text() {
        return this.source.slice(this.from, this.to);
    }
    /** The same for any two spellings that differ in comments, layout or quotes alone. */
    get code() {
        return (this.spelled ??= this.codeWithout(() => false));
    }
    add(child) {
        this.children.push(child);
        if (child.kind ?? !PUNCTUATION.test(child.type))
            this.parts.push(child);
    }
    /** Nearest first. */
    get ancestors() {
        const found = [];
        for (let node = this.parent; node; node = node.parent)
            found.push(node);
        return found;
    }
    /** Itself and all below it, in source order, except below the nodes that `enters` turns down. */
    walk(enters = () => true) {
        const found = [];
        const pending = [this];
        for (let node = pending.pop(); node; node = pending.pop()) {
            found.push(node);
            if (node !== this && !enters(node))
                continue;
            for (const child of node.children.toReversed())
                pending.push(child);
        }
        return found;
    }
    child(kind) {
        return this.children.find((child) => child.kind === kind);
    }
    has(token) {
        return this.children.some((child) => child.children.length === 0 && child.text === token);
    }
    contains(other) {
        return this.from <= other.from && other.to <= this.to;
    }
    codeWithout(omits) {
        const tokens = this.tokens(omits);
        return tokens
            .filter((token, index) => token !== ',' || !/^[)\]}]$/.test(tokens[index + 1] ?? ''))
            .map((token, index, kept) => /^\w/.test(token) && /\w/.test(kept[index - 1]?.at(-1) ?? '') ? ` ${token}` : token)
            .join('');
    }
    tokens(omits, found = []) {
        if (omits(this))
            return found;
        // Where indentation makes the block, its end must show all the same.
        const isIndented = this.kind === 'block' && this.children[0]?.text === ':';
        if (this.kind === 'string')
            found.push(this.text.replace(/^(\w*)'([^]*)'$/, '$1"$2"'));
        else if (this.children.length === 0 && this.parent && this.text !== ';')
            found.push(this.text);
        else
            for (const child of this.children)
                child.tokens(omits, found);
        if (isIndented)
            found.push('}');
        return found;
    }
}
/** Nothing for code past the limits. */
function parseTree(text, path, language) {
    const parsed = language.parse(text, path);
    if (nestingOf(parsed) > limits/* LIMITS */.b.nesting)
        return undefined;
    const kinds = new Map(Object.entries(language.kinds).flatMap(([kind, types]) => types.split(' ').map((type) => [type, kind])));
    const comments = [];
    function convert(syntax, parent) {
        const node = new Node(syntax.name, syntax.from, syntax.to, text, parent);
        let end = syntax.from;
        // A grammar leaves some tokens out of its tree.
        const addGap = (to) => {
            const gap = text.slice(end, to);
            const token = gap.trim();
            if (token === '' || token === '\\')
                return;
            const from = end + gap.indexOf(token);
            node.add(new Node('', from, from + token.length, text, node));
        };
        for (let child = syntax.firstChild; child; child = child.nextSibling) {
            addGap(child.from);
            const converted = convert(child, node);
            if (isComment(converted))
                comments.push(converted);
            else if (child.to > child.from)
                node.add(converted);
            end = Math.max(end, child.to);
        }
        if (syntax.firstChild)
            addGap(syntax.to);
        node.kind = parent ? (language.refine?.(node) ?? kinds.get(node.type)) : 'block';
        return node;
    }
    const root = convert(parsed.topNode);
    const isLong = ({ kind, parts }) => kind === 'block' && parts.length > limits/* LIMITS */.b.statements;
    return root.walk().some(isLong) ? undefined : { root, comments };
}
function nestingOf(syntax) {
    let [depth, deepest] = [0, 0];
    syntax.iterate({
        enter: () => {
            deepest = Math.max(deepest, ++depth);
        },
        leave: () => {
            depth--;
        },
    });
    return deepest;
}
/** A docstring counts as one. */
function isComment({ type, children, text }) {
    if (type.endsWith('Comment'))
        return true;
    return type === 'ExpressionStatement' && children.length === 1 && /^r?("""|''')/.test(text);
}

;// CONCATENATED MODULE: ./lib/proof/syntax/source-file.js









const LANGUAGES = [javascript, python, go, rust, java];
function languageOf(path) {
    return LANGUAGES.find(({ files }) => files.test(path));
}
/** A file's text, whatever editor saved it. */
function textOf(content) {
    return new TextDecoder().decode(content).replaceAll('\r\n', '\n');
}
/** A parsed file, with what its names stand for. */
class SourceFile {
    path;
    text;
    language;
    root;
    comments;
    nodes;
    imports;
    declarations = new Map();
    /** Named functions and classes. */
    definitions = new Map();
    writes;
    namesakes;
    owners = new Map();
    constructor(path, text, language, tree) {
        this.path = path;
        this.text = text;
        this.language = language;
        ({ root: this.root, comments: this.comments } = tree);
        this.nodes = this.root.walk();
        this.imports = this.ofKind('import').flatMap((node) => language.importsOf(node) ?? []);
        this.writes = this.ofKind('assignment').flatMap(writesOf);
        for (const node of this.nodes) {
            const declaration = language.declarationOf(node, this.pathOf);
            if (declaration)
                this.declarations.set(node, declaration);
            const name = node.kind === 'function' || node.kind === 'class' ? (0,expressions/* nameOf */.Vb)(node) : undefined;
            if (name)
                this.definitions.set(node, name);
        }
        this.namesakes = (0,collections/* groupedBy */.m)(this.definitions.keys(), (node) => this.definitions.get(node));
    }
    /** Nothing for a language that has no table, or a file past the limits. */
    static of({ path, content }) {
        const language = languageOf(path);
        if (!language || content.length > limits/* LIMITS */.b.kibibytes * 1024)
            return undefined;
        const known = parsed.get(content);
        if (known?.path === path)
            return known.file;
        const text = textOf(content);
        const tree = parseTree(text, path, language);
        const file = tree && new SourceFile(path, text, language, tree);
        parsed.set(content, { path, file });
        return file;
    }
    definitionsOf(name) {
        return this.namesakes.get(name) ?? [];
    }
    ofKind(kind) {
        return this.nodes.filter((node) => node.kind === kind);
    }
    importOf(name) {
        return name ? this.imports.findLast((entry) => entry.name === name) : undefined;
    }
    /** A chain as its library spells it, whatever name it was imported under. */
    pathOf = (node) => this.resolve((0,expressions/* chainOf */.dR)(node));
    resolve([first, ...rest]) {
        if (!first)
            return '';
        const { module, member } = this.importOf(first.name) ?? { module: first.name };
        // A path to a file of the project says nothing of what the name means.
        const prefix = /[/]|^\./.test(module) ? '' : module;
        const name = [prefix, member].filter(Boolean).join('.') || first.name;
        return (0,expressions/* spell */.lO)([{ ...first, name }, ...rest]);
    }
    /** The test or named function whose code this is. */
    ownerOf(node) {
        if (this.owners.has(node))
            return this.owners.get(node);
        const { ancestors } = node;
        const owner = ancestors.find((outer) => this.declarations.get(outer)?.kind === 'test') ??
            ancestors.findLast((outer) => outer.kind === 'function' && this.definitions.has(outer));
        this.owners.set(node, owner);
        return owner;
    }
    lineOf(node) {
        return this.text.slice(0, node.from).split('\n').length;
    }
}
/** Several rules read each version of a file. */
const parsed = new WeakMap();
function writesOf(node) {
    const { children } = node;
    const parts = new Set(node.parts.filter(({ type }) => !/Type/.test(type) || type === 'TypedLiteral'));
    const isSign = (child) => !parts.has(child) && /^\W*=$/.test(child.text);
    const sign = children.findIndex(isSign);
    const isTarget = (index) => node.type === 'VariableDeclaration'
        ? children[index - 1]?.text !== '='
        : sign < 0 || index < sign;
    // From the right, so that each target meets the value after the nearest sign.
    const assigned = [];
    let next;
    let value;
    for (const [index, child] of [...children.entries()].reverse()) {
        if (isSign(child))
            value = next;
        if (!parts.has(child))
            continue;
        next = child;
        // `let total;` declares, and writes nothing.
        if (isTarget(index) && (value ?? !/Declarat|Spec/.test(node.type)))
            assigned.push([child, value]);
    }
    return assigned
        .reverse()
        .flatMap(([child, value]) => targetsIn(child).map((target) => ({ node, target, value })));
}
function targetsIn(left) {
    const isPattern = (0,expressions/* chainOf */.dR)(left)[0]?.value === left;
    return isPattern ? (0,expressions/* namesIn */.wX)(left).map((name) => [{ name }]) : [(0,expressions/* chainOf */.dR)(left)];
}


/***/ }),

/***/ 1641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ putStatusComment),
/* harmony export */   X_: () => (/* binding */ postNote),
/* harmony export */   Xt: () => (/* binding */ findStatusComment),
/* harmony export */   ZA: () => (/* binding */ findOurs),
/* harmony export */   rk: () => (/* binding */ readStatus)
/* harmony export */ });
/* harmony import */ var _github_accounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2667);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8325);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(852);



/**
 * What the last run left in its comment. A job that only proposes has another token than the one
 * that wrote it, so a bot's comment is believed, and failing that one from someone who can write.
 */
async function readStatus(github, number) {
    const marked = (await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .listComments */ .fg)(github, number))
        .filter(({ body }) => _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .statusMarker */ .Bs.marks(body))
        .sort((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt));
    const [believed = marked.find(({ author }) => author.bot)] = await (0,_github_accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .writtenByUs */ .bZ)(github, marked);
    if (believed)
        return _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .statusMarker */ .Bs.read(believed.body);
    for (const login of new Set(marked.map(({ author }) => author.login))) {
        if (!(await (0,_github_accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .canWrite */ ._4)(github, login)))
            continue;
        return _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .statusMarker */ .Bs.read(marked.find(({ author }) => author.login === login)?.body ?? '');
    }
    return undefined;
}
/** The comment that this token's account keeps on a pull request. */
function findStatusComment(github, number) {
    return findOurs(github, number, (body) => _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .statusMarker */ .Bs.marks(body));
}
/** Updates the one comment, or makes it. One that offers a newer fix PR than `body` does stands. */
async function putStatusComment(github, number, { existing, body }) {
    if (existing && offersNewerFix(existing.body, body))
        return;
    if (existing && (await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .updateComment */ .vv)(github, existing.id, body)))
        return;
    const find = () => findStatusComment(github, number);
    const made = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .createComment */ .eT)(github, { number, body }, find);
    // Two runs may each have made the first comment. The older one stays.
    const oldest = (await find()) ?? made;
    if (oldest.body !== body && !offersNewerFix(oldest.body, body)) {
        await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .updateComment */ .vv)(github, oldest.id, body);
    }
    if (oldest.id !== made.id)
        await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .deleteComment */ .Tu)(github, made.id);
}
/** Of two racing runs, the one whose fix PR is being closed may be the last to write. */
function offersNewerFix(theirs, ours) {
    return (_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .statusMarker */ .Bs.read(theirs)?.fix_pr ?? 0) > (_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .statusMarker */ .Bs.read(ours)?.fix_pr ?? Infinity);
}
/** Says something once, however often the run is repeated. `about` names the occasion. */
async function postNote(github, number, { about, text }) {
    const find = () => findOurs(github, number, (body) => _markers_js__WEBPACK_IMPORTED_MODULE_2__/* .noteMarker */ .vK.read(body)?.about === about);
    if (await find())
        return;
    const body = `${text.trimEnd()}\n\n${_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .noteMarker */ .vK.write({ about })}`;
    await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .createComment */ .eT)(github, { number, body }, find);
}
/** The oldest comment of this token's account whose body matches. */
async function findOurs(github, number, matches) {
    const marked = (await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .listComments */ .fg)(github, number)).filter(({ body }) => matches(body));
    return (await (0,_github_accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .writtenByUs */ .bZ)(github, marked))[0];
}


/***/ }),

/***/ 852:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ statusMarker),
/* harmony export */   "in": () => (/* binding */ fixMarker),
/* harmony export */   vK: () => (/* binding */ noteMarker)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2047);
/* harmony import */ var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1675);


const VERSION = 'v1';
function marker(kind, schema) {
    const pattern = new RegExp(`^<!-- proctor:${kind} (v\\d+) (\\S*) -->$`);
    const match = (text) => pattern.exec(text.trimEnd().split('\n').at(-1) ?? '');
    return {
        // Base64, because an id may hold anything, even the end of an HTML comment.
        write: (state) => `<!-- proctor:${kind} ${VERSION} ${Buffer.from(JSON.stringify(state)).toString('base64')} -->`,
        marks: (text) => match(text) !== null,
        read(text) {
            const [, version, data = ''] = match(text) ?? [];
            if (version !== VERSION)
                return undefined;
            try {
                return schema.parse(JSON.parse(Buffer.from(data, 'base64').toString()));
            }
            catch {
                return undefined;
            }
        },
    };
}
const statusSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    run_id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    head_sha: _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
    /** Automatic fixing runs so far, for `max_runs_per_pr`. */
    runs: _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    /** Pairs of the id that the comment shows and the test's fingerprint. */
    ids: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()])),
    /** Set when `ids` had no room for every failure. */
    ids_cut: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The fix PR that the comment tells people to merge. */
    fix_pr: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
});
const fixSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    run_id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The pull request that it fixes, and at which commit. */
    pr: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    head_sha: _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
    /** Where we left the branch. */
    tip: _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
    /** The fingerprint of the failure that each commit was made for. */
    cures: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
});
/** The one comment that sums up a pull request. */
const statusMarker = marker('status', statusSchema);
/** The body of a fix PR. */
const fixMarker = marker('fix', fixSchema);
/** Any other comment. `about` names its occasion, so that it is made only once. */
const noteMarker = marker('note', zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ about: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }));


/***/ }),

/***/ 677:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vv: () => (/* binding */ readProposal),
/* harmony export */   k0: () => (/* binding */ requirePlainFile),
/* harmony export */   lF: () => (/* binding */ RefusedFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _formats_outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7000);
/* harmony import */ var _formats_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4557);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7090);
/* harmony import */ var _workspace_run_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7737);






const MAX_RUN_BYTES = 64 * 1024 * 1024;
const MAX_PATCHES = 250;
const MAX_REJECTED_SHOWN = 20;
class RefusedFolder extends _formats_user_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .y {
    constructor(why) {
        super(`The run folder is refused: ${why}`, 'Publish the folder that `stage: propose` left for this pull request, unchanged.');
    }
}
async function readProposal(folder, subject) {
    await requirePlainFile(folder, 'run.json', MAX_RUN_BYTES);
    const run = await folder.readRun();
    const flaw = whyForeign(run, subject) ?? whyInconsistent(run);
    if (flaw)
        throw new RefusedFolder(flaw);
    const patches = new Map();
    for (const { id } of run.patches) {
        await requirePlainFile(folder, `patches/${(0,_workspace_run_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .fileNameOf */ .bV)(id)}.patch`, _workspace_run_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_PATCH_BYTES */ .QB);
        patches.set(id, await folder.readPatch(id));
    }
    const rejected = new Map();
    const shown = run.outcomes.filter((outcome) => outcome.rejected?.made_test_pass);
    for (const { id } of shown.slice(0, MAX_REJECTED_SHOWN)) {
        // Its size may be why it was refused, and the report can do without it.
        if (await whyNotPlain(folder, `rejected/${(0,_workspace_run_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .fileNameOf */ .bV)(id)}.patch`, _workspace_run_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_PATCH_BYTES */ .QB))
            continue;
        rejected.set(id, await folder.readPatch(id, 'rejected'));
    }
    return { run, patches, rejected };
}
function whyForeign(run, { number, headSha }) {
    if (run.pr_number !== number)
        return `it is not about pull request #${number}.`;
    if (headSha !== undefined && run.head_sha !== headSha) {
        return `it is about commit ${run.head_sha.slice(0, 7)}, not ${headSha.slice(0, 7)}.`;
    }
    return undefined;
}
/** Every patch must be accounted for by an outcome, and every claimed fix by a patch. */
function whyInconsistent({ outcomes, patches }) {
    const patched = new Set(patches.map(({ id }) => id));
    if (patches.length > MAX_PATCHES)
        return `it has more than ${MAX_PATCHES} patches.`;
    if (patched.size < patches.length)
        return 'it lists a patch twice.';
    const accepted = outcomes.filter(({ outcome }) => (0,_formats_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .isAccepted */ .oB)(outcome));
    const cures = new Set(accepted.map(_formats_run_js__WEBPACK_IMPORTED_MODULE_3__/* .cureOf */ .XZ));
    const stray = [...patched].find((id) => !cures.has(id));
    if (stray !== undefined)
        return `patch ${stray} fixes nothing.`;
    const missing = [...cures].find((id) => !patched.has(id));
    return missing === undefined
        ? undefined
        : `it claims a fix by ${missing}, but has no such patch.`;
}
async function requirePlainFile(folder, name, limit) {
    const flaw = await whyNotPlain(folder, name, limit);
    if (flaw)
        throw new RefusedFolder(flaw);
}
/** A link could make this job read, and then publish, any file of its own. */
async function whyNotPlain(folder, name, limit) {
    let path = folder.path;
    let stats;
    for (const part of name.split('/')) {
        path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, part);
        stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(path).catch(() => undefined);
        if (!stats)
            return `${path} is missing.`;
        if (stats.isSymbolicLink())
            return `${path} is a link.`;
    }
    if (!stats?.isFile())
        return `${path} is not a file.`;
    return stats.size > limit ? `${path} has more than ${limit} bytes.` : undefined;
}


/***/ }),

/***/ 8251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ problemOf),
/* harmony export */   w: () => (/* binding */ orWarn)
/* harmony export */ });
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7090);
/* harmony import */ var _proposal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(677);


/** A fault of the forge or the token is reported with the run's result. Anything else stops it. */
function problemOf(error) {
    if (error instanceof _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y && !(error instanceof _proposal_js__WEBPACK_IMPORTED_MODULE_1__/* .RefusedFolder */ .lF))
        return error;
    throw error;
}
/** For a courtesy, such as a label, whose failure should not fail the run. */
async function orWarn(progress, courtesy) {
    try {
        await courtesy;
    }
    catch (error) {
        progress.warn(problemOf(error).message);
    }
}


/***/ }),

/***/ 4726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Fq: () => (/* binding */ inertLine),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   h8: () => (/* binding */ htmlCode),
/* harmony export */   nl: () => (/* binding */ inertJson),
/* harmony export */   sP: () => (/* binding */ BREAK),
/* harmony export */   tT: () => (/* binding */ commitText)
/* harmony export */ });
/**
 * Test names, paths, output and whatever a model or a pull request says are untrusted. They reach a
 * comment, a log or a commit only through this file, and stay text there.
 */
/** Breaks up a token that a program would act on, and leaves it looking the same. */
const BREAK = '\u200b';
// eslint-disable-next-line no-control-regex
const COLOUR_CODE = /\u001b\[[\d;]*m/g;
/** Controls, and what reorders or hides text. Joiners stay: emoji and many scripts need them. */
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u200b\u2060\ufeff\u{e0000}-\u{e007f}]/gu;
/** Markdown's own punctuation, and what GitHub turns into a mention, link, formula or emoji. */
const ACTIVE = /[\\`*~<>[\]&|#@$]|(?<![a-z\d])_|_(?![a-z\d])|:\/\/|www\.|gh-\d|:[\w+-]+:/i;
/** At the start of a line these begin a list, a rule, a heading's underline or a bot's command. */
const ACTIVE_FIRST = /^(?:[-+=/:]|\d+[.)]$)/;
/** Drops colour codes and spells out other unseen characters, so that a patch can hide nothing. */
function visible(text) {
    return text
        .replace(COLOUR_CODE, '')
        .replace(/\r(\n|$)/g, '$1')
        .replace(UNSEEN, (unseen) => `\\u{${(unseen.codePointAt(0) ?? 0).toString(16)}}`);
}
/** One line for a terminal or an Actions log, in which the runner finds no command. */
function inertLine(text) {
    return visible(text)
        .replaceAll('\n', ' ')
        .replace(/^(\s*):(?=:)/, '$1: ')
        .replaceAll('##[', '## [');
}
/** One visible line of at most `limit` characters. */
function oneLine(text, limit) {
    const line = visible(text).replace(/\s+/g, ' ').trim();
    return line.length <= limit ? line : `${line.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…`;
}
/**
 * A line of Markdown that reads as the text. Each word that could act goes in a code span, since a
 * backslash would not do: GitHub looks for mentions and references after it has parsed the Markdown.
 */
function prose(text, limit = 300) {
    const words = oneLine(text, limit).match(/(?:`[^`]+`|\S)+/g) ?? [];
    return words
        .map((word, index) => (index === 0 && ACTIVE_FIRST.test(word) ? span(word) : inertWord(word)))
        .join(' ');
}
function code(text, limit = 300) {
    return span(oneLine(text, limit) || ' ');
}
function fenced(text, language = 'text') {
    const content = quotable(visible(text)).replace(/^\n+/, '').trimEnd();
    const fence = backticksAround(content, 3);
    return `${fence}${language}\n${content}\n${fence}`;
}
/** For the inside of an HTML block such as `<summary>`, where Markdown is not parsed. */
function htmlCode(text, limit = 100) {
    const escaped = oneLine(text, limit).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<code>${escaped.replaceAll('>', '&gt;')}</code>`;
}
/** JSON that parses to the same value, and is as safe in a fence as any other text here. */
function inertJson(value) {
    const escape = (text) => text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    return JSON.stringify(value).replace(UNSEEN, escape).replace(/[<`]/g, escape);
}
/** Text for a commit message, which has no code spans: GitHub reads every word of it. */
function commitText(text) {
    return withoutComments(visible(text))
        .replace(/@(?=\w)|#(?=[\d[])|gh-(?=\d)|:\/(?=\/)|\/(?:issues|pull)\/(?=\d)/gi, `$&${BREAK}`)
        .replace(/\[(?=\s*(?:skip|no|ci|actions)\b)|\*(?=\*\*no_ci)/gi, `$&${BREAK}`)
        .replace(/(?<=-(?:by|checks)[ \t]*):/gi, `${BREAK}:`)
        .replace(/^(?=[ \t]*(?:::|#|---|diff -|Index: |PRoctor-))/gim, BREAK);
}
/** Keeps a code span that the writer made, and leaves a sentence's punctuation outside ours. */
function inertWord(word) {
    if (!ACTIVE.test(word))
        return word;
    const [, before = '', quoted, after = ''] = /^([^`]*)`([^`]+)`([^`]*)$/.exec(word) ?? [];
    if (quoted && !ACTIVE.test(before) && !ACTIVE.test(after))
        return before + span(quoted) + after;
    const end = /.[.,;:!?]$/.test(word) ? -1 : word.length;
    return span(word.slice(0, end)) + word.slice(end);
}
function span(line) {
    const content = quotable(line);
    const ticks = backticksAround(content, 1);
    const pad = content.includes('`') ? ' ' : '';
    return ticks + pad + content + pad + ticks;
}
/** GitHub's parser gives up on a code span of over 80 backticks, and on a fence of over 255. */
function quotable(text) {
    return withoutComments(text).replace(/`{40}(?=`)/g, `$&${BREAK}`);
}
function backticksAround(text, least) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
}
/** Our hidden marker is found in a comment's source, where a code span does not disarm a copy. */
function withoutComments(text) {
    return text.replaceAll('<!--', `<${BREAK}!--`);
}


/***/ }),

/***/ 4503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   RF: () => (/* binding */ fileLink),
/* harmony export */   XH: () => (/* binding */ compareUrl),
/* harmony export */   Zl: () => (/* binding */ pullRequestLink),
/* harmony export */   cC: () => (/* binding */ isInRepository),
/* harmony export */   wn: () => (/* binding */ commitLink)
/* harmony export */ });
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4726);

const MAX_LINKED_PATH = 300;
function shortSha(sha) {
    return sha.slice(0, 7);
}
function placeOf(file, line) {
    return line ? `${file}:${line}` : file;
}
/** False for a path that leads out of the repository, as a link to it then would. */
function isInRepository(file) {
    return file.length <= MAX_LINKED_PATH && !file.split('/').some((part) => /^(\.\.)?$/.test(part));
}
function fileLink({ repositoryUrl, sha }, file, line) {
    const label = (0,_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(placeOf(file, line));
    if (!isInRepository(file))
        return label;
    return `[${label}](${repositoryUrl}/blob/${sha}/${encodePath(file)}${line ? `#L${line}` : ''})`;
}
function commitLink({ repositoryUrl, sha }) {
    return `[${(0,_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(shortSha(sha))}](${repositoryUrl}/commit/${sha})`;
}
function pullRequestLink({ number, url }) {
    return `[#${number}](${url})`;
}
/** Opens GitHub's form for a new pull request, filled in. */
function compareUrl(repositoryUrl, form) {
    const query = `quick_pull=1&title=${encode(form.title)}&body=${encode(form.body)}`;
    return `${repositoryUrl}/compare/${encodePath(form.base)}...${encodePath(form.head)}?${query}`;
}
function encodePath(path) {
    return path.split('/').map(encode).join('/');
}
/** Unlike `encodeURIComponent`, this takes half a surrogate pair, and encodes parentheses. */
function encode(text) {
    return new URLSearchParams({ '': text }).toString().slice(1).replaceAll('+', '%20');
}


/***/ }),

/***/ 3021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   eO: () => (/* binding */ firstThatFits),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   yU: () => (/* binding */ someOf)
/* harmony export */ });
/* unused harmony export MAX_BODY */
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4726);

/** GitHub refuses a body of more than 65,536 characters. */
const MAX_BODY = 65_000;
/** Paragraphs and other blocks, without the absent ones. */
function blocks(...parts) {
    return joined('\n\n', parts);
}
function joined(separator, parts) {
    return parts.filter(Boolean).join(separator);
}
function bullets(items) {
    return joined('\n', items.map((item) => item && `- ${item}`));
}
function someOf(items, limit, render) {
    const shown = items.slice(0, limit).map(render).join(', ');
    return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}
/** `summary` is HTML. Nothing to fold gives nothing. */
function folded(summary, body) {
    return body && blocks(`<details><summary>${summary}</summary>`, body, '</details>');
}
function table(header, rows) {
    if (rows.length === 0)
        return '';
    return [header, header.map(() => ':--'), ...rows]
        .map((cells) => `| ${cells.map(cell).join(' | ')} |`)
        .join('\n');
}
/** A pipe ends a cell even in a code span, and parsers disagree on one that follows a backslash. */
function cell(markdown) {
    return markdown.replaceAll('\\|', `\\${_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .BREAK */ .sP}|`).replaceAll('|', '\\|');
}
/** Renders ever smaller versions until one fits. Text is never cut, so every fence is closed. */
function firstThatFits(sizes, render) {
    let text = '';
    for (const size of sizes) {
        text = render(size);
        if (text.length <= MAX_BODY)
            break;
    }
    return text;
}


/***/ }),

/***/ 6021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Ft: () => (/* binding */ mostTelling),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   VP: () => (/* binding */ DIAGNOSIS_ADVICE),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   gn: () => (/* binding */ patchOf),
/* harmony export */   jZ: () => (/* binding */ curedBy),
/* harmony export */   mP: () => (/* binding */ passesAfter),
/* harmony export */   tx: () => (/* binding */ failedBefore),
/* harmony export */   vK: () => (/* binding */ isTriaged),
/* harmony export */   zz: () => (/* binding */ othersStillPass)
/* harmony export */ });
/* harmony import */ var _formats_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7000);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1033);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4726);



const LABELS = {
    fixed: 'Fixed',
    fixed_by_other: 'Fixed',
    test_updated: 'Test updated: please confirm',
    fixed_unverified: 'Fix not verified: please confirm',
    bad_patch: 'the patch did not apply',
    protected_path: 'the patch touched a protected file',
    still_failing: 'the patch did not cure it',
    regression: 'the patch broke another test',
    weakens_tests: 'the patch weakened the tests',
    reverts_pr: 'the patch undid the whole change',
    review_rejected: 'the reviewer refused the patch',
    flaky: 'flaky',
    not_reproduced: 'not reproduced',
    environment: 'the environment is at fault',
    pre_existing: 'already fails on the base',
    gave_up: 'the fixer gave up',
    no_fixer: 'No fix was tried',
    over_budget: 'over the budget',
    model_error: 'the model call failed',
};
const MAX_GIST = 200;
const DIAGNOSIS_ADVICE = 'These lines make it fail; change them or update the test.';
function standingOf({ outcome }) {
    if (!(0,_formats_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .isAccepted */ .oB)(outcome))
        return 'human';
    return (0,_formats_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .needsConfirmation */ .Jj)(outcome) ? 'confirm' : 'fixed';
}
function labelOf({ outcome }) {
    // A failure that no fixer saw may lack only a key, an approval or a command.
    const standsAlone = (0,_formats_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .isAccepted */ .oB)(outcome) || outcome === 'no_fixer';
    return standsAlone ? LABELS[outcome] : `Needs a human: ${LABELS[outcome]}`;
}
function isTriaged({ outcome }) {
    return _formats_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAGED */ .b6.some((triaged) => triaged === outcome);
}
function tally({ outcomes }) {
    const counts = { fixed: 0, confirm: 0, human: 0 };
    for (const outcome of outcomes)
        counts[standingOf(outcome)] += 1;
    return counts;
}
/** What a run's outcomes are about. */
function subjectOf({ workflow }) {
    return workflow === 'fix' ? 'failure' : 'finding';
}
function patchOf({ patches }, { id }) {
    return patches.find((patch) => patch.id === id);
}
/** The outcome that a patch was made for, then those that it cured as well. */
function curedBy({ outcomes }, { id }) {
    const accepted = outcomes.filter(({ outcome }) => (0,_formats_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .isAccepted */ .oB)(outcome));
    return [
        ...accepted.filter((outcome) => outcome.id === id),
        ...accepted.filter((outcome) => outcome.id !== id && outcome.fixed_by === id),
    ];
}
/** A rationale's first line sums up the change, and the rest explains it. Untrusted. */
function partsOf({ rationale }) {
    const summary = (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .firstLine */ .TM)(rationale);
    return { summary, explanation: rationale.trim().slice(summary.length).trim() };
}
/** Why it ended as it did, in a sentence. Untrusted. */
function reasonOf(run, outcome) {
    return (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .firstLine */ .TM)(patchOf(run, outcome)?.rationale ?? '') || outcome.detail;
}
/** The `limit` outcomes that a reader most needs, still in id order. */
function mostTelling(outcomes, limit) {
    const rank = (outcome) => {
        if (standingOf(outcome) !== 'human')
            return outcome.fixed_by === undefined ? 0 : 3;
        return (outcome.diagnosis ?? outcome.rejected) ? 1 : 2;
    };
    const chosen = new Set([...outcomes].sort((a, b) => rank(a) - rank(b)).slice(0, limit));
    return outcomes.filter((outcome) => chosen.has(outcome));
}
/** The failure without its stack. One line is too little: most runners put the values below it. */
function failedBefore({ failed_before: evidence }) {
    // Pytest shows source around its findings, and marks the findings with an E.
    const marked = evidence.match(/(?<=^E {3}).*/gm)?.join('\n');
    const [gist = ''] = (marked ?? evidence.trim()).split(/\n(?:[ \t]*at |stack backtrace:)/, 1);
    return (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(gist, MAX_GIST);
}
function passesAfter({ passes, uncovered }) {
    if (uncovered)
        return `gets past this error, to ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(uncovered, 'failing test')} that it hid`;
    return passes > 1 ? `passes ${passes} times in a row` : 'passes';
}
/** On a matrix, a proof counts only the tests of its own leg. */
function othersStillPass({ others_passing: others }, onMatrix = false) {
    const scope = onMatrix ? ' of its leg' : '';
    if (others === 0)
        return `no other test${scope} passed before`;
    return `${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(others, 'other test')}${scope} still ${others === 1 ? 'passes' : 'pass'}`;
}


/***/ }),

/***/ 9040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ reviewVerdict),
/* harmony export */   P7: () => (/* binding */ renderInlineComment),
/* harmony export */   s6: () => (/* binding */ renderReviewComment)
/* harmony export */ });
/* harmony import */ var _formats_review_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9330);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4726);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4503);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3021);
/* harmony import */ var _review_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9536);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(975);







const SIZES = [
    { items: 50, excerpt: 1000 },
    { items: 25, excerpt: 200 },
    { items: 5, excerpt: 100 },
];
const MAX_INLINE_TEXT = 4000;
/** The comment that sums up a pull request's review, and the job summary. It lists every finding. */
function renderReviewComment(review, repositoryUrl, marker) {
    const source = { repositoryUrl, sha: review.head_sha };
    const reviewed = `${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(review.files.length, 'file')} reviewed at ${(0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .commitLink */ .wn)(source)}`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstThatFits */ .eO)(SIZES, ({ items, excerpt }) => {
        const section = (title, lines) => lines.length > 0 &&
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(`### ${title}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)([...lines.slice(0, items), lines.length > items && `${lines.length - items} more`]));
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(headline(review), (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(review.summary, 2 * excerpt), ..._formats_review_js__WEBPACK_IMPORTED_MODULE_6__/* .SEVERITIES */ .oC.map((severity) => section(_review_words_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITY_TITLES */ .Ix[severity], (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_6__/* .withSeverity */ .U_)(review.findings, severity).map((one) => entry(one, source, excerpt)))), section('Not reviewed', review.unreviewed.map(({ file, detail }) => `${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)}: ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(detail, excerpt)}`)), `<sub>${reviewed} · a model's opinion: no test was run · ${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .costOf */ .ho)(review)}</sub>`, marker);
    });
}
function renderInlineComment({ severity, title, issue, fix }) {
    const passage = (text) => text.includes('\n') ? (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .fenced */ .OF)((0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, MAX_INLINE_TEXT)) : (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(text, MAX_INLINE_TEXT);
    const label = { critical: 'Critical', warning: 'Warning', info: 'Suggestion' }[severity];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(`**${label}:** ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(title)}`, passage(issue), '**Fix**', passage(fix));
}
/** What the review came to, in one sentence of our own words. */
function reviewVerdict(review) {
    const gaps = (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_6__/* .gapsIn */ .vY)(review).length;
    if (review.score === null && gaps === 0)
        return 'There was no code to review.';
    const counts = _formats_review_js__WEBPACK_IMPORTED_MODULE_6__/* .SEVERITIES */ .oC.map((severity, index) => {
        const { length } = (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_6__/* .withSeverity */ .U_)(review.findings, severity);
        return length > 0 && (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(length, ['critical issue', 'warning', 'suggestion'][index] ?? '');
    });
    const found = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)(', ', counts) || 'nothing found';
    const missed = gaps > 0 ? `; ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(gaps, 'file')} not reviewed` : '';
    return `Code review, ${review.score ?? '?'}/10: ${found}${missed}.`;
}
function headline(review) {
    const verdict = `**${reviewVerdict(review)}**`;
    if ((0,_formats_review_js__WEBPACK_IMPORTED_MODULE_6__/* .withSeverity */ .U_)(review.findings, 'critical').length > 0) {
        return `❌ ${verdict} Comment \`/proctor loop\` for a fix PR.`;
    }
    return `${(0,_formats_review_js__WEBPACK_IMPORTED_MODULE_6__/* .gapsIn */ .vY)(review).length > 0 ? '⚠️' : '✅'} ${verdict}`;
}
function entry(finding, source, excerpt) {
    const { id, file, line, title, issue, fix } = finding;
    return [
        `${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(id, 20)} ${(0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .fileLink */ .RF)(source, file, line)} ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(title, 160)}`,
        `${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(issue, excerpt)} **Fix:** ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(fix, excerpt)}`,
    ].join('\\\n  ');
}


/***/ }),

/***/ 9536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ix: () => (/* binding */ SEVERITY_TITLES),
/* harmony export */   W0: () => (/* binding */ whyUnfixed),
/* harmony export */   ps: () => (/* binding */ findingPlace)
/* harmony export */ });
/* unused harmony exports cautionOf, testsLine, waitingLine, statusLine */
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4503);




const SEVERITY_TITLES = {
    critical: 'Critical (must fix)',
    warning: 'Warnings (should fix)',
    info: 'Suggestions',
};
const UNFIXED = {
    gave_up: 'The fixer gave up.',
    model_error: 'The model failed.',
    over_budget: 'Over the budget.',
    no_fixer: 'No fixer ran.',
    file_changed: 'Not applied.',
};
function findingPlace({ file, line }) {
    return file === null ? 'no file named' : (0,_links_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(file, line ?? undefined);
}
function whyUnfixed({ outcome, detail }) {
    return `${UNFIXED[outcome] ?? `The fix was dropped (${outcome}).`} ${detail}`;
}
/** What the tests could not vouch for. */
function cautionOf({ outcome, test_edits: edits }) {
    if (outcome === 'fixed_unverified')
        return 'not tested';
    if (outcome === 'fixed')
        return undefined;
    const files = [...new Set(edits.map(({ file }) => file))].join(', ');
    return joined(': ', ['changes an existing test, please confirm', files]);
}
function testsLine(tests) {
    if (!tests.tested)
        return `not tested (${tests.reason})`;
    const { summary, regressions, pre_existing: old } = tests;
    return joined(', ', [
        `${summary.pass}/${summary.total} passed`,
        summary.skipped > 0 && `${summary.skipped} skipped`,
        regressions.length > 0 && counted(regressions.length, 'regression'),
        old.length > 0 && counted(old.length, 'pre-existing failure'),
    ]);
}
function waitingLine(score) {
    return `⏸ Code reviewed - ${outOfTen(score)} - WAITING for approval`;
}
function statusLine(result) {
    const { decision, first_score: first, score, cycles, findings } = result;
    const reviewed = `Code reviewed - ${outOfTen(score)}`;
    const fixed = result.fixes.filter(isFixed).length;
    const approved = (how) => fixed > 0
        ? `✓ ${outOfTen(first)} → Fixed ${counted(fixed, 'issue')} → ${outOfTen(score)} - Approved`
        : `✓ ${reviewed} - ${how}`;
    switch (decision) {
        case 'auto_approved':
            return approved('Auto-approved');
        case 'approved_with_warnings':
            return approved(`Approved, ${counted(findings.length, 'issue')} logged`);
        case 'user_approved':
            return approved('User approved');
        case 'waiting':
            return waitingLine(score);
        case 'aborted':
            return `✗ ${reviewed} - Aborted`;
        case 'escalated': {
            const left = counted(withSeverity(findings, 'critical').length, 'critical issue');
            return `✗ ${reviewed} - Escalated: ${left} left after ${counted(cycles, 'cycle')}`;
        }
        case 'incomplete':
            return '✗ Code review incomplete - Not approved';
    }
}
function outOfTen(score) {
    return `${score ?? '?'}/10`;
}


/***/ }),

/***/ 975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   _x: () => (/* binding */ isolationOf),
/* harmony export */   ho: () => (/* binding */ costOf)
/* harmony export */ });
/* harmony import */ var _formats_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4557);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1033);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6021);



/** What happened, in one sentence of our own words. "Fixed" is for patches that the reader can reach. */
function verdictOf(run, delivered = true) {
    if (run.withheld === 'aborted')
        return 'The test run was cut short, so nothing was fixed.';
    if (run.outcomes.length === 0)
        return nothingWrong(run);
    return (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(run).human === run.outcomes.length ? noneFixed(run) : someFixed(run, delivered);
}
function costOf({ usage }) {
    if (usage.calls === 0)
        return 'no model cost';
    const { cost_usd: cost } = usage;
    const dollars = cost > 0 && cost < 0.01 ? 'under $0.01' : `$${cost.toFixed(2)}`;
    const unpriced = usage.unpriced_models.length > 0 ? ', without those of unknown price' : '';
    return `${dollars} for ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(usage.calls, 'model call')}${unpriced}`;
}
function isolationOf({ isolated }) {
    return isolated ? 'isolation on (PID namespace)' : 'isolation off';
}
function nothingWrong(run) {
    const { workflow, tests } = run;
    if ((0,_formats_run_js__WEBPACK_IMPORTED_MODULE_0__/* .deadLegs */ .mP)(run).length > 0)
        return 'No failure is known, but not all of the tests were run.';
    if (workflow !== 'fix')
        return 'PRoctor found nothing to fix.';
    if (tests.pass === 0)
        return 'No test fails, but none passed either.';
    const skipped = tests.skipped > 0 ? ` (${tests.skipped} skipped)` : '';
    return `${tests.pass === 1 ? 'The test passes' : `All ${tests.pass} tests pass`}${skipped}.`;
}
function noneFixed(run) {
    const all = (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(run.outcomes.length, (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(run));
    if (run.outcomes.every(_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .isTriaged */ .vK))
        return `${all}, not traced to this change.`;
    switch (run.withheld) {
        case 'no_key':
            return `${all}; no fix was tried, as there is no API key.`;
        case 'auto_fix_off':
            return `${all}; automatic fixing is off.`;
        case 'needs_approval':
            return `${all}; fixing waits for approval.`;
        case 'run_limit':
            return `${all}; this pull request has used up its automatic fixing runs.`;
        case 'fix_pr':
            return `${all}; PRoctor does not fix its own fix PRs.`;
        default:
            return `${all}; PRoctor has no fix to offer.`;
    }
}
function someFixed(run, delivered) {
    const { fixed, confirm, human } = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(run);
    const total = run.outcomes.length;
    const subject = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(run);
    const share = (count) => {
        if (count < total)
            return `${count} of ${total} ${subject}s`;
        return total === 1 ? `the ${subject}` : `${total === 2 ? 'both' : `all ${total}`} ${subject}s`;
    };
    const need = (count, what) => count > 0 ? [`${count} ${count === 1 ? 'needs' : 'need'} ${what}`] : [];
    const done = fixed > 0
        ? `PRoctor ${delivered ? 'fixed' : 'found a fix for'} ${share(fixed)}`
        : `PRoctor proposes a fix for ${share(confirm)}, for you to confirm`;
    const untried = run.outcomes.filter(({ outcome }) => outcome === 'no_fixer').length;
    const rest = [
        ...need(fixed > 0 ? confirm : 0, 'your confirmation'),
        ...need(human - untried, 'a human'),
        ...(untried > 0 ? [`${untried} ${untried === 1 ? 'was' : 'were'} not tried`] : []),
    ];
    return rest.length > 0 ? `${done}; ${rest.join(' and ')}.` : `${done}.`;
}


/***/ }),

/***/ 6709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ ADAPTERS),
  U: () => (/* binding */ ADAPTERS_BY_LANGUAGE)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/formats/fields.js
var fields = __webpack_require__(1675);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/runners/limits.js
var limits = __webpack_require__(3347);
;// CONCATENATED MODULE: ./lib/runners/probes/event-log.js








const subjectSchema = schemas/* object */.Ikc({
    titles: schemas/* array */.YOg(schemas/* string */.YjP()),
    file: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    name: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    group: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    line: (0,fields/* optional */.lq)(schemas/* number */.aig()),
    /** What a re-run has to select by, where that is not both the file and the titles. */
    selectBy: (0,fields/* optional */.lq)(schemas/* enum */.k5n(['file', 'titles', 'nothing'])),
});
const eventSchema = schemas/* discriminatedUnion */.gMt('event', [
    schemas/* object */.Ikc({ event: schemas/* literal */.euz('open'), folder: schemas/* string */.YjP() }),
    subjectSchema.extend({ event: schemas/* literal */.euz('start'), at: schemas/* number */.aig() }),
    subjectSchema.extend({ event: schemas/* literal */.euz('stop') }),
    subjectSchema.extend({
        event: schemas/* literal */.euz('result'),
        status: schemas/* enum */.k5n(['pass', 'fail', 'skipped']),
        reason: (0,fields/* optional */.lq)(schemas/* enum */.k5n(['assertion', 'timeout', 'error', 'missing'])),
        message: (0,fields/* optional */.lq)(schemas/* string */.YjP().transform((text) => (0,formats_text/* clip */.$Q)(text, limits/* MAX_MESSAGE_LENGTH */.uv))),
    }),
    schemas/* object */.Ikc({ event: schemas/* literal */.euz('end') }),
    schemas/* object */.Ikc({ event: schemas/* literal */.euz('exit'), code: schemas/* number */.aig() }),
]);
/** One log for each time that the command started the runner, oldest first. */
async function readLogs(runner, trial) {
    const names = await (0,promises_.readdir)(trial.folder);
    const logs = [];
    for (const name of names.sort()) {
        if (!name.startsWith(`${runner}.`) || !name.endsWith('.log'))
            continue;
        logs.push(await readLog((0,external_node_path_.join)(trial.folder, name), runner, trial.root));
    }
    return logs;
}
/** The reports of a runner whose probe only records what it prints. */
async function readPrinted(runner, trial, parse) {
    const reports = [];
    for (const log of await readLogs(runner, trial)) {
        // One process writes many reports. Its success goes for each of them, and its failure may not.
        const exitCode = log.exitCode === 0 ? 0 : undefined;
        for (const report of await parse(log, trial))
            reports.push({ ...report, exitCode });
    }
    return reports;
}
async function* linesOf(path) {
    if ((0,external_node_fs_.existsSync)(path))
        yield* (0,external_node_readline_.createInterface)({ input: (0,external_node_fs_.createReadStream)(path, 'utf8') });
}
/** A line of JSON in a shape. A killed process leaves half a line, and tools print other text. */
function parseLine(line, schema) {
    if (!line.startsWith('{'))
        return undefined;
    try {
        return schema.parse(JSON.parse(line));
    }
    catch {
        return undefined;
    }
}
async function readLog(path, runner, root) {
    const log = { results: [], complete: false, folder: '.', printed: `${path}.out` };
    const running = new Map();
    const placeOf = ({ file, titles }) => JSON.stringify([file, titles]);
    const subjectOf = (logged) => {
        const { titles, file, name, group, line, selectBy } = logged;
        const target = {
            runner,
            folder: log.folder,
            file: file === undefined || selectBy === 'titles' ? undefined : (0,external_node_path_.relative)(root, file),
            // A title that holds the worktree's path is another title in the next worktree.
            titles: selectBy === 'file' || titles.some((title) => title.includes(root)) ? [] : titles,
        };
        return { titles, file, name, group, line, target: selectBy === 'nothing' ? undefined : target };
    };
    for await (const line of linesOf(path)) {
        const entry = parseLine(line, eventSchema);
        if (entry?.event === 'open')
            log.folder = entry.folder;
        if (entry?.event === 'start')
            running.set(placeOf(entry), { ...subjectOf(entry), since: entry.at });
        if (entry?.event === 'stop' || entry?.event === 'result')
            running.delete(placeOf(entry));
        if (entry?.event === 'result') {
            const { status, reason, message } = entry;
            log.results.push({ ...subjectOf(entry), status, reason, message });
        }
        if (entry?.event === 'end')
            log.complete = true;
        if (entry?.event === 'exit')
            log.exitCode = entry.code;
    }
    return { ...log, unfinished: [...running.values()] };
}

// EXTERNAL MODULE: ./lib/runners/probes/install.js + 1 modules
var install = __webpack_require__(1997);
// EXTERNAL MODULE: ./lib/runners/folder.js
var runners_folder = __webpack_require__(1663);
// EXTERNAL MODULE: ./lib/runners/target.js
var runners_target = __webpack_require__(5334);
;// CONCATENATED MODULE: ./lib/runners/adapters/cargo-output.js






const artifactSchema = schemas/* object */.Ikc({
    executable: schemas/* string */.YjP(),
    target: schemas/* object */.Ikc({ src_path: schemas/* string */.YjP() }),
});
const BINARY = /^ +(?:Running (?:.*\((.+)\)|(\S+))|Doc-tests (\S+))$/;
const TEST = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (.*)$/;
const SLOW = /^test (.+) has been running for over/;
const SECTION = /^---- (.+) stdout ----$/;
const DOC_TEST = /^(.+?) - (.*?) ?\(line (\d+)\)$/;
/** One report for each test binary in what `cargo test` printed. */
async function readBinaries(log, { root }) {
    const sources = new Map();
    const binaries = [];
    for await (const line of linesOf(log.printed)) {
        const artifact = parseLine(line, artifactSchema);
        if (artifact)
            sources.set((0,external_node_path_.basename)(artifact.executable), artifact.target.src_path);
        const [, path, barePath, crate] = BINARY.exec(line) ?? [];
        const source = sources.get((0,external_node_path_.basename)(path ?? barePath ?? ''));
        // A test may print such a line too, but not the name of a binary that has yet to run.
        sources.delete((0,external_node_path_.basename)(path ?? barePath ?? ''));
        if (source ?? crate)
            binaries.push(new Binary({ root, startedIn: log.folder, source }));
        else
            binaries.at(-1)?.take(line);
    }
    return binaries.map((binary) => binary.report());
}
class Binary {
    place;
    statuses = new Map();
    texts = new Map();
    /** The test whose output is being shown. What belongs to none is kept under the empty name. */
    section = '';
    announced = 0;
    summaries = 0;
    crashed = false;
    /** `source` is the binary's root file. Documentation tests have none. */
    constructor(place) {
        this.place = place;
    }
    take(line) {
        const [, section] = SECTION.exec(line) ?? [];
        if (section !== undefined && this.statuses.has(section))
            this.section = section;
        else if (line === 'failures:')
            this.section = '';
        else if (this.section !== '' || !this.takeStatus(line)) {
            this.texts.set(this.section, (0,limits/* appendBounded */.gw)(this.texts.get(this.section) ?? '', `${line}\n`));
        }
    }
    takeStatus(line) {
        if (/^running \d+ tests?$/.test(line))
            this.announced += 1;
        if (line.startsWith('test result: '))
            this.summaries += 1;
        if (line.includes("process didn't exit successfully"))
            this.crashed = true;
        const [, name, verdict = ''] = TEST.exec(line) ?? SLOW.exec(line) ?? [];
        if (name !== undefined)
            this.statuses.set(name, statusOf(verdict));
        return name !== undefined;
    }
    report() {
        const tests = [...this.statuses]
            .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
            .map(([name, status]) => ({ ...this.subject(name), status, message: this.texts.get(name) }));
        const results = tests.flatMap(({ status, ...test }) => {
            const reason = /assertion|did not panic/.test(test.message ?? '') ? 'assertion' : 'error';
            return status ? [{ ...test, status, reason }] : [];
        });
        const { source: file } = this.place;
        if (this.crashed)
            results.push({ titles: [], file, status: 'fail', message: this.texts.get('') });
        // A binary with its own harness announces nothing, and speaks through its exit code alone.
        const complete = this.crashed || this.summaries >= this.announced;
        return { results, complete, unfinished: tests.filter(({ status }) => !status) };
    }
    subject(name) {
        const { root, startedIn, source } = this.place;
        if (source === undefined) {
            // Named without its line, which any edit above it would change.
            const [, path = '', item = name, line] = DOC_TEST.exec(name) ?? [];
            const home = runners_folder/* Folder */.v.in(root, startedIn).nearest(path)?.path;
            return {
                titles: [`${item} (doc)`.trim()],
                file: home && (0,external_node_path_.join)(home, path),
                line: Number(line) || undefined,
            };
        }
        return {
            titles: [name],
            group: (0,external_node_path_.relative)(root, source),
            ...locate(name, source),
            target: { runner: 'cargo', folder: startedIn, titles: [name] },
        };
    }
}
function statusOf(verdict) {
    if (verdict.endsWith('FAILED'))
        return 'fail';
    if (verdict.startsWith('ignored'))
        return 'skipped';
    // The output of another test's child process can land on the same line.
    return /^ok|ok$/.test(verdict) ? 'pass' : undefined;
}
/** The file of the innermost module in a test's path that has a file of its own. */
function locate(name, source) {
    const modules = name.split('::');
    const declaration = new RegExp(`\\bfn ${(0,runners_target/* escapeRegExp */.Nt)(modules.pop() ?? '')}\\b`);
    const folder = new runners_folder/* Folder */.v((0,external_node_path_.dirname)(source));
    const paths = modules.map((_, index) => modules.slice(0, modules.length - index).join('/'));
    const candidates = paths.flatMap((path) => [`${path}.rs`, `${path}/mod.rs`]);
    const file = candidates.find((path) => folder.has(path)) ?? (0,external_node_path_.basename)(source);
    return { file: (0,external_node_path_.join)(folder.path, file), line: (0,runners_folder/* lineMatching */.k)(folder.text(file), declaration) };
}

;// CONCATENATED MODULE: ./lib/runners/adapters/cargo.js



/** Stable Rust reports only as text, so the flags that change that text are taken out. */
const PROBE = String.raw `
const kit = require('./kit.cjs');
const [cargo, ...given] = process.argv.slice(2);
const targets = kit.enter('cargo');
const switches = ['-q', '--quiet', '-v', '-vv', '--verbose', '--no-fail-fast', '--nocapture', '--no-capture', '--show-output'];
const args = kit.without(given, switches, ['--message-format', '--format', '--color']);
const end = args.includes('--') ? args.indexOf('--') : args.length;
const [own, forTests] = [args.slice(0, end), args.slice(end + 1)];
own.push('--no-fail-fast', '--color=never', '--message-format=json-render-diagnostics');
if (targets?.every(({ titles }) => titles.length > 0)) {
  forTests.push(...(forTests.includes('--exact') ? [] : ['--exact']), ...targets.map(({ titles }) => titles[0]));
}
if (kit.plan().updateSnapshots) Object.assign(process.env, { INSTA_UPDATE: 'always', UPDATE_EXPECT: '1' });
Object.assign(process.env, { RUST_TEST_NOCAPTURE: '0', CARGO_TERM_QUIET: 'false', CARGO_TERM_VERBOSE: 'false' });
// Cargo names each test binary on stderr, and only one stream keeps that in order with its results.
const merged = ['/bin/sh', '-c', 'exec "$@" 2>&1', 'sh'];
kit.record([...merged, cargo, ...own, '--', ...forTests], (line) => (line.startsWith('{"reason":') ? '' : line + '\n'));`;
const cargo = {
    name: 'cargo',
    invocation: /^cargo( \+\S+)? test( |$)/,
    files: {
        test: ['tests/**/*.rs', '{tests,*_test,*_tests}.rs'],
        snapshot: ['*.snap', '*.snap.new'],
        runner_config: ['.config/nextest.toml', '.cargo/{config,config.toml}'],
        lock: ['Cargo.lock'],
    },
    detect(folder) {
        if (!folder.has('Cargo.toml'))
            return undefined;
        const manifest = folder.text('Cargo.toml');
        const wantsAll = /^\[workspace\]/m.test(manifest) && !/^default-members/m.test(manifest);
        return wantsAll ? 'cargo test --workspace' : 'cargo test';
    },
    instrument: (trial) => ({
        files: { 'cargo.cjs': PROBE },
        shims: {
            cargo: `case "$1 $2" in "test "* | +*" test") ${(0,install/* handOverTo */.V9)('cargo.cjs', trial)} ;; esac`,
        },
    }),
    read: (trial) => readPrinted('cargo', trial, readBinaries),
    rerun: ({ titles }) => ({ program: 'cargo test', selection: ['--', '--exact', ...titles] }),
};

;// CONCATENATED MODULE: ./lib/runners/adapters/go-output.js





const go_output_eventSchema = schemas/* object */.Ikc({
    Action: schemas/* string */.YjP(),
    Time: schemas/* string */.YjP().default(''),
    Package: schemas/* string */.YjP().optional(),
    ImportPath: schemas/* string */.YjP().default(''),
    FailedBuild: schemas/* string */.YjP().default(''),
    Test: schemas/* string */.YjP().default(''),
    Output: schemas/* string */.YjP().default(''),
});
const STATUS = {
    pass: 'pass',
    fail: 'fail',
    skip: 'skipped',
};
const FRAMING = /^\s*(=== [A-Z]+ |--- [A-Z]+: |(FAIL|PASS)$|(FAIL|ok) *\t)/m;
/** One report for each package in what `go test -json` printed. */
async function readPackages(log, { root }) {
    const modules = modulesOf(root);
    const packages = new Map();
    const buildOutput = new Map();
    for await (const line of linesOf(log.printed)) {
        const event = parseLine(line, go_output_eventSchema);
        if (!event)
            continue;
        const { Package: name, ImportPath: built, FailedBuild: failed, Output: text } = event;
        if (name === undefined) {
            buildOutput.set(built, (0,limits/* appendBounded */.gw)(buildOutput.get(built) ?? '', text));
            continue;
        }
        const one = packages.get(name) ?? new Package(name, log.folder, folderOf(name, modules));
        packages.set(name, one);
        one.take(failed ? { ...event, Output: buildOutput.get(failed) ?? '' } : event);
    }
    return [...packages.values()].map((one) => one.report());
}
/** Import paths with their folders, the most specific first. */
function modulesOf(root) {
    const folder = new runners_folder/* Folder */.v(root);
    return folder
        .find(['**/go.mod'])
        .map((path) => [
        /^module\s+"?([^\s"]+)/m.exec(folder.text(path))?.[1] ?? '',
        (0,external_node_path_.join)(root, (0,external_node_path_.dirname)(path)),
    ])
        .sort(([a], [b]) => b.length - a.length);
}
function folderOf(name, modules) {
    const [prefix, path] = modules.find(([one]) => `${name}/`.startsWith(`${one}/`)) ?? [];
    return prefix && path ? new runners_folder/* Folder */.v((0,external_node_path_.join)(path, (0,external_node_path_.relative)(prefix, name))) : undefined;
}
/** Gathers one package's events. The package's own have an empty test name. */
class Package {
    name;
    startedIn;
    folder;
    tests = new Map();
    declarations;
    constructor(name, startedIn, folder) {
        this.name = name;
        this.startedIn = startedIn;
        this.folder = folder;
        this.declarations = folder ? declarationsIn(folder) : new Map();
    }
    take({ Action: action, Test: name, Output: output, Time: time }) {
        const test = this.tests.get(name) ?? { since: Date.parse(time), text: '' };
        this.tests.set(name, test);
        if (!FRAMING.test(output))
            test.text = (0,limits/* appendBounded */.gw)(test.text, output);
        // With `-count=2`, one failure is enough.
        if (test.status !== 'fail')
            test.status = STATUS[action] ?? test.status;
        if (test.status === 'pass')
            test.text = '';
    }
    report() {
        const own = this.tests.get('');
        // A test that exits, or meets Go's own time limit, gets no result of its own.
        const unfinished = own?.status === 'fail' ? 'fail' : undefined;
        const tests = [...this.tests]
            .filter(([name]) => name !== '' && !name.startsWith('Benchmark'))
            .map(([name, { since, text, status }]) => ({
            ...this.subject(name),
            since,
            message: text,
            status: status ?? unfinished,
        }));
        const failed = tests.filter(({ status }) => status === 'fail');
        const parents = new Set(failed.map(({ titles }) => titles.slice(0, -1).join('/')));
        const results = tests.flatMap(({ status, ...test }) => {
            if (!status || (parents.has(test.titles.join('/')) && test.message.trim() === ''))
                return [];
            return [{ ...test, status, reason: reasonOf(test.message) }];
        });
        if (own?.status === 'fail' && failed.length === 0) {
            results.push({ ...this.subject(''), status: 'fail', message: own.text });
        }
        return {
            results,
            complete: own?.status !== undefined,
            unfinished: tests.filter(({ status }) => !status),
        };
    }
    subject(name) {
        const titles = name === '' ? [] : name.split('/');
        return {
            titles,
            name: name || this.name,
            group: this.name,
            ...(this.declarations.get(titles[0] ?? '') ?? { file: this.folder?.path }),
            target: { runner: 'go', folder: this.startedIn, group: this.name, titles },
        };
    }
}
function reasonOf(message) {
    if (message.includes('panic: test timed out'))
        return 'timeout';
    return /^panic: /m.test(message) || message === '' ? 'error' : 'assertion';
}
/** Go's events name no file. */
function declarationsIn(folder) {
    const declarations = new Map();
    for (const file of folder.find(['*_test.go'], 1)) {
        for (const [index, line] of folder.text(file).split('\n').entries()) {
            const [, name] = /^func ([^\s(]+)\(/.exec(line) ?? [];
            if (name)
                declarations.set(name, { file: (0,external_node_path_.join)(folder.path, file), line: index + 1 });
        }
    }
    return declarations;
}

;// CONCATENATED MODULE: ./lib/runners/adapters/go.js




/** A shim, because GOFLAGS would also change what `go vet` and `go list` print. */
const go_PROBE = String.raw `
const kit = require('./kit.cjs');
const [go, , ...given] = process.argv.slice(2);
const targets = kit.enter('go');
const args = kit.without(given, ['-failfast', '--failfast']);
const flags = ['-json', '-count=1'];
if (targets?.every(({ titles }) => titles.length > 0)) {
  const patterns = targets.map(({ titles }) => titles.map((part) => '^' + kit.escape(part) + '$').join('/'));
  const pattern = [...new Set(patterns)].join('|');
  // Linux takes no argument longer than 128 KiB.
  if (Buffer.byteLength(pattern) < 100000) flags.push('-run=' + pattern);
}
const first = args.splice(0, args[0] === '-C' ? 2 : 0);
kit.record([go, 'test', ...first, ...flags, ...args], (line) => {
  if (args.includes('-json')) return line + '\n';
  try {
    return JSON.parse(line).Output ?? '';
  } catch {
    return line + '\n';
  }
});`;
const go = {
    name: 'go',
    invocation: /^(go test|gotestsum)( |$)/,
    files: {
        test: ['*_test.go'],
        snapshot: ['*.golden'],
        fixture: ['testdata/**'],
        lock: ['go.sum', 'go.work.sum'],
    },
    detect(folder) {
        if (folder.has('go.mod'))
            return 'go test ./...';
        return folder.has('go.work') ? "go test $(go list -m -f '{{.Dir}}/...')" : undefined;
    },
    instrument: (trial) => ({
        files: { 'go.cjs': go_PROBE },
        shims: {
            go: `[ "$1" = test ] && case " $* " in *" -c "*) ;; *) ${(0,install/* handOverTo */.V9)('go.cjs', trial)} ;; esac`,
        },
    }),
    read: (trial) => readPrinted('go', trial, readPackages),
    rerun: ({ group = './...', titles }) => {
        const pattern = titles.map((part) => `^${(0,runners_target/* escapeRegExp */.Nt)(part)}$`).join('/');
        return {
            program: 'go test',
            selection: ['-count=1', ...(pattern ? ['-run', pattern] : []), group],
        };
    },
    takesNoTrailingSelection: true,
};

// EXTERNAL MODULE: ./lib/runners/report-paths.js
var report_paths = __webpack_require__(7728);
;// CONCATENATED MODULE: ./lib/runners/adapters/jvm.js




/** The conventions that Maven and Gradle share. */
const JVM_FILES = {
    test: ['src/{test,it,*Test}/**/*.{java,kt,groovy,scala}'],
    snapshot: ['*.approved.*'],
    fixture: ['src/{test,it,*Test}/resources/**', 'src/testFixtures/**'],
    runner_config: ['junit-platform.properties', 'testng.xml'],
};
const OUTPUT_PATH = /(target\/\w+-reports|build\/test-results)\/.*/;
/** Deletes the reports of earlier builds. Says whether this tool is in play at all. */
async function clearReports(tool, trial) {
    await Promise.all(reportsOf(tool, trial).map((path) => (0,promises_.rm)(path)));
    return isInPlay(tool, trial);
}
async function readReports(tool, trial) {
    const paths = reportsOf(tool, trial);
    if (paths.length === 0)
        return [];
    const sourceOf = sourceFinder(trial.cwd);
    const folder = (0,external_node_path_.relative)(trial.root, trial.cwd) || '.';
    return (0,report_paths/* readReportFiles */.Ak)(paths, ({ name, group }, report) => {
        const source = sourceOf(group, report);
        // What fails while a class is set up is listed under the class's name, or under a stand-in.
        const isClass = [group, 'initializationError', 'classMethod'].includes(name);
        const titles = isClass ? [] : methodOf(name, source?.text ?? '');
        // `-Dtest` would run an integration test among the unit tests.
        const isSelectable = source !== undefined && !report.includes('/failsafe-reports/');
        return {
            ...(isClass ? { titles: [] } : { name: `${group.replace(/.*\./, '')} > ${name}` }),
            file: source?.file,
            target: isSelectable ? { runner: tool.name, folder, group, titles } : undefined,
        };
    });
}
/** Parameters and display names cannot be selected, so their method or their class runs whole. */
function methodOf(testName, source) {
    const [method] = /^[\p{L}_][\p{L}\d_]*(?=$|[([{])/u.exec(testName) ?? [];
    return method && source.includes(`${method}(`) ? [method] : [];
}
function isInPlay({ buildFiles, invocation }, { cwd, steps }) {
    return new runners_folder/* Folder */.v(cwd).has(...buildFiles) || steps.some((step) => invocation.test(step));
}
function reportsOf(tool, trial) {
    if (!isInPlay(tool, trial))
        return [];
    const found = new runners_folder/* Folder */.v(trial.cwd).find(tool.reports);
    // Under `src/` they are some test's data.
    return found
        .filter((path) => !/(^|\/)src\/test\//.test(path))
        .map((path) => (0,external_node_path_.join)(trial.cwd, path));
}
/** Finds a class's source in the module that a report is from. */
function sourceFinder(cwd) {
    const folder = new runners_folder/* Folder */.v(cwd);
    const paths = folder.find(['**/*.{java,kt,groovy,scala}']);
    const found = new Map();
    const find = (className, module) => {
        const qualified = `/${className.replace(/\$.*/, '').replaceAll('.', '/')}.`;
        const inModule = paths.filter((path) => path.startsWith(module));
        // Kotlin need not keep a class in its package's folder.
        const path = [qualified, `/${(0,external_node_path_.basename)(qualified)}`]
            .map((ending) => inModule.find((one) => one.includes(ending)))
            .find(Boolean);
        return path === undefined ? undefined : { file: (0,external_node_path_.join)(cwd, path), text: folder.text(path) };
    };
    return (className, report) => {
        const module = (0,external_node_path_.relative)(cwd, report).replace(OUTPUT_PATH, '');
        const key = module + className;
        if (!found.has(key))
            found.set(key, find(className, module));
        return found.get(key);
    };
}

;// CONCATENATED MODULE: ./lib/runners/adapters/gradle.js


const GRADLE = {
    name: 'gradle',
    buildFiles: ['build.gradle', 'settings.gradle', 'build.gradle.kts', 'settings.gradle.kts'],
    invocation: /^(\S*\/)?gradlew?( .*)? (\S*:)?(\w*[tT]est|check|build)( |$)/,
    reports: ['**/build/test-results/**/TEST-*.xml'],
};
/** Not `--tests`, which fails every project that has none of the selected tests. */
const INIT_SCRIPT = `
def patterns = new File(initscript.sourceFile.parentFile, 'gradle-tests.txt').readLines('UTF-8')
allprojects {
  tasks.withType(Test).configureEach {
    outputs.cacheIf { false }
    patterns.each { filter.includeTestsMatching(it) }
    if (patterns) filter.failOnNoMatchingTests = false
  }
  tasks.matching { patterns && it.name.endsWith('CoverageVerification') }.configureEach { enabled = false }
}`;
const gradle = {
    name: GRADLE.name,
    invocation: GRADLE.invocation,
    files: {
        ...JVM_FILES,
        runner_config: [...JVM_FILES.runner_config, 'gradle/wrapper/**', 'gradlew'],
        lock: ['gradle.lockfile'],
    },
    detect: (folder) => folder.has(...GRADLE.buildFiles)
        ? `${folder.has('gradlew') ? './gradlew' : 'gradle'} test`
        : undefined,
    async instrument(trial) {
        if (!(await clearReports(GRADLE, trial)))
            return {};
        const targets = trial.targets?.filter(({ runner }) => runner === GRADLE.name) ?? [];
        // A daemon would be stopped with the run anyway.
        const properties = '-Dorg.gradle.daemon=false -Dorg.gradle.caching=false';
        return {
            files: { 'init.gradle': INIT_SCRIPT, 'gradle-tests.txt': targets.map(patternOf).join('\n') },
            env: { GRADLE_OPTS: `${trial.env.GRADLE_OPTS ?? ''} ${properties}` },
            arguments: ['--continue', '--init-script', (0,external_node_path_.join)(trial.folder, 'init.gradle')],
        };
    },
    read: (trial) => readReports(GRADLE, trial),
    rerun: (target) => ({ program: 'gradle test', selection: ['--tests', patternOf(target)] }),
};
/** The wildcard takes in a method's parameters. */
function patternOf({ group = '', titles: [method] }) {
    return method ? `${group}.${method}*` : group;
}

;// CONCATENATED MODULE: ./lib/runners/adapters/javascript.js
const SCRIPT = '{js,jsx,cjs,mjs,ts,tsx,cts,mts}';
/** The conventions that the JavaScript runners share. */
const JAVASCRIPT_FILES = {
    test: [
        `*.{test,spec,cy,e2e,e2e-spec,test-d}.${SCRIPT}`,
        `{__tests__,test,tests,spec}/**/*.${SCRIPT}`,
    ],
    snapshot: ['*.snap', '{__snapshots__,__file_snapshots__,__image_snapshots__}/**'],
    fixture: ['{__mocks__,__fixtures__}/**', `{setupTests,setup-tests,test-setup}.${SCRIPT}`],
    lock: [
        '{package-lock,npm-shrinkwrap}.json',
        '{yarn,bun,deno}.lock',
        'pnpm-lock.yaml',
        'bun.lockb',
    ],
};

;// CONCATENATED MODULE: ./lib/runners/adapters/jest.js



const PRELOAD = String.raw `
if (kit.startedAs(/\/(\.bin\/jest|jest(-cli)?\/bin\/jest(\.js)?|(react-scripts|craco(\/dist)?)\/scripts\/test\.js)$/)) {
  const targets = kit.enter('jest');
  const pattern = targets && kit.namePattern(targets);
  let args = kit.without(process.argv, ['--watch', '--watchAll', '-u', '--updateSnapshot'], ['--bail', '-b']);
  if (targets) {
    args = kit.without(args, ['--coverage', '--collectCoverage', '--passWithNoTests'], ['--filter']);
    args.push('--coverage=false', '--passWithNoTests', '--filter=' + kit.own('jest-filter.cjs'));
  }
  if (pattern) args = [...kit.without(args, [], ['-t', '--testNamePattern']), '--testNamePattern=' + pattern];
  if (kit.plan().updateSnapshots) args.push('--updateSnapshot');
  args.push('--bail=0', '--testLocationInResults', '--reporters=default');
  process.argv = [...args, '--reporters=' + kit.own('jest-reporter.cjs')];
}`;
/** Jest 30 wants paths from a filter, and earlier versions want objects. */
const FILTER = String.raw `
const files = require('./kit.cjs').targets('jest').map(({ file }) => file);
module.exports = async () => ({ filtered: [...files, ...files.map((test) => ({ test }))] });`;
const REPORTER = String.raw `
const kit = require('./kit.cjs');
const STATUS = { passed: 'pass', failed: 'fail' };
const fileOf = ({ path, context }) => ({ file: path, group: context?.config.displayName?.name, titles: [] });
const testOf = (file, test) => ({ ...fileOf(file), titles: [...test.ancestorTitles, test.title] });

module.exports = class {
  onTestStart(file) { kit.log('start', fileOf(file)); }
  onTestCaseStart(file, test) { kit.log('start', testOf(file, test)); }
  onTestCaseResult(file, test) { kit.log('stop', testOf(file, test)); }
  onTestResult(file, { testResults, testExecError, failureMessage }) {
    kit.log('stop', fileOf(file));
    for (const test of testResults) {
      const status = test.failing && test.status === 'passed' ? 'skipped' : (STATUS[test.status] ?? 'skipped');
      const message = test.failureMessages.join('\n\n');
      kit.log('result', { ...testOf(file, test), status, message, line: test.location?.line });
    }
    if (!testExecError) return;
    const message = (failureMessage ?? kit.describe(testExecError)).replace(/^[^]*Test suite failed to run/, '');
    kit.log('result', { ...fileOf(file), status: 'fail', message });
  }
  onRunComplete() { kit.log('end'); }
};`;
const jest = {
    name: 'jest',
    invocation: /^(jest|node .*\/jest(\.js)?|(react-scripts|craco) test)( |$)/,
    files: {
        ...JAVASCRIPT_FILES,
        fixture: [...JAVASCRIPT_FILES.fixture, `jest[.-]setup*.${SCRIPT}`],
        runner_config: ['jest.config.*', 'jest[.-]*.config.*', 'jest-e2e.json', 'jest[.-]preset.*'],
    },
    detect: (folder) => (folder.dependsOn('jest') ? 'npx --no-install jest' : undefined),
    instrument: () => ({
        preload: PRELOAD,
        files: { 'jest-filter.cjs': FILTER, 'jest-reporter.cjs': REPORTER },
    }),
    read: (trial) => readLogs('jest', trial),
    rerun: (target) => ({
        program: 'npx jest',
        selection: ['--runTestsByPath', ...(0,runners_target/* fileArgument */.oJ)(target), ...(0,runners_target/* nameFilter */.I1)('-t', target)],
    }),
};

;// CONCATENATED MODULE: ./lib/runners/adapters/maven.js

const MAVEN = {
    name: 'maven',
    buildFiles: ['pom.xml'],
    invocation: /^(\S*\/)?mvn[wd]?( .*)? (test|verify|package|install)( |$)/,
    reports: ['**/target/{surefire,failsafe}-reports/TEST-*.xml'],
};
/** In a build of several modules, most have none of the selected tests. */
const ALLOW_NO_MATCH = ['-Dsurefire.failIfNoSpecifiedTests=false', '-DfailIfNoTests=false'];
const maven = {
    name: MAVEN.name,
    invocation: MAVEN.invocation,
    files: { ...JVM_FILES, runner_config: [...JVM_FILES.runner_config, '.mvn/**', 'mvnw'] },
    detect: (folder) => folder.has('pom.xml') ? `${folder.has('mvnw') ? './mvnw' : 'mvn'} -B test` : undefined,
    async instrument(trial) {
        if (!(await clearReports(MAVEN, trial)))
            return {};
        const targets = trial.targets?.filter(({ runner }) => runner === MAVEN.name) ?? [];
        const selection = targets.length > 0 ? [...maven_select(targets), '-Djacoco.skip=true'] : [];
        const properties = ['-Dsurefire.skipAfterFailureCount=0', '-Dmaven.build.cache.enabled=false'];
        return {
            env: { MAVEN_OPTS: [trial.env.MAVEN_OPTS ?? '', ...properties, ...selection].join(' ') },
            arguments: ['--fail-at-end'],
        };
    },
    read: (trial) => readReports(MAVEN, trial),
    rerun: (target) => ({ program: 'mvn test', selection: maven_select([target]) }),
};
function maven_select(targets) {
    const patterns = targets.map(({ group = '', titles: [method] }) => method ? `${group}#${method}+${method}[*]` : group);
    return [`-Dtest=${[...new Set(patterns)].join(',')}`, ...ALLOW_NO_MATCH];
}

;// CONCATENATED MODULE: ./lib/runners/adapters/mocha.js



const mocha_PRELOAD = String.raw `
if (kit.startedAs(/\/(\.bin|mocha\/bin)\/_?mocha(\.[cm]?js)?$/)) {
  const targets = kit.enter('mocha');
  const switches = ['--bail', '-b', '--watch', '-w', ...(targets ? ['--parallel', '-p'] : [])];
  const args = kit.without(process.argv, switches, ['--reporter', '-R']);
  if (targets) args.push('--no-parallel');
  // As one word: a config file that reads the arguments itself would take a second for a test file.
  process.argv = [...args, '--no-bail', '--reporter=' + kit.own('mocha-reporter.cjs')];
}`;
/** It also selects: a reporter is made when all files have loaded and no test has run. */
const mocha_REPORTER = String.raw `
const kit = require('./kit.cjs');
const fileOf = (test) => test && (test.file ?? fileOf(test.parent));
const subjectOf = (test) => ({ file: fileOf(test), titles: test.titlePath() });

function keepOnly(targets, suite) {
  const isTarget = (test) => ({ file, titles }) =>
    (!file || file === fileOf(test)) && (titles.length === 0 || titles.join('\0') === test.titlePath().join('\0'));
  suite.tests = suite.tests.filter((test) => targets.some(isTarget(test)));
  for (const inner of suite.suites) keepOnly(targets, inner);
}

function describe(error) {
  if (error?.expected === undefined || error.showDiff === false) return kit.describe(error);
  const show = (value) => require('node:util').inspect(value, { depth: 8 });
  return [kit.describe(error), 'expected: ' + show(error.expected), 'actual: ' + show(error.actual)].join('\n');
}

module.exports = function (runner) {
  const targets = kit.targets('mocha');
  if (targets) keepOnly(targets, runner.suite);
  const report = (status) => (test, error) => {
    const message = error && (test.type === 'hook' ? test.title + '\n' : '') + describe(error);
    console.log(status + ': ' + test.titlePath().join(' > ') + (message ? '\n' + message : ''));
    // A hook that fails hides the tests after it, as a crashed file does.
    const titles = test.type === 'test' ? test.titlePath() : [];
    const file = fileOf(test);
    kit.log('result', { file, titles, status, message, ...(file ? {} : { name: test.title, selectBy: 'nothing' }) });
  };
  runner.on('test', (test) => kit.log('start', subjectOf(test)));
  runner.on('test end', (test) => kit.log('stop', subjectOf(test)));
  runner.on('pass', report('pass')).on('fail', report('fail')).on('pending', report('skipped'));
  runner.on('end', () => kit.log('end'));
};`;
const mocha = {
    name: 'mocha',
    invocation: /^(_|ts-)?mocha( |$)/,
    files: { ...JAVASCRIPT_FILES, runner_config: ['.mocharc', '.mocharc.*', 'mocha.opts'] },
    detect: (folder) => (folder.dependsOn('mocha') ? 'npx --no-install mocha' : undefined),
    instrument: () => ({ preload: mocha_PRELOAD, files: { 'mocha-reporter.cjs': mocha_REPORTER } }),
    read: (trial) => readLogs('mocha', trial),
    rerun: (target) => ({
        program: 'npx mocha',
        selection: [...(0,runners_target/* fileArgument */.oJ)(target), ...(0,runners_target/* nameFilter */.I1)('--grep', target)],
    }),
};

;// CONCATENATED MODULE: ./lib/runners/adapters/node-test.js



const node_test_PRELOAD = String.raw `
if (!kit.logFile() && process.execArgv.includes('--test')) require('./node-test.cjs').restart();
else if (process.env.PROCTOR_NODE_TEST === __dirname && process.env.NODE_TEST_CONTEXT) {
  require('./node-test.cjs').watchFile();
}`;
/** Node.js has read its flags before a preload runs, so the runner is started anew with ours. */
const node_test_PROBE = String.raw `
const fs = require('node:fs');
const path = require('node:path');
const kit = require('./kit.cjs');

const filesOf = (targets) => (targets?.every(({ file }) => file) ? targets.map(({ file }) => file) : undefined);

function reporterFlags() {
  const given = [...process.execArgv, ...(process.env.NODE_OPTIONS ?? '').split(' ')];
  const has = (flag) => given.some((arg) => arg.split('=')[0] === flag);
  return [
    ...(has('--test-reporter') ? [] : ['--test-reporter=spec']),
    ...(has('--test-reporter-destination') ? [] : ['--test-reporter-destination=stdout']),
    '--test-reporter=' + kit.own('node-test-reporter.cjs'),
    '--test-reporter-destination=stdout',
  ];
}

function selectionFlags(targets) {
  // Node.js writes a snapshot file whole, so a filter would drop the other tests' snapshots.
  if (kit.plan().updateSnapshots && parseInt(process.versions.node) >= 22) {
    return ['--test-update-snapshots'];
  }
  if (!targets || targets.some(({ titles }) => titles.length === 0)) return [];
  const names = new Set(targets.map(({ titles }) => kit.escape(titles.at(-1))));
  return [...names].map((name) => '--test-name-pattern=^' + name + '$');
}

exports.restart = () => {
  const targets = kit.enter('node:test');
  const files = filesOf(targets);
  const thresholds = ['lines', 'branches', 'functions'].map((kind) => '--test-coverage-' + kind);
  const flags = kit.without(process.execArgv, ['--watch', '--test-update-snapshots'], targets ? thresholds : []);
  const given = process.argv.slice(1);
  const isOtherFile = (arg) => files && fs.existsSync(arg) && fs.statSync(arg).isFile() && !files.includes(fs.realpathSync(arg));
  const paths = given.filter((arg) => !isOtherFile(arg));
  if (given.length > 0 && paths.length === 0) {
    kit.log('end');
    process.exit(0);
  }
  const args = [...reporterFlags(), ...selectionFlags(targets), ...flags, ...paths];
  const env = { ...process.env, PROCTOR_NODE_TEST: __dirname };
  process.exit(require('node:child_process').spawnSync(process.execPath, args, { env, stdio: 'inherit' }).status ?? 1);
};

exports.watchFile = () => {
  delete process.env.PROCTOR_NODE_TEST;
  const file = fs.realpathSync(path.resolve(process.argv[1]));
  if (filesOf(kit.targets('node:test'))?.includes(file) === false) process.exit(0);
  if (process.execArgv.includes('--test-force-exit')) return;
  let ranOut = false;
  process.on('beforeExit', () => (ranOut = true));
  process.on('exit', (code) => {
    if (ranOut || code !== 0 || !process.moduleLoadList.includes('NativeModule test')) return;
    const message = 'The file called process.exit(0), so its results are incomplete.';
    kit.log('result', { file, titles: [], status: 'fail', reason: 'missing', message });
  });
};`;
const node_test_REPORTER = String.raw `
const path = require('node:path');
const kit = require('./kit.cjs');

const entries = new Set();
const printed = new Map();
const queued = [];
const open = [];

const isFile = ({ name, file, nesting }) => nesting === 0 && path.resolve(name) === file;
const subjectOf = (data, stack) => ({
  file: data.file,
  titles: isFile(data) ? [] : [...stack.slice(0, data.nesting).map(({ name }) => name), data.name],
  // A test that a helper declares has the helper's file, which cannot be run.
  selectBy: entries.has(data.file) ? undefined : 'titles',
});

function finish(data, failed) {
  const subject = subjectOf(data, open);
  const { error, type } = data.details;
  const isTest = type !== 'suite' && !isFile(data);
  const { hasSubtests, results = [] } = open[data.nesting] ?? {};
  // Subtests are steps of their test: a name filter would leave some of them out.
  if (isTest && hasSubtests) for (const result of results) result.selectBy = result.selectBy === 'titles' ? 'nothing' : 'file';
  const cause = failed ? kit.describe(error.cause ?? error) : '';
  const status = data.skip !== undefined || data.todo !== undefined ? 'skipped' : failed ? 'fail' : 'pass';
  if (error?.failureType !== 'subtestsFailed') {
    const own = { ...subject, status, message: cause, line: data.line };
    if (isTest && hasSubtests) own.selectBy = own.selectBy ? 'nothing' : 'file';
    if (isTest) results.push(data.expectFailure && !failed ? { ...own, status: 'skipped' } : own);
    else if (status === 'fail') results.push({ ...subject, titles: [], status, message: (printed.get(data.file) ?? '') + cause });
  }
  kit.log('stop', subject);
  const parent = open[data.nesting - 1];
  for (const result of results) parent ? parent.results.push(result) : kit.log('result', result);
  open.length = data.nesting;
}

module.exports = async function* (events) {
  for await (const { type, data } of events) {
    if (type === 'test:enqueue' && isFile(data)) entries.add(data.file);
    if (type === 'test:stderr' || (type === 'test:diagnostic' && data.message.startsWith('Error: '))) {
      const file = path.resolve(data.file ?? '');
      printed.set(file, ((printed.get(file) ?? '') + data.message.trimEnd() + '\n').slice(-16000));
    }
    if (type === 'test:dequeue') {
      queued[data.nesting] = data;
      kit.log('start', subjectOf(data, queued));
    }
    if (type === 'test:complete') kit.log('stop', subjectOf(data, queued));
    if (type === 'test:start') {
      if (open[data.nesting - 1]) open[data.nesting - 1].hasSubtests = true;
      open[data.nesting] = { name: data.name, results: [] };
    }
    if (type === 'test:pass' || type === 'test:fail') finish(data, type === 'test:fail');
  }
  kit.log('end');
};`;
const TEST_FILES = [
    '**/*[._-]test.{js,cjs,mjs}',
    '**/test{,-*}.{js,cjs,mjs}',
    'test/*.{js,cjs,mjs}',
];
const nodeTest = {
    name: 'node:test',
    invocation: /^(node|tsx)( .*)? --test( |$)/,
    files: {
        ...JAVASCRIPT_FILES,
        test: [...JAVASCRIPT_FILES.test, `*[_-]test.{js,cjs,mjs}`, `test.{js,cjs,mjs}`],
        snapshot: [`*.${SCRIPT}.snapshot`],
        runner_config: ['node.config.json'],
    },
    detect: (folder) => folder.find(TEST_FILES, 4).some((file) => /['"]node:test['"]/.test(folder.text(file)))
        ? 'node --test'
        : undefined,
    instrument: () => ({
        preload: node_test_PRELOAD,
        files: { 'node-test.cjs': node_test_PROBE, 'node-test-reporter.cjs': node_test_REPORTER },
    }),
    read: (trial) => readLogs('node:test', trial),
    rerun: (target) => ({
        program: 'node --test',
        selection: [
            ...target.titles.slice(-1).map((title) => `--test-name-pattern=^${(0,runners_target/* escapeRegExp */.Nt)(title)}$`),
            ...(0,runners_target/* fileArgument */.oJ)(target),
        ],
    }),
    takesNoTrailingSelection: true,
};

// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./lib/workspace/provision/file-tools.js
var file_tools = __webpack_require__(3085);
;// CONCATENATED MODULE: ./lib/runners/probes/pytest-plugin.js
/** Reports and selects inside pytest, with the events of `kit.ts`. `$LOG` is the log's variable. */
const PYTEST_PLUGIN = String.raw `
import json, os, re, time, uuid
import pytest

FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
with open(os.path.join(FOLDER, "plan.json"), encoding="utf-8") as plan_file:
    PLAN = json.load(plan_file)


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    is_worker = hasattr(config, "workerinput")
    if "$LOG" in os.environ and not is_worker:
        return
    folder = os.path.relpath(os.getcwd(), PLAN["root"])
    folder = "." if folder.startswith("..") else folder
    config.option.maxfail = 0
    if getattr(config.option, "tbstyle", None) == "auto":
        config.option.tbstyle = "short"
    config.option.continue_on_collection_errors = True
    if hasattr(config.option, "update_snapshots"):
        config.option.update_snapshots = PLAN["updateSnapshots"]
    config.pluginmanager.register(Witness())
    if "targets" in PLAN:
        config.pluginmanager.register(Selector(config, folder))
    if not is_worker:
        config.pluginmanager.register(Reporter(config, folder))


def split(config, node_id):
    path, _, name = node_id.partition("::")
    root = getattr(config, "rootpath", None) or config.rootdir
    return os.path.realpath(os.path.join(str(root), path)), name


class Witness:
    """Notes that a test raised, whatever another hook makes of its report."""

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, call):
        report = (yield).get_result()
        report.proctor_raised = call.excinfo is not None


class Selector:
    def __init__(self, config, folder):
        self.wanted = {
            (os.path.normpath(os.path.join(PLAN["root"], target["file"])), "".join(target["titles"]))
            for target in PLAN["targets"]
            if target["runner"] == "pytest" and target["folder"] == folder
        }
        coverage = config.pluginmanager.get_plugin("_cov")
        if coverage:
            coverage.options.cov_fail_under = 0

    def covers(self, path, name=""):
        """Whether the test is wanted, or its file, or a folder that failed to load."""
        parent = os.path.dirname(path)
        return bool({(path, name), (path, "")} & self.wanted) or (parent != path and self.covers(parent))

    def ignores(self, path):
        path = os.path.realpath(str(path))
        is_other = os.path.isfile(path) and not self.covers(path) and all(path != file for file, _ in self.wanted)
        return True if is_other and not path.endswith("__init__.py") else None

    if int(pytest.__version__.split(".")[0]) >= 7:
        def pytest_ignore_collect(self, collection_path):
            return self.ignores(collection_path)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, config, items):
        kept, others = [], []
        for item in items:
            (kept if self.covers(*split(config, item.nodeid)) else others).append(item)
        config.hook.pytest_deselected(items=others)
        items[:] = kept

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session):
        if session.exitstatus == 5:
            session.exitstatus = 0


class Reporter:
    def __init__(self, config, folder):
        self.config, self.reports, self.interrupted = config, {}, False
        name = "pytest.%d.%s.log" % (time.time() * 1000, uuid.uuid4())
        os.environ["$LOG"] = os.path.join(FOLDER, name)
        # Opened now, and the clock kept, because tests replace both.
        self.file, self.now = open(os.environ["$LOG"], "a", buffering=1), time.time
        self.log("open", folder=folder)
        # A pytest that a test starts may not find this module.
        others = [name for name in os.environ.pop("PYTEST_PLUGINS", "").split(",") if name and name != __name__]
        if others:
            os.environ["PYTEST_PLUGINS"] = ",".join(others)

    def log(self, event, **fields):
        self.file.write(json.dumps(dict(fields, event=event, at=self.now() * 1000)) + "\n")

    def subject(self, node_id):
        path, name = split(self.config, node_id)
        return {"file": path, "titles": [name] if name else []}

    def pytest_collectreport(self, report):
        if report.failed:
            path, _ = split(self.config, report.nodeid)
            self.log("result", file=path, titles=[], status="fail", message=report.longreprtext)

    def pytest_runtest_logstart(self, nodeid):
        self.log("start", **self.subject(nodeid))

    def pytest_runtest_logreport(self, report):
        self.reports.setdefault(report.nodeid, []).append(report)
        # A crashed xdist worker sends one report, of no phase.
        if report.when not in ("setup", "call"):
            self.finish(report, self.reports.pop(report.nodeid))

    def finish(self, last, reports):
        failed = [report for report in reports if report.failed]
        passed = any(
            report.when == "call" and report.passed and not hasattr(report, "context")
            and not hasattr(report, "wasxfail") and not getattr(report, "proctor_raised", False)
            for report in reports
        )
        if not failed and any(report.outcome == "rerun" for report in reports) and not passed:
            return
        status = "fail" if failed else "pass" if passed else "skipped"
        texts = [describe(report) for report in failed]
        texts += ["%s\n%s" % (title, ends_of(text)) for title, text in last.sections if failed]
        line = last.location[1]
        self.log("result", status=status, message="\n\n".join(texts), line=line if line is None else line + 1, **self.subject(last.nodeid))

    def pytest_keyboard_interrupt(self):
        self.interrupted = True

    def pytest_internalerror(self):
        self.interrupted = True

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session):
        if not self.interrupted:
            self.log("end")
        self.log("exit", code=int(session.exitstatus))

    def pytest_unconfigure(self):
        self.file.close()
        os.environ.pop("$LOG", None)


def ends_of(text, size=50000):
    return text if len(text) <= 2 * size else text[:size] + "\n" + text[-size:]


def describe(report):
    """The error first, then the traceback, without the error's repeat at its end."""
    crash = getattr(report.longrepr, "reprcrash", None)
    if not crash:
        return report.longreprtext
    lines = report.longreprtext.rstrip().split("\n")
    while lines and re.match(r"E( |$)", lines[-1]) and lines[-1][1:].strip() in crash.message:
        lines.pop()
    return crash.message + "\n\n" + "\n".join(lines)
`;

// EXTERNAL MODULE: ./lib/runners/shell-words.js
var shell_words = __webpack_require__(5769);
;// CONCATENATED MODULE: ./lib/runners/adapters/pytest.js











const LAUNCHERS = ['pytest', 'python', 'python3', 'coverage', 'uv', 'poetry', 'pdm', 'pipenv'];
const PASSED_BY_TOX = [
    'PYTHONPATH',
    'PYTHONPYCACHEPREFIX',
    'PYTEST_PLUGINS',
    'PYTEST_ADDOPTS',
    'CI',
];
const SETTINGS = [
    'pyproject.toml',
    'pytest.ini',
    'pytest.toml',
    'setup.cfg',
    'tox.ini',
    'Makefile',
    'justfile',
    'package.json',
];
const PLAIN_COMMAND = 'python3 -m pytest';
const MANAGED_COMMAND = /^(uv|poetry|pdm|pipenv) run (?:--frozen )?pytest$/;
const SPARE_REPORT = 'pytest.xml';
const SPARE_FLAGS = ['-o', 'junit_family=xunit1', '--continue-on-collection-errors', '--maxfail=0'];
const pytest = {
    name: 'pytest',
    invocation: /^(py\.?test|(python[\d.]*|coverage run)( .*)? -m pytest)( |$)/,
    files: {
        test: ['test_*.py', '*_test.py', 'tests.py'],
        snapshot: ['*.ambr'],
        fixture: ['conftest.py'],
        runner_config: ['{,.}pytest.{ini,toml}'],
        lock: ['{uv,poetry,pdm,Pipfile,pixi}.lock', 'pylock.toml'],
    },
    detect: (folder) => (hasTests(folder) ? commandFor(folder) : undefined),
    async instrument(trial) {
        const plugins = (0,external_node_path_.join)(trial.folder, 'python');
        const restore = (0,install/* restoring */.IU)('PYTHONPATH', plugins, external_node_path_.delimiter);
        return {
            // As an entry point, not with `-p`: where PYTHONPATH is lost, pytest then still starts.
            files: {
                'python/proctor_probe.py': PYTEST_PLUGIN.replaceAll('$LOG', (0,install/* logVariable */.lG)(trial)),
                'python/proctor_probe-1.dist-info/METADATA': 'Metadata-Version: 2.1\nName: proctor-probe\nVersion: 1\n',
                'python/proctor_probe-1.dist-info/entry_points.txt': '[pytest11]\nproctor_probe = proctor_probe\n',
            },
            env: {
                PYTHONPATH: [plugins, trial.env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter),
                PYTHONPYCACHEPREFIX: await bytecodeCache(trial),
                TOX_OVERRIDE: toxOverrides(trial),
                ...detours(trial),
            },
            amend: (command) => withoutAbsentManager(command, trial).replace(/(?<=^|[\s;&|(])PYTHONPATH=/g, (name) => name + (0,shell_words/* shellWords */.C)([plugins]) + external_node_path_.delimiter),
            shims: Object.fromEntries(LAUNCHERS.map((program) => [program, restore])),
        };
    },
    read,
    rerun: (target) => ({
        program: 'python -m pytest',
        selection: [[...(0,runners_target/* fileArgument */.oJ)(target), ...target.titles].join('::')],
    }),
};
function hasTests(folder) {
    if (folder.has('pytest.ini', 'pytest.toml', 'conftest.py'))
        return true;
    if (/^\[tool[.:]pytest/m.test(folder.text('pyproject.toml') + folder.text('setup.cfg')))
        return true;
    const isProject = folder.has('pyproject.toml', 'setup.py', 'setup.cfg', 'requirements.txt', 'tox.ini');
    const places = isProject ? '**/' : '{,test/,tests/}';
    return folder.find([`${places}{test_*,*_test}.py`], 5).length > 0;
}
function commandFor(folder) {
    if (folder.nearest('uv.lock'))
        return 'uv run --frozen pytest';
    // These two keep the user's environment elsewhere, so a `.venv` may be the worktree's alone.
    if (folder.has('poetry.lock'))
        return 'poetry run pytest';
    if (folder.has('Pipfile.lock'))
        return 'pipenv run pytest';
    const environment = ['.venv', 'venv'].find((name) => folder.has(`${name}/bin/python`));
    if (environment)
        return `${environment}/bin/python -m pytest`;
    if (folder.has('pdm.lock'))
        return 'pdm run pytest';
    return folder.has('.tox') ? 'tox -e py' : PLAIN_COMMAND;
}
/** Where the lock file's tool is missing, the workspace has installed the project with pip. */
function withoutAbsentManager(command, { env }) {
    const [, manager] = MANAGED_COMMAND.exec(command) ?? [];
    return manager && !(0,file_tools/* isOnPath */.jY)(manager, env) ? PLAIN_COMMAND : command;
}
/**
 * Python trusts bytecode whose source has the same size and second, so a quick edit can go unseen.
 * The project's own bytecode is therefore dropped before each run, and its libraries' is kept.
 */
async function bytecodeCache({ cache, root }) {
    const prefix = (0,external_node_path_.join)(cache, 'bytecode');
    const options = { cwd: (0,external_node_path_.join)(prefix, root), ignore: ['**/site-packages/**'], dot: true };
    const stale = await (0,dist/* glob */.TI)('**/*.pyc', { ...options, absolute: true });
    await Promise.all(stale.map((path) => (0,promises_.rm)(path, { force: true })));
    return prefix;
}
/** For a project that bans entry points, or that may overwrite PYTHONPATH where no shim sees it. */
function detours({ command, cwd, env, folder }) {
    const settings = SETTINGS.map((name) => new runners_folder/* Folder */.v(cwd).text(name)).join('\n');
    const said = [command, env.PYTEST_ADDOPTS, settings].join('\n');
    const isBanned = Boolean(env.PYTEST_DISABLE_PLUGIN_AUTOLOAD) || /disable.plugin.autoload/i.test(said);
    const junit = (0,shell_words/* shellWords */.C)([`--junitxml=${(0,external_node_path_.join)(folder, SPARE_REPORT)}`, ...SPARE_FLAGS]);
    return {
        ...(isBanned && {
            PYTEST_PLUGINS: [env.PYTEST_PLUGINS, 'proctor_probe'].filter(Boolean).join(','),
        }),
        ...(settings.includes('PYTHONPATH') && {
            PYTEST_ADDOPTS: `${env.PYTEST_ADDOPTS ?? ''} ${junit}`,
        }),
    };
}
/** The plugin's account, or else pytest's own report, whose tests cannot be selected. */
async function read(trial) {
    const logs = await readLogs('pytest', trial);
    if (logs.length > 0 || !new runners_folder/* Folder */.v(trial.folder).has(SPARE_REPORT))
        return logs;
    return (0,report_paths/* readReportFiles */.Ak)([(0,external_node_path_.join)(trial.folder, SPARE_REPORT)], ({ file, line = 0 }) => ({
        file: file && (0,external_node_path_.join)(trial.cwd, file),
        line: line + 1,
    }));
}
/** tox hands its commands only the variables that it is told to. Each file format has its table. */
function toxOverrides({ env }) {
    const overrides = ['testenv', 'env_run_base', 'tool.tox.env_run_base'].flatMap((table) => PASSED_BY_TOX.map((variable) => `${table}.pass_env+=${variable}`));
    return [env.TOX_OVERRIDE, ...overrides].filter(Boolean).join(';');
}

;// CONCATENATED MODULE: ./lib/runners/adapters/vitest.js



const vitest_PRELOAD = String.raw `
if (kit.startedAs(/\/(\.bin\/vitest|vitest\/vitest\.mjs)$/) && !['bench', 'list'].includes(process.argv[2])) {
  const targets = kit.enter('vitest');
  const pattern = targets && kit.namePattern(targets);
  let args = kit.without(process.argv, ['--watch', '-w', '-u', '--update'], ['--bail']);
  if (targets) {
    args = kit.without(args, ['--passWithNoTests', '--coverage', '--coverage.enabled']);
    args.push('--passWithNoTests', '--coverage.enabled=false', ...new Set(targets.map(({ file }) => file)));
  }
  if (pattern) args = [...kit.without(args, [], ['-t', '--testNamePattern']), '--testNamePattern=' + pattern];
  if (!args.some((arg) => arg.startsWith('--reporter'))) args.push('--reporter=default');
  args.push('--bail=0', '--reporter=' + kit.own('vitest-reporter.mjs'));
  process.argv = kit.plan().updateSnapshots ? [...args, '--update'] : args;
}`;
/** Vitest 3 and later call the `onTest…` methods, and earlier versions only `onFinished`. */
const vitest_REPORTER = String.raw `
import kit from './kit.cjs';

const titlesOf = (task) => (!task || task.filepath ? [] : [...titlesOf(task.suite), task.name]);
const subjectOf = (task) => {
  const { filepath, projectName } = task.file ?? task;
  return { file: filepath, group: projectName || undefined, titles: titlesOf(task), line: task.location?.line };
};
const describe = (errors = []) => errors.map((error) => [kit.describe(error), error.diff ?? ''].join('\n')).join('\n');

function logTask(task) {
  const { state, errors } = task.result ?? {};
  if (!task.tasks) {
    const status = state === 'fail' || (state === 'pass' && !task.fails) ? state : 'skipped';
    return kit.log('result', { ...subjectOf(task), status, message: describe(errors) });
  }
  task.tasks.forEach(logTask);
  if (errors?.length) kit.log('result', { ...subjectOf(task), titles: [], status: 'fail', message: describe(errors) });
}

export default class {
  logged = new Set();
  logFile(file) {
    if (this.logged.has(file.id)) return;
    this.logged.add(file.id);
    kit.log('stop', subjectOf(file));
    logTask(file);
  }
  onTestModuleQueued({ task }) { kit.log('start', subjectOf(task)); }
  onTestCaseReady({ task }) { kit.log('start', subjectOf(task)); }
  onTestCaseResult({ task }) { kit.log('stop', subjectOf(task)); }
  onTestModuleEnd({ task }) { this.logFile(task); }
  onTestRunEnd(modules) { this.onFinished(modules.map(({ task }) => task)); }
  onFinished(files = []) {
    for (const file of files) this.logFile(file);
    kit.log('end');
  }
}`;
const vitest = {
    name: 'vitest',
    invocation: /^vitest( (?!bench|list)|$)/,
    files: {
        ...JAVASCRIPT_FILES,
        fixture: [...JAVASCRIPT_FILES.fixture, `vitest[.-]setup*.${SCRIPT}`],
        runner_config: ['vitest.{config,workspace,projects}.*', 'vitest.*.config.*'],
    },
    detect: (folder) => (folder.dependsOn('vitest') ? 'npx --no-install vitest run' : undefined),
    instrument: () => ({ preload: vitest_PRELOAD, files: { 'vitest-reporter.mjs': vitest_REPORTER } }),
    read: (trial) => readLogs('vitest', trial),
    rerun: (target) => ({
        program: 'npx vitest run',
        selection: [...(0,runners_target/* fileArgument */.oJ)(target), ...(0,runners_target/* nameFilter */.I1)('-t', target)],
    }),
};

;// CONCATENATED MODULE: ./lib/runners/adapters/index.js









/** By language. Within one, the first that detects a folder's tests runs them. */
const ADAPTERS_BY_LANGUAGE = {
    javascript: [vitest, jest, mocha, nodeTest],
    python: [pytest],
    go: [go],
    rust: [cargo],
    jvm: [maven, gradle],
};
const ADAPTERS = Object.values(ADAPTERS_BY_LANGUAGE).flat();


/***/ }),

/***/ 6869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ detectSuites)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/runners/adapters/index.js + 15 modules
var runners_adapters = __webpack_require__(6709);
// EXTERNAL MODULE: ./lib/runners/folder.js
var runners_folder = __webpack_require__(1663);
;// CONCATENATED MODULE: ./lib/runners/package-scripts.js
const LOCK_FILES = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', 'yarn.lock', 'package-lock.json'];
/** The command that runs a package's `test` script, or else those of its workspaces. */
function packageScriptCommand(folder) {
    const { scripts, workspaces } = folder.manifest;
    const manager = packageManagerOf(folder);
    // `npm init` writes a script that only fails.
    if (scripts.test && !scripts.test.includes('no test specified'))
        return `${manager} test`;
    if (folder.has('pnpm-workspace.yaml'))
        return 'pnpm -r test';
    if (workspaces === undefined)
        return undefined;
    // Yarn 1 cannot pass over a workspace without the script, and npm can run what it installed.
    return manager === 'yarn' && folder.has('.yarnrc.yml')
        ? 'yarn workspaces foreach --all run test'
        : 'npm test --workspaces --if-present';
}
function packageManagerOf(folder) {
    const home = folder.nearest(...LOCK_FILES) ?? folder;
    const [declared] = /^(npm|pnpm|yarn)(?=@)/.exec(home.manifest.packageManager) ?? [];
    if (declared)
        return declared;
    if (home.has('pnpm-lock.yaml', 'pnpm-workspace.yaml'))
        return 'pnpm';
    return home.has('yarn.lock') ? 'yarn' : 'npm';
}

// EXTERNAL MODULE: ./lib/runners/steps.js
var steps = __webpack_require__(8700);
;// CONCATENATED MODULE: ./lib/runners/detect.js






const MANIFESTS = '{package.json,pyproject.toml,setup.py,requirements.txt,go.mod,Cargo.toml,pom.xml,build.gradle,build.gradle.kts}';
const NOT_THE_PRODUCT = /(^|\/)(examples?|samples?|docs?|(test)?data|fixtures|templates?|third_party)\//;
/** The suites of a folder of the repository: as configured, or else as its files suggest. */
function detectSuites(root, directory, config) {
    return Promise.resolve().then(() => withUniqueNames(suitesOf(root, tidy(directory), config)));
}
function suitesOf(root, directory, config) {
    const { test_command: command, report_paths: reportPaths, suites } = config;
    if (command !== undefined)
        return suitesIn(root, directory, { command, reportPaths });
    if (suites.length > 0)
        return suites.flatMap((suite) => configured(root, directory, suite));
    const found = suitesIn(root, directory, { reportPaths });
    return found.length > 0 ? found : suitesBelow(root, directory, reportPaths);
}
function configured(root, directory, suite) {
    const { name, command, folder, report_paths: reportPaths } = suite;
    const place = tidy(external_node_path_.posix.join(directory, folder));
    if (place.split('/')[0] === '..' || !new runners_folder/* Folder */.v(root).has(place)) {
        throw new user_error/* UserError */.y(`The repository has no folder ${place}.`, 'Correct `folder` under `suites`.');
    }
    const found = suitesIn(root, place, { name, command, reportPaths });
    if (found.length > 0)
        return found;
    throw new user_error/* UserError */.y(`No tests were found in ${place}.`, 'Give that suite a `command`.');
}
/** For a repository that keeps its projects side by side, such as `frontend/` and `backend/`. */
function suitesBelow(root, directory, reportPaths) {
    const manifests = runners_folder/* Folder */.v.in(root, directory).find([`*/${MANIFESTS}`, `*/*/${MANIFESTS}`], 3);
    const places = manifests
        .filter((path) => !NOT_THE_PRODUCT.test(path))
        .map((path) => external_node_path_.posix.join(directory, external_node_path_.posix.dirname(path)));
    const suites = [...new Set(places)].flatMap((place) => suitesIn(root, place, { reportPaths }));
    return suites.filter((inner) => !suites.some((outer) => inner.directory.startsWith(`${outer.directory}/`)));
}
function suitesIn(root, directory, given) {
    const folder = runners_folder/* Folder */.v.in(root, directory);
    const commands = given.command === undefined ? commandsFor(folder) : [given.command];
    return commands.map((command) => {
        const forwardsTo = scriptRunner(command, folder);
        return {
            name: given.name ?? (directory === '.' ? 'tests' : directory),
            directory,
            command,
            reportPaths: given.reportPaths,
            ...(forwardsTo && { forwardsTo }),
        };
    });
}
/** The project's own entry point, and a command for each language that it leaves out. */
function commandsFor(folder) {
    const tool = ['make', 'just'].find((one) => (0,steps/* recipeOf */.Sx)(one, 'test', folder) !== undefined);
    const script = packageScriptCommand(folder);
    if (tool && !script)
        return [`${tool} test`];
    const started = (0,steps/* stepsOf */.B_)(script ?? '', folder).map(steps/* adapterOf */.nZ);
    const languages = Object.values(runners_adapters/* ADAPTERS_BY_LANGUAGE */.U);
    const others = languages
        .filter((adapters) => !(script && adapters === runners_adapters/* ADAPTERS_BY_LANGUAGE */.U.javascript))
        .filter((adapters) => !adapters.some((adapter) => started.includes(adapter)))
        .flatMap((adapters) => firstDetected(adapters, folder));
    return script ? [script, ...others] : others;
}
function firstDetected(adapters, folder) {
    for (const adapter of adapters) {
        const command = adapter.detect(folder);
        if (command !== undefined)
            return [command];
    }
    return [];
}
/** The runner that gets the arguments after `npm test --`. */
function scriptRunner(command, folder) {
    if (!/^(npm|pnpm|yarn) test$/.test(command))
        return undefined;
    return (0,steps/* adapterOf */.nZ)((0,steps/* simpleCommands */.Ny)(folder.manifest.scripts.test ?? '').at(-1) ?? '')?.name;
}
function withUniqueNames(suites) {
    const seen = new Map();
    return suites.map((suite) => {
        const count = (seen.get(suite.name) ?? 0) + 1;
        seen.set(suite.name, count);
        return count === 1 ? suite : { ...suite, name: `${suite.name} ${count}` };
    });
}
function tidy(directory) {
    return external_node_path_.posix.normalize(`${directory || '.'}/`).slice(0, -1);
}


/***/ }),

/***/ 6577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ roleOf)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4006);
/* harmony import */ var _adapters_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6709);


const TEST_FOLDERS = '{test,tests,__tests__,spec,e2e}';
const SUPPORT = '{fixture,fixtures,helper,helpers,support,mocks,setup,data,common,util,utils}';
function matcher(globs) {
    return picomatch__WEBPACK_IMPORTED_MODULE_1__(globs.map((glob) => `**/${glob}`), { dot: true });
}
function convention(role) {
    return matcher([...new Set(_adapters_index_js__WEBPACK_IMPORTED_MODULE_0__/* .ADAPTERS */ .R.flatMap(({ files }) => files[role] ?? []))]);
}
const isNamedAsTest = matcher(['*[._]{test,spec}.*', 'test_*', '*{Test,Tests,IT}.*']);
const isSupport = matcher([`${TEST_FOLDERS}/**/${SUPPORT}{/**,.*}`]);
/** The first that matches decides. */
const ROLES = [
    ['lock', convention('lock')],
    ['runner_config', convention('runner_config')],
    ['snapshot', convention('snapshot')],
    ['fixture', convention('fixture')],
    ['fixture', (path) => isSupport(path) && !isNamedAsTest(path)],
    ['test', convention('test')],
    // Languages with no adapter, whose tests come to us as JUnit XML.
    ['test', matcher(['*_{test,spec}.{rb,exs,dart,c,cc,cpp}', '*{Test,Tests}.{php,cs,swift}'])],
    ['fixture', matcher([`${TEST_FOLDERS}/**`])],
];
/** What a file is to the tests, going by its path from the repository's root. */
function roleOf(path) {
    return ROLES.find(([, matches]) => matches(path))?.[0] ?? 'source';
}


/***/ }),

/***/ 1663:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ lineMatching),
/* harmony export */   v: () => (/* binding */ Folder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3382);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2047);
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3486);





const NOT_THE_PROJECTS = ['**/{node_modules,site-packages,vendor,venv}/**'];
const names = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).catch({});
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    scripts: names,
    dependencies: names,
    devDependencies: names,
    packageManager: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().catch(''),
    workspaces: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
});
/** A read-only look at a folder of the project. What is missing or broken reads as empty. */
class Folder {
    path;
    parent;
    constructor(path, 
    /** The folder above, unless this is the repository's root. */
    parent) {
        this.path = path;
        this.parent = parent;
    }
    static in(root, directory) {
        const parts = directory.split('/').filter((part) => part !== '' && part !== '.');
        return parts.reduce((above, part) => new Folder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(above.path, part), above), new Folder(root));
    }
    has(...names) {
        return names.some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, name)));
    }
    /** This folder or the nearest one above it that has one of these. */
    nearest(...names) {
        return this.has(...names) ? this : this.parent?.nearest(...names);
    }
    /** The text of the first of these files that exists. */
    text(...names) {
        const path = names
            .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, name))
            .find((one) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(one) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(one).isFile());
        return path === undefined ? '' : (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)).replaceAll('\r\n', '\n');
    }
    /** Relative paths, sorted, without those of installed dependencies. */
    find(globs, depth = Infinity) {
        const options = { ignore: NOT_THE_PROJECTS, followSymbolicLinks: false, deep: depth };
        return (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .globSync */ .AZ)(globs, { cwd: this.path, expandDirectories: false, ...options }).sort();
    }
    get manifest() {
        try {
            return manifestSchema.parse(JSON.parse(this.text('package.json')));
        }
        catch {
            // The package manager will name the fault better than we could.
            return manifestSchema.parse({});
        }
    }
    dependsOn(name) {
        const { dependencies, devDependencies } = this.manifest;
        return name in dependencies || name in devDependencies;
    }
}
/** The number of the first line that matches, counted from 1. */
function lineMatching(text, pattern) {
    const index = text.search(pattern);
    return index === -1 ? undefined : text.slice(0, index).split('\n').length;
}


/***/ }),

/***/ 6379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ readJUnit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var htmlparser2__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1600);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1033);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7090);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3347);






const NOT_RUN = /^(disabled|notrun|skipped|ignored|pending)$/i;
const FAILED = /^(fail|failed|failure|error)$/i;
/** XML may not hold an escape character, so pytest and Surefire spell those of colour codes out. */
const SPELLED_COLOUR = /(?:#x1B|&amp#27;|&#27;)\[[\d;]*m/gi;
const DECLARATION_BYTES = 64 * 1024;
const RERUN = 'Have the test run write it again.';
/** Reads JUnit XML of any dialect, as a stream. An empty, cut-off or foreign file is an error. */
async function readJUnit(path) {
    const { size } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path);
    if (size > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_REPORT_BYTES */ .WA) {
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`${path} has ${size} bytes.`, `The limit is ${_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_REPORT_BYTES */ .WA}.`);
    }
    const reader = new Reader(path);
    // Producers print test output into reports unescaped, which a strict parser would refuse.
    const parser = new htmlparser2__WEBPACK_IMPORTED_MODULE_5__/* .Parser */ .i(reader, {
        xmlMode: true,
        lowerCaseTags: true,
        lowerCaseAttributeNames: true,
    });
    const decoder = await decoderFor(path);
    for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path)) {
        parser.write(decoder.decode(chunk, { stream: true }));
    }
    return reader.finish();
}
/** XML names its own encoding: with a byte order mark, or in its declaration. */
async function decoderFor(path) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.open)(path);
    const { buffer } = await file.read(Buffer.alloc(DECLARATION_BYTES)).finally(() => file.close());
    const start = buffer.toString('latin1');
    if (/^(\xff\xfe|[\s<]\0)/.test(start))
        return new TextDecoder('utf-16le');
    if (/^(\xfe\xff|\0[\s<])/.test(start))
        return new TextDecoder('utf-16be');
    const [, label = 'utf-8'] = /^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+)/.exec(start) ?? [];
    try {
        // A declaration that reads as ASCII is not UTF-16, whatever it says.
        return new TextDecoder(/^utf-?16|ascii/i.test(label) ? 'utf-8' : label);
    }
    catch {
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`${path} is in an unknown encoding, ${label}.`, 'Save it as UTF-8.');
    }
}
class Reader {
    path;
    cases = [];
    suites = [];
    open = [];
    /** Some producers nest subtests in their test. */
    openCases = [];
    fault;
    sawSuite = false;
    constructor(path) {
        this.path = path;
    }
    get current() {
        return this.openCases.at(-1);
    }
    onopentag(qualifiedName, attributes) {
        const tag = qualifiedName.slice(qualifiedName.indexOf(':') + 1);
        const parent = this.open.at(-1);
        const depth = this.open.push(tag);
        if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_REPORT_DEPTH */ .e3)
            this.refuse(`nests deeper than ${_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_REPORT_DEPTH */ .e3} elements`);
        if (tag === 'testsuite' || tag === 'testsuites')
            this.sawSuite = true;
        if (tag === 'testsuite')
            this.suites.push(attributes);
        if (tag === 'testcase' && !this.fault)
            this.startCase(attributes, depth);
        const isFault = tag === 'failure' || tag === 'error';
        if (isFault && parent?.startsWith('testsuite') && !this.current)
            this.startCase({}, depth);
        const { current } = this;
        if (!current || depth > current.depth + 1)
            return;
        if (tag === 'skipped' && current.test.status === 'pass') {
            current.test.status = 'skipped';
            current.isTodo = attributes.type === 'todo';
        }
        // node:test lists a `todo` that fails as both, and does not count it.
        if (!isFault || current.isTodo)
            return;
        current.test.status = 'fail';
        current.test.isAssertion ||= tag === 'failure';
        this.fault = { headline: attributes.message ?? attributes.type ?? '', body: '', depth };
    }
    ontext(text) {
        if (this.fault)
            this.fault.body = (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .appendBounded */ .gw)(this.fault.body, text);
        else if (this.current && this.open.at(-1)?.startsWith('system-')) {
            this.current.printed = (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .appendBounded */ .gw)(this.current.printed, text);
        }
    }
    onclosetag() {
        const depth = this.open.length;
        if (this.open.pop() === 'testsuite')
            this.suites.pop();
        if (!this.current)
            return;
        const { test, printed } = this.current;
        if (this.fault?.depth === depth) {
            const [headline, body] = [readable(this.fault.headline), readable(this.fault.body)];
            const text = body.includes(headline) ? body : `${headline}\n${body}`;
            test.message = (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .appendBounded */ .gw)(test.message, `${text}\n\n`);
            this.fault = undefined;
        }
        if (this.current.depth !== depth)
            return;
        if (test.status === 'fail') {
            test.message = detached((0,_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(readable(test.message + printed), _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_MESSAGE_LENGTH */ .uv));
        }
        this.openCases.pop();
    }
    finish() {
        if (this.open.length > 0)
            throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`${this.path} is cut off.`, RERUN);
        if (this.sawSuite || this.cases.length > 0)
            return this.cases;
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`${this.path} is empty, or is not JUnit XML.`, RERUN);
    }
    startCase(attributes, depth) {
        const suite = this.suites.at(-1) ?? {};
        const said = attributes.status ?? '';
        const file = attributes.file ?? suite.file ?? suite.filepath;
        const test = {
            name: label(attributes.name) || label(attributes.classname) || label(suite.name) || 'unnamed',
            group: label(attributes.classname) || label(suite.name),
            file: label(file) || undefined,
            line: Number(attributes.line) || undefined,
            status: NOT_RUN.test(said) ? 'skipped' : FAILED.test(said) ? 'fail' : 'pass',
            isAssertion: false,
            message: '',
        };
        if (this.cases.push(test) > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_REPORT_CASES */ .Cb)
            this.refuse(`has over ${_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_REPORT_CASES */ .Cb} tests`);
        this.openCases.push({ test, depth, printed: '' });
    }
    refuse(excess) {
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`${this.path} ${excess}.`, 'That is the limit for one report.');
    }
}
function readable(text) {
    return (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(text).replace(SPELLED_COLOUR, '').trim();
}
function label(text = '') {
    return text.trim() === '' ? '' : detached((0,_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(text));
}
/** A copy, because a slice of a string keeps all of that string in memory. */
function detached(text) {
    return Buffer.from(text).toString();
}


/***/ }),

/***/ 3347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ MAX_REPORT_CASES),
/* harmony export */   WA: () => (/* binding */ MAX_REPORT_BYTES),
/* harmony export */   e3: () => (/* binding */ MAX_REPORT_DEPTH),
/* harmony export */   gw: () => (/* binding */ appendBounded),
/* harmony export */   uv: () => (/* binding */ MAX_MESSAGE_LENGTH)
/* harmony export */ });
/** Of one failure's text. The middle of a longer one is cut. */
const MAX_MESSAGE_LENGTH = 16_000;
const MAX_REPORT_BYTES = 512 * 1024 * 1024;
const MAX_REPORT_DEPTH = 1000;
const MAX_REPORT_CASES = 1_000_000;
/** Adds to a text that may never end. Its start and its latest part are kept. */
function appendBounded(text, more) {
    const all = text + more;
    if (all.length <= 4 * MAX_MESSAGE_LENGTH)
        return all;
    return `${all.slice(0, MAX_MESSAGE_LENGTH)}\n[…]\n${all.slice(-MAX_MESSAGE_LENGTH)}`;
}


/***/ }),

/***/ 1997:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V9: () => (/* binding */ handOverTo),
  Pm: () => (/* binding */ installProbes),
  lG: () => (/* binding */ logVariable),
  IU: () => (/* binding */ restoring)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/workspace/provision/file-tools.js
var file_tools = __webpack_require__(3085);
// EXTERNAL MODULE: ./lib/runners/shell-words.js
var shell_words = __webpack_require__(5769);
;// CONCATENATED MODULE: ./lib/runners/probes/kit.js
/**
 * What the probes in Node.js processes share. It is source text because it runs in the project's
 * own Node.js, and has to survive bundling. `event-log.ts` reads what it logs.
 */
const KIT = String.raw `
const fs = require('node:fs');
const path = require('node:path');

// Set once a runner has started, so that runners which its tests start are left alone.
const LOG = 'PROCTOR_LOG_' + path.basename(__dirname).slice(-6);
const RUNS_NO_TESTS = /^--(version|help|clearCache|listTests|showConfig)$/;
const MAX_LINE = 1e6;
const plan = () => require('./plan.json');
const escape = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function folder() {
  const relative = path.relative(plan().root, process.cwd());
  return relative === '' || relative.startsWith('..') ? '.' : relative;
}

const kit = (module.exports = {
  plan,
  escape,
  own: (name) => path.join(__dirname, name),
  logFile: () => process.env[LOG],
  log: (event, fields) =>
    fs.appendFileSync(process.env[LOG], JSON.stringify({ event, at: Date.now(), ...fields }) + '\n'),

  startedAs: (script) =>
    !process.env[LOG] && script.test(process.argv[1] ?? '') && !process.argv.some((arg) => RUNS_NO_TESTS.test(arg)),

  /** The runner's targets in this folder, with absolute paths. Undefined when all tests run. */
  targets: (runner) =>
    plan()
      .targets?.filter((target) => target.runner === runner && target.folder === folder())
      .map((target) => ({ ...target, file: target.file && path.resolve(plan().root, target.file) })),

  /** Opens a log and gives the targets. A runner with none to run ends here. */
  enter(runner) {
    const targets = kit.targets(runner);
    if (targets?.length === 0) process.exit(0);
    const name = [runner, Date.now(), require('node:crypto').randomUUID(), 'log'].join('.');
    process.env[LOG] = kit.own(name);
    kit.log('open', { folder: folder() });
    process.on('exit', (code) => kit.log('exit', { code: Number(process.exitCode ?? code) }));
    return targets;
  },

  /** The arguments without some flags: those that take no value, and those that take one. */
  without(args, switches, options = []) {
    const isValue = (index) => options.includes(args[index - 1]) && !args[index].startsWith('-');
    const flags = [...switches, ...options];
    return args.filter((arg, index) => !flags.includes(arg.split('=')[0]) && !isValue(index));
  },

  /** Matches the targets' full names. Undefined when one of them is a whole file. */
  namePattern(targets) {
    if (targets.some(({ titles }) => titles.length === 0)) return undefined;
    const names = targets.map(({ titles }) => titles.map(escape).join(' (?:> )?'));
    return '^ ?(?:' + names.join('|') + ')$';
  },

  describe(error) {
    if (typeof error?.message !== 'string') return String(error?.stack ?? require('node:util').inspect(error));
    const stack = String(error.stack ?? '');
    return stack.includes(error.message) ? stack : error.message + '\n' + stack;
  },

  /** Runs a program, logs all that it prints, and passes on each line as "show" words it. */
  record(argv, show) {
    const options = { stdio: ['inherit', 'pipe', 'inherit'] };
    const child = require('node:child_process').spawn(argv[0], argv.slice(1), options);
    let rest = '';
    child.stdout.setEncoding('utf8').on('data', (text) => {
      // The log is read by the line, so an endless one is cut here.
      if (rest.length === MAX_LINE && !text.includes('\n')) return;
      fs.appendFileSync(process.env[LOG] + '.out', text);
      const lines = (rest + text).split('\n');
      rest = lines.pop().slice(0, MAX_LINE);
      if (process.stdout.write(lines.map(show).join(''))) return;
      child.stdout.pause();
      process.stdout.once('drain', () => child.stdout.resume());
    });
    child.on('close', (code) => (process.exitCode = code ?? 1));
  },
});
`;

;// CONCATENATED MODULE: ./lib/runners/probes/install.js





/** No prompts, no watching, no new snapshots, no replayed results, and no stop at the first package. */
const UNATTENDED = {
    CI: 'true',
    TURBO_FORCE: 'true',
    TURBO_ENV_MODE: 'loose',
    NX_SKIP_NX_CACHE: 'true',
    NX_DAEMON: 'false',
    npm_config_update_notifier: 'false',
};
/**
 * Yarn puts the Node.js that runs it first on its scripts' PATH, ahead of our shim. pnpm and
 * Turborepo stop all packages when one fails.
 */
const PACKAGE_MANAGERS = String.raw `
if (kit.startedAs(/\/yarn(pkg)?(-[\d.]+)?(\.c?js)?$/) && require('node:fs').existsSync(kit.own('bin/node'))) {
  process.execPath = kit.own('bin/node');
}
if (kit.startedAs(/\/pnpm(\.[cm]?js)?$/) && process.argv.some((arg) => /^(-r|--recursive)$/.test(arg))) {
  process.argv.splice(2, 0, '--no-bail');
}
if (kit.startedAs(/\/\.?bin\/turbo$/) && /^(run$|test)/.test(process.argv[2]) && !process.argv.some((arg) => arg.startsWith('--continue'))) {
  process.argv.splice([...process.argv, '--'].indexOf('--'), 0, '--continue');
}`;
/** The variable that names a runner's log, and so is set in all that the runner starts. */
function logVariable({ folder }) {
    return `PROCTOR_LOG_${(0,external_node_path_.basename)(folder).slice(-6)}`;
}
/** Shell code for a shim: hands the program and its arguments to a script in the run's folder. */
function handOverTo(script, trial) {
    return `exec ${(0,shell_words/* shellWords */.C)([process.execPath, (0,external_node_path_.join)(trial.folder, script)])} "$real" "$@"`;
}
/** Writes the probes into the run's folder, and gives the variables that make a command load them. */
async function installProbes(trial, instruments) {
    const { folder, root, targets, updateSnapshots } = trial;
    const preload = `--require ${JSON.stringify((0,external_node_path_.join)(folder, 'preload.cjs'))}`;
    const hooks = [PACKAGE_MANAGERS, ...instruments.flatMap((one) => one.preload ?? [])];
    const own = {
        files: {
            'plan.json': JSON.stringify({ root, targets, updateSnapshots }),
            'kit.cjs': KIT,
            'preload.cjs': ["const kit = require('./kit.cjs');", ...hooks].join('\n'),
        },
        env: {
            ...UNATTENDED,
            NODE_OPTIONS: `${preload} ${trial.env.NODE_OPTIONS ?? ''}`.trim(),
            PATH: [(0,external_node_path_.join)(folder, 'bin'), trial.env.PATH].join(external_node_path_.delimiter),
        },
        // Many scripts set NODE_OPTIONS themselves.
        shims: { node: restoring('NODE_OPTIONS', preload, ' ') },
    };
    const all = [own, ...instruments];
    const shims = all
        .flatMap((one) => Object.entries(one.shims ?? {}))
        .filter(([program]) => (0,file_tools/* isOnPath */.jY)(program, trial.env))
        .map(([program, code]) => [`bin/${program}`, shim(program, code, trial)]);
    const files = all.flatMap((one) => Object.entries(one.files ?? {}));
    for (const [name, content] of [...files, ...shims]) {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(folder, name)), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, name), content, { mode: 0o755 });
    }
    return Object.fromEntries(all.flatMap((one) => Object.entries(one.env ?? {})));
}
/** Shell code for a shim: puts an entry back into a variable that a script has overwritten. */
function restoring(variable, entry, separator) {
    const quoted = (0,shell_words/* shellWords */.C)([entry]);
    const restore = `export ${variable}=${quoted}"\${${variable}:+${separator}$${variable}}"`;
    return `case "$${variable}" in *${quoted}*) ;; *) ${restore} ;; esac`;
}
function shim(program, code, trial) {
    return `#!/bin/sh
own=${(0,shell_words/* shellWords */.C)([(0,external_node_path_.join)(trial.folder, 'bin')])}
rest=":$PATH"
rest=\${rest##*":$own:"}
real=$(PATH=$rest; command -v ${program}) || { echo "${program}: not found" >&2; exit 127; }
# A version manager that falls back on the PATH would otherwise come back here for ever.
[ "$PROCTOR_SHIM" = "$$ $0" ] && PATH=$rest
export PROCTOR_SHIM="$$ $0"
if [ -z "$${logVariable(trial)}" ]; then
  ${code}
fi
exec "$real" "$@"
`;
}


/***/ }),

/***/ 7728:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ak: () => (/* binding */ readReportFiles),
/* harmony export */   GZ: () => (/* binding */ watchReportPaths),
/* harmony export */   NP: () => (/* binding */ filesMatching)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3382);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7090);
/* harmony import */ var _junit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6379);





/** The files that globs name, sorted. A path that exists is taken as it is spelled. */
async function filesMatching(pattern, cwd) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, pattern);
    const isFolder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory();
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && !isFolder)
        return [path];
    const options = { absolute: true, dot: true, expandDirectories: false };
    const found = isFolder
        ? await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .glob */ .TI)('**/*.xml', { ...options, cwd: path })
        : await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .glob */ .TI)(pattern, { ...options, cwd, ignore: ['**/node_modules/**', '**/.git/**'] });
    return found.sort();
}
/** Notes the reports that exist before a run. What it gives reads those that the run wrote. */
async function watchReportPaths(globs, { cwd, root }) {
    const list = async () => [
        ...new Set((await Promise.all(globs.map((one) => filesMatching(one, cwd)))).flat()),
    ];
    const stampOf = (path) => `${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { bigint: true }).ctimeNs} ${path}`;
    const stale = new Set((await list()).map(stampOf));
    const locate = ({ file }) => ({
        file: file && [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, file), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file)].find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)),
    });
    return async (probed) => {
        const fresh = (await list()).filter((path) => !stale.has(stampOf(path)));
        const reports = await readReportFiles(fresh, locate);
        return reports.filter((report) => !repeats(report, probed));
    };
}
/** One report for each file. A file that cannot be read is an incomplete report. */
async function readReportFiles(paths, locate) {
    const reports = [];
    for (const path of paths) {
        try {
            const results = (await (0,_junit_js__WEBPACK_IMPORTED_MODULE_3__/* .readJUnit */ .d)(path)).map((test) => {
                const { name, group, line, status, message } = test;
                return { titles: [name], group, line, status, message, ...locate(test, path) };
            });
            reports.push({ results, complete: true });
        }
        catch (error) {
            if (!(error instanceof _formats_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y))
                throw error;
            reports.push({ results: [], complete: false, problem: error.message });
        }
    }
    return reports;
}
/** Whether a file tells of tests that a probe saw too. The probe's account can select them. */
function repeats(file, probed) {
    // Names can match by chance, and that must not lose the only failures.
    const isRed = ({ results }) => results.some(({ status }) => status === 'fail');
    if (isRed(file) && !probed.some(isRed))
        return false;
    const lettersOf = ({ titles }) => titles.join('').replace(/[^\p{L}\p{N}]/gu, '');
    const samples = file.results.slice(-5).map(lettersOf).filter(Boolean);
    const isSampled = (seen) => samples.some((sample) => seen.endsWith(sample));
    return probed.some((report) => report.results.map(lettersOf).some(isSampled));
}


/***/ }),

/***/ 5769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ shellWords),
/* harmony export */   M: () => (/* binding */ isSimpleCommand)
/* harmony export */ });
/** Arguments as a POSIX shell reads them back, quoted only where they need it. */
function shellWords(words) {
    return words
        .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
        .join(' ');
}
/** Whether arguments added to the end of a command reach the program at its start. */
function isSimpleCommand(command) {
    return !/[;&|<>#()`\n]/.test(command);
}


/***/ }),

/***/ 8700:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Ny: () => (/* binding */ simpleCommands),
/* harmony export */   Po: () => (/* binding */ isProbed),
/* harmony export */   Sx: () => (/* binding */ recipeOf),
/* harmony export */   nZ: () => (/* binding */ adapterOf)
/* harmony export */ });
/* harmony import */ var shell_quote__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6591);
/* harmony import */ var _adapters_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6709);


const MAX_SCRIPT_DEPTH = 8;
/** What only prepares for the program after it: variables, and launchers with their flags. */
const LAUNCHER = /^(\w+=\S*|env|cross-env|exec|time|(npx|c8|nyc|(pnpm|yarn|npm) exec|(uv|poetry|pdm|pipenv) run)( -\S+)*) /;
const SCRIPT_CALL = /^(?:npm|pnpm|yarn)(?: run| run-script)? ([\w:.-]+)(?: --(?: .*)?| --silent)?$/;
const RECIPE_CALL = /^(make|just) ([\w-]+)$/;
/**
 * The simple commands that a command comes down to, as far as package scripts and recipes tell.
 * Probes find a runner wherever it starts; this only says whether one is to be expected.
 */
function stepsOf(command, folder, depth = 0) {
    return simpleCommands(command).flatMap((step) => {
        const body = depth < MAX_SCRIPT_DEPTH ? bodyOf(step, folder) : undefined;
        return body === undefined ? [step] : stepsOf(body, folder, depth + 1);
    });
}
/** The runner that a simple command starts. */
function adapterOf(step) {
    const launched = step.replace(/^(pnpm|yarn) /, '').replace(/^\S*\//, '');
    return _adapters_index_js__WEBPACK_IMPORTED_MODULE_1__/* .ADAPTERS */ .R.find(({ invocation }) => invocation.test(launched));
}
/** Whether a probe is sure to see the step. A program that is called by its path passes our shim by. */
function isProbed(step) {
    return adapterOf(step) !== undefined && !/^\S*\/bin\//.test(step);
}
function simpleCommands(command) {
    return command
        .replaceAll('\\\n', ' ')
        .split('\n')
        .flatMap((line) => wordsOf(line).join(' ').split('\0'))
        .map((step) => withoutLauncher(step.trim()))
        .filter(Boolean);
}
/** The commands of a target in a Makefile or justfile, if it has that target. */
function recipeOf(tool, target, folder) {
    const text = tool === 'make'
        ? folder.text('GNUmakefile', 'makefile', 'Makefile')
        : folder.text('justfile', 'Justfile', '.justfile');
    const recipe = new RegExp(`^@?${target}(?: [^:\\n]*)?:(?!=).*((?:\\n[ \\t].*)*)`, 'm').exec(text);
    return recipe?.[1]?.replace(/^\s+[@+-]*/gm, '\n');
}
function wordsOf(line) {
    try {
        return (0,shell_quote__WEBPACK_IMPORTED_MODULE_0__.parse)(line, (name) => `$${name}`).map((word) => {
            if (typeof word === 'string')
                return word;
            if ('comment' in word)
                return '';
            return word.op === 'glob' ? word.pattern : '\0';
        });
    }
    catch {
        // The shell knows substitutions that this parser does not. Such a line tells us nothing.
        return [];
    }
}
function withoutLauncher(step) {
    return LAUNCHER.test(step) ? withoutLauncher(step.replace(LAUNCHER, '')) : step;
}
function bodyOf(step, folder) {
    const [, script] = SCRIPT_CALL.exec(step) ?? [];
    if (script !== undefined)
        return new Map(Object.entries(folder.manifest.scripts)).get(script);
    const [, tool, target] = RECIPE_CALL.exec(step) ?? [];
    return tool && target ? recipeOf(tool, target, folder) : undefined;
}


/***/ }),

/***/ 5334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   Bk: () => (/* binding */ selectorOf),
/* harmony export */   I1: () => (/* binding */ nameFilter),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   QR: () => (/* binding */ targetsOf),
/* harmony export */   oJ: () => (/* binding */ fileArgument)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);

function selectorOf(target) {
    return JSON.stringify(target);
}
function targetOf({ selector }) {
    return selector === undefined ? undefined : JSON.parse(selector);
}
/** The targets that run these cases, or nothing if that takes the whole suite. */
function targetsOf(cases) {
    const targets = cases.map(targetOf);
    return targets.every((target) => target !== undefined) ? targets : undefined;
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
/** A flag with the pattern for the target's full name, as JavaScript runners spell it. */
function nameFilter(flag, { titles }) {
    return titles.length === 0 ? [] : [flag, `^${escapeRegExp(titles.join(' '))}$`];
}
/** The target's file as an argument, seen from where its runner starts. */
function fileArgument({ folder, file }) {
    return file === undefined ? [] : [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${file}`)];
}


/***/ }),

/***/ 7829:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ gitPath),
/* harmony export */   I8: () => (/* binding */ findCheckout),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   nM: () => (/* binding */ mergeBaseOf),
/* harmony export */   th: () => (/* binding */ isPartialClone)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7090);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(297);



const USUAL_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];
async function findCheckout(cwd, env, signal) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(cwd, { throwIfNoEntry: false })?.isDirectory()) {
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`${cwd} is not a folder.`, 'In a workflow, check `working-directory`, and run actions/checkout first.');
    }
    const git = _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .T.in(cwd, env, signal);
    const answer = await git.lookUp(['rev-parse', '--show-toplevel', '--show-prefix']);
    const [root, prefix = ''] = answer?.split('\n') ?? [];
    if (!root) {
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`${cwd} is not in a git repository.`, 'Run PRoctor in a clone; in a workflow, after actions/checkout.');
    }
    return { root, directory: prefix.replace(/\/$/, '') || '.', git: git.at(root) };
}
async function headOf({ git }) {
    const head = await git.lookUp(['rev-parse', '--verify', '--quiet', 'HEAD^{commit}']);
    if (!head)
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y('This repository has no commit yet.', 'Make one first.');
    return head;
}
/** Where the current branch left `base`, or else the default branch, if there is one. */
async function mergeBaseOf({ git }, base) {
    for (const ref of base === undefined ? USUAL_BASES : [base]) {
        const commit = await git.lookUp(['merge-base', '--end-of-options', 'HEAD', ref]);
        if (commit)
            return commit;
    }
    if (base === undefined)
        return undefined;
    throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`The base "${base}" does not exist, or shares no history with HEAD.`, 'Fetch it, or pass another --base.');
}
function gitPath({ git }, name) {
    return git.text(['rev-parse', '--path-format=absolute', '--git-path', name]);
}
async function isPartialClone({ git }) {
    return (await git.lookUp(['config', '--get-regexp', '^remote\\..*\\.promisor$'])) !== undefined;
}


/***/ }),

/***/ 3120:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ hiddenValues),
/* harmony export */   v: () => (/* binding */ scrubEnvironment)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);

/** Credentials that PRoctor or the runner holds. Their values are also redacted. */
const CREDENTIALS = [
    'ANTHROPIC_*{KEY,TOKEN,HEADERS}',
    'CLAUDE_CODE_OAUTH_TOKEN',
    '{GITHUB,GH,GH_ENTERPRISE,GITHUB_ENTERPRISE}_TOKEN',
    'ACTIONS_*_TOKEN',
];
/** The action's inputs, the runner's command files, and what would point git elsewhere. */
const CONTROLS = [
    'ANTHROPIC_*',
    'ACTIONS_*',
    '{INPUT,STATE}_*',
    'GITHUB_{ENV,OUTPUT,PATH,STATE,STEP_SUMMARY}',
    'GIT_{DIR,WORK_TREE,INDEX_FILE,COMMON_DIR,OBJECT_DIRECTORY,PREFIX,ASKPASS}',
    'GIT_CONFIG_{COUNT,PARAMETERS,KEY_*,VALUE_*}',
    'PROCTOR_PUSH_FIX',
];
/** The variables that repository code is handed. */
function scrubEnvironment(env, { hide, pass, credentials }) {
    const isHidden = picomatch__WEBPACK_IMPORTED_MODULE_0__([...CREDENTIALS, ...CONTROLS, ...hide]);
    const isPassed = picomatch__WEBPACK_IMPORTED_MODULE_0__([...pass]);
    const held = [...credentials, ...hiddenValues(env, [])].filter((value) => value.length >= 8);
    const holdsCredential = (value) => held.some((one) => value.includes(one));
    return Object.fromEntries(definedEntries(env).filter(([name, value]) => isPassed(name) || !(isHidden(name) || holdsCredential(value))));
}
/** The values of the credentials, and of the variables that `hide_env` names. */
function hiddenValues(env, hide) {
    const isHidden = picomatch__WEBPACK_IMPORTED_MODULE_0__([...CREDENTIALS, ...hide]);
    return definedEntries(env).flatMap(([name, value]) => (isHidden(name) ? [value] : []));
}
function definedEntries(env) {
    return Object.entries(env).filter((entry) => entry[1] !== undefined);
}


/***/ }),

/***/ 9408:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ LINK_MODE),
/* harmony export */   Fe: () => (/* binding */ SUBMODULE_MODE),
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   NS: () => (/* binding */ isLfsPointer),
/* harmony export */   St: () => (/* binding */ readChanges),
/* harmony export */   Xe: () => (/* binding */ MAX_LFS_POINTER_BYTES)
/* harmony export */ });
const LINK_MODE = '120000';
const SUBMODULE_MODE = '160000';
const ABSENT_MODE = '000000';
const LFS_HEADER = 'version https://git-lfs.github.com/spec/';
const MAX_LFS_POINTER_BYTES = 1024;
/** The files that differ between two commits, with their contents. */
async function readChanges(git, from, to) {
    const fields = (await git.list(['diff-tree', '-r', '-z', '-M', '--raw', from, to])).reverse();
    const wanted = [];
    const versionOf = (path, mode = ABSENT_MODE, blob = '') => {
        if (mode === ABSENT_MODE)
            return undefined;
        const version = { path, mode, content: Buffer.alloc(0) };
        if (mode !== SUBMODULE_MODE)
            wanted.push({ blob, version });
        return version;
    };
    const changes = [];
    for (let header = fields.pop(); header !== undefined; header = fields.pop()) {
        const [oldMode, newMode, oldBlob, newBlob, status] = header.slice(1).split(' ');
        const oldPath = fields.pop() ?? '';
        const path = status?.startsWith('R') ? (fields.pop() ?? '') : oldPath;
        const before = versionOf(oldPath, oldMode, oldBlob);
        changes.push({ path, before, after: versionOf(path, newMode, newBlob) });
    }
    if (wanted.length === 0)
        return changes;
    const request = wanted.map(({ blob }) => `${blob}\n`).join('');
    const batch = await git.bytes(['cat-file', '--batch=%(objectsize)'], request);
    let offset = 0;
    for (const { version } of wanted) {
        const start = batch.indexOf('\n', offset) + 1;
        const size = Number(batch.toString('latin1', offset, start));
        if (Number.isNaN(size))
            throw new Error(`git has no content for ${version.path}.`);
        version.content = batch.subarray(start, start + size);
        offset = start + size + 1;
    }
    return changes;
}
/** Git's own test for binary content. */
function isBinary(content) {
    return content.subarray(0, 8000).includes(0);
}
/** Whether this is what git holds in place of a file that is stored in LFS. */
function isLfsPointer(content) {
    return content.length <= MAX_LFS_POINTER_BYTES && content.toString().startsWith(LFS_HEADER);
}
/** Both paths of a renamed file are among them. */
function pathsIn(changes) {
    return new Set(changes.flatMap(({ path, before }) => [path, before?.path ?? path]));
}


/***/ }),

/***/ 297:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7075);
/* harmony import */ var simple_git__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4724);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7090);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3120);




/** No hook or daemon runs for us, nothing is signed or packed, and paths are spelled as they are. */
const CONFIG = {
    'core.hooksPath': '/dev/null',
    'core.fsmonitor': 'false',
    'core.quotePath': 'false',
    'core.splitIndex': 'false',
    'commit.gpgSign': 'false',
    'gc.auto': '0',
    'maintenance.auto': 'false',
    'safe.directory': '*',
    'submodule.recurse': 'false',
};
const FIXED_ENV = {
    GIT_LITERAL_PATHSPECS: '1',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    GIT_LFS_SKIP_SMUDGE: '1',
    LC_ALL: 'C',
};
/** Git in one folder, with exact bytes and exit codes, neither of which simple-git gives by itself. */
class Git {
    settings;
    constructor(settings) {
        this.settings = settings;
    }
    static in(cwd, env, signal) {
        const scrubbed = (0,_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .scrubEnvironment */ .v)(env, { hide: [], pass: [], credentials: [] });
        return new Git({ cwd, env: { ...scrubbed, ...FIXED_ENV }, signal });
    }
    at(cwd) {
        return new Git({ ...this.settings, cwd });
    }
    withEnv(env) {
        return new Git({ ...this.settings, env: { ...this.settings.env, ...env } });
    }
    /** For a command whose exit code is its answer. */
    async attempt(args, input) {
        const { cwd, env, signal } = this.settings;
        signal?.throwIfAborted();
        const results = [];
        const pipes = [];
        const stop = new AbortController();
        const onAbort = () => {
            stop.abort();
            for (const pipe of pipes)
                pipe.destroy();
        };
        signal?.addEventListener('abort', onAbort);
        try {
            await (0,simple_git__WEBPACK_IMPORTED_MODULE_1__/* .simpleGit */ .Lp)({
                baseDir: cwd,
                abort: stop.signal,
                config: Object.entries(CONFIG).map(([key, value]) => `${key}=${value}`),
                allowConfig: ['*'],
                unsafe: { allowUnsafeTemplateDir: true },
                allowEnvironment: Object.keys(env),
                completion: { onClose: true, onExit: false },
                input: () => input,
                errors: (error, { exitCode, stdOut, stdErr }) => {
                    if (exitCode < 0 || exitCode > 255)
                        return error;
                    const stderr = Buffer.concat(stdErr).toString().trim();
                    results.push({ code: exitCode, stdout: Buffer.concat(stdOut), stderr });
                    return undefined;
                },
            })
                .env(env)
                .outputHandler((_command, stdout, stderr) => {
                // simple-git sleeps for 50 ms after a command that printed nothing.
                stdout.once('end', () => stdout.emit('data', Buffer.alloc(0)));
                // A transport helper on a dead connection outlives git, and holds its pipes.
                pipes.push(...[stdout, stderr].filter((pipe) => pipe instanceof node_stream__WEBPACK_IMPORTED_MODULE_0__.Readable));
            })
                .raw([...args]);
        }
        catch (error) {
            signal?.throwIfAborted();
            if (!String(error).includes('ENOENT'))
                throw error;
        }
        finally {
            signal?.removeEventListener('abort', onAbort);
        }
        signal?.throwIfAborted();
        const [result] = results;
        if (!result)
            throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y('Cannot run git.', 'Install git 2.32 or later.');
        return result;
    }
    async bytes(args, input) {
        const { code, stdout, stderr } = await this.attempt(args, input);
        if (code !== 0)
            throw new Error(`git ${args[0] ?? ''} failed with code ${code}: ${stderr}`);
        return stdout;
    }
    /** The output without its last line end. Never for patches or file contents. */
    async text(args, input) {
        return (await this.bytes(args, input)).toString().replace(/\n$/, '');
    }
    /** The entries of a `-z` listing. */
    async list(args) {
        return (await this.bytes(args)).toString().split('\0').slice(0, -1);
    }
    /** The answer of a query, or nothing when git has none. */
    async lookUp(args) {
        const { code, stdout } = await this.attempt(args);
        return code === 0 ? stdout.toString().replace(/\n$/, '') : undefined;
    }
}


/***/ }),

/***/ 4481:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runProcess),
  k: () => (/* binding */ startProcess)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./lib/workspace/output-buffer.js
/** Keeps the start and the end of a stream, so that endless output costs bounded memory. */
class OutputBuffer {
    bytesAtEachEnd;
    head = [];
    tail = [];
    headBytes = 0;
    tailBytes = 0;
    droppedBytes = 0;
    constructor(bytesAtEachEnd) {
        this.bytesAtEachEnd = bytesAtEachEnd;
    }
    push(chunk) {
        if (this.headBytes < this.bytesAtEachEnd) {
            this.head.push(chunk);
            this.headBytes += chunk.length;
            return;
        }
        this.tail.push(chunk);
        this.tailBytes += chunk.length;
        // Dropping in batches keeps a stream of tiny chunks linear.
        if (this.tailBytes < 2 * this.bytesAtEachEnd)
            return;
        const kept = Buffer.concat(this.tail.splice(0)).subarray(-this.bytesAtEachEnd);
        this.tail.push(kept);
        this.droppedBytes += this.tailBytes - kept.length;
        this.tailBytes = kept.length;
    }
    toString() {
        if (this.droppedBytes === 0)
            return Buffer.concat([...this.head, ...this.tail]).toString();
        // The lines at the cut go too: half of a secret could no longer be recognised.
        const head = Buffer.concat(this.head).toString();
        const tail = Buffer.concat(this.tail).toString();
        return [
            head.slice(0, Math.max(head.lastIndexOf('\n'), head.length - 4096)),
            `[… about ${this.droppedBytes} bytes cut …]`,
            tail.slice(Math.min(tail.includes('\n') ? tail.indexOf('\n') + 1 : Infinity, 4096)),
        ].join('\n');
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./lib/workspace/strays.js

/** Every descendant inherits this variable, so it is found even after it leaves its group. */
const STRAY_TAG = 'PROCTOR_PROCESS_TAG';
/** Kills a process group and, on Linux, the tagged processes that have left it. */
function killStrays(group, tag) {
    kill(-group);
    if (process.platform !== 'linux')
        return;
    for (const entry of (0,external_node_fs_.readdirSync)('/proc')) {
        if (/^\d+$/.test(entry) && isTagged(entry, tag))
            kill(Number(entry));
    }
}
function isTagged(pid, tag) {
    try {
        return (0,external_node_fs_.readFileSync)(`/proc/${pid}/environ`).includes(tag);
    }
    catch {
        return false; // It has ended, or is another user's.
    }
}
function kill(pid) {
    try {
        process.kill(pid, 'SIGKILL');
    }
    catch {
        // It has ended already.
    }
}

;// CONCATENATED MODULE: ./lib/workspace/process.js






const OUTPUT_BYTES_AT_EACH_END = 128 * 1024;
const PIPE_DRAIN_MS = 1000;
/**
 * Reports the command's exit code on descriptor 3, then holds its process group together. When our
 * end of that descriptor closes, even because we were killed, it kills the group. In a PID
 * namespace it also serves as init, so that the command gets signals as usual.
 */
const SUPERVISOR = `( read -r _ <&3; kill -s KILL 0 ) >/dev/null 2>&1 &
( exec "$@" ) 3<&-
echo $? >&3
wait`;
function startProcess(command) {
    command.signal?.throwIfAborted();
    const tag = (0,external_node_crypto_.randomUUID)();
    const [program, ...args] = [...(command.launcher ?? []), '/bin/sh', '-c', SUPERVISOR, 'sh'];
    const child = (0,external_node_child_process_.spawn)(program, [...args, ...command.argv], {
        cwd: command.cwd,
        env: { ...command.env, [STRAY_TAG]: `${command.env[STRAY_TAG] ?? ''}${tag},` },
        stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
        detached: true,
    });
    const closed = (0,external_node_events_.once)(child, 'close').catch(() => undefined);
    const output = new OutputBuffer(OUTPUT_BYTES_AT_EACH_END);
    const record = (chunk) => {
        output.push(chunk);
    };
    child.stdout.on('data', record);
    child.stderr.on('data', record);
    if (command.onStdout)
        child.stdout.on('data', command.onStdout);
    // A command need not read its input.
    child.stdin.on('error', () => undefined).end(command.stdin);
    let timedOut = false;
    let timer;
    let interrupt = () => undefined;
    const exited = new Promise((resolve) => {
        interrupt = () => {
            resolve(null);
        };
        const status = child.stdio[3];
        status.on('error', interrupt).once('data', (line) => {
            resolve(Number(line.toString()));
        });
        child.once('exit', resolve).once('error', (error) => {
            record(Buffer.from(`Cannot start in ${command.cwd}: ${error.message}`));
            resolve(127);
        });
        command.signal?.addEventListener('abort', interrupt);
        if (command.timeoutMs === undefined)
            return;
        timer = setTimeout(() => {
            timedOut = true;
            interrupt();
        }, command.timeoutMs);
    }).finally(() => {
        clearTimeout(timer);
        command.signal?.removeEventListener('abort', interrupt);
    });
    const killAll = async () => {
        interrupt();
        const code = await exited;
        if (child.pid !== undefined)
            killStrays(child.pid, tag);
        // A process that we could not find may still hold the pipes.
        await Promise.race([closed, (0,promises_.setTimeout)(PIPE_DRAIN_MS, undefined, { ref: false })]);
        for (const stream of child.stdio)
            stream?.destroy();
        return { code, timedOut, output: output.toString() };
    };
    let stopped;
    return { exited, output: () => output.toString(), stop: () => (stopped ??= killAll()) };
}
/** Runs a command to its end. Nothing that it started is left, and an abort is thrown. */
async function runProcess(command) {
    const running = startProcess(command);
    await running.exited;
    const exit = await running.stop();
    command.signal?.throwIfAborted();
    return exit;
}


/***/ }),

/***/ 3085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C0: () => (/* binding */ removeAll),
/* harmony export */   LZ: () => (/* binding */ statsOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   dN: () => (/* binding */ realPathOf),
/* harmony export */   jY: () => (/* binding */ isOnPath),
/* harmony export */   wS: () => (/* binding */ FileTools)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(370);
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3486);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4481);






const COPY = process.platform === 'darwin' ? ['cp', '-a', '-c'] : ['cp', '-a', '--reflink=auto'];
const PATHS_PER_CALL = 1000;
const MANY_ENTRIES = 100;
const COPIERS = 4;
/** `cp` and `find`, which handle a dependency folder several times faster than Node does. */
class FileTools {
    settings;
    constructor({ env, signal }) {
        this.settings = { env, signal };
    }
    /** Copies to a path that is free. Links stay links. Answers with what went wrong, if anything. */
    async copy(from, to) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(to), { recursive: true });
        const stats = statsOf(from);
        if (stats?.isFile()) {
            const options = { preserveTimestamps: true, mode: node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE };
            return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.cp)(from, to, options).then(() => undefined, String);
        }
        const names = stats?.isDirectory() ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(from).catch(() => []) : [];
        if (!stats || names.length < MANY_ENTRIES)
            return this.runCopy([from, to], '/');
        // One `cp` keeps only one core busy.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(to);
        const size = Math.min(Math.ceil(names.length / COPIERS), PATHS_PER_CALL);
        const problems = await (0,p_limit__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A)(COPIERS).map(batchesOf(names, size), (batch) => this.runCopy([...batch, to], from));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(to, stats.mode);
        return problems.find(Boolean);
    }
    /** What passes `find`'s tests in and below the paths, all relative to `root`. */
    async find(root, paths, tests = []) {
        const chunks = [];
        for (const batch of batchesOf(paths, PATHS_PER_CALL)) {
            await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runProcess */ .R)({
                ...this.settings,
                argv: ['find', ...batch, ...tests, '-print0'],
                cwd: root,
                onStdout: (chunk) => chunks.push(chunk),
            });
        }
        const found = Buffer.concat(chunks).toString().split('\0').slice(0, -1);
        return found.map((path) => path.slice('./'.length));
    }
    async runCopy(paths, cwd) {
        const exit = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runProcess */ .R)({ ...this.settings, argv: [...COPY, ...paths], cwd });
        return exit.code === 0 ? undefined : exit.output;
    }
}
/** Relative paths as arguments, which no program can take for options. */
function batchesOf(paths, size) {
    return Array.from({ length: Math.ceil(paths.length / size) }, (_, index) => paths.slice(index * size, (index + 1) * size).map((path) => `./${path}`));
}
/** Of the entry itself, not of what a link points at. */
function statsOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path);
    }
    catch {
        return undefined;
    }
}
/** Nothing when it is not a readable file. */
function textOf(path) {
    try {
        return (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
    }
    catch {
        return undefined;
    }
}
/** A path that does not exist stays as it is. */
function realPathOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path);
    }
    catch {
        return path;
    }
}
function removeAll(root, paths) {
    for (const path of paths) {
        if (statsOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path), { recursive: true, force: true });
    }
}
function isOnPath(program, env) {
    return (env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).some((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, program)));
}


/***/ }),

/***/ 4832:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nt: () => (/* binding */ atCommit),
  FC: () => (/* binding */ onDisk),
  Xg: () => (/* binding */ readConfig)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/formats/config.js
var config = __webpack_require__(8764);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./lib/formats/documents.js
var documents = __webpack_require__(3486);
;// CONCATENATED MODULE: ./lib/formats/yaml-file.js



const MAX_YAML_BYTES = 64 * 1024;
const MAX_YAML_DEPTH = 20;
const MAX_ALIASES = 100;
const QUOTE_IT = 'Indent with spaces, and quote a value that starts with one of * ! & @ ` % { [.';
function readYaml(name, bytes) {
    if (bytes.length > MAX_YAML_BYTES) {
        throw new user_error/* UserError */.y(`${name} has ${bytes.length} bytes.`, `The limit is ${MAX_YAML_BYTES}.`);
    }
    const text = (0,documents/* decodeText */.g7)(bytes).replace(/\r\n?/g, '\n');
    if (text.includes('\0'))
        throw new user_error/* UserError */.y(`${name} is not text.`, 'Save it as UTF-8.');
    const lineCounter = new dist/* LineCounter */.HN();
    const options = { schema: 'failsafe', merge: true, prettyErrors: false };
    const document = (0,dist/* parseDocument */.Tp)(text, {
        ...options,
        customTags: ['null'],
        logLevel: 'error',
        lineCounter,
    });
    const at = (offset) => `${name}:${lineCounter.linePos(offset).line}`;
    const [fault] = [...document.errors, ...document.warnings];
    if (fault?.code === 'RESOURCE_EXHAUSTION')
        throw tooDeep(name);
    if (fault) {
        const line = text.split('\n')[lineCounter.linePos(fault.pos[0]).line - 1] ?? '';
        const problem = `${at(fault.pos[0])}: ${fault.message}, in \`${line.trim().slice(0, 60)}\`.`;
        throw new user_error/* UserError */.y(problem, remedyFor(fault.code, line));
    }
    (0,dist/* visit */.YR)(document, {
        Alias(_, alias) {
            if (alias.resolve(document))
                return;
            throw new user_error/* UserError */.y(`${at(alias.range?.[0] ?? 0)}: *${alias.source} names no anchor.`, QUOTE_IT);
        },
    });
    return {
        value: yaml_file_valueOf(document, name),
        placeOf: (path) => at(offsetOf(document.contents, path) ?? 0),
    };
}
function remedyFor(code, line) {
    if (code === 'DUPLICATE_KEY')
        return 'Keep one of them.';
    return line.includes('\u00A0') ? 'Replace its no-break space with a plain one.' : QUOTE_IT;
}
function yaml_file_valueOf(document, name) {
    let value;
    try {
        value = document.toJS({ maxAliasCount: MAX_ALIASES });
    }
    catch (error) {
        throw new user_error/* UserError */.y(`${name}: ${(0,user_error/* messageOf */.b)(error)}.`, `Use fewer aliases: the limit is ${MAX_ALIASES}.`);
    }
    if (!fitsDepth(value, MAX_YAML_DEPTH))
        throw tooDeep(name);
    return value;
}
/** An alias inside its own anchor has no end, and so does not fit either. */
function fitsDepth(value, levels) {
    if (value === null || typeof value === 'string')
        return true;
    return levels > 0 && Object.values(value).every((child) => fitsDepth(child, levels - 1));
}
function tooDeep(name) {
    return new user_error/* UserError */.y(`${name} is nested too deeply.`, `The limit is ${MAX_YAML_DEPTH} levels.`);
}
function offsetOf(node, [key, ...rest]) {
    const startOf = (one) => ((0,dist/* isNode */.Ll)(one) ? one.range?.[0] : undefined);
    if ((0,dist/* isSeq */.oP)(node) && typeof key === 'number') {
        return offsetOf(node.items[key], rest) ?? startOf(node.items[key]);
    }
    const pair = (0,dist/* isMap */.jh)(node)
        ? node.items.find((one) => (0,dist/* isScalar */.jn)(one.key) && one.key.value === key)
        : undefined;
    return pair && (offsetOf(pair.value, rest) ?? startOf(pair.key));
}

;// CONCATENATED MODULE: ./lib/formats/config-file.js





/** For editors, and for anchors. */
const FREE_KEY = /^(\$schema$|x-)/;
const REMEDY = 'See docs/configuration.md.';
/** Later sources overlay earlier ones, and the overrides beat them all. */
function loadConfig(sources, { model, ...overrides } = {}) {
    const warnings = [];
    const layers = sources.map((source) => readLayer(source, warnings));
    const models = model ? { fast: model, standard: model, deep: model } : undefined;
    const given = Object.entries({ ...overrides, models }).filter(([, value]) => value !== undefined);
    const merged = [...layers, Object.fromEntries(given)].reduce(overlay, {});
    return { config: check(merged, (path) => `The option for ${dotted(path)}`), warnings };
}
function readLayer({ name, bytes }, warnings) {
    const file = readYaml(name, bytes);
    const reading = { name: (path) => `${file.placeOf(path)}: ${dotted(path)}`, warnings };
    const layer = interpret(file.value ?? {}, (0,config/* configJsonSchema */.Mk)(), [], reading);
    if (!isLayer(layer))
        throw new user_error/* UserError */.y(`${name}:1: expected lines of \`key: value\`.`, REMEDY);
    const { test_command: command, suites } = check(layer, (path) => reading.name(asWritten(path, file.value)));
    if (command !== undefined && suites.length > 0) {
        warnings.push(`${reading.name(['suites'])} has no effect beside test_command.`);
    }
    return layer;
}
function check(layer, nameOf) {
    const parsed = config/* configSchema */.Qn.safeParse(layer);
    if (parsed.success)
        return parsed.data;
    const problems = parsed.error.issues
        .slice(0, 5)
        .map(({ path, message }) => `${nameOf(path)}: ${message.replace(/^Invalid \w+: /, '')}.`);
    throw new user_error/* UserError */.y(problems.join(' '), REMEDY);
}
/** Gives each scalar the type that its key wants, and drops nulls and unknown keys. */
function interpret(value, shape, path, reading) {
    if (value === null)
        return undefined;
    if (typeof value === 'string') {
        if (!value.includes('\uFFFD'))
            return scalarFor(shape, value);
        throw new user_error/* UserError */.y(`${reading.name(path)} is not UTF-8.`, 'Save the file as UTF-8.');
    }
    if (Array.isArray(value)) {
        const itemShape = ((shape.anyOf?.[0] ?? shape).items ?? {});
        const items = value.map((item, index) => interpret(item, itemShape, [...path, index], reading));
        return items.filter((item) => item !== undefined);
    }
    if (!shape.properties)
        return value;
    const shapes = new Map(Object.entries(shape.properties));
    const entries = Object.entries(value).flatMap(([key, child]) => {
        const childShape = shapes.get(key);
        if (childShape)
            return [[key, interpret(child, childShape, [...path, key], reading)]];
        if (!FREE_KEY.test(key)) {
            reading.warnings.push(`${reading.name([...path, key])} is not a known key.${suggestion(key, [...shapes.keys()])}`);
        }
        return [];
    });
    return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
}
/** Text that fits no such type stays text, for the schema to refuse. */
function scalarFor({ type, enum: choices }, text) {
    if (choices)
        return text.toLowerCase();
    if (type === 'boolean')
        return schemas/* stringbool */.uEf().safeParse(text).data ?? text;
    const wantsNumber = type === 'number' || type === 'integer';
    return wantsNumber && text.trim() !== '' && !Number.isNaN(Number(text)) ? Number(text) : text;
}
function suggestion(key, known) {
    const typed = key.toLowerCase().replaceAll('-', '_');
    const nearest = (0,mod/* closest */.kp)(typed, known);
    const isSlip = (0,mod/* distance */.Io)(typed, nearest) <= Math.max(2, typed.length / 4);
    const meant = isSlip ? nearest : known.find((one) => typed.length > 3 && one.includes(typed));
    return meant ? ` Did you mean ${meant}?` : '';
}
/** Maps merge and lists replace. `suites` and `test_command` say one thing, so the later wins. */
function overlay(under, over) {
    const merged = { ...under };
    if (Array.isArray(over.suites) && over.suites.length > 0)
        delete merged.test_command;
    for (const [key, value] of Object.entries(over)) {
        const below = merged[key];
        merged[key] = isLayer(below) && isLayer(value) ? { ...below, ...value } : value;
    }
    return merged;
}
/** The path in the file, whose lists may have empty entries that were dropped. */
function asWritten([key, ...rest], value) {
    if (key === undefined || value === null || typeof value !== 'object')
        return [];
    if (!Array.isArray(value))
        return [key, ...asWritten(rest, value[String(key)])];
    const index = value.flatMap((item, position) => (item === null ? [] : position))[Number(key)] ?? 0;
    return [index, ...asWritten(rest, value[index])];
}
function dotted(path) {
    const parts = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
    return parts.join('').slice(1);
}
function isLayer(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}

;// CONCATENATED MODULE: ./lib/workspace/read-config.js






/** In CI: the base branch's file alone, so that a pull request cannot loosen its own rules. */
function atCommit(repository, commit) {
    return {
        read: (path) => repository.read(commit, path),
        list: async (folder) => {
            const paths = await repository.git.list([
                'ls-tree',
                '-z',
                '--name-only',
                commit,
                `${folder}/`,
            ]);
            return paths.map((path) => external_node_path_.posix.basename(path));
        },
        names: [config/* CONFIG_FILE */.g2],
    };
}
function onDisk(root) {
    return {
        read: async (path) => ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)) ? (0,documents/* readBytes */.io)((0,external_node_path_.join)(root, path)) : undefined),
        list: (folder) => (0,promises_.readdir)((0,external_node_path_.join)(root, folder)),
        names: [config/* CONFIG_FILE */.g2, config/* LOCAL_CONFIG_FILE */.Us],
    };
}
/** Reads the config of the working directory, or else that of the root. */
async function readConfig(origin, directory, overrides = {}) {
    const sources = [];
    for (const file of origin.names) {
        for (const name of new Set([external_node_path_.posix.join(directory, file), file])) {
            const bytes = await origin.read(name);
            if (!bytes)
                continue;
            sources.push({ name, bytes });
            break;
        }
    }
    // A command given for this run also outranks the file's choice of fixer.
    const fixer = overrides.fixer ?? (overrides.fixer_command ? 'command' : undefined);
    const { config, warnings } = loadConfig(sources, { ...overrides, fixer });
    const unread = origin.names.filter((file) => !sources.some(({ name }) => name.endsWith(file)));
    return { config, warnings: [...(await misnamed(origin, directory, unread)), ...warnings] };
}
/** Warnings about files that were plainly meant to be one of these, such as `.pr-test.yaml`. */
async function misnamed(origin, directory, files) {
    const warnings = [];
    for (const folder of new Set([directory, '.'])) {
        for (const name of await origin.list(folder)) {
            const meant = name.toLowerCase().replace(/^\.?pr[-_]?tests?(.*)\.ya?ml$/, '.pr-test$1.yml');
            if (!files.includes(meant))
                continue;
            warnings.push(`${external_node_path_.posix.join(folder, name)} is not read. Rename it to ${meant}.`);
        }
    }
    return warnings;
}


/***/ }),

/***/ 1579:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ authenticated),
/* harmony export */   _U: () => (/* binding */ remedyForGit),
/* harmony export */   cv: () => (/* binding */ exchange),
/* harmony export */   dA: () => (/* binding */ fetchPullRequest)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7090);


const DEPTHS = ['--depth=20', '--depth=400', '--unshallow'];
const PAUSES_MS = [1000, 4000];
/** A server error or a broken connection, as git and curl word them. */
const TRANSIENT = /(?:error: |HTTP )(?:5\d\d|429)|curl \d+|Empty reply|Recv failure|Connection reset|timed out|too slow|early EOF|Failed to connect|Could not resolve/i;
/** Git waits for ever on a stalled connection, unless it is given a least speed. */
const STALL_LIMIT = { GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: '120' };
/** Git with the token, in its environment alone. The empty value drops any inherited header. */
function authenticated(git, { url, token }) {
    if (!token)
        return git;
    const key = `http.${new URL(url).origin}/.extraheader`;
    return git.withEnv({
        GIT_CONFIG_COUNT: '2',
        GIT_CONFIG_KEY_0: key,
        GIT_CONFIG_VALUE_0: '',
        GIT_CONFIG_KEY_1: key,
        GIT_CONFIG_VALUE_1: `AUTHORIZATION: basic ${btoa(`x-access-token:${token}`)}`,
    });
}
/** Runs a git command that talks to the remote, and again after a passing fault. */
async function exchange(git, remote, args) {
    const connected = authenticated(git, remote).withEnv(STALL_LIMIT);
    for (const pause of PAUSES_MS) {
        const result = await connected.attempt(args);
        if (result.code === 0 || !TRANSIENT.test(result.stderr))
            return result;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause);
    }
    return connected.attempt(args);
}
/** What to do about a command that could not reach the repository, by what git said. */
function remedyForGit(stderr, access) {
    if (TRANSIENT.test(stderr))
        return 'The server did not answer properly: try again later.';
    if (/could not read Username|Authentication failed|error: 401/.test(stderr)) {
        return 'The token is wrong or has expired: use a new one.';
    }
    return `Add \`contents: ${access}\` under \`permissions:\` in the workflow, or grant it to the token.`;
}
/**
 * Fetches a pull request's head and base, as deep as their merge base needs, or only through the
 * given `depths`.
 */
async function fetchPullRequest({ git }, remote, pr, depths = DEPTHS) {
    const refspecs = [
        `+refs/pull/${pr.number}/head:refs/pr/head`,
        `+refs/heads/${pr.baseRef}:refs/pr/base`,
    ];
    let mergeBase;
    for (const depth of depths) {
        const args = ['fetch', '--no-tags', '--no-recurse-submodules', depth, remote.url, ...refspecs];
        const { code, stderr } = await exchange(git, remote, args);
        if (code !== 0) {
            throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(`Cannot fetch pull request #${pr.number} (${stderr}).`, remedyForGit(stderr, 'read'));
        }
        mergeBase = await git.lookUp(['merge-base', 'refs/pr/head', 'refs/pr/base']);
        if (mergeBase || (await git.text(['rev-parse', '--is-shallow-repository'])) === 'false')
            break;
    }
    return {
        head: await git.text(['rev-parse', 'refs/pr/head']),
        baseTip: await git.text(['rev-parse', 'refs/pr/base']),
        mergeBase,
    };
}


/***/ }),

/***/ 6217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ editsMaking),
/* harmony export */   L: () => (/* binding */ Repository)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(370);
/* harmony import */ var _formats_fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1675);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7829);
/* harmony import */ var _file_change_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9408);








/** The edits that bring these changes about. */
function editsMaking(changes) {
    return changes.flatMap(({ before, after }) => [
        ...(before && before.path !== after?.path ? [{ path: before.path }] : []),
        ...(after ? [after] : []),
    ]);
}
const IDENTITY = {
    GIT_AUTHOR_NAME: 'PRoctor',
    GIT_AUTHOR_EMAIL: 'proctor@users.noreply.github.com',
    GIT_COMMITTER_NAME: 'PRoctor',
    GIT_COMMITTER_EMAIL: 'proctor@users.noreply.github.com',
};
/**
 * A private bare repository that borrows the checkout's objects. Every state that PRoctor looks at
 * is a commit in here, so the user's clone gets no ref, object or worktree, and its hooks, config
 * and stored credentials do not come along.
 */
class Repository {
    directory;
    git;
    /** For git commands that cannot run side by side in one repository. */
    inTurn = (0,p_limit__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .A)(1);
    /** By commit. Each test run asks, and the answer for a full id never changes. */
    trees = new Map();
    constructor(
    /** The scratch folder that holds the repository and its worktrees. */
    directory, git) {
        this.directory = directory;
        this.git = git;
    }
    /** `git` may stand anywhere. Without a checkout to borrow from, everything must be fetched. */
    static async create(directory, git, borrowFrom) {
        const gitDir = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(directory, 'git');
        const format = (await borrowFrom?.git.text(['rev-parse', '--show-object-format'])) ?? 'sha1';
        await git
            .at(directory)
            .text(['init', '--bare', '--template=', `--object-format=${format}`, gitDir]);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(gitDir, 'info'));
        if (borrowFrom) {
            const objects = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_5__/* .gitPath */ .C8)(borrowFrom, 'objects');
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(gitDir, 'objects/info/alternates'), `${objects}\n`);
            await copyIfPresent(await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_5__/* .gitPath */ .C8)(borrowFrom, 'shallow'), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(gitDir, 'shallow'));
            await copyIfPresent(await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_5__/* .gitPath */ .C8)(borrowFrom, 'info/exclude'), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(gitDir, 'info/exclude'));
        }
        return new Repository(directory, git.at(gitDir).withEnv({ ...IDENTITY, GIT_DIR: gitDir }));
    }
    get gitDir() {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.directory, 'git');
    }
    /** The checkout as it is now, with uncommitted and untracked files. HEAD itself when clean. */
    async snapshot(checkout) {
        const head = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_5__/* .headOf */ .Uo)(checkout);
        const tree = await this.withIndex(async (_, index) => {
            await copyIfPresent(await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_5__/* .gitPath */ .C8)(checkout, 'index'), index);
            // The user's own config decides what is ignored and how line ends are stored.
            const git = checkout.git.withEnv({
                GIT_INDEX_FILE: index,
                GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.gitDir, 'objects'),
            });
            await git.attempt(['add', '--all', '--ignore-errors']);
            return git.text(['write-tree']);
        });
        return tree === (await this.treeOf(head)) ? head : this.commit(tree, head, 'Uncommitted work');
    }
    /** Applies a patch as `git apply --3way` does, and commits the result. */
    apply(parent, patch, message) {
        return this.withIndex(async (git) => {
            await git.text(['read-tree', parent]);
            const args = ['apply', '--cached', '--3way', '--whitespace=nowarn', '-'];
            const { code, stderr } = await git.attempt(args, patch.length > 0 ? patch : '\n');
            if (code !== 0)
                return { error: stderr };
            return { commit: await this.commit(await git.text(['write-tree']), parent, message) };
        });
    }
    /** Whether the commit has a patch's changes already. */
    holds(commit, patch) {
        return this.withIndex(async (git) => {
            await git.text(['read-tree', commit]);
            return ((await git.attempt(['apply', '--cached', '--reverse', '--check', '-'], patch)).code === 0);
        });
    }
    /** A commit on top of `parent` with these files replaced, added or deleted. */
    edit(parent, edits) {
        return this.withIndex(async (git) => {
            await git.text(['read-tree', parent]);
            const entries = [];
            for (const { path, mode = '100644', content } of edits) {
                const blob = content === undefined ? undefined : await this.store(content);
                entries.push(blob ? `${mode} ${blob}\t${path}\0` : `0 ${'0'.repeat(parent.length)}\t${path}\0`);
            }
            if (edits.length > 0)
                await git.text(['update-index', '-z', '--index-info'], entries.join(''));
            return this.commit(await git.text(['write-tree']), parent, 'Trial');
        });
    }
    async commit(tree, parent, message) {
        const args = ['commit-tree', tree, '-p', parent, '-F', '-'];
        const commit = await this.git.text(args, `${message}\n`);
        if (isFullId(tree))
            this.trees.set(commit, tree);
        return commit;
    }
    async treeOf(commit) {
        const tree = this.trees.get(commit) ?? (await this.git.text(['rev-parse', `${commit}^{tree}`]));
        if (isFullId(commit))
            this.trees.set(commit, tree);
        return tree;
    }
    /** A patch, byte for byte, that `git apply --3way` takes. */
    patch(from, to) {
        return this.git.bytes(['diff-tree', '-p', '-M', '--binary', '--full-index', from, to]);
    }
    /** A diff to read: binary files are only named. */
    diff(from, to, paths = []) {
        return this.git.text(['diff-tree', '-p', '-M', from, to, '--', ...paths]);
    }
    /** Both paths of a renamed file are listed. */
    changedPaths(from, to) {
        return this.git.list(['diff-tree', '-r', '-z', '--name-only', from, to]);
    }
    changes(from, to) {
        return (0,_file_change_js__WEBPACK_IMPORTED_MODULE_7__/* .readChanges */ .St)(this.git, from, to);
    }
    paths(commit) {
        return this.git.list(['ls-tree', '-r', '-z', '--name-only', commit]);
    }
    async read(commit, path) {
        const { code, stdout } = await this.git.attempt(['cat-file', 'blob', `${commit}:${path}`]);
        return code === 0 ? stdout : undefined;
    }
    store(content) {
        const source = content.length > 0 ? '--stdin' : '/dev/null';
        return this.git.text(['hash-object', '-w', '--no-filters', source], content);
    }
    async withIndex(task) {
        const index = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.gitDir, `index-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
        try {
            return await task(this.git.withEnv({ GIT_INDEX_FILE: index }), index);
        }
        finally {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(index, { force: true });
        }
    }
}
function isFullId(name) {
    return _formats_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .sha */ .hW.safeParse(name).success;
}
/** Git judges an index's entries by the index's own time, so that is kept. */
async function copyIfPresent(from, to) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(from))
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.cp)(from, to, { preserveTimestamps: true, dereference: true });
}


/***/ }),

/***/ 7737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E8: () => (/* binding */ RunFolder),
/* harmony export */   F$: () => (/* binding */ newRunId),
/* harmony export */   QB: () => (/* binding */ MAX_PATCH_BYTES),
/* harmony export */   bV: () => (/* binding */ fileNameOf)
/* harmony export */ });
/* unused harmony export redactedJson */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3486);
/* harmony import */ var _formats_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4557);
/* harmony import */ var _formats_test_results_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5449);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7090);








const MAX_PATCH_BYTES = 1024 * 1024;
/** What we fill in ourselves. A secret that happens to match must not make the file unreadable. */
const OWN_FIELDS = /^(head_sha|base_sha|run_id|created_at|workflow|fixer|withheld|outcome|status)$/;
function newRunId(headSha, prNumber, suffix = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')) {
    const subject = prNumber === undefined ? 'local' : `pr${prNumber}`;
    return `${subject}-${headSha.slice(0, 7)}-${suffix}`;
}
/** An id as a file name. Supplied ids can be any text, so all but plain ones are escaped. */
function fileNameOf(id) {
    if (/^\w[\w.-]{0,99}$/.test(id))
        return id;
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(id).digest('hex').slice(0, 8);
    return `${id.replace(/[^\w-]+/g, '_').slice(0, 60)}~${digest}`;
}
function redactedJson(value, redact) {
    const redactStrings = (key, field) => typeof field === 'string' && !OWN_FIELDS.test(key) ? redact(field) : field;
    return JSON.stringify(value, redactStrings, 2);
}
/** `.proctor/runs/<run-id>/`: the plain files that proposing and publishing share. */
class RunFolder {
    path;
    redact;
    /** Opens a folder to read. */
    constructor(path, redact = (text) => text) {
        this.path = path;
        this.redact = redact;
    }
    /** An empty folder for a new run. All text written to it loses its secrets. */
    static async create(root, runId, redact) {
        if (!_formats_run_js__WEBPACK_IMPORTED_MODULE_5__/* .runIdSchema */ .kn.safeParse(runId).success) {
            throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .y(`"${runId}" is not a run id.`, 'Use at most 100 letters, digits, dots, dashes or underscores.');
        }
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(runsIn(root), runId);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)(path, { recursive: true });
        // Other files stay: a caller may have put its results or plan in the folder that it names.
        for (const ours of ['run.json', 'patches', 'rejected']) {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(path, ours), { recursive: true, force: true });
        }
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, '.proctor/.gitignore'), '*\n');
        return new RunFolder(path, redact);
    }
    /** The finished runs under a repository's root, newest first. */
    static async finished(root) {
        const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(runsIn(root)) ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(runsIn(root)) : [];
        const paths = names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(runsIn(root), name));
        const dated = await Promise.all(paths
            .filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(path, 'run.json')))
            .map(async (path) => ({ path, time: (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(path, 'run.json'))).mtimeMs })));
        return dated.sort((a, b) => b.time - a.time).map(({ path }) => new RunFolder(path));
    }
    writeText(name, text) {
        return this.write(name, this.redact(text));
    }
    writeJson(name, value) {
        return this.write(name, `${redactedJson(value, this.redact)}\n`);
    }
    /** Byte for byte: the gate has made sure that it holds no secret. */
    writePatch(id, patch) {
        return this.write(`patches/${fileNameOf(id)}.patch`, patch);
    }
    writeRejected(id, patch) {
        // Binary hunks are compressed, so a secret in one could not be found.
        const text = patch
            .toString()
            .replace(/^GIT binary patch\n(?:(?!diff --git ).*\n)*/gm, 'Binary files differ\n');
        const redacted = this.redact(text);
        const untouched = redacted === patch.toString();
        return this.write(`rejected/${fileNameOf(id)}.patch`, untouched ? patch : redacted);
    }
    readRun() {
        return (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .readJson */ .Vh)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, 'run.json'), _formats_run_js__WEBPACK_IMPORTED_MODULE_5__/* .runSchema */ .Lx);
    }
    readTestResults() {
        return (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .readJson */ .Vh)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, 'test-results.json'), _formats_test_results_js__WEBPACK_IMPORTED_MODULE_6__/* .testResultsSchema */ .W7);
    }
    readPatch(id, kind = 'patches') {
        return (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .readBytes */ .io)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, kind, `${fileNameOf(id)}.patch`), MAX_PATCH_BYTES);
    }
    async write(name, content) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, name);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)(path, content);
    }
}
function runsIn(root) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, _formats_run_js__WEBPACK_IMPORTED_MODULE_5__/* .RUNS_FOLDER */ .Oi);
}


/***/ }),

/***/ 7899:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ withScratch)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8474);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);





/**
 * Removes the folder when its input closes, which also happens when we are killed outright. A
 * worktree's packages lie four levels down, and go first, on several cores. The last try is for
 * read-only folders, and for files that a dying process was still writing.
 */
const JANITOR = `read -r _
find "$1" -mindepth 4 -maxdepth 4 -print0 | xargs -0 -n 100 -P 4 rm -rf
rm -rf "$1" || { sleep 1; chmod -R u+rwX "$1"; rm -rf "$1"; }`;
/** Lends a temporary folder, outside the repository, that is gone afterwards whatever happens. */
async function withScratch(task) {
    const directory = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.realpath)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), 'proctor-')));
    const janitor = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', JANITOR, 'sh', directory], {
        cwd: '/',
        env: { PATH: '/usr/bin:/bin:/run/current-system/sw/bin' },
        stdio: ['pipe', 'ignore', 'ignore'],
        detached: true,
    });
    const removed = (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(janitor, 'exit');
    try {
        return await task(directory);
    }
    finally {
        janitor.stdin.end();
        await removed;
    }
}


/***/ }),

/***/ 9068:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ Secrets)
/* harmony export */ });
const REDACTED = '[redacted]';
/** Anything shorter would be found in ordinary text. */
const MIN_LENGTH = 6;
const SECRET_NAME = /(^|_)(TOKEN|SECRET|PASS(WORD|WD|PHRASE)?|CREDENTIALS?|PAT|APIKEY|KEY)($|_)/i;
const PUBLIC_NAME = /(^|_)(PUBLIC_|(CACHE|PROJECT|PRIMARY|PARTITION|SORT)_KEY)|_(FILE|PATH|NAME)$/i;
const URL_PASSWORD = /\b[a-z][\w+.-]{0,30}:\/\/[^\s/:@]*:([^\s/@]+)@/gi;
const TOKEN_FORMATS = new RegExp([
    /\bsk-ant-[\w-]{20,}/,
    /\bgh[pousr]_\w{30,}/,
    /\bgithub_pat_\w{40,}/,
    /\bglpat-[\w-]{20,}/,
    /\bnpm_[A-Za-z\d]{36}\b/,
    /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
    /\bAIza[\w-]{35}/,
    /\bxox[abprs]-[\w-]{10,}/,
    /\b[rs]k_live_\w{20,}/,
    /-----BEGIN [A-Z ]*PRIVATE KEY-----[\w\s+/=\\:,-]*?(?:-----END [A-Z ]*PRIVATE KEY-----|(?=[^\w\s+/=\\:,-])|$)/,
]
    .map(({ source }) => source)
    .join('|'), 'g');
/** Finds secrets in text: the values that it was told, in their usual encodings, and known formats. */
class Secrets {
    /** Longest first, so that a secret inside another leaves nothing of the outer one. */
    spellings = [];
    constructor(values = []) {
        this.add(values);
    }
    add(values) {
        const spellings = values
            .flatMap((value) => [value, ...value.split(/\r?\n/).filter((line) => line.length >= 16)])
            .map((value) => value.trim())
            .filter((value) => value.length >= MIN_LENGTH)
            .flatMap(spellingsOf);
        this.spellings = [...new Set([...this.spellings, ...spellings])].sort((a, b) => b.length - a.length);
    }
    /** Adds the variables whose names say that they are secret, and the passwords in URLs. */
    addVariables(variables) {
        const values = Object.entries(variables).flatMap(([name, value = '']) => [
            ...(SECRET_NAME.test(name) && !PUBLIC_NAME.test(name) ? [value] : []),
            ...Array.from(value.matchAll(URL_PASSWORD), ([, password = '']) => password),
        ]);
        this.add(values.filter(looksGenerated));
    }
    redact = (text) => this.spellings
        .reduce((rest, secret) => rest.replaceAll(secret, REDACTED), text)
        .replace(TOKEN_FORMATS, REDACTED);
    appearIn = (text) => this.redact(text) !== text;
}
/** `postgres`, `true` or a path under a secret's name would blank out ordinary words. */
function looksGenerated(value) {
    return value.length >= 8 && !/^([a-z]{1,15}|\d{1,11}|\.{0,2}\/[\w./-]*)$/.test(value);
}
function spellingsOf(secret) {
    const encoded = [JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)];
    // Base64 spells a text in one of three ways, by where it starts. The edges mix with neighbours.
    const base64 = [0, 1, 2].map((shift) => {
        const bytes = Buffer.from(' '.repeat(shift) + secret);
        const whole = bytes.toString('base64');
        return whole.slice(Math.ceil((shift * 4) / 3), Math.floor((bytes.length * 4) / 3));
    });
    return [secret, ...encoded, ...base64.filter((text) => text.length >= 12)];
}


/***/ }),

/***/ 7860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ Worktree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);


/** The files of one commit, in a folder of their own. */
class Worktree {
    path;
    git;
    repository;
    constructor(path, 
    /** Bound to the worktree's own git folder, whatever repository code does to its `.git`. */
    git, repository) {
        this.path = path;
        this.git = git;
        this.repository = repository;
    }
    /** `name` is the folder's: some builds read it, so it should be the checkout's. */
    static async add(repository, commit, name = 'tree') {
        const parent = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.directory, 'w'));
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, name);
        const gitDir = await repository.inTurn(async () => {
            await repository.git.text(['worktree', 'add', '--detach', '--no-checkout', path, commit]);
            return repository.git.text(['rev-parse', '--resolve-git-dir', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, '.git')]);
        });
        const git = repository.git.at(path).withEnv({ GIT_DIR: gitDir, GIT_WORK_TREE: path });
        await git.text(['read-tree', '--reset', '-u', commit]);
        return new Worktree(path, git, repository);
    }
    /** The files as they are now, as a commit on top of `from`. Ignored files are left out. */
    async capture(from, leaveOut = () => false) {
        await this.git.text(['read-tree', '--reset', from]);
        const paths = await this.git.list(['ls-files', '-z', '-m', '-o', '--exclude-standard']);
        const kept = paths.filter((path) => !path.endsWith('/') && !leaveOut(path));
        if (kept.length > 0) {
            const args = ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'];
            await this.git.text(args, kept.map((path) => `${path}\0`).join(''));
        }
        return this.repository.commit(await this.git.text(['write-tree']), from, 'Edits');
    }
}


/***/ })

};
