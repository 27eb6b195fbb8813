import { z } from 'zod';
import type { Shell } from '../../workspace/shell.js';
import { stepError } from '../../workspace/provision/steps.js';

const surveySchema = z.object({
  prefix: z.string(),
  /** Versions by distribution. */
  installed: z.record(z.string(), z.string()),
  path: z.array(z.string()),
  modules: z.array(
    z.object({
      name: z.string(),
      /** The package's folder or the module's file, as an import finds it. */
      origin: z.string().nullable(),
      /** The folder that it was installed from. */
      project: z.string().nullable(),
      compiled: z.boolean(),
    }),
  ),
});

/** What a Python has installed, and where it finds the modules that came from local folders. */
export type Survey = z.infer<typeof surveySchema>;

/** Imports none of the modules that it looks for. Its arguments are more names to look for. */
const SURVEY = `
import sys
sys.path[:] = [entry for entry in sys.path if entry]
import json, os
from importlib import metadata, util
from urllib.parse import unquote, urlparse

installed, wanted = {}, {name: (None, []) for name in sys.argv[1:]}
for dist in metadata.distributions():
    name = dist.metadata["Name"]
    if not name or name in installed:
        continue
    installed[name] = dist.version or ""
    source = json.loads(dist.read_text("direct_url.json") or "{}")
    if "dir_info" not in source:
        continue
    files = [file for file in dist.files or [] if file.suffix in (".py", ".so")]
    names = (dist.read_text("top_level.txt") or "").split()
    names += [file.parts[0].split(".")[0] for file in files]
    if source["dir_info"].get("editable"):
        names.append(name.lower().replace("-", "_"))
    for module in names:
        if module.isidentifier() and "editable" not in module:
            wanted[module] = (os.path.realpath(unquote(urlparse(source["url"]).path)), files)

def describe(name, project, files):
    spec = None if name in sys.modules else util.find_spec(name)
    places = spec and (list(spec.submodule_search_locations or []) or [spec.origin])
    origin = os.path.realpath(places[0]) if places and places[0] else None
    compiled = any(f.suffix == ".so" and f.parts[0].split(".")[0] == name for f in files)
    return dict(name=name, origin=origin, project=project, compiled=compiled)

print()
print(json.dumps(dict(
    prefix=os.path.realpath(sys.prefix),
    installed=installed,
    path=[os.path.realpath(entry) for entry in sys.path],
    modules=[describe(name, *found) for name, found in wanted.items()],
)))
`;

/** A new environment that sees the packages and programs of the current one. */
const LAYERED_VENV = `
import sys
sys.path[:] = [entry for entry in sys.path if entry]
import os, pathlib, venv
from importlib import metadata, util

home = pathlib.Path(sys.argv[1])
venv.create(home, symlinks=True, with_pip=sys.argv[2] == "true" and util.find_spec("pip") is None)
(home / ".gitignore").write_text("*")
outer = [entry for entry in sys.path if entry.endswith("-packages")]
# pip keeps a folder out of an isolated build only if a line names it by itself.
lines = ["%s\\nimport site; site.addsitedir(%r)\\n" % (entry, entry) for entry in outer]
(next(home.glob("lib/*/site-packages")) / "outer.pth").write_text("".join(lines))

for dist in metadata.distributions():
    for entry in dist.entry_points:
        script = home / "bin" / entry.name
        if entry.group == "console_scripts" and not os.path.lexists(script):
            script.write_text(
                "#!%s\\nimport sys\\nfrom importlib.metadata import EntryPoint\\n"
                "if __name__ == '__main__':\\n    sys.exit(EntryPoint('', %r, '').load()())\\n"
                % (home / "bin" / "python", entry.value))
            script.chmod(0o755)
`;

/** Prints the top folders and files of a distribution. Its metadata holds the README. */
export const LOCATE = `python3 -c '
import sys
from importlib import metadata
dist = metadata.distribution(sys.argv[1])
for top in {file.parts[0] for file in dist.files or []} - {"..", "__pycache__"}:
    print(dist.locate_file(top))
' "$1"`;

/** Nothing when there is no working Python on the PATH. */
export async function surveyPython(
  shell: Shell,
  cwd: string,
  names: readonly string[] = [],
): Promise<Survey | undefined> {
  const chunks: Buffer[] = [];
  const onStdout = (chunk: Buffer): number => chunks.push(chunk);
  const { code } = await shell.run(['python3', '-c', SURVEY, ...names], { cwd, onStdout });
  if (code !== 0) return undefined;
  const lastLine = Buffer.concat(chunks).toString().trimEnd().split('\n').at(-1) ?? '';
  return surveySchema.parse(JSON.parse(lastLine));
}

/** What is installed into it stays out of the user's own Python. */
export async function createLayeredVenv(
  shell: Shell,
  cwd: string,
  venv: string,
  withPip: boolean,
): Promise<void> {
  const exit = await shell.run(['python3', '-c', LAYERED_VENV, venv, String(withPip)], { cwd });
  if (exit.code === 0) return;
  throw stepError(
    { command: 'python3 -m venv', exit },
    'Install Python with its venv module and pip.',
  );
}
