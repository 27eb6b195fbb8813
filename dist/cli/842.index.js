export const id = 842;
export const ids = [842];
export const modules = {

/***/ 9869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I3: () => (/* binding */ runsProctor),
/* harmony export */   L9: () => (/* binding */ readWorkflows),
/* harmony export */   QZ: () => (/* binding */ isProctorStep)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _runners_folder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1663);



const names = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().transform((one) => [one])]);
const filters = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ branches: names.optional() }).catch({});
const permissions = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())])
    .optional()
    .catch(undefined);
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    uses: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().catch(''),
    with: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).catch({}),
});
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    on: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
        names.transform((events) => Object.fromEntries(events.map((event) => [event, {}]))),
        zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), filters),
    ]),
    permissions,
    jobs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ permissions, steps: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(stepSchema).catch([]) })),
});
function readWorkflows(root) {
    const folder = new _runners_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .Folder */ .v(root);
    return folder.find(['.github/workflows/*.{yml,yaml}']).map((path) => {
        try {
            return {
                path,
                workflow: workflowSchema.parse((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(folder.text(path), { logLevel: 'error' })),
            };
        }
        catch {
            return { path };
        }
    });
}
function isProctorStep({ uses }) {
    return /\/proctor(-action)?(@|\/?$)/i.test(uses);
}
function runsProctor({ workflow }) {
    return Object.values(workflow?.jobs ?? {}).some(({ steps }) => steps.some(isProctorStep));
}


/***/ }),

/***/ 4270:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ workflowText),
/* harmony export */   Ut: () => (/* binding */ configText),
/* harmony export */   fD: () => (/* binding */ DEFAULT_ACTION)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);

/** `OWNER` stands for whoever publishes the action. */
const DEFAULT_ACTION = 'OWNER/proctor@v1';
const HEAD = `# Needs the secret ANTHROPIC_API_KEY. For the fix PR to open, turn on Settings > Actions > General >
# "Allow GitHub Actions to create and approve pull requests".
name: PRoctor

on:
  pull_request:
    types: [opened, synchronize, reopened, closed] # closed: to close its leftover fix PRs
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      pr-number:
        description: The pull request to fix
        required: true

permissions: {}

jobs:
  proctor:
    name: Test and fix
    # This only saves starting a runner. PRoctor checks the command, and its author's access.
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && github.event.comment.user.type != 'Bot' &&
      contains(github.event.comment.body, '/proctor'))
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: write # push the fix branch
      pull-requests: write # open the fix PR, and comment
    # On the job, so that an unrelated comment never joins the queue. No comment cancels a run.
    concurrency:
      group: proctor-\${{ github.event.pull_request.number || github.event.issue.number || inputs.pr-number }}
      cancel-in-progress: \${{ github.event_name == 'pull_request' }}
    steps:
`;
function workflowText({ action, directory, hasSubmodules, toolSteps, }) {
    const checkout = {
        'persist-credentials': false,
        ...(hasSubmodules && { submodules: 'recursive' }),
    };
    const inputs = {
        'anthropic-api-key': '${{ secrets.ANTHROPIC_API_KEY }}',
        'pr-number': '${{ inputs.pr-number }}',
        ...(directory !== '.' && { 'working-directory': directory }),
    };
    const steps = [
        "# Add no `ref:`. A comment's run holds secrets even when the PR is from a fork, so it must",
        "# stay on the default branch. PRoctor fetches the PR itself, and refuses a fork's there.",
        asYaml([{ uses: 'actions/checkout@v7', with: checkout }]),
        "# The toolchain alone: PRoctor installs the PR's dependencies from its lock file. Add no cache,",
        '# as a run on the default branch must cache nothing from a PR.',
        asYaml(toolSteps),
        asYaml([{ uses: action, with: inputs }]),
    ];
    return HEAD + steps.join('\n').replace(/^(?=.)/gm, '      ');
}
/** All comments, so that detection goes on following the project. */
function configText(suites) {
    const [first, ...others] = suites.map(({ directory, command }) => ({
        folder: directory,
        command,
    }));
    const isSimple = others.length === 0 && (first?.folder ?? '.') === '.';
    const tests = isSimple
        ? { test_command: first?.command ?? './run-tests' }
        : { suites: [first, ...others] };
    return `# Every key is optional: see PRoctor's docs/configuration.md. CI reads the base branch's copy.

# ${first ? 'What PRoctor detects now.' : 'PRoctor found no tests. Name the command that runs them.'}
${asYaml(tests).replace(/^(?=.)/gm, '# ')}
# Runs before the tests, and again after each patch.
# build: make

# Runs first. A trailing & marks a server.
# setup:
#   - cp .env.example .env

# No fix may touch these.
# protected_paths: ['migrations/**']

# max_cost_usd: 5
`;
}
function asYaml(value) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(value, { singleQuote: true, lineWidth: 0 }).replace(/^\[]\n/, '');
}


/***/ }),

/***/ 8294:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ toolchainOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _runners_folder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1663);
/* harmony import */ var _workspace_provision_node_project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6781);
/* harmony import */ var _workspace_provision_python_project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5415);




const PNPM_FOR_LOCK_FILE = { 5: 7, 6: 8 };
/** Caches are off throughout: a run on the default branch must cache nothing from a pull request. */
function toolchainOf(root, directory, suites) {
    const tools = (suites.length > 0 ? suites : [{ directory, command: '' }]).flatMap((suite) => {
        const place = { ...suite, root, folder: _runners_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .Folder */ .v.in(root, suite.directory) };
        return [node, python, go, rust, java, taskRunner].flatMap((detect) => detect(place));
    });
    return tools.filter((tool, index) => tools.findIndex((one) => one.program === tool.program) === index);
}
function node(place) {
    const { root, directory, folder, command } = place;
    if (!folder.nearest('package.json') && !/\b(node|npx)\b/.test(command))
        return [];
    const version = versionFile(place, 'node', ['.nvmrc', '.node-version']) ?? {
        'node-version': '24',
    };
    const setup = {
        uses: 'actions/setup-node@v7',
        with: { ...version, 'package-manager-cache': false },
    };
    const runtime = { program: 'node', steps: [setup] };
    const project = (0,_workspace_provision_node_project_js__WEBPACK_IMPORTED_MODULE_2__/* .findNodeProject */ .vq)(root, directory);
    if (!project || project.manager === 'npm')
        return [runtime];
    const home = _runners_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .Folder */ .v.in(root, project.directory);
    const lockVersion = /^lockfileVersion: '?(\d+)/m.exec(home.text('pnpm-lock.yaml'))?.[1] ?? '';
    const wanted = {
        pnpm: `pnpm@${PNPM_FOR_LOCK_FILE[lockVersion] ?? 10}`,
        yarn: 'yarn@1',
        bun: 'bun',
    };
    const isPinned = project.manager !== 'bun' && home.manifest.packageManager !== '';
    const run = `npm install --global ${isPinned ? 'corepack && corepack enable' : wanted[project.manager]}`;
    return [runtime, { program: project.manager, steps: [{ run }] }];
}
function python(place) {
    const { root, directory, command } = place;
    const project = (0,_workspace_provision_python_project_js__WEBPACK_IMPORTED_MODULE_3__/* .findPythonProject */ .d4)(root, directory);
    if (!project && !/\b(python3?|pytest|tox)\b/.test(command))
        return [];
    const version = versionFile(place, 'python', ['.python-version']) ?? { 'python-version': '3.13' };
    const setup = { uses: 'actions/setup-python@v6', with: version };
    const manager = project?.manager ?? 'pip';
    const programs = [
        ...(manager === 'pip' ? [] : [manager]),
        ...(/\btox\b/.test(command) ? ['tox'] : []),
    ];
    return [
        {
            program: 'python3',
            steps: [setup, ...(manager === 'pip' ? [{ run: 'python -m pip install pytest' }] : [])],
        },
        ...programs.map((program) => ({ program, steps: [{ run: `pipx install ${program}` }] })),
    ];
}
function go(place) {
    const version = versionFile(place, 'go', ['go.work', 'go.mod']);
    if (!version)
        return [];
    return [
        { program: 'go', steps: [{ uses: 'actions/setup-go@v6', with: { ...version, cache: false } }] },
    ];
}
/** Runners have rustup, which follows rust-toolchain.toml. */
function rust({ folder }) {
    return folder.nearest('Cargo.toml') ? [{ program: 'cargo', steps: [] }] : [];
}
function java(place) {
    if (!place.folder.nearest('pom.xml', 'build.gradle', 'build.gradle.kts'))
        return [];
    const version = versionFile(place, 'java', ['.java-version']) ?? { 'java-version': '21' };
    const setup = { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', ...version } };
    const builder = /^(mvn|gradle) /.exec(place.command)?.[1];
    return [
        { program: 'java', steps: [setup] },
        ...(builder ? [{ program: builder, steps: [] }] : []),
    ];
}
function taskRunner({ command }) {
    if (command.startsWith('just '))
        return [{ program: 'just', steps: [{ run: 'pipx install rust-just' }] }];
    return command.startsWith('make ') ? [{ program: 'make', steps: [] }] : [];
}
function versionFile({ root, folder }, language, names) {
    const home = folder.nearest(...names);
    const name = names.find((one) => home?.has(one));
    if (!home || !name)
        return undefined;
    return { [`${language}-version-file`]: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, home.path), name) };
}


/***/ }),

/***/ 6249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ projectFolderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _formats_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8764);



const PROJECT_FILES = [
    _formats_config_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2,
    ...['package.json', 'go.mod', 'Cargo.toml', 'pom.xml', 'build.gradle', 'build.gradle.kts'],
    ...['pyproject.toml', 'setup.py', 'setup.cfg', 'pytest.ini', 'tox.ini', 'requirements.txt'],
    ...['Makefile', 'justfile'],
];
/** The nearest folder that holds a project, from where PRoctor was started up to the root. */
function projectFolderOf({ root, directory }) {
    for (let folder = directory;; folder = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(folder)) {
        if (PROJECT_FILES.some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, name))))
            return folder;
        if (folder === '.')
            return directory;
    }
}


/***/ }),

/***/ 6781:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ii: () => (/* binding */ readNodeProject),
/* harmony export */   SU: () => (/* binding */ hasTestScript),
/* harmony export */   X5: () => (/* binding */ NODE_LOCK_FILES),
/* harmony export */   fK: () => (/* binding */ refuseLinksToCheckout),
/* harmony export */   j$: () => (/* binding */ isInstalled),
/* harmony export */   vq: () => (/* binding */ findNodeProject),
/* harmony export */   xy: () => (/* binding */ staleOutputsOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4006);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2047);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7090);
/* harmony import */ var _file_tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3085);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1881);








const NODE_LOCK_FILES = {
    'pnpm-lock.yaml': 'pnpm',
    'yarn.lock': 'yarn',
    'bun.lock': 'bun',
    'bun.lockb': 'bun',
    'npm-shrinkwrap.json': 'npm',
    'package-lock.json': 'npm',
};
const table = zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J()).catch({});
const globs = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP());
const workspaces = zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([globs, zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ packages: globs }).transform((one) => one.packages)])
    .catch([]);
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().catch(''),
    main: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional(),
    exports: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional(),
    dependencies: table,
    devDependencies: table,
    optionalDependencies: table,
    scripts: table,
    packageManager: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().catch(''),
    workspaces,
});
/** The project whose dependencies code in the directory would import. */
function findNodeProject(root, directory) {
    for (const folder of (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .lineage */ .OZ)(directory)) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, 'package.json')))
            continue;
        const project = readNodeProject(root, workspaceOf(root, folder) ?? folder);
        if (project)
            return project;
    }
    return undefined;
}
function readNodeProject(root, directory) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, directory);
    const manifest = manifestIn(folder);
    if (!manifest)
        return undefined;
    const declared = {
        ...manifest.dependencies,
        ...manifest.devDependencies,
        ...manifest.optionalDependencies,
    };
    if (Object.keys(declared).length === 0 && membersOf(folder).length === 0)
        return undefined;
    const named = Object.values(NODE_LOCK_FILES).find((one) => manifest.packageManager.startsWith(`${one}@`));
    const lockFile = lockFilesIn(folder).find((name) => !named || NODE_LOCK_FILES[name] === named);
    const usual = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pnpm-workspace.yaml')) ? 'pnpm' : 'npm';
    const manager = named ?? NODE_LOCK_FILES[lockFile ?? ''] ?? usual;
    const lock = lockFile && (0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, lockFile))?.replaceAll('\r\n', '\n');
    const fingerprint = lock ?? JSON.stringify(Object.entries(declared).sort());
    return { directory, manager, lockFile, install: installCommand(manager, lock), fingerprint };
}
function hasTestScript(root, directory) {
    return manifestIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, directory))?.scripts.test !== undefined;
}
/** A package with no lock file of its own may live off the `node_modules` of a folder above. */
function isInstalled(root, { directory, lockFile }) {
    return (lockFile ? [directory] : (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .lineage */ .OZ)(directory)).some((folder) => ['node_modules', '.pnp.cjs'].some((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, name))));
}
/** A `node_modules` that is a link is not ours to change, so its workspace links cannot be moved. */
function refuseLinksToCheckout(roots, { directory }) {
    const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(directory, 'node_modules');
    const modules = (0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(roots.worktree, path));
    if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(roots.worktree, modules) || !(0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .statsOf */ .LZ)(modules)?.isDirectory())
        return;
    const packages = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(modules).flatMap((name) => name.startsWith('@') ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(modules, name)).map((one) => `${name}/${one}`) : [name]);
    const stray = packages.find((name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(roots.checkout, (0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .realPathOf */ .dN)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(modules, name))));
    if (stray === undefined)
        return;
    throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .y(`Tests would import ${stray} from your checkout, and see no fix: ${path} is a link to ${modules}.`, 'Make it a real folder, or set `carry: ["!node_modules"]` to have PRoctor install its own.');
}
/** The workspace's packages that others import as compiled output, which no test script renews. */
function staleOutputsOf(root, { directory }, tracked) {
    const { pretest, test } = manifestIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, directory))?.scripts ?? {};
    if (/\b(build|compile)\b/.test(JSON.stringify([pretest, test])))
        return [];
    const isMember = picomatch__WEBPACK_IMPORTED_MODULE_7__(membersOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, directory)));
    const members = tracked
        .filter((path) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(path) === 'package.json')
        .map((path) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path))
        .filter((folder) => isMember(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(directory, folder) || '.'))
        .map((folder) => ({ folder, ...manifestIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)) }));
    const imported = members.flatMap((one) => Object.keys({ ...one.dependencies, ...one.devDependencies }));
    const isOutput = (path) => (0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .statsOf */ .LZ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))?.isFile() === true && !tracked.includes(path);
    return members
        .filter(({ name = '' }) => imported.includes(name))
        .filter(({ folder, main, exports }) => leavesOf([main, exports]).some((entry) => isOutput(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, entry))))
        .flatMap(({ name }) => name ?? []);
}
function leavesOf(value) {
    if (typeof value === 'string')
        return [value];
    return Object.values(value ?? {}).flatMap(leavesOf);
}
function installCommand(manager, lock) {
    if (manager === 'npm') {
        const verb = lock === undefined ? 'install --no-package-lock' : 'ci';
        return `npm ${verb} --include=dev --no-audit --no-fund`;
    }
    // pnpm links files from its store by default, where a write in the worktree would reach them.
    const copies = manager === 'pnpm' ? ' --package-import-method=clone-or-copy' : '';
    if (lock === undefined)
        return `${manager} install${copies}`;
    const isYarnBerry = manager === 'yarn' && /^__metadata:/m.test(lock);
    return `${manager} install ${isYarnBerry ? '--immutable' : '--frozen-lockfile'}${copies}`;
}
function workspaceOf(root, member) {
    if (lockFilesIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, member)).length > 0)
        return undefined;
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .lineage */ .OZ)(member)
        .slice(1)
        .find((folder) => picomatch__WEBPACK_IMPORTED_MODULE_7__(membersOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)))(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(folder, member)));
}
function membersOf(folder) {
    const pnpm = workspaces.parse(dataIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'pnpm-workspace.yaml')));
    return [...(manifestIn(folder)?.workspaces ?? []), ...pnpm]
        .filter((glob) => glob !== '' && !glob.startsWith('!'))
        .map((glob) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutSlash */ .mW)(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(glob)));
}
function lockFilesIn(folder) {
    return Object.keys(NODE_LOCK_FILES).filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
}
function manifestIn(folder) {
    return manifestSchema.safeParse(dataIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'package.json'))).data;
}
/** JSON or YAML. A broken file is left for the package manager to complain of. */
function dataIn(file) {
    const text = (0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(file) ?? '';
    try {
        return file.endsWith('.json') ? JSON.parse(text) : (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .Tp)(text).toJS();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 1881:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Nl: () => (/* binding */ topmost),
/* harmony export */   OZ: () => (/* binding */ lineage),
/* harmony export */   UA: () => (/* binding */ counterpart),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   mW: () => (/* binding */ withoutSlash)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);

function isInside(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path);
    return way !== '..' && !way.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_0__.sep}`) && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(way);
}
/** The worktree's counterpart of a path in the checkout. Any other path stays as it is. */
function counterpart({ checkout, worktree }, path) {
    const moves = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path) && isInside(checkout, path) && !isInside(worktree, path);
    return moves ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(worktree, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(checkout, path)) : path;
}
/** A relative path and the folders above it, nearest first, ending in `.`. */
function lineage(path) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    return parent === path ? [path] : [path, ...lineage(parent)];
}
/** Whether the set holds the path or a folder above it. */
function covers(paths, path) {
    return lineage(path).some((one) => paths.has(one));
}
/** Git marks the folders in its listings with a slash. */
function withoutSlash(path) {
    return path.replace(/\/$/, '');
}
/** Without the paths that lie below another of them. */
function topmost(paths) {
    const all = new Set(paths);
    return [...all].filter((path) => !covers(all, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
}
function foldersAbove(paths) {
    return new Set([...paths].flatMap((path) => lineage(path).slice(1)));
}


/***/ }),

/***/ 5415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cq: () => (/* binding */ readPythonProject),
/* harmony export */   HS: () => (/* binding */ findVenv),
/* harmony export */   d4: () => (/* binding */ findPythonProject),
/* harmony export */   tK: () => (/* binding */ normalName)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var shell_quote__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6591);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3292);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2047);
/* harmony import */ var _file_tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3085);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1881);







const PYTHON_LOCK_FILES = {
    'uv.lock': 'uv',
    'poetry.lock': 'poetry',
    'pdm.lock': 'pdm',
    'Pipfile.lock': 'pipenv',
};
const REQUIREMENTS_FILE = /^((dev|tests?)[-_])?requirements([-_.](dev|tests?|testing))?\.txt$/;
const FOR_TESTS = ['dev', 'test', 'tests', 'testing'];
/** A dependency group may also hold tables, which include other groups. */
const requirements = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J())
    .catch([])
    .transform((items) => items.filter((item) => typeof item === 'string'));
const groups = zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), requirements).catch({});
/** Poetry's own tables give versions in a way that pip cannot read, so only the names are kept. */
const poetryNames = zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J())
    .catch({})
    .transform((table) => Object.keys(table).filter((name) => name !== 'python' && isFromRegistry(table[name])));
const poetrySchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    'package-mode': zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().catch(true),
    dependencies: poetryNames,
    'dev-dependencies': poetryNames,
    group: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ dependencies: poetryNames })).catch({}),
});
const pyprojectSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    'build-system': zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional(),
    'dependency-groups': groups,
    project: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ dependencies: requirements, 'optional-dependencies': groups })
        .catch({ dependencies: [], 'optional-dependencies': {} }),
    tool: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ poetry: poetrySchema }).catch({ poetry: poetrySchema.parse({}) }),
});
/** A workspace has one lock file, at its root. */
function findPythonProject(root, directory) {
    const projects = (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .lineage */ .OZ)(directory).flatMap((folder) => readPythonProject(root, folder) ?? []);
    return projects.find(({ manager }) => manager !== 'pip') ?? projects[0];
}
function readPythonProject(root, directory) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, directory);
    const names = (0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .statsOf */ .LZ)(folder)?.isDirectory() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort() : [];
    const files = names.filter((name) => REQUIREMENTS_FILE.test(name));
    const lockFile = Object.keys(PYTHON_LOCK_FILES).find((name) => names.includes(name));
    const isPackage = names.includes('setup.py');
    if (!lockFile && !isPackage && !names.includes('pyproject.toml') && files.length === 0)
        return undefined;
    const read = (name) => (0,_file_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))?.replaceAll('\r\n', '\n') ?? '';
    const pyproject = readPyproject(read('pyproject.toml'));
    const { dependencies, extras, forTests } = declaredIn(pyproject);
    const listed = (name) => read(name).split('\n');
    const isBuilt = isPackage || (pyproject['build-system'] && pyproject.tool.poetry['package-mode']);
    const pipArguments = [
        ...files.flatMap((name) => ['-r', name]),
        ...(isBuilt ? ['-e', '.'] : dependencies),
        ...new Set([...forTests, 'pytest']),
    ];
    const installWithPip = (0,shell_quote__WEBPACK_IMPORTED_MODULE_2__.quote)(['python', '-m', 'pip', 'install', ...pipArguments]);
    const manager = PYTHON_LOCK_FILES[lockFile ?? ''] ?? 'pip';
    const declared = [...dependencies, ...forTests, ...files.flatMap(listed)];
    return {
        directory,
        manager,
        install: manager === 'pip' ? installWithPip : lockedInstall(manager, extras),
        installWithPip,
        needs: [
            ...namesOf([...dependencies, ...listed('requirements.txt')]),
            ...namesOf(declared).filter((name) => name.startsWith('pytest')),
        ],
        fingerprint: lockFile
            ? read(lockFile)
            : declared.filter((line) => /^[\w-]/.test(line)).join('\n'),
    };
}
/** The virtual environment that lies in the directory, or nearest above it. */
function findVenv(root, directory) {
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .lineage */ .OZ)(directory)
        .flatMap((folder) => ['.venv', 'venv', 'env', '.env'].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, name)))
        .find((venv) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(venv, 'pyvenv.cfg')));
}
function normalName(distribution) {
    return distribution.toLowerCase().replace(/[-_.]+/g, '-');
}
function declaredIn(pyproject) {
    const { dependencies, 'optional-dependencies': optional } = pyproject.project;
    const { poetry } = pyproject.tool;
    const grouped = FOR_TESTS.flatMap((name) => [
        ...(pyproject['dependency-groups'][name] ?? []),
        ...(optional[name] ?? []),
        ...(poetry.group[name]?.dependencies ?? []),
    ]);
    return {
        dependencies: [...dependencies, ...poetry.dependencies],
        extras: FOR_TESTS.filter((name) => name in optional),
        forTests: [...grouped, ...poetry['dev-dependencies']],
    };
}
/** A path, an address or another source must not be looked up by its name alone. */
function isFromRegistry(constraint) {
    const plain = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({ version: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), extras: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional() });
    return plain.or(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()).safeParse(constraint).success;
}
/** Each installs into the project's `.venv`, and never into an environment of the user's. */
function lockedInstall(manager, extras) {
    const each = (flag) => extras.map((name) => ` ${flag} ${name}`).join('');
    const commands = {
        uv: `UV_PROJECT_ENVIRONMENT=.venv uv sync --frozen --inexact --all-packages --link-mode=copy --compile-bytecode${each('--extra')}`,
        poetry: `POETRY_VIRTUALENVS_CREATE=true POETRY_VIRTUALENVS_IN_PROJECT=true poetry install --no-interaction${each('--extras')}`,
        pdm: 'PDM_IGNORE_SAVED_PYTHON=1 PDM_VENV_IN_PROJECT=1 pdm sync',
        pipenv: 'PIPENV_VENV_IN_PROJECT=1 pipenv sync --dev',
    };
    return `env -u VIRTUAL_ENV -u CONDA_PREFIX ${commands[manager]}`;
}
/** Options, paths and addresses name nothing, and one with a marker may not be meant for here. */
function namesOf(lines) {
    return lines
        .filter((line) => !line.includes(';'))
        .flatMap((line) => /^\s*([a-z\d][\w.-]*)\s*($|[[(<>=!~@#\\])/i.exec(line)?.[1] ?? [])
        .filter((name) => !/\.(whl|zip|gz)$/.test(name))
        .map(normalName);
}
function readPyproject(text) {
    try {
        return pyprojectSchema.parse((0,smol_toml__WEBPACK_IMPORTED_MODULE_3__/* .parse */ .qg)(text));
    }
    catch {
        return pyprojectSchema.parse({}); // The installer or the test runner will say what is wrong.
    }
}


/***/ })

};
