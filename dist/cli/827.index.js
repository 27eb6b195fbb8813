export const id = 827;
export const ids = [827];
export const modules = {

/***/ 4641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ EXIT),
/* harmony export */   q: () => (/* binding */ createContext)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7336);
/* harmony import */ var _report_inert_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4726);


const EXIT = {
    /** Nothing is left failing. */
    done: 0,
    leftForHuman: 1,
    /** Bad usage, config or environment. */
    cannotRun: 2,
};
function createContext(env, signal) {
    const apiKey = env.ANTHROPIC_API_KEY?.trim();
    const baseUrl = env.ANTHROPIC_BASE_URL?.trim();
    return {
        invocation: {
            cwd: process.cwd(),
            env,
            signal,
            progress: progressOn(process.stderr, colorsFor(process.stderr, env)),
            modelAccess: apiKey ? { apiKey, baseUrl: baseUrl === '' ? undefined : baseUrl } : undefined,
        },
        colors: colorsFor(process.stdout, env),
        print({ json }, value, text) {
            process.stdout.write(`${json ? JSON.stringify(value, null, 2) : text()}\n`);
        },
        exitCode: EXIT.done,
    };
}
function colorsFor(stream, env) {
    const forced = env.FORCE_COLOR !== undefined && env.FORCE_COLOR !== '0';
    return picocolors__WEBPACK_IMPORTED_MODULE_0__.createColors(forced || (stream.isTTY && stream.hasColors(env)));
}
function progressOn(stream, { cyan, dim, yellow }) {
    return {
        step: (text) => stream.write(`${cyan('●')} ${(0,_report_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inertLine */ .Fq)(text)}\n`),
        detail: (text) => stream.write(`${dim(`│ ${(0,_report_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inertLine */ .Fq)(text)}`)}\n`),
        warn: (text) => stream.write(`${yellow('warning:')} ${(0,_report_inert_js__WEBPACK_IMPORTED_MODULE_1__/* .inertLine */ .Fq)(text)}\n`),
    };
}


/***/ }),

/***/ 3124:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./lib/formats/user-error.js
var user_error = __webpack_require__(7090);
// EXTERNAL MODULE: ./lib/report/inert.js
var inert = __webpack_require__(4726);
// EXTERNAL MODULE: ./lib/cli/context.js
var cli_context = __webpack_require__(4641);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(1033);
// EXTERNAL MODULE: ./lib/formats/config.js
var config = __webpack_require__(8764);
;// CONCATENATED MODULE: ./lib/cli/options.js


const options = {
    json: () => new esm/* Option */.c$('--json', 'print one JSON value'),
    base: () => new esm/* Option */.c$('--base <ref>', 'what the change is compared with (default: the default branch)'),
    testCommand: () => new esm/* Option */.c$('--test-command <command>', 'runs the tests (default: detected)').argParser(nonBlank),
    results: () => new esm/* Option */.c$('--results <glob>', 'JUnit XML or test-results.json to start from; may be repeated').argParser((glob, earlier) => [...(earlier ?? []), nonBlank(glob)]),
    fixer: () => new esm/* Option */.c$('--fixer <name>', 'what proposes patches').choices(config/* configSchema */.Qn.shape.fixer.unwrap().options),
    fixerCommand: () => new esm/* Option */.c$('--fixer-command <command>', 'any program that proposes a patch').argParser(nonBlank),
    model: () => new esm/* Option */.c$('--model <id>', 'the model for every role').argParser(nonBlank),
    maxCostUsd: () => new esm/* Option */.c$('--max-cost-usd <dollars>', 'what the run may spend on models').argParser(dollars),
};
function overridesFrom(given) {
    return {
        test_command: given.testCommand,
        fixer: given.fixer,
        fixer_command: given.fixerCommand,
        model: given.model,
        max_cost_usd: given.maxCostUsd,
    };
}
function nonBlank(value) {
    if (value.trim() === '')
        throw new esm/* InvalidArgumentError */.Di('It is blank.');
    return value;
}
function dollars(value) {
    if (!/^\d*\.?\d+$/.test(value))
        throw new esm/* InvalidArgumentError */.Di('Give a number, such as 2.50.');
    return Number(value);
}

;// CONCATENATED MODULE: ./lib/cli/commands/apply.js




function register(program, context) {
    program
        .command('apply')
        .description("apply the last run's patches to your files; nothing is staged or committed")
        .argument('[ids...]', 'apply only the patches for these failures')
        .addOption(options.json())
        .action(async (ids, given) => {
        const { apply } = await Promise.all(/* import() | workflows-apply */[__webpack_require__.e(238), __webpack_require__.e(904)]).then(__webpack_require__.bind(__webpack_require__, 7162));
        const result = await apply({ ...context.invocation, ids });
        context.print(given, result, () => linesFor(result).map(inert/* inertLine */.Fq).join('\n'));
        if (result.conflict !== null)
            context.exitCode = cli_context/* EXIT */.d.leftForHuman;
    });
}
function linesFor({ applied, already_applied, conflict, files }) {
    if (conflict !== null) {
        return [
            `The patch for ${conflict} does not fit your files as they are now, so nothing was changed.`,
            'Run `proctor fix` again, or name the patches to apply.',
        ];
    }
    return [
        ...(already_applied.length > 0 ? [`Already applied: ${already_applied.join(', ')}.`] : []),
        ...(applied.length > 0
            ? [`Applied ${applied.join(', ')} to ${(0,formats_text/* counted */.hS)(files.length, 'file')}:`]
            : []),
        ...files.map((file) => `  ${file}`),
    ];
}

// EXTERNAL MODULE: ./lib/formats/change-result.js
var change_result = __webpack_require__(3618);
// EXTERNAL MODULE: ./lib/formats/audit.js
var audit = __webpack_require__(4559);
// EXTERNAL MODULE: ./lib/formats/outcome.js
var formats_outcome = __webpack_require__(7000);
// EXTERNAL MODULE: ./lib/formats/review.js
var formats_review = __webpack_require__(9330);
// EXTERNAL MODULE: ./lib/report/change-words.js
var change_words = __webpack_require__(9860);
// EXTERNAL MODULE: ./lib/report/markdown.js
var markdown = __webpack_require__(3021);
// EXTERNAL MODULE: ./lib/report/outcomes.js
var outcomes = __webpack_require__(6021);
// EXTERNAL MODULE: ./lib/report/links.js
var links = __webpack_require__(4503);
// EXTERNAL MODULE: ./lib/report/review-words.js
var review_words = __webpack_require__(9536);
// EXTERNAL MODULE: ./lib/report/verdict.js
var verdict = __webpack_require__(975);
;// CONCATENATED MODULE: ./lib/report/review-terminal.js







const COLORS = { critical: 'red', warning: 'yellow', info: 'cyan' };
const LOOP_ENDS = {
    clean: 'the last review found nothing critical',
    no_change: 'nothing changed',
    limit: 'the limit',
    incomplete: 'stopped part-way',
};
function renderReview(review, tests, colors) {
    const { score, summary, files, findings, discarded } = review;
    const detailed = (finding) => [
        findingLine(finding, colors),
        `  ${review_terminal_text(finding.issue)}`,
        `  ${colors.dim('Fix:')} ${review_terminal_text(finding.fix)}`,
    ];
    return (0,markdown/* blocks */.Bv)(score !== null &&
        (0,markdown/* joined */.oR)('\n', [
            colors.bold(`Code review: ${score}/10 (${(0,formats_text/* counted */.hS)(files.length, 'file')})`),
            `Summary: ${review_terminal_text(summary)}`,
            `Tests: ${review_terminal_text((0,review_words/* testsLine */.M3)(tests))}`,
        ]), ...formats_review/* SEVERITIES */.oC.map((severity) => list(colors[COLORS[severity]](review_words/* SEVERITY_TITLES */.Ix[severity]), (0,formats_review/* withSeverity */.U_)(findings, severity).flatMap(detailed))), unreviewedList(review.unreviewed, colors), list(colors.dim('Discarded, as there is no such file or line'), discarded.map((one) => review_terminal_text(`${(0,review_words/* findingPlace */.ps)(one)} ${one.title}`))));
}
function renderFixes(fixes, colors) {
    return list(colors.bold('Fixes'), fixes.flatMap((fix) => fixLines(fix, colors)));
}
function renderReviewEnd(result, colors) {
    return (0,markdown/* joined */.oR)('\n', [
        colors.dim((0,markdown/* joined */.oR)(' · ', [result.review_file && review_terminal_text(result.review_file), (0,verdict/* costOf */.ho)(result)])),
        result.decision === 'waiting' && 'To go on: --fix critical, --fix all, --approve or --auto.',
        colors.bold((0,review_words/* statusLine */.Bs)(result)),
    ]);
}
function renderLoop(result, colors) {
    const { iterations, max_iterations: most, stopped, resolved, remaining, noted, tests } = result;
    const always = (title, items) => list(colors.bold(title), items.length > 0 ? items : ['none']);
    return (0,markdown/* blocks */.Bv)(`${colors.bold(`Iterations: ${iterations}/${most}`)} (${LOOP_ENDS[stopped]})`, always('Resolved', resolved.flatMap((fix) => fixLines(fix, colors, ` (iteration ${fix.iteration})`))), always('Remaining', remaining.flatMap(({ finding, reason }) => [
        `${colors.red('✗')} ${findingLine(finding, colors)}`,
        `  ${review_terminal_text(reason)}`,
    ])), always('Noted', noted.map((finding) => findingLine(finding, colors))), unreviewedList(result.unreviewed, colors), always('Test Status', [
        review_terminal_text((0,review_words/* testsLine */.M3)(tests)),
        tests.tested && `Regressions: ${review_terminal_text(tests.regressions.join(', ')) || 'none'}`,
        tests.tested && `Pre-existing failures: ${review_terminal_text(tests.pre_existing.join(', ')) || 'none'}`,
    ]), colors.dim((0,verdict/* costOf */.ho)(result)));
}
/** What became of the loop's changes, once the user has said whether to commit them. */
function renderLoopCommits({ fixes }) {
    const lines = fixes.flatMap(({ finding, commit, uncommitted }) => {
        if (commit)
            return `Committed ${finding.id} as ${(0,links/* shortSha */.Fu)(commit)}.`;
        return uncommitted ? `${finding.id} is in your files, but not committed: ${uncommitted}.` : [];
    });
    if (fixes.length === 0 || lines.length > 0)
        return lines.join('\n');
    return 'The fixes are in your files, not committed. With --commit they would be.';
}
function renderReviewFix(result, target, colors) {
    const { status, fixed, findings_in_scope: total, iteration, commits } = result;
    const [original] = result.earlier_reviews;
    return (0,markdown/* blocks */.Bv)(renderFixes(result.fixes, colors), list(colors.bold(result.stopped === 'incomplete' ? 'Commits already made' : 'Commits'), commits.map(({ commit, subject }) => `${(0,links/* shortSha */.Fu)(commit)} ${review_terminal_text(subject)}`)), unreviewedList(result.unreviewed, colors), (0,markdown/* joined */.oR)('\n', [
        colors.bold(`${status}: ${fixed} of ${(0,formats_text/* counted */.hS)(total, 'finding')} fixed in pass ${iteration}`),
        `Tests: ${review_terminal_text((0,review_words/* testsLine */.M3)(result.tests))}`,
        original &&
            review_terminal_text(`${result.review_file} is a new review. The one that you had is now ${original}.`),
        colors.dim(`${review_terminal_text(result.report_file)} · ${(0,verdict/* costOf */.ho)(result)}`),
        `Next: ${nextAfterFixing(result, review_terminal_text(target))}`,
    ]));
}
function renderFindingList(findings, colors) {
    const lines = findings.map((one) => `${colors[COLORS[one.severity]](one.severity.padEnd(8))} ${findingLine(one, colors)}`);
    return (0,markdown/* joined */.oR)('\n', [...lines, `${(0,formats_text/* counted */.hS)(findings.length, 'finding')} in scope.`]);
}
function nextAfterFixing({ stopped, skipped, fixes }, target) {
    if (stopped === 'incomplete') {
        return `it stopped part-way. \`proctor review-fix ${target}\` goes on, and redoes no commit.`;
    }
    const chores = (0,markdown/* joined */.oR)(', and ', [
        fixes.some((fix) => (0,formats_review/* isFixed */.zZ)(fix) && fix.uncommitted) &&
            'commit the remaining fixes together with the work that they build on',
        skipped > 0 && 'fix the skipped findings by hand. The report says why each was skipped',
    ]);
    if (chores)
        return `${chores}.`;
    if (stopped === 'clean')
        return 'the last review has nothing left in scope. Read the commits.';
    const limit = stopped === 'limit' ? 'the passes are used up, and the last is unreviewed; ' : '';
    return `${limit}read the commits, and check them with \`proctor review\`.`;
}
function fixLines(fix, colors, suffix = '') {
    const title = findingLine(fix.finding, colors) + suffix;
    if (!(0,formats_review/* isFixed */.zZ)(fix))
        return [`${colors.red('✗')} ${title}`, `  ${review_terminal_text((0,review_words/* whyUnfixed */.W0)(fix))}`];
    const caution = (0,review_words/* cautionOf */.v4)(fix);
    return [
        `${caution ? colors.yellow('?') : colors.green('✓')} ${title}`,
        `  ${review_terminal_text((0,formats_text/* firstLine */.TM)(fix.detail))}${caution ? colors.yellow(` (${review_terminal_text(caution)})`) : ''}`,
        fix.uncommitted && colors.yellow(`  In your files, but not committed: ${fix.uncommitted}.`),
    ];
}
function findingLine(finding, colors) {
    return `${colors.bold(finding.id)} ${review_terminal_text((0,review_words/* findingPlace */.ps)(finding))} ${review_terminal_text(finding.title)}`;
}
function unreviewedList(unreviewed, colors) {
    return list(colors.yellow('Not reviewed'), unreviewed.map(({ file, detail }) => review_terminal_text(`${file}: ${detail}`)));
}
function list(title, items) {
    const lines = items.filter(Boolean).map((item) => `  ${String(item)}`);
    return lines.length > 0 ? [title, ...lines].join('\n') : '';
}
function review_terminal_text(untrusted) {
    return (0,inert/* inertLine */.Fq)((0,inert/* oneLine */.TN)(untrusted, 1000));
}

;// CONCATENATED MODULE: ./lib/report/change-terminal.js











const MARKS = {
    passed: ['green', '✓'],
    skipped: ['dim', '-'],
    attention: ['red', '✗'],
    paused: ['yellow', '?'],
    confirm: ['yellow', '?'],
};
/** The details of each phase, then a line for each, and the verdict last. */
function renderChange(result, colors) {
    const { review, audit, test, validation } = result.phases;
    const summaries = (0,change_words/* phaseSummaries */.oL)(result);
    const phaseLines = change_result/* PHASES */.ZG.map((name) => {
        const { status, usage } = result.phases[name];
        const cost = usage.calls > 0 ? colors.dim(` · ${(0,verdict/* costOf */.ho)({ usage })}`) : '';
        return `${mark(status, colors)} ${change_words/* PHASE_TITLES */.Kb[name]}: ${review_terminal_text(summaries[name])}${cost}`;
    });
    return (0,markdown/* blocks */.Bv)(list(colors.bold('Code review'), [
        ...review.fixes.flatMap((fix) => fixLines(fix, colors)),
        ...(0,formats_review/* withSeverity */.U_)(review.findings, 'warning', 'info').map((one) => `- ${findingLine(one, colors)}`),
    ]), unreviewedList(review.unreviewed, colors), auditDetails(audit, colors), list(colors.bold('Failing tests'), test.failures.flatMap((one) => failureLines(one, colors))), list(colors.bold('Code bugs'), validation.bugs.flatMap((one) => failureLines(one, colors))), manualChecks(validation, colors), list(colors.yellow('Notes'), result.notes.map(review_terminal_text)), changedList(result.files, colors), (0,markdown/* joined */.oR)('\n', phaseLines), (0,markdown/* joined */.oR)('\n', [
        `Tests: ${review_terminal_text((0,review_words/* testsLine */.M3)(result.tests))}`,
        colors.dim(`${result.logs} · ${(0,verdict/* costOf */.ho)(result)}`),
        ending(result.status, colors),
    ]));
}
function renderAudit(result, colors) {
    const rewritten = new Set(result.rewrites.filter(change_words/* isRewritten */.OZ).map(({ file }) => file));
    return (0,markdown/* blocks */.Bv)(auditDetails(result, colors), changedList([...rewritten], colors), (0,markdown/* joined */.oR)('\n', [
        `${mark(result.status, colors)} Test audit: ${(0,change_words/* auditSummary */.qq)(result)}`,
        result.status !== 'skipped' && colors.dim(`${result.logs} · ${(0,verdict/* costOf */.ho)(result)}`),
        ending((0,change_result/* needsAttention */.e_)(result) ? 'requires_attention' : 'success', colors),
    ]));
}
function renderManualQuestion(checklist, files, colors) {
    return (0,markdown/* joined */.oR)('\n', [
        changedList(files, colors),
        list(colors.yellow('To check by hand'), checklist.map(change_terminal_checkbox)),
        'Do these checks pass?',
    ]);
}
function manualChecks(phase, colors) {
    const { checklist, check_failed: failed, files, patches } = phase;
    if (checklist.length === 0)
        return '';
    const title = failed ? colors.red('The manual check failed') : colors.yellow('To check by hand');
    const undo = failed ? 'To take it back' : 'This run is over. If a check fails, take the fix back';
    return list(title, [
        ...checklist.map(change_terminal_checkbox),
        review_terminal_text(`The fix is still in ${files.join(', ')}.`),
        `${undo}, from the repository's root:`,
        ...patches.toReversed().map((patch) => `  git apply --reverse ${review_terminal_text(patch)}`),
    ]);
}
function change_terminal_checkbox(item) {
    return `[ ] ${review_terminal_text(item)}`;
}
function changedList(files, colors) {
    return list(colors.bold('Changed in your files, not committed'), files.map(review_terminal_text));
}
function auditDetails({ files, rewrites, unaudited }, colors) {
    return (0,markdown/* blocks */.Bv)(list(colors.bold('Test audit'), [
        ...rewrites.flatMap((rewrite) => rewriteLines(rewrite, colors)),
        ...files.flatMap(violationLines),
    ]), unreviewedList(unaudited, colors));
}
function rewriteLines(rewrite, colors) {
    const { id, file, outcome, detail, violations } = rewrite;
    const status = (0,change_words/* isRewritten */.OZ)(rewrite)
        ? 'confirm'
        : outcome === 'not_hollow'
            ? 'passed'
            : 'attention';
    const rules = [...new Set(violations.map(({ rule }) => rule))].join(', ');
    const told = (0,change_words/* isRewritten */.OZ)(rewrite)
        ? [(0,formats_text/* firstLine */.TM)(detail), (0,change_words/* gainOf */.vC)(rewrite), 'Please confirm that it expects the right thing.']
        : [detail];
    return [
        `${mark(status, colors)} ${colors.bold(id)} ${review_terminal_text(file)} (${rules})`,
        ...told.map((line) => `  ${review_terminal_text(line)}`),
    ];
}
function violationLines({ file, violations, effectiveness }) {
    return violations.flatMap(({ rule, priority, line, issue }) => [
        `- ${review_terminal_text(file)}:${line} ${audit/* RULES */.y0[rule].title} (${rule}, ${priority}; file ${effectiveness}% effective)`,
        `  ${review_terminal_text(issue)}`,
    ]);
}
function failureLines(record, colors) {
    const { id, name, outcome, detail, validation } = record;
    const status = !(0,change_result/* isCured */._)(record) ? 'attention' : (0,formats_outcome/* needsConfirmation */.Jj)(outcome) ? 'confirm' : 'passed';
    const told = [
        `${(0,outcomes/* labelOf */.Wy)(record)}. ${detail}`,
        ...(validation?.regression_tests ?? []).map((test) => `New test, which fails without the fix: ${test}`),
        validation && [`Confidence: ${validation.confidence}.`, ...validation.doubts].join(' '),
    ];
    return [
        `${mark(status, colors)} ${colors.bold(id)} ${review_terminal_text(name)} (${record.class.replace('_', ' ')})`,
        ...told.flatMap((line) => (line ? `  ${review_terminal_text(line)}` : [])),
    ];
}
function mark(status, colors) {
    const [color, sign] = MARKS[status];
    return colors[color](sign);
}
function ending(status, colors) {
    return colors.bold(colors[status === 'success' ? 'green' : 'red'](change_words/* ENDINGS */.Jx[status]));
}

// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(6591);
;// CONCATENATED MODULE: ./lib/cli/questions.js



/** Questions go to stderr, so that stdout stays the result. */
const output = process.stderr;
/** Each question gives nothing when there is no terminal to ask on. */
function questions_select(message, options) {
    return ask(({ select }) => select({ message, options, output }));
}
function questions_confirm(message) {
    return ask(({ confirm }) => confirm({ message, initialValue: false, output }));
}
function questions_text(message) {
    const validate = (answer = '') => answer.trim() ? undefined : 'It is blank.';
    return ask(({ text }) => text({ message: (0,inert/* inertLine */.Fq)(message), validate, output }));
}
async function askPaths() {
    const answer = await questions_text('Nothing has changed. Which files or folders should be reviewed?');
    if (answer !== undefined)
        return (0,shell_quote.parse)(answer).filter((word) => typeof word === 'string');
    throw new user_error/* UserError */.y('Nothing has changed, so there is nothing to review.', 'Name files or folders.');
}
async function ask(question) {
    if (!process.stdin.isTTY || !output.isTTY)
        return undefined;
    const prompts = await __webpack_require__.e(/* import() | clack-prompts */ 567).then(__webpack_require__.bind(__webpack_require__, 6170));
    const answer = await question(prompts);
    if (typeof answer !== 'symbol')
        return answer;
    // A prompt takes Ctrl-C as a key. It should stop the run as it does at any other time.
    process.emit('SIGINT');
    throw new Error('The question was cancelled.');
}

;// CONCATENATED MODULE: ./lib/cli/commands/change.js





const PATHS = 'files or folders (default: uncommitted changes, else the last 3 commits)';
function change_register(program, context) {
    registerChange(program, context);
    registerAudit(program, context);
}
function registerChange(program, context) {
    program
        .command('change')
        .description('review your change, audit and run its tests, and fix what turns up')
        .argument('[paths...]', PATHS)
        .option('--skip-review', 'leave out phase 1')
        .option('--confirm-manual', 'answer "yes" to checks that only a person can do')
        .option('--base <ref>', 'take all that differs from this branch or commit')
        .addOption(options.testCommand())
        .addOption(options.fixerCommand())
        .addOption(options.model())
        .addOption(options.maxCostUsd())
        .addOption(options.json())
        .action(async (paths, given) => {
        const { change } = await Promise.all(/* import() | workflows-change */[__webpack_require__.e(238), __webpack_require__.e(762), __webpack_require__.e(826), __webpack_require__.e(767), __webpack_require__.e(960), __webpack_require__.e(793), __webpack_require__.e(324), __webpack_require__.e(298), __webpack_require__.e(461), __webpack_require__.e(246), __webpack_require__.e(616), __webpack_require__.e(406), __webpack_require__.e(780), __webpack_require__.e(36)]).then(__webpack_require__.bind(__webpack_require__, 4350));
        const result = await change({
            ...context.invocation,
            subject: { kind: 'local', base: given.base },
            overrides: overridesFrom(given),
            paths,
            askPaths: askPaths,
            skipReview: given.skipReview ?? false,
            confirm: async (checklist, files) => given.confirmManual ?? questions_confirm(renderManualQuestion(checklist, files, context.colors)),
        });
        context.print(given, result, () => renderChange(result, context.colors));
        if (result.status !== 'success')
            context.exitCode = cli_context/* EXIT */.d.leftForHuman;
    });
}
function registerAudit(program, context) {
    program
        .command('audit')
        .description('find tests that prove nothing, and rewrite them to catch real breaks')
        .argument('[paths...]', `tests, or the code that they test: ${PATHS}`)
        .option('--no-rewrite', 'only report')
        .addOption(options.testCommand())
        .addOption(options.model())
        .addOption(options.maxCostUsd())
        .addOption(options.json())
        .action(async (paths, given) => {
        const { audit } = await Promise.all(/* import() | workflows-change */[__webpack_require__.e(238), __webpack_require__.e(762), __webpack_require__.e(826), __webpack_require__.e(767), __webpack_require__.e(960), __webpack_require__.e(793), __webpack_require__.e(324), __webpack_require__.e(298), __webpack_require__.e(461), __webpack_require__.e(246), __webpack_require__.e(616), __webpack_require__.e(406), __webpack_require__.e(780), __webpack_require__.e(36)]).then(__webpack_require__.bind(__webpack_require__, 4350));
        const result = await audit({
            ...context.invocation,
            subject: { kind: 'local' },
            overrides: overridesFrom(given),
            paths,
            askPaths: askPaths,
            rewrite: given.rewrite,
        });
        context.print(given, result, () => renderAudit(result, context.colors));
        if ((0,change_result/* needsAttention */.e_)(result))
            context.exitCode = cli_context/* EXIT */.d.leftForHuman;
    });
}

;// CONCATENATED MODULE: ./lib/cli/commands/doctor.js



function doctor_register(program, context) {
    program
        .command('doctor')
        .description('say what PRoctor detects here, and what is missing')
        .addOption(options.json())
        .action(async (given) => {
        const { doctor } = await Promise.all(/* import() | workflows-doctor */[__webpack_require__.e(238), __webpack_require__.e(762), __webpack_require__.e(960), __webpack_require__.e(842), __webpack_require__.e(125)]).then(__webpack_require__.bind(__webpack_require__, 2038));
        const examination = await doctor(context.invocation);
        context.print(given, examination, () => render(examination.checks, context.colors));
        if (!examination.ok)
            context.exitCode = cli_context/* EXIT */.d.cannotRun;
    });
}
function render(checks, { green, yellow, red, bold }) {
    const marks = { ok: green('✓'), warning: yellow('!'), problem: red('✗') };
    const width = Math.max(...checks.map(({ topic }) => topic.length));
    return checks
        .map(({ topic, status, message }) => `${marks[status]} ${bold(topic.padEnd(width))}  ${(0,inert/* inertLine */.Fq)(message)}`)
        .join('\n');
}

// EXTERNAL MODULE: ./lib/formats/fix-pr-ref.js
var fix_pr_ref = __webpack_require__(7934);
// EXTERNAL MODULE: ./lib/report/terminal.js
var terminal = __webpack_require__(1488);
;// CONCATENATED MODULE: ./lib/cli/commands/fix.js




function fix_register(program, context) {
    program
        .command('fix')
        .description('propose and prove a patch for each failing test; your files stay as they are')
        .argument('[ids...]', 'fix only these failures, whatever triage says of them')
        .addOption(options.base())
        .addOption(options.testCommand())
        .addOption(options.results())
        .option('--change-map <file>', 'a change map, in place of the one derived from the diff')
        .option('--plan <file>', 'a test plan, whose items go to the fixers')
        .addOption(options.fixer())
        .addOption(options.fixerCommand())
        .addOption(options.model())
        .addOption(options.maxCostUsd())
        .option('--run-id <id>', 'the name of the run folder')
        .option('--pr <number>', 'fix this pull request; PROCTOR_PUSH_FIX=1 also publishes the fix')
        .addOption(options.json())
        .action(async (named, given) => {
        const { results, changeMap, plan, runId } = given;
        const request = {
            ...context.invocation,
            overrides: overridesFrom(given),
            named,
            results,
            changeMap,
            plan,
            runId,
        };
        const push = request.env.PROCTOR_PUSH_FIX === '1';
        if (push || given.pr !== undefined) {
            const { fixOnGitHub } = await Promise.all(/* import() | cli-commands-fix-pull-request */[__webpack_require__.e(238), __webpack_require__.e(762), __webpack_require__.e(826), __webpack_require__.e(205), __webpack_require__.e(607), __webpack_require__.e(960), __webpack_require__.e(298), __webpack_require__.e(246), __webpack_require__.e(448)]).then(__webpack_require__.bind(__webpack_require__, 6670));
            return fixOnGitHub(context, request, { ...given, push });
        }
        const { fix } = await Promise.all(/* import() | workflows-fix */[__webpack_require__.e(238), __webpack_require__.e(762), __webpack_require__.e(826), __webpack_require__.e(743), __webpack_require__.e(767), __webpack_require__.e(960), __webpack_require__.e(793), __webpack_require__.e(324), __webpack_require__.e(298), __webpack_require__.e(246), __webpack_require__.e(616), __webpack_require__.e(406), __webpack_require__.e(381)]).then(__webpack_require__.bind(__webpack_require__, 1434));
        const { run, folder } = await fix({
            ...request,
            subject: { kind: 'local', base: given.base },
        });
        const patches = new Map();
        for (const { id } of run.patches)
            patches.set(id, await folder.readPatch(id));
        context.print(given, (0,fix_pr_ref/* localFixRef */.w)(run), () => (0,terminal/* renderRun */.eJ)(run, patches, context.colors));
        if ((0,fix_pr_ref/* coverageOf */._)(run).unfixed.length > 0 || run.withheld === 'aborted')
            context.exitCode = cli_context/* EXIT */.d.leftForHuman;
    });
}

;// CONCATENATED MODULE: ./lib/cli/commands/hook.js
/** For the help alone: the entry runs the hook before any of this is loaded. */
function hook_register(program) {
    program
        .command('hook')
        .description('for Claude Code: suggest `proctor change` after a sizeable edit (see init --hook)');
}

;// CONCATENATED MODULE: ./lib/cli/commands/init.js



function init_register(program, context) {
    program
        .command('init')
        .description('write a workflow and a starter config for this repository')
        .option('--action <owner/repo@ref>', 'where the workflow gets PRoctor', actionReference)
        .option('--force', 'overwrite the files if they exist')
        .addOption(new esm/* Option */.c$('--hook', "only add `proctor hook` to Claude Code's settings").conflicts([
        'action',
        'force',
    ]))
        .addOption(options.json())
        .action(async (given) => {
        if (given.hook)
            return initHook(context, given);
        const { init } = await Promise.all(/* import() | workflows-init */[__webpack_require__.e(238), __webpack_require__.e(762), __webpack_require__.e(960), __webpack_require__.e(842), __webpack_require__.e(98)]).then(__webpack_require__.bind(__webpack_require__, 978));
        const result = await init({
            ...context.invocation,
            action: given.action,
            force: given.force,
        });
        context.print(given, result, () => init_linesFor(result).map(inert/* inertLine */.Fq).join('\n'));
    });
}
async function initHook(context, given) {
    const { installHook } = await Promise.all(/* import() | workflows-init-install-hook */[__webpack_require__.e(238), __webpack_require__.e(548)]).then(__webpack_require__.bind(__webpack_require__, 3601));
    const result = await installHook(context.invocation);
    const [kept] = result.kept;
    const lines = kept === undefined ? init_linesFor(result) : [`${kept} has the hook already.`];
    context.print(given, result, () => lines.map(inert/* inertLine */.Fq).join('\n'));
}
function actionReference(value) {
    if (/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(value))
        return value;
    throw new esm/* InvalidArgumentError */.Di('Give owner/repo@ref, or a path that starts with ./');
}
function init_linesFor({ written, kept, next_steps }) {
    return [
        ...written.map((path) => `Wrote ${path}`),
        ...kept.map((path) => `Kept ${path}, which exists. --force writes a new one.`),
        ...(next_steps.length > 0 ? ['', 'Next:'] : []),
        ...next_steps.map((step, index) => `  ${index + 1}. ${step}`),
    ];
}

// EXTERNAL MODULE: ./lib/workflows/loop/iterations.js
var iterations = __webpack_require__(5757);
;// CONCATENATED MODULE: ./lib/cli/commands/loop.js






function loop_register(program, context) {
    program
        .command('loop')
        .description('review and fix what is critical, up to 5 times, until the review is clean')
        .argument('[paths...]', 'files or folders (default: uncommitted changes, else the last 3 commits)')
        .option('--commit', 'commit the fixes')
        .option('--no-commit', 'leave the fixes uncommitted (the default without a terminal)')
        .addOption(options.testCommand())
        .option('--remember', 'save --test-command in .pr-test.yml, and in CLAUDE.md if there is one')
        .addOption(options.fixerCommand())
        .addOption(options.model())
        .addOption(options.maxCostUsd())
        .addOption(options.json())
        .action(async (paths, given) => {
        if (given.remember && given.testCommand === undefined) {
            throw new user_error/* UserError */.y('--remember has no command to save.', 'Pass --test-command as well.');
        }
        const { loop } = await Promise.all(/* import() | workflows-loop */[__webpack_require__.e(238), __webpack_require__.e(762), __webpack_require__.e(826), __webpack_require__.e(124), __webpack_require__.e(767), __webpack_require__.e(960), __webpack_require__.e(793), __webpack_require__.e(324), __webpack_require__.e(298), __webpack_require__.e(461), __webpack_require__.e(246), __webpack_require__.e(230)]).then(__webpack_require__.bind(__webpack_require__, 1747));
        const result = await loop({
            ...context.invocation,
            subject: { kind: 'local' },
            overrides: overridesFrom(given),
            paths,
            commit: given.commit,
            remember: given.remember ?? false,
            askPaths: askPaths,
            askTestCommand,
            showReport: (looped) => {
                (given.json ? process.stderr : process.stdout).write(`\n${renderLoop(looped, context.colors)}\n\n`);
            },
            askToCommit: async () => (await questions_confirm('Commit the fixes?')) ?? false,
        });
        context.print(given, result, () => renderLoopCommits(result));
        const uncommitted = result.fixes.some((fix) => fix.uncommitted);
        if (!(0,iterations/* isSettled */.I)(result) || uncommitted)
            context.exitCode = cli_context/* EXIT */.d.leftForHuman;
    });
}
async function askTestCommand(problem) {
    const answer = await questions_text(`${problem}. Which command runs the tests?`);
    if (answer !== undefined)
        return answer.trim();
    throw new user_error/* UserError */.y(`${problem}.`, 'Pass the right one as --test-command; --remember saves it.');
}

;// CONCATENATED MODULE: ./lib/cli/commands/review-fix.js





function review_fix_register(program, context) {
    program
        .command('review-fix')
        .description('fix the findings of an existing REVIEW.md, with one commit each')
        .argument('<phase-or-path>', 'a phase of .planning/, such as 2 or 03.1, or a review file')
        .option('--all', 'fix suggestions too, not only criticals and warnings')
        .option('--auto', 'review and fix again, for 3 passes at most')
        .addOption(new esm/* Option */.c$('--list', 'show the findings in scope, and change nothing'))
        .addOption(options.testCommand())
        .addOption(options.fixerCommand())
        .addOption(options.model())
        .addOption(options.maxCostUsd())
        .addOption(options.json())
        .action(async (target, given) => {
        const { colors } = context;
        const request = { ...context.invocation, target, all: given.all ?? false };
        const { listFindings, reviewFix } = await Promise.all(/* import() | workflows-review-fix */[__webpack_require__.e(238), __webpack_require__.e(762), __webpack_require__.e(826), __webpack_require__.e(205), __webpack_require__.e(767), __webpack_require__.e(960), __webpack_require__.e(793), __webpack_require__.e(324), __webpack_require__.e(298), __webpack_require__.e(461), __webpack_require__.e(246), __webpack_require__.e(766)]).then(__webpack_require__.bind(__webpack_require__, 715));
        if (given.list) {
            const { status, findings } = await listFindings(request);
            const brief = findings.map(({ id, severity, file, line }) => ({
                id,
                severity,
                file,
                line,
            }));
            context.print(given, { status, findings: brief }, () => renderFindingList(findings, colors));
            return;
        }
        const result = await reviewFix({
            ...request,
            subject: { kind: 'local' },
            overrides: overridesFrom(given),
            auto: given.auto ?? false,
        });
        if ('message' in result) {
            context.print(given, result, () => result.message);
            return;
        }
        const again = [target, given.all && '--all', given.auto && '--auto']
            .filter(Boolean)
            .join(' ');
        context.print(given, result, () => renderReviewFix(result, again, colors));
        if (needsHuman(result))
            context.exitCode = cli_context/* EXIT */.d.leftForHuman;
    });
}
function needsHuman({ stopped, skipped, fixes }) {
    if (fixes.some((fix) => (0,formats_review/* isFixed */.zZ)(fix) && fix.uncommitted))
        return true;
    return skipped > 0 || stopped === 'limit' || stopped === 'incomplete';
}

// EXTERNAL MODULE: ./lib/formats/review-file/frontmatter.js
var frontmatter = __webpack_require__(9260);
// EXTERNAL MODULE: ./lib/workflows/review/policy.js
var policy = __webpack_require__(9397);
;// CONCATENATED MODULE: ./lib/cli/commands/review.js








function review_register(program, context) {
    program
        .command('review')
        .description('score your change, write REVIEW.md, and fix what you choose')
        .argument('[paths...]', 'files or folders (default: uncommitted changes, else the last 3 commits)')
        .addOption(new esm/* Option */.c$('--auto', 'ask nothing: fix what is critical, then approve or escalate').conflicts(['fix', 'approve', 'abort']))
        .option('--phase <number>', 'write the review into this phase of .planning/')
        .addOption(new esm/* Option */.c$('--depth <depth>', 'how far the reviewer reads').choices(frontmatter/* DEPTHS */.D_))
        .addOption(new esm/* Option */.c$('--fix <which>', 'answer "fix" while that is on offer').choices([
        'critical',
        'all',
    ]))
        .addOption(new esm/* Option */.c$('--approve', 'answer "approve"').conflicts('abort'))
        .option('--abort', 'answer "abort"')
        .addOption(options.testCommand())
        .addOption(options.fixerCommand())
        .addOption(options.model())
        .addOption(options.maxCostUsd())
        .addOption(options.json())
        .action(async (paths, given) => {
        const { colors } = context;
        const show = (text) => {
            (given.json ? process.stderr : process.stdout).write(`\n${text}\n\n`);
        };
        const { review } = await Promise.all(/* import() | workflows-review */[__webpack_require__.e(238), __webpack_require__.e(762), __webpack_require__.e(826), __webpack_require__.e(981), __webpack_require__.e(767), __webpack_require__.e(960), __webpack_require__.e(793), __webpack_require__.e(324), __webpack_require__.e(298), __webpack_require__.e(461), __webpack_require__.e(246), __webpack_require__.e(704)]).then(__webpack_require__.bind(__webpack_require__, 772));
        const result = await review({
            ...context.invocation,
            subject: { kind: 'local' },
            overrides: overridesFrom(given),
            paths,
            auto: given.auto ?? false,
            phase: given.phase,
            depth: given.depth,
            askPaths: askPaths,
            showReview: (found, tests) => {
                show(renderReview(found, tests, colors));
            },
            showFixes: (fixes) => {
                show(renderFixes(fixes, colors));
            },
            choose: async (menu, { score }) => answerFromFlags(menu, given) ??
                questions_select(`${(0,review_words/* waitingLine */.Sh)(score)}. ${menu.question}`, menu.options),
        });
        if ('message' in result) {
            context.print(given, result, () => result.message);
            return;
        }
        context.print(given, result, () => renderReviewEnd(result, colors));
        if ((0,policy/* needsHuman */.tv)(result))
            context.exitCode = cli_context/* EXIT */.d.leftForHuman;
    });
}
function answerFromFlags({ options }, { fix, approve, abort }) {
    const wishes = [fix && `fix_${fix}`, approve && 'approve', abort && 'abort'];
    return wishes.flatMap((wish) => options.filter(({ value }) => value === wish))[0]?.value;
}

// EXTERNAL MODULE: ./lib/formats/test-results.js
var test_results = __webpack_require__(5449);
;// CONCATENATED MODULE: ./lib/cli/commands/test.js




function test_register(program, context) {
    program
        .command('test')
        .description('run the tests in a scratch copy, or read reports, and list the failures')
        .addOption(options.testCommand())
        .addOption(options.results())
        .addOption(options.json())
        .action(async (given) => {
        const { test } = await Promise.all(/* import() | workflows-test */[__webpack_require__.e(238), __webpack_require__.e(762), __webpack_require__.e(826), __webpack_require__.e(767), __webpack_require__.e(960), __webpack_require__.e(298), __webpack_require__.e(696)]).then(__webpack_require__.bind(__webpack_require__, 954));
        const results = await test({
            ...context.invocation,
            subject: { kind: 'local' },
            overrides: overridesFrom(given),
            results: given.results,
        });
        context.print(given, results, () => (0,terminal/* renderTestResults */.Pv)(results, context.colors));
        (0,test_results/* requireTests */.fH)(results);
        if (results.summary.fail > 0 || results.aborted)
            context.exitCode = cli_context/* EXIT */.d.leftForHuman;
    });
}

;// CONCATENATED MODULE: ./lib/cli/program.js











const VERSION = '0.1.0';
const COMMANDS = [test_register, fix_register, register, review_register, loop_register, review_fix_register, change_register, init_register, doctor_register, hook_register];
function createProgram(context) {
    const program = new esm/* Command */.uB('proctor')
        .description('Fixes failing tests, and proves each fix.')
        .version(VERSION)
        .exitOverride();
    for (const register of COMMANDS)
        register(program, context);
    return program;
}

;// CONCATENATED MODULE: ./lib/cli/main.js






const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Runs one command, and gives its exit code. */
async function main(args, env) {
    const stop = new AbortController();
    let signalCode;
    for (const name of STOP_SIGNALS) {
        // The first signal unwinds the run. A second one kills us, and the watchdogs clean up.
        process.once(name, () => {
            signalCode = 128 + external_node_os_.constants.signals[name];
            stop.abort();
        });
    }
    // A reader such as `head` may leave early.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => undefined);
    const context = (0,cli_context/* createContext */.q)(env, stop.signal);
    try {
        await createProgram(context).parseAsync(args, { from: 'user' });
        return context.exitCode;
    }
    catch (error) {
        if (signalCode !== undefined) {
            process.stderr.write('proctor: stopped.\n');
            return signalCode;
        }
        if (error instanceof esm/* CommanderError */.b7)
            return error.exitCode === 0 ? cli_context/* EXIT */.d.done : cli_context/* EXIT */.d.cannotRun;
        process.stderr.write(`proctor: ${explain(error)}\n`);
        return cli_context/* EXIT */.d.cannotRun;
    }
}
function explain(error) {
    if (error instanceof user_error/* UserError */.y)
        return (0,inert/* inertLine */.Fq)(error.message);
    return `unexpected error. Please report it.\n${error instanceof Error ? (error.stack ?? '') : String(error)}`;
}


/***/ }),

/***/ 4559:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M1: () => (/* binding */ effectivenessOf),
/* harmony export */   VP: () => (/* binding */ detectionSchema),
/* harmony export */   fk: () => (/* binding */ filesToRewrite),
/* harmony export */   q5: () => (/* binding */ classificationSchema),
/* harmony export */   xg: () => (/* binding */ violationOf),
/* harmony export */   y0: () => (/* binding */ RULES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);

/** P0: a pass cannot be trusted. P1: the check is partial. P2: housekeeping. */
const RULES = {
    T1: { severity: 'critical', priority: 'P0', title: 'mocks what it tests' },
    T2: { severity: 'high', priority: 'P1', title: 'checks a call, and not what came of it' },
    T3: { severity: 'critical', priority: 'P1', title: 'mocks the boundary that it should cross' },
    'T3+': { severity: 'critical', priority: 'P0', title: 'feeds a step hand-made data' },
    T4: { severity: 'medium', priority: 'P2', title: 'does not run' },
};
/** Below this, in per cent, a partial check is reason enough for a rewrite. */
const MIN_EFFECTIVENESS = 95;
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().min(1);
const classificationSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        file: text,
        category: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['unit', 'integration', 'e2e']),
        reason: text.describe('A few words.'),
    })),
});
/** T4 is missing, as code finds it. */
const detectionSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    violations: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        rule: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['T1', 'T2', 'T3', 'T3+']),
        line: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().describe('Of the mock, the assertion or the hand-made data.'),
        last_line: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().describe('The last line that depends on it. For T2, the same line.'),
        issue: text.describe('What could break with this test still passing.'),
        fix: text.describe('What the test should do instead.'),
    }))
        .max(50),
});
function violationOf(found) {
    const { rule, ...rest } = found;
    return { rule, severity: RULES[rule].severity, priority: RULES[rule].priority, ...rest };
}
/** Priority decides, not severity. `REWRITE_REQUIRED` is true when there is any such file. */
function filesToRewrite(files) {
    const isWeak = files.some(({ effectiveness }) => effectiveness < MIN_EFFECTIVENESS);
    return files.filter(({ violations }) => violations.some(({ priority }) => priority === 'P0' || (priority === 'P1' && isWeak)));
}
/** `logic` holds the numbers of the lines that are test logic. Rounded down, to a tenth. */
function effectivenessOf(logic, violations) {
    const sound = logic.filter((at) => violations.every(({ line, last_line }) => at < line || at > last_line));
    return logic.length === 0 ? 100 : Math.floor((1000 * sound.length) / logic.length) / 10;
}


/***/ }),

/***/ 3618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZG: () => (/* binding */ PHASES),
/* harmony export */   _: () => (/* binding */ isCured),
/* harmony export */   e_: () => (/* binding */ needsAttention)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7000);

const PHASES = ['review', 'audit', 'test', 'validation'];
function needsAttention({ status }) {
    return status === 'attention' || status === 'paused';
}
function isCured({ outcome }) {
    return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .isAccepted */ .oB)(outcome);
}


/***/ }),

/***/ 8764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mk: () => (/* binding */ configJsonSchema),
/* harmony export */   Qn: () => (/* binding */ configSchema),
/* harmony export */   Us: () => (/* binding */ LOCAL_CONFIG_FILE),
/* harmony export */   bj: () => (/* binding */ fixerNameOf),
/* harmony export */   g2: () => (/* binding */ CONFIG_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8439);

const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().min(1, 'expected text, and found none');
const seconds = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().positive().max(86_400);
/** People write a single entry without the dash. */
const strings = zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text), text.transform((one) => [one])], {
    error: 'expected text, or a list of texts (quote one that holds ": ")',
});
const command = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP('expected one command (join several with &&)')
    .trim()
    .min(1, 'expected text, and found none');
/** Several names in one entry would match nothing, and so protect or hide nothing, unnoticed. */
const globs = strings.refine((entries) => !entries.some((one) => /[,\n]/.test(one.replace(/\{.*\}|\[.*\]/g, ''))), 'expected one name in each entry: write a list, such as [one, two]');
const suiteSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Shown in reports. Defaults to the folder.'),
    folder: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default('.').describe('Where the command runs.'),
    command: command.optional().describe('Runs the tests. Detected when left out.'),
    report_paths: globs.default([]).describe('Globs of the JUnit XML that the command writes.'),
});
const configSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    auto_fix: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true).describe('Whether failures get a fixer.'),
    test_command: command.optional().describe('Runs the tests. Detected when left out.'),
    report_paths: globs.default([]).describe('Globs of the JUnit XML that the command writes.'),
    suites: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(suiteSchema).default([]).describe('Several suites, in place of `test_command`.'),
    build: command.optional().describe('Runs before the tests, and again after each patch.'),
    carry: globs.optional().describe('Globs of the ignored files to copy in. Defaults to all.'),
    setup: strings.default([]).describe('Prepares the worktree. A trailing `&` marks a server.'),
    teardown: strings.default([]).describe('Runs at the end, whatever happened.'),
    per_test_timeout_seconds: seconds.default(120).describe('Limit for re-running one test.'),
    suite_timeout_seconds: seconds.default(1800).describe('Limit for any other command.'),
    fixer: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['claude', 'command', 'undo'])
        .optional()
        .describe('Defaults to `command` when `fixer_command` is set, else to `claude` with a key.'),
    fixer_command: command.optional().describe('Any program that proposes a patch.'),
    models: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        fast: text.optional().describe('The cheapest model.'),
        standard: text.optional().describe('The model for most work.'),
        deep: text.optional().describe('The strongest model.'),
    })
        .default({})
        .describe('The model id for each tier.'),
    max_cost_usd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nonnegative().default(5).describe('What one run may spend on models.'),
    max_fixers: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative().default(10).describe('How many fixers one run may start.'),
    concurrency: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().positive().default(4).describe('How many fixers work side by side.'),
    max_runs_per_pr: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative().default(10).describe('Automatic fixing runs for one PR.'),
    test_edits: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['confirm', 'never'])
        .default('confirm')
        .describe('Whether a fix may change an existing test, for the author to confirm.'),
    protected_paths: globs.default([]).describe('Globs that no fix may touch.'),
    fix_pre_existing: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Fix what fails on the base too.'),
    fix_flaky: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Fix flaky tests.'),
    hide_env: globs.default([]).describe('More variables (or globs) to hide and redact.'),
    pass_env: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        tests: globs.default([]).describe('For the tests, `setup` and `build`.'),
        fixer: globs.default([]).describe('For `fixer_command`.'),
    }, 'expected `tests:` or `fixer:` below it, each with its variables')
        .default({ tests: [], fixer: [] })
        .describe('Hidden variables that the tests or `fixer_command` get all the same.'),
    sign_commits: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Make commits through the API, signed.'),
    labels: strings.default([]).describe('Labels for fix PRs.'),
    draft: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Open every fix PR as a draft.'),
    require_approval: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
        .catch(true) // Whatever else the earlier PRoctor took here asked for some approval.
        .default(false)
        .describe('Only a comment or dispatch starts fixing.'),
    base_url: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional().describe('Accepted for older config files. Has no effect.'),
    test_focus: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J().optional().describe('Accepted for older config files. Has no effect.'),
    fix_pr_target_branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()
        .optional()
        .describe("Accepted for older config files. Has no effect: fix PRs target the PR's own branch."),
});
/** The file as people write it, before defaults. */
function configJsonSchema() {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .toJSONSchema */ .bl(configSchema, { io: 'input', target: 'draft-7' });
}
function fixerNameOf({ fixer, fixer_command }) {
    return fixer ?? (fixer_command ? 'command' : 'claude');
}
const CONFIG_FILE = '.pr-test.yml';
const LOCAL_CONFIG_FILE = '.pr-test.local.yml';


/***/ }),

/***/ 1675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   hW: () => (/* binding */ sha),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   p_: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);

/** A field that may be left out. An explicit null reads as absent. */
function optional(schema) {
    return schema
        .nullable()
        .transform((value) => value ?? undefined)
        .optional();
}
/** A list that reads as empty when it is absent or null. */
function list(item) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item)
        .nullish()
        .transform((items) => items ?? []);
}
const sha = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/, 'expected a full commit id');
const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative();


/***/ }),

/***/ 7934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ coverageOf),
/* harmony export */   w: () => (/* binding */ localFixRef)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7000);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4557);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1033);



function coverageOf({ outcomes }) {
    return {
        covers: outcomes.filter(({ outcome }) => (0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .isAccepted */ .oB)(outcome)).map(({ id }) => id),
        unfixed: outcomes.filter(({ outcome }) => !(0,_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .isAccepted */ .oB)(outcome)).map(({ id }) => id),
    };
}
function localFixRef(run) {
    if (run.patches.length === 0)
        return null;
    return {
        mode: 'local',
        patches_dir: `${(0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .runPath */ .t0)(run.run_id)}patches/`,
        ...coverageOf(run),
        rationales: Object.fromEntries(run.patches.map(({ id, rationale }) => [id, (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLine */ .TM)(rationale)])),
    };
}


/***/ }),

/***/ 7000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ isRefused),
/* harmony export */   Jj: () => (/* binding */ needsConfirmation),
/* harmony export */   b6: () => (/* binding */ TRIAGED),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   ln: () => (/* binding */ REFUSED),
/* harmony export */   oB: () => (/* binding */ isAccepted)
/* harmony export */ });
/* unused harmony export ACCEPTED */
/** The failure is in `covers`. Only the first two are proven. */
const ACCEPTED = ['fixed', 'fixed_by_other', 'test_updated', 'fixed_unverified'];
/** The gate, or the reviewer after it, refused the patch. */
const REFUSED = [
    'bad_patch',
    'protected_path',
    'still_failing',
    'regression',
    'weakens_tests',
    'reverts_pr',
    'review_rejected',
];
/** Triage found that the change is not to blame. */
const TRIAGED = ['flaky', 'not_reproduced', 'environment', 'pre_existing'];
/** No patch was proposed. */
const UNPROPOSED = ['gave_up', 'no_fixer', 'over_budget', 'model_error'];
const OUTCOMES = [...ACCEPTED, ...REFUSED, ...TRIAGED, ...UNPROPOSED];
function isAccepted(outcome) {
    return ACCEPTED.some((accepted) => accepted === outcome);
}
function isRefused(outcome) {
    return REFUSED.some((refused) => refused === outcome);
}
/** Accepted without proof: a person must confirm it. */
function needsConfirmation(outcome) {
    return outcome === 'test_updated' || outcome === 'fixed_unverified';
}


/***/ }),

/***/ 9260:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ DEPTHS),
/* harmony export */   EN: () => (/* binding */ keyFilesIn),
/* harmony export */   XW: () => (/* binding */ splitFrontmatter),
/* harmony export */   Xk: () => (/* binding */ depthNamed)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1033);


const DEPTHS = ['quick', 'standard', 'deep'];
const FRONTMATTER = /^\s*---[ \t]*\n(?<yaml>(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const COUNT = /(?:^|[{,])[ \t]*(?:total|critical|blocker|warning|info|high|medium|low)s?:[ \t]*(\d+)/gim;
/** Splits a review into its frontmatter and its body. */
function splitFrontmatter(text) {
    const match = FRONTMATTER.exec(text);
    const yaml = match?.groups?.yaml ?? '';
    const entries = entriesOf(yaml);
    const word = (key) => /^[^:]+:[ \t]*["']?([\w.-]+)/.exec(entries.get(key) ?? '')?.[1];
    const value = (key) => valueOf(entries.get(key));
    const frontmatter = {
        status: word('status') ?? null,
        phase: word('phase'),
        reviewed: entries.get('reviewed')?.trim(),
        depth: depthNamed(word('depth')),
        files: [value('files_reviewed_list')].flat().filter((file) => typeof file === 'string'),
        declared: Math.max(0, ...Array.from(yaml.matchAll(COUNT), ([, count]) => Number(count))),
        claimsResolution: [...entries.keys()].some((key) => /^(resol|fixed$|fix_status$)/.test(key)),
        isFixReport: entries.has('findings_in_scope') && entries.has('review_path'),
    };
    return { frontmatter, body: text.slice(match?.[0].length) };
}
/** The files that the frontmatter of a phase's SUMMARY.md lists as created or modified. */
function keyFilesIn(summary) {
    const entries = entriesOf(FRONTMATTER.exec((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(summary))?.groups?.yaml ?? '');
    const lists = valueOf(entries.get('key-files') ?? entries.get('key_files')) ?? {};
    return Object.values(lists)
        .flat()
        .filter((entry) => typeof entry === 'string')
        .map((entry) => entry.replace(/\s+[(—–-].*/, ''));
}
function depthNamed(word) {
    return DEPTHS.find((depth) => depth === String(word).toLowerCase()) ?? 'standard';
}
/** Each top-level key with its text. Models write this YAML, and one bad line must not spoil the rest. */
function entriesOf(yaml) {
    const entries = yaml.split(/^(?=\w[\w-]*\s*:)/m);
    return new Map(entries.map((entry) => [entry.replace(/\s*:[^]*/, '').toLowerCase(), entry]));
}
function valueOf(entry = '') {
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(entry, { schema: 'failsafe' });
    if (document.errors.length > 0 || /\s\*\w/.test(entry))
        return undefined;
    return Object.values((document.toJS() ?? {}))[0];
}


/***/ }),

/***/ 9330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U_: () => (/* binding */ withSeverity),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   vY: () => (/* binding */ gapsIn),
/* harmony export */   wb: () => (/* binding */ isBreakdown),
/* harmony export */   zZ: () => (/* binding */ isFixed)
/* harmony export */ });
/** From worst to least: the order in which findings are shown and fixed. */
const SEVERITIES = ['critical', 'warning', 'info'];
function isFixed(attempt) {
    return 'files' in attempt;
}
/** The model failed or the money ran out, so trying on is of no use. */
function isBreakdown({ outcome }) {
    return outcome === 'model_error' || outcome === 'over_budget';
}
/** The files that should have been reviewed and were not. Such a review approves nothing. */
function gapsIn({ unreviewed }) {
    return unreviewed.filter(({ reason }) => reason !== 'not_text');
}
function withSeverity(findings, ...wanted) {
    return wanted.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
}


/***/ }),

/***/ 4557:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ runSchema),
/* harmony export */   Oi: () => (/* binding */ RUNS_FOLDER),
/* harmony export */   XZ: () => (/* binding */ cureOf),
/* harmony export */   kn: () => (/* binding */ runIdSchema),
/* harmony export */   mP: () => (/* binding */ deadLegs),
/* harmony export */   t0: () => (/* binding */ runPath),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4377);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1675);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7000);
/* harmony import */ var _shard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9320);
/* harmony import */ var _test_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5449);





const runIdSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .regex(/^\w[\w.-]{0,99}$/, 'expected at most 100 letters, digits, dots, dashes or underscores');
const proofSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    /** What the test said before the patch. */
    failed_before: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** Re-runs the test, from the repository's root. */
    command: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** Passes in a row after the patch: more than one for a flaky test. */
    passes: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    /** Tests that passed before, and still do with all accepted patches. */
    others_passing: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    /** For a crash that is cured: how many of the tests that it hid still fail. */
    uncovered: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9),
});
const testEditSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({ file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), before: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() });
const diagnosisSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    /** Undoing these lines of the change, together, cures the test. */
    pieces: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({ file: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), line: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9, diff: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })),
    /** False when the search ran out of test runs, so fewer lines may do. */
    minimal: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    runs: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
});
const outcomeSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1),
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .OUTCOMES */ .im),
    /** Why, in a sentence. */
    detail: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** Names the same test on any commit, which its id does not. */
    fingerprint: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    file: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    line: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9),
    /** The first lines of the failure. */
    evidence: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** The id whose patch cured this failure, when it is another's. */
    fixed_by: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    proof: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(proofSchema),
    diagnosis: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(diagnosisSchema),
    /** Set when a refused patch is in `rejected/`. */
    rejected: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({ rationale: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), made_test_pass: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() })),
});
const patchSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1),
    rationale: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    /** Old and new text of each existing test, fixture or snapshot that the patch changes. */
    test_edits: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(testEditSchema),
});
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    cost_usd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nonnegative(),
    calls: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    input_tokens: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    output_tokens: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    cache_read_tokens: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    cache_write_tokens: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    /** Models with no known price, whose calls `cost_usd` leaves out. */
    unpriced_models: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
const verificationSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    /** The run id of this leg's own proposal. */
    proposal: runIdSchema,
    /** Every leg's patches, in the order in which they were tried. */
    patches: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
        id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1),
        sha256: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        /** Absent when the patch is verified. */
        refusal: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ outcome: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .REFUSED */ .ln), detail: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })),
    })),
    /** Where its tests could not tell whether the patches broke something. */
    doubts: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
const legSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    shard: _shard_js__WEBPACK_IMPORTED_MODULE_2__/* .shardSchema */ .I,
    /** Why its tests do not vouch for the run. */
    dead: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['no_proposal', 'no_verification', 'aborted'])),
    /** The patches in its last test run that another leg refused. */
    ran_with: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
const runSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(1),
    run_id: runIdSchema,
    workflow: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['fix', 'loop', 'change']),
    created_at: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$(),
    pr_number: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().positive()),
    head_sha: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
    base_sha: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW),
    fixer: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['claude', 'command', 'undo'])),
    /** Why no fixer ran at all. */
    withheld: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['no_key', 'auto_fix_off', 'needs_approval', 'run_limit', 'fix_pr', 'aborted'])),
    /** The commands that ran the tests, each with its folder. */
    suites: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({ directory: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), command: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })),
    tests: _test_results_js__WEBPACK_IMPORTED_MODULE_3__/* .summarySchema */ .Uv,
    /** One for each failure, in id order. */
    outcomes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(outcomeSchema),
    /** One for each file in `patches/`, in the order in which they apply. */
    patches: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(patchSchema),
    /** Whether repository code ran in its own PID namespace. */
    isolated: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    /** What else the reader of the summary should know. */
    notes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    usage: usageSchema,
    /** How often the whole suite ran, and how often only some tests did. */
    test_runs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({ whole: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9, partial: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9 })),
    /** Seconds spent in each stage. */
    timings: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig()),
    /** The leg of a job matrix that made this run. */
    shard: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_shard_js__WEBPACK_IMPORTED_MODULE_2__/* .shardSchema */ .I),
    /** Set by `stage: verify`. */
    verification: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(verificationSchema),
    /** Set when this run is a matrix's runs, merged. */
    legs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(legSchema)),
});
function deadLegs({ legs = [] }) {
    return legs.filter((leg) => leg.dead !== undefined);
}
const NO_USAGE = {
    cost_usd: 0,
    calls: 0,
    input_tokens: 0,
    output_tokens: 0,
    cache_read_tokens: 0,
    cache_write_tokens: 0,
    unpriced_models: [],
};
/** The id of the patch that an accepted outcome rests on. */
function cureOf({ id, fixed_by }) {
    return fixed_by ?? id;
}
const RUNS_FOLDER = '.proctor/runs';
/** A run's folder, from the repository's root. */
function runPath(runId) {
    return `${RUNS_FOLDER}/${runId}/`;
}


/***/ }),

/***/ 9320:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ idInShard),
/* harmony export */   I: () => (/* binding */ shardSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2047);

/** Names one leg of a job matrix. It goes into ids, file names and `/proctor fix` comments. */
const shardSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .toLowerCase()
    .regex(/^[a-z0-9][\w.-]{0,39}$/, 'Use at most 40 letters, digits, dots, dashes or underscores.');
/** An id that no other leg has. */
function idInShard(shard, id) {
    return shard === undefined ? id : `${shard}-${id}`;
}


/***/ }),

/***/ 5449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eo: () => (/* binding */ repeatedId),
/* harmony export */   Uv: () => (/* binding */ summarySchema),
/* harmony export */   W7: () => (/* binding */ testResultsSchema),
/* harmony export */   eA: () => (/* binding */ suppliedResultsSchema),
/* harmony export */   ec: () => (/* binding */ testId),
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   fH: () => (/* binding */ requireTests),
/* harmony export */   q3: () => (/* binding */ compareIds)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1675);
/* harmony import */ var _user_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7090);



const MAX_ID_LENGTH = 200;
const testResultSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1).max(MAX_ID_LENGTH),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['pass', 'fail', 'skipped']),
    evidence: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .nullish()
        .transform((text) => text ?? ''),
    name: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    file: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    reason: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['assertion', 'timeout', 'error', 'missing', 'environment'])),
    command: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    output_excerpt: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    total: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    pass: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    fail: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    skipped: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
});
const testResultsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    items: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(testResultSchema),
    summary: summarySchema,
    /** The run that wrote the file was cut short: true, or the reason. Nothing is then fixed. */
    aborted: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()])),
});
const STATUS_WORDS = new Map(Object.entries({
    pass: ['passed', 'ok', 'success'],
    fail: ['failed', 'failure', 'error'],
    skipped: ['skip', 'pending'],
}).flatMap(([status, words]) => words.map((word) => [word, status])));
function asText(value) {
    return typeof value === 'number' ? String(value) : value;
}
function asWord(value) {
    return typeof value === 'string' ? value.trim().toLowerCase() : value;
}
function asStatus(value) {
    return STATUS_WORDS.get(String(asWord(value))) ?? asWord(value);
}
/** The file as people and their scripts write it. Its summary is counted anew, so it needs none. */
const suppliedResultsSchema = testResultsSchema.omit({ summary: true }).extend({
    items: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(testResultSchema.extend({
        id: zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY(asText, testResultSchema.shape.id),
        status: zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY(asStatus, testResultSchema.shape.status),
        reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY(asWord, testResultSchema.shape.reason).optional(),
    })),
});
function summarize(items) {
    const summary = { total: items.length, pass: 0, fail: 0, skipped: 0 };
    for (const { status } of items)
        summary[status] += 1;
    return summary;
}
/** A report that lists no test is an error, never a pass. */
function requireTests({ items, aborted }) {
    if (items.length > 0 || aborted)
        return;
    throw new _user_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .y('The supplied results list no test.', 'Check the step that wrote them.');
}
/** The id of the test at a position, counted from 1. */
function testId(position) {
    return `t-${String(position).padStart(3, '0')}`;
}
/** The id for a later result that repeats one, as the files of several jobs do. */
function repeatedId(id, turn) {
    return `${id.slice(0, MAX_ID_LENGTH - 10)}.${turn}`;
}
/** "Id order": `t-999` comes before `t-1000`. */
const compareIds = new Intl.Collator('en', { numeric: true }).compare;


/***/ }),

/***/ 1033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);

function firstLine(text) {
    return text.trim().split(/\r\n|\r|\n/, 1)[0] ?? '';
}
/** Keeps the head and the tail, where tools put the cause and the verdict, and says what it cut. */
function clip(text, limit) {
    if (text.length <= limit)
        return text;
    const half = Math.floor(limit / 2);
    // The words at the cut go too: half of a secret could no longer be recognised.
    const head = text.slice(0, half).replace(/(?<=\s)\S{1,200}$/, '');
    const tail = text.slice(text.length - half).replace(/^\S{1,200}(?=\s)/, '');
    const cut = `\n[… ${text.length - head.length - tail.length} characters cut …]\n`;
    return Buffer.from(head + cut + tail).toString();
}
/** Text without colour codes or control characters, and with `\n` line ends. */
function plainText(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(/[^\P{Cc}\n\t]/gu, '');
}
function counted(count, noun, plural = `${noun}s`) {
    return `${count} ${count === 1 ? noun : plural}`;
}


/***/ }),

/***/ 7090:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   y: () => (/* binding */ UserError)
/* harmony export */ });
/** Stops the run with exit code 2: bad usage, config or environment, and what to do about it. */
class UserError extends Error {
    constructor(problem, remedy, options) {
        super(`${problem} ${remedy}`, options);
        this.name = 'UserError';
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 9860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jx: () => (/* binding */ ENDINGS),
/* harmony export */   Kb: () => (/* binding */ PHASE_TITLES),
/* harmony export */   OZ: () => (/* binding */ isRewritten),
/* harmony export */   oL: () => (/* binding */ phaseSummaries),
/* harmony export */   qq: () => (/* binding */ auditSummary),
/* harmony export */   vC: () => (/* binding */ gainOf)
/* harmony export */ });
/* harmony import */ var _formats_change_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3618);
/* harmony import */ var _formats_review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9330);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1033);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3021);




const PHASE_TITLES = {
    review: 'Phase 1 (code review)',
    audit: 'Phase 2 (test audit)',
    test: 'Phase 3 (tests)',
    validation: 'Phase 4 (fix validation)',
};
const ENDINGS = {
    success: 'Success',
    requires_attention: 'Requires Attention',
};
/** What came of each phase, in a few words. */
function phaseSummaries({ phases }) {
    return {
        review: reviewSummary(phases.review),
        audit: auditSummary(phases.audit),
        test: testSummary(phases.test),
        validation: validationSummary(phases.validation),
    };
}
function auditSummary(phase) {
    const { status, files, unaudited, rewrites, remaining, rounds } = phase;
    if (status === 'skipped')
        return 'skipped, no related test';
    const rewritten = new Set(rewrites.filter(isRewritten).map(({ file }) => file)).size;
    const noted = files
        .filter(({ file }) => !remaining.includes(file))
        .flatMap((one) => one.violations);
    const gaps = (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_2__/* .gapsIn */ .vY)({ unreviewed: unaudited }).length;
    const wasTried = rewrites.some(({ outcome }) => !['no_fixer', 'not_hollow'].includes(outcome));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)(', ', [
        `${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(files.length, 'file')} audited`,
        rewritten > 0 && `${rewritten} rewritten`,
        remaining.length > 0 && `${remaining.length} left to rewrite${after(wasTried ? rounds : 0)}`,
        noted.length > 0 && `${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(noted.length, 'violation')} noted`,
        gaps > 0 && `${gaps} not audited`,
    ]);
}
function isRewritten({ outcome }) {
    return outcome === 'test_updated';
}
/** The proof of an accepted rewrite. */
function gainOf({ mutations }) {
    const gained = mutations.filter((one) => one.caught_after === true && !one.caught_before);
    const caught = `It catches ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(gained.length, 'mutation')} that the old test missed`;
    return `${caught}, such as ${gained.slice(0, 1).map(mutationWords).join('')}.`;
}
function mutationWords({ file, line, after }) {
    return `\`${after}\` at ${file}:${line}`;
}
function reviewSummary({ status, findings, fixes, unreviewed }) {
    if (status === 'skipped')
        return 'skipped';
    const gaps = (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_2__/* .gapsIn */ .vY)({ unreviewed }).length;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)(', ', [
        (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(findings.length, 'finding'),
        fixes.length > 0 && `${fixes.filter(_formats_review_js__WEBPACK_IMPORTED_MODULE_2__/* .isFixed */ .zZ).length} of ${fixes.length} critical fixed`,
        gaps > 0 && `${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(gaps, 'file')} not reviewed`,
    ]);
}
function testSummary({ tests, failures, code_bugs: bugs, rounds }) {
    if (!tests.tested)
        return `not tested (${tests.reason})`;
    const found = failures.length + bugs;
    const fixed = failures.filter(_formats_change_result_js__WEBPACK_IMPORTED_MODULE_0__/* .isCured */ ._).length;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)(', ', [
        found > 0
            ? `${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(found, 'failure')} found`
            : `${tests.summary.pass}/${tests.summary.total} passed`,
        fixed > 0 && `${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(fixed, 'test issue')} fixed`,
        bugs > 0 && `${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(bugs, 'code bug')} sent to phase 4`,
        escalated(failures.length - fixed, rounds),
    ]);
}
function validationSummary(phase) {
    const { status, bugs, checklist, check_failed: failed, rounds } = phase;
    if (status === 'skipped')
        return 'skipped, no code bug';
    const fixed = bugs.filter(_formats_change_result_js__WEBPACK_IMPORTED_MODULE_0__/* .isCured */ ._).length;
    const lowest = ['low', 'medium', 'high'].find((level) => bugs.some(({ validation }) => validation?.confidence === level));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)(', ', [
        `${fixed} of ${bugs.length} fixed`,
        lowest && `confidence ${lowest}`,
        escalated(bugs.length - fixed, rounds),
        failed
            ? 'the manual check failed'
            : checklist.length > 0 && `${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(checklist.length, 'manual check')} left for you`,
    ]);
}
function escalated(count, rounds) {
    return count > 0 && `${count} escalated${after(rounds)}`;
}
function after(rounds) {
    return rounds > 0 ? ` after ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(rounds, 'round')}` : '';
}


/***/ }),

/***/ 4726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Fq: () => (/* binding */ inertLine),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   h8: () => (/* binding */ htmlCode),
/* harmony export */   nl: () => (/* binding */ inertJson),
/* harmony export */   sP: () => (/* binding */ BREAK),
/* harmony export */   tT: () => (/* binding */ commitText)
/* harmony export */ });
/**
 * Test names, paths, output and whatever a model or a pull request says are untrusted. They reach a
 * comment, a log or a commit only through this file, and stay text there.
 */
/** Breaks up a token that a program would act on, and leaves it looking the same. */
const BREAK = '\u200b';
// eslint-disable-next-line no-control-regex
const COLOUR_CODE = /\u001b\[[\d;]*m/g;
/** Controls, and what reorders or hides text. Joiners stay: emoji and many scripts need them. */
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u200b\u2060\ufeff\u{e0000}-\u{e007f}]/gu;
/** Markdown's own punctuation, and what GitHub turns into a mention, link, formula or emoji. */
const ACTIVE = /[\\`*~<>[\]&|#@$]|(?<![a-z\d])_|_(?![a-z\d])|:\/\/|www\.|gh-\d|:[\w+-]+:/i;
/** At the start of a line these begin a list, a rule, a heading's underline or a bot's command. */
const ACTIVE_FIRST = /^(?:[-+=/:]|\d+[.)]$)/;
/** Drops colour codes and spells out other unseen characters, so that a patch can hide nothing. */
function visible(text) {
    return text
        .replace(COLOUR_CODE, '')
        .replace(/\r(\n|$)/g, '$1')
        .replace(UNSEEN, (unseen) => `\\u{${(unseen.codePointAt(0) ?? 0).toString(16)}}`);
}
/** One line for a terminal or an Actions log, in which the runner finds no command. */
function inertLine(text) {
    return visible(text)
        .replaceAll('\n', ' ')
        .replace(/^(\s*):(?=:)/, '$1: ')
        .replaceAll('##[', '## [');
}
/** One visible line of at most `limit` characters. */
function oneLine(text, limit) {
    const line = visible(text).replace(/\s+/g, ' ').trim();
    return line.length <= limit ? line : `${line.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…`;
}
/**
 * A line of Markdown that reads as the text. Each word that could act goes in a code span, since a
 * backslash would not do: GitHub looks for mentions and references after it has parsed the Markdown.
 */
function prose(text, limit = 300) {
    const words = oneLine(text, limit).match(/(?:`[^`]+`|\S)+/g) ?? [];
    return words
        .map((word, index) => (index === 0 && ACTIVE_FIRST.test(word) ? span(word) : inertWord(word)))
        .join(' ');
}
function code(text, limit = 300) {
    return span(oneLine(text, limit) || ' ');
}
function fenced(text, language = 'text') {
    const content = quotable(visible(text)).replace(/^\n+/, '').trimEnd();
    const fence = backticksAround(content, 3);
    return `${fence}${language}\n${content}\n${fence}`;
}
/** For the inside of an HTML block such as `<summary>`, where Markdown is not parsed. */
function htmlCode(text, limit = 100) {
    const escaped = oneLine(text, limit).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<code>${escaped.replaceAll('>', '&gt;')}</code>`;
}
/** JSON that parses to the same value, and is as safe in a fence as any other text here. */
function inertJson(value) {
    const escape = (text) => text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    return JSON.stringify(value).replace(UNSEEN, escape).replace(/[<`]/g, escape);
}
/** Text for a commit message, which has no code spans: GitHub reads every word of it. */
function commitText(text) {
    return withoutComments(visible(text))
        .replace(/@(?=\w)|#(?=[\d[])|gh-(?=\d)|:\/(?=\/)|\/(?:issues|pull)\/(?=\d)/gi, `$&${BREAK}`)
        .replace(/\[(?=\s*(?:skip|no|ci|actions)\b)|\*(?=\*\*no_ci)/gi, `$&${BREAK}`)
        .replace(/(?<=-(?:by|checks)[ \t]*):/gi, `${BREAK}:`)
        .replace(/^(?=[ \t]*(?:::|#|---|diff -|Index: |PRoctor-))/gim, BREAK);
}
/** Keeps a code span that the writer made, and leaves a sentence's punctuation outside ours. */
function inertWord(word) {
    if (!ACTIVE.test(word))
        return word;
    const [, before = '', quoted, after = ''] = /^([^`]*)`([^`]+)`([^`]*)$/.exec(word) ?? [];
    if (quoted && !ACTIVE.test(before) && !ACTIVE.test(after))
        return before + span(quoted) + after;
    const end = /.[.,;:!?]$/.test(word) ? -1 : word.length;
    return span(word.slice(0, end)) + word.slice(end);
}
function span(line) {
    const content = quotable(line);
    const ticks = backticksAround(content, 1);
    const pad = content.includes('`') ? ' ' : '';
    return ticks + pad + content + pad + ticks;
}
/** GitHub's parser gives up on a code span of over 80 backticks, and on a fence of over 255. */
function quotable(text) {
    return withoutComments(text).replace(/`{40}(?=`)/g, `$&${BREAK}`);
}
function backticksAround(text, least) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
}
/** Our hidden marker is found in a comment's source, where a code span does not disarm a copy. */
function withoutComments(text) {
    return text.replaceAll('<!--', `<${BREAK}!--`);
}


/***/ }),

/***/ 4503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   RF: () => (/* binding */ fileLink),
/* harmony export */   XH: () => (/* binding */ compareUrl),
/* harmony export */   Zl: () => (/* binding */ pullRequestLink),
/* harmony export */   wn: () => (/* binding */ commitLink)
/* harmony export */ });
/* unused harmony export isInRepository */
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4726);

const MAX_LINKED_PATH = 300;
function shortSha(sha) {
    return sha.slice(0, 7);
}
function placeOf(file, line) {
    return line ? `${file}:${line}` : file;
}
/** False for a path that leads out of the repository, as a link to it then would. */
function isInRepository(file) {
    return file.length <= MAX_LINKED_PATH && !file.split('/').some((part) => /^(\.\.)?$/.test(part));
}
function fileLink({ repositoryUrl, sha }, file, line) {
    const label = (0,_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(placeOf(file, line));
    if (!isInRepository(file))
        return label;
    return `[${label}](${repositoryUrl}/blob/${sha}/${encodePath(file)}${line ? `#L${line}` : ''})`;
}
function commitLink({ repositoryUrl, sha }) {
    return `[${(0,_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(shortSha(sha))}](${repositoryUrl}/commit/${sha})`;
}
function pullRequestLink({ number, url }) {
    return `[#${number}](${url})`;
}
/** Opens GitHub's form for a new pull request, filled in. */
function compareUrl(repositoryUrl, form) {
    const query = `quick_pull=1&title=${encode(form.title)}&body=${encode(form.body)}`;
    return `${repositoryUrl}/compare/${encodePath(form.base)}...${encodePath(form.head)}?${query}`;
}
function encodePath(path) {
    return path.split('/').map(encode).join('/');
}
/** Unlike `encodeURIComponent`, this takes half a surrogate pair, and encodes parentheses. */
function encode(text) {
    return new URLSearchParams({ '': text }).toString().slice(1).replaceAll('+', '%20');
}


/***/ }),

/***/ 3021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   eO: () => (/* binding */ firstThatFits),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   yU: () => (/* binding */ someOf)
/* harmony export */ });
/* unused harmony export MAX_BODY */
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4726);

/** GitHub refuses a body of more than 65,536 characters. */
const MAX_BODY = 65_000;
/** Paragraphs and other blocks, without the absent ones. */
function blocks(...parts) {
    return joined('\n\n', parts);
}
function joined(separator, parts) {
    return parts.filter(Boolean).join(separator);
}
function bullets(items) {
    return joined('\n', items.map((item) => item && `- ${item}`));
}
function someOf(items, limit, render) {
    const shown = items.slice(0, limit).map(render).join(', ');
    return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}
/** `summary` is HTML. Nothing to fold gives nothing. */
function folded(summary, body) {
    return body && blocks(`<details><summary>${summary}</summary>`, body, '</details>');
}
function table(header, rows) {
    if (rows.length === 0)
        return '';
    return [header, header.map(() => ':--'), ...rows]
        .map((cells) => `| ${cells.map(cell).join(' | ')} |`)
        .join('\n');
}
/** A pipe ends a cell even in a code span, and parsers disagree on one that follows a backslash. */
function cell(markdown) {
    return markdown.replaceAll('\\|', `\\${_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .BREAK */ .sP}|`).replaceAll('|', '\\|');
}
/** Renders ever smaller versions until one fits. Text is never cut, so every fence is closed. */
function firstThatFits(sizes, render) {
    let text = '';
    for (const size of sizes) {
        text = render(size);
        if (text.length <= MAX_BODY)
            break;
    }
    return text;
}


/***/ }),

/***/ 6021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Ft: () => (/* binding */ mostTelling),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   VP: () => (/* binding */ DIAGNOSIS_ADVICE),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   gn: () => (/* binding */ patchOf),
/* harmony export */   jZ: () => (/* binding */ curedBy),
/* harmony export */   mP: () => (/* binding */ passesAfter),
/* harmony export */   tx: () => (/* binding */ failedBefore),
/* harmony export */   vK: () => (/* binding */ isTriaged),
/* harmony export */   zz: () => (/* binding */ othersStillPass)
/* harmony export */ });
/* harmony import */ var _formats_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7000);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1033);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4726);



const LABELS = {
    fixed: 'Fixed',
    fixed_by_other: 'Fixed',
    test_updated: 'Test updated: please confirm',
    fixed_unverified: 'Fix not verified: please confirm',
    bad_patch: 'the patch did not apply',
    protected_path: 'the patch touched a protected file',
    still_failing: 'the patch did not cure it',
    regression: 'the patch broke another test',
    weakens_tests: 'the patch weakened the tests',
    reverts_pr: 'the patch undid the whole change',
    review_rejected: 'the reviewer refused the patch',
    flaky: 'flaky',
    not_reproduced: 'not reproduced',
    environment: 'the environment is at fault',
    pre_existing: 'already fails on the base',
    gave_up: 'the fixer gave up',
    no_fixer: 'No fix was tried',
    over_budget: 'over the budget',
    model_error: 'the model call failed',
};
const MAX_GIST = 200;
const DIAGNOSIS_ADVICE = 'These lines make it fail; change them or update the test.';
function standingOf({ outcome }) {
    if (!(0,_formats_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .isAccepted */ .oB)(outcome))
        return 'human';
    return (0,_formats_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .needsConfirmation */ .Jj)(outcome) ? 'confirm' : 'fixed';
}
function labelOf({ outcome }) {
    // A failure that no fixer saw may lack only a key, an approval or a command.
    const standsAlone = (0,_formats_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .isAccepted */ .oB)(outcome) || outcome === 'no_fixer';
    return standsAlone ? LABELS[outcome] : `Needs a human: ${LABELS[outcome]}`;
}
function isTriaged({ outcome }) {
    return _formats_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .TRIAGED */ .b6.some((triaged) => triaged === outcome);
}
function tally({ outcomes }) {
    const counts = { fixed: 0, confirm: 0, human: 0 };
    for (const outcome of outcomes)
        counts[standingOf(outcome)] += 1;
    return counts;
}
/** What a run's outcomes are about. */
function subjectOf({ workflow }) {
    return workflow === 'fix' ? 'failure' : 'finding';
}
function patchOf({ patches }, { id }) {
    return patches.find((patch) => patch.id === id);
}
/** The outcome that a patch was made for, then those that it cured as well. */
function curedBy({ outcomes }, { id }) {
    const accepted = outcomes.filter(({ outcome }) => (0,_formats_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .isAccepted */ .oB)(outcome));
    return [
        ...accepted.filter((outcome) => outcome.id === id),
        ...accepted.filter((outcome) => outcome.id !== id && outcome.fixed_by === id),
    ];
}
/** A rationale's first line sums up the change, and the rest explains it. Untrusted. */
function partsOf({ rationale }) {
    const summary = (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .firstLine */ .TM)(rationale);
    return { summary, explanation: rationale.trim().slice(summary.length).trim() };
}
/** Why it ended as it did, in a sentence. Untrusted. */
function reasonOf(run, outcome) {
    return (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .firstLine */ .TM)(patchOf(run, outcome)?.rationale ?? '') || outcome.detail;
}
/** The `limit` outcomes that a reader most needs, still in id order. */
function mostTelling(outcomes, limit) {
    const rank = (outcome) => {
        if (standingOf(outcome) !== 'human')
            return outcome.fixed_by === undefined ? 0 : 3;
        return (outcome.diagnosis ?? outcome.rejected) ? 1 : 2;
    };
    const chosen = new Set([...outcomes].sort((a, b) => rank(a) - rank(b)).slice(0, limit));
    return outcomes.filter((outcome) => chosen.has(outcome));
}
/** The failure without its stack. One line is too little: most runners put the values below it. */
function failedBefore({ failed_before: evidence }) {
    // Pytest shows source around its findings, and marks the findings with an E.
    const marked = evidence.match(/(?<=^E {3}).*/gm)?.join('\n');
    const [gist = ''] = (marked ?? evidence.trim()).split(/\n(?:[ \t]*at |stack backtrace:)/, 1);
    return (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(gist, MAX_GIST);
}
function passesAfter({ passes, uncovered }) {
    if (uncovered)
        return `gets past this error, to ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(uncovered, 'failing test')} that it hid`;
    return passes > 1 ? `passes ${passes} times in a row` : 'passes';
}
/** On a matrix, a proof counts only the tests of its own leg. */
function othersStillPass({ others_passing: others }, onMatrix = false) {
    const scope = onMatrix ? ' of its leg' : '';
    if (others === 0)
        return `no other test${scope} passed before`;
    return `${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(others, 'other test')}${scope} still ${others === 1 ? 'passes' : 'pass'}`;
}


/***/ }),

/***/ 9536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ statusLine),
/* harmony export */   Ix: () => (/* binding */ SEVERITY_TITLES),
/* harmony export */   M3: () => (/* binding */ testsLine),
/* harmony export */   Sh: () => (/* binding */ waitingLine),
/* harmony export */   W0: () => (/* binding */ whyUnfixed),
/* harmony export */   ps: () => (/* binding */ findingPlace),
/* harmony export */   v4: () => (/* binding */ cautionOf)
/* harmony export */ });
/* harmony import */ var _formats_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9330);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1033);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4503);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3021);




const SEVERITY_TITLES = {
    critical: 'Critical (must fix)',
    warning: 'Warnings (should fix)',
    info: 'Suggestions',
};
const UNFIXED = {
    gave_up: 'The fixer gave up.',
    model_error: 'The model failed.',
    over_budget: 'Over the budget.',
    no_fixer: 'No fixer ran.',
    file_changed: 'Not applied.',
};
function findingPlace({ file, line }) {
    return file === null ? 'no file named' : (0,_links_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(file, line ?? undefined);
}
function whyUnfixed({ outcome, detail }) {
    return `${UNFIXED[outcome] ?? `The fix was dropped (${outcome}).`} ${detail}`;
}
/** What the tests could not vouch for. */
function cautionOf({ outcome, test_edits: edits }) {
    if (outcome === 'fixed_unverified')
        return 'not tested';
    if (outcome === 'fixed')
        return undefined;
    const files = [...new Set(edits.map(({ file }) => file))].join(', ');
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)(': ', ['changes an existing test, please confirm', files]);
}
function testsLine(tests) {
    if (!tests.tested)
        return `not tested (${tests.reason})`;
    const { summary, regressions, pre_existing: old } = tests;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)(', ', [
        `${summary.pass}/${summary.total} passed`,
        summary.skipped > 0 && `${summary.skipped} skipped`,
        regressions.length > 0 && (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(regressions.length, 'regression'),
        old.length > 0 && (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(old.length, 'pre-existing failure'),
    ]);
}
function waitingLine(score) {
    return `⏸ Code reviewed - ${outOfTen(score)} - WAITING for approval`;
}
function statusLine(result) {
    const { decision, first_score: first, score, cycles, findings } = result;
    const reviewed = `Code reviewed - ${outOfTen(score)}`;
    const fixed = result.fixes.filter(_formats_review_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixed */ .zZ).length;
    const approved = (how) => fixed > 0
        ? `✓ ${outOfTen(first)} → Fixed ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(fixed, 'issue')} → ${outOfTen(score)} - Approved`
        : `✓ ${reviewed} - ${how}`;
    switch (decision) {
        case 'auto_approved':
            return approved('Auto-approved');
        case 'approved_with_warnings':
            return approved(`Approved, ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(findings.length, 'issue')} logged`);
        case 'user_approved':
            return approved('User approved');
        case 'waiting':
            return waitingLine(score);
        case 'aborted':
            return `✗ ${reviewed} - Aborted`;
        case 'escalated': {
            const left = (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)((0,_formats_review_js__WEBPACK_IMPORTED_MODULE_3__/* .withSeverity */ .U_)(findings, 'critical').length, 'critical issue');
            return `✗ ${reviewed} - Escalated: ${left} left after ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(cycles, 'cycle')}`;
        }
        case 'incomplete':
            return '✗ Code review incomplete - Not approved';
    }
}
function outOfTen(score) {
    return `${score ?? '?'}/10`;
}


/***/ }),

/***/ 1488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pv: () => (/* binding */ renderTestResults),
/* harmony export */   eJ: () => (/* binding */ renderRun)
/* harmony export */ });
/* unused harmony export renderDiff */
/* harmony import */ var _formats_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4557);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1033);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4726);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4503);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3021);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6021);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(975);







const MAX_FAILURES = 30;
const MAX_EVIDENCE_LINES = 8;
const MAX_DIFF_LINES = 80;
const MAX_LINE = 400;
const MAX_REASON = 1000;
const MARKS = {
    fixed: { mark: '✓', color: 'green' },
    confirm: { mark: '?', color: 'yellow' },
    human: { mark: '✗', color: 'red' },
};
/** The end of a run. The verdict and the next step come last, where a terminal leaves the eye. */
function renderRun(run, patches, colors) {
    const shown = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .mostTelling */ .Ft)(run.outcomes, MAX_FAILURES);
    const more = run.outcomes.length - shown.length;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(...shown.map((outcome) => outcomeLines(run, outcome, patches.get(outcome.id), colors)), more > 0 && `… and ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(more, `more ${(0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(run)}`)}, in run.json.`, lines(run.notes.map((note) => `${colors.yellow('Note:')} ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .inertLine */ .Fq)(note)}`)), lines([
        colors.bold((0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .verdictOf */ .Vj)(run)),
        colors.dim(`${(0,_formats_run_js__WEBPACK_IMPORTED_MODULE_0__/* .runPath */ .t0)(run.run_id)} · ${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .costOf */ .ho)(run)} · ${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .isolationOf */ ._x)(run)}`),
        nextStep(run, colors),
    ]));
}
function renderTestResults({ items, summary, aborted }, colors) {
    const failures = items.filter(({ status }) => status === 'fail');
    const more = failures.length - MAX_FAILURES;
    const counts = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)(', ', [
        summary.fail > 0 && colors.red(`${summary.fail} failed`),
        colors.green(`${summary.pass} passed`),
        summary.skipped > 0 && colors.yellow(`${summary.skipped} skipped`),
    ]);
    const why = typeof aborted === 'string' ? `: ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .inertLine */ .Fq)(aborted)}` : '.';
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(...failures.slice(0, MAX_FAILURES).map((failure) => failureLines(failure, colors)), more > 0 && `… and ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(more, 'more failure')}. --json lists them all.`, lines([
        `${colors.bold((0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(summary.total, 'test'))}: ${counts}`,
        Boolean(aborted) && colors.yellow(`The run was cut short${why}`),
        !aborted && failures.length > 0 && `Next: ${colors.cyan('proctor fix')}`,
    ]));
}
/** A diff in colour, set off by a gutter. */
function renderDiff(diff, colors) {
    // The lines before a file's first hunk are git's bookkeeping, but for its name, mode and kind.
    const shown = diff.replace(/^(?:index \w+\.\.\w+.*\n)?--- .*\n\+\+\+ .*\n(?=@@ )/gm, '');
    return quoted(shown, MAX_DIFF_LINES, colors, (line) => {
        if (line.startsWith('diff '))
            return colors.bold(line.replace(/^diff --git a\/(.*) b\/\1$/, '$1'));
        if (line.startsWith('@@'))
            return colors.cyan(line);
        if (line.startsWith('+'))
            return colors.green(line);
        return line.startsWith('-') ? colors.red(line) : line;
    });
}
function outcomeLines(run, outcome, diff, colors) {
    const { id, name, file, line, evidence, proof, diagnosis } = outcome;
    const standing = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .YP)(outcome);
    const { mark, color } = MARKS[standing];
    const patch = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .patchOf */ .gn)(run, outcome);
    const reason = (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)((0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .reasonOf */ .A3)(run, outcome), MAX_REASON);
    const explanation = patch && (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)((0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(patch).explanation, MAX_REASON);
    return lines([
        heading(colors[color](mark), id, name, file && (0,_links_js__WEBPACK_IMPORTED_MODULE_6__/* .placeOf */ .$t)(file, line), colors),
        `  ${colors[color](`${(0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(outcome)}.`)} ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .inertLine */ .Fq)(reason)}`,
        explanation && `  ${colors.dim('Cause: ')} ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .inertLine */ .Fq)(explanation)}`,
        standing === 'human' && evidence && quoted(evidence, MAX_EVIDENCE_LINES, colors),
        diff && renderDiff(diff.toString(), colors),
        patch && proof && proofLines(proof, colors),
        standing === 'human' && diagnosis && diagnosisLines(diagnosis, colors),
        outcome.rejected && colors.dim("  The refused patch is in the run's rejected/ folder."),
    ]);
}
function failureLines({ id, name, file, evidence }, colors) {
    return lines([
        heading(colors.red('✗'), id, name ?? '', file, colors),
        evidence && quoted(evidence, MAX_EVIDENCE_LINES, colors),
    ]);
}
function heading(mark, id, name, place, colors) {
    const title = colors.bold((0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .inertLine */ .Fq)((0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(`${id} ${name}`, MAX_LINE)));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)(' ', [mark, title, place && colors.dim(`(${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .inertLine */ .Fq)(place)})`)]);
}
function proofLines(proof, colors) {
    const before = (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .inertLine */ .Fq)((0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .failedBefore */ .tx)(proof));
    return lines([
        `  ${colors.dim('Before:')} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)(' with ', ['failed', before])}`,
        `  ${colors.dim('After: ')} ${(0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .passesAfter */ .mP)(proof)}, and ${(0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .othersStillPass */ .zz)(proof)}`,
        proof.command.trim().includes('\n')
            ? `  ${colors.dim('Check:')}\n${quoted(proof.command, MAX_DIFF_LINES, colors)}`
            : proof.command && `  ${colors.dim('Check: ')} ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .inertLine */ .Fq)(proof.command)}`,
    ]);
}
function diagnosisLines({ pieces, minimal }, colors) {
    return lines([
        `  ${_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .DIAGNOSIS_ADVICE */ .VP}${minimal ? '' : ' Fewer of them may do.'}`,
        ...pieces.flatMap(({ file, line, diff }) => [
            `  ${colors.dim('│')} ${colors.bold((0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .inertLine */ .Fq)((0,_links_js__WEBPACK_IMPORTED_MODULE_6__/* .placeOf */ .$t)(file, line)))}`,
            renderDiff(diff, colors),
        ]),
    ]);
}
function nextStep(run, colors) {
    if (run.patches.length > 0) {
        const doubt = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(run).confirm > 0 || run.fixer === 'undo';
        return `Next: ${colors.cyan('proctor apply')}${doubt ? ', if the diff is what you meant' : ''}`;
    }
    if (run.outcomes.every(({ outcome }) => outcome !== 'no_fixer'))
        return undefined;
    if (run.withheld === 'no_key')
        return 'To undo such lines, use --fixer undo. For other fixes, set ANTHROPIC_API_KEY or --fixer-command.';
    if (run.withheld === 'auto_fix_off')
        return 'To get fixes, set auto_fix: true in .pr-test.yml.';
    return undefined;
}
/** The gutter also keeps every line from starting like a workflow command. */
function quoted(text, limit, colors, paint = (line) => line) {
    const all = (0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .visible */ .RK)(text).replace(/^\n+/, '').trimEnd().split('\n');
    const cut = (line) => line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line;
    const shown = all.slice(0, limit).map((line) => paint((0,_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .inertLine */ .Fq)(cut(line))));
    if (all.length > limit)
        shown.push(colors.dim(`… ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(all.length - limit, 'more line')}`));
    return lines(shown.map((line) => `  ${colors.dim('│')} ${line}`.trimEnd()));
}
function lines(parts) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)('\n', parts);
}


/***/ }),

/***/ 975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   _x: () => (/* binding */ isolationOf),
/* harmony export */   ho: () => (/* binding */ costOf)
/* harmony export */ });
/* harmony import */ var _formats_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4557);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1033);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6021);



/** What happened, in one sentence of our own words. "Fixed" is for patches that the reader can reach. */
function verdictOf(run, delivered = true) {
    if (run.withheld === 'aborted')
        return 'The test run was cut short, so nothing was fixed.';
    if (run.outcomes.length === 0)
        return nothingWrong(run);
    return (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(run).human === run.outcomes.length ? noneFixed(run) : someFixed(run, delivered);
}
function costOf({ usage }) {
    if (usage.calls === 0)
        return 'no model cost';
    const { cost_usd: cost } = usage;
    const dollars = cost > 0 && cost < 0.01 ? 'under $0.01' : `$${cost.toFixed(2)}`;
    const unpriced = usage.unpriced_models.length > 0 ? ', without those of unknown price' : '';
    return `${dollars} for ${(0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(usage.calls, 'model call')}${unpriced}`;
}
function isolationOf({ isolated }) {
    return isolated ? 'isolation on (PID namespace)' : 'isolation off';
}
function nothingWrong(run) {
    const { workflow, tests } = run;
    if ((0,_formats_run_js__WEBPACK_IMPORTED_MODULE_0__/* .deadLegs */ .mP)(run).length > 0)
        return 'No failure is known, but not all of the tests were run.';
    if (workflow !== 'fix')
        return 'PRoctor found nothing to fix.';
    if (tests.pass === 0)
        return 'No test fails, but none passed either.';
    const skipped = tests.skipped > 0 ? ` (${tests.skipped} skipped)` : '';
    return `${tests.pass === 1 ? 'The test passes' : `All ${tests.pass} tests pass`}${skipped}.`;
}
function noneFixed(run) {
    const all = (0,_formats_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(run.outcomes.length, (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(run));
    if (run.outcomes.every(_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .isTriaged */ .vK))
        return `${all}, not traced to this change.`;
    switch (run.withheld) {
        case 'no_key':
            return `${all}; no fix was tried, as there is no API key.`;
        case 'auto_fix_off':
            return `${all}; automatic fixing is off.`;
        case 'needs_approval':
            return `${all}; fixing waits for approval.`;
        case 'run_limit':
            return `${all}; this pull request has used up its automatic fixing runs.`;
        case 'fix_pr':
            return `${all}; PRoctor does not fix its own fix PRs.`;
        default:
            return `${all}; PRoctor has no fix to offer.`;
    }
}
function someFixed(run, delivered) {
    const { fixed, confirm, human } = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(run);
    const total = run.outcomes.length;
    const subject = (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(run);
    const share = (count) => {
        if (count < total)
            return `${count} of ${total} ${subject}s`;
        return total === 1 ? `the ${subject}` : `${total === 2 ? 'both' : `all ${total}`} ${subject}s`;
    };
    const need = (count, what) => count > 0 ? [`${count} ${count === 1 ? 'needs' : 'need'} ${what}`] : [];
    const done = fixed > 0
        ? `PRoctor ${delivered ? 'fixed' : 'found a fix for'} ${share(fixed)}`
        : `PRoctor proposes a fix for ${share(confirm)}, for you to confirm`;
    const untried = run.outcomes.filter(({ outcome }) => outcome === 'no_fixer').length;
    const rest = [
        ...need(fixed > 0 ? confirm : 0, 'your confirmation'),
        ...need(human - untried, 'a human'),
        ...(untried > 0 ? [`${untried} ${untried === 1 ? 'was' : 'were'} not tried`] : []),
    ];
    return rest.length > 0 ? `${done}; ${rest.join(' and ')}.` : `${done}.`;
}


/***/ }),

/***/ 5757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ isSettled),
/* harmony export */   n: () => (/* binding */ iterate)
/* harmony export */ });
/* harmony import */ var _formats_review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9330);
/* harmony import */ var _report_review_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9536);


const MAX_ITERATIONS = 5;
/** Reviews, fixes what is critical, and reviews what the fixer changed, until that is clean. */
async function iterate(engine, scope, fix = (finding) => engine.fix(finding, scope)) {
    const iterations = [];
    let { files } = scope;
    let stopped;
    while (!stopped) {
        engine.session.progress.step(`Iteration ${iterations.length + 1}/${MAX_ITERATIONS}`);
        const earlier = iterations.flatMap(({ review }) => review.findings);
        const review = await engine.review({ scope: { ...scope, files }, depth: 'standard', earlier });
        const attempts = [];
        for (const finding of (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_1__/* .withSeverity */ .U_)(review.findings, 'critical'))
            attempts.push(await fix(finding));
        iterations.push({ review, attempts });
        files = attempts.filter(_formats_review_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixed */ .zZ).flatMap((attempt) => attempt.files);
        stopped = whyStop({ review, attempts }, iterations.length);
    }
    return {
        iterations: iterations.length,
        max_iterations: MAX_ITERATIONS,
        stopped,
        ...account(iterations),
        tests: await engine.tests(),
        usage: engine.usage,
    };
}
function isSettled({ remaining, unreviewed, tests }) {
    const regressed = tests.tested && tests.regressions.length > 0;
    return remaining.length === 0 && (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_1__/* .gapsIn */ .vY)({ unreviewed }).length === 0 && !regressed;
}
function whyStop({ review, attempts }, count) {
    if (attempts.some(_formats_review_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixed */ .zZ))
        return count < MAX_ITERATIONS ? undefined : 'limit';
    if ((0,_formats_review_js__WEBPACK_IMPORTED_MODULE_1__/* .gapsIn */ .vY)(review).length > 0 || attempts.some(_formats_review_js__WEBPACK_IMPORTED_MODULE_1__/* .isBreakdown */ .wb))
        return 'incomplete';
    return attempts.length === 0 ? 'clean' : 'no_change';
}
/** A fix resolves its finding once a review has seen it, and none has reported the same again. */
function account(iterations) {
    const fixes = [];
    const resolved = [];
    const remaining = [];
    const noted = [];
    for (const [index, { review, attempts }] of iterations.entries()) {
        const later = iterations.slice(index + 1).map((iteration) => iteration.review);
        const recurs = (finding) => later.some(({ findings }) => findings.some((other) => takesOver(other, finding)));
        noted.push(...(0,_formats_review_js__WEBPACK_IMPORTED_MODULE_1__/* .withSeverity */ .U_)(review.findings, 'warning', 'info').filter((one) => !recurs(one)));
        for (const attempt of attempts) {
            const { finding, outcome } = attempt;
            const fix = (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixed */ .zZ)(attempt) ? { ...attempt, iteration: index + 1 } : undefined;
            if (fix)
                fixes.push(fix);
            if (recurs(finding))
                continue;
            if (!(0,_formats_review_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixed */ .zZ)(attempt)) {
                remaining.push({ finding, outcome, reason: (0,_report_review_words_js__WEBPACK_IMPORTED_MODULE_0__/* .whyUnfixed */ .W0)(attempt) });
            }
            else if (fix && hasSeen(later[0], fix)) {
                resolved.push(fix);
            }
            else {
                const why = later[0] ? 'the next review failed' : 'the loop reached its limit';
                const reason = `It was changed in iteration ${index + 1}, but ${why}: no review has seen that.`;
                remaining.push({ finding, outcome: 'unconfirmed', reason });
            }
        }
    }
    const unreviewed = iterations.flatMap(({ review }, index) => review.unreviewed.filter(({ file }) => iterations.slice(index + 1).every((later) => !later.review.files.includes(file))));
    return { resolved, remaining, noted, unreviewed, fixes };
}
function hasSeen(review, { files }) {
    return review !== undefined && !(0,_formats_review_js__WEBPACK_IMPORTED_MODULE_1__/* .gapsIn */ .vY)(review).some(({ file }) => files.includes(file));
}
/** A mere warning does not take a critical finding off the books. */
function takesOver(later, { file, title, severity }) {
    const isSame = later.file === file && later.title.toLowerCase() === title.toLowerCase();
    return isSame && (severity !== 'critical' || later.severity === 'critical');
}


/***/ }),

/***/ 9397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ chosenStep),
/* harmony export */   bh: () => (/* binding */ menuFor),
/* harmony export */   tv: () => (/* binding */ needsHuman),
/* harmony export */   u8: () => (/* binding */ autoStep)
/* harmony export */ });
/* harmony import */ var _formats_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9330);

const MAX_CYCLES = 3;
const AUTO_APPROVAL_SCORE = 9.5;
const ABORT = { value: 'abort', label: 'Abort' };
function autoStep(review, cycles) {
    if (hasCritical(review))
        return cycles < MAX_CYCLES ? 'fix_critical' : 'escalated';
    if ((0,_formats_review_js__WEBPACK_IMPORTED_MODULE_0__/* .gapsIn */ .vY)(review).length > 0)
        return 'incomplete';
    return (review.score ?? 0) >= AUTO_APPROVAL_SCORE ? 'auto_approved' : 'approved_with_warnings';
}
function menuFor(review, cycles) {
    if (review.findings.length === 0) {
        return {
            question: 'Nothing was found.',
            options: [{ value: 'approve', label: 'Approve' }, ABORT],
        };
    }
    if (cycles >= MAX_CYCLES) {
        return {
            question: `Issues are left after ${MAX_CYCLES} cycles.`,
            options: [{ value: 'approve', label: 'Approve with noted issues' }, ABORT],
        };
    }
    if (hasCritical(review)) {
        return {
            question: 'There are critical issues.',
            options: [
                { value: 'fix_critical', label: 'Fix critical issues' },
                { value: 'fix_all', label: 'Fix all issues' },
                { value: 'approve', label: 'Approve anyway' },
                ABORT,
            ],
        };
    }
    return {
        question: 'Nothing is critical.',
        options: [
            { value: 'approve', label: 'Approve' },
            { value: 'fix_all', label: 'Fix warnings and suggestions' },
            ABORT,
        ],
    };
}
/** No choice means that nobody was there to make one. */
function chosenStep(choice) {
    if (choice === undefined)
        return 'waiting';
    if (choice === 'approve')
        return 'user_approved';
    return choice === 'abort' ? 'aborted' : choice;
}
function needsHuman(result) {
    if (result.decision === 'waiting')
        return hasCritical(result) || (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_0__/* .gapsIn */ .vY)(result).length > 0;
    return ['aborted', 'escalated', 'incomplete'].includes(result.decision);
}
function hasCritical({ findings }) {
    return (0,_formats_review_js__WEBPACK_IMPORTED_MODULE_0__/* .withSeverity */ .U_)(findings, 'critical').length > 0;
}


/***/ })

};
