import { plainText } from '../../formats/text.js';
import { UserError } from '../../formats/user-error.js';
import { couldNotStart, type Exit } from '../process.js';

/** A step that must work before any test can run, and did not: an install, `build` or a server. */
export interface FailedStep {
  command: string;
  exit: Exit;
  /** PRoctor itself stopped it, for the reason in the output. */
  isRefused?: true;
}

export class StepError extends UserError {
  constructor(
    readonly step: FailedStep,
    readonly remedy: string,
  ) {
    super(describeFailure(step), remedy);
  }
}

const TAIL_LINES = 20;
const TAIL_CHARACTERS = 2000;
const TRAILING_AMPERSAND = /(?<![&\\])&\s*$/;

export function isServer(step: string): boolean {
  return TRAILING_AMPERSAND.test(step);
}

export function inForeground(server: string): string {
  return server.replace(TRAILING_AMPERSAND, '').trimEnd();
}

/** What follows a server may depend on it, as a migration does, and so is repeated with it. */
export function splitSetup(setup: readonly string[]): { once: string[]; eachStart: string[] } {
  const firstServer = setup.findIndex(isServer);
  const cut = firstServer < 0 ? setup.length : firstServer;
  return { once: setup.slice(0, cut), eachStart: setup.slice(cut) };
}

export function describeFailure({ command, exit }: FailedStep): string {
  const how = exit.timedOut ? 'timed out' : `failed with exit code ${exit.code ?? 'unknown'}`;
  const tail = plainText(exit.output).trimEnd().split('\n').slice(-TAIL_LINES).join('\n');
  return tail
    ? `\`${command}\` ${how}:\n${tail.slice(-TAIL_CHARACTERS)}\n`
    : `\`${command}\` ${how}.`;
}

export function stepError(step: FailedStep, remedy: string): StepError {
  const missingProgram =
    'Install the program that it lacks before PRoctor runs, or make it executable.';
  const slow = 'Raise `suite_timeout_seconds`. If it starts a server, end it with `&`.';
  if (step.exit.timedOut) return new StepError(step, slow);
  return new StepError(step, couldNotStart(step.exit) ? missingProgram : remedy);
}
