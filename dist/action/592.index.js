export const id = 592;
export const ids = [592,988,414];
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
    const { verify } = await Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 3077));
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
    fix: async (request) => (await Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 1434))).fix(request),
    loop: async (request) => (await Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 4282))).loopOnPullRequest(request),
    change: async (request) => (await Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 256))).changeOnPullRequest(request),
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
        const { reviewPullRequest } = await Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 8825));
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

/***/ 1772:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ instructionMaterial)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _tools_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3758);


const INSTRUCTION_FILES = ['AGENTS.md', 'CLAUDE.md'];
/** The instructions for agents at the root and above the `relevant` files. They share the limit. */
async function instructionMaterial(tree, relevant, redact, limit) {
    const pathsByText = new Map();
    for (const path of await tree.repository.paths(tree.commit)) {
        const { dir, base } = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path);
        if (!INSTRUCTION_FILES.includes(base))
            continue;
        if (dir !== '' && !relevant.some((file) => file.startsWith(`${dir}/`)))
            continue;
        const text = (await (0,_tools_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(tree, path, redact))?.join('\n');
        if (text && !pathsByText.has(text))
            pathsByText.set(text, path);
    }
    return Array.from(pathsByText, ([text, path]) => ({
        name: `instructions for agents: ${path}`,
        text,
        limit: Math.floor(limit / pathsByText.size),
    }));
}


/***/ }),

/***/ 6721:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DO: () => (/* binding */ readChangeTool),
/* harmony export */   Kq: () => (/* binding */ descriptionOf),
/* harmony export */   gW: () => (/* binding */ intentMaterial)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2047);
/* harmony import */ var _runners_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6577);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1131);
/* harmony import */ var _tools_reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2378);
/* harmony import */ var _tools_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1349);





const DESCRIPTION_LIMIT = 2000;
const DIFF_LIMIT = 4500;
const LIST_LIMIT = 600;
/** What a pull request says and does. Of a long diff, the files in `relevant` go in first. */
function intentMaterial(intent, relevant) {
    const rank = ({ path }) => (relevant.includes(path) ? 0 : 2) + ((0,_runners_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .k)(path) === 'source' ? 0 : 1);
    const shown = [];
    const leftOut = [];
    let length = 0;
    for (const file of fileDiffs(intent.diff).sort((a, b) => rank(a) - rank(b))) {
        if (length > 0 && length + file.text.length > DIFF_LIMIT) {
            leftOut.push(file.path);
        }
        else {
            shown.push(file.text);
            length += file.text.length;
        }
    }
    return [
        {
            name: 'pull request: title and description',
            text: descriptionOf(intent),
            limit: DESCRIPTION_LIMIT,
        },
        { name: 'pull request: diff', text: shown.join(''), limit: DIFF_LIMIT },
        { name: 'pull request: other changed files', text: leftOut.join('\n'), limit: LIST_LIMIT },
    ];
}
/** Gives what `intentMaterial` had no room for. */
function readChangeTool(intent) {
    return (0,_tool_js__WEBPACK_IMPORTED_MODULE_3__/* .defineTool */ .u)({
        name: 'read_change',
        description: "Gives the pull request's diff of one file or, with no path, its whole description and its list of files.",
        input: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ path: _tools_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .filePath */ .s.optional() }),
        run({ path }) {
            const files = fileDiffs(intent.diff);
            if (path === undefined) {
                return [descriptionOf(intent), '\nChanged files:', ...files.map((file) => file.path)].join('\n');
            }
            const file = files.find((one) => one.path === (0,_tools_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryPath */ .S)(path));
            if (!file)
                throw new _tool_js__WEBPACK_IMPORTED_MODULE_3__/* .ToolError */ .v(`The pull request does not change ${path}.`);
            return file.text;
        },
    });
}
/** HTML comments go: they are a template's hints, or text that no person reading the PR sees. */
function descriptionOf({ title, body }) {
    return `${title}\n\n${body.replace(/<!--[^]*?(-->|$)/g, '')}`.trim();
}
function fileDiffs(diff) {
    return diff
        .split(/(?<=\n)(?=diff --git )/)
        .filter(Boolean)
        .map((text) => ({ path: /^diff --git .* "?b\/(.*?)"?\n/.exec(text)?.[1] ?? '', text }));
}


/***/ }),

/***/ 1131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ defineTool),
/* harmony export */   v: () => (/* binding */ ToolError)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7428);

/** A call that a tool will not carry out. The model reads the message and may try again. */
class ToolError extends Error {
}
function defineTool(tool) {
    return {
        ...tool,
        async run(input, redact) {
            const parsed = await tool.input.safeParseAsync(input);
            if (!parsed.success)
                throw new ToolError(`Bad input:\n${zod__WEBPACK_IMPORTED_MODULE_0__/* .prettifyError */ .S1(parsed.error)}`);
            return tool.run(parsed.data, redact);
        },
    };
}


/***/ }),

/***/ 2201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ editingTools)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/agent/tool.js
var tool = __webpack_require__(1131);
// EXTERNAL MODULE: ./lib/agent/tools/lines.js
var tools_lines = __webpack_require__(3758);
// EXTERNAL MODULE: ./lib/agent/tools/reading.js
var reading = __webpack_require__(2378);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
;// CONCATENATED MODULE: ./lib/agent/tools/replacement.js

const COMPARED_LINES = 5;
const COMPARED_LENGTH = 120;
/** Replaces the one place that holds `oldText`. All that does not differ stays as it is. */
function replaceOnce(original, oldText, newText) {
    const bom = original.startsWith('\uFEFF') ? '\uFEFF' : '';
    const body = original.slice(bom.length);
    const [text, wanted, insert] = [withLf(body), withLf(oldText), withLf(newText)];
    const [match, ...others] = matchesOf(text, wanted, insert);
    if (!match)
        return { kind: 'missing', nearestLine: nearestLine(text, wanted) };
    if (others.length > 0) {
        const lines = [match, ...others.slice(0, 9)].map(({ start }) => lineAt(text, start));
        return { kind: 'ambiguous', lines };
    }
    const firstLine = lineAt(text, match.start);
    const lastLine = firstLine + match.insert.split('\n').length - 1;
    return { kind: 'replaced', text: bom + splice(body, text, match), firstLine, lastLine };
}
function matchesOf(text, wanted, insert) {
    const exact = [];
    for (let at = text.indexOf(wanted); at !== -1; at = text.indexOf(wanted, at + 1)) {
        exact.push({ start: at, end: at + wanted.length, insert });
    }
    // A line with too little indentation is found too, but its replacement must then be shifted.
    const startsInIndent = ({ start }) => start > 0 && /^[ \t]{2}$/.test(text.slice(start - 1, start + 1));
    if (!exact.every(startsInIndent))
        return exact;
    const shifted = shiftedMatches(text, wanted, insert);
    return shifted.length > 0 && exact.length <= 1 ? shifted : exact;
}
/** Whole lines that differ only in the blanks around them. */
function shiftedMatches(text, wanted, insert) {
    const lines = text.split('\n');
    const given = wanted.replace(/\n$/, '').split('\n');
    const inserted = insert.replace(/\n$/, '').split('\n');
    const matches = [];
    let start = 0;
    for (const [index, line] of lines.entries()) {
        if (given.every((one, offset) => one.trim() === lines[index + offset]?.trim())) {
            const found = lines.slice(index, index + given.length);
            const end = Math.min(start + found.join('\n').length + (insert ? 0 : 1), text.length);
            const shifted = reindent(inserted, given, found);
            if (shifted)
                matches.push({ start, end, insert: shifted.join('\n') });
        }
        start += line.length + 1;
    }
    return matches;
}
/** Indents as the file does. Gives nothing when `given` nests otherwise than `found`. */
function reindent(inserted, given, found) {
    const indents = new Map();
    for (const [index, line] of given.entries()) {
        if (!line.trim())
            continue;
        const actual = indentOf(found[index] ?? '');
        if ((indents.get(indentOf(line)) ?? actual) !== actual)
            return undefined;
        indents.set(indentOf(line), actual);
    }
    const deepestFirst = [...indents].sort(([a], [b]) => b.length - a.length);
    return inserted.map((line) => {
        if (!line.trim())
            return line;
        const unchanged = found[given.indexOf(line)];
        if (unchanged !== undefined)
            return unchanged;
        const [from, to] = deepestFirst.find(([indent]) => line.startsWith(indent)) ??
            deepestFirst.at(-1) ?? ['', ''];
        if (line.startsWith(from))
            return to + line.slice(from.length);
        const shallowerBy = from.length - indentOf(line).length;
        return to.slice(0, Math.max(to.length - shallowerBy, 0)) + line.trimStart();
    });
}
/** Puts only what differs into the original, with the line end that it has at that place. */
function splice(original, text, match) {
    let { start, end, insert } = match;
    const losesFinalNewline = end === text.length && text.endsWith('\n') && !insert.endsWith('\n');
    if (losesFinalNewline && /[^\n]$/.test(text.slice(0, start) + insert))
        insert += '\n';
    for (; start < end && text[start] === insert[0]; start++)
        insert = insert.slice(1);
    for (; start < end && text[end - 1] === insert.at(-1); end--)
        insert = insert.slice(0, -1);
    const head = original.slice(0, offsetIn(original, start));
    const [lineEnd] = /\r?\n/.exec(original.slice(head.length)) ?? /\r?\n/.exec(head) ?? ['\n'];
    return head + insert.replaceAll('\n', lineEnd) + original.slice(offsetIn(original, end));
}
/** Where an offset into the text with `\n` line ends lies in the original. */
function offsetIn(original, offset) {
    let at = 0;
    for (let left = offset; left > 0; left--)
        at += original.startsWith('\r\n', at) ? 2 : 1;
    return at;
}
function nearestLine(text, wanted) {
    const comparable = (line) => line.trim().slice(0, COMPARED_LENGTH);
    const lines = text.split('\n').map(comparable);
    const given = wanted.trim().split('\n', COMPARED_LINES).map(comparable);
    const distances = lines.map((_, index) => given.reduce((sum, one, offset) => sum + (0,mod/* distance */.Io)(one, lines[index + offset] ?? ''), 0));
    return distances.indexOf(distances.reduce((a, b) => Math.min(a, b))) + 1;
}
function lineAt(text, offset) {
    return text.slice(0, offset).split('\n').length;
}
function indentOf(line) {
    return line.slice(0, line.length - line.trimStart().length);
}
function withLf(text) {
    return text.replaceAll('\r\n', '\n');
}

// EXTERNAL MODULE: ./lib/agent/tools/tree.js
var tools_tree = __webpack_require__(1349);
;// CONCATENATED MODULE: ./lib/agent/tools/editing.js






const CONTEXT_LINES = 2;
const MAX_SHOWN_LINES = 30;
/** `edit_file`, `create_file` and `delete_file`. They refuse a path that `whyRefused` objects to. */
function editingTools(tree, whyRefused) {
    const allowed = (given) => {
        const path = (0,tools_tree/* repositoryPath */.S)(given);
        const reason = whyRefused(path);
        if (reason !== undefined)
            throw new tool/* ToolError */.v(`Refused: ${reason}`);
        return path;
    };
    return [editFile(tree, allowed), createFile(tree, allowed), deleteFile(tree, allowed)];
}
function editFile(tree, allowed) {
    return (0,tool/* defineTool */.u)({
        name: 'edit_file',
        description: "Replaces one place in a file. The file's line ends and encoding are kept.",
        input: schemas/* object */.Ikc({
            path: reading/* filePath */.s,
            old_text: schemas/* string */.YjP()
                .min(1)
                .describe('Copied exactly, without line numbers, and long enough to occur only once.'),
            new_text: schemas/* string */.YjP(),
        }),
        async run({ path: given, old_text: oldText, new_text: newText }, redact) {
            const path = allowed(given);
            const { mode, content } = await tree.readText(path);
            const encoding = (0,tools_lines/* encodingOf */.P$)(content);
            if (encoding === 'latin1' && /[\u0100-\u{10FFFF}]/u.test(newText)) {
                throw new tool/* ToolError */.v(`${path} is not UTF-8, and cannot hold some characters of new_text.`);
            }
            const result = replaceOnce(content.toString(encoding), oldText, newText);
            if (result.kind === 'ambiguous') {
                const lines = result.lines.join(', ');
                throw new tool/* ToolError */.v(`old_text occurs more than once (lines ${lines}). Make it longer.`);
            }
            if (result.kind === 'missing') {
                const last = result.nearestLine + oldText.trim().split('\n').length - 1;
                const nearest = around((0,tools_lines/* visibleLines */.gB)(content, redact), result.nearestLine, last);
                const hint = oldText.includes('[redacted]') ? ' Leave out what is [redacted].' : '';
                throw new tool/* ToolError */.v(`old_text is not in ${path}.${hint} The nearest lines:\n${nearest}`);
            }
            const edited = Buffer.from(result.text, encoding);
            if (edited.equals(content))
                throw new tool/* ToolError */.v('That changes nothing.');
            await tree.write({ path, mode, content: edited });
            return `Edited:\n${around((0,tools_lines/* visibleLines */.gB)(edited, redact), result.firstLine, result.lastLine)}`;
        },
    });
}
function around(lines, first, last) {
    return (0,tools_lines/* numbered */.jN)(lines, first - CONTEXT_LINES, Math.min(last + CONTEXT_LINES, first + MAX_SHOWN_LINES));
}
function createFile(tree, allowed) {
    return (0,tool/* defineTool */.u)({
        name: 'create_file',
        description: 'Creates a new file, and any folders on its path.',
        input: schemas/* object */.Ikc({ path: reading/* filePath */.s, content: schemas/* string */.YjP() }),
        async run({ path: given, content }) {
            const path = allowed(given);
            const taken = path === '.' ? { path } : await tree.entryAt(path);
            if (taken) {
                throw new tool/* ToolError */.v(`${taken.path} ${taken.path === path ? 'exists' : 'is not a folder'}.`);
            }
            await tree.write({ path, content });
            return `Created ${path}.`;
        },
    });
}
function deleteFile(tree, allowed) {
    return (0,tool/* defineTool */.u)({
        name: 'delete_file',
        description: 'Deletes a file.',
        input: schemas/* object */.Ikc({ path: reading/* filePath */.s }),
        async run({ path: given }) {
            const { path } = await tree.fileAt(allowed(given));
            await tree.write({ path });
            return `Deleted ${path}.`;
        },
    });
}


/***/ }),

/***/ 3758:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   P$: () => (/* binding */ encodingOf),
/* harmony export */   gB: () => (/* binding */ visibleLines),
/* harmony export */   jN: () => (/* binding */ numbered),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1318);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1131);



const MAX_LINE_LENGTH = 1000;
/** Latin-1 maps each byte to a character and back, so it keeps any other encoding intact. */
function encodingOf(content) {
    return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(content) ? 'utf8' : 'latin1';
}
/** A file's lines as the model sees them. It is redacted whole, as a secret may span lines. */
function visibleLines(content, redact) {
    const text = content.toString(encodingOf(content)).replace(/^\uFEFF/, '');
    const [lines, redacted] = [splitLines(text), splitLines(redact(text))];
    if (lines.length === redacted.length)
        return redacted;
    // Blank lines stand in for the rest of such a secret, so that line numbers stay true.
    const aligned = [];
    let passed = 0;
    for (const { value, added, removed } of (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .diffArrays */ .E)(lines, redacted)) {
        if (!added && !removed)
            while (aligned.length < passed)
                aligned.push('');
        if (!removed)
            for (const line of value)
                aligned.push(line);
        if (!added)
            passed += value.length;
    }
    return aligned;
}
/** The visible lines of a file, or nothing when the tools could not read it either. */
async function linesOf(tree, path, redact) {
    try {
        return visibleLines((await tree.readText(path)).content, redact);
    }
    catch (error) {
        if (error instanceof _tool_js__WEBPACK_IMPORTED_MODULE_2__/* .ToolError */ .v)
            return undefined;
        throw error;
    }
}
/** Lines `first` to `last`, counted from 1, each after its number and a tab. */
function numbered(lines, first = 1, last = lines.length) {
    const start = Math.max(first, 1);
    return lines
        .slice(start - 1, last)
        .map((line, index) => `${start + index}\t${shortened(line)}`)
        .join('\n');
}
function shortened(line, limit = MAX_LINE_LENGTH) {
    if (line.length <= limit)
        return line;
    const head = Buffer.from(line.slice(0, limit)).toString();
    return `${head}[… ${line.length - limit} characters cut]`;
}
function splitLines(text) {
    return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}


/***/ }),

/***/ 2378:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readingTools),
/* harmony export */   s: () => (/* binding */ filePath)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4006);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2047);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1131);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3758);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1349);






const MAX_PAGE_LENGTH = 16_000;
const MAX_MATCHES = 50;
const MAX_MATCH_LENGTH = 200;
const MAX_LISTED = 200;
const filePath = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1).max(1000).describe("From the repository's root.");
const scope = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    .max(1000)
    .default('.')
    .describe('A file, a folder or a glob such as `src/**/*.ts`. Defaults to all.');
/** `read_file`, `search` and `list_files`. */
function readingTools(tree) {
    return [readFile(tree), search(tree), listFiles(tree)];
}
function readFile(tree) {
    return (0,_tool_js__WEBPACK_IMPORTED_MODULE_4__/* .defineTool */ .u)({
        name: 'read_file',
        description: 'Reads a text file. Each line comes after its number and a tab. A long file comes in pages.',
        input: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            path: filePath,
            first_line: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().min(1).multipleOf(1).default(1),
            last_line: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().min(1).multipleOf(1).optional(),
        }),
        async run({ path, first_line: first, last_line: wanted = Infinity }, redact) {
            const lines = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .visibleLines */ .gB)((await tree.readText((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryPath */ .S)(path))).content, redact);
            if (lines.length === 0)
                return 'The file is empty.';
            const end = Math.min(wanted, lines.length);
            if (first > end) {
                throw new _tool_js__WEBPACK_IMPORTED_MODULE_4__/* .ToolError */ .v(`That range is empty. The file has ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(lines.length, 'line')}.`);
            }
            let last = first;
            for (let length = 0; last < end && length < MAX_PAGE_LENGTH; last++) {
                length += (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .numbered */ .jN)(lines, last, last).length + 1;
            }
            const more = last < lines.length ? `\n[The file goes on to line ${lines.length}.]` : '';
            return (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .numbered */ .jN)(lines, first, last) + more;
        },
    });
}
function search(tree) {
    return (0,_tool_js__WEBPACK_IMPORTED_MODULE_4__/* .defineTool */ .u)({
        name: 'search',
        description: `Finds lines in the repository's text files, and gives the first ${MAX_MATCHES} as path:line:text.`,
        input: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            pattern: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
                .regex(/^[^\0\n]+$/, 'expected one line')
                .max(1000)
                .describe('An extended regular expression, as for `grep -E`: write `[0-9]`, not `\\d`.'),
            path: scope,
            ignore_case: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false),
        }),
        async run({ pattern, path, ignore_case }, redact) {
            const isInScope = scopeOf(path);
            const all = await grep(tree, pattern, ignore_case);
            const matches = all.filter((match) => isInScope(match.path));
            if (matches.length === 0)
                return 'No line matches.';
            const shown = await quoteMatches(tree, matches.slice(0, MAX_MATCHES), redact);
            const rest = matches.length - MAX_MATCHES;
            return [...shown, ...(rest > 0 ? [`[${rest} more. Narrow the search.]`] : [])].join('\n');
        },
    });
}
async function grep(tree, pattern, ignoreCase) {
    const flags = ['--no-color', '--no-column', ignoreCase ? '-EInzi' : '-EInz'];
    const args = ['grep', ...flags, '-f', '-', tree.commit, '--'];
    const { code, stdout, stderr } = await tree.repository.git.attempt(args, `${pattern}\n`);
    if (code > 1)
        throw new _tool_js__WEBPACK_IMPORTED_MODULE_4__/* .ToolError */ .v(`The search failed: ${stderr}`);
    return Array.from(stdout.toString().matchAll(/[0-9a-f]+:([^\0]+)\0(\d+)\0[^\n]*\n/gy), ([, path = '', line]) => ({ path, line: Number(line) }));
}
/** Git's own text of a match could be one line of a longer secret. */
async function quoteMatches(tree, matches, redact) {
    const files = new Map();
    const quoted = [];
    for (const { path, line } of matches) {
        const lines = files.get(path) ?? (await (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(tree, path, redact)) ?? [];
        files.set(path, lines);
        quoted.push(`${path}:${line}:${(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(lines[line - 1] ?? '', MAX_MATCH_LENGTH)}`);
    }
    return quoted;
}
function listFiles(tree) {
    return (0,_tool_js__WEBPACK_IMPORTED_MODULE_4__/* .defineTool */ .u)({
        name: 'list_files',
        description: 'Lists the files that git tracks. Where they are many, deep folders are summed up.',
        input: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ path: scope }),
        async run({ path }) {
            const paths = (await tree.repository.paths(tree.commit)).filter(scopeOf(path));
            return paths.length === 0 ? 'No file matches.' : overview(paths);
        },
    });
}
/** The deepest listing that fits, and at least the first level at which the paths differ. */
function overview(paths) {
    let shown = [];
    for (let depth = 1; shown.length < paths.length; depth++) {
        const deeper = foldedAt(depth, paths);
        if (deeper.length > MAX_LISTED && shown.length > 1)
            break;
        shown = deeper;
    }
    const rest = shown.length - MAX_LISTED;
    return [...shown.slice(0, MAX_LISTED), ...(rest > 0 ? [`[${rest} more.]`] : [])].join('\n');
}
function foldedAt(depth, paths) {
    const groups = new Map();
    for (const path of paths) {
        const prefix = path.split('/', depth).join('/');
        groups.set(prefix, { path, count: (groups.get(prefix)?.count ?? 0) + 1 });
    }
    return Array.from(groups, ([prefix, { path, count }]) => count === 1 ? path : `${prefix}/ (${count} files)`);
}
/** A path counts as itself first: `app/[id]` is a folder to many, though it looks like a glob. */
function scopeOf(given) {
    const scope = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryPath */ .S)(given);
    if (scope === '.')
        return () => true;
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_5__(scope, { dot: true, basename: !scope.includes('/') });
    return (path) => path === scope || path.startsWith(`${scope}/`) || matches(path);
}


/***/ }),

/***/ 1349:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Tree),
/* harmony export */   S: () => (/* binding */ repositoryPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _workspace_file_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9408);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1131);



const FOLDER_MODE = '040000';
const MAX_FILE_BYTES = 4 * 1024 * 1024;
/**
 * The files that a model sees: a commit, which each edit replaces with another. No tool opens a
 * file on disk, so there is nothing outside the repository for a path or a link to reach.
 */
class Tree {
    repository;
    commit;
    constructor(repository, commit) {
        this.repository = repository;
        this.commit = commit;
    }
    /** What is at a path, or else the file, link or submodule that stands in place of its folder. */
    async entryAt(path) {
        const steps = path.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
        const lines = await this.repository.git.list(['ls-tree', '-lz', this.commit, '--', ...steps]);
        return lines
            .map((line) => {
            const tab = line.indexOf('\t');
            const [mode = '', , , size] = line.slice(0, tab).split(/ +/);
            return { path: line.slice(tab + 1), mode, size: Number(size) };
        })
            .find((entry) => entry.path === path || (steps.includes(entry.path) && !isFolder(entry)));
    }
    /** The regular file at a path. */
    async fileAt(path) {
        const entry = path === '.' ? { path, mode: FOLDER_MODE, size: 0 } : await this.entryAt(path);
        if (entry?.mode === _workspace_file_change_js__WEBPACK_IMPORTED_MODULE_1__/* .LINK_MODE */ .BG) {
            const target = (await this.repository.read(this.commit, entry.path))?.toString() ?? '';
            throw new _tool_js__WEBPACK_IMPORTED_MODULE_2__/* .ToolError */ .v(`${entry.path} is a link to ${target}, and links are not followed.`);
        }
        if (entry?.mode === _workspace_file_change_js__WEBPACK_IMPORTED_MODULE_1__/* .SUBMODULE_MODE */ .Fe) {
            throw new _tool_js__WEBPACK_IMPORTED_MODULE_2__/* .ToolError */ .v(`${entry.path} is a submodule, whose files are out of reach.`);
        }
        if (entry?.path !== path) {
            throw new _tool_js__WEBPACK_IMPORTED_MODULE_2__/* .ToolError */ .v(`There is no file ${path}. Files that git ignores are out of reach.`);
        }
        if (isFolder(entry))
            throw new _tool_js__WEBPACK_IMPORTED_MODULE_2__/* .ToolError */ .v(`${path} is a folder.`);
        return entry;
    }
    async readText(path) {
        const { mode, size } = await this.fileAt(path);
        if (size > MAX_FILE_BYTES)
            throw new _tool_js__WEBPACK_IMPORTED_MODULE_2__/* .ToolError */ .v(`${path} is larger than 4 MiB.`);
        const content = await this.repository.read(this.commit, path);
        if (!content || (0,_workspace_file_change_js__WEBPACK_IMPORTED_MODULE_1__/* .isBinary */ .Go)(content))
            throw new _tool_js__WEBPACK_IMPORTED_MODULE_2__/* .ToolError */ .v(`${path} is not a text file.`);
        return { mode, content };
    }
    async write(edit) {
        this.commit = await this.repository.edit(this.commit, [edit]);
    }
}
/** A path from the model, as git spells it. The root is `.`. */
function repositoryPath(given) {
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(given).replace(/(?<=.)\/$/, '');
    const parts = path.toLowerCase().split('/');
    if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(path) || parts.includes('..') || parts.includes('.git')) {
        throw new _tool_js__WEBPACK_IMPORTED_MODULE_2__/* .ToolError */ .v(`${given} is outside the repository's files. Give a path from its root.`);
    }
    if (/\p{Cc}/u.test(path))
        throw new _tool_js__WEBPACK_IMPORTED_MODULE_2__/* .ToolError */ .v('A path cannot hold control characters.');
    return path;
}
function isFolder({ mode }) {
    return mode === FOLDER_MODE;
}


/***/ }),

/***/ 8091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ claudeFixer),
  K: () => (/* binding */ outcomeOfStop)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/agent/tools/tree.js
var tools_tree = __webpack_require__(1349);
// EXTERNAL MODULE: ./lib/fixers/claude/material.js + 1 modules
var claude_material = __webpack_require__(446);
;// CONCATENATED MODULE: ./lib/fixers/claude/prompt.js
/** What the gate enforces. A model that knows it spends no steps on a patch that cannot pass. */
const GATE = `\
Code then checks your patch on a clean tree; nothing you say counts as evidence. It is refused if:
- a test that passed now fails, so search for the callers of anything whose behaviour you change;
- a test is removed, skipped, focused or marked as expected to fail, or an assertion is dropped, \
swallowed, or loosened to accept both the old and the new behaviour;
- it adds a retry or a suppression (@ts-ignore, eslint-disable, noqa), or makes source code \
detect the test runner;
- it touches CI workflows, the test runner's configuration, lock files or other protected paths;
- it undoes the pull request.`;
const CRAFT = `\
Make the smallest change that removes the cause, in the style of the code around it. Leave the \
rest alone: no clean-up, and no comment that narrates the fix. Follow the repository's \
instructions for agents where they concern how code is written. You have no shell, and see only \
the files that git tracks. The first message often holds all you need; read more rather than guess.`;
const FAILURE_PROMPT = `\
A test or check fails on a pull request. Write the patch that its author would want to merge. \
Other failures have their own fixers.

First decide whether the code or the test is wrong, from what the pull request means to do. Decide \
for this failure alone: one pull request often has both kinds.
- The code is wrong when it no longer does something that the author did not set out to change. \
Mend the code and keep the author's change working. Assume this when in doubt.
- The test is stale when the title, description or diff shows that the behaviour it expects was \
changed on purpose. Make it expect the new behaviour, as strictly as it did the old. Work out the \
new value from that intent: to copy it from the failure may write a bug into the test. Snapshot \
files are rewritten by update_snapshots, never by hand. The author will be asked to confirm.
- The test is broken when the fault is in its own set-up, imports or spelling. Repair that, and \
keep what it expects.

${CRAFT}

Run the test after you edit, in the same turn, and finish once it passes.

${GATE}
A separate reviewer also refuses code that special-cases the test's inputs or loses what the pull \
request was for.

Give up when the fix needs a decision that only the author can make, a protected file, a new \
dependency or a service, or when you cannot find the cause. A clear reason helps the author; a \
patch that only turns the test green harms them.`;
const FINDING_PROMPT = `\
A reviewer has reported a finding in the code. Write the patch that resolves it and that the \
code's author would want to merge. Other findings have their own fixers.

First check the finding against the code as it is now: reviewers err, lines move, and another \
patch may have resolved it. Its suggested fix is a hint, not an order. Keep all behaviour that the \
finding is not about, and leave existing tests alone unless the finding is in one.

${CRAFT}

${GATE}

Give up when the finding is wrong or already resolved, or when the fix needs a decision that only \
the author can make, a protected file or a new dependency. A clear reason helps the author; a \
change for the sake of change harms them.`;

// EXTERNAL MODULE: ./lib/agent/intent-material.js
var intent_material = __webpack_require__(6721);
// EXTERNAL MODULE: ./lib/agent/tool.js
var tool = __webpack_require__(1131);
// EXTERNAL MODULE: ./lib/agent/tools/editing.js + 1 modules
var editing = __webpack_require__(2201);
// EXTERNAL MODULE: ./lib/agent/tools/reading.js
var reading = __webpack_require__(2378);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/runners/file-roles.js
var file_roles = __webpack_require__(6577);
;// CONCATENATED MODULE: ./lib/fixers/claude/tools.js







const OUTPUT_LIMIT = 6000;
function fixerTools(task, tree) {
    const { intent, whyProtected, runTest, updateSnapshots } = task;
    const whyRefused = (path) => whyProtected(path) ??
        ((0,file_roles/* roleOf */.k)(path) === 'snapshot'
            ? `${path} is a snapshot, which only the test runner may write.`
            : undefined);
    return [
        ...(0,reading/* readingTools */.W)(tree),
        (0,intent_material/* readChangeTool */.DO)(intent),
        ...(0,editing/* editingTools */.G)(tree, whyRefused),
        ...(runTest ? [runTestTool(tree, runTest)] : []),
        ...(updateSnapshots ? [updateSnapshotsTool(tree, updateSnapshots, whyProtected)] : []),
    ];
}
function runTestTool(tree, runTest) {
    return (0,tool/* defineTool */.u)({
        name: 'run_test',
        description: 'Runs your test on the files as you have edited them so far.',
        input: schemas/* object */.Ikc({}),
        async run(_input, redact) {
            const { passed, output } = await runTest(tree.commit);
            if (passed)
                return 'The test passes.';
            throw new tool/* ToolError */.v(`The test fails.\n${(0,formats_text/* clip */.$Q)(redact(output), OUTPUT_LIMIT)}`);
        },
    });
}
function updateSnapshotsTool(tree, updateSnapshots, whyProtected) {
    return (0,tool/* defineTool */.u)({
        name: 'update_snapshots',
        description: "Has the runner rewrite your test's snapshots from what the code does now. Gives the diff: check that all of it is meant.",
        input: schemas/* object */.Ikc({}),
        async run(_input, redact) {
            const { repository, commit: before } = tree;
            const after = await updateSnapshots(before);
            const changed = await repository.changedPaths(before, after);
            if (changed.length === 0)
                throw new tool/* ToolError */.v('The runner changed no snapshot.');
            const refusal = changed.map(whyProtected).find((reason) => reason !== undefined);
            if (refusal !== undefined)
                throw new tool/* ToolError */.v(`Refused: ${refusal}`);
            tree.commit = after;
            return (0,formats_text/* clip */.$Q)(redact(await repository.diff(before, after)), OUTPUT_LIMIT);
        },
    });
}

;// CONCATENATED MODULE: ./lib/fixers/claude.js





const resultSchema = schemas/* object */.Ikc({
    rationale: schemas/* string */.YjP()
        .trim()
        .min(1)
        .describe('Plain text for the author. Line 1 becomes the commit subject: imperative, at most 60 ' +
        'characters, no prefix. Then a blank line and the cause, in up to three sentences. If you ' +
        'changed a test, say what shows that the new behaviour is meant.'),
});
/** Claude edits a commit through tools, and git makes the patch. */
function claudeFixer({ model, repository, tier = 'standard', label }) {
    return async (task) => {
        const { id, from, signal } = task;
        const tree = new tools_tree/* Tree */.P(repository, from);
        const material = await (0,claude_material/* materialFor */.P)(task, tree, model.redact);
        const ending = await model.converse(fixerRole(task, tree, tier), {
            id,
            material,
            instruction: instructionFor(task),
            label,
            signal,
        });
        if (ending.kind === 'stopped') {
            return { kind: 'none', outcome: outcomeOfStop(ending.reason), detail: ending.detail };
        }
        const patch = await repository.patch(from, tree.commit);
        return { kind: 'patch', patch, rationale: ending.result.rationale };
    };
}
function fixerRole(task, tree, tier) {
    return {
        name: 'fixer',
        tier,
        prompt: task.problem.kind === 'failure' ? FAILURE_PROMPT : FINDING_PROMPT,
        tools: fixerTools(task, tree),
        result: resultSchema,
        mayGiveUp: true,
        async objectTo() {
            const changed = await tree.repository.changedPaths(task.from, tree.commit);
            return changed.length === 0 ? 'No file has changed. Make an edit, or give up.' : undefined;
        },
    };
}
function instructionFor({ problem, runTest }) {
    if (problem.kind === 'finding')
        return 'Resolve the finding above, or give up.';
    const caveat = ' Nothing can re-run this test here, so check your edit by reading.';
    return `Fix the failure above, or give up.${runTest ? '' : caveat}`;
}
function outcomeOfStop(reason) {
    if (reason === 'gave_up' || reason === 'step_limit')
        return 'gave_up';
    return reason === 'over_budget' ? 'over_budget' : 'model_error';
}


/***/ }),

/***/ 446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ materialFor)
});

// EXTERNAL MODULE: ./lib/agent/instructions.js
var instructions = __webpack_require__(1772);
// EXTERNAL MODULE: ./lib/agent/intent-material.js
var intent_material = __webpack_require__(6721);
// EXTERNAL MODULE: ./lib/agent/tools/lines.js
var tools_lines = __webpack_require__(3758);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./lib/fixers/claude/frames.js

/** The end of a file's name, before `:12`, `(12,3)` or Python's `", line 12`. */
const LOCATION = /\.\w{1,10}(?=(?::|\(|", line )(\d+))/g;
const DEPENDENCY = /\b(node_modules|(site|dist)-packages)\/|\bnode:/;
const MAX_LOCATIONS = 100;
const MAX_PATH_LENGTH = 400;
/**
 * The places in the repository that a failure's text names, in its order. Runners print paths that
 * are absolute, or relative to a package, or bare; so the file whose path fits best from the end is
 * taken, and of equals the one closest to `testFile`.
 */
function framesIn(text, paths, testFile = '') {
    const locations = Array.from(text.matchAll(LOCATION), ({ 0: extension, 1: line, index }) => {
        const end = index + extension.length;
        const before = text.slice(Math.max(end - MAX_PATH_LENGTH, 0), end);
        return { printed: before.slice(before.lastIndexOf('\n') + 1), line: Number(line) };
    });
    return locations
        .filter(({ printed }) => !DEPENDENCY.test(printed))
        .slice(0, MAX_LOCATIONS)
        .flatMap(({ printed, line }) => {
        const [best] = paths
            .filter((path) => path.endsWith(printed.slice(printed.lastIndexOf('.'))))
            .map((path) => ({ path, fit: fitOf(path, printed) }))
            .filter(({ fit }) => fit > 0)
            .map((file) => ({
            ...file,
            steps: external_node_path_.posix.relative(`/${testFile}`, `/${file.path}`).split('/').length,
        }))
            .sort((a, b) => b.fit - a.fit || a.steps - b.steps);
        return best ? [{ path: best.path, line }] : [];
    });
}
/** How many of the path's last parts the printed text ends with. */
function fitOf(path, printed) {
    const parts = path.split('/');
    for (let count = parts.length; count > 0; count--) {
        const tail = parts.slice(-count).join('/');
        const isWhole = !/[\p{L}\d_.-]/u.test(printed.at(-tail.length - 1) ?? '');
        if (printed.endsWith(tail) && isWhole)
            return count;
    }
    return 0;
}

;// CONCATENATED MODULE: ./lib/fixers/claude/material.js




/** In characters. Every call sends the first message again, and tools can fetch what it lacks. */
const LIMITS = { problem: 3500, plan: 500, code: 6000, hunks: 500, instructions: 2000 };
const MAX_EXCERPTS = 4;
/** All that a fixer is told before its first step. */
async function materialFor({ problem, intent, advice }, tree, redact) {
    const frames = framesOf(problem, await tree.repository.paths(tree.commit));
    const relevant = frames.map(({ path }) => path);
    const hunks = intent.hunks
        .toSorted((a, b) => Number(relevant.includes(b.file)) - Number(relevant.includes(a.file)))
        .map(({ file, category, risk, summary }) => `${file} (${category}, ${risk} risk): ${summary}`);
    return [
        ...problemMaterial(problem),
        { name: 'what is known so far', text: advice, limit: LIMITS.problem },
        ...(await codeAt(frames, tree, redact)),
        ...(0,intent_material/* intentMaterial */.gW)(intent, relevant),
        { name: 'pull request: hunks', text: hunks.join('\n'), limit: LIMITS.hunks },
        ...(await (0,instructions/* instructionMaterial */.C)(tree, relevant, redact, LIMITS.instructions)),
    ];
}
function problemMaterial(problem) {
    if (problem.kind === 'finding') {
        const { severity, title, file, line, issue, fix } = problem.finding;
        const text = fields({ title, severity, file, line, issue, 'suggested fix': fix });
        return [{ name: 'finding', text, limit: LIMITS.problem }];
    }
    const { name, file, reason, command, evidence, output_excerpt: output = '' } = problem.failure;
    const { what, how, tool } = problem.planItem ?? {};
    const said = output.includes(evidence) ? output : `${evidence}\n${output}`;
    const text = `${fields({ test: name, file, reason, command })}\n\n${said}`;
    return [
        { name: 'failure', text, limit: LIMITS.problem },
        { name: 'test plan item', text: fields({ what, how, tool }), limit: LIMITS.plan },
    ];
}
function fields(values) {
    return Object.entries(values)
        .flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []))
        .join('\n');
}
function framesOf(problem, paths) {
    if (problem.kind === 'finding') {
        const { file, line } = problem.finding;
        return file && paths.includes(file) ? [{ path: file, line: line ?? 1 }] : [];
    }
    const { evidence, output_excerpt: output = '', file } = problem.failure;
    const frames = framesIn(`${evidence}\n${output}`, paths, file);
    if (file === undefined || !paths.includes(file))
        return frames;
    // The test itself leads, however deep the stack above it.
    return [frames.find(({ path }) => path === file) ?? { path: file, line: 1 }, ...frames];
}
async function codeAt(frames, tree, redact) {
    const places = frames
        .filter((frame, index) => frames.findIndex((other) => isNear(frame, other)) === index)
        .slice(0, MAX_EXCERPTS);
    const limit = Math.floor(LIMITS.code / Math.max(places.length, 2));
    const excerpts = new Map();
    for (const { path, line } of places) {
        const lines = (await (0,tools_lines/* linesOf */.Dx)(tree, path, redact)) ?? [];
        const [first, last] = rangeAround(lines, line, limit);
        const name = `${path}, lines ${first}-${last} of ${lines.length}`;
        excerpts.set(name, { name, text: (0,tools_lines/* numbered */.jN)(lines, first, last), limit });
    }
    return [...excerpts.values()];
}
function isNear(a, b) {
    return a.path === b.path && Math.abs(a.line - b.line) <= 15;
}
/** As many lines on both sides as fit. */
function rangeAround(lines, line, limit) {
    const centre = Math.max(Math.min(line, lines.length), 1);
    const within = (reach) => [
        Math.max(centre - reach, 1),
        Math.min(centre + reach, lines.length),
    ];
    let reach = 0;
    while (reach < lines.length && (0,tools_lines/* numbered */.jN)(lines, ...within(reach + 1)).length <= limit)
        reach++;
    return within(reach);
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
var reported_cases = __webpack_require__(706);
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

/***/ 706:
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

/***/ 1740:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ existingFiles),
/* harmony export */   of: () => (/* binding */ isPaperwork),
/* harmony export */   oq: () => (/* binding */ scopeOfChange)
/* harmony export */ });
/* unused harmony exports scopeOfPaths, defaultScope, locate */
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
            throw new UserError(`There is nothing to review at "${given}".`, 'Name a file or folder of this repository that git does not ignore.');
        }
        for (const file of found)
            files.add(file);
    }
    return limited({ files: [...files], since: await headOf(checkout), origin: 'the given paths' });
}
/** The uncommitted changes, or else the last commits. Nothing when neither left a file to review. */
async function defaultScope(snapshot) {
    const { checkout, repository, commit } = snapshot;
    const head = await headOf(checkout);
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
    const path = resolve(root, directory, given);
    return relative(root, isAbsolute(given) ? await realpath(path).catch(() => path) : path);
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

/***/ 1434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fix: () => (/* binding */ fix)
});

// EXTERNAL MODULE: ./lib/formats/documents.js
var documents = __webpack_require__(3486);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/formats/fields.js
var fields = __webpack_require__(1675);
;// CONCATENATED MODULE: ./lib/formats/test-plan.js


const planItemSchema = schemas/* looseObject */._H3({
    id: schemas/* string */.YjP().min(1),
    category: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    what: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    how: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    tool: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    risk: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    depends_on: (0,fields/* list */.p_)(schemas/* string */.YjP()),
});
const testPlanSchema = schemas/* looseObject */._H3({ items: schemas/* array */.YOg(planItemSchema) });

// EXTERNAL MODULE: ./lib/formats/test-results.js
var test_results = __webpack_require__(5449);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/workflows/fix/fix-failures.js + 1 modules
var fix_failures = __webpack_require__(7406);
// EXTERNAL MODULE: ./lib/workflows/fix/intake.js + 2 modules
var intake = __webpack_require__(8965);
// EXTERNAL MODULE: ./lib/workflows/session/choose-fixer.js + 3 modules
var choose_fixer = __webpack_require__(6324);
// EXTERNAL MODULE: ./lib/workflows/session/intent.js + 1 modules
var session_intent = __webpack_require__(3546);
// EXTERNAL MODULE: ./lib/workflows/session/record-run.js
var record_run = __webpack_require__(5412);
// EXTERNAL MODULE: ./lib/workflows/session/session.js + 27 modules
var session = __webpack_require__(390);
// EXTERNAL MODULE: ./lib/workflows/test.js + 2 modules
var test = __webpack_require__(954);
;// CONCATENATED MODULE: ./lib/workflows/fix.js











/** The propose half: from a change to a run folder of proven patches. It needs no write token. */
async function fix(request) {
    const supplied = await (0,test/* suppliedResults */.Zh)(request);
    if (supplied)
        (0,test_results/* requireTests */.fH)(supplied);
    const plan = request.plan ? await (0,documents/* readJson */.Vh)(request.plan, testPlanSchema) : undefined;
    return (0,session/* withSession */.f)(request, async (session) => {
        const { config, folder } = session;
        const { named = [] } = request;
        const fixer = (0,choose_fixer/* chooseFixer */.Y)(session);
        const withheld = supplied?.aborted
            ? 'aborted'
            : whyNoFixer(request, config, fixer !== undefined);
        const intent = await (0,session_intent/* describeChange */.u)(session, request.changeMap);
        const { results, failures } = supplied
            ? await failuresIn(session, supplied)
            : await (0,test/* runTests */.N$)(session);
        await folder.writeJson('test-results.json', results);
        if (plan)
            await folder.writeJson('test-plan.json', plan);
        checkNames(session, named, failures);
        const fixed = failures.length === 0 || withheld === 'aborted'
            ? (0,fix_failures/* leaveUnfixed */.f0)(failures)
            : await (0,fix_failures/* fixFailures */.hN)(session, { results, failures, intent, plan, fixer, named, withheld });
        const facts = {
            workflow: 'fix',
            tests: results.summary,
            fixer: withheld ? undefined : fixer?.name,
            withheld,
        };
        return { run: await (0,record_run/* recordRun */.v)(session, { ...facts, ...fixed }), folder, config };
    });
}
function whyNoFixer({ withhold }, config, hasFixer) {
    const callersReason = withhold?.(config);
    if (callersReason === 'fix_pr')
        return callersReason;
    if (!config.auto_fix)
        return 'auto_fix_off';
    return hasFixer ? callersReason : 'no_key';
}
/** Green or aborted results are taken as they are: nothing is prepared or run for them. */
async function failuresIn(session, results) {
    const failed = results.items.filter(({ status }) => status === 'fail');
    const failures = failed.length === 0 || results.aborted
        ? failed.map((result) => ({ result, commit: session.change.head }))
        : await (0,test/* locateFailures */.S0)(session, results);
    return { results, failures };
}
function checkNames(session, named, failures) {
    const unknown = named.filter((name) => !failures.some((failure) => (0,intake/* isNamed */.ev)(failure, [name])));
    // In a matrix, the other names are for the other legs.
    if (unknown.length === 0 || session.shard !== undefined)
        return;
    if (session.prNumber === undefined && failures.length > 0) {
        const ids = failures.slice(0, 20).map(({ result }) => result.id);
        throw new user_error/* UserError */.y(`${unknown.join(', ')} names no failing test.`, `These fail: ${ids.join(', ')}.`);
    }
    session.notes.push(`${unknown.length} of the ${named.length} named tests did not fail on this commit.`);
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


/***/ }),

/***/ 9041:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ ReviewEngine),
  N: () => (/* binding */ noKey)
});

// EXTERNAL MODULE: ./lib/agent/instructions.js
var instructions = __webpack_require__(1772);
// EXTERNAL MODULE: ./lib/agent/intent-material.js
var intent_material = __webpack_require__(6721);
// EXTERNAL MODULE: ./lib/agent/tools/tree.js
var tools_tree = __webpack_require__(1349);
// EXTERNAL MODULE: ./lib/formats/review.js
var formats_review = __webpack_require__(9330);
// EXTERNAL MODULE: ./lib/formats/run.js
var run = __webpack_require__(4557);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/proof/change-map.js
var change_map = __webpack_require__(1927);
// EXTERNAL MODULE: ./lib/proof/gate/test-edits.js + 1 modules
var test_edits = __webpack_require__(271);
// EXTERNAL MODULE: ./lib/report/links.js
var links = __webpack_require__(4503);
// EXTERNAL MODULE: ./lib/report/review-words.js
var review_words = __webpack_require__(9536);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./lib/review/batches.js
var review_batches = __webpack_require__(9404);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/agent/tools/lines.js
var tools_lines = __webpack_require__(3758);
// EXTERNAL MODULE: ./lib/agent/tools/reading.js
var reading = __webpack_require__(2378);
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
    const asBadAs = ({ severity }) => withSeverity(review.findings, ...SEVERITIES.slice(0, SEVERITIES.indexOf(severity) + 1));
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

// EXTERNAL MODULE: ./lib/review/scope.js
var review_scope = __webpack_require__(1740);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/workspace/checkout.js
var workspace_checkout = __webpack_require__(7829);
;// CONCATENATED MODULE: ./lib/workspace/commit-to-checkout.js





const UNDER_WAY = (/* unused pure expression or super */ null && (['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply']));
/** To be asked before any work is done whose result must be committed. */
async function requireCommittable(checkout) {
    const paths = await Promise.all(UNDER_WAY.map((name) => gitPath(checkout, name)));
    if (paths.some((path) => existsSync(path))) {
        throw new UserError('A merge, rebase or cherry-pick is under way.', 'Finish or abort it first.');
    }
    if ((await checkout.git.lookUp(['var', 'GIT_COMMITTER_IDENT'])) === undefined) {
        throw new UserError('Git does not know who commits.', 'Set user.name and user.email.');
    }
}
/**
 * Commits a patch on the user's branch, and nothing else: it is merged into HEAD, not taken from
 * their files. It is merged into their index as well, so what they had staged stays staged.
 */
async function commitPatch(checkout, repository, { patch, message }) {
    const head = await (0,workspace_checkout/* headOf */.Uo)(checkout);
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
    const head = await headOf(checkout);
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
    const index = (0,external_node_path_.join)(repository.directory, 'index-to-commit');
    const apart = git.withEnv({ GIT_INDEX_FILE: index });
    await apart.text(['read-tree', head]);
    await apart.text(update, (await entriesOf(changes)) || '\0');
    const tree = await apart.text(['write-tree']);
    await (0,promises_.rm)(index);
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

// EXTERNAL MODULE: ./lib/workspace/environment.js
var environment = __webpack_require__(3120);
// EXTERNAL MODULE: ./lib/workspace/process.js + 2 modules
var process = __webpack_require__(4481);
;// CONCATENATED MODULE: ./lib/workspace/deliver.js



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
            throw new UserError(problem, 'No file was changed.');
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
    const { code, output } = await (0,process/* runProcess */.R)({
        argv: ['git', '-c', 'safe.directory=*', 'apply', '--whitespace=nowarn', '-'],
        cwd: checkout.root,
        env: (0,environment/* scrubEnvironment */.v)(env, { hide: [], pass: [], credentials: [] }),
        stdin: patch,
    });
    return code === 0 ? undefined : `Git could not write it: ${output.trim()}.`;
}

// EXTERNAL MODULE: ./lib/workspace/run-folder.js
var run_folder = __webpack_require__(7737);
// EXTERNAL MODULE: ./lib/workflows/session/choose-fixer.js + 3 modules
var choose_fixer = __webpack_require__(6324);
// EXTERNAL MODULE: ./lib/workflows/review/gate.js
var gate = __webpack_require__(8628);
;// CONCATENATED MODULE: ./lib/workflows/review/engine.js


















/** Of AGENTS.md and CLAUDE.md, whose rules a reviewer holds the code to. */
const MAX_RULES_LENGTH = 12_000;
function noKey(where = 'local') {
    const setting = where === 'local' ? 'ANTHROPIC_API_KEY' : 'the `anthropic-api-key` input';
    return new user_error/* UserError */.y('A review needs a model.', `Set ${setting}.`);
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
        return this.session.model?.usage ?? run/* NO_USAGE */.yJ;
    }
    get fixer() {
        const fixer = (0,choose_fixer/* chooseFixer */.Y)(this.session, this.fixerTier);
        if (fixer)
            return fixer;
        throw new user_error/* UserError */.y('There is no fixer.', 'Set ANTHROPIC_API_KEY, or pass --fixer-command.');
    }
    /** The first call runs the baseline. */
    tests() {
        return (0,gate/* testStanding */.T7)(this.session, this.tip);
    }
    /** Reviews those of the scope's files that still exist. */
    async review({ scope, ...task }) {
        const { repository, config, progress } = this.session;
        const { model } = this;
        await this.catchUp();
        const files = await (0,review_scope/* existingFiles */.$6)(repository, this.tip, scope.files);
        progress.step(`Reviewing ${(0,formats_text/* counted */.hS)(files.length, 'file')}`);
        const tree = new tools_tree/* Tree */.P(repository, this.tip);
        const background = [
            ...(await (0,instructions/* instructionMaterial */.C)(tree, files, model.redact, MAX_RULES_LENGTH)),
            {
                name: 'what the change is for',
                text: (0,intent_material/* descriptionOf */.Kq)({ ...this.session, diff: '', hunks: [] }),
            },
        ];
        const setting = { model, tree, background, concurrency: config.concurrency };
        const review = await reviewCommit(setting, { ...task, scope: { ...scope, files } });
        const failure = (0,formats_review/* gapsIn */.vY)(review).find(({ reason }) => reason === 'model_error');
        if (failure && review.score === null && !this.hasBegun) {
            throw new user_error/* UserError */.y(`The review failed. ${failure.detail}`, 'Nothing was changed.');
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
        progress.detail((0,formats_review/* isFixed */.zZ)(attempt) ? (0,formats_text/* firstLine */.TM)(attempt.detail) : (0,review_words/* whyUnfixed */.W0)(attempt));
        return attempt;
    }
    /** Commits an accepted fix on the user's branch, without any of their own work. */
    async commit(fix, message) {
        const { checkout, repository, progress } = this.session;
        const patch = this.candidates.get(fix.finding)?.patch;
        if (!patch)
            throw new Error(`${fix.finding.id} has no accepted fix.`);
        const result = await commitPatch(checkout, repository, { patch, message });
        if ('refused' in result)
            return { ...fix, uncommitted: result.refused };
        progress.detail(`Committed ${(0,links/* shortSha */.Fu)(result.commit)} ${(0,formats_text/* firstLine */.TM)(message)}`);
        return { ...fix, commit: result.commit };
    }
    /** Makes a patch that passed the gate the new tip. Says why not, if the user's edit is in its way. */
    async land(candidate) {
        const { checkout, repository, folder, runId } = this.session;
        const obstacle = this.isLocal && (await deliverUnlessEdited(checkout, repository, candidate, this.env));
        if (obstacle) {
            await this.keepRejected(candidate.id, candidate.patch);
            return `${obstacle} The patch is in ${(0,run/* runPath */.t0)(runId)}rejected/.`;
        }
        const name = `${this.accepted.push(candidate)}-${candidate.id}`;
        // It may have replaced uncommitted work, of which there is then no other copy.
        if (this.isLocal) {
            await folder.writePatch(name, candidate.patch);
            this.patchFiles.push(`${(0,run/* runPath */.t0)(runId)}patches/${(0,run_folder/* fileNameOf */.bV)(name)}.patch`);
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
        const gated = await (0,gate/* gateFix */.lU)(this.session, this.fixer.propose, await this.taskFor(finding, since));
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
        const edits = (0,test_edits/* testEditsOf */.D)(candidate.changes);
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
        const { hunks } = (0,change_map/* mapChange */.R)(await repository.changes(since, this.tip), undefined);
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
        if (!(await repository.changedPaths(this.tip, now)).every(review_scope/* isPaperwork */.of))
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
/* harmony export */   T7: () => (/* binding */ testStanding),
/* harmony export */   lU: () => (/* binding */ gateFix)
/* harmony export */ });
/* unused harmony export whyTestsCannotRun */
/* harmony import */ var _formats_test_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5449);
/* harmony import */ var _proof_gate_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(745);
/* harmony import */ var _proof_gate_loosening_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5811);
/* harmony import */ var _proof_gate_regression_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4284);
/* harmony import */ var _runners_file_roles_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6577);
/* harmony import */ var _session_standing_rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6206);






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

/***/ 8825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reviewPullRequest: () => (/* binding */ reviewPullRequest)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/formats/documents.js
var documents = __webpack_require__(3486);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/formats/fields.js
var fields = __webpack_require__(1675);
;// CONCATENATED MODULE: ./lib/formats/finding.js

const findingSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    severity: schemas/* enum */.k5n(['critical', 'warning', 'info']),
    title: schemas/* string */.YjP(),
    file: schemas/* string */.YjP().nullable(),
    line: schemas/* int */.Whr().nullable(),
    issue: schemas/* string */.YjP(),
    fix: schemas/* string */.YjP(),
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
;// CONCATENATED MODULE: ./lib/formats/review-file/frontmatter.js


const DEPTHS = ['quick', 'standard', 'deep'];
const FRONTMATTER = /^\s*---[ \t]*\n(?<yaml>(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const COUNT = /(?:^|[{,])[ \t]*(?:total|critical|blocker|warning|info|high|medium|low)s?:[ \t]*(\d+)/gim;
/** Splits a review into its frontmatter and its body. */
function splitFrontmatter(text) {
    const match = FRONTMATTER.exec(text);
    const yaml = match?.groups?.yaml ?? '';
    const entries = entriesOf(yaml);
    const word = (key) => /^[^:]+:[ \t]*["']?([\w.-]+)/.exec(entries.get(key) ?? '')?.[1];
    const value = (key) => frontmatter_valueOf(entries.get(key));
    const frontmatter = {
        status: word('status') ?? null,
        phase: word('phase'),
        reviewed: entries.get('reviewed')?.trim(),
        depth: depthNamed(word('depth')),
        files: [value('files_reviewed_list')].flat().filter((file) => typeof file === 'string'),
        declared: Math.max(0, ...Array.from(yaml.matchAll(COUNT), ([, count]) => Number(count))),
        claimsResolution: [...entries.keys()].some((key) => /^(resol|fixed$|fix_status$)/.test(key)),
        isFixReport: entries.has('findings_in_scope') && entries.has('review_path'),
    };
    return { frontmatter, body: text.slice(match?.[0].length) };
}
/** The files that the frontmatter of a phase's SUMMARY.md lists as created or modified. */
function keyFilesIn(summary) {
    const entries = entriesOf(FRONTMATTER.exec(plainText(summary))?.groups?.yaml ?? '');
    const lists = frontmatter_valueOf(entries.get('key-files') ?? entries.get('key_files')) ?? {};
    return Object.values(lists)
        .flat()
        .filter((entry) => typeof entry === 'string')
        .map((entry) => entry.replace(/\s+[(—–-].*/, ''));
}
function depthNamed(word) {
    return DEPTHS.find((depth) => depth === String(word).toLowerCase()) ?? 'standard';
}
/** Each top-level key with its text. Models write this YAML, and one bad line must not spoil the rest. */
function entriesOf(yaml) {
    const entries = yaml.split(/^(?=\w[\w-]*\s*:)/m);
    return new Map(entries.map((entry) => [entry.replace(/\s*:[^]*/, '').toLowerCase(), entry]));
}
function frontmatter_valueOf(entry = '') {
    const document = parseDocument(entry, { schema: 'failsafe' });
    if (document.errors.length > 0 || /\s\*\w/.test(entry))
        return undefined;
    return Object.values((document.toJS() ?? {}))[0];
}

// EXTERNAL MODULE: ./lib/formats/run.js
var run = __webpack_require__(4557);
;// CONCATENATED MODULE: ./lib/formats/review-proposal.js





const REVIEW_PROPOSAL_FILE = 'review.json';
const placedFindingSchema = findingSchema.extend({
    file: schemas/* string */.YjP(),
    line: fields/* count */.U9,
    /** Whether the pull request's diff shows its line, so that a comment can go there. */
    in_diff: schemas/* boolean */.zMY(),
    /** Names the line by its text: a later review words things anew, and commits move lines. */
    fingerprint: schemas/* string */.YjP().regex(/^\w{1,64}$/),
});
/** `review.json`: a pull request's review, as proposing hands it to publishing. */
const reviewProposalSchema = schemas/* looseObject */._H3({
    version: schemas/* literal */.euz(1),
    run_id: run/* runIdSchema */.kn,
    pr_number: schemas/* int */.Whr().positive(),
    head_sha: fields/* sha */.hW,
    score: schemas/* number */.aig().nullable(),
    summary: schemas/* string */.YjP(),
    depth: schemas/* enum */.k5n(DEPTHS),
    files: schemas/* array */.YOg(schemas/* string */.YjP()),
    findings: schemas/* array */.YOg(placedFindingSchema),
    unreviewed: schemas/* array */.YOg(schemas/* object */.Ikc({
        file: schemas/* string */.YjP(),
        reason: schemas/* enum */.k5n(['not_text', 'too_large', 'over_budget', 'model_error']),
        detail: schemas/* string */.YjP(),
    })),
    discarded: schemas/* array */.YOg(findingSchema.omit({ id: true })),
    usage: run/* runSchema */.Lx.shape.usage,
});

// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/github/forge.js
var forge = __webpack_require__(8124);
// EXTERNAL MODULE: ./lib/publish/proposal.js
var proposal = __webpack_require__(677);
// EXTERNAL MODULE: ./lib/github/accounts.js
var accounts = __webpack_require__(2667);
// EXTERNAL MODULE: ./lib/github/comments.js
var comments = __webpack_require__(8325);
// EXTERNAL MODULE: ./lib/github/pull-requests.js
var pull_requests = __webpack_require__(1295);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
;// CONCATENATED MODULE: ./lib/github/review-comments.js


/** Outdated and resolved ones too. Nothing on a server that cannot list them, such as Gitea. */
async function listInlineComments(github, number) {
    const need = { to: 'read the review comments', permission: 'pull-requests: read' };
    const answers = await github.call(need, ({ rest, paginate }, repo) => paginate(rest.pulls.listReviewComments, { ...repo, pull_number: number, per_page: 100 }).catch((0,errors/* absentOn */.hk)(404)));
    return answers?.map(({ body, user }) => ({ body, author: (0,accounts/* authorOf */.rM)(user) }));
}
/**
 * One review, and so one notification, that neither approves nor blocks. False when GitHub's diff
 * lacks a line, as that of a very large file does. `exists` is asked when the answer was lost.
 */
function createReview(github, { number, headSha, body, comments }, exists) {
    const review = {
        pull_number: number,
        commit_id: headSha,
        event: 'COMMENT',
        body,
        comments: comments.map((comment) => ({ ...comment, side: 'RIGHT' })),
    };
    return github.createOnce({ to: 'review the pull request', permission: 'pull-requests: write' }, async ({ rest }, repo) => (await rest.pulls.createReview({ ...repo, ...review }).catch((0,errors/* absentOn */.hk)(422))) !== undefined, async () => ((await exists()) ? true : undefined));
}

// EXTERNAL MODULE: ./lib/report/review-comment.js
var review_comment = __webpack_require__(9040);
// EXTERNAL MODULE: ./lib/publish/comments.js
var publish_comments = __webpack_require__(1641);
// EXTERNAL MODULE: ./lib/publish/markers.js
var markers = __webpack_require__(852);
;// CONCATENATED MODULE: ./lib/publish/review.js









const ABOUT_REVIEW = 'review';
/** More would bury the diff. The summary has the rest. */
const MAX_INLINE_COMMENTS = 30;
/** Posts a review, unless the pull request has been closed or has moved on since. */
async function publishReview(github, review, progress) {
    const pr = await (0,pull_requests/* getPullRequest */.T9)(github, review.pr_number);
    if (!pr.open || pr.headSha !== review.head_sha)
        return 'stale';
    await putSummary(github, review);
    if (!(await commentInline(github, review))) {
        progress.warn('The forge took no inline comments. The summary lists every finding.');
    }
    return 'posted';
}
async function putSummary(github, review) {
    const number = review.pr_number;
    const marker = markers/* noteMarker */.vK.write({ about: ABOUT_REVIEW });
    const body = (0,review_comment/* renderReviewComment */.s6)(review, (0,forge/* repositoryUrl */.Ek)(github.forge), marker);
    const find = () => (0,publish_comments/* findOurs */.ZA)(github, number, (text) => markers/* noteMarker */.vK.read(text)?.about === ABOUT_REVIEW);
    const existing = await find();
    if (existing && (await (0,comments/* updateComment */.vv)(github, existing.id, body)))
        return;
    await (0,comments/* createComment */.eT)(github, { number, body }, find);
}
/** A line that has a comment of ours gets no other. */
async function commentInline(github, review) {
    const { pr_number: number, head_sha: headSha } = review;
    const inDiff = review.findings.filter((finding) => finding.in_diff);
    const unsaid = async () => {
        const existing = await listInlineComments(github, number);
        if (!existing)
            return undefined;
        const said = (await (0,accounts/* writtenByUs */.bZ)(github, existing)).map(({ body }) => markers/* noteMarker */.vK.read(body)?.about);
        return inDiff.filter(({ fingerprint }) => !said.includes(fingerprint));
    };
    const fresh = inDiff.length > 0 ? await unsaid() : [];
    if (!fresh?.length)
        return fresh !== undefined;
    const comments = fresh.slice(0, MAX_INLINE_COMMENTS).map((finding) => ({
        path: finding.file,
        line: finding.line,
        body: `${(0,review_comment/* renderInlineComment */.P7)(finding)}\n\n${markers/* noteMarker */.vK.write({ about: finding.fingerprint })}`,
    }));
    const body = `PRoctor has ${(0,formats_text/* counted */.hS)(comments.length, 'new finding')} in this diff.`;
    const exists = async () => (await unsaid())?.length !== fresh.length;
    return createReview(github, { number, headSha, body, comments }, exists);
}

// EXTERNAL MODULE: ./lib/publish/setbacks.js
var setbacks = __webpack_require__(8251);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./lib/review/placement.js

const HUNK_HEADER = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm;
/** Says of each finding whether a change's diff shows its line, and names that line for good. */
async function placeInDiff(repository, { since, head }, findings) {
    const changes = new Map((await repository.changes(since, head)).map((one) => [one.path, one]));
    const placed = [];
    for (const { file, line, ...finding } of findings) {
        if (file === null || line === null)
            continue;
        const diff = await repository.diff(since, head, [
            changes.get(file)?.before?.path ?? file,
            file,
        ]);
        const lines = String(await repository.read(head, file)).split('\n');
        const fingerprint = fingerprintOf(file, lines, line);
        placed.push({ ...finding, file, line, in_diff: shows(diff, line), fingerprint });
    }
    return placed;
}
function shows(diff, line) {
    return [...diff.matchAll(HUNK_HEADER)].some(([, start, length = '1']) => line >= Number(start) && line < Number(start) + Number(length));
}
/** Lines that read alike are told apart by their order. */
function fingerprintOf(file, lines, line) {
    const text = lines[line - 1]?.trim();
    const nth = lines.slice(0, line).filter((other) => other.trim() === text).length;
    return (0,external_node_crypto_.createHash)('sha256')
        .update(JSON.stringify([file, text, nth]))
        .digest('hex')
        .slice(0, 16);
}

// EXTERNAL MODULE: ./lib/workspace/run-folder.js
var run_folder = __webpack_require__(7737);
// EXTERNAL MODULE: ./lib/workflows/session/session.js + 27 modules
var session = __webpack_require__(390);
// EXTERNAL MODULE: ./lib/workflows/review/engine.js + 4 modules
var review_engine = __webpack_require__(9041);
// EXTERNAL MODULE: ./lib/workflows/review/scope.js
var review_scope = __webpack_require__(6475);
;// CONCATENATED MODULE: ./lib/workflows/review/pull-request.js














const MAX_PROPOSAL_BYTES = 16 * 1024 * 1024;
/** `/proctor review`, in the same two halves as a fix. Neither runs any of the repository's code. */
async function reviewPullRequest(github, request, mayWrite) {
    const folder = request.stage === 'publish' ? givenFolder(request) : await propose(request);
    request.onProposed?.(folder);
    const review = await readProposal(folder, request.trigger.number);
    const summary = (0,review_comment/* renderReviewComment */.s6)(review, (0,forge/* repositoryUrl */.Ek)(request.forge));
    const reviewed = { kind: 'reviewed', review, summary };
    if (!mayWrite)
        return reviewed;
    request.progress.step('Publishing');
    try {
        if ((await publishReview(github, review, request.progress)) === 'posted')
            return reviewed;
        const why = 'Nothing was posted: the pull request was closed, or got a new commit.';
        return { ...reviewed, summary: `${why}\n\n${summary}` };
    }
    catch (error) {
        return { ...reviewed, problem: (0,setbacks/* problemOf */.Z)(error) };
    }
}
function propose(request) {
    if (!request.modelAccess)
        throw (0,review_engine/* noKey */.N)('action');
    return (0,session/* withSession */.f)(request, async (session) => {
        const { repository, folder, headSha } = session;
        const engine = new review_engine/* ReviewEngine */.T(session, request.env);
        const scope = await (0,review_scope/* scopeOfPullRequest */.O)(session);
        const review = await engine.review({ scope, depth: 'standard' });
        const proposal = {
            version: 1,
            run_id: session.runId,
            pr_number: request.trigger.number,
            head_sha: headSha,
            ...review,
            findings: await placeInDiff(repository, { ...scope, head: headSha }, review.findings),
            usage: engine.usage,
        };
        await folder.writeJson(REVIEW_PROPOSAL_FILE, proposal);
        return folder;
    });
}
function givenFolder({ runDir }) {
    if (runDir !== undefined)
        return new run_folder/* RunFolder */.E8(runDir);
    throw new user_error/* UserError */.y('There is no review to publish.', 'Set `run-dir` to the folder that `stage: propose` left.');
}
async function readProposal(folder, number) {
    await (0,proposal/* requirePlainFile */.k0)(folder, REVIEW_PROPOSAL_FILE, MAX_PROPOSAL_BYTES);
    const review = await (0,documents/* readJson */.Vh)((0,external_node_path_.join)(folder.path, REVIEW_PROPOSAL_FILE), reviewProposalSchema);
    if (review.pr_number === number)
        return review;
    throw new proposal/* RefusedFolder */.lF(`it is not about pull request #${number}.`);
}


/***/ }),

/***/ 6475:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ scopeOfPullRequest)
/* harmony export */ });
/* unused harmony export chooseScope */
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);
/* harmony import */ var _review_scope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1740);


/** The given paths, else the uncommitted changes, else the last commits, else what the user says. */
async function chooseScope(session, request) {
    const { checkout, repository, change, progress } = session;
    const snapshot = { checkout, repository, commit: change.head };
    const scope = request.paths.length > 0
        ? await scopeOfPaths(snapshot, request.paths)
        : ((await defaultScope(snapshot)) ??
            (await scopeOfPaths(snapshot, await request.askPaths())));
    progress.step(`Scope: ${counted(scope.files.length, 'file')} from ${scope.origin}`);
    return scope;
}
function scopeOfPullRequest({ repository, change }) {
    return (0,_review_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeOfChange */ .oq)(repository, change.base ?? change.head, change.head, 'the pull request');
}


/***/ }),

/***/ 6324:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ chooseFixer)
});

// EXTERNAL MODULE: ./lib/fixers/claude.js + 2 modules
var claude = __webpack_require__(8091);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/formats/documents.js
var documents = __webpack_require__(3486);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/formats/fields.js
var fields = __webpack_require__(1675);
;// CONCATENATED MODULE: ./lib/formats/fixer-output.js


/** What a `fixer_command` may print. A null `patch` gives up; with none, its edits are the patch. */
const fixerOutputSchema = schemas/* looseObject */._H3({ patch: schemas/* string */.YjP().nullish(), rationale: (0,fields/* optional */.lq)(schemas/* string */.YjP()) })
    .refine(({ patch, rationale }) => patch !== undefined || rationale !== undefined);

// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
;// CONCATENATED MODULE: ./lib/fixers/command.js




/** Room for the largest patch that the gate takes, as JSON. */
const MAX_STDOUT_BYTES = 8 * 1024 * 1024;
/** Any program as the fixer: it prints a patch as JSON, or else its edits are the patch. */
function commandFixer(parts) {
    const { command, repository, worktree, directory, env, redact, saveLog } = parts;
    return async (task) => {
        const stdout = [];
        let size = 0;
        const { result: exit, edited } = await worktree.lend(task.from, () => worktree.shell.run(command, {
            cwd: (0,external_node_path_.join)(worktree.path, directory),
            env,
            stdin: JSON.stringify(inputFor(task, worktree.path), (_key, value) => typeof value === 'string' ? redact(value) : value),
            onStdout: (chunk) => {
                size += chunk.length;
                if (size <= MAX_STDOUT_BYTES)
                    stdout.push(chunk);
            },
        }));
        await saveLog(task.id, exit.output);
        if (exit.timedOut)
            return gaveUp('The fixer command ran out of time.');
        const output = outputIn((0,documents/* decodeText */.g7)(Buffer.concat(stdout)));
        const stated = output?.rationale?.trim() ?? '';
        if (output?.patch === null)
            return gaveUp(stated || 'The fixer command gave up.');
        const patch = output?.patch
            ? Buffer.from(output.patch.endsWith('\n') ? output.patch : `${output.patch}\n`)
            : await repository.patch(task.from, edited);
        // A non-zero exit alone is no verdict: `eslint --fix` fixes what it can, and exits 1.
        if (patch.length === 0)
            return gaveUp(stated || whyNothing(exit));
        return { kind: 'patch', patch, rationale: stated || defaultRationale(task.problem) };
    };
}
function inputFor({ id, problem, intent, advice }, worktreePath) {
    const subject = problem.kind === 'failure'
        ? { failure: problem.failure, plan_item: problem.planItem ?? null }
        : { finding: problem.finding, plan_item: null };
    return { id, ...subject, hunks: intent.hunks, worktree_path: worktreePath, advice };
}
/** The JSON that ends the output: programs log before they answer. */
function outputIn(stdout) {
    const start = `\n${stdout}`.lastIndexOf('\n{');
    try {
        return fixerOutputSchema.parse(JSON.parse(stdout.slice(Math.max(start, 0))));
    }
    catch {
        return undefined;
    }
}
function whyNothing({ code, output }) {
    if (code === 0)
        return 'The fixer command changed nothing.';
    const lastLine = (0,formats_text/* plainText */.wh)(output).trim().split('\n').at(-1) ?? '';
    return `The fixer command exited with ${code ?? 'a signal'} and changed nothing. ${lastLine.slice(0, 200)}`.trim();
}
function defaultRationale(problem) {
    if (problem.kind === 'finding')
        return problem.finding.title;
    return `make "${problem.failure.name ?? problem.failure.id}" pass`;
}
function gaveUp(detail) {
    return { kind: 'none', outcome: 'gave_up', detail };
}

// EXTERNAL MODULE: ./lib/proof/diagnosis/diagnose.js + 1 modules
var diagnose = __webpack_require__(2592);
;// CONCATENATED MODULE: ./lib/fixers/undo.js

/** Offers the diagnosis as a patch. It suits a slip in a refactoring, and needs no model. */
function undoFixer(repository, base) {
    return async ({ from, runTest }) => {
        const culprit = base && runTest
            ? await (0,diagnose/* diagnose */.h)(repository, { base, commit: from }, async (commit) => (await runTest(commit)).passed)
            : undefined;
        if (!culprit) {
            return {
                kind: 'none',
                outcome: 'gave_up',
                detail: 'No part of the change was found whose undoing cures the test.',
            };
        }
        const places = culprit.diagnosis.pieces.map(({ file, line }) => `${file}:${line}`);
        const more = places.length > 3 ? ` and ${places.length - 3} more places` : '';
        return {
            kind: 'patch',
            patch: await repository.patch(from, culprit.undone),
            rationale: `undo the change at ${places.slice(0, 3).join(', ')}${more}\n\nThe test passes without these lines of the change. If they were meant, update the test instead.`,
        };
    };
}

// EXTERNAL MODULE: ./lib/formats/config.js
var formats_config = __webpack_require__(8764);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/workspace/run-folder.js
var run_folder = __webpack_require__(7737);
;// CONCATENATED MODULE: ./lib/workflows/session/choose-fixer.js






/** The configured fixer, or nothing when that is Claude and there is no key. */
function chooseFixer(session, tier) {
    const { config, model, repository, folder } = session;
    const { fixer_command: command } = config;
    const name = (0,formats_config/* fixerNameOf */.bj)(config);
    switch (name) {
        case 'claude':
            return (model && {
                name,
                propose: (0,claude/* claudeFixer */.d)({ model, repository, tier }),
                concurrency: config.concurrency,
            });
        case 'undo':
            return { name, propose: undoFixer(repository, session.change.base), concurrency: 1 };
        case 'command': {
            if (!command) {
                throw new user_error/* UserError */.y('The `command` fixer has no command.', 'Pass --fixer-command, or set `fixer_command`.');
            }
            const propose = async (task) => commandFixer({
                command,
                repository,
                worktree: (await session.workbench()).worktree,
                directory: session.directory,
                env: { ...session.fixerEnv, PROCTOR_BASE_SHA: session.change.base ?? '' },
                redact: session.secrets.redact,
                saveLog: (id, text) => folder.writeText(`logs/fixer-${(0,run_folder/* fileNameOf */.bV)(id)}.log`, text),
            })(task);
            return { name, propose, concurrency: 1 };
        }
    }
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

/***/ 390:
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
;// CONCATENATED MODULE: ./lib/workspace/provision/paths.js

function isInside(folder, path) {
    const way = (0,external_node_path_.relative)(folder, path);
    return way !== '..' && !way.startsWith(`..${external_node_path_.sep}`) && !(0,external_node_path_.isAbsolute)(way);
}
/** The worktree's counterpart of a path in the checkout. Any other path stays as it is. */
function counterpart({ checkout, worktree }, path) {
    const moves = (0,external_node_path_.isAbsolute)(path) && isInside(checkout, path) && !isInside(worktree, path);
    return moves ? (0,external_node_path_.join)(worktree, (0,external_node_path_.relative)(checkout, path)) : path;
}
/** A relative path and the folders above it, nearest first, ending in `.`. */
function lineage(path) {
    const parent = external_node_path_.posix.dirname(path);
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
    return [...all].filter((path) => !covers(all, external_node_path_.posix.dirname(path)));
}
function foldersAbove(paths) {
    return new Set([...paths].flatMap((path) => lineage(path).slice(1)));
}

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
        return lineage(path).some((one) => !known.has(one) && (this.added.has(withoutSerials(one)) || isUsualLitter(one)));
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
        const tagged = (tag) => lines.filter((line) => line.startsWith(tag)).map((line) => withoutSlash(line.slice(2)));
        return { changed: tagged('C'), added: tagged('?') };
    }
    /** Every untracked entry, ignored or not. A folder stands for all in it. */
    async untracked() {
        return (await this.git.list(['ls-files', '-z', '-o', '--directory'])).map(withoutSlash);
    }
    /** What was edited since the baseline. */
    async edits(leaveOut) {
        const captured = await this.worktree.capture(this.snapshot, (path) => covers(this.provided, path) || covers(this.built, path) || leaveOut(path));
        return (0,workspace_repository/* editsMaking */.F)(await this.repository.changes(this.snapshot, captured));
    }
    async newEntries() {
        const containers = foldersAbove(this.provided);
        const split = (path) => {
            if (covers(this.provided, path))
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
    const paths = listing.map(withoutSlash).filter((path) => !/(^|\/)\.proctor(\/|$)/.test(path));
    // Git also lists a folder that is not ignored itself, but holds only what is.
    const containers = foldersAbove(paths);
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
        if (isInside(source, roots.worktree))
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
        .map(withoutSlash)
        .map((glob) => (glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`));
    const matches = picomatch(patterns, { dot: true });
    const above = foldersAbove(patterns.filter((glob) => !glob.startsWith('**')));
    return {
        has: (path) => lineage(path).some((one) => matches(one)),
        reachesInto: picomatch([...above], { dot: true }),
    };
}
/** A copy of CMake's build folder would go on compiling, and writing to, the original. */
function isBoundToItsPlace(folder) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'CMakeCache.txt'));
}
/** The commit may have a file, or a link that leads elsewhere, where the checkout has a folder. */
function hasRoom(worktree, path) {
    const parents = lineage(path).slice(1);
    return parents.every((parent) => (0,file_tools/* statsOf */.LZ)((0,external_node_path_.join)(worktree, parent))?.isDirectory() ?? true);
}
/** The secrets in `.env` files reach the tests, and so may reach their output. */
function learnSecrets(root, paths, secrets) {
    for (const path of paths.filter((one) => /(^|\/)(\.env[^/]*|[^/]*\.env)$/.test(one))) {
        secrets.addVariables((0,dist.parse)((0,file_tools/* textOf */.b6)((0,external_node_path_.join)(root, path)) ?? ''));
    }
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
;// CONCATENATED MODULE: ./lib/workspace/provision/node-project.js








const NODE_LOCK_FILES = {
    'pnpm-lock.yaml': 'pnpm',
    'yarn.lock': 'yarn',
    'bun.lock': 'bun',
    'bun.lockb': 'bun',
    'npm-shrinkwrap.json': 'npm',
    'package-lock.json': 'npm',
};
const table = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({});
const globs = schemas/* array */.YOg(schemas/* string */.YjP());
const workspaces = schemas/* union */.KCZ([globs, schemas/* object */.Ikc({ packages: globs }).transform((one) => one.packages)])
    .catch([]);
const manifestSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP().catch(''),
    main: schemas/* unknown */.L5J().optional(),
    exports: schemas/* unknown */.L5J().optional(),
    dependencies: table,
    devDependencies: table,
    optionalDependencies: table,
    scripts: table,
    packageManager: schemas/* string */.YjP().catch(''),
    workspaces,
});
/** The project whose dependencies code in the directory would import. */
function findNodeProject(root, directory) {
    for (const folder of lineage(directory)) {
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, folder, 'package.json')))
            continue;
        const project = readNodeProject(root, workspaceOf(root, folder) ?? folder);
        if (project)
            return project;
    }
    return undefined;
}
function readNodeProject(root, directory) {
    const folder = (0,external_node_path_.join)(root, directory);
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
    const usual = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'pnpm-workspace.yaml')) ? 'pnpm' : 'npm';
    const manager = named ?? NODE_LOCK_FILES[lockFile ?? ''] ?? usual;
    const lock = lockFile && (0,file_tools/* textOf */.b6)((0,external_node_path_.join)(folder, lockFile))?.replaceAll('\r\n', '\n');
    const fingerprint = lock ?? JSON.stringify(Object.entries(declared).sort());
    return { directory, manager, lockFile, install: installCommand(manager, lock), fingerprint };
}
function hasTestScript(root, directory) {
    return manifestIn((0,external_node_path_.join)(root, directory))?.scripts.test !== undefined;
}
/** A package with no lock file of its own may live off the `node_modules` of a folder above. */
function isInstalled(root, { directory, lockFile }) {
    return (lockFile ? [directory] : lineage(directory)).some((folder) => ['node_modules', '.pnp.cjs'].some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, folder, name))));
}
/** A `node_modules` that is a link is not ours to change, so its workspace links cannot be moved. */
function refuseLinksToCheckout(roots, { directory }) {
    const path = external_node_path_.posix.join(directory, 'node_modules');
    const modules = (0,file_tools/* realPathOf */.dN)((0,external_node_path_.join)(roots.worktree, path));
    if (isInside(roots.worktree, modules) || !(0,file_tools/* statsOf */.LZ)(modules)?.isDirectory())
        return;
    const packages = (0,external_node_fs_.readdirSync)(modules).flatMap((name) => name.startsWith('@') ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(modules, name)).map((one) => `${name}/${one}`) : [name]);
    const stray = packages.find((name) => isInside(roots.checkout, (0,file_tools/* realPathOf */.dN)((0,external_node_path_.join)(modules, name))));
    if (stray === undefined)
        return;
    throw new user_error/* UserError */.y(`Tests would import ${stray} from your checkout, and see no fix: ${path} is a link to ${modules}.`, 'Make it a real folder, or set `carry: ["!node_modules"]` to have PRoctor install its own.');
}
/** The workspace's packages that others import as compiled output, which no test script renews. */
function staleOutputsOf(root, { directory }, tracked) {
    const { pretest, test } = manifestIn((0,external_node_path_.join)(root, directory))?.scripts ?? {};
    if (/\b(build|compile)\b/.test(JSON.stringify([pretest, test])))
        return [];
    const isMember = picomatch(membersOf((0,external_node_path_.join)(root, directory)));
    const members = tracked
        .filter((path) => external_node_path_.posix.basename(path) === 'package.json')
        .map((path) => external_node_path_.posix.dirname(path))
        .filter((folder) => isMember(external_node_path_.posix.relative(directory, folder) || '.'))
        .map((folder) => ({ folder, ...manifestIn((0,external_node_path_.join)(root, folder)) }));
    const imported = members.flatMap((one) => Object.keys({ ...one.dependencies, ...one.devDependencies }));
    const isOutput = (path) => (0,file_tools/* statsOf */.LZ)((0,external_node_path_.join)(root, path))?.isFile() === true && !tracked.includes(path);
    return members
        .filter(({ name = '' }) => imported.includes(name))
        .filter(({ folder, main, exports }) => leavesOf([main, exports]).some((entry) => isOutput(external_node_path_.posix.join(folder, entry))))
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
    if (lockFilesIn((0,external_node_path_.join)(root, member)).length > 0)
        return undefined;
    return lineage(member)
        .slice(1)
        .find((folder) => picomatch(membersOf((0,external_node_path_.join)(root, folder)))(external_node_path_.posix.relative(folder, member)));
}
function membersOf(folder) {
    const pnpm = workspaces.parse(dataIn((0,external_node_path_.join)(folder, 'pnpm-workspace.yaml')));
    return [...(manifestIn(folder)?.workspaces ?? []), ...pnpm]
        .filter((glob) => glob !== '' && !glob.startsWith('!'))
        .map((glob) => withoutSlash(external_node_path_.posix.normalize(glob)));
}
function lockFilesIn(folder) {
    return Object.keys(NODE_LOCK_FILES).filter((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name)));
}
function manifestIn(folder) {
    return manifestSchema.safeParse(dataIn((0,external_node_path_.join)(folder, 'package.json'))).data;
}
/** JSON or YAML. A broken file is left for the package manager to complain of. */
function dataIn(file) {
    const text = (0,file_tools/* textOf */.b6)(file) ?? '';
    try {
        return file.endsWith('.json') ? JSON.parse(text) : (0,yaml_dist/* parseDocument */.Tp)(text).toJS();
    }
    catch {
        return undefined;
    }
}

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
            .filter((entry) => isInside(roots.checkout, entry) && !isInside(survey.prefix, entry))
            .map((entry) => counterpart(roots, entry)),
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
    return origin !== null && isInside(worktree, origin) && !INSTALLED_COPY.test(origin);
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
    return project !== null && isInside(roots.worktree, counterpart(roots, project));
}
function sourceOf(module, own, { roots, tracked }) {
    const { name, origin, project, compiled } = module;
    if (compiled)
        throw cannotRedirect(module);
    const linked = origin && !INSTALLED_COPY.test(origin) ? [counterpart(roots, origin)] : [];
    const home = project === null ? undefined : (0,external_node_path_.relative)(roots.worktree, counterpart(roots, project));
    const namesakes = tracked
        .filter((path) => home !== undefined && isInside(home, path))
        .flatMap((path) => new RegExp(`^(.*?/)??${name}(\\.py$|(?=/.*\\.py$))`).exec(path)?.[0] ?? [])
        .sort((a, b) => a.length - b.length)
        .map((path) => (0,external_node_path_.join)(roots.worktree, path));
    const source = [...linked, own.get(name), ...namesakes].find((path) => path !== undefined && isInside(roots.worktree, path) && (0,external_node_fs_.existsSync)(path));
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

// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(6591);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var smol_toml_dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./lib/workspace/provision/python-project.js







const PYTHON_LOCK_FILES = {
    'uv.lock': 'uv',
    'poetry.lock': 'poetry',
    'pdm.lock': 'pdm',
    'Pipfile.lock': 'pipenv',
};
const REQUIREMENTS_FILE = /^((dev|tests?)[-_])?requirements([-_.](dev|tests?|testing))?\.txt$/;
const FOR_TESTS = ['dev', 'test', 'tests', 'testing'];
/** A dependency group may also hold tables, which include other groups. */
const requirements = schemas/* array */.YOg(schemas/* unknown */.L5J())
    .catch([])
    .transform((items) => items.filter((item) => typeof item === 'string'));
const groups = schemas/* record */.g1P(schemas/* string */.YjP(), requirements).catch({});
/** Poetry's own tables give versions in a way that pip cannot read, so only the names are kept. */
const poetryNames = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())
    .catch({})
    .transform((table) => Object.keys(table).filter((name) => name !== 'python' && isFromRegistry(table[name])));
const poetrySchema = schemas/* object */.Ikc({
    'package-mode': schemas/* boolean */.zMY().catch(true),
    dependencies: poetryNames,
    'dev-dependencies': poetryNames,
    group: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ dependencies: poetryNames })).catch({}),
});
const pyprojectSchema = schemas/* object */.Ikc({
    'build-system': schemas/* unknown */.L5J().optional(),
    'dependency-groups': groups,
    project: schemas/* object */.Ikc({ dependencies: requirements, 'optional-dependencies': groups })
        .catch({ dependencies: [], 'optional-dependencies': {} }),
    tool: schemas/* object */.Ikc({ poetry: poetrySchema }).catch({ poetry: poetrySchema.parse({}) }),
});
/** A workspace has one lock file, at its root. */
function findPythonProject(root, directory) {
    const projects = lineage(directory).flatMap((folder) => readPythonProject(root, folder) ?? []);
    return projects.find(({ manager }) => manager !== 'pip') ?? projects[0];
}
function readPythonProject(root, directory) {
    const folder = (0,external_node_path_.join)(root, directory);
    const names = (0,file_tools/* statsOf */.LZ)(folder)?.isDirectory() ? (0,external_node_fs_.readdirSync)(folder).sort() : [];
    const files = names.filter((name) => REQUIREMENTS_FILE.test(name));
    const lockFile = Object.keys(PYTHON_LOCK_FILES).find((name) => names.includes(name));
    const isPackage = names.includes('setup.py');
    if (!lockFile && !isPackage && !names.includes('pyproject.toml') && files.length === 0)
        return undefined;
    const read = (name) => (0,file_tools/* textOf */.b6)((0,external_node_path_.join)(folder, name))?.replaceAll('\r\n', '\n') ?? '';
    const pyproject = readPyproject(read('pyproject.toml'));
    const { dependencies, extras, forTests } = declaredIn(pyproject);
    const listed = (name) => read(name).split('\n');
    const isBuilt = isPackage || (pyproject['build-system'] && pyproject.tool.poetry['package-mode']);
    const pipArguments = [
        ...files.flatMap((name) => ['-r', name]),
        ...(isBuilt ? ['-e', '.'] : dependencies),
        ...new Set([...forTests, 'pytest']),
    ];
    const installWithPip = (0,shell_quote.quote)(['python', '-m', 'pip', 'install', ...pipArguments]);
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
    return lineage(directory)
        .flatMap((folder) => ['.venv', 'venv', 'env', '.env'].map((name) => (0,external_node_path_.join)(root, folder, name)))
        .find((venv) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(venv, 'pyvenv.cfg')));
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
    const plain = schemas/* strictObject */.rej({ version: schemas/* string */.YjP(), extras: schemas/* unknown */.L5J().optional() });
    return plain.or(schemas/* string */.YjP()).safeParse(constraint).success;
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
        return pyprojectSchema.parse((0,smol_toml_dist/* parse */.qg)(text));
    }
    catch {
        return pyprojectSchema.parse({}); // The installer or the test runner will say what is wrong.
    }
}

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
            .flatMap((directory) => findNodeProject(roots.worktree, directory) ?? []);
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
            readNodeProject(checkout, directory)?.fingerprint !== fingerprint);
    }
    /** Leaves an ecosystem to `setup` where that names its installer. */
    async install() {
        const { roots, shell } = this.needs;
        this.carriedVenv = this.projectVenv();
        if (this.carriedVenv && !(0,external_node_fs_.existsSync)(shell.env.VIRTUAL_ENV ?? ''))
            shell.activate(this.carriedVenv);
        for (const project of this.setupMatches(INSTALLS_NODE) ? [] : this.node) {
            if (!isInstalled(roots.worktree, project))
                await this.run(project.install, project.directory);
        }
        for (const directory of this.python)
            await this.installPython(directory);
    }
    /** Call once `setup` has run. */
    async pointAtWorktree() {
        const { roots, tracked, config, shell } = this.needs;
        for (const project of this.node)
            refuseLinksToCheckout(roots, project);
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
        const [name] = this.node.flatMap((project) => staleOutputsOf(roots.worktree, project, tracked));
        if (name === undefined)
            return;
        progress.warn(`Other packages import the compiled output of ${name}, so their tests may not see a change to it. Unless the test command rebuilds it, set \`build\` in .pr-test.yml.`);
    }
    async installPython(directory) {
        const { roots, config, shell } = this.needs;
        const project = this.holds(directory, PYTHON_TEST)
            ? findPythonProject(roots.worktree, directory)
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
        const original = readPythonProject(roots.checkout, project.directory);
        if ((original?.fingerprint ?? '') !== project.fingerprint)
            return false;
        // A manager runs tests in an environment of its own, so what the machine's Python has is no help.
        if (this.hasManager(project) && !shell.env.VIRTUAL_ENV)
            return false;
        if (project.needs.length === 0)
            return true;
        const survey = await surveyPython(shell, (0,external_node_path_.join)(roots.worktree, project.directory));
        const installed = new Set(survey?.installed.map(normalName));
        return project.needs.every((name) => installed.has(name));
    }
    /** So that no install reaches a Python of the user's. */
    async layerVenv(directory, needsPip) {
        const { roots, shell } = this.needs;
        const active = shell.env.VIRTUAL_ENV;
        const isOwn = active !== undefined && isInside(roots.worktree, (0,file_tools/* realPathOf */.dN)(active));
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
            .map((directory) => findVenv(this.needs.roots.worktree, directory))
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
        return isOther && !hasTestScript(worktree, directory) && !this.holds(directory, NODE_TEST);
    }
    holds(directory, file) {
        return this.needs.tracked.some((path) => file.test(path) && isInside(directory, path));
    }
    setupMatches(installer) {
        return this.needs.config.setup.some((step) => installer.test(step));
    }
}
/** A folder with a lock file of its own is another project. */
function isPartOf(root, project, folder) {
    const hasOwnLock = Object.keys(NODE_LOCK_FILES).some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, folder, name)));
    return folder === project || (isInside(project, folder) && !hasOwnLock);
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
    if (!(0,external_node_path_.isAbsolute)(written) && isInside(roots.worktree, (0,external_node_path_.resolve)((0,external_node_path_.dirname)(link), written)))
        return;
    const meant = (0,external_node_path_.resolve)((0,external_node_path_.dirname)((0,external_node_path_.join)(roots.checkout, path)), written);
    const target = isInside(roots.checkout, meant) ? meant : (0,file_tools/* realPathOf */.dN)(meant);
    const moved = isInside(roots.checkout, target) ? counterpart(roots, target) : meant;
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
        this.made = topmost([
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
        (0,file_tools/* removeAll */.C0)(this.roots.worktree, topmost(added));
        if (lost.length > 0 && hasBuild) {
            lost.push(...(await this.find(entries, [...this.sinceProvisioning, ...FILES_ONLY])));
        }
        await this.putBack(topmost(lost));
    }
    async putBack(paths) {
        const { checkout, worktree } = this.roots;
        const made = new Set(this.made);
        (0,file_tools/* removeAll */.C0)(worktree, paths);
        const originals = paths.filter((path) => covers(this.carried, path) && !covers(made, path));
        for (const path of originals)
            await this.copy(checkout, worktree, path);
        await relocate(this.roots, originals, this.tools);
        const lost = new Set(paths);
        const spared = topmost([
            ...paths.filter((path) => covers(made, path)),
            ...this.made.filter((path) => covers(lost, path)),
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
            const path = isInside(roots.checkout, entry) ? entry : (0,file_tools/* realPathOf */.dN)(entry);
            if (!isInside(roots.checkout, path))
                return entry;
            // What was left behind, such as a toolchain that `carry` leaves out, is still found.
            const moved = counterpart(roots, path);
            return (0,file_tools/* statsOf */.LZ)(path) && !(0,file_tools/* statsOf */.LZ)(moved) && /\/s?bin\/?$/.test(path) ? entry : moved;
        };
        const entries = Object.entries(this.env).map(([name, value]) => [
            name,
            value.split(external_node_path_.delimiter).map(move).join(external_node_path_.delimiter),
        ]);
        // `uv run` would sync an environment of the user's, and leave it pointing at the worktree.
        const isUsersOwn = ([name, value]) => name === 'UV_PROJECT_ENVIRONMENT' && (0,external_node_path_.isAbsolute)(value) && !isInside(roots.worktree, value);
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
        const known = new Set([...tracked, ...foldersAbove(tracked)]);
        const submodules = new Set(this.provisions.submodules.paths);
        const edits = await this.provisions.baseline.edits((path) => inventory.paths.has(path) || covers(submodules, path) || this.litter.includes(path, known));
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
;// CONCATENATED MODULE: ./lib/workspace/project-folder.js



const PROJECT_FILES = [
    formats_config/* CONFIG_FILE */.g2,
    ...['package.json', 'go.mod', 'Cargo.toml', 'pom.xml', 'build.gradle', 'build.gradle.kts'],
    ...['pyproject.toml', 'setup.py', 'setup.cfg', 'pytest.ini', 'tox.ini', 'requirements.txt'],
    ...['Makefile', 'justfile'],
];
/** The nearest folder that holds a project, from where PRoctor was started up to the root. */
function projectFolderOf({ root, directory }) {
    for (let folder = directory;; folder = external_node_path_.posix.dirname(folder)) {
        if (PROJECT_FILES.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, folder, name))))
            return folder;
        if (folder === '.')
            return directory;
    }
}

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
    const directory = isExplicit ? checkout.directory : projectFolderOf(checkout);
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
            new (await Promise.all(/* import() */[__webpack_require__.e(959), __webpack_require__.e(605)]).then(__webpack_require__.bind(__webpack_require__, 605))).Model({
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

/***/ 6206:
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


/***/ }),

/***/ 954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Hi: () => (/* binding */ lastNumberIn),
  S0: () => (/* binding */ locateFailures),
  jN: () => (/* binding */ numbered),
  N$: () => (/* binding */ runTests),
  Zh: () => (/* binding */ suppliedResults)
});

// UNUSED EXPORTS: test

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
// EXTERNAL MODULE: ./lib/workspace/run-folder.js
var run_folder = __webpack_require__(7737);
// EXTERNAL MODULE: ./lib/workspace/secrets.js
var secrets = __webpack_require__(9068);
// EXTERNAL MODULE: ./lib/workflows/session/intent.js + 1 modules
var intent = __webpack_require__(3546);
// EXTERNAL MODULE: ./lib/workflows/session/session.js + 27 modules
var session = __webpack_require__(390);
;// CONCATENATED MODULE: ./lib/workflows/test.js












const EVIDENCE_LINES = 8;
/** The test stage on its own. */
async function test(request) {
    const supplied = await suppliedResults(request);
    // Reading reports takes no repository. There is then no change to map, and no run folder.
    if (supplied && !(await hasCommit(request)))
        return withoutSecrets(supplied, request);
    return withSession(request, async (session) => {
        await describeChange(session);
        const results = supplied ?? (await runTests(session)).results;
        await session.folder.writeJson('test-results.json', results);
        return session.folder.readTestResults();
    });
}
async function hasCommit({ cwd, env, signal }) {
    try {
        await headOf(await findCheckout(cwd, env, signal));
        return true;
    }
    catch (error) {
        if (error instanceof UserError)
            return false;
        throw error;
    }
}
function withoutSecrets(results, { env }) {
    const secrets = new Secrets(hiddenValues(env, []));
    secrets.addVariables(env);
    return JSON.parse(redactedJson(results, secrets.redact));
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


/***/ }),

/***/ 3077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verify: () => (/* binding */ verify)
});

// EXTERNAL MODULE: ./lib/formats/test-results.js
var test_results = __webpack_require__(5449);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/proof/checker.js
var checker = __webpack_require__(1937);
// EXTERNAL MODULE: ./lib/proof/failure.js
var failure = __webpack_require__(1544);
// EXTERNAL MODULE: ./lib/proof/gate/gate.js
var gate_gate = __webpack_require__(745);
// EXTERNAL MODULE: ./lib/proof/open-baseline.js
var open_baseline = __webpack_require__(3514);
// EXTERNAL MODULE: ./lib/proof/settle.js + 1 modules
var settle = __webpack_require__(2412);
// EXTERNAL MODULE: ./lib/proof/verdicts.js
var verdicts = __webpack_require__(1534);
// EXTERNAL MODULE: ./lib/workflows/session/record-run.js
var record_run = __webpack_require__(5412);
// EXTERNAL MODULE: ./lib/workflows/session/session.js + 27 modules
var session = __webpack_require__(390);
// EXTERNAL MODULE: ./lib/workflows/session/standing-rules.js + 5 modules
var standing_rules = __webpack_require__(6206);
// EXTERNAL MODULE: ./lib/workflows/test.js + 2 modules
var test = __webpack_require__(954);
// EXTERNAL MODULE: ./lib/formats/outcome.js
var formats_outcome = __webpack_require__(7000);
// EXTERNAL MODULE: ./lib/formats/run.js
var run = __webpack_require__(4557);
// EXTERNAL MODULE: ./lib/proof/crashes.js
var crashes = __webpack_require__(8105);
;// CONCATENATED MODULE: ./lib/workflows/verify/entries.js






const TOO_LATE = {
    outcome: 'no_fixer',
    detail: "Another leg's patch brought it to light, after the fixers had finished.",
};
/** An entry for each failure that this leg's proposal tells of, with its test as we find it here. */
async function reopenEntries(session, bench, proposals) {
    const { gate, tester, checker } = bench;
    const { outcomes } = proposals.proposed;
    const { cases } = await tester.suite(gate.start);
    const visible = byFingerprint(cases);
    const hidesTests = cases.some(crashes/* isCrash */.IP) || outcomes.some(({ fingerprint }) => !visible.has(fingerprint));
    const hidden = hidesTests ? await behindOwnPatches(session, bench, proposals) : undefined;
    const entries = outcomes.map((outcome) => {
        const { fingerprint } = outcome;
        return entryOf(outcome, visible.get(fingerprint) ?? hidden?.get(fingerprint), gate.start);
    });
    // A test that fails only beside the others would pass alone, and so credit the wrong patch.
    const failingHere = entries.filter(({ failure }) => failure.test?.status === 'fail');
    for (const { failure } of await checker.cured(gate.start, failingHere))
        failure.needsSuite = true;
    return entries;
}
/** Our own patches alone show which hidden tests fail anyway, and which must go on passing. */
async function behindOwnPatches({ repository }, { gate, tester, baseline }, { proposed, offers, rules }) {
    const own = new gate_gate/* Gate */.i(repository, gate.start);
    for (const offer of offers) {
        if (proposed.patches.some(({ id }) => id === offer.id))
            await own.admit(offer, rules);
    }
    const run = await tester.suite(own.tip);
    for (const test of baseline.uncover(run, own.accepted))
        baseline.tolerate(test);
    return byFingerprint(run.cases);
}
function byFingerprint(cases) {
    const ran = cases.filter(({ status }) => status !== 'skipped');
    return new Map(ran.map((test) => [(0,failure/* fingerprintOfTest */.wk)(test), test]));
}
function entryOf(outcome, found, commit) {
    const { id, name, file, evidence = '', detail, proof, diagnosis } = outcome;
    const result = { id, status: 'fail', name, file, evidence };
    // A pass proves nothing of a test that we never saw fail.
    const test = proof !== undefined || found?.status === 'fail' ? found : undefined;
    const passesNeeded = proof && proof.passes > 1 ? proof.passes : undefined;
    const ruling = (0,formats_outcome/* isAccepted */.oB)(outcome.outcome) ? undefined : { outcome: outcome.outcome, detail };
    return { id, failure: { result, test, commit, passesNeeded }, ruling, diagnosis };
}
/** Holds our own patches to what they claimed. Where one was refused, another's may yet do its job. */
function creditOwnPatches({ baseline }, entries, { proposed, refusals }) {
    const cures = new Map(proposed.outcomes.map((outcome) => [outcome.id, (0,run/* cureOf */.XZ)(outcome)]));
    for (const entry of entries.filter(({ ruling }) => !ruling)) {
        const cure = cures.get(entry.id) ?? entry.id;
        entry.ruling = refusals.get(cure);
        if (entry.ruling)
            continue;
        entry.curedBy = cure;
        if (entry.failure.test)
            baseline.promise(entry.failure.test, cure);
    }
}
async function uncoveredEntries({ shard }, { gate, tester, baseline }, results, known) {
    const commit = gate.tip;
    const tests = baseline.uncover(await tester.suite(commit), gate.accepted);
    return (0,test/* numbered */.jN)(tests, (0,test/* lastNumberIn */.Hi)(results, known), tester, shard).map((failure) => ({
        id: failure.result.id,
        failure: { ...failure, commit },
        ruling: TOO_LATE,
    }));
}

;// CONCATENATED MODULE: ./lib/workflows/verify.js














/** One leg of a job matrix puts all the legs' patches through the gate, against its own tests. */
function verify(request) {
    const { proposed, results, offers } = request;
    return (0,session/* withSession */.f)(request, async (session) => {
        const bench = await openBench(session, proposed, results);
        const { gate, tester } = bench;
        const rules = staticRules(session, tester);
        const entries = await reopenEntries(session, bench, { proposed, offers, rules });
        const refusals = await admitAll(gate, offers, rules);
        creditOwnPatches(bench, entries, { proposed, refusals });
        const settled = await session.stage('gate', "Running the suite with all legs' patches", async () => {
            const uncovered = await uncoveredEntries(session, bench, results, entries);
            return (0,settle/* settle */.G)(bench, [...entries, ...uncovered]);
        });
        for (const { candidate, refusal } of settled.dropped)
            refusals.set(candidate.id, refusal);
        const doubts = [...(await doubtsOnSetUp(session, bench, proposed)), ...settled.doubts];
        report(session, offers, refusals);
        session.notes.push(...doubts);
        await (0,record_run/* recordRun */.v)(session, {
            workflow: 'fix',
            tests: proposed.tests,
            outcomes: settled.entries.map((entry) => (0,verdicts/* outcomeOf */.s)(entry, settled.evidence)),
            accepted: gate.accepted.filter(({ id }) => curesAny(id, settled.entries)),
            rejected: settled.entries.flatMap(({ rejected }) => rejected ?? []),
            verification: verificationOf(request, refusals, doubts),
            tester,
        });
        return session.folder;
    });
}
async function openBench(session, proposed, results) {
    const { repository, change } = session;
    const { tester } = await session.workbench();
    requireSameSuites(session, tester, proposed);
    // For the checks that supplied results bring with them.
    await (0,test/* locateFailures */.S0)(session, results, 'Running the suite without the patches');
    return {
        tester,
        gate: new gate_gate/* Gate */.i(repository, change.head),
        checker: new checker/* Checker */.A(repository, tester),
        baseline: await (0,open_baseline/* openBaseline */.E)(tester, change, change.head),
    };
}
function requireSameSuites({ secrets }, { suites }, proposed) {
    const commandsOf = (all) => secrets.redact(all.map(({ command }) => command).join(', '));
    const [before, now] = [commandsOf(proposed.suites), commandsOf(suites)];
    if (before === '' || before === now)
        return;
    throw new user_error/* UserError */.y(`This leg proposed with "${before}", but would verify with "${now}".`, 'Give both stages the same `test-command`.');
}
/**
 * Where the tests cannot run, no patch breaks one, and all would count as verified. Stops if most
 * cannot, and gives a doubt if some cannot.
 */
async function doubtsOnSetUp(session, { tester, gate }, proposed) {
    const before = await tester.suite(gate.start);
    const after = await tester.suite(gate.tip);
    const expected = new Set(proposed.outcomes.map(({ fingerprint }) => fingerprint));
    const strangers = before.cases.filter((test) => test.status === 'fail' && !expected.has((0,failure/* fingerprintOfTest */.wk)(test)));
    const anyRan = after.cases.some(({ kind, status }) => status === 'pass' || (kind === 'test' && status === 'fail'));
    if (!anyRan || strangers.length > (0,test_results/* summarize */.eh)(before.cases).pass) {
        throw new user_error/* UserError */.y("Most of this leg's tests do not run here, so they can verify nothing.", `Give both jobs the same set-up. See ${session.folder.path}/logs.`);
    }
    const count = (0,formats_text/* counted */.hS)(strangers.length, 'more test');
    return strangers.length > 0
        ? [`${count} failed before the patches here, and could not guard them.`]
        : [];
}
/** The rules that run tests have had their say in the leg that proposed the patch. */
function staticRules(session, tester) {
    const rules = (0,standing_rules/* standingRules */.e)(session, tester);
    return [
        rules.touchesNothingProtected,
        rules.editsTestsOnlyIfAllowed,
        rules.weakensNoTest,
        rules.keepsTheChange,
    ];
}
async function admitAll(gate, offers, rules) {
    const refusals = new Map();
    for (const offer of offers) {
        const { refusal } = await gate.admit(offer, rules);
        if (refusal)
            refusals.set(offer.id, refusal);
    }
    return refusals;
}
function curesAny(id, entries) {
    return entries.some(({ curedBy }) => curedBy === id);
}
function report({ progress, notes }, offers, refusals) {
    const told = [
        `This leg verified ${offers.length - refusals.size} of ${(0,formats_text/* counted */.hS)(offers.length, 'patch', 'patches')}.`,
        ...[...refusals].map(([id, { detail }]) => `It refused the patch for ${id}. ${detail}`),
    ];
    for (const line of told)
        progress.detail(line);
    notes.unshift(...told);
}
function verificationOf({ proposed, offers }, refusals, doubts) {
    return {
        proposal: proposed.run_id,
        patches: offers.map(({ id, sha256 }) => ({ id, sha256, refusal: refusals.get(id) })),
        doubts,
    };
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
