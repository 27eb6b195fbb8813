import type { Language } from '../language.js';
import { checkers, escapesTypes } from './checkers.js';
import { actions, commands } from './commands.js';
import { django } from './django.js';
import { describeInstall, PythonInstaller } from './installer.js';
import { LOCATE } from './interpreter.js';
import { managers } from './managers.js';
import { manifests } from './manifests.js';
import { pyprojectSections, pytestHooks, setupSections } from './protected-sections.js';
import { pytest } from './pytest.js';
import { shadowedBy } from './shadowing.js';
import { toolchain } from './toolchain.js';
import { unittest } from './unittest.js';
import { syntax } from './syntax.js';

export const python: Language = {
  name: 'python',
  syntax,
  runners: [django, unittest, pytest],
  checkers,
  commands,
  actions,
  files: {
    test: ['test_*.py', '*_test.py', 'tests.py'],
    snapshot: ['*.ambr'],
    fixture: ['conftest.py'],
    runner_config: ['{,.}pytest.{ini,toml}'],
    lock: ['{uv,poetry,pdm,Pipfile,pixi}.lock', 'pylock.toml'],
  },
  manifests: ['pyproject.toml', 'setup.py', 'requirements.txt'],
  projectFiles: ['manage.py', 'setup.cfg', 'pytest.ini', 'tox.ini'],
  artifacts: [
    '{__pycache__,htmlcov,*.egg-info,*.pyc}',
    '.{pytest_cache,mypy_cache,ruff_cache,hypothesis,tox,nox,venv}',
    '.coverage{,.*}',
  ],
  ambientFiles: /(^|\/)conftest\.py$/,
  packageMarker: '__init__.py',
  dependencies: {
    manifests,
    managers,
    tools: [
      { packages: /^ruff$/, files: '{,.}ruff.toml', sections: /ruff/ },
      { packages: /^mypy$/, files: '{,.}mypy.ini', sections: /mypy/ },
      { packages: /^flake8/, files: '.flake8', sections: /flake8/ },
      { packages: /^isort$/, files: '.isort.cfg', sections: /isort/ },
      { packages: /^pytest/, files: '{,.}pytest.{ini,toml}', sections: /(tool[.:]|\[)pytest[`\]]/ },
    ],
    locate: LOCATE,
    folders: ['site-packages', 'dist-packages'],
    createInstaller: (site) => new PythonInstaller(site),
    programs: ['python', 'pytest'],
    describe: describeInstall,
  },
  protection: {
    config: ['.coveragerc{,.*}', 'noxfile.py'],
    overrides: [
      '{.venv,__pycache__}/**',
      '{,_}pytest{.py,/__init__.py,/__main__.py}',
      '{site,user}customize{.py,/**}',
      '*.{pth,pyc}',
      '*.{dist,egg}-info/entry_points.txt',
    ],
    sections: [
      { name: /^pyproject\.toml$/, read: pyprojectSections },
      { name: /^(setup\.cfg|tox\.ini)$/, read: setupSections },
      { name: /\.py$/, read: pytestHooks },
    ],
    shadowedBy,
  },
  suppressions: {
    escapesTypes,
    stubs: /\.pyi$/,
    coverage: /\bpragma: ?no ?cover/,
    // A filter for one warning's text is allowed: that is how a test follows a deprecation.
    decorator: /^@?(pytest\.mark\.filterwarnings\("ignore(?!:[^:."]))/,
  },
  errors: {
    stackLine: /File ".*", line /,
    traceback: {
      frame:
        /^(?: *File "|(?=\S+\.py:\d+: in ))(.+?)(?:", line |:)(\d+).*(?:\n {4}(.*)(?:\n {4}(?! *[\w.]+(?:Error|Exception): ).*)*)?/gm,
      framing: /^(Traceback \(most recent|During handling of the|The above exception was).*/gm,
    },
    notInstalled: [/No module named '?(pytest\b|django'?$)/, /Failed to spawn: `/],
    missingTool: [
      /^\S*python[\d.]*: No module named (?<name>\S+)$/gm,
      /Failed to spawn: `(?<name>[^\s`"]+)/g,
      /could not find python interpreter .*?(?<name>[\w.]+)$/gm,
    ],
    errorLinePrefix: 'E   ',
  },
  toolchain,
};
