export const id = 448;
export const ids = [448];
export const modules = {

/***/ 6670:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fixOnGitHub: () => (/* binding */ fixOnGitHub)
});

// EXTERNAL MODULE: ./lib/formats/fix-pr-ref.js
var fix_pr_ref = __webpack_require__(7934);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/github/events.js
var events = __webpack_require__(6322);
// EXTERNAL MODULE: ./lib/github/forge.js
var github_forge = __webpack_require__(8124);
// EXTERNAL MODULE: ./lib/report/terminal.js
var terminal = __webpack_require__(1488);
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
var comments = __webpack_require__(706);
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
    const ids = (0,markdown/* someOf */.yU)((0,fix_pr_ref/* coverageOf */._)(run).covers, maxIds, (id) => (0,inert/* prose */.CS)(id, 200));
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
        return { number, url, branch, ...(0,fix_pr_ref/* coverageOf */._)(run) };
    }
    const branch = 'branch' in publication ? publication.branch : undefined;
    if (branch === undefined)
        return (0,fix_pr_ref/* localFixRef */.w)(run);
    return { number: null, url: null, branch, ...(0,fix_pr_ref/* coverageOf */._)(run) };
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
// EXTERNAL MODULE: ./lib/report/commit-message.js
var commit_message = __webpack_require__(8959);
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
        const message = (0,commit_message/* commitMessage */.df)(run, claimed).trimEnd();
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

// EXTERNAL MODULE: ./lib/formats/outcome.js
var formats_outcome = __webpack_require__(7000);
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
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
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
// EXTERNAL MODULE: ./lib/workflows/pull-request/request.js
var pull_request_request = __webpack_require__(109);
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
    if (!(0,pull_request_request/* publishesIn */.T)(stage))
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
    const { verify } = await Promise.all(/* import() | workflows-verify */[__webpack_require__.e(767), __webpack_require__.e(793), __webpack_require__.e(616), __webpack_require__.e(427)]).then(__webpack_require__.bind(__webpack_require__, 3077));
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
    fix: async (request) => (await Promise.all(/* import() | workflows-fix */[__webpack_require__.e(238), __webpack_require__.e(762), __webpack_require__.e(826), __webpack_require__.e(743), __webpack_require__.e(767), __webpack_require__.e(960), __webpack_require__.e(793), __webpack_require__.e(324), __webpack_require__.e(298), __webpack_require__.e(246), __webpack_require__.e(616), __webpack_require__.e(406), __webpack_require__.e(381)]).then(__webpack_require__.bind(__webpack_require__, 1434))).fix(request),
    loop: async (request) => (await Promise.all(/* import() | workflows-loop-pull-request */[__webpack_require__.e(767), __webpack_require__.e(793), __webpack_require__.e(324), __webpack_require__.e(461), __webpack_require__.e(58)]).then(__webpack_require__.bind(__webpack_require__, 7954))).loopOnPullRequest(request),
    change: async (request) => (await Promise.all(/* import() | workflows-change-pull-request */[__webpack_require__.e(767), __webpack_require__.e(793), __webpack_require__.e(324), __webpack_require__.e(461), __webpack_require__.e(616), __webpack_require__.e(406), __webpack_require__.e(780), __webpack_require__.e(100)]).then(__webpack_require__.bind(__webpack_require__, 2924))).changeOnPullRequest(request),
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
        const { reviewPullRequest } = await Promise.all(/* import() | workflows-review-pull-request */[__webpack_require__.e(767), __webpack_require__.e(793), __webpack_require__.e(324), __webpack_require__.e(461), __webpack_require__.e(232)]).then(__webpack_require__.bind(__webpack_require__, 6305));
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
    return push && (0,pull_request_request/* publishesIn */.T)(stage);
}

// EXTERNAL MODULE: ./lib/cli/context.js
var cli_context = __webpack_require__(4641);
;// CONCATENATED MODULE: ./lib/cli/commands/fix-pull-request.js








/** `proctor fix --pr N`: the pull request as it is on GitHub. Only `push` writes anything there. */
async function fixOnGitHub(context, request, { pr, base, json, push }) {
    const { cwd, env, signal } = request;
    const trigger = await triggerFor(pr, env);
    if (base !== undefined) {
        throw new user_error/* UserError */.y('A pull request has its own base.', 'Leave out --base or --pr.');
    }
    const token = env.GITHUB_TOKEN?.trim() || env.GH_TOKEN?.trim();
    if (!token)
        throw new user_error/* UserError */.y('There is no token for GitHub.', 'Set GITHUB_TOKEN or GH_TOKEN.');
    const { root, git } = await (0,workspace_checkout/* findCheckout */.I8)(cwd, env, signal);
    const forge = (0,github_forge/* forgeFrom */.SM)(env, token, await git.lookUp(['remote', 'get-url', 'origin']));
    const result = await fixPullRequest({
        ...request,
        forge,
        trigger,
        verb: 'fix',
        stage: 'all',
        push,
        workspace: root,
    });
    if (result.kind === 'declined') {
        throw new user_error/* UserError */.y(result.reason, 'To fix it on this machine, check it out and leave out --pr.');
    }
    if (result.kind === 'reviewed') {
        // In a workflow, the comment that started it may have asked for a review.
        context.print({ json }, null, () => result.summary);
        if (result.problem)
            throw result.problem;
        return;
    }
    const { run, patches, ref, publication, problem } = result;
    context.print({ json }, ref, () => (0,terminal/* renderRun */.eJ)(run, patches, context.colors));
    const { progress } = request;
    if (publication.kind === 'opened')
        progress.step(`The fix PR is ${publication.url}`);
    if (publication.kind === 'pr_forbidden')
        progress.warn(`${publication.branch} is pushed, but the token may not open its PR.`);
    if (publication.kind === 'stale')
        progress.warn(`Nothing was published: the pull request has ${publication.reason}.`);
    if (problem)
        throw problem;
    if ((0,fix_pr_ref/* coverageOf */._)(run).unfixed.length > 0 || run.withheld === 'aborted')
        context.exitCode = cli_context/* EXIT */.d.leftForHuman;
}
/** In a workflow the event names the pull request, and then its rules apply as in the action. */
async function triggerFor(pr, env) {
    const event = pr === undefined ? await (0,events/* readTrigger */.vE)(env) : undefined;
    if (event && event.kind !== 'ignored')
        return event;
    return { kind: 'manual', number: (0,events/* parsePullNumber */.Y_)(pr, 'Pass its number with --pr.') };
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

/***/ 706:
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

/***/ 6322:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y_: () => (/* binding */ parsePullNumber),
/* harmony export */   aI: () => (/* binding */ isAutomatic),
/* harmony export */   vE: () => (/* binding */ readTrigger),
/* harmony export */   w2: () => (/* binding */ isBot)
/* harmony export */ });
/* unused harmony export triggerOf */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7090);
// Most events are none of our business, so this file loads no library until one is.


const ignored = (reason) => ({ kind: 'ignored', reason });
/** The trigger of the workflow run that we are in. */
function readTrigger(env, prNumber) {
    const event = env.GITHUB_EVENT_PATH ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(env.GITHUB_EVENT_PATH, 'utf8') : '{}';
    return triggerOf(env.GITHUB_EVENT_NAME ?? '', JSON.parse(event), prNumber);
}
/** `prNumber` is the action's input. Only a dispatch needs it: other events name their own. */
async function triggerOf(eventName, payload, prNumber) {
    switch (eventName) {
        case 'pull_request':
            return fromPullRequest(payload);
        case 'issue_comment':
            return fromComment(payload);
        case 'workflow_run':
            return fromWorkflowRun(payload);
        case 'workflow_dispatch': {
            const given = prNumber?.trim() || payload.inputs?.['pr-number'];
            return { kind: 'manual', number: parsePullNumber(given, 'Set the `pr-number` input.') };
        }
        default:
            return ignored('PRoctor does not act on this kind of event.');
    }
}
/** Nobody asked for it, so `require_approval` and `max_runs_per_pr` apply. */
function isAutomatic({ kind }) {
    return kind === 'pull_request' || kind === 'workflow_run';
}
function fromPullRequest({ action, pull_request: pr }) {
    if (!pr)
        return ignored('The event names no pull request.');
    if (action === 'closed')
        return { kind: 'closed', number: pr.number };
    return { kind: 'pull_request', number: pr.number, headSha: pr.head?.sha };
}
async function fromComment({ action, issue, comment }) {
    if (action !== 'created' || !comment)
        return ignored('Only a new comment can hold a command.');
    if (!issue?.pull_request)
        return ignored('The comment is not on a pull request.');
    const { id, user } = comment;
    const body = comment.body ?? '';
    // With a personal token, our own comments are a person's. They all end in a marker.
    if (!user || isBot(user) || /^<!-- proctor:/m.test(body)) {
        return ignored('The comment is from a bot.');
    }
    const command = /^\uFEFF?\/proctor\b/im.test(body)
        ? (await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 3414))).parseSlashCommand(body)
        : undefined;
    if (!command)
        return ignored('The comment holds no command.');
    return { kind: 'comment', number: issue.number, commentId: id, author: user.login, command };
}
function fromWorkflowRun({ workflow_run: run, repository }) {
    if (!run || !['success', 'failure', 'timed_out'].includes(run.conclusion ?? '')) {
        return ignored('The workflow did not run to its end.');
    }
    // The list leaves out pull requests from forks, and includes those that forks opened from us.
    const pr = run.pull_requests?.find((one) => !one?.base || one.base.repo?.id === repository?.id);
    if (!pr)
        return ignored('The workflow did not run for a pull request from this repository.');
    return { kind: 'workflow_run', number: pr.number, headSha: run.head_sha };
}
function parsePullNumber(given, remedy) {
    const text = typeof given === 'string' || typeof given === 'number' ? String(given).trim() : '';
    const digits = /^#?([1-9]\d{0,9})$/.exec(text)?.[1];
    if (digits)
        return Number(digits);
    throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y(text ? `"${text}" is not the number of a pull request.` : 'No pull request is named.', remedy);
}
function isBot({ login, type }) {
    return type === 'Bot' || login.endsWith('[bot]');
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
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6206);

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
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(706);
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

/***/ 8959:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _D: () => (/* binding */ MAX_BODY),
/* harmony export */   df: () => (/* binding */ commitMessage),
/* harmony export */   uX: () => (/* binding */ MAX_SUMMARY)
/* harmony export */ });
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4726);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3021);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6021);




const MAX_SUMMARY = 200;
const MAX_BODY = 4000;
function commitMessage(run, patch) {
    const { summary, explanation } = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(patch);
    const subject = (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(summary, MAX_SUMMARY) || 'apply the proposed fix';
    const body = summary.length > MAX_SUMMARY ? patch.rationale.trim() : explanation;
    const told = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)(`fix(${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(patch.id, 200)}): ${subject}`, (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(body, MAX_BODY));
    // Git reads trailers from the last paragraph alone, so ours shuts out any in the rationale.
    return `${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .commitText */ .tT)(told)}\n\nPRoctor-Run: ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .commitText */ .tT)(run.run_id)}\n`;
}


/***/ }),

/***/ 109:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ publishesIn)
/* harmony export */ });
/* unused harmony export STAGES */
const STAGES = (/* unused pure expression or super */ null && (['all', 'propose', 'verify', 'publish']));
/** Whether a stage writes to the forge. The others run the code, and leave a folder for it. */
function publishesIn(stage) {
    return stage !== 'propose' && stage !== 'verify';
}


/***/ })

};
