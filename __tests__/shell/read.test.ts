import { textOf } from '../../src/shell/command.js';
import { filesIn } from '../../src/shell/files.js';
import { readCommand, soleCommand, splitWords } from '../../src/shell/read.js';
import { Project } from '../support/project.js';

const manifest = (scripts, rest = {}) => JSON.stringify({ scripts, ...rest });
const FILES = {
  'package.json': manifest(
    {
      prelint: 'gen',
      lint: 'eslint .',
      'check:a': 'tsc',
      'check:b': 'biome ci',
      all: 'run-s check:*',
      loop: 'npm run loop && npm run loop',
    },
    { workspaces: ['packages/*', '!packages/old'] },
  ),
  'packages/a/package.json': manifest({ build: 'tsc -b' }, { name: '@x/a' }),
  'packages/b/package.json': manifest({ build: 'vite build' }),
  'packages/old/package.json': manifest({ build: 'gulp' }),
  Makefile:
    'include tools.mk\nall: vet\nlint: vet # all\n\t@cd web && $(LINT) \\\n\t  run $(ARGS)\nifdef CI\n\t-gofmt -l $(shell git ls-files)\nendif\nvet: ; $(GO) vet\n',
  'tools.mk': 'GO ?= go\nLINT := $(BIN)/golangci-lint\nARGS = -v\n',
  justfile:
    'src := "lib"\n\ncheck: fmt\n  mypy {{src}}\n\nfmt *flags="--check":\n  black {{ flags }}\n',
  'scripts/check':
    '#!/bin/sh -e\nPREFIX=""\nif [ -d venv ]; then PREFIX="venv/bin/"; fi\nFILES="a b"\n${PREFIX}ruff check $FILES "$@"\n',
  'scripts/web.sh': 'cd "$(dirname "$0")/../web"\nunused() { rm x; }\nrun() { tsc $1; }\nrun -b\n',
  'scripts/tool': '#!/usr/bin/env python\nprint(1)\n',
};

describe.each([
  ['as written', (text) => text],
  ['with CRLF and a BOM', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('files %s', (_, save) => {
  const read = (line) => {
    const saved = Object.entries(FILES).map(([path, text]) => [path, save(text)]);
    const { path } = new Project().write(Object.fromEntries(saved));
    return readCommand(line, { files: filesIn(path) });
  };

  test.each([
    ['npm run lint -- --fix "a b"', ['gen', 'eslint . --fix a b']],
    ['yarn all', ['tsc', 'biome ci']],
    ['pnpm prettier -c .', ['prettier -c .']],
    ['concurrently -n a,b npm:check:a "knip"', ['tsc', 'knip']],
    ['npm run build --workspaces', ['packages/a: tsc -b', 'packages/b: vite build']],
    ['yarn workspace @x/a build', ['packages/a: tsc -b']],
    ['pnpm -C packages/b build', ['packages/b: vite build']],
    ['make', ['go vet']],
    [
      'make -j 2 lint ARGS=--fast',
      ['go vet', 'web: golangci-lint run --fast', 'git ls-files', 'gofmt -l $(git ls-files)'],
    ],
    ['just check', ['black --check', 'mypy lib']],
    ['scripts/check -q', ['test -d venv', 'ruff check a b -q']],
    ['bash scripts/web.sh', ['dirname scripts/web.sh', 'web: tsc -b']],
    ['scripts/tool', ['tool']],
    ['(cd a; x); sh -c "y | z"', ['a: x', 'y', 'z']],
  ])('`%s` comes down to %j', (line, expected) => {
    const { commands, unfollowed } = read(line);
    const found = commands
      .filter(({ isFollowed, program }) => !isFollowed && program !== 'cd')
      .map((one) => (one.folder === '.' ? '' : `${one.folder}: `) + textOf(one));
    expect({ found, unfollowed }).toEqual({ found: expected, unfollowed: [] });
  });

  test.each([
    ['npm run gone', 'has the script `gone`'],
    ['make gone', 'has no target `gone`'],
    ['sh ../outside.sh', 'not in the repository'],
    ['curl x | sh', 'runs its input'],
    ['$TOOL check', 'Only a run can tell'],
    ['if then (', 'cannot be read'],
    ['npm run loop', 'too often'],
  ])('`%s` says what it could not follow', (line, reason) => {
    expect(read(line).unfollowed.join()).toContain(reason);
  });
});

test('launchers are peeled off, and their variables kept', () => {
  const line = 'export A=1; B=2 env C=3 uv run --with x python -m ruff check *.py "*.pyi" $D';
  expect(readCommand(line).commands).toMatchObject([
    {
      program: 'ruff',
      args: ['check', '*.py', '*.pyi', '$D'],
      globs: ['*.py'],
      env: { A: '1', B: '2', C: '3' },
      isStatic: false,
    },
  ]);
});

test.each([
  ['npx jest -t "a|b"', 'jest'],
  ['jest | cat', undefined],
  ['jest # all', undefined],
  ['jest > log', undefined],
  ['jest\n', undefined],
])('words added to %j reach %s', (line, program) => {
  expect(soleCommand(line)?.program).toBe(program);
});

test('typed paths may be quoted', () => {
  expect(splitWords('src "my dir" a\\ b')).toEqual(['src', 'my dir', 'a b']);
});

test.each([
  ['jiti tools/a.ts', ['tools/a.ts']],
  ['npx zx a.mjs', ['a.mjs']],
  ['deno run -A a.ts', ['a.ts']],
  ['python -W error gen.py --check', ['gen.py']],
  ['python gen -o out.py', ['gen']],
  ['node --check a.js', []],
  ['bun install', []],
])('`%s` starts the scripts %j', (line, expected) => {
  expect(readCommand(line).files).toEqual(expected);
});
