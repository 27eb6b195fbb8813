export const id = 232;
export const ids = [232];
export const modules = {

/***/ 8230:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

var j=(e,n)=>()=>{try{return n||e((n={exports:{}}).exports,n),n.exports}catch(t){throw n=0,t}};var R=j((Z,N)=>{function T(e){return typeof e=="string"?!["false","0","no","off",""].includes(e.toLowerCase()):!!e}function U(e=process.env){let n={};for(let t of["ENCODING","PATH","QUIET","DEBUG","OVERRIDE","FAST"]){let r=e[`DOTENV_${t}`]!=null?e[`DOTENV_${t}`]:e[`DOTENV_CONFIG_${t}`];r!=null&&(n[t.toLowerCase()]=t==="ENCODING"||t==="PATH"?r:T(r))}return n}N.exports={parseBoolean:T,optionsFromEnv:U}});var P=j((ee,b)=>{var F=__webpack_require__(9896),_=__webpack_require__(6928),B=__webpack_require__(857),{URL:L,fileURLToPath:Q}=__webpack_require__(7016),{parseBoolean:$,optionsFromEnv:I}=R(),G=/(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg,y=new Uint8Array(256);for(let e=48;e<=57;e++)y[e]=1;for(let e=65;e<=90;e++)y[e]=1;for(let e=97;e<=122;e++)y[e]=1;y[45]=1;y[46]=1;y[95]=1;function H(e){let n={},t=e.toString();t=t.replace(/\r\n?/mg,`
`);let r;for(;(r=G.exec(t))!=null;){let o=r[1],i=r[2]||"";i=i.trim();let c=i[0];i=i.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"),c==='"'&&(i=i.replace(/\\n/g,`
`),i=i.replace(/\\r/g,"\r")),n[o]=i}return n}function g(e){return e<=32?e===32||e>=9&&e<=13:e>=160&&(e===160||e===5760||e>=8192&&e<=8202||e===8232||e===8233||e===8239||e===8287||e===12288||e===65279)}function O(e){return e===10||e===8232||e===8233}function V(e){let n={},t=typeof e=="string"?e:e.toString();t.indexOf("\r")!==-1&&(t=t.replace(/\r\n?/g,`
`));let r=t.length,o=0;for(;o<r;){let i=t.charCodeAt(o);for(;o<r&&g(i);)o++,i=t.charCodeAt(o);if(o>=r)break;if(i===35){for(;o<r&&!O(t.charCodeAt(o));)o++;continue}let c=-1;if(i===101&&o+6<r&&t.charCodeAt(o+1)===120&&t.charCodeAt(o+2)===112&&t.charCodeAt(o+3)===111&&t.charCodeAt(o+4)===114&&t.charCodeAt(o+5)===116){let u=t.charCodeAt(o+6);if(g(u)){let s=o+7;for(;s<r&&g(t.charCodeAt(s));)s++;y[t.charCodeAt(s)]&&(c=o+6,o=s)}else i=t.charCodeAt(o)}let E=o,p=0;for(;o<r&&(p=t.charCodeAt(o),y[p]);)o++;if(o===E){for(;o<r&&!O(t.charCodeAt(o));)o++;continue}let k=t.slice(E,o),D=o;if(o>=r&&(p=0),g(p))do o++,p=o<r?t.charCodeAt(o):0;while(g(p));if(p===61)o++;else if(p===58&&o===D&&o+1<r&&g(t.charCodeAt(o+1)))o+=2;else{for(o=c===-1?D:c;o<r&&!O(t.charCodeAt(o));)o++;continue}let d=o,l=o;for(;l<r&&g(t.charCodeAt(l));)l++;let C=t.charCodeAt(l),a,q=!1;if(C===39||C===34||C===96){let u=t[l],s=t.indexOf(u,l+1),f=-1,h=-1;for(;s!==-1;){let x=t.charCodeAt(s-1)===92,w=s+1;for(;w<r&&!O(t.charCodeAt(w))&&g(t.charCodeAt(w));)w++;if((w===r||O(t.charCodeAt(w))||t.charCodeAt(w)===35)&&(f=s,h=w),!x)break;s=t.indexOf(u,s+1)}if(f!==-1){if(a=t.slice(l+1,f),o=h,t.charCodeAt(o)===35)for(;o<r&&!O(t.charCodeAt(o));)o++;q=!0}}if(!q){let u=t.indexOf(`
`,d);u===-1&&(u=r);let s;if(r<4096)s=t.indexOf("#",d),(s===-1||s>u)&&(s=u);else for(s=d;s<u&&t.charCodeAt(s)!==35;)s++;let f=d,h=s;for(;f<h&&g(t.charCodeAt(f));)f++;for(;h>f&&g(t.charCodeAt(h-1));)h--;let x=t.charCodeAt(f);if(a=t.slice(f,h),a.includes("\u2028")||a.includes("\u2029")?a=a.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"):h-f>=2&&(x===39||x===34||x===96)&&t.charCodeAt(h-1)===x&&(a=t.slice(f+1,h-1)),o=s,s<u)for(;o<r&&!O(t.charCodeAt(o));)o++}C===34&&(q||l<o)&&a.indexOf("\\")!==-1&&(a=a.replace(/\\n/g,`
`).replace(/\\r/g,"\r")),n[k]=a}return n}function J(e,n){return n&&$(n.fast)?V(e):H(e)}function v(e){console.log(`\u2506 ${e}`)}function W(e){console.error(`\u25C7 ${e}`)}function S(e){return e[0]==="~"?_.join(B.homedir(),e.slice(1)):e}function K(e={}){let n={...e};for(let t of Object.keys(n))n[t]===void 0&&delete n[t];return{...I(),...n}}function M(e){e=K(e);let n=_.resolve(process.cwd(),".env"),t="utf8",r=process.env;e&&e.processEnv!=null&&(r=e.processEnv);let o=$(e&&e.debug);e&&e.encoding?t=e.encoding:o&&v("no encoding is specified (UTF-8 is used by default)");let i=[n];if(e&&e.path)if(!Array.isArray(e.path))i=[S(e.path)];else{i=[];for(let d of e.path)i.push(S(d))}let c,E={},p={fast:e.fast};for(let d of i)try{let l=A.parse(F.readFileSync(d,{encoding:t}),p);A.populate(E,l,e)}catch(l){o&&v(`failed to load ${d} ${l.message}`),c=l}let k=A.populate(r,E,e),D=$(Object.prototype.hasOwnProperty.call(e,"quiet")?e.quiet:I(r).quiet);if(o||!D){let d=Object.keys(k).length,l=[];for(let C of i)try{let a=_.relative(process.cwd(),C instanceof L?Q(C):C);l.push(a)}catch(a){o&&v(`failed to load ${C} ${a.message}`),c=a}W(`injected env (${d}) from ${l.join(",")}`)}return c?{parsed:E,error:c}:{parsed:E}}function Y(e){return A.configDotenv(e)}function z(e,n,t={}){let r=$(t&&t.debug),o=$(t&&t.override),i={};if(e===null||typeof e!="object"||n===null||typeof n!="object"){let c=new Error("OBJECT_REQUIRED: Please check the processEnv argument being passed to populate");throw c.code="OBJECT_REQUIRED",c}for(let c of Object.keys(n))Object.prototype.hasOwnProperty.call(e,c)?(o===!0&&(e[c]=n[c],i[c]=n[c]),r&&v(o===!0?`"${c}" is already defined and WAS overwritten`:`"${c}" is already defined and was NOT overwritten`)):(e[c]=n[c],i[c]=n[c]);return i}var A={configDotenv:M,config:Y,parse:J,populate:z};b.exports.configDotenv=A.configDotenv;b.exports.config=A.config;b.exports.parse=A.parse;b.exports.populate=A.populate;b.exports=A});var m=P();module.exports=m;module.exports.config=m.config;module.exports.configDotenv=m.configDotenv;module.exports.parse=m.parse;module.exports.populate=m.populate;


/***/ }),

/***/ 6305:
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

// EXTERNAL MODULE: ./lib/formats/review-file/frontmatter.js
var frontmatter = __webpack_require__(9260);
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
    depth: schemas/* enum */.k5n(frontmatter/* DEPTHS */.D_),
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
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/github/accounts.js
var accounts = __webpack_require__(2667);
// EXTERNAL MODULE: ./lib/github/comments.js
var comments = __webpack_require__(706);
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

// EXTERNAL MODULE: ./lib/formats/review.js
var formats_review = __webpack_require__(9330);
// EXTERNAL MODULE: ./lib/report/inert.js
var inert = __webpack_require__(4726);
// EXTERNAL MODULE: ./lib/report/links.js
var links = __webpack_require__(4503);
// EXTERNAL MODULE: ./lib/report/markdown.js
var markdown = __webpack_require__(3021);
// EXTERNAL MODULE: ./lib/report/review-words.js
var review_words = __webpack_require__(9536);
// EXTERNAL MODULE: ./lib/report/verdict.js
var verdict = __webpack_require__(975);
;// CONCATENATED MODULE: ./lib/report/review-comment.js







const SIZES = [
    { items: 50, excerpt: 1000 },
    { items: 25, excerpt: 200 },
    { items: 5, excerpt: 100 },
];
const MAX_INLINE_TEXT = 4000;
/** The comment that sums up a pull request's review, and the job summary. It lists every finding. */
function renderReviewComment(review, repositoryUrl, marker) {
    const source = { repositoryUrl, sha: review.head_sha };
    const reviewed = `${(0,formats_text/* counted */.hS)(review.files.length, 'file')} reviewed at ${(0,links/* commitLink */.wn)(source)}`;
    return (0,markdown/* firstThatFits */.eO)(SIZES, ({ items, excerpt }) => {
        const section = (title, lines) => lines.length > 0 &&
            (0,markdown/* blocks */.Bv)(`### ${title}`, (0,markdown/* bullets */.e5)([...lines.slice(0, items), lines.length > items && `${lines.length - items} more`]));
        return (0,markdown/* blocks */.Bv)(headline(review), (0,inert/* prose */.CS)(review.summary, 2 * excerpt), ...formats_review/* SEVERITIES */.oC.map((severity) => section(review_words/* SEVERITY_TITLES */.Ix[severity], (0,formats_review/* withSeverity */.U_)(review.findings, severity).map((one) => entry(one, source, excerpt)))), section('Not reviewed', review.unreviewed.map(({ file, detail }) => `${(0,inert/* code */.aY)(file)}: ${(0,inert/* prose */.CS)(detail, excerpt)}`)), `<sub>${reviewed} · a model's opinion: no test was run · ${(0,verdict/* costOf */.ho)(review)}</sub>`, marker);
    });
}
function renderInlineComment({ severity, title, issue, fix }) {
    const passage = (text) => text.includes('\n') ? (0,inert/* fenced */.OF)((0,formats_text/* clip */.$Q)(text, MAX_INLINE_TEXT)) : (0,inert/* prose */.CS)(text, MAX_INLINE_TEXT);
    const label = { critical: 'Critical', warning: 'Warning', info: 'Suggestion' }[severity];
    return (0,markdown/* blocks */.Bv)(`**${label}:** ${(0,inert/* prose */.CS)(title)}`, passage(issue), '**Fix**', passage(fix));
}
/** What the review came to, in one sentence of our own words. */
function reviewVerdict(review) {
    const gaps = (0,formats_review/* gapsIn */.vY)(review).length;
    if (review.score === null && gaps === 0)
        return 'There was no code to review.';
    const counts = formats_review/* SEVERITIES */.oC.map((severity, index) => {
        const { length } = (0,formats_review/* withSeverity */.U_)(review.findings, severity);
        return length > 0 && (0,formats_text/* counted */.hS)(length, ['critical issue', 'warning', 'suggestion'][index] ?? '');
    });
    const found = (0,markdown/* joined */.oR)(', ', counts) || 'nothing found';
    const missed = gaps > 0 ? `; ${(0,formats_text/* counted */.hS)(gaps, 'file')} not reviewed` : '';
    return `Code review, ${review.score ?? '?'}/10: ${found}${missed}.`;
}
function headline(review) {
    const verdict = `**${reviewVerdict(review)}**`;
    if ((0,formats_review/* withSeverity */.U_)(review.findings, 'critical').length > 0) {
        return `❌ ${verdict} Comment \`/proctor loop\` for a fix PR.`;
    }
    return `${(0,formats_review/* gapsIn */.vY)(review).length > 0 ? '⚠️' : '✅'} ${verdict}`;
}
function entry(finding, source, excerpt) {
    const { id, file, line, title, issue, fix } = finding;
    return [
        `${(0,inert/* code */.aY)(id, 20)} ${(0,links/* fileLink */.RF)(source, file, line)} ${(0,inert/* prose */.CS)(title, 160)}`,
        `${(0,inert/* prose */.CS)(issue, excerpt)} **Fix:** ${(0,inert/* prose */.CS)(fix, excerpt)}`,
    ].join('\\\n  ');
}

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
    const body = renderReviewComment(review, (0,forge/* repositoryUrl */.Ek)(github.forge), marker);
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
        body: `${renderInlineComment(finding)}\n\n${markers/* noteMarker */.vK.write({ about: finding.fingerprint })}`,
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
// EXTERNAL MODULE: ./lib/workflows/session/session.js + 23 modules
var session = __webpack_require__(8373);
// EXTERNAL MODULE: ./lib/workflows/review/engine.js
var review_engine = __webpack_require__(9461);
// EXTERNAL MODULE: ./lib/workflows/review/scope.js
var review_scope = __webpack_require__(6475);
;// CONCATENATED MODULE: ./lib/workflows/review/pull-request.js














const MAX_PROPOSAL_BYTES = 16 * 1024 * 1024;
/** `/proctor review`, in the same two halves as a fix. Neither runs any of the repository's code. */
async function reviewPullRequest(github, request, mayWrite) {
    const folder = request.stage === 'publish' ? givenFolder(request) : await propose(request);
    request.onProposed?.(folder);
    const review = await readProposal(folder, request.trigger.number);
    const summary = renderReviewComment(review, (0,forge/* repositoryUrl */.Ek)(request.forge));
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

/***/ 1318:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ diffArrays)
/* harmony export */ });
/* unused harmony export arrayDiff */
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6311);

class ArrayDiff extends _base_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A {
    tokenize(value) {
        return value.slice();
    }
    join(value) {
        return value;
    }
    removeEmpty(value) {
        return value;
    }
}
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
    return arrayDiff.diff(oldArr, newArr, options);
}
//# sourceMappingURL=array.js.map

/***/ })

};
