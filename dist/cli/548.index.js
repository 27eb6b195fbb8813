export const id = 548;
export const ids = [548];
export const modules = {

/***/ 3486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   bi: () => (/* binding */ MAX_DOCUMENT_BYTES),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   io: () => (/* binding */ readBytes),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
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

/***/ 3601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  installHook: () => (/* binding */ installHook)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./lib/formats/documents.js
var documents = __webpack_require__(3486);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
;// CONCATENATED MODULE: ./lib/formats/claude-settings.js



const SETTINGS_FILE = '.claude/settings.json';
const ENTRY = {
    matcher: 'Write|Edit',
    hooks: [{ type: 'command', command: 'proctor hook', timeout: 10 }],
};
/** Also by a path, or through `npx`. */
const RUNS_OUR_HOOK = /\bproctor(-action)?(@\S+)?["']?\s+hook\b/;
const entrySchema = schemas/* looseObject */._H3({
    hooks: schemas/* array */.YOg(schemas/* looseObject */._H3({ command: schemas/* string */.YjP().optional() })).optional(),
});
const settingsSchema = schemas/* looseObject */._H3({
    hooks: schemas/* looseObject */._H3({ PostToolUse: schemas/* array */.YOg(entrySchema).nullish() }).nullish(),
});
/** Claude Code's settings with our hook added, laid out as they were. Nothing if they have it. */
function withHook(saved, path) {
    const text = (0,documents/* decodeText */.g7)(saved);
    const settings = text.trim() === '' ? {} : (0,documents/* parseJson */.qF)(text, schemas/* unknown */.L5J(), path);
    requireSettings(settings, path);
    const entries = settings.hooks?.PostToolUse ?? [];
    const commands = entries.flatMap(({ hooks = [] }) => hooks.map(({ command = '' }) => command));
    if (commands.some((command) => RUNS_OUR_HOOK.test(command)))
        return undefined;
    const hooks = { ...settings.hooks, PostToolUse: [...entries, ENTRY] };
    const json = JSON.stringify({ ...settings, hooks }, null, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2);
    const mark = saved.toString('utf8', 0, 3) === '\uFEFF' ? '\uFEFF' : '';
    return `${mark}${json}\n`.replaceAll('\n', text.includes('\r\n') ? '\r\n' : '\n');
}
/** Only checks: the schema's own copy would have its keys in another order. */
function requireSettings(value, path) {
    const [issue] = settingsSchema.safeParse(value).error?.issues ?? [];
    if (!issue)
        return;
    const place = errors/* toDotPath */.sR(issue.path) || 'the top level';
    throw new user_error/* UserError */.y(`${path}, at ${place}: ${issue.message}.`, 'Correct it; it was not changed.');
}

// EXTERNAL MODULE: ./lib/workspace/checkout.js
var checkout = __webpack_require__(7829);
;// CONCATENATED MODULE: ./lib/workflows/init/install-hook.js







const MAX_SETTINGS_BYTES = 4 * 1024 * 1024;
/** Adds `proctor hook` to the Claude Code settings of the project in `cwd`. */
async function installHook({ cwd, env, signal }) {
    const { root, directory } = await (0,checkout/* findCheckout */.I8)(cwd, env, signal);
    const nearby = external_node_path_.posix.join(directory, SETTINGS_FILE);
    const path = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, nearby)) ? nearby : SETTINGS_FILE;
    const file = (0,external_node_path_.join)(root, path);
    const saved = (0,external_node_fs_.existsSync)(file) ? await (0,documents/* readBytes */.io)(file, MAX_SETTINGS_BYTES) : Buffer.alloc(0);
    const text = withHook(saved, path);
    if (text === undefined)
        return { written: [], kept: [path], next_steps: [] };
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(file), { recursive: true });
        await (0,promises_.writeFile)(file, text);
    }
    catch (error) {
        throw new user_error/* UserError */.y(`Cannot write ${path}: ${(0,user_error/* messageOf */.b)(error)}.`, 'Check its folder.');
    }
    return {
        written: [path],
        kept: [],
        next_steps: ['Put `proctor` on the PATH of Claude Code, and start a new session there.'],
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


/***/ })

};
