import { adapterOf, expectedCommands } from './invocations.js';

/** The place in a command where added arguments reach its runner as flags. */
export interface SelectionSlot {
  runner: string;
  /** Where the runner starts, from the root. */
  folder: string;
  /** The command's text on either side. */
  before: string;
  after: string;
}

const MARKER = '--proctor-selection';

/** Tries a flag in each likely place, and reads the command to see whether its runner gets it. */
export function selectionSlotIn(
  command: string,
  root: string,
  directory: string,
): SelectionSlot | undefined {
  for (const [before, after] of placesIn(command.trim())) {
    const steps = expectedCommands(`${before} ${MARKER}${after}`, root, directory);
    const step = steps.findLast(({ args }) => args.includes(MARKER));
    const adapter = adapterOf(step);
    if (!step || !adapter || step.args.slice(0, step.args.indexOf(MARKER)).includes('--')) continue;
    if (adapter.takesNoTrailingSelection) return undefined;
    // Of two starts of one runner, only one would get the selection.
    if (steps.filter((one) => adapterOf(one) === adapter).length > 1) return undefined;
    return { runner: adapter.name, folder: step.folder, before, after };
  }
  return undefined;
}

/** Before a `--` that ends the runner's flags, at the end, or after the `--` that npm needs. */
function placesIn(command: string): [before: string, after: string][] {
  const [, before, after = ''] = /^(.*)( --(?: .*)?)$/.exec(command) ?? [];
  // Yarn 1 drops the flags before its own `--`.
  const isOpen = before !== undefined && !/\byarn [^-]*$/.test(before);
  const atEnd: [string, string][] = [
    [command, ''],
    [`${command} --`, ''],
  ];
  return isOpen ? [[before, after], ...atEnd] : atEnd;
}
