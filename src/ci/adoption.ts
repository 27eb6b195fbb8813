import { checkerFor } from '../checks/catalog.js';
import { isCommand } from '../languages/index.js';
import type { Command } from '../shell/command.js';
import type { Files } from '../shell/files.js';
import { readCommand, statementsOf } from '../shell/read.js';
import { shellWords } from '../workspace/shell-words.js';
import { roleOf, type Role } from './roles.js';

/** Shell code, and where it runs. */
export interface Script {
  run: string;
  directory: string;
  shell?: string;
  env: Record<string, string>;
}

/** A script with all that it reaches. */
export interface Examined extends Script {
  commands: Command[];
  roles: Role[];
}

/** The lines of a step that are looked at one by one. */
const MAX_STATEMENTS = 60;

export function examine(script: Script, files: Files): Examined {
  const { run, directory: folder, env } = script;
  const { commands, unfollowed } = readCommand(run, { folder, env, files });
  const roles = commands.map((command) => roleOf(command, files));
  const unread = unfollowed.filter((reason) => !commands.some((one) => one.unfollowed === reason));
  const ofCode = unread.map((reason): Role => ({ kind: 'unknown', reason }));
  const examined = { ...script, commands, roles: [...roles, ...ofCode] };
  return comparesTree(examined) ? trustingDependencies(examined) : examined;
}

/** Takes the unknown programs that the project depends on for tools of its own. */
export function trustingDependencies(examined: Examined): Examined {
  const roles = examined.roles.map((role): Role =>
    role.kind === 'unknown' && role.mayGenerate ? { kind: 'tool' } : role,
  );
  return { ...examined, roles };
}

export function has({ roles }: Pick<Examined, 'roles'>, ...kinds: Role['kind'][]): boolean {
  return roles.some(({ kind }) => kinds.includes(kind));
}

/** Whether all of it may run, whatever it is for. */
export function isSafe(examined: Pick<Examined, 'roles'>): boolean {
  return !has(examined, 'publishes', 'unsafe', 'unknown', 'install');
}

/** Whether it fails when the tree has changed. A bare `git diff` only prints. */
export function comparesTree(examined: Examined): boolean {
  const canFail = examined.commands.some(
    ({ program, args }) =>
      /^(test|exit|grep|false)$/.test(program) ||
      args.some((arg) => /^--(exit-code|quiet)$/.test(arg)),
  );
  return canFail && has(examined, 'comparison');
}

/** The one test that a script must pass to be run as a check unasked. */
export function isCheck(examined: Examined): boolean {
  const generates = has(examined, 'tool') || examined.commands.some(writesFiles);
  const regenerates = generates && comparesTree(examined);
  return isSafe(examined) && !has(examined, 'test') && (has(examined, 'check') || regenerates);
}

/** A generator can be plain shell, such as `sed … > file`. */
function writesFiles({ program, args, redirects }: Command): boolean {
  const inPlace = program === 'sed' && args.some((arg) => arg.startsWith('-i'));
  return (
    inPlace || /^(cp|mv|tee)$/.test(program) || redirects.some((to) => !to.startsWith('/dev/'))
  );
}

/** The checks in a script: all of it, or else the parts that stand without its installs and tests. */
export function checksIn(whole: Examined, files: Files): Examined[] {
  if (isCheck(whole)) return [whole];
  if (has(whole, 'publishes') || !has(whole, 'check', 'comparison')) return [];
  const rest = without(whole, files, (part) => has(part, 'install', 'unsafe', 'test'));
  const inner = innerChecks(whole, files);
  if (!isCheck(rest)) return inner;
  const texts = new Set(rest.commands.map(lineOf));
  return [rest, ...inner.filter(({ commands: [first] }) => first && !texts.has(lineOf(first)))];
}

/** The script without those of its statements that `isDropped` picks. */
export function without(
  whole: Examined,
  files: Files,
  isDropped: (part: Pick<Examined, 'roles'>) => boolean,
): Examined {
  const statements = statementsOf(whole.run);
  if (statements.length > MAX_STATEMENTS) return whole;
  const kept: string[] = [];
  let result = examine({ ...whole, run: '' }, files);
  for (const statement of statements) {
    // Each is read after those before it, which may have set its folder and variables.
    const longer = examine({ ...whole, run: [...kept, statement].join('\n') }, files);
    if (isDropped({ roles: longer.roles.slice(result.roles.length) })) continue;
    kept.push(statement);
    result = longer;
  }
  return kept.length === statements.length ? whole : result;
}

/** Of `npm test` that runs `npm run lint && jest`, this gives `npm run lint`. */
function innerChecks(whole: Examined, files: Files): Examined[] {
  const found: Examined[] = [];
  let adoptedDepth = Infinity;
  for (const command of whole.commands) {
    if (command.via.length > adoptedDepth) continue;
    adoptedDepth = Infinity;
    if (!standsAlone(command)) continue;
    const { folder: directory, env } = command;
    const part = examine({ ...whole, run: lineOf(command), directory, env }, files);
    if (!isCheck(part)) continue;
    found.push(part);
    adoptedDepth = command.via.length;
  }
  return found;
}

/** A shell script may call it on a condition, and gofmt needs the code around it in order to fail. */
function standsAlone(command: Command): boolean {
  const { via, isStatic, isConditional, program } = command;
  const isReachable = via.every(({ kind }) => kind === 'package-script' || kind === 'recipe');
  const onlyLists = /^go(fmt|imports)$/.test(checkerFor(command)?.name ?? '');
  return (
    isStatic && isReachable && !isConditional && !onlyLists && (via.length > 0 || program === 'tox')
  );
}

function lineOf({ launch, args, globs, via }: Command): string {
  const [first = ''] = launch;
  const isPackageProgram =
    via.some(({ kind }) => kind === 'package-script') &&
    !isCommand('manager', first) &&
    !/^(npx|bun|node|make|sh|bash)$|\//.test(first);
  const words = [...(isPackageProgram ? ['npx', '--no-install'] : []), ...launch, ...args];
  return words.map((word) => (globs.includes(word) ? word : shellWords([word]))).join(' ');
}
