export const id = 766;
export const ids = [766];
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

/***/ 9411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ findingCommitMessage)
/* harmony export */ });
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);
/* harmony import */ var _commit_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8959);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4726);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3021);
/* harmony import */ var _review_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9536);





/** `trailer` is a line of our own, which nothing in the fixer's words can pass for. */
function findingCommitMessage(scope, fix, trailer) {
    const { id, title } = fix.finding;
    const caution = (0,_review_words_js__WEBPACK_IMPORTED_MODULE_2__/* .cautionOf */ .v4)(fix);
    const told = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)(`fix(${scope}): ${id} ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(title, _commit_message_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SUMMARY */ .uX)}`.trim(), fix.detail !== title && (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(fix.detail.trim(), _commit_message_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_BODY */ ._D), caution && `Note: ${caution}.`);
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)((0,_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .commitText */ .tT)(told), trailer)}\n`;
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

/***/ 715:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  listFindings: () => (/* binding */ listFindings),
  reviewFix: () => (/* binding */ reviewFix)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/formats/review.js
var formats_review = __webpack_require__(9330);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/review/planning.js
var review_planning = __webpack_require__(2567);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./lib/formats/documents.js
var documents = __webpack_require__(3486);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/formats/review-file/heading.js
var review_file_heading = __webpack_require__(8496);
// EXTERNAL MODULE: ./node_modules/mdast-util-from-markdown/lib/index.js + 53 modules
var lib = __webpack_require__(6206);
;// CONCATENATED MODULE: ./lib/formats/review-file/lines.js

function linesOf(markdown) {
    const source = ({ position }) => markdown.slice(position?.start.offset, position?.end.offset);
    const flatten = (node, opens, before) => {
        if (node.type === 'heading' && source(node).startsWith('#')) {
            return [{ kind: 'heading', depth: node.depth, text: node.children.map(source).join('') }];
        }
        // A rule straight under a paragraph makes it a heading, which no reviewer means.
        if (node.type === 'paragraph' || node.type === 'heading') {
            return source(node)
                .replace(/\n\s*[-=]+\s*$/, '')
                .split('\n')
                .map((line) => line.replace(/^[\s>]+/, '').trimEnd())
                .map((text, index) => ({ kind: 'text', text, opens: index === 0 ? opens : undefined }));
        }
        if (node.type === 'code')
            return [{ kind: 'content', text: source(node) }];
        if (node.type === 'blockquote' && before && source(before).endsWith(':**')) {
            return [{ kind: 'content', text: source(node).replace(/^> ?/gm, '') }];
        }
        if (!('children' in node))
            return [];
        const children = node.children;
        return children.flatMap((child, index) => {
            const opensItem = node.type === 'listItem' && index === 0;
            return flatten(child, opensItem ? 'item' : 'paragraph', children[index - 1]);
        });
    };
    return flatten((0,lib/* fromMarkdown */.Y)(markdown), 'paragraph');
}
/** The lines as Markdown again. */
function joinLines(lines) {
    const written = lines.map((line) => {
        if (line.kind !== 'text')
            return `\n\n${line.text}`;
        if (line.opens === 'item')
            return `\n- ${line.text}`;
        return line.opens ? `\n\n${line.text}` : `\n${line.text}`;
    });
    return written.join('').trim();
}

;// CONCATENATED MODULE: ./lib/formats/review-file/place.js
const NOWHERE = { file: null, line: null };
const TOKEN = /(`+)(?<code>.+?)\1(?!`)|(?<word>[^\s`]+)/g;
const LINK = /\[((?:[^[\]]|\[[^[\]]*\])*)\]\([^()\s]*\)/g;
const WITH_LINE = /^(?<file>.+?)(?::\s?~?L?|#L|,? \(?~?lines? ~?)(?<line>\d+)/;
const LINE_IN_WORDS = /(?:\b(?:lines?|linhas?|l[ií]neas?|lignes?|zeilen?)[\s:*`]*|\bL|(?:^|[`(])\s?:)~?(\d+)/i;
const EXTENSION = /\.[a-z][a-z\d]{0,9}$/i;
const FURTHER_PATHS = /[,;](?<=\.\w+.) .*/;
const BARE_NAME = /^([A-Z]\w*file|LICENSE|README|CODEOWNERS)$/;
/**
 * The first place that a text names. In a field that is `labelled` as the place, less is asked of
 * a path: elsewhere `client.close` is more likely code than a file.
 */
function firstPlace(markdown, labelled) {
    const text = markdown.replace(LINK, '$1');
    const [first, next] = [...text.matchAll(TOKEN)].flatMap((token) => {
        const { code, word = '' } = token.groups ?? {};
        const place = split(code?.trim().replace(FURTHER_PATHS, '') ?? withoutPunctuation(word));
        const opensField = labelled && code !== undefined && !/\p{L}/u.test(text.slice(0, token.index));
        const isPath = looksLikePath(place, { labelled, opensField, quoted: code !== undefined });
        return isPath ? [{ ...place, start: token.index, end: token.index + token[0].length }] : [];
    });
    if (!first)
        return NOWHERE;
    // In `a.ts` (`Shelf.take`, line 4), the second name is part of the remark on the first.
    const isAside = next && /\([^)]*$/.test(text.slice(first.end, next.start));
    const end = isAside && next.line === null && !next.file.includes('/') ? undefined : next?.start;
    const remark = text.slice(first.end, end).slice(0, labelled ? undefined : 20);
    const inWords = LINE_IN_WORDS.exec(remark)?.[1];
    return { file: first.file, line: first.line ?? (inWords === undefined ? null : Number(inWords)) };
}
function split(token) {
    const { file, line } = WITH_LINE.exec(token)?.groups ?? {};
    if (file !== undefined)
        return { file, line: Number(line) };
    // `a.py::test_b` and `a.ts:parse()` name a symbol.
    return { file: token.replace(/(\.\w+)::?\D.*$/, '$1'), line: null };
}
function withoutPunctuation(word) {
    return word.replace(/\\(?=[_*[\]])/g, '').replace(/^[*"'(]+|[*"'),;:.，；。]+$/g, '');
}
function looksLikePath({ file, line }, { labelled, opensField, quoted }) {
    if (/^:|:\/\/|^(e\.g|i\.e|n\/a)$|\(\)$/i.test(file))
        return false;
    if (opensField)
        return true;
    if (/\s/.test(file) || !/\p{L}/u.test(file))
        return false;
    const named = EXTENSION.test(file) || BARE_NAME.test(file);
    if (labelled && line !== null && file.includes('/'))
        return true;
    if (labelled)
        return named || (quoted && (line !== null || file.includes('/')));
    return named && (line !== null || file.includes('/'));
}

;// CONCATENATED MODULE: ./lib/formats/review-file/fields.js



const LABELS = {
    place: /^((affected )?(files?|file\(s\))( affected| involved)?|file ?[:/&] ?lines?|locations?|paths?|where|arquivos?|archivos?|ficheiros?|fichiers?|datei(en)?|pliki?|bestand|dosya|файлы?|文件|檔案|位置|ファイル|파일|위치)$/,
    line: /^(lines?|line\(s\)|linhas?|líneas?|lignes?|zeilen?|行号?)$/,
    issue: /^(issue|problem|description|problema|problème|проблема|问题|問題|문제)$/,
    fix: /^((suggested|recommended|proposed|minimal) )?(fix(?! applied)|recommendations?|suggestions?|remediation|solution|correção|corrección|correctif|lösung|исправление|修复|建议|修正|수정)(?![a-z])/,
    severity: /^severity$/,
    resolution: /^resolution$/,
};
/** `**File:** x`, `**File**: x`, `**Suggested fix.** x` or `File: x`. */
const BOLD_LABEL = /^(\*\*|__)(?<name>[^*]{1,80}?)[:：.]?\1\s*[:：]?\s*(?<value>.*)$/;
const PLAIN_LABEL = /^(?<name>\p{L}[\p{L} ()]{0,30}?)\s?[:：]\s*(?<value>.*)$/u;
/** `**Resolution: FIXED**` or `*File:* x`. */
const ENCLOSED_LABEL = /^([*_]{1,2})(\p{L}+)(?::|\s[—–])( .*?)?\1/u;
const FOOTER = /^([_*])(Reviewed|Reviewer|Depth)\b.*\1$/;
/** Sorts the lines under a finding's heading into its fields. What has no known label is the issue. */
function parseFindingBody(title, lines) {
    const fields = sortIntoFields(lines.filter(({ text }) => !FOOTER.test(text)));
    const text = (field) => joinLines(fields.get(field) ?? []);
    const prose = lines.filter(({ kind }) => kind === 'text');
    const place = fields.has('place')
        ? firstPlace(text('place'), true)
        : firstPlace(`${title}\n${joinLines(prose)}`, false);
    const ownLine = /\d+/.exec(text('line'))?.[0];
    const isWholeField = /^`[^`]*`$|^$/.test(text('place')) && !/:\d+[,;]/.test(text('place'));
    return {
        file: place.file,
        line: place.line ?? (place.file && ownLine ? Number(ownLine) : null),
        issue: isWholeField ? text('issue') : `${text('issue')}\n\nWhere: ${text('place')}`.trim(),
        fix: text('fix'),
        severity: (0,review_file_heading/* severityNamedIn */.C0)(text('severity')),
        closed: (0,review_file_heading/* answersClosed */.ac)(text('resolution')),
        isLabelled: lines.some((line) => /^(place|issue|fix)$/.test(labelOf(line)?.field ?? '')),
    };
}
function sortIntoFields(lines) {
    const fields = new Map();
    let current = 'issue';
    for (const line of lines) {
        const label = labelOf(line);
        const held = fields.get(current) ?? [];
        // A "File:" within the fix says where to make it.
        if (label?.field && !(label.field === 'place' && fields.has('place') && current === 'fix')) {
            current = label.field;
            const value = { kind: 'text', text: label.value, opens: 'paragraph' };
            fields.set(current, [...(fields.get(current) ?? []), ...(label.value ? [value] : [])]);
            continue;
        }
        const startsAnew = label !== undefined || line.kind !== 'text' || line.opens === 'paragraph';
        if (current !== 'fix' && startsAnew && held.length > 0)
            current = 'issue';
        fields.set(current, fields.get(current) ?? []);
        fields.get(current)?.push(line);
    }
    return fields;
}
function labelOf({ kind, text: written }) {
    if (kind === 'content')
        return undefined;
    const text = written.replace(ENCLOSED_LABEL, '**$2:**$3');
    const bold = BOLD_LABEL.exec(kind === 'heading' ? `**${text}**` : text);
    const { name, value = '' } = (bold ?? PLAIN_LABEL.exec(text))?.groups ?? {};
    if (name === undefined)
        return undefined;
    const word = name
        .replace(/\s[(（].*/, '')
        .trim()
        .toLowerCase();
    const field = Object.keys(LABELS).find((key) => LABELS[key].test(word));
    // A sentence may open with a bold "file".
    const isLabel = kind === 'heading' || !bold || /[:：.]/.test(text.slice(0, name.length + 6));
    return { field: isLabel || !value ? field : undefined, value };
}

;// CONCATENATED MODULE: ./lib/formats/review-file/findings.js


const BULLET = 7;
const BOLD_ID = /^(~~)?\*\*(~~)?\[?[\w-]+\]?(~~)?(\*\*|\s*([:：.—–[(]|--?\s)|\s[A-Z`])/;
const ABOUT_THE_PAST = /\b(previous(ly)?|prior|earlier|(first|last) (review|round)|resolved|fixed|resolutions?|fixes applied|verification)\b/i;
const STILL_OPEN = /\b(not|open|remaining|partial(ly)?|be|new)\b/i;
const RECAP = /\b(summary|previous(ly)?|prior|earlier|recap|next steps|order|priorit(y|ies))\b/i;
/** Every finding in a review's body, in document order. */
function findingsIn(lines) {
    const entries = entriesOf(lines).map((entry) => ({
        ...entry,
        body: parseFindingBody(entry.heading.title, entry.lines),
    }));
    const idsOf = (some) => new Set(some.map((e) => e.heading.id));
    const headed = idsOf(entries.filter(({ depth }) => depth < BULLET));
    const current = idsOf(entries.filter((entry) => entry.body.isLabelled && !isPast(entry)));
    return entries
        .filter((entry) => entry.depth < BULLET || isBulletFinding(entry, headed))
        .filter((entry) => !isMention(entry, current))
        .flatMap(toFinding);
}
function entriesOf(lines) {
    const entries = [];
    let sections = [];
    let open;
    let leadIn = '';
    for (const line of lines) {
        const depth = line.kind === 'heading' ? line.depth : BULLET;
        const heading = headingOf(line, open);
        if (open && !heading && (depth > open.depth || line.kind !== 'heading')) {
            open.lines.push(line);
            continue;
        }
        sections = sections.filter((section) => section.depth < depth);
        if (line.kind === 'heading')
            leadIn = '';
        else if (!heading)
            leadIn = line.text.endsWith(':') ? line.text : '';
        const above = sections.map(({ text }) => text);
        open = heading && { heading, depth, sections: above, leadIn, lines: [] };
        if (open)
            entries.push(open);
        else if (line.kind === 'heading' && depth > 1)
            sections.unshift(line);
    }
    return entries;
}
function headingOf(line, within) {
    if (line.kind === 'heading')
        return (0,review_file_heading/* parseFindingHeading */.$f)(line.text);
    const mayOpen = line.kind === 'text' && line.opens && (within?.depth ?? BULLET) === BULLET;
    return mayOpen && BOLD_ID.test(line.text) ? (0,review_file_heading/* parseFindingHeading */.$f)(line.text) : undefined;
}
/** Bullets also recap findings and recall old ones, so where they stand decides. */
function isBulletFinding({ heading, sections }, headed) {
    const [section = ''] = sections;
    if (headed.has(heading.id) || !heading.severity)
        return false;
    if ((0,review_file_heading/* severityNamedIn */.C0)(section))
        return !/\b(previous|prior|earlier)/i.test(section);
    return !RECAP.test(section) && (headed.size === 0 || /^findings$/i.test(section));
}
/** Where it stands never closes a finding that is written out in full: only its own marks do. */
function isMention(entry, current) {
    const { heading, body } = entry;
    if (heading.closed)
        return false;
    if (isPast(entry))
        return !body.isLabelled || current.has(heading.id);
    return !body.isLabelled && (current.has(heading.id) || (heading.runsOn && body.file === null));
}
function isPast({ sections, leadIn }) {
    return [...sections, leadIn].some(tellsOfThePast);
}
function tellsOfThePast(text) {
    return ABOUT_THE_PAST.test(text) && !STILL_OPEN.test(text);
}
/** Whether ids under this title or lead-in are mere mentions. */
function looksBack(text) {
    return tellsOfThePast(text) || RECAP.test(text);
}
function toFinding({ heading, depth, sections, body }) {
    const severity = heading.severity ?? body.severity ?? sections.map(review_file_heading/* severityNamedIn */.C0).find(Boolean);
    if (!severity)
        return [];
    const [boldPart = '', ...rest] = depth === BULLET ? heading.title.split('**') : [heading.title];
    const afterTitle = rest.join('**').replace(/^[\s:—–-]+/, '');
    return [
        {
            id: heading.id,
            severity,
            title: boldPart.trim(),
            file: body.file,
            line: body.line,
            issue: `${afterTitle}\n${body.issue}`.trim(),
            fix: body.fix,
            closed: heading.closed || body.closed,
        },
    ];
}

// EXTERNAL MODULE: ./lib/formats/review-file/frontmatter.js
var review_file_frontmatter = __webpack_require__(9260);
;// CONCATENATED MODULE: ./lib/formats/review-file/unread.js


/** "Critical Issues (2)" is a section. A longer heading with such a word is a finding's title. */
const MAX_SECTION_WORDS = 3;
/** The headings and bullets that look like findings, and are none of those that were read. */
function unreadIn(lines, read) {
    const ids = new Set(read.map(({ id }) => id));
    const unread = [];
    let above = [];
    let leadIn = '';
    for (const line of lines) {
        if (line.kind === 'heading')
            above = above.filter(({ depth }) => depth < line.depth);
        if (line.kind !== 'text' || line.opens === 'paragraph') {
            leadIn = line.kind === 'text' && line.text.endsWith(':') ? line.text : '';
        }
        const sections = above.map(({ text }) => text).filter((text) => !(0,review_file_heading/* parseFindingHeading */.$f)(text));
        const isStray = line.kind === 'heading' ? isStrayHeading(line.text, above.at(-1)?.text) : isStrayBullet(line);
        if (isStray && ![...sections, leadIn].some(looksBack)) {
            const { id = '', closed = false } = (0,review_file_heading/* parseFindingHeading */.$f)(line.text) ?? {};
            if (!closed && !ids.has(id))
                unread.push(line.text);
        }
        if (line.kind === 'heading' && line.depth > 1)
            above.push(line);
    }
    return unread;
}
function isStrayHeading(text, parent = '') {
    return isFindingsSection(parent) && !isFindingsSection(text);
}
function isStrayBullet(line) {
    if (line.kind !== 'text' || line.opens !== 'item' || line.text.startsWith('`'))
        return false;
    const { severity, runsOn, title = '' } = (0,review_file_heading/* parseFindingHeading */.$f)(line.text) ?? {};
    // "WR-03 of the last review" is a mention.
    return severity !== undefined && !(runsOn && /^(of|from) /.test(title));
}
function isFindingsSection(title) {
    const words = title.replace(/\(.*/, '').match(/\p{L}+/gu) ?? [];
    if (words.length > MAX_SECTION_WORDS || (0,review_file_heading/* parseFindingHeading */.$f)(title))
        return false;
    return (0,review_file_heading/* severityNamedIn */.C0)(title) !== undefined || /\b(findings|issues)\b/i.test(title);
}

;// CONCATENATED MODULE: ./lib/formats/review-file/read.js







const MAX_REVIEW_BYTES = 1024 * 1024;
const MAX_QUOTE = 100;
const TELLS_OF_FIXES = /^(?:(?:- )?\*\*(?:(?:status|outcome):\*\* (?:fixed|resolved)|resolved:)|## (?:fixes applied|resol))/im;
async function readReview(path) {
    return parseReview((0,documents/* decodeText */.g7)(await (0,documents/* readBytes */.io)(path, MAX_REVIEW_BYTES)), path);
}
/** Reads a REVIEW.md as models and people really write it. `name` is what an error calls it. */
function parseReview(text, name) {
    const { frontmatter, body } = (0,review_file_frontmatter/* splitFrontmatter */.XW)((0,formats_text/* plainText */.wh)(text).replaceAll('\u00a0', ' '));
    const { status, phase, reviewed, depth, files, declared } = frontmatter;
    if (frontmatter.isFixReport) {
        throw new user_error/* UserError */.y(`${name} is a fix report, not a review.`, 'Name the REVIEW.md beside it.');
    }
    const settled = /^(clean|skipped)$/i.test(status ?? '');
    const lines = linesOf(body);
    const written = findingsIn(lines);
    if (written.length === 0 &&
        !settled &&
        (declared > 0 || !status || /issue|finding/i.test(status))) {
        const claim = declared > 0 ? `declares ${(0,formats_text/* counted */.hS)(declared, 'finding')}` : 'is not marked clean';
        throw new user_error/* UserError */.y(`${name} ${claim}, but no finding could be read from it.`, 'Give each one a heading such as "### CR-01: title", or run `proctor review` again.');
    }
    const findings = written.flatMap(({ closed, ...finding }) => (closed ? [] : [finding]));
    const warnings = [
        status === null &&
            `${name} has no readable status; going on with its findings. Start it with three lines: "---", "status: issues_found" and "---".`,
        ...unreadIn(lines, written).map((text) => `${name}: "${(0,formats_text/* clip */.$Q)(text, MAX_QUOTE)}" was not read as a finding. If it is one, give it a heading such as "### WR-01: title".`),
        !settled &&
            written.length < declared &&
            `${name} declares ${(0,formats_text/* counted */.hS)(declared, 'finding')}, but only ${written.length} could be read.`,
        findings.length > 0 &&
            (frontmatter.claimsResolution || TELLS_OF_FIXES.test(body)) &&
            `${name} tells of fixes, but a finding stays open until it is struck out, or marked resolved in its heading or on a Resolution line.`,
    ].filter((warning) => warning !== false);
    return { status, settled, phase, reviewed, depth, files, findings, warnings };
}

;// CONCATENATED MODULE: ./lib/review/target.js





/** `given` is a phase number, or a path from where PRoctor was started. */
async function findTarget(project, given) {
    const path = (0,external_node_path_.resolve)(project.root, project.directory, given);
    const isPath = !review_planning/* PHASE_NUMBER */.od.test(given) && (/\/|\.md$/i.test(given) || (0,external_node_fs_.existsSync)(path));
    const reviewPath = isPath ? path : (await (0,review_planning/* findPhase */.$v)(project, given)).reviewPath;
    const number = /^(\d+(?:\.\d+)*)-REVIEW\./i.exec((0,external_node_path_.basename)(reviewPath))?.[1];
    return {
        reviewPath,
        reportPath: `${reviewPath.replace(/\.md$/i, '')}-FIX.md`,
        folder: (0,external_node_path_.dirname)(reviewPath),
        phase: number && (0,review_planning/* padded */.jC)(number),
    };
}
function readTarget({ reviewPath, phase }) {
    if ((0,external_node_fs_.existsSync)(reviewPath))
        return readReview(reviewPath);
    const command = phase ? `proctor review --phase ${phase}` : 'proctor review';
    throw new user_error/* UserError */.y(`There is no review at ${reviewPath}.`, `Run \`${command}\` first.`);
}
/** What commit subjects have in their brackets. */
function commitScopeOf(target, review) {
    const number = /^\d+(\.\d+)*/.exec(review.phase ?? '')?.[0];
    return target.phase ?? (number ? (0,review_planning/* padded */.jC)(number) : 'review');
}
/** Where a file is kept before the pass with this number overwrites it. */
function backupPath(path, pass) {
    return `${path.replace(/\.md$/i, '')}.iter${pass}.md`;
}

// EXTERNAL MODULE: ./lib/workspace/checkout.js
var workspace_checkout = __webpack_require__(7829);
// EXTERNAL MODULE: ./lib/workspace/commit-to-checkout.js
var commit_to_checkout = __webpack_require__(3141);
// EXTERNAL MODULE: ./lib/workflows/review/engine.js
var engine = __webpack_require__(9461);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./lib/report/links.js
var links = __webpack_require__(4503);
// EXTERNAL MODULE: ./lib/report/review-commit.js
var review_commit = __webpack_require__(9411);
// EXTERNAL MODULE: ./lib/report/review-file.js
var review_file = __webpack_require__(3215);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./lib/review/fixed-earlier.js

const TRAILER = 'PRoctor-Finding';
const REVERTS = 'This reverts commit';
const OUTCOMES = ['fixed', 'test_updated', 'fixed_unverified'];
/** The commit trailer by which a later run knows that this finding of this review is done. */
function trailerFor(review, { finding, outcome }) {
    return `${TRAILER}: ${keyOf(review, finding)} ${outcome}`;
}
/** Looks up the fixes that the branch already has, and has not reverted. */
async function fixedEarlier(git, review) {
    const format = `--format=%H %(trailers:key=${TRAILER},valueonly,separator=%x20)`;
    const log = await git.text(['log', '--no-show-signature', `--grep=^${TRAILER}: `, format]);
    const reverts = await git.text([
        'log',
        '--no-show-signature',
        `--grep=${REVERTS}`,
        '--format=%b',
    ]);
    const commits = log
        .split('\n')
        .map((line) => line.split(' '))
        .filter(([commit = '']) => !reverts.includes(`${REVERTS} ${commit}`));
    return async (finding) => {
        const key = keyOf(review, finding);
        const [commit, , written] = commits.find((fields) => fields[1] === key) ?? [];
        const outcome = OUTCOMES.find((known) => known === written);
        if (!commit || !outcome)
            return undefined;
        const files = await git.list([
            'diff-tree',
            '-r',
            '-z',
            '--name-only',
            '--no-commit-id',
            commit,
        ]);
        return {
            finding,
            outcome,
            detail: 'Committed by an earlier run.',
            files,
            test_edits: [],
            commit,
        };
    };
}
/** An id alone would not do: the next review gives it to another finding. */
function keyOf({ reviewed }, { id, title, file, issue }) {
    const parts = JSON.stringify([reviewed, id, title, file, issue]);
    return (0,external_node_crypto_.createHash)('sha256').update(parts).digest('hex').slice(0, 12);
}

// EXTERNAL MODULE: ./lib/review/review.js + 1 modules
var review_review = __webpack_require__(8433);
// EXTERNAL MODULE: ./lib/review/scope.js
var scope = __webpack_require__(1740);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
;// CONCATENATED MODULE: ./lib/review/uncommitted-fixes.js








const noteSchema = schemas/* object */.Ikc({
    outcome: schemas/* enum */.k5n(OUTCOMES),
    uncommitted: schemas/* string */.YjP(),
    files: schemas/* array */.YOg(schemas/* string */.YjP()),
    digest: schemas/* string */.YjP(),
    /** The last commit that had touched the files. */
    last_commit: schemas/* string */.YjP(),
});
/** A fix with no commit has no trailer, so a note tells a later run that it was made. */
class UncommittedFixes {
    checkout;
    repository;
    review;
    constructor(checkout, repository, review) {
        this.checkout = checkout;
        this.repository = repository;
        this.review = review;
    }
    /** `state` is the code as the run leaves it. */
    async note(finding, fix, state) {
        const { outcome, uncommitted, files } = fix;
        if (uncommitted === undefined)
            return;
        const digest = await this.digestOf(files, state);
        const note = { outcome, uncommitted, files, digest, last_commit: await this.lastCommit(files) };
        const path = this.pathFor(finding);
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.writeFile)(path, JSON.stringify(note));
    }
    /** A note holds while the files are as the run left them, whether or not they were committed since. */
    async find(finding, state) {
        const path = this.pathFor(finding);
        if (!(0,external_node_fs_.existsSync)(path))
            return undefined;
        const note = await (0,documents/* readJson */.Vh)(path, noteSchema);
        const { outcome, uncommitted, files, digest } = note;
        if ((await this.digestOf(files, state)) !== digest)
            return undefined;
        const fix = { finding, outcome, detail: 'Made by an earlier run.', files, test_edits: [] };
        const commit = await this.lastCommit(files);
        const isInHead = (await this.digestOf(files, await (0,workspace_checkout/* headOf */.Uo)(this.checkout))) === digest;
        return isInHead && commit !== note.last_commit ? { ...fix, commit } : { ...fix, uncommitted };
    }
    async digestOf(files, commit) {
        const contents = await Promise.all(files.map((file) => this.repository.read(commit, file)));
        const whole = JSON.stringify(contents.map((content) => content?.toString('base64')));
        return (0,external_node_crypto_.createHash)('sha256').update(whole).digest('hex');
    }
    lastCommit(files) {
        return this.checkout.git.text(['rev-list', '-1', 'HEAD', '--', ...files]);
    }
    pathFor(finding) {
        return (0,external_node_path_.join)(this.checkout.root, '.proctor/uncommitted', `${keyOf(this.review, finding)}.json`);
    }
}

// EXTERNAL MODULE: ./lib/workflows/review/papers.js
var papers = __webpack_require__(1432);
;// CONCATENATED MODULE: ./lib/workflows/review/fix-passes.js
















/** The steps of `review-fix`, with the files and commits that they leave. */
class FixPasses {
    engine;
    target;
    review;
    /** Where the reviews that were replaced are kept, oldest first. */
    backups = [];
    commits = [];
    scope;
    first;
    last = { pass: 0, from: '', to: '', fixes: [], outOfScope: [] };
    constructor(engine, target, 
    /** The review as it now stands on disk. */
    review) {
        this.engine = engine;
        this.target = target;
        this.review = review;
        this.scope = commitScopeOf(target, review);
        this.first = review;
    }
    /** Worst first, one commit each, and then the report. */
    async fix(findings, pass) {
        const { checkout, repository, folder, progress } = this.engine.session;
        progress.step(`Pass ${pass}`);
        const findEarlier = await fixedEarlier(checkout.git, this.review);
        const uncommitted = new UncommittedFixes(checkout, repository, this.review);
        const from = this.engine.tip;
        const fixes = [];
        const fixed = new Map();
        for (const finding of (0,formats_review/* withSeverity */.U_)(findings, ...formats_review/* SEVERITIES */.oC)) {
            const fix = (await findEarlier(finding)) ??
                (await uncommitted.find(finding, from)) ??
                (await this.fixAndCommit(finding));
            fixes.push(fix);
            if (!(0,formats_review/* isFixed */.zZ)(fix))
                continue;
            fixed.set(finding, fix);
            if (fix.commit)
                await this.noteCommit(fix.commit);
        }
        for (const [finding, fix] of fixed)
            await uncommitted.note(finding, fix, this.engine.tip);
        const outOfScope = this.review.findings.filter((finding) => !findings.includes(finding));
        this.last = { pass, from, to: this.engine.tip, fixes, outOfScope };
        const reviewPath = (0,external_node_path_.relative)(checkout.root, this.target.reviewPath);
        const report = { counts: this.counts, fixes, tests: await this.engine.tests(), reviewPath };
        await (0,papers/* writePaper */.W)(folder, this.target.reportPath, (0,review_file/* renderFixReport */.K)(report, this.stamp));
        return fixes;
    }
    /** As deep and as wide as the first review. Only a whole review replaces the one on disk. */
    async reviewAgain(nextPass) {
        const { reviewPath, reportPath } = this.target;
        const { folder, headSha } = this.engine.session;
        const scope = { files: await this.filesToReview(), since: headSha };
        const fresh = await this.engine.review({ scope, depth: this.first.depth });
        if ((0,formats_review/* gapsIn */.vY)(fresh).length > 0)
            return fresh;
        const review = (0,review_review/* withStanding */.N)(fresh, await this.stillStanding());
        for (const path of [reviewPath, reportPath]) {
            await (0,papers/* writePaper */.W)(folder, backupPath(path, nextPass), await (0,promises_.readFile)(path));
        }
        this.backups.push(backupPath(reviewPath, nextPass));
        await (0,papers/* writePaper */.W)(folder, reviewPath, (0,review_file/* renderReviewFile */.J)(review, this.stamp));
        this.review = await readReview(reviewPath);
        return review;
    }
    /** Where the project does not say, it is committed unless git ignores it. */
    async commitReport(commitDocs) {
        const { checkout, repository, headSha, progress } = this.engine.session;
        const path = (0,external_node_path_.relative)(checkout.root, this.target.reportPath);
        if (path.startsWith('../') || commitDocs === false)
            return;
        // Unlike other commands, this one takes no pathspec magic, not even "literal".
        const git = checkout.git.withEnv({ GIT_LITERAL_PATHSPECS: '0' });
        const ignored = await git.lookUp(['check-ignore', '--no-index', '--', `./${path}`]);
        if (ignored !== undefined && commitDocs === undefined)
            return;
        const committed = await repository.read(headSha, path);
        if (committed && this.isRepeat(committed)) {
            await (0,promises_.writeFile)(this.target.reportPath, committed);
            return;
        }
        const content = await (0,promises_.readFile)(this.target.reportPath, 'utf8');
        const message = `docs(${this.scope}): add code review fix report\n`;
        const result = await (0,commit_to_checkout/* commitFile */.w0)(checkout, repository, { path, content, message });
        if ('commit' in result)
            await this.noteCommit(result.commit);
        else
            progress.warn(`The report is not committed: ${result.refused}.`);
    }
    async listingCommitsOnError(task) {
        try {
            return await task();
        }
        catch (error) {
            for (const { commit, subject } of this.commits) {
                this.engine.session.progress.warn(`Already committed: ${(0,links/* shortSha */.Fu)(commit)} ${subject}`);
            }
            throw error;
        }
    }
    async result() {
        const { engine, commits } = this;
        const tests = await engine.tests();
        return { ...this.counts, fixes: this.last.fixes, commits, tests, usage: engine.usage };
    }
    async fixAndCommit(written) {
        const { engine } = this;
        const { repository, headSha } = engine.session;
        const [file = null] = await (0,scope/* existingFiles */.$6)(repository, engine.tip, [written.file ?? '']);
        if (file === null && written.file !== null && !/\*|\/$/.test(written.file)) {
            const detail = `There is no file ${written.file} in the repository.`;
            return { finding: written, outcome: 'no_fixer', detail };
        }
        const fix = await engine.fix({ ...written, file: file ?? written.file }, { since: headSha });
        if (!(0,formats_review/* isFixed */.zZ)(fix))
            return fix;
        const trailer = trailerFor(this.review, { ...fix, finding: written });
        return engine.commit(fix, (0,review_commit/* findingCommitMessage */.k)(this.scope, fix, trailer));
    }
    /** The fix of another finding in its file is no cure for a skipped one. The user's edit may be. */
    async stillStanding() {
        const { from, to, fixes, outOfScope } = this.last;
        const skipped = fixes.flatMap((fix) => ((0,formats_review/* isFixed */.zZ)(fix) ? [] : fix.finding));
        return [
            ...(await this.unchangedSince(to, skipped)),
            ...(await this.unchangedSince(from, outOfScope)),
        ];
    }
    async unchangedSince(commit, findings) {
        const { repository } = this.engine.session;
        const changed = await repository.changedPaths(commit, this.engine.tip);
        const placed = await Promise.all(findings.map(async (finding) => {
            const [file] = await (0,scope/* existingFiles */.$6)(repository, commit, [finding.file ?? '']);
            return { ...finding, file: file ?? finding.file };
        }));
        return placed.filter(({ file }) => !changed.includes(file ?? ''));
    }
    async filesToReview() {
        const { checkout, repository } = this.engine.session;
        const { phase: number, folder } = this.target;
        const sources = [
            () => this.first.files,
            () => (number === undefined ? [] : (0,review_planning/* filesOfPhase */.mO)(checkout, { number, folder })),
            () => this.first.findings.flatMap(({ file }) => file ?? []),
        ];
        for (const source of sources) {
            const files = await (0,scope/* existingFiles */.$6)(repository, this.engine.tip, await source());
            if (files.length > 0)
                return files;
        }
        throw new user_error/* UserError */.y('The review names no file to review again.', 'Add `files_reviewed_list`.');
    }
    /** This run has added nothing to what the committed report tells. */
    isRepeat(report) {
        const { status, fixed } = this.counts;
        const marks = this.last.fixes.map((fix) => (0,formats_review/* isFixed */.zZ)(fix) && fix.commit ? (0,links/* shortSha */.Fu)(fix.commit) : `### ${fix.finding.id}:`);
        return [`status: ${status}\n`, `fixed: ${fixed}\n`, ...marks].every((mark) => report.includes(mark));
    }
    async noteCommit(commit) {
        if (this.commits.some((known) => known.commit === commit))
            return;
        const { git } = this.engine.session.checkout;
        const subject = await git.text(['log', '-1', '--no-show-signature', '--format=%s', commit]);
        this.commits.push({ commit, subject });
    }
    get counts() {
        const { pass, fixes } = this.last;
        const fixed = fixes.filter(formats_review/* isFixed */.zZ).length;
        const skipped = fixes.length - fixed;
        const status = skipped === 0 ? 'all_fixed' : fixed > 0 ? 'partial' : 'none_fixed';
        return { status, findings_in_scope: fixes.length, fixed, skipped, iteration: pass };
    }
    get stamp() {
        return { phase: this.scope === 'review' ? undefined : this.scope, at: new Date() };
    }
}

// EXTERNAL MODULE: ./lib/workflows/session/session.js + 23 modules
var session = __webpack_require__(8373);
;// CONCATENATED MODULE: ./lib/workflows/review-fix.js










const MAX_PASSES = 3;
/** Fixes the findings of a review that exists, with one commit each, and commits a report. */
async function reviewFix(request) {
    const checkout = await (0,workspace_checkout/* findCheckout */.I8)(request.cwd, request.env, request.signal);
    const target = await findTarget(checkout, request.target);
    const planning = await (0,review_planning/* readPlanningConfig */["if"])(checkout);
    if (!planning.reviewEnabled)
        return { status: 'disabled', message: review_planning/* REVIEW_IS_OFF */.u6 };
    const review = await readTarget(target);
    const idle = whyIdle(review, request);
    if (idle)
        return idle;
    if (request.auto && !request.modelAccess)
        throw (0,engine/* noKey */.N)();
    await (0,commit_to_checkout/* requireCommittable */.xF)(checkout);
    return (0,session/* withSession */.f)(request, async (session) => {
        const passes = new FixPasses(new engine/* ReviewEngine */.T(session, request.env), target, review);
        const ending = await passes.listingCommitsOnError(() => fixInPasses(passes, request));
        // Left uncommitted, the report of a broken run is replaced by that of the run that finishes.
        if (ending.stopped !== 'incomplete')
            await passes.commitReport(planning.commitDocs);
        return {
            ...(await passes.result()),
            ...ending,
            review_file: (0,external_node_path_.relative)(request.cwd, target.reviewPath),
            earlier_reviews: passes.backups.map((path) => (0,external_node_path_.relative)(request.cwd, path)),
            report_file: (0,external_node_path_.relative)(request.cwd, target.reportPath),
        };
    });
}
/** `--list`: needs no key, and for a path no repository. */
async function listFindings(request) {
    const { cwd, env, signal, progress } = request;
    const project = await (0,workspace_checkout/* findCheckout */.I8)(cwd, env, signal).catch((error) => {
        if (error instanceof user_error/* UserError */.y)
            return { root: cwd, directory: '.' };
        throw error;
    });
    const review = await readTarget(await findTarget(project, request.target));
    const findings = inScope(review, request);
    for (const warning of review.warnings)
        progress.warn(warning);
    if (review.settled && findings.length > 0) {
        progress.warn(`The review's status is ${review.status ?? ''}, so none of these would be fixed.`);
    }
    return { status: review.status, findings };
}
async function fixInPasses(passes, request) {
    for (let pass = 1;; pass++) {
        const fixes = await passes.fix(inScope(passes.review, request), pass);
        if (fixes.some(formats_review/* isBreakdown */.wb))
            return { stopped: 'incomplete', unreviewed: [] };
        if (!request.auto)
            return { stopped: 'done', unreviewed: [] };
        if (pass === MAX_PASSES)
            return { stopped: 'limit', unreviewed: [] };
        const { unreviewed } = await passes.reviewAgain(pass + 1);
        if ((0,formats_review/* gapsIn */.vY)({ unreviewed }).length > 0)
            return { stopped: 'incomplete', unreviewed };
        if (inScope(passes.review, request).length === 0)
            return { stopped: 'clean', unreviewed };
    }
}
function whyIdle(review, request) {
    if (review.settled) {
        const status = review.status?.toLowerCase() === 'clean' ? 'clean' : 'skipped';
        return { status, message: `The review's status is ${status}: there is nothing to fix.` };
    }
    for (const warning of review.warnings)
        request.progress.warn(warning);
    if (inScope(review, request).length > 0)
        return undefined;
    const rest = review.findings.length > 0 ? ' With --all the suggestions would be fixed.' : '';
    return { status: 'nothing_to_fix', message: `No open finding is in scope.${rest}` };
}
function inScope({ findings }, { all }) {
    return findings.filter(({ severity }) => all || severity !== 'info');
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
