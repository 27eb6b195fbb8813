import { existsSync, rmSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { isOnPath, realPathOf, statsOf } from '../../workspace/files.js';
import type { Installer, InstallSite } from '../../workspace/provision/dependencies.js';
import { isListedAlike } from '../../workspace/provision/dependency-files.js';
import { isInside } from '../../workspace/provision/paths.js';
import { describeFailure } from '../../workspace/provision/steps.js';
import type { InstallPlan } from '../language.js';
import { importFromWorktree, lacksBuildOutput } from './imports.js';
import { findOutdated, installedIn } from './installed.js';
import { createLayeredVenv, surveyPython } from './interpreter.js';
import { manifests, normalName } from './manifests.js';
import { findPythonProject, findVenv, type PythonProject } from './project.js';

const INSTALLS_PYTHON = /\b(pip3?|uv|poetry|pdm|pipenv) +(install|sync)\b/;
const LAYERED_VENV = '.proctor/venv';
const PYTHON_TEST = /(^|\/)(test[^/]*|[^/]*_test|conftest)\.py$/;

export function describeInstall(root: string, directory: string): InstallPlan | undefined {
  const project = findPythonProject(root, directory);
  if (!project) return undefined;
  const plan = { manager: project.manager, directory: project.directory };
  const venv = findVenv(root, directory);
  if (!venv) return { ...plan, state: 'each run installs what the current Python lacks' };
  const outdated = findOutdated(root, project, installedIn(venv));
  return outdated
    ? { ...plan, state: `${outdated}, so each run installs them anew`, isOutdated: true }
    : { ...plan, state: 'the virtual environment is copied for each run' };
}

export class PythonInstaller implements Installer {
  readonly setupStep = INSTALLS_PYTHON;
  readonly updatesInPlace = true;
  private readonly directories: string[];
  private carriedVenv: string | undefined;

  constructor(private readonly site: InstallSite) {
    this.directories = site.directories.filter((directory) => site.hasFile(directory, /\.py$/));
  }

  beforeInstall(): void {
    this.carriedVenv = this.projectVenv();
    if (this.carriedVenv && !existsSync(this.site.shell.env.VIRTUAL_ENV ?? ''))
      this.activate(this.carriedVenv);
  }

  async install(): Promise<void> {
    for (const directory of this.directories) await this.installIn(directory);
  }

  async afterSetup(): Promise<void> {
    const venv = this.projectVenv();
    if (venv && venv !== this.carriedVenv) this.activate(venv);
    for (const directory of this.directories) await importFromWorktree(this.site, directory);
  }

  projectsOf(files: readonly string[]): string[] {
    const { worktree } = this.site.roots;
    const listed = files.map((file) => findPythonProject(worktree, posix.dirname(file))?.directory);
    // With `setup`, the files may be any that it names.
    if (this.site.setupMatches(INSTALLS_PYTHON)) return this.directories.slice(0, 1);
    const tested = this.directories.flatMap((one) => this.projectIn(one)?.directory ?? []);
    return [...new Set(tested)].filter((directory) => listed.includes(directory));
  }

  foldersOf(project: string): string[] {
    const { roots, shell } = this.site;
    const active = shell.env.VIRTUAL_ENV ?? '/';
    const own = isInside(roots.worktree, active) ? [relative(roots.worktree, active)] : [];
    return [...new Set([LAYERED_VENV, posix.join(project, '.venv'), ...own])];
  }

  /** Building a package from source runs its code. A lock file says itself which need that. */
  async refuseNewScripts(directory: string): Promise<void> {
    const project = findPythonProject(this.site.roots.worktree, directory);
    if (project && !this.hasManager(project))
      await this.installProject(project, 'PIP_ONLY_BINARY=:all: ');
  }

  async reinstall(directory: string): Promise<void> {
    const project = findPythonProject(this.site.roots.worktree, directory);
    if (project) await this.installProject(project);
  }

  private projectIn(directory: string): PythonProject | undefined {
    const hasTests = this.site.hasFile(directory, PYTHON_TEST);
    return hasTests ? findPythonProject(this.site.roots.worktree, directory) : undefined;
  }

  private async installIn(directory: string): Promise<void> {
    const { roots, config } = this.site;
    const project = this.projectIn(directory);
    if (this.site.setupMatches(INSTALLS_PYTHON)) {
      await this.layerVenv(directory, this.site.setupMatches(/(?<!uv )\bpip3? /));
      // `uv pip` installs into the active environment, and means the one that `uv venv` is to make.
      if (this.site.setupMatches(/\buv venv\b/))
        this.activate(join(roots.worktree, directory, '.venv'));
    } else if (!project || (await this.isSatisfied(project))) {
      // A script of the user's may call pip.
      if (project && (config.setup.length > 0 || config.build))
        await this.layerVenv(directory, false);
      else if (project && (await lacksBuildOutput(this.site, project)))
        await this.buildInPlace(project);
    } else {
      await this.installProject(project);
    }
  }

  private async installProject(project: PythonProject, prefix = ''): Promise<void> {
    if (this.hasManager(project)) {
      const venv = join(this.site.roots.worktree, project.directory, '.venv');
      if (statsOf(venv)?.isSymbolicLink()) rmSync(venv);
      await this.site.install(project.install, project.directory);
      if (existsSync(venv)) this.activate(venv);
    } else {
      await this.layerVenv(project.directory, true);
      await this.site.install(prefix + project.installWithPip, project.directory);
    }
  }

  /** The tests may not need what this generates, so a failure does not stop the run. */
  private async buildInPlace({ directory }: PythonProject): Promise<void> {
    const { roots, shell, progress } = this.site;
    const command = 'python -m pip install --no-deps -e .';
    progress.detail(`Generating the project's files: ${command}`);
    await this.layerVenv(directory, true);
    this.site.hasInstalled = true;
    const exit = await shell.run(command, { cwd: join(roots.worktree, directory) });
    if (exit.code !== 0) progress.warn(describeFailure({ command, exit }));
  }

  private async isSatisfied(project: PythonProject): Promise<boolean> {
    const { roots, shell } = this.site;
    if (!isListedAlike({ manifests }, roots, project)) return false;
    // A manager runs tests in an environment of its own, so what the machine's Python has is no help.
    if (this.hasManager(project) && !shell.env.VIRTUAL_ENV) return false;
    if (project.declared.length === 0) return true;
    const { installed = {} } =
      (await surveyPython(shell, join(roots.worktree, project.directory))) ?? {};
    const outdated = findOutdated(roots.worktree, project, installed);
    if (outdated) this.site.progress.detail(`In your Python, ${outdated}.`);
    const names = new Set(Object.keys(installed).map(normalName));
    return !outdated && project.needs.every((name) => names.has(name));
  }

  /** So that no install reaches a Python of the user's. */
  private async layerVenv(directory: string, needsPip: boolean): Promise<void> {
    const { roots, shell } = this.site;
    const active = shell.env.VIRTUAL_ENV;
    const isOwn = active !== undefined && isInside(roots.worktree, realPathOf(active));
    if (isOwn && (!needsPip || existsSync(join(active, 'bin/pip')))) return;
    if (!needsPip && !isOnPath('python3', shell.env)) return;
    const venv = join(roots.worktree, LAYERED_VENV);
    await createLayeredVenv(shell, join(roots.worktree, directory), venv, needsPip);
    this.activate(venv);
    this.site.hasInstalled = true;
  }

  private projectVenv(): string | undefined {
    return this.directories
      .map((directory) => findVenv(this.site.roots.worktree, directory))
      .find(Boolean);
  }

  private hasManager({ manager }: PythonProject): boolean {
    return manager !== 'pip' && isOnPath(manager, this.site.shell.env);
  }

  private activate(venv: string): void {
    const { shell } = this.site;
    shell.env = { ...shell.env, VIRTUAL_ENV: venv };
    shell.prepend('PATH', [join(venv, 'bin')]);
  }
}
