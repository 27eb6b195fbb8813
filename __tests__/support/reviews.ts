import { proctor } from './cli.js';
import { edit, finish, startModelServer, type Script } from './model-server.js';
import { testFile } from './node-project.js';
import { makeProject, type Files, type Project } from './project.js';

/** A module with room for a user's edit at its top, far from a fixer's at its end. */
export const source = (value = 1) =>
  `// top\n${'\n'.repeat(8)}module.exports = ${value};\n${'\n'.repeat(8)}// end\n`;

export const SUITE: Files = {
  '.pr-test.yml': 'test_command: node --test\n',
  'test/a.test.js': testFile({ 'a is one': "assert.equal(load('a'), 1);" }),
};

/** Two modules. It has no tests unless `SUITE` is among the files. */
export function reviewable(files: Files = {}) {
  return makeProject({ base: { 'src/a.js': source(), 'src/b.js': source(), ...files } });
}

export function found(severity: string, title: string, file = 'src/a.js', line = 10) {
  return { severity, title, file, line, issue: `${title} goes wrong.`, fix: `Mend ${title}.` };
}

export const verdict = (score: number, ...findings: object[]) =>
  finish({ score, summary: `Worth ${score}.`, findings });

/** One turn for each conversation. The last one repeats. */
export const inTurn =
  (...turns): Script =>
  ({ nth }) => [turns[Math.min(nth, turns.length - 1)]];

/** A fixer's turn that adds a line to the end of the finding's file. */
export const mends = ({ message }) => {
  const [title, file] = ['title', 'file'].map(
    (key) => RegExp(`^${key}: (.*)`, 'm').exec(message)[1],
  );
  return [
    edit(file, '// end', `// mended ${title}\n// end`),
    finish({ rationale: `Mend ${title}` }),
  ];
};

export const breaksA = [edit('src/a.js', '= 1', '= 2'), finish({ rationale: 'Make it two' })];

/** A patch that breaks no test, and that the gate doubts. */
export const hidesFromCoverage = [
  edit('src/a.js', 'module.exports = 1', '/* istanbul ignore next */\nmodule.exports = 2 - 1'),
  finish({ rationale: 'Hide it' }),
];

/** Runs the CLI against a scripted model. The fixer mends, unless it has another script. */
export async function runWithModel(
  project: Project,
  args: string,
  scripts: Record<string, Script>,
) {
  const server = await startModelServer({ fixer: [mends], ...scripts });
  const result = await proctor(project, args.split(' '), { env: server.env });
  /** The files that each review was given. */
  const reviewed = server
    .requestsOf('reviewer')
    .filter(({ body }) => body.messages.length === 1)
    .map(({ message }) =>
      [...message.matchAll(/name="(?:new )?file (.*)"/g)].map(([, file]) => file),
    );
  const json = args.includes('--json') && result.stdout ? JSON.parse(result.stdout) : undefined;
  return { ...result, json, server, reviewed, fixers: server.requestsOf('fixer').length };
}

export const subjects = (project: Project) =>
  project.git('log', '--reverse', '--format=%s').split('\n').slice(1);
