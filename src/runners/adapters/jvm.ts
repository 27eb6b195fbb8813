import { rm } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import type { Adapter, Report, Trial } from '../adapter.js';
import { Folder } from '../folder.js';
import { readReportFiles } from '../report-paths.js';

/** The conventions that Maven and Gradle share. */
export const JVM_FILES = {
  test: ['src/{test,it,*Test}/**/*.{java,kt,groovy,scala}'],
  snapshot: ['*.approved.*'],
  fixture: ['src/{test,it,*Test}/resources/**', 'src/testFixtures/**'],
  runner_config: ['junit-platform.properties', 'testng.xml'],
} satisfies Adapter['files'];

/** A build tool that leaves JUnit XML in its output folders. */
export interface BuildTool {
  name: string;
  buildFiles: string[];
  invocation: RegExp;
  reports: string[];
}

/** Deletes the reports of earlier builds. Says whether this tool is in play at all. */
export async function clearReports(tool: BuildTool, trial: Trial): Promise<boolean> {
  await Promise.all(reportsOf(tool, trial).map((path) => rm(path)));
  return isInPlay(tool, trial);
}

export async function readReports(tool: BuildTool, trial: Trial): Promise<Report[]> {
  const paths = reportsOf(tool, trial);
  if (paths.length === 0) return [];
  const sources = sourcesByName(trial.cwd);
  return readReportFiles(paths, ({ name, group }, path) => {
    const [outerClass = ''] = group.split('$');
    const suffix = `/${outerClass.replaceAll('.', '/')}.`;
    const [module = ''] = path.split(/(?<=\/)(?:target|build)\/(?=[\w-]+-(?:reports|results)\/)/);
    const namesakes = sources.get(basename(suffix).slice(0, -1)) ?? [];
    const inModule = namesakes.filter((file) => file.startsWith(module));
    const file = inModule.find((one) => one.includes(suffix)) ?? inModule[0];
    // What fails while a class is set up is listed under the class's name, or under none.
    const isClass = [group, 'initializationError', 'classMethod'].includes(name);
    // Parameters and display names cannot be selected, so their method or class runs whole.
    const [method] = /^[\p{L}_][\p{L}\d_]*(?=$|[([{])/u.exec(name) ?? [];
    const isSelectable = file !== undefined && !path.includes('/failsafe-reports/');
    const folder = relative(trial.root, trial.cwd) || '.';
    const titles = method && !isClass && new Folder('/').text(file ?? '').includes(`${method}(`) ? [method] : [];
    const target = isSelectable ? { runner: tool.name, folder, group, titles } : undefined;
    const simpleName = group.slice(group.lastIndexOf('.') + 1);
    return isClass ? { titles: [], file, target } : { name: `${simpleName} > ${name}`, file, target };
  });
}

function isInPlay({ buildFiles, invocation }: BuildTool, { cwd, steps }: Trial): boolean {
  return new Folder(cwd).has(...buildFiles) || steps.some((step) => invocation.test(step));
}

function reportsOf(tool: BuildTool, trial: Trial): string[] {
  if (!isInPlay(tool, trial)) return [];
  const found = new Folder(trial.cwd).find(tool.reports);
  // Under `src/` they are some test's data.
  return found.filter((path) => !/(^|\/)src\/test\//.test(path)).map((path) => join(trial.cwd, path));
}

function sourcesByName(cwd: string): Map<string, string[]> {
  const sources = new Map<string, string[]>();
  for (const path of new Folder(cwd).find(['**/*.{java,kt,groovy,scala}'])) {
    const name = basename(path).replace(/\.\w+$/, '');
    sources.set(name, [...(sources.get(name) ?? []), join(cwd, path)]);
  }
  return sources;
}
