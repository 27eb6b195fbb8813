import {
  configuring,
  installingGloballyWith,
  installingWith,
  programs,
  type ActionTable,
  type CommandTable,
} from '../command-table.js';

export const commands: CommandTable = {
  manager: [programs('pip3?|uv|poetry')],
  test: [
    programs('nose2|nosetests|trial'),
    /^(hatch test|coverage run)\b/,
    /^python[\d.]* \S*runtests\.py/,
  ],
  build: [programs('sphinx-build|build'), /^(mkdocs|uv|poetry|hatch) build\b/],
  writesProject: [programs('cog|(uv|poetry) lock')],
  harmless: [/^(coverage (report|combine|xml|html|erase)|twine check)\b/],
  install: [
    installingWith('poetry|pdm|pipenv|uv'),
    /^(venv|virtualenv)\b/,
    /^(source|\.) \S*(activate|VENV)$/,
    /^tox .*--notest|^nox .*--install-only/,
  ],
  globalInstall: [
    /^(conda|mamba|micromamba|pyenv)\b/,
    installingGloballyWith('pip[\\d.]*|pipx|uv (pip|tool|python)'),
    /^python[\d.]* setup\.py (.* )?(install|develop)( |$)/,
  ],
  changesMachine: [configuring('pip3?|poetry')],
  publishes: [programs('ghp-import|mike')],
};

const ruff: ActionTable[string] = ({ args = 'check', src = '.' }) => `ruff ${args} ${src}`;

export const actions: ActionTable = {
  'astral-sh/ruff-action': ruff,
  'chartboost/ruff-action': ruff,
  'psf/black': ({ options = '--check --diff', src = '.' }) => `black ${options} ${src}`,
  'isort/isort-action': (inputs) =>
    `isort ${inputs.configuration ?? '--check-only --diff'} ${inputs['sort-paths'] ?? inputs.sortPaths ?? '.'}`,
  'py-actions/flake8': ({ args = '', path = '.', ...rest }) => {
    const options = ['ignore', 'exclude', 'max-line-length'].flatMap((name) =>
      rest[name] ? `--${name}=${rest[name]}` : [],
    );
    return ['flake8', ...options, args, path].join(' ');
  },
  'paolorechia/pox': ({ tox_env: name }) => name && `tox -e ${name}`,
};
