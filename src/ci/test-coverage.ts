import { posix } from 'node:path';
import { roleOf } from '../runners/file-roles.js';
import { adapterOf } from '../runners/invocations.js';
import type { Suite } from '../runners/suite.js';
import type { Command } from '../shell/command.js';
import { pathFrom, type Files } from '../shell/files.js';
import { readCommand } from '../shell/read.js';
import { covers } from '../workspace/provision/paths.js';
import { keyOf, type StepCoverage } from './read-ci.js';

const LEFT_OUT = 'No suite runs these tests. To have them run, list the command under `suites`.';

/** The steps, with those whose tests no suite runs marked as not covered. */
export function withSuites(
  steps: readonly StepCoverage[],
  suites: readonly Pick<Suite, 'directory' | 'command'>[],
  files: Files,
): StepCoverage[] {
  const ours = suites.flatMap(
    ({ command, directory: folder }) => readCommand(command, { folder, files }).commands,
  );
  const isRun = (wanted: Command): boolean => ours.some((one) => runsTestsOf(one, wanted, files));
  return steps.map((step) =>
    step.kind === 'uncovered' || (step.testCommands ?? []).every(isRun)
      ? step
      : { ...step, kind: 'uncovered', reason: LEFT_OUT },
  );
}

/** Compares the runner, its config file and the paths that it is given. Other options are ignored. */
function runsTestsOf(own: Command, wanted: Command, files: Files): boolean {
  if (keyOf(own) === keyOf(wanted)) return true;
  const runner = adapterOf(own);
  if (!runner || runner !== adapterOf(wanted)) return false;
  const [have, want] = [selectionOf(own, files), selectionOf(wanted, files)];
  const places = new Set(have.places);
  return (
    want.settings.every((path) => have.settings.includes(path)) &&
    want.places.every((path) => covers(places, path))
  );
}

/** The runner's settings that a command names, and the files and folders that it looks for tests in. */
function selectionOf(
  { args, folder }: Command,
  files: Files,
): Record<'settings' | 'places', string[]> {
  const words = args.flatMap((arg) => arg.split(/(?<=^--config)=/));
  const paths = words.map((word) => pathFrom(folder, word.replace(/\/?(\.\.\.|[^/]*\*.*)$/, '')));
  const settings = paths.filter((_, index) => /^(-c|--config)$/.test(words[index - 1] ?? ''));
  const places = paths.filter(
    (path, index) => !words[index]?.startsWith('-') && (path === folder || holdsTests(path, files)),
  );
  return { settings, places: places.length > 0 ? places : [folder] };
}

function holdsTests(path: string, files: Files): boolean {
  return [path, ...files.find(posix.join(path, '**'))].some((one) => roleOf(one) === 'test');
}
