import { isCommand } from '../languages/index.js';
import { textOf, type Command } from '../shell/command.js';
import { isOutside, pathFrom, type Files } from '../shell/files.js';
import { scriptsOf } from '../shell/scripts.js';

const RELEASE_WORD = /(^|[^a-z])(publish|deploy|release|upload|push(?!d)|jib|sonar)/i;
const INSTALLING_WORD = /(^|[^a-z])(install|ensure|bootstrap)/i;
const REMOTE =
  /^(curl|wget|ssh|scp|sftp|rsync|nc|gh|hub|aws|gcloud|gsutil|az|kubectl|helm|terraform|pulumi|ansible\S*|heroku|fly(ctl)?|docker\S*|podman)$/;
const READING_GIT =
  /^git( --no-pager| -[cC] \S+)* (diff\S*|status|ls-\w+|rev-\w+|log|show\S*|describe|grep|add|update-index|merge-base|--version|branch --show-current)( |$)/;
const BEFORE_RELEASE_WORD = /\b\w+(?=\W{1,6}(?:publish|upload|push|release)\b)/g;
const RELEASE_TOOL = /^(twine|git|docker|gh)$/;

/** Why nothing of a step with this command may run: the rest may be a part of the release. */
export function whyPublishes(command: Command, files: Files): string | undefined {
  const isPublishing =
    isCommand('publishes', command.program) ||
    namesOf(command).some((name) => RELEASE_WORD.test(name)) ||
    scriptsOf(command).some((path) => mayPublish(files.read(path) ?? ''));
  return isPublishing ? 'might publish, deploy or push' : undefined;
}

/** For a script in a language that the shell reader does not follow. */
function mayPublish(source: string): boolean {
  const programs: string[] = source.match(BEFORE_RELEASE_WORD) ?? [];
  return (
    /\bsudo\b/.test(source) ||
    programs.some((name) => RELEASE_TOOL.test(name) || isCommand('manager', name))
  );
}

/** Why this command may not run, though others of its step may. */
export function whyUnsafe(command: Command): string | undefined {
  const { program, args, folder, isStatic, redirects } = command;
  const text = textOf(command);
  if (/^(sudo|su|doas)$/.test(program)) return 'runs as root';
  const isInstaller =
    scriptsOf(command).length > 0 && namesOf(command).some((name) => INSTALLING_WORD.test(name));
  if (isInstaller) return 'might install outside the project';
  if (isCommand('globalInstall', text)) return 'installs outside the project';
  if (REMOTE.test(program) || isCommand('startsContainer', text))
    return 'reaches beyond this machine, or starts a container';
  if (program === 'git' && !READING_GIT.test(text)) return 'changes the repository or its remote';
  const changed = [...redirects, ...(isCommand('changesFiles', text) ? args : [])];
  const isForeign = (word: string): boolean =>
    /^\$\{?(HOME|GOPATH|GOBIN)\b/.test(word) ||
    (isOutside(pathFrom(folder, word)) && !/^\/(dev|tmp)\//.test(word));
  const deletesUnknown = program === 'rm' && !isStatic && args.some((arg) => /^-\w*r/i.test(arg));
  const changesMachine =
    isCommand('changesMachine', text) ||
    isOutside(folder) ||
    deletesUnknown ||
    changed.some(isForeign);
  return changesMachine ? 'might change the machine' : undefined;
}

/**
 * The words that say what a command is for, with `buildAndDeploy` as `build-And-Deploy`. Options
 * and the files that it checks say nothing.
 */
export function namesOf(command: Command): string[] {
  const { program, args, isFollowed } = command;
  if (/^(echo|printf|test|grep|cd|rm|cp|mv|mkdir|ls|cat)$/.test(program)) return [];
  const words = args.filter(
    (arg, index) =>
      /^\w[\w:.-]*$/.test(arg) && !/^--?(profile|P|[cC]onfig\w*|mode)$/.test(args[index - 1] ?? ''),
  );
  const tasks = isFollowed ? words : words.filter((word) => !/\.\w{1,4}$/.test(word));
  const scripts = scriptsOf(command).map((path) => path.replace(/.*\//, ''));
  return [
    program,
    ...scripts,
    ...tasks,
    ...args.filter((arg) => /^--(publish|deploy|push|upload)\b/.test(arg)),
  ].map((name) => name.replace(/(?<=[a-z])(?=[A-Z])/g, '-'));
}
