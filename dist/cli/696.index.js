export const id = 696;
export const ids = [696];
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

/***/ 954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Hi: () => (/* binding */ lastNumberIn),
  S0: () => (/* binding */ locateFailures),
  jN: () => (/* binding */ numbered),
  N$: () => (/* binding */ runTests),
  Zh: () => (/* binding */ suppliedResults),
  test: () => (/* binding */ test)
});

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
// EXTERNAL MODULE: ./lib/workspace/environment.js
var environment = __webpack_require__(3120);
// EXTERNAL MODULE: ./lib/workspace/run-folder.js
var run_folder = __webpack_require__(7737);
// EXTERNAL MODULE: ./lib/workspace/secrets.js
var workspace_secrets = __webpack_require__(9068);
// EXTERNAL MODULE: ./lib/workflows/session/intent.js + 1 modules
var intent = __webpack_require__(3546);
// EXTERNAL MODULE: ./lib/workflows/session/session.js + 23 modules
var session = __webpack_require__(8373);
;// CONCATENATED MODULE: ./lib/workflows/test.js












const EVIDENCE_LINES = 8;
/** The test stage on its own. */
async function test(request) {
    const supplied = await suppliedResults(request);
    // Reading reports takes no repository. There is then no change to map, and no run folder.
    if (supplied && !(await hasCommit(request)))
        return withoutSecrets(supplied, request);
    return (0,session/* withSession */.f)(request, async (session) => {
        await (0,intent/* describeChange */.u)(session);
        const results = supplied ?? (await runTests(session)).results;
        await session.folder.writeJson('test-results.json', results);
        return session.folder.readTestResults();
    });
}
async function hasCommit({ cwd, env, signal }) {
    try {
        await (0,checkout/* headOf */.Uo)(await (0,checkout/* findCheckout */.I8)(cwd, env, signal));
        return true;
    }
    catch (error) {
        if (error instanceof user_error/* UserError */.y)
            return false;
        throw error;
    }
}
function withoutSecrets(results, { env }) {
    const secrets = new workspace_secrets/* Secrets */.S((0,environment/* hiddenValues */.R)(env, []));
    secrets.addVariables(env);
    return JSON.parse((0,run_folder/* redactedJson */.Rh)(results, secrets.redact));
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
