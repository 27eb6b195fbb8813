export const id = 98;
export const ids = [98];
export const modules = {

/***/ 978:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   init: () => (/* binding */ init)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _formats_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8764);
/* harmony import */ var _formats_user_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7090);
/* harmony import */ var _runners_detect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6869);
/* harmony import */ var _workspace_checkout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7829);
/* harmony import */ var _workspace_project_folder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6249);
/* harmony import */ var _workspace_read_config_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _doctor_workflow_files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9869);
/* harmony import */ var _init_templates_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4270);
/* harmony import */ var _init_toolchain_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8294);












const WORKFLOW_FILE = '.github/workflows/proctor.yml';
/** Writes a workflow and a starter config for the project in `cwd`. */
async function init({ cwd, env, signal, action = _init_templates_js__WEBPACK_IMPORTED_MODULE_10__/* .DEFAULT_ACTION */ .fD, force, }) {
    const checkout = await (0,_workspace_checkout_js__WEBPACK_IMPORTED_MODULE_6__/* .findCheckout */ .I8)(cwd, env, signal);
    const { root } = checkout;
    const directory = (0,_workspace_project_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .projectFolderOf */ .B)(checkout);
    const config = force
        ? _formats_config_js__WEBPACK_IMPORTED_MODULE_3__/* .configSchema */ .Qn.parse({})
        : (await (0,_workspace_read_config_js__WEBPACK_IMPORTED_MODULE_8__/* .readConfig */ .Xg)((0,_workspace_read_config_js__WEBPACK_IMPORTED_MODULE_8__/* .onDisk */ .FC)(root), directory)).config;
    const suites = await (0,_runners_detect_js__WEBPACK_IMPORTED_MODULE_5__/* .detectSuites */ .D)(root, directory, config);
    if ([directory, ...suites.map((suite) => suite.directory)].some((path) => path.includes('${{'))) {
        throw new _formats_user_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .y('A workflow would read the `${{` in a folder name as code.', 'Rename the folder.');
    }
    const toolSteps = (0,_init_toolchain_js__WEBPACK_IMPORTED_MODULE_11__/* .toolchainOf */ .b)(root, directory, suites).flatMap(({ steps }) => steps);
    const hasSubmodules = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, '.gitmodules'));
    const configFile = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(directory, _formats_config_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_FILE */ .g2);
    const firstPresent = (...paths) => paths.find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)));
    const files = [
        {
            path: WORKFLOW_FILE,
            text: (0,_init_templates_js__WEBPACK_IMPORTED_MODULE_10__/* .workflowText */ .LS)({ action, directory, hasSubmodules, toolSteps }),
            existing: firstPresent(WORKFLOW_FILE) ?? (0,_doctor_workflow_files_js__WEBPACK_IMPORTED_MODULE_9__/* .readWorkflows */ .L9)(root).find(_doctor_workflow_files_js__WEBPACK_IMPORTED_MODULE_9__/* .runsProctor */ .I3)?.path,
        },
        {
            path: configFile,
            text: (0,_init_templates_js__WEBPACK_IMPORTED_MODULE_10__/* .configText */ .Ut)(suites.map((suite) => ({
                ...suite,
                directory: node_path__WEBPACK_IMPORTED_MODULE_2__.posix.relative(directory, suite.directory) || '.',
            }))),
            existing: firstPresent(configFile, _formats_config_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_FILE */ .g2),
        },
    ];
    const fresh = files.filter(({ existing }) => force === true || existing === undefined);
    for (const { path, text } of fresh)
        await replace((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path), text);
    const written = fresh.map(({ path }) => path);
    return {
        written,
        kept: files.flatMap((file) => (fresh.includes(file) ? [] : (file.existing ?? []))),
        next_steps: [
            ...(suites.length === 0
                ? [`No tests were found: set \`test_command\` in ${configFile}.`]
                : []),
            ...(written.includes(WORKFLOW_FILE) ? stepsOnGitHub(action) : []),
        ],
    };
}
/** A link in the file's place is replaced, not written through. */
async function replace(file, text) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(file, { force: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(file, text);
}
function stepsOnGitHub(action) {
    return [
        ...(action === _init_templates_js__WEBPACK_IMPORTED_MODULE_10__/* .DEFAULT_ACTION */ .fD
            ? [`In ${WORKFLOW_FILE}, replace OWNER with the account that hosts the action.`]
            : []),
        'Add the secret: gh secret set ANTHROPIC_API_KEY',
        'Turn on Settings > Actions > General > "Allow GitHub Actions to create and approve pull requests".',
        'Merge these files: `/proctor fix` works once the workflow is on the default branch.',
    ];
}


/***/ })

};
