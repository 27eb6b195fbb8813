import { posix } from 'node:path';
import { BUILD } from '../checks/builds.js';
import { checkerFor, linterFor, onlyWrites } from '../checks/catalog.js';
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

const SKIPS_TESTS =
  /^mvnw? .*-D(skipTests|maven\.test\.skip)(?!=false)|^gradlew? .*-x test\b|^cargo .*--no-run/;
const OTHER_TEST =
  /^(ava|tap|tape|uvu|borp|jasmine|karma|nose2|nosetests|trial|rspec|ginkgo)( |$)|^(deno|ng|hatch|cross) test\b|^cypress run\b|^cargo( \+\S+)? (nextest|miri|llvm-cov|tarpaulin|hack test)\b|^python[\d.]* \S*runtests\.py|^coverage run\b/;
const INSTALL =
  /^(npm|pnpm|yarn|bun|poetry|pdm|pipenv|uv|bundle|composer)( -\S+( [^-]\S*)?)* (ci|i|install|add|sync|venv)( |$)|^yarn( -\S+)*$|^(venv|virtualenv)\b|^go mod download|^cargo fetch|^(source|\.) \S*(activate|VENV)$|^tox .*--notest|^nox .*--install-only/;
const GENERATOR =
  /^(go (generate|mod (tidy|vendor))|cargo( \+\S+)? (run|xtask)|protoc|mockgen|mockery|stringer|gofumpt|cog|(buf|sqlc|prisma) generate|(uv|poetry) lock)( |$)/;
const HARMLESS =
  /^(:|true|false|test|echo|printf|exit|return|set|shopt|shift|read|cd|pushd|popd|pwd|command|which|type|hash|wait|sleep|date|env|printenv|uname|nproc|cat|ls|find|grep|egrep|rg|sed|awk|cut|tr|sort|uniq|head|tail|wc|diff|cmp|comm|jq|xargs|tput|dirname|basename|realpath|readlink|mktemp|mkdir|touch|chmod|rm|cp|mv|tee|git)( |$)|^go (list|env|version)\b|^coverage (report|combine|xml|html|erase)\b|^twine check\b|^\S+ (--version|-V|-v|version)$/;
/** Packages that only write or remove files of the project, around a build. */
const FILE_TOOL =
  /^(rimraf|premove|del(-cli)?|shx|mkdirp|make-dir|cpy|cpx|ncp|copyfiles|tsc-alias|tshy|swc|terser|uglifyjs|browserify|postcss|tailwindcss|sass|lessc|typedoc|api-extractor|dts-bundle-generator|downlevel-dts|oxfmt|gzip|brotli)( |$)|^(svelte-kit|astro) sync\b|^(nux[it]|wxt) prepare\b|^(next|react-router) typegen\b/;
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
  if (INSTALL.test(text) || command.redirects.some((path) => CI_FILE.test(path)))
    return { kind: 'install' };
  if (command.unfollowed) return { kind: 'unknown', reason: command.unfollowed };

  if (SKIPS_TESTS.test(text)) return { kind: 'check' };
  if (adapterOf(command) || OTHER_TEST.test(text)) return { kind: 'test' };
  if (checker?.kind === 'generated') return { kind: 'comparison' };
  if (checker) return { kind: onlyWrites(command) ? 'tool' : 'check' };
  if (command.isFollowed || HARMLESS.test(text)) return { kind: 'harmless' };
  if (linterFor(command) || BUILD.test(text)) return { kind: 'check' };
  const isOwnProgram = scriptsOf(command).some((path) => files.read(path) !== undefined);
  if (isOwnProgram && namesOf(command).some((name) => CHECKING_NAME.test(name)))
    return { kind: 'check' };
  const isHook = command.via.some(({ kind }) => kind === 'pre-commit');
  const isManager = /^(npm|pnpm|yarn|pip3?|uv|poetry|cargo|go|mvnw?|gradlew?)$/.test(
    command.program,
  );
  const isKnown = GENERATOR.test(text) || FILE_TOOL.test(text) || text.startsWith('go run .');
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
