export const id = 125;
export const ids = [125];
export const modules = {

/***/ 2038:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./lib/formats/config.js
var formats_config = __webpack_require__(8764);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/runners/detect.js + 1 modules
var detect = __webpack_require__(6869);
// EXTERNAL MODULE: ./lib/workspace/checkout.js
var workspace_checkout = __webpack_require__(7829);
// EXTERNAL MODULE: ./lib/workspace/project-folder.js
var project_folder = __webpack_require__(6249);
// EXTERNAL MODULE: ./lib/workspace/read-config.js + 2 modules
var read_config = __webpack_require__(4832);
;// CONCATENATED MODULE: ./lib/workflows/doctor/check.js
function checksOn(topic) {
    const checkWith = (status) => (message) => ({ topic, status, message });
    return { ok: checkWith('ok'), warning: checkWith('warning'), problem: checkWith('problem') };
}

// EXTERNAL MODULE: ./lib/runners/folder.js
var runners_folder = __webpack_require__(1663);
// EXTERNAL MODULE: ./lib/workspace/provision/file-tools.js
var file_tools = __webpack_require__(3085);
// EXTERNAL MODULE: ./lib/workspace/provision/node-project.js
var node_project = __webpack_require__(6781);
// EXTERNAL MODULE: ./lib/workspace/provision/python-project.js
var python_project = __webpack_require__(5415);
// EXTERNAL MODULE: ./lib/workflows/init/toolchain.js
var toolchain = __webpack_require__(8294);
;// CONCATENATED MODULE: ./lib/workflows/doctor/project-checks.js







const OLDEST_GIT = '2.32';
const FIRST_PROGRAM = /^(?:\w+=[^\s'"]* +)*([\w.-]+)(?:\s|$)/;
/** The shell's own words, and what a run installs for a Python project. */
const NEEDS_NO_PATH = /^(\.|cd|export|set|unset|source|exec|eval|ulimit|trap|time|for|if|while|python|pytest)$/;
async function checkGit({ root, git }) {
    const { ok, warning, problem } = checksOn('git');
    const version = /\d+(\.\d+)+/.exec(await git.text(['version']))?.[0] ?? '0';
    const isTooOld = version.localeCompare(OLDEST_GIT, 'en', { numeric: true }) < 0;
    const checks = [
        isTooOld ? problem(`${version} is too old. Install ${OLDEST_GIT} or later.`) : ok(version),
    ];
    const folder = new runners_folder/* Folder */.v(root);
    const submodules = folder.has('.gitmodules') ? await git.lookUp(['submodule', 'status']) : '';
    if (/^-/m.test(submodules ?? '')) {
        checks.push(warning('A submodule is empty. Run `git submodule update --init --recursive`.'));
    }
    if (folder.text('.gitattributes').includes('filter=lfs') &&
        !(await git.lookUp(['lfs', 'version']))) {
        checks.push(warning('The repository has LFS files. Install git-lfs.'));
    }
    return checks;
}
function checkSuites(suites) {
    const { ok, problem } = checksOn('tests');
    if (suites.length === 0)
        return [problem('None were found. Set `test_command` in .pr-test.yml.')];
    return suites.map(({ command, directory }) => ok(`\`${command}\`${within(directory)}`));
}
function checkTools({ root, directory }, suites, env) {
    const { ok, warning, problem } = checksOn('tools');
    const tools = (0,toolchain/* toolchainOf */.b)(root, directory, suites).map(({ program }) => program);
    const called = new Set(suites.flatMap(({ command }) => FIRST_PROGRAM.exec(command)?.[1] ?? []));
    const absent = [...called].filter((program) => !tools.includes(program) && !NEEDS_NO_PATH.test(program) && !(0,file_tools/* isOnPath */.jY)(program, env));
    return [
        ...tools.map((program) => (0,file_tools/* isOnPath */.jY)(program, env) ? ok(program) : problem(`${program} is not on the PATH. Install it.`)),
        ...absent.map((program) => warning(`${program} is not on the PATH. The tests cannot start unless the run installs it.`)),
    ];
}
function checkDependencies(root, suites) {
    const messages = suites.flatMap(({ directory }) => [
        ...nodeState(root, directory),
        ...pythonState(root, directory),
    ]);
    return [...new Set(messages)].map(checksOn('dependencies').ok);
}
function nodeState(root, directory) {
    const project = (0,node_project/* findNodeProject */.vq)(root, directory);
    if (!project)
        return [];
    const state = (0,node_project/* isInstalled */.j$)(root, project)
        ? 'installed, and copied for each run'
        : 'not installed, so each run installs them';
    return [`${project.manager}${within(project.directory)}: ${state}`];
}
function pythonState(root, directory) {
    const project = (0,python_project/* findPythonProject */.d4)(root, directory);
    if (!project)
        return [];
    const state = (0,python_project/* findVenv */.HS)(root, directory)
        ? 'the virtual environment is copied for each run'
        : 'each run installs what the current Python lacks';
    return [`${project.manager}${within(project.directory)}: ${state}`];
}
function checkFixer(config, hasKey) {
    const { ok, warning, problem } = checksOn('fixer');
    if (!config.auto_fix)
        return ok('Off, as `auto_fix` is false.');
    switch ((0,formats_config/* fixerNameOf */.bj)(config)) {
        case 'undo':
            return ok('undo');
        case 'command':
            return config.fixer_command
                ? ok(`\`${config.fixer_command}\``)
                : problem('`fixer: command` needs a `fixer_command`.');
        case 'claude':
            return hasKey
                ? ok(`Claude, for at most $${config.max_cost_usd} a run. The key was not tried.`)
                : warning('ANTHROPIC_API_KEY is not set here, so failures would only be diagnosed.');
    }
}
function within(directory) {
    return directory === '.' ? '' : ` in ${directory}`;
}

// EXTERNAL MODULE: ./lib/workflows/init/templates.js
var templates = __webpack_require__(4270);
// EXTERNAL MODULE: ./lib/workflows/pull-request/request.js
var request = __webpack_require__(109);
// EXTERNAL MODULE: ./lib/workflows/doctor/workflow-files.js
var workflow_files = __webpack_require__(9869);
;// CONCATENATED MODULE: ./lib/workflows/doctor/workflow-checks.js




const { ok, warning, problem } = checksOn('workflows');
function checkWorkflows(files) {
    const ours = files.filter(workflow_files/* runsProctor */.I3);
    return [
        ...ours.flatMap(({ path, workflow }) => (workflow ? checkOurs(path, workflow) : [])),
        ...(ours.length === 0
            ? [warning('None runs PRoctor. `proctor init` writes one.')]
            : checkComments(ours)),
        ...files.flatMap(checkFixPrsAreTested),
    ];
}
function checkOurs(path, { on, jobs, permissions: shared }) {
    const checks = [ok(`${path} runs PRoctor on ${Object.keys(on).join(', ')}.`)];
    for (const [name, { steps, permissions = shared }] of Object.entries(jobs)) {
        for (const { uses, with: inputs } of steps.filter(workflow_files/* isProctorStep */.QZ)) {
            if (uses === templates/* DEFAULT_ACTION */.fD) {
                checks.push(warning(`${path} names the action ${uses}. Replace OWNER with the account that hosts it.`));
            }
            const publishes = (0,request/* publishesIn */.T)(inputs.stage) && String(inputs['push-fix']) !== 'false';
            const lacking = ['contents', 'pull-requests'].filter((scope) => !mayWrite(permissions, scope));
            if (publishes && !('github-token' in inputs) && lacking.length > 0) {
                const needs = lacking.map((scope) => `\`${scope}: write\``).join(' and ');
                // With no `permissions`, the repository's own setting decides, which we cannot see.
                checks.push((permissions ? problem : warning)(`The job ${name} in ${path} needs ${needs} to publish.`));
            }
        }
    }
    return checks;
}
function mayWrite(permissions, scope) {
    return typeof permissions === 'object'
        ? permissions[scope] === 'write'
        : permissions === 'write-all';
}
function checkComments(ours) {
    if (ours.some(({ workflow }) => workflow?.on.issue_comment))
        return [];
    return [warning('`/proctor fix` will get no answer. Add the `issue_comment` trigger.')];
}
/** `branches` filters by a pull request's base, and a fix PR's base may be any branch. */
function checkFixPrsAreTested({ path, workflow }) {
    if (!workflow)
        return [warning(`${path} is not a valid workflow, so it was not checked.`)];
    const branches = workflow.on.pull_request?.branches;
    if (!branches || branches.includes('**'))
        return [];
    return [
        warning(`${path} would skip fix PRs: its \`branches:\` filter takes only ${branches.join(', ')}, and a ` +
            "fix PR targets the failing PR's own branch. Remove the filter from `pull_request`."),
    ];
}

;// CONCATENATED MODULE: ./lib/workflows/doctor.js










/** Says what a run would find. It runs none of the project's code, and uses no network. */
async function doctor({ cwd, env, signal, modelAccess, }) {
    const found = await (0,workspace_checkout/* findCheckout */.I8)(cwd, env, signal);
    const checkout = { ...found, directory: (0,project_folder/* projectFolderOf */.B)(found) };
    const { config, suites, checks: ofProject } = await examineProject(checkout);
    const checks = [
        ...(await checkGit(checkout)),
        ...ofProject,
        ...checkTools(checkout, suites, env),
        ...checkDependencies(checkout.root, suites),
        checkFixer(config, modelAccess !== undefined),
        ...checkWorkflows((0,workflow_files/* readWorkflows */.L9)(checkout.root)),
    ];
    return {
        ok: checks.every(({ status }) => status !== 'problem'),
        suites: suites.map(({ name, directory, command }) => ({ name, directory, command })),
        checks,
    };
}
/** A bad config is one finding among others, not the end of the examination. */
async function examineProject({ root, directory, }) {
    const { ok, warning, problem } = checksOn('config');
    try {
        const { config, warnings } = await (0,read_config/* readConfig */.Xg)((0,read_config/* onDisk */.FC)(root), directory);
        const suites = await (0,detect/* detectSuites */.D)(root, directory, config);
        const ofConfig = warnings.length > 0 ? warnings.map(warning) : [ok('No faults.')];
        return { config, suites, checks: [...ofConfig, ...checkSuites(suites)] };
    }
    catch (error) {
        if (!(error instanceof user_error/* UserError */.y))
            throw error;
        return { config: formats_config/* configSchema */.Qn.parse({}), suites: [], checks: [problem(error.message)] };
    }
}


/***/ }),

/***/ 109:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ publishesIn)
/* harmony export */ });
/* unused harmony export STAGES */
const STAGES = (/* unused pure expression or super */ null && (['all', 'propose', 'verify', 'publish']));
/** Whether a stage writes to the forge. The others run the code, and leave a folder for it. */
function publishesIn(stage) {
    return stage !== 'propose' && stage !== 'verify';
}


/***/ })

};
