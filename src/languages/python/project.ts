import { join } from 'node:path';
import { parse } from 'smol-toml';
import { z } from 'zod';
import { orUndefined } from '../../formats/or-undefined.js';
import { entriesIn } from '../../workspace/files.js';
import { Folder } from '../../workspace/folder.js';
import { shellWords } from '../../workspace/shell-words.js';
import { linesOf, listedForSetuptools, requirementOf } from './manifests.js';

export type PythonManager = 'uv' | 'poetry' | 'pdm' | 'pipenv' | 'pip';

export interface PythonProject {
  directory: string;
  manager: PythonManager;
  lockFile?: string;
  /** Its requirements, as pip reads them. */
  declared: string[];
  install: string;
  /** For where the manager is not installed. */
  installWithPip: string;
  /** The distributions that no test runs without, by their normal names. */
  needs: string[];
  /** The files that its build is said to write, such as `_version.py`. */
  generatedFiles: string[];
  /** Whether its build runs code or a compiler, whose output cannot be named. */
  hasBuildHooks: boolean;
  /** The names of the files that decide what is installed. */
  listedIn: string[];
}

const PYTHON_LOCK_FILES: Record<string, PythonManager> = {
  'uv.lock': 'uv',
  'poetry.lock': 'poetry',
  'pdm.lock': 'pdm',
  'Pipfile.lock': 'pipenv',
};

const REQUIREMENTS_FILE = /^((dev|tests?)[-_])?requirements([-_.](dev|tests?|testing))?\.txt$/;
const FOR_TESTS = ['dev', 'test', 'tests', 'testing'];

/** As setuptools-scm, hatch-vcs and PDM spell it. */
const VERSION_FILE = /\b(?:write_to|version[-_]file)["']?\s*[=:]\s*["']([^"']+)["']/g;
const BUILD_HOOK =
  /\b(cmdclass|ext[-_]modules|cffi_modules|rust_extensions)\b|\.hooks\.(?!vcs)|^build-backend.*(maturin|mesonpy|scikit_build)/m;

/** A dependency group may also hold tables, which include other groups. */
const requirements = z
  .array(z.unknown())
  .catch([])
  .transform((items) => items.filter((item) => typeof item === 'string'));
const groups = z.record(z.string(), requirements).catch({});
/** Poetry's own tables give versions in a way that pip cannot read, so only the names are kept. */
const poetryNames = z
  .record(z.string(), z.unknown())
  .catch({})
  .transform((table) =>
    Object.keys(table).filter((name) => name !== 'python' && isFromRegistry(table[name])),
  );
const poetrySchema = z.object({
  'package-mode': z.boolean().catch(true),
  dependencies: poetryNames,
  'dev-dependencies': poetryNames,
  group: z.record(z.string(), z.object({ dependencies: poetryNames })).catch({}),
});
const pyprojectSchema = z.object({
  'build-system': z.unknown().optional(),
  'dependency-groups': groups,
  project: z
    .object({ dependencies: requirements, 'optional-dependencies': groups })
    .catch({ dependencies: [], 'optional-dependencies': {} }),
  tool: z.object({ poetry: poetrySchema }).catch({ poetry: poetrySchema.parse({}) }),
});

/** A workspace has one lock file, at its root. */
export function findPythonProject(root: string, directory: string): PythonProject | undefined {
  const projects = new Folder(root, directory).lineage.flatMap(
    (one) => readPythonProject(one) ?? [],
  );
  return projects.find(({ manager }) => manager !== 'pip') ?? projects[0];
}

export function readPythonProject(folder: Folder): PythonProject | undefined {
  const names = (entriesIn(folder.path) ?? []).map(({ name }) => name).sort();
  const files = names.filter((name) => REQUIREMENTS_FILE.test(name));
  const lockFile = Object.keys(PYTHON_LOCK_FILES).find((name) => names.includes(name));
  const isPackage = names.includes('setup.py');
  if (!lockFile && !isPackage && !names.includes('pyproject.toml') && files.length === 0)
    return undefined;

  // The installer or the test runner will say what is wrong with a broken file.
  const toml = orUndefined(() => parse(folder.text('pyproject.toml')));
  const pyproject = pyprojectSchema.parse(toml ?? {});
  const { dependencies, extras, forTests } = declaredIn(pyproject);
  const listed = (name: string): string[] => linesOf(folder.text(name));
  const isBuilt = isPackage || (pyproject['build-system'] && pyproject.tool.poetry['package-mode']);
  const setuptools = declaredForSetuptools(folder);
  const itself = setuptools.extras.length > 0 ? `.[${setuptools.extras.join(',')}]` : '.';
  const pipArguments = [
    ...files.flatMap((name) => ['-r', name]),
    ...(isBuilt ? ['-e', itself] : dependencies),
    ...new Set([...forTests, 'pytest']),
  ];
  const installWithPip = shellWords(['python', '-m', 'pip', 'install', ...pipArguments]);
  const manager = PYTHON_LOCK_FILES[lockFile ?? ''] ?? 'pip';
  const required = [...dependencies, ...(isBuilt ? setuptools.dependencies : [])];
  const declared = [...required, ...forTests, ...files.flatMap(listed)];
  const build = isBuilt ? `${folder.text('pyproject.toml')}\n${folder.text('setup.py')}` : '';
  return {
    directory: folder.directory,
    manager,
    lockFile,
    declared,
    install: manager === 'pip' ? installWithPip : lockedInstall(manager, extras),
    installWithPip,
    needs: [
      ...namesOf([...required, ...listed('requirements.txt')]),
      ...namesOf(declared).filter((name) => name.startsWith('pytest')),
    ],
    generatedFiles: [...build.matchAll(VERSION_FILE)].flatMap(([, path]) => path ?? []),
    hasBuildHooks: BUILD_HOOK.test(build),
    listedIn: lockFile ? [lockFile] : ['pyproject.toml', ...files],
  };
}

/** The virtual environment that lies in the directory, or nearest above it. */
export function findVenv(root: string, directory: string): string | undefined {
  return new Folder(root, directory).lineage
    .flatMap(({ path }) => ['.venv', 'venv', 'env', '.env'].map((name) => join(path, name)))
    .find((venv) => new Folder(venv).has('pyvenv.cfg'));
}

function declaredIn(
  pyproject: z.infer<typeof pyprojectSchema>,
): Record<'dependencies' | 'extras' | 'forTests', string[]> {
  const { dependencies, 'optional-dependencies': optional } = pyproject.project;
  const { poetry } = pyproject.tool;
  const grouped = FOR_TESTS.flatMap((name) => [
    ...(pyproject['dependency-groups'][name] ?? []),
    ...(optional[name] ?? []),
    ...(poetry.group[name]?.dependencies ?? []),
  ]);
  return {
    dependencies: [...dependencies, ...poetry.dependencies],
    extras: FOR_TESTS.filter((name) => name in optional),
    forTests: [...grouped, ...poetry['dev-dependencies']],
  };
}

/** Only what is spelled out. Once one of these is missing, pip asks the build for the rest. */
function declaredForSetuptools(folder: Folder): Record<'dependencies' | 'extras', string[]> {
  const text = `${folder.text('setup.py')}\n${folder.text('setup.cfg')}`;
  const [, afterExtras = ''] = text.split(/extras_require([^]*)/i);
  return {
    dependencies: listedForSetuptools(text, 'install_requires'),
    extras: FOR_TESTS.filter((name) => new RegExp(`\\b${name}["']? *[:=]`).test(afterExtras)),
  };
}

/** A path, an address or another source must not be looked up by its name alone. */
function isFromRegistry(constraint: unknown): boolean {
  const plain = z.strictObject({ version: z.string(), extras: z.unknown().optional() });
  return plain.or(z.string()).safeParse(constraint).success;
}

/** Each installs into the project's `.venv`, and never into an environment of the user's. */
function lockedInstall(manager: Exclude<PythonManager, 'pip'>, extras: string[]): string {
  const each = (flag: string): string => extras.map((name) => ` ${flag} ${name}`).join('');
  const commands = {
    uv: `UV_PROJECT_ENVIRONMENT=.venv uv sync --frozen --inexact --all-packages --link-mode=copy --compile-bytecode${each('--extra')}`,
    poetry: `POETRY_VIRTUALENVS_CREATE=true POETRY_VIRTUALENVS_IN_PROJECT=true poetry install --no-interaction${each('--extras')}`,
    pdm: 'PDM_IGNORE_SAVED_PYTHON=1 PDM_VENV_IN_PROJECT=1 pdm sync',
    pipenv: 'PIPENV_VENV_IN_PROJECT=1 pipenv sync --dev',
  };
  return `env -u VIRTUAL_ENV -u CONDA_PREFIX ${commands[manager]}`;
}

/** Options, paths and addresses name nothing, and one with a marker may not be meant for here. */
function namesOf(lines: readonly string[]): string[] {
  return lines
    .filter((line) => !line.includes(';'))
    .flatMap(requirementOf)
    .flatMap(({ name, location }) => (name === location ? [] : name));
}
