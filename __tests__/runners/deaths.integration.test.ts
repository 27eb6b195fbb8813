import { describeWith } from '../support/environment.js';
import { failures, named, outcomes, packageJson, projectOf, run } from './running.js';

const SEGFAULT = "process.kill(process.pid, 'SIGSEGV')";

describe.each([
  ['jest -i', '', 'process.exit(1)'],
  ['mocha', '', 'process.exit(1)'],
  ['vitest --globals', '', SEGFAULT],
  ['node --test', "const { it } = require('node:test');", 'process.exit(1)'],
])('%s', (script, head, death) => {
  test('names each file that ends its process, and runs the others', async () => {
    const project = projectOf({
      'package.json': packageJson({ test: script }),
      'test/a.test.js': `${head} it('dies', () => { ${death} });`,
      'test/b.test.js': `${head} it('good', () => {}); it('bad', () => { throw new Error('no'); });`,
      'test/c.test.js': `${head} it('segfaults', () => { ${SEGFAULT} });`,
    });
    const whole = await run(project);
    expect(outcomes(whole)).toEqual({
      'test/a.test.js': 'error',
      good: 'pass',
      bad: 'error',
      'test/c.test.js': 'error',
    });
    const dead = named(whole, 'test/a.test.js');
    expect((await run(project, { only: [dead] })).cases).toMatchObject([{ key: dead.key }]);
    expect(named(whole, 'test/c.test.js').message).not.toMatch(/bad|b\.test/);
  });
});

describeWith('python3 -m pytest --version')('pytest', () => {
  test('names each file that ends its process, and runs the others', async () => {
    const project = projectOf({
      'test_a.py': 'import os\ndef test_first(): pass\ndef test_exits(): os._exit(3)\n',
      'test_b.py': 'def test_good(): pass\ndef test_bad(): raise OSError\n',
      'test_c.py': 'import ctypes\nctypes.string_at(0)\n',
    });
    const whole = await run(project);
    expect(outcomes(whole)).toEqual({
      'test_a.py': 'error',
      test_good: 'pass',
      test_bad: 'error',
      'test_c.py': 'error',
    });
    expect(named(whole, 'test_a.py').message).toMatch(/^The runner stopped early, in test_exits/);
    expect(named(whole, 'test_c.py').message).toContain('Segmentation fault');
  });
});

describeWith('python3')('unittest', () => {
  test('names the file that ends its process, and runs the others', async () => {
    const file = (body: string) => `import os, unittest\nclass T(unittest.TestCase):\n  ${body}\n`;
    const project = projectOf({
      'test_a.py': file('def test_exits(self): os._exit(3)'),
      'test_b.py': file('def test_bad(self): raise OSError'),
    });
    expect(outcomes(await run(project))).toEqual({ 'test_a.py': 'error', 'T.test_bad': 'error' });
  });
});

describeWith('bun')('bun test', () => {
  const exits = { '[a].test.js': "it('exits', () => process.exit(0));" };

  test('names the file that ends its process, and runs those that the project runs', async () => {
    const project = projectOf({
      ...exits,
      'b.test.js': "it('bad', () => { throw new Error('no'); });",
      'c.test.js': "it('ignored', () => {});",
      'bunfig.toml': '[test]\npathIgnorePatterns = ["c.test.js"]\n',
    });
    const whole = await run(project, { command: 'bun test' });
    expect(outcomes(whole)).toEqual({ '[a].test.js': 'missing', bad: 'error' });
  });

  test('the death of the only file is one failure', async () => {
    const whole = await run(projectOf(exits), { command: 'bun test' });
    expect(outcomes(whole)).toEqual({ '[a].test.js': 'missing' });
  });
});

describeWith('go')('go test', () => {
  test('names each test that ends its process, and runs the others', async () => {
    const project = projectOf({
      'go.mod': 'module m\n',
      'a_test.go': `package m
import ("os"; "testing")
func TestWaits(t *testing.T) { t.Parallel() }
func TestPanics(t *testing.T) { panic("no") }
func TestExits(t *testing.T) { os.Exit(3) }
func TestBad(t *testing.T) { t.Error("no") }
`,
      'other/a_test.go': 'package other\nimport "testing"\nfunc TestPanics(t *testing.T) {}\n',
    });
    const { cases } = await run(project);
    expect(cases.map(({ name, status, reason }) => `${name} ${reason ?? status}`)).toEqual([
      'TestWaits pass',
      'TestPanics error',
      'TestExits error',
      'TestBad assertion',
      'TestPanics pass',
    ]);
  });
});

test('a death that no file explains stays a failure of the command', async () => {
  const project = projectOf({ 'test/a.js': 'process.exit(1);' });
  expect(failures(await run(project, { command: 'node_modules/.bin/mocha' }))).toMatchObject([
    { kind: 'command' },
  ]);
});
