export const id = 427;
export const ids = [427];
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
// EXTERNAL MODULE: ./lib/workflows/session/session.js + 23 modules
var session = __webpack_require__(8373);
// EXTERNAL MODULE: ./lib/workflows/session/standing-rules.js + 5 modules
var standing_rules = __webpack_require__(3825);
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
