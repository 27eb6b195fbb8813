import { posix } from 'node:path';
import { checkerFor, linterFor, onlyWrites } from '../checks/catalog.js';
import { isCommand } from '../languages/index.js';
import { adapterOf } from '../runners/invocations.js';
import { textOf, type Command } from '../shell/command.js';
import type { Files } from '../shell/files.js';
import { scriptsOf } from '../shell/scripts.js';
import { parseManifest } from '../workspace/package-manifest.js';
import { lineage } from '../workspace/provision/paths.js';
import { namesOf, whyPublishes, whyUnsafe } from './hazards.js';

/** What a command does for its step. */
export type Role =
  /** `tool` is a program of the project's own, or one that writes its files: a generator, perhaps. */
  | { kind: 'check' | 'comparison' | 'test' | 'install' | 'tool' | 'harmless' }
  | { kind: 'publishes' | 'unsafe'; reason: string }
  /** One of the project's dependencies may be a generator, but it may as well deploy. */
  | { kind: 'unknown'; reason: string; mayGenerate?: boolean };

const CHANGES_DATA = /(^|[^a-z])(migrate|reset|drop|destroy|seed)([^a-z]|$)/i;
const CHECKING_NAME = /(^|[^a-z])(lint|vet|validate|(type)?check)([^a-z]|$)|diff(check)?$/i;
const CI_FILE = /^\$\{?GITHUB_/;

export function roleOf(command: Command, files: Files): Role {
  const text = textOf(command);
  const checker = checkerFor(command);
  const isLinter = checker !== undefined && checker.kind !== 'build' && !/^(mvn|gradle)/.test(text);
  // A linter's arguments are files, and one of them may well be called `deploy`.
  const publishes = isLinter ? undefined : whyPublishes(command, files);
  if (publishes) return { kind: 'publishes', reason: because(command, publishes) };
  const hasOwnEnvironment = command.via.some(({ kind }) => kind === 'tox' || kind === 'nox');
  if (hasOwnEnvironment && /^(uv )?pip3? install/.test(text)) return { kind: 'harmless' };
  const unsafe = whyUnsafe(command);
  if (unsafe) return { kind: 'unsafe', reason: because(command, unsafe) };
  const setsUpCi = command.redirects.some((path) => CI_FILE.test(path));
  if (isCommand('install', text) || setsUpCi) return { kind: 'install' };
  if (command.unfollowed) return { kind: 'unknown', reason: command.unfollowed };

  if (isCommand('skipsTests', text)) return { kind: 'check' };
  if (adapterOf(command) || isCommand('test', text)) return { kind: 'test' };
  if (checker?.kind === 'generated') return { kind: 'comparison' };
  if (checker) return { kind: onlyWrites(command) ? 'tool' : 'check' };
  if (command.isFollowed || isCommand('harmless', text)) return { kind: 'harmless' };
  if (linterFor(command) || isCommand('build', text)) return { kind: 'check' };
  const isOwnProgram = scriptsOf(command).some((path) => files.read(path) !== undefined);
  if (isOwnProgram && namesOf(command).some((name) => CHECKING_NAME.test(name)))
    return { kind: 'check' };
  const isHook = command.via.some(({ kind }) => kind === 'pre-commit');
  const isManager = isCommand('manager', command.program);
  const isKnown = isCommand('writesProject', text);
  // A hook is written to run unasked, on every commit.
  if (isOwnProgram || isKnown || (isHook && !isManager)) return { kind: 'tool' };
  const mayGenerate =
    !isManager &&
    (hasOwnEnvironment || isDeclared(command, files)) &&
    !namesOf(command).some((name) => CHANGES_DATA.test(name));
  const reason = because(command, 'is not a command that PRoctor knows');
  return { kind: 'unknown', reason, mayGenerate };
}

/** A program is named after its package or that package's scope, as `@graphql-codegen/cli` shows. */
function isDeclared({ program, folder }: Command, files: Files): boolean {
  return lineage(folder)
    .flatMap((one) => parseManifest(files.read(posix.join(one, 'package.json')) ?? '') ?? [])
    .flatMap((manifest) => Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }))
    .flatMap((name) => name.split(/[@/]/))
    .some((name) => name === program || name === `${program}-cli`);
}

function because({ program, args }: Command, what: string): string {
  const words = [program, ...args.slice(0, 2)].join(' ').split('\n')[0] ?? '';
  return `\`${words.slice(0, 60)}\` ${what}.`;
}
