export const id = 324;
export const ids = [324];
export const modules = {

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


/***/ })

};
