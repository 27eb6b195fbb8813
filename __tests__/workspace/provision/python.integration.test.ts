import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findPythonProject } from '../../../src/languages/python/project.js';
import { cleanEnv, describeWith } from '../../support/environment.js';
import { makeProject, Project } from '../../support/project.js';
import { temporaryDirectory } from '../../support/temporary.js';
import { OFFLINE, prepare } from './prepare.js';

/** A build backend that needs no download. Its editable wheels use a .pth file, as most do. */
const BACKEND = `
import os, zipfile
def wheel(folder, files):
    name = "shop-1-py3-none-any.whl"
    files["shop-1.dist-info/METADATA"] = "Metadata-Version: 2.1\\nName: shop\\nVersion: 1\\n"
    files["shop-1.dist-info/WHEEL"] = "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n"
    files["shop-1.dist-info/entry_points.txt"] = "[console_scripts]\\nshop = shop:main\\n"
    files["shop-1.dist-info/RECORD"] = "".join(path + ",,\\n" for path in [*files, "shop-1.dist-info/RECORD"])
    with zipfile.ZipFile(os.path.join(folder, name), "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return name
def build_wheel(folder, config_settings=None, metadata_directory=None):
    return wheel(folder, {"shop/" + name: open("lib/shop/" + name).read() for name in os.listdir("lib/shop")})
def build_editable(folder, config_settings=None, metadata_directory=None):
    return wheel(folder, {"shop.pth": os.path.abspath("lib")})
`;
const source = (word: string) => `def main(): print("${word}")\n`;
const SHOP = {
  '.gitignore': '.venv\n*.egg-info\n__pycache__\n',
  'pyproject.toml':
    '[project]\nname = "shop"\nversion = "1"\n[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
  'backend.py': BACKEND,
  'lib/shop/__init__.py': source('old'),
  'test_shop.py': '',
};
const FIX = { 'lib/shop/__init__.py': source('new') };
const IMPORT = 'python3 -c "import shop; shop.main()"';

function run(project: Project, command: string) {
  execSync(command, { cwd: project.path, env: { ...cleanEnv, ...OFFLINE }, stdio: 'pipe' });
}

/** An activated environment outside the checkout. */
function outsidePython(project: Project, install: string) {
  const venv = join(temporaryDirectory(), 'venv');
  run(
    project,
    `python3 -m venv --without-pip --system-site-packages ${venv} && . ${venv}/bin/activate && ${install}`,
  );
  return { VIRTUAL_ENV: venv, PATH: `${venv}/bin:${cleanEnv.PATH}` };
}

describeWith('uv', 'python3 -c "import setuptools, pip, pytest"')(
  "tests import the worktree's source",
  () => {
    test.each([
      ['editable', '-e .'],
      ['plain', '.'],
    ])('with a carried venv and an install that is %s', async (_, what) => {
      const project = makeProject({ base: SHOP });
      run(project, `uv venv && uv pip install ${what}`);
      const { output, patched, details } = await prepare(project);

      expect(await output('.venv/bin/shop')).toBe('old');
      expect(await output(`.venv/bin/shop; ${IMPORT}`, await patched(FIX))).toBe('new\nnew');
      expect(details).toEqual([]);
    });

    test.each([
      ['editable', '-e .'],
      ['plain', '.'],
    ])('with an outside Python and an install that is %s', async (_, what) => {
      const project = makeProject({ base: SHOP });
      const { output, patched } = await prepare(project, {
        env: outsidePython(project, `uv pip install ${what}`),
      });

      expect(await output(`shop; ${IMPORT}`, await patched(FIX))).toBe('new\nnew');
    });

    test("with setuptools' finder, for a package whose folder has another name", async () => {
      const project = makeProject({ base: { 'code/__init__.py': source('old') } });
      const finder = `from setuptools.command.editable_wheel import _finder_template as t; print(t('shop', {'shop': '${project.path}/code'}, {}))`;
      const env = outsidePython(
        project,
        `cd $VIRTUAL_ENV/lib/*/site-packages && python -c "${finder}" > __editable___shop_finder.py`,
      );
      const [python] = readdirSync(join(env.VIRTUAL_ENV, 'lib'));
      new Project(join(env.VIRTUAL_ENV, 'lib', python, 'site-packages')).write({
        '__editable__.shop.pth':
          'import __editable___shop_finder; __editable___shop_finder.install()',
        'my_shop-1.dist-info/METADATA': 'Name: my-shop\n',
        'my_shop-1.dist-info/top_level.txt': 'shop\n',
        'my_shop-1.dist-info/direct_url.json': JSON.stringify({
          url: `file://${project.path}`,
          dir_info: { editable: true },
        }),
      });
      const { output, patched } = await prepare(project, { env });

      expect(await output(IMPORT, await patched({ 'code/__init__.py': source('new') }))).toBe(
        'new',
      );
    });

    test('with a src layout that is not installed, and no bytecode is left to go stale', async () => {
      const { output } = await prepare(
        makeProject({ base: { 'src/shop/__init__.py': source('old') } }),
      );

      expect(await output(`${IMPORT}; ls src/shop`)).toBe('old\n__init__.py');
    });

    test('or else it is an error with a remedy', async () => {
      const project = makeProject({ base: { ...SHOP, 'lib/shop/fast.so': '' } });

      await expect(
        prepare(project, { env: outsidePython(project, 'uv pip install .') }),
      ).rejects.toThrow(
        /Tests would import shop from .*site-packages\/shop.*`build: pip install .`/,
      );
    });

    test.each([
      ['a version file', '[tool.setuptools_scm]\nversion_file = "lib/shop/made.py"'],
      ['what a build hook writes', '[tool.hatch.build.hooks.custom]'],
    ])('with %s, though no dependency is missing', async (_, table) => {
      const base = {
        ...SHOP,
        '.gitignore': `${SHOP['.gitignore']}made.py`,
        'pyproject.toml': SHOP['pyproject.toml'] + table,
        'backend.py': `${BACKEND}open("lib/shop/made.py", "w").write("print('made')")`,
      };
      const { output } = await prepare(makeProject({ base }));

      expect(await output('python3 -c "import shop.made"')).toBe('made');
    });

    test('in a venv that setup makes', async () => {
      const config = { setup: ['uv venv && uv pip install -e .'] };
      const { output, patched } = await prepare(makeProject({ base: SHOP }), { config });

      expect(await output('shop', await patched(FIX))).toBe('new');
    });

    test.each([
      ['is new', 'main'],
      ['was never synced', 'feature'],
    ])('after uv has installed from a lock file that %s', async (_, checkedOut) => {
      const project = makeProject({ base: { README: '' }, change: SHOP });
      run(project, 'uv lock');
      project.commit('Lock');
      project.git('checkout', '-q', checkedOut);
      const { output, patched, details } = await prepare(project, { ref: 'feature' });

      expect(await output('shop; uv run --frozen --quiet shop', await patched(FIX))).toBe(
        'new\nnew',
      );
      expect(details).toEqual([expect.stringContaining('uv sync --frozen')]);
    });

    test.each([
      ['a missing requirement', { 'requirements.txt': '# ours\r\n-e .\r\nshop\r\n' }, {}],
      ['setup', {}, { setup: ['pip install -e .'] }],
    ])("after pip has run for %s, and left the user's Python alone", async (_, files, config) => {
      const project = makeProject({
        base: { ...SHOP, ...files, 'test_shop.py': 'import shop\ndef test(): pass' },
      });
      const env = outsidePython(project, 'true');
      const before = readdirSync(env.VIRTUAL_ENV, { recursive: true });
      const { output, patched } = await prepare(project, { env, config });

      expect(await output('shop && pytest -q', await patched(FIX))).toMatch(/^new\n.*1 passed/s);
      expect(readdirSync(env.VIRTUAL_ENV, { recursive: true })).toEqual(before);
    });

    test("after a build that pip isolates, and that sees none of the user's packages", async () => {
      const backend = `${BACKEND}from importlib.util import find_spec\nassert not find_spec("pytest")`;
      const project = makeProject({ base: { ...SHOP, 'backend.py': backend } });
      const { output } = await prepare(project, {
        env: outsidePython(project, 'true'),
        config: { setup: ['pip install -e .'] },
      });

      expect(await output('shop && python3 -c "import pytest"')).toBe('old');
    });
  },
);

test('what a project needs is read from all the places that declare it', () => {
  const { path } = new Project(temporaryDirectory()).write({
    'pyproject.toml': `
      [project]
      dependencies = ["Flask_Login>=1", "pywin32; os_name == 'nt'"]
      optional-dependencies = { test = ["pytest-cov"], docs = ["sphinx"] }
      [dependency-groups]
      dev = ["ruff", { include-group = "other" }]
      [build-system]
      [tool.poetry]
      package-mode = false
      dependencies = { python = "^3.11", f = "^1", ours = { path = "../ours" } }
      group.test.dependencies = { pytest-mock = { version = "*" } }`,
    'requirements.txt':
      '\uFEFFa[b]==1 \\\r\n  --hash=x\r\n-r more.txt\r\ngit+https://example.com/c\r\n./d\r\ne.whl\r\n',
    'poetry.lock': '',
    'member/pyproject.toml': '',
  });

  expect(findPythonProject(path, 'member')).toMatchObject({
    directory: '.',
    needs: ['flask-login', 'f', 'a', 'pytest-cov', 'pytest-mock'],
    install: expect.stringMatching(/poetry install --no-interaction --extras test$/),
    installWithPip: expect.stringMatching(
      / 'Flask_Login>=1' .* f ruff pytest-cov pytest-mock pytest$/,
    ),
  });
});
