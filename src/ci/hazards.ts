import { textOf, type Command } from '../shell/command.js';
import { isOutside, pathFrom, type Files } from '../shell/files.js';
import { scriptsOf } from '../shell/scripts.js';

const RELEASE_WORD = /(^|[^a-z])(publish|deploy|release|upload|push(?!d)|jib|sonar)/i;
const INSTALLING_WORD = /(^|[^a-z])(install|ensure|bootstrap)/i;
const PUBLISHER =
  /^(changesets?|np|bumpp|vercel|netlify|wrangler|firebase|surge|gh-pages|ghp-import|mike|serverless|sls|cdk|sst|goreleaser|codecov\w*|coveralls|goveralls|chromatic|pkg-pr-new|sentry-cli|vsce|ovsx)$/;
const CONTAINER_TASK = /^(mvnw?|gradlew?) .*(docker|build-?image)/i;
const REMOTE =
  /^(curl|wget|ssh|scp|sftp|rsync|nc|gh|hub|aws|gcloud|gsutil|az|kubectl|helm|terraform|pulumi|ansible\S*|heroku|fly(ctl)?|docker\S*|podman)$/;
const SYSTEM =
  /^(systemctl|service|sysctl|mount|kill(all)?|pkill|crontab|dd|chown)\b|^(npm|pnpm|yarn|pip3?|poetry|go) (config|set|login|link|env -w)\b/;
const READING_GIT =
  /^git( --no-pager| -[cC] \S+)* (diff\S*|status|ls-\w+|rev-\w+|log|show\S*|describe|grep|add|update-index|merge-base|--version|branch --show-current)( |$)/;
const CHANGES_FILES =
  /^(rm|rmdir|rimraf|premove|del|shx|cp[xy]|ncp|copyfiles|mv|cp|ln|mkdir|touch|chmod|tee|install|truncate|tar|unzip)\b|^sed .*-i|^find .*-delete/;
const GLOBAL_INSTALL =
  /^(apt(-get)?|dpkg|apk|yum|dnf|brew|snap|choco|conda|mamba|micromamba|rustup|corepack|nvm|pyenv|asdf|mise|sdk)\b|^(pip[\d.]*|pipx|uv (pip|tool|python)|go|cargo( \+\S+)?|gem|playwright|cypress|pre[-_]commit)( -\S+)* (b?install|uninstall|get|sync)\b|^(npm|pnpm|yarn|bun) (.* )?(-g|--global|global)( |$)|^(mvnw?|python[\d.]* setup\.py) (.* )?(install|develop)( |$)/;
/** What gives away a script in a language that the reader does not follow. */
const PUBLISHING_SOURCE =
  /\b(npm|pnpm|yarn|cargo|twine|poetry|uv|git|docker|gh)\W{1,6}(publish|upload|push|release)\b|\bsudo\b/;

/** Why nothing of a step with this command may run: the rest may be a part of the release. */
export function whyPublishes(command: Command, files: Files): string | undefined {
  const isPublishing =
    PUBLISHER.test(command.program) ||
    namesOf(command).some((name) => RELEASE_WORD.test(name)) ||
    scriptsOf(command).some((path) => PUBLISHING_SOURCE.test(files.read(path) ?? ''));
  return isPublishing ? 'might publish, deploy or push' : undefined;
}

/** Why this command may not run, though others of its step may. */
export function whyUnsafe(command: Command): string | undefined {
  const { program, args, folder, isStatic, redirects } = command;
  const text = textOf(command);
  if (/^(sudo|su|doas)$/.test(program)) return 'runs as root';
  const isInstaller =
    scriptsOf(command).length > 0 && namesOf(command).some((name) => INSTALLING_WORD.test(name));
  if (isInstaller) return 'might install outside the project';
  if (GLOBAL_INSTALL.test(text)) return 'installs outside the project';
  if (REMOTE.test(program) || CONTAINER_TASK.test(text))
    return 'reaches beyond this machine, or starts a container';
  if (program === 'git' && !READING_GIT.test(text)) return 'changes the repository or its remote';
  const changed = [...redirects, ...(CHANGES_FILES.test(text) ? args : [])];
  const isForeign = (word: string): boolean =>
    /^\$\{?(HOME|GOPATH|GOBIN)\b/.test(word) ||
    (isOutside(pathFrom(folder, word)) && !/^\/(dev|tmp)\//.test(word));
  const deletesUnknown = program === 'rm' && !isStatic && args.some((arg) => /^-\w*r/i.test(arg));
  const changesMachine =
    SYSTEM.test(text) || isOutside(folder) || deletesUnknown || changed.some(isForeign);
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
