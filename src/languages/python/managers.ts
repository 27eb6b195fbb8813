import { posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { orUndefined } from '../../formats/or-undefined.js';
import { escapeRegExp } from '../../formats/text.js';
import type { LockedPackage, PackageManager } from '../../workspace/provision/package-manager.js';
import { shellWords } from '../../workspace/shell-words.js';
import { asText, itemsAt, tableAt, textsIn } from '../tables.js';
import { linesOf, normalName, requirementOf, REQUIREMENTS_FILES } from './manifests.js';

const PYPI = /^https:\/\/(pypi\.org|files\.pythonhosted\.org)(\/|$)/;
/** As pip-compile and uv write it at the top of their output. It holds nothing that a shell expands. */
const COMPILE_COMMAND = /^#\s+((?:pip-compile|uv pip compile)[\w ./=,:@-]*?)\s*$/m;

const uv: PackageManager = {
  name: 'uv',
  lockFile: 'uv.lock',
  commands({ text }) {
    // `--no-binary-package` exempts from `--no-build` those that the project already builds.
    const built = (orUndefined(() => uv.read(text)) ?? []).filter((one) => one.runsScript);
    const exempt = built.flatMap(({ name }) => ['--no-binary-package', name]);
    return {
      verify: 'uv lock --locked',
      lock: 'uv lock',
      lockWithoutBuilding: shellWords(['uv', 'lock', '--no-build', ...exempt]),
    };
  },
  complaint: /needs to be updated/,
  read: (text) =>
    itemsAt(parseToml(text), 'package').map((value) => {
      const entry = tableAt(value);
      const files = [entry.sdist ?? [], ...itemsAt(entry, 'wheels')].map((one) => tableAt(one));
      const { name, version } = named(entry);
      const { registry, ...elsewhere } = tableAt(entry, 'source');
      // The files are fetched from where the lock file says, whichever index it names.
      const urls = files.flatMap(({ url }) => asText(url) ?? []);
      const hosts = urls.flatMap((url) => /^\w+:\/\/[^/]+/.exec(url)?.[0] ?? []);
      const places = [...new Set([...textsIn(registry), ...hosts])].filter(
        (one) => !PYPI.test(one),
      );
      const lists = [entry.dependencies, ...itemsAt(entry, 'optional-dependencies')];
      return {
        name,
        version,
        registry: (registry !== undefined && places.join(' ')) || undefined,
        location: textsIn(elsewhere)[0] ?? urls.find((url) => !isFileOf(name, url)),
        hashes: files.flatMap(({ hash }) => asText(hash) ?? []),
        needs: lists
          .flatMap((list) => itemsAt(list))
          .flatMap((one) => asText(tableAt(one).name) ?? []),
        runsScript: entry.sdist !== undefined && entry.wheels === undefined,
      };
    }),
};

const poetry: PackageManager = {
  name: 'Poetry',
  lockFile: 'poetry.lock',
  settings: ['pyproject.toml'],
  commands: () => ({
    verify: 'poetry check --lock',
    // Poetry 1 upgrades every package unless it is given a flag that Poetry 2 refuses.
    lock: 'POETRY_VIRTUALENVS_CREATE=false poetry lock $(poetry lock --help | grep -m1 -oe --no-update)',
  }),
  complaint: /changed significantly since poetry\.lock|poetry\.lock is not consistent/,
  read: (text) =>
    itemsAt(parseToml(text), 'package').map((value) => {
      const entry = tableAt(value);
      const files = itemsAt(entry, 'files').map((one) => tableAt(one));
      const { type, url } = tableAt(entry, 'source');
      return {
        ...named(entry),
        [type === 'legacy' ? 'registry' : 'location']: asText(url),
        hashes: files.flatMap(({ hash }) => asText(hash) ?? []),
        needs: Object.keys(tableAt(entry, 'dependencies')).map(normalName),
        runsScript: files.length > 0 && !files.some(({ file }) => asText(file)?.endsWith('.whl')),
      };
    }),
};

/** A requirements file that was compiled from another. Any other is a manifest. */
const pip: PackageManager = {
  name: 'pip',
  lockFile: `${REQUIREMENTS_FILES}.txt`,
  signature: COMPILE_COMMAND,
  commands({ folder, name, text }) {
    const compile = COMPILE_COMMAND.exec(text)?.[1] ?? '';
    const output = /(?:-o|--output-file)[ =](\S+)/.exec(compile)?.[1];
    const isUv = compile.startsWith('uv');
    const path = posix.join(folder.directory, name);
    const file = posix.normalize(
      output ?? compile.match(/\S+(?=\.in$)/)?.[0].concat('.txt') ?? name,
    );
    if (!`/${path}`.endsWith(`/${file}`) || / (-[UP]|--upgrade)/.test(compile)) return undefined;
    const lock = `${compile}${isUv && output === undefined ? ` -o ${shellWords([file])}` : ''} --quiet`;
    const pins = `"$(grep -E '^[[:alnum:]]' ${shellWords([file])} | tr -d '\\r')"`;
    return {
      tool: isUv ? 'uv pip compile' : 'pip-compile',
      directory: posix.normalize(`${path.slice(0, -file.length)}.`),
      verify: `old=${pins} && ${lock} && { [ "$old" = ${pins} ] || ! echo 'The pins are out of date.'; }`,
      lock,
      lockWithoutBuilding: `${isUv ? 'UV_NO_BUILD=1' : 'PIP_ONLY_BINARY=:all:'} ${lock}`,
    };
  },
  complaint: /The pins are out of date/,
  read(text) {
    const lines = linesOf(text);
    const registry =
      lines.filter((line) => /^-(-.*(url|links)|[if])\b/.test(line)).join(' ') || undefined;
    const blocks = text.split(/^(?=[a-z\d])/im);
    const neededBy = (name: string): string[] =>
      blocks
        .filter((block) =>
          block
            .split(/# via/)[1]
            ?.split(/[\s#,]+/)
            .includes(name),
        )
        .flatMap((block) => linesOf(block).slice(0, 1).flatMap(requirementOf))
        .map((one) => one.name);
    return lines.flatMap((line) =>
      requirementOf(line).map(({ name, version, location }) => ({
        ...{ name, version: version.replace(/^=+/, ''), location, registry },
        hashes: line.match(/(?<=--hash=)\S+/g) ?? undefined,
        needs: text.includes('# via') ? neededBy(name) : undefined,
      })),
    );
  },
};

export const managers = [uv, poetry, pip];

function named(entry: ReturnType<typeof tableAt>): Pick<LockedPackage, 'name' | 'version'> {
  return { name: normalName(asText(entry.name) ?? ''), version: asText(entry.version) ?? '' };
}

function isFileOf(name: string, url: string): boolean {
  return new RegExp(`^${escapeRegExp(name)}-v?\\d`).test(normalName(posix.basename(url)));
}
