export const id = 960;
export const ids = [960];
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

/***/ 6709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ ADAPTERS),
  U: () => (/* binding */ ADAPTERS_BY_LANGUAGE)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/formats/fields.js
var fields = __webpack_require__(1675);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/runners/limits.js
var limits = __webpack_require__(3347);
;// CONCATENATED MODULE: ./lib/runners/probes/event-log.js








const subjectSchema = schemas/* object */.Ikc({
    titles: schemas/* array */.YOg(schemas/* string */.YjP()),
    file: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    name: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    group: (0,fields/* optional */.lq)(schemas/* string */.YjP()),
    line: (0,fields/* optional */.lq)(schemas/* number */.aig()),
    /** What a re-run has to select by, where that is not both the file and the titles. */
    selectBy: (0,fields/* optional */.lq)(schemas/* enum */.k5n(['file', 'titles', 'nothing'])),
});
const eventSchema = schemas/* discriminatedUnion */.gMt('event', [
    schemas/* object */.Ikc({ event: schemas/* literal */.euz('open'), folder: schemas/* string */.YjP() }),
    subjectSchema.extend({ event: schemas/* literal */.euz('start'), at: schemas/* number */.aig() }),
    subjectSchema.extend({ event: schemas/* literal */.euz('stop') }),
    subjectSchema.extend({
        event: schemas/* literal */.euz('result'),
        status: schemas/* enum */.k5n(['pass', 'fail', 'skipped']),
        reason: (0,fields/* optional */.lq)(schemas/* enum */.k5n(['assertion', 'timeout', 'error', 'missing'])),
        message: (0,fields/* optional */.lq)(schemas/* string */.YjP().transform((text) => (0,formats_text/* clip */.$Q)(text, limits/* MAX_MESSAGE_LENGTH */.uv))),
    }),
    schemas/* object */.Ikc({ event: schemas/* literal */.euz('end') }),
    schemas/* object */.Ikc({ event: schemas/* literal */.euz('exit'), code: schemas/* number */.aig() }),
]);
/** One log for each time that the command started the runner, oldest first. */
async function readLogs(runner, trial) {
    const names = await (0,promises_.readdir)(trial.folder);
    const logs = [];
    for (const name of names.sort()) {
        if (!name.startsWith(`${runner}.`) || !name.endsWith('.log'))
            continue;
        logs.push(await readLog((0,external_node_path_.join)(trial.folder, name), runner, trial.root));
    }
    return logs;
}
/** The reports of a runner whose probe only records what it prints. */
async function readPrinted(runner, trial, parse) {
    const reports = [];
    for (const log of await readLogs(runner, trial)) {
        // One process writes many reports. Its success goes for each of them, and its failure may not.
        const exitCode = log.exitCode === 0 ? 0 : undefined;
        for (const report of await parse(log, trial))
            reports.push({ ...report, exitCode });
    }
    return reports;
}
async function* linesOf(path) {
    if ((0,external_node_fs_.existsSync)(path))
        yield* (0,external_node_readline_.createInterface)({ input: (0,external_node_fs_.createReadStream)(path, 'utf8') });
}
/** A line of JSON in a shape. A killed process leaves half a line, and tools print other text. */
function parseLine(line, schema) {
    if (!line.startsWith('{'))
        return undefined;
    try {
        return schema.parse(JSON.parse(line));
    }
    catch {
        return undefined;
    }
}
async function readLog(path, runner, root) {
    const log = { results: [], complete: false, folder: '.', printed: `${path}.out` };
    const running = new Map();
    const placeOf = ({ file, titles }) => JSON.stringify([file, titles]);
    const subjectOf = (logged) => {
        const { titles, file, name, group, line, selectBy } = logged;
        const target = {
            runner,
            folder: log.folder,
            file: file === undefined || selectBy === 'titles' ? undefined : (0,external_node_path_.relative)(root, file),
            // A title that holds the worktree's path is another title in the next worktree.
            titles: selectBy === 'file' || titles.some((title) => title.includes(root)) ? [] : titles,
        };
        return { titles, file, name, group, line, target: selectBy === 'nothing' ? undefined : target };
    };
    for await (const line of linesOf(path)) {
        const entry = parseLine(line, eventSchema);
        if (entry?.event === 'open')
            log.folder = entry.folder;
        if (entry?.event === 'start')
            running.set(placeOf(entry), { ...subjectOf(entry), since: entry.at });
        if (entry?.event === 'stop' || entry?.event === 'result')
            running.delete(placeOf(entry));
        if (entry?.event === 'result') {
            const { status, reason, message } = entry;
            log.results.push({ ...subjectOf(entry), status, reason, message });
        }
        if (entry?.event === 'end')
            log.complete = true;
        if (entry?.event === 'exit')
            log.exitCode = entry.code;
    }
    return { ...log, unfinished: [...running.values()] };
}

// EXTERNAL MODULE: ./lib/runners/probes/install.js + 1 modules
var install = __webpack_require__(1997);
// EXTERNAL MODULE: ./lib/runners/folder.js
var runners_folder = __webpack_require__(1663);
// EXTERNAL MODULE: ./lib/runners/target.js
var runners_target = __webpack_require__(5334);
;// CONCATENATED MODULE: ./lib/runners/adapters/cargo-output.js






const artifactSchema = schemas/* object */.Ikc({
    executable: schemas/* string */.YjP(),
    target: schemas/* object */.Ikc({ src_path: schemas/* string */.YjP() }),
});
const BINARY = /^ +(?:Running (?:.*\((.+)\)|(\S+))|Doc-tests (\S+))$/;
const TEST = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (.*)$/;
const SLOW = /^test (.+) has been running for over/;
const SECTION = /^---- (.+) stdout ----$/;
const DOC_TEST = /^(.+?) - (.*?) ?\(line (\d+)\)$/;
/** One report for each test binary in what `cargo test` printed. */
async function readBinaries(log, { root }) {
    const sources = new Map();
    const binaries = [];
    for await (const line of linesOf(log.printed)) {
        const artifact = parseLine(line, artifactSchema);
        if (artifact)
            sources.set((0,external_node_path_.basename)(artifact.executable), artifact.target.src_path);
        const [, path, barePath, crate] = BINARY.exec(line) ?? [];
        const source = sources.get((0,external_node_path_.basename)(path ?? barePath ?? ''));
        // A test may print such a line too, but not the name of a binary that has yet to run.
        sources.delete((0,external_node_path_.basename)(path ?? barePath ?? ''));
        if (source ?? crate)
            binaries.push(new Binary({ root, startedIn: log.folder, source }));
        else
            binaries.at(-1)?.take(line);
    }
    return binaries.map((binary) => binary.report());
}
class Binary {
    place;
    statuses = new Map();
    texts = new Map();
    /** The test whose output is being shown. What belongs to none is kept under the empty name. */
    section = '';
    announced = 0;
    summaries = 0;
    crashed = false;
    /** `source` is the binary's root file. Documentation tests have none. */
    constructor(place) {
        this.place = place;
    }
    take(line) {
        const [, section] = SECTION.exec(line) ?? [];
        if (section !== undefined && this.statuses.has(section))
            this.section = section;
        else if (line === 'failures:')
            this.section = '';
        else if (this.section !== '' || !this.takeStatus(line)) {
            this.texts.set(this.section, (0,limits/* appendBounded */.gw)(this.texts.get(this.section) ?? '', `${line}\n`));
        }
    }
    takeStatus(line) {
        if (/^running \d+ tests?$/.test(line))
            this.announced += 1;
        if (line.startsWith('test result: '))
            this.summaries += 1;
        if (line.includes("process didn't exit successfully"))
            this.crashed = true;
        const [, name, verdict = ''] = TEST.exec(line) ?? SLOW.exec(line) ?? [];
        if (name !== undefined)
            this.statuses.set(name, statusOf(verdict));
        return name !== undefined;
    }
    report() {
        const tests = [...this.statuses]
            .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
            .map(([name, status]) => ({ ...this.subject(name), status, message: this.texts.get(name) }));
        const results = tests.flatMap(({ status, ...test }) => {
            const reason = /assertion|did not panic/.test(test.message ?? '') ? 'assertion' : 'error';
            return status ? [{ ...test, status, reason }] : [];
        });
        const { source: file } = this.place;
        if (this.crashed)
            results.push({ titles: [], file, status: 'fail', message: this.texts.get('') });
        // A binary with its own harness announces nothing, and speaks through its exit code alone.
        const complete = this.crashed || this.summaries >= this.announced;
        return { results, complete, unfinished: tests.filter(({ status }) => !status) };
    }
    subject(name) {
        const { root, startedIn, source } = this.place;
        if (source === undefined) {
            // Named without its line, which any edit above it would change.
            const [, path = '', item = name, line] = DOC_TEST.exec(name) ?? [];
            const home = runners_folder/* Folder */.v.in(root, startedIn).nearest(path)?.path;
            return {
                titles: [`${item} (doc)`.trim()],
                file: home && (0,external_node_path_.join)(home, path),
                line: Number(line) || undefined,
            };
        }
        return {
            titles: [name],
            group: (0,external_node_path_.relative)(root, source),
            ...locate(name, source),
            target: { runner: 'cargo', folder: startedIn, titles: [name] },
        };
    }
}
function statusOf(verdict) {
    if (verdict.endsWith('FAILED'))
        return 'fail';
    if (verdict.startsWith('ignored'))
        return 'skipped';
    // The output of another test's child process can land on the same line.
    return /^ok|ok$/.test(verdict) ? 'pass' : undefined;
}
/** The file of the innermost module in a test's path that has a file of its own. */
function locate(name, source) {
    const modules = name.split('::');
    const declaration = new RegExp(`\\bfn ${(0,runners_target/* escapeRegExp */.Nt)(modules.pop() ?? '')}\\b`);
    const folder = new runners_folder/* Folder */.v((0,external_node_path_.dirname)(source));
    const paths = modules.map((_, index) => modules.slice(0, modules.length - index).join('/'));
    const candidates = paths.flatMap((path) => [`${path}.rs`, `${path}/mod.rs`]);
    const file = candidates.find((path) => folder.has(path)) ?? (0,external_node_path_.basename)(source);
    return { file: (0,external_node_path_.join)(folder.path, file), line: (0,runners_folder/* lineMatching */.k)(folder.text(file), declaration) };
}

;// CONCATENATED MODULE: ./lib/runners/adapters/cargo.js



/** Stable Rust reports only as text, so the flags that change that text are taken out. */
const PROBE = String.raw `
const kit = require('./kit.cjs');
const [cargo, ...given] = process.argv.slice(2);
const targets = kit.enter('cargo');
const switches = ['-q', '--quiet', '-v', '-vv', '--verbose', '--no-fail-fast', '--nocapture', '--no-capture', '--show-output'];
const args = kit.without(given, switches, ['--message-format', '--format', '--color']);
const end = args.includes('--') ? args.indexOf('--') : args.length;
const [own, forTests] = [args.slice(0, end), args.slice(end + 1)];
own.push('--no-fail-fast', '--color=never', '--message-format=json-render-diagnostics');
if (targets?.every(({ titles }) => titles.length > 0)) {
  forTests.push(...(forTests.includes('--exact') ? [] : ['--exact']), ...targets.map(({ titles }) => titles[0]));
}
if (kit.plan().updateSnapshots) Object.assign(process.env, { INSTA_UPDATE: 'always', UPDATE_EXPECT: '1' });
Object.assign(process.env, { RUST_TEST_NOCAPTURE: '0', CARGO_TERM_QUIET: 'false', CARGO_TERM_VERBOSE: 'false' });
// Cargo names each test binary on stderr, and only one stream keeps that in order with its results.
const merged = ['/bin/sh', '-c', 'exec "$@" 2>&1', 'sh'];
kit.record([...merged, cargo, ...own, '--', ...forTests], (line) => (line.startsWith('{"reason":') ? '' : line + '\n'));`;
const cargo = {
    name: 'cargo',
    invocation: /^cargo( \+\S+)? test( |$)/,
    files: {
        test: ['tests/**/*.rs', '{tests,*_test,*_tests}.rs'],
        snapshot: ['*.snap', '*.snap.new'],
        runner_config: ['.config/nextest.toml', '.cargo/{config,config.toml}'],
        lock: ['Cargo.lock'],
    },
    detect(folder) {
        if (!folder.has('Cargo.toml'))
            return undefined;
        const manifest = folder.text('Cargo.toml');
        const wantsAll = /^\[workspace\]/m.test(manifest) && !/^default-members/m.test(manifest);
        return wantsAll ? 'cargo test --workspace' : 'cargo test';
    },
    instrument: (trial) => ({
        files: { 'cargo.cjs': PROBE },
        shims: {
            cargo: `case "$1 $2" in "test "* | +*" test") ${(0,install/* handOverTo */.V9)('cargo.cjs', trial)} ;; esac`,
        },
    }),
    read: (trial) => readPrinted('cargo', trial, readBinaries),
    rerun: ({ titles }) => ({ program: 'cargo test', selection: ['--', '--exact', ...titles] }),
};

;// CONCATENATED MODULE: ./lib/runners/adapters/go-output.js





const go_output_eventSchema = schemas/* object */.Ikc({
    Action: schemas/* string */.YjP(),
    Time: schemas/* string */.YjP().default(''),
    Package: schemas/* string */.YjP().optional(),
    ImportPath: schemas/* string */.YjP().default(''),
    FailedBuild: schemas/* string */.YjP().default(''),
    Test: schemas/* string */.YjP().default(''),
    Output: schemas/* string */.YjP().default(''),
});
const STATUS = {
    pass: 'pass',
    fail: 'fail',
    skip: 'skipped',
};
const FRAMING = /^\s*(=== [A-Z]+ |--- [A-Z]+: |(FAIL|PASS)$|(FAIL|ok) *\t)/m;
/** One report for each package in what `go test -json` printed. */
async function readPackages(log, { root }) {
    const modules = modulesOf(root);
    const packages = new Map();
    const buildOutput = new Map();
    for await (const line of linesOf(log.printed)) {
        const event = parseLine(line, go_output_eventSchema);
        if (!event)
            continue;
        const { Package: name, ImportPath: built, FailedBuild: failed, Output: text } = event;
        if (name === undefined) {
            buildOutput.set(built, (0,limits/* appendBounded */.gw)(buildOutput.get(built) ?? '', text));
            continue;
        }
        const one = packages.get(name) ?? new Package(name, log.folder, folderOf(name, modules));
        packages.set(name, one);
        one.take(failed ? { ...event, Output: buildOutput.get(failed) ?? '' } : event);
    }
    return [...packages.values()].map((one) => one.report());
}
/** Import paths with their folders, the most specific first. */
function modulesOf(root) {
    const folder = new runners_folder/* Folder */.v(root);
    return folder
        .find(['**/go.mod'])
        .map((path) => [
        /^module\s+"?([^\s"]+)/m.exec(folder.text(path))?.[1] ?? '',
        (0,external_node_path_.join)(root, (0,external_node_path_.dirname)(path)),
    ])
        .sort(([a], [b]) => b.length - a.length);
}
function folderOf(name, modules) {
    const [prefix, path] = modules.find(([one]) => `${name}/`.startsWith(`${one}/`)) ?? [];
    return prefix && path ? new runners_folder/* Folder */.v((0,external_node_path_.join)(path, (0,external_node_path_.relative)(prefix, name))) : undefined;
}
/** Gathers one package's events. The package's own have an empty test name. */
class Package {
    name;
    startedIn;
    folder;
    tests = new Map();
    declarations;
    constructor(name, startedIn, folder) {
        this.name = name;
        this.startedIn = startedIn;
        this.folder = folder;
        this.declarations = folder ? declarationsIn(folder) : new Map();
    }
    take({ Action: action, Test: name, Output: output, Time: time }) {
        const test = this.tests.get(name) ?? { since: Date.parse(time), text: '' };
        this.tests.set(name, test);
        if (!FRAMING.test(output))
            test.text = (0,limits/* appendBounded */.gw)(test.text, output);
        // With `-count=2`, one failure is enough.
        if (test.status !== 'fail')
            test.status = STATUS[action] ?? test.status;
        if (test.status === 'pass')
            test.text = '';
    }
    report() {
        const own = this.tests.get('');
        // A test that exits, or meets Go's own time limit, gets no result of its own.
        const unfinished = own?.status === 'fail' ? 'fail' : undefined;
        const tests = [...this.tests]
            .filter(([name]) => name !== '' && !name.startsWith('Benchmark'))
            .map(([name, { since, text, status }]) => ({
            ...this.subject(name),
            since,
            message: text,
            status: status ?? unfinished,
        }));
        const failed = tests.filter(({ status }) => status === 'fail');
        const parents = new Set(failed.map(({ titles }) => titles.slice(0, -1).join('/')));
        const results = tests.flatMap(({ status, ...test }) => {
            if (!status || (parents.has(test.titles.join('/')) && test.message.trim() === ''))
                return [];
            return [{ ...test, status, reason: reasonOf(test.message) }];
        });
        if (own?.status === 'fail' && failed.length === 0) {
            results.push({ ...this.subject(''), status: 'fail', message: own.text });
        }
        return {
            results,
            complete: own?.status !== undefined,
            unfinished: tests.filter(({ status }) => !status),
        };
    }
    subject(name) {
        const titles = name === '' ? [] : name.split('/');
        return {
            titles,
            name: name || this.name,
            group: this.name,
            ...(this.declarations.get(titles[0] ?? '') ?? { file: this.folder?.path }),
            target: { runner: 'go', folder: this.startedIn, group: this.name, titles },
        };
    }
}
function reasonOf(message) {
    if (message.includes('panic: test timed out'))
        return 'timeout';
    return /^panic: /m.test(message) || message === '' ? 'error' : 'assertion';
}
/** Go's events name no file. */
function declarationsIn(folder) {
    const declarations = new Map();
    for (const file of folder.find(['*_test.go'], 1)) {
        for (const [index, line] of folder.text(file).split('\n').entries()) {
            const [, name] = /^func ([^\s(]+)\(/.exec(line) ?? [];
            if (name)
                declarations.set(name, { file: (0,external_node_path_.join)(folder.path, file), line: index + 1 });
        }
    }
    return declarations;
}

;// CONCATENATED MODULE: ./lib/runners/adapters/go.js




/** A shim, because GOFLAGS would also change what `go vet` and `go list` print. */
const go_PROBE = String.raw `
const kit = require('./kit.cjs');
const [go, , ...given] = process.argv.slice(2);
const targets = kit.enter('go');
const args = kit.without(given, ['-failfast', '--failfast']);
const flags = ['-json', '-count=1'];
if (targets?.every(({ titles }) => titles.length > 0)) {
  const patterns = targets.map(({ titles }) => titles.map((part) => '^' + kit.escape(part) + '$').join('/'));
  const pattern = [...new Set(patterns)].join('|');
  // Linux takes no argument longer than 128 KiB.
  if (Buffer.byteLength(pattern) < 100000) flags.push('-run=' + pattern);
}
const first = args.splice(0, args[0] === '-C' ? 2 : 0);
kit.record([go, 'test', ...first, ...flags, ...args], (line) => {
  if (args.includes('-json')) return line + '\n';
  try {
    return JSON.parse(line).Output ?? '';
  } catch {
    return line + '\n';
  }
});`;
const go = {
    name: 'go',
    invocation: /^(go test|gotestsum)( |$)/,
    files: {
        test: ['*_test.go'],
        snapshot: ['*.golden'],
        fixture: ['testdata/**'],
        lock: ['go.sum', 'go.work.sum'],
    },
    detect(folder) {
        if (folder.has('go.mod'))
            return 'go test ./...';
        return folder.has('go.work') ? "go test $(go list -m -f '{{.Dir}}/...')" : undefined;
    },
    instrument: (trial) => ({
        files: { 'go.cjs': go_PROBE },
        shims: {
            go: `[ "$1" = test ] && case " $* " in *" -c "*) ;; *) ${(0,install/* handOverTo */.V9)('go.cjs', trial)} ;; esac`,
        },
    }),
    read: (trial) => readPrinted('go', trial, readPackages),
    rerun: ({ group = './...', titles }) => {
        const pattern = titles.map((part) => `^${(0,runners_target/* escapeRegExp */.Nt)(part)}$`).join('/');
        return {
            program: 'go test',
            selection: ['-count=1', ...(pattern ? ['-run', pattern] : []), group],
        };
    },
    takesNoTrailingSelection: true,
};

// EXTERNAL MODULE: ./lib/runners/report-paths.js
var report_paths = __webpack_require__(7728);
;// CONCATENATED MODULE: ./lib/runners/adapters/jvm.js




/** The conventions that Maven and Gradle share. */
const JVM_FILES = {
    test: ['src/{test,it,*Test}/**/*.{java,kt,groovy,scala}'],
    snapshot: ['*.approved.*'],
    fixture: ['src/{test,it,*Test}/resources/**', 'src/testFixtures/**'],
    runner_config: ['junit-platform.properties', 'testng.xml'],
};
const OUTPUT_PATH = /(target\/\w+-reports|build\/test-results)\/.*/;
/** Deletes the reports of earlier builds. Says whether this tool is in play at all. */
async function clearReports(tool, trial) {
    await Promise.all(reportsOf(tool, trial).map((path) => (0,promises_.rm)(path)));
    return isInPlay(tool, trial);
}
async function readReports(tool, trial) {
    const paths = reportsOf(tool, trial);
    if (paths.length === 0)
        return [];
    const sourceOf = sourceFinder(trial.cwd);
    const folder = (0,external_node_path_.relative)(trial.root, trial.cwd) || '.';
    return (0,report_paths/* readReportFiles */.Ak)(paths, ({ name, group }, report) => {
        const source = sourceOf(group, report);
        // What fails while a class is set up is listed under the class's name, or under a stand-in.
        const isClass = [group, 'initializationError', 'classMethod'].includes(name);
        const titles = isClass ? [] : methodOf(name, source?.text ?? '');
        // `-Dtest` would run an integration test among the unit tests.
        const isSelectable = source !== undefined && !report.includes('/failsafe-reports/');
        return {
            ...(isClass ? { titles: [] } : { name: `${group.replace(/.*\./, '')} > ${name}` }),
            file: source?.file,
            target: isSelectable ? { runner: tool.name, folder, group, titles } : undefined,
        };
    });
}
/** Parameters and display names cannot be selected, so their method or their class runs whole. */
function methodOf(testName, source) {
    const [method] = /^[\p{L}_][\p{L}\d_]*(?=$|[([{])/u.exec(testName) ?? [];
    return method && source.includes(`${method}(`) ? [method] : [];
}
function isInPlay({ buildFiles, invocation }, { cwd, steps }) {
    return new runners_folder/* Folder */.v(cwd).has(...buildFiles) || steps.some((step) => invocation.test(step));
}
function reportsOf(tool, trial) {
    if (!isInPlay(tool, trial))
        return [];
    const found = new runners_folder/* Folder */.v(trial.cwd).find(tool.reports);
    // Under `src/` they are some test's data.
    return found
        .filter((path) => !/(^|\/)src\/test\//.test(path))
        .map((path) => (0,external_node_path_.join)(trial.cwd, path));
}
/** Finds a class's source in the module that a report is from. */
function sourceFinder(cwd) {
    const folder = new runners_folder/* Folder */.v(cwd);
    const paths = folder.find(['**/*.{java,kt,groovy,scala}']);
    const found = new Map();
    const find = (className, module) => {
        const qualified = `/${className.replace(/\$.*/, '').replaceAll('.', '/')}.`;
        const inModule = paths.filter((path) => path.startsWith(module));
        // Kotlin need not keep a class in its package's folder.
        const path = [qualified, `/${(0,external_node_path_.basename)(qualified)}`]
            .map((ending) => inModule.find((one) => one.includes(ending)))
            .find(Boolean);
        return path === undefined ? undefined : { file: (0,external_node_path_.join)(cwd, path), text: folder.text(path) };
    };
    return (className, report) => {
        const module = (0,external_node_path_.relative)(cwd, report).replace(OUTPUT_PATH, '');
        const key = module + className;
        if (!found.has(key))
            found.set(key, find(className, module));
        return found.get(key);
    };
}

;// CONCATENATED MODULE: ./lib/runners/adapters/gradle.js


const GRADLE = {
    name: 'gradle',
    buildFiles: ['build.gradle', 'settings.gradle', 'build.gradle.kts', 'settings.gradle.kts'],
    invocation: /^(\S*\/)?gradlew?( .*)? (\S*:)?(\w*[tT]est|check|build)( |$)/,
    reports: ['**/build/test-results/**/TEST-*.xml'],
};
/** Not `--tests`, which fails every project that has none of the selected tests. */
const INIT_SCRIPT = `
def patterns = new File(initscript.sourceFile.parentFile, 'gradle-tests.txt').readLines('UTF-8')
allprojects {
  tasks.withType(Test).configureEach {
    outputs.cacheIf { false }
    patterns.each { filter.includeTestsMatching(it) }
    if (patterns) filter.failOnNoMatchingTests = false
  }
  tasks.matching { patterns && it.name.endsWith('CoverageVerification') }.configureEach { enabled = false }
}`;
const gradle = {
    name: GRADLE.name,
    invocation: GRADLE.invocation,
    files: {
        ...JVM_FILES,
        runner_config: [...JVM_FILES.runner_config, 'gradle/wrapper/**', 'gradlew'],
        lock: ['gradle.lockfile'],
    },
    detect: (folder) => folder.has(...GRADLE.buildFiles)
        ? `${folder.has('gradlew') ? './gradlew' : 'gradle'} test`
        : undefined,
    async instrument(trial) {
        if (!(await clearReports(GRADLE, trial)))
            return {};
        const targets = trial.targets?.filter(({ runner }) => runner === GRADLE.name) ?? [];
        // A daemon would be stopped with the run anyway.
        const properties = '-Dorg.gradle.daemon=false -Dorg.gradle.caching=false';
        return {
            files: { 'init.gradle': INIT_SCRIPT, 'gradle-tests.txt': targets.map(patternOf).join('\n') },
            env: { GRADLE_OPTS: `${trial.env.GRADLE_OPTS ?? ''} ${properties}` },
            arguments: ['--continue', '--init-script', (0,external_node_path_.join)(trial.folder, 'init.gradle')],
        };
    },
    read: (trial) => readReports(GRADLE, trial),
    rerun: (target) => ({ program: 'gradle test', selection: ['--tests', patternOf(target)] }),
};
/** The wildcard takes in a method's parameters. */
function patternOf({ group = '', titles: [method] }) {
    return method ? `${group}.${method}*` : group;
}

;// CONCATENATED MODULE: ./lib/runners/adapters/javascript.js
const SCRIPT = '{js,jsx,cjs,mjs,ts,tsx,cts,mts}';
/** The conventions that the JavaScript runners share. */
const JAVASCRIPT_FILES = {
    test: [
        `*.{test,spec,cy,e2e,e2e-spec,test-d}.${SCRIPT}`,
        `{__tests__,test,tests,spec}/**/*.${SCRIPT}`,
    ],
    snapshot: ['*.snap', '{__snapshots__,__file_snapshots__,__image_snapshots__}/**'],
    fixture: ['{__mocks__,__fixtures__}/**', `{setupTests,setup-tests,test-setup}.${SCRIPT}`],
    lock: [
        '{package-lock,npm-shrinkwrap}.json',
        '{yarn,bun,deno}.lock',
        'pnpm-lock.yaml',
        'bun.lockb',
    ],
};

;// CONCATENATED MODULE: ./lib/runners/adapters/jest.js



const PRELOAD = String.raw `
if (kit.startedAs(/\/(\.bin\/jest|jest(-cli)?\/bin\/jest(\.js)?|(react-scripts|craco(\/dist)?)\/scripts\/test\.js)$/)) {
  const targets = kit.enter('jest');
  const pattern = targets && kit.namePattern(targets);
  let args = kit.without(process.argv, ['--watch', '--watchAll', '-u', '--updateSnapshot'], ['--bail', '-b']);
  if (targets) {
    args = kit.without(args, ['--coverage', '--collectCoverage', '--passWithNoTests'], ['--filter']);
    args.push('--coverage=false', '--passWithNoTests', '--filter=' + kit.own('jest-filter.cjs'));
  }
  if (pattern) args = [...kit.without(args, [], ['-t', '--testNamePattern']), '--testNamePattern=' + pattern];
  if (kit.plan().updateSnapshots) args.push('--updateSnapshot');
  args.push('--bail=0', '--testLocationInResults', '--reporters=default');
  process.argv = [...args, '--reporters=' + kit.own('jest-reporter.cjs')];
}`;
/** Jest 30 wants paths from a filter, and earlier versions want objects. */
const FILTER = String.raw `
const files = require('./kit.cjs').targets('jest').map(({ file }) => file);
module.exports = async () => ({ filtered: [...files, ...files.map((test) => ({ test }))] });`;
const REPORTER = String.raw `
const kit = require('./kit.cjs');
const STATUS = { passed: 'pass', failed: 'fail' };
const fileOf = ({ path, context }) => ({ file: path, group: context?.config.displayName?.name, titles: [] });
const testOf = (file, test) => ({ ...fileOf(file), titles: [...test.ancestorTitles, test.title] });

module.exports = class {
  onTestStart(file) { kit.log('start', fileOf(file)); }
  onTestCaseStart(file, test) { kit.log('start', testOf(file, test)); }
  onTestCaseResult(file, test) { kit.log('stop', testOf(file, test)); }
  onTestResult(file, { testResults, testExecError, failureMessage }) {
    kit.log('stop', fileOf(file));
    for (const test of testResults) {
      const status = test.failing && test.status === 'passed' ? 'skipped' : (STATUS[test.status] ?? 'skipped');
      const message = test.failureMessages.join('\n\n');
      kit.log('result', { ...testOf(file, test), status, message, line: test.location?.line });
    }
    if (!testExecError) return;
    const message = (failureMessage ?? kit.describe(testExecError)).replace(/^[^]*Test suite failed to run/, '');
    kit.log('result', { ...fileOf(file), status: 'fail', message });
  }
  onRunComplete() { kit.log('end'); }
};`;
const jest = {
    name: 'jest',
    invocation: /^(jest|node .*\/jest(\.js)?|(react-scripts|craco) test)( |$)/,
    files: {
        ...JAVASCRIPT_FILES,
        fixture: [...JAVASCRIPT_FILES.fixture, `jest[.-]setup*.${SCRIPT}`],
        runner_config: ['jest.config.*', 'jest[.-]*.config.*', 'jest-e2e.json', 'jest[.-]preset.*'],
    },
    detect: (folder) => (folder.dependsOn('jest') ? 'npx --no-install jest' : undefined),
    instrument: () => ({
        preload: PRELOAD,
        files: { 'jest-filter.cjs': FILTER, 'jest-reporter.cjs': REPORTER },
    }),
    read: (trial) => readLogs('jest', trial),
    rerun: (target) => ({
        program: 'npx jest',
        selection: ['--runTestsByPath', ...(0,runners_target/* fileArgument */.oJ)(target), ...(0,runners_target/* nameFilter */.I1)('-t', target)],
    }),
};

;// CONCATENATED MODULE: ./lib/runners/adapters/maven.js

const MAVEN = {
    name: 'maven',
    buildFiles: ['pom.xml'],
    invocation: /^(\S*\/)?mvn[wd]?( .*)? (test|verify|package|install)( |$)/,
    reports: ['**/target/{surefire,failsafe}-reports/TEST-*.xml'],
};
/** In a build of several modules, most have none of the selected tests. */
const ALLOW_NO_MATCH = ['-Dsurefire.failIfNoSpecifiedTests=false', '-DfailIfNoTests=false'];
const maven = {
    name: MAVEN.name,
    invocation: MAVEN.invocation,
    files: { ...JVM_FILES, runner_config: [...JVM_FILES.runner_config, '.mvn/**', 'mvnw'] },
    detect: (folder) => folder.has('pom.xml') ? `${folder.has('mvnw') ? './mvnw' : 'mvn'} -B test` : undefined,
    async instrument(trial) {
        if (!(await clearReports(MAVEN, trial)))
            return {};
        const targets = trial.targets?.filter(({ runner }) => runner === MAVEN.name) ?? [];
        const selection = targets.length > 0 ? [...maven_select(targets), '-Djacoco.skip=true'] : [];
        const properties = ['-Dsurefire.skipAfterFailureCount=0', '-Dmaven.build.cache.enabled=false'];
        return {
            env: { MAVEN_OPTS: [trial.env.MAVEN_OPTS ?? '', ...properties, ...selection].join(' ') },
            arguments: ['--fail-at-end'],
        };
    },
    read: (trial) => readReports(MAVEN, trial),
    rerun: (target) => ({ program: 'mvn test', selection: maven_select([target]) }),
};
function maven_select(targets) {
    const patterns = targets.map(({ group = '', titles: [method] }) => method ? `${group}#${method}+${method}[*]` : group);
    return [`-Dtest=${[...new Set(patterns)].join(',')}`, ...ALLOW_NO_MATCH];
}

;// CONCATENATED MODULE: ./lib/runners/adapters/mocha.js



const mocha_PRELOAD = String.raw `
if (kit.startedAs(/\/(\.bin|mocha\/bin)\/_?mocha(\.[cm]?js)?$/)) {
  const targets = kit.enter('mocha');
  const switches = ['--bail', '-b', '--watch', '-w', ...(targets ? ['--parallel', '-p'] : [])];
  const args = kit.without(process.argv, switches, ['--reporter', '-R']);
  if (targets) args.push('--no-parallel');
  // As one word: a config file that reads the arguments itself would take a second for a test file.
  process.argv = [...args, '--no-bail', '--reporter=' + kit.own('mocha-reporter.cjs')];
}`;
/** It also selects: a reporter is made when all files have loaded and no test has run. */
const mocha_REPORTER = String.raw `
const kit = require('./kit.cjs');
const fileOf = (test) => test && (test.file ?? fileOf(test.parent));
const subjectOf = (test) => ({ file: fileOf(test), titles: test.titlePath() });

function keepOnly(targets, suite) {
  const isTarget = (test) => ({ file, titles }) =>
    (!file || file === fileOf(test)) && (titles.length === 0 || titles.join('\0') === test.titlePath().join('\0'));
  suite.tests = suite.tests.filter((test) => targets.some(isTarget(test)));
  for (const inner of suite.suites) keepOnly(targets, inner);
}

function describe(error) {
  if (error?.expected === undefined || error.showDiff === false) return kit.describe(error);
  const show = (value) => require('node:util').inspect(value, { depth: 8 });
  return [kit.describe(error), 'expected: ' + show(error.expected), 'actual: ' + show(error.actual)].join('\n');
}

module.exports = function (runner) {
  const targets = kit.targets('mocha');
  if (targets) keepOnly(targets, runner.suite);
  const report = (status) => (test, error) => {
    const message = error && (test.type === 'hook' ? test.title + '\n' : '') + describe(error);
    console.log(status + ': ' + test.titlePath().join(' > ') + (message ? '\n' + message : ''));
    // A hook that fails hides the tests after it, as a crashed file does.
    const titles = test.type === 'test' ? test.titlePath() : [];
    const file = fileOf(test);
    kit.log('result', { file, titles, status, message, ...(file ? {} : { name: test.title, selectBy: 'nothing' }) });
  };
  runner.on('test', (test) => kit.log('start', subjectOf(test)));
  runner.on('test end', (test) => kit.log('stop', subjectOf(test)));
  runner.on('pass', report('pass')).on('fail', report('fail')).on('pending', report('skipped'));
  runner.on('end', () => kit.log('end'));
};`;
const mocha = {
    name: 'mocha',
    invocation: /^(_|ts-)?mocha( |$)/,
    files: { ...JAVASCRIPT_FILES, runner_config: ['.mocharc', '.mocharc.*', 'mocha.opts'] },
    detect: (folder) => (folder.dependsOn('mocha') ? 'npx --no-install mocha' : undefined),
    instrument: () => ({ preload: mocha_PRELOAD, files: { 'mocha-reporter.cjs': mocha_REPORTER } }),
    read: (trial) => readLogs('mocha', trial),
    rerun: (target) => ({
        program: 'npx mocha',
        selection: [...(0,runners_target/* fileArgument */.oJ)(target), ...(0,runners_target/* nameFilter */.I1)('--grep', target)],
    }),
};

;// CONCATENATED MODULE: ./lib/runners/adapters/node-test.js



const node_test_PRELOAD = String.raw `
if (!kit.logFile() && process.execArgv.includes('--test')) require('./node-test.cjs').restart();
else if (process.env.PROCTOR_NODE_TEST === __dirname && process.env.NODE_TEST_CONTEXT) {
  require('./node-test.cjs').watchFile();
}`;
/** Node.js has read its flags before a preload runs, so the runner is started anew with ours. */
const node_test_PROBE = String.raw `
const fs = require('node:fs');
const path = require('node:path');
const kit = require('./kit.cjs');

const filesOf = (targets) => (targets?.every(({ file }) => file) ? targets.map(({ file }) => file) : undefined);

function reporterFlags() {
  const given = [...process.execArgv, ...(process.env.NODE_OPTIONS ?? '').split(' ')];
  const has = (flag) => given.some((arg) => arg.split('=')[0] === flag);
  return [
    ...(has('--test-reporter') ? [] : ['--test-reporter=spec']),
    ...(has('--test-reporter-destination') ? [] : ['--test-reporter-destination=stdout']),
    '--test-reporter=' + kit.own('node-test-reporter.cjs'),
    '--test-reporter-destination=stdout',
  ];
}

function selectionFlags(targets) {
  // Node.js writes a snapshot file whole, so a filter would drop the other tests' snapshots.
  if (kit.plan().updateSnapshots && parseInt(process.versions.node) >= 22) {
    return ['--test-update-snapshots'];
  }
  if (!targets || targets.some(({ titles }) => titles.length === 0)) return [];
  const names = new Set(targets.map(({ titles }) => kit.escape(titles.at(-1))));
  return [...names].map((name) => '--test-name-pattern=^' + name + '$');
}

exports.restart = () => {
  const targets = kit.enter('node:test');
  const files = filesOf(targets);
  const thresholds = ['lines', 'branches', 'functions'].map((kind) => '--test-coverage-' + kind);
  const flags = kit.without(process.execArgv, ['--watch', '--test-update-snapshots'], targets ? thresholds : []);
  const given = process.argv.slice(1);
  const isOtherFile = (arg) => files && fs.existsSync(arg) && fs.statSync(arg).isFile() && !files.includes(fs.realpathSync(arg));
  const paths = given.filter((arg) => !isOtherFile(arg));
  if (given.length > 0 && paths.length === 0) {
    kit.log('end');
    process.exit(0);
  }
  const args = [...reporterFlags(), ...selectionFlags(targets), ...flags, ...paths];
  const env = { ...process.env, PROCTOR_NODE_TEST: __dirname };
  process.exit(require('node:child_process').spawnSync(process.execPath, args, { env, stdio: 'inherit' }).status ?? 1);
};

exports.watchFile = () => {
  delete process.env.PROCTOR_NODE_TEST;
  const file = fs.realpathSync(path.resolve(process.argv[1]));
  if (filesOf(kit.targets('node:test'))?.includes(file) === false) process.exit(0);
  if (process.execArgv.includes('--test-force-exit')) return;
  let ranOut = false;
  process.on('beforeExit', () => (ranOut = true));
  process.on('exit', (code) => {
    if (ranOut || code !== 0 || !process.moduleLoadList.includes('NativeModule test')) return;
    const message = 'The file called process.exit(0), so its results are incomplete.';
    kit.log('result', { file, titles: [], status: 'fail', reason: 'missing', message });
  });
};`;
const node_test_REPORTER = String.raw `
const path = require('node:path');
const kit = require('./kit.cjs');

const entries = new Set();
const printed = new Map();
const queued = [];
const open = [];

const isFile = ({ name, file, nesting }) => nesting === 0 && path.resolve(name) === file;
const subjectOf = (data, stack) => ({
  file: data.file,
  titles: isFile(data) ? [] : [...stack.slice(0, data.nesting).map(({ name }) => name), data.name],
  // A test that a helper declares has the helper's file, which cannot be run.
  selectBy: entries.has(data.file) ? undefined : 'titles',
});

function finish(data, failed) {
  const subject = subjectOf(data, open);
  const { error, type } = data.details;
  const isTest = type !== 'suite' && !isFile(data);
  const { hasSubtests, results = [] } = open[data.nesting] ?? {};
  // Subtests are steps of their test: a name filter would leave some of them out.
  if (isTest && hasSubtests) for (const result of results) result.selectBy = result.selectBy === 'titles' ? 'nothing' : 'file';
  const cause = failed ? kit.describe(error.cause ?? error) : '';
  const status = data.skip !== undefined || data.todo !== undefined ? 'skipped' : failed ? 'fail' : 'pass';
  if (error?.failureType !== 'subtestsFailed') {
    const own = { ...subject, status, message: cause, line: data.line };
    if (isTest && hasSubtests) own.selectBy = own.selectBy ? 'nothing' : 'file';
    if (isTest) results.push(data.expectFailure && !failed ? { ...own, status: 'skipped' } : own);
    else if (status === 'fail') results.push({ ...subject, titles: [], status, message: (printed.get(data.file) ?? '') + cause });
  }
  kit.log('stop', subject);
  const parent = open[data.nesting - 1];
  for (const result of results) parent ? parent.results.push(result) : kit.log('result', result);
  open.length = data.nesting;
}

module.exports = async function* (events) {
  for await (const { type, data } of events) {
    if (type === 'test:enqueue' && isFile(data)) entries.add(data.file);
    if (type === 'test:stderr' || (type === 'test:diagnostic' && data.message.startsWith('Error: '))) {
      const file = path.resolve(data.file ?? '');
      printed.set(file, ((printed.get(file) ?? '') + data.message.trimEnd() + '\n').slice(-16000));
    }
    if (type === 'test:dequeue') {
      queued[data.nesting] = data;
      kit.log('start', subjectOf(data, queued));
    }
    if (type === 'test:complete') kit.log('stop', subjectOf(data, queued));
    if (type === 'test:start') {
      if (open[data.nesting - 1]) open[data.nesting - 1].hasSubtests = true;
      open[data.nesting] = { name: data.name, results: [] };
    }
    if (type === 'test:pass' || type === 'test:fail') finish(data, type === 'test:fail');
  }
  kit.log('end');
};`;
const TEST_FILES = [
    '**/*[._-]test.{js,cjs,mjs}',
    '**/test{,-*}.{js,cjs,mjs}',
    'test/*.{js,cjs,mjs}',
];
const nodeTest = {
    name: 'node:test',
    invocation: /^(node|tsx)( .*)? --test( |$)/,
    files: {
        ...JAVASCRIPT_FILES,
        test: [...JAVASCRIPT_FILES.test, `*[_-]test.{js,cjs,mjs}`, `test.{js,cjs,mjs}`],
        snapshot: [`*.${SCRIPT}.snapshot`],
        runner_config: ['node.config.json'],
    },
    detect: (folder) => folder.find(TEST_FILES, 4).some((file) => /['"]node:test['"]/.test(folder.text(file)))
        ? 'node --test'
        : undefined,
    instrument: () => ({
        preload: node_test_PRELOAD,
        files: { 'node-test.cjs': node_test_PROBE, 'node-test-reporter.cjs': node_test_REPORTER },
    }),
    read: (trial) => readLogs('node:test', trial),
    rerun: (target) => ({
        program: 'node --test',
        selection: [
            ...target.titles.slice(-1).map((title) => `--test-name-pattern=^${(0,runners_target/* escapeRegExp */.Nt)(title)}$`),
            ...(0,runners_target/* fileArgument */.oJ)(target),
        ],
    }),
    takesNoTrailingSelection: true,
};

// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./lib/workspace/provision/file-tools.js
var file_tools = __webpack_require__(3085);
;// CONCATENATED MODULE: ./lib/runners/probes/pytest-plugin.js
/** Reports and selects inside pytest, with the events of `kit.ts`. `$LOG` is the log's variable. */
const PYTEST_PLUGIN = String.raw `
import json, os, re, time, uuid
import pytest

FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
with open(os.path.join(FOLDER, "plan.json"), encoding="utf-8") as plan_file:
    PLAN = json.load(plan_file)


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    is_worker = hasattr(config, "workerinput")
    if "$LOG" in os.environ and not is_worker:
        return
    folder = os.path.relpath(os.getcwd(), PLAN["root"])
    folder = "." if folder.startswith("..") else folder
    config.option.maxfail = 0
    if getattr(config.option, "tbstyle", None) == "auto":
        config.option.tbstyle = "short"
    config.option.continue_on_collection_errors = True
    if hasattr(config.option, "update_snapshots"):
        config.option.update_snapshots = PLAN["updateSnapshots"]
    config.pluginmanager.register(Witness())
    if "targets" in PLAN:
        config.pluginmanager.register(Selector(config, folder))
    if not is_worker:
        config.pluginmanager.register(Reporter(config, folder))


def split(config, node_id):
    path, _, name = node_id.partition("::")
    root = getattr(config, "rootpath", None) or config.rootdir
    return os.path.realpath(os.path.join(str(root), path)), name


class Witness:
    """Notes that a test raised, whatever another hook makes of its report."""

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, call):
        report = (yield).get_result()
        report.proctor_raised = call.excinfo is not None


class Selector:
    def __init__(self, config, folder):
        self.wanted = {
            (os.path.normpath(os.path.join(PLAN["root"], target["file"])), "".join(target["titles"]))
            for target in PLAN["targets"]
            if target["runner"] == "pytest" and target["folder"] == folder
        }
        coverage = config.pluginmanager.get_plugin("_cov")
        if coverage:
            coverage.options.cov_fail_under = 0

    def covers(self, path, name=""):
        """Whether the test is wanted, or its file, or a folder that failed to load."""
        parent = os.path.dirname(path)
        return bool({(path, name), (path, "")} & self.wanted) or (parent != path and self.covers(parent))

    def ignores(self, path):
        path = os.path.realpath(str(path))
        is_other = os.path.isfile(path) and not self.covers(path) and all(path != file for file, _ in self.wanted)
        return True if is_other and not path.endswith("__init__.py") else None

    if int(pytest.__version__.split(".")[0]) >= 7:
        def pytest_ignore_collect(self, collection_path):
            return self.ignores(collection_path)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, config, items):
        kept, others = [], []
        for item in items:
            (kept if self.covers(*split(config, item.nodeid)) else others).append(item)
        config.hook.pytest_deselected(items=others)
        items[:] = kept

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session):
        if session.exitstatus == 5:
            session.exitstatus = 0


class Reporter:
    def __init__(self, config, folder):
        self.config, self.reports, self.interrupted = config, {}, False
        name = "pytest.%d.%s.log" % (time.time() * 1000, uuid.uuid4())
        os.environ["$LOG"] = os.path.join(FOLDER, name)
        # Opened now, and the clock kept, because tests replace both.
        self.file, self.now = open(os.environ["$LOG"], "a", buffering=1), time.time
        self.log("open", folder=folder)
        # A pytest that a test starts may not find this module.
        others = [name for name in os.environ.pop("PYTEST_PLUGINS", "").split(",") if name and name != __name__]
        if others:
            os.environ["PYTEST_PLUGINS"] = ",".join(others)

    def log(self, event, **fields):
        self.file.write(json.dumps(dict(fields, event=event, at=self.now() * 1000)) + "\n")

    def subject(self, node_id):
        path, name = split(self.config, node_id)
        return {"file": path, "titles": [name] if name else []}

    def pytest_collectreport(self, report):
        if report.failed:
            path, _ = split(self.config, report.nodeid)
            self.log("result", file=path, titles=[], status="fail", message=report.longreprtext)

    def pytest_runtest_logstart(self, nodeid):
        self.log("start", **self.subject(nodeid))

    def pytest_runtest_logreport(self, report):
        self.reports.setdefault(report.nodeid, []).append(report)
        # A crashed xdist worker sends one report, of no phase.
        if report.when not in ("setup", "call"):
            self.finish(report, self.reports.pop(report.nodeid))

    def finish(self, last, reports):
        failed = [report for report in reports if report.failed]
        passed = any(
            report.when == "call" and report.passed and not hasattr(report, "context")
            and not hasattr(report, "wasxfail") and not getattr(report, "proctor_raised", False)
            for report in reports
        )
        if not failed and any(report.outcome == "rerun" for report in reports) and not passed:
            return
        status = "fail" if failed else "pass" if passed else "skipped"
        texts = [describe(report) for report in failed]
        texts += ["%s\n%s" % (title, ends_of(text)) for title, text in last.sections if failed]
        line = last.location[1]
        self.log("result", status=status, message="\n\n".join(texts), line=line if line is None else line + 1, **self.subject(last.nodeid))

    def pytest_keyboard_interrupt(self):
        self.interrupted = True

    def pytest_internalerror(self):
        self.interrupted = True

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session):
        if not self.interrupted:
            self.log("end")
        self.log("exit", code=int(session.exitstatus))

    def pytest_unconfigure(self):
        self.file.close()
        os.environ.pop("$LOG", None)


def ends_of(text, size=50000):
    return text if len(text) <= 2 * size else text[:size] + "\n" + text[-size:]


def describe(report):
    """The error first, then the traceback, without the error's repeat at its end."""
    crash = getattr(report.longrepr, "reprcrash", None)
    if not crash:
        return report.longreprtext
    lines = report.longreprtext.rstrip().split("\n")
    while lines and re.match(r"E( |$)", lines[-1]) and lines[-1][1:].strip() in crash.message:
        lines.pop()
    return crash.message + "\n\n" + "\n".join(lines)
`;

// EXTERNAL MODULE: ./lib/runners/shell-words.js
var shell_words = __webpack_require__(5769);
;// CONCATENATED MODULE: ./lib/runners/adapters/pytest.js











const LAUNCHERS = ['pytest', 'python', 'python3', 'coverage', 'uv', 'poetry', 'pdm', 'pipenv'];
const PASSED_BY_TOX = [
    'PYTHONPATH',
    'PYTHONPYCACHEPREFIX',
    'PYTEST_PLUGINS',
    'PYTEST_ADDOPTS',
    'CI',
];
const SETTINGS = [
    'pyproject.toml',
    'pytest.ini',
    'pytest.toml',
    'setup.cfg',
    'tox.ini',
    'Makefile',
    'justfile',
    'package.json',
];
const PLAIN_COMMAND = 'python3 -m pytest';
const MANAGED_COMMAND = /^(uv|poetry|pdm|pipenv) run (?:--frozen )?pytest$/;
const SPARE_REPORT = 'pytest.xml';
const SPARE_FLAGS = ['-o', 'junit_family=xunit1', '--continue-on-collection-errors', '--maxfail=0'];
const pytest = {
    name: 'pytest',
    invocation: /^(py\.?test|(python[\d.]*|coverage run)( .*)? -m pytest)( |$)/,
    files: {
        test: ['test_*.py', '*_test.py', 'tests.py'],
        snapshot: ['*.ambr'],
        fixture: ['conftest.py'],
        runner_config: ['{,.}pytest.{ini,toml}'],
        lock: ['{uv,poetry,pdm,Pipfile,pixi}.lock', 'pylock.toml'],
    },
    detect: (folder) => (hasTests(folder) ? commandFor(folder) : undefined),
    async instrument(trial) {
        const plugins = (0,external_node_path_.join)(trial.folder, 'python');
        const restore = (0,install/* restoring */.IU)('PYTHONPATH', plugins, external_node_path_.delimiter);
        return {
            // As an entry point, not with `-p`: where PYTHONPATH is lost, pytest then still starts.
            files: {
                'python/proctor_probe.py': PYTEST_PLUGIN.replaceAll('$LOG', (0,install/* logVariable */.lG)(trial)),
                'python/proctor_probe-1.dist-info/METADATA': 'Metadata-Version: 2.1\nName: proctor-probe\nVersion: 1\n',
                'python/proctor_probe-1.dist-info/entry_points.txt': '[pytest11]\nproctor_probe = proctor_probe\n',
            },
            env: {
                PYTHONPATH: [plugins, trial.env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter),
                PYTHONPYCACHEPREFIX: await bytecodeCache(trial),
                TOX_OVERRIDE: toxOverrides(trial),
                ...detours(trial),
            },
            amend: (command) => withoutAbsentManager(command, trial).replace(/(?<=^|[\s;&|(])PYTHONPATH=/g, (name) => name + (0,shell_words/* shellWords */.C)([plugins]) + external_node_path_.delimiter),
            shims: Object.fromEntries(LAUNCHERS.map((program) => [program, restore])),
        };
    },
    read,
    rerun: (target) => ({
        program: 'python -m pytest',
        selection: [[...(0,runners_target/* fileArgument */.oJ)(target), ...target.titles].join('::')],
    }),
};
function hasTests(folder) {
    if (folder.has('pytest.ini', 'pytest.toml', 'conftest.py'))
        return true;
    if (/^\[tool[.:]pytest/m.test(folder.text('pyproject.toml') + folder.text('setup.cfg')))
        return true;
    const isProject = folder.has('pyproject.toml', 'setup.py', 'setup.cfg', 'requirements.txt', 'tox.ini');
    const places = isProject ? '**/' : '{,test/,tests/}';
    return folder.find([`${places}{test_*,*_test}.py`], 5).length > 0;
}
function commandFor(folder) {
    if (folder.nearest('uv.lock'))
        return 'uv run --frozen pytest';
    // These two keep the user's environment elsewhere, so a `.venv` may be the worktree's alone.
    if (folder.has('poetry.lock'))
        return 'poetry run pytest';
    if (folder.has('Pipfile.lock'))
        return 'pipenv run pytest';
    const environment = ['.venv', 'venv'].find((name) => folder.has(`${name}/bin/python`));
    if (environment)
        return `${environment}/bin/python -m pytest`;
    if (folder.has('pdm.lock'))
        return 'pdm run pytest';
    return folder.has('.tox') ? 'tox -e py' : PLAIN_COMMAND;
}
/** Where the lock file's tool is missing, the workspace has installed the project with pip. */
function withoutAbsentManager(command, { env }) {
    const [, manager] = MANAGED_COMMAND.exec(command) ?? [];
    return manager && !(0,file_tools/* isOnPath */.jY)(manager, env) ? PLAIN_COMMAND : command;
}
/**
 * Python trusts bytecode whose source has the same size and second, so a quick edit can go unseen.
 * The project's own bytecode is therefore dropped before each run, and its libraries' is kept.
 */
async function bytecodeCache({ cache, root }) {
    const prefix = (0,external_node_path_.join)(cache, 'bytecode');
    const options = { cwd: (0,external_node_path_.join)(prefix, root), ignore: ['**/site-packages/**'], dot: true };
    const stale = await (0,dist/* glob */.TI)('**/*.pyc', { ...options, absolute: true });
    await Promise.all(stale.map((path) => (0,promises_.rm)(path, { force: true })));
    return prefix;
}
/** For a project that bans entry points, or that may overwrite PYTHONPATH where no shim sees it. */
function detours({ command, cwd, env, folder }) {
    const settings = SETTINGS.map((name) => new runners_folder/* Folder */.v(cwd).text(name)).join('\n');
    const said = [command, env.PYTEST_ADDOPTS, settings].join('\n');
    const isBanned = Boolean(env.PYTEST_DISABLE_PLUGIN_AUTOLOAD) || /disable.plugin.autoload/i.test(said);
    const junit = (0,shell_words/* shellWords */.C)([`--junitxml=${(0,external_node_path_.join)(folder, SPARE_REPORT)}`, ...SPARE_FLAGS]);
    return {
        ...(isBanned && {
            PYTEST_PLUGINS: [env.PYTEST_PLUGINS, 'proctor_probe'].filter(Boolean).join(','),
        }),
        ...(settings.includes('PYTHONPATH') && {
            PYTEST_ADDOPTS: `${env.PYTEST_ADDOPTS ?? ''} ${junit}`,
        }),
    };
}
/** The plugin's account, or else pytest's own report, whose tests cannot be selected. */
async function read(trial) {
    const logs = await readLogs('pytest', trial);
    if (logs.length > 0 || !new runners_folder/* Folder */.v(trial.folder).has(SPARE_REPORT))
        return logs;
    return (0,report_paths/* readReportFiles */.Ak)([(0,external_node_path_.join)(trial.folder, SPARE_REPORT)], ({ file, line = 0 }) => ({
        file: file && (0,external_node_path_.join)(trial.cwd, file),
        line: line + 1,
    }));
}
/** tox hands its commands only the variables that it is told to. Each file format has its table. */
function toxOverrides({ env }) {
    const overrides = ['testenv', 'env_run_base', 'tool.tox.env_run_base'].flatMap((table) => PASSED_BY_TOX.map((variable) => `${table}.pass_env+=${variable}`));
    return [env.TOX_OVERRIDE, ...overrides].filter(Boolean).join(';');
}

;// CONCATENATED MODULE: ./lib/runners/adapters/vitest.js



const vitest_PRELOAD = String.raw `
if (kit.startedAs(/\/(\.bin\/vitest|vitest\/vitest\.mjs)$/) && !['bench', 'list'].includes(process.argv[2])) {
  const targets = kit.enter('vitest');
  const pattern = targets && kit.namePattern(targets);
  let args = kit.without(process.argv, ['--watch', '-w', '-u', '--update'], ['--bail']);
  if (targets) {
    args = kit.without(args, ['--passWithNoTests', '--coverage', '--coverage.enabled']);
    args.push('--passWithNoTests', '--coverage.enabled=false', ...new Set(targets.map(({ file }) => file)));
  }
  if (pattern) args = [...kit.without(args, [], ['-t', '--testNamePattern']), '--testNamePattern=' + pattern];
  if (!args.some((arg) => arg.startsWith('--reporter'))) args.push('--reporter=default');
  args.push('--bail=0', '--reporter=' + kit.own('vitest-reporter.mjs'));
  process.argv = kit.plan().updateSnapshots ? [...args, '--update'] : args;
}`;
/** Vitest 3 and later call the `onTest…` methods, and earlier versions only `onFinished`. */
const vitest_REPORTER = String.raw `
import kit from './kit.cjs';

const titlesOf = (task) => (!task || task.filepath ? [] : [...titlesOf(task.suite), task.name]);
const subjectOf = (task) => {
  const { filepath, projectName } = task.file ?? task;
  return { file: filepath, group: projectName || undefined, titles: titlesOf(task), line: task.location?.line };
};
const describe = (errors = []) => errors.map((error) => [kit.describe(error), error.diff ?? ''].join('\n')).join('\n');

function logTask(task) {
  const { state, errors } = task.result ?? {};
  if (!task.tasks) {
    const status = state === 'fail' || (state === 'pass' && !task.fails) ? state : 'skipped';
    return kit.log('result', { ...subjectOf(task), status, message: describe(errors) });
  }
  task.tasks.forEach(logTask);
  if (errors?.length) kit.log('result', { ...subjectOf(task), titles: [], status: 'fail', message: describe(errors) });
}

export default class {
  logged = new Set();
  logFile(file) {
    if (this.logged.has(file.id)) return;
    this.logged.add(file.id);
    kit.log('stop', subjectOf(file));
    logTask(file);
  }
  onTestModuleQueued({ task }) { kit.log('start', subjectOf(task)); }
  onTestCaseReady({ task }) { kit.log('start', subjectOf(task)); }
  onTestCaseResult({ task }) { kit.log('stop', subjectOf(task)); }
  onTestModuleEnd({ task }) { this.logFile(task); }
  onTestRunEnd(modules) { this.onFinished(modules.map(({ task }) => task)); }
  onFinished(files = []) {
    for (const file of files) this.logFile(file);
    kit.log('end');
  }
}`;
const vitest = {
    name: 'vitest',
    invocation: /^vitest( (?!bench|list)|$)/,
    files: {
        ...JAVASCRIPT_FILES,
        fixture: [...JAVASCRIPT_FILES.fixture, `vitest[.-]setup*.${SCRIPT}`],
        runner_config: ['vitest.{config,workspace,projects}.*', 'vitest.*.config.*'],
    },
    detect: (folder) => (folder.dependsOn('vitest') ? 'npx --no-install vitest run' : undefined),
    instrument: () => ({ preload: vitest_PRELOAD, files: { 'vitest-reporter.mjs': vitest_REPORTER } }),
    read: (trial) => readLogs('vitest', trial),
    rerun: (target) => ({
        program: 'npx vitest run',
        selection: [...(0,runners_target/* fileArgument */.oJ)(target), ...(0,runners_target/* nameFilter */.I1)('-t', target)],
    }),
};

;// CONCATENATED MODULE: ./lib/runners/adapters/index.js









/** By language. Within one, the first that detects a folder's tests runs them. */
const ADAPTERS_BY_LANGUAGE = {
    javascript: [vitest, jest, mocha, nodeTest],
    python: [pytest],
    go: [go],
    rust: [cargo],
    jvm: [maven, gradle],
};
const ADAPTERS = Object.values(ADAPTERS_BY_LANGUAGE).flat();


/***/ }),

/***/ 6869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ detectSuites)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/runners/adapters/index.js + 15 modules
var runners_adapters = __webpack_require__(6709);
// EXTERNAL MODULE: ./lib/runners/folder.js
var runners_folder = __webpack_require__(1663);
;// CONCATENATED MODULE: ./lib/runners/package-scripts.js
const LOCK_FILES = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', 'yarn.lock', 'package-lock.json'];
/** The command that runs a package's `test` script, or else those of its workspaces. */
function packageScriptCommand(folder) {
    const { scripts, workspaces } = folder.manifest;
    const manager = packageManagerOf(folder);
    // `npm init` writes a script that only fails.
    if (scripts.test && !scripts.test.includes('no test specified'))
        return `${manager} test`;
    if (folder.has('pnpm-workspace.yaml'))
        return 'pnpm -r test';
    if (workspaces === undefined)
        return undefined;
    // Yarn 1 cannot pass over a workspace without the script, and npm can run what it installed.
    return manager === 'yarn' && folder.has('.yarnrc.yml')
        ? 'yarn workspaces foreach --all run test'
        : 'npm test --workspaces --if-present';
}
function packageManagerOf(folder) {
    const home = folder.nearest(...LOCK_FILES) ?? folder;
    const [declared] = /^(npm|pnpm|yarn)(?=@)/.exec(home.manifest.packageManager) ?? [];
    if (declared)
        return declared;
    if (home.has('pnpm-lock.yaml', 'pnpm-workspace.yaml'))
        return 'pnpm';
    return home.has('yarn.lock') ? 'yarn' : 'npm';
}

// EXTERNAL MODULE: ./lib/runners/steps.js
var steps = __webpack_require__(8700);
;// CONCATENATED MODULE: ./lib/runners/detect.js






const MANIFESTS = '{package.json,pyproject.toml,setup.py,requirements.txt,go.mod,Cargo.toml,pom.xml,build.gradle,build.gradle.kts}';
const NOT_THE_PRODUCT = /(^|\/)(examples?|samples?|docs?|(test)?data|fixtures|templates?|third_party)\//;
/** The suites of a folder of the repository: as configured, or else as its files suggest. */
function detectSuites(root, directory, config) {
    return Promise.resolve().then(() => withUniqueNames(suitesOf(root, tidy(directory), config)));
}
function suitesOf(root, directory, config) {
    const { test_command: command, report_paths: reportPaths, suites } = config;
    if (command !== undefined)
        return suitesIn(root, directory, { command, reportPaths });
    if (suites.length > 0)
        return suites.flatMap((suite) => configured(root, directory, suite));
    const found = suitesIn(root, directory, { reportPaths });
    return found.length > 0 ? found : suitesBelow(root, directory, reportPaths);
}
function configured(root, directory, suite) {
    const { name, command, folder, report_paths: reportPaths } = suite;
    const place = tidy(external_node_path_.posix.join(directory, folder));
    if (place.split('/')[0] === '..' || !new runners_folder/* Folder */.v(root).has(place)) {
        throw new user_error/* UserError */.y(`The repository has no folder ${place}.`, 'Correct `folder` under `suites`.');
    }
    const found = suitesIn(root, place, { name, command, reportPaths });
    if (found.length > 0)
        return found;
    throw new user_error/* UserError */.y(`No tests were found in ${place}.`, 'Give that suite a `command`.');
}
/** For a repository that keeps its projects side by side, such as `frontend/` and `backend/`. */
function suitesBelow(root, directory, reportPaths) {
    const manifests = runners_folder/* Folder */.v.in(root, directory).find([`*/${MANIFESTS}`, `*/*/${MANIFESTS}`], 3);
    const places = manifests
        .filter((path) => !NOT_THE_PRODUCT.test(path))
        .map((path) => external_node_path_.posix.join(directory, external_node_path_.posix.dirname(path)));
    const suites = [...new Set(places)].flatMap((place) => suitesIn(root, place, { reportPaths }));
    return suites.filter((inner) => !suites.some((outer) => inner.directory.startsWith(`${outer.directory}/`)));
}
function suitesIn(root, directory, given) {
    const folder = runners_folder/* Folder */.v.in(root, directory);
    const commands = given.command === undefined ? commandsFor(folder) : [given.command];
    return commands.map((command) => {
        const forwardsTo = scriptRunner(command, folder);
        return {
            name: given.name ?? (directory === '.' ? 'tests' : directory),
            directory,
            command,
            reportPaths: given.reportPaths,
            ...(forwardsTo && { forwardsTo }),
        };
    });
}
/** The project's own entry point, and a command for each language that it leaves out. */
function commandsFor(folder) {
    const tool = ['make', 'just'].find((one) => (0,steps/* recipeOf */.Sx)(one, 'test', folder) !== undefined);
    const script = packageScriptCommand(folder);
    if (tool && !script)
        return [`${tool} test`];
    const started = (0,steps/* stepsOf */.B_)(script ?? '', folder).map(steps/* adapterOf */.nZ);
    const languages = Object.values(runners_adapters/* ADAPTERS_BY_LANGUAGE */.U);
    const others = languages
        .filter((adapters) => !(script && adapters === runners_adapters/* ADAPTERS_BY_LANGUAGE */.U.javascript))
        .filter((adapters) => !adapters.some((adapter) => started.includes(adapter)))
        .flatMap((adapters) => firstDetected(adapters, folder));
    return script ? [script, ...others] : others;
}
function firstDetected(adapters, folder) {
    for (const adapter of adapters) {
        const command = adapter.detect(folder);
        if (command !== undefined)
            return [command];
    }
    return [];
}
/** The runner that gets the arguments after `npm test --`. */
function scriptRunner(command, folder) {
    if (!/^(npm|pnpm|yarn) test$/.test(command))
        return undefined;
    return (0,steps/* adapterOf */.nZ)((0,steps/* simpleCommands */.Ny)(folder.manifest.scripts.test ?? '').at(-1) ?? '')?.name;
}
function withUniqueNames(suites) {
    const seen = new Map();
    return suites.map((suite) => {
        const count = (seen.get(suite.name) ?? 0) + 1;
        seen.set(suite.name, count);
        return count === 1 ? suite : { ...suite, name: `${suite.name} ${count}` };
    });
}
function tidy(directory) {
    return external_node_path_.posix.normalize(`${directory || '.'}/`).slice(0, -1);
}


/***/ }),

/***/ 1663:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ lineMatching),
/* harmony export */   v: () => (/* binding */ Folder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3382);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2047);
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3486);





const NOT_THE_PROJECTS = ['**/{node_modules,site-packages,vendor,venv}/**'];
const names = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).catch({});
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    scripts: names,
    dependencies: names,
    devDependencies: names,
    packageManager: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().catch(''),
    workspaces: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
});
/** A read-only look at a folder of the project. What is missing or broken reads as empty. */
class Folder {
    path;
    parent;
    constructor(path, 
    /** The folder above, unless this is the repository's root. */
    parent) {
        this.path = path;
        this.parent = parent;
    }
    static in(root, directory) {
        const parts = directory.split('/').filter((part) => part !== '' && part !== '.');
        return parts.reduce((above, part) => new Folder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(above.path, part), above), new Folder(root));
    }
    has(...names) {
        return names.some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, name)));
    }
    /** This folder or the nearest one above it that has one of these. */
    nearest(...names) {
        return this.has(...names) ? this : this.parent?.nearest(...names);
    }
    /** The text of the first of these files that exists. */
    text(...names) {
        const path = names
            .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, name))
            .find((one) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(one) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(one).isFile());
        return path === undefined ? '' : (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)).replaceAll('\r\n', '\n');
    }
    /** Relative paths, sorted, without those of installed dependencies. */
    find(globs, depth = Infinity) {
        const options = { ignore: NOT_THE_PROJECTS, followSymbolicLinks: false, deep: depth };
        return (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .globSync */ .AZ)(globs, { cwd: this.path, expandDirectories: false, ...options }).sort();
    }
    get manifest() {
        try {
            return manifestSchema.parse(JSON.parse(this.text('package.json')));
        }
        catch {
            // The package manager will name the fault better than we could.
            return manifestSchema.parse({});
        }
    }
    dependsOn(name) {
        const { dependencies, devDependencies } = this.manifest;
        return name in dependencies || name in devDependencies;
    }
}
/** The number of the first line that matches, counted from 1. */
function lineMatching(text, pattern) {
    const index = text.search(pattern);
    return index === -1 ? undefined : text.slice(0, index).split('\n').length;
}


/***/ }),

/***/ 6379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ readJUnit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var htmlparser2__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1600);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1033);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7090);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3347);






const NOT_RUN = /^(disabled|notrun|skipped|ignored|pending)$/i;
const FAILED = /^(fail|failed|failure|error)$/i;
/** XML may not hold an escape character, so pytest and Surefire spell those of colour codes out. */
const SPELLED_COLOUR = /(?:#x1B|&amp#27;|&#27;)\[[\d;]*m/gi;
const DECLARATION_BYTES = 64 * 1024;
const RERUN = 'Have the test run write it again.';
/** Reads JUnit XML of any dialect, as a stream. An empty, cut-off or foreign file is an error. */
async function readJUnit(path) {
    const { size } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path);
    if (size > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_REPORT_BYTES */ .WA) {
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`${path} has ${size} bytes.`, `The limit is ${_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_REPORT_BYTES */ .WA}.`);
    }
    const reader = new Reader(path);
    // Producers print test output into reports unescaped, which a strict parser would refuse.
    const parser = new htmlparser2__WEBPACK_IMPORTED_MODULE_5__/* .Parser */ .i(reader, {
        xmlMode: true,
        lowerCaseTags: true,
        lowerCaseAttributeNames: true,
    });
    const decoder = await decoderFor(path);
    for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path)) {
        parser.write(decoder.decode(chunk, { stream: true }));
    }
    return reader.finish();
}
/** XML names its own encoding: with a byte order mark, or in its declaration. */
async function decoderFor(path) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.open)(path);
    const { buffer } = await file.read(Buffer.alloc(DECLARATION_BYTES)).finally(() => file.close());
    const start = buffer.toString('latin1');
    if (/^(\xff\xfe|[\s<]\0)/.test(start))
        return new TextDecoder('utf-16le');
    if (/^(\xfe\xff|\0[\s<])/.test(start))
        return new TextDecoder('utf-16be');
    const [, label = 'utf-8'] = /^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+)/.exec(start) ?? [];
    try {
        // A declaration that reads as ASCII is not UTF-16, whatever it says.
        return new TextDecoder(/^utf-?16|ascii/i.test(label) ? 'utf-8' : label);
    }
    catch {
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`${path} is in an unknown encoding, ${label}.`, 'Save it as UTF-8.');
    }
}
class Reader {
    path;
    cases = [];
    suites = [];
    open = [];
    /** Some producers nest subtests in their test. */
    openCases = [];
    fault;
    sawSuite = false;
    constructor(path) {
        this.path = path;
    }
    get current() {
        return this.openCases.at(-1);
    }
    onopentag(qualifiedName, attributes) {
        const tag = qualifiedName.slice(qualifiedName.indexOf(':') + 1);
        const parent = this.open.at(-1);
        const depth = this.open.push(tag);
        if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_REPORT_DEPTH */ .e3)
            this.refuse(`nests deeper than ${_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_REPORT_DEPTH */ .e3} elements`);
        if (tag === 'testsuite' || tag === 'testsuites')
            this.sawSuite = true;
        if (tag === 'testsuite')
            this.suites.push(attributes);
        if (tag === 'testcase' && !this.fault)
            this.startCase(attributes, depth);
        const isFault = tag === 'failure' || tag === 'error';
        if (isFault && parent?.startsWith('testsuite') && !this.current)
            this.startCase({}, depth);
        const { current } = this;
        if (!current || depth > current.depth + 1)
            return;
        if (tag === 'skipped' && current.test.status === 'pass') {
            current.test.status = 'skipped';
            current.isTodo = attributes.type === 'todo';
        }
        // node:test lists a `todo` that fails as both, and does not count it.
        if (!isFault || current.isTodo)
            return;
        current.test.status = 'fail';
        current.test.isAssertion ||= tag === 'failure';
        this.fault = { headline: attributes.message ?? attributes.type ?? '', body: '', depth };
    }
    ontext(text) {
        if (this.fault)
            this.fault.body = (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .appendBounded */ .gw)(this.fault.body, text);
        else if (this.current && this.open.at(-1)?.startsWith('system-')) {
            this.current.printed = (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .appendBounded */ .gw)(this.current.printed, text);
        }
    }
    onclosetag() {
        const depth = this.open.length;
        if (this.open.pop() === 'testsuite')
            this.suites.pop();
        if (!this.current)
            return;
        const { test, printed } = this.current;
        if (this.fault?.depth === depth) {
            const [headline, body] = [readable(this.fault.headline), readable(this.fault.body)];
            const text = body.includes(headline) ? body : `${headline}\n${body}`;
            test.message = (0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .appendBounded */ .gw)(test.message, `${text}\n\n`);
            this.fault = undefined;
        }
        if (this.current.depth !== depth)
            return;
        if (test.status === 'fail') {
            test.message = detached((0,_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(readable(test.message + printed), _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_MESSAGE_LENGTH */ .uv));
        }
        this.openCases.pop();
    }
    finish() {
        if (this.open.length > 0)
            throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`${this.path} is cut off.`, RERUN);
        if (this.sawSuite || this.cases.length > 0)
            return this.cases;
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`${this.path} is empty, or is not JUnit XML.`, RERUN);
    }
    startCase(attributes, depth) {
        const suite = this.suites.at(-1) ?? {};
        const said = attributes.status ?? '';
        const file = attributes.file ?? suite.file ?? suite.filepath;
        const test = {
            name: label(attributes.name) || label(attributes.classname) || label(suite.name) || 'unnamed',
            group: label(attributes.classname) || label(suite.name),
            file: label(file) || undefined,
            line: Number(attributes.line) || undefined,
            status: NOT_RUN.test(said) ? 'skipped' : FAILED.test(said) ? 'fail' : 'pass',
            isAssertion: false,
            message: '',
        };
        if (this.cases.push(test) > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_REPORT_CASES */ .Cb)
            this.refuse(`has over ${_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_REPORT_CASES */ .Cb} tests`);
        this.openCases.push({ test, depth, printed: '' });
    }
    refuse(excess) {
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`${this.path} ${excess}.`, 'That is the limit for one report.');
    }
}
function readable(text) {
    return (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(text).replace(SPELLED_COLOUR, '').trim();
}
function label(text = '') {
    return text.trim() === '' ? '' : detached((0,_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .wh)(text));
}
/** A copy, because a slice of a string keeps all of that string in memory. */
function detached(text) {
    return Buffer.from(text).toString();
}


/***/ }),

/***/ 3347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ MAX_REPORT_CASES),
/* harmony export */   WA: () => (/* binding */ MAX_REPORT_BYTES),
/* harmony export */   e3: () => (/* binding */ MAX_REPORT_DEPTH),
/* harmony export */   gw: () => (/* binding */ appendBounded),
/* harmony export */   uv: () => (/* binding */ MAX_MESSAGE_LENGTH)
/* harmony export */ });
/** Of one failure's text. The middle of a longer one is cut. */
const MAX_MESSAGE_LENGTH = 16_000;
const MAX_REPORT_BYTES = 512 * 1024 * 1024;
const MAX_REPORT_DEPTH = 1000;
const MAX_REPORT_CASES = 1_000_000;
/** Adds to a text that may never end. Its start and its latest part are kept. */
function appendBounded(text, more) {
    const all = text + more;
    if (all.length <= 4 * MAX_MESSAGE_LENGTH)
        return all;
    return `${all.slice(0, MAX_MESSAGE_LENGTH)}\n[…]\n${all.slice(-MAX_MESSAGE_LENGTH)}`;
}


/***/ }),

/***/ 1997:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V9: () => (/* binding */ handOverTo),
  Pm: () => (/* binding */ installProbes),
  lG: () => (/* binding */ logVariable),
  IU: () => (/* binding */ restoring)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/workspace/provision/file-tools.js
var file_tools = __webpack_require__(3085);
// EXTERNAL MODULE: ./lib/runners/shell-words.js
var shell_words = __webpack_require__(5769);
;// CONCATENATED MODULE: ./lib/runners/probes/kit.js
/**
 * What the probes in Node.js processes share. It is source text because it runs in the project's
 * own Node.js, and has to survive bundling. `event-log.ts` reads what it logs.
 */
const KIT = String.raw `
const fs = require('node:fs');
const path = require('node:path');

// Set once a runner has started, so that runners which its tests start are left alone.
const LOG = 'PROCTOR_LOG_' + path.basename(__dirname).slice(-6);
const RUNS_NO_TESTS = /^--(version|help|clearCache|listTests|showConfig)$/;
const MAX_LINE = 1e6;
const plan = () => require('./plan.json');
const escape = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function folder() {
  const relative = path.relative(plan().root, process.cwd());
  return relative === '' || relative.startsWith('..') ? '.' : relative;
}

const kit = (module.exports = {
  plan,
  escape,
  own: (name) => path.join(__dirname, name),
  logFile: () => process.env[LOG],
  log: (event, fields) =>
    fs.appendFileSync(process.env[LOG], JSON.stringify({ event, at: Date.now(), ...fields }) + '\n'),

  startedAs: (script) =>
    !process.env[LOG] && script.test(process.argv[1] ?? '') && !process.argv.some((arg) => RUNS_NO_TESTS.test(arg)),

  /** The runner's targets in this folder, with absolute paths. Undefined when all tests run. */
  targets: (runner) =>
    plan()
      .targets?.filter((target) => target.runner === runner && target.folder === folder())
      .map((target) => ({ ...target, file: target.file && path.resolve(plan().root, target.file) })),

  /** Opens a log and gives the targets. A runner with none to run ends here. */
  enter(runner) {
    const targets = kit.targets(runner);
    if (targets?.length === 0) process.exit(0);
    const name = [runner, Date.now(), require('node:crypto').randomUUID(), 'log'].join('.');
    process.env[LOG] = kit.own(name);
    kit.log('open', { folder: folder() });
    process.on('exit', (code) => kit.log('exit', { code: Number(process.exitCode ?? code) }));
    return targets;
  },

  /** The arguments without some flags: those that take no value, and those that take one. */
  without(args, switches, options = []) {
    const isValue = (index) => options.includes(args[index - 1]) && !args[index].startsWith('-');
    const flags = [...switches, ...options];
    return args.filter((arg, index) => !flags.includes(arg.split('=')[0]) && !isValue(index));
  },

  /** Matches the targets' full names. Undefined when one of them is a whole file. */
  namePattern(targets) {
    if (targets.some(({ titles }) => titles.length === 0)) return undefined;
    const names = targets.map(({ titles }) => titles.map(escape).join(' (?:> )?'));
    return '^ ?(?:' + names.join('|') + ')$';
  },

  describe(error) {
    if (typeof error?.message !== 'string') return String(error?.stack ?? require('node:util').inspect(error));
    const stack = String(error.stack ?? '');
    return stack.includes(error.message) ? stack : error.message + '\n' + stack;
  },

  /** Runs a program, logs all that it prints, and passes on each line as "show" words it. */
  record(argv, show) {
    const options = { stdio: ['inherit', 'pipe', 'inherit'] };
    const child = require('node:child_process').spawn(argv[0], argv.slice(1), options);
    let rest = '';
    child.stdout.setEncoding('utf8').on('data', (text) => {
      // The log is read by the line, so an endless one is cut here.
      if (rest.length === MAX_LINE && !text.includes('\n')) return;
      fs.appendFileSync(process.env[LOG] + '.out', text);
      const lines = (rest + text).split('\n');
      rest = lines.pop().slice(0, MAX_LINE);
      if (process.stdout.write(lines.map(show).join(''))) return;
      child.stdout.pause();
      process.stdout.once('drain', () => child.stdout.resume());
    });
    child.on('close', (code) => (process.exitCode = code ?? 1));
  },
});
`;

;// CONCATENATED MODULE: ./lib/runners/probes/install.js





/** No prompts, no watching, no new snapshots, no replayed results, and no stop at the first package. */
const UNATTENDED = {
    CI: 'true',
    TURBO_FORCE: 'true',
    TURBO_ENV_MODE: 'loose',
    NX_SKIP_NX_CACHE: 'true',
    NX_DAEMON: 'false',
    npm_config_update_notifier: 'false',
};
/**
 * Yarn puts the Node.js that runs it first on its scripts' PATH, ahead of our shim. pnpm and
 * Turborepo stop all packages when one fails.
 */
const PACKAGE_MANAGERS = String.raw `
if (kit.startedAs(/\/yarn(pkg)?(-[\d.]+)?(\.c?js)?$/) && require('node:fs').existsSync(kit.own('bin/node'))) {
  process.execPath = kit.own('bin/node');
}
if (kit.startedAs(/\/pnpm(\.[cm]?js)?$/) && process.argv.some((arg) => /^(-r|--recursive)$/.test(arg))) {
  process.argv.splice(2, 0, '--no-bail');
}
if (kit.startedAs(/\/\.?bin\/turbo$/) && /^(run$|test)/.test(process.argv[2]) && !process.argv.some((arg) => arg.startsWith('--continue'))) {
  process.argv.splice([...process.argv, '--'].indexOf('--'), 0, '--continue');
}`;
/** The variable that names a runner's log, and so is set in all that the runner starts. */
function logVariable({ folder }) {
    return `PROCTOR_LOG_${(0,external_node_path_.basename)(folder).slice(-6)}`;
}
/** Shell code for a shim: hands the program and its arguments to a script in the run's folder. */
function handOverTo(script, trial) {
    return `exec ${(0,shell_words/* shellWords */.C)([process.execPath, (0,external_node_path_.join)(trial.folder, script)])} "$real" "$@"`;
}
/** Writes the probes into the run's folder, and gives the variables that make a command load them. */
async function installProbes(trial, instruments) {
    const { folder, root, targets, updateSnapshots } = trial;
    const preload = `--require ${JSON.stringify((0,external_node_path_.join)(folder, 'preload.cjs'))}`;
    const hooks = [PACKAGE_MANAGERS, ...instruments.flatMap((one) => one.preload ?? [])];
    const own = {
        files: {
            'plan.json': JSON.stringify({ root, targets, updateSnapshots }),
            'kit.cjs': KIT,
            'preload.cjs': ["const kit = require('./kit.cjs');", ...hooks].join('\n'),
        },
        env: {
            ...UNATTENDED,
            NODE_OPTIONS: `${preload} ${trial.env.NODE_OPTIONS ?? ''}`.trim(),
            PATH: [(0,external_node_path_.join)(folder, 'bin'), trial.env.PATH].join(external_node_path_.delimiter),
        },
        // Many scripts set NODE_OPTIONS themselves.
        shims: { node: restoring('NODE_OPTIONS', preload, ' ') },
    };
    const all = [own, ...instruments];
    const shims = all
        .flatMap((one) => Object.entries(one.shims ?? {}))
        .filter(([program]) => (0,file_tools/* isOnPath */.jY)(program, trial.env))
        .map(([program, code]) => [`bin/${program}`, shim(program, code, trial)]);
    const files = all.flatMap((one) => Object.entries(one.files ?? {}));
    for (const [name, content] of [...files, ...shims]) {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(folder, name)), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(folder, name), content, { mode: 0o755 });
    }
    return Object.fromEntries(all.flatMap((one) => Object.entries(one.env ?? {})));
}
/** Shell code for a shim: puts an entry back into a variable that a script has overwritten. */
function restoring(variable, entry, separator) {
    const quoted = (0,shell_words/* shellWords */.C)([entry]);
    const restore = `export ${variable}=${quoted}"\${${variable}:+${separator}$${variable}}"`;
    return `case "$${variable}" in *${quoted}*) ;; *) ${restore} ;; esac`;
}
function shim(program, code, trial) {
    return `#!/bin/sh
own=${(0,shell_words/* shellWords */.C)([(0,external_node_path_.join)(trial.folder, 'bin')])}
rest=":$PATH"
rest=\${rest##*":$own:"}
real=$(PATH=$rest; command -v ${program}) || { echo "${program}: not found" >&2; exit 127; }
# A version manager that falls back on the PATH would otherwise come back here for ever.
[ "$PROCTOR_SHIM" = "$$ $0" ] && PATH=$rest
export PROCTOR_SHIM="$$ $0"
if [ -z "$${logVariable(trial)}" ]; then
  ${code}
fi
exec "$real" "$@"
`;
}


/***/ }),

/***/ 7728:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ak: () => (/* binding */ readReportFiles),
/* harmony export */   GZ: () => (/* binding */ watchReportPaths),
/* harmony export */   NP: () => (/* binding */ filesMatching)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3382);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7090);
/* harmony import */ var _junit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6379);





/** The files that globs name, sorted. A path that exists is taken as it is spelled. */
async function filesMatching(pattern, cwd) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, pattern);
    const isFolder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory();
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && !isFolder)
        return [path];
    const options = { absolute: true, dot: true, expandDirectories: false };
    const found = isFolder
        ? await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .glob */ .TI)('**/*.xml', { ...options, cwd: path })
        : await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .glob */ .TI)(pattern, { ...options, cwd, ignore: ['**/node_modules/**', '**/.git/**'] });
    return found.sort();
}
/** Notes the reports that exist before a run. What it gives reads those that the run wrote. */
async function watchReportPaths(globs, { cwd, root }) {
    const list = async () => [
        ...new Set((await Promise.all(globs.map((one) => filesMatching(one, cwd)))).flat()),
    ];
    const stampOf = (path) => `${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { bigint: true }).ctimeNs} ${path}`;
    const stale = new Set((await list()).map(stampOf));
    const locate = ({ file }) => ({
        file: file && [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, file), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file)].find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)),
    });
    return async (probed) => {
        const fresh = (await list()).filter((path) => !stale.has(stampOf(path)));
        const reports = await readReportFiles(fresh, locate);
        return reports.filter((report) => !repeats(report, probed));
    };
}
/** One report for each file. A file that cannot be read is an incomplete report. */
async function readReportFiles(paths, locate) {
    const reports = [];
    for (const path of paths) {
        try {
            const results = (await (0,_junit_js__WEBPACK_IMPORTED_MODULE_3__/* .readJUnit */ .d)(path)).map((test) => {
                const { name, group, line, status, message } = test;
                return { titles: [name], group, line, status, message, ...locate(test, path) };
            });
            reports.push({ results, complete: true });
        }
        catch (error) {
            if (!(error instanceof _formats_user_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .y))
                throw error;
            reports.push({ results: [], complete: false, problem: error.message });
        }
    }
    return reports;
}
/** Whether a file tells of tests that a probe saw too. The probe's account can select them. */
function repeats(file, probed) {
    // Names can match by chance, and that must not lose the only failures.
    const isRed = ({ results }) => results.some(({ status }) => status === 'fail');
    if (isRed(file) && !probed.some(isRed))
        return false;
    const lettersOf = ({ titles }) => titles.join('').replace(/[^\p{L}\p{N}]/gu, '');
    const samples = file.results.slice(-5).map(lettersOf).filter(Boolean);
    const isSampled = (seen) => samples.some((sample) => seen.endsWith(sample));
    return probed.some((report) => report.results.map(lettersOf).some(isSampled));
}


/***/ }),

/***/ 5769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ shellWords),
/* harmony export */   M: () => (/* binding */ isSimpleCommand)
/* harmony export */ });
/** Arguments as a POSIX shell reads them back, quoted only where they need it. */
function shellWords(words) {
    return words
        .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
        .join(' ');
}
/** Whether arguments added to the end of a command reach the program at its start. */
function isSimpleCommand(command) {
    return !/[;&|<>#()`\n]/.test(command);
}


/***/ }),

/***/ 8700:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Ny: () => (/* binding */ simpleCommands),
/* harmony export */   Po: () => (/* binding */ isProbed),
/* harmony export */   Sx: () => (/* binding */ recipeOf),
/* harmony export */   nZ: () => (/* binding */ adapterOf)
/* harmony export */ });
/* harmony import */ var shell_quote__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6591);
/* harmony import */ var _adapters_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6709);


const MAX_SCRIPT_DEPTH = 8;
/** What only prepares for the program after it: variables, and launchers with their flags. */
const LAUNCHER = /^(\w+=\S*|env|cross-env|exec|time|(npx|c8|nyc|(pnpm|yarn|npm) exec|(uv|poetry|pdm|pipenv) run)( -\S+)*) /;
const SCRIPT_CALL = /^(?:npm|pnpm|yarn)(?: run| run-script)? ([\w:.-]+)(?: --(?: .*)?| --silent)?$/;
const RECIPE_CALL = /^(make|just) ([\w-]+)$/;
/**
 * The simple commands that a command comes down to, as far as package scripts and recipes tell.
 * Probes find a runner wherever it starts; this only says whether one is to be expected.
 */
function stepsOf(command, folder, depth = 0) {
    return simpleCommands(command).flatMap((step) => {
        const body = depth < MAX_SCRIPT_DEPTH ? bodyOf(step, folder) : undefined;
        return body === undefined ? [step] : stepsOf(body, folder, depth + 1);
    });
}
/** The runner that a simple command starts. */
function adapterOf(step) {
    const launched = step.replace(/^(pnpm|yarn) /, '').replace(/^\S*\//, '');
    return _adapters_index_js__WEBPACK_IMPORTED_MODULE_1__/* .ADAPTERS */ .R.find(({ invocation }) => invocation.test(launched));
}
/** Whether a probe is sure to see the step. A program that is called by its path passes our shim by. */
function isProbed(step) {
    return adapterOf(step) !== undefined && !/^\S*\/bin\//.test(step);
}
function simpleCommands(command) {
    return command
        .replaceAll('\\\n', ' ')
        .split('\n')
        .flatMap((line) => wordsOf(line).join(' ').split('\0'))
        .map((step) => withoutLauncher(step.trim()))
        .filter(Boolean);
}
/** The commands of a target in a Makefile or justfile, if it has that target. */
function recipeOf(tool, target, folder) {
    const text = tool === 'make'
        ? folder.text('GNUmakefile', 'makefile', 'Makefile')
        : folder.text('justfile', 'Justfile', '.justfile');
    const recipe = new RegExp(`^@?${target}(?: [^:\\n]*)?:(?!=).*((?:\\n[ \\t].*)*)`, 'm').exec(text);
    return recipe?.[1]?.replace(/^\s+[@+-]*/gm, '\n');
}
function wordsOf(line) {
    try {
        return (0,shell_quote__WEBPACK_IMPORTED_MODULE_0__.parse)(line, (name) => `$${name}`).map((word) => {
            if (typeof word === 'string')
                return word;
            if ('comment' in word)
                return '';
            return word.op === 'glob' ? word.pattern : '\0';
        });
    }
    catch {
        // The shell knows substitutions that this parser does not. Such a line tells us nothing.
        return [];
    }
}
function withoutLauncher(step) {
    return LAUNCHER.test(step) ? withoutLauncher(step.replace(LAUNCHER, '')) : step;
}
function bodyOf(step, folder) {
    const [, script] = SCRIPT_CALL.exec(step) ?? [];
    if (script !== undefined)
        return new Map(Object.entries(folder.manifest.scripts)).get(script);
    const [, tool, target] = RECIPE_CALL.exec(step) ?? [];
    return tool && target ? recipeOf(tool, target, folder) : undefined;
}


/***/ }),

/***/ 5334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   Bk: () => (/* binding */ selectorOf),
/* harmony export */   I1: () => (/* binding */ nameFilter),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   QR: () => (/* binding */ targetsOf),
/* harmony export */   oJ: () => (/* binding */ fileArgument)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);

function selectorOf(target) {
    return JSON.stringify(target);
}
function targetOf({ selector }) {
    return selector === undefined ? undefined : JSON.parse(selector);
}
/** The targets that run these cases, or nothing if that takes the whole suite. */
function targetsOf(cases) {
    const targets = cases.map(targetOf);
    return targets.every((target) => target !== undefined) ? targets : undefined;
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
/** A flag with the pattern for the target's full name, as JavaScript runners spell it. */
function nameFilter(flag, { titles }) {
    return titles.length === 0 ? [] : [flag, `^${escapeRegExp(titles.join(' '))}$`];
}
/** The target's file as an argument, seen from where its runner starts. */
function fileArgument({ folder, file }) {
    return file === undefined ? [] : [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${file}`)];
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

/***/ 3085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C0: () => (/* binding */ removeAll),
/* harmony export */   LZ: () => (/* binding */ statsOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   dN: () => (/* binding */ realPathOf),
/* harmony export */   jY: () => (/* binding */ isOnPath),
/* harmony export */   wS: () => (/* binding */ FileTools)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(370);
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3486);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4481);






const COPY = process.platform === 'darwin' ? ['cp', '-a', '-c'] : ['cp', '-a', '--reflink=auto'];
const PATHS_PER_CALL = 1000;
const MANY_ENTRIES = 100;
const COPIERS = 4;
/** `cp` and `find`, which handle a dependency folder several times faster than Node does. */
class FileTools {
    settings;
    constructor({ env, signal }) {
        this.settings = { env, signal };
    }
    /** Copies to a path that is free. Links stay links. Answers with what went wrong, if anything. */
    async copy(from, to) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(to), { recursive: true });
        const stats = statsOf(from);
        if (stats?.isFile()) {
            const options = { preserveTimestamps: true, mode: node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE };
            return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.cp)(from, to, options).then(() => undefined, String);
        }
        const names = stats?.isDirectory() ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(from).catch(() => []) : [];
        if (!stats || names.length < MANY_ENTRIES)
            return this.runCopy([from, to], '/');
        // One `cp` keeps only one core busy.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(to);
        const size = Math.min(Math.ceil(names.length / COPIERS), PATHS_PER_CALL);
        const problems = await (0,p_limit__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A)(COPIERS).map(batchesOf(names, size), (batch) => this.runCopy([...batch, to], from));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(to, stats.mode);
        return problems.find(Boolean);
    }
    /** What passes `find`'s tests in and below the paths, all relative to `root`. */
    async find(root, paths, tests = []) {
        const chunks = [];
        for (const batch of batchesOf(paths, PATHS_PER_CALL)) {
            await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runProcess */ .R)({
                ...this.settings,
                argv: ['find', ...batch, ...tests, '-print0'],
                cwd: root,
                onStdout: (chunk) => chunks.push(chunk),
            });
        }
        const found = Buffer.concat(chunks).toString().split('\0').slice(0, -1);
        return found.map((path) => path.slice('./'.length));
    }
    async runCopy(paths, cwd) {
        const exit = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runProcess */ .R)({ ...this.settings, argv: [...COPY, ...paths], cwd });
        return exit.code === 0 ? undefined : exit.output;
    }
}
/** Relative paths as arguments, which no program can take for options. */
function batchesOf(paths, size) {
    return Array.from({ length: Math.ceil(paths.length / size) }, (_, index) => paths.slice(index * size, (index + 1) * size).map((path) => `./${path}`));
}
/** Of the entry itself, not of what a link points at. */
function statsOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path);
    }
    catch {
        return undefined;
    }
}
/** Nothing when it is not a readable file. */
function textOf(path) {
    try {
        return (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
    }
    catch {
        return undefined;
    }
}
/** A path that does not exist stays as it is. */
function realPathOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path);
    }
    catch {
        return path;
    }
}
function removeAll(root, paths) {
    for (const path of paths) {
        if (statsOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path), { recursive: true, force: true });
    }
}
function isOnPath(program, env) {
    return (env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).some((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, program)));
}


/***/ }),

/***/ 4832:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nt: () => (/* binding */ atCommit),
  FC: () => (/* binding */ onDisk),
  Xg: () => (/* binding */ readConfig)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./lib/formats/config.js
var config = __webpack_require__(8764);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./lib/formats/documents.js
var documents = __webpack_require__(3486);
;// CONCATENATED MODULE: ./lib/formats/yaml-file.js



const MAX_YAML_BYTES = 64 * 1024;
const MAX_YAML_DEPTH = 20;
const MAX_ALIASES = 100;
const QUOTE_IT = 'Indent with spaces, and quote a value that starts with one of * ! & @ ` % { [.';
function readYaml(name, bytes) {
    if (bytes.length > MAX_YAML_BYTES) {
        throw new user_error/* UserError */.y(`${name} has ${bytes.length} bytes.`, `The limit is ${MAX_YAML_BYTES}.`);
    }
    const text = (0,documents/* decodeText */.g7)(bytes).replace(/\r\n?/g, '\n');
    if (text.includes('\0'))
        throw new user_error/* UserError */.y(`${name} is not text.`, 'Save it as UTF-8.');
    const lineCounter = new dist/* LineCounter */.HN();
    const options = { schema: 'failsafe', merge: true, prettyErrors: false };
    const document = (0,dist/* parseDocument */.Tp)(text, {
        ...options,
        customTags: ['null'],
        logLevel: 'error',
        lineCounter,
    });
    const at = (offset) => `${name}:${lineCounter.linePos(offset).line}`;
    const [fault] = [...document.errors, ...document.warnings];
    if (fault?.code === 'RESOURCE_EXHAUSTION')
        throw tooDeep(name);
    if (fault) {
        const line = text.split('\n')[lineCounter.linePos(fault.pos[0]).line - 1] ?? '';
        const problem = `${at(fault.pos[0])}: ${fault.message}, in \`${line.trim().slice(0, 60)}\`.`;
        throw new user_error/* UserError */.y(problem, remedyFor(fault.code, line));
    }
    (0,dist/* visit */.YR)(document, {
        Alias(_, alias) {
            if (alias.resolve(document))
                return;
            throw new user_error/* UserError */.y(`${at(alias.range?.[0] ?? 0)}: *${alias.source} names no anchor.`, QUOTE_IT);
        },
    });
    return {
        value: yaml_file_valueOf(document, name),
        placeOf: (path) => at(offsetOf(document.contents, path) ?? 0),
    };
}
function remedyFor(code, line) {
    if (code === 'DUPLICATE_KEY')
        return 'Keep one of them.';
    return line.includes('\u00A0') ? 'Replace its no-break space with a plain one.' : QUOTE_IT;
}
function yaml_file_valueOf(document, name) {
    let value;
    try {
        value = document.toJS({ maxAliasCount: MAX_ALIASES });
    }
    catch (error) {
        throw new user_error/* UserError */.y(`${name}: ${(0,user_error/* messageOf */.b)(error)}.`, `Use fewer aliases: the limit is ${MAX_ALIASES}.`);
    }
    if (!fitsDepth(value, MAX_YAML_DEPTH))
        throw tooDeep(name);
    return value;
}
/** An alias inside its own anchor has no end, and so does not fit either. */
function fitsDepth(value, levels) {
    if (value === null || typeof value === 'string')
        return true;
    return levels > 0 && Object.values(value).every((child) => fitsDepth(child, levels - 1));
}
function tooDeep(name) {
    return new user_error/* UserError */.y(`${name} is nested too deeply.`, `The limit is ${MAX_YAML_DEPTH} levels.`);
}
function offsetOf(node, [key, ...rest]) {
    const startOf = (one) => ((0,dist/* isNode */.Ll)(one) ? one.range?.[0] : undefined);
    if ((0,dist/* isSeq */.oP)(node) && typeof key === 'number') {
        return offsetOf(node.items[key], rest) ?? startOf(node.items[key]);
    }
    const pair = (0,dist/* isMap */.jh)(node)
        ? node.items.find((one) => (0,dist/* isScalar */.jn)(one.key) && one.key.value === key)
        : undefined;
    return pair && (offsetOf(pair.value, rest) ?? startOf(pair.key));
}

;// CONCATENATED MODULE: ./lib/formats/config-file.js





/** For editors, and for anchors. */
const FREE_KEY = /^(\$schema$|x-)/;
const REMEDY = 'See docs/configuration.md.';
/** Later sources overlay earlier ones, and the overrides beat them all. */
function loadConfig(sources, { model, ...overrides } = {}) {
    const warnings = [];
    const layers = sources.map((source) => readLayer(source, warnings));
    const models = model ? { fast: model, standard: model, deep: model } : undefined;
    const given = Object.entries({ ...overrides, models }).filter(([, value]) => value !== undefined);
    const merged = [...layers, Object.fromEntries(given)].reduce(overlay, {});
    return { config: check(merged, (path) => `The option for ${dotted(path)}`), warnings };
}
function readLayer({ name, bytes }, warnings) {
    const file = readYaml(name, bytes);
    const reading = { name: (path) => `${file.placeOf(path)}: ${dotted(path)}`, warnings };
    const layer = interpret(file.value ?? {}, (0,config/* configJsonSchema */.Mk)(), [], reading);
    if (!isLayer(layer))
        throw new user_error/* UserError */.y(`${name}:1: expected lines of \`key: value\`.`, REMEDY);
    const { test_command: command, suites } = check(layer, (path) => reading.name(asWritten(path, file.value)));
    if (command !== undefined && suites.length > 0) {
        warnings.push(`${reading.name(['suites'])} has no effect beside test_command.`);
    }
    return layer;
}
function check(layer, nameOf) {
    const parsed = config/* configSchema */.Qn.safeParse(layer);
    if (parsed.success)
        return parsed.data;
    const problems = parsed.error.issues
        .slice(0, 5)
        .map(({ path, message }) => `${nameOf(path)}: ${message.replace(/^Invalid \w+: /, '')}.`);
    throw new user_error/* UserError */.y(problems.join(' '), REMEDY);
}
/** Gives each scalar the type that its key wants, and drops nulls and unknown keys. */
function interpret(value, shape, path, reading) {
    if (value === null)
        return undefined;
    if (typeof value === 'string') {
        if (!value.includes('\uFFFD'))
            return scalarFor(shape, value);
        throw new user_error/* UserError */.y(`${reading.name(path)} is not UTF-8.`, 'Save the file as UTF-8.');
    }
    if (Array.isArray(value)) {
        const itemShape = ((shape.anyOf?.[0] ?? shape).items ?? {});
        const items = value.map((item, index) => interpret(item, itemShape, [...path, index], reading));
        return items.filter((item) => item !== undefined);
    }
    if (!shape.properties)
        return value;
    const shapes = new Map(Object.entries(shape.properties));
    const entries = Object.entries(value).flatMap(([key, child]) => {
        const childShape = shapes.get(key);
        if (childShape)
            return [[key, interpret(child, childShape, [...path, key], reading)]];
        if (!FREE_KEY.test(key)) {
            reading.warnings.push(`${reading.name([...path, key])} is not a known key.${suggestion(key, [...shapes.keys()])}`);
        }
        return [];
    });
    return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
}
/** Text that fits no such type stays text, for the schema to refuse. */
function scalarFor({ type, enum: choices }, text) {
    if (choices)
        return text.toLowerCase();
    if (type === 'boolean')
        return schemas/* stringbool */.uEf().safeParse(text).data ?? text;
    const wantsNumber = type === 'number' || type === 'integer';
    return wantsNumber && text.trim() !== '' && !Number.isNaN(Number(text)) ? Number(text) : text;
}
function suggestion(key, known) {
    const typed = key.toLowerCase().replaceAll('-', '_');
    const nearest = (0,mod/* closest */.kp)(typed, known);
    const isSlip = (0,mod/* distance */.Io)(typed, nearest) <= Math.max(2, typed.length / 4);
    const meant = isSlip ? nearest : known.find((one) => typed.length > 3 && one.includes(typed));
    return meant ? ` Did you mean ${meant}?` : '';
}
/** Maps merge and lists replace. `suites` and `test_command` say one thing, so the later wins. */
function overlay(under, over) {
    const merged = { ...under };
    if (Array.isArray(over.suites) && over.suites.length > 0)
        delete merged.test_command;
    for (const [key, value] of Object.entries(over)) {
        const below = merged[key];
        merged[key] = isLayer(below) && isLayer(value) ? { ...below, ...value } : value;
    }
    return merged;
}
/** The path in the file, whose lists may have empty entries that were dropped. */
function asWritten([key, ...rest], value) {
    if (key === undefined || value === null || typeof value !== 'object')
        return [];
    if (!Array.isArray(value))
        return [key, ...asWritten(rest, value[String(key)])];
    const index = value.flatMap((item, position) => (item === null ? [] : position))[Number(key)] ?? 0;
    return [index, ...asWritten(rest, value[index])];
}
function dotted(path) {
    const parts = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
    return parts.join('').slice(1);
}
function isLayer(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}

;// CONCATENATED MODULE: ./lib/workspace/read-config.js






/** In CI: the base branch's file alone, so that a pull request cannot loosen its own rules. */
function atCommit(repository, commit) {
    return {
        read: (path) => repository.read(commit, path),
        list: async (folder) => {
            const paths = await repository.git.list([
                'ls-tree',
                '-z',
                '--name-only',
                commit,
                `${folder}/`,
            ]);
            return paths.map((path) => external_node_path_.posix.basename(path));
        },
        names: [config/* CONFIG_FILE */.g2],
    };
}
function onDisk(root) {
    return {
        read: async (path) => ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)) ? (0,documents/* readBytes */.io)((0,external_node_path_.join)(root, path)) : undefined),
        list: (folder) => (0,promises_.readdir)((0,external_node_path_.join)(root, folder)),
        names: [config/* CONFIG_FILE */.g2, config/* LOCAL_CONFIG_FILE */.Us],
    };
}
/** Reads the config of the working directory, or else that of the root. */
async function readConfig(origin, directory, overrides = {}) {
    const sources = [];
    for (const file of origin.names) {
        for (const name of new Set([external_node_path_.posix.join(directory, file), file])) {
            const bytes = await origin.read(name);
            if (!bytes)
                continue;
            sources.push({ name, bytes });
            break;
        }
    }
    // A command given for this run also outranks the file's choice of fixer.
    const fixer = overrides.fixer ?? (overrides.fixer_command ? 'command' : undefined);
    const { config, warnings } = loadConfig(sources, { ...overrides, fixer });
    const unread = origin.names.filter((file) => !sources.some(({ name }) => name.endsWith(file)));
    return { config, warnings: [...(await misnamed(origin, directory, unread)), ...warnings] };
}
/** Warnings about files that were plainly meant to be one of these, such as `.pr-test.yaml`. */
async function misnamed(origin, directory, files) {
    const warnings = [];
    for (const folder of new Set([directory, '.'])) {
        for (const name of await origin.list(folder)) {
            const meant = name.toLowerCase().replace(/^\.?pr[-_]?tests?(.*)\.ya?ml$/, '.pr-test$1.yml');
            if (!files.includes(meant))
                continue;
            warnings.push(`${external_node_path_.posix.join(folder, name)} is not read. Rename it to ${meant}.`);
        }
    }
    return warnings;
}


/***/ })

};
