import { fixWith, proctor } from '../support/cli.js';
import { makeProject } from '../support/project.js';
import { projectOf, run } from './running.js';

/** `a+` is a case named `a` that passes, `a-` one that fails, and `a!` one that fails otherwise. */
function suiteOf(cases: string) {
  const bodies = { '+': '', '-': '<failure message="too slow"/>', '!': '<error message="gone"/>' };
  const elements = cases
    .split(' ')
    .map(([name, mark]) => `<testcase name="${name}">${bodies[mark]}</testcase>`);
  return `<testsuite name="s">${elements.join('')}</testsuite>`;
}

test.each([
  ['attempts that all fail are one test', ['a- a- a- b+'], 1, 'a- b+'],
  ['attempts need not follow each other', ['a- b+ a-'], 1, 'b+ a-'],
  ['a pass on a retry is a pass when the command says so', ['a- a+'], 0, 'a+'],
  ['but not when it exits 0 beside another failure', ['a- a+ b-'], 0, 'a- a+ b-'],
  ['it is a pass when every other failure was retried', ['a- a+ b- b-'], 1, 'a+ b-'],
  ['a failure is kept when nothing shows a retry', ['a- a+'], 1, 'a- a+'],
  ['so it is beside a failure that was not retried', ['a- a+ b- b- c-'], 1, 'a- a+ b- c-'],
  ['nothing is retried after a pass', ['a+ a- b+ b+'], 1, 'a+ a- b+ b+'],
  ['tests that fail in different ways are namesakes', ['a- a!'], 1, 'a- a-'],
  ['so are those of different suites', ['a-', 'a-'], 1, 'a- a-'],
])('%s', async (_, suites, code, expected) => {
  const project = projectOf({ report: `<testsuites>${suites.map(suiteOf).join('')}</testsuites>` });
  const command = `cp report out.xml; exit ${code}`;
  const { cases } = await run(project, {
    command,
    reportPaths: ['out.xml'],
  });
  const marks = cases.map(({ name, status }) => name + (status === 'pass' ? '+' : '-'));
  expect(marks.join(' ')).toBe(expected);
});

test.each([
  ['only writes a report', 'true', 'fixed_unverified'],
  ['fails with its tests', 'grep -q passes status', 'fixed_unverified'],
])('a failure and then a pass is no plain fix, where the command %s', async (_, end, outcome) => {
  const project = makeProject({
    base: {
      '.pr-test.yml': `test_command: cp report out.xml; ${end}\nreport_paths: out.xml`,
      '.gitignore': 'out.xml',
      report: suiteOf('a+'),
      status: 'passes',
    },
    change: { report: suiteOf('a- a-'), status: 'fails', feature: 'new' },
  });
  const { outcomes } = await fixWith(project, {
    a: { report: suiteOf('a- a+'), status: 'passes' },
  });
  expect(outcomes).toEqual({ a: outcome });
});

test('a green run says which failure it took for a retry', async () => {
  const project = makeProject({
    base: {
      '.pr-test.yml': 'test_command: cp report out.xml\nreport_paths: out.xml',
      report: suiteOf('a- a+'),
    },
  });
  const { code, stderr } = await proctor(project, ['test']);
  expect([code, stderr]).toEqual([0, expect.stringContaining('That is taken for a retry')]);
});
