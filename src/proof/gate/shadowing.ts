import { posix } from 'node:path';
import { isTestMaterial } from '../../runners/file-roles.js';

/** What Python's runners and most tests load from the standard library and beside it. */
const STANDARD_MODULES =
  /^(unittest|doctest|pluggy|iniconfig|mock|asyncio|collections|csv|dataclasses|datetime|decimal|fractions|functools|hashlib|json|logging|math|operator|pathlib|random|re|statistics|string|subprocess|tempfile|textwrap|uuid|xml)$/;
const PYTHON_MANIFEST = /(^|\/)(requirements[^/]*\.txt|pyproject\.toml|setup\.(py|cfg)|Pipfile)$/;
const SCRIPT = /(\/index)?\.[cm]?[jt]sx?$/;

/** Whether a new file would be imported in the place of one that exists, or of a dependency. */
export async function whyShadows(
  added: readonly string[],
  existing: readonly string[],
  read: (path: string) => Promise<string>,
): Promise<string | undefined> {
  const all = new Set([...existing, ...added]);
  for (const path of added) {
    const twin = existing.find((other) => isTwin(path, other, all));
    if (twin) return `${path} would be loaded in the place of ${twin}.`;
    const name = topModuleOf(path, all);
    if (name && (STANDARD_MODULES.test(name) || (await isDependency(name, existing, read)))) {
      return `${path} would be loaded in the place of the module "${name}".`;
    }
  }
  return undefined;
}

function isTwin(path: string, other: string, all: ReadonlySet<string>): boolean {
  if (path.toLowerCase() === other.toLowerCase()) return true;
  // Node tries a name as it is written before it tries any extension.
  if (other.replace(/\.([cm]?[jt]sx?|json)$/, '') === path) return true;
  if (SCRIPT.test(path))
    return SCRIPT.test(other) && path.replace(SCRIPT, '') === other.replace(SCRIPT, '');
  if (!path.endsWith('.py') || !other.endsWith('.py')) return false;
  if (modulePathOf(path) === modulePathOf(other)) return true;
  // pytest puts a test's folder first on the path.
  const name = topModuleOf(path, all);
  return (
    name !== undefined &&
    name !== 'conftest' &&
    isTestMaterial(path) &&
    !isTestMaterial(other) &&
    name === topModuleOf(other, all)
  );
}

function modulePathOf(path: string): string {
  return path.replace(/(\/__init__)?\.py$/, '');
}

/** The name under which a Python file is imported, when it is inside no package. */
function topModuleOf(path: string, all: ReadonlySet<string>): string | undefined {
  const module = modulePathOf(path);
  const isTop = path.endsWith('.py') && !all.has(posix.join(posix.dirname(module), '__init__.py'));
  return isTop ? posix.basename(module) : undefined;
}

async function isDependency(
  name: string,
  existing: readonly string[],
  read: (path: string) => Promise<string>,
): Promise<boolean> {
  if (!/^\w+$/.test(name)) return false;
  const spelled = `(py|python-)?${name.replaceAll('_', '[-_]')}`;
  const asLine = new RegExp(`^\\s*${spelled}\\s*([<>=~!;[]|$)`, 'im');
  const inList = new RegExp(
    `(dependencies|requires?|test|dev)\\w*\\s*=\\s*\\[[^=\\]]*(=[^\\]]*)?["']${spelled}\\s*["'<>=~!;[]`,
    'i',
  );
  for (const manifest of existing.filter((path) => PYTHON_MANIFEST.test(path))) {
    const text = await read(manifest);
    if (inList.test(text) || (/\.txt$|Pipfile$/.test(manifest) && asLine.test(text))) return true;
  }
  return false;
}
