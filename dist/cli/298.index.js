export const id = 298;
export const ids = [298];
export const modules = {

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
/* harmony export */   Rh: () => (/* binding */ redactedJson),
/* harmony export */   bV: () => (/* binding */ fileNameOf)
/* harmony export */ });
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
