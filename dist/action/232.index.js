export const id = 232;
export const ids = [232];
export const modules = {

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


/***/ })

};
