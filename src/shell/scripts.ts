import { posix } from 'node:path';
import { textOf, type Call, type Command } from './command.js';
import { pathFrom, type Files } from './files.js';
import { parseArguments } from './options.js';

const SHELL = /^((ba|z|da)?sh|source|\.)$/;
const INTERPRETER = /^(node|tsx|ts-node|jiti|zx|python[\d.]*|ruby|perl)$/;
/** These have subcommands too, so only a word that looks like a path is their script. Some only read it. */
const TOOLKIT = /^(bun|deno|go run)( (?!(check|lint|fmt|build|doc|compile|bundle) )|$)/;
const SCRIPT_PATH = /\.([cm]?[jt]sx?|py|rb|pl|go)$|^\.\/|^(scripts?|tools|bin)\//;
/** Before the script's place, these mean that no script is run. */
const NO_SCRIPT = /^(-[cep]|-m.*|--test|--check)$/;
/** These only fetch and start the build tool, so they count as that tool. */
const WRAPPER = /^(gradlew|mvnw)$/;
const FILE_OPTION =
  /^(-[cfr]|--(config|file|require|import|loader|rcfile|setupFiles\w*|globalSetup|(test-)?reporter))$/;
/** After a compiler's `-c` comes source, and no configuration. */
const COMPILED = /\.(c|cc|cpp|cxx|m|mm|s)$/i;
const TASK_FILES = new Map([
  ['task', ['Taskfile.yml', 'Taskfile.yaml']],
  ['rake', ['Rakefile']],
  ['invoke', ['tasks.py']],
  ['gulp', ['gulpfile.js']],
  ['grunt', ['Gruntfile.js']],
]);

/** Follows `sh -c`, and a shell script however it is started. */
export function followShellScripts(command: Command, files: Files): Call | undefined {
  const { program, args, launch, folder, via } = command;
  const isShell = SHELL.test(program);
  const { options, operands } = parseArguments(args, /^-\w*o$/, 'leading');
  if (isShell && options.some(([name]) => /^-\w*c$/.test(name))) {
    return { bodies: [{ code: operands[0] ?? '', folder }] };
  }
  const [word, ...rest] = isShell ? operands : [launch.at(-1) ?? '', ...args];
  if (word === undefined) return { bodies: [], unfollowed: `\`${program}\` runs its input.` };
  if (!isShell && (!word.includes('/') || WRAPPER.test(program))) return undefined;

  // A variable at the start of the path often holds the calling script's own folder.
  const places = word.startsWith('$') ? [folder, posix.dirname(via.at(-1)?.file ?? '.')] : [folder];
  const paths = places.map((place) => pathFrom(place, word));
  const file = paths.find((path) => files.read(path) !== undefined) ?? pathFrom(folder, word);
  const isInstalled = /(^|\/)(node_modules|\.?venv)\//.test(file);
  const code = isInstalled ? undefined : files.read(file);
  if (code !== undefined && (isShell || isShellScript(file, code))) {
    const caller = { kind: 'shell-script', name: posix.basename(file), file } as const;
    return { bodies: [{ code, folder, caller, args: rest }], files: [file] };
  }
  if (isInstalled || !(isShell || /\.(ba)?sh$/.test(file))) return undefined;
  return { bodies: [], files: [file], unfollowed: `${file} is not in the repository.` };
}

function isShellScript(file: string, code: string): boolean {
  if (code.startsWith('#!')) return /^#!.*\b(ba|z|da)?sh\b/.test(code);
  return ['', '.sh', '.bash'].includes(posix.extname(file)) && !code.includes('\0');
}

/** The program, the script and the configuration that a command names. */
export function filesNamedBy(command: Command): string[] {
  const { program, launch, folder } = command;
  const named = [
    ...launch.filter(
      (word, index) => word.includes('/') && (index === 0 || index === launch.length - 1),
    ),
    ...configuredBy(command),
    ...(TASK_FILES.get(program) ?? []),
  ];
  return [...scriptsOf(command), ...named.map((word) => pathFrom(folder, word))];
}

/** The project's own program that a command starts, where that is not shell code. */
export function scriptsOf(command: Command): string[] {
  const { program, args, launch, folder, isFollowed } = command;
  if (isFollowed || WRAPPER.test(program)) return [];
  const isInterpreter = INTERPRETER.test(program);
  if (!isInterpreter && !TOOLKIT.test(textOf(command))) {
    const word = launch.at(-1) ?? '';
    return /^(?!.*(node_modules|venv|\$))[^/].*\//.test(word) ? [pathFrom(folder, word)] : [];
  }
  const configured = configuredBy(command);
  const operands = args.filter((arg) => !arg.startsWith('-') && !configured.includes(arg));
  const isSurelyScript = (arg: string): boolean =>
    SCRIPT_PATH.test(arg) || (isInterpreter && arg === args[0]);
  const word = operands.find(isSurelyScript) ?? (isInterpreter ? operands[0] : undefined);
  if (word === undefined) return [];
  const options = args.slice(0, args.indexOf(word));
  return isInterpreter && options.some((arg) => NO_SCRIPT.test(arg))
    ? []
    : [pathFrom(folder, word)];
}

function configuredBy({ launch, args }: Command): string[] {
  const words = [...launch, ...args].flatMap((word) =>
    word.startsWith('--') ? word.split('=') : word,
  );
  return words.filter(
    (word, index) => FILE_OPTION.test(words[index - 1] ?? '') && !COMPILED.test(word),
  );
}
