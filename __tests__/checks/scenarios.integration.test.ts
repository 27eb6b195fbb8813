import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withBuilds } from '../../src/checks/builds.js';
import { compareCheck } from '../../src/checks/compare.js';
import { completePatch } from '../../src/checks/tool-fix.js';
import { describeWith } from '../support/environment.js';
import { makeProject, type Files } from '../support/project.js';
import { temporaryDirectory } from '../support/temporary.js';
import { openCheck } from './open-check.js';

const open = (base: Files, change: Files, check: Parameters<typeof openCheck>[1]) =>
  openCheck(makeProject({ base, change }), check);

describeWith('ruff')('a known tool', () => {
  const FORMAT = 'ruff format --check .';
  const LINT = 'ruff check --select F .';

  test('mends a format in three runs of the check', async () => {
    const log = join(temporaryDirectory(), 'runs');
    const run = `echo run >>${log}\n${FORMAT}`;
    const { fix, compare } = await open({ 'a.py': 'a = 1\n' }, { 'a.py': 'a=2\n' }, { run });

    await compare();
    expect(await fix()).toMatchObject({ tools: ['ruff format'], remaining: { status: 'passed' } });
    expect(readFileSync(log, 'utf8')).toBe('run\n'.repeat(3));
  });

  test('finds the new one of two like faults, in a file that was renamed and moved down', async () => {
    const rest = 'first = 1\nsecond = 2\nthird = 3\nprint(first, second, third, lost)\n';
    const change = { 'a.py': null, 'b c.py': `print(lost)\n${rest}` };
    const { compare } = await open({ 'a.py': rest }, change, { run: LINT });

    expect(await compare()).toMatchObject({ diagnostics: [{ path: 'b c.py', line: 1 }] });
  });

  test.each(['full', 'concise', 'github'])('is read in its %s format', async (format) => {
    const run = `${LINT} --output-format ${format}`;
    const check = { run, directory: 'api' };
    const { compare } = await open({ 'api/a.py': '' }, { 'api/a.py': 'import os\n' }, check);

    expect(await compare()).toMatchObject({
      diagnostics: [
        { path: 'api/a.py', line: 1, rule: 'F401', message: '`os` imported but unused' },
      ],
    });
  });

  test.each([
    ['preexisting', 'old=1\nnew = 2\n'],
    ['introduced', 'old=1\nnew=2\n'],
  ])('calls a fault %s in an edited file that was never formatted', async (status, text) => {
    const { compare } = await open({ 'a.py': 'old=1\n' }, { 'a.py': text }, { run: FORMAT });

    expect((await compare()).status).toBe(status);
  });

  test("looks past an earlier tool's old fault, and follows one mend with the next", async () => {
    const change = { 'new.py': 'import os\n\nx = 1\n' };
    const run = `${FORMAT} && ${LINT}`;
    const { fix, edits } = await open({ 'old.py': 'old=1\n' }, change, { run });

    const fixed = await fix();
    expect(fixed).toMatchObject({
      tools: ['ruff', 'ruff format'],
      remaining: { status: 'preexisting' },
    });
    expect(await edits(fixed!.commit)).toEqual({ 'new.py': 'x = 1\n' });
  });

  test('hands on what it cannot mend', async () => {
    const run = `${FORMAT} && ${LINT}`;
    const { fix } = await open({ 'a.py': '' }, { 'a.py': 'x=lost\n' }, { run });

    expect((await fix())?.remaining).toMatchObject({ diagnostics: [{ rule: 'F821' }] });
  });

  test('lets no old fault excuse a failure that comes before it', async () => {
    const run = `test ! -e flag && ${LINT}`;
    const { compare } = await open({ 'a.py': 'import os\n' }, { flag: '' }, { run });

    expect(await compare()).toMatchObject({ status: 'introduced', diagnostics: [] });
  });

  test("formats a patch's files, where the check covers them", async () => {
    const base = { 'src/old.py': 'old=1\n' };
    const run = 'ruff format --check src';
    const { runner, check, head, patched, edits } = await open(base, { 'a.txt': '' }, { run });
    const patch = await patched({ 'src/new.py': 'a=1\n', 'tools/b.py': 'b=1\n' });

    expect(await edits(await completePatch(runner, [check], head, patch))).toEqual({
      'src/new.py': 'a = 1\n',
      'tools/b.py': 'b=1\n',
    });
  });
});

describe.each([
  ['black', 'black --check .', 'py', 'old=1\n', 'def b(:\n'],
  ['ruff', 'ruff format --check .', 'py', 'old=1\n', 'def b(:\n'],
  ['gofmt', 'test -z "$(gofmt -l .)"', 'go', 'package  a\n', 'package a\n\nvar s = "x\n'],
  ['rustfmt', 'rustfmt --check a.rs b.rs', 'rs', 'fn  a() {}\n', 'fn b( {\n'],
])('an old unformatted file', (tool, run, type, old, broken) => {
  describeWith(tool)(tool, () => {
    test('hides no new syntax error', async () => {
      const path = `b.${type}`;
      const base = { [`a.${type}`]: old, [path]: old };
      const { compare } = await open(base, { [path]: broken }, { run });

      const comparison = await compare();
      expect(comparison.status).toBe('introduced');
      expect(comparison.diagnostics[0]).toMatchObject({ path });
    });
  });
});

describe('any check', () => {
  test('works by its exit code and its fix', async () => {
    const check = { run: 'cmp a b', fix: 'cp a b' };
    const { fix, edits } = await open({ a: '1', b: '1' }, { a: '2' }, check);

    const fixed = await fix();
    expect(fixed).toMatchObject({ tools: ['cp a b'], remaining: { status: 'passed' } });
    expect(await edits(fixed!.commit)).toEqual({ b: '2' });
  });

  test('is left alone when it fails on the base too', async () => {
    const { fix, compare } = await open({ a: '1' }, { a: '2' }, { run: 'false', fix: 'rm a' });

    expect((await compare()).status).toBe('preexisting');
    expect(await fix()).toBeUndefined();
  });

  test.each([
    ['bash lint.sh', { 'lint.sh': 'false' }],
    ['make lint', { Makefile: 'lint:\n\tfalse\n' }],
    ['npm run lint', { 'package.json': '{ "scripts": { "lint": "false" } }' }],
  ])('is no old fault when the change brings it: %s', async (run, change) => {
    const { compare } = await open({ 'package.json': '{}' }, change, { run });

    expect((await compare()).status).toBe('introduced');
  });

  test('is not tried again once the head and the base have found no network', async () => {
    const log = join(temporaryDirectory(), 'runs');
    const run = `echo run >>${log}; echo 'Could not resolve host: example.invalid'; false`;
    const { compare, patched } = await open({ a: '1' }, { a: '2' }, { run });

    expect((await compare()).status).toBe('unavailable');
    expect((await compare(await patched({ a: '3' }))).status).toBe('unavailable');
    expect(readFileSync(log, 'utf8')).toBe('run\n'.repeat(2));
  });

  test('has a new fault when only the head speaks of the network', async () => {
    const change = { a: 'getaddrinfo ENOTFOUND' };
    const { compare, patched } = await open({ a: '' }, change, { run: '! grep . a' });

    expect((await compare()).status).toBe('introduced');
    expect((await compare(await patched({ a: '\n' }))).status).toBe('passed');
  });

  test.each([
    ['ignored', 'dist\n', 2],
    ['not ignored', '', 4],
  ])('reads the build of its own tree, which is %s', async (_, ignored, count) => {
    const log = join(temporaryDirectory(), 'runs');
    const base = { '.gitignore': ignored, a: 'good', 'build.sh': `echo >>${log}; cp a dist` };
    const { runner, check, head } = await open(base, { a: 'bad' }, { run: 'grep good dist' });
    const [build, reader] = withBuilds([{ ...check, run: 'sh build.sh' }, check]);

    await runner.run(build, head);
    expect((await compareCheck(runner, reader, `${head}^`, head)).status).toBe('introduced');
    expect(readFileSync(log, 'utf8')).toHaveLength(count);
  });

  test('regenerates what a patch leaves stale, unless that only undoes the patch', async () => {
    const run = 'cp in out && git diff --exit-code';
    const { runner, check, head, patched, edits } = await open(
      { in: '1', out: '1' },
      { a: '' },
      { run },
    );
    const completed = async (files) =>
      edits(await completePatch(runner, [check], head, await patched(files)));

    expect(await completed({ in: '2' })).toEqual({ in: '2', out: '2' });
    expect(await completed({ out: '2' })).toEqual({ out: '2' });
  });

  test('shows no secret that a colour code has split', async () => {
    const run = `printf 'ghp_\\033[31m%s\\033[0m' ${'a1'.repeat(18)}; false`;
    const { compare } = await open({ a: '1' }, { a: '2' }, { run });

    expect((await compare()).result.output).toBe('[redacted]');
  });

  test.each([
    ['no-such-linter .', '`no-such-linter` is not installed.'],
    ['test -z "$(PATH=/nowhere goimports -l .)"', '`goimports` is not installed.'],
    [
      'echo docs: failed with could not find python interpreter matching any of the specs python3.10; false',
      '`python3.10` is not installed.',
    ],
    [
      'echo "Failed to resolve pypi.org ([Errno -3] Temporary failure in name resolution)"; false',
      'It could not download what it needs.',
    ],
  ])('cannot run without its tool: %s', async (run, reason) => {
    const { compare } = await open({ a: '1' }, { a: '2' }, { run });

    expect(await compare()).toMatchObject({ status: 'unavailable', reason });
  });

  test.each([
    ['the check', 'sh generate.sh && git diff --exit-code', {}],
    ['the build', 'git diff --exit-code', { build: 'sh generate.sh' }],
  ])('is mended by the files that %s regenerates', async (_, run, config) => {
    const base = { 'generate.sh': 'cp in out.json; date >run.log', in: '1', 'out.json': '1' };
    const { fix, edits } = await open(base, { in: '2' }, { run, config });

    const fixed = await fix();
    expect(fixed?.remaining.status).toBe('passed');
    expect(await edits(fixed!.commit)).toEqual({ 'out.json': '2' });
  });
});
