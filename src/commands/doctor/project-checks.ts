import { inAllLanguages } from '../../languages/index.js';
import { Folder } from '../../workspace/folder.js';
import type { Suite } from '../../runners/suite.js';
import type { Checkout } from '../../workspace/checkout.js';
import type { Environment } from '../../workspace/environment.js';
import { isOnPath } from '../../workspace/files.js';
import { OLDEST_GIT } from '../../workspace/git.js';
import { manifestHint } from '../../workspace/package-manifest.js';
import { readCommand } from '../../shell/read.js';
import { toolchainOf } from '../init/toolchain.js';
import { checksOn, type Check } from './check.js';

const SHELL_WORD = /^(\.|cd|export|set|unset|source|exec|eval|ulimit|trap|time|test)$/;
const INSTALLED_BY_RUN = inAllLanguages(({ dependencies }) => dependencies?.programs);

export async function checkGit({ root, git }: Checkout): Promise<Check[]> {
  const { ok, warning, problem } = checksOn('git');
  const version = /\d+(\.\d+)+/.exec(await git.text(['version']))?.[0] ?? '0';
  const isTooOld = version.localeCompare(OLDEST_GIT, 'en', { numeric: true }) < 0;
  const checks = [
    isTooOld ? problem(`${version} is too old. Install ${OLDEST_GIT} or later.`) : ok(version),
  ];

  const folder = new Folder(root);
  const submodules = folder.has('.gitmodules') ? await git.lookUp(['submodule', 'status']) : '';
  if (/^-/m.test(submodules ?? '')) {
    checks.push(warning('A submodule is empty. Run `git submodule update --init --recursive`.'));
  }
  if (
    folder.text('.gitattributes').includes('filter=lfs') &&
    !(await git.lookUp(['lfs', 'version']))
  ) {
    checks.push(warning('The repository has LFS files. Install git-lfs.'));
  }
  return checks;
}

export function checkSuites(suites: readonly Suite[], folder: string): Check[] {
  const { ok, problem } = checksOn('tests');
  if (suites.length === 0) {
    return [
      problem(`None were found.${manifestHint(folder)} Set \`test_command\` in .pr-test.yml.`),
    ];
  }
  return suites.map(({ command, directory }) => ok(`\`${command}\`${within(directory)}`));
}

export function checkTools(
  { root, directory }: Checkout,
  suites: readonly Suite[],
  env: Environment,
): Check[] {
  const { ok, warning, problem } = checksOn('tools');
  const tools = toolchainOf(root, directory, suites).map(({ program }) => program);
  const called = new Set(
    suites.flatMap(({ command }) => readCommand(command).commands[0]?.launch[0] ?? []),
  );
  const absent = [...called].filter(
    (program) => !tools.includes(program) && isAbsent(program, env),
  );
  return [
    ...tools.map((program) =>
      isOnPath(program, env) ? ok(program) : problem(`${program} is not on the PATH. Install it.`),
    ),
    ...absent.map((program) =>
      warning(`${program} is not on the PATH. The tests cannot start unless the run installs it.`),
    ),
  ];
}

/** Whether a command's first word names a program that neither the shell nor a run would supply. */
export function isAbsent(word: string, env: Environment): boolean {
  return (
    /^[\w.-]+$/.test(word) &&
    !INSTALLED_BY_RUN.includes(word) &&
    !SHELL_WORD.test(word) &&
    !isOnPath(word, env)
  );
}

export function checkDependencies(root: string, suites: readonly Suite[]): Check[] {
  const { ok, warning } = checksOn('dependencies');
  const checks = suites
    .flatMap(({ directory }) =>
      inAllLanguages(({ dependencies }) => dependencies?.describe?.(root, directory)),
    )
    .map(({ manager, directory, state, isOutdated }) =>
      (isOutdated ? warning : ok)(`${manager}${within(directory)}: ${state}`),
    );
  return [...new Map(checks.map((check) => [JSON.stringify(check), check])).values()];
}

export function within(directory: string): string {
  return directory === '.' ? '' : ` in ${directory}`;
}
