export const id = 246;
export const ids = [246];
export const modules = {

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


/***/ })

};
