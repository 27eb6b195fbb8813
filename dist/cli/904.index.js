export const id = 904;
export const ids = [904];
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

/***/ 7162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   apply: () => (/* binding */ apply)
/* harmony export */ });
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7090);
/* harmony import */ var _workspace_checkout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7829);
/* harmony import */ var _workspace_deliver_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9544);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6217);
/* harmony import */ var _workspace_run_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7737);
/* harmony import */ var _workspace_scratch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7899);






/** Applies the last run's patches to the user's files, on a dirty tree too. */
async function apply({ cwd, env, signal, progress, ids }) {
    const checkout = await (0,_workspace_checkout_js__WEBPACK_IMPORTED_MODULE_1__/* .findCheckout */ .I8)(cwd, env, signal);
    const [folder] = await _workspace_run_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .RunFolder */ .E8.finished(checkout.root);
    if (!folder)
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y('There is no run to apply.', 'Run `proctor fix` first.');
    const run = await folder.readRun();
    const wanted = patchIdsFor(run, ids);
    if ((await checkout.git.attempt(['merge-base', '--is-ancestor', run.head_sha, 'HEAD'])).code !== 0) {
        progress.warn(`The patches were proven on ${run.head_sha.slice(0, 7)}, which this branch lacks.`);
    }
    const patches = await Promise.all(wanted.map(async (id) => ({ id, patch: await folder.readPatch(id) })));
    const delivery = await (0,_workspace_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .withScratch */ .h)(async (scratch) => (0,_workspace_deliver_js__WEBPACK_IMPORTED_MODULE_2__/* .deliver */ .c)(checkout, await _workspace_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .Repository */ .L.create(scratch, checkout.git, checkout), patches, env));
    const nothing = {
        run_id: run.run_id,
        applied: [],
        already_applied: [],
        conflict: null,
        files: [],
    };
    if (delivery.kind === 'conflict')
        return { ...nothing, conflict: delivery.patch.id };
    const applied = delivery.applied.map(({ id }) => id);
    const already_applied = wanted.filter((id) => !applied.includes(id));
    return { ...nothing, applied, already_applied, files: delivery.files };
}
/** In the run's order. A failure that another's patch cured stands for that patch. */
function patchIdsFor({ run_id, patches, outcomes }, ids) {
    const all = patches.map(({ id }) => id);
    if (all.length === 0)
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`The last run, ${run_id}, has no patch.`, 'See its run.json for why.');
    const wanted = ids.map((id) => {
        const patchId = outcomes.find((outcome) => outcome.id === id)?.fixed_by ?? id;
        if (all.includes(patchId))
            return patchId;
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(`The last run has no patch for ${id}.`, `It has: ${all.join(', ')}.`);
    });
    return ids.length === 0 ? all : all.filter((id) => wanted.includes(id));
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

/***/ 9544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ deliverUnlessEdited),
/* harmony export */   c: () => (/* binding */ deliver)
/* harmony export */ });
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7090);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3120);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4481);



/**
 * Merges patches into the user's files as they are now: all of them or none, and never with
 * conflict markers. The merge is made in the private repository, so the index does not change.
 */
async function deliver(checkout, repository, patches, env) {
    const now = await repository.snapshot(checkout);
    const applied = [];
    let merged = now;
    for (const one of patches) {
        const result = await repository.apply(merged, one.patch, 'Deliver');
        if ('error' in result) {
            if (await repository.holds(now, one.patch))
                continue;
            return { kind: 'conflict', patch: one };
        }
        if ((await repository.changedPaths(merged, result.commit)).length > 0)
            applied.push(one);
        merged = result.commit;
    }
    const files = await repository.changedPaths(now, merged);
    if (files.length > 0) {
        const problem = await write(checkout, await repository.patch(now, merged), env);
        if (problem)
            throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .y(problem, 'No file was changed.');
    }
    return { kind: 'delivered', applied, files };
}
/**
 * Writes a commit's change into the user's files, but only over the very versions that it was made
 * and tested on. Says why not, if it did not.
 */
async function deliverUnlessEdited(checkout, repository, { parent, commit, patch }, env) {
    const touched = await repository.changedPaths(parent, commit);
    const sinceThen = await repository.changedPaths(parent, await repository.snapshot(checkout));
    const edited = touched.filter((path) => sinceThen.includes(path));
    if (edited.length > 0)
        return `You have edited ${edited.join(', ')} meanwhile.`;
    return write(checkout, patch, env);
}
/**
 * The user's own git writes the files, with their line ends and filters. It removes a file before
 * it writes it anew, so it runs out of the reach of Ctrl-C.
 */
async function write(checkout, patch, env) {
    const { code, output } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R)({
        argv: ['git', '-c', 'safe.directory=*', 'apply', '--whitespace=nowarn', '-'],
        cwd: checkout.root,
        env: (0,_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .scrubEnvironment */ .v)(env, { hide: [], pass: [], credentials: [] }),
        stdin: patch,
    });
    return code === 0 ? undefined : `Git could not write it: ${output.trim()}.`;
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


/***/ }),

/***/ 4481:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runProcess),
  k: () => (/* binding */ startProcess)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./lib/workspace/output-buffer.js
/** Keeps the start and the end of a stream, so that endless output costs bounded memory. */
class OutputBuffer {
    bytesAtEachEnd;
    head = [];
    tail = [];
    headBytes = 0;
    tailBytes = 0;
    droppedBytes = 0;
    constructor(bytesAtEachEnd) {
        this.bytesAtEachEnd = bytesAtEachEnd;
    }
    push(chunk) {
        if (this.headBytes < this.bytesAtEachEnd) {
            this.head.push(chunk);
            this.headBytes += chunk.length;
            return;
        }
        this.tail.push(chunk);
        this.tailBytes += chunk.length;
        // Dropping in batches keeps a stream of tiny chunks linear.
        if (this.tailBytes < 2 * this.bytesAtEachEnd)
            return;
        const kept = Buffer.concat(this.tail.splice(0)).subarray(-this.bytesAtEachEnd);
        this.tail.push(kept);
        this.droppedBytes += this.tailBytes - kept.length;
        this.tailBytes = kept.length;
    }
    toString() {
        if (this.droppedBytes === 0)
            return Buffer.concat([...this.head, ...this.tail]).toString();
        // The lines at the cut go too: half of a secret could no longer be recognised.
        const head = Buffer.concat(this.head).toString();
        const tail = Buffer.concat(this.tail).toString();
        return [
            head.slice(0, Math.max(head.lastIndexOf('\n'), head.length - 4096)),
            `[… about ${this.droppedBytes} bytes cut …]`,
            tail.slice(Math.min(tail.includes('\n') ? tail.indexOf('\n') + 1 : Infinity, 4096)),
        ].join('\n');
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./lib/workspace/strays.js

/** Every descendant inherits this variable, so it is found even after it leaves its group. */
const STRAY_TAG = 'PROCTOR_PROCESS_TAG';
/** Kills a process group and, on Linux, the tagged processes that have left it. */
function killStrays(group, tag) {
    kill(-group);
    if (process.platform !== 'linux')
        return;
    for (const entry of (0,external_node_fs_.readdirSync)('/proc')) {
        if (/^\d+$/.test(entry) && isTagged(entry, tag))
            kill(Number(entry));
    }
}
function isTagged(pid, tag) {
    try {
        return (0,external_node_fs_.readFileSync)(`/proc/${pid}/environ`).includes(tag);
    }
    catch {
        return false; // It has ended, or is another user's.
    }
}
function kill(pid) {
    try {
        process.kill(pid, 'SIGKILL');
    }
    catch {
        // It has ended already.
    }
}

;// CONCATENATED MODULE: ./lib/workspace/process.js






const OUTPUT_BYTES_AT_EACH_END = 128 * 1024;
const PIPE_DRAIN_MS = 1000;
/**
 * Reports the command's exit code on descriptor 3, then holds its process group together. When our
 * end of that descriptor closes, even because we were killed, it kills the group. In a PID
 * namespace it also serves as init, so that the command gets signals as usual.
 */
const SUPERVISOR = `( read -r _ <&3; kill -s KILL 0 ) >/dev/null 2>&1 &
( exec "$@" ) 3<&-
echo $? >&3
wait`;
function startProcess(command) {
    command.signal?.throwIfAborted();
    const tag = (0,external_node_crypto_.randomUUID)();
    const [program, ...args] = [...(command.launcher ?? []), '/bin/sh', '-c', SUPERVISOR, 'sh'];
    const child = (0,external_node_child_process_.spawn)(program, [...args, ...command.argv], {
        cwd: command.cwd,
        env: { ...command.env, [STRAY_TAG]: `${command.env[STRAY_TAG] ?? ''}${tag},` },
        stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
        detached: true,
    });
    const closed = (0,external_node_events_.once)(child, 'close').catch(() => undefined);
    const output = new OutputBuffer(OUTPUT_BYTES_AT_EACH_END);
    const record = (chunk) => {
        output.push(chunk);
    };
    child.stdout.on('data', record);
    child.stderr.on('data', record);
    if (command.onStdout)
        child.stdout.on('data', command.onStdout);
    // A command need not read its input.
    child.stdin.on('error', () => undefined).end(command.stdin);
    let timedOut = false;
    let timer;
    let interrupt = () => undefined;
    const exited = new Promise((resolve) => {
        interrupt = () => {
            resolve(null);
        };
        const status = child.stdio[3];
        status.on('error', interrupt).once('data', (line) => {
            resolve(Number(line.toString()));
        });
        child.once('exit', resolve).once('error', (error) => {
            record(Buffer.from(`Cannot start in ${command.cwd}: ${error.message}`));
            resolve(127);
        });
        command.signal?.addEventListener('abort', interrupt);
        if (command.timeoutMs === undefined)
            return;
        timer = setTimeout(() => {
            timedOut = true;
            interrupt();
        }, command.timeoutMs);
    }).finally(() => {
        clearTimeout(timer);
        command.signal?.removeEventListener('abort', interrupt);
    });
    const killAll = async () => {
        interrupt();
        const code = await exited;
        if (child.pid !== undefined)
            killStrays(child.pid, tag);
        // A process that we could not find may still hold the pipes.
        await Promise.race([closed, (0,promises_.setTimeout)(PIPE_DRAIN_MS, undefined, { ref: false })]);
        for (const stream of child.stdio)
            stream?.destroy();
        return { code, timedOut, output: output.toString() };
    };
    let stopped;
    return { exited, output: () => output.toString(), stop: () => (stopped ??= killAll()) };
}
/** Runs a command to its end. Nothing that it started is left, and an abort is thrown. */
async function runProcess(command) {
    const running = startProcess(command);
    await running.exited;
    const exit = await running.stop();
    command.signal?.throwIfAborted();
    return exit;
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

/***/ 370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
