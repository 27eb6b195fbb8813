import { posix } from 'node:path';
import type { SyntaxNode } from '../syntax/node.js';
import type { Body, Caller, Command, Follower, Reading } from './command.js';
import { NO_FILES, type Files } from './files.js';
import {
  interpret,
  newScope,
  parseBash,
  setArguments,
  type Scope,
  type Setting,
} from './interpreter.js';
import { programIndex, programName } from './launchers.js';
import { followNox } from './nox.js';
import { followPackageScripts } from './package-scripts.js';
import { followPreCommit } from './pre-commit.js';
import { followRecipes } from './recipes.js';
import { filesNamedBy, followShellScripts } from './scripts.js';
import { followTox } from './tox.js';
import { known, type Word } from './words.js';

export interface Place {
  /** From the repository's root. */
  folder?: string;
  /** Without them, no script or recipe is followed. */
  files?: Files;
  env?: Record<string, string>;
}

const FOLLOWERS: Follower[] = [
  followPackageScripts,
  followRecipes,
  followTox,
  followNox,
  followPreCommit,
  followShellScripts,
];
const MAX_DEPTH = 12;
const MAX_COMMANDS = 5000;

/** Reads what a command line would run, through package scripts, recipes and shell scripts. */
export function readCommand(line: string, place: Place = {}): Reading {
  const { folder = '.', files = NO_FILES, env = {} } = place;
  const commands: Command[] = [];
  const named = new Set<string>();
  const unfollowed = new Set<string>();

  function read(code: string, scope: Scope, via: Caller[], depth: number, parent?: Command): void {
    if (depth > MAX_DEPTH || commands.length > MAX_COMMANDS) {
      unfollowed.add('Its scripts call each other too often to be read.');
      return;
    }
    interpret(code, scope, {
      unreadable: () => unfollowed.add(`${via.at(-1)?.file ?? 'It'} has code that cannot be read.`),
      command(words, setting, current) {
        const isConditional = setting.isConditional || parent?.isConditional === true;
        const command = commandOf(words, { ...setting, isConditional }, via);
        commands.push(command);
        for (const body of follow(command)) {
          const inner = body.caller ? [...via, body.caller] : via;
          read(body.code, scopeOf(body, command, current), inner, depth + 1, command);
        }
      },
    });
  }

  function follow(command: Command): Body[] {
    const call = FOLLOWERS.map((follower) => follower(command, files)).find(Boolean);
    for (const path of call?.files ?? filesNamedBy(command)) named.add(path);
    command.unfollowed = /[$`]|^eval$/.test(command.program)
      ? `Only a run can tell what \`${command.program}\` starts.`
      : call?.unfollowed;
    if (command.unfollowed) unfollowed.add(command.unfollowed);
    command.isFollowed = call !== undefined && call.unfollowed === undefined;
    return call?.bodies ?? [];
  }

  read(line, newScope(folder, env), [], 0);
  return { commands, files: [...named], unfollowed: [...unfollowed] };
}

/** The line's one command, if words that are added to its end reach that command. */
export function soleCommand(line: string): Command | undefined {
  const [first] = parseBash(line).parts;
  const isSole = first?.type === 'command' && /^ *$/.test(line.slice(first.to));
  return isSole ? readCommand(line).commands.at(-1) : undefined;
}

/** The parts of a script that run one after another: its lines, and what `&&` joins. */
export function statementsOf(code: string): string[] {
  const isChain = ({ type, children }: SyntaxNode): boolean =>
    type === 'program' || (type === 'list' && children[1]?.type === '&&');
  // `[ -f x ] && lint` makes a choice, which separate lines would not.
  const isSplit = (node: SyntaxNode): boolean =>
    isChain(node) &&
    (node.type === 'program' || !/(^|&&\s*)(\[|test |command |which )/.test(node.text));
  return parseBash(code)
    .walk(isSplit)
    .filter((node) => node.isNamed && !isSplit(node) && node.type !== 'comment')
    .map(({ text }) => text);
}

/** A script on one line, for a message. */
export function onOneLine(code: string): string {
  return code
    .trim()
    .replace(/\s*\\\r?\n\s*|(?<=&&|\||\bthen|\bdo|\belse|[({])\s*\n\s*/g, ' ')
    .replace(/\s*\n\s*/g, '; ');
}

/** A list of words as a person types it, with quotes and backslashes. */
export function splitWords(text: string): string[] {
  return readCommand(`: ${text}`).commands.find(({ program }) => program === ':')?.args ?? [];
}

function commandOf(words: Word[], setting: Setting, via: Caller[]): Command {
  const texts = words.map(({ text }) => text);
  const launch = texts.slice(0, programIndex(texts) + 1);
  const env = { ...setting.env };
  for (const word of launch.slice(0, -1)) {
    const [, name, value = ''] = /^(\w+)=([^]*)/.exec(word) ?? [];
    if (name !== undefined) env[name] = value;
  }
  const getsMoreWords = launch.includes('xargs') || launch.includes('-exec');
  return {
    ...setting,
    via,
    env,
    program: programName(launch.at(-1) ?? ''),
    args: texts.slice(launch.length),
    launch,
    isStatic: !getsMoreWords && words.every(({ isStatic }) => isStatic),
    globs: words.slice(launch.length).flatMap(({ text, isGlob }) => (isGlob ? text : [])),
    isFollowed: false,
  };
}

function scopeOf({ folder, caller, args }: Body, command: Command, current: Scope): Scope {
  if (command.program === 'source' || command.program === '.') return current;
  const scope = newScope(folder, command.env);
  if (!caller || !args) return scope;
  const isStatic = (text: string): boolean => command.isStatic || !/[$`]/.test(text);
  setArguments(
    scope,
    args.map((text) => ({ text, isStatic: isStatic(text) })),
  );
  scope.variables.set('0', known(posix.relative(`/${folder}`, `/${caller.file}`)));
  return scope;
}
