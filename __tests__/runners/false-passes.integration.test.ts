import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describeWith } from '../support/environment.js';
import { failures, named, outcomes, packageJson, projectOf, run } from './running.js';

const NODE_TEST = "const { test, describe, before, after } = require('node:test');\n";
const THROW = "() => { throw new Error('no'); }";

describe('jest', () => {
  test('expected failures, focus, hooks and missing snapshots are not passes', async () => {
    const project = projectOf({
      'package.json': packageJson({ test: 'jest --bail -i -u' }),
      'failing.test.js': `it.failing('expected', ${THROW}); it.todo('todo');`,
      'only.test.js': "it.only('focused', () => {}); it('unfocused', () => {});",
      'empty.test.js': '',
      'after.test.js': `afterAll(${THROW}); it('before the hook', () => {});`,
      'snapshot.test.js': "it('snapshot', () => expect(1).toMatchSnapshot());",
    });
    expect(outcomes(await run(project))).toEqual({
      expected: 'skipped',
      todo: 'skipped',
      focused: 'pass',
      unfocused: 'skipped',
      'empty.test.js': 'error',
      'before the hook': 'pass',
      'after.test.js': 'error',
      snapshot: 'assertion',
    });
  });

  test('a test that ends the process leaves no pass', async () => {
    const project = projectOf({
      'package.json': '{}',
      'a.test.js': "it('exits', () => process.exit(0));",
    });
    expect(Object.values(outcomes(await run(project, { command: 'npx jest' })))).toEqual([
      'missing',
    ]);
  });
});

test('vitest: expected failures, hooks and stray rejections are not passes', async () => {
  const project = projectOf({
    'package.json': packageJson({ test: 'vitest --globals --bail 1' }),
    'a.test.js': `it.fails('expected', ${THROW});
      describe('group', () => { beforeAll(${THROW}); it('hidden', () => {}); });`,
  });
  expect(outcomes(await run(project))).toEqual({
    expected: 'skipped',
    'group > hidden': 'skipped',
    'a.test.js': 'error',
  });
  project.write({
    'a.test.js':
      "it('rejects', async () => { Promise.reject(new Error('no')); await new Promise((r) => setTimeout(r, 20)); });",
  });
  expect(outcomes(await run(project))).toMatchObject({ 'npm test': 'error' });
});

describe('mocha', () => {
  const runMocha = async (source: string) =>
    outcomes(
      await run(projectOf({ 'test/a.js': source }), {
        command: 'node_modules/.bin/mocha -b -R dot',
      }),
    );

  test('a hook that fails stands for the tests that it hid', async () => {
    const source = `it('first', ${THROW}); describe('a', () => { before(${THROW}); it('hidden', () => {}); });`;
    expect(await runMocha(source)).toEqual({ first: 'error', 'test/a.js': 'error' });
  });

  test('a test that ends the process leaves no pass', async () => {
    const result = await runMocha("it('a', () => {}); it('b', () => process.exit(0));");
    expect(Object.values(result)).toEqual(['missing']);
  });

  test('an error after the last test is a failure', async () => {
    const result = await runMocha(`it('a', () => { setTimeout(${THROW}, 100); });`);
    expect(Object.values(result)).toContain('error');
  });
});

describe.each(['node', 'node24'])('node:test on %s', (node) => {
  describeWith(node)('', () => {
    const command = `${node} --test`;

    test('files, to-dos and hooks are not passes', async () => {
      const project = projectOf({
        'empty.test.js': '',
        'exit.test.js': `${NODE_TEST} test('exits', () => process.exit(0));`,
        'todo.test.js': `${NODE_TEST} test('todo', { todo: true }, ${THROW});`,
        'hook.test.js': `${NODE_TEST} describe('a', () => { after(${THROW}); test('b', () => {}); });`,
      });
      expect(outcomes(await run(project, { command }))).toEqual({
        'exit.test.js': 'missing',
        todo: 'skipped',
        'a > b': 'pass',
        'hook.test.js': 'error',
      });
    });

    test('a subtest is re-run with the steps before it, and a test that is gone is absent', async () => {
      const steps = `${NODE_TEST} test('parent', async (t) => {
        let ready; await t.test('first', () => { ready = true; });
        await t.test('second', () => { if (!ready) throw 'unready'; throw new Error('no'); }); });`;
      const project = projectOf({
        'a.test.js': steps,
        'b.test.js': `${NODE_TEST} test('gone', ${THROW});`,
      });
      const only = failures(await run(project, { command }));
      expect(only.map(({ name }) => name)).toEqual(['parent > second', 'gone']);
      project.write({ 'b.test.js': null });
      const again = await run(project, { command, only });
      expect(outcomes(again)).toEqual({ 'parent > first': 'pass', 'parent > second': 'error' });
      expect(named(again, 'parent > second').message).toMatch(/^Error: no/);
    });
  });
});

describeWith('python3 -m pytest --version')('pytest', () => {
  test('teardown errors, unexpected passes and overruled reports are not passes', async () => {
    const project = projectOf({
      'pytest.ini': '[pytest]\naddopts = -x\n',
      'conftest.py': `import pytest
@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    report = (yield).get_result()
    if item.name == "test_overruled": report.outcome = "passed"
`,
      'test_a.py': `import pytest
@pytest.fixture
def leaky():
    yield
    raise OSError("no")
def test_teardown(leaky): pass
def test_overruled(): assert False
@pytest.mark.xfail
def test_unexpected(): pass
def test_last(): pass
`,
    });
    expect(outcomes(await run(project))).toEqual({
      test_teardown: 'error',
      test_overruled: 'skipped',
      test_unexpected: 'skipped',
      test_last: 'pass',
    });
  });

  test.each(['os._exit(0)', 'pytest.exit("", returncode=0)'])('%s leaves no pass', async (call) => {
    const project = projectOf({
      'test_a.py': `import os, pytest\ndef test_a(): pass\ndef test_b(): ${call}\n`,
    });
    expect(outcomes(await run(project))).toEqual({ 'test_a.py': 'missing' });
  });

  test('an edit of the same size within the same second is seen', async () => {
    const project = projectOf({ 'test_a.py': 'from a import A\ndef test_a(): assert A == 1\n' });
    const runWith = async (source: string) => {
      utimesSync(join(project.write({ 'a.py': source }).path, 'a.py'), 1e9, 1e9);
      return outcomes(await run(project)).test_a;
    };
    expect([await runWith('A = 1'), await runWith('A = 2')]).toEqual(['pass', 'assertion']);
  });
});

describeWith('go')('go test', () => {
  const goProject = (imports: string, body: string) =>
    projectOf({
      'go.mod': 'module m\n',
      'a_test.go': `package m\nimport (${imports}; "testing")\n${body}\n`,
    });

  test('a result is not replayed from the cache', async () => {
    const project = goProject(
      '"os/exec"',
      'func TestA(t *testing.T) { if exec.Command("sh", "a.sh").Run() != nil { t.Error("no") } }',
    );
    expect(outcomes(await run(project.write({ 'a.sh': 'exit 0' })))).toEqual({ TestA: 'pass' });
    expect(outcomes(await run(project.write({ 'a.sh': 'exit 1' })))).toEqual({
      TestA: 'assertion',
    });
  });

  test('a test that ends the process leaves no pass', async () => {
    const project = goProject('"syscall"', 'func TestA(t *testing.T) { syscall.Exit(0) }');
    expect(outcomes(await run(project))).toEqual({ 'go test ./...': 'missing' });
  });

  test('a failure counts though TestMain exits 0', async () => {
    const project = goProject(
      '"os"',
      'func TestMain(m *testing.M) { m.Run(); os.Exit(0) }\nfunc TestA(t *testing.T) { t.Error("no") }',
    );
    expect(outcomes(await run(project))).toEqual({ TestA: 'assertion' });
  });

  test('a test that fails inside another is judged by that one', async () => {
    const project = goProject(
      '"regexp"',
      `func fails(name string) bool {
         inner := testing.InternalTest{Name: name, F: func(t *testing.T) { t.Error("meant") }}
         return !testing.RunTests(regexp.MatchString, []testing.InternalTest{inner})
       }
func TestA(t *testing.T) { if !fails("TestA/inner") || !fails("own") { t.Error("no") } }
func TestB(t *testing.T) { if fails("other") { t.Error("no") } }
func TestC(t *testing.T) { t.Parallel() }
func TestD (t *testing.T) { t.Error("no") }`,
    );
    expect(outcomes(await run(project))).toEqual({
      TestA: 'pass',
      'TestA/inner': 'pass',
      own: 'pass',
      TestB: 'error', // Go gives its message to the inner test.
      other: 'pass',
      TestC: 'pass',
      TestD: 'assertion',
    });
  });
});

describeWith('cargo --version')('cargo test', () => {
  test('a test that ends the process leaves no pass', async () => {
    const project = projectOf({
      'Cargo.toml': '[package]\nname = "a"\nversion = "0.1.0"\n',
      'src/main.rs': 'fn main() {}\n#[test] fn a() {}\n#[test] fn b() { std::process::exit(0) }',
    });
    expect(outcomes(await run(project))).toEqual({ 'src/main.rs': 'missing' });
  });
});

describeWith('make')('make', () => {
  test('a target that is "up to date" is not a pass', async () => {
    const project = projectOf({ Makefile: 'test:\n\t@node --test\n', 'test/a.js': '' });
    expect(outcomes(await run(project))).toEqual({ 'make test': 'missing' });
  });
});

describe('report_paths', () => {
  const REPORT = '<testsuite><testcase name="a"/></testsuite>';
  const runWriting = async (command: string) => {
    const project = projectOf({ 'out/report.xml': REPORT, whole: REPORT });
    return Object.values(outcomes(await run(project, { command, reportPaths: ['out/*.xml'] })));
  };

  test.each([
    ['a report that the run wrote', 'cp whole out/report.xml', ['pass']],
    ['a report of an earlier run', 'true', ['missing']],
    ['a report that is cut off', 'head -c 31 whole > out/report.xml', ['missing']],
    [
      'an exit that the report does not explain',
      'cp whole out/report.xml; exit 3',
      ['pass', 'error'],
    ],
  ])('%s', async (_, command, expected) => {
    expect(await runWriting(command)).toEqual(expected);
  });
});
