import { rm } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { glob } from 'tinyglobby';
import type { Adapter, Trial } from '../adapter.js';
import { Folder } from '../folder.js';
import { readLogs } from '../probes/event-log.js';
import { logVariable, restoring } from '../probes/install.js';
import { PYTEST_PLUGIN } from '../probes/pytest-plugin.js';
import { fileArgument } from '../target.js';

const LAUNCHERS = ['pytest', 'python', 'python3', 'coverage', 'uv', 'poetry', 'pdm', 'pipenv'];
const PASSED_BY_TOX = ['PYTHONPATH', 'PYTHONPYCACHEPREFIX', 'PYTEST_PLUGINS', 'CI'];
const SETTINGS = [
  'pyproject.toml',
  'pytest.ini',
  'pytest.toml',
  'setup.cfg',
  'tox.ini',
  'Makefile',
];

export const pytest: Adapter = {
  name: 'pytest',
  invocation: /^(py\.?test|(python[\d.]*|coverage run)( .*)? -m pytest)( |$)/,
  files: {
    test: ['test_*.py', '*_test.py', 'tests.py'],
    snapshot: ['*.ambr'],
    fixture: ['conftest.py'],
    runner_config: ['{,.}pytest.{ini,toml}'],
    lock: ['{uv,poetry,pdm,Pipfile,pixi}.lock', 'pylock.toml'],
  },
  detect: (folder) => (hasTests(folder) ? commandFor(folder) : undefined),
  async instrument(trial) {
    const plugins = join(trial.folder, 'python');
    const restore = restoring('PYTHONPATH', plugins, delimiter);
    return {
      // As an entry point, not with `-p`: where PYTHONPATH is lost, pytest then still starts.
      files: {
        'python/proctor_probe.py': PYTEST_PLUGIN.replaceAll('$LOG', logVariable(trial)),
        'python/proctor_probe-1.dist-info/METADATA':
          'Metadata-Version: 2.1\nName: proctor-probe\nVersion: 1\n',
        'python/proctor_probe-1.dist-info/entry_points.txt':
          '[pytest11]\nproctor_probe = proctor_probe\n',
      },
      env: {
        PYTHONPATH: [plugins, trial.env.PYTHONPATH].filter(Boolean).join(delimiter),
        PYTHONPYCACHEPREFIX: await bytecodeCache(trial),
        TOX_OVERRIDE: toxOverrides(trial),
        ...(loadsNoEntryPoints(trial) && {
          PYTEST_PLUGINS: [trial.env.PYTEST_PLUGINS, 'proctor_probe'].filter(Boolean).join(','),
        }),
      },
      shims: Object.fromEntries(LAUNCHERS.map((program) => [program, restore])),
    };
  },
  read: (trial) => readLogs('pytest', trial),
  rerun: (target) => ({
    program: 'python -m pytest',
    selection: [[...fileArgument(target), ...target.titles].join('::')],
  }),
};

function hasTests(folder: Folder): boolean {
  if (folder.has('pytest.ini', 'pytest.toml', 'conftest.py')) return true;
  if (/^\[tool[.:]pytest/m.test(folder.text('pyproject.toml') + folder.text('setup.cfg')))
    return true;
  const isProject = folder.has(
    'pyproject.toml',
    'setup.py',
    'setup.cfg',
    'requirements.txt',
    'tox.ini',
  );
  const places = isProject ? '**/' : '{,test/,tests/}';
  return folder.find([`${places}{test_*,*_test}.py`], 5).length > 0;
}

function commandFor(folder: Folder): string {
  if (folder.nearest('uv.lock')) return 'uv run --frozen pytest';
  const environment = ['.venv', 'venv'].find((name) => folder.has(`${name}/bin/python`));
  if (environment) return `${environment}/bin/python -m pytest`;
  if (folder.has('poetry.lock')) return 'poetry run pytest';
  if (folder.has('pdm.lock')) return 'pdm run pytest';
  if (folder.has('Pipfile.lock')) return 'pipenv run pytest';
  return folder.has('.tox') ? 'tox -e py' : 'python3 -m pytest';
}

/**
 * Python trusts bytecode whose source has the same size and second, so a quick edit can go unseen.
 * The project's own bytecode is therefore dropped before each run, and its libraries' is kept.
 */
async function bytecodeCache({ cache, root }: Trial): Promise<string> {
  const prefix = join(cache, 'bytecode');
  const options = { cwd: join(prefix, root), ignore: ['**/site-packages/**'], dot: true };
  const stale = await glob('**/*.pyc', { ...options, absolute: true });
  await Promise.all(stale.map((path) => rm(path, { force: true })));
  return prefix;
}

function loadsNoEntryPoints({ command, cwd, env }: Trial): boolean {
  const settings = SETTINGS.map((name) => new Folder(cwd).text(name));
  const said = [command, env.PYTEST_ADDOPTS, ...settings].join('\n');
  return Boolean(env.PYTEST_DISABLE_PLUGIN_AUTOLOAD) || /disable.plugin.autoload/i.test(said);
}

/** tox hands its commands only the variables that it is told to. Each file format has its table. */
function toxOverrides({ env }: Trial): string {
  const overrides = ['testenv', 'env_run_base', 'tool.tox.env_run_base'].flatMap((table) =>
    PASSED_BY_TOX.map((variable) => `${table}.pass_env+=${variable}`),
  );
  return [env.TOX_OVERRIDE, ...overrides].filter(Boolean).join(';');
}
