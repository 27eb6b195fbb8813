import { posix } from 'node:path';
import { withUniqueNames } from '../formats/collections.js';
import type { Config } from '../formats/config.js';
import { UserError } from '../formats/user-error.js';
import type { Adapter } from '../probes/adapter.js';
import { LANGUAGES, MANIFESTS } from '../languages/index.js';
import { javascript } from '../languages/javascript/index.js';
import { packageScriptCommand } from '../languages/javascript/test-script.js';
import { RECIPE_FILES } from '../shell/recipes.js';
import { Folder } from '../workspace/folder.js';
import { adapterOf, expectedCommands } from './invocations.js';
import { selectionSlotIn } from './selection-slot.js';
import type { Suite } from './suite.js';

type SuiteConfig = Pick<Config, 'test_command' | 'report_paths' | 'suites'>;

const MANIFESTS_BELOW = MANIFESTS.flatMap((name) => [`*/${name}`, `*/*/${name}`]);
const NOT_THE_PRODUCT =
  /(^|\/)(examples?|samples?|docs?|(test)?data|fixtures|templates?|third_party)\//;

/** The suites of a folder of the repository: as configured, or else as its files suggest. */
export function detectSuites(root: string, directory: string, config: SuiteConfig): Suite[] {
  return withUniqueNames(suitesOf(new Folder(root, tidy(directory)), config));
}

function suitesOf(folder: Folder, config: SuiteConfig): Suite[] {
  const { test_command: command, report_paths: reportPaths, suites } = config;
  if (command !== undefined) return suitesIn(folder, { command, reportPaths });
  if (suites.length > 0) return suites.flatMap((suite) => configured(folder, suite));
  const found = suitesIn(folder, { reportPaths });
  return found.length > 0 ? found : suitesBelow(folder, reportPaths);
}

function configured({ root, directory }: Folder, suite: Config['suites'][number]): Suite[] {
  const { name, command, folder, report_paths: reportPaths } = suite;
  const place = tidy(posix.join(directory, folder));
  if (place.split('/')[0] === '..' || !new Folder(root).has(place)) {
    throw new UserError(
      `The repository has no folder ${place}.`,
      'Correct `folder` under `suites`.',
    );
  }
  const found = suitesIn(new Folder(root, place), { name, command, reportPaths });
  if (found.length > 0) return found;
  throw new UserError(`No tests were found in ${place}.`, 'Give that suite a `command`.');
}

/** For a repository that keeps its projects side by side, such as `frontend/` and `backend/`. */
function suitesBelow(folder: Folder, reportPaths: string[]): Suite[] {
  const manifests = folder.find(MANIFESTS_BELOW, 3).filter((path) => !NOT_THE_PRODUCT.test(path));
  const places = manifests.map((path) => posix.join(folder.directory, posix.dirname(path)));
  const suites = [...new Set(places)].flatMap((place) =>
    suitesIn(new Folder(folder.root, place), { reportPaths }),
  );
  return suites.filter(
    (inner) => !suites.some((outer) => inner.directory.startsWith(`${outer.directory}/`)),
  );
}

function suitesIn(folder: Folder, given: Partial<Suite> & Pick<Suite, 'reportPaths'>): Suite[] {
  const { directory } = folder;
  const { name = directory === '.' ? 'tests' : directory, reportPaths } = given;
  const commands = given.command === undefined ? commandsFor(folder) : [given.command];
  return commands.map((command) => {
    const slot = selectionSlotIn(command, folder.root, directory);
    return { name, directory, command, reportPaths, slot };
  });
}

/** The project's own entry point, and a command for each language that it leaves out. */
function commandsFor(folder: Folder): string[] {
  const { root, directory } = folder;
  const recipe = Object.entries(RECIPE_FILES)
    .flatMap(([tool, names]) => (folder.has(...names) ? `${tool} test` : []))
    .find((line) => expectedCommands(line, root, directory)[0]?.isFollowed);
  const script = packageScriptCommand(folder);
  if (recipe && !script) return [recipe];
  const started = expectedCommands(script ?? '', root, directory).map(adapterOf);
  const others = LANGUAGES.filter((language) => !(script && language === javascript))
    .filter(({ runners }) => !runners.some((runner) => started.includes(runner)))
    .flatMap(({ runners }) => firstDetected(runners, folder));
  return script ? [script, ...others] : others;
}

function firstDetected(adapters: readonly Adapter[], folder: Folder): string[] {
  for (const adapter of adapters) {
    const command = adapter.detect(folder);
    if (command !== undefined) return [command];
  }
  return [];
}

function tidy(directory: string): string {
  return posix.normalize(`${directory || '.'}/`).slice(0, -1);
}
