import { posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { isTestMaterial } from '../../runners/file-roles.js';
import type { FileChange } from '../../workspace/file-change.js';
import { parseManifest } from '../../workspace/package-manifest.js';
import { SourceFile, textOf } from '../syntax/source-file.js';
import type { Version } from './test-code.js';

/** The parts of a file that decide how tests run, by name. The rest of the file is ordinary. */
type Sections = Record<string, unknown>;
type Reader = (version: Version, commands: readonly string[]) => Sections;

const READERS: [RegExp, Reader][] = [
  [/^package\.json$/, packageSections],
  [
    /^pyproject\.toml$/,
    tomlSections(
      /^(tool\.(pytest|tox|coverage|mypy|ruff|pyright|pylint|poe|hatch\.envs|pdm\.scripts)|.*\.pytest11)$/,
    ),
  ],
  [
    /^cargo\.toml$/,
    tomlSections(
      /^(test|lints|workspace\.(lints|(default-)?members|exclude)|package\.autotests|(lib|bin\.\d+)\.(test|doctest|harness)|profile\.(test|dev))$/,
    ),
  ],
  [/^(setup\.cfg|tox\.ini)$/, iniSections],
  [/^pom\.xml$/, mavenSections],
  [/\.gradle(\.kts)?$/, gradleSections],
  [/^vite\.config\.\w+$/, viteSections],
  [/\.py$/, pytestHooks],
  [/_test\.go$/, goHooks],
];

/** Names the section of a shared file that a change must leave alone and does not. */
export function whySectionIsProtected(
  { path, before, after }: FileChange,
  commands: readonly string[],
): string | undefined {
  const [old = {}, now = {}] = [before, after].map(
    (version) => version && sectionsOf(version, commands),
  );
  const isMoved = before && after && before.path !== after.path;
  const name = Object.keys({ ...old, ...now }).find(
    (key) => isMoved === true || JSON.stringify(old[key]) !== JSON.stringify(now[key]),
  );
  return name && `It changes ${name} in ${path}, which decides how the tests run.`;
}

function sectionsOf(version: Version, commands: readonly string[]): Sections {
  const name = posix.basename(version.path).toLowerCase();
  return READERS.find(([pattern]) => pattern.test(name))?.[1](version, commands) ?? {};
}

const RUNNER_KEY =
  /^(jest|vitest|mocha|ava|tap|c8|nyc|babel|eslintConfig|eslintIgnore|prettier|workspaces|config|wireit|(\w*[dD]ependencies|overrides|resolutions)\.(jest|vitest|mocha|chai|expect|babel-jest|ts-jest))$/;

function packageSections({ content }: Version, commands: readonly string[]): Sections {
  const text = textOf(content);
  const scripts = scriptsReachedBy([...commands, 'test install prepare'], text);
  return {
    ...pick(
      attempt(() => JSON.parse(text) as unknown),
      RUNNER_KEY,
    ),
    ...Object.fromEntries(
      Object.entries(scripts).map(([name, script]) => [`the script "${name}"`, script]),
    ),
  };
}

/** The package scripts that commands mention, those that these mention, and their hooks. */
export function scriptsReachedBy(
  commands: readonly string[],
  manifest: string,
): Record<string, string> {
  const scripts = Object.entries(parseManifest(manifest)?.scripts ?? {});
  const wordsOf = (command: string): string[] => command.match(/[\w:.*-]+/g) ?? [];
  const words = new Set(commands.flatMap(wordsOf));
  const reached: Record<string, string> = {};
  for (const word of words) {
    for (const [name, script] of scripts) {
      const isNamed = word.endsWith(':*')
        ? name.startsWith(word.slice(0, -1))
        : [word, `pre${word}`, `post${word}`].includes(name);
      if (!isNamed) continue;
      reached[name] = script;
      for (const next of wordsOf(script)) words.add(next);
    }
  }
  return reached;
}

function tomlSections(keys: RegExp): Reader {
  return ({ content }) =>
    pick(
      attempt(() => parseToml(textOf(content))),
      keys,
    );
}

/** A file that does not parse has no sections, so breaking it counts as changing them all. */
function attempt(parse: () => unknown): unknown {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

function pick(value: unknown, keys: RegExp, prefix = ''): Sections {
  if (typeof value !== 'object' || value === null) return {};
  const picked = Object.entries(value).flatMap(([key, inner]): [string, unknown][] =>
    keys.test(prefix + key)
      ? [[`\`${prefix}${key}\``, inner]]
      : Object.entries(pick(inner, keys, `${prefix}${key}.`)),
  );
  return Object.fromEntries(picked);
}

function iniSections({ content }: Version): Sections {
  const sections = textOf(content)
    .replace(/^\s*[#;].*$/gm, '')
    .split(/^(?=\[)/m);
  const kept = sections.filter((section) =>
    /^\[((tool:)?pytest|tox|testenv|coverage|flake8|mypy)|pytest11/.test(section),
  );
  return Object.fromEntries(
    kept.map((section) => [
      section.slice(0, section.indexOf(']') + 1),
      section.split(/\s+/).filter(Boolean),
    ]),
  );
}

const MAVEN_SETTING =
  /<plugin>(?:(?!<\/plugin>)[^])*?(surefire|failsafe|jacoco|checkstyle)[^]*?<\/plugin>|<(skip\w*|maven\.test\.[\w.]+|surefire\.[\w.]+|test\w*|argLine|groups|excludedGroups|module)>[^<]*/g;

function mavenSections({ content }: Version): Sections {
  const live = textOf(content).replace(/<!--[^]*?-->/g, '');
  return testSettings(live.match(MAVEN_SETTING) ?? []);
}

/** Each top-level statement that speaks of tests, but for the lists of dependencies. */
function gradleSections({ content }: Version): Sections {
  const statements = textOf(content)
    .replace(/^\s*\/\/.*$/gm, '')
    .split(/\n(?=[^\s})])/);
  const isDependency = /^\s*test(Implementation|RuntimeOnly|CompileOnly)\b.*$/gm;
  return testSettings(
    statements.filter((text) =>
      /\btest\b|Test\b|ignoreFailures|\bcheck\b/.test(text.replace(isDependency, '')),
    ),
  );
}

function testSettings(texts: readonly string[]): Sections {
  return texts.length > 0
    ? { 'the test settings': texts.map((text) => text.replace(/\s+/g, '')) }
    : {};
}

function viteSections(version: Version): Sections {
  const properties = SourceFile.of(version)?.nodes.filter(
    ({ type, text }) => type === 'Property' && /^["']?(test|alias)\b/.test(text),
  );
  return testSettings(properties?.map(({ code }) => code) ?? []);
}

/** pytest takes hooks from conftest.py, and plugins from any module that it collects. */
function pytestHooks(version: Version): Sections {
  const isConftest = /conftest\.py$/i.test(version.path);
  const file = isConftest || isTestMaterial(version.path) ? SourceFile.of(version) : undefined;
  if (!file) return {};
  const names = /^(pytest_\w+|collect_ignore(_glob)?)$/;
  const uses = file.nodes.filter(
    ({ kind, text }) =>
      (kind === 'name' && (names.test(text) || text === 'hookimpl') && text !== 'pytest_asyncio') ||
      (isConftest && kind === 'string' && /^["']pytest_/.test(text)),
  );
  const sections: Record<string, string[]> = {};
  for (const use of uses) {
    const top = [use, ...use.ancestors].at(-2) ?? use;
    if (top.kind !== 'import' || isConftest) (sections[`\`${use.text}\``] ??= []).push(top.code);
  }
  return sections;
}

function goHooks(version: Version): Sections {
  const [main] = SourceFile.of(version)?.definitionsOf('TestMain') ?? [];
  return main ? { '`TestMain`': main.code } : {};
}
