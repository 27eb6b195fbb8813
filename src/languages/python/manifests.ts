import { parse as parseToml } from 'smol-toml';
import type { ManifestFormat, Requirement } from '../../workspace/provision/package-manager.js';
import { asText, itemsAt, tableAt, textsIn } from '../tables.js';

export const REQUIREMENTS_FILES = '{{,*[-_]}requirements*,requirements/**/*,constraints*}';

const SOURCE_OPTION =
  /^(-[if]|--(index-url|extra-index-url|find-links|trusted-host|no-index|no-binary|only-binary))|^-[rc].*:\/\//;
const LIST_IN_CODE =
  /(install)?_requires?["']?\s*[=:]\s*[[{](?!\s*[\]}])[^]*?["',\s][\]}]\s*[,)\n]/g;
const LIST_IN_INI =
  /^install_requires\s*=.*(\n+[ \t].*)+|^\[options\.extras_require\](\n+[^[\n].*)*/gm;
const LOCATION_KEYS = ['git', 'url', 'path', 'file', 'source', 'index'];

export const manifests: ManifestFormat[] = [
  {
    files: 'pyproject.toml',
    read(text) {
      const toml = parseToml(text);
      const [poetry, uv] = [tableAt(toml, 'tool', 'poetry'), tableAt(toml, 'tool', 'uv')];
      const project = tableAt(toml, 'project');
      const listed = [
        project.dependencies,
        project['optional-dependencies'],
        toml['dependency-groups'],
      ];
      const ofUv = Object.entries(uv).filter(([key]) => key.endsWith('-dependencies'));
      const groups = itemsAt(poetry, 'group').map((group) => tableAt(group).dependencies);
      return {
        requirements: [
          ...textsIn([
            listed,
            ofUv.map(([, list]) => list),
            tableAt(toml, 'build-system').requires,
          ]).flatMap(requirementOf),
          ...[poetry.dependencies, poetry['dev-dependencies'], ...groups].flatMap(
            poetryRequirements,
          ),
        ],
        sources: [
          Object.entries(uv).filter(([key]) => /index|links|sources|host|^no-b/.test(key)),
          poetry.source,
          tableAt(toml, 'tool', 'pdm').source,
        ],
        options: [listed, project['requires-python'], poetry.extras],
      };
    },
  },
  { files: `${REQUIREMENTS_FILES}.{txt,in}`, read: readRequirements },
  // Only a build can tell what these list, so any change may be to the dependencies.
  {
    files: '{setup.py,setup.cfg,Pipfile,Pipfile.lock,pdm.lock}',
    read: (text) => ({
      requirements: listedForSetuptools(text).flatMap(requirementOf),
      options: text,
    }),
  },
];

export function normalName(distribution: string): string {
  return distribution.toLowerCase().replace(/[-_.]+/g, '-');
}

/** A requirements file's lines, without comments, and with continued lines joined. */
export function linesOf(text: string): string[] {
  const lines = text
    .replace(/(^|\s)#.*/gm, '')
    .replace(/\\\r?\n/g, ' ')
    .split('\n');
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** One requirement as pip reads it. A bare address or path is its own name. */
export function requirementOf(line: string): Requirement[] {
  const text = line
    .replace(/^(-e|--editable)[\s=]*/, '')
    .replace(/\s--hash.*|;.*/, '')
    .trim();
  if (text.startsWith('-')) return [];
  const [, name, version = '', address] =
    /^([a-z\d][\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:\(?([<>=!~][^)]*)\)?|@\s*(\S+))?$/i.exec(text) ?? [];
  if (name === undefined || /\.(whl|zip|gz)$/.test(name))
    return [{ name: text, version: '', location: text }];
  return [{ name: normalName(name), version: version.replace(/\s/g, ''), location: address }];
}

function readRequirements(text: string): ReturnType<ManifestFormat['read']> {
  const lines = linesOf(text);
  const sources = lines.filter((line) => SOURCE_OPTION.test(line));
  return { requirements: lines.flatMap(requirementOf), sources, options: lines };
}

function poetryRequirements(table: unknown): Requirement[] {
  return Object.entries(tableAt(table)).flatMap(([name, value]) =>
    (Array.isArray(value) ? (value as unknown[]) : [value]).map((one) => ({
      name: normalName(name),
      version: asText(one) ?? asText(tableAt(one).version) ?? '',
      location: LOCATION_KEYS.map((key) => asText(tableAt(one)[key])).find(Boolean),
    })),
  );
}

/** What looks like a requirement, in the lists of a `setup.py` or `setup.cfg` that start so. */
export function listedForSetuptools(text: string, start = ''): string[] {
  const live = text.replace(/\r|(^|[ \t])#.*/gm, '');
  const itemsOf = (lists: RegExp, items: RegExp): string[] =>
    (live.match(lists) ?? [])
      .filter((list) => list.startsWith(start))
      .flatMap((list) => [...list.matchAll(items)].map(([, one, other]) => one ?? other ?? ''));
  return [
    ...itemsOf(LIST_IN_CODE, /"([^"\n]+)"(?!:)|'([^'\n]+)'(?!:)/g),
    ...itemsOf(LIST_IN_INI, /^[ \t]+(\S.*)/gm),
  ].filter((line) =>
    requirementOf(line).some(({ name, location }) => name !== location || name.includes('://')),
  );
}
